#include "engine/storage/saved_games.hpp"

#include "engine/session/document.hpp"

#include <algorithm>

namespace igroteka {

SavedGames::SavedGames(StoragePtr storage, const GameKind& kind, Troubles& troubles)
    : storage_(std::move(storage)), kind_(kind), troubles_(troubles), listed_(!storage_) {}

void SavedGames::keep(const MatchPtr& match) {
    const auto found = find(match);
    if (found == kept_.end()) {
        kept_.push_front({match, std::make_shared<SaveSlot>(storage_, kind_.name)});
        return;
    }
    kept_.splice(kept_.begin(), kept_, found);
    if (std::exchange(found->discarded, false))
        ++found->moves;
}

void SavedGames::keep_copy(const MatchPtr& match) {
    keep(match);
    ++kept_.front().moves;
}

void SavedGames::hand_over(const MatchPtr& match, const MatchPtr& copy) {
    if (const auto found = find(match); found != kept_.end())
        found->match = copy;
}

void SavedGames::discard(const MatchPtr& match) {
    if (const auto found = find(match); found != kept_.end()) {
        found->discarded = true;
        ++found->moves;
    }
}

RecentGames SavedGames::unfinished(std::size_t most) {
    collect(false);
    RecentGames found;
    for (const Kept& game : kept_)
        if (found.matches.size() < most && game.resumable())
            found.matches.push_back(game.match);
    found.complete = found.matches.size() == most || (listed_ && unread_.empty() && !reading());
    if (!found.complete && !reading())
        read_more(most - found.matches.size());
    return found;
}

std::vector<MatchPtr> SavedGames::wait_for_unfinished(std::size_t most) {
    while (!unfinished(most).complete)
        collect(true);
    return unfinished(most).matches;
}

void SavedGames::read_more(std::size_t count) {
    reader_.start([storage = storage_, kind = &kind_, listed = listed_, unread = std::exchange(unread_, {}),
                   count](const Cancel& cancel) {
        Batch batch{.unread = unread};
        if (!listed)
            for (Storage::Entry& save : saves_in(*storage, SaveFolder::unfinished, kind->name))
                batch.unread.push_back(std::move(save.name));
        for (; batch.read.size() < count && !batch.unread.empty() && !cancel.requested(); batch.unread.pop_back()) {
            const auto open = [&](std::string bytes) {
                auto slot = std::make_shared<SaveSlot>(storage, kind->name, batch.unread.back(), bytes);
                batch.read.push_back({open_save(std::move(bytes), std::array{kind}), std::move(slot)});
                batch.read.back().saved_time = batch.read.back().match->info().play_time;
            };
            read_or_recover(*storage, batch.unread.back(), save_format.limit_mib, open, batch.troubles);
        }
        return batch;
    });
}

void SavedGames::collect(bool waits) {
    if (!(waits ? reader_.busy() : reader_.ready()))
        return;
    Batch batch = reader_.take();
    listed_ = true;
    unread_ = std::move(batch.unread);
    kept_.splice(kept_.end(), batch.read);
    troubles_.insert(troubles_.end(), batch.troubles.begin(), batch.troubles.end());
}

void SavedGames::save(SavePass& pass) {
    // A file written before the folder is listed would be read back as a second game.
    if (!listed_ && !reading())
        read_more(0);
    collect(pass.urgency == Urgency::wait && !listed_);
    if (!listed_)
        return pass.wake_soon();
    for (Kept& game : kept_) {
        const Tick time = game.match->info().play_time;
        if (pass.urgency != Urgency::usual && game.saved_time.value_or(time) != time)
            ++game.moves;
        game.autosave.keep_up(pass, game.revision(), [&]() -> std::function<void()> {
            game.saved_time = time;
            if (game.discarded)
                return [slot = game.slot] { slot->remove(); };
            return [slot = game.slot, print = game.match->capture(), over = game.match->over()] {
                slot->write(print(), over);
            };
        });
    }
    kept_.remove_if([](const Kept& game) {
        return !game.resumable() && game.match.use_count() == 1 && game.autosave.holds(game.revision());
    });
    forget_oldest();
}

void SavedGames::list_again(std::shared_future<void> written) {
    if (!storage_)
        return;
    collect(false);
    kept_.remove_if(
        [](const Kept& game) { return game.match.use_count() == 1 && game.autosave.holds(game.revision()); });
    std::vector<std::shared_ptr<const SaveSlot>> held;
    for (const Kept& game : kept_)
        held.push_back(game.slot);
    // Nothing more is written until the list is in, so the slots keep their names meanwhile.
    listed_ = false;
    unread_.clear();
    reader_.start([storage = storage_, kind = &kind_, held, written = std::move(written)](const Cancel& /*cancel*/) {
        written.wait();
        Batch batch;
        for (Storage::Entry& save : saves_in(*storage, SaveFolder::unfinished, kind->name))
            if (std::none_of(held.begin(), held.end(), [&](const auto& slot) { return slot->name() == save.name; }))
                batch.unread.push_back(std::move(save.name));
        return batch;
    });
}

std::vector<MatchPtr> SavedGames::unsaved() const {
    std::vector<MatchPtr> matches;
    for (const Kept& game : kept_)
        if (!game.discarded && game.revision() != 0 && !game.autosave.holds(game.revision()))
            matches.push_back(game.match);
    return matches;
}

void SavedGames::forget_oldest() {
    // More than any screen asks for at every frame.
    constexpr std::size_t most_in_memory = 48;
    while (!reading() && kept_.size() > most_in_memory && kept_.back().match.use_count() == 1 &&
           kept_.back().autosave.holds(kept_.back().revision())) {
        unread_.push_back(kept_.back().slot->name());
        kept_.pop_back();
    }
}

std::list<SavedGames::Kept>::iterator SavedGames::find(const MatchPtr& match) {
    return std::find_if(kept_.begin(), kept_.end(), [&](const Kept& game) { return game.match == match; });
}

} // namespace igroteka
