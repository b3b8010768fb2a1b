#include "engine/storage/listing.hpp"

#include "engine/core/text.hpp"

#include <algorithm>

namespace igroteka {
namespace {

void gather(const Path& folder, int depth, FileFilter wanted, const Cancel& cancel, std::vector<Path>& files) {
    const Listing listing = list_folder(folder, wanted, cancel);
    const auto smaller = [](const Path& a, const Path& b) {
        std::error_code ignored;
        return std::filesystem::file_size(a, ignored) < std::filesystem::file_size(b, ignored);
    };
    if (folder.parent_path().filename() == "contents" && !listing.files.empty())
        files.push_back(*std::max_element(listing.files.begin(), listing.files.end(), smaller));
    else if (folder.filename() != "contents")
        files.insert(files.end(), listing.files.begin(), listing.files.end());
    for (const Path& inner : listing.folders)
        if (depth > 0)
            gather(inner, depth - 1, wanted, cancel, files);
}

} // namespace

std::string sorting_key(const std::string& name) {
    constexpr std::size_t number_length = 20;
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        const auto next = static_cast<unsigned char>(name[at + 1]);
        if (digits > 0) {
            key.append(number_length - std::min(digits, number_length), '0').append(name, at, digits);
            at += digits;
        } else if (name[at] == '\xd0' && next >= 0x90 && next < 0xb0) {
            key += next < 0xa0 ? std::string{'\xd0', static_cast<char>(next + 0x20)}
                               : std::string{'\xd1', static_cast<char>(next - 0x20)};
            at += 2;
        } else {
            key += name[at] >= 'A' && name[at] <= 'Z' ? static_cast<char>(name[at] - 'A' + 'a') : name[at];
            ++at;
        }
    }
    return key;
}

void sort_by_name(std::vector<Path>& paths) {
    std::vector<std::pair<std::string, Path>> keyed;
    keyed.reserve(paths.size());
    for (Path& path : paths)
        keyed.emplace_back(sorting_key(utf8_of(path.filename())), std::move(path));
    std::sort(keyed.begin(), keyed.end());
    std::transform(keyed.begin(), keyed.end(), paths.begin(), [](auto& each) { return std::move(each.second); });
}

Listing list_folder(const Path& folder, FileFilter wanted, const Cancel& cancel) {
    Listing listing;
    listing.readable = for_each_entry(folder, [&](const std::filesystem::directory_entry& entry) {
        cancel.throw_if_requested();
        std::error_code ignored;
        if (utf8_of(entry.path().filename()).starts_with('.'))
            return;
        if (entry.is_directory(ignored))
            listing.folders.push_back(entry.path());
        else if (entry.is_regular_file(ignored) && wanted(entry.path()))
            listing.files.push_back(entry.path());
    });
    sort_by_name(listing.folders);
    sort_by_name(listing.files);
    return listing;
}

Listing list_within(const std::vector<Path>& folders, FileFilter wanted, const Cancel& cancel) {
    constexpr int deepest = 4;
    Listing listing;
    for (const Path& folder : folders)
        gather(folder, deepest, wanted, cancel, listing.files);
    return listing;
}

std::string extension_of(const Path& file) {
    std::string extension = utf8_of(file.extension());
    for (char& letter : extension)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return extension;
}

bool has_extension_among(const Path& file, std::string_view extensions) {
    const std::vector<std::string_view> each = split_words(extensions);
    return std::find(each.begin(), each.end(), extension_of(file)) != each.end();
}

} // namespace igroteka
