#include "game/snake/player/field.hpp"

#include <algorithm>
#include <cstdlib>

namespace igroteka::snake {

Route route_between(Spot from, Spot to, const std::vector<Spot>& came_from) {
    Route route;
    for (Spot spot = to; spot != from; spot = came_from[spot])
        route.push_back(spot);
    std::reverse(route.begin(), route.end());
    return route;
}

Field::Field(const Terrain& terrain)
    : obstacles_(terrain.obstacles), wraps_(!terrain.walls), neighbours_(spot_count()),
      empty_opening_steps_(spot_count(), never) {
    neighbours_[wall()].fill(wall());
    for (Spot spot = 0; spot < wall(); ++spot) {
        if (is_open(spot)) {
            ++open_count_;
            empty_opening_steps_[spot] = 0;
        }
        for (const Direction direction : all_directions) {
            const Cell next = terrain.beside(cell_of(spot), direction);
            neighbours_[spot][static_cast<int>(direction)] = terrain.is_open(next) ? spot_of(next) : wall();
        }
    }
}

Body Field::body_of(const std::vector<Cell>& cells) const {
    Body body;
    body.reserve(cells.size());
    for (const Cell cell : cells)
        body.push_back(spot_of(cell));
    return body;
}

Direction Field::direction_between(Spot from, Spot to) const {
    const auto& around = neighbours(from);
    const auto side = std::find(around.begin(), around.end(), to) - around.begin();
    assert(side < std::ssize(around));
    return all_directions[side];
}

int Field::distance(Cell a, Cell b) const {
    const int across = std::abs(a.x - b.x);
    const int down = std::abs(a.y - b.y);
    return wraps_ ? std::min(across, width() - across) + std::min(down, height() - down) : across + down;
}

std::vector<int> Field::opening_steps(const Body& body) const {
    std::vector<int> opens = empty_opening_steps_;
    // The tail leaves its cell on step 1, but entering it on that same step is fatal.
    int step = static_cast<int>(body.size()) + 1;
    for (const Spot spot : body)
        opens[spot] = step--;
    return opens;
}

Position Position::after(const Route& route) const {
    assert(!route.empty());
    Position next{Body(route.rbegin(), route.rend()), behind, food};
    next.body.insert(next.body.end(), body.begin(), body.end());
    next.behind = next.body[1];
    next.body.resize(body.size() + (route.back() == food ? 1 : 0));
    return next;
}

} // namespace igroteka::snake
