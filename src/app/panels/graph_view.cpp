#include "app/panels/graph_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <numeric>

#include "app/window/appearance.h"
#include "common/wording.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope {

GraphView::GraphView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

bool GraphView::isMarking() const { return match_->quiz().marking() && asksForMarks(match_->quiz().open()); }

void GraphView::setGraph(std::optional<GameGraph> graph) {
    const bool same = graph && picture_ && graph->nodes.size() == picture_->graph().nodes.size() &&
                      graph->nodes.front().position.isSameSnapshot(picture_->graph().nodes.front().position);
    picture_.reset();
    if (graph) {
        const QString advice = graph->nodes.front().edges.empty() ? QString() : tr("Click a bold one to play it.");
        picture_.emplace(*std::move(graph), match_->study().mover(), Typeface(font()), size(),
                         isMarking() ? tr("Click to mark, or type the letter.") : advice);
    }
    setFocusNode(same ? focus_ : std::nullopt);
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    if (picture_) {
        setGraph(picture_->graph());
    }
}

QString GraphView::describeNode(std::size_t node) const {
    const GameGraph::Node& shown = picture_->graph().nodes[node];
    if (isMarking()) {
        const std::optional<Outcome> mark = match_->quiz().marking()->marks[node];
        return exactText(shown.position) + (mark ? QString(": ") + toLetter(*mark) : QString());
    }
    QString text = shown.verdict.value && !match_->quiz().hidesValues()
                       ? tr("%1\nvalue %2: %3")
                             .arg(exactText(shown.position), labelText(shown.verdict.value->settled()),
                                  toQString(describe(shown.verdict)))
                       : exactText(shown.position) + '\n' + toQString(describe(shown.verdict));
    if (const auto move = std::ranges::find(picture_->moves(), node, &GameGraph::Edge::to);
        move != picture_->moves().end()) {
        text += '\n' + toQString(describe(picture_->graph().nodes.front().position, move->move));
    }
    return text;
}

void GraphView::setFocusNode(std::optional<std::size_t> node) {
    focus_ = node;
    setAccessibleDescription(node ? describeNode(*node) : QString());
    setToolTip(node && !isMarking() ? asToolTip(accessibleDescription()) : QString());
    update();
}

void GraphView::act() {
    if (!focus_) {
        return;
    }
    if (isMarking()) {
        match_->quiz().mark(*focus_);
    } else if (const auto move = std::ranges::find(picture_->moves(), focus_, &GameGraph::Edge::to);
               move != picture_->moves().end()) {
        match_->attempt(SumMove(move->move));
    } else if (!picture_->moves().empty()) {
        emit match_->study().announced(
            tr("%1 cannot reach that position in one move.").arg(toQString(nameOf(match_->study().mover()))));
    }
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    if (!picture_) {
        return;
    }
    QPainter painter(this);
    painter.scale(picture_->scale(), picture_->scale());
    QFont unhinted = font();
    unhinted.setHintingPreference(QFont::PreferNoHinting);  // hinted widths would not scale
    PainterCanvas canvas(painter, Typeface(unhinted));
    const std::optional<Quiz::Marking>& marking = match_->quiz().marking();
    picture_->paint(
        canvas, currentTheme(), marking && !isMarking() && !underMouse() ? std::nullopt : focus_,
        isMarking() ? std::optional(GraphPicture::Marks{marking->marks, marking->wrong}) : std::nullopt);
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    setFocusNode(picture_ ? picture_->nodeAt(event->position() / picture_->scale()) : std::nullopt);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    act();
}

std::optional<Outcome> GraphView::markOf(const QKeyEvent& key) const {
    for (const Outcome outcome : {Outcome::Previous, Outcome::Next, Outcome::Left, Outcome::Right, Outcome::Draw}) {
        if (picture_ && isMarking() && key.text().toUpper() == QChar::fromLatin1(toLetter(outcome)) &&
            (outcome >= Outcome::Next || !match_->study().position().impartial())) {
            return outcome;
        }
    }
    return std::nullopt;
}

bool GraphView::event(QEvent* event) {
    // R is a mark here, before it is the key that reveals.
    if (event->type() == QEvent::ShortcutOverride && markOf(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

std::vector<std::size_t> GraphView::reachableNodes() const {
    std::vector<std::size_t> nodes;
    if (!isMarking()) {
        std::ranges::transform(picture_->moves(), std::back_inserter(nodes), &GameGraph::Edge::to);
        return nodes;
    }
    // A graph is worked out from its end.
    const std::vector<GameGraph::Node>& all = picture_->graph().nodes;
    nodes.resize(all.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::ranges::stable_sort(nodes, std::greater(), [&](std::size_t node) { return all[node].depth; });
    return nodes;
}

void GraphView::stepFocus(bool forwards) {
    if (const std::vector<std::size_t> nodes = reachableNodes(); !nodes.empty()) {
        const auto now = static_cast<std::size_t>(
            std::ranges::find(nodes, focus_, [](std::size_t node) { return std::optional(node); }) - nodes.begin());
        setFocusNode(nodes[now == nodes.size() ? 0 : (now + (forwards ? 1 : nodes.size() - 1)) % nodes.size()]);
    }
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (const std::optional<Outcome> mark = markOf(*event)) {
        setFocusNode(focus_.value_or(reachableNodes().front()));
        match_->quiz().mark(*focus_, mark);
        stepFocus(true);
    } else if (picture_ && (enter || key == Qt::Key_Space)) {
        enter&& isMarking() ? match_ -> quiz().finish() : act();
    } else if (picture_ && key >= Qt::Key_Left && key <= Qt::Key_Down) {
        stepFocus(key == Qt::Key_Right || key == Qt::Key_Down);
    } else {
        event->ignore();
    }
}

}  // namespace nimscope
