# The table of SG values, and the kernels that fill it.
find_package(hwy REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)

target_sources(nimscope_model PRIVATE
    sg_table.cpp
    kernels/census.cpp
    kernels/crew.cpp
    kernels/dense_mex.cpp
    kernels/guesser.cpp
    kernels/planes.cpp
    kernels/sparse_solver.cpp
    kernels/takes.cpp
    kernels/vector_kernels.cpp
    kernels/verifier.cpp
    kernels/witness_plan.cpp)
# Only Highway's headers: loading its library would add 5 ms to the start of every program.
target_include_directories(nimscope_model SYSTEM PRIVATE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(nimscope_model PRIVATE $<BUILD_INTERFACE:Threads::Threads>)
