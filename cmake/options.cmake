set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

add_library(igroteka_options INTERFACE)
target_include_directories(igroteka_options INTERFACE "${PROJECT_SOURCE_DIR}")
if(MSVC)
  target_compile_options(igroteka_options INTERFACE
    "$<$<COMPILE_LANGUAGE:CXX>:/W4;/utf-8;/permissive-;/bigobj;/Zc:preprocessor;$<$<BOOL:${IGROTEKA_WERROR}>:/WX>>")
else()
  # Designated initialisers are used to leave fields at their defaults, and indices are plain ints.
  target_compile_options(igroteka_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Woverloaded-virtual -Wimplicit-fallthrough
    -Wno-missing-field-initializers -Wno-sign-conversion $<$<BOOL:${IGROTEKA_WERROR}>:-Werror>)
endif()
if(WIN32)
  target_compile_definitions(igroteka_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()
if(IGROTEKA_SANITIZE)
  target_compile_options(igroteka_options INTERFACE -fsanitize=${IGROTEKA_SANITIZE} -fno-sanitize-recover=all)
  target_compile_definitions(igroteka_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(igroteka_options INTERFACE -fsanitize=${IGROTEKA_SANITIZE})
endif()

if(IGROTEKA_FUZZ)
  target_compile_options(igroteka_options INTERFACE
    -fsanitize=fuzzer-no-link "-fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/unwatched.txt")
endif()

# igroteka_library(NAME FOLDERS folder... [FILES file...] USES library...)
# A library of the sources in some folders. It sees the headers of SDL only if something that it uses brings them.
function(igroteka_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;FILES;USES")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
  set(sources "")
  if(arg_FOLDERS)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  endif()
  add_library(${name} STATIC ${sources} ${arg_FILES})
  target_link_libraries(${name} PUBLIC igroteka_options ${arg_USES})
endfunction()

# For loops over pixels and searches, which want vectorising and are too slow to test without optimisation.
if(NOT MSVC)
  set(IGROTEKA_FAST $<IF:$<CONFIG:Debug>,-O1,-O3> -fno-math-errno -fno-trapping-math)
endif()
function(igroteka_always_fast name)
  target_compile_options(${name} PRIVATE ${IGROTEKA_FAST})
endfunction()
