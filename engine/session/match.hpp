#pragma once

#include "engine/session/any_match.hpp"
#include "engine/session/session.hpp"

namespace igroteka {

/// A match of known rules: a session, and the hint for its present turn.
template <GameRules R>
class Match : public AnyMatch {
public:
    using Command = typename R::Command;

    struct Hint : Advice<Command> {
        /// In a real-time game, things have moved since.
        typename R::State asked_about;
    };

    const typename R::Setup& setup() const { return session_.setup(); }
    const typename R::State& state() const { return session_.state(); }
    const Session<R>& session() const { return session_; }
    const std::optional<Hint>& hint() const { return hint_; }
    /// Grows with each undo, redo and seek, after which a view drops its animations.
    int jumps() const { return jumps_; }
    /// Changes whenever a turn ends or the game jumps.
    std::uint64_t turn_stamp() const { return turn_stamp_; }
    auto take_events() { return session_.take_events(); }

    void apply(const LogAction<Command>& action) {
        const Effect effect = session_.apply(action);
        if (effect != Effect::ignored)
            note_change();
        if (effect == Effect::ended_turn)
            leave_turn();
    }

    void set_hint(std::optional<Hint> hint) { hint_ = std::move(hint); }
    /// The player has had a hint or, with `played`, the computer has moved for them.
    void note_help(bool played) {
        session_.info().hinted = true;
        session_.info().unranked |= played;
        note_change();
    }

    /// Goes to a moment of `whole`, a log of this same game that took `play_time` in all.
    void follow(const Log<Command>& whole, Tick play_time, Moment moment, bool jumps) {
        const Log<Command>& log = session_.recording().log;
        session_.forget_redo();
        if (moment == Moment{std::ssize(log.entries), log.end})
            return;
        session_.follow(whole, moment, !jumps);
        session_.info().play_time = over() ? play_time : log.end;
        jumps_ += jumps ? 1 : 0;
        note_change();
        leave_turn();
    }

    const Choice& choice() const final { return session_.recording().choice; }
    Choice next_game() const final { return R::next_game(choice(), state()); }
    const MatchInfo& info() const final { return session_.recording().info; }

    void set_info(MatchInfo changed) final {
        // A game that has only been opened stays as it is on disk.
        if (revision() > 0 && changed != info())
            note_change();
        session_.info() = std::move(changed);
    }

    Progress progress() const final {
        const Recording<R>& game = session_.recording();
        const bool moving = session_.real_time() && session_.running();
        // A first turn in real time can last a while, and is worth keeping once the player has acted in it.
        const bool under_way = moving && game.log.entries.size() > opponents_commands_;
        return {.turns = session_.turns(),
                .undone_turns = static_cast<int>(game.undone.size()),
                .begun = under_way || session_.can_undo() || session_.can_redo() || game.origin,
                .over = R::over(state()),
                .real_time = session_.real_time(),
                .moving = moving};
    }

    Standing standing() const final {
        Standing standing = R::standing(setup(), state());
        standing.category = R::category(setup());
        if (standing.is_time)
            standing.value = info().play_time;
        return standing;
    }

    void advance(Tick ticks) final {
        if (session_.real_time() && session_.running() && ticks > 0)
            note_change();
        const int turns_before = session_.turns();
        session_.advance(ticks);
        if (session_.turns() != turns_before)
            leave_turn();
    }

    void go_to_turn(int turn) final {
        const int before = session_.turns();
        while (session_.turns() > turn && session_.undo())
            continue;
        while (session_.turns() < turn && session_.redo())
            continue;
        if (session_.turns() == before)
            return;
        ++jumps_;
        note_change();
        leave_turn();
    }

protected:
    Match(const GameKind& rules, Session<R> session, Verification verified)
        : AnyMatch(rules, verified), session_(std::move(session)) {}

    /// It does not make a game one that the player has begun.
    void apply_for_opponent(const Command& command) {
        const std::uint64_t before = revision();
        apply(command);
        opponents_commands_ += revision() != before ? 1 : 0;
    }

private:
    void leave_turn() {
        ++turn_stamp_;
        hint_.reset();
    }

    Session<R> session_;
    std::optional<Hint> hint_;
    std::size_t opponents_commands_ = 0;
    int jumps_ = 0;
    std::uint64_t turn_stamp_ = 0;
};

/// For a match that is known to be of those rules.
template <GameRules R>
Match<R>& match_of(AnyMatch& match) {
    return static_cast<Match<R>&>(match);
}

template <GameRules R>
const Match<R>& match_of(const AnyMatch& match) {
    return static_cast<const Match<R>&>(match);
}

} // namespace igroteka
