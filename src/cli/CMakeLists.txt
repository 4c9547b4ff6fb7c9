add_executable(nimscope-cli)
nimscope_layer(nimscope-cli)
target_link_libraries(nimscope-cli PRIVATE nimscope_model CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(nimscope-cli PRIVATE $<$<PLATFORM_ID:Windows>:_FILE_OFFSET_BITS=64>)
