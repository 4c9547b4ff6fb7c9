// Hackenbush. The spots are the edges, then the top of each edge, and last the ground: see TreeSpots.
#include <QFontMetricsF>
#include <algorithm>
#include <cmath>

#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "figures/boards/tree/edges.h"
#include "figures/boards/tree/tree_spots.h"
#include "model/boards/tree/tree.h"
#include "model/solve/normal/values.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr qreal margin = 0.9;  // units, with room for the bud of a new tree

class TreeDiagram final : public Diagram {
    Q_DECLARE_TR_FUNCTIONS(nimscope::TreeDiagram)

public:
    TreeDiagram(Component game, bool values)
        : game_(std::move(game)), spots_(*game_.state), tree_(StateView(*game_.state).first(spots_.edges())) {
        if (isStalk(tree_) && tree_.size() > 8) {
            wind();
        } else {
            spread();
        }
        for (const QLineF& edge : edges_) {
            extent_ = extent_.expandedTo({edge.x2(), edge.y2()});
        }
        for (std::size_t root = 0; root < tree_.size() && values; root = endOfBranch(tree_, root)) {
            values_.emplace_back(
                root, labelOf(StateView(*game_.state).subspan(root, endOfBranch(*game_.state, root) - root)));
        }
    }

    [[nodiscard]] QSizeF size() const override { return extent_ + QSizeF(2 * margin, 0.3); }
    [[nodiscard]] std::size_t spotCount() const override { return tree_.size(); }

    [[nodiscard]] QRectF areaOf(std::size_t edge) const override {
        const QLineF line = lineOf(edge);
        return QRectF(line.p1(), line.p2()).normalized().marginsAdded(QMarginsF(1, 1, 1, 1) * 0.1 * unit());
    }

    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF point) const override {
        std::optional<std::size_t> nearest;
        qreal least = 0.3 * unit();
        const auto consider = [&](std::size_t spot, QPointF at) {
            if (const qreal distance = QLineF(at, point).length(); distance < least) {
                least = distance;
                nearest = spot;
            }
        };
        consider(spots_.ground(), groundBud());
        for (std::size_t edge = 0; edge < tree_.size(); ++edge) {
            for (const qreal along : {0.3, 0.5, 0.7}) {
                consider(edge, lineOf(edge).pointAt(along));
            }
            consider(spots_.topOf(edge), lineOf(edge).p2());
        }
        return nearest;
    }

    [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t edge, int key) const override {
        const std::size_t next = key == Qt::Key_Right || key == Qt::Key_Up ? edge + 1 : edge - 1;
        return next < tree_.size() ? std::optional(next) : std::nullopt;
    }

    [[nodiscard]] QString nameOf(std::size_t edge) const override {
        const std::array names{tr("blue edge %1"), tr("red edge %1"), tr("green edge %1")};
        return names[static_cast<std::size_t>(edgeOf(tree_[edge]).colour)].arg(edge + 1);
    }

    [[nodiscard]] Move moveAt(std::size_t spot) const override {
        return cutting(spots_.edgeOf(spot).value_or(game_.state->size()));
    }

    [[nodiscard]] QStringList captions() const override {
        if (game_.state->size() == tree_.size()) {
            return {};
        }
        return {tr("the first %1 of %2 edges").arg(tree_.size()).arg(game_.state->size())};
    }

    [[nodiscard]] QStringList labels() const override {
        QStringList labels;
        for (const auto& [root, value] : values_) {
            labels << toQString(phrase("Caption", "value %1").with(userText(value.toStdString())));
        }
        return labels;
    }

    [[nodiscard]] bool statesValue() const override {
        return values_.size() == 1 && game_.state->size() == tree_.size();
    }

    void paint(const Look& look) const override {
        paintValues(look);
        const std::size_t cut = look.move() ? std::min(edgeCutBy(*look.move()), tree_.size()) : tree_.size();
        const std::size_t end = cut < tree_.size() ? endOfBranch(tree_, cut) : cut;
        const qreal fallen = look.scene.flight.value_or(0);
        for (std::size_t edge = 0; edge < tree_.size(); ++edge) {
            if (edge < cut || edge >= end) {
                paintEdge(look.canvas, look.theme, edgeOf(tree_[edge]).colour, lineOf(edge), edgeWidth(look));
            } else {
                const qreal fade = look.scene.flight ? fallen * fallen : 0.5;
                paintEdge(look.canvas, look.theme, edgeOf(tree_[edge]).colour, fallingLineOf(edge, cut, fallen),
                          edgeWidth(look), static_cast<float>(fade));
            }
        }
        EdgeNotes notes(look, look.layout.find(look.cell)->card, edgeWidth(look));
        for (std::size_t edge = 0; edge < tree_.size(); ++edge) {
            notes.avoid(lineOf(edge));
        }
        if (cut < tree_.size() && !look.scene.flight) {
            notes.paintCut(lineOf(cut));
        }
        for (std::size_t edge = 0; edge < tree_.size(); ++edge) {
            if (!look.scene.flight || edge < cut || edge >= end) {
                paintNode(look, lineOf(edge).p2());
                paintNotes(look, notes, edge);
            }
        }
        if (look.layout.options().controls) {
            paintNode(look, groundBud());
        }
    }

private:
    // A tree among others is worked out here, if it is so small or so plain that this takes no time.
    [[nodiscard]] QString labelOf(StateView tree) const {
        const Ruleset& rules = *game_.ruleset;
        std::optional<Value> value = normal::knownValue(rules, tree, 0);
        if (!value && tree.size() < game_.state->size() &&
            tree.size() <= (normal::isAlwaysNumber(rules, tree) ? tree_.size() : 12)) {
            value = normal::value(rules, tree, {});
        }
        return value ? toQString(briefIfQuick(game_.signedValue(*value))) : "?";
    }

    // Each has the room up to halfway to its neighbours.
    void paintValues(const Look& look) const {
        const QRectF card = look.layout.find(look.cell)->card;
        const auto footOf = [this](std::size_t tree) { return lineOf(values_[tree].first).p1(); };
        for (std::size_t tree = 0; tree < values_.size(); ++tree) {
            const qreal left = tree > 0 ? (footOf(tree - 1).x() + footOf(tree).x()) / 2 : card.left();
            const qreal right =
                tree + 1 < values_.size() ? (footOf(tree + 1).x() + footOf(tree).x()) / 2 : card.right();
            const qreal room = right - left - (0.3 * look.em);
            const TextSize size = look.canvas.typeface().width(values_[tree].second, TextSize::Bold) <= room
                                      ? TextSize::Bold
                                      : TextSize::Tiny;
            const QString text = QFontMetricsF(look.canvas.typeface().font(size))
                                     .elidedText(values_[tree].second, Qt::ElideRight, room);
            const qreal half = look.canvas.typeface().width(text, size) / 2;
            look.canvas.text({std::max(std::min(footOf(tree).x(), right - half), left + half),
                              footOf(tree).y() + (0.95 * look.em)},
                             Qt::AlignHCenter, text, look.theme.text, size);
        }
    }

    // Leaves stand side by side, and every other node over the middle of what rests on it.
    void spread() {
        std::vector<std::pair<qreal, qreal>> spans(tree_.size());
        std::vector<std::size_t> parents(tree_.size());
        std::vector<std::size_t> path;
        qreal x = -0.85;
        for (std::size_t edge = 0; edge < tree_.size(); ++edge) {
            const std::size_t depth = edgeOf(tree_[edge]).depth;
            x += (edge == 0 || path.size() > depth ? 0.85 : 0) + (edge > 0 && depth == 0 ? 0.35 : 0);
            path.resize(depth);
            parents[edge] = depth > 0 ? path.back() : edge;
            path.push_back(edge);
            spans[edge].first = x;
            for (const std::size_t below : path) {
                spans[below].second = x;
            }
        }
        const auto middleOf = [&](std::size_t edge) { return (spans[edge].first + spans[edge].second) / 2; };
        for (std::size_t edge = 0; edge < tree_.size(); ++edge) {
            const auto depth = static_cast<qreal>(edgeOf(tree_[edge]).depth);
            edges_.emplace_back(middleOf(parents[edge]), depth, middleOf(edge), depth + 1);
        }
    }

    // A long stalk winds from side to side, like a vine.
    void wind() {
        const auto run = static_cast<std::size_t>(std::sqrt(3.5 * static_cast<qreal>(tree_.size())));
        QPointF at;
        for (std::size_t edge = 0; edge < tree_.size(); ++edge) {
            const QPointF step =
                edge % (run + 1) == 0 ? QPointF(0, 1) : QPointF(edge / (run + 1) % 2 == 0 ? 1 : -1, 0);
            edges_.emplace_back(at, at + step);
            at += step;
        }
    }

    [[nodiscard]] QPointF pointOf(QPointF node) const {
        return toFigure({node.x() + margin, extent_.height() + 0.3 - node.y()});
    }
    [[nodiscard]] QLineF lineOf(std::size_t edge) const {
        return {pointOf(edges_[edge].p1()), pointOf(edges_[edge].p2())};
    }
    [[nodiscard]] QPointF groundBud() const { return pointOf({tree_.empty() ? 0 : extent_.width() + 0.7, 0}); }

    // The branch topples about the cut as it drops, and comes to rest on the ground.
    [[nodiscard]] QLineF fallingLineOf(std::size_t edge, std::size_t cut, qreal fallen) const {
        const QPointF pivot = lineOf(cut).p1();
        const qreal ground = pointOf({}).y();
        const qreal share = fallen * fallen;
        const QLineF line = QTransform()
                                .translate(pivot.x(), pivot.y() + ((ground - pivot.y()) * share))
                                .rotate(55 * share)
                                .translate(-pivot.x(), -pivot.y())
                                .map(lineOf(edge));
        return {line.x1(), std::min(line.y1(), ground), line.x2(), std::min(line.y2(), ground)};
    }

    [[nodiscard]] qreal edgeWidth(const Look& look) const {
        return std::clamp(0.07 * unit(), std::min(0.3 * look.em, 0.2 * unit()), 0.6 * look.em);
    }

    void paintNotes(const Look& look, EdgeNotes& notes, std::size_t edge) const {
        if (look.wins(cutting(edge))) {
            notes.paintStar(lineOf(edge), std::min(0.4 * look.em, 0.2 * unit()));
        }
        if (unit() > 1.25 * look.em && tree_.size() < 100 && !look.isPlain()) {
            notes.paintNumber(lineOf(edge), edge + 1, unit() > 3 * look.em ? TextSize::Small : TextSize::Tiny);
        }
    }

    void paintNode(const Look& look, QPointF at) const {
        const Stroke line{look.theme.text, look.hairline};
        const qreal radius = std::min((look.layout.options().controls ? 0.36 : 0.24) * look.em, 0.17 * unit());
        look.canvas.disc(at, radius, look.theme.card, line);
        if (look.layout.options().controls && radius > 0.25 * look.em) {
            look.canvas.line(at - QPointF(0.6 * radius, 0), at + QPointF(0.6 * radius, 0), line);
            look.canvas.line(at - QPointF(0, 0.6 * radius), at + QPointF(0, 0.6 * radius), line);
        }
    }

    Component game_;
    TreeSpots spots_;
    StateView tree_;             // the edges that are drawn
    std::vector<QLineF> edges_;  // in units, with heights above the ground
    QSizeF extent_{0, 2};
    std::vector<std::pair<std::size_t, QString>> values_;  // of each tree, by its lowest edge
};

std::vector<KeyEntry> keyOfEdges(const Component& game, const Theme& theme, const BoardOptions& /*options*/) {
    return keyOfColours(theme, [&](EdgeColour colour) {
        return std::ranges::any_of(*game.state, [colour](Count edge) { return edgeOf(edge).colour == colour; });
    });
}

}  // namespace

template <>
BoardFigure makeFigure<Tree>() {
    return {
        .besideDiagrams = 5,
        .isWalked = true,
        .grounded = true,
        .flightMilliseconds = 650,
        .diagram = [](const Component& game, std::size_t, const BoardOptions& options) -> std::shared_ptr<Diagram> {
            return std::make_shared<TreeDiagram>(game, options.values);
        },
        .key = keyOfEdges};
}

}  // namespace nimscope
