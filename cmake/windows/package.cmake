# The exe's resources, and the target `packages`: a zip and an installer.
enable_language(RC)
configure_file("${CMAKE_CURRENT_LIST_DIR}/igroteka.rc.in" igroteka.rc @ONLY)
target_sources(igroteka PRIVATE "${PROJECT_BINARY_DIR}/igroteka.rc")
set_source_files_properties("${PROJECT_BINARY_DIR}/igroteka.rc" TARGET_DIRECTORY igroteka PROPERTIES
  OBJECT_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/igroteka.ico;${CMAKE_CURRENT_LIST_DIR}/igroteka.manifest")
set_target_properties(igroteka PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(igroteka PRIVATE $<IF:$<BOOL:${MSVC}>,/MANIFEST:NO,-Wl$<COMMA>--gc-sections$<COMMA>--strip-all>)
# The exe is to stay within 20 MB, and the shell and the command line have no inner loops.
target_compile_options(igroteka_app PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Os>)

include(cmake/licences.cmake)
igroteka_write_licences("${PROJECT_BINARY_DIR}/Licences.txt")
install(TARGETS igroteka DESTINATION .)
install(FILES "${PROJECT_BINARY_DIR}/Licences.txt" DESTINATION .)

find_program(MAKENSIS makensis PATHS "C:/Program Files (x86)/NSIS")
set(package_name "${PROJECT_BINARY_DIR}/Igroteka-${PROJECT_VERSION}-windows")
add_custom_target(packages
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${package_name}.zip" --format=zip igroteka.exe Licences.txt
  COMMAND "${MAKENSIS}" -V2 -WX -NOCD -INPUTCHARSET UTF8 "-DVERSION=${PROJECT_VERSION}"
          "-DICON=${CMAKE_CURRENT_LIST_DIR}/igroteka.ico" "-DOUTPUT=${package_name}-setup.exe"
          "${CMAKE_CURRENT_LIST_DIR}/installer.nsi"
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
  VERBATIM)
add_dependencies(packages igroteka)
