#include "game/shell/daily_pars.hpp"

#include "engine/play/rivalry.hpp"
#include "engine/session/rival_game.hpp"
#include "engine/storage/daily_log.hpp"

namespace igroteka {

Choice daily_recipe(const Game& game, Day day) {
    Choice choice = game.daily(day);
    choice.seed = DailyLog::seed_of(day, game.kind().name);
    return choice;
}

DailyPar find_par(const Game& game, Day day, const Cancel& cancel) {
    cancel.throw_if_requested();
    Choice choice = daily_recipe(game, day);
    if (game.chooser())
        game.chooser()->read_files(choice.options, choice.seed, nullptr);
    DailyPar par{.picture = game.kind().start(choice, 0)};
    par.ranking = par.picture->standing();
    const Rivalry rivalry = game.rivalry(par.picture->choice());
    if (!rivalry.possible || !rivalry.computer)
        return par;
    par.rival = computer_rival(rivalry, Rival::Kind::par, cancel);
    if (const auto played = rivalry.draw_board ? RivalGame::open(par.rival, game.kind(), choice) : nullptr) {
        played->go_to(played->last_point() * 2 / 3);
        par.picture = played->shown().copy();
    }
    return par;
}

const DailyPar* DailyPars::of(Ui& ui, const Game& game, Day day) {
    if (std::exchange(day_, day) != day)
        entries_.clear();
    const auto [found, is_new] = entries_.try_emplace(&game, queues_[entries_.size() % queues_.size()]);
    Entry& entry = found->second;
    if (is_new)
        entry.job.start([&game, day](const Cancel& cancel) { return find_par(game, day, cancel); });
    if (ui.has_ended(entry.job))
        entry.par = entry.job.take();
    return entry.par ? &*entry.par : nullptr;
}

} // namespace igroteka
