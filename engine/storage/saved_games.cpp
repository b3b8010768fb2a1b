#include "engine/storage/saved_games.hpp"

#include "engine/session/document.hpp"
#include "engine/session/open_save.hpp"

#include <algorithm>
#include <utility>

namespace igroteka {
namespace {

namespace fs = std::filesystem;

std::vector<Path> saves_oldest_first(const Path& folder) {
    std::vector<std::pair<fs::file_time_type, Path>> dated;
    std::error_code error;
    for (fs::directory_iterator file(folder, error), end; !error && file != end; file.increment(error)) {
        std::error_code undated;
        if (file->path().extension() == ".json")
            dated.emplace_back(file->last_write_time(undated), file->path());
    }
    std::sort(dated.begin(), dated.end());
    std::vector<Path> files;
    files.reserve(dated.size());
    for (auto& [time, file] : dated)
        files.push_back(std::move(file));
    return files;
}

} // namespace

SavedGames::SavedGames(Path root, const GameKind& kind, Troubles& troubles)
    : root_(std::move(root)), kind_(kind), troubles_(troubles) {
    if (!root_.empty())
        unread_ = saves_oldest_first(SaveSlot::folder(root_, kind_.name, false));
}

void SavedGames::keep(const MatchPtr& match) {
    const auto found = find(match);
    if (found == kept_.end()) {
        kept_.push_front({match, std::make_shared<SaveSlot>(root_, kind_.name), Autosave()});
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

void SavedGames::discard(const MatchPtr& match) {
    if (const auto found = find(match); found != kept_.end()) {
        found->discarded = true;
        ++found->moves;
    }
}

std::vector<MatchPtr> SavedGames::unfinished(std::size_t most) {
    std::vector<MatchPtr> found;
    const auto consider = [&](const Kept& game) {
        if (found.size() < most && !game.discarded && game.match->begun() && !game.match->over())
            found.push_back(game.match);
    };
    std::for_each(kept_.begin(), kept_.end(), consider);
    while (found.size() < most && !unread_.empty()) {
        const std::size_t known = kept_.size();
        read_next_file();
        if (kept_.size() > known)
            consider(kept_.back());
    }
    return found;
}

void SavedGames::save(SavePass& pass) {
    if (root_.empty())
        return;
    for (Kept& game : kept_) {
        const Tick time = game.match->marks().play_time;
        if (pass.flush && game.saved_time.value_or(time) != time)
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
        const bool resumable = game.match->begun() && !game.match->over() && !game.discarded;
        return !resumable && game.match.use_count() == 1 && game.autosave.holds(game.revision());
    });
    forget_oldest();
}

void SavedGames::forget_oldest() {
    // More than any screen asks for at every frame.
    constexpr std::size_t most_in_memory = 48;
    while (kept_.size() > most_in_memory && kept_.back().match.use_count() == 1 &&
           kept_.back().autosave.holds(kept_.back().revision())) {
        unread_.push_back(kept_.back().slot->file());
        kept_.pop_back();
    }
}

std::list<SavedGames::Kept>::iterator SavedGames::find(const MatchPtr& match) {
    return std::find_if(kept_.begin(), kept_.end(), [&](const Kept& game) { return game.match == match; });
}

void SavedGames::read_next_file() {
    const Path file = std::move(unread_.back());
    unread_.pop_back();
    const auto open = [&](std::string bytes) {
        auto slot = std::make_shared<SaveSlot>(root_, kind_.name, file, bytes);
        kept_.push_back({open_save(std::move(bytes), std::array{&kind_}), std::move(slot), Autosave()});
        kept_.back().saved_time = kept_.back().match->marks().play_time;
    };
    read_or_recover(file, save_format.limit_mib, open, troubles_);
}

} // namespace igroteka
