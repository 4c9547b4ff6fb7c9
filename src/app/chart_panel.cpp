#include "app/chart_panel.h"

#include "app/dialogs/data_dialog.h"
#include "app/dialogs/range_dialog.h"
#include "app/retranslate.h"
#include "app/scene_of.h"
#include "ui_chart_panel.h"

namespace nimscope {

ChartPanel::ChartPanel(QWidget* parent) : QFrame(parent), ui_(std::make_unique<Ui::ChartPanel>()) {
    ui_->setupUi(this);
    ui_->reset->setEnabled(false);
    connect(ui_->view, &ChartView::zoomChanged, this,
            [this] { ui_->reset->setEnabled(ui_->view->zoom().has_value()); });
    connect(ui_->reset, &QToolButton::clicked, this, [this] { ui_->view->setZoom({}); });
    connect(ui_->range, &QToolButton::clicked, this, &ChartPanel::askForRange);
    connect(ui_->data, &QToolButton::clicked, this, &ChartPanel::showData);
    connect(ui_->kinds, &QTabBar::currentChanged, this, [this](int index) {
        graph_ = static_cast<std::size_t>(index) == offered_.size();
        kind_ = graph_ ? kind_ : offered_[static_cast<std::size_t>(index)];
        refresh();
    });
}

ChartPanel::~ChartPanel() = default;

void ChartPanel::attach(Match& match) {
    Study& study = match.study();
    ui_->graph->attach(match);
    study_ = &study;
    onLanguageChange(this, [this] {
        ui_->retranslateUi(this);
        offered_.clear();
        const QSignalBlocker blocker(ui_->kinds);
        ui_->kinds->setTabText(ui_->kinds->count() - 1, tr("Game graph"));
        refresh();
    });
    connect(&study, &Study::changed, this, &ChartPanel::refresh);
    connect(&study.document(), &Document::chaptersChanged, this, [this] { ui_->view->setZoom({}); });
    connect(&study, &Study::selected, this, &ChartPanel::showChartOf);
    connect(ui_->view, &ChartView::cellClicked, &study, &Study::selectCell);
    refresh();
}

std::optional<View> ChartPanel::zoom() const {
    return ui_->view->chart() && ui_->view->zoom() ? std::optional(ui_->view->view()) : std::nullopt;
}

void ChartPanel::focusChart() { ui_->pages->currentWidget()->setFocus(); }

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

void ChartPanel::offerCharts() {
    std::vector<const ChartKind*> offered;
    for (const ChartKind& kind : chartKinds()) {
        if (kind.suitsAny(study_->position())) {
            offered.push_back(&kind);
        }
    }
    const QSignalBlocker blocker(ui_->kinds);
    if (offered != offered_ || ui_->kinds->count() == 0) {
        offered_ = offered;
        while (ui_->kinds->count() > 0) {
            ui_->kinds->removeTab(0);
        }
        for (const ChartKind* kind : offered_) {
            ui_->kinds->addTab(kind->label());
        }
        ui_->kinds->addTab(tr("Game graph"));
        ui_->kinds->updateGeometry();  // a tab bar that is not yet shown does not ask for room by itself
    }
    if (std::ranges::find(offered_, kind_) == offered_.end()) {
        kind_ = offered_.empty() ? nullptr : offered_.front();
    }
    ui_->kinds->setCurrentIndex(
        static_cast<int>((graph_ ? offered_.end() : std::ranges::find(offered_, kind_)) - offered_.begin()));
}

void ChartPanel::showBlank(const QString& why) {
    ui_->blank->setText(why);
    ui_->pages->setCurrentWidget(ui_->blank);
}

void ChartPanel::showGraph() {
    ui_->title->setText(tr("Every position that can follow"));
    ui_->graph->setGraph(study_->shows(Reveal::Moves) ? study_->graph() : std::nullopt);
    if (ui_->graph->picture()) {
        ui_->pages->setCurrentWidget(ui_->graph);
    } else {
        showBlank(study_->shows(Reveal::Moves)
                      ? tr("More than %1 positions can follow this one. Try a smaller one, such as nim(1,2,3).")
                            .arg(GameGraph::mostNodes)
                      : tr("The answers are hidden."));
    }
}

void ChartPanel::refresh() {
    offerCharts();
    const bool charted = kind_ != nullptr && !graph_ && study_->shows(Reveal::Values);
    if (std::exchange(shownKind_, kind_) != kind_) {
        ui_->view->setZoom({});
    }
    ui_->view->setChart(charted ? kind_->make(sceneOf(*study_)) : nullptr);
    if (graph_ || kind_ == nullptr) {
        showGraph();
    } else if (charted) {
        ui_->title->setText(ui_->view->chart()->title());
        ui_->pages->setCurrentWidget(ui_->view);
    } else {
        ui_->title->clear();
        showBlank(tr("The answers are hidden."));
    }
    if (ui_->pages->currentWidget() != ui_->graph) {
        ui_->graph->setGraph({});
    }
    fitHeader();
}

void ChartPanel::resizeEvent(QResizeEvent* /*event*/) { fitHeader(); }

// The buttons are in the View menu too, so they give way before the title does.
void ChartPanel::fitHeader() {
    int room = width() - ui_->kinds->sizeHint().width() - (6 * fontMetrics().height());
    for (QWidget* button : {ui_->range, ui_->data, ui_->reset}) {
        room -= button->sizeHint().width() + 4;
    }
    for (QWidget* button : {ui_->range, ui_->data, ui_->reset}) {
        button->setVisible(ui_->view->chart() && room > 3 * fontMetrics().height());
    }
}

}  // namespace nimscope
