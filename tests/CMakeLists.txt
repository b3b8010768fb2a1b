find_package(Catch2 REQUIRED)

# Optimising the tests themselves costs far more time than it saves.
add_library(test_options INTERFACE)
target_compile_options(test_options INTERFACE $<$<NOT:$<OR:$<BOOL:${MSVC}>,$<BOOL:${IGROTEKA_FUZZ}>>>:-O0>)
target_compile_options(test_options INTERFACE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
target_compile_definitions(test_options INTERFACE SDL_MAIN_HANDLED IGROTEKA_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

file(GLOB helpers CONFIGURE_DEPENDS support/*.cpp fuzz/*.cpp)
list(FILTER helpers EXCLUDE REGEX "/main[.]cpp$")
add_library(test_helpers STATIC ${helpers})
target_link_libraries(test_helpers PUBLIC igroteka_app test_options)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/*.cpp game/*.cpp)
add_executable(igroteka_tests support/main.cpp ${sources})
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(igroteka_tests PRIVATE test_helpers lines_workshop Catch2::Catch2)
target_compile_definitions(igroteka_tests PRIVATE IGROTEKA_CATCH_MAJOR=${Catch2_VERSION_MAJOR})

if(CMAKE_CROSSCOMPILING)
  # Listing them would need the emulator at every build.
  add_test(NAME all COMMAND igroteka_tests)
else()
  include(Catch)
  catch_discover_tests(igroteka_tests)
endif()
include(includes.cmake)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  file(GLOB trials CONFIGURE_DEPENDS trials/*.cpp)
  add_executable(igroteka_trials ${trials})
  target_link_libraries(igroteka_trials PRIVATE test_helpers)
  add_library(lost_device MODULE window/lost_device.cpp)
  target_link_libraries(lost_device PRIVATE igroteka_options SDL2::SDL2 ${CMAKE_DL_LIBS})
  add_library(late_threads MODULE trials/preload/late_threads.cpp)
  target_link_libraries(late_threads PRIVATE igroteka_options ${CMAKE_DL_LIBS})
  if(IGROTEKA_SANITIZE)
    target_compile_definitions(igroteka_trials PRIVATE IGROTEKA_SANITIZED)
  endif()
endif()

# Compiled in every build, so that it is checked with the rest.
add_library(fuzz_entry OBJECT fuzz/main.cpp)
target_link_libraries(fuzz_entry PUBLIC test_helpers)
if(IGROTEKA_FUZZ)
  add_executable(igroteka_fuzz)
  target_link_libraries(igroteka_fuzz PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()
