#include "document/document_format.h"

#include <set>

#include "document/named_positions.h"
#include "document/settings_format.h"
#include "model/notation/notation.h"
#include "model/scripts/scripted_game.h"
#include "model/solve/analysis.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

constexpr int formatVersion = 2;
// A release that reads only version 1 knows these games, and takes any other name for a script's.
constexpr std::string_view gamesOfVersionOne =
    " stones coins nim subtraction squares octal kayles dawson treblecross officers grundy lasker wythoff turtles"
    " mockturtles ruler hackenbush domineering toads clobber cutcake partizan ";

const std::initializer_list<std::string_view> questions{
    "none", "who-wins", "find-move", "find-value", "find-every-move", "mark-graph", "mark-heaps"};

Json toJson(const Sketch::End& end) {
    return end.spot ? Json::array({end.slot, *end.spot}) : Json::array({end.slot});
}

Sketch::End readEnd(const JsonField& field) {
    const std::vector<JsonField> numbers = field.items(field.items().size() == 1 ? 1 : 2);
    const auto read = [](const JsonField& number) { return static_cast<std::size_t>(number.integer(anyIndex)); };
    return {read(numbers.front()), numbers.size() == 1 ? std::nullopt : std::optional(read(numbers.back()))};
}

// Into a move, or into the chapter itself for its start.
void writeAnnotation(const History::Annotation& annotation, Json& json) {
    if (!annotation.comment.isEmpty()) {
        json["comment"] = annotation.comment.toStdString();
    }
    for (const Sketch& sketch : annotation.sketches) {
        json["sketches"].push_back({{"from", toJson(sketch.from)}, {"to", toJson(sketch.to)}});
    }
}

void readAnnotation(const JsonField& json, History::Record& record) {
    History::Annotation annotation;
    readOptional(json, "comment", annotation.comment, &JsonField::text);
    if (const std::optional<JsonField> sketches = json.find("sketches")) {
        for (const JsonField& sketch : sketches->items()) {
            sketch.allowOnly({"from", "to"});
            annotation.sketches.push_back({readEnd(sketch["from"]), readEnd(sketch["to"])});
        }
    }
    if (annotation != History::Annotation()) {
        record.annotations[record.nodes.size() - 1] = std::move(annotation);
    }
}

void writeHistory(const History& history, Json& json, const Job& job) {
    const History::Record& record = history.record();
    json["position"] = toText(history.start());
    json["first"] = record.first == Player::Left ? "alice" : "bob";
    writeAnnotation(history.annotationAt(History::root), json);
    for (std::size_t node = 1; node < record.nodes.size(); ++node) {
        job.step(node, record.nodes.size());
        json["history"].push_back(
            {{"after", record.nodes[node].parent}, {"move", toJson(record.nodes[node].move)}});
        writeAnnotation(history.annotationAt(node), json["history"].back());
    }
    if (record.current != History::root) {
        json["current"] = record.current;
    }
}

// Every move is played, so that a file cannot hold an illegal one.
History readHistory(const JsonField& json, const Scripts& scripts, const Job& job) {
    History::Record record;
    readOptional(json, "first", record.first,
                 [](const JsonField& field) { return static_cast<Player>(field.choice({"alice", "bob"})); });
    Position start =
        json["position"].within([&](const std::string& text) { return parsePosition(text, job, scripts); });
    readAnnotation(json, record);
    const auto readNode = [&](const JsonField& field) {
        return static_cast<std::size_t>(field.integer({0, std::ssize(record.nodes) - 1}));
    };
    std::vector<JsonField> entries;
    readOptional(json, "history", entries, [](const JsonField& field) { return field.items(); });
    std::set<std::pair<std::size_t, SumMove>> listed;
    for (const JsonField& entry : entries) {
        job.step(record.nodes.size(), 2 * entries.size());
        entry.allowOnly({"after", "move", "comment", "sketches"});
        const std::size_t parent = readNode(entry["after"]);
        record.nodes.push_back({parent, readMove(entry["move"]), record.nodes[parent].depth + 1});
        readAnnotation(entry, record);
        if (!listed.emplace(parent, record.nodes.back().move).second) {
            entry.fail(phrase("Document", "this move is listed twice"));
        }
    }
    History::replay(start, record, 1, [&](std::size_t node, const Position& before) {
        job.report(entries.size() + node, 2 * entries.size());
        if (!isLegal(before, record.moverAt(record.nodes[node].parent), record.nodes[node].move, job)) {
            entries[node - 1].fail(phrase("Document", "this move is not legal"));
        }
    });
    readOptional(json, "current", record.current, readNode);
    return {std::move(start), std::move(record)};
}

void writeNames(const Chapter& chapter, Json& json) {
    if (!chapter.name.isEmpty()) {
        json["name"] = chapter.name.toStdString();
    }
    if (!chapter.terms.text.isEmpty()) {
        json["terms"] = chapter.terms.text.toStdString();
    }
    if (chapter.terms.outdated) {
        json["outdated"] = true;
    }
}

// The terms are not worked out, as the position is stored whole. A name is not refused for being a game's, which
// it may become in a later release.
void readNames(const JsonField& json, Chapter& chapter) {
    readOptional(json, "name", chapter.name, [](const JsonField& field) {
        return field.within([](const std::string& name) {
            checkIsWord(name);
            return QString::fromStdString(name);
        });
    });
    readOptional(json, "terms", chapter.terms, [](const JsonField& field) {
        return field.within([](const std::string& text) { return TypedTerms(QString::fromStdString(text)); });
    });
    readOptional(json, "outdated", chapter.terms.outdated, &JsonField::flag);
}

Json toJson(const Chapter& chapter, int version, const Job& job) {
    Json json{{"title", chapter.title.toStdString()}, {"notes", chapter.notes.toStdString()}};
    if (chapter.question != Question::None) {
        json["question"] = wordOf(chapter.question, questions);
    }
    if (!chapter.wording.isEmpty()) {
        json["wording"] = chapter.wording.toStdString();
    }
    if (chapter.sizes != HeapSizes()) {
        json["heaps"] = toJson(
            Range{static_cast<std::int64_t>(chapter.sizes.first), static_cast<std::int64_t>(chapter.sizes.last)});
    }
    if (version > 1 && !chapter.setsFormulas) {
        json["math"] = false;
    }
    for (const QString& hint : chapter.hints) {
        json["hints"].push_back(hint.toStdString());
    }
    if (!chapter.answer.isEmpty()) {
        json["answer"] = chapter.answer.toStdString();
    }
    for (const SharedRuleset& script : chapter.allScripts()) {
        json["scripts"][script->description().name] = script->description().script.value();
    }
    writeNames(chapter, json);
    writeHistory(chapter.history, json, job);
    for (const auto& [name, settings] : chapter.figures) {
        json["figures"][name.toStdString()] = toJson(settings);
    }
    if (chapter.staging != Staging()) {
        json["window"] = toJson(chapter.staging);
    }
    return json;
}

Chapter readChapter(const JsonField& json, std::int64_t version, const Job& job) {
    json.allowOnly({"title",   "notes",   "question", "wording", "heaps",   "hints",    "answer",
                    "math",    "scripts", "position", "first",   "comment", "sketches", "history",
                    "current", "figures", "window",   "name",    "terms",   "outdated"});
    Chapter chapter;
    chapter.title = json["title"].text();
    readOptional(json, "notes", chapter.notes, &JsonField::text);
    readOptional(json, "answer", chapter.answer, &JsonField::text);
    readOptional(json, "hints", chapter.hints, &JsonField::texts);
    readOptional(json, "question", chapter.question,
                 [](const JsonField& field) { return static_cast<Question>(field.choice(questions)); });
    readOptional(json, "wording", chapter.wording, &JsonField::text);
    readOptional(json, "heaps", chapter.sizes, [](const JsonField& field) {
        const Range sizes = readRange(field);
        return HeapSizes{static_cast<Count>(sizes.from), static_cast<Count>(sizes.to)};
    });
    chapter.setsFormulas = version > 1;
    readOptional(json, "math", chapter.setsFormulas, &JsonField::flag);
    chapter.setsFormulas = chapter.setsFormulas || !chapter.hasFormulas();  // any that are added are meant
    readOptional(json, "window", chapter.staging, readStaging);
    if (const std::optional<JsonField> scripts = json.find("scripts")) {
        for (const std::string& name : scripts->keys()) {
            chapter.scripts.push_back((*scripts)[name].within(
                [&](const std::string& source) { return loadScript({name, source}, job); }));
        }
    }
    readNames(json, chapter);
    chapter.history = readHistory(json, chapter.scripts, job);
    if (const std::optional<JsonField> figures = json.find("figures")) {
        for (const std::string& name : figures->keys()) {
            chapter.figures[QString::fromStdString(name)] = readSettings((*figures)[name]);
        }
    }
    return chapter;
}

bool returnsTable(const SharedRuleset& script) { return script->as<ScriptedGame>()->signature().returnsTable; }

bool fitsVersionOne(const Chapter& chapter) {
    if (std::ranges::any_of(chapter.allScripts(), returnsTable) || !chapter.history.start().hasValues() ||
        chapter.question > Question::FindMove || !chapter.wording.isEmpty() || chapter.sizes != HeapSizes() ||
        !chapter.hints.isEmpty() || chapter.staging != Staging() || !chapter.history.record().annotations.empty() ||
        (chapter.setsFormulas && chapter.hasFormulas()) || !chapter.name.isEmpty() ||
        chapter.terms != TypedTerms() || !std::ranges::all_of(chapter.figures, [](const auto& figure) {
            return hasOnlyKeysOfVersionOne(figure.second);
        })) {
        return false;
    }
    return std::ranges::all_of(chapter.history.start().rulesets(), [](const SharedRuleset& ruleset) {
        const Description& game = ruleset->description();
        if (!game.script && game.name == "octal" &&
            game.parameters->text.find_first_not_of(".01234567") != std::string::npos) {
            return false;  // a hexadecimal or repeating code
        }
        // Version 1 has the name hackenbush, but only for trees.
        return game.script || (game.plainValue && !game.cycles) ||
               (game.genre != Genre::Graph && gamesOfVersionOne.find(' ' + game.name + ' ') != std::string::npos);
    });
}

}  // namespace

std::string writeDocument(const Contents& contents, const Job& job) {
    const std::vector<Chapter>& chapters = contents.chapters;
    const int version = contents.current == 0 && std::ranges::all_of(chapters, fitsVersionOne) ? 1 : formatVersion;
    Json json{{"format", "nimscope"}, {"version", version}};
    if (contents.current > 0) {
        json["chapter"] = contents.current + 1;
    }
    for (const Chapter& chapter : chapters) {
        job.report(json["chapters"].size(), chapters.size());
        json["chapters"].push_back(toJson(chapter, version, job));
    }
    std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    if (text.size() > limits::fileBytes) {
        throw pastLimit(fileTooLarge());  // it could never be opened again
    }
    return text;
}

Contents readDocument(std::string bytes, const Job& job) {
    const JobScope scope(job);
    const nlohmann::json json = parseJson(decodeText(std::move(bytes)));
    const JsonField root(json, {});
    if (!json.is_object() || !json.contains("format") || json["format"] != "nimscope") {
        root.fail(phrase("Document", "this is not a Nimscope document"));
    }
    const std::int64_t version = root["version"].integer({1, anyCount.to});
    if (version > formatVersion) {
        root.fail(phrase("Document",
                         "it was saved by a newer Nimscope, in format version %1; this one reads up to version %2")
                      .with(version, formatVersion));
    }
    root.allowOnly({"format", "version", "chapter", "chapters"});
    const std::vector<JsonField> list = root["chapters"].items();
    if (list.empty() || list.size() > limits::chapters) {
        root["chapters"].fail(list.empty() ? phrase("Document", "a document needs at least one chapter")
                                           : tooManyChapters());
    }
    Contents contents;
    readOptional(root, "chapter", contents.current, [&](const JsonField& field) {
        return static_cast<std::size_t>(field.integer({1, std::ssize(list)}) - 1);
    });
    contents.chapters.reserve(list.size());
    for (const JsonField& chapter : list) {
        contents.chapters.push_back(readChapter(chapter, version, job));
    }
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (const QString& name = contents.chapters[index].name; !name.isEmpty()) {
            list[index]["name"].within(
                [&](const std::string&) { checkNameIsFree(contents.chapters, index, name); });
        }
    }
    return contents;
}

}  // namespace nimscope
