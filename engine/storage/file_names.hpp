#pragma once

// What the name of a file in the data folder says. Names are in UTF-8, with '/' after each folder.

#include "engine/core/files.hpp"

namespace igroteka {

std::string slashed_name(const Path& name);

/// Whether it stays within the folder that it is put in, and is an ordinary file's name, on every system.
bool is_portable_name(std::string_view name);
/// The nearest name that is. A `copy` above 1 is added to it, to tell it from another.
std::string portable_name(const Path& name, int copy = 1);

/// Whether it is the original's name, or what a sync tool or a file manager makes of that for a second file:
/// "records (conflicted copy).json", "Copy of records.json" or "records.json.~1~". Our own *.bak and the like are not.
bool is_named_after(const Path& name, const Path& original);

} // namespace igroteka
