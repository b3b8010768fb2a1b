#pragma once

#include "game/lines/player/net/network.hpp"

#include <span>

namespace igroteka::lines::net {

struct Lesson {
    Position position;
    int target = 0;
};

/// Gradient descent on both networks. They run forwards in whole numbers, exactly as in the game; the steps are
/// gathered in floats, and rounded into the weights at once.
class Learner {
public:
    explicit Learner(Random& dice);
    /// Goes on from weights that were learned before.
    explicit Learner(const Weights& known);

    const Weights& weights() const { return *weights_; }
    void set_rate(float rate) { rate_ = rate; }

    /// Moves the judge's risks towards the targets. The lessons are different moves from one position, followed by
    /// the same luck, so what their errors have in common is mostly that luck, and counts for little.
    void teach_judge(std::span<const Lesson> lessons);
    /// Moves the scout's liking for `leads` towards the order of the judge's `risks`.
    void teach_scout(const Position& position, const MoveParts& parts, std::span<const Lead> leads,
                     std::span<const int> risks);

private:
    template <int width>
    using Slope = Row<float, width>;

    void judge_backwards(const Position& position, const Judgement& judgement, float error);
    void scout_backwards(const Position& position, const MoveParts& parts, std::span<const Lead> leads,
                         std::span<const float> errors);

    std::unique_ptr<Weights> weights_ = std::make_unique<Weights>();
    std::unique_ptr<Layers<float>> exact_ = std::make_unique<Layers<float>>();
    /// For each row, the fading sum of its squared slopes: a row seldom met takes longer steps.
    struct {
        std::array<float, colour_row::count> colour{};
        std::array<float, room_row::count> room{};
        std::array<float, hidden_width> hidden{};
        std::array<float, move_row::count> move{};
        float hidden_bias = 0;
        float verdict = 0;
        float move_verdict = 0;
    } wear_;
    float rate_ = 0;
};

} // namespace igroteka::lines::net
