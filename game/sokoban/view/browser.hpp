#pragma once

#include "engine/play/board_view.hpp"
#include "game/sokoban/rules/files/collection.hpp"

namespace igroteka::sokoban {

/// The collections, and behind them a collection's levels, the picker and the editor.
std::unique_ptr<GamePage> make_browser(Services& services, const std::vector<Path>& files);

/// The same, opened on the editor with that level in it.
std::unique_ptr<GamePage> make_editor_page(Services& services, const Level& level);

/// Reads a file or folder and keeps a copy, if it can. Returns the collection's name. Throws BadInput or Cancelled.

std::string import_levels(const Path& path, Collection& collection, const StoragePtr& storage, const Cancel& cancel);

} // namespace igroteka::sokoban
