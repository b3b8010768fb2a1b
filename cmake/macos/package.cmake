# The targets `bundle`, which is Igroteka.app, and `packages`, a disk image of it.
set(oldest_macos "${CMAKE_OSX_DEPLOYMENT_TARGET}")
if(NOT oldest_macos)
  set(oldest_macos 11.0)
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/Info.plist.in" Info.plist @ONLY)
include(cmake/licences.cmake)
igroteka_write_licences("${PROJECT_BINARY_DIR}/Licences.txt")

set(volume "${PROJECT_BINARY_DIR}/volume")
set(app "${volume}/Igroteka.app")
add_custom_target(bundle
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${volume}"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${app}/Contents/MacOS" "${app}/Contents/Resources"
  COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:igroteka>" "${app}/Contents/MacOS"
  COMMAND "${CMAKE_COMMAND}" -E copy Info.plist "${app}/Contents"
  COMMAND "${CMAKE_COMMAND}" -E copy Licences.txt "${CMAKE_CURRENT_LIST_DIR}/igroteka.icns" "${app}/Contents/Resources"
  COMMAND "${CMAKE_COMMAND}" "-Dapp=${app}" -P "${CMAKE_CURRENT_LIST_DIR}/gather_libraries.cmake"
  # Apple's processors run nothing unsigned. A publisher signs it again with a certificate.
  COMMAND codesign --force --deep --sign - "${app}"
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
  VERBATIM)
add_dependencies(bundle igroteka)

add_custom_target(packages
  COMMAND "${CMAKE_COMMAND}" -E create_symlink /Applications "${volume}/Applications"
  COMMAND hdiutil create -ov -volname Igroteka -srcfolder "${volume}" "Igroteka-${PROJECT_VERSION}-macos.dmg"
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
  VERBATIM)
add_dependencies(packages bundle)
