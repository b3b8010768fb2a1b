#include "game/catalog.hpp"

#include "game/blocks/blocks.hpp"
#include "game/jigsaw/jigsaw.hpp"
#include "game/lines/lines.hpp"
#include "game/sliding/sliding.hpp"
#include "game/snake/snake.hpp"
#include "game/sokoban/sokoban.hpp"

namespace igroteka {

std::span<const Game* const> all_games() {
    static const std::array games{&lines::game(),   &sokoban::game(), &jigsaw::game(),
                                  &sliding::game(), &snake::game(),   &blocks::game()};
    return games;
}

GameKinds all_kinds() {
    static const auto kinds = [] {
        std::vector<const GameKind*> found;
        for (const Game* game : all_games())
            found.push_back(&game->kind());
        return found;
    }();
    return kinds;
}

const GameKind* find_kind(std::string_view name) {
    const GameKinds kinds = all_kinds();
    const auto found = std::find_if(kinds.begin(), kinds.end(), [name](auto* kind) { return kind->name == name; });
    return found == kinds.end() ? nullptr : *found;
}

const Game& game_of(const GameKind& kind) {
    const auto games = all_games();
    return **std::find_if(games.begin(), games.end(), [&](const Game* game) { return &game->kind() == &kind; });
}

const Game* game_that_opens(const Path& file, const Game* preferred) {
    if (preferred && preferred->opens(file))
        return preferred;
    const auto games = all_games();
    const auto found = std::find_if(games.begin(), games.end(), [&](const Game* game) { return game->opens(file); });
    return found == games.end() ? nullptr : *found;
}

} // namespace igroteka
