#include "app/scene_of.h"

namespace nimscope {

Scene sceneOf(const Study& study) {
    return {study.position(), study.analysis(), study.mover(), study.selectedCell(), study.selectedMove()};
}

}  // namespace nimscope
