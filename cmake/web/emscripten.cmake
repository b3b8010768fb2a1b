# Cross-builds for the browser. CMAKE_PREFIX_PATH names the folder that libraries.sh fills, and $EMSCRIPTEN the compiler's.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_PREFIX_PATH)
set(CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH})
include("$ENV{EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")

# Everything that is linked together must agree on these.
foreach(language C CXX)
  set(CMAKE_${language}_FLAGS_INIT "-pthread -msimd128 -fwasm-exceptions")
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} "${CMAKE_PREFIX_PATH}/lib/pkgconfig")
set(PKG_CONFIG_ARGN --static)
