#pragma once

#include <QPlainTextEdit>

namespace nimscope {

// An editor for Lua, with colours, line numbers, and a mark on the line of an error.
class LuaEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LuaEdit(QWidget* parent = nullptr);

    // Lines count from 1, and 0 is none.
    void markLine(int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeGutter();

    QWidget* gutter_;
    int markedLine_ = 0;
};

}  // namespace nimscope
