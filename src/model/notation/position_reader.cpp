// Reads a sum of terms: games, values, names, copies and impartial versions.
#include <algorithm>

#include "model/games/impartial.h"
#include "model/games/loopy_value.h"
#include "model/games/registry.h"
#include "model/notation/ruleset_reader.h"
#include "model/solve/normal/sums.h"
#include "model/values/copies.h"
#include "model/values/form_table.h"
#include "model/values/loopy/loopy_reader.h"
#include "model/values/value_reader.h"

namespace nimscope {
namespace {

// The counts that copies and names may add to a position. Unlike the rest, they are not bounded by its text.
constexpr std::size_t heaviestCopies = 5 * limits::cells;

// It takes the colon to make the word an ending, since a script may have the same name.
std::optional<Convention> readConvention(Scanner& scanner) {
    Scanner ahead = scanner;
    const std::string name = ahead.readName();
    const bool accented = name == "mis" && (ahead.accept(U'è') || ahead.accept(U'È')) && ahead.readName() == "re";
    const bool combined = name == "mise" && ahead.accept(U'\u0300') && ahead.readName() == "re";
    if (!(name == "normal" || name == "misere" || accented || combined) || !ahead.accept(U':')) {
        return std::nullopt;
    }
    scanner = ahead;
    return name == "normal" ? Convention::Normal : Convention::Misere;
}

// A position is saved as text, in which a name can mean only one game.
void checkScriptsAgree(const Position& position) {
    std::map<std::string_view, const Description*> met;
    for (const SharedRuleset& ruleset : position.rulesets()) {
        const Description& game = innermost(ruleset)->description();
        if (!game.plainValue && met.try_emplace(game.name, &game).first->second->script != game.script) {
            throw badInput(phrase("Notation", "this sum would hold two different games that are both called %1")
                               .with(userText(game.name)));
        }
    }
}

class PositionReader {
public:
    PositionReader(Scanner& scanner, const Scripts& scripts, const Names& names)
        : scanner_(scanner), scripts_(scripts), names_(names) {}

    Position read(std::size_t size, const Job& job) && {
        const JobScope scope(job);
        const std::optional<Convention> convention = readConvention(scanner_);
        for (std::size_t terms = 0; scanner_.peek() != Scanner::end; ++terms) {
            if (terms % 4096 == 0) {
                job.report(scanner_.offset(), size);
            }
            readTerm(readSigns(scanner_, terms > 0));
        }
        closeComponent();
        return Position(std::move(components_), convention.value_or(usual_));
    }

private:
    void readTerm(Signs signs) {
        const Scanner start = scanner_.here();
        const bool negated = signs.subtracted != signs.negative;
        if (const std::optional<std::uint64_t> copies = readCopies(scanner_)) {
            const std::size_t first = readNested(start, [this] { readCopiedTerm(); });
            negateFrom(first, negated);
            repeatFrom(first, *copies, start);
        } else if (loopy::atTerm(scanner_) || atValue(scanner_) || atOperator(scanner_, games_)) {
            readValueTerm(signs);
        } else {
            readGames(negated);
        }
        if (components_.size() > limits::components) {
            start.fail(tooManyComponents(), 1, Error::Kind::Limit);
        }
    }

    void readValueTerm(Signs signs) {
        if (withinImpartial_) {
            scanner_.here().fail(impartialNeedsGame(), 1);
        }
        closeComponent();
        if (!loopy::atTerm(scanner_)) {
            components_.push_back(valueComponent(readValue(scanner_, signs, games_)));
            return;
        }
        const loopy::Term term = loopy::readTerm(scanner_, signs, games_);
        if (term.rest) {
            components_.push_back(valueComponent(*term.rest));
        }
        components_.push_back(loopyComponent(term.game));
    }

    // A game that stands inside a value is replaced by its own value.
    Value readAsValue() && {
        const Scanner start = scanner_.here();
        const NamedPosition* named = nameAhead();
        readGames(false);
        closeComponent();
        const Position game(std::move(components_), named != nullptr ? usual_ : Convention::Normal);
        if (!game.hasValues()) {
            start.fail(phrase("Notation", "this game has no value that could stand inside another"), 1);
        }
        Value value = valueOf(game, JobScope::current());
        if (!value.isComputed()) {
            start.fail(needsUncomputedNimber(), 1, Error::Kind::Limit);
        }
        return value;
    }

    // Reads a term that starts with a word.
    void readGames(bool negated) {
        const Scanner start = scanner_.here();
        if (const NamedPosition* named = nameAhead()) {
            scanner_.readName();
            negateFrom(readNested(start, [&] { addNamed(*named, start); }), negated);
        } else if (acceptImpartial(scanner_, scripts_)) {
            const bool outer = std::exchange(withinImpartial_, true);
            const std::size_t first = readNested(start, [this] { readSumInBrackets(); });
            withinImpartial_ = outer;
            makeImpartialFrom(first, start);
            negateFrom(first, negated);
        } else {
            readOneGame(negated);
        }
    }

    void readOneGame(bool negated) {
        const Scanner start = scanner_.here();
        SharedRuleset ruleset = readRuleset(scanner_, scripts_, names_);
        // A run of bags grows one state, so that no bag costs an allocation.
        if (ruleset != ruleset_ || negated != negated_ || !ruleset->board().isTermPerCell()) {
            closeComponent();
            ruleset_ = std::move(ruleset);
            negated_ = negated;
            takeEnding(ruleset_->description().usualConvention);
        }
        scanner_.expect(U'(');
        ruleset_->board().read(scanner_, state_);
        scanner_.expect(U')');
        if (closedCells_ + ruleset_->board().cellsIn(state_) > limits::cells) {
            start.fail(tooManyCells(), 1, Error::Kind::Limit);
        }
    }

    // Here the games in brackets stay games, where elsewhere brackets make one value.
    void readCopiedTerm() { scanner_.accept(U'(') ? readSumInBrackets() : readTerm({}); }

    // The opening bracket has been read.
    void readSumInBrackets() {
        readTerm(readSigns(scanner_, false));
        while (scanner_.peek() == U'+' || scanner_.peek() == U'-' || scanner_.peek() == U'±') {
            readTerm(readSigns(scanner_, true));
        }
        scanner_.expect(U')');
    }

    // Returns the index of the first component that `read` adds. Those stay apart from their neighbours.
    std::size_t readNested(const Scanner& start, const std::function<void()>& read) {
        if (++depth_ > limits::depth) {
            start.fail(nestedTooDeeply(), 1, Error::Kind::Limit);
        }
        closeComponent();
        const std::size_t first = components_.size();
        read();
        closeComponent();
        --depth_;
        return first;
    }

    // A word with a bracket after it is a game, so a name and a script never hide each other.
    [[nodiscard]] const NamedPosition* nameAhead() const {
        if (names_.empty()) {
            return nullptr;
        }
        Scanner ahead = scanner_;
        const std::string word = ahead.readName();
        const auto named =
            std::ranges::find(names_, word, [](const NamedPosition& one) { return foldedName(one.name); });
        return named == names_.end() || ahead.peek() == U'(' || ahead.peek() == U'[' ? nullptr : &*named;
    }

    void addNamed(const NamedPosition& named, const Scanner& start) {
        if (!named.position) {
            start.fail(phrase("Notation", "%1 cannot be used here, because it would then be made from itself")
                           .with(userText(named.name)),
                       named.name.size());
        }
        const std::vector<Component>& games = named.position->components();
        admit(games, 1, games.size(), start);
        components_.insert(components_.end(), games.begin(), games.end());
        takeEnding(named.position->convention());
    }

    void repeatFrom(std::size_t first, std::uint64_t copies, const Scanner& start) {
        const std::vector<Component> games(components_.begin() + static_cast<std::ptrdiff_t>(first),
                                           components_.end());
        if (copies == 0 || games.empty()) {
            components_.erase(components_.begin() + static_cast<std::ptrdiff_t>(first), components_.end());
            components_.push_back(valueComponent({}));
        } else if (games.size() == 1 && games[0].board().isTermPerCell()) {
            admit(games, copies - 1, 0, start);
            State bags;
            bags.reserve(copies * games[0].state->size());
            for (std::uint64_t copy = 0; copy < copies; ++copy) {
                bags.insert(bags.end(), games[0].state->begin(), games[0].state->end());
            }
            components_.back().state = std::make_shared<const State>(std::move(bags));
        } else {
            admit(games, copies - 1, games.size(), start);
            for (std::uint64_t copy = 1; copy < copies; ++copy) {
                JobScope::current().step(copy, copies);
                components_.insert(components_.end(), games.begin(), games.end());
            }
        }
    }

    // Refuses copies of the games before they are made, if they would pass a limit. Each adds so many components.
    void admit(std::span<const Component> games, Wide copies, std::size_t components, const Scanner& start) {
        Wide cells = closedCells_;
        for (const Component& game : games) {
            cells += copies * game.cellCount();
            copiedWeight_ += copies * game.state->size();
        }
        if (cells > limits::cells) {
            start.fail(tooManyCells(), 1, Error::Kind::Limit);
        }
        if (components_.size() + (copies * components) > limits::components) {
            start.fail(tooManyComponents(), 1, Error::Kind::Limit);
        }
        if (copiedWeight_ > heaviestCopies) {
            start.fail(phrase("Notation", "copies and names can add at most %1 counts, squares and edges")
                           .with(heaviestCopies),
                       1, Error::Kind::Limit);
        }
        closedCells_ = static_cast<std::size_t>(cells);
    }

    void negateFrom(std::size_t first, bool negated) {
        for (Component& game : std::span(components_).subspan(negated ? first : components_.size())) {
            if (std::optional<State> negative = game.board().negative(*game.state)) {
                game = {game.ruleset, std::move(*negative)};
            } else {
                game.negated = !game.negated;
            }
        }
    }

    void makeImpartialFrom(std::size_t first, const Scanner& start) {
        for (Component& game : std::span(components_).subspan(first)) {
            SharedRuleset impartial = impartialAt(start, game.ruleset);
            // An all-green drawing is impartial as it stands, and its own rules find its value far sooner.
            if (!game.ruleset->isImpartialAt(*game.state)) {
                game.ruleset = std::move(impartial);
                game.negated = false;
            }
        }
    }

    // A term that is played misère brings that to the sum, unless the text names an ending.
    void takeEnding(Convention convention) { usual_ = convention == Convention::Misere ? convention : usual_; }

    void closeComponent() {
        if (ruleset_) {
            components_.emplace_back(std::exchange(ruleset_, nullptr), std::exchange(state_, {}), negated_);
            closedCells_ += components_.back().cellCount();
        }
    }

    Scanner& scanner_;
    const Scripts& scripts_;
    const Names& names_;
    const GameReader games_{[this](Scanner& at) { return PositionReader(at, scripts_, names_).readAsValue(); },
                            [this](const std::string& name) { return findRuleset(name, scripts_) != nullptr; }};
    std::vector<Component> components_;
    Convention usual_ = Convention::Normal;
    std::size_t closedCells_ = 0;
    Wide copiedWeight_ = 0;
    std::size_t depth_ = 0;
    bool withinImpartial_ = false;
    // The component that is being read.
    SharedRuleset ruleset_;
    State state_;
    bool negated_ = false;
};

}  // namespace

Position parsePosition(std::string_view text, const Job& job, const Scripts& scripts, const Names& names) {
    Scanner scanner(text);
    Position position = PositionReader(scanner, scripts, names).read(text.size(), job);
    if (!names.empty()) {
        checkScriptsAgree(position);
    }
    return position;
}

}  // namespace nimscope
