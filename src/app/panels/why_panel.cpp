#include "app/panels/why_panel.h"

#include <QKeyEvent>

#include "common/wording.h"
#include "ui_why_panel.h"

namespace nimscope {

WhyPanel::WhyPanel(QWidget* parent) : QWidget(parent), ui_(this) {
    setFocusProxy(ui_->scroll);
    ui_->scroll->installEventFilter(this);
}

void WhyPanel::attach(Reasoning& reasoning, Quiz& quiz) {
    quiz_ = &quiz;
    reasoning_ = &reasoning;
    ui_.onLanguageChange(this, [this] { refresh(); });
    connect(&reasoning, &Reasoning::stepChanged, this, &WhyPanel::refresh);
    connect(ui_->previousStep, &QToolButton::clicked, &reasoning, &Reasoning::back);
    connect(ui_->nextStep, &QToolButton::clicked, this, [this] {
        if (quiz_->hidesValues() && reasoning_->study().shows(Reveal::Values)) {
            quiz_->lookAhead();
        } else {
            reasoning_->forward();
        }
    });
    refresh();
}

bool WhyPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        (key == Qt::Key_Left ? ui_->previousStep : ui_->nextStep)->click();
        return true;
    }
    return false;
}

void WhyPanel::refresh() {
    const Study& study = reasoning_->study();
    const bool heldBack = quiz_->hidesValues() && study.shows(Reveal::Values) && !study.position().empty();
    const Step* step = heldBack ? nullptr : reasoning_->current();
    ui_->previousStep->setEnabled(step != nullptr && reasoning_->index() > 0);
    ui_->nextStep->setEnabled(!study.position().empty() && (heldBack || !study.shows(Reveal::Moves) ||
                                                            reasoning_->index() + 1 < reasoning_->size()));
    ui_->picture->setPicture(step != nullptr ? step->picture : StepView::Picture());
    if (step == nullptr) {
        ui_->heading->clear();
        ui_->counter->clear();
        ui_->sentences->setText(study.shows(Reveal::Values) || study.position().empty()
                                    ? QString()
                                    : tr("The answers are hidden. ▶ reveals them, a step at a time."));
        if (heldBack) {
            ui_->sentences->setText(tr("▶ shows the engine's reasoning. It may use ideas from later classes."));
        } else if (study.shows(Reveal::Values) && study.isOutOfReach()) {
            ui_->sentences->setText(tr("There is nothing to explain until it is known who wins."));
        }
        return;
    }
    ui_->heading->setText(toQString(step->heading));
    ui_->counter->setText(tr("%1 of %2").arg(reasoning_->index() + 1).arg(reasoning_->size()));
    ui_->sentences->setText(asParagraph(step->sentences));
}

}  // namespace nimscope
