#pragma once

#include "engine/core/cancel.hpp"
#include "engine/core/files.hpp"

#include <vector>

namespace igroteka {

struct Listing {
    std::vector<Path> folders;
    std::vector<Path> files;
    bool readable = true;
};

using FileFilter = bool (*)(const Path& file);

/// Without what is hidden, in the order that a person expects: 2 before 10. Each throws Cancelled.
Listing list_folder(const Path& folder, FileFilter wanted, const Cancel& cancel);
/// The files at any depth. Of a wallpaper that comes in many sizes, only the largest.
Listing list_within(const std::vector<Path>& folders, FileFilter wanted, const Cancel& cancel);

/// What names are put in order by: lower case for Latin and Cyrillic, with each number made twenty digits long.
std::string sorting_key(const std::string& name);
void sort_by_name(std::vector<Path>& paths);

/// With its dot, and in lower case.
std::string extension_of(const Path& file);
/// `extensions` are in lower case, with their dots, and parted by spaces.
bool has_extension_among(const Path& file, std::string_view extensions);

} // namespace igroteka
