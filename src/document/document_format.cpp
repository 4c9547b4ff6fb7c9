#include "document/document_format.h"

#include <set>

#include "document/json_field.h"
#include "model/notation/notation.h"
#include "model/scripts/script.h"
#include "model/solve/analysis.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

using Json = nlohmann::ordered_json;

constexpr int formatVersion = 2;
// A release that reads only version 1 knows these games, and takes any other name for a script's.
constexpr std::string_view gamesOfVersionOne =
    " stones coins nim subtraction squares octal kayles dawson treblecross officers grundy lasker wythoff turtles"
    " mockturtles ruler hackenbush domineering toads clobber cutcake partizan ";
constexpr Range anyCount{0, std::numeric_limits<std::int64_t>::max()};
constexpr Range anyIndex{0, static_cast<std::int64_t>(limits::count)};

Json toJson(const SumMove& move) {
    const auto [first, second, third] = move.move.places;
    const QString text = QString("%1 %2 %3 %4").arg(move.component).arg(move.move.cell).arg(first).arg(second);
    return (third == 0 ? text : text + ' ' + QString::number(third)).toStdString();
}

SumMove readMove(const JsonField& field) {
    return field.within([](const std::string& text) {
        Scanner scanner(text);
        const auto next = [&] { return scanner.readCount(anyCount.to); };
        const SumMove move{next(), {next(), {next(), next(), scanner.atDigit() ? next() : 0}}};
        if (scanner.peek() != Scanner::end) {
            scanner.failExpecting(phrase("Document", "four or five numbers only"));
        }
        return move;
    });
}

Range readRange(const JsonField& field) {
    const std::vector<JsonField> ends = field.items(2);
    const std::int64_t from = ends[0].integer(anyIndex);
    return {from, ends[1].integer({from, anyIndex.to})};
}

Json toJson(const FigureSettings& settings) {
    Json json{{"width", settings.width.toText().toStdString()},
              {"height", settings.height.toText().toStdString()},
              {"dpi", settings.dpi},
              {"greyscale", settings.greyscale},
              {"transparent", settings.transparent}};
    if (!settings.answers) {
        json["answers"] = false;
    }
    if (settings.fontSize) {
        json["font_size"] = *settings.fontSize;
    }
    for (const auto& [key, text] :
         {std::pair("title", settings.title), {"x_title", settings.xTitle}, {"y_title", settings.yTitle}}) {
        if (text) {
            json[key] = text->toStdString();
        }
    }
    for (const auto& [key, range] : {std::pair("x_range", settings.x), {"y_range", settings.y}}) {
        if (range) {
            json[key] = Json::array({std::to_string(range->from), std::to_string(range->to)});
        }
    }
    if (settings.sequence.width) {
        json["wrap"] = *settings.sequence.width;
    }
    if (settings.sequence.zerosOnly) {
        json["zeros_only"] = true;
    }
    if (settings.sequence.base != SequenceOptions().base) {
        json["base"] = settings.sequence.base;
    }
    if (settings.component) {
        json["component"] = *settings.component;
    }
    if (settings.move) {
        json["move"] = toJson(*settings.move);
    }
    return json;
}

// Sets `target` to what `read` makes of the member, if the object has it.
template <typename Target, typename Read>
void readOptional(const JsonField& object, const char* key, Target& target, const Read& read) {
    if (const std::optional<JsonField> field = object.find(key)) {
        target = std::invoke(read, *field);
    }
}

FigureSettings readSettings(const JsonField& json) {
    json.allowOnly({"width", "height", "dpi", "greyscale", "transparent", "answers", "font_size", "title",
                    "x_title", "y_title", "x_range", "y_range", "wrap", "zeros_only", "base", "component", "move"});
    const auto length = [](const JsonField& field) {
        return field.within([](const std::string& text) { return Length::parse(QString::fromStdString(text)); });
    };
    FigureSettings settings;
    readOptional(json, "width", settings.width, length);
    readOptional(json, "height", settings.height, length);
    readOptional(json, "dpi", settings.dpi,
                 [](const JsonField& field) { return static_cast<int>(field.integer(FigureSettings::dpiRange)); });
    readOptional(json, "font_size", settings.fontSize,
                 [](const JsonField& field) { return field.number(FigureSettings::fontSizeRange); });
    readOptional(json, "greyscale", settings.greyscale, &JsonField::flag);
    readOptional(json, "transparent", settings.transparent, &JsonField::flag);
    readOptional(json, "answers", settings.answers, &JsonField::flag);
    readOptional(json, "title", settings.title, &JsonField::text);
    readOptional(json, "x_title", settings.xTitle, &JsonField::text);
    readOptional(json, "y_title", settings.yTitle, &JsonField::text);
    readOptional(json, "x_range", settings.x, readRange);
    readOptional(json, "y_range", settings.y, readRange);
    readOptional(json, "wrap", settings.sequence.width,
                 [](const JsonField& field) { return field.integer(SequenceOptions::widthRange); });
    readOptional(json, "zeros_only", settings.sequence.zerosOnly, &JsonField::flag);
    readOptional(json, "base", settings.sequence.base, [](const JsonField& field) {
        return static_cast<int>(field.integer(SequenceOptions::baseRange));
    });
    readOptional(json, "component", settings.component,
                 [](const JsonField& field) { return static_cast<std::size_t>(field.integer(anyIndex)); });
    readOptional(json, "move", settings.move, readMove);
    return settings;
}

void writeHistory(const History& history, Json& json, const Job& job) {
    const History::Record& record = history.record();
    json["position"] = toText(history.start());
    json["first"] = record.first == Player::Left ? "alice" : "bob";
    for (std::size_t node = 1; node < record.nodes.size(); ++node) {
        job.step(node, record.nodes.size());
        json["history"].push_back(
            {{"after", record.nodes[node].parent}, {"move", toJson(record.nodes[node].move)}});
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
    const auto readNode = [&](const JsonField& field) {
        return static_cast<std::size_t>(field.integer({0, std::ssize(record.nodes) - 1}));
    };
    std::vector<JsonField> entries;
    readOptional(json, "history", entries, [](const JsonField& field) { return field.items(); });
    std::set<std::pair<std::size_t, SumMove>> listed;
    for (const JsonField& entry : entries) {
        job.step(record.nodes.size(), 2 * entries.size());
        entry.allowOnly({"after", "move"});
        const std::size_t parent = readNode(entry["after"]);
        record.nodes.push_back({parent, readMove(entry["move"]), record.nodes[parent].depth + 1});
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

Json toJson(const Chapter& chapter, const Job& job) {
    Json json{{"title", chapter.title.toStdString()}, {"notes", chapter.notes.toStdString()}};
    if (chapter.question != Question::None) {
        json["question"] = chapter.question == Question::WhoWins ? "who-wins" : "find-move";
    }
    if (!chapter.answer.isEmpty()) {
        json["answer"] = chapter.answer.toStdString();
    }
    for (const SharedRuleset& script : chapter.allScripts()) {
        json["scripts"][script->description().name] = script->description().script.value();
    }
    writeHistory(chapter.history, json, job);
    for (const auto& [name, settings] : chapter.figures) {
        json["figures"][name.toStdString()] = toJson(settings);
    }
    return json;
}

Chapter readChapter(const JsonField& json, const Job& job) {
    json.allowOnly(
        {"title", "notes", "question", "answer", "scripts", "position", "first", "history", "current", "figures"});
    Chapter chapter;
    chapter.title = json["title"].text();
    readOptional(json, "notes", chapter.notes, &JsonField::text);
    readOptional(json, "answer", chapter.answer, &JsonField::text);
    readOptional(json, "question", chapter.question, [](const JsonField& field) {
        return static_cast<Question>(1 + field.choice({"who-wins", "find-move"}));
    });
    if (const std::optional<JsonField> scripts = json.find("scripts")) {
        for (const std::string& name : scripts->keys()) {
            chapter.scripts.push_back((*scripts)[name].within(
                [&](const std::string& source) { return loadScript({name, source}, job); }));
        }
    }
    chapter.history = readHistory(json, chapter.scripts, job);
    if (const std::optional<JsonField> figures = json.find("figures")) {
        for (const std::string& name : figures->keys()) {
            chapter.figures[QString::fromStdString(name)] = readSettings((*figures)[name]);
        }
    }
    return chapter;
}

bool fitsVersionOne(const Chapter& chapter) {
    return std::ranges::all_of(chapter.history.start().rulesets(), [](const SharedRuleset& ruleset) {
        const Description& game = ruleset->description();
        return game.script || game.plainValue || gamesOfVersionOne.find(' ' + game.name + ' ') != std::string::npos;
    });
}

}  // namespace

std::string writeDocument(const std::vector<Chapter>& chapters, const Job& job) {
    const int version = std::ranges::all_of(chapters, fitsVersionOne) ? 1 : formatVersion;
    Json json{{"format", "nimscope"}, {"version", version}, {"chapters", Json::array()}};
    for (const Chapter& chapter : chapters) {
        job.report(json["chapters"].size(), chapters.size());
        json["chapters"].push_back(toJson(chapter, job));
    }
    std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    if (text.size() > limits::fileBytes) {
        throw pastLimit(fileTooLarge());  // it could never be opened again
    }
    return text;
}

std::vector<Chapter> readDocument(std::string bytes, const Job& job) {
    const JobScope scope(job);
    const nlohmann::json json = parseJson(decodeText(std::move(bytes)));
    const JsonField root(json, {});
    if (!json.is_object() || !json.contains("format") || json["format"] != "nimscope") {
        root.fail(phrase("Document", "this is not a Nimscope document"));
    }
    if (const std::int64_t version = root["version"].integer({1, anyCount.to}); version > formatVersion) {
        root.fail(phrase("Document",
                         "it was saved by a newer Nimscope, in format version %1; this one reads up to version %2")
                      .with(version, formatVersion));
    }
    root.allowOnly({"format", "version", "chapters"});
    const std::vector<JsonField> list = root["chapters"].items();
    if (list.empty() || list.size() > limits::chapters) {
        root["chapters"].fail(list.empty() ? phrase("Document", "a document needs at least one chapter")
                                           : tooManyChapters());
    }
    std::vector<Chapter> chapters;
    chapters.reserve(list.size());
    for (const JsonField& chapter : list) {
        chapters.push_back(readChapter(chapter, job));
    }
    return chapters;
}

}  // namespace nimscope
