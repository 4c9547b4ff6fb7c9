#pragma once

#include <QFrame>

#include "app/widgets/form.h"
#include "document/match.h"

namespace nimscope {
// Stands where the position bar does, while a game is played: what to do next, and who plays.
class PlayBar : public QFrame {
    Q_OBJECT

public:
    explicit PlayBar(QWidget* parent = nullptr);

    void attach(Match& match, QAction* hint, QAction* back, QAction* forward);
    // What the board is waiting for.
    void setPrompt(const QString& prompt);

private:
    void refresh();

    UiForm<Ui::PlayBar> ui_;
    Match* match_ = nullptr;
    QString prompt_;
};

}  // namespace nimscope
