#include "app/play/history_panel.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

#include "app/widgets/icons.h"
#include "app/window/appearance.h"
#include "common/wording.h"
#include "figures/charts/course_chart.h"
#include "ui_history_panel.h"

namespace nimscope {

// A row for each node. The first move from a position continues its line; the others follow it, indented.
// A row is put into words only when it is drawn.
class HistoryRows final : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(nimscope::HistoryRows)

public:
    explicit HistoryRows(QListView* view) : QAbstractListModel(view), view_(view) {}

    // A comment can give the answer away, so while that is hidden only the current move shows its own.
    void show(const Review& review, const History::Record& record, bool marks) {
        beginResetModel();
        review_ = &review;
        marks_ = marks;
        comments_.clear();
        for (const auto& [node, annotation] : record.annotations) {
            if (!annotation.comment.isEmpty() && (marks || node == record.current)) {
                comments_[node] = annotation.comment;
            }
        }
        const std::vector<History::Node>& nodes = review.record().nodes;
        // The root is nobody's child, so here it stands for none.
        std::vector<std::size_t> firstChild(nodes.size());
        std::vector<std::size_t> nextSibling(nodes.size());
        for (std::size_t node = nodes.size() - 1; node != History::root; --node) {
            nextSibling[node] = std::exchange(firstChild[nodes[node].parent], node);
        }
        rows_.clear();
        rowOfNode_.resize(nodes.size());
        for (std::vector<Row> pending{{}}; !pending.empty();) {
            const Row row = rows_.emplace_back(pending.back());
            pending.pop_back();
            rowOfNode_[row.node] = static_cast<int>(rows_.size() - 1);
            if (nextSibling[row.node] != History::root && row.branches) {
                pending.push_back({nextSibling[row.node], row.indent, true});
            }
            if (firstChild[row.node] != History::root) {
                pending.push_back({firstChild[row.node], row.indent, false});
            }
            if (nextSibling[row.node] != History::root && !row.branches) {
                pending.push_back({nextSibling[row.node], row.indent + 1, true});
            }
        }
        endResetModel();
    }

    [[nodiscard]] std::size_t nodeAt(int row) const { return rows_[static_cast<std::size_t>(row)].node; }
    [[nodiscard]] QModelIndex indexOf(std::size_t node) const {
        return rows_.size() > 1 && node < rows_.size() ? index(rowOfNode_[node]) : QModelIndex();
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = rows_[static_cast<std::size_t>(index.row())];
        // Measuring the text of every row would take seconds in a long history, so there rows have set heights.
        const bool measured = rows_.size() <= 500;
        if (role == Qt::DisplayRole || (role == Qt::ToolTipRole && !measured)) {
            const QString margin(std::min(row.indent, 6), u'\u2003');
            const QString text = margin + (row.branches ? "↳ " : "") +
                                 textOf(row.node).append(commentOn(row.node)).replace('\n', '\n' + margin);
            return role == Qt::DisplayRole ? text : asToolTip(text);
        }
        if (role == Qt::SizeHintRole && !measured) {
            const bool mayRepeat =
                row.node < review_->judgements().size() && review_->judgements()[row.node].reached;
            return QSize(1, (((isMarked(row.node) ? 3 : 1) + (mayRepeat || isUnjudged(row.node) ? 1 : 0) +
                              static_cast<int>(comments_.count(row.node))) *
                             (view_->fontMetrics().height() + 1)) +
                                5);
        }
        return role == Qt::ForegroundRole && isMarked(row.node) ? currentTheme().error : QVariant();
    }

private:
    struct Row {
        std::size_t node = History::root;
        int indent = 0;
        bool branches = false;
    };

    [[nodiscard]] bool isMarked(std::size_t node) const {
        return marks_ && node < review_->judgements().size() && review_->judgements()[node].better;
    }

    [[nodiscard]] bool isUnjudged(std::size_t node) const {
        return marks_ && node < review_->judgements().size() &&
               review_->judgements()[node].basis == Judgement::Basis::OutOfReach;
    }

    [[nodiscard]] QString commentOn(std::size_t node) const {
        return comments_.contains(node) ? '\n' + tr("“%1”").arg(comments_.at(node)) : QString();
    }

    [[nodiscard]] QString textOf(std::size_t node) const {
        if (node == History::root) {
            return rows_.size() > 1 ? tr("Start") : tr("No moves yet. Choose Play, and move on the board.");
        }
        const std::vector<Judgement>& judgements = review_->judgements();
        const History::Node& played = review_->record().nodes[node];
        QString text =
            tr("%1. %2 · %3")
                .arg(QString::number(played.depth), toQString(nameOf(review_->record().moverAt(played.parent))),
                     node < judgements.size() ? toQString(judgements[node].move) : QString("…"));
        if (const std::optional<std::size_t> earlier = review_->repeatedMove(node)) {
            text += "\n↻ " + (*earlier == 0 ? tr("as at the start") : tr("as after move %1").arg(*earlier));
        }
        if (isUnjudged(node)) {
            text += '\n' + tr("That was too hard to judge.");
        }
        if (isMarked(node)) {
            text += "\n✗ " + (judgements[node].wasDrawn ? tr("That threw away the draw. “%1” would have kept it.")
                                                        : tr("That threw away the win. “%1” would have kept it."))
                                 .arg(toQString(*judgements[node].better));
        }
        return text;
    }

    const QListView* view_;
    const Review* review_ = nullptr;
    bool marks_ = false;
    std::vector<Row> rows_;
    std::vector<int> rowOfNode_;
    std::map<std::size_t, QString> comments_;
};

HistoryPanel::HistoryPanel(QWidget* parent) : QWidget(parent), ui_(this) {
    rows_ = new HistoryRows(ui_->line);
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

void HistoryPanel::attach(Match& match, Review& review) {
    match_ = &match;
    review_ = &review;
    ui_.onLanguageChange(this, [this] { refresh(); });
    connect(&review, &Review::judgementsChanged, this, &HistoryPanel::refresh);
    connect(&match.study().document(), &Document::nodeChanged, this, &HistoryPanel::followNode);
    connect(&match.study().document(), &Document::annotationsChanged, this, &HistoryPanel::refresh);
    connectTools();
    connect(&match.study(), &Study::enteredChapter, this, &HistoryPanel::followNode);
    connect(&match.study(), &Study::revealChanged, this, &HistoryPanel::refresh);
    commenting_ = Edit::newGesture();
    refresh();
}

void HistoryPanel::connectTools() {
    Document& document = match_->study().document();
    const auto current = [&document] { return document.current().history.record().current; };
    ui_->promote->setIcon(themedIcon("promote"));
    ui_->drop->setIcon(themedIcon("delete"));
    ui_->promoteButton->setDefaultAction(ui_->promote);
    ui_->dropButton->setDefaultAction(ui_->drop);
    ui_->line->addActions({ui_->promote, ui_->drop});
    ui_->line->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(ui_->promote, &QAction::triggered, this, [this, &document, current] {
        document.setHistory(document.current().history.withMainLine(current()), {ui_->promote->text()});
    });
    connect(ui_->drop, &QAction::triggered, this, [this, &document, current] {
        document.setHistory(document.current().history.withoutLine(current()), {ui_->drop->text()});
    });
    connect(ui_->comment, &QLineEdit::textEdited, this, [this, &document, current](const QString& text) {
        document.annotate(current(), {text, document.current().history.annotationAt(current()).sketches},
                          {tr("Comment"), commenting_});
    });
    connect(ui_->comment, &QLineEdit::returnPressed, ui_->line, qOverload<>(&QWidget::setFocus));
}

void HistoryPanel::followNode() {
    const bool commented = !match_->study().document().current().history.record().annotations.empty();
    // Not at once, as the list may be in the middle of a click.
    if (commented && !match_->study().shows(Reveal::Moves)) {
        QMetaObject::invokeMethod(this, &HistoryPanel::refresh, Qt::QueuedConnection);
    }
    commenting_ = Edit::newGesture();
    showCurrent();
}

void HistoryPanel::showTools() {
    const History& history = match_->study().document().current().history;
    const std::size_t node = history.record().current;
    const QString comment = history.annotationAt(node).comment;
    if (ui_->comment->text() != comment) {
        ui_->comment->setText(comment);
        ui_->comment->setCursorPosition(0);
    }
    ui_->promote->setEnabled(!history.isOnMainLine(node));
    ui_->drop->setEnabled(node != History::root);
    for (QWidget* tool : std::initializer_list<QWidget*>{ui_->comment, ui_->promoteButton, ui_->dropButton}) {
        tool->setVisible(history.record().nodes.size() > 1 || !comment.isEmpty());
    }
}

void HistoryPanel::resizeEvent(QResizeEvent* /*event*/) { showCurrent(); }

void HistoryPanel::showEvent(QShowEvent* /*event*/) { showCurrent(); }

bool HistoryPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {  // as when the chart comes, and takes room from the list
        QMetaObject::invokeMethod(
            this, [this] { ui_->line->scrollTo(ui_->line->currentIndex()); }, Qt::QueuedConnection);
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Left) {
        match_->stepBack();
    } else if (key == Qt::Key_Right) {
        match_->stepForward();
    }
    return key == Qt::Key_Left || key == Qt::Key_Right;
}

void HistoryPanel::refresh() {
    rows_->show(*review_, match_->study().document().current().history.record(),
                match_->study().shows(Reveal::Moves));
    showCurrent();
}

void HistoryPanel::showCurrent() {
    const QScopedValueRollback guard(refreshing_, true);
    const Study& study = match_->study();
    const History& history = study.document().current().history;
    const History::Record& record = history.record();
    if (isVisible()) {  // it makes the list lay out its rows
        ui_->line->setCurrentIndex(rows_->indexOf(record.current));
        ui_->line->scrollTo(ui_->line->currentIndex());
    }
    showTools();
    // The chart gives way before its labels would break up.
    const auto hasOnly = [this](Judgement::Basis weakest) {
        return std::ranges::all_of(review_->judgements(),
                                   [weakest](const Judgement& judgement) { return judgement.basis <= weakest; });
    };
    const bool charted = height() >= 12 * fontMetrics().height() && study.shows(Reveal::Values) &&
                         review_->judgements().size() == record.nodes.size() && record.nodes.size() > 1 &&
                         hasOnly(Judgement::Basis::Search);
    // The chart is replaced whenever the line or the judgements change, so it may refer to them.
    const auto pointAt = [this, &study,
                          valued = hasOnly(Judgement::Basis::Analysis)](std::size_t depth) -> CoursePoint {
        const Judgement& judgement = review_->judgements()[study.document().current().history.line()[depth]];
        const bool mistake = judgement.better && study.shows(Reveal::Moves);
        if (valued || !judgement.winner) {
            return {judgement.height, toQString(judgement.value), mistake};
        }
        return {static_cast<qreal>(direction(*judgement.winner)), toQString(nameOf(judgement.winner)), mistake};
    };
    ui_->course->setChart(
        charted ? makeCourseChart(history.line().size(), pointAt, record.nodes[record.current].depth) : nullptr);
    ui_->course->setMinimumHeight(5 * fontMetrics().height());
    ui_->course->setVisible(charted);
}

}  // namespace nimscope
