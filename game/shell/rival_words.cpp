#include "game/shell/rival_words.hpp"

namespace igroteka {
namespace {

std::string rival_name(const Rival& rival) {
    if (rival.kind == Rival::Kind::person)
        return rival.name.empty() ? std::string(tr("Your friend")) : shown_name(rival.name);
    return std::string(rival.kind == Rival::Kind::best  ? tr("Your best")
                       : rival.kind == Rival::Kind::par ? tr("Par")
                                                        : tr("Computer"));
}

bool is_claim(const RivalTracker& tracker) {
    return tracker.rival()->kind == Rival::Kind::person && !tracker.game() && !tracker.busy();
}

std::string caveat_of(const RivalTracker& tracker) {
    if (is_claim(tracker))
        return std::string(tr("Their result is not verified"));
    const Rival& rival = *tracker.rival();
    return std::string(rival.kind == Rival::Kind::person && rival.aided ? tr("Their game was aided") : "");
}

std::string explanation_of(const RivalTracker& tracker) {
    const Rival& rival = *tracker.rival();
    if (rival.kind == Rival::Kind::best)
        return std::string(tr("Your own game, on the same deal"));
    if (rival.is_computer())
        return std::string(tr("The computer plays the same deal by the same rules, and sees only what you would."));
    std::string text(is_claim(tracker) ? tr("Only a replay can prove a result") : tr("Verified by its replay"));
    return rival.aided ? text.append(" · ").append(tr("They had undo, hints or a second try")) : text;
}

void add_position(RivalStatus& status, const RivalTracker& tracker, const AnyMatch& own) {
    const AnyMatch& theirs = tracker.game()->shown();
    const Standing standing = own.standing();
    std::string position;
    if (!standing.lower_is_better) {
        position = std::to_string(theirs.standing().value);
        status.lead = standing.value - theirs.standing().value;
    } else if (const auto& headway = tracker.rivalry().headway) {
        const Headway there = headway(theirs);
        position = std::to_string(there.done) + "/" + std::to_string(there.total);
        status.lead = headway(own).done - there.done;
    }
    if (tracker.game()->at_end() && own.begun()) {
        status.note = tr("Their game has ended");
        status.short_note = tr("Ended");
    } else if (position.empty()) {
        status.note = status.short_note = tr("Still playing");
    } else {
        status.note =
            is_raced_in_time(own) ? tr("Had {} at this second", position) : tr("Had {} at this move", position);
        status.short_note = tr("Now: {}", position);
    }
}

std::string headline_of(const Rival& rival, Outcome outcome) {
    const auto one_of = [outcome](std::string_view loss, std::string_view draw, std::string_view win) {
        return std::string(outcome == Outcome::loss ? loss : outcome == Outcome::draw ? draw : win);
    };
    if (rival.kind == Rival::Kind::best)
        return one_of(tr("Worse than before"), tr("The same as before"), tr("Better than before!"));
    if (rival.kind == Rival::Kind::par)
        return one_of(tr("Short of par"), tr("Level with par"), tr("You beat par!"));
    return one_of(rival.is_computer()  ? std::string(tr("The computer wins"))
                  : rival.name.empty() ? std::string(tr("Your friend wins"))
                                       : tr("{} wins", rival.name),
                  tr("A draw"), tr("You win!"));
}

} // namespace

std::string_view strength_title(Rival::Kind kind) {
    return kind == Rival::Kind::easy ? tr("Easy") : kind == Rival::Kind::hard ? tr("Hard") : tr("Moderate");
}

std::string rival_title(const Rival& rival) {
    const bool has_strength = rival.is_computer() && rival.kind != Rival::Kind::par;
    return has_strength ? rival_name(rival).append(" · ").append(strength_title(rival.kind)) : rival_name(rival);
}

std::string result_text(const Game& game, const Standing& ranking, std::optional<std::int64_t> result) {
    return result ? game.result_text(ranking.category, {.value = *result, .lower_is_better = ranking.lower_is_better})
                  : std::string(no_value);
}

RivalStatus rival_status(const RivalTracker& tracker, const Game& game, const AnyMatch& own) {
    const Rival& rival = *tracker.rival();
    const Standing standing = own.standing();
    RivalStatus status{.name = rival_title(rival),
                       .short_name = rival_name(rival),
                       .result = result_text(game, standing, rival.result),
                       .verified = rival.kind == Rival::Kind::person && tracker.game(),
                       .tooltip = explanation_of(tracker)};
    if (tracker.game()) {
        // Once the game is over, the end card compares the two whole.
        if (!own.over())
            add_position(status, tracker, own);
    } else if (tracker.busy()) {
        status.note = status.short_note = rival.is_computer() ? tr("Thinking…") : tr("Verifying…");
        status.result = rival.result ? status.result : "…";
    } else if (rival.result) {
        status.note = is_claim(tracker) ? tr("Claimed, not verified") : "";
        status.short_note = is_claim(tracker) ? tr("Claimed") : "";
        if (!standing.lower_is_better)
            status.lead = standing.value - *rival.result;
    } else {
        status.note = status.short_note = rival.is_computer() ? tr("It found no way") : tr("Did not finish");
    }
    return status;
}

std::string answer_text(const Game& game, const Standing& ranking, const Rival& rival, std::int64_t sent) {
    return headline_of(rival, outcome_of(sent, rival.result, ranking.lower_is_better)) + "\n" +
           tr("You had {}, and they had {}.", result_text(game, ranking, sent),
              result_text(game, ranking, rival.result));
}

std::optional<RivalVerdict> rival_verdict(const RivalTracker& tracker, const Game& game, const AnyMatch& own) {
    if (!tracker.rival() || tracker.busy() || !own.over())
        return std::nullopt;
    const Rival& rival = *tracker.rival();
    const Standing standing = own.standing();
    const Outcome outcome = outcome_of(result_of(own), rival.result, standing.lower_is_better);
    const auto figure = [&](std::string name, std::optional<std::int64_t> result, Outcome wins_by) {
        return Figure{std::move(name), result_text(game, standing, result),
                      outcome == wins_by ? Tone::good : Tone::plain};
    };
    return RivalVerdict{outcome,
                        headline_of(rival, outcome),
                        {figure(std::string(tr("You")), result_of(own), Outcome::win),
                         figure(rival_name(rival), rival.result, Outcome::loss)},
                        caveat_of(tracker)};
}

} // namespace igroteka
