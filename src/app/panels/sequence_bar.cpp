#include "app/panels/sequence_bar.h"

#include <QMenu>
#include <QMessageBox>
#include <QScopedValueRollback>

#include "common/wording.h"
#include "ui_sequence_bar.h"

namespace nimscope {

SequenceBar::SequenceBar(QWidget* parent) : QWidget(parent), ui_(this) {
    ui_->width->setMaximum(SequenceOptions::widthRange.to);
    for (QToolButton* button : {ui_->upTo, ui_->base, ui_->copy}) {
        button->setMenu(new QMenu(button));
    }
    fillMenus();
    ui_.onLanguageChange(this, [this] { fillMenus(); });
    connect(ui_->zeros, &QToolButton::clicked, this, [this](bool on) {
        options_.zerosOnly = on;
        emit optionsChosen(options_);
    });
    connect(ui_->width, &QSpinBox::valueChanged, this, &SequenceBar::chooseWidth);
    connect(ui_->widthSlider, &QSlider::valueChanged, this, &SequenceBar::chooseWidth);
    connect(ui_->proof, &QToolButton::clicked, this, [this] {
        QMessageBox box(QMessageBox::NoIcon, tr("Proof of the period"), toQString(summaryOf(report_)),
                        QMessageBox::Close, this);
        box.setInformativeText(toQString(report_.proof));
        box.exec();
    });
    connect(ui_->pattern, &QToolButton::clicked, this, &SequenceBar::patternWanted);
    connect(ui_->findPeriod, &QToolButton::clicked, this, &SequenceBar::periodWanted);
}

void SequenceBar::fillMenus() {
    for (QToolButton* button : {ui_->upTo, ui_->base, ui_->copy}) {
        button->menu()->clear();
    }
    for (std::int64_t last = 100; last <= limits::tableRows; last *= 10) {
        ui_->upTo->menu()->addAction("n ≤ " + QLocale(QLocale::English).toString(static_cast<qlonglong>(last)),
                                     this, [this, last] { emit lastChosen(last); });
    }
    for (const int base : {10, 2, 3}) {
        ui_->base->menu()->addAction(tr("n in base %1").arg(base), this, [this, base] {
            options_.base = base;
            emit optionsChosen(options_);
        });
    }
    ui_->base->setText(tr("Base %1 ▾").arg(options_.base));
    ui_->copy->menu()->addAction(tr("As CSV"), this, [this] { emit copyWanted(CopyAs::Csv); });
    ui_->copy->menu()->addAction(tr("As a C++ array"), this, [this] { emit copyWanted(CopyAs::Array); });
    ui_->copy->menu()->addAction(tr("As a comma list, for OEIS"), this, [this] { emit copyWanted(CopyAs::List); });
}

void SequenceBar::follow(const SequenceChart& chart, const SequenceOptions& options) {
    const QScopedValueRollback guard(following_, true);
    options_ = options;
    ui_->zeros->setChecked(options.zerosOnly);
    ui_->zeros->setVisible(chart.showsEachN());
    ui_->base->setVisible(chart.showsEachN());
    ui_->base->setText(tr("Base %1 ▾").arg(options.base));
    for (QWidget* part : std::initializer_list<QWidget*>{ui_->widthLabel, ui_->widthSlider, ui_->width}) {
        part->setVisible(chart.width().has_value());
    }
    const auto width = static_cast<int>(chart.width().value_or(1));
    if (!ui_->widthSlider->isSliderDown()) {
        ui_->widthSlider->setMaximum(std::clamp(2 * width, 100, ui_->width->maximum()));
    }
    ui_->widthSlider->setValue(width);
    if (ui_->width->value() != width) {
        ui_->width->setValue(width);
    }
    const bool proved = chart.report().status == PeriodReport::Status::Proved;
    ui_->findPeriod->setVisible(!proved);
    ui_->proof->setVisible(proved);
    report_ = chart.report();
}

void SequenceBar::chooseWidth(int width) {
    if (!following_) {
        options_.width = width;
        emit optionsChosen(options_);
    }
}

void SequenceBar::beginWidthDrag() { draggedFrom_ = ui_->width->value(); }

void SequenceBar::dragWidth(qreal ems) { ui_->width->setValue(draggedFrom_ + qRound(ems)); }

}  // namespace nimscope
