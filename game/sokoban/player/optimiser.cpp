#include "game/sokoban/player/optimiser.hpp"

#include "engine/core/random.hpp"
#include "engine/core/workers.hpp"
#include "game/sokoban/player/improve/vicinity.hpp"
#include "game/sokoban/player/polish/reorder.hpp"
#include "game/sokoban/player/polish/shorten.hpp"

namespace igroteka::sokoban {
namespace solving {
namespace {

class Optimiser {
public:
    Optimiser(const Maze& maze, const std::string& solution, Aim aim, Budget& budget,
              const std::function<void(const std::string&)>& on_gain)
        : maze_(maze), terrain_(maze, budget), aim_(aim), budget_(budget), on_gain_(on_gain), best_{solution},
          pushes_(pushes_in(maze, solution)) {}

    Optimised run() {
        constexpr int widest = 1 << 20;
        constexpr int narrowest = 4;
        constexpr std::size_t reorder_width = 24;
        try_out(pushes_);
        // A gain is cheap at the width that made it, so the search widens only when there is none.
        for (int width = narrowest; !best_.is_best && !budget_.search_is_over();) {
            if (std::exchange(has_changed_, false)) {
                try_out(reordered(maze_, pushes_, reorder_width, budget_));
                if (aim_ == Aim::pushes)
                    try_out(with_fewer_pushes(maze_, pushes_, budget_));
            }
            if (!search(vicinity_of(width)))
                width = std::min(widest, width + width / 3);
        }
        return best_;
    }

private:
    /// No one vicinity suits all solutions, so each search draws another. The ranges were found by trial.
    Vicinity vicinity_of(int width) {
        const auto between = [this](int least, int most) { return least + dice_.below(most - least + 1); };
        // Few boxes keep a narrow search to the point. With all of them it may be exhaustive.
        constexpr int wide = 200;
        const bool takes_all = std::ssize(maze_.starts) <= Vicinity::most_boxes && dice_.below(2) == 0;
        return {.boxes = takes_all ? Vicinity::most_boxes : between(1, width < wide ? 3 : 5),
                .width = width,
                .box_price = between(0, 96),
                .square_price = between(4, 28),
                .push_price = between(32, 64),
                .rent = between(2, 12)};
    }

    /// Each thread takes a stretch. True if anything was gained.
    bool search(const Vicinity& vicinity) {
        constexpr int shortest_stretch = 60;
        const auto total = static_cast<int>(pushes_.size());
        const int count = std::clamp(total / shortest_stretch, 1, budget_.threads());
        std::vector<int> cuts{0};
        for (int cut = 1; cut < count; ++cut)
            cuts.push_back(cut * (total / count) + dice_.below(total / count) - total / count / 2);
        cuts.push_back(total);
        std::vector<Shorter> parts(count);
        in_parallel(count, count, [&](int part) {
            const Stretch stretch = stretch_of(maze_, pushes_, cuts[part], cuts[part + 1]);
            parts[part] = search_vicinity(terrain_, stretch, aim_, vicinity, budget_);
        });
        Pushes whole;
        for (const Shorter& part : parts)
            whole.insert(whole.end(), part.pushes.begin(), part.pushes.end());
        best_.is_best = count == 1 && parts[0].exhaustive;
        return try_out(std::move(whole));
    }

    bool try_out(Pushes pushes) {
        // The level is won when the goals are first full.
        Key unlike = maze_.key_of(maze_.starts) ^ maze_.key_of(maze_.goals);
        const auto last = std::ranges::find_if(
            pushes, [&](Push push) { return (unlike ^= maze_.box_key[push.from] ^ maze_.box_key[push.to]) == 0; });
        pushes.erase(last + 1, pushes.end());
        std::string moves = lurd_of(maze_, pushes);
        const auto length = [this](const std::string& steps, const Pushes& made) {
            return Length{static_cast<int>(steps.size()), static_cast<int>(made.size())}.by(aim_);
        };
        if (length(moves, pushes) >= length(best_.moves, pushes_))
            return false;
        best_.moves = std::move(moves);
        pushes_ = std::move(pushes);
        has_changed_ = true;
        if (on_gain_)
            on_gain_(best_.moves);
        return true;
    }

    const Maze& maze_;
    Terrain terrain_;
    Aim aim_;
    Budget& budget_;
    const std::function<void(const std::string&)>& on_gain_;
    Optimised best_;
    Pushes pushes_;
    bool has_changed_ = true;
    Random dice_;
};

} // namespace
} // namespace solving

Optimised optimise(const Problem& problem, const std::string& solution, Aim aim, const Limits& limits,
                   const Cancel& cancel, const std::function<void(const std::string&)>& on_gain) {
    using namespace solving;
    Budget budget(limits, cancel);
    const Maze maze(problem);
    return Optimiser(maze, solution, aim, budget, on_gain).run();
}

} // namespace igroteka::sokoban
