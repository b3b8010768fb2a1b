#include "game/sokoban/player/plan/plan.hpp"

#include <bit>

namespace igroteka::sokoban::solving {
namespace {

int bit_of(std::uint64_t bits, std::size_t index) {
    return static_cast<int>(bits >> index & 1U);
}

/// The stages at which a square is empty but about to be filled.
std::uint64_t awaited(std::uint64_t filled_in) {
    return filled_in >> 1U & ~filled_in;
}

} // namespace

Plan::Plan(const Course& course, std::vector<Squares> stages, const Budget& budget)
    : filled_in_(course.maze.size), stranded_in_(course.maze.size), packed_by_(1) {
    if (const std::size_t count = stages.size(); count > most_stages) {
        for (std::size_t kept = 0; kept < most_stages; ++kept)
            std::swap(stages[kept], stages[(kept + 1) * count / most_stages - 1]);
        stages.resize(most_stages);
    }
    stages.insert(stages.begin(), Squares{});
    for (std::size_t stage = 1; stage < stages.size(); ++stage) {
        all_ |= Stages{1} << stage;
        packed_by_.push_back(packed_by_.back());
        for (const Square square : stages[stage]) {
            if (filled_in_[square] == 0)
                squares_.push_back(square);
            filled_in_[square] |= Stages{1} << stage;
            packed_by_.back() += 1 - bit_of(filled_in_[square], stage - 1);
        }
    }
    find_stranding(course, stages, budget);
}

void Plan::find_stranding(const Course& course, const std::vector<Squares>& stages, const Budget& budget) {
    for (std::size_t next = 1; next + 1 < stages.size() && !budget.search_is_over(); ++next) {
        Squares later;
        Squares lasting;
        for (const Square square : squares_) {
            const Stages to_come = filled_in_[square] >> next;
            if (to_come == all_ >> next)
                lasting.push_back(square);
            else if (to_come != 0)
                later.push_back(square);
        }
        const Flags live = LoneBox(course.maze, lasting).live_squares(course.way, later);
        for (const Square square : course.maze.floor)
            if (live[square] == 0 && bit_of(filled_in_[square], next) + bit_of(filled_in_[square], next - 1) == 0)
                stranded_in_[square] |= Stages{1} << (next - 1);
    }
}

void Plan::study(const Layout& layout) {
    layout_ = &layout;
    lack_one_ = lack_two_ = counted_ = 0;
    for (const Square square : squares_)
        if (!layout.has_box(square)) {
            lack_two_ |= lack_one_ & filled_in_[square];
            lack_one_ |= filled_in_[square];
        }
}

Plan::Standing Plan::after(Square from, Square to) {
    const Stages lack_two = lack_two_ | (lack_one_ & filled_in_[from]);
    const Stages lack_one = lack_one_ | filled_in_[from];
    const Stages complete = all_ & ~(lack_two | (lack_one & ~filled_in_[to]));
    const auto stage = static_cast<std::size_t>(std::bit_width(complete)) - 1;
    const auto share = [&](Square box) {
        return Standing{bit_of(awaited(filled_in_[box]), stage), bit_of(stranded_in_[box], stage)};
    };
    Standing& standing = standings_[stage];
    if (bit_of(counted_, stage) == 0) {
        counted_ |= Stages{1} << stage;
        standing = {packed_by_[stage], 0};
        for (const Square box : layout_->boxes()) {
            standing.packed += share(box).packed;
            standing.stranded += share(box).stranded;
        }
    }
    return {standing.packed - share(from).packed + share(to).packed,
            standing.stranded - share(from).stranded + share(to).stranded};
}

Flags find_hotspots(const Course& course, const Budget& budget) {
    // Trying a box on every square takes time in proportion to the square of the area.
    constexpr std::size_t largest_floor_tried = 600;
    const Maze& maze = course.maze;
    const Layout empty(maze);
    Fences fences(empty);
    fences.survey();
    Flags hot(maze.size);
    for (const Square square : maze.floor) {
        if (course.live[square] == 0 || course.is_target[square] != 0)
            continue;
        if (fences.parting(square).contacts > 1) {
            hot[square] = 1;
        } else if (maze.floor.size() <= largest_floor_tried && !budget.out_of_time()) {
            const Distances distances = LoneBox(maze, {&square, 1}).distances_to(course.way, course.targets);
            const auto is_cut_off = [&](Square source) { return source != square && distances[source] == unreachable; };
            hot[square] = std::ranges::any_of(maze.sources(course.way), is_cut_off) ? 1 : 0;
        }
    }
    return hot;
}

} // namespace igroteka::sokoban::solving
