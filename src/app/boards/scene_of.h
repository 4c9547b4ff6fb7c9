#pragma once

#include "document/study.h"
#include "figures/scene.h"

namespace nimscope {

// What boards and charts should show now. This is the one gate through which answers reach them.
[[nodiscard]] inline Scene sceneOf(const Study& study) {
    Scene scene;
    scene.position = study.position();
    scene.mover = study.mover();
    scene.selected = study.selectedCell();
    scene.lit = study.pointer().cells;
    scene.move = study.pointer().move;
    if (study.shows(Reveal::Values) && study.analysis()) {
        scene.thermograph = {study.analysis(), &study.analysis()->thermograph()};
    }
    if (study.shows(Reveal::Moves)) {
        scene.analysis = study.analysis();
        scene.move = scene.move ? scene.move : study.selectedMove();
    }
    return scene;
}

}  // namespace nimscope
