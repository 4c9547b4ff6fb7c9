# Cross-compiles for 64-bit Windows with Debian's MinGW-w64. CMAKE_PREFIX_PATH names the dependencies' folder.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# GCC cannot align the Windows stack to 32 bytes, yet spills AVX registers as if it had (GCC bug 54412).
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
# GCC also counts on which registers its own copy of an inline function leaves alone, but on Windows the linker may
# keep another file's copy. Without -fno-ipa-ra, document/damage reads good UTF-8 as bad.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fno-ipa-ra")

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32 ${CMAKE_PREFIX_PATH})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
