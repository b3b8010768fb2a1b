#include "engine/core/files.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/disk.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace igroteka {
namespace {

namespace fs = std::filesystem;

void check(bool succeeded) {
    if (!succeeded)
        throw std::system_error(errno, std::generic_category());
}

using Writer = std::function<void(std::FILE*)>;

void put_bytes(std::FILE* file, std::string_view bytes) {
    check(std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size());
}

void write_in_place(const Path& path, const Writer& write) {
    File file = disk::open(path, true);
    check(file != nullptr);
    write(file.get());
    check(std::fflush(file.get()) == 0 && disk::flush(file.get()));
    check(std::fclose(file.release()) == 0);
}

/// A second name and not a rename, so that there is no moment without the file.
void duplicate(const Path& from, const Path& to) {
    std::error_code error;
    fs::remove(to, error);
    fs::create_hard_link(from, to, error);
    if (error)
        fs::copy_file(from, to, error);
}

Path free_name_aside(const Path& path) {
    Path aside = with_suffix(path, ".damaged");
    for (int number = 2; file_exists(aside); ++number)
        aside = with_suffix(path, ".damaged" + std::to_string(number));
    return aside;
}

void replace_file(const Path& path, const Writer& write, Backup backup) {
    std::error_code ignored;
    // A rename would replace a device or a link instead of writing to what it stands for.
    if (fs::is_other(path, ignored))
        return write_in_place(path, write);
    const Path target = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path) : path;
    const Path temporary = with_suffix(target, ".writing");
    try {
        write_in_place(temporary, write);
        if (backup == Backup::keep && file_exists(target))
            duplicate(target, backup_of(path));
        disk::replace(temporary, target);
    } catch (const std::system_error&) {
        fs::remove(temporary, ignored);
        throw;
    }
}

BadInput unreadable() {
    return BadInput("cannot be read: " + std::generic_category().message(errno), BadInput::Fault::unreadable);
}

} // namespace

Path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8_of(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Path with_suffix(Path path, std::string_view suffix) {
    return path += path_from_utf8(suffix);
}

Path backup_of(const Path& path) {
    return with_suffix(path, ".bak");
}

Path unused_file(const Path& folder, std::string_view stem, std::string_view extension) {
    Path file = with_suffix(folder / path_from_utf8(stem), extension);
    for (int copy = 2; file_exists(file); ++copy)
        file =
            with_suffix(folder / path_from_utf8(std::string(stem).append(" ").append(std::to_string(copy))), extension);
    return file;
}

bool file_exists(const Path& path) {
    std::error_code error;
    return fs::exists(path, error);
}

bool is_missing(const Path& path) {
    std::error_code error;
    return fs::status(path, error).type() == fs::file_type::not_found;
}

bool is_folder(const Path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

bool for_each_entry(const Path& folder, const std::function<void(const fs::directory_entry&)>& visit) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        visit(*entry);
    return !error;
}

File open_to_read(const Path& path) {
    File file = disk::open(path, false);
    if (!file)
        throw unreadable();
    return file;
}

std::string read_head(const Path& path, std::size_t count) {
    // Opening a pipe could wait for ever, and would use up its first bytes.
    if (std::error_code error; fs::is_other(path, error))
        throw BadInput("cannot be read: it is not an ordinary file", BadInput::Fault::unreadable);
    const File file = open_to_read(path);
    std::string bytes(count, '\0');
    bytes.resize(std::fread(bytes.data(), 1, count, file.get()));
    if (std::ferror(file.get()) != 0)
        throw unreadable();
    return bytes;
}

std::string read_file(const Path& path, int limit_mib) {
    const auto check_size = [limit_mib](std::uintmax_t size) {
        if (size > static_cast<std::uintmax_t>(limit_mib) << 20U)
            throw BadInput("is larger than the limit of " + std::to_string(limit_mib) + " MiB",
                           BadInput::Fault::too_large);
    };
    std::error_code has_no_size;
    if (const std::uintmax_t size = fs::file_size(path, has_no_size); !has_no_size)
        check_size(size);
    std::string bytes;
    read_blocks(path, [&](std::string_view block) {
        bytes += block;
        check_size(bytes.size());
    });
    return bytes;
}

void read_blocks(const Path& path, const std::function<void(std::string_view)>& use) {
    const File file = open_to_read(path);
    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get()))
        use({block.data(), count});
    if (std::ferror(file.get()) != 0)
        throw unreadable();
}

void write_file(const Path& path, std::string_view bytes, Backup backup) {
    replace_file(
        path, [bytes](std::FILE* file) { put_bytes(file, bytes); }, backup);
}

void copy_whole(const Path& from, const Path& to) {
    replace_file(
        to, [&](std::FILE* file) { read_blocks(from, [file](std::string_view block) { put_bytes(file, block); }); },
        Backup::none);
}

void set_aside(const Path& path) {
    std::error_code ignored;
    fs::rename(path, free_name_aside(path), ignored);
}

void restore_backup(const Path& path) {
    const Path aside = free_name_aside(path);
    duplicate(path, aside);
    std::error_code ignored;
    if (file_exists(aside))
        fs::rename(backup_of(path), path, ignored);
}

} // namespace igroteka
