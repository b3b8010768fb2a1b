#pragma once

#include "engine/audio/sound.hpp"
#include "engine/platform/platform.hpp"
#include "engine/play/action.hpp"
#include "engine/storage/records.hpp"
#include "engine/storage/saved_games.hpp"
#include "engine/storage/settings.hpp"

#include <system_error>

namespace igroteka {

class Game;
class History;
class Ui;

/// What to play next.
struct LaunchRequest {
    /// Which unfinished game, if there is one, is taken up in place of a new one.
    enum class Resume { never, same_puzzle, same_day, any };

    const GameKind* kind = nullptr;
    /// Unless the request is `exact`, the settings supply the mode and any options that are left out.
    std::string mode = {};
    Options options = {};
    std::optional<std::uint64_t> seed = {};
    Resume resume = Resume::same_puzzle;
    /// As from a code. Such a game leaves the player's place among the levels alone.
    bool exact = false;
    /// The day whose round it belongs to, or 0.
    Day daily = 0;
    /// Whether a new game opens on its chooser.
    bool chooses = false;

    static LaunchRequest exactly(const GameKind& kind, const Choice& choice, Day daily = 0) {
        return {&kind, choice.mode, choice.options, choice.seed, Resume::never, true, daily};
    }
};

/// A page of a game's own: its chooser of levels or pictures, or a review.
class GamePage {
public:
    virtual ~GamePage() = default;

    virtual std::string_view title() const = 0;
    virtual void frame(Ui& ui, const Rect& area) = 0;
    /// Otherwise the header keeps to the width of a page.
    virtual bool fills_window() const { return false; }
    /// Where going back leads, if that is still within the page.
    virtual std::string_view way_back() const { return {}; }
    virtual void go_back() {}
    /// False if it has no use for text from the clipboard.
    virtual bool paste(const std::string& /*text*/) { return false; }
};

/// What the shell does for board views and games' pages. None of it waits.
class Services {
public:
    /// Runs on the window's thread once some work in the background has ended; may be empty.
    using Reply = std::function<void(Services&)>;

    virtual Settings& settings() = 0;
    virtual const Records& records() = 0;
    /// It is read in the background when first asked for.
    virtual const History& history(const GameKind& kind) = 0;
    virtual std::span<const Game* const> games() const = 0;
    /// The game on the board, which is in no list until it has begun.
    virtual const AnyMatch& in_play() const = 0;
    /// The most recent few dozen.
    virtual RecentGames unfinished(const GameKind& kind) = 0;
    virtual Platform& platform() = 0;
    /// That player's key for one of the actions of the game in play; empty if they have none.
    virtual std::string key_name(const Action& action, int player) = 0;
    virtual void play(const Sound& sound, double delay) = 0;
    virtual void notify(std::string text) = 0;
    /// A brief word that something has been done.
    virtual void confirm(std::string text) = 0;

    // Each of these is carried out once the pass has ended. Whatever starts or changes a game also leads to its board.
    virtual void emit(const Action& action) = 0;
    virtual void launch(LaunchRequest request) = 0;
    virtual void resume(MatchPtr match) = 0;
    virtual void open_page(std::unique_ptr<GamePage> page) = 0;
    /// Goes on from where a match stands, as a new game with undo. Another player's sets no records.
    virtual void play_on(const AnyMatch& from, bool own) = 0;
    /// Shows it as a replay, from which going back leads to where the player is now.
    virtual void watch(MatchPtr match, bool own) = 0;
    /// By undo or redo. A finished game stays as it is, and play goes on in a copy.
    virtual void go_to_turn(int turn) = 0;
    /// Plays commands as a script gives them. With `rewind` they are then taken back, to be stepped through.
    virtual void play_lines(std::vector<std::string> lines, bool rewind) = 0;

    /// Where levels and pictures are kept. It is for work on the file queue, which runs in order and ends before the
    /// program does.
    virtual const StoragePtr& storage() const = 0;
    virtual WorkQueue file_queue() const = 0;
    virtual void on_file_queue(std::function<Reply()> work) = 0;
    /// For what must not be lost: see Profile::keep_writing.
    virtual void keep_writing(const std::string& name, std::function<void()> write) = 0;

protected:
    ~Services() = default;
};

inline Services::Reply notice_reply(std::string_view translatable_text) {
    return [translatable_text](Services& services) { services.notify(std::string(tr(translatable_text))); };
}

inline Services::Reply write_failure_reply(const std::system_error& error) {
    return [cause = error.code()](Services& services) {
        services.notify(tr("The file could not be written: {}", cause.message()));
    };
}

/// Gives the player a new file, and then says where it is or why not. It is for workers.
inline Services::Reply download_reply(const Platform& platform, std::string title, std::string_view extension,
                                      std::string_view bytes) {
    try {
        return [place = platform.save_download(std::move(title), extension, bytes)](Services& services) {
            services.confirm(tr("Saved as {}", place));
        };
    } catch (const std::system_error& error) {
        return write_failure_reply(error);
    }
}

} // namespace igroteka
