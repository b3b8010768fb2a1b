#include "game/lines/workshop/learner.hpp"

#include "game/lines/player/net/risk.hpp"

#include <cmath>
#include <numeric>

namespace igroteka::lines::net {
namespace {

constexpr float weight_of_shared_error = 0.22F;
/// Every row counts as a little worn, so that its first steps are not wild.
constexpr float least_wear = 0.1F;
/// Weights that multiply are smaller than those that are added, and so are their steps.
constexpr float factor_pace = 0.2F;
/// The scout learns to prefer a move e times over for this much less log odds of trouble.
constexpr float scout_temperature = 0.04F;

bool passes_slope(std::int16_t value) {
    return value > 0 && value < weight_limit * sum_unit;
}

template <std::size_t width>
float mean_square(const std::array<float, width>& slope) {
    // Eight sums side by side can be vectorised.
    std::array<float, 8> sums{};
    for (std::size_t first = 0; first < width; first += sums.size())
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += slope[first + lane] * slope[first + lane];
    return std::accumulate(sums.begin(), sums.end(), 0.F) / width;
}

/// One step down a slope, for any number of rows.
template <std::size_t width>
struct Descent {
    std::array<float, width> slope;
    float rate;
    float unit;
    float steepness = mean_square(slope);

    void operator()(std::array<float, width>& exact, std::array<std::int16_t, width>& rounded, float& wear) const {
        constexpr float limit = weight_limit;
        wear = wear * 0.9999F + steepness;
        const float length = rate / std::sqrt(wear + least_wear);
        std::array<float, width> moved = exact;
        for (std::size_t index = 0; index < width; ++index) {
            const float value = moved[index] - length * slope[index];
            const float floored = value < -limit ? -limit : value;
            moved[index] = floored > limit ? limit : floored;
        }
        exact = moved;
        // Shifted above zero, where a cast rounds down.
        const float scale = unit;
        for (std::size_t index = 0; index < width; ++index)
            rounded[index] = static_cast<std::int16_t>(static_cast<int>(moved[index] * scale + 8192.5F) - 8192);
    }
};

template <std::size_t width>
Descent<width> descent(const std::array<float, width>& slope, float rate, int unit) {
    return {slope, rate, static_cast<float>(unit)};
}

void soften(std::vector<float>& scores) {
    const float highest = *std::max_element(scores.begin(), scores.end());
    float total = 0;
    for (float& score : scores)
        total += score = std::exp(std::max(score - highest, -20.F));
    for (float& score : scores)
        score /= total;
}

} // namespace

Learner::Learner(Random& dice) {
    const auto scatter = [&](auto& exact, auto& rounded, float centre, float reach, float unit) {
        for (std::size_t index = 0; index < exact.size(); ++index) {
            exact[index] = centre + reach * static_cast<float>(dice.below(2001) - 1000) / 1000;
            rounded[index] = static_cast<std::int16_t>(std::lround(exact[index] * unit));
        }
    };
    const auto scatter_table = [&](auto& exact, auto& rounded, float centre, float reach, float unit) {
        for (std::size_t row = 0; row < exact.size(); ++row)
            scatter(exact[row], rounded[row], centre, reach, unit);
    };
    // Most rows begin at nothing, since noise in a rare one would take long to unlearn. One row that is always
    // there sets the units apart.
    Row<float, colour_width> offsets{};
    for (float& offset : offsets)
        offset = static_cast<float>(dice.below(400) - 100) / 1000;
    for (int balls = 0; balls <= cell_count; ++balls) {
        for (int unit = 0; unit < colour_width; ++unit) {
            const float offset = exact_->colour[colour_row::crowd + balls][unit] = offsets[unit];
            weights_->colour[colour_row::crowd + balls][unit] = static_cast<std::int16_t>(offset * sum_unit);
        }
        for (int unit = 0; unit < room_width; ++unit) {
            const float offset = exact_->room[room_row::crowd + balls][unit] = 2 * offsets[unit];
            weights_->room[room_row::crowd + balls][unit] = static_cast<std::int16_t>(offset * sum_unit);
        }
    }
    scatter_table(exact_->hidden, weights_->hidden, 0, 0.12F, factor_unit);
    scatter(exact_->hidden_bias, weights_->hidden_bias, 1, 0.2F, sum_unit);
    scatter(exact_->verdict, weights_->verdict, 0, 0.3F, factor_unit);
    scatter_table(exact_->move, weights_->move, 0.01F, 0.005F, sum_unit);
    scatter(exact_->move_verdict, weights_->move_verdict, 0, 1, factor_unit);
}

Learner::Learner(const Weights& known) : weights_(std::make_unique<Weights>(known)) {
    const auto copy = [](auto& exact, const auto& rounded, float unit) {
        std::transform(rounded.begin(), rounded.end(), exact.begin(), [unit](float weight) { return weight / unit; });
    };
    const auto copy_table = [&](auto& exact, const auto& rounded, float unit) {
        for (std::size_t row = 0; row < exact.size(); ++row)
            copy(exact[row], rounded[row], unit);
    };
    copy_table(exact_->colour, known.colour, sum_unit);
    copy_table(exact_->room, known.room, sum_unit);
    copy_table(exact_->hidden, known.hidden, factor_unit);
    copy(exact_->hidden_bias, known.hidden_bias, sum_unit);
    copy(exact_->verdict, known.verdict, factor_unit);
    copy_table(exact_->move, known.move, sum_unit);
    copy(exact_->move_verdict, known.move_verdict, factor_unit);
}

void Learner::teach_judge(std::span<const Lesson> lessons) {
    const auto count = static_cast<float>(lessons.size());
    std::vector<Judgement> judgements;
    std::vector<float> errors;
    float mean_risk = 0;
    for (const Lesson& lesson : lessons) {
        judgements.push_back(Network(*weights_).judge(lesson.position));
        const int risk = risk_of(judgements.back().log_odds);
        errors.push_back(static_cast<float>(risk - lesson.target) / certain_loss);
        mean_risk += static_cast<float>(risk) / certain_loss / count;
    }
    const float shared = std::accumulate(errors.begin(), errors.end(), 0.F) / count;
    for (std::size_t index = 0; index < lessons.size(); ++index) {
        // The slope of the cross-entropy, raised for calm positions, which would otherwise hardly count.
        const float error = (errors[index] - shared * (1 - weight_of_shared_error)) / (mean_risk + 0.05F);
        run_with(Instructions::best, [&] { judge_backwards(lessons[index].position, judgements[index], error); });
    }
}

inline void Learner::judge_backwards(const Position& position, const Judgement& judgement, float error) {
    Slope<hidden_width> verdict_slope{};
    Slope<hidden_width> hidden_slope{};
    Slope<joint_width> joint_slope{};
    for (int unit = 0; unit < hidden_width; ++unit) {
        verdict_slope[unit] = error * static_cast<float>(judgement.hidden[unit]) / sum_unit;
        if (!passes_slope(judgement.hidden[unit]))
            continue;
        const float slope = hidden_slope[unit] = error * exact_->verdict[unit];
        Slope<joint_width> row_slope{};
        for (int input = 0; input < joint_width; ++input) {
            joint_slope[input] += slope * exact_->hidden[unit][input];
            row_slope[input] = slope * static_cast<float>(judgement.joint[input]) / sum_unit;
        }
        descent(row_slope, rate_ * factor_pace, factor_unit)(exact_->hidden[unit], weights_->hidden[unit],
                                                             wear_.hidden[unit]);
    }
    descent(verdict_slope, rate_ * factor_pace, factor_unit)(exact_->verdict, weights_->verdict, wear_.verdict);
    descent(hidden_slope, rate_, sum_unit)(exact_->hidden_bias, weights_->hidden_bias, wear_.hidden_bias);

    const Survey survey(position);
    for (int colour = 0; colour < colours; ++colour) {
        Slope<colour_width> slope{};
        for (int index = 0; index < colour_width; ++index)
            slope[index] = joint_slope[index] * static_cast<float>(passes_slope(judgement.colour[colour][index]));
        const auto step = descent(slope, rate_, sum_unit);
        colour_features(position, survey, colour,
                        [&](int row) { step(exact_->colour[row], weights_->colour[row], wear_.colour[row]); });
    }
    Slope<room_width> slope{};
    for (int index = 0; index < room_width; ++index)
        slope[index] = joint_slope[colour_width + index] * static_cast<float>(passes_slope(judgement.room[index]));
    const auto step = descent(slope, rate_ / 2, sum_unit);
    room_features(position, survey, [&](int row) { step(exact_->room[row], weights_->room[row], wear_.room[row]); });
}

void Learner::teach_scout(const Position& position, const MoveParts& parts, std::span<const Lead> leads,
                          std::span<const int> risks) {
    std::vector<float> liked;
    std::vector<float> wanted;
    for (std::size_t index = 0; index < leads.size(); ++index) {
        const auto risk = static_cast<float>(risks[index]);
        liked.push_back(static_cast<float>(leads[index].promise) / (sum_unit * factor_unit));
        wanted.push_back(std::log((certain_loss + 1 - risk) / (risk + 1)) / scout_temperature);
    }
    soften(liked);
    soften(wanted);
    for (std::size_t index = 0; index < leads.size(); ++index)
        liked[index] -= wanted[index];
    run_with(Instructions::best, [&] { scout_backwards(position, parts, leads, liked); });
}

inline void Learner::scout_backwards(const Position& position, const MoveParts& parts, std::span<const Lead> leads,
                                     std::span<const float> errors) {
    // Only the parts of these few moves have a slope. Place 0 stands for none.
    std::array<std::uint8_t, move_part::count> place_of{};
    std::vector<Descent<move_width>> steps(1);
    Slope<move_width> verdict_slope{};
    const auto step_on = [&](const Descent<move_width>& step, int row) {
        step(exact_->move[row], weights_->move[row], wear_.move[row]);
    };
    for (std::size_t index = 0; index < leads.size(); ++index) {
        const Lead& lead = leads[index];
        const Sum<move_width> sum = Network(*weights_).sum_of(parts, lead);
        Slope<move_width> slope{};
        for (int unit = 0; unit < move_width; ++unit) {
            verdict_slope[unit] += errors[index] * static_cast<float>(sum[unit]) / sum_unit;
            slope[unit] = errors[index] * exact_->move_verdict[unit] * static_cast<float>(passes_slope(sum[unit]));
        }
        step_on(descent(slope, rate_, sum_unit), move_row::pair + lead.pair);
        for (const int part : {move_part::leaving + lead.step.from, move_part::entering + lead.step.to,
                               move_part::entering_as(lead.colour) + lead.step.to}) {
            if (place_of[part] == 0) {
                place_of[part] = static_cast<std::uint8_t>(steps.size());
                steps.push_back(descent(Slope<move_width>{}, 2 * rate_, sum_unit));
            }
            for (int unit = 0; unit < move_width; ++unit)
                steps[place_of[part]].slope[unit] += slope[unit];
        }
    }
    for (Descent<move_width>& step : steps)
        step.steepness = mean_square(step.slope);
    descent(verdict_slope, rate_, factor_unit)(exact_->move_verdict, weights_->move_verdict, wear_.move_verdict);
    move_features(position, Survey(position), [&](int part, int row) {
        if (place_of[part] != 0)
            step_on(steps[place_of[part]], row);
    });
}

} // namespace igroteka::lines::net
