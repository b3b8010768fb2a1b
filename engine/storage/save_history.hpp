#pragma once

#include "engine/core/ticks.hpp"

#include <string>
#include <utility>
#include <vector>

namespace igroteka {

/// What a save says of how its game went, to tell an older copy of a game from another continuation of it.
class SaveHistory {
public:
    /// Throws BadInput.
    explicit SaveHistory(std::string save);

    /// Whether the other is this same game, as it stands here or later.
    bool leads_to(const SaveHistory& other) const { return is_start_of(played_, other, other.played_); }
    /// Whether undo and redo in the other reach every position that they reach in this one.
    bool is_within(const SaveHistory& other) const { return is_start_of(with_redo_, other, other.with_redo_); }
    bool can_redo() const { return played_.end != with_redo_.end || played_.commands != with_redo_.commands; }

private:
    struct Line {
        std::vector<std::pair<Tick, std::string>> commands;
        Tick end = 0;
    };

    bool is_start_of(const Line& line, const SaveHistory& other, const Line& longer) const;

    /// Its rules, setup, starting time and first position.
    std::string beginning_;
    Line played_;
    Line with_redo_;
};

} // namespace igroteka
