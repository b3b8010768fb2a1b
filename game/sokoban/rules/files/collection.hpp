#pragma once

#include "engine/core/cancel.hpp"
#include "engine/core/files.hpp"
#include "game/sokoban/rules/plays.hpp"

#include <optional>

namespace igroteka::sokoban {

inline constexpr int most_levels = 100'000;
inline constexpr int level_file_limit_mib = 64;
inline constexpr int most_plays_of_level = 1000;
inline constexpr int most_zip_entries = 50'000;

struct Level {
    std::string title;
    std::string author;
    Rows rows;
    /// Why it cannot be played.
    std::optional<Flaw> flaw = {};
    /// Those in its file, each checked by replaying it.
    Plays plays = {};
};

struct Collection {
    std::string title;
    std::string author;
    std::vector<Level> levels;
};

/// Text, XML or digit grids in any usual encoding, or a zip of such files, told by content. Throws Cancelled, and
/// BadInput past a limit or for an archive that cannot be unpacked.
Collection parse_collection(std::string bytes, const Cancel& cancel);
/// A file, or a folder of them. Also throws BadInput if it holds no levels; the message follows the file's name.
Collection read_collection(const Path& path, const Cancel& cancel);
/// From its first part only.
bool holds_levels(const Path& path);

/// As a .sok file, in which every level keeps its number.
std::string print_collection(const Collection& collection);
std::string print_board(const Rows& rows);

} // namespace igroteka::sokoban
