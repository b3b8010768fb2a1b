#include "game/sokoban/rules/files/collection.hpp"

#include "engine/core/encoding.hpp"
#include "engine/core/text.hpp"
#include "engine/storage/listing.hpp"
#include "game/sokoban/rules/files/readers.hpp"
#include "game/sokoban/rules/position.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::sokoban {
namespace {

void gather(std::string bytes, Gathering& into) {
    const std::string text = decode_any_text(std::move(bytes));
    // Each line or tag costs far more memory than its few bytes.
    constexpr std::ptrdiff_t most_lines = 5'000'000;
    if (std::count(text.begin(), text.end(), '\n') > most_lines ||
        std::count(text.begin(), text.end(), '<') > 2 * most_lines)
        throw BadInput("has more lines than the limit of five million", BadInput::Fault::too_large);
    const std::size_t before = into.collection.levels.size();
    if (trimmed(text).starts_with('<'))
        read_xml_levels(text, into);
    if (into.collection.levels.size() == before)
        read_text_levels(text, into);
    if (into.collection.levels.size() == before)
        read_digit_levels(text, into);
    into.find_flaws();
}

void gather_folder(const Path& folder, Gathering& into, const Cancel& cancel) {
    const Listing listing = list_folder(folder, holds_levels, cancel);
    if (!listing.readable)
        throw BadInput("cannot be read", BadInput::Fault::unreadable);
    std::vector<Level>& levels = into.collection.levels;
    for (const Path& file : listing.files) {
        const std::size_t before = levels.size();
        into.collection.title.clear();
        into.collection.author.clear();
        gather(read_file(file, level_file_limit_mib), into);
        for (std::size_t index = before; index < levels.size(); ++index) {
            if (levels[index].title.empty() && levels.size() == before + 1)
                levels[index].title = into.collection.title.empty() ? tidy_name(decode_any_text(utf8_of(file.stem())))
                                                                    : into.collection.title;
            if (levels[index].author.empty())
                levels[index].author = into.collection.author;
        }
    }
    into.collection.title.clear();
    into.collection.author.clear();
}

std::ptrdiff_t pushes_in(const std::string& moves) {
    return std::count_if(moves.begin(), moves.end(), is_push);
}

} // namespace

bool Level::offer(std::string_view moves) {
    const std::variant<Map, Flaw> made = make_map(rows);
    const Map* map = std::get_if<Map>(&made);
    if (!map)
        return false;
    Position position = Position::opening(*map);
    std::string played = make_moves(*map, position, moves);
    if (!position.won) {
        const bool longer = played.size() == moves.size() && played.size() > begun.size();
        begun = longer ? played : begun;
        return longer;
    }
    std::vector<std::string> all = solutions;
    all.push_back(std::move(played));
    const auto best_by = [&](auto cost) {
        return *std::min_element(all.begin(), all.end(),
                                 [&](const auto& a, const auto& b) { return cost(a) < cost(b); });
    };
    std::vector best{best_by([](const std::string& each) { return std::pair(std::ssize(each), pushes_in(each)); }),
                     best_by([](const std::string& each) { return std::pair(pushes_in(each), std::ssize(each)); })};
    best.resize(best[0] == best[1] ? 1 : 2);
    return std::exchange(solutions, best) != best;
}

Level& Gathering::add(Rows rows) {
    cancel_.throw_if_requested();
    if (collection.levels.size() == most_levels)
        throw BadInput("has more levels than the limit of 100,000", BadInput::Fault::too_large);
    for (std::string& row : rows) {
        row = plain_row(row);
        count(row.size() + 1);
    }
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
    rows.erase(rows.begin(),
               std::find_if(rows.begin(), rows.end(), [](const std::string& row) { return !row.empty(); }));
    return collection.levels.emplace_back(Level{{}, {}, std::move(rows)});
}

void Gathering::find_flaws() {
    for (; checked_ < collection.levels.size(); ++checked_) {
        cancel_.throw_if_requested();
        cancel_.report(static_cast<float>(checked_) / static_cast<float>(collection.levels.size()));
        Level& level = collection.levels[checked_];
        if (const std::variant<Map, Flaw> map = make_map(level.rows); std::holds_alternative<Flaw>(map))
            level.flaw = std::get<Flaw>(map);
    }
}

void Gathering::count(std::size_t bytes) {
    if ((bytes_ += bytes) > std::size_t{level_file_limit_mib} << 20U)
        throw BadInput("is larger than the limit of 64 MiB once its run lengths are written out",
                       BadInput::Fault::too_large);
}

std::string plain_row(std::string_view row) {
    constexpr std::string_view others = "pPbB-_";
    constexpr std::string_view plain = "@+$*  ";
    std::string result(row);
    for (char& mark : result)
        if (const std::size_t at = mark == '#' || mark == ' ' ? std::string_view::npos : others.find(mark);
            at != std::string_view::npos)
            mark = plain[at];
    result.erase(result.find_last_not_of(' ') + 1);
    return result;
}

std::string tidy_name(std::string_view text) {
    std::size_t length = 200;
    for (text = trimmed(text); length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80;)
        --length;
    std::string name(text.substr(0, length));
    std::replace_if(
        name.begin(), name.end(), [](char letter) { return letter >= 0 && letter < ' '; }, ' ');
    return name;
}

Collection parse_collection(std::string bytes, const Cancel& cancel) {
    Gathering gathering(cancel);
    gather(std::move(bytes), gathering);
    return std::move(gathering.collection);
}

Collection read_collection(const Path& path, const Cancel& cancel) {
    Gathering gathering(cancel);
    if (is_folder(path))
        gather_folder(path, gathering, cancel);
    else
        gather(read_file(path, level_file_limit_mib), gathering);
    Collection& collection = gathering.collection;
    if (collection.levels.empty())
        throw BadInput("holds no Sokoban levels", BadInput::Fault::foreign);
    if (collection.title.empty())
        collection.title =
            tidy_name(decode_any_text(utf8_of((path.has_filename() ? path : path.parent_path()).stem())));
    return std::move(collection);
}

bool holds_levels(const Path& path) {
    constexpr std::size_t first_part = 1U << 15U;
    const std::string extension = extension_of(path);
    try {
        const std::string head = decode_any_text(read_head(path, first_part));
        const bool is_ours = head.substr(0, 400).find("\"igroteka-") != std::string::npos;
        if (is_ours || head.find('\0') != std::string::npos)
            return false;
        return !parse_collection(head, Cancel()).levels.empty() || extension == ".sok" || extension == ".xsb" ||
               extension == ".slc";
    } catch (const BadInput& error) {
        return error.fault() == BadInput::Fault::too_large;
    }
}

std::string print_board(const Rows& rows) {
    std::string text;
    // An empty row within a board would end it.
    for (const std::string& row : rows)
        text += (row.empty() ? "-" : row) + "\n";
    const auto has_wall = [](const std::string& row) { return row.find('#') != std::string::npos; };
    if (std::all_of(rows.begin(), rows.end(), has_wall) || std::holds_alternative<Flaw>(make_map(rows)))
        return text;
    // Rows without walls may pass for notes. On one line, with bars between them, they cannot.
    const std::vector<Level> read = parse_collection(text, Cancel()).levels;
    if (read.size() != 1 || read[0].rows != rows)
        std::replace(text.begin(), text.end() - 1, '\n', '|');
    return text;
}

std::string print_collection(const Collection& collection) {
    std::string text;
    const auto add = [&text](std::string_view heading, const std::string& value) {
        if (!value.empty())
            text.append(heading).append(value).append("\n");
    };
    add("Collection: ", collection.title);
    add("Author: ", collection.author);
    int number = 0;
    for (const Level& level : collection.levels) {
        add("\n", std::to_string(++number));
        text.append("\n").append(print_board(level.rows));
        add("Title: ", level.title);
        add("Author: ", level.author);
        for (const std::string& moves : level.solutions)
            add("\nSolution\n", moves);
        add("\nSaved game\n", level.begun);
    }
    return text;
}

} // namespace igroteka::sokoban
