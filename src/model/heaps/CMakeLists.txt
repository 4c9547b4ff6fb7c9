# The table of SG values, and the kernels that fill it.
target_sources(nimscope_model PRIVATE sg_table.cpp)
