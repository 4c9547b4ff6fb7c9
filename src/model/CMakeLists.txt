# A new ruleset is its file and a line in registry.cpp, so the folder is listed rather than its files.
file(GLOB rulesets CONFIGURE_DEPENDS rulesets/*.cpp)

add_library(nimscope_model SHARED
    analysis/analysis.cpp
    analysis/engine.cpp
    analysis/explain_forms.cpp
    analysis/explain_value.cpp
    analysis/explanation.cpp
    analysis/game_graph.cpp
    analysis/practice.cpp
    analysis/table.cpp
    forms/dyadics.cpp
    forms/form_export.cpp
    forms/form_simplifier.cpp
    forms/form_table.cpp
    forms/scratch.cpp
    forms/thermograph.cpp
    game/edits.cpp
    game/grid.cpp
    game/move_set.cpp
    game/position.cpp
    game/ruleset.cpp
    game/searched_ruleset.cpp
    game/solver.cpp
    heaps/matching_splits.cpp
    heaps/period.cpp
    heaps/rare_values.cpp
    heaps/sequence.cpp
    heaps/tabled_sequence.cpp
    patterns/check.cpp
    patterns/column.cpp
    patterns/digit_measures.cpp
    patterns/digit_rules.cpp
    patterns/families.cpp
    patterns/guess.cpp
    patterns/recurrences.cpp
    patterns/zero_sets.cpp
    public/nimscope.cpp
    scripts/option_lists.cpp
    scripts/sandbox.cpp
    scripts/script_preview.cpp
    scripts/script_ruleset.cpp
    scripts/script_runner.cpp
    scripts/script_solver.cpp
    scripts/script_values.cpp
    search/partizan_heaps.cpp
    search/tree_values.cpp
    support/error.cpp
    support/job.cpp
    support/job_scope.cpp
    support/message.cpp
    support/wide.cpp
    text/amounts.cpp
    text/count_cells.cpp
    text/count_stream.cpp
    text/count_table.cpp
    text/decimal.cpp
    text/form_text.cpp
    text/judge.cpp
    text/notation.cpp
    text/scanner.cpp
    text/sheet.cpp
    text/table_headers.cpp
    text/typesetting.cpp
    text/unicode.cpp
    text/value_list.cpp
    text/value_reader.cpp
    text/value_text.cpp
    text/written_count.cpp
    values/number.cpp
    values/sign_probe.cpp
    values/simplest.cpp
    values/value.cpp
    ${rulesets})
add_subdirectory(heaps)
nimscope_layer(nimscope_model)
set_target_properties(nimscope_model PROPERTIES
    OUTPUT_NAME nimscope VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_compile_definitions(nimscope_model PUBLIC $<BUILD_INTERFACE:NIMSCOPE_VERSION="${PROJECT_VERSION}">)
target_compile_options(nimscope_model PRIVATE -fno-semantic-interposition -fno-plt -ftree-vectorize)
# Saves looking up the library's own functions in all of Qt at each start.
target_link_options(nimscope_model PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-Bsymbolic-functions>)
target_link_libraries(nimscope_model PUBLIC $<BUILD_INTERFACE:PkgConfig::GMP> PRIVATE $<BUILD_INTERFACE:fmt::fmt> $<BUILD_INTERFACE:Iconv::Iconv>
    $<BUILD_INTERFACE:tsl::robin_map> $<BUILD_INTERFACE:PkgConfig::LUA>)
target_precompile_headers(nimscope_model PRIVATE
    <algorithm> <functional> <map> <memory> <optional> <random> <ranges> <span> <stop_token> <string> <vector>
    <fmt/format.h> <gmpxx.h>)
