#pragma once

#include "document/study.h"
#include "figures/boards/board_figure.h"

namespace nimscope {

// What boards and charts should show now. This is the one gate through which answers reach them.
[[nodiscard]] inline Scene sceneOf(const Study& study) {
    Scene scene;
    scene.position = study.position();
    scene.mover = study.mover();
    scene.selected = study.selectedCell();
    scene.lit = study.pointer().cells;
    scene.litVertices = study.pointer().vertices;
    scene.move = study.pointer().move;
    if (study.shows(Reveal::Values) && study.analysis() && scene.position.hasValues()) {
        scene.thermograph = {study.analysis(), &study.analysis()->thermograph()};
    }
    if (study.shows(Reveal::Moves)) {
        scene.analysis = study.findings();
        scene.move = scene.move ? scene.move : study.selectedMove();
    }
    const History& history = study.document().current().history;
    const History::Record& record = history.record();
    scene.sketches = study.sketches();
    // A game that vanishes renumbers the others, and the older moves with them.
    if (history.position().isSameSnapshot(scene.position) &&
        history.start().components().size() == scene.position.components().size()) {
        const std::size_t wanted = hasWalkedBoard(scene.position) ? limits::squares : 1;
        for (std::size_t node = record.current; node != History::root && scene.played.size() < wanted;
             node = record.nodes[node].parent) {
            scene.played.push_back({record.nodes[node].move, record.moverAt(record.nodes[node].parent)});
        }
    }
    return scene;
}

}  // namespace nimscope
