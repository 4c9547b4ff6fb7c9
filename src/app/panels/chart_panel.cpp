#include "app/panels/chart_panel.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/boards/scene_of.h"
#include "app/dialogs/dialogs.h"
#include "app/panels/cooling_bar.h"
#include "app/widgets/icons.h"
#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "figures/charts/data_text.h"
#include "ui_chart_panel.h"

namespace nimscope {

ChartPanel::ChartPanel(QWidget* parent) : QFrame(parent), ui_(this) {
    ui_->reset->setEnabled(false);
    connect(ui_->view, &ChartView::zoomChanged, this,
            [this] { ui_->reset->setEnabled(ui_->view->zoom().has_value()); });
    connect(ui_->reset, &QToolButton::clicked, this, [this] { ui_->view->setZoom({}); });
    connect(ui_->range, &QToolButton::clicked, this, &ChartPanel::askForRange);
    connect(ui_->enlarge, &QToolButton::clicked, this, &ChartPanel::setEnlarged);
    connect(ui_->fold, &QToolButton::clicked, this, [this] { setOpen(room_ == Staging::ChartRoom::Closed); });
    connect(ui_->kinds, &QTabBar::tabBarClicked, this, [this] { setOpen(true); });
    connect(ui_->data, &QToolButton::clicked, this, &ChartPanel::showData);
    connect(ui_->kinds, &QTabBar::currentChanged, this, [this](int index) {
        graph_ = static_cast<std::size_t>(index) == offered_.size();
        kind_ = graph_ ? kind_ : offered_[static_cast<std::size_t>(index)];
        study_->document().stage(&Staging::chart, graph_ ? graphFigure : kind_->name);
        refresh();
        setOpen(true);
    });
}

void ChartPanel::attach(Match& match) {
    Study& study = match.study();
    ui_->graph->attach(match);
    study_ = &study;
    quiz_ = &match.quiz();
    connect(quiz_, &Quiz::markingChanged, this, &ChartPanel::refresh);
    connect(&study, &Study::questionChanged, this, [this] {
        takeStaging();
        refresh();
    });
    filler_ = new ChartFiller(study, this);
    connect(filler_, &ChartFiller::progressed, this, &ChartPanel::refresh);
    connect(filler_, &ChartFiller::periodSearchEnded, this, [this] {
        refresh();
        ui_->view->setZoom({});
    });
    connect(ui_->view, &ChartView::zoomChanged, this, &ChartPanel::fill);
    connect(ui_->view, &ChartView::zoomChanged, this, &ChartPanel::keepStaging);
    ui_.onLanguageChange(this, [this] {
        offered_.clear();
        share_ = 0;
        refresh();
    });
    study.onSceneChange(this, &ChartPanel::refresh);
    connect(&study, &Study::selected, this, &ChartPanel::showChartOf);
    connect(ui_->view, &ChartView::cellClicked, &study, &Study::selectCell);
    refresh();
}

std::optional<View> ChartPanel::zoom() const {
    return ui_->view->chart() && ui_->view->zoom() ? std::optional(ui_->view->view()) : std::nullopt;
}

void ChartPanel::focusChart() {
    setOpen(true);
    ui_->pages->currentWidget()->setFocus();
}

void ChartPanel::setOpen(bool open) {
    if (open != (room_ != Staging::ChartRoom::Closed) && !isHidden()) {
        study_->document().stage(&Staging::chartRoom, open ? Staging::ChartRoom::Open : Staging::ChartRoom::Closed);
    }
    refresh();
}

void ChartPanel::setEnlarged(bool enlarged) {
    if (enlarged != (room_ == Staging::ChartRoom::Enlarged) && !isHidden()) {
        study_->document().stage(&Staging::chartRoom,
                                 enlarged ? Staging::ChartRoom::Enlarged : Staging::ChartRoom::Open);
    }
    refresh();
}

void ChartPanel::setSpare(bool spare) {
    spare_ = spare;
    showBarIfUseful();
}

void ChartPanel::showBarIfUseful() {
    if (cooling_ != nullptr) {
        cooling_->setVisible(cooling_->hasGame() && room_ != Staging::ChartRoom::Closed);
    }
    if (bar_ != nullptr) {
        bar_->setVisible(sequenceChart() != nullptr &&
                         (room_ == Staging::ChartRoom::Enlarged || (room_ == Staging::ChartRoom::Open && !spare_)));
    }
}

int ChartPanel::usualBoardShare() const {
    if (ui_->pages->currentWidget() == ui_->graph) {
        return 36;
    }
    // A thermograph needs room for its slider. Whether it is hot must not count, or the board would jump with
    // edits.
    const int besideDiagram = chartName().endsWith("thermograph") ? 57 : 62;
    return hasDiagram(study_->position()) ? besideDiagram : 53;
}

void ChartPanel::takeStaging() {
    const Chapter& chapter = study_->document().current();
    const Staging staging = chapter.staging;
    visit_ = study_->visit();
    restoring_ = true;
    undecided_ = true;
    kind_ = findChartKind(staging.chart);
    graph_ = staging.chart == graphFigure || asksForMarks(chapter.question);
    sequenceOptions_ = staging.sequence;
    ui_->view->setChart(nullptr);
    ui_->view->setZoom(staging.x ? std::optional(View{*staging.x, staging.y.value_or(Range())}) : std::nullopt);
}

void ChartPanel::keepStaging() {
    if (restoring_) {
        return;
    }
    Document& document = study_->document();
    const std::optional<View>& zoom = ui_->view->zoom();
    document.stage(&Staging::x, zoom ? std::optional(zoom->x) : std::nullopt);
    document.stage(&Staging::y, zoom && zoom->y != Range() ? std::optional(zoom->y) : std::nullopt);
    document.stage(&Staging::sequence, sequenceOptions_);
    if (!graph_ && (zoom || sequenceOptions_ != SequenceOptions())) {
        document.stage(&Staging::chart, chartName());
    }
}

void ChartPanel::decideRoom() {
    const Chart* chart = ui_->view->chart().get();
    // A thermograph says nothing until the analysis is done, and the board should not jump meanwhile.
    const bool waits = !study_->analysis() && !study_->failure() && chart != nullptr && chart->saysLittle();
    // A graph is drawn by hand, so it needs the room more than a chart does.
    const bool drawn = std::ranges::any_of(
        games_, [](const SharedRuleset& game) { return game->description().genre == Genre::Graph; });
    const bool worth = !study_->document().current().staging.chart.isEmpty() ||
                       (!drawn && (chart != nullptr ? !chart->saysLittle() : ui_->graph->picture().has_value()));
    // Once the verdict has come without the value, the wait may be long.
    worthRoom_ = waits && !study_->result() ? room_ != Staging::ChartRoom::Closed : worth;
    undecided_ = waits;
}

void ChartPanel::followRoom() {
    using enum Staging::ChartRoom;
    const bool marking = quiz_->marking().has_value();
    // Before values are taught, only the chart that the lesson has chosen is shown.
    const bool heldBack = quiz_->hidesValues() && study_->document().current().staging.chart.isEmpty();
    const bool offered = marking || (!study_->position().empty() && study_->shows(Reveal::Values) && !heldBack);
    if (games_ != study_->position().rulesets() || convention_ != study_->position().convention() || !offered) {
        convention_ = study_->position().convention();
        games_ = study_->position().rulesets();
        undecided_ = true;
    }
    if (undecided_ && offered) {
        decideRoom();
    }
    Staging::ChartRoom room = study_->document().current().staging.chartRoom.value_or(worthRoom_ ? Open : Closed);
    if (marking &&
        (!study_->document().current().staging.chartRoom || (room == Closed && !study_->shows(Reveal::Moves)))) {
        room = Enlarged;
    }
    room = offered ? room : Closed;
    setVisible(offered);
    ui_->pages->setMinimumHeight(7 * fontMetrics().height());  // any less, and the labels would not fit
    if (const std::pair now(room, usualBoardShare()); now != std::pair(room_, share_)) {
        std::tie(room_, share_) = now;
        ui_->pages->setVisible(room != Closed);
        setSizePolicy(QSizePolicy::Preferred, room == Closed ? QSizePolicy::Fixed : QSizePolicy::Preferred);
        ui_->fold->setIcon(themedIcon(room == Closed ? "open" : "close"));
        ui_->fold->setToolTip(room == Closed ? tr("Show the chart (F7)") : tr("Close the chart (F7)"));
        ui_->fold->setAccessibleName(ui_->fold->toolTip());
        emit roomChanged();
    }
    ui_->enlarge->setChecked(room == Enlarged);
}

void ChartPanel::showNextChart() {
    if (ui_->kinds->count() > 0) {
        ui_->kinds->setCurrentIndex((ui_->kinds->currentIndex() + 1) % ui_->kinds->count());
    }
}

void ChartPanel::askForRange() {
    if (const PlotFrame* frame = ui_->view->frame()) {
        const std::shared_ptr<const Chart> chart = ui_->view->chart();  // the view may get another meanwhile
        if (const std::optional<View> view = askForView(*chart, ui_->view->view(), frame->plot(), this)) {
            ui_->view->setZoom(view);
        }
    }
}

void ChartPanel::showData() {
    if (const std::shared_ptr<const Chart> chart = ui_->view->chart()) {
        showDataTable(chart->title(), chart->table(ui_->view->view()), this);
    }
}

void ChartPanel::showChartOf(CellRef cell) {
    const auto suits = [ruleset = study_->position()[cell.component].ruleset](const ChartKind* kind) {
        return kind->suits(*ruleset);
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
    // A sum of many kinds of game has more charts than fit, so it gets those of the selected game, and of the sum.
    constexpr std::size_t mostTabs = 5;
    if (offered.size() > mostTabs) {
        const Ruleset& selected = *study_->position()[study_->selectedCell().value_or(CellRef()).component].ruleset;
        std::erase_if(offered,
                      [&](const ChartKind* kind) { return !kind->suits(selected) && kind->name != "thermograph"; });
    }
    const QSignalBlocker blocker(ui_->kinds);
    if (offered != offered_ || ui_->kinds->count() != std::ssize(offered) + 1) {
        offered_ = offered;
        while (ui_->kinds->count() > 0) {
            ui_->kinds->removeTab(0);
        }
        for (const ChartKind* kind : offered_) {
            ui_->kinds->addTab(kind->label());
        }
        ui_->kinds->addTab({});
    }
    const bool heaps = quiz_->marking() && study_->document().current().question == Question::MarkHeaps;
    if (const QString last = heaps ? tr("Heaps") : tr("Game graph");
        ui_->kinds->tabText(ui_->kinds->count() - 1) != last) {
        ui_->kinds->setTabText(ui_->kinds->count() - 1, last);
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
    const std::optional<Quiz::Marking>& marking = quiz_->marking();
    const bool heaps = marking && study_->document().current().question == Question::MarkHeaps;
    ui_->title->setText(heaps ? tr("One heap of each size") : tr("Every position that can follow"));
    if (marking) {
        ui_->graph->setGraph(marking->positions);
    } else {
        ui_->graph->setGraph(study_->shows(Reveal::Moves) ? study_->graph() : std::nullopt);
    }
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
    if (visit_ != study_->visit()) {
        takeStaging();
    }
    offerCharts();
    ui_->kinds->setVisible(!quiz_->hidesValues());
    const bool charted = kind_ != nullptr && !graph_ && study_->shows(Reveal::Values);
    Scene scene = sceneOf(*study_);
    scene.sequenceOptions = sequenceOptions_;
    std::unique_ptr<Chart> chart = charted ? kind_->make(std::move(scene)) : nullptr;
    offerCooling(chart.get());
    ui_->view->setChart(std::move(chart));
    followChart();
    if (graph_ || kind_ == nullptr) {
        showGraph();
    } else if (charted) {
        ui_->title->setText(ui_->view->chart()->title());
        if (kind_->name == "thermograph" && !study_->analysis() && (study_->result() || study_->failure())) {
            showBlank(tr("The thermograph needs the value, which is not known."));
        } else {
            ui_->pages->setCurrentWidget(ui_->view);
        }
    } else {
        ui_->title->clear();
        showBlank(tr("The answers are hidden."));
    }
    if (ui_->pages->currentWidget() != ui_->graph) {
        ui_->graph->setGraph({});
    }
    followRoom();
    showBarIfUseful();
    fill();
    fitHeader();
}

const SequenceChart* ChartPanel::sequenceChart() const {
    return dynamic_cast<const SequenceChart*>(ui_->view->chart().get());
}

// The charts of values by n share their range. Any other change of chart drops the zoom.
void ChartPanel::followChart() {
    const SequenceChart* chart = sequenceChart();
    if (ui_->view->chart()) {
        const SharedRuleset before = std::exchange(shownSequence_, chart != nullptr ? chart->ruleset() : nullptr);
        const std::pair shape(kind_, kind_->surveysGame ? ui_->view->chart()->bounds() : View());
        const bool sameKind = std::exchange(shownShape_, shape) == shape;
        const bool restored = std::exchange(restoring_, false);
        if (!restored && (!sameKind || before || shownSequence_) && !(before && shownSequence_)) {
            ui_->view->setZoom({});
        }
        if (!restored && before != shownSequence_ && std::exchange(sequenceOptions_.width, std::nullopt)) {
            keepStaging();
            refresh();
            return;
        }
    }
    if (chart != nullptr && bar_ == nullptr) {
        makeSequenceBar();
    }

    if (chart != nullptr) {
        bar_->follow(*chart, sequenceOptions_);
    }
}

void ChartPanel::offerCooling(Chart* chart) {
    auto* thermograph = dynamic_cast<CoolingChart*>(chart);
    if (cooling_ == nullptr && thermograph != nullptr && !thermograph->saysLittle()) {
        cooling_ = new CoolingBar(*study_, this);
        ui_->barRoom->addWidget(cooling_);
        cooling_->followInTabOrder(ui_->fold);
        connect(cooling_, &CoolingBar::temperatureChosen, this, &ChartPanel::refresh);
        emit taskAdded(&cooling_->task());
    }
    if (cooling_ != nullptr) {
        cooling_->follow(thermograph);
    }
}

void ChartPanel::fill() {
    const Chart* chart = room_ != Staging::ChartRoom::Closed ? ui_->view->chart().get() : nullptr;
    const View view = chart != nullptr ? ui_->view->view() : View();
    const bool wanted =
        chart != nullptr && (kind_->surveysGame || ui_->view->zoom() || filler_->suitsAnalysis(view));
    filler_->fill(wanted ? chart : nullptr, view);
}

void ChartPanel::makeSequenceBar() {
    bar_ = new SequenceBar(this);
    ui_->barRoom->addWidget(bar_);
    connect(bar_, &SequenceBar::optionsChosen, this, [this](const SequenceOptions& options) {
        sequenceOptions_ = options;
        keepStaging();
        refresh();
    });
    connect(bar_, &SequenceBar::lastChosen, this, [this](std::int64_t last) {
        filler_->forget();
        ui_->view->setZoom(View{{0, last}, {}});
    });
    connect(bar_, &SequenceBar::periodWanted, this, [this] { filler_->findPeriod(shownSequence_); });
    connect(bar_, &SequenceBar::patternWanted, this, &ChartPanel::patternWanted);
    connect(bar_, &SequenceBar::copyWanted, this, &ChartPanel::copySequence);
    connect(ui_->view, &ChartView::widthDragBegun, bar_, &SequenceBar::beginWidthDrag);
    connect(ui_->view, &ChartView::widthDragged, bar_, &SequenceBar::dragWidth);
}

void ChartPanel::copySequence(SequenceBar::CopyAs format) {
    const SequenceChart* chart = sequenceChart();
    study_->attempt([&] {
        const bool csv = format == SequenceBar::CopyAs::Csv;
        const DataTable table = csv ? chart->table(ui_->view->view()) : chart->listed(ui_->view->view());
        copyTask_.run(
            table.rows < 2000, tr("Copying"),
            [content = csv ? dataText(table, ',') : listText(table, format == SequenceBar::CopyAs::Array)](
                const Job& job) { return QString::fromStdString(bytesOfContent(content, job)); },
            [this, rows = static_cast<int>(table.rows)](const QString& text) {
                QGuiApplication::clipboard()->setText(text);
                emit study_->announced(tr("%n value(s) copied.", nullptr, rows));
            },
            [this](const Error& error) { emit study_->announced(asSentence(error.report())); });
    });
}

void ChartPanel::resizeEvent(QResizeEvent* /*event*/) { fitHeader(); }

// The buttons are in the View menu too, so they give way before the title does.
void ChartPanel::fitHeader() {
    int room = width() - ui_->kinds->sizeHint().width() - (6 * fontMetrics().height());
    for (QWidget* button : {ui_->range, ui_->data, ui_->reset, ui_->enlarge, ui_->fold}) {
        room -= button->sizeHint().width() + 4;
    }
    for (QToolButton* button : {ui_->range, ui_->data, ui_->reset, ui_->enlarge}) {
        const bool onChart = ui_->view->chart() && (button == ui_->data || ui_->view->chart()->bounds() != View());
        const bool useful = room_ != Staging::ChartRoom::Closed && (button == ui_->enlarge || onChart);
        button->setVisible(button->isChecked() || (useful && room > 3 * fontMetrics().height()));
    }
}

}  // namespace nimscope
