#include "engine/core/random.hpp"
#include "game/sokoban/player/dead_ends.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/routes.hpp"
#include "tests/support/catch.hpp"

#include <set>

namespace igroteka::sokoban {
namespace {

constexpr Limits by_work{.seconds = 1e6, .work = 1'000'000};

/// Dijkstra's search of every position, a step at a time.
std::optional<std::pair<int, int>> shortest_by_exhaustion(const Map& map, const Position& start, Aim aim) {
    const auto length = [aim](const Position& at) {
        return aim == Aim::moves ? std::pair(at.moves, at.pushes) : std::pair(at.pushes, at.moves);
    };
    std::multimap<std::pair<int, int>, Position> open{{length(start), start}};
    std::set<std::pair<int, std::uint64_t>> seen;
    while (!open.empty()) {
        const Position position = open.extract(open.begin()).mapped();
        if (position.won)
            return length(position);
        std::uint64_t boxes = 0;
        for (const Cell box : position.boxes)
            boxes |= std::uint64_t{1} << map.floor.index_of(box);
        if (!seen.emplace(map.floor.index_of(position.player), boxes).second)
            continue;
        for (const char letter : move_letters)
            if (Position next = position; !make_moves(map, next, {&letter, 1}).empty())
                open.emplace(length(next), next);
    }
    return std::nullopt;
}

Map small_level(Random& dice) {
    for (;;) {
        Rows rows{"#######", "#     #", "#     #", "#     #", "#     #", "#######"};
        for (const char mark : std::string_view(dice.below(4) == 0 ? "##**@" : "###$$..@"))
            for (bool placed = false; !placed;)
                if (char& cell = rows[1 + dice.below(4)][1 + dice.below(5)]; (placed = cell == ' '))
                    cell = mark;
        if (const auto map = make_map(rows); std::holds_alternative<Map>(map))
            return std::get<Map>(map);
    }
}

/// A solution that begins by wandering, if the level can still be won after that.
std::optional<Play> wasteful_solution(const Map& map, Random& dice) {
    Position position = Position::opening(map);
    std::string moves;
    for (int step = 0; step < 25; ++step)
        moves += make_moves(map, position, std::string(1, dice.pick(move_letters)));
    if (!position.won)
        moves += solve(problem_of(map, position), by_work, {}).moves;
    const std::optional<Play> play = play_of(map, moves, Whose::player);
    return play && play->solves ? play : std::nullopt;
}

} // namespace

TEST_CASE("On small levels the optimiser finds what an exhaustive search does") {
    const Aim aim = GENERATE(Aim::moves, Aim::pushes);
    Random dice(16);
    int shortened = 0;
    for (int tried = 0; tried < 25;) {
        const Map map = small_level(dice);
        const std::optional<Play> given = wasteful_solution(map, dice);
        if (!given)
            continue;
        ++tried;
        INFO(print_board(rows_of(map.marks)) << given->moves);
        const Optimised best = optimise(problem_of(map, Position::opening(map)), given->moves, aim, by_work, {});
        const Play found = play_of(map, best.moves, Whose::player).value_or(Play());
        REQUIRE((found.solves && found.moves == best.moves && best.is_best));
        REQUIRE(found.length_by(aim) == shortest_by_exhaustion(map, Position::opening(map), aim));
        shortened += found.length_by(aim) < given->length_by(aim) ? 1 : 0;
    }
    CHECK(shortened > 15);
}

TEST_CASE("The optimiser shares a long solution among threads, and when stopped gives its best so far") {
    const Map map = std::get<Map>(make_map(Rows{"######", "#    #", "#@$ .#", "#    #", "######"}));
    const Problem problem = problem_of(map, Position::opening(map));
    std::string wasteful;
    for (int round = 0; round < 100; ++round)
        wasteful += "RurrdLulld";
    wasteful += "RR";
    Limits limits = by_work;
    limits.threads = GENERATE(1, 3);
    CHECK(optimise(problem, wasteful, Aim::moves, limits, {}).moves == "RR");
    Cancel cancel;
    std::string heard;
    const auto stop = [&](const std::string& moves) {
        heard = moves;
        cancel.request();
    };
    CHECK(optimise(problem, "ud" + wasteful, Aim::pushes, limits, cancel, stop).moves == heard);
    CHECK(play_of(map, heard, Whose::player).value_or(Play()).solves);
}

TEST_CASE("A square is called fatal to a box only if the level is then lost") {
    Random dice(17);
    int fatal = 0;
    for (int round = 0; round < 60; ++round) {
        const Map map = small_level(dice);
        const Position start = Position::opening(map);
        const BoxRoutes routes(map, start, map.boxes[0]);
        std::vector<Placing> placings;
        for (const Cell cell : map.floor.cells_with(1))
            if (routes.reaches(cell))
                placings.push_back({cell, routes.player_at(cell)});
        for (const Cell cell : fatal_places(problem_of(map, start), false, map.boxes[0], placings)) {
            Position position = start;
            make_moves(map, position, routes.moves_to(cell));
            // It may have been won on the way there.
            REQUIRE((position.boxes[0] != cell || !shortest_by_exhaustion(map, position, Aim::moves)));
            ++fatal;
        }
    }
    CHECK(fatal > 50);
    // Both boxes could then reach only the one goal along the top wall.
    const Map map = std::get<Map>(make_map(Rows{"########", "# $   .#", "#   $  #", "#@   . #", "########"}));
    CHECK(fatal_places(problem_of(map, Position::opening(map)), false, {4, 2},
                       std::array{Placing{{4, 1}, {4, 2}}, Placing{{5, 2}, {4, 2}}}) == std::vector<Cell>{{4, 1}});
}

} // namespace igroteka::sokoban
