#include "model/values/loopy/loopy_reader.h"

#include <algorithm>
#include <map>

#include "model/values/brace_groups.h"
#include "model/values/form_table.h"
#include "model/values/loopy/stoppers.h"

namespace nimscope::loopy {
namespace {

bool isAmong(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

std::optional<Game> gameNamed(const std::string& name) {
    if (name == "on" || name == "off") {
        return name == "on" ? Game::on() : negative(Game::on());
    }
    if (name == "over" || name == "under") {
        return name == "over" ? Game::over() : negative(Game::over());
    }
    return name == "dud" ? std::optional(Game::dud()) : std::nullopt;
}

// A letter, and perhaps a number. The letters c and v begin values.
bool isLabel(const std::string& name) {
    return !name.empty() && name[0] != 'c' && name[0] != 'v' &&
           name.find_first_not_of("0123456789", 1) == std::string::npos;
}

void skipArguments(Scanner& scanner) {
    for (int depth = 0; scanner.peek() != Scanner::end && (depth > 0 || isAmong(scanner.peek(), U"(["));) {
        depth +=
            static_cast<int>(isAmong(scanner.peek(), U"([")) - static_cast<int>(isAmong(scanner.peek(), U")]"));
        scanner.accept(scanner.peek());
    }
}

using Labels = std::map<std::string, Id>;

// Looks ahead to the end of the term. If not `sided`, a "&" outside brackets ends it too.
bool holdsLoop(Scanner scanner, const Labels& labels, bool sided) {
    while (isAmong(scanner.peek(), U"+-±")) {
        scanner.accept(scanner.peek());
    }
    for (int depth = 0; scanner.peek() != Scanner::end;) {
        const char32_t next = scanner.peek();
        if (const std::string name = scanner.readName(); !name.empty()) {
            if (isAmong(scanner.peek(), U"([")) {
                skipArguments(scanner);
            } else if (name == "pass" || gameNamed(name) || labels.contains(name) ||
                       (isLabel(name) && isAmong(scanner.peek(), U"{:"))) {
                return true;
            }
        } else if (next == U'&' || (depth == 0 && isAmong(next, U"+-±,|)}"))) {
            return next == U'&' && (sided || depth > 0);
        } else {
            depth += static_cast<int>(isAmong(next, U"({")) - static_cast<int>(isAmong(next, U")}"));
            scanner.accept(next);
        }
    }
    return false;
}

Game plus(const Game& a, const Game& b) {
    const Game both = sum(expanded(a), expanded(b));
    return isStopper(both) ? canonical(both) : tidied(both);
}

// `game` is tidy, and so is the result.
Game plus(const Game& game, const Value& value) {
    if (value.isNumber() && game == Game::over()) {
        return Game::over(value.canonical().number);
    }
    if (value.isNumber() && game == negative(Game::over())) {
        return negative(Game::over(-value.canonical().number));
    }
    return value == Value() ? game : plus(game, Game::of(value));
}

class Reader {
public:
    Reader(Scanner& scanner, const GameReader& readGame) : scanner_(scanner), readGame_(readGame) {}

    Term read(Signs signs) {
        const Item item = readSided(signs);
        const Game game = item.loop ? loopOf(item) : Game::of({});
        const auto checked = [](Game whole) {
            static_cast<void>(expanded(whole));
            return whole;
        };
        if (std::optional<Game> whole = ifSmallEnough([&] { return checked(plus(game, item.finite)); })) {
            return {std::move(*whole), {}};
        }
        return {checked(game), item.finite};
    }

private:
    // Stands for `pass`, until it is known which game it is an option of.
    static constexpr Id pass = UINT32_MAX;

    // An ordinary value, plus perhaps a node of `graph_`.
    struct Item {
        Scanner start;
        Value finite = {};
        std::optional<Id> loop = {};
    };
    using Group = BraceGroup<Id>;

    Id add(const Game& game) {
        if (graph_.size() > mostSumPositions) {
            throw tooLarge(mostPositions);
        }
        return graph_.append(game);
    }

    // A game whose closing brace is still to come is a leaf of no known value.
    Id addUnfinished() { return add(Game::of({{}, uncomputedNimber})); }

    [[nodiscard]] Game loopOf(const Item& item) const {
        const auto isUnfinished = [](const Game::Node& node) { return node.value && !node.value->isComputed(); };
        const Game game = item.loop == pass ? Game() : startingAt(graph_, *item.loop);
        if (game.nodes.empty() || std::ranges::any_of(game.nodes, isUnfinished)) {
            item.start.fail(
                phrase("Loopy", "\"pass\" or a label must stand alone as an option in braces, as in {0|pass}"), 1);
        }
        if (game.size() > mostPositions) {
            throw tooLarge(mostPositions);
        }
        return tidied(game);
    }

    [[nodiscard]] Game gameOf(const Item& item) const {
        return item.loop ? plus(loopOf(item), item.finite) : Game::of(item.finite);
    }

    Id nodeOf(const Item& item) { return item.loop && item.finite == Value() ? *item.loop : add(gameOf(item)); }

    Item negated(const Item& item) {
        return {item.start, -item.finite, item.loop ? std::optional(add(negative(loopOf(item)))) : std::nullopt};
    }

    Item added(const Item& a, const Item& b) {
        if (a.loop && b.loop) {
            return {a.start, a.finite + b.finite, add(plus(loopOf(a), loopOf(b)))};
        }
        return {a.loop ? a.start : b.start, a.finite + b.finite, a.loop ? a.loop : b.loop};
    }

    Item readSum() {
        Item total = readSided(readSigns(scanner_, false));
        while (isAmong(scanner_.peek(), U"+-±")) {
            total = added(total, readSided(readSigns(scanner_, true)));
        }
        return total;
    }

    Item readSided(Signs signs) {
        Item item = readSimple(signs.negative);
        if (const Scanner sign = scanner_.here(); scanner_.accept(U'&')) {
            const std::optional<Game> on = onside(gameOf(item));
            const std::optional<Game> off = offside(gameOf(readSimple(readSigns(scanner_, false).negative)));
            if (!on || !off || !isAtMost(*off, *on)) {
                sign.fail(phrase("Loopy", "in s & t, both must be stoppers, and s must be at least t"), 1);
            }
            item = {item.start, {}, add(withSides(*on, *off))};
        }
        return signs.subtracted ? negated(item) : item;
    }

    Item readSimple(bool negative) {
        const Scanner start = scanner_.here();
        if (++depth_ > limits::depth) {
            start.fail(nestedTooDeeply(), 1, Error::Kind::Limit);
        }
        std::optional<Item> head = holdsLoop(scanner_, labels_, false) ? readLoopyHead() : std::nullopt;
        if (!head) {
            head = Item{start, readValue(scanner_, {false, negative}, readGame_)};
        } else if (negative) {
            head = negated(*head);
        }
        if (Scanner ahead = scanner_; ahead.readName() == "over" || Scanner(scanner_).readName() == "under") {
            head = added(*head, {start, {}, add(*gameNamed(scanner_.readName()))});
        }
        if (head->loop && isAmong(scanner_.peek(), U"*^v↑↓⇑⇓")) {
            head->finite = head->finite + readValue(scanner_, {}, readGame_);
        }
        --depth_;
        return *head;
    }

    // Returns nothing where an ordinary value comes first, as in 1over.
    std::optional<Item> readLoopyHead() {
        const Scanner start = scanner_.here();
        if (Scanner ahead = scanner_; ahead.accept(U'±') || (ahead.accept(U'+') && ahead.accept(U'-'))) {
            scanner_ = ahead;
            const Item left = readSimple(false);
            const std::array groups{Group{{nodeOf(left)}, 1, start}, Group{{nodeOf(negated(left))}, 0, start}};
            return Item{start, {}, gameFrom(groups, addUnfinished())};
        }
        if (scanner_.accept(U'(')) {
            Item inside = readSum();
            scanner_.expect(U')');
            return inside;
        }
        if (scanner_.peek() == U'{') {
            return Item{start, {}, readBraces(addUnfinished())};
        }
        if (atValue(scanner_)) {
            return std::nullopt;
        }
        // GCC 12 destroys a half-built aggregate twice if this throws inside a conditional expression.
        const Id named = readNamed();
        return Item{start, {}, named};
    }

    Id readNamed() {
        const Scanner start = scanner_.here();
        const std::string name = scanner_.readName();
        if (const std::optional<Game> game = gameNamed(name)) {
            return add(*game);
        }
        if (isLabel(name) && (scanner_.accept(U':') || scanner_.peek() == U'{')) {
            if (labels_.contains(name)) {
                start.fail(phrase("Loopy", "the label \"%1\" is used for two games").with(userText(name)),
                           name.size());
            }
            return readBraces(labels_[name] = addUnfinished());
        }
        if (name != "pass" && !labels_.contains(name)) {
            start.failExpecting(phrase("Notation", "a value such as 3/4"));
        }
        return name == "pass" ? pass : labels_.at(name);
    }

    Id readBraces(Id id) {
        return gameFrom(readBraceGroups<Id>(scanner_, [this] { return nodeOf(readSum()); }), id);
    }

    // Finishes the node `id`.
    Id gameFrom(std::span<const Group> groups, Id id) {
        const std::size_t leftSize = groupsOfLeft(groups);
        if (++depth_ > limits::depth) {
            groups[leftSize - 1].barsAt.fail(nestedTooDeeply(), 1, Error::Kind::Limit);
        }
        const auto sideOf = [&](std::span<const Group> side) {
            std::vector<Id> options =
                side.size() == 1 ? side.front().options : std::vector{gameFrom(side, addUnfinished())};
            std::ranges::replace(options, pass, id);
            return options;
        };
        Game::Node node{{sideOf(groups.first(leftSize)), sideOf(groups.subspan(leftSize))}};
        graph_.nodes[id] = std::move(node);
        --depth_;
        return id;
    }

    Scanner& scanner_;
    const GameReader& readGame_;
    Game graph_;
    Labels labels_;
    std::size_t depth_ = 0;
};

}  // namespace

bool atTerm(const Scanner& scanner) {
    // A game's term may be very long, and need not be looked through.
    Scanner ahead = scanner;
    const bool isGame = !ahead.readName().empty() && isAmong(ahead.peek(), U"([");
    ahead = scanner;
    return (!isGame || atValue(ahead)) && holdsLoop(scanner, {}, true);
}

Term readTerm(Scanner& scanner, Signs signs, const GameReader& readGame) {
    const Scanner start = scanner.here();
    try {
        return Reader(scanner, readGame).read(signs);
    } catch (const Error& error) {
        if (error.place()) {
            throw;
        }
        start.fail(error.cause(), 1, error.kind());
    }
}

}  // namespace nimscope::loopy
