# The exe is static, so no import library may be taken for a real one.
if(MINGW)
  list(REMOVE_ITEM CMAKE_FIND_LIBRARY_SUFFIXES .dll.a)
endif()

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 2 REQUIRED)
find_package(pugixml REQUIRED)
find_package(SDL2 REQUIRED)
find_package(PkgConfig REQUIRED)
find_program(MSGFMT msgfmt REQUIRED)

# Players' text and zips. Each version of utfcpp names its CMake target differently.
pkg_check_modules(unpackers REQUIRED IMPORTED_TARGET minizip zlib uchardet)
find_path(UTFCPP_INCLUDE_DIR utf8/checked.h PATH_SUFFIXES utf8cpp utfcpp REQUIRED)
add_library(igroteka_text INTERFACE)
target_include_directories(igroteka_text SYSTEM INTERFACE "${UTFCPP_INCLUDE_DIR}")
# Each shared library costs every start time and memory, so on Linux these two are linked in where that can be done.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_library(MINIZIP_ARCHIVE libminizip.a)
  find_library(UCHARDET_ARCHIVE libuchardet.a)
endif()
if(MINIZIP_ARCHIVE AND UCHARDET_ARCHIVE)
  target_include_directories(igroteka_text SYSTEM INTERFACE ${unpackers_INCLUDE_DIRS})
  target_link_libraries(igroteka_text INTERFACE "${MINIZIP_ARCHIVE}" "${UCHARDET_ARCHIVE}" z)
else()
  target_link_libraries(igroteka_text INTERFACE PkgConfig::unpackers)
endif()
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  target_link_libraries(igroteka_text INTERFACE Iconv::Iconv)
endif()

# Players' pictures are read row by row with the formats' own libraries, which SDL2_image does not offer.
find_package(GIF REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libjpeg libpng libwebp libwebpdemux libtiff-4 lcms2 libexif)

# Linux's libheif brings large codecs that would slow every start, so there it is loaded on first use.
pkg_check_modules(heif REQUIRED IMPORTED_TARGET libheif>=1.13)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_include_directories(PkgConfig::codecs INTERFACE ${heif_INCLUDE_DIRS})
  target_link_libraries(PkgConfig::codecs INTERFACE ${CMAKE_DL_LIBS})
else()
  target_link_libraries(PkgConfig::codecs INTERFACE PkgConfig::heif)
endif()

# Some systems describe SDL's satellite libraries only to pkg-config.
function(igroteka_find_sdl_library name version)
  find_package(${name} ${version} CONFIG QUIET)
  if(TARGET ${name}::${name})
    target_link_libraries(igroteka_sdl INTERFACE ${name}::${name})
  elseif(TARGET ${name}::${name}-static)
    target_link_libraries(igroteka_sdl INTERFACE ${name}::${name}-static)
  else()
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${name}>=${version})
    target_link_libraries(igroteka_sdl INTERFACE PkgConfig::${name})
  endif()
endfunction()

add_library(igroteka_sdl INTERFACE)
igroteka_find_sdl_library(SDL2_image 2.6) # for SVG at a chosen size
igroteka_find_sdl_library(SDL2_ttf 2.0.18)
target_link_libraries(igroteka_sdl INTERFACE SDL2::SDL2)
