find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
string(APPEND CMAKE_CXX_FLAGS_RELEASE " -O1")  # builds in half the time, and the tests are quick

# Each NAME_test.cpp in the given folders becomes one program and one CTest test. It shares the precompiled
# header of `support`, and the target SUPPORT_tests builds them all.
function(nimscope_tests support)
    list(TRANSFORM ARGN APPEND /*_test.cpp OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(TRANSFORM files REPLACE "_test[.]cpp$" "")
    add_custom_target(${support}_tests)
    foreach(file IN LISTS files)
        string(REPLACE "/" "_" name ${file})
        add_executable(${name}_test ${file}_test.cpp)
        target_link_libraries(${name}_test PRIVATE ${support} $<TARGET_NAME_IF_EXISTS:nimscope_resources>)
        target_precompile_headers(${name}_test REUSE_FROM ${support})
        add_dependencies(${support}_tests ${name}_test)
        add_test(NAME ${file} COMMAND ${name}_test)
        set_tests_properties(${file} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
    endforeach()
endfunction()

set(cli_program $<TARGET_FILE:nimscope-cli>)
set(cxx_program ${CMAKE_CXX_COMPILER})
# qemu-user does not follow a test into the programs that it starts.
if(LINUX AND CMAKE_CROSSCOMPILING)
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
    file(GENERATE OUTPUT emulated-cli CONTENT "#!/bin/sh\nexec '${emulator}' '${cli_program}' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(cli_program ${CMAKE_CURRENT_BINARY_DIR}/emulated-cli)
    set(cxx_program c++)
endif()

add_library(model_support STATIC support/iteration.cpp support/minimax.cpp)
target_include_directories(model_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(model_support PUBLIC nimscope_model Qt6::Test)
target_compile_definitions(model_support PUBLIC
    CLI_PROGRAM="${cli_program}" CXX_PROGRAM="${cxx_program}" CMAKE_PROGRAM="${CMAKE_COMMAND}"
    SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(model_support PRIVATE <QTest> <gmpxx.h> <map> <random> <set> <span> <stop_token>)
# A program must be compiled as its shared header was. Qt asks for this only on x86.
target_compile_options(model_support INTERFACE $<$<PLATFORM_ID:Linux>:-fPIC>)
add_dependencies(model_support nimscope-cli)

nimscope_tests(model_support cli model)
target_link_libraries(model_guess_test PRIVATE fmt::fmt)

add_library(document_support STATIC support/readers.cpp)
target_link_libraries(document_support PUBLIC model_support nimscope_document)
target_precompile_headers(document_support PRIVATE <QTest> <QSignalSpy> <thread> <gmpxx.h> <random> <stop_token>)

nimscope_tests(document_support document)

if(NOT NIMSCOPE_WINDOW)
    return()
endif()

add_library(window_support STATIC support/driver.cpp)
target_link_libraries(window_support PUBLIC model_support nimscope_app)
list(JOIN NIMSCOPE_LUPDATE_ARGUMENTS "|" lupdate_arguments)
target_compile_definitions(window_support PUBLIC
    WINDOW_PROGRAM="$<TARGET_FILE:nimscope>" BUILD_DIR="${PROJECT_BINARY_DIR}"
    LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>" LUPDATE_ARGUMENTS="${lupdate_arguments}")
target_precompile_headers(window_support PRIVATE
    <QTest> <QGraphicsView> <QLabel> <QLineEdit> <QMainWindow> <QMenu> <QSignalSpy> <thread> <gmpxx.h> <random>
    <stop_token>)
add_dependencies(window_support nimscope)

if(WIN32)
    nimscope_tests(window_support app figures)  # packaging/windows/check tries the installed tree
    # It compares figures with those of --export, which measures text as Windows does. The prefix is for Wine.
    set_tests_properties(app/charts PROPERTIES ENVIRONMENT WINEQT_QPA_PLATFORM=windows)
else()
    nimscope_tests(window_support app figures install)
endif()

# The install test builds the examples by itself. This target only gives clang-tidy their flags.
add_library(example OBJECT EXCLUDE_FROM_ALL install/example/example.cpp install/pins/pins.cpp)
target_include_directories(example PRIVATE ${PROJECT_SOURCE_DIR}/src/model/public)

if(NIMSCOPE_FUZZERS)
    add_executable(fuzz_readers fuzz/readers_fuzzer.cpp support/readers.cpp)
    target_include_directories(fuzz_readers PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(fuzz_readers PRIVATE nimscope_document)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()

if(NIMSCOPE_BENCHMARKS)
    add_subdirectory(bench)
endif()
