#pragma once

// What a game supplies to the shell and the command line.

#include "engine/audio/music.hpp"
#include "engine/play/board_view.hpp"
#include "engine/play/subcommand.hpp"
#include "engine/ui/page.hpp"

namespace igroteka {

class GameFiles;
struct Rivalry;

// The text in these facts is marked with translatable().

/// When the four directions have buttons too. They never have while several play.
enum class ArrowButtons { never, for_touch, always };

struct ModeFacts {
    std::string_view title;
    std::string_view description;
    /// In place of the game's.
    std::vector<Action> bar = {};
    ArrowButtons arrow_buttons = ArrowButtons::never;
    bool undo = true;
    /// Hints and Watch.
    bool computer = true;
    /// A race or a scramble, which is restarted often. That counts as an attempt, and leaves no save.
    bool by_attempts = false;
    /// The clock does not start before the player is ready.
    bool counts_down = false;
    int players = 1;
    /// False for one that only the command line offers.
    bool listed = true;
    /// False for one that needs nothing from the game's chooser.
    bool chooses = true;
    bool has_tips = true;
    /// Nothing moves but the clock, which is the result. So the board shows only while that runs, a stall counts in
    /// full, and every restart is an attempt with its place in the History.
    bool stopwatch = false;
    /// Its board gets a pass for each move of the pointer, and not only for each frame.
    bool follows_pointer = false;
};

/// A step in teaching a game.
struct Tip {
    std::string_view text;
    /// It ends by itself after so many turns; 0 for never.
    int turns = 0;
    /// The name of the action whose button it rings.
    std::string_view points_at = {};
};

/// A way to play that a game offers on the first visit, pictured by draw_mode().
struct FirstChoice {
    std::string_view mode;
    std::string_view title;
    std::string_view description;
};

/// The day of the first daily round.
inline constexpr Day first_round = day_of(std::chrono::year(2026) / 1 / 1);

struct GameFacts {
    enum class Watch { none, plays, solves };

    const GameKind& kind;
    std::string_view title;
    /// In the order of the rules' modes.
    std::vector<ModeFacts> modes;
    /// Its own, and any common ones that it changes.
    std::vector<Action> actions;
    /// Those whose buttons stand beside the board: four at most, which leaves room for an offer.
    std::vector<Action> bar;
    std::vector<Tip> tips;
    /// A new game names a day after its release, so that no past round changes.
    Day joined_daily_round;
    Tune tune = {};
    /// What the computer does, if the rules have an adviser.
    Watch watch = Watch::plays;
    /// Where there is nothing to gain by studying it.
    bool board_shows_in_pause = false;
    /// A game that waits for the player has one button of this colour, which reads Start, Pause and Continue.
    std::optional<Colour> start_button = {};
    /// Whether the list of modes has room for draw_mode().
    bool pictures_modes = false;
    /// Whether it has make_review().
    bool reviews = false;
    std::vector<Subcommand> subcommands = {};
    /// What Hint asks of the adviser. actions::renew_hint and Watch always ask for its best.
    Effort hint_effort = Effort::strong;
    std::vector<FirstChoice> first_choices = {};
};

/// The optional part of a game whose levels or pictures come from files.
class ChooserPart {
public:
    /// With a `file`, the page begins by opening that.
    virtual std::unique_ptr<GamePage> make_chooser(Services& services, const std::vector<Path>& files) const = 0;
    /// Whether a file, by its content, is for this game. It reads the file, as does the next.
    virtual bool opens(const Path& file) const = 0;
    /// Turns options that name a file, or ask for something to be made, into ones that the rules can use. Runs on any
    /// thread. Throws BadInput, naming the file.
    virtual void read_files(Options& options, std::uint64_t seed, const StoragePtr& storage) const = 0;
    /// The option that names a file.
    virtual std::string_view file_option() const = 0;
    /// Whether a new game from the shelf begins with choosing.
    virtual bool chooses_first() const = 0;

protected:
    ~ChooserPart() = default;
};

/// What a game adds to its pages of Records.
class RecordsPart {
public:
    virtual ~RecordsPart() = default;

    /// `name` is the page's, from Game::records_page_of.
    virtual void rows(Page& page, std::string_view name) = 0;
};

/// Any match or choice passed in is of its own kind. Text that is returned comes translated.
class Game {
public:
    explicit Game(GameFacts facts);
    virtual ~Game() = default;

    const GameFacts& facts() const { return facts_; }
    const GameKind& kind() const { return facts_.kind; }
    std::string_view title() const { return tr(facts_.title); }
    /// An empty name is the first mode's.
    const ModeFacts& mode(std::string_view name) const;
    std::string_view mode_title(std::string_view name) const { return tr(mode(name).title); }
    /// Its own actions, and then the common ones that apply to it.
    std::vector<Action> action_table() const;

    virtual std::unique_ptr<BoardView> make_board(AnyMatch& match) const = 0;
    /// A match's progress in a few words.
    virtual std::string summary(const AnyMatch& match) const = 0;
    virtual void draw_cover(Ui& ui, const Rect& box, const Settings& settings) const = 0;
    virtual void draw_thumbnail(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& settings) const = 0;
    virtual void help(Page& page) const = 0;

    // The rest is optional.
    virtual const ChooserPart* chooser() const { return nullptr; }
    /// What it keeps in the data folder beside its saves. Several games may share one.
    virtual const GameFiles* files() const { return nullptr; }
    /// A page that goes through a game, which is the player's `own` or somebody else's.
    virtual std::unique_ptr<GamePage> make_review(const AnyMatch& /*match*/, bool /*own*/,
                                                  Services& /*services*/) const {
        return nullptr;
    }
    virtual std::unique_ptr<RecordsPart> make_records_part(Services& /*services*/) const { return nullptr; }
    /// The mode and options of its game in that day's round. Changing them would split players by version.
    virtual Choice daily(Day /*day*/) const { return {std::string(kind().modes[0])}; }
    /// How many people play it, up to most_players.
    virtual int players(const Choice& choice) const { return mode(choice.mode).players; }
    /// What a rival on that deal needs, in engine/play/rivalry.hpp.
    virtual Rivalry rivalry(const Choice& choice) const;

    /// What tells this game's category of records from the others. Throws BadInput.
    virtual std::string setup_text(const Choice& choice) const { return std::string(mode_title(choice.mode)); }
    /// What tells it from other games in a list.
    virtual std::string list_name(Ui& /*ui*/, const Choice& choice) const { return setup_text(choice); }
    virtual std::string best_text(const Records::Best& best) const { return std::to_string(best.value); }
    /// The shell asks this, for a game whose categories do not all count the same thing.
    virtual std::string result_text(std::string_view /*category*/, const Records::Best& best) const {
        return best_text(best);
    }
    /// Whether a race of that category that has ended with no result was lost.
    virtual bool can_be_lost(std::string_view /*category*/) const { return false; }
    /// Categories that share a page of Records return the name of their mode.
    virtual std::string records_page_of(const std::string& category) const { return category; }
    /// What the shelf says in place of the best result; empty for that.
    virtual std::string achievement(const Records& /*records*/) const { return {}; }

    /// The options that the settings choose for a mode.
    virtual Options options(const Settings& /*settings*/, std::string_view /*mode*/) const { return {}; }
    /// Rows that change them: above the list of modes and in Settings; beneath one mode; and in Settings alone.
    virtual void option_rows(Page& /*page*/, Settings& /*settings*/, std::string_view /*mode*/) const {}
    virtual void mode_rows(Page& /*page*/, Services& /*services*/, std::string_view /*mode*/) const {}
    virtual void settings_rows(Page& /*page*/, Settings& /*settings*/) const {}
    /// The player has changed the options of `left`, and at once chosen another mode, for which they may have meant
    /// them.
    virtual void carry_options(Settings& /*settings*/, const Choice& /*left*/, std::string_view /*mode*/) const {}
    virtual void draw_mode(Ui& /*ui*/, const Rect& /*box*/, std::string_view /*mode*/) const {}

    /// Names a level or puzzle that is the same at every start; empty for a game that is dealt by chance.
    virtual std::string puzzle_id(const Choice& /*choice*/) const { return {}; }
    /// The player has gone to that one, so options() should now choose it.
    virtual void remember_puzzle(Settings& /*settings*/, const Choice& /*choice*/) const {}
    /// The game in play has just ended.
    virtual void on_finished(const AnyMatch& /*match*/, Services& /*services*/) const {}

private:
    GameFacts facts_;
};

/// The name of the setting that holds the mode chosen last.
inline std::string mode_setting_of(std::string_view game) {
    return std::string(game) + ".mode";
}

/// Of unfinished games, the most recent first, the one to continue: the most recent, unless it is barely touched and
/// another has more progress. Null if there is none.
MatchPtr best_to_continue(std::span<const MatchPtr> recent);
/// Whether it is far enough on that no other could take its place.
bool is_well_under_way(const AnyMatch& match);

} // namespace igroteka
