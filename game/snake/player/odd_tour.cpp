#include "game/snake/player/odd_tour.hpp"

#include "game/snake/player/disjoint_sets.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::snake {
namespace {

/// Small clockwise loops, which are then spliced into one.
class Loops {
public:
    explicit Loops(const Field& field)
        : field_(field), next_(field.spot_count(), field.wall()), sets_(field.spot_count()) {}

    /// Unless it meets an obstacle, or a loop that is there already.
    void add(const std::vector<Cell>& cells) {
        const Body spots = field_.body_of(cells);
        if (std::any_of(spots.begin(), spots.end(),
                        [this](Spot spot) { return !field_.is_open(spot) || next_[spot] != field_.wall(); }))
            return;
        for (std::size_t index = 0; index < spots.size(); ++index) {
            next_[spots[index]] = spots[(index + 1) % spots.size()];
            sets_.merge(spots[0], spots[index]);
        }
    }

    /// Two loops that run side by side in opposite directions become one. Steps from `kept` spots are left alone.
    void splice(const Body& kept) {
        const auto is_kept = [&](Spot spot) { return std::find(kept.begin(), kept.end(), spot) != kept.end(); };
        const auto touch = [this](Spot a, Spot b) {
            return std::find(field_.neighbours(a).begin(), field_.neighbours(a).end(), b) != field_.neighbours(a).end();
        };
        for (Spot spot = 0; spot < field_.wall(); ++spot)
            for (const Spot other : field_.neighbours(next_[spot]))
                if (next_[other] != field_.wall() && touch(spot, next_[other]) && !is_kept(spot) && !is_kept(other) &&
                    sets_.merge(spot, other))
                    std::swap(next_[spot], next_[other]);
    }

    /// The one through `first`.
    std::vector<Spot> loop_from(Spot first) const {
        std::vector<Spot> spots;
        for (Spot spot = first; spot != field_.wall() && (spots.empty() || spot != first); spot = next_[spot])
            spots.push_back(spot);
        return spots;
    }

private:
    const Field& field_;
    std::vector<Spot> next_;
    DisjointSets sets_;
};

/// Every cell of a strip two wide, down the right side and, if `turns`, along the bottom. Its first cell is the spare.
std::vector<Cell> zigzag(int last, bool turns) {
    std::vector<Cell> cells;
    for (int y = 0; y <= last; ++y)
        for (const int inwards : {y % 2, 1 - y % 2})
            cells.push_back({last - inwards, y});
    for (int x = last - 2; turns && x >= 0; --x)
        for (const int inwards : {x % 2, 1 - x % 2})
            cells.push_back({x, last - inwards});
    return cells;
}

/// The straight way from the end of that strip back to its start.
std::vector<Cell> way_back(int last, bool turns) {
    std::vector<Cell> cells;
    for (int x = 0; turns && x < last - 2; ++x)
        cells.push_back({x, last - 2});
    for (int y = turns ? last - 2 : last; y >= 0; --y)
        cells.push_back({last - 2, y});
    return cells;
}

bool is_clear(const Field& field, const std::vector<Cell>& cells) {
    return std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return field.is_open(field.spot_of(cell)); });
}

/// The cells that a leap leaves before the tail, for the meals that may come before the tail has leapt too.
int safety_margin(const Field& field) {
    return 8 + field.open_count() / 16;
}

} // namespace

std::optional<OddTour> OddTour::of(const Field& field) {
    const int last = field.width() - 1;
    if (last % 2 != 0)
        return std::nullopt;
    const bool turns = is_clear(field, zigzag(last, true)) && is_clear(field, way_back(last, true));
    const std::vector<Cell> strip = field.wraps() ? std::vector<Cell>() : zigzag(last, turns);
    std::vector<Cell> first_loop;
    if (field.wraps()) {
        for (int y = last; y >= 0; --y)
            first_loop.push_back({last, y});
    } else {
        first_loop.assign(strip.begin() + 1, strip.end());
        for (const Cell cell : way_back(last, turns))
            first_loop.push_back(cell);
    }
    Loops loops(field);
    loops.add(first_loop);
    for (int y = 0; y <= last; y += 2)
        for (int x = 0; x < last; x += 2)
            loops.add(y < last ? std::vector<Cell>{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}
                               : std::vector<Cell>{{x, y}, {x + 1, y}});
    const Body strip_spots = field.body_of(strip);
    loops.splice(strip_spots);

    OddTour tour;
    tour.spots_ = loops.loop_from(field.spot_of(first_loop[0]));
    if (tour.length() != field.open_count() - (field.wraps() ? 0 : 1))
        return std::nullopt;
    tour.slots_.assign(field.spot_count(), 1);
    for (int slot = 0; slot < tour.length(); ++slot)
        tour.slots_[tour.spots_[slot]] = slot;
    tour.earlier_.assign(tour.spots_.size(), field.wall());
    // The strip's even cells are the bends. That in the field's corner is passed like any other cell.
    for (std::size_t bend = 2, before = 0; bend < strip.size(); bend += 2)
        if (!turns || strip[bend] != Cell{last, last})
            tour.earlier_[bend - 1] = strip_spots[std::exchange(before, bend)];
    // With n cells free, the game lasts about n × n / 4 steps more.
    while ((tour.endgame_ + 1) * (tour.endgame_ + 1) <= 3 * std::ssize(strip))
        ++tour.endgame_;
    return tour;
}

int OddTour::slot_of_head(const Position& position) const {
    const int after_neck = (slots_[position.behind] + 1) % length();
    return earlier_[after_neck] == position.head() ? after_neck : slots_[position.head()];
}

/// Round the tour to the food or, with `steps` above 0, for so many steps with no food. Nothing if it comes to the body
/// with less than `margin` steps to spare.
std::optional<Route> OddTour::walk(const Field& field, const Position& position, int steps, int margin) const {
    std::vector<int> opens = field.opening_steps(position.body);
    const bool in_endgame = field.open_count() - position.length() <= endgame_;
    const Spot food = steps > 0 ? field.wall() : position.food;
    Route route;
    for (int slot = slot_of_head(position), step = 1; step <= (steps > 0 ? steps : 2 * length()); ++step) {
        slot = (slot + 1) % length();
        Spot to = spots_[slot];
        // Taking the earlier cell at the last bend would leave the later for a whole lap.
        const bool comes_again = earlier_[(slot + 2) % length()] == to || earlier_[(slot + 4) % length()] == to;
        if (const Spot earlier = earlier_[slot];
            opens[earlier] <= step &&
            (earlier == food || opens[to] > step || (in_endgame && (to != food || comes_again))))
            to = earlier;
        if ((opens[to] > 0 && opens[to] + margin > step) || (step == 1 && to == position.behind))
            return std::nullopt;
        opens[to] = step + position.length() + 1;
        route.push_back(to);
        if (to == food)
            return route;
    }
    return steps > 0 ? std::optional(route) : std::nullopt;
}

/// The shortest route that only ever leaps forwards along the tour, and never close to the tail.
std::optional<Route> OddTour::shortcut(const Field& field, const Position& position) const {
    const int start = slot_of_head(position);
    const auto ahead = [&](Spot spot) { return (slots_[spot] - start + length() - 1) % length() + 1; };
    const std::vector<int> opens = field.opening_steps(position.body);
    std::vector<int> steps(field.spot_count(), never);
    std::vector<Spot> came_from(field.spot_count());
    steps[position.head()] = 0;
    for (int distance = 1; distance <= ahead(position.food); ++distance) {
        const Spot to = distance == ahead(position.food) ? position.food : spots_[(start + distance) % length()];
        for (const Spot from : field.neighbours(to)) {
            const int step = steps[from] + 1;
            if (step >= steps[to] || opens[to] > step || (step == 1 && to == position.behind))
                continue;
            const bool nears_tail = step < position.length() &&
                                    distance + safety_margin(field) > ahead(position.body[position.length() - step]);
            if (!nears_tail || leads(from, to)) {
                steps[to] = step;
                came_from[to] = from;
            }
        }
    }
    if (steps[position.food] >= never)
        return std::nullopt;
    return route_between(position.head(), position.food, came_from);
}

std::optional<Route> OddTour::route_to_food(const Field& field, const Position& position) const {
    // Whatever it does then, the last three foods win or lose the game by where they fall.
    constexpr int left_to_chance = 3;
    const auto leads_on = [&](const std::optional<Route>& route, int margin) {
        return route && walk(field, position.after(*route), position.length() + 1, margin);
    };
    if (2 * position.length() < length())
        if (std::optional<Route> route = shortcut(field, position); leads_on(route, safety_margin(field) / 2))
            return route;
    std::optional<Route> route = walk(field, position, 0, 0);
    return field.open_count() - position.length() <= left_to_chance || leads_on(route, 0) ? route : std::nullopt;
}

} // namespace igroteka::snake
