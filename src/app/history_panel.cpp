#include "app/history_panel.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QStringListModel>

#include "app/appearance.h"
#include "app/retranslate.h"
#include "common/wording.h"
#include "figures/charts/course_chart.h"
#include "ui_history_panel.h"

namespace nimscope {

// A row for each node. The first move from a position continues its line; the others follow it, indented.
class HistoryRows final : public QStringListModel {
    Q_DECLARE_TR_FUNCTIONS(nimscope::HistoryRows)

public:
    using QStringListModel::QStringListModel;

    void show(const History& history, const std::vector<Judgement>& judgements, bool marks) {
        const std::vector<History::Node>& nodes = history.record().nodes;
        std::vector<std::vector<std::size_t>> children(nodes.size());
        for (std::size_t node = 1; node < nodes.size(); ++node) {
            children[nodes[node].parent].push_back(node);
        }
        nodes_.clear();
        QStringList texts;
        std::vector<std::pair<std::size_t, int>> pending{{History::root, 0}};
        while (!pending.empty()) {
            const auto [node, indent] = pending.back();
            pending.pop_back();
            nodes_.push_back(node);
            const std::vector<std::size_t>& siblings = children[nodes[node].parent];
            const bool branches = node != History::root && siblings.front() != node;
            const QString margin(std::min(indent, 6), u'\u2003');
            texts << margin + (branches ? "↳ " : "") +
                         textOf(history, node, judgements, marks).replace('\n', '\n' + margin);
            if (!children[node].empty()) {
                pending.emplace_back(children[node].front(), indent);
            }
            for (std::size_t other = siblings.size(); node != History::root && !branches && other > 1; --other) {
                pending.emplace_back(siblings[other - 1], indent + 1);
            }
        }
        if (texts != stringList()) {
            setStringList(texts);
        }
    }

    [[nodiscard]] std::size_t nodeAt(int row) const { return nodes_[static_cast<std::size_t>(row)]; }
    [[nodiscard]] QModelIndex indexOf(std::size_t node) const {
        return index(static_cast<int>(std::ranges::find(nodes_, node) - nodes_.begin()));
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::ForegroundRole &&
            QStringListModel::data(index, Qt::DisplayRole).toString().contains(u'✗')) {
            return currentTheme().error;
        }
        return QStringListModel::data(index, role);
    }

private:
    static QString textOf(const History& history, std::size_t node, const std::vector<Judgement>& judgements,
                          bool marks) {
        if (node == History::root) {
            return history.record().nodes.size() > 1 ? tr("Start")
                                                     : tr("No moves yet. Choose Play, and move on the board.");
        }
        const History::Node& played = history.record().nodes[node];
        const bool judged = node < judgements.size();
        QString text = tr("%1. %2 · %3")
                           .arg(QString::number(played.depth), toQString(nameOf(history.moverAt(played.parent))),
                                judged ? toQString(judgements[node].move) : QString("…"));
        if (judged && marks && judgements[node].better) {
            text +=
                "\n✗ " +
                tr("That threw away the win. “%1” would have kept it.").arg(toQString(*judgements[node].better));
        }
        return text;
    }

    std::vector<std::size_t> nodes_;
};

HistoryPanel::HistoryPanel(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::HistoryPanel>()), rows_(new HistoryRows(this)) {
    ui_->setupUi(this);
    setFocusProxy(ui_->line);
    ui_->line->setModel(rows_);
    ui_->line->installEventFilter(this);
    connect(ui_->line->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && !refreshing_) {
                    match_->study().document().goTo(rows_->nodeAt(index.row()));
                }
            });
}

HistoryPanel::~HistoryPanel() = default;

void HistoryPanel::attach(Match& match, Review& review) {
    match_ = &match;
    review_ = &review;
    onLanguageChange(this, [this] {
        ui_->retranslateUi(this);
        refresh();
    });
    connect(&review, &Review::judgementsChanged, this, &HistoryPanel::refresh);
    connect(&match.study().document(), &Document::nodeChanged, this, &HistoryPanel::refresh);
    connect(&match.study(), &Study::revealChanged, this, &HistoryPanel::refresh);
}

void HistoryPanel::showEvent(QShowEvent* /*event*/) { refresh(); }

bool HistoryPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Left) {
        match_->stepBack();
    } else if (key == Qt::Key_Right) {
        match_->stepForward();
    }
    return key == Qt::Key_Left || key == Qt::Key_Right;
}

void HistoryPanel::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const Study& study = match_->study();
    const History& history = study.document().current().history;
    rows_->show(history, review_->judgements(), study.shows(Reveal::Moves));
    ui_->line->setCurrentIndex(history.record().nodes.size() > 1 ? rows_->indexOf(history.record().current)
                                                                 : QModelIndex());
    ui_->line->scrollTo(ui_->line->currentIndex());
    refreshCourse(history);
}

void HistoryPanel::refreshCourse(const History& history) {
    const std::vector<Judgement>& judgements = review_->judgements();
    const bool shown = match_->study().shows(Reveal::Values) &&
                       judgements.size() == history.record().nodes.size() && judgements.size() > 1;
    std::vector<CoursePoint> points;
    for (const std::size_t node : shown ? history.line() : std::vector<std::size_t>()) {
        points.push_back({judgements[node].height, toQString(judgements[node].value),
                          judgements[node].better && match_->study().shows(Reveal::Moves)});
    }
    ui_->course->setChart(
        shown ? makeCourseChart(std::move(points), history.record().nodes[history.record().current].depth)
              : nullptr);
    ui_->course->setMinimumHeight(4 * fontMetrics().height());
    ui_->course->setVisible(shown);
}

}  // namespace nimscope
