#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "model/core/position.h"
#include "model/import/count_stream.h"

// The input and output formats of online judges. docs/command-line.md defines them.
namespace nimscope {

enum class JudgeFormat : std::uint8_t { Uva1378, Hnoi2007, Coins };

// Writes the answer to each case. On bad input it writes the answers so far, then throws Error.
void solveJudgeFile(JudgeFormat format, Player first, const ByteSource& input,
                    const std::function<void(std::string_view)>& output, const std::string& encoding = {});

// The position of each case. Throws Error past limits::importedCases.
[[nodiscard]] std::vector<Position> readJudgeFile(JudgeFormat format, const ByteSource& input,
                                                  const std::string& encoding = {});

}  // namespace nimscope
