#pragma once

// Reviews whose grades are kept, so that no move is thought about twice. It is all for workers.

#include "game/lines/rules/study/notebook.hpp"

namespace igroteka::lines {

/// Grades a game's turns in order, and calls `on_progress` whenever there is more to see. If it is cancelled it keeps
/// and returns the grades that it has. The storage may be null.
Review review_game(const Recording<Rules>& game, const StoragePtr& storage, const Cancel& cancel,
                   const std::function<void(const Review&)>& on_progress = {});

/// Enters a whole review of the player's own game in their notebook, and returns what it entered.
Notebook note_review(const Recording<Rules>& game, const Review& review, const StoragePtr& storage);

/// Of the player's last twenty finished games, the saves of those that the notebook lacks, the newest last. Throws
/// Cancelled.
std::vector<Path> ungraded_games(const Storage& storage, const Notebook& notebook, const Cancel& cancel);
/// Reviews one of them and notes it. It returns nothing new if it is cancelled, or the save does not open.
Notebook grade_saved_game(const StoragePtr& storage, const Path& save, const Cancel& cancel);

} // namespace igroteka::lines
