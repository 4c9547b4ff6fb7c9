#include "figures/graph_picture.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>

#include "common/wording.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr qreal keyRow = 1.6;  // ems

// The outcome's letter, then the counts: the rulesets' names are the same in every node.
QString labelOf(const GameGraph::Node& node) {
    QString text = exactText(node.position);
    text.remove(QRegularExpression(R"([a-z]{2,}\w*(\[[^\]]*\])?(?=\())"));
    text = toQString(math(text.remove(' ').toStdString()));
    if (text.count('(') == 1 && text.startsWith('(') && text.endsWith(')')) {
        text = text.mid(1, text.size() - 2);
    }
    return QChar::fromLatin1(toLetter(node.verdict.outcome())) + QString("  ") + text;
}

QColor colourOf(Outcome outcome, const Theme& theme) {
    return std::array{theme.left, theme.right, theme.stone, theme.win,
                      theme.muted}[static_cast<std::size_t>(outcome)];
}

}  // namespace

GraphPicture::GraphPicture(GameGraph graph, Player mover, const Typeface& typeface, QSizeF room)
    : graph_(std::move(graph)), impartial_(graph_.nodes.front().position.impartial()), boxes_(graph_.nodes.size()) {
    const qreal em = typeface.em();
    std::map<std::size_t, std::vector<std::size_t>> columns;
    QSizeF box(0, 1.4 * em);
    std::size_t tallest = 0;
    for (std::size_t node = 0; node < graph_.nodes.size(); ++node) {
        labels_ << labelOf(graph_.nodes[node]);
        box.setWidth(std::max(box.width(), typeface.width(labels_.back(), TextSize::Small) + (0.9 * em)));
        columns[graph_.nodes[node].depth].push_back(node);
        tallest = std::max(tallest, columns[graph_.nodes[node].depth].size());
    }
    const auto count = static_cast<qreal>(columns.size());
    size_ = room.expandedTo(
        {count * (box.width() + (1.6 * em)), (static_cast<qreal>(tallest) * 1.7 * em) + (keyRow * em)});
    for (const auto& [depth, nodes] : columns) {
        for (std::size_t place = 0; place < nodes.size(); ++place) {
            QRectF& placed = boxes_[nodes[place]];
            placed.setSize(box);
            placed.moveCenter(
                {size_.width() * (static_cast<qreal>(depth) + 0.5) / count,
                 (keyRow * em) + ((size_.height() - (keyRow * em)) * (static_cast<qreal>(place) + 0.5) /
                                  static_cast<qreal>(nodes.size()))});
        }
    }
    std::ranges::copy_if(graph_.nodes.front().edges, std::back_inserter(moves_),
                         [mover](const GameGraph::Edge& edge) { return edge.player == mover; });
    std::ranges::sort(moves_, {}, [this](const GameGraph::Edge& edge) {
        return std::pair(boxes_[edge.to].x(), boxes_[edge.to].y());
    });
}

std::optional<std::size_t> GraphPicture::nodeAt(QPointF point) const {
    const auto box = std::ranges::find_if(boxes_, [point](const QRectF& other) { return other.contains(point); });
    return box == boxes_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(box - boxes_.begin()));
}

// An edge that skips columns bows, so that it does not run through the nodes between.
void GraphPicture::paintEdge(Canvas& canvas, std::size_t from, std::size_t to, const Stroke& stroke) const {
    const QPointF start(boxes_[from].right(), boxes_[from].center().y());
    const QPointF end(boxes_[to].left(), boxes_[to].center().y());
    const bool skips = graph_.nodes[to].depth > graph_.nodes[from].depth + 1;
    const qreal bow = skips ? boxes_[to].height() * (end.y() < start.y() ? -1.3 : 1.3) : 0;
    const qreal reach = std::min((end.x() - start.x()) * 0.4, boxes_[to].width());
    canvas.arrow(start, start + QPointF(reach, bow), end + QPointF(-reach * 0.6, bow), end, stroke);
}

void GraphPicture::paintKey(Canvas& canvas, const Theme& theme) const {
    const qreal em = canvas.typeface().em();
    const std::array names{tr("L: Alice wins"), tr("R: Bob wins"), tr("N: who moves wins"),
                           tr("P: who moves loses")};
    QPointF at(0.6 * em, keyRow * em / 2);
    for (std::size_t outcome = 0; outcome < names.size(); ++outcome) {
        if (std::ranges::any_of(graph_.nodes, [&](const GameGraph::Node& node) {
                return node.verdict.outcome() == static_cast<Outcome>(outcome);
            })) {
            canvas.disc(at + QPointF(0.35 * em, 0), 0.35 * em, colourOf(static_cast<Outcome>(outcome), theme));
            canvas.text(at + QPointF(em, 0), Qt::AlignLeft, names[outcome], theme.muted, TextSize::Small);
            at.rx() += canvas.typeface().width(names[outcome], TextSize::Small) + (2 * em);
        }
    }
    canvas.text(at, Qt::AlignLeft, tr("Click a bold one to play it."), theme.muted, TextSize::Small);
}

void GraphPicture::paintEdges(Canvas& canvas, const Theme& theme, std::optional<std::size_t> focus,
                              bool strong) const {
    const qreal width = canvas.typeface().hairline() * (strong ? 1.5 : 1);
    for (std::size_t node = 0; node < graph_.nodes.size(); ++node) {
        for (const GameGraph::Edge& edge : graph_.nodes[node].edges) {
            const bool right = edge.player == Player::Right;
            const bool playable =
                node == 0 && (impartial_ || (!moves_.empty() && edge.player == moves_.front().player));
            if ((playable || node == focus) != strong || (impartial_ && right)) {
                continue;
            }
            const QColor colour = impartial_
                                      ? theme.text
                                      : std::array{theme.left, theme.right}[static_cast<std::size_t>(edge.player)];
            paintEdge(canvas, node, edge.to, {strong ? colour : mix(theme.card, colour, 0.22F), width, right});
        }
    }
}

void GraphPicture::paint(Canvas& canvas, const Theme& theme, std::optional<std::size_t> focus) const {
    const qreal hairline = canvas.typeface().hairline();
    paintEdges(canvas, theme, focus, false);
    paintEdges(canvas, theme, focus, true);
    for (std::size_t node = 0; node < graph_.nodes.size(); ++node) {
        const QColor colour = colourOf(graph_.nodes[node].verdict.outcome(), theme);
        const bool playable = std::ranges::find(moves_, node, &GameGraph::Edge::to) != moves_.end();
        canvas.box(boxes_[node], boxes_[node].height() * 0.3,
                   node == focus ? theme.lit : mix(theme.card, colour, 0.22F),
                   playable ? Stroke{theme.text, 2 * hairline} : Stroke{colour, hairline});
        canvas.text(boxes_[node].center(), Qt::AlignHCenter, labels_[static_cast<qsizetype>(node)], theme.text,
                    TextSize::Small);
    }
    paintKey(canvas, theme);
}

}  // namespace nimscope
