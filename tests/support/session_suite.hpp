#pragma once

// The one suite that every game passes, on seeded random commands.

#include "engine/core/json.hpp"
#include "engine/core/random.hpp"
#include "engine/session/any_match.hpp"
#include "engine/session/document.hpp"
#include "engine/session/match.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {

template <GameRules R>
class SessionSuite {
public:
    using State = typename R::State;

    SessionSuite(const GameKind& kind, Choice choice) : kind_(kind), choice_(std::move(choice)) {}

    void run() {
        for (choice_.seed = 1; choice_.seed <= 3; ++choice_.seed) {
            INFO(R::name << " " << choice_.mode << ", seed " << choice_.seed);
            replay_equals_live_play();
            undo_then_redo_restores();
            ignored_commands_change_nothing();
            saving_midway_changes_nothing();
        }
        damaged_saves_fail_cleanly();
        forged_saves_fail_cleanly();
    }

private:
    static constexpr int steps = 400;

    /// Keeps a short game going by undo, so that the log passes a checkpoint where it can.
    void step(Session<R>& session, Random& dice) const {
        if (R::over(session.state()))
            session.undo();
        session.apply(R::random_command(session.setup(), session.state(), dice));
        session.advance(dice.below(40));
    }

    void step(AnyMatch& match, Random& dice) const {
        const int roll = dice.below(20);
        if (roll == 0 || match.over())
            match.undo();
        else if (roll == 1)
            match.redo();
        else
            match.run_line(kind_.random_line(match, dice));
        match.advance(dice.below(40));
    }

    static const State& state_of(const AnyMatch& match) { return match_of<R>(match).state(); }
    MatchPtr reopen(const std::string& save) const { return open_save(save, std::array{&kind_}); }

    std::string short_save() const {
        const auto match = kind_.start(choice_, 0);
        Random dice(choice_.seed);
        for (int index = 0; index < 30; ++index)
            step(*match, dice);
        return match->capture()();
    }

    void replay_equals_live_play() const {
        Session<R> live(choice_);
        Random dice(choice_.seed);
        std::map<Tick, State> seen;
        for (int index = 0; index < steps && !R::over(live.state()); ++index) {
            live.apply(R::random_command(live.setup(), live.state(), dice));
            seen.insert_or_assign(live.recording().log.end, live.state());
            live.advance(dice.below(40));
        }
        seen.insert_or_assign(live.recording().log.end, live.state());
        const auto replayed = Session<R>::from_log(live.recording());
        REQUIRE(replayed.has_value());
        CHECK((replayed->state() == live.state()));
        CHECK(replayed->turns() == live.turns());
        int seek = 0;
        for (const auto& [tick, state] : seen)
            if (seek++ % 10 == 0)
                REQUIRE((replayed->state_at(tick) == state));
    }

    void undo_then_redo_restores() const {
        Session<R> session(choice_);
        Random dice(choice_.seed);
        for (int index = 0; index < steps; ++index)
            step(session, dice);
        REQUIRE(session.turns() > 0);
        const Tick play_time = session.info().play_time;
        std::vector<State> states;
        while (session.can_undo() && states.size() < 60) {
            states.push_back(session.state());
            session.undo();
        }
        if (!session.can_undo())
            CHECK((session.state() == Session<R>(choice_).state()));
        for (; !states.empty(); states.pop_back()) {
            REQUIRE(session.redo());
            REQUIRE((session.state() == states.back()));
        }
        CHECK(session.info().undone);
        CHECK(session.info().play_time == play_time);
    }

    void ignored_commands_change_nothing() const {
        Session<R> session(choice_);
        Random dice(choice_.seed);
        int ignored = 0;
        for (int index = 0; index < steps; ++index) {
            const State before = session.state();
            const std::size_t logged = session.recording().log.entries.size();
            if (session.apply(R::random_command(session.setup(), before, dice)) == Effect::ignored) {
                ++ignored;
                REQUIRE((session.state() == before));
                REQUIRE(session.recording().log.entries.size() == logged);
            }
            session.advance(dice.below(40));
        }
        CHECK(ignored > 0);
    }

    void saving_midway_changes_nothing() const {
        const auto steady = kind_.start(choice_, 0);
        auto reopened = kind_.start(choice_, 0);
        Random dice(choice_.seed);
        Random same_dice = dice;
        for (int index = 1; index <= steps; ++index) {
            step(*steady, dice);
            step(*reopened, same_dice);
            if (index % 80 == 0) {
                reopened = reopen(reopened->capture()());
                REQUIRE(reopened->verification() == Verification::agrees);
            }
        }
        CHECK(steady->capture()() == reopened->capture()());
    }

    void damaged_saves_fail_cleanly() const {
        const std::string save = short_save();
        Random dice(7);
        for (int trial = 0; trial < 40; ++trial) {
            const int at = dice.below(static_cast<int>(save.size()) - 1);
            std::string flipped = save;
            flipped[at] = static_cast<char>(flipped[at] ^ 1 << dice.below(8));
            CHECK_FALSE(refusal([&] { reopen(flipped); }).empty());
            CHECK_FALSE(refusal([&] { reopen(save.substr(0, at)); }).empty());
        }
    }

    /// With a right checksum over a wrong value, a save is refused, or else it plays and saves again.
    void forged_saves_fail_cleanly() const {
        const Json save = parse_document(save_format, short_save());
        const Json leaves = save.flatten();
        const Json strange = parse_json(R"([-1, 0, 99, 2147483647, 1e30, null, "", "x", [], true])");
        Random dice(7);
        int refused = 0;
        for (int trial = 0; trial < 120; ++trial) {
            const std::string place = std::next(leaves.begin(), dice.below(static_cast<int>(leaves.size()))).key();
            Json forged = save;
            forged[Json::json_pointer(place)] = dice.pick(strange);
            MatchPtr match;
            refused += refusal([&] { match = reopen(print_document(save_format, forged)); }).empty() ? 0 : 1;
            if (!match)
                continue;
            INFO(place);
            for (int index = 0; index < 10; ++index)
                step(*match, dice);
            CHECK((state_of(*reopen(match->capture()())) == state_of(*match)));
        }
        CHECK(refused > 0);
    }

    const GameKind& kind_;
    Choice choice_;
};

} // namespace igroteka::test
