#include "game/lines/player/net/network.hpp"

#include <limits>

namespace igroteka::lines::net {
namespace {

constexpr std::int16_t most_passed_on = weight_limit * sum_unit;

// GCC has to be told that rows do not overlap, and not to unroll a short loop before it has seen it as a vector.
#if defined(__GNUC__) && !defined(__clang__)
#define IGROTEKA_VECTOR_LOOP _Pragma("GCC ivdep") _Pragma("GCC unroll 4")
#else
#define IGROTEKA_VECTOR_LOOP
#endif

/// Without `__restrict` Clang adds the numbers one by one.
template <std::size_t width>
void add_row(std::array<std::int16_t, width>& __restrict sum, const std::array<std::int16_t, width>& row) {
    IGROTEKA_VECTOR_LOOP
    for (std::size_t index = 0; index < width; ++index)
        sum[index] = static_cast<std::int16_t>(sum[index] + row[index]);
}

template <std::size_t width>
void rectify(std::array<std::int16_t, width>& sum) {
    IGROTEKA_VECTOR_LOOP
    for (std::int16_t& value : sum)
        value = value < 0 ? std::int16_t{0} : value > most_passed_on ? most_passed_on : value;
}

template <std::size_t width>
int dot(const std::array<std::int16_t, width>& one, const std::array<std::int16_t, width>& other) {
    int total = 0;
    IGROTEKA_VECTOR_LOOP
    for (std::size_t index = 0; index < width; ++index)
        total += one[index] * other[index];
    return total;
}

/// The cells that would be the fifth of a line of `own`.
Bits finishing_cells(Bits own) {
    Bits found;
    for (const int step : line_steps) {
        // The cells with so many own balls in a row just before them, and just after.
        std::array<Bits, line> before{whole_board};
        std::array<Bits, line> after{whole_board};
        for (int count = 1; count < line; ++count) {
            before[count] = (before[count - 1] & own) << step;
            after[count] = (after[count - 1] & own) >> step;
        }
        for (int count = 0; count < line; ++count)
            found |= before[count] & after[line - 1 - count];
    }
    return found;
}

void insert_lead(std::vector<Lead>& leads, int most, const Lead& lead) {
    if (std::ssize(leads) < most)
        leads.push_back(lead);
    auto place = leads.end() - 1;
    for (; place != leads.begin() && (place - 1)->promise < lead.promise; --place)
        *place = *(place - 1);
    *place = lead;
}

} // namespace

inline Judgement Network::work_out(const Position& position) const {
    const Survey survey(position);
    Judgement result;
    Sum<colour_width> prospects{};
    for (int colour = 0; colour < colours; ++colour) {
        Sum<colour_width> sum{};
        colour_features(position, survey, colour, [&](int row) { add_row(sum, weights_.colour[row]); });
        rectify(sum);
        add_row(prospects, sum);
        result.colour[colour] = sum;
    }
    Sum<room_width> room{};
    room_features(position, survey, [&](int row) { add_row(room, weights_.room[row]); });
    rectify(room);
    result.room = room;
    std::copy(room.begin(), room.end(), std::copy(prospects.begin(), prospects.end(), result.joint.begin()));
    for (int unit = 0; unit < hidden_width; ++unit) {
        const int sum = dot(result.joint, weights_.hidden[unit]) / factor_unit + weights_.hidden_bias[unit];
        result.hidden[unit] = static_cast<std::int16_t>(std::clamp<int>(sum, 0, most_passed_on));
    }
    result.log_odds = dot(result.hidden, weights_.verdict) / sum_unit;
    return result;
}

Sum<move_width> Network::sum_of(const MoveParts& parts, const Lead& lead) const {
    // Not begun as a copy, which GCC stores in halves that then stall the load of the whole.
    Sum<move_width> sum{};
    add_row(sum, weights_.move[move_row::pair + lead.pair]);
    add_row(sum, parts[move_part::leaving + lead.step.from]);
    add_row(sum, parts[move_part::entering + lead.step.to]);
    add_row(sum, parts[move_part::entering_as(lead.colour) + lead.step.to]);
    rectify(sum);
    return sum;
}

inline void Network::find_leads(const Position& position, int most, MoveParts& parts, std::vector<Lead>& leads) const {
    const Survey survey(position);
    parts = {};
    move_features(position, survey, [&](int part, int row) { add_row(parts[part], weights_.move[row]); });
    leads.clear();
    int to_beat = std::numeric_limits<int>::min();
    for (int colour = 0; colour < colours; ++colour) {
        const Bits own = position.of_colour[colour];
        const Bits finishing = finishing_cells(own);
        for (int index = 0; index < survey.region_count; ++index) {
            const Survey::Region& region = survey.regions[index];
            (own & region.rim).for_each([&](int from) {
                region.cells.for_each([&](int to) {
                    Lead lead{{from, to}, colour, survey.tables.apart[from][to]};
                    if (finishing.has(to) && balls_in_lines(own.without(Bits::at(from)) | Bits::at(to)).any())
                        lead.pair = line;
                    lead.promise = dot(sum_of(parts, lead), weights_.move_verdict);
                    if (lead.promise <= to_beat)
                        return;
                    insert_lead(leads, most, lead);
                    to_beat = std::ssize(leads) == most ? leads.back().promise : to_beat;
                });
            });
        }
    }
}

Judgement Network::judge(const Position& position) const {
    return run_with(instructions_, [&] { return work_out(position); });
}

void Network::scout(const Position& position, int most, MoveParts& parts, std::vector<Lead>& leads) const {
    run_with(instructions_, [&] { find_leads(position, most, parts, leads); });
}

} // namespace igroteka::lines::net
