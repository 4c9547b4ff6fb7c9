add_executable(nimscope-cli commands.cpp console.cpp main.cpp pattern_commands.cpp shared_options.cpp)
nimscope_layer(nimscope-cli)
target_link_libraries(nimscope-cli PRIVATE nimscope_model CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
