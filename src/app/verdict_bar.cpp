#include "app/verdict_bar.h"

#include <QStyle>

#include "common/wording.h"
#include "ui_verdict_bar.h"

namespace nimscope {

VerdictBar::VerdictBar(QWidget* parent) : QFrame(parent), ui_(std::make_unique<Ui::VerdictBar>()) {
    ui_->setupUi(this);
}

VerdictBar::~VerdictBar() = default;

void VerdictBar::attach(Study& study) {
    study_ = &study;
    connect(&study, &Study::changed, this, &VerdictBar::refresh);
    connect(ui_->analyse, &QToolButton::clicked, &study, &Study::analyse);
    connect(ui_->mover, &QComboBox::activated, this,
            [this](int index) { study_->setMover(static_cast<Player>(index)); });
    refresh();
}

void VerdictBar::refresh() {
    const std::shared_ptr<const Analysis>& analysis = study_->analysis();
    const bool stopped = !analysis && !study_->task().busy();
    ui_->mover->setCurrentIndex(static_cast<int>(study_->mover()));
    ui_->analyse->setVisible(stopped);
    if (const bool wins = analysis && analysis->winning(study_->mover()).count() > 0;
        analysis && property("wins") != wins) {
        setProperty("wins", wins);
        style()->polish(this);
        update();
    }
    if (!analysis) {
        ui_->headline->setText(stopped ? tr("Not analysed") : tr("Analysing…"));
        ui_->details->clear();  // a second row stays, so that the board does not jump with each edit
        ui_->detailsBelow->clear();
        details_.clear();
        return;
    }
    const MoveCount moves = analysis->winning(study_->mover()).count();
    const QString value = toQString(analysis->briefValue());
    ui_->headline->setText(toQString(verdict(analysis->outcome())));
    setDetails(moves == 1 ? tr("value %1  ·  1 winning move").arg(value)
                          : tr("value %1  ·  %2 winning moves").arg(value, typeset(moves)));
}

// Beside the headline if there is room, and else on a row of their own.
void VerdictBar::setDetails(const QString& text) {
    details_ = text;
    const int room = width() - ui_->headline->sizeHint().width() - ui_->mover->sizeHint().width() - 52;
    const bool fits = fontMetrics().horizontalAdvance(text) <= room;
    ui_->details->setText(fits ? text : QString());
    ui_->detailsBelow->setText(fits ? QString() : text);
    ui_->detailsBelow->setVisible(!fits);
}

void VerdictBar::resizeEvent(QResizeEvent* /*event*/) { setDetails(details_); }

}  // namespace nimscope
