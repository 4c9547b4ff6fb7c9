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
    kernels/vector_kernels.cpp
    kernels/verifier.cpp
    kernels/witness_plan.cpp)
target_link_libraries(nimscope_model PRIVATE $<BUILD_INTERFACE:hwy::hwy> $<BUILD_INTERFACE:Threads::Threads>)
