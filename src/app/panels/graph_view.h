#pragma once

#include <QScrollArea>

#include "document/match.h"
#include "figures/graph_picture.h"

namespace nimscope {

// The game graph of a small position. A click on an option of the position plays that move.
class GraphView : public QScrollArea {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    void attach(Match& match) { match_ = &match; }
    // Empty for none.
    void setGraph(std::optional<GameGraph> graph);
    [[nodiscard]] const std::optional<GraphPicture>& picture() const { return picture_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setFocusNode(std::optional<std::size_t> node);
    void playFocused();
    [[nodiscard]] QString describeNode(std::size_t node) const;

    Match* match_ = nullptr;
    std::optional<GraphPicture> picture_;
    std::optional<std::size_t> focus_;
};

}  // namespace nimscope
