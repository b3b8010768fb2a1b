#include "game/sokoban/player/polish/pushes.hpp"

#include "game/sokoban/player/board/fences.hpp"
#include "game/sokoban/player/polish/walker.hpp"

#include <cassert>
#include <queue>
#include <tuple>

namespace igroteka::sokoban::solving {
namespace {

/// An A* search over the pushes of one box.
class HaulRouter {
public:
    explicit HaulRouter(Layout& layout)
        : layout_(layout), maze_(layout.maze()), fences_(layout), walker_(layout), made_(maze_.size * side_count) {}

    /// Leaves the box where the haul ends.
    Pushes route(Square player, const Haul& haul) {
        fences_.survey();
        layout_.lift(haul.from);
        fences_.leave_out(haul.from);
        made_.clear();
        steps_.assign(1, {{player, haul.from}, 0});
        open_ = {};
        open_.emplace(0, 0, 0, 0);
        int last = 0;
        while (true) {
            assert(!open_.empty());
            const auto [total, moves, to_go, index] = open_.top();
            open_.pop();
            last = index;
            if (visit(index, total - to_go, moves, haul))
                break;
        }
        layout_.lower(haul.from);
        layout_.move(haul.from, haul.to);
        Pushes route;
        for (; last > 0; last = steps_[last].previous)
            route.push_back(steps_[last].push);
        std::ranges::reverse(route);
        return route;
    }

private:
    struct Step {
        Push push;
        int previous;
    };
    /// The least pushes in all, the moves, the least pushes still to go, and an index into `steps_`.
    using Cost = std::tuple<int, int, int, int>;

    /// Returns whether the haul is done.
    bool visit(int index, int pushes, int moves, const Haul& haul) {
        const auto [player, box] = steps_[index].push;
        unsigned sides = (1U << side_count) - 1;
        if (index > 0) {
            const auto side = std::ranges::find(maze_.step, player - box) - maze_.step.begin();
            if (!made_.add(box * side_count + static_cast<int>(side)))
                return false;
            sides = fences_.parting(box).joined[side];
        }
        layout_.lower(box);
        walker_.start_at(player);
        const bool done = index > 0 && box == haul.to && walker_.steps_to(haul.player) != Walker::no_way;
        for (int side = 0; side < side_count && !done; ++side) {
            const Push push{box, static_cast<Square>(box - maze_.step[side])};
            if ((sides >> side & 1U) == 0 || !layout_.is_free(push.to) || made_.has(push.to * side_count + side))
                continue;
            if (const int walk = walker_.steps_to(push.stand()); walk != Walker::no_way) {
                const int to_go = steps_apart(maze_.cell_of(push.to), maze_.cell_of(haul.to));
                open_.emplace(pushes + 1 + to_go, moves + walk, to_go, static_cast<int>(steps_.size()));
                steps_.push_back({push, index});
            }
        }
        layout_.lift(box);
        return done;
    }

    Layout& layout_;
    const Maze& maze_;
    Fences fences_;
    Walker walker_;
    StampedSet made_;
    std::vector<Step> steps_;
    std::priority_queue<Cost, std::vector<Cost>, std::greater<>> open_;
};

} // namespace

Pushes pushes_for(const Maze& maze, const std::vector<Haul>& hauls) {
    Layout layout(maze);
    layout.load(maze.starts);
    HaulRouter router(layout);
    const Key solved = maze.key_of(maze.goals);
    Key key = maze.key_of(maze.starts);
    Pushes pushes;
    for (const Haul& haul : hauls)
        for (const Push push : router.route(pushes.empty() ? maze.player : pushes.back().from, haul)) {
            pushes.push_back(push);
            key ^= maze.box_key[push.from] ^ maze.box_key[push.to];
            if (key == solved)
                return pushes;
        }
    return pushes;
}

std::vector<Haul> hauls_of(const Pushes& pushes) {
    std::vector<Haul> hauls;
    for (const Push push : pushes)
        if (!hauls.empty() && hauls.back().to == push.from)
            hauls.back() = {hauls.back().from, push.to, push.from};
        else
            hauls.push_back({push.from, push.to, push.from});
    return hauls;
}

Pushes pushes_in(const Maze& maze, std::string_view moves) {
    constexpr std::string_view letters = "urdlURDL";
    Pushes pushes;
    int player = maze.player;
    for (const char letter : moves) {
        const std::size_t index = letters.find(letter);
        const int step = maze.step[index % side_count];
        player += step;
        if (index >= side_count)
            pushes.push_back({static_cast<Square>(player), static_cast<Square>(player + step)});
    }
    return pushes;
}

std::string lurd_of(const Maze& maze, const Pushes& pushes) {
    Layout layout(maze);
    layout.load(maze.starts);
    Walker walker(layout);
    Square player = maze.player;
    std::string moves;
    for (const Push push : pushes) {
        walker.start_at(player);
        moves += walker.path_to(push.stand());
        moves += "URDL"[std::ranges::find(maze.step, push.to - push.from) - maze.step.begin()];
        layout.move(push.from, push.to);
        player = push.from;
    }
    return moves;
}

} // namespace igroteka::sokoban::solving
