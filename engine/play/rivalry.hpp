#pragma once

// What a game says of its rivals, through Game::rivalry. The game screen does the rest.

#include "engine/core/cancel.hpp"
#include "engine/gfx/geometry.hpp"
#include "engine/session/any_match.hpp"

namespace igroteka {

class Settings;
class Ui;

enum class Strength { easy, medium, hard };

constexpr std::array<std::string_view, 3> names_of(Strength /*tag*/) {
    return {"easy", "medium", "hard"};
}

/// How far a race has come: so many rows of 40, or boxes of 4.
struct Headway {
    std::int64_t done = 0;
    std::int64_t total = 0;
};

/// For one deal. With nothing filled in, a friend or one's own best can still be played against.
struct Rivalry {
    /// False where the mode has opponents of its own, or results that cannot differ.
    bool possible = true;
    /// Where the least moves or time win. Elsewhere the score tells how a game stands.
    std::function<Headway(const AnyMatch&)> headway = {};
    /// The rival's board in small. It is left out where that would give anything away.
    std::function<void(Ui&, const Rect&, const AnyMatch&, const Settings&)> draw_board = {};
    /// The computer's whole game on the deal, the same on every machine; null if it finds no way. It runs on a worker,
    /// and may throw Cancelled. The daily round's par is its game at medium strength.
    std::function<MatchPtr(Strength, const Cancel&)> computer = {};
};

/// The computer's game at the strength of that kind of rival. It is for a worker, and throws Cancelled.
Rival computer_rival(const Rivalry& rivalry, Rival::Kind kind, const Cancel& cancel);

} // namespace igroteka
