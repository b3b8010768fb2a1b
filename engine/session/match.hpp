#pragma once

#include "engine/session/any_match.hpp"
#include "engine/session/hint_worker.hpp"
#include "engine/session/pilot.hpp"
#include "engine/session/session.hpp"

namespace igroteka {

/// A session with its command queue, hints and computer player: all that a game's view talks to.
template <GameRules R>
class Match : public AnyMatch {
public:
    using Command = typename R::Command;

    const typename R::Setup& setup() const { return session_.setup(); }
    const typename R::State& state() const { return session_.state(); }
    const Session<R>& session() const { return session_; }

    void push(Command command) {
        if (!paused_ && speed_ == 0)
            queue_.push_back(std::move(command));
    }
    auto take_events() { return session_.take_events(); }
    /// Grows with each undo and redo, after which a view drops its animations.
    int jumps() const { return jumps_; }
    /// The hint for this turn, once it is ready.
    const std::optional<Advice<Command>>& advice() const { return advice_; }

    const Choice& choice() const override { return session_.recording().choice; }
    Choice next_game() const override { return R::next_game(choice(), state()); }
    const Marks& marks() const override { return session_.recording().marks; }
    void sign(std::string player, Day daily) override {
        revision_ += revision_ > 0 && player != marks().player ? 1 : 0;
        session_.marks().player = std::move(player);
        session_.marks().daily = daily;
    }
    Standing standing() const override {
        Standing standing = R::standing(setup(), state());
        if (standing.is_time)
            standing.value = marks().play_time;
        return standing;
    }
    bool over() const override { return R::over(state()); }
    int turns() const override { return session_.turns(); }
    bool begun() const override {
        // A first turn in real time can last a while, and is worth keeping once the player has acted in it.
        const bool under_way = session_.real_time() && session_.running() && !session_.recording().log.entries.empty();
        return under_way || can_undo() || can_redo() || session_.recording().origin;
    }
    std::uint64_t revision() const override { return revision_; }
    bool moving() const override {
        return !paused_ && !over() && !played_ && (speed_ > 0 || (session_.real_time() && session_.running()));
    }
    void set_paused(bool paused) override { paused_ = paused; }
    bool paused() const override { return paused_; }
    int watch_speed() const override { return speed_; }

    void watch(int speed) override {
        consume_commands();
        if ((speed > 0) != (speed_ > 0))
            start_afresh();
        speed_ = speed;
        session_.marks().hinted |= speed > 0;
    }

    void consume_commands() override {
        for (const Command& command : std::exchange(queue_, {}))
            apply(command);
        if (speed_ == 0)
            if (auto answer = hints_.poll())
                advice_ = std::move(answer);
    }

    void advance(Tick ticks) override {
        consume_commands();
        if (paused_ || played_)
            return;
        if (speed_ == 0)
            return let_time_pass(ticks);
        for (Tick left = ticks * speed_; left > 0 && steer(); --left) {
            pilot_.tick_passed();
            let_time_pass(1);
        }
    }

    bool can_undo() const override { return session_.can_undo(); }
    bool can_redo() const override { return session_.can_redo(); }
    void undo() override { jump(&Session<R>::undo); }
    void redo() override { jump(&Session<R>::redo); }

    void ask_for_hint(Effort effort) override {
        consume_commands();
        if (over())
            return;
        session_.marks().hinted = true;
        ++revision_;
        advice_.reset();
        hints_.ask(R::see(setup(), state()), effort);
    }

    bool thinking() const override { return hints_.thinking(); }
    float thinking_progress() const override { return hints_.progress(); }

    void stop_thinking() override {
        speed_ = 0;
        start_afresh();
    }

    Timeline begin_playback() override {
        const Log<Command>& log = session_.recording().log;
        std::vector<Tick> ticks;
        for (const auto& entry : log.entries)
            ticks.push_back(entry.tick);
        Timeline timeline(std::move(ticks), log.end, session_.real_time());
        played_ = {log, marks().play_time};
        play_back_to({}, 0);
        return timeline;
    }
    bool playing_back() const override { return played_.has_value(); }

    void play_back_to(Moment moment, int speed) override {
        // To its view it is a game that the computer plays.
        speed_ = std::max(1, speed);
        const Log<Command>& log = session_.recording().log;
        if (!played_ || moment == Moment{std::ssize(log.entries), log.end})
            return;
        session_.follow(played_->log, moment, speed > 0);
        session_.marks().play_time = over() ? played_->play_time : log.end;
        jumps_ += speed == 0 ? 1 : 0;
        ++revision_;
    }

protected:
    explicit Match(Session<R> session) : session_(std::move(session)) {}

    void apply(const Action<Command>& action) {
        const Effect effect = session_.apply(action);
        if (effect != Effect::ignored)
            ++revision_;
        if (effect == Effect::ended_turn)
            end_turn();
    }

    Advice<Command> wait_for_hint(Effort effort) {
        ask_for_hint(effort);
        return thinking() ? hints_.wait() : Advice<Command>{Verdict::impossible, {}};
    }

private:
    struct Played {
        Log<Command> log;
        Tick play_time = 0;
    };

    void jump(bool (Session<R>::*step)()) {
        consume_commands();
        if (!(session_.*step)())
            return;
        ++jumps_;
        ++revision_;
        start_afresh();
    }

    void let_time_pass(Tick ticks) {
        if (session_.real_time() && session_.running() && ticks > 0)
            ++revision_;
        const int turns_before = turns();
        session_.advance(ticks);
        if (turns() != turns_before)
            end_turn();
    }

    /// Gives the computer's commands that are due. False while it is still thinking, which holds the clock.
    bool steer() {
        while (pilot_.is_due(setup(), state())) {
            if (pilot_.needs_plan() && !take_plan())
                return false;
            apply(pilot_.take_command());
        }
        return !over();
    }

    bool take_plan() {
        // Most plans come at once, and waiting a moment for them keeps the motion even.
        const std::chrono::microseconds patience(thinking() ? 0 : 1000);
        if (!thinking())
            hints_.ask(R::see(setup(), state()), Effort::strong);
        if (const auto answer = hints_.poll(patience)) {
            pilot_.follow(*answer);
            session_.marks().unranked |= !pilot_.needs_plan();
            if (pilot_.needs_plan()) {
                speed_ = 0;
                advice_ = answer;
            }
        }
        return !pilot_.needs_plan();
    }

    void end_turn() {
        pilot_.turn_ended();
        drop_hint();
    }

    void start_afresh() {
        pilot_ = {};
        drop_hint();
    }

    void drop_hint() {
        hints_.cancel();
        advice_.reset();
    }

    Session<R> session_;
    std::vector<Command> queue_;
    HintWorker<R> hints_;
    std::optional<Advice<Command>> advice_;
    std::uint64_t revision_ = 0;
    int jumps_ = 0;
    Pilot<R> pilot_;
    int speed_ = 0;
    bool paused_ = false;
    /// The whole game, while it is being played back.
    std::optional<Played> played_;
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
