#include "tests/support/random_play.hpp"

#include <fmt/format.h>

#include <thread>

namespace igroteka::test {

Choice small_game(const GameKind& kind, std::string_view mode, std::uint64_t seed) {
    const std::map<std::string_view, Options> options{
        {"sokoban", {{"board", "########|#      #|# $ $  #|#  @ . #|# $ .. #|#      #|########"}}},
        {"jigsaw", {{"pieces", "12"}}},
        {"sliding", {{"size", "3x3"}}},
        {"snake", {{"size", "16"}}}};
    if (mode == "puzzle")
        return {std::string(mode), {{"puzzle", "40"}}, seed};
    if (mode == "campaign")
        return {std::string(mode), {{"level", "24"}}, seed};
    const auto found = options.find(kind.name);
    return {std::string(mode), found == options.end() ? Options() : found->second, seed};
}

bool make_random_move(AnyMatch& match, Random& dice) {
    const std::uint64_t before = match.revision();
    for (int attempt = 0; attempt < 200 && !match.over() && match.revision() == before; ++attempt) {
        match.run_line(match.kind().random_line(match, dice));
        match.advance(dice.below(40));
    }
    return match.revision() != before;
}

void let_computer_play(AnyMatch& match, int turns) {
    const int last = match.turns() + turns;
    const std::unique_ptr<Computer> computer = match.make_computer();
    while (computer && !match.over() && !computer->gave_up() && match.turns() < last) {
        computer->play_for(1);
        if (computer->thinking())
            std::this_thread::yield();
    }
}

} // namespace igroteka::test
