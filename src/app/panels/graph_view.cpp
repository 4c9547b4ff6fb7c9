#include "app/panels/graph_view.h"

#include <QKeyEvent>
#include <QPainter>

#include "app/window/appearance.h"
#include "common/wording.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope {

GraphView::GraphView(QWidget* parent) : QScrollArea(parent) {
    auto* sheet = new QWidget;
    sheet->setMouseTracking(true);
    setWidget(sheet);
}

void GraphView::setGraph(std::optional<GameGraph> graph) {
    picture_.reset();
    if (graph) {
        picture_.emplace(*std::move(graph), match_->study().mover(), Typeface(font()),
                         maximumViewportSize() - QSize(14, 16));
        widget()->resize(picture_->size().toSize().expandedTo(viewport()->size()));
        ensureVisible(0, qRound(picture_->boxOf(0).center().y()), 0, viewport()->height() / 2);
    }
    setFocusNode({});
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    if (picture_) {
        setGraph(picture_->graph());
    }
}

QString GraphView::describeNode(std::size_t node) const {
    const GameGraph::Node& shown = picture_->graph().nodes[node];
    QString text = tr("%1\nvalue %2: %3")
                       .arg(exactText(shown.position), labelText(shown.verdict.value->settled()),
                            toQString(describe(shown.verdict.outcome())));
    if (const auto move = std::ranges::find(picture_->moves(), node, &GameGraph::Edge::to);
        move != picture_->moves().end()) {
        text += '\n' + toQString(describe(picture_->graph().nodes.front().position, move->move));
    }
    return text;
}

void GraphView::setFocusNode(std::optional<std::size_t> node) {
    focus_ = node;
    setAccessibleDescription(node ? describeNode(*node) : QString());
    widget()->setToolTip(asToolTip(accessibleDescription()));
    widget()->update();
}

void GraphView::playFocused() {
    if (const auto move = std::ranges::find(picture_->moves(), focus_, &GameGraph::Edge::to);
        move != picture_->moves().end()) {
        match_->attempt(SumMove(move->move));
    } else if (focus_) {
        emit match_->study().announced(
            tr("%1 cannot reach that position in one move.").arg(toQString(nameOf(match_->study().mover()))));
    }
}

bool GraphView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && picture_) {
        if (event->type() == QEvent::Paint) {
            QPainter painter(widget());
            painter.fillRect(widget()->rect(), currentTheme().card);
            PainterCanvas canvas(painter, Typeface(font()));
            picture_->paint(canvas, currentTheme(), focus_);
            return true;
        }
        if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress) {
            setFocusNode(picture_->nodeAt(static_cast<QMouseEvent*>(event)->position()));
        }
        if (event->type() == QEvent::MouseButtonPress) {
            playFocused();
        }
    }
    return QScrollArea::eventFilter(watched, event);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool forwards = key == Qt::Key_Right || key == Qt::Key_Down;
    if (!picture_ || picture_->moves().empty()) {
        event->ignore();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        playFocused();
    } else if (forwards || key == Qt::Key_Left || key == Qt::Key_Up) {
        const std::vector<GameGraph::Edge>& moves = picture_->moves();
        const auto now =
            static_cast<std::size_t>(std::ranges::find(moves, focus_, &GameGraph::Edge::to) - moves.begin());
        setFocusNode(moves[now == moves.size() ? 0 : (now + (forwards ? 1 : moves.size() - 1)) % moves.size()].to);
        const QPoint centre = picture_->boxOf(*focus_).center().toPoint();
        ensureVisible(centre.x(), centre.y(), 80, 30);
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

}  // namespace nimscope
