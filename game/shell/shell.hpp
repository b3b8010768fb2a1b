#pragma once

#include "game/shell/backups.hpp"
#include "game/shell/daily_pars.hpp"
#include "game/shell/game_runner.hpp"
#include "game/shell/jukebox.hpp"
#include "game/shell/launcher.hpp"
#include "game/shell/notices.hpp"
#include "game/shell/rival_tracker.hpp"
#include "game/shell/upkeep.hpp"

#include <deque>
#include <variant>

namespace igroteka {

enum class Screen {
    game,
    shelf,
    modes,
    saved,
    settings,
    help,
    about,
    chooser,
    records,
    daily,
    replay,
    name,
    rivals,
    challenge
};

constexpr std::array<std::string_view, 14> names_of(Screen /*tag*/) {
    return {"game",    "shelf",   "modes", "saved",  "settings", "help",   "about",
            "chooser", "records", "daily", "replay", "name",     "rivals", "challenge"};
}

struct ReplayRequest {
    MatchPtr match;
    /// Whether it is this player's game.
    bool own = false;
};

struct ReviewRequest {
    MatchPtr match;
    bool own = false;
};

struct GoBack {};

/// What a pass has asked for. App::carry_out does it all, in order, once the pass has ended.
using Request = std::variant<ActionEvent, Screen, GoBack, ReplayRequest, ReviewRequest, std::unique_ptr<GamePage>,
                             std::function<void()>>;

/// The parts that the screens share, and the queue of what they ask for.
class Shell final : public Services {
public:
    /// `library` holds the pictures and levels.
    Shell(Profile& profile, Platform& platform, const Catalog& catalog, StoragePtr library)
        : profile_(profile), platform_(platform), catalog_(catalog), library_(std::move(library)) {}
    ~Shell() { file_queue_.wait_until_empty(); }
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    Profile& profile() const { return profile_; }
    const Catalog& catalog() const { return catalog_; }
    Launcher& launcher() { return launcher_; }
    GameRunner& runner() { return runner_; }
    RivalTracker& rival() { return rival_; }
    DailyPars& daily_pars() { return daily_pars_; }
    Notices& notices() { return notices_; }
    Backups& backups() { return backups_; }
    Upkeep& upkeep() { return upkeep_; }
    Jukebox& jukebox() { return jukebox_; }
    /// False for a picture of the screen, which shows no tips.
    bool teaching() const { return teaching_; }
    void set_teaching(bool teaching) { teaching_ = teaching; }

    /// Starts that very deal once the pass has ended.
    void launch_against(LaunchRequest request, Challenge challenge);
    void ask(Request request) { requests_.push_back(std::move(request)); }
    /// Then come the replies of work on the file queue that has ended.
    std::optional<Request> take_request(bool waits);
    bool awaits_replies() const { return !replies_.empty(); }

    /// The best result in a mode, with the options that the settings choose.
    std::optional<std::string> best_text(const Game& game, std::string_view mode);
    std::string daily_standing(Day today) const;

    Settings& settings() override { return profile_.settings(); }
    const Records& records() override { return profile_.records(); }
    const History& history(const GameKind& kind) override { return profile_.history(kind); }
    std::span<const Game* const> games() const override { return catalog_.games(); }
    const AnyMatch& in_play() const override { return runner_.match(); }
    RecentGames unfinished(const GameKind& kind) override { return launcher_.unfinished(kind); }
    Platform& platform() override { return platform_; }
    std::string key_name(const Action& action, int player) override {
        return runner_.keys().player_key_name(action, player);
    }
    void play(const Sound& sound, double delay) override { jukebox_.add_effect(sound, delay, settings()); }
    void notify(std::string text) override { notices_.add(std::move(text)); }
    void confirm(std::string text) override { notices_.confirm(std::move(text)); }

    void emit(const Action& action) override { ask(ActionEvent{action}); }
    void launch(LaunchRequest request) override;
    void resume(MatchPtr match) override;
    void open_page(std::unique_ptr<GamePage> page) override { ask(std::move(page)); }
    void play_on(const AnyMatch& from, bool own) override;
    void watch(MatchPtr match, bool own) override { ask(ReplayRequest{std::move(match), own}); }
    void go_to_turn(int turn) override;
    void play_lines(std::vector<std::string> lines, bool rewind) override;

    const StoragePtr& storage() const override { return library_; }
    WorkQueue file_queue() const override { return file_queue_; }
    void on_file_queue(std::function<Reply()> work) override {
        replies_.push_back(file_queue_.submit(std::move(work)));
    }
    void keep_writing(const std::string& name, std::function<void()> write) override {
        profile_.keep_writing(name, std::move(write));
    }

private:
    Profile& profile_;
    Platform& platform_;
    const Catalog& catalog_;
    StoragePtr library_;
    Notices notices_;
    Jukebox jukebox_;
    WorkQueue file_queue_;
    std::deque<std::future<Reply>> replies_;
    std::deque<Request> requests_;
    Launcher launcher_{profile_, catalog_};
    GameRunner runner_{*this};
    RivalTracker rival_;
    DailyPars daily_pars_;
    Backups backups_{*this};
    Upkeep upkeep_{*this};
    bool teaching_ = true;
};

} // namespace igroteka
