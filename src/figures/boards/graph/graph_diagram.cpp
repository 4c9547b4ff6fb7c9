#include "figures/boards/graph/graph_diagram.h"

#include <algorithm>
#include <cmath>

#include "common/wording.h"
#include "figures/boards/graph/auto_layout.h"
#include "figures/boards/graph/graph_painter.h"

namespace nimscope {
namespace {

constexpr int snap = edgeLength / 6;

// Returns the least of `first`, `first` + `step` and so on that is at least `wanted`.
qreal stepUpTo(qreal wanted, qreal first, qreal step) {
    return first + (step * std::max(std::ceil((wanted - first) / step), 0.0));
}

BoardFigure figureFor(bool grounded) {
    return {
        .besideDiagrams = 5,
        .namesGame = !grounded,
        .isWalked = true,
        .grounded = grounded,
        .diagram = [](const Component& game, std::size_t, const BoardOptions& options) -> std::shared_ptr<Diagram> {
            return std::make_shared<GraphDiagram>(game, options);
        },
        .key = keyOfGraph};
}

}  // namespace

GraphDiagram::GraphDiagram(Component game, const BoardOptions& options)
    : game_(std::move(game)), editing_(options.controls) {
    if (!isDrawn(graph())) {
        return;
    }
    places_ = placesOf(setup(), graph());
    shape_ = resting_ = GraphShape(setup(), graph(), places_);
    findParts();
    chooseFrame(options.plain);
    if (const auto* labelled = game_.ruleset->as<VertexLabels>(); labelled != nullptr && options.values) {
        labels_ = labelled->knownLabels(*game_.state);
    }
}

void GraphDiagram::findParts() {
    for (std::size_t vertex = 0; vertex < graph().vertices(); ++vertex) {
        if (!graph().isGone(vertex)) {
            parts_.push_back({false, vertex});
        }
    }
    const auto vertices = std::ssize(parts_);
    for (std::size_t edge = 0; edge < graph().edges(); ++edge) {
        if (!graph().edge(edge).gone) {
            parts_.push_back({true, edge});
        }
    }
    if (setup().pick == Graph::Pick::Edge) {
        std::rotate(parts_.begin(), parts_.begin() + vertices, parts_.end());
    }
}

// The editor shows a sheet that grows only in large steps, so that the drawing stays put under the pointer.
void GraphDiagram::chooseFrame(bool plain) {
    const bool grounded = setup().grounded;
    QRectF box = shape_.bounds().marginsAdded(QMarginsF(1, 1, 1, 1) * (grounded ? 0.3 : 0.55));
    box.setBottom(grounded ? 0 : box.bottom());
    QPointF centre = box.center();
    QSizeF size = box.size().expandedTo(plain ? QSizeF() : QSizeF(2.5, 2.5));
    if (editing_) {
        centre = {6 * std::round(centre.x() / 6), 4 * std::round(centre.y() / 4)};
        const QPointF off = box.center() - centre;
        size = {stepUpTo(box.width() + (2 * std::abs(off.x())), 6, 2),
                stepUpTo(box.height() + (grounded ? 0 : 2 * std::abs(off.y())) + 0.3, 3.6, 1)};
    }
    frame_ = {
        QPointF(centre.x() - (size.width() / 2), grounded ? -size.height() : centre.y() - (size.height() / 2)),
        size};
}

QPointF GraphDiagram::pointOf(VertexPlace place) const {
    return fromShape(QPointF(place.x, -place.y) / edgeLength);
}

VertexPlace GraphDiagram::placeAt(QPointF point) const {
    const QPoint steps = ((toUnits(point) + frame_.topLeft()) * edgeLength / snap).toPoint();
    return {steps.x() * snap, setup().grounded ? std::max(-steps.y(), 2) * snap : -steps.y() * snap};
}

void GraphDiagram::carry(std::size_t vertex, std::optional<VertexPlace> place) {
    std::vector<std::optional<VertexPlace>> places = places_;
    places[vertex] = place ? place : places[vertex];
    shape_ = GraphShape(setup(), graph(), places);
}

GraphShape::Curve GraphDiagram::curveOf(std::size_t edge) const {
    GraphShape::Curve curve = shape_.curveOf(edge);
    for (QPointF& point : curve.points) {
        point = fromShape(point);
    }
    return curve;
}

qreal GraphDiagram::radius(qreal em) const {
    return setup().grounded ? std::min((editing_ ? 0.36 : 0.24) * em, 0.15 * unit())
                            : std::min(std::clamp(0.22 * unit(), 0.62 * em, 1.15 * em), 0.27 * unit());
}

qreal GraphDiagram::edgeWidth(qreal em) const {
    return setup().grounded ? std::clamp(0.06 * unit(), std::min(0.26 * em, 0.16 * unit()), 0.5 * em)
                            : std::min(0.12 * em, 0.05 * unit());
}

// An edge's is off its middle, where two edges often cross.
QPointF GraphDiagram::handleOf(GraphPart part) const {
    if (part.isEdge) {
        return shape_.curveOf(part.number).at(0.47);
    }
    return isGround(part.number) ? QPointF(frame_.left() + 0.25, 0) : shape_.pointOf(part.number);
}

QRectF GraphDiagram::areaOf(std::size_t spot) const {
    const qreal half = (parts_[spot].isEdge || setup().grounded ? 0.16 : 0.3) * unit();
    return {fromShape(handleOf(parts_[spot])) - QPointF(half, half), QSizeF(2 * half, 2 * half)};
}

bool GraphDiagram::isOnOffer(GraphPart part) const {
    return editing_ || part.isEdge == (setup().pick == Graph::Pick::Edge);
}

// A vertex comes before the edges that meet in it, and the ground comes last.
std::optional<std::size_t> GraphDiagram::spotAt(QPointF point) const {
    const QPointF at = toUnits(point) + frame_.topLeft();
    std::optional<std::size_t> nearest;
    std::pair least(3, 0.0);
    for (std::size_t spot = 0; spot < parts_.size(); ++spot) {
        const auto [isEdge, number] = parts_[spot];
        std::pair distance(0, 0.0);
        qreal reach = setup().grounded ? 0.18 : 0.29;
        if (isEdge) {
            distance = {1, resting_.curveOf(number).distanceTo(at)};
            reach = editing_ ? 0.11 : 0.22;
        } else if (isGround(number)) {
            distance = {2, at.x() >= frame_.left() && at.x() <= frame_.right() ? std::abs(at.y()) : 1};
        } else {
            distance.second = QLineF(resting_.pointOf(number), at).length();
        }
        if (isOnOffer(parts_[spot]) && distance.second < reach && distance < least) {
            least = distance;
            nearest = spot;
        }
    }
    return nearest;
}

// The nearest spot within 45 degrees of the key's direction. Such steps lead from any spot to any other.
std::optional<std::size_t> GraphDiagram::neighbour(std::size_t spot, int key) const {
    const qreal sign = key == Qt::Key_Right || key == Qt::Key_Down ? 1 : -1;
    const QPointF way = (key == Qt::Key_Left || key == Qt::Key_Right ? QPointF(1, 0) : QPointF(0, 1)) * sign;
    std::optional<std::size_t> nearest;
    qreal least = std::numeric_limits<qreal>::infinity();
    for (std::size_t other = 0; other < parts_.size(); ++other) {
        QPointF step = handleOf(parts_[other]) - handleOf(parts_[spot]);
        // Spots in one place count as lying side by side.
        step.rx() += 1e-6 * (static_cast<qreal>(other) - static_cast<qreal>(spot));
        const qreal length = std::hypot(step.x(), step.y());
        if (other != spot && isOnOffer(parts_[other]) && QPointF::dotProduct(step, way) >= 0.7 * length &&
            length < least) {
            least = length;
            nearest = other;
        }
    }
    return nearest;
}

std::optional<std::size_t> GraphDiagram::spotOf(GraphPart part) const {
    const auto found = std::ranges::find(parts_, part);
    return found == parts_.end() ? std::nullopt : std::optional<std::size_t>(found - parts_.begin());
}

QString GraphDiagram::nameOf(std::size_t spot) const {
    const auto [isEdge, number] = parts_[spot];
    if (isEdge) {
        const std::array coloured{tr("blue edge %1"), tr("red edge %1"), tr("green edge %1")};
        return (setup().grounded ? coloured[static_cast<std::size_t>(graph().edge(number).colour)] : tr("edge %1"))
            .arg(QString::fromStdString(game_.boardAs<Graph>().nameOfEdge(graph(), number)));
    }
    if (isGround(number)) {
        return tr("the ground");
    }
    QStringList facts{tr("vertex %1").arg(QString::fromStdString(graph().nameOf(number)))};
    if (const std::optional<Player> owner = graph().ownerOf(number)) {
        facts << (*owner == Player::Left ? tr("blue") : tr("red"));
    }
    if (graph().tokensOn(number) > 0) {
        facts << tr("tokens: %1").arg(graph().tokensOn(number));
    }
    if (!labels_.empty()) {
        facts << toQString(phrase("Caption", "value %1").with(userText(labels_[number])));
    }
    return facts.join(", ");
}

Move GraphDiagram::moveAt(std::size_t spot) const {
    const std::size_t number = parts_[spot].number;
    if (setup().pick == Graph::Pick::Slide) {
        return sliding(number, number);
    }
    return parts_[spot].isEdge ? atEdge(number) : atVertex(number);
}

bool GraphDiagram::hasPieceOn(std::size_t spot) const {
    return !editing_ && !parts_[spot].isEdge && graph().tokensOn(parts_[spot].number) > 0;
}

QStringList GraphDiagram::captions() const {
    return isDrawn(graph())
               ? QStringList()
               : QStringList{tr("vertices: %1, edges: %2").arg(graph().vertices()).arg(graph().edges())};
}

void GraphDiagram::paint(const Look& look) const {
    if (isDrawn(graph())) {
        paintGraph(look, *this);
    } else {
        look.canvas.text(fromShape(frame_.center()), Qt::AlignHCenter, tr("too large to draw"), look.theme.muted,
                         TextSize::Small);
    }
}

template <>
BoardFigure makeFigure<Graph>() {
    return figureFor(false);
}

const BoardFigure& groundedGraphFigure() {
    static const BoardFigure figure = figureFor(true);
    return figure;
}

}  // namespace nimscope
