#pragma once

// A game's options may come from anyone's save or code, so they never hold a path. A file that the player has opened,
// and of which there is no copy in the data folder, is lent a name until the program ends. For any thread.

#include "engine/core/files.hpp"

#include <optional>

namespace igroteka {

/// Returns a name that nobody can know beforehand.
std::string lend_file(const Path& file);
/// Under the name that its copy would have had.
void lend_file_as(std::string name, const Path& file);
std::optional<Path> lent_file(std::string_view name);

} // namespace igroteka
