# Writes the plural rules of the compiled catalogues `files` into the C++ source `output`, as plural_form() of
# engine/language/plural_rule.hpp.
set(rules "")
foreach(file IN LISTS files)
  get_filename_component(language "${file}" NAME_WE)
  file(STRINGS "${file}" header REGEX "^Plural-Forms:")
  if(NOT header MATCHES " plural=([^\;]+)")
    message(FATAL_ERROR "The header of ${language}.po has no Plural-Forms")
  endif()
  string(REPLACE "\\" "" rule "${CMAKE_MATCH_1}")
  string(APPEND rules "if (language == \"${language}\") return ${rule};\n")
endforeach()
file(WRITE "${output}" "#include \"engine/language/plural_rule.hpp\"
int igroteka::plural_form(std::string_view language, std::int64_t n) {
${rules}return 0;
}
")
