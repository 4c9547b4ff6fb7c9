#include <QDir>

#include "model/boards/scripted/item_edits.h"
#include "model/boards/scripted/move_finder.h"
#include "model/scripts/scripted_game.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

using Kind = StateType::Kind;
using Indices = std::vector<std::size_t>;
using Options = std::vector<std::vector<Items>>;

Items itemsOf(const std::string& typed, Kind kind) {
    const std::string term = typed + ')';
    Scanner scanner(term);
    return readItems(scanner, kind);
}

MoveFinder finderOf(const Items& before, Kind kind, const Options& options) {
    return {before, kind, !StateType{kind, {}}.hasLetters(), options.size(),
            [&](std::size_t option) { return options[option]; }};
}

MoveFinder finderOf(const std::string& before, Kind kind, const std::vector<std::string>& afters) {
    Options options;
    for (const std::string& after : afters) {
        options.push_back({itemsOf(after, kind)});
    }
    return finderOf(itemsOf(before, kind), kind, options);
}

MoveFinder::Lead follow(const MoveFinder& finder, const std::vector<ItemPick>& picks) {
    return finder.follow(picks);
}

// Clicks the touches in turn, each only if it is on offer, and then stops. Returns what is played or listed.
Indices click(const MoveFinder& finder, const Change& touches, bool byHeight) {
    std::vector<ItemPick> picks;
    for (const Touch& touch : touches) {
        if (!finder.targetsAfter(picks)[touch.first].open) {
            return {};
        }
        picks.push_back({touch.first, byHeight && touch.hasHeight() ? std::optional(touch.value) : std::nullopt});
        if (const MoveFinder::Lead lead = finder.follow(picks); lead.isFinal) {
            return lead.options;
        }
    }
    return finder.follow(picks).simplest;
}

// Returns the fewest options that some order of clicks leaves with this one, or 0 if none leads to it.
std::size_t fewestLeftWith(std::size_t option, const MoveFinder& finder, const std::vector<Change>& changes,
                           bool byHeight, Random& random) {
    std::size_t fewest = 0;
    for (const Change& change : changes) {
        Change touches = pinnedTo(change, {}).value();
        for (std::size_t place = 1; place < touches.size(); ++place) {
            std::swap(touches[place], touches[random.between(0, place)]);
        }
        for (std::size_t turn = 0; turn < touches.size(); ++turn) {
            std::ranges::rotate(touches, touches.begin() + 1);
            const Indices left = click(finder, touches, byHeight);
            if (std::ranges::count(left, option) == 1 && (fewest == 0 || left.size() < fewest)) {
                fewest = left.size();
            }
        }
    }
    return fewest;
}

// Counts the moves that it has tried.
void checkEveryMoveOf(const SharedRuleset& game, const State& state, Player player, Random& random, int& tried) {
    const auto& board = static_cast<const Scripted&>(game->board());
    const Items before(board.itemsOf(state, 0).begin(), board.itemsOf(state, 0).end());
    Options options;
    game->forEachMove(board.cellOf(state, 0), player, [&](const Move& move) {
        options.push_back(game->as<ScriptedGame>()->optionOf(state, move).parts);
    });
    const Kind kind = board.type().kind;
    const MoveFinder finder = finderOf(before, kind, options);
    for (std::size_t option = 0; option < options.size(); ++option, ++tried) {
        const std::string where = game->description().name + ": " + showItems(before, kind) + " to " +
                                  showItems(options[option].front(), kind);
        if (options[option] == std::vector<Items>{before}) {
            QVERIFY2(std::ranges::count(finder.untouched(), option) == 1, where.c_str());
            continue;
        }
        const std::size_t left = fewestLeftWith(option, finder, changesOf(before, options[option], kind),
                                                !board.type().hasLetters(), random);
        // Only a split may need a menu.
        QVERIFY2(left == 1 || (left > 1 && options[option].size() > 1), where.c_str());
    }
}

}  // namespace

class MoveFinderTest : public QObject {
    Q_OBJECT

private slots:
    static void everyMoveOfEveryScriptIsReachedByClicks() {
        Random random(17);
        const QFileInfoList files = QDir(sourceFile("tests/fixtures/contest")).entryInfoList({"*.lua"}) +
                                    QDir(sourceFile("resources/scripts")).entryInfoList({"*.lua"});
        QVERIFY(files.size() >= 21);
        for (const QFileInfo& info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const SharedRuleset game = loadScript({info.baseName().toStdString(), file.readAll().toStdString()});
            int tried = 0;
            for (unsigned round = 0; round < 40; ++round) {
                checkEveryMoveOf(game, game->randomState(random, 1 + (round % 4)), bothPlayers[round % 2], random,
                                 tried);
            }
            QVERIFY2(tried > 0, qPrintable(info.baseName()));
        }
    }

    static void anyStateCanBeReachedFromAnyOther() {
        Random random(4);
        const auto randomItems = [&](Kind kind) {
            Items items(kind == Kind::Counts ? 3 : random.between(1, 6));
            for (Item& item : items) {
                const bool endsRow = kind == Kind::Grid && random.between(0, 3) == 0;
                item = endsRow ? rowEnd : 'a' + static_cast<Item>(random.between(0, 2));
            }
            items.resize(items.size() + (kind == Kind::Grid ? 1 : 0), rowEnd);
            std::sort(items.begin(), kind == Kind::Multiset ? items.end() : items.begin());
            return items;
        };
        for (int round = 0; round < 1000; ++round) {
            const auto kind = static_cast<Kind>(round % 5);
            const Items before = randomItems(kind);
            Options options(random.between(1, 8));
            for (std::vector<Items>& parts : options) {
                parts.resize(random.between(0, 4) == 0 ? 2 : 1);
                std::ranges::generate(parts, [&] { return randomItems(kind); });
            }
            const MoveFinder finder = finderOf(before, kind, options);
            for (std::size_t option = 0; option < options.size(); ++option) {
                QVERIFY2(std::ranges::count(finder.untouched(), option) == 1 ||
                             fewestLeftWith(option, finder, changesOf(before, options[option], kind),
                                            !StateType{kind, {}}.hasLetters(), random) > 0,
                         (showItems(before, kind) + " to " + showItems(options[option].front(), kind)).c_str());
            }
        }
    }

    static void equalItemsAreAllTheSameToClick() {
        const MoveFinder word = finderOf("baaab", Kind::Word, {"baab", "aaab"});
        const MoveFinder heaps = finderOf("2,3,3", Kind::Multiset, {"1,2,3", "2,2,3", "1,3,3"});
        for (const std::size_t place : {1U, 2U}) {
            QCOMPARE(follow(word, {{place}}).options, Indices{0});
            QCOMPARE(std::size_t{follow(word, {{place}}).shown.at(0).first}, place);
            QCOMPARE(follow(heaps, {{place, 2}}).options, Indices{1});
        }
        QVERIFY(!word.targetsAfter({})[4].open);
    }

    static void aMoveThatIsPartOfAnotherWaitsForMore() {
        const MoveFinder finder = finderOf("1,4", Kind::List, {"0,4", "1,3", "0,3"});
        const MoveFinder::Lead lead = follow(finder, {{0, 0}});
        QVERIFY(!lead.isFinal);
        QCOMPARE(lead.simplest, Indices{0});
        QCOMPARE(finder.targetsAfter(std::array{ItemPick{0, 0}})[1].heights, Items{3});
        QCOMPARE(follow(finder, {{0, 0}, {1, 3}}).options, Indices{2});
    }

    static void oneClickIsEnoughInChomp() {
        const MoveFinder finder = finderOf("xx|xx", Kind::Grid, {"xx|x", "x|x", "xx"});
        for (const auto& [square, option] : {std::pair(4U, 0U), {1U, 1U}, {3U, 2U}}) {
            QVERIFY(follow(finder, {{square}}).isFinal);
            QCOMPARE(follow(finder, {{square}}).options, Indices{option});
        }
    }

    static void aSplitWordLosesTheLetterBetweenItsParts() {
        const Items word = itemsOf("cdxab", Kind::Word);
        const MoveFinder finder =
            finderOf(word, Kind::Word, {{itemsOf("ab", Kind::Word), itemsOf("cd", Kind::Word)}});
        for (std::size_t place = 0; place < word.size(); ++place) {
            QCOMPARE(finder.targetsAfter({})[place].open, place == 2);
        }
    }

    static void whatClicksCannotTellApartIsListed() {
        const MoveFinder::Lead lead = follow(finderOf("..", Kind::Grid, {"x.", "o.", ".x"}), {{0}});
        QVERIFY(lead.isFinal);
        QCOMPARE(lead.options, (Indices{0, 1}));
    }

    static void aRaggedGridIsEdited() {
        const Items grid = itemsOf("abc|d", Kind::Grid);
        const auto spelt = [](const Items& items) { return text(spellItems(items, Kind::Grid)); };
        QCOMPARE(spelt(resizedGrid(grid, 3, 4, '.')), "abc.|d.|....");
        QCOMPARE(spelt(resizedGrid(grid, 2, 2, '.')), "ab|d");
        QCOMPARE(spelt(withNewColumn(grid, 0, '.')), "a.bc|d.");
        QCOMPARE(spelt(withoutColumn(grid, 1)), "ac|d");
        QCOMPARE(spelt(withNewRow(grid, 0, '.')), "abc|...|d");
        QCOMPARE(spelt(withoutRow(grid, 0)), "d");
        QCOMPARE(placeNear(grid, {5, 5}), 4U);
        QVERIFY(errorOf([&] { return resizedGrid(grid, 0, limits::count, '.'); }).contains("at most"));
    }
};

QTEST_APPLESS_MAIN(MoveFinderTest)
#include "move_finder_test.moc"
