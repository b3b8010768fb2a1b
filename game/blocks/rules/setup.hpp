#pragma once

#include "game/blocks/rules/pieces.hpp"

namespace igroteka::blocks {

enum class Mode { classic, marathon, sprint, timed, dig, calm, research, versus, two };

inline constexpr std::array<std::string_view, 9> mode_names{"classic", "marathon", "sprint", "timed", "dig",
                                                            "calm",    "research", "versus", "two"};

/// So many rows of a Dig are on the field at once.
inline constexpr int garbage_rows = 10;
inline constexpr std::int64_t timed_microseconds = 120'000'000;
inline constexpr int previews = 5;
inline constexpr int top_level = 20;
inline constexpr int usual_rival = 3;

constexpr int usual_goal(Mode mode) {
    return mode == Mode::marathon ? 150 : mode == Mode::sprint ? 40 : mode == Mode::dig ? garbage_rows : 0;
}

struct Setup {
    Mode mode = Mode::classic;
    std::uint64_t seed = 0;
    /// The rows to clear, or to dig through; 0 for no end.
    int goal = usual_goal(mode);
    int level = 1;
    /// The computer's strength in versus; 0 to play alone.
    int rival = 0;
    /// The rounds that win a match.
    int wins = 1;

    System system() const {
        return mode == Mode::classic ? System::classic : mode == Mode::research ? System::research : System::modern;
    }
    bool is_modern() const { return system() == System::modern; }
    bool is_race() const { return mode == Mode::sprint || mode == Mode::dig; }
    bool has_gravity() const { return mode != Mode::calm && mode != Mode::research; }
    bool has_levels() const { return mode == Mode::marathon || mode == Mode::timed; }
    bool has_attacks() const { return mode == Mode::versus || mode == Mode::two; }
    bool has_two_sides() const { return mode == Mode::two || rival > 0; }

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace igroteka::blocks
