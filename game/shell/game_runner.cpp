#include "game/shell/game_runner.hpp"

#include "game/shell/shell.hpp"
#include "game/shell/tips.hpp"

namespace igroteka {
namespace {

// After a stall a real-time game goes on from where the player last saw it.
constexpr Tick longest_catch_up = ticks_per_second / 10;
// A stopwatch counts it, or holding the window by its title would give time to think. Any longer, the machine has
// slept.
constexpr Tick longest_timed_stall = Tick{10} * 60 * ticks_per_second;

/// A person's commands are those that their board view has queued.
class Person final : public CommandSource {
public:
    Person(AnyMatch& match, BoardView& board, const Settings& settings)
        : match_(match), board_(board), settings_(settings) {}

    void play_for(Tick ticks) override {
        for (; ticks > 0; --ticks) {
            board_.tick(settings_);
            board_.deliver_commands(true);
            if (match_.move_opponents(Thinking::beside_the_clock))
                match_.advance(1);
        }
    }

private:
    AnyMatch& match_;
    BoardView& board_;
    const Settings& settings_;
};

} // namespace

void GameRunner::take_up(MatchPtr match) {
    // These point into the match before. Dropping the computer also stops a search, which can hold a core for long.
    person_.reset();
    computer_.reset();
    board_.reset();
    match_ = std::move(match);
    if (const Game* game = &shell_.catalog().game_of(match_->kind()); std::exchange(game_, game) != game)
        keys_ = KeyMap(game->kind().name, game->action_table());
    keys_.set_players(game_->players(match_->choice()));
    board_ = game_->make_board(*match_);
    person_ = std::make_unique<Person>(*match_, *board_, shell_.settings());
    computer_ = match_->make_computer();
    watching_ = false;
    watched_from_ = undone_from_ = nullptr;
    was_over_ = match_->over();
    entered_revision_ = 0;
    ++games_taken_up_;
    shell_.profile().games(match_->kind()).keep(match_);
    shell_.launcher().forget_offer();
    if (match_->info().daily != 0)
        shell_.profile().daily();

    clock_.reset();
    if (!match_->progress().moving)
        return;
    if (match_->begun())
        clock_.stop(Reason::player);
    else if (has_something_to_read())
        clock_.stop(Reason::tip);
    else if (mode().counts_down)
        clock_.count_down();
}

void GameRunner::advance(Tick ticks) {
    if (!in_motion())
        match_->advance(counts_time() && !match_->progress().moving ? clock_.think_for(ticks) : 0);
    for (Tick left = std::min(ticks, mode().stopwatch ? longest_timed_stall : longest_catch_up);
         left > 0 && in_motion(); --left) {
        clock_.tick();
        if (clock_.running()) {
            (watching_ ? *computer_ : *person_).play_for(1);
        } else {
            // A key held through the countdown is repeating when play begins.
            board_->tick(shell_.settings());
            board_->deliver_commands(false);
        }
    }
    settle();
}

/// A tip, or the keys of several players.
bool GameRunner::has_something_to_read() const {
    return tip_on_show(shell_, *game_) || game_->players(match_->choice()) > 1;
}

bool GameRunner::takes_commands() const {
    return !watching_ && (match_->progress().moving ? clock_.running() : !paused());
}

bool GameRunner::settle() {
    const bool commanded = board_->has_commands();
    if (clock_.stopped_by(Reason::tip) && (commanded || !has_something_to_read()))
        clock_.resume(Reason::tip, mode().counts_down);
    const int turns = match_->turns();
    board_->deliver_commands(takes_commands());
    const bool moved = match_->turns() != turns;
    if (moved)
        undone_from_.reset();

    const bool thinking = computer_ && computer_->thinking();
    if (computer_ && !watching_)
        computer_->collect_hint();
    if (watching_ && (match_->over() || computer_->gave_up()))
        stop_watching();
    // The computer's copy is worth a save only once it has ended, or the player has moved in it.
    if (watched_from_ && (moved || match_->over() != was_over_))
        shell_.profile().games(match_->kind()).keep(match_);
    enter_in_profile();
    return commanded || (thinking && !computer_->thinking());
}

void GameRunner::enter_in_profile() {
    // Not a game that has only been opened: it may be someone else's.
    if (std::exchange(entered_revision_, match_->revision()) == match_->revision())
        return;
    Profile& profile = shell_.profile();
    const Day day = match_->over() ? match_->info().daily : 0;
    const int finished = day == 0 ? 0 : profile.daily().games_finished(day);
    profile.note(*match_);
    shell_.launcher().known_deals().follow(*match_);
    if (day != 0 && profile.daily().games_finished(day) > finished && day == match_->info().day_begun())
        shell_.notices().confirm(shell_.daily_standing(day));
    if (!std::exchange(was_over_, match_->over()) && was_over_)
        game_->on_finished(*match_, shell_);
}

void GameRunner::pause() {
    if (match_->over())
        return;
    board_->interrupt();
    clock_.stop(Reason::player);
}

void GameRunner::resume() {
    clock_.resume(Reason::tip, mode().counts_down);
    clock_.resume(Reason::player, match_->progress().moving && !watching_);
}

void GameRunner::leave(Reason reason) {
    board_->interrupt();
    // The computer does not need the keyboard.
    if (reason == Reason::another_window && watching_)
        return;
    if (reason == Reason::another_page && watching_ && game_->facts().watch == GameFacts::Watch::solves)
        stop_watching();
    if (reason == Reason::another_page && (watching_ || match_->progress().moving) && !clock_.stopped_by(Reason::tip))
        pause();
    clock_.stop(reason);
}

void GameRunner::come_back(Reason reason) {
    clock_.resume(reason, reason != Reason::another_page && match_->progress().moving && !watching_ &&
                              !clock_.stopped_by(Reason::tip));
}

/// The match becomes a new game, and an exact copy takes its place among the saves. That way round, the board view and
/// the adviser keep all that they have worked out.
MatchPtr GameRunner::go_on_as_copy() {
    enter_in_profile();
    MatchPtr original = match_->copy();
    shell_.profile().games(match_->kind()).hand_over(match_, original);
    match_->set_info(shell_.launcher().as_new_game(match_->info()));
    return original;
}

void GameRunner::start_watching() {
    if (!match_->info().unranked)
        watched_from_ = go_on_as_copy();
    undone_from_.reset();
    board_->interrupt();
    computer_->stop();
    computer_->set_speed(1);
    watching_ = true;
    clock_.reset();
    clock_.resume(Reason::another_window, false);
}

void GameRunner::stop_watching() {
    if (!std::exchange(watching_, false))
        return;
    computer_->stop();
    if (match_->progress().moving)
        clock_.count_down();
    // The computer made no move, so there is only the player's own game.
    if (watched_from_ && !match_->info().unranked) {
        MatchInfo info = watched_from_->info();
        info.hinted = match_->info().hinted;
        match_->set_info(std::move(info));
        shell_.profile().games(match_->kind()).hand_over(std::exchange(watched_from_, nullptr), match_);
    }
}

void GameRunner::go_to_turn(int turn) {
    stop_watching();
    const Progress progress = match_->progress();
    turn = std::clamp(turn, 0, progress.turns + progress.undone_turns);
    if (turn == progress.turns)
        return;
    SavedGames& saves = shell_.profile().games(match_->kind());
    if (progress.over) {
        undone_from_ = go_on_as_copy();
        saves.keep_copy(match_);
    }
    if (computer_)
        computer_->stop();
    match_->go_to_turn(turn);
    if (undone_from_ && match_->over()) {
        // Redone to its end, it is the same game again.
        saves.discard(match_);
        take_up(undone_from_);
    } else if (progress.over && match_->progress().moving) {
        clock_.count_down();
    }
}

void GameRunner::play_lines(const std::vector<std::string>& lines, bool rewind) {
    stop_watching();
    resume();
    if (match_->over())
        go_to_turn(match_->turns() - 1);
    undone_from_.reset();
    const int start = match_->turns();
    for (const std::string& line : lines)
        match_->run_line(line);
    if (rewind)
        match_->go_to_turn(start);
    shell_.profile().games(match_->kind()).keep(match_);
}

void GameRunner::set_rival(std::optional<Rival> rival) {
    MatchInfo info = match_->info();
    info.rival = std::move(rival);
    match_->set_info(std::move(info));
    ++rivals_set_;
    // A game that has only been opened would not be saved again.
    if (match_->begun() && match_->revision() == 0)
        shell_.profile().games(match_->kind()).keep_copy(match_);
}

void GameRunner::sign() {
    MatchInfo info = match_->info();
    info.player = shell_.launcher().player();
    match_->set_info(std::move(info));
}

} // namespace igroteka
