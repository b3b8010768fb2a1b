#pragma once

// The games that the common tests go through: those on the shelf, and the example.

#include "engine/play/game.hpp"
#include "game/catalog.hpp"
#include "game/games.hpp"

namespace igroteka {

inline const Catalog& tested_catalog() {
    static const Catalog with_example = [] {
        std::vector<const Game*> games(catalog().games().begin(), catalog().games().end());
        if (!catalog().find_kind("example"))
            games.push_back(&example::game());
        return Catalog(games);
    }();
    return with_example;
}

inline std::span<const Game* const> all_games() {
    return tested_catalog().games();
}

inline GameKinds all_kinds() {
    return tested_catalog().kinds();
}

inline const GameKind* find_kind(std::string_view name) {
    return tested_catalog().find_kind(name);
}

} // namespace igroteka
