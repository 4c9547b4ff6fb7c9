#pragma once

#include <cstdint>

#include "model/core/position.h"
#include "model/solve/table.h"

// What each command prints. docs/command-line.md describes it, and a release fixes the JSON for good.
namespace nimscope::cli {

enum class Output : std::uint8_t { Text, Json };

void printAnalysis(const Position& position, Count moveLimit, Output output, const Job& job);
void printExplanation(const Position& position, Player mover, Output output, const Job& job);
void printComparison(const Position& a, const Position& b, Output output, const Job& job);
void printTable(const Table& table, Output output, const Job& job);
void printPeriod(const PeriodReport& report, Output output);
void printSummary(const Table& table, Output output, const Job& job);

}  // namespace nimscope::cli
