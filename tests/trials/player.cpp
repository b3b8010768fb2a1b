#include "tests/trials/player.hpp"

#include "engine/core/json.hpp"
#include "game/catalog.hpp"
#include "game/shell/seat.hpp"
#include "game/shell/sharing.hpp"
#include "tests/support/random_play.hpp"
#include "tests/trials/corridor.hpp"
#include "tests/trials/tracer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

namespace igroteka::test {
namespace {

void take_seat(Seat& seat, Random& dice) {
    const GameKind& kind = *dice.pick(all_kinds());
    const MatchPtr last = dice.below(4) == 0 ? nullptr : seat.last_unfinished(kind);
    const std::string_view mode = dice.pick(kind.modes);
    const Choice choice = small_game(kind, mode, dice.next());
    if (last)
        seat.sit_at(last);
    else
        seat.open({&kind, choice.mode, choice.options, choice.seed});
    seat.match().set_paused(false);
}

/// Random play seldom sets a record. Winning a board that is likely new does.
void win_a_corridor(Seat& seat, Random& dice) {
    const sokoban::Level level = random_corridor(dice);
    const std::string board = fmt::format("{}", fmt::join(level.rows, "|"));
    seat.open({find_kind("sokoban"), {}, {{"board", board}}, 0});
    seat.match().set_paused(false);
    seat.match().run_line(fmt::format("move {}r", level.solutions[0].size()));
    seat.settle();
}

} // namespace

bool play_and_save(const Path& data_folder, std::uint64_t seed, int rounds, bool waits) {
    Random dice(seed);
    Profile profile(data_folder);
    Notices notices;
    Seat seat(profile, notices, data_folder);
    const std::string setting = "round of " + std::to_string(seed);
    Json unsaved = Json::array();
    if (waits) {
        profile.flush();
        wait_for_tracer();
    }
    for (int round = 1; round <= rounds; ++round) {
        if (round % 3 == 0)
            win_a_corridor(seat, dice);
        else
            take_seat(seat, dice);
        for (int moves = 1 + dice.below(25); moves > 0 && make_random_move(seat.match(), dice); --moves)
            seat.settle();
        profile.settings().set(setting, round);
        if (seat.match().begun())
            unsaved.push_back(parse_json(seat.match().capture()()));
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
    for (const GameKind* kind : all_kinds()) {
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
