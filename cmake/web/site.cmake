# Puts the site together in `built`/site. All but the entry points go in a folder that is named by its contents, so no
# cache can mix two versions.
cmake_minimum_required(VERSION 3.21)
set(page "${root}/engine/platform/web/page")
set(site "${built}/site")
set(inner "${site}/unnamed")
file(REMOVE_RECURSE "${site}")

file(GLOB scripts "${page}/*.js" "${page}/*.css")
list(REMOVE_ITEM scripts "${page}/service-worker.js")
file(COPY ${scripts} "${built}/igroteka.js" "${built}/igroteka.wasm" DESTINATION "${inner}")

foreach(font Inter-Medium Inter-Bold)
  file(COPY "${root}/assets/fonts/${font}.otf" DESTINATION "${inner}/fonts")
endforeach()
# Its hints are a fifth of it, and a phone's fine pixels do not need them.
execute_process(COMMAND "${subset}" "${root}/assets/fonts/Mplus1-Medium.otf" "--unicodes=*" --no-hinting
                        "--output-file=${inner}/fonts/Mplus1-Medium.otf" COMMAND_ERROR_IS_FATAL ANY)
file(COPY "${root}/assets/lines" DESTINATION "${inner}" FILES_MATCHING PATTERN "*.weights")
file(SIZE "${built}/igroteka.wasm" program_bytes)
file(WRITE "${inner}/version.js" "export const programBytes = ${program_bytes};\n")

file(COPY "${page}/manifest.json" "${root}/assets/art/icon.svg" "${built}/Licences.txt" DESTINATION "${site}")
function(draw_icon name)
  execute_process(COMMAND "${rsvg}" ${ARGN} "${site}/icon.svg" "--output=${site}/icon-${name}.png"
                  COMMAND_ERROR_IS_FATAL ANY)
endfunction()
draw_icon(192 --width=192)
draw_icon(512 --width=512)
# A phone cuts these two to a shape of its own.
draw_icon(180 --width=180 "--background-color=#1d2437")
draw_icon(maskable --width=340 --left=86 --top=86 --page-width=512 --page-height=512 "--background-color=#1d2437")

file(GLOB_RECURSE contents "${site}/*")
set(sums "")
foreach(file IN LISTS contents ITEMS "${page}/index.html" "${page}/service-worker.js")
  file(SHA256 "${file}" sum)
  string(APPEND sums "${sum}")
endforeach()
string(SHA256 version "${sums}")
string(SUBSTRING "${version}" 0 12 version)
file(RENAME "${inner}" "${site}/${version}")

# Otherwise each script would be asked for only once the one that imports it had come.
list(FILTER scripts INCLUDE REGEX "\\.js$")
list(TRANSFORM scripts REPLACE ".*/(.*)" "<link rel=\"modulepreload\" href=\"${version}/\\1\">\n")
list(JOIN scripts "" preloads)
configure_file("${page}/index.html" "${site}/${version}/index.html" @ONLY)
file(GLOB_RECURSE files RELATIVE "${site}" "${site}/*")
configure_file("${page}/index.html" "${site}/index.html" @ONLY)
configure_file("${page}/service-worker.js" "${site}/service-worker.js" @ONLY)
