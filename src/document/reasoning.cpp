#include "document/reasoning.h"

#include "common/wording.h"

namespace nimscope {
namespace {

// Further winning moves add nothing to the steps, which would only blink.
bool explainAlike(const std::shared_ptr<const Analysis>& a, const std::shared_ptr<const Analysis>& b) {
    return a == b || (a && b && !a->isWhole() && !b->isWhole() && a->position().isSameSnapshot(b->position()));
}

}  // namespace

Reasoning::Reasoning(Study& study, QObject* parent) : QObject(parent), study_(study) {
    study.onSceneChange(this, &Reasoning::follow);
    connect(&study, &Study::enteredChapter, this, [this] {
        index_ = 0;
        emit stepChanged();
    });
    follow();
}

const Step* Reasoning::current() const {
    return steps_.empty() || !study_.shows(Reveal::Values) ? nullptr : &steps_[std::min(index_, lastAllowed())];
}

std::size_t Reasoning::lastAllowed() const {
    const auto hidden = std::ranges::find_if(
        steps_, [this](const Step& step) { return step.move && !study_.shows(Reveal::Moves); });
    return static_cast<std::size_t>(hidden - steps_.begin()) - 1;
}

void Reasoning::follow() {
    Interest interest{study_.selectedCell(), study_.selectedMove()};
    if (!interest.cell && !study_.shows(Reveal::Moves) && !study_.position().empty()) {
        interest.cell = CellRef{};  // by default the example is the winning move's cell, which would tell
    }
    if (!study_.shows(Reveal::Values)) {
        index_ = 0;
        pointing_ = false;
    }
    const std::shared_ptr<const Analysis> analysis = study_.result() ? study_.findings() : nullptr;
    if (explainAlike(analysis_, analysis) && mover_ == study_.mover() && interest.cell == interest_.cell &&
        interest.move == interest_.move) {
        emit stepChanged();
        return;
    }
    pointing_ = pointing_ && explainAlike(analysis_, analysis);
    analysis_ = analysis;
    mover_ = study_.mover();
    interest_ = interest;
    steps_.clear();
    task_.abandon();
    if (analysis_ && !study_.position().empty()) {
        task_.run(
            study_.position().isLight() ||
                (!analysis_->isWhole() && (!interest.move || analysis_->winning(mover_).contains(*interest.move))),
            tr("Working out why"),
            [analysis = analysis_, mover = mover_, interest](const Job& job) {
                return explain(*analysis, mover, interest, job);
            },
            [this](std::vector<Step> steps) {
                steps_ = std::move(steps);
                goTo(std::min(index_, lastAllowed()));
            },
            [this](const Error& error) { emit study_.announced(asSentence(error.report())); });
    }
    if (steps_.empty()) {
        emit stepChanged();
    }
}

void Reasoning::goTo(std::size_t index) {
    index_ = index;
    if (const Step* step = current(); step != nullptr && pointing_) {
        study_.point({step->cells, step->move, step->vertices});
    }
    emit stepChanged();
}

// The answer is about the question's position, and not about where the class's moves have led.
void Reasoning::returnToQuestion() {
    const Chapter& chapter = study_.document().current();
    if (chapter.question != Question::None && !study_.shows(Reveal::Moves) &&
        chapter.history.record().current != History::root) {
        study_.document().goTo(History::root);
    }
}

// Why is about the position on the board, which says nothing of positions to mark.
bool Reasoning::asksToMark() const {
    const Chapter& chapter = study_.document().current();
    return asksForMarks(chapter.question) && chapter.history.record().current == History::root;
}

bool Reasoning::forward() {
    returnToQuestion();
    if (asksToMark()) {
        const bool hidden = !study_.shows(Reveal::Moves);
        nextStage();
        return hidden;
    }
    const bool started = current() != nullptr;
    if (study_.position().empty() || (study_.shows(Reveal::Moves) && index_ + 1 >= steps_.size())) {
        return false;
    }
    if (!started || index_ == lastAllowed()) {
        nextStage();
    }
    if (current() != nullptr) {
        pointing_ = true;
        goTo(started ? std::min(index_ + 1, lastAllowed()) : 0);
    }
    return true;
}

bool Reasoning::back() {
    if (current() != nullptr && index_ > 0) {
        pointing_ = true;
        goTo(index_ - 1);
        return true;
    }
    if (study_.reveal() == Reveal::Nothing || !study_.startedHidden()) {
        return false;
    }
    study_.setReveal(study_.shows(Reveal::Values) && !asksToMark() ? Reveal::Winner : Reveal::Nothing);
    return true;
}

void Reasoning::nextStage() {
    returnToQuestion();
    if (!study_.shows(Reveal::Moves)) {
        study_.setReveal(asksToMark() ? Reveal::Moves : static_cast<Reveal>(static_cast<int>(study_.reveal()) + 1));
    }
}

void Reasoning::showConclusion() {
    if (current() != nullptr) {
        const auto move = std::ranges::find_if(steps_, [](const Step& step) { return step.move.has_value(); });
        const auto verdict = static_cast<std::size_t>(move - steps_.begin()) - 1;
        pointing_ = true;
        goTo(asksForMoves(study_.document().current().question) ? std::min(verdict + 1, lastAllowed()) : verdict);
    }
}

}  // namespace nimscope
