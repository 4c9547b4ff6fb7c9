#include "figures/boards/graph/graph_painter.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "common/wording.h"
#include "figures/boards/graph/auto_layout.h"
#include "figures/boards/tree/edges.h"
#include "model/solve/graphs/graph_values.h"

namespace nimscope {
namespace {

using Curve = GraphShape::Curve;

// Blue is solid, red is hollow and a token has two rims, so that they differ without colour too. These three return
// the ink for a name on it.
QColor paintColouredVertex(Canvas& canvas, const Theme& theme, QPointF at, qreal radius, Player owner,
                           float fade = 0) {
    const auto faded = [&](const QColor& colour) {
        return mix(theme.grey ? theme.text : colour, theme.card, fade);
    };
    if (owner == Player::Left) {
        canvas.disc(at, radius, faded(theme.left));
        return theme.card;
    }
    canvas.disc(at, 0.83 * radius, mix(theme.card, theme.right, theme.grey ? 0 : 0.3F * (1 - fade)),
                {faded(theme.right), 0.34 * radius});
    return theme.text;
}

// A vertex that is reserved for a player has a pale tint of their colour.
QColor paintOpenVertex(Canvas& canvas, const Theme& theme, QPointF at, qreal radius, std::optional<Player> owner,
                       float fade = 0) {
    if (owner) {
        paintColouredVertex(canvas, theme, at, radius, *owner, 0.68F + (0.3F * fade));
    }
    canvas.disc(at, radius, owner ? QColor() : theme.card,
                {mix(theme.text, theme.cell, fade), 1.1 * std::min(canvas.typeface().hairline(), radius / 5)});
    return mix(theme.text, theme.cell, fade);
}

QColor paintToken(Canvas& canvas, const Theme& theme, QPointF at, qreal radius) {
    const qreal hairline = std::min(canvas.typeface().hairline(), radius / 5);
    canvas.disc(at, radius, theme.gold, {theme.text, 1.8 * hairline});
    canvas.disc(at, 0.8 * radius, {}, {mix(theme.gold, Qt::black, 0.6F), 0.7 * hairline});
    return Qt::black;
}

class GraphPainter {
public:
    GraphPainter(const Look& look, const GraphDiagram& diagram)
        : look_(look),
          diagram_(diagram),
          setup_(diagram.setup()),
          graph_(diagram.graph()),
          radius_(diagram.radius(look.em)),
          width_(diagram.edgeWidth(look.em)),
          after_(*look.game().state),
          free_(look.layout.find(look.cell)->card, look.em / 6) {
        if (look.move() && !look.scene.halfMove) {
            move_ = look.move();
            look.game().ruleset->play(after_, *move_);
        }
        if (setup_.grounded) {
            standing_ = joinedToGround(graph_);
        }
        for (const Scene::Played& played : look.scene.played) {
            if (setup_.vertexColours && cellOf(played.move) == look.cell) {
                painters_.emplace(vertexOf(played.move.move), graphs::painterOf(played.move.move));
            }
        }
    }

    void paint() {
        if (look_.layout.options().controls) {
            paintSheet();
        }
        paintLitVertices();
        for (std::size_t edge = 0; edge < graph_.edges(); ++edge) {
            paintEdgeAt(edge);
        }
        paintLastSlide();
        for (std::size_t vertex = setup_.grounded ? 1 : 0; vertex < graph_.vertices(); ++vertex) {
            paintVertexAt(vertex);
        }
        paintMove();
        if (!look_.scene.flight) {
            paintOffers();
        }
        for (std::size_t vertex = setup_.grounded ? 1 : 0; vertex < graph_.vertices(); ++vertex) {
            if (!graph_.isGone(vertex)) {
                paintWords(vertex);
            }
        }
        if (!look_.scene.flight) {
            paintStars();
        }
    }

private:
    // Dots to draw by.
    void paintSheet() {
        const QRectF card =
            look_.layout.find(look_.cell)->card.marginsRemoved(QMarginsF(0.6, 1.6, 0.6, 0.6) * look_.em);
        const VertexPlace low = diagram_.placeAt(card.bottomLeft());
        const VertexPlace high = diagram_.placeAt(card.topRight());
        for (int x = low.x / edgeLength; x <= high.x / edgeLength && diagram_.unit() > 1.5 * look_.em; ++x) {
            for (int y = setup_.grounded ? 1 : low.y / edgeLength; y <= high.y / edgeLength; ++y) {
                if (const QPointF dot = diagram_.pointOf({x * edgeLength, y * edgeLength}); card.contains(dot)) {
                    look_.canvas.disc(dot, 1.2 * look_.hairline, mix(look_.theme.muted, look_.theme.cell, 0.55F));
                }
            }
        }
    }

    [[nodiscard]] bool isLit(std::size_t vertex) const {
        return look_.scene.isLit(look_.cell) && std::ranges::count(look_.scene.litVertices, vertex) > 0;
    }

    [[nodiscard]] qreal haloRadius() const { return radius_ + (0.5 * look_.em); }

    void paintLitVertices() const {
        for (std::size_t vertex = 0; vertex < graph_.vertices(); ++vertex) {
            if (isLit(vertex)) {
                look_.canvas.disc(diagram_.pointOf(vertex), haloRadius(), look_.theme.lit,
                                  {look_.theme.muted, look_.hairline});
            }
        }
    }

    void paintLastSlide() const {
        if (setup_.pick != Graph::Pick::Slide || look_.scene.played.empty() || look_.isPlain() ||
            look_.scene.flight) {
            return;
        }
        const auto& [last, player] = look_.scene.played.front();
        if (const std::optional<std::size_t> edge =
                cellOf(last) == look_.cell ? edgeOfSlide(last.move, true) : std::nullopt) {
            strokeEdge(visibleCurveOf(*edge), {look_.playerColor(player), 2.2 * width_});
        }
    }

    // What is gone leaves a trace, except in a book and where it has fallen. Returns 1 for what is not drawn.
    [[nodiscard]] float fadeOf(bool gone, bool going, std::size_t vertex) const {
        const float usual = setup_.grounded || look_.isPlain() ? 1 : 0.87F;
        const float trace = painters_.empty() ? usual : 0.7F;
        if (gone) {
            return trace;
        }
        if (going && look_.scene.flight) {
            return 0.99F * trace * static_cast<float>(*look_.scene.flight);
        }
        return going || (setup_.grounded && !standing_[vertex]) ? 0.5F : 0;
    }

    [[nodiscard]] Curve visibleCurveOf(std::size_t edge) const {
        return setup_.grounded ? diagram_.curveOf(edge)
                               : diagram_.curveOf(edge).trimmed(radius_, radius_ + look_.hairline);
    }

    void strokeEdge(const Curve& curve, const Stroke& stroke) const {
        if (setup_.directed) {
            look_.canvas.arrow(curve.points[0], curve.points[1], curve.points[2], curve.points[3], stroke);
        } else {
            look_.canvas.shape(curve.path(), {}, stroke);
        }
    }

    void paintEdgeAt(std::size_t number) {
        const GraphEdge edge = graph_.edge(number);
        const float fade = fadeOf(edge.gone, GraphState(after_).edge(number).gone, edge.from);
        if (fade == 1) {
            return;
        }
        const Curve curve = visibleCurveOf(number);
        if (setup_.grounded) {
            paintEdge(look_.canvas, look_.theme, edge.colour, curve.path(), width_, fade);
        } else {
            strokeEdge(curve, {mix(look_.theme.text, look_.theme.cell, std::max(fade, 0.2F)), width_});
        }
        const int pieces = curve.straight ? 1 : 8;
        for (int piece = 0; piece < pieces && !edge.gone; ++piece) {
            free_.take({curve.at(static_cast<qreal>(piece) / pieces), curve.at((piece + 1.0) / pieces)},
                       1.3 * width_);
        }
    }

    // While a token flies, it is not where it was.
    [[nodiscard]] Count tokensOn(std::size_t vertex) const {
        const bool flown =
            look_.scene.flight && move_ && setup_.pick == Graph::Pick::Slide && slideFrom(*move_) == vertex;
        return graph_.tokensOn(vertex) - (flown ? 1 : 0);
    }

    [[nodiscard]] bool nameFitsInside(const QString& name) const {
        return !setup_.grounded && radius_ > 0.42 * look_.em &&
               look_.canvas.typeface().width(name, TextSize::Tiny) < 1.7 * radius_;
    }

    // Returns the ink for its name.
    [[nodiscard]] QColor paintDisc(std::size_t vertex, float fade) const {
        const QPointF at = diagram_.pointOf(vertex);
        if (tokensOn(vertex) > 0) {
            return paintToken(look_.canvas, look_.theme, at, radius_);
        }
        if (const auto painter = painters_.find(vertex); painter != painters_.end()) {
            return paintColouredVertex(look_.canvas, look_.theme, at, radius_, painter->second);
        }
        const std::optional<Player> owner = graph_.ownerOf(vertex);
        return paintOpenVertex(look_.canvas, look_.theme, at, radius_,
                               !owner && look_.scene.flight ? GraphState(after_).ownerOf(vertex) : owner, fade);
    }

    void paintVertexAt(std::size_t vertex) {
        const float fade = fadeOf(graph_.isGone(vertex), GraphState(after_).isGone(vertex), vertex);
        if (fade == 1) {
            return;
        }
        const QPointF at = diagram_.pointOf(vertex);
        const QColor ink = paintDisc(vertex, fade);
        free_.take(QRectF(at - (0.9 * QPointF(radius_, radius_)), 1.8 * QSizeF(radius_, radius_)));
        if (const QString name = QString::fromStdString(graph_.nameOf(vertex)); nameFitsInside(name)) {
            const auto fits = [&](TextSize size, qreal least) {
                return radius_ > least * look_.em && look_.canvas.typeface().width(name, size) < 1.4 * radius_;
            };
            const TextSize smaller = fits(TextSize::Small, 0.6) ? TextSize::Small : TextSize::Tiny;
            look_.canvas.text(at, Qt::AlignHCenter, name, ink,
                              fits(TextSize::Normal, 0.8) ? TextSize::Normal : smaller);
        }
    }

    // Returns the free spot that is nearest to `at`, beyond `clear`. What must be seen gets one even in a crowd.
    std::optional<QPointF> takeNear(QPointF at, qreal clear, QSizeF size, bool must) {
        QRectF box({}, size);
        const auto moveTo = [&](qreal gap, int degrees) {
            const QPointF way = QLineF::fromPolar(1, degrees).p2();
            const qreal half = ((std::abs(way.x()) * size.width()) + (std::abs(way.y()) * size.height())) / 2;
            box.moveCenter(at + (way * (clear + half + (gap * look_.em))));
        };
        for (const qreal gap : {0.2, 0.45}) {
            for (const int degrees : {90, 45, 135, 270, 315, 225, 0, 180, 68, 112, 292, 248, 22, 158, 338, 202}) {
                moveTo(gap, degrees);
                if (free_.isFree(box)) {
                    free_.take(box);
                    return box.center();
                }
            }
        }
        moveTo(0, 45);
        return must ? std::optional(box.center()) : std::nullopt;
    }

    void writeNear(std::size_t vertex, const QString& text, const QColor& ink, TextSize size, bool must) {
        const Typeface& typeface = look_.canvas.typeface();
        if (const std::optional<QPointF> at =
                takeNear(diagram_.pointOf(vertex), isLit(vertex) ? haloRadius() : radius_,
                         {typeface.width(text, size), 0.75 * typeface.font(size).pixelSize()}, must)) {
            look_.canvas.text(*at, Qt::AlignHCenter, text, ink, size);
        }
    }

    void paintWords(std::size_t vertex) {
        const bool roomy = diagram_.unit() > 2.5 * look_.em;
        if (tokensOn(vertex) > 1) {
            writeNear(vertex, "×" + QString::number(tokensOn(vertex)), look_.theme.text, TextSize::Small, true);
        }
        if (!diagram_.vertexLabels().empty()) {
            writeNear(vertex, QString::fromStdString(diagram_.vertexLabels()[vertex]), look_.theme.left,
                      roomy ? TextSize::Bold : TextSize::Tiny, roomy);
        }
        if (const QString name = QString::fromStdString(graph_.nameOf(vertex));
            !nameFitsInside(name) && !(setup_.grounded && look_.isPlain()) && diagram_.unit() > 1.25 * look_.em) {
            writeNear(vertex, name, look_.theme.muted, roomy ? TextSize::Small : TextSize::Tiny, false);
        }
    }

    [[nodiscard]] std::optional<std::size_t> edgeOfSlide(const Move& move, bool evenGone = false) const {
        for (std::size_t number = 0; number < graph_.edges(); ++number) {
            const GraphEdge edge = graph_.edge(number);
            if ((evenGone || !edge.gone) && (sliding(edge.from, edge.to) == move ||
                                             (!setup_.directed && sliding(edge.to, edge.from) == move))) {
                return number;
            }
        }
        return std::nullopt;
    }

    void ring(std::size_t vertex, const Stroke& stroke) const {
        look_.canvas.disc(diagram_.pointOf(vertex), radius_ + std::min(0.22 * look_.em, 0.4 * radius_), {}, stroke);
    }

    void paintMove() {
        if (!move_) {
            return;
        }
        const Stroke stroke{look_.moveColor(), 1.9 * width_};
        if (setup_.pick == Graph::Pick::Slide) {
            paintSlide(stroke);
        } else if (look_.scene.flight) {
            return;
        } else if (setup_.pick == Graph::Pick::Vertex) {
            ring(vertexOf(*move_), stroke);
        } else if (!setup_.grounded) {
            strokeEdge(visibleCurveOf(edgePickedBy(*move_)), {stroke.color, 2.6 * width_});
        } else {
            const Curve curve = diagram_.curveOf(edgePickedBy(*move_));
            EdgeNotes(look_, {}, width_).paintCut({curve.at(0.45), curve.at(0.55)});
        }
    }

    void paintSlide(const Stroke& stroke) const {
        const std::optional<std::size_t> edge = edgeOfSlide(*move_);
        if (edge && look_.scene.flight) {
            const qreal flown = *look_.scene.flight;
            const qreal share = graph_.edge(*edge).from == slideFrom(*move_) ? flown : 1 - flown;
            paintToken(look_.canvas, look_.theme, diagram_.curveOf(*edge).at(share), radius_);
        } else if (edge) {
            strokeEdge(visibleCurveOf(*edge), stroke);
        }
    }

    // Rings the vertices that can be picked next.
    void paintOffers() const {
        if (!look_.scene.legal || setup_.pick == Graph::Pick::Edge) {
            return;
        }
        const QColor colour = look_.playerColor(look_.scene.mover);
        const std::vector<std::size_t> picked = look_.picked();
        const bool begun = !picked.empty();
        const std::size_t from = begun ? diagram_.partAt(picked.front()).number : graph_.vertices();
        std::vector<bool> offered(graph_.vertices());
        for (const SumMove& move : look_.scene.legal->allIn(look_.cell)) {
            if (!begun || slideFrom(move.move) == from) {
                offered[begun ? slideTo(move.move) : vertexOf(move.move)] = true;
            }
        }
        for (std::size_t vertex = 0; vertex < offered.size(); ++vertex) {
            if (offered[vertex] || vertex == from) {
                ring(vertex, {colour, (offered[vertex] ? 1.5 : 3) * look_.hairline, offered[vertex]});
            }
        }
    }

    [[nodiscard]] qreal starRadius() const { return std::min(0.42 * look_.em, 0.17 * diagram_.unit()); }

    void paintStar(QPointF at, qreal clear) {
        const qreal radius = starRadius();
        look_.canvas.star(*takeNear(at, clear, QSizeF(1.8, 1.8) * radius, true), radius, look_.theme.win);
    }

    void paintStars() {
        if (!look_.scene.analysis) {
            return;
        }
        for (const SumMove& winning : look_.scene.analysis->winning(look_.scene.mover).allIn(look_.cell)) {
            if (setup_.pick == Graph::Pick::Vertex) {
                // On its rim, as a star between two vertices could belong to either.
                const QPointF at = diagram_.pointOf(vertexOf(winning.move)) + (0.95 * QPointF(radius_, -radius_));
                look_.canvas.star(at, 1.3 * starRadius(), look_.theme.card);
                look_.canvas.star(at, starRadius(), look_.theme.win);
            } else if (const std::optional<std::size_t> edge = setup_.pick == Graph::Pick::Edge
                                                                   ? std::optional(edgePickedBy(winning.move))
                                                                   : edgeOfSlide(winning.move)) {
                paintStar(diagram_.curveOf(*edge).at(0.47), 0.65 * width_);
            }
        }
    }

    const Look& look_;
    const GraphDiagram& diagram_;
    const Graph::Setup& setup_;
    GraphState graph_;
    qreal radius_;
    qreal width_;
    std::optional<Move> move_;
    State after_;  // that move
    std::vector<bool> standing_;
    std::map<std::size_t, Player> painters_;  // of the vertices that have been coloured, and so have left the state
    FreeSpace free_;
};

}  // namespace

void paintGraph(const Look& look, const GraphDiagram& diagram) { GraphPainter(look, diagram).paint(); }

std::vector<KeyEntry> keyOfGraph(const Component& game, const Theme& theme, const BoardOptions& options) {
    const Graph::Setup& setup = game.boardAs<Graph>().setup();
    const GraphState graph(*game.state);
    if (!isDrawn(graph)) {
        return {};
    }
    if (setup.grounded) {
        return keyOfColours(theme, [&](EdgeColour colour) {
            return std::ranges::any_of(graph.edgeCodes(), [colour](Count code) {
                return (code & (graph_code::gone | graph_code::colour)) == graph_code::ofEdge({.colour = colour});
            });
        });
    }
    std::vector<KeyEntry> entries;
    if (setup.vertexColours) {
        for (const Player owner : {Player::Left, Player::Right}) {
            entries.push_back({toQString(phrase("Key", "reserved for %1").with(nameOf(owner))),
                               [theme, owner](Canvas& canvas, QPointF centre) {
                                   paintOpenVertex(canvas, theme, centre, 0.42 * canvas.typeface().em(), owner);
                               }});
        }
    }
    if (setup.tokens != Graph::Tokens::None) {
        entries.push_back({toQString(phrase("GraphBoard", "token")), [theme](Canvas& canvas, QPointF centre) {
                               paintToken(canvas, theme, centre, 0.42 * canvas.typeface().em());
                           }});
    }
    if (const auto* labelled = game.ruleset->as<VertexLabels>();
        labelled != nullptr && options.values && !labelled->knownLabels(*game.state).empty()) {
        entries.push_back({toQString(labelled->meaningOfLabels()), [theme](Canvas& canvas, QPointF centre) {
                               canvas.text(centre, Qt::AlignHCenter, QString("n"), theme.left, TextSize::Bold);
                           }});
    }
    return entries;
}

}  // namespace nimscope
