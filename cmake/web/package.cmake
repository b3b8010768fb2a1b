# Links the program for the browser, and adds the target `site`: the folder of static files to publish.
add_library(igroteka_web_options INTERFACE)
target_link_options(igroteka_web_options INTERFACE
  -lembind -sWASM_BIGINT -sSTACK_SIZE=1MB -sDEFAULT_PTHREAD_STACK_SIZE=1MB
  # An iPhone sets the most aside at once, and may refuse more than this.
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sMAXIMUM_MEMORY=1GB -Wno-pthreads-mem-growth)
target_link_libraries(igroteka PRIVATE igroteka_web_options)
target_link_options(igroteka PRIVATE
  --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker -sPTHREAD_POOL_SIZE=2 -sPTHREAD_POOL_SIZE_STRICT=0
  -sEXPORTED_RUNTIME_METHODS=FS)

file(GLOB networks RELATIVE "${asset_root}" "${asset_root}/lines/*.weights")
list(JOIN networks "," networks)
target_compile_definitions(igroteka PRIVATE IGROTEKA_NETWORKS="${networks}")

include(cmake/licences.cmake)
igroteka_write_licences("${PROJECT_BINARY_DIR}/Licences.txt")

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
add_custom_target(site
  COMMAND "${CMAKE_COMMAND}" "-Droot=${PROJECT_SOURCE_DIR}" "-Dbuilt=${PROJECT_BINARY_DIR}" "-Drsvg=${RSVG_CONVERT}"
          "-Dsubset=${HB_SUBSET}" -P "${CMAKE_CURRENT_LIST_DIR}/site.cmake"
  VERBATIM)
add_dependencies(site igroteka)

# The same libraries behind the desktop's command line, for Node: to compare their games and their speed with native
# ones. It has no window and writes no pictures.
file(GLOB command_sources CONFIGURE_DEPENDS game/cli/*.cpp engine/platform/desktop/*.cpp)
add_executable(commands EXCLUDE_FROM_ALL game/main.cpp ${command_sources})
target_compile_definitions(commands PRIVATE IGROTEKA_SITE="" IGROTEKA_VERSION="${PROJECT_VERSION}")
target_compile_options(commands PRIVATE -O0)
target_link_libraries(commands PRIVATE igroteka_app CLI11::CLI11 igroteka_web_options)
target_link_options(commands PRIVATE
  -O1 -sENVIRONMENT=node -sNODERAWFS -sPROXY_TO_PTHREAD -sEXIT_RUNTIME -sERROR_ON_UNDEFINED_SYMBOLS=0 -Wno-js-compiler)
