#include "tests/support/random_play.hpp"

#include <fmt/format.h>

#include <thread>

namespace igroteka::test {

Choice small_game(const GameKind& kind, std::string_view mode, std::uint64_t seed) {
    const std::map<std::string_view, Options> options{
        {"sokoban", {{"board", "########|#      #|# $ $  #|#  @ . #|# $ .. #|#      #|########"}}},
        {"jigsaw", {{"pieces", "12"}, {"rotation", "on"}}},
        {"sliding", {{"size", "3x3"}}},
        {"snake", {{"size", "16"}}}};
    const auto found = options.find(kind.name);
    return {std::string(mode), found == options.end() ? Options() : found->second, seed};
}

std::string random_line(std::string_view game, Random& dice) {
    constexpr std::array directions{"up", "right", "down", "left"};
    constexpr std::array drops{"left", "right", "rotate", "rotate_back", "down", "drop", "hold"};
    const int first = dice.below(9);
    const int second = dice.below(9);
    const int third = dice.below(9);
    if (game == "lines")
        return third == 0 ? "pass" : fmt::format("click {} {}", first, second);
    if (game == "sokoban")
        return first + second == 0 ? "restart" : third == 0 ? "move ulDr" : dice.pick(directions);
    if (game == "sliding")
        return fmt::format("slide {}", 1 + first % 8);
    if (game == "snake")
        return third < 4 ? "step" : fmt::format("turn {}", dice.pick(directions));
    if (game == "blocks")
        return dice.pick(drops);
    switch (dice.below(8)) {
    case 0: return fmt::format("turn {}", first);
    case 1: return fmt::format("stow {} {}", 1 + second % 4, first);
    case 2: return fmt::format("arrange {} 0 {} {}", 500 * third, first, first + 1);
    case 3: return "spread";
    default: return fmt::format("move {} {} {}", first, 500 * (second - 4), 500 * (third - 4));
    }
}

bool make_random_move(AnyMatch& match, Random& dice) {
    const std::uint64_t before = match.revision();
    for (int attempt = 0; attempt < 200 && !match.over() && match.revision() == before; ++attempt) {
        match.run_line(random_line(match.kind().name, dice));
        match.advance(dice.below(40));
    }
    return match.revision() != before;
}

void let_computer_play(AnyMatch& match, int turns) {
    const int last = match.turns() + turns;
    match.watch(1);
    while (match.moving() && match.turns() < last) {
        match.advance(1);
        if (match.thinking())
            std::this_thread::yield();
    }
    match.stop_thinking();
}

} // namespace igroteka::test
