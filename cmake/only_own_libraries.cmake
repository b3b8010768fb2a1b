# For toolchain files. Nothing built for this machine may be found, except programs: only what is in ${sysroot} and in
# CMAKE_PREFIX_PATH, the folder that libraries.sh fills.
set(CMAKE_FIND_ROOT_PATH "${sysroot}" ${CMAKE_PREFIX_PATH})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} "${CMAKE_PREFIX_PATH}/lib/pkgconfig")
set(PKG_CONFIG_ARGN --static)
