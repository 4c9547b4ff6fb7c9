#include "figures/graph_picture.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>

#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "figures/boards/graph/graph_shape.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr qreal letterRoom = 1.2;       // in ems
constexpr std::size_t mostRouted = 24;  // among more nodes there is no clear way to find

using Curve = GraphShape::Curve;

// Returns how much of a curve runs behind boxes.
std::ptrdiff_t crossings(const Curve& curve, const std::vector<QRectF>& boxes) {
    std::ptrdiff_t hidden = 0;
    for (int step = 1; step < 24; ++step) {
        const QPointF at = curve.at(step / 24.0);
        hidden += std::ranges::count_if(boxes, [at](const QRectF& box) { return box.contains(at); });
    }
    return hidden;
}

// Returns nothing unless each of its games labels its own cells.
std::optional<QString> ownLabelOf(const Position& position) {
    QStringList cells;
    for (const Component& game : position.components()) {
        const auto labelOf = figureOf(game.board()).labelOf;
        if (labelOf == nullptr) {
            return std::nullopt;
        }
        for (std::size_t cell = 0; cell < game.cellCount(); ++cell) {
            cells << (game.negated ? "−" : "") + labelOf(game, cell);
        }
    }
    if (cells.size() == 1 && !hasWalkedBoard(position) && !cells.front().startsWith("()")) {
        cells.front().remove('(').remove(')');
    }
    return cells.empty() ? std::nullopt : std::optional(cells.join(" + "));
}

// Whether each node is one board that is best shown as a small picture.
bool isPictured(const GameGraph& graph) {
    const Position& first = graph.nodes.front().position;
    if (first.cellCount() != 1 || !hasWalkedBoard(first)) {
        return false;
    }
    const BoardFigure& figure = figureOf(first[0].board());
    return !figure.readsAsText && (!first.mayRepeat() || figure.labelOf != nullptr) &&
           std::ranges::all_of(graph.nodes,
                               [](const GameGraph::Node& node) { return node.position.cellCount() <= 1; });
}

// The counts alone: the rulesets' names are the same in every node.
QString labelOf(const GameGraph::Node& node) {
    if (const std::optional<QString> own = ownLabelOf(node.position)) {
        return *own;
    }
    if (const Component* game = node.position.components().size() == 1 ? &node.position[0] : nullptr;
        game != nullptr && game->ruleset->description().cycles && exactText(node.position).contains('@')) {
        return exactText(node.position).section('@', 1).remove(' ').remove(')');  // only its tokens ever change
    }
    QString text = exactText(node.position).remove("misere: ");
    text.remove(QRegularExpression(R"([a-z]{2,}\w*(\[[^\]]*\])?(?=\())"));
    text = toQString(math(text.remove(' ').toStdString()));
    if (text.count('(') == 1 && text.startsWith('(') && text.endsWith(')')) {
        text = text.mid(1, text.size() - 2);
    }
    return text;
}

QColor colourOf(Outcome outcome, const Theme& theme) {
    return std::array{theme.left, theme.right, theme.stone, theme.win,
                      theme.muted}[static_cast<std::size_t>(outcome)];
}

}  // namespace

GraphPicture::GraphPicture(GameGraph graph, Player mover, const Typeface& typeface, QSizeF room,
                           std::optional<QString> advice)
    : graph_(std::move(graph)),
      impartial_(graph_.nodes.front().position.impartial()),
      pictured_(isPictured(graph_)),
      boxes_(graph_.nodes.size()),
      advice_(std::move(advice)) {
    const qreal em = typeface.em();
    QSizeF box(0, 1.4 * em);
    for (const GameGraph::Node& node : graph_.nodes) {
        labels_ << labelOf(node);
        box.setWidth(
            std::max(box.width(), typeface.width(labels_.back(), TextSize::Small) + ((letterRoom + 0.6) * em)));
    }
    box = pictured_ ? QSizeF(letterRoom + 3.4, 2.8) * em : box;
    if (advice_) {
        keyHeight_ = Key(keyEntries(graph_.nodes.front().position, {}, typeface), *advice_, typeface, room.width())
                         .size()
                         .height() +
                     (0.3 * em);
    }
    graph_.nodes.front().edges.empty() ? placeInRows(box, em, room) : placeInColumns(box, em, room);
    std::ranges::copy_if(graph_.nodes.front().edges, std::back_inserter(moves_),
                         [mover](const GameGraph::Edge& edge) { return edge.player == mover; });
    std::ranges::sort(moves_, {}, [this](const GameGraph::Edge& edge) {
        return std::pair(boxes_[edge.to].x(), boxes_[edge.to].y());
    });
}

void GraphPicture::fit(QSizeF needed, QSizeF room, qreal largest) {
    scale_ = std::clamp(std::min(room.width() / needed.width(), (room.height() - keyHeight_) / needed.height()),
                        0.01, largest);
    size_ = room / scale_;
}

void GraphPicture::placeInColumns(QSizeF box, qreal em, QSizeF room) {
    std::map<std::size_t, std::vector<std::size_t>> columns;
    std::size_t tallest = 0;
    for (std::size_t node = 0; node < graph_.nodes.size(); ++node) {
        columns[graph_.nodes[node].depth].push_back(node);
        tallest = std::max(tallest, columns[graph_.nodes[node].depth].size());
    }
    const auto count = static_cast<qreal>(columns.size());
    fit({count * (box.width() + (1.4 * em)), static_cast<qreal>(tallest) * (box.height() + (0.25 * em))}, room,
        1.3);
    const qreal top = keyHeight_ / scale_;
    for (const auto& [depth, nodes] : columns) {
        for (std::size_t place = 0; place < nodes.size(); ++place) {
            QRectF& placed = boxes_[nodes[place]];
            placed.setSize(box);
            placed.moveCenter({size_.width() * (static_cast<qreal>(depth) + 0.5) / count,
                               top + ((size_.height() - top) * (static_cast<qreal>(place) + 0.5) /
                                      static_cast<qreal>(nodes.size()))});
        }
    }
}

// In as many rows as make them largest.
void GraphPicture::placeInRows(QSizeF box, qreal em, QSizeF room) {
    const QSizeF pitch = box + (QSizeF(0.4, 0.6) * em);
    const auto sizeOf = [&](std::size_t columns) {
        const std::size_t rows = (boxes_.size() + columns - 1) / columns;
        return QSizeF(pitch.width() * static_cast<qreal>(columns), pitch.height() * static_cast<qreal>(rows));
    };
    const auto fitTo = [&](std::size_t columns) {
        fit(sizeOf(columns), room, 2.2);
        return scale_;
    };
    std::size_t columns = boxes_.size();
    for (std::size_t fewer = columns - 1; fewer > 0; --fewer) {
        columns = fitTo(fewer) > fitTo(columns) ? fewer : columns;
    }
    const std::size_t rows = (boxes_.size() + columns - 1) / columns;
    columns = (boxes_.size() + rows - 1) / rows;
    fitTo(columns);
    const QSizeF spare = size_ - sizeOf(columns);
    for (std::size_t node = 0; node < boxes_.size(); ++node) {
        const std::size_t row = node / columns;
        boxes_[node].setSize(box);
        boxes_[node].moveCenter(
            {(spare.width() / 2) + ((static_cast<qreal>(node % columns) + 0.5) * pitch.width()),
             ((spare.height() + (keyHeight_ / scale_)) / 2) + ((static_cast<qreal>(row) + 0.5) * pitch.height())});
    }
}

std::optional<std::size_t> GraphPicture::nodeAt(QPointF point) const {
    const auto box = std::ranges::find_if(boxes_, [point](const QRectF& other) { return other.contains(point); });
    return box == boxes_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(box - boxes_.begin()));
}

// An edge that skips columns bows, so that it does not run through the nodes between.
void GraphPicture::paintEdge(Canvas& canvas, std::size_t from, std::size_t to, const Stroke& stroke) const {
    const QPointF start(boxes_[from].right(), boxes_[from].center().y());
    // Arrows from above and below arrive apart, so that their heads can be told apart.
    const qreal side = std::clamp((start.y() - boxes_[to].center().y()) / 6, -0.35 * boxes_[to].height(),
                                  0.35 * boxes_[to].height());
    const QPointF end(boxes_[to].left(), boxes_[to].center().y() + side);
    if (graph_.nodes[to].depth <= graph_.nodes[from].depth) {
        // It closes a cycle, and goes back over the top. Bob's goes underneath, so that both passes show.
        const QPointF out(0, (stroke.dashed ? 0.5 : -0.5) * boxes_[to].height());
        const QPointF along(boxes_[to].width() / 6, 0);
        const QPointF leaving = boxes_[from].center() + out + along;
        const QPointF arriving = boxes_[to].center() + out - along;
        const qreal beyond = 1.6 * canvas.typeface().em();
        const qreal turn = stroke.dashed ? std::max(leaving.y(), arriving.y()) + beyond
                                         : std::min(leaving.y(), arriving.y()) - beyond;
        canvas.arrow(leaving, {leaving.x(), turn}, {arriving.x(), turn}, arriving, stroke);
        return;
    }
    const qreal reach = std::min((end.x() - start.x()) * 0.4, boxes_[to].width());
    const auto curveOf = [&](qreal bows) {
        const qreal bow = bows * boxes_[to].height() * (end.y() < start.y() ? -1 : 1);
        return Curve{{start, start + QPointF(reach, bow), end + QPointF(-reach * 0.6, bow), end}, false};
    };
    const bool skips = graph_.nodes[to].depth > graph_.nodes[from].depth + 1;
    qreal bows = skips ? 1.3 : 0;
    if (skips && boxes_.size() <= mostRouted) {
        bows = std::ranges::min({1.3, -1.3, 0.0, 2.3, -2.3}, {},
                                [&](qreal tried) { return crossings(curveOf(tried), boxes_); });
    }
    const std::array<QPointF, 4> curve = curveOf(bows).points;
    canvas.arrow(curve[0], curve[1], curve[2], curve[3], stroke);
}

// It lists all that the game could have, or it would tell those who mark which outcomes occur.
std::vector<KeyEntry> GraphPicture::keyEntries(const Position& position, const Theme& theme,
                                               const Typeface& typeface) {
    const bool impartial = position.impartial();
    QStringList names{tr("L: Alice wins"), tr("R: Bob wins"), tr("N: who moves wins"), tr("P: who moves loses")};
    if (position.mayRepeat() || position.hasScore() || position.hasOwnEnding()) {
        names << tr("D: a draw");
    }
    std::vector<KeyEntry> entries;
    for (int outcome = impartial ? 2 : 0; outcome < names.size(); ++outcome) {
        const QColor colour = colourOf(static_cast<Outcome>(outcome), theme);
        entries.push_back(
            {names[outcome], boxSwatch(mix(theme.card, colour, 0.22F), {colour, typeface.hairline()})});
    }
    if (!impartial) {
        entries.push_back({tr("Alice's move"), lineSwatch({theme.left, 1.3 * typeface.hairline()})});
        entries.push_back({tr("Bob's move"), lineSwatch({theme.right, 1.3 * typeface.hairline(), true})});
    }
    return entries;
}

GraphPicture::Marks GraphPicture::solutionOf(const GameGraph& graph) {
    Marks marks{{}, std::vector<bool>(graph.nodes.size())};
    for (const GameGraph::Node& node : graph.nodes) {
        marks.outcomes.emplace_back(node.verdict.outcome());
    }
    return marks;
}

void GraphPicture::paintEdges(Canvas& canvas, const Theme& theme, std::optional<std::size_t> focus,
                              bool marking) const {
    const auto isStrong = [&](std::size_t node, const GameGraph::Edge& edge) {
        return node == focus ||
               (!marking && node == 0 && (impartial_ || (!moves_.empty() && edge.player == moves_.front().player)));
    };
    for (const bool strong : {false, true}) {
        for (std::size_t node = 0; node < graph_.nodes.size(); ++node) {
            for (const GameGraph::Edge& edge : graph_.nodes[node].edges) {
                const bool right = edge.player == Player::Right;
                const QColor colour =
                    impartial_ ? theme.text : std::array{theme.left, theme.right}[indexOf(edge.player)];
                // Those who mark must be able to follow every edge.
                const float weight = std::array{0.3F, 0.55F, 1.0F}[strong ? 2 : static_cast<std::size_t>(marking)];
                if (isStrong(node, edge) == strong && !(impartial_ && right)) {
                    paintEdge(canvas, node, edge.to,
                              {mix(theme.card, colour, weight),
                               canvas.typeface().hairline() * (0.7 + (0.8 * weight)), right});
                }
            }
        }
    }
}

void GraphPicture::paintPosition(Canvas& canvas, const Theme& theme, std::size_t node) const {
    const qreal em = canvas.typeface().em();
    const QRectF room = boxes_[node].adjusted(letterRoom * em, 0, 0, 0);
    if (!pictured_) {
        canvas.text(room.center(), Qt::AlignHCenter, labels_[static_cast<qsizetype>(node)], theme.text,
                    TextSize::Small);
        return;
    }
    // It is laid out larger, as a board keeps margins of so many ems.
    constexpr qreal shrink = 0.4;
    Scene scene;
    scene.position = graph_.nodes[node].position;
    BoardLayout layout(scene.position, canvas.typeface(), {.values = false, .names = false, .plain = true});
    layout.arrange({{}, (room.size() / shrink) + QSizeF(2.4 * em, 1.2 * em)}, 0, 0);
    if (!layout.cells().empty()) {
        canvas.within(room.center() - (layout.cells().front().card.center() * shrink), shrink,
                      [&] { paintBoard(canvas, layout, scene, theme); });
    }
}

void GraphPicture::paint(Canvas& canvas, const Theme& theme, std::optional<std::size_t> focus,
                         const std::optional<Marks>& marks) const {
    const qreal em = canvas.typeface().em();
    const qreal hairline = canvas.typeface().hairline();
    paintEdges(canvas, theme, focus, marks.has_value());
    for (std::size_t node = 0; node < graph_.nodes.size(); ++node) {
        const QRectF& box = boxes_[node];
        const std::optional<Outcome> outcome = marks ? marks->outcomes[node] : graph_.nodes[node].verdict.outcome();
        const QColor colour = outcome ? colourOf(*outcome, theme) : theme.muted;
        const bool playable = !marks && !advice_.value_or(QString()).isEmpty() &&
                              std::ranges::find(moves_, node, &GameGraph::Edge::to) != moves_.end();
        canvas.box(box, box.height() * 0.3,
                   node == focus ? theme.lit : mix(theme.card, colour, outcome ? 0.22F : 0),
                   playable ? Stroke{theme.text, 2 * hairline} : Stroke{colour, hairline});
        const QPointF letter(box.left() + (0.7 * em), box.center().y());
        if (outcome) {
            canvas.text(letter, Qt::AlignHCenter, QChar::fromLatin1(toLetter(*outcome)), theme.text,
                        TextSize::Bold);
        } else {
            canvas.line(letter + (QPointF(-0.4, 0.42) * em), letter + (QPointF(0.4, 0.42) * em),
                        {theme.stone, hairline});
        }
        if (marks && marks->wrong[node]) {
            canvas.box(box, box.height() * 0.3, {}, {theme.error, 2.4 * hairline});
            canvas.line(letter + (QPointF(-0.45, 0.5) * em), letter + (QPointF(0.45, -0.5) * em),
                        {theme.error, 2 * hairline});
        }
        paintPosition(canvas, theme, node);
    }
    if (advice_) {
        const Key key(keyEntries(graph_.nodes.front().position, theme, canvas.typeface()), *advice_,
                      canvas.typeface(), size_.width() * scale_);
        canvas.within({}, 1 / scale_, [&] {
            key.paint(canvas, {((size_.width() * scale_) - key.size().width()) / 2, 0.15 * em}, theme.muted);
        });
    }
}

}  // namespace nimscope
