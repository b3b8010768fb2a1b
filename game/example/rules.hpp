#pragma once

// Lamps, the example game: pressing a lamp switches it and its four neighbours, and all must be put out.

#include "engine/session/game_kind.hpp"

namespace igroteka::example {

/// All that stays the same through one game.
struct Setup {
    int size = 0;
    std::uint64_t seed = 0;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// All that changes. Listing its fields gives saves, `set` and the state for scripts.
struct State {
    Grid<std::uint8_t> lamps;
    int moves = 0;

    friend bool operator==(const State&, const State&) = default;

    static void fields(auto& self, auto&& field) {
        field("lamps", self.lamps);
        field("moves", self.moves);
    }
};

struct Press {
    Cell cell;
};

struct Rules : UsualRules<Setup, State, Press> {
    using Setup = example::Setup;
    using State = example::State;
    using Command = Press;
    /// What the board view hears of; here, simply the presses that counted.
    using Event = Press;

    static constexpr std::string_view name = "example";
    static constexpr std::array<std::string_view, 2> modes{"classic", "small"};

    static Setup configure(const Choice& choice) {
        OptionReader(choice).refuse_others();
        const bool small = !choice.mode.empty() && index_of_name(modes, choice.mode, "mode") == 1;
        return {small ? 3 : 5, choice.seed};
    }

    /// Pressing at random from the dark leaves a board that can be solved.
    static State start(const Setup& setup, std::vector<Event>& /*events*/) {
        State state{Grid<std::uint8_t>(setup.size, setup.size)};
        Random random(setup.seed);
        for (int presses = 0; presses < 2 * setup.size || over(state); ++presses)
            switch_lamps(state, state.lamps.cell_at(random.below(state.lamps.size())));
        return state;
    }

    static Effect apply(const Setup& /*setup*/, State& state, Press press, std::vector<Event>& events) {
        if (over(state) || !state.lamps.contains(press.cell))
            return Effect::ignored;
        switch_lamps(state, press.cell);
        ++state.moves;
        events.push_back(press);
        return Effect::ended_turn;
    }

    static bool over(const State& state) { return state.lamps.cells_with(1).empty(); }

    static std::string category(const Setup& setup) { return std::to_string(setup.size); }
    static Standing standing(const Setup& /*setup*/, const State& state) {
        return {.value = state.moves, .lower_is_better = true, .counts = over(state)};
    }

    static Press parse(const Setup& /*setup*/, std::string_view line) {
        constexpr const char* usage = "Lamps takes: press X Y";
        const std::vector<std::string_view> words = split_words(line);
        require(words.size() == 3 && words[0] == "press", usage);
        const std::vector<int> numbers = parse_integers(std::span(words).subspan(1), usage);
        return {{numbers[0], numbers[1]}};
    }

    static std::string print(Press press) {
        return "press " + std::to_string(press.cell.x) + " " + std::to_string(press.cell.y);
    }

    /// A save or a script may hold anything.
    static void validate(const Setup& setup, const State& state) {
        require(state.lamps.width() == setup.size && state.lamps.height() == setup.size,
                "the board is of another size");
        require(std::all_of(state.lamps.begin(), state.lamps.end(), [](int lamp) { return lamp <= 1; }),
                "a lamp is . or 1");
        require(state.moves >= 0 && state.moves < 1 << 30, "the count of moves is impossible");
    }

    /// Some fall beside the board, so that the common tests see commands ignored too.
    static Press random_command(const Setup& setup, const State& /*state*/, Random& dice) {
        const int x = dice.below(setup.size + 1);
        return {{x, dice.below(setup.size)}};
    }

private:
    static void switch_lamps(State& state, Cell middle) {
        state.lamps[middle] ^= 1U;
        for (const Direction way : all_directions)
            if (state.lamps.contains(middle + offset(way)))
                state.lamps[middle + offset(way)] ^= 1U;
    }
};

} // namespace igroteka::example
