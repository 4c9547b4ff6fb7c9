// Lessons state their facts in code spans, and name the winner in set words, so that all can be checked.
#include "document/course.h"

#include <QDir>

#include "common/files.h"
#include "lesson_claims.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QStringList captures(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

QStringList sorted(QStringList list) {
    list.sort();
    return list;
}

QStringList claimsIn(const QString& text) { return captures(text, "`([^`]*)`"); }

// In the order in which a student meets them.
QStringList textsOf(const Chapter& chapter) {
    return QStringList{chapter.notes, chapter.wording} + chapter.hints + QStringList{chapter.answer};
}

const std::vector<Lesson>& english() {
    static const std::vector<Lesson> lessons = bundledLessons("en");
    return lessons;
}

const Lesson& lessonCalled(const QString& id) {
    return english().at(
        static_cast<std::size_t>(std::ranges::find(english(), id, &Lesson::id) - english().begin()));
}

bool buildsOn(const Lesson& lesson, const QString& id) {
    return std::ranges::any_of(lesson.needs,
                               [&](const QString& need) { return need == id || buildsOn(lessonCalled(need), id); });
}

// Gathers every fault, so that an author sees them all at once.
class Faults {
public:
    void require(bool fine, const Lesson& lesson, const Chapter& chapter, const QString& what) {
        if (!fine) {
            list_ << QString("%1 %2: %3").arg(lesson.id).arg(&chapter - lesson.chapters.data() + 1).arg(what);
            qWarning().noquote() << list_.back();
        }
    }

    [[nodiscard]] const QStringList& list() const { return list_; }

private:
    QStringList list_;
};

// Returns "true", "false" or why the claim cannot be read.
QString truthOf(const QString& claim, const Chapter& chapter) {
    try {
        return LessonClaims(chapter).holds(claim) ? "true" : "false";
    } catch (const Error& error) {
        return error.what();
    }
}

void addLanguages() {
    QTest::addColumn<QString>("wins");
    QTest::addColumn<QString>("draw");
    QTest::addColumn<QString>("moves");
    QTest::addColumn<QString>("exercise");
    QTest::newRow("en") << "wins" << "It is a draw" << "winning move" << "Exercise";
    QTest::newRow("zh_CN") << "获胜" << "结果是和局" << "种必胜操作" << "练习";
    QTest::newRow("ja") << "の勝ち" << "結果は引き分け" << "通りの必勝手" << "演習";
}

}  // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyClaimHolds() {
        Faults faults;
        for (const Lesson& lesson : english()) {
            for (const Chapter& chapter : lesson.chapters) {
                faults.require(!claimsIn(chapter.answer).empty(), lesson, chapter, "the answer claims nothing");
                for (const QString& claim : claimsIn(textsOf(chapter).join('\n'))) {
                    const QString truth = truthOf(claim, chapter);
                    faults.require(truth == "true", lesson, chapter, claim + ": " + truth);
                }
            }
        }
        QCOMPARE(faults.list(), QStringList());
    }

    static void movesThatAreCountedInWordsAreAllThatThereAre() {
        const QStringList numbers{"no", "one", "two", "three", "four", "five", "six"};
        const QRegularExpression counted("(Alice|Bob) has (?:only )?(" + numbers.join('|') + ") moves?[.,]");
        int found = 0;
        for (const Lesson& lesson : english()) {
            for (const Chapter& chapter : lesson.chapters) {
                for (const QRegularExpressionMatch& match : counted.globalMatch(textsOf(chapter).join('\n'))) {
                    const Player player = match.captured(1) == "Alice" ? Player::Left : Player::Right;
                    QVERIFY2(
                        legalMoves(chapter.history.start(), player).count() == numbers.indexOf(match.captured(2)),
                        qPrintable(chapter.title));
                    ++found;
                }
            }
        }
        QVERIFY(found > 0);
    }

    static void aFalseClaimOfEachFormIsCaught() {
        const Chapter& chapter = lessonCalled("take-away").chapters.front();
        for (const char* claim : {"P: 0, 5",
                                  "P: 0, 8, …",
                                  "N: 4",
                                  "6 → 5",
                                  "9 → 4",
                                  "9 → 5 → 4",
                                  "5 → 4, 3",
                                  "Bob: 4 → 3",
                                  "(10) + … → (9) + …",
                                  "(6) + … → (4) + …",
                                  "g(0…2) = 0, 1, 0",
                                  "g(n + 8) = g(n)",
                                  "g(n + 4) = g(n), n ≥ 1",
                                  "g(n) = n",
                                  "g(5) = 1 = 2",
                                  "g(5) = ∞",
                                  "mex(0, 2) = 3",
                                  "1 ⊕ 3 = 4",
                                  "2 ⊗ 2 = 4",
                                  "110₂ = 3",
                                  "2 × 2 = 3",
                                  "(4) ‖ 0",
                                  "(1) > 0",
                                  "(4) ≠ 0",
                                  "t(±1) = 0",
                                  "m(±1) = 1",
                                  "aw(↑) = 0",
                                  "G = 0",
                                  "∗7"}) {
            QVERIFY2(truthOf(claim, chapter) == "false", claim);
        }
    }

    static void everyAnswerNamesTheWinner_data() { addLanguages(); }

    static void everyAnswerNamesTheWinner() {
        QFETCH(const QString, wins);
        QFETCH(const QString, draw);
        QFETCH(const QString, moves);
        Faults faults;
        for (const Lesson& lesson : bundledLessons(QTest::currentDataTag())) {
            for (const Chapter& chapter : lesson.chapters) {
                const Analysis analysis(chapter.history.start());
                const Player mover = chapter.history.mover();
                const std::optional<Player> winner = analysis.verdict().winner(mover);
                const QString truth = winner ? text(nameOf(winner)) + ' ' + wins : draw;
                const QStringList named = captures(chapter.answer, "((?:Alice|Bob) " + wins + '|' + draw + ')');
                const bool asksWho = chapter.question == Question::WhoWins || asksForMoves(chapter.question);
                faults.require(named == QStringList{truth} || (named.empty() && !asksWho), lesson, chapter, truth);

                const QString count = text(analysis.winning(mover).count());
                const QStringList counted = captures(chapter.answer, "(\\d+) " + moves);
                faults.require(counted == QStringList{count} ||
                                   (counted.empty() && chapter.question != Question::FindEveryMove),
                               lesson, chapter, count + " winning moves");
                faults.require(!asksForMoves(chapter.question) || analysis.sound(mover).count() > 0, lesson,
                               chapter, "no move to find");
                faults.require(
                    !asksForMarks(chapter.question) || !positionsToMark(chapter.exercise()).nodes.empty(), lesson,
                    chapter, "nothing to mark");
            }
        }
        QCOMPARE(faults.list(), QStringList());
    }

    static void eachClassOpensWithAGameAndEndsWithExercises_data() { addLanguages(); }

    static void eachClassOpensWithAGameAndEndsWithExercises() {
        QFETCH(const QString, exercise);
        std::set<Question> asked;
        Faults faults;
        for (const Lesson& lesson : bundledLessons(QTest::currentDataTag())) {
            QVERIFY(lesson.chapters.size() >= 7 && !lesson.summary.isEmpty());
            const Chapter& opening = lesson.chapters.front();
            faults.require(opening.question == Question::FindMove && opening.history.mover() == Player::Left &&
                               opening.staging.players == Players::EngineIsBob,
                           lesson, opening, "not a game against the engine");
            int exercises = 0;
            for (const Chapter& chapter : lesson.chapters) {
                asked.insert(chapter.question);
                faults.require(!chapter.hints.empty() && chapter.hints.size() <= 3, lesson, chapter, "hints");
                if (exercises > 0 || chapter.title.startsWith(exercise)) {
                    faults.require(chapter.title.startsWith(exercise + QString(" %1").arg(++exercises)), lesson,
                                   chapter, "title");
                }
                for (const QString& words : textsOf(chapter)) {
                    faults.require(words.size() <= 480, lesson, chapter, "too long for a projector");
                }
            }
            faults.require(exercises >= 3, lesson, opening, "too few exercises");
        }
        QCOMPARE(faults.list(), QStringList());
        QVERIFY(asked.size() == 6 && !asked.contains(Question::None));
    }

    static void theListHasEveryLessonAndNeedsPointBackwards() {
        QStringList earlier;
        for (const Lesson& lesson : english()) {
            QCOMPARE(lesson.needs.empty(), earlier.empty());
            for (const QString& need : lesson.needs) {
                QVERIFY2(earlier.contains(need), qPrintable(lesson.id));
            }
            earlier << lesson.id;
        }
        QCOMPARE(sorted(QDir(":/lessons").entryList({"*.nimscope"}).replaceInStrings(".nimscope", "")),
                 sorted(earlier));
    }

    static void translationsHoldTheSamePositionsAndNumbers() {
        const auto factsIn = [](const QString& words) {
            return sorted(captures(words, R"((`[^`]*`|\$[^$]*\$|%|\d+))"));
        };
        Faults faults;
        for (const QString language : {"zh_CN", "ja"}) {
            for (const Lesson& lesson : bundledLessons(language)) {
                const Lesson& original = lessonCalled(lesson.id);
                QVERIFY2(lesson.summary != original.summary, qPrintable(language + ' ' + lesson.id));
                for (std::size_t index = 0; index < lesson.chapters.size(); ++index) {
                    const Chapter& chapter = lesson.chapters[index];
                    QVERIFY(chapter.history == original.chapters[index].history);
                    const QStringList texts = textsOf(chapter);
                    const QStringList originals = textsOf(original.chapters[index]);
                    for (qsizetype part = 0; part < texts.size(); ++part) {
                        faults.require(factsIn(texts[part]) == factsIn(originals[part]), lesson, chapter,
                                       texts[part]);
                    }
                }
            }
        }
        QCOMPARE(faults.list(), QStringList());
    }

    static void noTermIsUsedBeforeItIsTaught_data() { addLanguages(); }

    static void noTermIsUsedBeforeItIsTaught() {
        const std::vector<Lesson> lessons = bundledLessons(QTest::currentDataTag());
        // A word in quotation marks only points at something on the screen.
        const QRegularExpression quoted("“[^”]*”|「[^」]*」");
        Faults faults;
        for (const QString& line :
             captures(text(readFile(sourceFile("tests/fixtures/course-terms.tsv"))), "(?m)^([^#\r\n][^\r\n]*)")) {
            const QStringList fields = line.split('\t');
            const QString& home = fields.at(0);
            const QRegularExpression term(fields.at(2));
            QVERIFY2(term.isValid() && fields.at(1).toULong() <= lessonCalled(home).chapters.size(),
                     qPrintable(line));
            for (const Lesson& lesson : lessons) {
                int untilTaught = lesson.id == home ? fields[1].toInt() : 0;
                const bool mayUse = lesson.id == home || buildsOn(lesson, home);
                for (const Chapter& chapter : lesson.chapters) {
                    // A class's own title may name what it is going to teach.
                    const bool announces = lesson.id == home && &chapter == lesson.chapters.data();
                    const bool used = textsOf(chapter).join('\n').remove(quoted).contains(term) ||
                                      (!announces && chapter.title.contains(term));
                    --untilTaught;
                    faults.require(used || untilTaught != 0, lesson, chapter, "does not teach " + fields[2]);
                    faults.require(!used || (mayUse && untilTaught <= 0), lesson, chapter, "uses " + fields[2]);
                }
            }
        }
        QCOMPARE(faults.list(), QStringList());
    }

    static void theClosedFormOfTheBagsHolds() {
        for (int gold = 1; gold <= 40; ++gold) {
            const QString error = QString("%1 1/2^%2").arg(gold % 2 == 0 ? '-' : '+').arg(gold - 1);
            QVERIFY(analyse(QString("3*coins(%1,0)").arg(gold)).value() == analyse("2 " + error).value());
        }
    }

    static void doublesReallyGetTheWinnerWrong() {
        const double c61 = 2.0 / 3 * (1 - std::pow(-0.5, 61));
        QVERIFY(c61 + c61 + c61 - 2 == 0.0);
        QCOMPARE(analyse("c(61) + c(61) + c(61) - 2").outcome(), Outcome::Left);
    }
};

QTEST_GUILESS_MAIN(LessonsTest)
#include "lessons_test.moc"
