#include "model/scripts/script_runner.h"

#include <fmt/format.h>

#include "model/scripts/lua_helpers.h"
#include "model/scripts/lua_states.h"
#include "model/scripts/lua_tokens.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

// "x = 5, y = 1", or "heaps = (1,2)".
std::string withNames(ItemsView state, const StateType& type) {
    if (!type.isCounts()) {
        const StateType extras{{}, {type.names.begin() + 1, type.names.end()}};
        return type.names[0] + " = " + excerpt(showItems(type.itemsIn(state), type.kind), 60) +
               (type.extras() > 0 ? ", " + withNames(type.extrasIn(state), extras) : "");
    }
    std::string counts;
    for (std::size_t index = 0; index < state.size(); ++index) {
        counts += fmt::format("{}{} = {}", index > 0 ? ", " : "", type.names[index], state[index]);
    }
    return counts;
}

}  // namespace

// A script that defines globals may use a name such as sum for a global of its own, and count on its being nil at
// first. So it gets only the helpers that it calls. One that returns a table is loaded again if it wants others.
ScriptRunner::ScriptRunner(const Script& script, Items parameters, const Job& job, bool printsWhileLoading)
    : parameters_(std::move(parameters)) {
    const LuaTokens source(script.source);
    loading_ = &source;
    const bool holdsBack = std::ranges::any_of(luaHelpers(), [&](const luaL_Reg& helper) {
        return source.mentions(helper.name) && !givesHelper(helper.name);
    });
    try {
        load(script, job, source, printsWhileLoading && !holdsBack);
        allHelpers_ = holdsBack && signature_.returnsTable;
    } catch (const ScriptError& error) {
        allHelpers_ = holdsBack && error.kind() == Error::Kind::BadInput;
        if (!allHelpers_) {
            throw;
        }
    }
    if (allHelpers_ || (holdsBack && printsWhileLoading)) {
        load(script, job, source, printsWhileLoading);
    }
    loading_ = nullptr;
    sandbox_->printer = script.print;
}

bool ScriptRunner::givesHelper(std::string_view name) const {
    return allHelpers_ || loading_->callsWithoutDefining(name);
}

void ScriptRunner::load(const Script& script, const Job& job, const LuaTokens& source, bool printing) {
    sandbox_.reset();
    sandbox_ = std::make_unique<Sandbox>(script.name + ".lua");
    sandbox_->owner = this;
    sandbox_->printer = printing ? script.print : nullptr;
    const Sandbox::Watch watch(*sandbox_, job,
                               [] { return phrase("Script", "the script has not finished loading"); });
    const auto run = [this](lua_CFunction function, int results) {
        lua_pushcfunction(sandbox_->lua(), function);
        sandbox_->call(0, results);
    };
    run(define, 0);
    sandbox_->loadMetered(script.source);
    sandbox_->call(0, 1);
    run(findGlobals, 3);
    signature_ = readSignature(*sandbox_, source);
    while (parameters_.size() < signature_.parameters.size()) {
        parameters_.push_back(2 + std::ssize(parameters_));
    }
    run(prepare, 0);
}

template <lua_CFunction offer, int mostArguments>
int ScriptRunner::offerQuickly(lua_State* lua) {
    const Shortcut& shortcut = of(lua).shortcut_;
    if (shortcut.values.empty()) {
        return offer(lua);
    }
    const int parts = lua_gettop(lua);
    if (parts == 0 || parts > mostArguments) {
        return offer(lua);
    }
    std::uint32_t sum = 0;
    for (int part = 1; part <= parts; ++part) {
        int whole = 0;
        const auto count = static_cast<Count>(lua_tointegerx(lua, part, &whole));
        if (whole == 0 || count >= shortcut.values.size() || shortcut.values[count] >= Shortcut::firstUnknown) {
            return offer(lua);
        }
        sum ^= shortcut.values[count];
    }
    shortcut.marks[sum] = shortcut.stamp;
    return 0;
}

int ScriptRunner::define(lua_State* lua) {
    lua_register(lua, "move", (offerQuickly<move, 1>));
    lua_register(lua, "split", (offerQuickly<split, mostParts>));
    static constexpr std::array own{luaL_Reg{"score", score}, luaL_Reg{"label", label}};
    for (const std::span<const luaL_Reg> helpers : {std::span<const luaL_Reg>(own), luaHelpers()}) {
        for (const luaL_Reg& helper : helpers) {
            if (of(lua).givesHelper(helper.name)) {
                lua_register(lua, helper.name, helper.func);
            }
        }
    }
    return 0;
}

int ScriptRunner::findGlobals(lua_State* lua) {
    for (const char* name : {"moves", "left", "right"}) {
        lua_getglobal(lua, name);
    }
    return 3;
}

int ScriptRunner::prepare(lua_State* lua) {
    const ScriptRunner& runner = of(lua);
    // That slows a word's methods a little, so it is only for a script that may need it.
    if (runner.signature_.returnsTable && runner.loading_->find(0, "[") < runner.loading_->size()) {
        letWordsBeIndexed(lua);
    }
    for (std::size_t index = 0; index < runner.signature_.parameters.size(); ++index) {
        lua_pushinteger(lua, runner.parameters_[index]);
        lua_setglobal(lua, runner.signature_.parameters[index].c_str());
    }
    return 0;
}

ScriptRunner& ScriptRunner::offering(lua_State* lua, const char* function) {
    ScriptRunner& runner = of(lua);
    if (runner.taker_ == nullptr) {
        luaL_error(lua, "%s can be called only from moves, left or right", function);
    }
    return runner;
}

int ScriptRunner::hand(lua_State* lua, std::size_t parts, Item points) {
    ScriptRunner& runner = of(lua);
    bool failed = false;
    try {
        if (runner.taker_->take({{runner.parts_.data(), parts},
                                 points,
                                 {runner.label_.data(), std::exchange(runner.labelSize_, 0)}})) {
            return 0;
        }
    } catch (...) {
        Sandbox::keepException(lua);
        failed = true;
    }
    return failed ? lua_error(lua) : Sandbox::endCall(lua);
}

void ScriptRunner::readState(lua_State* lua, int first, const char* function) {
    const int given = lua_gettop(lua) - first + 1;
    const auto arity = static_cast<int>(signature_.state.names.size());
    if (!signature_.state.isCounts()) {
        if (given != arity) {
            luaL_error(lua, "%s takes as many values as moves does, which is %d, but got %d", function, arity,
                       given);
        }
        std::size_t used = stateAt(lua, first, signature_.state.kind, {room_.get(), roomForItems}).size();
        for (int extra = 1; extra < arity; ++extra) {
            room_[used++] = itemAt(lua, first + extra);
        }
        parts_[0] = {room_.get(), used};
        return;
    }
    if (given != arity) {
        luaL_error(lua, "%s takes as many counts as a state has, which is %d, but got %d", function, arity, given);
    }
    for (int index = 0; index < arity; ++index) {
        room_[index] = itemAt(lua, first + index, signature_.returnsTable);
    }
    parts_[0] = {room_.get(), static_cast<std::size_t>(arity)};
}

int ScriptRunner::move(lua_State* lua) {
    offering(lua, "move").readState(lua, 1, "move");
    return hand(lua, 1);
}

int ScriptRunner::score(lua_State* lua) {
    ScriptRunner& runner = offering(lua, "score");
    if (!runner.signature_.scored) {
        return luaL_error(lua, "score must be called by that name, in a script that returns a table");
    }
    luaL_checknumber(lua, 1);
    const Item points = itemAt(lua, 1);
    runner.readState(lua, 2, "after the points, score");
    return hand(lua, 1, points);
}

int ScriptRunner::label(lua_State* lua) {
    ScriptRunner& runner = offering(lua, "label");
    runner.labelSize_ = 0;
    for (int index = 1, words = runner.wantsLabels ? lua_gettop(lua) : 0; index <= words; ++index) {
        const char* word = luaL_tolstring(lua, index, nullptr);
        const std::size_t room = runner.label_.size() - runner.labelSize_;
        runner.labelSize_ += std::min(room, fmt::format_to_n(runner.label_.data() + runner.labelSize_, room, "{}{}",
                                                             index > 1 ? " " : "", word)
                                                .size);
        lua_pop(lua, 1);
    }
    return 0;
}

ItemsView ScriptRunner::readPart(lua_State* lua, int index, std::span<Item> room) const {
    if (!signature_.state.isCounts()) {
        return stateAt(lua, index, signature_.state.kind, room);
    }
    const auto arity = static_cast<int>(signature_.state.names.size());
    if (arity == 1 && !lua_istable(lua, index)) {
        room[0] = itemAt(lua, index, signature_.returnsTable);
        return room.first(1);
    }
    if (!lua_istable(lua, index) || lua_rawlen(lua, index) != signature_.state.names.size()) {
        luaL_error(lua, "each state in a split must be a table with as many counts as a state has, which is %d",
                   arity);
    }
    for (int count = 0; count < arity; ++count) {
        lua_rawgeti(lua, index, count + 1);
        room[count] = itemAt(lua, -1, signature_.returnsTable);
        lua_pop(lua, 1);
    }
    return room.first(arity);
}

int ScriptRunner::split(lua_State* lua) {
    ScriptRunner& runner = offering(lua, "split");
    const int parts = lua_gettop(lua);
    if (parts == 0 || parts > mostParts) {
        return luaL_error(lua, "split takes from 1 to %d states, but got %d", mostParts, parts);
    }
    if (parts > 1 && runner.signature_.hasOver) {
        return luaL_error(lua, "a game with over ends as a whole, so it cannot split into a sum");
    }
    if (runner.signature_.state.extras() > 0) {
        return luaL_error(lua, "a list, a word or a grid with counts beside it cannot split into a sum");
    }
    std::span room(runner.room_.get(), roomForItems);
    for (int part = 0; part < parts; ++part) {
        runner.parts_[part] = runner.readPart(lua, part + 1, room);
        room = room.subspan(runner.parts_[part].size());
    }
    return hand(lua, static_cast<std::size_t>(parts));
}

// To make a list or a word may raise Lua's error of memory, and so must be done inside a call.
int ScriptRunner::callWithState(lua_State* lua) {
    ScriptRunner& runner = of(lua);
    const Call call = runner.call_;
    const int values = pushState(lua, call.type->itemsIn(call.state), call.type->kind);
    lua_call(lua, values + pushState(lua, call.type->extrasIn(call.state), StateType::Kind::Counts), LUA_MULTRET);
    if (call.function != Slot::Start) {
        return lua_gettop(lua);
    }
    const bool isPosition = lua_gettop(lua) > 0 && lua_toboolean(lua, 1) != 0;
    if (isPosition) {
        runner.readState(lua, 1, "the result of start");
    }
    lua_pushboolean(lua, static_cast<int>(isPosition));
    return 1;
}

bool ScriptRunner::call(const Call& wanted, int results) {
    lua_State* lua = sandbox_->lua();
    call_ = wanted;
    const auto given = [this] {
        return withNames(call_.state, *call_.type) +
               (parameters_.empty() ? "" : ", " + withNames(parameters_, {{}, signature_.parameters}));
    };
    const auto callAt = [&](Sandbox::Pace pace) {
        if (wanted.type->isCounts() && wanted.function != Slot::Start) {
            lua_pushvalue(lua, static_cast<int>(wanted.function));
            return sandbox_->call(pushState(lua, wanted.state, wanted.type->kind), results, given, pace);
        }
        lua_pushcfunction(lua, callWithState);
        lua_pushvalue(lua, static_cast<int>(wanted.function));
        return sandbox_->call(1, results, given, pace);
    };
    try {
        return callAt(Sandbox::Pace::Metered);
    } catch (const ScriptError&) {
        if (sandbox_->lineIsUnsure() && callAt(Sandbox::Pace::Hooked)) {
            lua_pop(lua, results);
        }
        throw;
    }
}

bool ScriptRunner::offerOptions(ItemsView state, Player player, Taker& taker, const Shortcut& shortcut) {
    taker_ = &taker;
    shortcut_ = shortcut;
    labelSize_ = 0;
    return call({player == Player::Left ? Slot::Left : Slot::Right, state, &signature_.state}, 0);
}

std::optional<Result> ScriptRunner::endingAt(ItemsView state, Player player) {
    if (!signature_.hasOver) {
        return std::nullopt;
    }
    taker_ = nullptr;
    shortcut_ = {};
    call({Slot::Over, state, &signature_.state}, 1);
    lua_State* lua = sandbox_->lua();
    const bool playsOn = lua_toboolean(lua, -1) == 0;
    const std::string said =
        lua_type(lua, -1) == LUA_TSTRING
            ? std::string(lua_tostring(lua, -1), std::min<std::size_t>(lua_rawlen(lua, -1), 40))
            : luaL_typename(lua, -1);
    lua_pop(lua, 1);
    if (playsOn) {
        return std::nullopt;
    }
    if ((said == "left" || said == "right") && signature_.namesWinners) {
        return (said == "left") == (player == Player::Left) ? Result::Win : Result::Loss;
    }
    constexpr std::array<std::string_view, 3> results{"win", "loss", "draw"};
    if (const auto* result = std::ranges::find(results, said);
        result != results.end() && (said != "draw" || signature_.namesDraws)) {
        return static_cast<Result>(result - results.begin());
    }
    lua_Debug function{};
    lua_pushvalue(lua, static_cast<int>(Slot::Over));
    lua_getinfo(lua, ">S", &function);
    throw sandbox_->errorAt(function.linedefined,
                            phrase("Script", "over must return \"win\", \"loss\", \"draw\", \"left\" or \"right\", "
                                             "each written out, or else nil; but it gave %1 (%2)")
                                .with(userText(excerpt(said)), userText(withNames(state, signature_.state))));
}

std::optional<Items> ScriptRunner::start(ItemsView typed, const StateType& type) {
    if (!signature_.typed) {
        Items whole(typed.begin(), typed.end());
        whole.resize(whole.size() + signature_.state.extras());
        return whole;
    }
    taker_ = nullptr;
    shortcut_ = {};
    call({Slot::Start, typed, &type}, 1);
    const bool isPosition = lua_toboolean(sandbox_->lua(), -1) != 0;
    lua_pop(sandbox_->lua(), 1);
    return isPosition ? std::optional(Items(parts_[0].begin(), parts_[0].end())) : std::nullopt;
}

}  // namespace nimscope
