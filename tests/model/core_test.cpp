// What the core promises to games and conventions that no built-in game uses yet.
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include "model/boards/kinds.h"
#include "model/explain/game_graph.h"
#include "model/games/registry.h"
#include "support/checks.h"
#include "support/process.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// A token goes round 0, 1, 2, 0, … for ever. Its values are made up, so that its graph can be drawn.
class Roundabout final : public Offering<Ruleset, Values> {
public:
    Roundabout()
        : Offering({.name = "roundabout",
                    .board = std::make_shared<Heaps>(),
                    .title = {},
                    .rules = {},
                    .example = {0}}) {}

    void forEachMove(StateView /*state*/, Player /*player*/, const MoveVisitor& visit) const override { visit({}); }
    void play(State& state, const Move& /*move*/) const override { state[0] = (state[0] + 1) % 3; }
    [[nodiscard]] Message describe(StateView /*state*/, const Move& /*move*/,
                                   std::size_t /*number*/) const override {
        return userText("on");
    }
    [[nodiscard]] std::string spell(StateView /*state*/, const Move& /*move*/) const override { return "on"; }
    [[nodiscard]] State randomState(Random& /*random*/, unsigned /*size*/) const override { return {0}; }
    [[nodiscard]] Value value(StateView /*state*/, const Job& /*job*/) const override { return {}; }
    [[nodiscard]] Value valueChange(StateView /*state*/, const Move& /*move*/) const override { return {}; }
};

}  // namespace

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    static void theGraphOfACycleEnds() {
        const std::optional<GameGraph> graph =
            gameGraph(Position({Component(std::make_shared<Roundabout>(), {0})}));
        QCOMPARE(graph->nodes.size(), 3);
        for (std::size_t node = 0; node < 3; ++node) {
            QCOMPARE(graph->nodes[node].depth, node);
            QCOMPARE(graph->nodes[node].edges.front().to, (node + 1) % 3);
        }
    }

    static void aVerdictMayBeADraw() {
        const Verdict verdict{{Result::Draw, Result::Loss}, {}};
        QCOMPARE(verdict.outcome(), Outcome::Draw);
        QCOMPARE(text(nameOf(verdict.winner(Player::Left))), "Nobody");
        QCOMPARE(text(nameOf(verdict.winner(Player::Right))), "Alice");
        QCOMPARE((Verdict{{Result::Win, Result::Loss}, {}}.outcome()), Outcome::Left);
        QCOMPARE((Verdict{{Result::Loss, Result::Loss}, {}}.outcome()), Outcome::Previous);
    }

    // The linker then sees to it that each of these has a figure and controls.
    static void everyGamesKindOfBoardIsListed() {
        const auto listed = AllKinds::table<bool>([](auto /*kind*/) { return true; });
        for (const SharedRuleset& game : allRulesets()) {
            const BoardKind& kind = game->board();
            QVERIFY2(listed.contains(typeid(kind)), game->description().name.c_str());
        }
    }

    static void theBuildRefusesAnIncludeAgainstTheOrder() {
        SKIP_ON_WINDOWS("cmake");
        const QTemporaryDir model;
        const auto complaintAbout = [&](const QByteArray& header) {
            QDir(model.path()).mkpath("core");
            QFile file(model.filePath("core/trial.h"));
            if (!file.open(QIODevice::WriteOnly) || file.write("#include \"" + header + "\"\n") < 0 ||
                !file.flush()) {
                return file.errorString();
            }
            QProcess cmake;
            cmake.start(CMAKE_PROGRAM,
                        {"-D", "MODEL=" + model.path(), "-P", sourceFile("cmake/FolderOrder.cmake")});
            cmake.waitForFinished();
            return cmake.exitCode() == 0 ? QString() : QString(cmake.readAllStandardError()).simplified();
        };
        QCOMPARE(complaintAbout("model/values/value.h"), "");
        QVERIFY(complaintAbout("model/games/registry.h").contains("core/trial.h may not include from games/"));
        QVERIFY(complaintAbout("../games/registry.h").contains("core/trial.h may not include from ../"));
    }
};

QTEST_APPLESS_MAIN(CoreTest)
#include "core_test.moc"
#include "support/process.h"
