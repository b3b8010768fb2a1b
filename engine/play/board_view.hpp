#pragma once

#include "engine/play/screen_layout.hpp"
#include "engine/play/services.hpp"
#include "engine/play/status.hpp"
#include "engine/session/match.hpp"

namespace igroteka {

/// The moments of a replay that have something to teach.
struct ReplayStops {
    /// For the switch that makes the replay stop at them; empty if there are none.
    std::string label = {};
    /// In the playback's time, in order.
    std::span<const Tick> times = {};
    /// They are still being found.
    bool pending = false;
};

/// Draws a match in any rectangle, acts out its events, and turns the pointer and its game's own actions into commands.
/// It does not know who is playing: when that is not a person, it merely gets no input. It owns what undo should not
/// restore, such as a cursor or a drag.
class BoardView {
public:
    virtual ~BoardView() = default;

    virtual BoardShape shape() const = 0;
    virtual void frame(Ui& ui, const Rect& box, Services& services) = 0;
    virtual Status status(Ui& ui, Services& services) = 0;
    /// Asked only of a game that a person has before them, once it is over.
    virtual Ending ending(Ui& /*ui*/, Services& /*services*/) { return {}; }

    /// Where the seconds before a start are counted, after a frame in that box.
    virtual std::vector<Rect> countdown_places(const Rect& box) const { return {box}; }

    /// One of the game's own actions, which is enabled; or the release of its key.
    virtual void act(const ActionEvent& /*event*/, Ui& /*ui*/, Services& /*services*/) {}
    virtual ActionState state_of(const Action& /*action*/) const { return {}; }
    /// Esc. False if there is nothing to put down.
    virtual bool cancel() { return false; }
    /// If going back leads to the game's chooser, what that is called.
    virtual std::string_view way_back() const { return {}; }
    /// False if it has no use for text from the clipboard.
    virtual bool paste(const std::string& /*text*/, Services& /*services*/) { return false; }
    /// Comes before each tick of a real-time game, for held keys to repeat on.
    virtual void tick(const Settings& /*settings*/) {}
    /// The player's hands have left the game, so the release of a key or a button will not be heard.
    virtual void interrupt() {}

    /// Asked only in a replay, of the `whole` game.
    virtual ReplayStops replay_stops(const AnyMatch& /*whole*/) { return {}; }
    /// The replay stands still at that one of them, or at none.
    virtual void show_stop(std::optional<std::size_t> /*index*/) {}

    // BoardViewOf supplies these, and only the screen calls them.
    virtual void catch_up(Ui& ui, Services& services, double speed) = 0;
    virtual bool has_commands() const = 0;
    /// Empties the command queue, into the match if `accepted`.
    virtual void deliver_commands(bool accepted) = 0;
};

template <GameRules R>
using CommandQueue = std::vector<typename R::Command>;

/// The base of a game's board view, which can read its match but change it only through the command queue.
template <GameRules R>
class BoardViewOf : public BoardView {
public:
    using Events = std::vector<typename R::Event>;

    explicit BoardViewOf(AnyMatch& shown) : match_(match_of<R>(shown)), jumps_(match_.jumps()) {}

    void catch_up(Ui& ui, Services& services, double speed) final {
        if (std::exchange(jumps_, match_.jumps()) != match_.jumps())
            on_jump(ui);
        if (const Events events = match_.take_events(); !events.empty())
            on_events(events, std::max(1, static_cast<int>(speed)), ui, services);
    }
    bool has_commands() const final { return !commands_.empty(); }
    void deliver_commands(bool accepted) final {
        for (const auto& command : std::exchange(commands_, {}))
            if (accepted)
                match_.apply(command);
    }

protected:
    const Match<R>& match() const { return match_; }
    const typename R::Setup& setup() const { return match_.setup(); }
    const typename R::State& state() const { return match_.state(); }
    CommandQueue<R>& commands() { return commands_; }
    void send(typename R::Command command) { commands_.push_back(std::move(command)); }

    /// What the rules have done since the last pass, at `speed` times the usual pace, or at 1 if it is slower.
    virtual void on_events(const Events& /*events*/, int /*speed*/, Ui& /*ui*/, Services& /*services*/) {}
    /// Undo, redo or a seek has replaced the state.
    virtual void on_jump(Ui& /*ui*/) {}

private:
    Match<R>& match_;
    CommandQueue<R> commands_;
    int jumps_;
};

} // namespace igroteka
