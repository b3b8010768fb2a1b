#include "game/sokoban/player/search/team.hpp"

#include "engine/core/workers.hpp"
#include "game/sokoban/player/plan/plan.hpp"

#include <cassert>
#include <utility>

namespace igroteka::sokoban::solving {
namespace {

/// The effort of one turn, a few milliseconds' worth, and how often the limits are looked at during it.
constexpr std::int64_t turn_effort = 400'000;
constexpr std::int64_t glance_effort = 50'000;

} // namespace

std::vector<Haul> undone(const std::vector<Haul>& pulls) {
    std::vector<Haul> pushes;
    // Undoing a pull leaves the player in the region that the pull began from.
    for (std::size_t index = pulls.size() - 1; index > 0; --index)
        pushes.push_back({pulls[index].to, pulls[index].from, pulls[index - 1].player});
    return pushes;
}

Team::Team(const Maze& maze, std::vector<Strategy> strategies, int threads, Budget& budget)
    : budget_(budget), forward_(maze, Way::push), backward_(maze, Way::pull), strategies_(std::move(strategies)),
      searches_(strategies_.size()) {
    if (!prepare(forward_) || !prepare(backward_))
        return;
    assert(strategies_.size() <= Trail::most_searches);
    const int crew_count = std::clamp(threads, 1, static_cast<int>(strategies_.size()));
    for (int number = 0; number < std::ssize(strategies_); ++number) {
        if (number < crew_count)
            crews_.emplace_back(forward_.course, backward_.course);
        // Shifted each time round, so that every crew goes both ways and their rounds take about as long.
        crews_[(number < crew_count ? number : number + number / crew_count) % crew_count].numbers.push_back(number);
    }
    // The first cannot yet see where it must end, so a solution of a single haul is for the second to find.
    start(crews_[0], 0);
    start(crews_[1 % crew_count], 1);
    note_outcome(1);
}

Team::~Team() {
    for (const Crew& crew : crews_)
        budget_.hold(-static_cast<std::int64_t>(crew.bytes));
    budget_.hold(-table_bytes_);
}

Verdict Team::run(int rounds) {
    const auto crew_count = static_cast<int>(crews_.size());
    in_parallel(crew_count, crew_count, [&](int crew) { work(crews_[crew], rounds); });
    if (finisher_ < 0)
        return Verdict::unknown;
    return searches_[finisher_]->meeting() ? Verdict::found : Verdict::impossible;
}

bool Team::prepare(Front& front) {
    auto distances = DistanceTable::measure(front.course, budget_);
    if (!distances)
        return false;
    front.distances = std::move(*distances);
    table_bytes_ += front.distances.bytes();
    front.hotspots = find_hotspots(front.course, budget_);
    return true;
}

void Team::work(Crew& crew, int rounds) {
    for (; rounds > 0; --rounds)
        for (const int number : crew.numbers) {
            if (finisher_ >= 0 || budget_.search_is_over())
                return;
            if (!searches_[number])
                start(crew, number);
            give_turn(crew, number);
        }
}

void Team::start(Crew& crew, int number) {
    const Strategy& strategy = strategies_[number];
    Front& own = front(strategy.way);
    Front& other = front(reversed(strategy.way));
    auto stages = packing_stages(other.course, strategy.unpacking, crew.deadlocks(other.course.way), budget_);
    Plan plan(own.course, std::move(stages), budget_);
    searches_[number] =
        std::make_unique<Search>(number, strategy, own, other.trail, std::move(plan), crew.deadlocks(strategy.way));
}

void Team::give_turn(Crew& crew, int number) {
    Search& search = *searches_[number];
    const std::int64_t turn_end = search.effort() + turn_effort * strategies_[number].share;
    // A turn lasts while all goes well, so that a huge but plain level needs only one search.
    while ((search.effort() < turn_end || search.is_gaining()) && finisher_ < 0 && !budget_.search_is_over()) {
        const std::int64_t glance = search.effort() + glance_effort;
        while (search.effort() < glance && !search.meeting() && !search.exhausted() && budget_.spend_work())
            search.step();
        note_outcome(number);

        std::size_t bytes = crew.pushing.bytes() + crew.pulling.bytes();
        for (const int member : crew.numbers)
            bytes += searches_[member] ? searches_[member]->bytes() : 0;
        if (crew.numbers.front() == 0)
            bytes += forward_.trail.bytes() + backward_.trail.bytes();
        budget_.hold(static_cast<std::int64_t>(bytes) - static_cast<std::int64_t>(std::exchange(crew.bytes, bytes)));
    }
}

void Team::note_outcome(int number) {
    if (int nobody = -1; searches_[number]->meeting() || searches_[number]->exhausted())
        finisher_.compare_exchange_strong(nobody, number);
}

std::vector<Haul> Team::solution() const {
    const Search& finisher = *searches_[finisher_];
    const Search::Meeting& meeting = *finisher.meeting();
    std::vector<Haul> pushes = finisher.hauls_to(meeting.node);
    pushes.push_back(meeting.haul);
    std::vector<Haul> pulls = searches_[meeting.place.search]->hauls_to(meeting.place.node);
    if (strategies_[finisher_].way == Way::pull)
        std::swap(pushes, pulls);
    pushes.erase(pushes.begin());
    std::ranges::copy(undone(pulls), std::back_inserter(pushes));
    return pushes;
}

std::vector<Lead> Team::leads() const {
    std::vector<Lead> leads;
    for (std::size_t number = 0; number < searches_.size(); ++number)
        if (const auto& search = searches_[number]; search && search->node_count() > 0)
            leads.push_back({strategies_[number].way, search->hauls_to(search->best_node()), search->best_features()});
    std::erase_if(leads, [](const Lead& lead) { return lead.hauls.size() < 2; });
    return leads;
}

} // namespace igroteka::sokoban::solving
