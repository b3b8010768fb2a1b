# Builds for any 64-bit PC with glibc 2.28. CMAKE_PREFIX_PATH names the folder that libraries.sh fills, and $IGROTEKA_GCC
# the compiler's.
set(CMAKE_C_COMPILER "$ENV{IGROTEKA_GCC}/bin/x86_64-conda-linux-gnu-gcc")
set(CMAKE_CXX_COMPILER "$ENV{IGROTEKA_GCC}/bin/x86_64-conda-linux-gnu-g++")
set(sysroot "$ENV{IGROTEKA_GCC}/x86_64-conda-linux-gnu/sysroot")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc")
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_PREFIX_PATH IGROTEKA_DESKTOP_HEADERS)

if(IGROTEKA_DESKTOP_HEADERS)
  # SDL loads X11, Wayland and sound when it runs. It needs only their headers and names, which are this machine's.
  set(CMAKE_C_STANDARD_LIBRARIES "-Wl,--allow-shlib-undefined")
  set(CMAKE_C_FLAGS_INIT "-idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu")
  # SDL searches this first, so it must not hold this machine's C library.
  set(X_INCLUDEDIR "${sysroot}/usr/include" CACHE PATH "")
  set(CMAKE_LIBRARY_PATH /usr/lib/x86_64-linux-gnu)
  unset(ENV{PKG_CONFIG_LIBDIR})
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/../only_own_libraries.cmake")
