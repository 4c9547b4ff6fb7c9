#pragma once

#include <QWidget>

#include "document/match.h"
#include "figures/graph_picture.h"

namespace nimscope {

// The game graph of a small position, scaled to fit. A click on an option of the position plays that move. While a
// question asks for marks, a click marks the position instead.
class GraphView : public QWidget {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    void attach(Match& match) { match_ = &match; }
    // Empty for none.
    void setGraph(std::optional<GameGraph> graph);
    [[nodiscard]] const std::optional<GraphPicture>& picture() const { return picture_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool isMarking() const;
    // Returns the outcome whose letter that is, if this game can have it.
    [[nodiscard]] std::optional<Outcome> markOf(const QKeyEvent& key) const;
    // Those that the arrow keys go through, in order.
    [[nodiscard]] std::vector<std::size_t> reachableNodes() const;
    void stepFocus(bool forwards);
    void setFocusNode(std::optional<std::size_t> node);
    void act();
    [[nodiscard]] QString describeNode(std::size_t node) const;

    Match* match_ = nullptr;
    std::optional<GraphPicture> picture_;
    std::optional<std::size_t> focus_;
};

}  // namespace nimscope
