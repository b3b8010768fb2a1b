#pragma once

#include "engine/core/job.hpp"
#include "engine/session/rules.hpp"

#include <list>
#include <memory>
#include <optional>

namespace igroteka {

/// The players of one match that the computer plays. Rules without that part have none.
template <GameRules R>
class Opponents {
public:
    /// Hands `apply` the commands that are due before the next tick. False if that tick must wait for a plan.
    template <class Apply>
    bool move(const typename R::Setup& setup, const typename R::State& state, Thinking thinking, Apply apply) {
        if constexpr (R::parts.opponents) {
            if (seats_.empty())
                for (const int player : R::opponents(setup))
                    seats_.emplace_back(setup, player);
            bool ready = true;
            for (auto& seat : seats_)
                ready &= seat.think(setup, state, thinking);
            if (!ready)
                return false;
            for (auto& seat : seats_)
                if (const auto command = seat.command(setup, state))
                    apply(*command);
        }
        return true;
    }

    /// The game has jumped, so their plans are for another position.
    void forget_plans() { seats_.clear(); }

    Opponents() = default;
    /// A copy of a match thinks for itself.
    Opponents(const Opponents& /*other*/) {}
    Opponents& operator=(const Opponents&) = delete;
    ~Opponents() = default;

private:
    template <class Rules>
    class Seat {
    public:
        using Opponent = typename Rules::Opponent;

        Seat(const typename R::Setup& setup, int player)
            : player_(player), opponent_(std::make_shared<Opponent>(setup, player)) {}

        /// False if the clock must wait.
        bool think(const typename R::Setup& setup, const typename R::State& state, Thinking thinking) {
            std::optional<OpponentTurn> turn = Rules::opponent_turn(setup, state, player_);
            if (turn && thinking == Thinking::for_script && !turn->in_scripts)
                turn.reset();
            if (!turn || turn->number != turn_) {
                job_.cancel();
                plan_.reset();
                turn_.reset();
            }
            if (!turn)
                return true;
            if (!turn_) {
                turn_ = turn->number;
                auto work = [opponent = opponent_, sight = Rules::see_as(setup, state, player_)](const Cancel& cancel) {
                    return opponent->plan(sight, cancel);
                };
                if (thinking == Thinking::here || thinking == Thinking::for_script)
                    plan_.emplace(work(Cancel()));
                else
                    job_.start(std::move(work));
            }
            if (job_.ready())
                plan_.emplace(job_.take());
            return plan_.has_value() || (thinking == Thinking::beside_the_clock && !turn->urgent);
        }

        std::optional<typename R::Command> command(const typename R::Setup& setup, const typename R::State& state) {
            return plan_ ? Rules::opponent_command(setup, state, player_, *plan_) : std::nullopt;
        }

    private:
        int player_;
        std::shared_ptr<Opponent> opponent_;
        Job<typename Opponent::Plan> job_;
        std::optional<typename Opponent::Plan> plan_;
        std::optional<std::int64_t> turn_;
    };

    std::list<std::conditional_t<R::parts.opponents, Seat<R>, int>> seats_;
};

} // namespace igroteka
