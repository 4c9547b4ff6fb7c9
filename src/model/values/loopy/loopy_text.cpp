#include "model/values/loopy/loopy_text.h"

#include <map>

#include "model/values/loopy/stoppers.h"
#include "model/values/value_text.h"

namespace nimscope::loopy {
namespace {

constexpr std::size_t briefLength = 60;

// A long number is spelled as a sum, which brackets keep in one piece.
std::string termOf(const Value& value) {
    const std::string text = nimscope::toText(value);
    return text.find(' ') == std::string::npos ? text : '(' + text + ')';
}

std::string nameAt(const Game& game, Id id) {
    const auto& [left, right] = game.nodes[id].options;
    const bool leftPasses = left == std::vector{id};
    const bool rightPasses = right == std::vector{id};
    if (leftPasses == rightPasses) {
        return leftPasses ? "dud" : "";
    }
    const std::vector<Id>& others = leftPasses ? right : left;
    if (others.empty()) {
        return leftPasses ? "on" : "off";
    }
    const std::optional<Value>& value = game.nodes[others.front()].value;
    if (others.size() > 1 || !value || !value->isNumber()) {
        return "";
    }
    return (value->number.sign() == 0 ? "" : termOf(*value)) + (leftPasses ? "under" : "over");
}

class Speller {
public:
    Speller(const Game& game, std::size_t maxLength)
        : game_(game), maxLength_(maxLength), visits_(game.size()), labelled_(game.size()) {}

    // It stops soon after the greatest length.
    std::string spell() && {
        findCycles(0);
        write(0);
        return std::move(text_);
    }

private:
    enum class Visit : std::uint8_t { None, Open, Done };

    void findCycles(Id id) {
        visits_[id] = Visit::Open;
        for (const std::vector<Id>& side : game_.nodes[id].options) {
            for (const Id option : side) {
                if (visits_[option] == Visit::None) {
                    findCycles(option);
                } else if (visits_[option] == Visit::Open && option != id) {
                    labelled_[option] = true;
                }
            }
        }
        visits_[id] = Visit::Done;
    }

    void write(Id id) {
        if (text_.size() > maxLength_) {
            return;
        }
        if (const std::optional<Value>& value = game_.nodes[id].value) {
            text_ += termOf(*value);
        } else if (const std::string name = nameAt(game_, id); !name.empty()) {
            text_ += name;
        } else if (labels_.contains(id)) {
            text_ += labels_[id];
        } else {
            writeOptions(id);
        }
    }

    void writeOptions(Id id) {
        if (labelled_[id]) {
            // The notation has other uses for c and v.
            constexpr std::string_view letters = "abdefghjk";
            const std::size_t index = labels_.size();
            text_ += labels_[id] =
                index < letters.size() ? std::string(1, letters[index]) : 'a' + std::to_string(index);
        }
        for (const Player player : bothPlayers) {
            text_ += player == Player::Left ? '{' : '|';
            for (const Id option : game_.options(id, player)) {
                text_ += option == game_.options(id, player).front() ? "" : ",";
                if (option == id) {
                    text_ += "pass";
                } else {
                    write(option);
                }
            }
        }
        text_ += '}';
    }

    const Game& game_;
    std::size_t maxLength_;
    std::vector<Visit> visits_;
    std::vector<bool> labelled_;
    std::map<Id, std::string> labels_;
    std::string text_;
};

// Finds the text "s & t" of a game that was typed so. Only a small game is tried, as this must be quick.
std::optional<std::string> asSides(const Game& game) {
    constexpr std::size_t small = 24;
    if (game.size() > small || game == Game::dud() || isStopper(game)) {
        return std::nullopt;
    }
    bool escapes = false;
    for (Id id = 0; id < game.size(); ++id) {
        escapes = escapes || nameAt(game, id) == "dud";
    }
    const auto find = [&]() -> std::string {
        const Game whole = expanded(game, small);
        const std::optional<Game> on = onside(whole);
        const std::optional<Game> off = offside(whole);
        return on && off && withSides(*on, *off) == game ? toText(*on, *off) : "";
    };
    const std::string text = escapes ? ifSmallEnough(find).value_or("") : "";
    return text.empty() ? std::nullopt : std::optional(text);
}

std::string spell(const Game& game, std::size_t maxLength) {
    const std::optional<std::string> sides = asSides(game);
    return sides ? *sides : Speller(game, maxLength).spell();
}

}  // namespace

std::string toText(const Game& game) {
    std::string text = spell(game, limits::formText);
    if (text.size() > limits::formText) {
        throw pastLimit(
            phrase("Loopy", "this loopy game would take more than %1 characters to write").with(limits::formText));
    }
    return text;
}

std::string toText(const Game& on, const Game& off) {
    if (on == off) {
        return toText(on);
    }
    return on == Game::on() && off == negative(on) ? "dud" : toText(on) + " & " + toText(off);
}

Message brief(const Game& game) { return brief(spell(game, briefLength)); }

Message brief(std::string text) {
    if (text.size() > briefLength) {
        text.resize(briefLength - 3);
        text += "...";
    }
    return math(std::move(text));
}

}  // namespace nimscope::loopy
