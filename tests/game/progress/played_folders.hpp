#pragma once

// Fills data folders as a player would, and says what is in them.

#include "engine/storage/summary.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/progress.hpp"

namespace igroteka::test::progress {

namespace fs = std::filesystem;
using sokoban::Level;
using sokoban::LevelStore;

inline constexpr Day tenth = day_of(std::chrono::year(2026) / 12 / 10);
inline const sokoban::Rows room{"######", "#    #", "#@$ .#", "######"};

inline MatchPtr room_game(const MatchInfo& info, std::string_view moves) {
    MatchPtr match = find_kind("sokoban")->start({{}, {{"board", "######|#    #|#@$ .#|######"}}}, 0);
    match->set_info(info);
    for (const char letter : moves)
        match->run_line(std::string("move ") + letter);
    return match;
}

/// As the window would keep it.
inline void keep_game(const Path& root, const MatchPtr& match) {
    Profile profile(folder_storage(root));
    profile.games(match->kind()).keep(match);
    profile.note(*match);
    profile.flush();
}

inline void finish_daily(const Path& root, Day day) {
    keep_game(root, room_game({.started = day * 86'400'000LL, .daily = day, .started_on = day}, "RR"));
}

inline void go_on(const Path& root, const std::string& line) {
    Profile profile(folder_storage(root));
    const MatchPtr match = profile.games(*find_kind("sokoban")).wait_for_unfinished(1).at(0);
    match->run_line(line);
    profile.note(*match);
    profile.flush();
}

/// The turns of each, the most recent first.
inline std::vector<int> unfinished_in(Profile& profile) {
    std::vector<int> turns;
    for (const MatchPtr& match : profile.games(*find_kind("sokoban")).wait_for_unfinished(99))
        turns.push_back(match->turns());
    return turns;
}

inline std::vector<int> unfinished_at(const Path& root) {
    Profile profile(folder_storage(root));
    return unfinished_in(profile);
}

inline Summary stored_at(const Path& root) {
    return StoredSummary(folder_storage(root)).own;
}

inline std::int64_t fewest_moves_at(const Path& root) {
    return stored_at(root).records.best_for(*room_game({}, "")).value().value;
}

inline void add_my_level(const Path& root, const Level& level) {
    LevelStore(folder_storage(root)).change_mine([&](std::vector<Level>& levels) { levels.push_back(level); });
}

inline std::vector<std::string> my_titles(const Path& root) {
    std::vector<std::string> titles;
    for (const Level& level : LevelStore(folder_storage(root)).load(LevelStore::mine, Cancel()).levels)
        titles.push_back(level.title);
    return titles;
}

inline std::vector<std::string> solutions_at(const Path& root) {
    std::vector<std::string> all;
    for (const sokoban::Play& play :
         sokoban::SolutionStore(folder_storage(root)).of(sokoban::board_key(sokoban::grid_of(room))))
        all.push_back(play.moves);
    return all;
}

inline void solve_room_at(const Path& root, const std::string& moves) {
    sokoban::SolutionStore(folder_storage(root)).add(sokoban::board_key(sokoban::grid_of(room)), {moves, true});
}

inline void set_at(const Path& root, const Settings::Values& values) {
    Profile profile(folder_storage(root));
    for (const auto& [name, value] : values)
        profile.settings().set(name, value);
    profile.flush();
}

/// MinGW's std::filesystem copies neither over a file nor into a folder that exists.
inline void copy_over(const Path& from, const Path& to) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
        if (!entry.is_regular_file())
            continue;
        const Path copy = to / entry.path().lexically_relative(from);
        fs::create_directories(copy.parent_path());
        fs::remove(copy);
        fs::copy_file(entry.path(), copy);
    }
}

inline std::string last_notice(Driver& driver) {
    return driver.shell().notices().waiting().empty() ? "" : driver.shell().notices().waiting().back();
}

} // namespace igroteka::test::progress
