#pragma once

#include "engine/storage/data_folder.hpp"

namespace igroteka::sokoban {

/// How the files of the LevelStore are backed up, and how those of two folders merge.
const GameFiles& level_files();

} // namespace igroteka::sokoban
