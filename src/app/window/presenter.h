#pragma once

#include <QMainWindow>

#include "app/window/appearance.h"
#include "app/window/window_widgets.h"
#include "document/match.h"
#include "document/reasoning.h"

namespace nimscope {

// Decides which parts of the window are up: for editing, for play, and for presenting to a class.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(QMainWindow& window, WindowWidgets& ui, Appearance& appearance, Match& match, Reasoning& reasoning);

    [[nodiscard]] bool presenting() const { return presenting_; }
    void setPresenting(bool presenting);
    // What a clicker does: through the stages of the answer, and then on to the next chapter.
    void forward();
    void back();
    // Gives the keys to where the question is answered.
    void focusQuestion();

private:
    void arrange();
    void enterChapter();
    void shareHeight();
    void showAnswer();

    QMainWindow& window_;
    WindowWidgets& ui_;
    Appearance& appearance_;
    Match& match_;
    Reasoning& reasoning_;
    Study& study_;
    bool presenting_ = false;
    QString notes_;
    Qt::WindowStates stateBefore_;
    std::array<QByteArray, 2> splittersBefore_;
};

}  // namespace nimscope
