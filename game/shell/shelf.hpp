#pragma once

#include "game/shell/shell.hpp"

namespace igroteka {

/// A card for each game, with its picture, its best result and the way into it.
class Shelf {
public:
    explicit Shelf(Shell& shell);

    void frame(Page& page, Shell& shell);

private:
    struct Card {
        const Game* game = nullptr;
        std::string achievement = {};
        std::string best = {};
        std::string_view best_mode = {};
        /// With any options, not only those that are chosen now.
        bool has_records = false;
        /// Nothing while saves are being read, and null if there is none.
        std::optional<MatchPtr> unfinished = {};
    };

    static void words(Ui& ui, Rect box, const Card& card);
    static void card(Ui& ui, const Rect& box, Card& card, Shell& shell);

    std::vector<Card> cards_;
};

} // namespace igroteka
