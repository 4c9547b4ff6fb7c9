#pragma once

#include "common/figure_settings.h"
#include "figures/charts/plot_frame.h"

namespace nimscope {

inline const QString boardFigure = QStringLiteral("board");
inline const QString lineFigure = QStringLiteral("line");

// What a figure is of.
struct FigureSubject {
    Position position;
    Player mover = Player::Left;
    std::shared_ptr<const Analysis> analysis = {};  // of the position; it is computed if it is null
    Scripts scripts = {};
    // A line of play, and how many of its moves lead to the position.
    Position start = position;
    Player first = mover;
    std::vector<SumMove> moves = {};
    std::size_t played = 0;
};

// One chart or drawing that is asked for.
struct PanelOrder {
    QString name;
    FigureSubject subject;
    FigureSettings settings;
};

// What a panel has wherever its settings do not say, and what they can say.
struct PanelDefaults {
    Label title = {};
    Label xTitle = {};
    Label yTitle = {};
    std::optional<Range> x = {};  // set if it has a range
    Range xBounds = {};
    std::optional<Range> y = {};
    Range yBounds = {};
    bool isChart = false;
    bool goesBelowZero = false;
    bool showsSequence = false;
    bool saysLittle = false;
};

// A chart or a drawing, with all that it shows computed. Any one thread may use it.
class Panel : public Interface {
public:
    // To fill the style's size. Throws Error if that is too small.
    virtual void layOut(const PlotStyle& style, const Label& title) = 0;
    virtual void paint(Canvas& canvas) const = 0;
    // Returns its own title.
    [[nodiscard]] virtual Label title() const = 0;
    // These two are for charts only.
    [[nodiscard]] virtual const PlotFrame* frame() const { return nullptr; }
    [[nodiscard]] virtual std::optional<DataTable> table() const { return std::nullopt; }
};

// "board", the charts, the game graph and the line of play.
[[nodiscard]] QStringList figureNames();
[[nodiscard]] QString labelOfFigure(const QString& name);
// Whether the position has what the figure shows.
[[nodiscard]] bool canDraw(const QString& name, const Position& position);

// These throw Error. The first takes no time, and the second may take long.
[[nodiscard]] PanelDefaults defaultsOf(const PanelOrder& order);
[[nodiscard]] std::unique_ptr<Panel> makePanel(PanelOrder order, const Job& job);

// What the files of the kinds of panel share.
[[nodiscard]] PanelDefaults chartDefaultsOf(const PanelOrder& order);
[[nodiscard]] std::unique_ptr<Panel> makeChartPanel(const PanelOrder& order, const Job& job);
[[nodiscard]] std::unique_ptr<Panel> makeDrawingPanel(const PanelOrder& order, const Job& job);
[[nodiscard]] Scene sceneFor(const PanelOrder& order);
// Returns the moves that led to a line's position after `count` of them, as a scene lists them.
[[nodiscard]] std::vector<Scene::Played> playedIn(const FigureSubject& subject, std::size_t count,
                                                  const Position& reached);
// Returns what the author has typed, or else `usual`.
[[nodiscard]] Label labelOr(const std::optional<QString>& typed, bool math, const Label& usual);
[[nodiscard]] Error tooSmall();

inline constexpr std::int64_t mostBoardsInLine = 24;

}  // namespace nimscope
