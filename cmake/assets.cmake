# Compiles the art, fonts and translations into the executable. Fonts have a source file to themselves, since they
# are large and seldom change.
set(asset_root "${PROJECT_SOURCE_DIR}/assets")
set(asset_sources "")

function(igroteka_embed_files group root files)
  set(source "${PROJECT_BINARY_DIR}/assets/${group}.cpp")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-Dgroup=${group}" "-Droot=${root}" "-Dfiles=${files}" "-Doutput=${source}"
            -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${files} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    COMMENT "Embedding ${group}"
    VERBATIM)
  set(asset_sources ${asset_sources} "${source}" PARENT_SCOPE)
endfunction()

macro(igroteka_embed group pattern)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS "${asset_root}/${pattern}")
  igroteka_embed_files(${group} "${asset_root}" "${found}")
endmacro()

igroteka_embed(art "art/*.svg")
if(EMSCRIPTEN)
  include(cmake/web/fonts.cmake)
  igroteka_embed_files(first_fonts "${PROJECT_BINARY_DIR}/assets" "${first_fonts}")
else()
  igroteka_embed(fonts "fonts/*.otf")
  file(GLOB menu_entry "${PROJECT_SOURCE_DIR}/cmake/linux/*.desktop")
  igroteka_embed_files(desktop "${PROJECT_SOURCE_DIR}/cmake/linux" "${menu_entry}")
endif()
igroteka_embed(levels "levels/*.sok")
igroteka_embed(lines "lines/*.txt")
file(GLOB networks CONFIGURE_DEPENDS "${asset_root}/lines/*.weights")
igroteka_embed_files(networks "${asset_root}" "${networks}")

# gettext compiles each catalogue, and its plural rule, being C already, is compiled with the program.
file(GLOB catalogues CONFIGURE_DEPENDS "${asset_root}/po/*.po")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/assets/po")
set(compiled_catalogues "")
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM language)
  set(compiled "${PROJECT_BINARY_DIR}/assets/po/${language}.mo")
  add_custom_command(
    OUTPUT "${compiled}"
    COMMAND "${MSGFMT}" --no-hash --endianness=little "--output-file=${compiled}" "${catalogue}"
    DEPENDS "${catalogue}"
    VERBATIM)
  list(APPEND compiled_catalogues "${compiled}")
endforeach()
igroteka_embed_files(translations "${PROJECT_BINARY_DIR}/assets" "${compiled_catalogues}")
set(plural_rules "${PROJECT_BINARY_DIR}/assets/plural_rules.cpp")
add_custom_command(
  OUTPUT "${plural_rules}"
  COMMAND "${CMAKE_COMMAND}" "-Dfiles=${compiled_catalogues}" "-Doutput=${plural_rules}"
          -P "${PROJECT_SOURCE_DIR}/cmake/plural_rules.cmake"
  DEPENDS ${compiled_catalogues} "${PROJECT_SOURCE_DIR}/cmake/plural_rules.cmake"
  VERBATIM)

add_library(igroteka_assets STATIC ${asset_sources} "${plural_rules}")
set_target_properties(igroteka_assets PROPERTIES UNITY_BUILD OFF)
target_link_libraries(igroteka_assets PUBLIC igroteka_options)
