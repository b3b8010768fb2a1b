# Players do not need the tuner, so it is built only on request, and by the presets that treat warnings as errors.
add_executable(blocks-tuner tuner.cpp)
target_link_libraries(blocks-tuner PRIVATE blocks_rules)
set_target_properties(blocks-tuner PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" EXCLUDE_FROM_ALL $<NOT:$<BOOL:${IGROTEKA_WERROR}>>)
