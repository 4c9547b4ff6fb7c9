// The claims that lessons make in their code spans. docs/course.md lists their forms.
#pragma once

#include <QRegularExpression>
#include <functional>

#include "document/chapter.h"
#include "model/core/edits.h"
#include "model/core/sequence.h"
#include "model/patterns/check.h"
#include "model/solve/table.h"
#include "support/checks.h"

namespace nimscope::test {

class LessonClaims {
public:
    explicit LessonClaims(const Chapter& chapter) : chapter_(chapter) {}

    // Throws Error if the claim cannot be read.
    [[nodiscard]] bool holds(const QString& claim) const {
        using Form = std::pair<QRegularExpression, bool (LessonClaims::*)(const Match&) const>;
        static const std::array forms{
            Form{R"(^([PNLRD]): (.+?)(, …)?$)", &LessonClaims::haveOutcome},
            Form{R"(^(?:(Alice|Bob): )?(.+? → .+)$)", &LessonClaims::areMoves},
            Form{R"(^g\((\d+)…(\d+)\) = (.+)$)", &LessonClaims::isRow},
            Form{R"(^g\(n \+ (\d+)\) = g\(n\)(?:, n ≥ (\d+))?$)", &LessonClaims::isPeriod},
            Form{R"(^g\(n\) = (.+)$)", &LessonClaims::isFormula},
            Form{R"(^.+ [=≠<>‖] .+$)", &LessonClaims::areRelated},
        };
        for (const auto& [pattern, test] : forms) {
            if (const Match match = pattern.match(claim); match.hasMatch()) {
                return (this->*test)(match);
            }
        }
        return valueFrom(claim) == valueOf(start());
    }

private:
    using Match = QRegularExpressionMatch;

    [[nodiscard]] const Position& start() const { return chapter_.history.start(); }
    [[nodiscard]] const SharedRuleset& game() const { return start()[0].ruleset; }

    // Replaces the first match until none is left.
    static QString rewritten(QString words, const QString& pattern,
                             const std::function<QString(const Match&)>& replacement) {
        const QRegularExpression expression(pattern);
        for (Match match = expression.match(words); match.hasMatch(); match = expression.match(words)) {
            words.replace(match.capturedStart(), match.capturedLength(), replacement(match));
        }
        return words;
    }

    // A comma with a space after it parts a list, and one without it belongs to a position.
    static QStringList listed(const QString& list) { return list.split(", "); }

    // The chapter's game with other contents. On a graph, those are the tokens.
    [[nodiscard]] QString termWith(const QString& contents) const {
        const QString first = text(Position({start()[0]}));
        return first.contains('@') ? first.section('@', 0, 0) + "@ " + contents + ')'
                                   : text(game()->description().notation()) + '(' + contents + ')';
    }

    [[nodiscard]] Position parsed(QString terms) const {
        terms = rewritten(terms, R"((?<![\w\]])\(((?:[^()]|\((?1)\))*)\))",
                          [&](const Match& match) { return termWith(match.captured(1)); });
        terms = rewritten(terms, R"((?<![\w(,:])G(?![\w(),]))",
                          [&](const Match&) { return text(withConvention(start(), Convention::Normal)); });
        return withConvention(parsePosition(terms.toStdString(), {}, chapter_.scripts), start().convention());
    }

    // Where only a position can be meant, the brackets may go too.
    [[nodiscard]] Position positionFrom(const QString& words) const {
        static const QRegularExpression contents(R"(^(?!G$)[\w.,|#]+$)");
        return parsed(words.contains(contents) ? termWith(words) : words);
    }

    // That of the one Nim heap with which the position is lost. This also suits play that may never end.
    static QString sgValueOf(const Position& position) {
        if (position.hasValues() && position.impartial()) {
            return QString::number(valueOf(position).nimber.size);
        }
        for (int heap = 0; heap < 8; ++heap) {
            if (analyse(text(position) + QString(" + nim(%1)").arg(heap)).outcome() == Outcome::Previous) {
                return QString::number(heap);
            }
        }
        return "∞";
    }

    static QString mexOf(const QString& list) {
        const QStringList values = listed(list);
        int mex = 0;
        while (values.contains(QString::number(mex))) {
            ++mex;
        }
        return QString::number(mex);
    }

    [[nodiscard]] QString applied(const QString& function, const QString& argument) const {
        if (function == "mex") {
            return mexOf(argument);
        }
        const Position position = positionFrom(argument);
        if (function == "g") {
            return sgValueOf(position);
        }
        const Analysis analysis(position);
        if (function == "aw") {
            return text(analyse("AtomicWeight(" + text(analysis.value()) + ')').value());
        }
        return text(toText(function == "t" ? analysis.thermograph().temperature : analysis.thermograph().mean));
    }

    static QString operated(quint64 a, const QString& operation, quint64 b) {
        if (operation == "⊗") {
            return sgValueOf(parsePosition(QString("NimProduct(*%1,*%2)").arg(a).arg(b).toStdString()));
        }
        return QString::number(operation == "⊕" ? a ^ b : a * b);
    }

    // Works out all that the notation of positions lacks.
    [[nodiscard]] QString worked(QString side) const {
        side = rewritten(side, "([01]+)₂", [](const Match& match) {
            return QString::number(match.captured(1).toULongLong(nullptr, 2));
        });
        side = rewritten(side, R"(\b(g|t|m|aw|mex)\(((?:[^()]|\((?2)\))*)\))",
                         [&](const Match& match) { return applied(match.captured(1), match.captured(2)); });
        for (const QString operations : {"×|⊗", "⊕"}) {
            side = rewritten(side, R"((\()?(\d+) ()" + operations + R"() (\d+)(?(1)\)))", [](const Match& match) {
                return operated(match.captured(2).toULongLong(), match.captured(3),
                                match.captured(4).toULongLong());
            });
        }
        return side;
    }

    [[nodiscard]] Value valueFrom(const QString& side) const {
        return valueOf(withConvention(parsed(worked(side)), Convention::Normal));
    }

    [[nodiscard]] bool isRelated(const QString& left, QChar relation, const QString& right) const {
        if (right == "∞") {
            return relation == '=' && worked(left) == right;
        }
        const std::partial_ordering order = valueFrom(left) <=> valueFrom(right);
        if (relation == u'‖') {
            return order == std::partial_ordering::unordered;
        }
        return relation == u'≠' ? !std::is_eq(order) : text(toText(order)) == relation;
    }

    [[nodiscard]] bool areRelated(const Match& match) const {
        const QString claim = match.captured();
        const QStringList sides = claim.split(QRegularExpression(" [=≠<>‖] "));
        qsizetype relation = -2;
        for (qsizetype side = 1; side < sides.size(); ++side) {
            relation += sides[side - 1].size() + 3;
            if (!isRelated(sides[side - 1], claim[relation], sides[side])) {
                return false;
            }
        }
        return true;
    }

    // With "…", no other heap up to the last one has that outcome.
    [[nodiscard]] bool haveOutcome(const Match& match) const {
        const QStringList positions = listed(match.captured(2));
        const auto hasIt = [&](const QString& position) {
            return QChar(toLetter(judge(positionFrom(position)).outcome())) == match.captured(1);
        };
        for (int heap = 1; match.hasCaptured(3) && heap < positions.back().toInt(); ++heap) {
            if (hasIt(QString::number(heap)) != positions.contains(QString::number(heap))) {
                return false;
            }
        }
        return std::ranges::all_of(positions, hasIt);
    }

    static QSet<QString> resultsOf(const Position& position, const SumMoveSet& moves) {
        QSet<QString> results;
        for (const SumMove& move : moves.page(0, 1000)) {
            results << text(afterMove(position, move));
        }
        return results;
    }

    // In "a + … → b + …", the dots are the rest of the chapter's position.
    [[nodiscard]] QStringList withPartsFilledIn(QStringList line) const {
        const QString rest = " + …";
        if (line.front().endsWith(rest)) {
            const QString whole = text(start());
            const QString part = text(parsed(line.front().chopped(rest.size())));
            const qsizetype place = whole.indexOf(part);
            for (QString& step : line) {
                step =
                    place < 0 ? QString() : QString(whole).replace(place, part.size(), step.chopped(rest.size()));
            }
        }
        return line;
    }

    // A list of all the options, or else a line of play whose last move wins, or holds a draw.
    [[nodiscard]] bool areMoves(const Match& match) const {
        Player mover = chapter_.history.mover();
        if (match.hasCaptured(1)) {
            mover = match.captured(1) == "Alice" ? Player::Left : Player::Right;
        }
        const QStringList line = withPartsFilledIn(match.captured(2).split(" → "));
        for (qsizetype step = 1; step < line.size(); ++step, mover = opponent(mover)) {
            const Analysis before(positionFrom(line[step - 1]));
            QSet<QString> after;
            for (const QString& option : listed(line[step])) {
                after << text(positionFrom(option));
            }
            const bool mustBeSound = after.size() == 1 && step + 1 == line.size();
            const QSet<QString> results =
                resultsOf(before.position(), mustBeSound ? before.sound(mover) : before.legal(mover));
            if (after.size() == 1 ? !results.contains(after) : results != after) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool isRow(const Match& match) const {
        QStringList row;
        Table(game(), match.captured(1).toInt(), match.captured(2).toInt())
            .forEachRow([&](std::int64_t /*n*/, const std::string& entry) { row << text(entry); }, {});
        return row == listed(match.captured(3));
    }

    [[nodiscard]] bool isPeriod(const Match& match) const {
        const PeriodReport report = game()->as<Sequence>()->findPeriod(1000, {});
        return report.status == PeriodReport::Status::Proved &&
               report.period == Period{match.captured(1).toULongLong(), match.captured(2).toULongLong()};
    }

    [[nodiscard]] bool isFormula(const Match& match) const {
        return !check(game(), {Claim::Kind::Formula, match.captured(1).toStdString()}, {}, 300, {}).counterexample;
    }

    const Chapter& chapter_;
};

}  // namespace nimscope::test
