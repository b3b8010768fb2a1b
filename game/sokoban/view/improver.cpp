#include "game/sokoban/view/improver.hpp"

#include "engine/language/language.hpp"
#include "game/sokoban/rules/rules.hpp"

namespace igroteka::sokoban {

Improver::Improver(const Map& level, const Play& original, Aim aim) : original_(original), aim_(aim) {
    constexpr double seconds = 60;
    job_.start([problem = problem_of(level, Position::opening(level)), moves = original.moves, aim,
                shared = shared_](const Cancel& cancel) {
        const auto note_gain = [&](const std::string& shorter) {
            const std::lock_guard lock(shared->mutex);
            shared->moves = shorter;
        };
        return optimise(problem, moves, aim, {.seconds = seconds, .threads = core_count()}, cancel, note_gain).is_best;
    });
}

std::optional<Play> Improver::best() const {
    const std::lock_guard lock(shared_->mutex);
    if (shared_->moves.empty())
        return std::nullopt;
    return Play{
        shared_->moves, true, Whose::computer, std::string(aim_ == Aim::moves ? tr("Fewer moves") : tr("Fewer pushes")),
        tr("Improved from: {}", std::to_string(original_.move_count()) + "/" + std::to_string(original_.push_count()))};
}

std::optional<bool> Improver::outcome(Ui& ui) {
    // The figures need no more frames than this, and the search wants the cores.
    constexpr double between_looks = 0.1;
    ui.wake_at(ui.now() + between_looks);
    return (ui.waits_for_work() ? ui.has_ended(job_) : job_.ready()) ? std::optional(job_.take()) : std::nullopt;
}

} // namespace igroteka::sokoban
