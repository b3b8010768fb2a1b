#pragma once

#include "engine/play/board_view.hpp"

namespace igroteka::sokoban {

/// The collections, and behind them a collection's levels, the picker and the editor.
std::unique_ptr<GamePage> make_browser(Services& services, const Path& file);

/// Reads a file or folder and keeps a copy, if it can. Returns the collection's name. Throws BadInput or Cancelled.
struct Collection;
std::string import_levels(const Path& path, Collection& collection, const StoragePtr& storage, const Cancel& cancel);

} // namespace igroteka::sokoban
