#include "app/chart_panel.h"

#include "app/dialogs/data_dialog.h"
#include "app/dialogs/range_dialog.h"
#include "app/scene_of.h"
#include "ui_chart_panel.h"

namespace nimscope {

ChartPanel::ChartPanel(QWidget* parent) : QFrame(parent), ui_(std::make_unique<Ui::ChartPanel>()) {
    ui_->setupUi(this);
    setFocusProxy(ui_->view);
    ui_->reset->hide();
    connect(ui_->view, &ChartView::zoomChanged, this,
            [this] { ui_->reset->setVisible(ui_->view->zoom().has_value()); });
    connect(ui_->reset, &QToolButton::clicked, this, [this] { ui_->view->setZoom({}); });
    connect(ui_->range, &QToolButton::clicked, this, &ChartPanel::askForRange);
    connect(ui_->data, &QToolButton::clicked, this, &ChartPanel::showData);
    connect(ui_->kinds, &QTabBar::currentChanged, this, [this](int index) {
        kind_ = offered_[static_cast<std::size_t>(index)];
        refresh();
    });
}

ChartPanel::~ChartPanel() = default;

void ChartPanel::attach(Study& study) {
    study_ = &study;
    connect(&study, &Study::changed, this, &ChartPanel::refresh);
    connect(&study.document(), &Document::chaptersChanged, this, [this] { ui_->view->setZoom({}); });
    connect(&study, &Study::selected, this, &ChartPanel::showChartOf);
    connect(ui_->view, &ChartView::cellClicked, &study, &Study::selectCell);
    refresh();
}

std::optional<View> ChartPanel::zoom() const {
    return kind_ != nullptr && ui_->view->zoom() ? std::optional(ui_->view->view()) : std::nullopt;
}

void ChartPanel::showNextChart() {
    if (ui_->kinds->count() > 0) {
        ui_->kinds->setCurrentIndex((ui_->kinds->currentIndex() + 1) % ui_->kinds->count());
    }
}

void ChartPanel::askForRange() {
    if (const PlotFrame* frame = ui_->view->frame()) {
        RangeDialog dialog(ui_->view->chart(), ui_->view->view(), frame->plot(), this);
        if (dialog.exec() == QDialog::Accepted) {
            ui_->view->setZoom(dialog.view());
        }
    }
}

void ChartPanel::showData() {
    if (const std::shared_ptr<const Chart> chart = ui_->view->chart()) {
        DataDialog(chart->title(), chart->table(ui_->view->view()), this).exec();
    }
}

void ChartPanel::showChartOf(CellRef cell) {
    const auto suits = [shape = study_->position()[cell.component].shape()](const ChartKind* kind) {
        return kind->suits(shape);
    };
    if (const auto better = std::ranges::find_if(offered_, suits); better != offered_.end() && !suits(kind_)) {
        kind_ = *better;
        refresh();
    }
}

void ChartPanel::refresh() {
    std::vector<const ChartKind*> offered;
    for (const ChartKind& kind : chartKinds()) {
        if (kind.suitsAny(study_->position())) {
            offered.push_back(&kind);
        }
    }
    const QSignalBlocker blocker(ui_->kinds);
    if (offered != offered_) {
        offered_ = offered;
        while (ui_->kinds->count() > 0) {
            ui_->kinds->removeTab(0);
        }
        for (const ChartKind* kind : offered_) {
            ui_->kinds->addTab(kind->label());
        }
    }
    if (std::ranges::find(offered_, kind_) == offered_.end()) {
        kind_ = offered_.empty() ? nullptr : offered_.front();
    }
    ui_->kinds->setCurrentIndex(static_cast<int>(std::ranges::find(offered_, kind_) - offered_.begin()));
    ui_->kinds->setVisible(offered_.size() > 1);
    ui_->range->setVisible(kind_ != nullptr);
    ui_->data->setVisible(kind_ != nullptr);
    if (std::exchange(shownKind_, kind_) != kind_) {
        ui_->view->setZoom({});
    }
    ui_->view->setChart(kind_ != nullptr ? kind_->make(sceneOf(*study_)) : nullptr);
    ui_->title->setText(kind_ != nullptr ? ui_->view->chart()->title() : tr("Piles and bags are charted here"));
}

}  // namespace nimscope
