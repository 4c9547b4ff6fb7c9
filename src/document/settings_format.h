#pragma once

#include "document/chapter.h"
#include "document/json_field.h"

// The parts of the .nimscope format that say how a chapter is shown and exported.
namespace nimscope {

using Json = nlohmann::ordered_json;

inline constexpr Range anyCount{0, std::numeric_limits<std::int64_t>::max()};
inline constexpr Range anyIndex{0, static_cast<std::int64_t>(limits::count)};

[[nodiscard]] Json toJson(const SumMove& move);
[[nodiscard]] Json toJson(Range range);
[[nodiscard]] Json toJson(const FigureSettings& settings);
[[nodiscard]] Json toJson(const Staging& staging);
[[nodiscard]] bool hasOnlyKeysOfVersionOne(const FigureSettings& settings);

// These throw Error, which names the field.
[[nodiscard]] SumMove readMove(const JsonField& field);
[[nodiscard]] Range readRange(const JsonField& field);
[[nodiscard]] FigureSettings readSettings(const JsonField& json);
[[nodiscard]] Staging readStaging(const JsonField& json);

}  // namespace nimscope
