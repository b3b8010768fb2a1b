#pragma once

// The speed mode's averages and splits, beside the board and in Records.

#include "engine/play/game.hpp"
#include "engine/storage/history.hpp"
#include "game/sliding/rules/averages.hpp"
#include "game/sliding/rules/rules.hpp"

namespace igroteka::sliding {

/// How a run of solves stands.
struct RunningAverages {
    RunningAverages() = default;
    explicit RunningAverages(const Series& series);

    Average of_five;
    Average of_twelve;
};

/// "12.345", or "DNF".
std::string solve_time_text(const SolveTime& time);
/// To a tenth; no value until time has passed.
std::string moves_a_second(const State& state);

/// A row for each split and for the finish, with the lead over the `best` solve.
std::vector<TableRow> split_rows(const Setup& setup, const State& state, const std::optional<Records::Best>& best);
TableRow average_row(std::string_view name, const Average& average);

std::unique_ptr<RecordsPart> make_speed_records(Services& services);

} // namespace igroteka::sliding
