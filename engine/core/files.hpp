#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace igroteka {

using Path = std::filesystem::path;

/// Paths cross between text and Path only here: on Windows a plain std::string is not read as UTF-8.
Path path_from_utf8(std::string_view text);
std::string utf8_of(const Path& path);

Path with_suffix(Path path, std::string_view suffix);
Path backup_of(const Path& path);
/// The stem, with a number after it if a file has that name already.
Path unused_file(const Path& folder, std::string_view stem, std::string_view extension);
bool file_exists(const Path& path);
/// Only if that is certain. A file that the system fails to look up is neither there nor missing.
bool is_missing(const Path& path);
bool is_folder(const Path& path);

/// Visits all that is in a folder, in no order. False if it could not be read to its end.
bool for_each_entry(const Path& folder, const std::function<void(const std::filesystem::directory_entry&)>& visit);

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Throws BadInput.
File open_to_read(const Path& path);
/// Up to `count` bytes from the start of a regular file. Throws BadInput.
std::string read_head(const Path& path, std::size_t count);

/// Throws BadInput if the file cannot be read or is larger than `limit_mib`.
std::string read_file(const Path& path, int limit_mib);
void read_blocks(const Path& path, const std::function<void(std::string_view)>& use);

enum class Backup { none, keep };

/// Replaces the file so that a crash at any moment leaves either the old content or the new.
/// Throws std::system_error.
void write_file(const Path& path, std::string_view bytes, Backup backup);
/// As safely, and a block at a time. Also throws BadInput.
void copy_whole(const Path& from, const Path& to);

/// Moves a file that cannot be used out of the way, under a name that nothing will overwrite. Best effort.
void set_aside(const Path& path);

/// Puts the backup in the place of a damaged file, which is kept aside. Best effort.
void restore_backup(const Path& path);

} // namespace igroteka
