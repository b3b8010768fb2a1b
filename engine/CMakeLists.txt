# The model's side of the engine, which cannot see SDL.
igroteka_library(igroteka_model
  FOLDERS core session storage language
  USES igroteka_assets nlohmann_json::nlohmann_json fmt::fmt Threads::Threads)
target_link_libraries(igroteka_model PRIVATE igroteka_text)

file(GLOB picture_sources CONFIGURE_DEPENDS picture/*.cpp)
file(GLOB platform_sources CONFIGURE_DEPENDS platform/*.cpp)
if(EMSCRIPTEN)
  set(platform platform/web)
  # The browser decodes pictures, and so these two libraries need each other.
  igroteka_library(igroteka_picture FILES ${picture_sources} USES igroteka_model)
  target_link_libraries(igroteka_picture INTERFACE igroteka_frontend)
else()
  set(platform platform/desktop)
  igroteka_library(igroteka_picture FOLDERS picture USES igroteka_model)
  target_link_libraries(igroteka_picture PRIVATE PkgConfig::codecs GIF::GIF SDL2::SDL2)
endif()
igroteka_always_fast(igroteka_picture)

igroteka_library(igroteka_frontend
  FOLDERS ${platform} gfx ui play audio
  FILES ${platform_sources}
  USES igroteka_picture igroteka_sdl)
target_compile_definitions(igroteka_frontend PRIVATE IGROTEKA_SITE="${IGROTEKA_SITE}")
set_source_files_properties(gfx/blend.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${IGROTEKA_FAST}")
