#include "game/sokoban/player/improve/vicinity.hpp"

#include "game/sokoban/player/board/key_table.hpp"
#include "game/sokoban/player/deadlock/matching.hpp"
#include "game/sokoban/player/improve/difference.hpp"

#include <limits>
#include <map>

namespace igroteka::sokoban::solving {
namespace {

constexpr int price_of_step = 16;
constexpr int no_limit = std::numeric_limits<int>::max() / 2;

/// Dijkstra's search over pushes, which keeps of the positions of each length only those that promise most.
class VicinitySearch {
public:
    VicinitySearch(const Terrain& terrain, const Stretch& stretch, Aim aim, const Vicinity& vicinity)
        : course_(terrain.course), to_go_(terrain.pushes_to_go), maze_(course_.maze), stretch_(stretch), aim_(aim),
          vicinity_(vicinity), left_(lengths_left(maze_, stretch)), walks_(maze_),
          contents_(maze_.wall.begin(), maze_.wall.end()), steps_(maze_.size),
          walked_(maze_.size), best_{left_.back(), 0, 0} {
        for (const Square box : stretch.boxes)
            contents_[box] = box_mark;
        last_key_ = maze_.key_of(stretch.boxes);
        for (const Push push : stretch.pushes)
            last_key_ ^= maze_.box_key[push.from] ^ maze_.box_key[push.to];
    }

    Shorter run(Budget& budget);

private:
    static constexpr std::uint16_t box_mark = 2;

    /// A layout, told by how it differs from the solution's after `anchor` pushes.
    struct View {
        int anchor = 0;
        Difference difference;
    };
    struct Candidate {
        Key boxes = 0;
        View view;
        Length length;
        /// Its whole length as estimated, in prices.
        int promise = 0;
        int pushes_astray = 0;
        int parent = -1;
        Push push;
    };
    struct Node {
        int parent;
        Push push;
    };
    /// The way to a node, and then the solution from `anchor` on.
    struct Splice {
        Length length;
        int node;
        int anchor;
    };

    int price_of(Length length) const {
        return aim_ == Aim::moves ? price_of_step * length.moves : price_of_step * length.pushes + length.moves / 2;
    }
    int price_of_rest(const View& view);
    bool take_up(std::vector<Candidate>& equals, Budget& budget);
    void expand(const Candidate& from);
    int choose_views(const Candidate& from);
    void set_out(const View& view);
    void toggle(const Difference& difference);
    void walk(const Candidate& from, Square needed, int farthest);
    bool freezes(Push push) const;
    void offer(const Candidate& from, Push push, int walk);

    const Course& course_;
    const std::vector<int>& to_go_;
    const Maze& maze_;
    const Stretch& stretch_;
    Aim aim_;
    Vicinity vicinity_;
    std::vector<Length> left_;
    WalkTable walks_;
    Key last_key_ = 0;

    /// Holds the solution's layout after `anchor_` pushes, or while a node is expanded, that node's.
    std::vector<std::uint16_t> contents_;
    int anchor_ = 0;
    std::vector<int> steps_;
    StampedSet walked_;
    Squares queue_;
    std::vector<View> views_;

    /// By what the aim counts.
    std::map<int, std::vector<Candidate>> waiting_;
    std::vector<Node> nodes_;
    KeyTable seen_;
    /// A candidate that promises more than this would not be kept.
    int cutoff_ = no_limit;
    bool exhaustive_ = true;
    Splice best_;
};

Shorter VicinitySearch::run(Budget& budget) {
    // The start is not marked as seen, since a level that starts solved must come back to it.
    expand({.boxes = maze_.key_of(stretch_.boxes), .push = {stretch_.player, 0}});
    while (!waiting_.empty() && waiting_.begin()->first <= best_.length.by(aim_).first) {
        if (!take_up(waiting_.extract(waiting_.begin()).mapped(), budget)) {
            exhaustive_ = false;
            break;
        }
    }
    Pushes pushes;
    for (int node = best_.node; node > 0; node = nodes_[node].parent)
        pushes.push_back(nodes_[node].push);
    std::ranges::reverse(pushes);
    pushes.insert(pushes.end(), stretch_.pushes.begin() + best_.anchor, stretch_.pushes.end());
    return {std::move(pushes), exhaustive_};
}

/// False if the budget has run out.
bool VicinitySearch::take_up(std::vector<Candidate>& equals, Budget& budget) {
    constexpr int between_glances = 256;
    constexpr int leeway = 2 * price_of_step;
    // Those on the solution's way come first, so that it is never lost.
    const bool all_fit = std::ssize(equals) <= vicinity_.width;
    std::vector<std::pair<std::int64_t, const Candidate*>> order;
    order.reserve(equals.size());
    for (const Candidate& each : equals) {
        const int promise = all_fit || each.pushes_astray == 0 ? 0 : each.promise;
        order.emplace_back((std::int64_t{promise} << 32) + each.length.by(aim_).second, &each);
    }
    std::ranges::sort(order);
    cutoff_ = std::min(no_limit, cutoff_ + price_of_step / 2);
    exhaustive_ &= all_fit;
    int kept = 0;
    for (const auto& [rank, each] : order) {
        if (kept >= vicinity_.width && each->pushes_astray > 0) {
            cutoff_ = each->promise + leeway;
            break;
        }
        if (!seen_.add(each->boxes ^ maze_.player_key[each->push.from]))
            continue;
        if (!budget.spend_work())
            return false;
        if (nodes_.size() % between_glances == 0) {
            // The candidates that wait take some dozens of times the room of those of one length.
            const std::size_t bytes = 2 * seen_.bytes() + 64 * equals.size() * sizeof(Candidate);
            if (budget.search_is_over() || !budget.has_room_for(static_cast<std::int64_t>(bytes) * budget.threads()))
                return false;
        }
        expand(*each);
        ++kept;
    }
    return true;
}

void VicinitySearch::expand(const Candidate& from) {
    const int node = static_cast<int>(nodes_.size());
    nodes_.push_back({from.parent, from.push});
    const int least_rest = choose_views(from);
    const auto on_way = std::ranges::find(views_, 0, [](const View& view) { return view.difference.size(); });
    const int rejoins = from.boxes == last_key_ && node > 0 ? static_cast<int>(stretch_.pushes.size())
                        : on_way != views_.end()            ? on_way->anchor
                                                            : -1;
    const Square stand = rejoins < 0 ? Square{0} : stretch_.stand(rejoins);
    const int spare = cutoff_ - price_of(from.length) - least_rest + vicinity_.box_price + vicinity_.square_price +
                      vicinity_.push_price;

    set_out(from.view);
    walk(from, stand, aim_ == Aim::moves ? spare / price_of_step : no_limit);
    toggle(from.view.difference);

    if (rejoins < 0 || (stand != 0 && !walked_.has(stand)) || (node == 0 && rejoins == std::ssize(stretch_.pushes)))
        return;
    const Length whole = from.length + Length{stand == 0 ? 0 : steps_[stand], 0} + left_[rejoins];
    if (whole.by(aim_) < best_.length.by(aim_))
        best_ = {whole, node, rejoins};
}

int VicinitySearch::price_of_rest(const View& view) {
    int squares = 0;
    int pushes = 0;
    for (const Square missing : view.difference.missing())
        pushes -= to_go_[missing];
    for (const Square extra : view.difference.extra()) {
        pushes += to_go_[extra];
        int nearest = no_limit;
        for (const Square missing : view.difference.missing())
            nearest = std::min(nearest, walks_.between(missing, extra));
        squares += nearest;
    }
    return price_of(left_[view.anchor]) + squares * vicinity_.square_price + pushes * vicinity_.push_price +
           view.difference.size() * vicinity_.box_price;
}

/// Looks along the solution both ways for the best anchor of each size of difference. Returns the least price of rest.
int VicinitySearch::choose_views(const Candidate& from) {
    constexpr int farthest = 200;
    const int largest = vicinity_.boxes + 1;
    std::array<View, Vicinity::most_boxes + 2> best;
    std::array<int, Vicinity::most_boxes + 2> prices{};
    prices.fill(no_limit);
    const auto consider = [&](const View& view) {
        const int size = view.difference.size();
        if (size > largest)
            return;
        if (const int price = price_of_rest(view); price < prices[size]) {
            prices[size] = price;
            best[size] = view;
        }
    };
    const auto advance = [&](View& view) {
        const Push push = stretch_.pushes[view.anchor++];
        view.difference.move_solutions(push.from, push.to);
    };
    const int smallest_far = std::min(largest, from.view.difference.size() + 2);
    const int end = std::min(static_cast<int>(stretch_.pushes.size()), from.view.anchor + farthest);
    consider(from.view);
    for (View view = from.view; view.anchor < end && view.difference.size() <= smallest_far; consider(view))
        advance(view);
    for (View view = from.view; view.anchor > std::max(0, from.view.anchor - farthest) &&
                                view.difference.size() <= from.view.difference.size();
         consider(view)) {
        const Push push = stretch_.pushes[--view.anchor];
        view.difference.move_solutions(push.to, push.from);
    }
    views_.clear();
    for (int size = 0; size <= smallest_far; ++size) {
        if (prices[size] == no_limit)
            continue;
        views_.push_back(best[size]);
        // So that the solution's next push is seen for what it is.
        if (best[size].anchor < std::ssize(stretch_.pushes) && size <= from.view.difference.size())
            advance(views_.emplace_back(best[size]));
    }
    return *std::ranges::min_element(prices);
}

void VicinitySearch::set_out(const View& view) {
    while (anchor_ != view.anchor) {
        const Push push = stretch_.pushes[anchor_ < view.anchor ? anchor_++ : --anchor_];
        std::swap(contents_[push.from], contents_[push.to]);
    }
    toggle(view.difference);
}

void VicinitySearch::toggle(const Difference& difference) {
    for (const std::span<const Square> squares : {difference.extra(), difference.missing()})
        for (const Square square : squares)
            contents_[square] ^= box_mark;
}

/// Offers every push within so many steps, and goes further only to reach the square that is `needed`.
void VicinitySearch::walk(const Candidate& from, Square needed, int farthest) {
    walked_.clear();
    walked_.add(from.push.from);
    steps_[from.push.from] = 0;
    queue_.assign(1, from.push.from);
    for (std::size_t done = 0; done < queue_.size(); ++done) {
        const Square square = queue_[done];
        if (steps_[square] > farthest && needed == 0)
            return;
        needed = square == needed ? Square{0} : needed;
        for (const int step : maze_.step) {
            const auto next = static_cast<Square>(square + step);
            if (contents_[next] == 0 && walked_.add(next)) {
                steps_[next] = steps_[square] + 1;
                queue_.push_back(next);
            } else if (contents_[next] == box_mark && contents_[next + step] == 0 && course_.live[next + step] != 0) {
                if (const Push push{next, static_cast<Square>(next + step)}; !freezes(push))
                    offer(from, push, steps_[square]);
            }
        }
    }
}

/// Whether the push makes a block of four boxes and walls, with a box off the goals.
bool VicinitySearch::freezes(Push push) const {
    const int ahead = push.to - push.from;
    if (contents_[push.to + ahead] == 0)
        return false;
    const int aside = std::abs(ahead) == 1 ? maze_.width : 1;
    const auto is_astray = [&](int square) { return contents_[square] == box_mark && course_.is_target[square] == 0; };
    return std::ranges::any_of(std::array{push.to + aside, push.to - aside}, [&](int beside) {
        return contents_[beside] != 0 && contents_[beside + ahead] != 0 &&
               (course_.is_target[push.to] == 0 || is_astray(beside) || is_astray(beside + ahead) ||
                is_astray(push.to + ahead));
    });
}

void VicinitySearch::offer(const Candidate& from, Push push, int walk) {
    Candidate next{.boxes = from.boxes ^ maze_.box_key[push.from] ^ maze_.box_key[push.to],
                   .length = from.length + Length{walk + 1, 1},
                   .promise = no_limit,
                   .pushes_astray = from.pushes_astray + 1,
                   .parent = static_cast<int>(nodes_.size()) - 1,
                   .push = push};
    for (View view : views_) {
        view.difference.move_own(push.from, push.to);
        if (view.difference.size() > vicinity_.boxes)
            continue;
        const int rest = price_of_rest(view) + price_of({walks_.between(stretch_.stand(view.anchor), push.from), 0});
        next.pushes_astray = view.difference.size() == 0 ? 0 : next.pushes_astray;
        if (rest < next.promise) {
            next.promise = rest;
            next.view = view;
        }
    }
    if (next.promise == no_limit) {
        exhaustive_ = false;
        return;
    }
    next.promise += price_of(next.length) + next.pushes_astray * vicinity_.rent;
    if ((next.promise <= cutoff_ || next.pushes_astray == 0) &&
        seen_.find(next.boxes ^ maze_.player_key[push.from]) == KeyTable::absent)
        waiting_[next.length.by(aim_).first].push_back(next);
}

} // namespace

Terrain::Terrain(const Maze& maze, Budget& budget) : course(maze, Way::push), pushes_to_go(maze.size) {
    constexpr std::size_t most_to_match = 200;
    const auto table = maze.goals.size() <= most_to_match ? DistanceTable::measure(course, budget) : std::nullopt;
    if (!table)
        return;
    // The prices of a matching allow for the nearest goals being wanted by other boxes.
    Matching matching(*table, maze.goals.size());
    for (const Square box : maze.starts)
        matching.add(box);
    for (const Square square : maze.floor)
        pushes_to_go[square] = course.live[square] != 0 ? matching.potential(square) : 0;
}

Shorter search_vicinity(const Terrain& terrain, const Stretch& stretch, Aim aim, const Vicinity& vicinity,
                        Budget& budget) {
    return VicinitySearch(terrain, stretch, aim, vicinity).run(budget);
}

} // namespace igroteka::sokoban::solving
