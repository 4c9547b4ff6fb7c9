#pragma once

#include <QString>

#include "document/game.h"

namespace nimscope {

// One tab of the window.
struct Chapter {
    QString title;
    Game game;

    friend bool operator==(const Chapter&, const Chapter&) = default;
};

}  // namespace nimscope
