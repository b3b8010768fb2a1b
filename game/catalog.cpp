#include "game/catalog.hpp"

#include "engine/play/game.hpp"
#include "game/games.hpp"

#include <algorithm>

namespace igroteka {

const Catalog& catalog() {
    static const Catalog shelf({
        &lines::game(),
        &sokoban::game(),
        &jigsaw::game(),
        &sliding::game(),
        &snake::game(),
        &blocks::game(),
    });
    return shelf;
}

Catalog::Catalog(std::vector<const Game*> games) : games_(std::move(games)) {
    for (const Game* game : games_)
        kinds_.push_back(&game->kind());
}

const GameKind* Catalog::find_kind(std::string_view name) const {
    const auto found = std::find_if(kinds_.begin(), kinds_.end(), [name](auto* kind) { return kind->name == name; });
    return found == kinds_.end() ? nullptr : *found;
}

const Game& Catalog::game_of(const GameKind& kind) const {
    return *games_.at(std::find(kinds_.begin(), kinds_.end(), &kind) - kinds_.begin());
}

const Game* Catalog::game_that_opens(const Path& file, const Game* preferred) const {
    const auto opens = [&](const Game* game) { return game && game->chooser() && game->chooser()->opens(file); };
    if (opens(preferred))
        return preferred;
    const auto found = std::find_if(games_.begin(), games_.end(), opens);
    return found == games_.end() ? nullptr : *found;
}

std::vector<const Game*> Catalog::round_of(Day day) const {
    std::vector<const Game*> round = games_;
    std::erase_if(round, [day](const Game* game) { return game->facts().joined_daily_round > day; });
    return round;
}

DataFolder Catalog::data_folder(StoragePtr storage) const {
    std::vector<const GameFiles*> keepers;
    for (const Game* game : games_)
        if (game->files() && std::find(keepers.begin(), keepers.end(), game->files()) == keepers.end())
            keepers.push_back(game->files());
    return {std::move(storage), kinds_, std::move(keepers)};
}

} // namespace igroteka
