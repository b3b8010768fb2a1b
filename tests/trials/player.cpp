#include "tests/trials/player.hpp"

#include "engine/core/json.hpp"
#include "engine/platform/desktop/desktop.hpp"
#include "game/shell/app.hpp"
#include "game/shell/sharing.hpp"
#include "tests/support/games.hpp"
#include "tests/support/random_play.hpp"
#include "tests/trials/corridor.hpp"
#include "tests/trials/tracer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

namespace igroteka::test {
namespace {

AnyMatch& match_in(App& app) {
    return *app.shell().runner().shared_match();
}

void take_up_any_game(App& app, Random& dice) {
    const GameKind& kind = *dice.pick(all_kinds());
    const bool resumes = dice.below(4) != 0;
    const std::string_view mode = dice.pick(kind.modes);
    LaunchRequest request = LaunchRequest::exactly(kind, small_game(kind, mode, dice.next()));
    request.resume = resumes ? LaunchRequest::Resume::any : LaunchRequest::Resume::never;
    app.shell().launch(request);
    app.finish_requests();
}

/// Random play seldom sets a record. Winning a board that is likely new does.
void win_a_corridor(App& app, Random& dice) {
    const sokoban::Level level = random_corridor(dice);
    const std::string board = fmt::format("{}", fmt::join(level.rows, "|"));
    app.open(LaunchRequest::exactly(*find_kind("sokoban"), {{}, {{"board", board}}}));
    match_in(app).run_line(fmt::format("move {}r", level.plays[0].moves.size()));
    app.finish_requests();
}

} // namespace

bool play_and_save(const Path& data_folder, std::uint64_t seed, int rounds, bool waits) {
    Random dice(seed);
    Profile profile(folder_storage(data_folder));
    Desktop desktop;
    App app(profile, desktop, tested_catalog());
    const std::string setting = "round of " + std::to_string(seed);
    Json unsaved = Json::array();
    if (waits) {
        profile.flush();
        wait_for_tracer();
    }
    for (int round = 1; round <= rounds; ++round) {
        if (round % 3 == 0)
            win_a_corridor(app, dice);
        else
            take_up_any_game(app, dice);
        for (int moves = 1 + dice.below(25); moves > 0 && make_random_move(match_in(app), dice); --moves)
            app.finish_requests();
        profile.settings().set(setting, round);
        if (match_in(app).begun())
            unsaved.push_back(parse_json(match_in(app).capture()()));
        profile.flush();
        if (profile.failing())
            continue;
        Json records = Json::object();
        for (const auto& [key, best] : profile.records().table())
            records[key] = best.value;
        const Json saved{{"games", std::exchange(unsaved, Json::array())},
                         {"records", records},
                         {"settings", Json::object({{setting, round}})}};
        std::cout << print_json(saved) + "\n" << std::flush;
    }
    return !profile.failing();
}

void record_games(const Path& folder) {
    Random dice(1);
    std::filesystem::create_directories(folder);
    for (const GameKind* kind : catalog().kinds()) {
        for (const std::string_view mode : kind->modes) {
            const auto match = kind->start(small_game(*kind, mode, dice.next()), 0);
            // The puzzles would be solved at once, and leave nothing for chance to do.
            const bool is_puzzle = kind->name == "sokoban" || kind->name == "sliding" || kind->name == "jigsaw";
            for (int move = 0; is_puzzle && move < (kind->name == "sokoban" ? 3 : 30); ++move)
                make_random_move(*match, dice);
            let_computer_play(*match, kind->name == "snake" ? 400 : 60);
            for (int move = 0; move < 60; ++move)
                make_random_move(*match, dice);
            match->undo();
            write_file(folder / fmt::format("{}-{}{}", kind->name, mode, replay_extension), match->capture()(),
                       Backup::none);
        }
    }
}

} // namespace igroteka::test
