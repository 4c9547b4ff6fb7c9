find_package(benchmark REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
string(APPEND CMAKE_CXX_FLAGS_RELEASE " -O2")  # the yardsticks must be as optimised as the product

add_executable(bench_floor floor.cpp)
add_executable(bench_textbook textbook.cpp)
add_executable(bench_bare_paint first_paint.cpp)
target_compile_definitions(bench_bare_paint PRIVATE BARE)
target_link_libraries(bench_bare_paint PRIVATE Qt6::Charts)
add_executable(bench_first_paint first_paint.cpp)
target_link_libraries(bench_first_paint PRIVATE nimscope_app)

file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.cpp)
add_executable(nimscope_bench main.cpp ${benchmarks})
target_link_libraries(nimscope_bench PRIVATE window_support benchmark::benchmark)
target_compile_definitions(nimscope_bench PRIVATE
    FLOOR_PROGRAM="$<TARGET_FILE:bench_floor>" TEXTBOOK_PROGRAM="$<TARGET_FILE:bench_textbook>"
    BARE_PAINT_PROGRAM="$<TARGET_FILE:bench_bare_paint>" FIRST_PAINT_PROGRAM="$<TARGET_FILE:bench_first_paint>")
add_dependencies(nimscope_bench bench_floor bench_textbook bench_bare_paint bench_first_paint)
