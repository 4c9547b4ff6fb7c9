#include "model/values/value_text.h"

#include <algorithm>

#include "model/values/scratch.h"

namespace nimscope {
namespace {

// Longer runs are hard to count, so braces take over.
constexpr std::size_t mostBars = 4;

class FormSpeller {
public:
    FormSpeller(const std::function<std::string(const Leaf&)>& spellLeaf, std::size_t maxLength)
        : spellLeaf_(spellLeaf), maxLength_(maxLength) {}

    std::string spell(const Form& form) && {
        write(scratch_->idOf(form), true);
        return std::move(text_);
    }

private:
    [[nodiscard]] bool isNumber(FormId g) const {
        const std::optional<Leaf> leaf = scratch_->leafOf(g);
        return leaf && leaf->ups == 0 && leaf->nimber == 0;
    }

    [[nodiscard]] std::optional<FormId> onlyOption(FormId g, Player player) const {
        const std::span<const FormId> options =
            scratch_->leafOf(g) ? std::span<const FormId>() : scratch_->options(g, player);
        return options.size() == 1 ? std::optional(options.front()) : std::nullopt;
    }

    // x + Tiny(G) is {x || x | x - G}, for a G whose stops are above 0. Miny is its mirror image.
    // Returns x and x - G, where `player` is the one whom it favours.
    [[nodiscard]] std::optional<std::pair<FormId, FormId>> asTiny(FormId g, Player player) const {
        const std::optional<FormId> number = onlyOption(g, player);
        const std::optional<FormId> threat = onlyOption(g, opponent(player));
        if (!number || !threat || !isNumber(*number) || onlyOption(*threat, player) != number) {
            return std::nullopt;
        }
        const std::optional<FormId> end = onlyOption(*threat, opponent(player));
        if (!end || (scratch_->stop(*number, player) - scratch_->stop(*end, player)).sign() != direction(player)) {
            return std::nullopt;
        }
        return std::pair(*number, *end);
    }

    bool writeTiny(FormId g, Player player) {
        const auto parts = asTiny(g, player);
        if (!parts) {
            return false;
        }
        if (parts->first != FormTable::zero) {
            write(parts->first, true);
        }
        text_ += player == Player::Left ? "Tiny(" : "Miny(";
        const FormId size = scratch_->add(parts->first, scratch_->negate(parts->second));
        write(player == Player::Left ? size : scratch_->negate(size), true);
        text_ += ')';
        return true;
    }

    void writeSwitch(FormId g) {
        const std::vector<FormId>& options = scratch_->optionsInOrder(g, Player::Left);
        text_ += "+-";
        const std::size_t start = text_.size();
        writeOptions(options, true);
        if (options.size() > 1) {
            text_.insert(start, 1, '{') += '}';
        } else if (text_.find_first_not_of("0123456789/", start) != std::string::npos &&
                   (text_[start] != '{' || text_.back() != '}')) {
            text_.insert(start, 1, '(') += ')';
        }
    }

    // Returns the longest run of bars that stands outside braces.
    std::size_t writeOptions(const std::vector<FormId>& options, bool braced) {
        std::size_t bars = 0;
        for (const FormId option : options) {
            text_ += option == options.front() ? "" : ",";
            bars = std::max(bars, write(option, braced || options.size() > 1));
        }
        return bars;
    }

    std::size_t write(FormId g, bool braced) {
        scratch_->tick();
        if (text_.size() > maxLength_) {
            return 0;
        }
        if (const std::optional<Leaf> leaf = scratch_->leafOf(g)) {
            text_ += spellLeaf_(*leaf);
            return 0;
        }
        if (scratch_->negate(g) == g) {
            writeSwitch(g);
            return 0;
        }
        if (writeTiny(g, Player::Left) || writeTiny(g, Player::Right)) {
            return 0;
        }
        const std::size_t start = text_.size();
        std::size_t bars = writeOptions(scratch_->optionsInOrder(g, Player::Left), false);
        const std::size_t middle = text_.size();
        bars = std::max(bars, writeOptions(scratch_->optionsInOrder(g, Player::Right), false)) + 1;
        text_.insert(middle, bars, '|');
        if (!braced && bars < mostBars) {
            return bars;
        }
        text_.insert(start, 1, '{') += '}';
        return 0;
    }

    const std::function<std::string(const Leaf&)>& spellLeaf_;
    std::size_t maxLength_;
    Scratch scratch_;
    std::string text_;
};

}  // namespace

std::string spellForm(const Form& form, const std::function<std::string(const Leaf&)>& spellLeaf,
                      std::size_t maxLength) {
    return FormSpeller(spellLeaf, maxLength).spell(form);
}

}  // namespace nimscope
