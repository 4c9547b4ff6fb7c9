add_library(nimscope_common STATIC figure_settings.cpp files.cpp wording.cpp)
nimscope_layer(nimscope_common)
target_link_libraries(nimscope_common PUBLIC nimscope_model Qt6::Core)
target_precompile_headers(nimscope_common PRIVATE <QCoreApplication> <QSaveFile> <gmpxx.h> <stop_token>)
