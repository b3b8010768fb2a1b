#include "game/sokoban/rules/plays.hpp"

#include "game/sokoban/rules/meeting.hpp"

#include <algorithm>

namespace igroteka::sokoban {
namespace {

void drop_own_outdone(Plays& plays) {
    const Play* fewest_moves = best_solution(plays, Aim::moves, is_players);
    if (!fewest_moves)
        return;
    const std::array best{fewest_moves->moves, best_solution(plays, Aim::pushes, is_players)->moves};
    std::erase_if(plays, [&](const Play& play) {
        return play.solves && is_players(play) && !play.deleted && play.name.empty() && play.notes.empty() &&
               play.moves != best[0] && play.moves != best[1];
    });
}

} // namespace

int Play::push_count() const {
    return static_cast<int>(std::count_if(moves.begin(), moves.end(), is_push));
}

std::pair<int, int> Play::length_by(Aim aim) const {
    return aim == Aim::moves ? std::pair(move_count(), push_count()) : std::pair(push_count(), move_count());
}

std::optional<Play> play_of(const Map& level, std::string_view moves, Whose whose) {
    const bool in_reverse = moves.starts_with('[');
    const std::optional<Map> backwards = in_reverse ? std::optional(reversed(level)) : std::nullopt;
    const Map& map = backwards ? *backwards : level;
    Position position = Position::opening(map);
    Play play{make_moves(map, position, moves), position.won, whose};
    if (position.pushes == 0 || (!play.solves && play.move_count() != std::ssize(without_jump(moves))))
        return std::nullopt;
    if (const auto solution = in_reverse ? solution_by_meeting(map, play.moves, "") : std::nullopt)
        return Play{*solution, true, whose};
    return play;
}

void add_play(Plays& plays, const Play& play, Revive revive) {
    const auto same = std::ranges::find(plays, play.moves, &Play::moves);
    if (same == plays.end()) {
        plays.push_back(play);
    } else {
        same->deleted &= play.deleted || revive == Revive::no;
        same->whose = is_players(play) ? Whose::player : same->whose;
        same->name = same->name.empty() ? play.name : same->name;
        same->notes = same->notes.empty() ? play.notes : same->notes;
    }
    if (play.solves && is_players(play))
        drop_own_outdone(plays);
}

void add_plays(Plays& plays, const Plays& more, Revive revive) {
    for (const Play& play : more)
        add_play(plays, play, revive);
}

const Play* best_solution(const Plays& plays, Aim aim, bool (*counts)(const Play&)) {
    const Play* best = nullptr;
    for (const Play& play : plays)
        if (play.solves && !play.deleted && (!counts || counts(play)) &&
            (!best || play.length_by(aim) < best->length_by(aim)))
            best = &play;
    return best;
}

std::vector<std::string> best_solutions(const Plays& plays) {
    std::vector<std::string> best;
    for (const Aim aim : {Aim::moves, Aim::pushes})
        if (const Play* play = best_solution(plays, aim); play && (best.empty() || best[0] != play->moves))
            best.push_back(play->moves);
    return best;
}

} // namespace igroteka::sokoban
