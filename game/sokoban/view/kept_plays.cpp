#include "game/sokoban/view/kept_plays.hpp"

#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/history.hpp"

namespace igroteka::sokoban {

void change_plays(Services& services, const std::string& key, std::function<void(Plays&)> change) {
    services.on_file_queue(
        [store = SolutionStore(services.storage()), key, change = std::move(change)]() -> Services::Reply {
            try {
                store.change(key, change);
                return {};
            } catch (const std::system_error& error) {
                return write_failure_reply(error);
            }
        });
}

void keep_play(Services& services, const std::string& key, const Play& play) {
    change_plays(services, key, [play](Plays& plays) { add_play(plays, play); });
}

std::optional<Play> play_so_far(const Match<Rules>& match) {
    const MatchInfo& info = match.info();
    const Whose whose = !info.unranked ? Whose::player : info.hinted ? Whose::computer : Whose::imported;
    return play_of(match.setup().level(), History(match.setup(), match.session().recording()).moves(), whose);
}

MatchPtr match_after(const Setup& setup, const Play& play) {
    MatchPtr match = kind().start({std::string(Rules::modes[0]), setup.options(play.in_reverse())}, 0);
    for (const Command& turn : as_turns(play.moves))
        match_of<Rules>(*match).apply(turn);
    match_of<Rules>(*match).take_events();
    // So that playing on from it keeps whose it is.
    match->set_info({.hinted = play.whose == Whose::computer});
    return match;
}

std::vector<std::string> lines_of(std::string_view moves) {
    std::vector<std::string> lines;
    for (const Command& turn : as_turns(moves))
        lines.push_back(Rules::print(turn));
    return lines;
}

} // namespace igroteka::sokoban
