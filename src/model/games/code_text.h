#pragma once

#include "model/solve/heaps/codes/heap_code.h"
#include "model/solve/heaps/heap_rules.h"
#include "model/support/scanner.h"

// The codes of octal[…], in the notation and in words.
namespace nimscope {

// Reads a code such as 0.137, 0.3F or 0.30[3]. Codes with the same digits come out alike, in their shortest form.
[[nodiscard]] HeapCode readCode(Scanner& scanner);
[[nodiscard]] std::string textOf(const HeapCode& code);

// For a finite octal code.
[[nodiscard]] HeapRules rulesOf(const HeapCode& code);

// A paragraph for each digit.
[[nodiscard]] std::vector<Message> wordsOf(const HeapCode& code);
[[nodiscard]] Message gistOf(const HeapCode& code);

}  // namespace nimscope
