# Players' pictures are read row by row with the formats' own libraries, which SDL2_image does not offer.
find_package(GIF REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libjpeg libpng libwebp libwebpdemux libtiff-4 lcms2 libexif)

# Linux's libheif brings large codecs that would slow every start, so there it is loaded on first use.
pkg_check_modules(heif REQUIRED IMPORTED_TARGET libheif>=1.13)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT IGROTEKA_PORTABLE)
  target_compile_definitions(PkgConfig::codecs INTERFACE IGROTEKA_LOADS_HEIF)
  target_include_directories(PkgConfig::codecs INTERFACE ${heif_INCLUDE_DIRS})
  target_link_libraries(PkgConfig::codecs INTERFACE ${CMAKE_DL_LIBS})
else()
  # The compiler adds its own C++ library. Named outright, it would be the shared one.
  get_target_property(heif_libraries PkgConfig::heif INTERFACE_LINK_LIBRARIES)
  list(FILTER heif_libraries EXCLUDE REGEX "stdc[+][+]")
  set_target_properties(PkgConfig::heif PROPERTIES INTERFACE_LINK_LIBRARIES "${heif_libraries}")
  target_link_libraries(PkgConfig::codecs INTERFACE PkgConfig::heif)
endif()
