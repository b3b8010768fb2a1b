#pragma once

// Makes a GameKind of a game's rules. Slow to compile: include it from one source file a game.

#include "engine/session/computer_player.hpp"
#include "engine/session/document.hpp"
#include "engine/session/match.hpp"
#include "engine/session/opponents.hpp"
#include "engine/session/save_file.hpp"

namespace igroteka {

/// What most rules would write for themselves. Rules may derive from it, and replace any of it.
template <class Setup, class State, class Event>
struct UsualRules {
    static constexpr int version = 1;
    static constexpr RuleParts parts{};

    static Choice next_game(Choice choice, const State& /*state*/) { return with_next_seed(std::move(choice)); }
    static Json describe(const Setup& /*setup*/, const State& state, const std::vector<Event>& /*events*/) {
        return encode(state);
    }
    static void edit(const Setup& /*setup*/, State& state, std::string_view text) {
        const Json changes = parse_json(text);
        require(changes.is_object(), "set takes a JSON object");
        const Json known = encode(state);
        for (const auto& change : changes.items())
            if (!known.contains(change.key()))
                throw BadInput("unknown field " + in_quotes(change.key()));
        decode(changes, state);
    }
};

template <GameRules R>
const GameKind& kind_of();

template <GameRules R>
class LogPlayback final : public Playback {
public:
    explicit LogPlayback(Match<R>& match)
        : Playback(ticks_of(match.session().recording().log), match.session().recording().log.end,
                   match.session().real_time()),
          match_(match), whole_(match.session().recording().log), play_time_(match.info().play_time) {
        match_.follow(whole_, play_time_, {}, true);
    }

private:
    static std::vector<Tick> ticks_of(const Log<typename R::Command>& log) {
        std::vector<Tick> ticks;
        ticks.reserve(log.entries.size());
        for (const auto& entry : log.entries)
            ticks.push_back(entry.tick);
        return ticks;
    }

    void show(Moment shown, bool jumps) override { match_.follow(whole_, play_time_, shown, jumps); }

    Match<R>& match_;
    Log<typename R::Command> whole_;
    Tick play_time_;
};

template <GameRules R>
class CompleteMatch final : public Match<R> {
public:
    CompleteMatch(Session<R> session, Verification verified) : Match<R>(kind_of<R>(), std::move(session), verified) {}

    static MatchPtr start(Choice choice, std::int64_t started) {
        if (choice.mode.empty())
            choice.mode = R::modes[0];
        Session<R> session(std::move(choice));
        session.info().started = started;
        return std::make_shared<CompleteMatch>(std::move(session), Verification::agrees);
    }

    /// A sound snapshot is never refused for its history: the player keeps the position at least.
    static MatchPtr resume(const Json& save) {
        int version = 0;
        decode_field(save, "rules", version);
        if (version > R::version)
            throw BadInput("was played under newer rules than this Igroteka has", BadInput::Fault::newer);
        Recording<R> game = decode_position<R>(save);
        if (version < R::version)
            return std::make_shared<CompleteMatch>(Session<R>::from_snapshot(game), Verification::older_rules);
        decode_history(save, game);
        if (auto session = Session<R>::from_log(game))
            return std::make_shared<CompleteMatch>(std::move(*session), Verification::agrees);
        game.info.unranked = true;
        return std::make_shared<CompleteMatch>(Session<R>::from_snapshot(game), Verification::disagrees);
    }

    static Choice plainest(Choice choice) {
        const auto setup = R::configure(choice);
        const auto prefer = [&](const Choice& plainer) {
            try {
                if (R::configure(plainer) == setup)
                    choice = plainer;
            } catch (const BadInput&) {
                return;
            }
        };
        prefer({choice.mode, choice.options, 0});
        for (const auto& option : Options(choice.options)) {
            Choice without = choice;
            without.options.erase(option.first);
            prefer(without);
        }
        return choice;
    }

    static std::string category(const Choice& choice) { return R::category(R::configure(choice)); }

    static std::string random_line(const AnyMatch& match, Random& dice) {
        return R::print(R::random_command(match_of<R>(match).setup(), match_of<R>(match).state(), dice));
    }

    static constexpr auto bench() {
        if constexpr (R::parts.adviser)
            return &bench_game<R>;
        else
            return nullptr;
    }

    bool move_opponents(Thinking thinking) override {
        if (std::exchange(jumps_seen_, this->jumps()) != this->jumps())
            opponents_.forget_plans();
        return opponents_.move(this->setup(), this->state(), thinking,
                               [this](const typename R::Command& command) { this->apply_for_opponent(command); });
    }

    MatchPtr copy() const override { return std::make_shared<CompleteMatch>(*this); }
    void run_line(std::string_view line) override { this->apply(parse_action<R>(this->setup(), line)); }
    void run_script_line(std::string_view line) override {
        const auto action = parse_action<R>(this->setup(), line);
        if (!std::holds_alternative<Edit>(action))
            move_opponents(Thinking::for_script);
        this->apply(action);
    }
    std::unique_ptr<Playback> make_playback() override { return std::make_unique<LogPlayback<R>>(*this); }

    std::unique_ptr<Computer> make_computer() override {
        if constexpr (R::parts.adviser)
            return std::make_unique<ComputerPlayer<R>>(*this);
        return nullptr;
    }

    Json describe() override {
        Json description = R::describe(this->setup(), this->state(), this->take_events());
        description["over"] = this->over();
        return description;
    }

    std::function<std::string()> capture() const override {
        return [game = this->session().recording()] { return print_document(save_format, encode_save(game)); };
    }

private:
    Opponents<R> opponents_;
    int jumps_seen_ = 0;
};

template <GameRules R>
const GameKind& kind_of() {
    using Complete = CompleteMatch<R>;
    static constexpr GameKind kind{R::name,
                                   R::modes,
                                   R::parts,
                                   &Complete::start,
                                   &Complete::resume,
                                   &Complete::category,
                                   &Complete::plainest,
                                   &Complete::random_line,
                                   Complete::bench()};
    return kind;
}

} // namespace igroteka
