#pragma once

// The computer as a player of any game that has an adviser: in Watch, for hints, and in `bench`.

#include "engine/core/job.hpp"
#include "engine/core/json.hpp"
#include "engine/session/match.hpp"
#include "engine/session/opponents.hpp"

#include <chrono>
#include <deque>

namespace igroteka {

/// Gives out an adviser's commands at the pace that the game asks for. Watch and `bench` both play through it, so what
/// is measured is what is seen.
template <GameRules R>
class PacedPlan {
public:
    using Command = typename R::Command;

    bool is_due(const typename R::Setup& setup, const typename R::State& state) const {
        const Pace<Command> pace{waited_, plan_.empty() ? nullptr : &plan_.front(), last_ ? &*last_ : nullptr};
        return !R::over(state) && R::computer_is_due(setup, state, pace);
    }
    bool empty() const { return plan_.empty(); }
    void follow(const Advice<Command>& advice) { plan_.assign(advice.commands.begin(), advice.commands.end()); }

    Command take_command() {
        last_ = plan_.front();
        plan_.pop_front();
        waited_ = 0;
        return *last_;
    }
    void tick_passed() { ++waited_; }
    void turn_ended() { last_.reset(); }

private:
    std::deque<Command> plan_;
    std::optional<Command> last_;
    Tick waited_ = 0;
};

template <GameRules R>
class ComputerPlayer final : public Computer {
public:
    explicit ComputerPlayer(Match<R>& match) : match_(match), turn_(match.turn_stamp()) {}

    void ask_for_hint(Effort effort) override {
        if (match_.over())
            return;
        match_.note_help(false);
        match_.set_hint(std::nullopt);
        think(effort);
    }

    void collect_hint() override {
        follow_turns();
        if (job_.ready())
            match_.set_hint(job_.take());
    }

    Json describe_hint(Effort effort) override {
        ask_for_hint(effort);
        if (!job_.busy())
            return R::describe_advice({Verdict::impossible, {}});
        return R::describe_advice(job_.take());
    }

    bool thinking() const override { return job_.busy(); }
    float thinking_progress() const override { return job_.progress(); }
    bool gave_up() const override { return gave_up_; }

    void stop() override {
        job_.cancel();
        plan_ = {};
        gave_up_ = false;
    }

    void play_for(Tick ticks) override {
        for (Tick left = at_speed(ticks); left > 0 && give_due_commands(); --left) {
            if (!match_.move_opponents(Thinking::before_the_clock))
                return;
            plan_.tick_passed();
            match_.advance(1);
        }
    }

private:
    using Hint = typename Match<R>::Hint;

    void think(Effort effort) {
        follow_turns();
        // The adviser gets only what the player sees. It lives on between questions, to keep its tables or its plan.
        job_.start([adviser = adviser_, sight = R::see(match_.setup(), match_.state()), state = match_.state(),
                    effort](const Cancel& cancel) {
            return Hint{adviser->advise(sight, effort, cancel), state};
        });
    }

    void follow_turns() {
        if (std::exchange(turn_, match_.turn_stamp()) == match_.turn_stamp())
            return;
        plan_.turn_ended();
        job_.cancel();
    }

    /// False while it is still thinking, which holds the clock.
    bool give_due_commands() {
        for (follow_turns(); plan_.is_due(match_.setup(), match_.state()); follow_turns()) {
            if (plan_.empty() && !take_plan())
                return false;
            match_.apply(plan_.take_command());
        }
        return !match_.over();
    }

    bool take_plan() {
        if (gave_up_)
            return false;
        // Most plans come at once, and allowing them a millisecond keeps the motion even.
        const std::chrono::microseconds patience(thinking() ? 0 : 1000);
        if (!thinking())
            think(Effort::strong);
        if (!job_.ready(patience))
            return false;
        Hint answer = job_.take();
        plan_.follow(answer);
        gave_up_ = plan_.empty();
        match_.note_help(!gave_up_);
        match_.set_hint(gave_up_ ? std::optional(std::move(answer)) : std::nullopt);
        return !gave_up_;
    }

    Match<R>& match_;
    std::shared_ptr<typename R::Adviser> adviser_ = std::make_shared<typename R::Adviser>();
    Job<Hint> job_;
    PacedPlan<R> plan_;
    std::uint64_t turn_;
    bool gave_up_ = false;
};

/// Lets the computer play one game, with the clock running and nothing logged. With `most_turns` 0 the game sets the
/// limit.
template <GameRules R>
BenchResult bench_game(const Choice& choice, Effort effort, std::int64_t most_turns) {
    using Clock = std::chrono::steady_clock;
    const auto setup = R::configure(choice);
    std::vector<typename R::Event> events;
    auto state = R::start(setup, events);
    typename R::Adviser adviser;
    PacedPlan<R> plan;
    Opponents<R> opponents;
    BenchResult result;
    if (most_turns == 0)
        most_turns = R::measure(setup, state).most_turns;

    for (Tick tick = 0; !R::over(state) && result.turns < most_turns; events.clear()) {
        Effect effect = Effect::ignored;
        if (!plan.is_due(setup, state)) {
            opponents.move(setup, state, Thinking::here, [&](const typename R::Command& command) {
                effect = std::max(effect, R::apply(setup, state, command, events));
            });
            if constexpr (RealTime<R>)
                if (!R::over(state))
                    effect = std::max(effect, R::tick(setup, state, microseconds_in_tick(tick++), events));
            plan.tick_passed();
        } else if (plan.empty()) {
            const auto asked = Clock::now();
            plan.follow(adviser.advise(R::see(setup, state), effort, Cancel()));
            result.thinking_seconds += std::chrono::duration<double>(Clock::now() - asked).count();
            if (plan.empty())
                break;
        } else {
            effect = R::apply(setup, state, plan.take_command(), events);
        }
        if (effect == Effect::ended_turn) {
            plan.turn_ended();
            ++result.turns;
        }
    }
    result.measure = R::measure(setup, state);
    result.finished = R::over(state);
    return result;
}

} // namespace igroteka
