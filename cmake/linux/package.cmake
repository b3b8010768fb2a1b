# `cmake --install`; and of the portable build, the target `packages` (an archive) and the Debian package.
include(GNUInstallDirs)
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(staged "${PROJECT_BINARY_DIR}/packaging")
set(data "${CMAKE_INSTALL_DATADIR}")
set(doc "${data}/doc/igroteka")

install(TARGETS igroteka)
install(FILES "${here}/${app_id}.desktop" DESTINATION "${data}/applications")
install(FILES "${here}/${app_id}.metainfo.xml" DESTINATION "${data}/metainfo")
install(FILES "${here}/mime.xml" DESTINATION "${data}/mime/packages" RENAME ${app_id}.xml)
install(FILES assets/art/icon.svg DESTINATION "${data}/icons/hicolor/scalable/apps" RENAME ${app_id}.svg)
install(DIRECTORY docs/ DESTINATION "${doc}" FILES_MATCHING PATTERN "*.md" PATTERN "*.png" PATTERN "*.jpg")

function(igroteka_install_gzipped source folder name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(MAKE_DIRECTORY "${staged}")
  execute_process(COMMAND gzip -9n INPUT_FILE "${source}" OUTPUT_FILE "${staged}/${name}.gz" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${staged}/${name}.gz" DESTINATION "${folder}")
endfunction()
igroteka_install_gzipped("${here}/igroteka.6" "${CMAKE_INSTALL_MANDIR}/man6" igroteka.6)

include(cmake/licences.cmake)
igroteka_write_licences("${staged}/copyright")
install(FILES "${staged}/copyright" DESTINATION "${doc}")
if(NOT IGROTEKA_PORTABLE)
  # These libraries are compiled in. The others are the system's, and come with their own licences.
  foreach(package nlohmann-json3-dev libcli11-dev libfmt-dev libutfcpp-dev libminizip-dev libuchardet-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION "${doc}/licences" RENAME ${package} OPTIONAL)
  endforeach()
  return()
endif()

target_link_options(igroteka PRIVATE LINKER:--gc-sections,--strip-all,--as-needed,-z,relro,-z,now)
set(archive igroteka-${PROJECT_VERSION}-linux-x86_64)
configure_file("${staged}/copyright" "${staged}/${archive}/Licences.txt" COPYONLY)
add_custom_target(packages
  COMMAND "${CMAKE_COMMAND}" "-Dprogram=$<TARGET_FILE:igroteka>" "-Dobjdump=${CMAKE_OBJDUMP}" -P "${here}/check_portable.cmake"
  COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:igroteka> ${archive}
  COMMAND tar --create --xz --owner=0 --group=0 --file "${PROJECT_BINARY_DIR}/${archive}.tar.xz" ${archive}
  WORKING_DIRECTORY "${staged}"
  VERBATIM)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME igroteka)
set(CPACK_PACKAGE_CONTACT "The Igroteka authors <igroteka@example.org>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "six classic games in one small program")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Lines, Sokoban, Jigsaw, Sliding, Snake and Blocks, with hints, replays and a
daily round. It opens your own photos and Sokoban levels, saves every game as
you play, and needs no network.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# SDL loads all but the first when it runs, and does without what is missing.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.28), libx11-6, libxext6")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpulse0 | libasound2, libgl1, libudev1, libdbus-1-3, libxcursor1, libxi6, \
libxrandr2, libxss1, libwayland-client0, libwayland-cursor0, libwayland-egl1, libxkbcommon0")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

file(WRITE "${staged}/changelog" "igroteka (${PROJECT_VERSION}) unstable; urgency=medium

  * Version ${PROJECT_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  Fri, 25 Dec 2026 12:00:00 +0000
")
igroteka_install_gzipped("${staged}/changelog" "${doc}" changelog)
install(FILES "${here}/lintian-overrides" DESTINATION "${data}/lintian/overrides" RENAME igroteka)
include(CPack)
