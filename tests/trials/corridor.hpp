#pragma once

#include "engine/core/random.hpp"
#include "game/sokoban/rules/files/collection.hpp"

#include <fmt/format.h>

namespace igroteka::test {

/// A level of one row, with its solution: a walk to the box and a push to the goal.
inline sokoban::Level corridor_level(int walk, int push) {
    const std::string wall(walk + push + 4, '#');
    return {{},
            {},
            {wall, fmt::format("#@{}${}.#", std::string(walk, ' '), std::string(push - 1, ' ')), wall},
            {},
            {{std::string(walk, 'r') + std::string(push, 'R'), true}}};
}

inline sokoban::Level random_corridor(Random& dice) {
    const int walk = dice.below(50);
    return corridor_level(walk, 1 + dice.below(50));
}

} // namespace igroteka::test
