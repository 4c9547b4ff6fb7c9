# Cross-compiles for arm64 Linux with Debian's GCC, and runs the tests under qemu-user. CMAKE_SYSROOT names the
# folder that packaging/linux/arm64-sysroot has filled.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_SYSROOT}/qemu-aarch64 -L ${CMAKE_SYSROOT})

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${CMAKE_SYSROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_SYSROOT}/usr/lib/aarch64-linux-gnu/pkgconfig)

# moc and lrelease are this machine's own.
file(GLOB host_qt /usr/lib/*/cmake/Qt6HostInfo)
cmake_path(GET host_qt PARENT_PATH host_packages)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
set(Qt6LinguistTools_DIR ${host_packages}/Qt6LinguistTools CACHE PATH "")
