# Sets `first_fonts` to the typefaces that the first picture needs: only the letters of the program's own texts. The
# page fetches the whole ones afterwards, for players' names and titles.
find_program(HB_SUBSET hb-subset REQUIRED)
file(GLOB fonts "${asset_root}/fonts/*.otf")
file(GLOB catalogues "${asset_root}/po/*.po")
# Those that stand in the source and in no catalogue.
set(signs "2013-2026,2190-2193,21e7,2212,2318,2325,2605")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/assets/fonts")
foreach(font IN LISTS fonts)
  cmake_path(GET font FILENAME name)
  set(made "${PROJECT_BINARY_DIR}/assets/fonts/${name}")
  if(name MATCHES "^Mplus1")
    set(letters "--text-file=${asset_root}/po/ja.po" "--unicodes+=3000-30ff,${signs}" --no-hinting)
  else()
    set(letters "--text-file=${asset_root}/po/en.po" "--unicodes+=20-17e,401-451,${signs}")
  endif()
  add_custom_command(
    OUTPUT "${made}"
    COMMAND "${HB_SUBSET}" "${font}" ${letters} "--output-file=${made}"
    DEPENDS "${font}" ${catalogues}
    VERBATIM)
  list(APPEND first_fonts "${made}")
endforeach()
