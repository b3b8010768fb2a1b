#include "game/sokoban/player/improve/stretch.hpp"

#include "game/sokoban/player/polish/walker.hpp"

namespace igroteka::sokoban::solving {

Stretch stretch_of(const Maze& maze, const Pushes& solution, std::size_t begin, std::size_t end) {
    Layout layout(maze);
    layout.load(maze.starts);
    for (const Push push : std::span(solution).first(begin))
        layout.move(push.from, push.to);
    const auto part = std::span(solution).subspan(begin, end - begin);
    return {layout.boxes(), begin == 0 ? maze.player : solution[begin - 1].from, Pushes(part.begin(), part.end()),
            end < solution.size() ? solution[end].stand() : Square{0}};
}

std::vector<Length> lengths_left(const Maze& maze, const Stretch& stretch) {
    Layout layout(maze);
    layout.load(stretch.boxes);
    Walker walker(layout);
    walker.start_at(stretch.player);
    const int first_walk = walker.steps_to(stretch.stand(0));
    const auto count = static_cast<int>(stretch.pushes.size());
    std::vector<Length> left(count + 1);
    for (int made = 0; made < count; ++made) {
        layout.move(stretch.pushes[made].from, stretch.pushes[made].to);
        walker.start_at(stretch.pushes[made].from);
        left[made] = {1 + (stretch.stand(made + 1) == 0 ? 0 : walker.steps_to(stretch.stand(made + 1))), 1};
    }
    for (int made = count - 1; made >= 0; --made)
        left[made] = left[made] + left[made + 1];
    left.push_back(left[0] + Length{first_walk, 0});
    return left;
}

void WalkTable::measure(Square from) {
    constexpr std::size_t most_held = 8 << 20;
    if ((held_ += maze_.size) > most_held) {
        rows_ = std::vector<Distances>(maze_.size);
        held_ = 0;
    }
    Distances& row = rows_[from];
    row.assign(maze_.size, from == 0 ? 0 : unreachable);
    row[from] = 0;
    Squares queue(from == 0 ? 0 : 1, from);
    for (std::size_t done = 0; done < queue.size(); ++done) {
        for (const int step : maze_.step) {
            if (const int next = queue[done] + step; maze_.wall[next] == 0 && row[next] == unreachable) {
                row[next] = static_cast<Distance>(row[queue[done]] + 1);
                queue.push_back(static_cast<Square>(next));
            }
        }
    }
}

} // namespace igroteka::sokoban::solving
