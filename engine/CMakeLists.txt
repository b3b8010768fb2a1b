# The model's side of the engine, which cannot see SDL.
igroteka_library(igroteka_model
  FOLDERS core session storage language
  USES igroteka_assets nlohmann_json::nlohmann_json fmt::fmt Threads::Threads)
target_link_libraries(igroteka_model PRIVATE igroteka_text)

igroteka_library(igroteka_picture FOLDERS picture USES igroteka_model)
target_link_libraries(igroteka_picture PRIVATE PkgConfig::codecs GIF::GIF SDL2::SDL2)
igroteka_always_fast(igroteka_picture)

igroteka_library(igroteka_frontend FOLDERS platform gfx ui play audio USES igroteka_picture igroteka_sdl)
set_source_files_properties(gfx/blend.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${IGROTEKA_FAST}")
