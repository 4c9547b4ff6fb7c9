find_package(benchmark REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
string(APPEND CMAKE_CXX_FLAGS_RELEASE " -O2")  # the yardsticks must be as optimised as the product

add_executable(bench_floor floor.cpp)
add_executable(bench_textbook textbook.cpp)

add_executable(nimscope_bench main.cpp solve_bench.cpp window_bench.cpp)
target_link_libraries(nimscope_bench PRIVATE window_support benchmark::benchmark)
target_compile_definitions(nimscope_bench PRIVATE
    FLOOR_PROGRAM="$<TARGET_FILE:bench_floor>" TEXTBOOK_PROGRAM="$<TARGET_FILE:bench_textbook>")
add_dependencies(nimscope_bench bench_floor bench_textbook)
