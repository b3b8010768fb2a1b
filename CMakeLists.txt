cmake_minimum_required(VERSION 3.21)
project(Igroteka VERSION 0.1.0 LANGUAGES CXX)

option(IGROTEKA_TESTS "Build the tests" ON)
option(IGROTEKA_WERROR "Treat warnings as errors" OFF)
option(IGROTEKA_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
set(IGROTEKA_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/options.cmake)
include(cmake/dependencies.cmake)
include(cmake/assets.cmake)

add_subdirectory(engine)
add_subdirectory(game)
include(cmake/include_directions.cmake)

set(app_id org.igroteka.Igroteka)
if(WIN32)
  include(cmake/windows/package.cmake)
elseif(APPLE)
  include(cmake/macos/package.cmake)
else()
  include(cmake/linux/package.cmake)
endif()

if(IGROTEKA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
