#include "engine/storage/file_names.hpp"

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/storage/listing.hpp"

#include <algorithm>
#include <array>

namespace igroteka {
namespace {

/// Systems allow 255 bytes, and ".writing" and the like must fit too.
constexpr std::size_t longest_file_name = 220;

bool is_special_in_names(char sign) {
    return static_cast<unsigned char>(sign) < ' ' || std::string_view("/\\:*?\"<>|").find(sign) != std::string::npos;
}

/// Windows takes these for devices, in any folder and with any extension.
bool names_a_device(std::string_view part) {
    constexpr std::array<std::string_view, 6> devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
    std::string stem(trimmed(part.substr(0, part.find('.'))));
    for (char& letter : stem)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    const bool is_port = stem.size() > 3 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                         stem.find_first_not_of("0123456789¹²³", 3) == std::string::npos;
    return is_port || std::find(devices.begin(), devices.end(), stem) != devices.end();
}

bool is_portable_part(std::string_view part) {
    // Windows drops a last dot or space. This also rules out "." and "..".
    return !part.empty() && part.size() <= longest_file_name && is_utf8(part) && !part.ends_with('.') &&
           !part.ends_with(' ') && std::none_of(part.begin(), part.end(), is_special_in_names) && !names_a_device(part);
}

bool is_latin_letter(char sign) {
    return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z');
}

} // namespace

std::string slashed_name(const Path& name) {
    const std::u8string text = name.generic_u8string();
    return {text.begin(), text.end()};
}

bool is_portable_name(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '/');
    return !parts.empty() && std::all_of(parts.begin(), parts.end(), is_portable_part);
}

std::string portable_name(const Path& name, int copy) {
    constexpr std::size_t longest_extension = 16;
    const auto cut = [](const Path& part, std::size_t most) {
        return std::string(first_bytes(printable(utf8_of(part), most), most));
    };
    std::string file = cut(name.stem(), longest_file_name - 2 * longest_extension) +
                       (copy > 1 ? " " + std::to_string(copy) : "") + cut(name.extension(), longest_extension);
    std::replace_if(file.begin(), file.end(), is_special_in_names, '_');
    if (file.empty() || file.ends_with('.') || file.ends_with(' '))
        file += '_';
    return slashed_name(name.parent_path() / path_from_utf8(names_a_device(file) ? "_" + file : file));
}

bool is_named_after(const Path& name, const Path& original) {
    const std::string file = utf8_of(name.filename());
    const std::string stem = utf8_of(original.stem());
    const std::string extension = extension_of(name);
    const std::size_t start = file.find(stem);
    // Hidden files are what a sync tool is still fetching.
    if (start == std::string::npos || file.starts_with('.') || extension == ".bak" || extension == ".writing" ||
        extension == ".tmp" || extension.starts_with(".damaged"))
        return false;
    const std::size_t end = start + stem.size();
    return (start == 0 || !is_latin_letter(file[start - 1])) && !is_latin_letter(file[end]) &&
           file.find(utf8_of(original.extension()), end) != std::string::npos;
}

} // namespace igroteka
