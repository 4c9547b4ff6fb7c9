#include "document/settings_format.h"

#include "model/support/scanner.h"

namespace nimscope {
namespace {

Range rangeIn(const JsonField& field, Range bounds) {
    const std::vector<JsonField> ends = field.items(2);
    const std::int64_t from = ends[0].integer(bounds);
    return {from, ends[1].integer({from, bounds.to})};
}

// A figure and a chapter's chart have the same keys for what they look at.
void writeView(const auto& settings, Json& json) {
    for (const auto& [key, range] : {std::pair("x_range", settings.x), {"y_range", settings.y}}) {
        if (range) {
            json[key] = toJson(*range);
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
}

void readView(const JsonField& json, auto& settings) {
    readOptional(json, "x_range", settings.x, readRange);
    readOptional(json, "y_range", settings.y,
                 [](const JsonField& field) { return rangeIn(field, {-anyIndex.to, anyIndex.to}); });
    readOptional(json, "wrap", settings.sequence.width,
                 [](const JsonField& field) { return field.integer(SequenceOptions::widthRange); });
    readOptional(json, "zeros_only", settings.sequence.zerosOnly, &JsonField::flag);
    readOptional(json, "base", settings.sequence.base, [](const JsonField& field) {
        return static_cast<int>(field.integer(SequenceOptions::baseRange));
    });
}

const std::initializer_list<std::string_view> chartRooms{"closed", "open", "enlarged"};
const std::initializer_list<std::string_view> engineSides{"none", "bob", "alice", "both"};
const std::initializer_list<std::string_view> keyPlaces{"top", "bottom", "right", "none"};

// The switches that version 1 lacks. Each is written only when it is on.
constexpr std::array<std::pair<const char*, bool FigureSettings::*>, 4> newerSwitches{
    {{"math", &FigureSettings::math},
     {"bare", &FigureSettings::bare},
     {"cards", &FigureSettings::cards},
     {"text_as_paths", &FigureSettings::textAsPaths}}};

Json newerKeysOf(const FigureSettings& settings) {
    Json json = Json::object();
    for (const auto& [key, member] : newerSwitches) {
        if (settings.*member) {
            json[key] = true;
        }
    }
    if (!settings.font.isEmpty()) {
        json["font"] = settings.font.toStdString();
    }
    if (settings.key != KeyPlace::Top) {
        json["key"] = wordOf(settings.key, keyPlaces);
    }
    if (settings.columns) {
        json["columns"] = *settings.columns;
    }
    for (const QString& game : settings.with) {
        json["with"].push_back(game.toStdString());
    }
    return json;
}

void readNewerKeys(const JsonField& json, FigureSettings& settings) {
    for (const auto& [key, member] : newerSwitches) {
        readOptional(json, key, settings.*member, &JsonField::flag);
    }
    readOptional(json, "font", settings.font, &JsonField::text);
    readOptional(json, "key", settings.key,
                 [](const JsonField& field) { return static_cast<KeyPlace>(field.choice(keyPlaces)); });
    readOptional(json, "columns", settings.columns, [](const JsonField& field) {
        return static_cast<int>(field.integer(FigureSettings::panelRange));
    });
    if (const std::optional<JsonField> games = json.find("with")) {
        for (const JsonField& game : games->items()) {
            settings.with << game.text();
        }
    }
}

}  // namespace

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

Json toJson(Range range) { return Json::array({std::to_string(range.from), std::to_string(range.to)}); }

Range readRange(const JsonField& field) { return rangeIn(field, anyIndex); }

bool hasOnlyKeysOfVersionOne(const FigureSettings& settings) {
    return newerKeysOf(settings).empty() && settings.y.value_or(Range()).from >= 0;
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
    writeView(settings, json);
    if (settings.component) {
        json["component"] = *settings.component;
    }
    if (settings.move) {
        json["move"] = toJson(*settings.move);
    }
    json.update(newerKeysOf(settings));
    return json;
}

FigureSettings readSettings(const JsonField& json) {
    json.allowOnly({"width", "height",    "dpi",     "greyscale", "transparent", "answers", "font_size",
                    "title", "x_title",   "y_title", "x_range",   "y_range",     "wrap",    "zeros_only",
                    "base",  "component", "move",    "math",      "bare",        "cards",   "text_as_paths",
                    "font",  "key",       "columns", "with"});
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
    readView(json, settings);
    readOptional(json, "component", settings.component,
                 [](const JsonField& field) { return static_cast<std::size_t>(field.integer(anyIndex)); });
    readOptional(json, "move", settings.move, readMove);
    readNewerKeys(json, settings);
    return settings;
}

Json toJson(const Staging& staging) {
    Json json = Json::object();
    if (!staging.chart.isEmpty()) {
        json["chart"] = staging.chart.toStdString();
    }
    writeView(staging, json);
    if (staging.chartRoom) {
        json["chart_room"] = wordOf(*staging.chartRoom, chartRooms);
    }
    if (staging.boardShare) {
        json["board_share"] = *staging.boardShare;
    }
    if (staging.players != Players::TwoPeople) {
        json["engine"] = wordOf(staging.players, engineSides);
    }
    return json;
}

Staging readStaging(const JsonField& json) {
    json.allowOnly(
        {"chart", "x_range", "y_range", "wrap", "zeros_only", "base", "chart_room", "board_share", "engine"});
    Staging staging;
    readOptional(json, "chart", staging.chart, &JsonField::text);
    readView(json, staging);
    readOptional(json, "chart_room", staging.chartRoom,
                 [](const JsonField& field) { return static_cast<Staging::ChartRoom>(field.choice(chartRooms)); });
    readOptional(json, "board_share", staging.boardShare,
                 [](const JsonField& field) { return static_cast<int>(field.integer(Staging::shareRange)); });
    readOptional(json, "engine", staging.players,
                 [](const JsonField& field) { return static_cast<Players>(field.choice(engineSides)); });
    return staging;
}

}  // namespace nimscope
