#pragma once

#include <string>
#include <vector>

#include "document/chapter.h"

// The .nimscope format, which docs/documents.md defines. Every released version must go on being read.
namespace nimscope {

// Writes the lowest version that holds the chapters, so that older copies of Nimscope open all that they can.
[[nodiscard]] std::string writeDocument(const Contents& contents, const Job& job = {});
// Throws Error, which names the cause and the field.
[[nodiscard]] Contents readDocument(std::string bytes, const Job& job = {});

}  // namespace nimscope
