#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

#include "app/boards/board_view.h"
#include "app/window/main_window.h"
#include "support/checks.h"

namespace nimscope::test {

// Points settings and recovery files at a folder that goes away with the program.
void isolateUserFiles();

// The real window, worked through its widgets.
class Driver {
public:
    Driver();

    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) const {
        if (window->findChild<Widget*>(name) == nullptr) {
            makeEveryPanel();
        }
        auto* widget = window->findChild<Widget*>(name);
        if (widget == nullptr) {
            qFatal("the window has no %s", qPrintable(name));
        }
        return widget;
    }

    // Those that have not been shown yet do not exist.
    void makeEveryPanel() const;

    [[nodiscard]] Study& study() const { return window->study(); }
    [[nodiscard]] BoardView* board() const { return find<BoardView>("board"); }
    [[nodiscard]] QString position() const { return text(study().position()); }
    [[nodiscard]] QString label(const QString& name) const { return find<QLabel>(name)->text(); }
    // The headline, then the value and the number of moves.
    [[nodiscard]] QString verdict() const {
        return label("headline") + ": " + label("details") + label("detailsBelow");
    }
    [[nodiscard]] QString notice() const;
    [[nodiscard]] QStringList history() const;
    [[nodiscard]] CellBox box(std::size_t slot) const;

    // Keys go where a user's would: to the shortcuts, then to the widget with the focus.
    void press(const QString& keys) const;
    void chooseFromMenu(const QString& menuKey, const QString& keys) const;
    void type(const QString& characters) const;
    void paste(const QString& content) const;
    void enter(const QString& notation) const;
    // Adds the gallery's best match to the sum.
    void addGame(const QString& search) const;
    void click(const QRectF& onBoard) const;
    void drag(const QRectF& from, const QRectF& to, Qt::MouseButton button = Qt::LeftButton) const;
    void trigger(const QString& action) const { find<QAction>(action)->trigger(); }

    std::unique_ptr<MainWindow> window;
};

// Runs `act` on the next modal dialog that opens.
void onNextDialog(const std::function<void(QDialog&)>& act);
// Presses a button of the next message box, and keeps its text.
void answerNextQuestion(QMessageBox::StandardButton button, QString* text = nullptr);

void turnWheel(QWidget* widget, QPointF at, int notches);

}  // namespace nimscope::test
