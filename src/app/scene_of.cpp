#include "app/scene_of.h"

namespace nimscope {

Scene sceneOf(const Study& study) {
    Scene scene;
    scene.position = study.position();
    scene.analysis = study.analysis();
    scene.mover = study.mover();
    scene.selected = study.selectedCell();
    scene.move = study.selectedMove();
    return scene;
}

}  // namespace nimscope
