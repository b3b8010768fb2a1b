#include "game/shell/seat.hpp"

#include "engine/core/utf8.hpp"
#include "engine/platform/system.hpp"
#include "game/catalog.hpp"
#include "game/shell/preferences.hpp"

#include <utility>

namespace igroteka {
namespace {

// After a stall a real-time game goes on from where the player last saw it.
constexpr Tick longest_catch_up = ticks_per_second / 10;
// A longer wait than this is the player being away, not thinking.
constexpr Tick longest_think = 60 * ticks_per_second;

} // namespace

void Seat::open(const Wish& wish) {
    seeded_ = wish.seed.has_value();
    const bool resumes =
        !seeded_ && wish.mode.empty() && wish.options.empty() && settings().flag(preferences::resume_at_once);
    const MatchPtr last = resumes ? last_unfinished(*wish.kind) : nullptr;
    sit_at(last ? last : start(wish));
}

void Seat::start_new(const GameKind& kind) {
    sit_at(start(Wish{&kind}));
}

void Seat::start_game(const GameKind& kind, std::string mode, Options options) {
    next_ = start(Wish{&kind, std::move(mode), std::move(options)});
}

void Seat::start_exactly(const GameKind& kind, Choice choice, Day daily) {
    next_ = start(kind, std::move(choice));
    next_->sign(player(), daily);
}

void Seat::take_up(const AnyMatch& position, Marks marks) {
    marks.started = new_start_time();
    marks.player = player();
    marks.daily = 0;
    next_ = position.copy(marks);
    profile_.games(next_->kind()).keep_copy(next_);
}

std::vector<MatchPtr> Seat::unfinished(const GameKind& kind) {
    // Each is read and replayed; older ones are on the page of saved games.
    constexpr std::size_t most = 40;
    return profile_.games(kind).unfinished(most);
}

void Seat::sit_at(MatchPtr match) {
    view_.reset();
    // A search can hold a core and much memory for long.
    if (match_ && match_ != match && match_->thinking())
        match_->stop_thinking();
    match_ = std::move(match);
    game_ = &game_of(match_->kind());
    keys_ = KeyMap(match_->kind().name, game_->key_actions());
    view_ = game_->make_view(*match_);
    view_is_new_ = true;
    settings_then_ = options_in_settings(match_->choice().mode);
    pause_ = {};
    if (match_->begun())
        pause();
    profile_.games(match_->kind()).keep(match_);
}

MatchPtr Seat::last_unfinished(const GameKind& kind) {
    // A game undone to its start is kept for its redo, but is not what the player wants to continue.
    for (std::size_t count = 1;; ++count) {
        const std::vector<MatchPtr> recent = profile_.games(kind).unfinished(count);
        if (recent.size() < count)
            return nullptr;
        if (recent.back()->can_undo() || !recent.back()->can_redo())
            return recent.back();
    }
}

std::optional<std::string> Seat::best_text(const Game& game, std::string_view mode) {
    const auto best = records().best_for(*game.kind().start({std::string(mode), game.options(settings(), mode)}, 0));
    return best ? std::optional(game.best_text(*best)) : std::nullopt;
}

Stage Seat::frame(Ui& ui, const Rect& area) {
    if (std::exchange(view_is_new_, false))
        ui.start_screen();
    if (match_->moving() || countdown() > 0)
        ui.set_focus(no_widget);
    const Stage stage = view_->frame(ui, area, *this);
    if (ui.take_key(SDLK_n, Modifiers::command))
        new_game();
    if ((match_->moving() || countdown() > 0) && ui.take_key(SDLK_ESCAPE))
        pause();
    if (match_->moving() || match_->thinking() || countdown() > 0)
        ui.animate();
    return stage;
}

void Seat::advance(Tick ticks) {
    if (!match_->moving() && countdown() == 0) {
        const Tick thought = clock_runs() ? std::min(ticks, longest_think - idle_) : 0;
        idle_ += thought;
        match_->advance(thought);
    } else if (match_->watch_speed() > 0) {
        match_->advance(std::min(ticks, longest_catch_up));
    } else {
        for (Tick left = std::min(ticks, longest_catch_up); left > 0; --left) {
            pause_.tick(*match_);
            view_->tick(*this);
            match_->advance(1);
        }
    }
    settle();
}

bool Seat::clock_runs() const {
    return match_->begun() && !match_->over() && !match_->paused() && !away_ && idle_ < longest_think;
}

void Seat::leave(bool for_another_window) {
    away_ = true;
    on_another_page_ = !for_another_window;
    view_->interrupt();
    // The computer does not need the keyboard.
    if (!for_another_window || match_->watch_speed() == 0)
        pause_.begin(*match_, for_another_window);
}

void Seat::come_back(bool from_another_window) {
    away_ = on_another_page_ = false;
    pause_.player_returned(*match_);
    const bool resized = options_in_settings(match_->choice().mode) != settings_then_;
    if (resized && !from_another_window && !next_ && (!match_->begun() || match_->over()))
        new_game();
}

bool Seat::settle() {
    match_->consume_commands();
    // Not for a game that has only been opened: it may be someone else's.
    if (match_->revision() > 0) {
        const Day day = match_->over() ? match_->marks().daily : 0;
        const int finished = day == 0 ? 0 : profile_.daily().games_finished(day);
        profile_.note(*match_);
        if (day != 0 && profile_.daily().games_finished(day) > finished && day == local_day(match_->marks().started))
            confirm(daily_standing(day));
    }
    if (!next_)
        return false;
    sit_at(std::exchange(next_, nullptr));
    return true;
}

std::string Seat::daily_standing(Day today) const {
    const DailyLog& log = profile_.daily();
    return tr("Today: {} · streak: {}",
              std::to_string(log.games_finished(today)) + "/" + std::to_string(all_games().size()),
              std::to_string(log.streak(today)));
}

void Seat::show_replay(Showing showing) {
    showing_ = std::move(showing);
    show_replay();
}

Showing Seat::take_showing() {
    return showing_.match ? std::exchange(showing_, {}) : Showing{match_, true};
}

std::string Seat::player() const {
    constexpr std::size_t longest_name = 20;
    return printable(profile_.settings().text(preferences::player), longest_name);
}

void Seat::set_player(std::string_view name) {
    settings().set(preferences::player, std::string(name));
    match_->sign(player(), match_->marks().daily);
}

void Seat::change_mode(std::string_view mode) {
    settings().set(preferences::mode_of(match_->kind().name), std::string(mode));
    const bool same_options = options_in_settings(mode) == settings_then_;
    if (mode == match_->choice().mode && same_options && !match_->over())
        return;
    if (put_aside_ && put_aside_ == offered() && put_aside_->choice().mode == mode && same_options) {
        next_ = std::exchange(put_aside_, nullptr);
        return;
    }
    if (match_->begun())
        put_aside_ = match_;
    change_to(mode);
}

std::optional<Offer> Seat::offer() {
    const MatchPtr unfinished = offered();
    if (!unfinished)
        return std::nullopt;
    return Offer{game_->mode_title(unfinished->choice().mode), game_->summary(*unfinished)};
}

std::string Seat::remembered_mode(const GameKind& kind) {
    const std::string mode = settings().text(preferences::mode_of(kind.name));
    return std::find(kind.modes.begin(), kind.modes.end(), mode) != kind.modes.end() ? mode
                                                                                     : std::string(kind.modes[0]);
}

MatchPtr Seat::start(const GameKind& kind, Choice choice) {
    MatchPtr match = kind.start(std::move(choice), new_start_time());
    match->sign(player(), 0);
    return match;
}

std::int64_t Seat::new_start_time() {
    return last_started_ = std::max(milliseconds_since_1970(), last_started_ + 1);
}

MatchPtr Seat::start(const Wish& wish) {
    Choice choice{wish.mode.empty() ? remembered_mode(*wish.kind) : wish.mode, wish.options,
                  wish.seed ? *wish.seed : unpredictable_seed()};
    choice.options.merge(game_of(*wish.kind).options(settings(), choice.mode));
    return start(*wish.kind, std::move(choice));
}

void Seat::change_to(std::string_view mode) {
    Choice choice = match_->next_game();
    if (const Options chosen = options_in_settings(mode);
        !(chosen.empty() && settings_then_.empty()) && (mode != choice.mode || chosen != settings_then_))
        choice.options = chosen;
    choice.mode = mode;
    // Otherwise continuing an old game would lead to the same new one each time.
    if (!seeded_)
        choice.seed = unpredictable_seed();
    next_ = start(match_->kind(), std::move(choice));
}

MatchPtr Seat::offered() {
    return match_->begun() || on_another_page_ ? nullptr : last_unfinished(match_->kind());
}

} // namespace igroteka
