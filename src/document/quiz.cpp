#include "document/quiz.h"

#include "model/explain/explain_proofs.h"
#include "model/notation/notation.h"

namespace nimscope {

Quiz::Quiz(Study& study, QObject* parent) : QObject(parent), study_(study) {
    connect(&study, &Study::positionChanged, this, &Quiz::startAfresh);
    connect(&study.document(), &Document::detailsChanged, this, &Quiz::startAfresh);
    connect(&study, &Study::enteredChapter, this, [this] { vote_.reset(); });
    connect(&study, &Study::revealChanged, this, &Quiz::followReveal);
}

Question Quiz::open() const {
    const Chapter& chapter = study_.document().current();
    Reveal spoiler = Reveal::Moves;
    if (chapter.question == Question::WhoWins || chapter.question == Question::FindValue) {
        spoiler = chapter.question == Question::WhoWins ? Reveal::Winner : Reveal::Values;
    }
    return chapter.history.record().current == History::root && !study_.shows(spoiler) ? chapter.question
                                                                                       : Question::None;
}

void Quiz::say(const QString& remark) {
    remark_ = remark;
    emit remarkChanged();
}

void Quiz::startAfresh() {
    task_.abandon();
    found_.clear();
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
    study_.setReveal(Reveal::Moves);
    emit answered();
    say(markOf(true, fact));
}

void Quiz::vote(std::optional<Player> winner) {
    if (!study_.result() || study_.shows(Reveal::Winner)) {
        return;
    }
    vote_.emplace(winner, study_.document().current().history.record().current);
    if (study_.lecturing()) {
        say(winner ? tr("The vote: %1 wins.").arg(toQString(nameOf(winner))) : tr("The vote: a draw."));
    } else if (open() == Question::WhoWins) {
        study_.setReveal(Reveal::Moves);
        emit answered();
    } else {
        study_.setReveal(Reveal::Winner);
    }
}

void Quiz::tryMove(const SumMove& move) {
    const auto judge = [this, move](const std::optional<Refutation>& refutation) {
        const QString words = toQString(describe(study_.position(), move));
        study_.point({{cellOf(move)}, move});
        if (refutation) {
            say(markOf(false, asParagraph({refutation->leaves, refutation->answer})));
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
    task_.runStaged(
        study_.position().isLight(), tr("Checking the answer"),
        [analysis = study_.findings(), text = typed.toStdString()](const Job& job) {
            return isValueOf(*analysis, text, job);
        },
        [this, typed](bool right) {
            Message value = math(typed.simplified().toStdString());
            if (const std::shared_ptr<const Analysis>& analysis = study_.analysis(); right && analysis) {
                value = study_.position().hasValues() ? analysis->briefValue() : math(*analysis->valueText());
            }
            right ? accept(tr("The value is %1.").arg(toQString(value)))
                  : say(markOf(false, tr("The value is not %1.").arg(toQString(value))));
        },
        [this](const Error& error) { fail(error); });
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
        say(markOf(false, tr("%n mark(s) are wrong, and are crossed out.", nullptr, wrong)));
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
