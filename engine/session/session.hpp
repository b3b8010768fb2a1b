#pragma once

#include "engine/core/bad_input.hpp"
#include "engine/session/command_source.hpp"
#include "engine/session/recording.hpp"
#include "engine/session/rules.hpp"

#include <algorithm>
#include <utility>

namespace igroteka {

/// One game as a log of commands with sparse checkpoints, from which come undo, redo, seeking and saves.
template <GameRules R>
class Session {
public:
    using State = typename R::State;
    using Command = typename R::Command;
    using Events = std::vector<typename R::Event>;

    /// Throws BadInput for a mode or option that the game lacks.
    explicit Session(Choice choice) : setup_(R::configure(choice)) {
        game_.choice = std::move(choice);
        game_.snapshot = R::start(setup_, events_);
        checkpoints_.push_back({here(), state()});
    }

    /// Resumes from the snapshot alone, with no history.
    static Session from_snapshot(const Recording<R>& saved) {
        Session session(saved.choice);
        session.game_.snapshot = saved.snapshot;
        session.game_.info = saved.info;
        session.forget_history();
        session.events_.clear();
        return session;
    }

    /// Plays a recording again. Returns nothing if that does not lead to its snapshot.
    static std::optional<Session> from_log(const Recording<R>& saved) {
        Session session(saved.choice);
        if (saved.origin) {
            session.game_.snapshot = *saved.origin;
            session.forget_history();
        }
        if (!session.play(saved.log) || session.state() != saved.snapshot)
            return std::nullopt;
        session.game_.undone = saved.undone;
        // One that ended no turn would have the next go over the same stretch of time again.
        for (Session trial = session; trial.can_redo();)
            if (const int before = trial.turns(); !trial.redo() || trial.turns() == before)
                return std::nullopt;
        session.game_.info = saved.info;
        session.events_.clear();
        return session;
    }

    const typename R::Setup& setup() const { return setup_; }
    const State& state() const { return game_.snapshot; }
    const Recording<R>& recording() const { return game_; }
    MatchInfo& info() { return game_.info; }
    int turns() const { return static_cast<int>(turn_ends_.size()); }

    /// What has happened since the last call. Undo and redo report nothing: they jump.
    Events take_events() { return std::exchange(events_, {}); }

    /// An Edit throws BadInput, and changes nothing, if the game refuses it.
    Effect apply(const LogAction<Command>& action) {
        if (game_.log.entries.size() >= most_log_entries)
            forget_history();
        const Effect effect = record(action);
        if (effect == Effect::ended_turn)
            game_.undone.clear();
        game_.info.unranked |= std::holds_alternative<Edit>(action);
        return effect;
    }

    bool real_time() const { return is_real_time<R>(setup_); }

    /// Whether time counts: in a real-time game it also moves things.
    bool running() const {
        if constexpr (RealTime<R>)
            if (real_time())
                return R::running(state());
        return !R::over(state());
    }

    void advance(Tick ticks) {
        if (!running())
            return;
        if (real_time() && game_.log.end + ticks > longest_real_time_log)
            forget_history();
        const Position before = here();
        const int turns_before = turns();
        run_until(before.tick + ticks);
        game_.info.play_time += here().tick - before.tick;
        if (turns() != turns_before)
            game_.undone.clear();
    }

    bool can_undo() const { return !turn_ends_.empty(); }
    bool can_redo() const { return !game_.undone.empty(); }

    /// Takes back the last whole turn, with anything begun after it.
    bool undo() {
        if (!can_undo())
            return false;
        turn_ends_.pop_back();
        const auto& entries = game_.log.entries;
        game_.undone.push_back({{entries.begin() + last_turn_end().entries, entries.end()}, game_.log.end});
        rewind_to(last_turn_end());
        game_.info.undone = true;
        return true;
    }

    /// Still possible after a command that ends no turn, so that selecting a ball does not cost the redo.
    bool redo() {
        if (!can_redo())
            return false;
        const Log<Command> turn = std::move(game_.undone.back());
        game_.undone.pop_back();
        rewind_to(last_turn_end());
        const bool replayed = play(turn);
        events_.clear();
        return replayed;
    }

    /// The state as it was after `tick` ticks and the commands given by then.
    State state_at(Tick tick) const {
        const auto& entries = game_.log.entries;
        const auto after = std::partition_point(entries.begin(), entries.end(),
                                                [tick](const auto& entry) { return entry.tick <= tick; });
        return replayed_to({std::clamp<Tick>(tick, 0, game_.log.end), after - entries.begin()});
    }

    /// Goes either way to a moment of `whole`, a log of this same game.
    void follow(const Log<Command>& whole, Moment moment, bool keeps_events) {
        const Position target{moment.tick, moment.commands};
        if (here().is_after(target)) {
            while (!turn_ends_.empty() && turn_ends_.back().is_after(target))
                turn_ends_.pop_back();
            return rewind_to(target);
        }
        for (auto index = here().entries; index < target.entries; ++index) {
            run_until(whole.entries[index].tick);
            record(whole.entries[index].action);
            if (!keeps_events)
                events_.clear();
        }
        run_until(target.tick);
        if (!keeps_events)
            events_.clear();
    }

    void forget_redo() { game_.undone.clear(); }

private:
    struct Position {
        Tick tick = 0;
        std::ptrdiff_t entries = 0;

        bool is_after(Position other) const { return tick > other.tick || entries > other.entries; }
    };

    struct Checkpoint {
        Position position;
        State state;
    };

    static constexpr int entries_between_checkpoints = 256;
    static constexpr Tick ticks_between_checkpoints = 30 * ticks_per_second;

    Position here() const { return {game_.log.end, std::ssize(game_.log.entries)}; }
    Position last_turn_end() const { return turn_ends_.empty() ? Position{} : turn_ends_.back(); }

    Effect perform(State& state, const LogAction<Command>& action, Events& events) const {
        if (const auto* command = std::get_if<Command>(&action))
            return R::apply(setup_, state, *command, events);
        State edited = state;
        R::edit(setup_, edited, std::get<Edit>(action).json);
        R::validate(setup_, edited);
        state = std::move(edited);
        return Effect::ended_turn;
    }

    Effect record(const LogAction<Command>& action) {
        const Effect effect = perform(game_.snapshot, action, events_);
        if (effect != Effect::ignored) {
            game_.log.entries.push_back({game_.log.end, action});
            note(effect);
        }
        return effect;
    }

    void run_until(Tick tick) {
        if (!real_time()) {
            game_.log.end = std::max(game_.log.end, tick);
        } else if constexpr (RealTime<R>) {
            while (game_.log.end < tick && running())
                note(R::tick(setup_, game_.snapshot, microseconds_in_tick(game_.log.end++), events_));
        }
    }

    void note(Effect effect) {
        if (effect == Effect::ended_turn)
            turn_ends_.push_back(here());
        const Position last = checkpoints_.back().position;
        if (here().entries - last.entries >= entries_between_checkpoints ||
            (real_time() && here().tick - last.tick >= ticks_between_checkpoints))
            checkpoints_.push_back({here(), state()});
    }

    /// False if the log could not have come from these rules.
    bool play(const Log<Command>& log) {
        const auto reach = [this](Tick tick) {
            // In steps, so that hours of events do not pile up.
            while (real_time() && game_.log.end + ticks_between_checkpoints < tick && running()) {
                run_until(game_.log.end + ticks_between_checkpoints);
                events_.clear();
            }
            run_until(tick);
            events_.clear();
            return game_.log.end == tick;
        };
        for (const auto& entry : log.entries)
            if (!reach(entry.tick) || record(entry.action) == Effect::ignored)
                return false;
        return reach(log.end);
    }

    State replayed_to(Position target) const {
        const auto after = std::partition_point(checkpoints_.begin(), checkpoints_.end(),
                                                [target](const auto& kept) { return !kept.position.is_after(target); });
        Position position = std::prev(after)->position;
        State state = std::prev(after)->state;
        Events unheard;
        for (;; ++position.entries) {
            const bool arrived = position.entries == target.entries;
            if constexpr (RealTime<R>) {
                const Tick stop = arrived ? target.tick : game_.log.entries[position.entries].tick;
                for (Tick tick = std::exchange(position.tick, stop); real_time() && tick < stop; ++tick)
                    R::tick(setup_, state, microseconds_in_tick(tick), unheard);
            }
            if (arrived)
                return state;
            perform(state, game_.log.entries[position.entries].action, unheard);
        }
    }

    void rewind_to(Position target) {
        game_.snapshot = replayed_to(target);
        game_.log.entries.erase(game_.log.entries.begin() + target.entries, game_.log.entries.end());
        game_.log.end = target.tick;
        while (checkpoints_.back().position.is_after(target))
            checkpoints_.pop_back();
        events_.clear();
    }

    void forget_history() {
        game_.origin = state();
        game_.log = {};
        game_.undone.clear();
        turn_ends_.clear();
        checkpoints_ = {{here(), state()}};
    }

    typename R::Setup setup_;
    Recording<R> game_;
    std::vector<Position> turn_ends_;
    std::vector<Checkpoint> checkpoints_;
    Events events_;
};

} // namespace igroteka
