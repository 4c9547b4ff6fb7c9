#pragma once

#include <map>
#include <typeindex>

#include "model/boards/bar/bar.h"
#include "model/boards/counts/prizes.h"
#include "model/boards/counts/stacks.h"
#include "model/boards/graph/graph.h"
#include "model/boards/grid/coin_grid.h"
#include "model/boards/lineup/stack_rows.h"
#include "model/boards/lineup/tracks.h"
#include "model/boards/loop/loop.h"
#include "model/boards/scripted/scripted.h"
#include "model/boards/token/token.h"
#include "model/boards/tree/tree.h"

namespace nimscope {

template <typename... Kinds>
struct KindList {
    // Makes a table from each kind to what `make` returns for it.
    template <typename Entry>
    [[nodiscard]] static std::map<std::type_index, Entry> table(const auto& make) {
        std::map<std::type_index, Entry> entries;
        (entries.emplace(typeid(Kinds), make(std::type_identity<Kinds>())), ...);
        return entries;
    }
};

// Every kind of board. The figures and the window make their tables from this list, so they do not link until a new
// kind has its figure and its controls.
using AllKinds = KindList<Piles, Heaps, Pins, Bags, Pairs, Turns, Cakes, Scripted, Prizes, Grid, Tree, Graph, Token,
                          Loop, Stairs, HeapGroup, CappedHeap, Strip, Lanes, Bar, CoinGrid>;

}  // namespace nimscope
