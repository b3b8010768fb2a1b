#include "game/sokoban/player/polish/shorten.hpp"

#include "game/sokoban/player/polish/reorder.hpp"
#include "game/sokoban/player/polish/shortcut.hpp"

#include <bit>

namespace igroteka::sokoban::solving {
namespace {

constexpr std::int64_t effort_per_push = 60'000;
constexpr std::int64_t most_effort = 150'000'000;
constexpr int effort_per_shortcut = 60'000;

constexpr std::size_t shortest_window = 8;
/// Setting more boxes free at once makes too large a search.
constexpr std::size_t largest_group = 6;
constexpr std::size_t beam_width = 12;
constexpr int most_reorderings = 3;

/// Slides windows of growing size along a solution, and in each tries to reroute single boxes, pairs and all together.
class PushSaver {
public:
    PushSaver(const Maze& maze, Pushes& pushes, const Budget& budget)
        : maze_(maze), pushes_(pushes), budget_(budget), shortcut_(maze),
          allowance_(std::min(most_effort, effort_per_push * std::ssize(pushes))) {}

    void run() {
        for (std::size_t before = pushes_.size() + 1; pushes_.size() < before && !is_spent();) {
            before = pushes_.size();
            for (const bool in_pairs : {false, true})
                for (std::size_t size = shortest_window; size < 2 * std::max(pushes_.size(), shortest_window);
                     size *= 2)
                    slide(size, in_pairs);
        }
    }

private:
    /// What one box does within the window.
    struct Journey {
        Square from;
        Square to;
        int pushes;
    };

    bool is_spent() const { return effort_ + shortcut_.effort() > allowance_ || budget_.out_of_time(); }

    void slide(std::size_t size, bool in_pairs) {
        boxes_ = maze_.starts;
        for (begin_ = 0; !is_spent();) {
            end_ = std::min(begin_ + size, pushes_.size());
            if (improve_window(in_pairs))
                continue;
            if (end_ == pushes_.size())
                return;
            for (const std::size_t next = begin_ + size / 2; begin_ < next; ++begin_)
                *std::ranges::find(boxes_, pushes_[begin_].from) = pushes_[begin_].to;
        }
    }

    void trace_journeys() {
        journeys_.clear();
        owners_.clear();
        for (std::size_t index = begin_; index < end_; ++index) {
            const Push push = pushes_[index];
            const auto owner = std::ranges::find(journeys_, push.from, &Journey::to) - journeys_.begin();
            if (owner == std::ssize(journeys_))
                journeys_.push_back({push.from, push.from, 0});
            journeys_[owner].to = push.to;
            ++journeys_[owner].pushes;
            owners_.push_back(static_cast<std::size_t>(owner));
            effort_ += owner + 1;
        }
    }

    bool improve_window(bool in_pairs) {
        trace_journeys();
        std::vector<std::size_t> all;
        for (std::size_t one = 0; one < journeys_.size() && !is_spent(); ++one) {
            all.push_back(one);
            if (!in_pairs && detour(one, one) > 0 && reroute({one}))
                return true;
            // A pair is worth trying if the boxes would do better to change places.
            for (std::size_t other = 0; in_pairs && other < one; ++other)
                if (detour(one, other) + detour(other, one) > 0 && reroute({other, one}))
                    return true;
        }
        return in_pairs && all.size() > 1 && all.size() <= largest_group && reroute(all);
    }

    /// The pushes that one box might save by going straight to where another ends.
    int detour(std::size_t box, std::size_t end) {
        ++effort_;
        return journeys_[box].pushes - shortcut_.distance(journeys_[box].from, journeys_[end].to);
    }

    bool reroute(const std::vector<std::size_t>& group) {
        if (is_spent())
            return false;
        Passage passage{.boxes = boxes_,
                        .player = begin_ == 0 ? maze_.player : pushes_[begin_ - 1].from,
                        .exit = end_ == pushes_.size() ? Square{0} : pushes_[end_].stand()};
        Key key = static_cast<Key>(passage.exit) + maze_.key_of(boxes_) + maze_.player_key[passage.player];
        for (const std::size_t member : group) {
            passage.free_from.push_back(journeys_[member].from);
            passage.free_to.push_back(journeys_[member].to);
            passage.free_pushes += journeys_[member].pushes;
        }
        for (std::size_t index = begin_; index < end_; ++index) {
            const bool is_free = std::ranges::find(group, owners_[index - begin_]) != group.end();
            if (!is_free)
                passage.script.push_back(pushes_[index]);
            key = std::rotl(key, 1) + (is_free ? maze_.box_key : maze_.player_key)[pushes_[index].to];
        }
        effort_ += static_cast<std::int64_t>(end_ - begin_ + boxes_.size());
        if (!tried_.add(key))
            return false;
        const auto shorter = shortcut_.find(passage, effort_per_shortcut);
        // Even a level that starts solved needs a push.
        if (!shorter || (shorter->empty() && end_ - begin_ == pushes_.size()))
            return false;
        const auto place = pushes_.erase(pushes_.begin() + static_cast<std::ptrdiff_t>(begin_),
                                         pushes_.begin() + static_cast<std::ptrdiff_t>(end_));
        pushes_.insert(place, shorter->begin(), shorter->end());
        return true;
    }

    const Maze& maze_;
    Pushes& pushes_;
    const Budget& budget_;
    Shortcut shortcut_;
    KeyTable tried_;
    std::int64_t allowance_;
    std::int64_t effort_ = 0;

    // The window, the boxes as it begins, and the journey that each of its pushes belongs to.
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    Squares boxes_;
    std::vector<Journey> journeys_;
    std::vector<std::size_t> owners_;
};

} // namespace

Pushes with_fewer_pushes(const Maze& maze, Pushes pushes, const Budget& budget) {
    PushSaver(maze, pushes, budget).run();
    return pushes;
}

std::string shortened(const Maze& maze, const std::vector<Haul>& hauls, const Budget& budget) {
    Pushes pushes = pushes_for(maze, hauls);
    std::string best = lurd_of(maze, pushes);
    std::size_t fewest = pushes.size();
    pushes = with_fewer_pushes(maze, std::move(pushes), budget);
    // Routing the hauls afresh straightens them, and ends the solution where it first fills the goals.
    for (int round = 0; round < most_reorderings && (pushes.size() < fewest || !budget.out_of_time()); ++round) {
        pushes = pushes_for(maze, hauls_of(reordered(maze, pushes, beam_width, budget)));
        std::string moves = lurd_of(maze, pushes);
        if (std::pair(pushes.size(), moves.size()) >= std::pair(fewest, best.size()))
            break;
        best = std::move(moves);
        fewest = pushes.size();
    }
    return best;
}

} // namespace igroteka::sokoban::solving
