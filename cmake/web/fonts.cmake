# Sets `first_fonts` to the typefaces that the first picture needs: Inter, and of M PLUS 1 only the letters of the
# program's own texts. The page fetches the whole of one weight afterwards, for players' names and titles.
find_program(HB_SUBSET hb-subset REQUIRED)
file(GLOB fonts "${asset_root}/fonts/*.otf")
set(own_texts "${asset_root}/po/ja.po")
set(kana "3000-30ff")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/assets/fonts")
foreach(font IN LISTS fonts)
  cmake_path(GET font FILENAME name)
  set(made "${PROJECT_BINARY_DIR}/assets/fonts/${name}")
  if(name MATCHES "^Mplus1")
    add_custom_command(
      OUTPUT "${made}"
      COMMAND "${HB_SUBSET}" "${font}" "--text-file=${own_texts}" "--unicodes+=${kana}" "--output-file=${made}"
      DEPENDS "${font}" "${own_texts}"
      VERBATIM)
  else()
    configure_file("${font}" "${made}" COPYONLY)
  endif()
  list(APPEND first_fonts "${made}")
endforeach()
