#include "game/lines/rules/review.hpp"

#include <deque>

namespace igroteka::lines {

void for_each_turn(const Recording<Rules>& game, const std::function<void(PlayedTurn)>& visit) {
    const Setup setup = Rules::configure(game.choice);
    Events events;
    State state = game.origin ? *game.origin : Rules::start(setup, events);
    int turns = 0;
    int edits = 0;
    for (const auto& entry : game.log.entries) {
        if (const auto* edit = std::get_if<Edit>(&entry.action)) {
            Rules::edit(setup, state, edit->json);
            ++edits;
            continue;
        }
        const auto& command = std::get<Command>(entry.action);
        PlayedTurn turn{turns + 1, turns + edits, Rules::see(setup, state), state.score};
        if (const auto* click = std::get_if<Click>(&command); click && state.selected)
            turn.played = Move{*state.selected, click->cell};
        events.clear();
        if (Rules::apply(setup, state, command, events) != Effect::ended_turn)
            continue;
        ++turns;
        visit(std::move(turn));
    }
}

Assessment grade_move(const Sight& sight, std::optional<Move> played, const Cancel& cancel) {
    Assessment grade = coach_for(sight.variant).assess(sight, played, cancel);
    if (!played && grade.best[0].move)
        grade.played.loss =
            std::max(grade.played.loss,
                     least_loss(missed_line(sight, played, grade.best[0].move) ? Grade::mistake : Grade::good));
    return grade;
}

std::optional<Reason> line_missed_by(const Sight& sight, const Assessment& grade) {
    return is_poor(grade.played.loss) ? missed_line(sight, grade.played.move, grade.best[0].move) : std::nullopt;
}

void Accuracy::add(const Assessment& grade) {
    const int loss = grade.played.loss;
    if (is_hopeless(grade))
        return;
    // A move that loses so much gets half marks.
    constexpr std::int64_t half = 1100;
    tenths_ += 1000 * half * half / (half * half + std::int64_t{loss} * loss);
    ++moves_;
}

int Review::accuracy() const {
    Accuracy all;
    for (const Assessment& grade : grades)
        all.add(grade);
    return all.percent();
}

Review turns_to_review(const Recording<Rules>& game) {
    std::deque<PlayedTurn> turns;
    for_each_turn(game, [&](PlayedTurn turn) {
        turns.push_back(std::move(turn));
        if (turns.size() > Review::most_turns)
            turns.pop_front();
    });
    return {{turns.begin(), turns.end()}, game.snapshot.score, {}};
}

} // namespace igroteka::lines
