#include "game/shell/daily_results.hpp"

#include "game/shell/rival_words.hpp"

#include <algorithm>

namespace igroteka {

DailyResult::DailyResult(const Game& its_game, Day day, const DailyLog& log, const DailyPar* par) : game(&its_game) {
    const std::optional<Records::Best> best = log.result(day, game->kind().name);
    std::optional<std::int64_t> own;
    if (best && !(best->lower_is_better && best->value == DailyLog::no_value(true)))
        own = best->value;
    finished = best.has_value();
    aided = own && log.is_aided(day, game->kind().name);
    own_text = result_text(*game, par ? par->ranking : Standing{.lower_is_better = best && best->lower_is_better}, own);
    if (!par)
        return;
    par_text = result_text(*game, par->ranking, par->rival.result);
    makes_par =
        own && par->rival.result && outcome_of(own, par->rival.result, par->ranking.lower_is_better) != Outcome::loss;
}

std::string round_as_text(Day day, std::span<const DailyResult> results, int streak, std::string_view site) {
    const auto finished =
        std::count_if(results.begin(), results.end(), [](const DailyResult& each) { return each.finished; });
    std::string text = std::string(tr("Igroteka")) + " " + iso_text(day) + " · " + std::to_string(finished) + "/" +
                       std::to_string(results.size());
    bool any_aided = false;
    for (const DailyResult& result : results) {
        if (!result.finished)
            continue;
        text.append(result.makes_par ? "\n🟩 " : "\n🟨 ").append(result.game->title()).append(": ");
        // An asterisk would start bold type in many chats.
        text.append(result.own_text).append(result.aided ? " †" : "");
        if (result.par_text != no_value)
            text.append(" · ").append(tr("par {}", result.par_text));
        any_aided |= result.aided;
    }
    if (any_aided)
        text.append("\n† ").append(tr("with undo, hints or a second try"));
    if (streak > 0)
        text.append("\n").append(tr("Streak")).append(": ").append(tr_count("{} day", "{} days", streak));
    return site.empty() ? text : text.append("\n").append(site);
}

} // namespace igroteka
