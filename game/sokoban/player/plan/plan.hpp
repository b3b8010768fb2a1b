#pragma once

#include "game/sokoban/player/board/course.hpp"
#include "game/sokoban/player/budget.hpp"

namespace igroteka::sokoban::solving {

/// Measures positions against a series of arrangements of boxes (stages) that ends with the targets full.
class Plan {
public:
    struct Standing {
        /// The boxes placed by the last complete stage, and by the next as far as it has got.
        int packed = 0;
        /// The boxes that the next stage would cut off from the later ones.
        int stranded = 0;
    };

    Plan(const Course& course, std::vector<Squares> stages, const Budget& budget);

    /// Takes in a position, so that the hauls from it can be measured in constant time.
    void study(const Layout& layout);
    Standing after(Square from, Square to);
    Standing now() { return after(0, 0); }

private:
    /// A bit for each stage. Stage 0 has no boxes.
    using Stages = std::uint64_t;
    static constexpr std::size_t most_stages = 62;

    void find_stranding(const Course& course, const std::vector<Squares>& stages, const Budget& budget);

    Squares squares_;
    std::vector<Stages> filled_in_;
    std::vector<Stages> stranded_in_;
    std::vector<int> packed_by_;
    Stages all_ = 1;

    const Layout* layout_ = nullptr;
    Stages lack_one_ = 0;
    Stages lack_two_ = 0;
    /// The standing of the position as if each stage were its last complete one, for the stages in `counted_`.
    std::array<Standing, most_stages + 1> standings_;
    Stages counted_ = 0;
};

/// The squares, other than targets, where a box is in the way: in a doorway, or where it cuts another box's starting
/// square off from the targets.
Flags find_hotspots(const Course& course, const Budget& budget);

} // namespace igroteka::sokoban::solving
