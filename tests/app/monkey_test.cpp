// Works the real window at random. MONKEY_STEPS and MONKEY_SEED make it run longer, or differently.
#include <QToolButton>

#include "app/panels/verdict_bar.h"
#include "common/language.h"
#include "common/wording.h"
#include "model/core/edits.h"
#include "model/games/registry.h"
#include "support/driver.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {
        // Any question is refused, so that no dialog waits for ever.
        QObject::connect(&doorman_, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            }
        });
        doorman_.start(5);
    }

    void act() {
        const auto choice = random_.between(0, 99);
        if (choice < 45) {
            app_->press(pick("Left Right Right Up Down Home End Return Return 1 2 7 Ins Del A Esc Tab Ctrl+1 "
                             "Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 = - D P N"));
        } else if (choice < 73) {
            auto* action =
                app_->find<QAction>(pick("undo undo redo editMode playMode playMode engineMove engineMove hint "
                                         "stepBack stepForward playSelected swapMover twoPeople engineIsBob "
                                         "engineIsBoth nextChapter newChapter removeChapter moveChapterLeft "
                                         "hideAnswers revealNext nextStepOrChapter nextStepOrChapter "
                                         "previousStepOrChapter nextChart checkMove checkMove showChart "
                                         "enlargeChart duplicateChapter promote drop clearSketches"));
            action->trigger();
        } else if (choice < 75) {
            randomise();
        } else if (choice < 76) {
            app_->study().document().setField(&Chapter::question, static_cast<Question>(below(7)), {"ask"});
        } else if (choice < 81) {
            const auto somewhere = [this] {
                return QRectF(below(app_->board()->width()), below(app_->board()->height()), 1, 1);
            };
            app_->drag(somewhere(), somewhere(), below(4) == 0 ? Qt::RightButton : Qt::LeftButton);
        } else if (choice < 88) {
            QWidget* target =
                app_->find<QAbstractScrollArea>(pick("board board board view moves line"))->viewport();
            QTest::mouseClick(target, Qt::LeftButton, {}, QPoint(below(target->width()), below(target->height())));
        } else if (choice < 90) {
            const SharedRuleset script = exampleScript(pick("thirds euclid goldsilver"));
            app_->study().edit({"script"}, [&] {
                return withComponent(app_->study().position(),
                                     Component(script, script->description().example, below(3) == 0));
            });
        } else if (choice < 94) {
            app_->addGame(text(allRulesets()[random_.between(0, allRulesets().size() - 1)]->description().name));
        } else if (choice < 97) {
            pasteSomething();
        } else if (choice < 98) {
            app_->study().task().cancel();
        } else if (below(3) > 0) {
            app_->window->switchLanguage(availableLanguages().at(below(3)));
        } else {
            pasteSomething();  // so that a job is under way as the window goes
            app_.reset();
            app_ = std::make_unique<Driver>();
        }
        QTest::qWait(below(10) == 0 ? 10 : 0);
    }

    // Compares what is shown with an analysis made afresh.
    void check() const {
        const Study& study = app_->study();
        const History& history = study.document().current().history;
        QVERIFY(study.position() == history.position() && study.mover() == history.mover());
        const Scene scene = app_->board()->shownScene();
        QVERIFY(scene.position == study.position() && (!scene.analysis || scene.analysis == study.analysis()));
        if (!study.analysis()) {
            QVERIFY(!scene.move && app_->label("details").isEmpty());
            return;
        }
        QVERIFY(study.analysis()->position() == study.position());
        QVERIFY(!study.selectedMove() || study.analysis()->legal(study.mover()).contains(*study.selectedMove()));
        if (!study.position().hasValues()) {
            QVERIFY(study.analysis()->outcome() == Analysis(study.position()).outcome());
            return;
        }
        const Value value = valueOf(study.position());
        QVERIFY(study.analysis()->value() == value);
        // A question or a wrong move may have the headline.
        const bool asking =
            asksForMarks(study.document().current().question) ||
            app_->label("headline") == VerdictBar::tr("That move loses") ||
            (!study.shows(Reveal::Moves) && study.document().current().question > Question::WhoWins);
        if (study.shows(Reveal::Values) && !asking && study.analysis()->legal(study.mover()).count() > 0) {
            QCOMPARE(app_->label("headline"), toQString(describe(value.outcome())));
            QVERIFY(app_->verdict().contains(toQString(brief(value))));
        }
    }

private:
    int below(int bound) { return static_cast<int>(random_.below(std::max(bound, 1))); }

    QString pick(const QString& words) {
        const QStringList list = words.split(' ');
        return list[below(static_cast<int>(list.size()))];
    }

    // The menu's own command takes no seed.
    void randomise() {
        if (const std::vector<SharedRuleset> games = app_->study().position().rulesets(); !games.empty()) {
            app_->study().edit({"random"},
                               [&] { return randomPosition(games, random_, games.size() == 1 ? 3 : 1); });
        }
    }

    void pasteSomething() {
        app_->paste(below(2) == 0
                        ? "stones(" + QString("3,2,").repeated(20'000) + "1)"
                        : pick("coins(1000000000000000000,3)-nim(1,2) stones(1,0,0) c(70)*2+1/2 "
                               "coins(2,1)+stones(1,1999999999999999999) stones(1, misere:kayles(5,4) "
                               "tokens(a>b>a,a>c>d@a,c) ends(4,9,2,1) over+* snort(a-b-c) hackenbush(0-1-2-0:G)"));
    }

    Random random_;
    QTimer doorman_;
    std::unique_ptr<Driver> app_ = std::make_unique<Driver>();
};

}  // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    static void theAnalysisIsAlwaysOfThePositionShown() {
        Monkey monkey(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED")));
        const int steps = std::max(qEnvironmentVariableIntValue("MONKEY_STEPS"), 1000);
        for (int step = 0; step < steps; ++step) {
            monkey.act();
            monkey.check();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("step %1").arg(step)));
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
