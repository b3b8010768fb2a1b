// Where levels come from: a text, several joined together, a folder or a zip.

#include "engine/core/encoding.hpp"
#include "engine/core/text.hpp"
#include "engine/core/zip.hpp"
#include "engine/storage/listing.hpp"
#include "game/sokoban/rules/files/markup.hpp"
#include "game/sokoban/rules/files/readers.hpp"
#include "game/sokoban/rules/files/text_lines.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>
#include <utility>

namespace igroteka::sokoban {
namespace {

constexpr Zip::Limits zip_limits{most_zip_entries, level_file_limit_mib};
/// How much of a file shows whether it holds levels.
constexpr std::size_t telling_part = 1U << 15U;

/// Why a text that gave no levels gave none, if it seems to have been meant to.
std::string near_miss_in(std::string_view text) {
    std::string why;
    for_each_line(text, [&why](std::string_view line) {
        const std::size_t player = line.find_first_of("@+", line.find('#'));
        const std::size_t next = line.find_first_not_of("@+$*. -_", player);
        if (why.empty() && next < line.size() && line[next] == '#' && line_kind(line) == LineKind::other)
            why = in_quotes(trimmed(line)) + " would be a row of one, but for the other text on its line";
    });
    return why;
}

void gather_text(std::string text, Gathering& into) {
    // Each line or tag costs far more memory than its few bytes.
    const auto check_lines = [](std::string_view lines) {
        constexpr std::ptrdiff_t most_lines = 5'000'000;
        if (std::count(lines.begin(), lines.end(), '\n') > most_lines ||
            std::count(lines.begin(), lines.end(), '<') > 2 * most_lines)
            throw BadInput("has more lines than the limit of five million", BadInput::Fault::too_large);
    };
    const auto none_yet = [&into, before = into.collection.levels.size()] {
        return into.collection.levels.size() == before;
    };
    check_lines(text);
    if (trimmed(text).starts_with('<'))
        read_xml_levels(text, into);
    // In a copy of ours, a tag is only part of a title or a note.
    if (none_yet() && contains(text, "<L>") && !is_printed_collection(text)) {
        const std::string quoted = without_quoting(text);
        const std::size_t start = std::min({quoted.find("<SokobanLevels"), quoted.find("<Level"), quoted.size()});
        read_xml_levels(std::string_view(quoted).substr(start), into);
    }
    if (none_yet()) {
        text = without_markup(std::move(text));
        check_lines(text);
        read_text_levels(text, into);
    }
    if (none_yet())
        read_digit_levels(text, into);
    if (none_yet() && into.near_miss.empty())
        into.near_miss = near_miss_in(text);
    into.find_flaws();
}

/// Where the next of several joined files begins, by its byte-order mark; the end, if there is none.
std::size_t end_of_first_file(std::string_view bytes) {
    const auto has_wide_mark = [](std::string_view part) {
        return part.starts_with("\xff\xfe") || part.starts_with("\xfe\xff");
    };
    const bool is_wide = has_wide_mark(bytes);
    // Titles that were kept from such files may have a mark in them, and so may XML's.
    const bool marks_within_lines_join = !is_printed_collection(bytes) && !contains(bytes.substr(0, 100), "<?xml");
    for (std::size_t at = 2; at < bytes.size(); at += is_wide ? 2 : 1) {
        if (static_cast<unsigned char>(bytes[at]) < 0xef)
            continue;
        const std::string_view rest = bytes.substr(at);
        const bool begins_line = contains("\n\r>", bytes.substr(at - (is_wide && bytes[0] == '\xff' ? 2 : 1), 1));
        // In other text these two bytes may be letters, but no zero comes soon after those.
        if (is_wide ? rest.starts_with(bytes.substr(0, 2)) || (begins_line && has_wide_mark(rest))
                    : has_wide_mark(rest) && contains(rest.substr(0, 200), {"\0", 1}))
            return at;
        if (rest.starts_with(utf8_mark) && (begins_line || (!is_wide && marks_within_lines_join)))
            return at;
    }
    return bytes.size();
}

/// Of a file, what it would be called by, from the shortest to the surest.
std::vector<std::string> names_of_file(std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    const std::size_t dot = name.rfind('.');
    // In "room.1" the ending is part of the name.
    const bool has_extension = dot > 0 && dot < name.size() && name.find_first_of("0123456789 ", dot) > name.size();
    const std::size_t extension = has_extension ? name.size() - dot : 0;
    return {tidy_name(name.substr(0, name.size() - extension)), tidy_name(path.substr(0, path.size() - extension)),
            tidy_name(path)};
}

/// Makes one collection of several files.
class Assembly {
public:
    explicit Assembly(Gathering& into) : into_(into) {}

    /// `gather` reads one file, which may have no name.
    void add(std::string_view path, const std::function<void()>& gather) {
        Collection& collection = into_.collection;
        const std::size_t before = collection.levels.size();
        gather();
        const std::span added = std::span(collection.levels).subspan(before);
        std::string title = std::exchange(collection.title, {});
        const std::string author = std::exchange(collection.author, {});
        for (Level& level : added)
            level.author = level.author.empty() ? author : level.author;
        if (added.size() == 1 && added[0].title.empty()) {
            std::vector<std::string> names = path.empty() ? std::vector<std::string>() : names_of_file(path);
            if (!title.empty())
                names.insert(names.begin(), title);
            untitled_.emplace_back(before, std::move(names));
        }
        if (added.size() > 1 && title.empty() && !path.empty())
            title = names_of_file(path)[0];
        if (!added.empty())
            sole_ = before == first_ ? Collection{title, author} : Collection();
    }

    /// Names each level that was alone in its file by the first of its names that no other has. If only one file had
    /// levels, returns its title and author.
    Collection finish() {
        std::map<std::string_view, int> uses;
        for (const auto& [index, names] : untitled_)
            for (auto name = names.begin(); name != names.end(); ++name)
                uses[*name] += std::find(names.begin(), name, *name) == name ? 1 : 0;
        for (const auto& [index, names] : untitled_)
            if (!names.empty())
                into_.collection.levels[index].title = *std::find_if(
                    names.begin(), names.end() - 1, [&uses](const std::string& name) { return uses[name] == 1; });
        return sole_;
    }

    void finish_as_one_file() {
        Collection sole = finish();
        into_.collection.title = std::move(sole.title);
        into_.collection.author = std::move(sole.author);
    }

private:
    Gathering& into_;
    std::size_t first_ = into_.collection.levels.size();
    std::vector<std::pair<std::size_t, std::vector<std::string>>> untitled_;
    Collection sole_;
};

void gather_file(std::string bytes, Gathering& into) {
    if (end_of_first_file(bytes) == bytes.size())
        return gather_text(decode_any_text(std::move(bytes)), into);
    Assembly joined(into);
    for (std::string_view rest = bytes; !rest.empty();) {
        into.count_file();
        const std::string_view part = rest.substr(0, end_of_first_file(rest));
        joined.add("", [&] { gather_text(decode_any_text(std::string(part)), into); });
        rest.remove_prefix(part.size());
    }
    joined.finish_as_one_file();
}

/// Neither a saved game nor any other program's binary file.
bool could_be_text_of_levels(std::string_view head) {
    const std::string text = decode_any_text(std::string(head.substr(0, end_of_first_file(head))));
    return !contains(text.substr(0, 400), "\"igroteka-") && !contains(text, {"\0", 1});
}

bool begins_with_levels(const std::string& head, const std::string& name) {
    const std::string extension = lower_case(name.substr(std::min(name.size(), name.rfind('.'))));
    return !begins_as_zip(head) && could_be_text_of_levels(head) &&
           (extension == ".sok" || extension == ".xsb" || extension == ".slc" ||
            !parse_collection(head, Cancel()).levels.empty());
}

/// In order of name, without folders and what macOS and others hide in a zip.
std::vector<Zip::Entry> files_in(const Zip& zip) {
    std::multimap<std::string, const Zip::Entry*> by_name;
    for (const Zip::Entry& entry : zip.entries())
        if (const std::string_view name = entry.name;
            entry.size > 0 && !name.substr(name.rfind('/') + 1).starts_with('.') && !contains(name, "__MACOSX/"))
            by_name.emplace(sorting_key(entry.name), &entry);
    std::vector<Zip::Entry> files;
    for (const auto& [key, entry] : by_name)
        files.push_back(*entry);
    return files;
}

void gather_zip(std::string bytes, Gathering& into) {
    std::istringstream stream(std::move(bytes));
    Zip zip(stream, zip_limits);
    Assembly all(into);
    bool holds_zips = false;
    for (const Zip::Entry& entry : files_in(zip)) {
        into.count_file();
        std::string content = zip.read(entry);
        holds_zips = holds_zips || begins_as_zip(content);
        if (!begins_as_zip(content) && could_be_text_of_levels(std::string_view(content).substr(0, telling_part)))
            all.add(entry.name, [&] { gather_file(std::move(content), into); });
    }
    all.finish_as_one_file();
    if (holds_zips && into.collection.levels.empty())
        throw SealedArchive("is a zip of other zips");
}

bool zip_holds_levels(const Path& path) {
    constexpr std::size_t most_tried = 50;
    std::ifstream stream(path, std::ios::binary);
    Zip zip(stream, zip_limits);
    std::vector<Zip::Entry> files = files_in(zip);
    files.resize(std::min(files.size(), most_tried));
    return std::any_of(files.begin(), files.end(), [&zip](const Zip::Entry& entry) {
        return begins_with_levels(zip.read(entry, telling_part), entry.name);
    });
}

bool is_text_of_levels(const Path& path) {
    try {
        return begins_with_levels(read_head(path, telling_part), utf8_of(path.filename()));
    } catch (const BadInput& error) {
        return error.fault() == BadInput::Fault::too_large;
    }
}

/// A zip that lies there is left out: most often the files beside it were unpacked from it.
void gather_folder(const Path& folder, Gathering& into, const Cancel& cancel) {
    const Listing listing = list_folder(folder, is_text_of_levels, cancel);
    if (!listing.readable)
        throw BadInput("cannot be read", BadInput::Fault::unreadable);
    Assembly all(into);
    for (const Path& file : listing.files)
        all.add(decode_any_text(utf8_of(file.filename())),
                [&] { gather_file(read_file(file, level_file_limit_mib), into); });
    all.finish();
}

void gather_bytes(std::string bytes, Gathering& into) {
    for (const std::string_view signature : {"Rar!\x1a\x07", "7z\xbc\xaf", "\x1f\x8b\x08"})
        if (bytes.starts_with(signature))
            throw SealedArchive("is an archive, but not a zip");
    if (begins_as_zip(bytes))
        gather_zip(std::move(bytes), into);
    else
        gather_file(std::move(bytes), into);
}

} // namespace

Collection parse_collection(std::string bytes, const Cancel& cancel) {
    Gathering gathering(cancel);
    gather_bytes(std::move(bytes), gathering);
    return std::move(gathering.collection);
}

Collection read_collection(const Path& path, const Cancel& cancel) {
    Gathering gathering(cancel);
    if (is_folder(path))
        gather_folder(path, gathering, cancel);
    else
        gather_bytes(read_file(path, level_file_limit_mib), gathering);
    Collection& collection = gathering.collection;
    if (collection.levels.empty())
        throw BadInput("holds no Sokoban levels" + (gathering.near_miss.empty() ? "" : ": " + gathering.near_miss),
                       BadInput::Fault::foreign);
    const Path name = (path.has_filename() ? path : path.parent_path()).filename();
    if (collection.title.empty())
        collection.title = names_of_file(decode_any_text(utf8_of(name)))[0];
    return std::move(collection);
}

bool holds_levels(const Path& path) {
    // Documents and programs are zips too. One that is called so is tried, so that the player learns what is amiss.
    try {
        const bool is_zip = begins_as_zip(read_head(path, 4));
        return is_zip ? extension_of(path) == ".zip" || zip_holds_levels(path) : is_text_of_levels(path);
    } catch (const BadInput&) {
        return false;
    }
}

} // namespace igroteka::sokoban
