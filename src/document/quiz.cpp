#include "document/quiz.h"

#include <QRegularExpression>

#include "model/explain/explain_proofs.h"
#include "model/explain/hints.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

QString asMarkdown(QString plain) { return plain.replace(QRegularExpression(R"(([][\\`*_<>$~&|#]))"), R"(\\1)"); }

}  // namespace

Quiz::Quiz(Study& study, QObject* parent) : QObject(parent), study_(study) {
    connect(&study, &Study::positionChanged, this, &Quiz::startAfresh);
    connect(&study.document(), &Document::detailsChanged, this, &Quiz::startAfresh);
    connect(&study, &Study::enteredChapter, this, [this] { vote_.reset(); });
    connect(&study, &Study::revealChanged, this, &Quiz::followReveal);
}

Question Quiz::open() const {
    return study_.document().current().history.record().current == History::root ? waiting() : Question::None;
}

Question Quiz::waiting() const {
    const Chapter& chapter = study_.document().current();
    Reveal spoiler = Reveal::Moves;
    if (chapter.question == Question::WhoWins || chapter.question == Question::FindValue) {
        spoiler = chapter.question == Question::WhoWins ? Reveal::Winner : Reveal::Values;
    }
    return study_.shows(spoiler) ? Question::None : chapter.question;
}

void Quiz::setPlain(bool plain) {
    if (std::exchange(plain_, plain) != plain) {
        emit study_.revealChanged();
    }
}

void Quiz::lookAhead() {
    lookingAhead_ = true;
    emit study_.revealChanged();
}

QString Quiz::wordsOn(const Refutation& refutation, const Position& position, Player mover,
                      const SumMove& move) const {
    return plain_ ? toQString(inPlainWords(refutation, position, mover, move))
                  : asParagraph({refutation.leaves, refutation.answer});
}

void Quiz::say(const QString& remark) {
    remark_ = remark;
    emit remarkChanged();
}

void Quiz::startAfresh() {
    task_.abandon();
    found_.clear();
    doubted_.reset();
    const Chapter& chapter = study_.document().current();
    if (visit_ != study_.visit()) {
        lookingAhead_ = false;
    }
    if (visit_ != study_.visit() || exercise_.question != chapter.question || writtenHints_ != chapter.hints ||
        exercise_.sizes != chapter.sizes ||
        (chapter.question != Question::None && exercise_.position != chapter.history.start())) {
        // An edit that is undone must not wipe out that the answer was seen.
        spoiled_ = (spoiled_ && visit_ == study_.visit()) || waiting() == Question::None;
        visit_ = study_.visit();
        exercise_ = chapter.exercise();
        hints_ = writtenHints_ = chapter.hints;
        given_ = 0;
        emit hintsChanged();
    }
    say({});
    if (std::exchange(marking_, std::nullopt)) {
        emit markingChanged();
    }
    prepareMarking();
}

void Quiz::prepareMarking() {
    const Chapter& chapter = study_.document().current();
    if (!asksForMarks(chapter.question) || chapter.history.record().current != History::root) {
        return;
    }
    task_.run(
        study_.position().isLight(), tr("Setting the question"),
        [exercise = chapter.exercise()](const Job& job) { return positionsToMark(exercise, job); },
        [this](GameGraph positions) {
            const std::size_t size = positions.nodes.size();
            marking_ = {std::move(positions), std::vector<std::optional<Outcome>>(size), std::vector<bool>(size)};
            emit markingChanged();
        },
        [this](const Error& error) { fail(error); });
}

void Quiz::followReveal() {
    spoiled_ = spoiled_ || waiting() == Question::None;
    doubted_.reset();
    if (vote_ && study_.shows(Reveal::Winner) && study_.result() &&
        vote_->second == study_.document().current().history.record().current) {
        const std::optional<Player> truth = study_.findings()->verdict().winner(study_.mover());
        say(markOf(std::exchange(vote_, std::nullopt)->first == truth,
                   truth ? tr("%1 wins.").arg(toQString(nameOf(truth))) : tr("It is a draw.")));
    } else {
        // Why there is nothing to mark stays on show.
        say(asksForMarks(open()) && !marking_ ? remark_ : QString());
    }
}

QString Quiz::markOf(bool right, const QString& fact) {
    return (right ? tr("✓ Correct: %1") : tr("✗ Not quite: %1")).arg(fact);
}

void Quiz::accept(const QString& fact) {
    const bool counts = !spoiled_ && !study_.lecturing();
    study_.setReveal(Reveal::Moves);
    emit answered();
    if (counts) {
        emit solved();
    }
    say(markOf(true, fact));
}

void Quiz::giveUp() {
    if (study_.document().current().history.record().current != History::root) {
        study_.document().goTo(History::root);
    }
    study_.setReveal(Reveal::Moves);
    emit answered();
}

void Quiz::hint() {
    if (given_ < hints_.size()) {
        ++given_;
        emit hintsChanged();
    } else if (hints_.empty() && open() != Question::None && study_.findings() && !task_.busy()) {
        task_.runStaged(
            study_.position().isLight(), tr("Looking for a hint"),
            [exercise = study_.document().current().exercise(), analysis = study_.findings(),
             plain = plain_](const Job& job) { return hintsFor(exercise, *analysis, plain, job); },
            [this](const std::vector<std::vector<Message>>& hints) {
                for (const std::vector<Message>& sentences : hints) {
                    hints_ << asMarkdown(asParagraph(sentences));
                }
                given_ = 1;
                emit hintsChanged();
            },
            [this](const Error& error) { fail(error); });
    }
}

void Quiz::judgeVote(std::optional<Player> winner) {
    doubted_.reset();
    if (winner == study_.findings()->verdict().winner(study_.mover())) {
        accept(winner ? tr("%1 wins.").arg(toQString(nameOf(winner))) : tr("It is a draw."));
    } else if (winner) {
        doubted_ = winner;
        say(markOf(false, tr("%1 cannot force a win. Play as %1 against the engine to see why, or answer again.")
                              .arg(toQString(nameOf(winner)))));
    } else {
        say(markOf(false, tr("One of the players can force a win.")));
    }
}

void Quiz::vote(std::optional<Player> winner) {
    if (!study_.result() || study_.shows(Reveal::Winner)) {
        return;
    }
    if (open() == Question::WhoWins && !study_.lecturing()) {
        judgeVote(winner);
        return;
    }
    vote_.emplace(winner, study_.document().current().history.record().current);
    if (study_.lecturing()) {
        say(winner ? tr("The vote: %1 wins.").arg(toQString(nameOf(winner))) : tr("The vote: a draw."));
    } else {
        study_.setReveal(Reveal::Winner);
    }
}

void Quiz::tryMove(const SumMove& move) {
    const auto judge = [this, move](const std::optional<Refutation>& refutation) {
        const QString words = toQString(describe(study_.position(), move));
        study_.point({{cellOf(move)}, move});
        if (refutation) {
            say(markOf(false, wordsOn(*refutation, study_.position(), study_.mover(), move)));
        } else if (study_.result() == Result::Draw) {
            study_.selectMove(move);
            accept(tr("“%1” holds the draw.").arg(words));
        } else if (open() == Question::FindMove) {
            study_.selectMove(move);
            accept(tr("“%1” wins.").arg(words));
        } else {
            found_.insert(move);
            say(markOf(true,
                       tr("“%1” wins. You have found %n winning move(s).", nullptr, static_cast<int>(found_.size()))
                           .arg(words)));
        }
    };
    task_.runStaged(
        study_.position().isLight(), tr("Checking the answer"),
        [position = study_.position(), mover = study_.mover(), move](const Job& job) {
            return refutePromptly(position, mover, move, job);
        },
        judge, [this](const Error& error) { fail(error); });
}

void Quiz::tryValue(const QString& typed) {
    if (!study_.findings()) {
        return;
    }
    const bool isSgValue = study_.position().impartial() && study_.position().hasValues();
    task_.runStaged(
        study_.position().isLight(), tr("Checking the answer"),
        [analysis = study_.findings(), text = typed.toStdString()](const Job& job) {
            return isValueOf(*analysis, text, job) ? std::optional<Message>() : whyNotValueOf(*analysis, text, job);
        },
        [this, typed, isSgValue](const std::optional<Message>& whyNot) {
            if (!whyNot && isSgValue && study_.analysis()) {
                return accept(tr("The SG value is %1.").arg(study_.analysis()->value().nimber.size));
            }
            const bool right = !whyNot;
            Message value = math(typed.simplified().toStdString());
            if (const std::shared_ptr<const Analysis>& analysis = study_.analysis(); right && analysis) {
                value = study_.position().hasValues() ? analysis->briefValue() : math(*analysis->valueText());
            }
            right ? accept(tr("The value is %1.").arg(toQString(value)))
                  : say(markOf(false,
                               tr("The value is not %1. %2").arg(toQString(value), toQString(*whyNot)).trimmed()));
        },
        [this, isSgValue](const Error& error) {
            if (isSgValue && error.kind() == Error::Kind::BadInput) {
                say(tr("Type a whole number, such as 2."));
            } else {
                fail(error);
            }
        });
}

void Quiz::mark(std::size_t node, std::optional<Outcome> outcome) {
    std::vector<std::optional<Outcome>> round{std::nullopt, Outcome::Previous, Outcome::Next};
    if (!study_.position().impartial()) {
        round.insert(round.end(), {Outcome::Left, Outcome::Right});
    }
    if (study_.position().mayRepeat() || study_.position().hasScore()) {
        round.emplace_back(Outcome::Draw);
    }
    std::optional<Outcome>& mark = marking_->marks[node];
    const auto next = static_cast<std::size_t>(std::ranges::find(round, mark) - round.begin()) + 1;
    mark = outcome ? outcome : round[next % round.size()];
    marking_->wrong[node] = false;
    emit markingChanged();
}

void Quiz::checkMarks() {
    for (std::size_t node = 0; node < marking_->marks.size(); ++node) {
        marking_->wrong[node] =
            marking_->marks[node] && marking_->marks[node] != marking_->positions.nodes[node].verdict.outcome();
    }
    emit markingChanged();
    const auto wrong = static_cast<int>(std::ranges::count(marking_->wrong, true));
    const auto blank = static_cast<int>(std::ranges::count(marking_->marks, std::optional<Outcome>()));
    if (wrong > 0) {
        const QString count = tr("%n mark(s) are wrong, and are crossed out.", nullptr, wrong);
        say(markOf(false, study_.lecturing()
                              ? count
                              : asParagraph({userText(count.toStdString()), ruleOfMarks(study_.position())})));
    } else if (blank > 0) {
        say(tr("No mark is wrong so far, and %n position(s) are left to mark.", nullptr, blank));
    } else {
        accept(tr("Every mark is right."));
    }
}

void Quiz::finish() {
    if (marking_) {
        checkMarks();
    } else if (open() == Question::FindEveryMove && study_.findings()) {
        const SumMoveSet& winning = study_.findings()->winning(study_.mover());
        if (winning.count() >
            std::ranges::count_if(found_, [&](const SumMove& move) { return winning.contains(move); })) {
            say(markOf(false, tr("There is another winning move.")));
        } else if (study_.findings()->untried(study_.mover()) > 0) {
            say(tr("That cannot be checked until the search has tried every move."));
        } else {
            accept(tr("No other move wins."));
        }
    }
}

}  // namespace nimscope
