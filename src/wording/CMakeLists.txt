add_library(nimscope_wording STATIC wording.cpp)
nimscope_layer(nimscope_wording)
target_link_libraries(nimscope_wording PUBLIC nimscope_model Qt6::Core)
