#include "game/snake/player/traffic.hpp"

#include <algorithm>
#include <functional>
#include <queue>

namespace igroteka::snake {

Traffic::Traffic(const Scene& scene)
    : scene_(scene), field_(scene.terrain), opens_(field_.opening_steps({})), spikes_(field_.spot_count()) {
    for (const SeenSnake& snake : scene.snakes) {
        int step = static_cast<int>(snake.body.size()) + snake.growth + 1;
        for (const Cell cell : snake.body)
            opens_[field_.spot_of(cell)] = step--;
    }
    for (const Spikes& spikes : scene.spikes)
        spikes_[field_.spot_of(spikes.cell)] = &spikes;
}

int Traffic::next_chance(Spot spot, int step) const {
    step = std::max(step, opens_[spot]);
    return spikes_[spot] ? step + spikes_[spot]->wait(scene_.steps + step - 1) : step;
}

std::vector<Spot> Traffic::safe_steps(int snake) const {
    std::vector<Spot> steps;
    for (const Direction way : all_directions)
        if (const Spot to = field_.neighbour(head(snake), way);
            way != opposite(scene_.snakes[snake].heading) && next_chance(to, 1) == 1)
            steps.push_back(to);
    return steps;
}

Traffic::Reach Traffic::reach(const std::vector<Spot>& firsts) const {
    Reach reach{std::vector<int>(field_.spot_count(), never), std::vector<Spot>(field_.spot_count(), field_.wall())};
    using Visit = std::pair<int, Spot>;
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> queue;
    for (const Spot first : firsts) {
        reach.steps[first] = 1;
        queue.emplace(1, first);
    }
    while (!queue.empty()) {
        const auto [step, from] = queue.top();
        queue.pop();
        // A spot's first offer is its best, since those that come later start later.
        for (const Spot to : field_.neighbours(from)) {
            if (const int arrival = next_chance(to, step + 1); arrival < reach.steps[to]) {
                reach.steps[to] = arrival;
                reach.came_from[to] = from;
                queue.emplace(arrival, to);
            }
        }
    }
    return reach;
}

int Traffic::steps_to_live(Spot first, int enough, const std::vector<Spot>& risky) const {
    std::vector<std::uint8_t> visited(field_.spot_count(), 0);
    for (const Spot spot : risky)
        visited[spot] = 1;
    visited[first] = 1;
    // Tails may be late by what is eaten on this step, and by a meal more.
    int delay = 2;
    for (const Prize& prize : scene_.prizes)
        delay += field_.spot_of(prize.cell) == first ? prize.growth : 0;

    const auto is_free = [&](Spot spot, int step) {
        return visited[spot] == 0 && next_chance(spot, step) == step &&
               (opens_[spot] == 0 || opens_[spot] + delay <= step);
    };
    // Depth first and no spot twice, which takes linear time. The most hemmed-in spot goes first, so little is wasted.
    Route walk{first};
    int longest = 1;
    while (!walk.empty() && longest < enough) {
        const int step = static_cast<int>(walk.size()) + 1;
        Spot best = field_.wall();
        std::ptrdiff_t fewest_ways = never;
        for (const Spot to : field_.neighbours(walk.back())) {
            const auto& around = field_.neighbours(to);
            const auto ways =
                std::count_if(around.begin(), around.end(), [&](Spot on) { return is_free(on, step + 1); });
            if (ways < fewest_ways && is_free(to, step)) {
                best = to;
                fewest_ways = ways;
            }
        }
        if (best == field_.wall()) {
            walk.pop_back();
            continue;
        }
        visited[best] = 1;
        walk.push_back(best);
        longest = std::max(longest, step);
    }
    return longest;
}

} // namespace igroteka::snake
