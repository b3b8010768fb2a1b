// The text forms of Sliding: options, script commands and the state as JSON.

#include "engine/core/fields.hpp"
#include "engine/session/game_kind.hpp"
#include "game/sliding/rules/rules.hpp"

#include <algorithm>

namespace igroteka::sliding {

Setup Rules::configure(const Choice& choice) {
    OptionReader options(choice);
    const int mode = choice.mode.empty() ? 0 : index_of_name(modes, choice.mode, "mode");
    const bool timed = modes[mode] == speed_mode;
    Setup setup{timed ? Face::numbers : static_cast<Face>(mode),
                options.size("size", timed ? Cell{4, 4} : Cell{3, 3}, shortest_side, longest_side),
                PictureChoice::read(options), choice.seed, timed};
    options.refuse_others();
    return setup;
}

Choice Rules::next_game(Choice choice, const State& /*state*/) {
    return with_next_seed(std::move(choice));
}

Command Rules::parse(const Setup& setup, std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    if (setup.timed && words.size() == 1 && words[0] == "pause")
        return Command::pause();
    if (words.empty() || words[0] != "slide")
        throw BadInput("unknown command " + in_quotes(line) + "; Sliding takes: slide TILE");
    const int tile = words.size() == 2 ? parse_integer<int>(words[1]).value_or(0) : 0;
    require(tile >= 1 && tile < setup.size.x * setup.size.y, "slide takes the number of a tile: slide TILE");
    return {static_cast<Tile>(tile)};
}

std::string Rules::print(const Command& command) {
    return command.tile == Command::pause().tile ? "pause" : "slide " + std::to_string(command.tile);
}

void Rules::edit(const Setup& /*setup*/, State& state, std::string_view json) {
    std::vector<Tile> tiles(state.board.begin(), state.board.end());
    decode_field(parse_edit(json, {"tiles"}), "tiles", tiles);
    require(std::ssize(tiles) == state.board.size(), "tiles must have a number for each cell");
    for (int index = 0; index < state.board.size(); ++index)
        state.board[state.board.cell_at(index)] = tiles[index];
}

void Rules::validate(const Setup& setup, const State& state) {
    require(Cell{state.board.width(), state.board.height()} == setup.size, "the board is not of the game's size");
    require(is_whole(state.board), "the board must hold each tile, and the blank, once");
    require(is_solvable(state.board), "that order of the tiles cannot be solved");
    require(state.moves >= 0 && state.moves < 1 << 30, "the count of moves is impossible");
    require(state.stopwatch.has_value() == setup.timed, "only the speed mode has a stopwatch, and it needs one");
    if (const std::optional<Stopwatch>& watch = state.stopwatch) {
        const std::vector<Tick>& splits = watch->splits;
        require(watch->ticks >= 0 && watch->ticks <= Tick{1} << 40U, "the stopwatch's time is impossible");
        require(std::ssize(splits) <= split_count(setup.size) && std::is_sorted(splits.begin(), splits.end()) &&
                    (splits.empty() || (splits.front() >= 0 && splits.back() <= watch->ticks)),
                "the splits are impossible");
    }
}

Json Rules::describe(const Setup& setup, const State& state, const std::vector<Slid>& /*events*/) {
    Json description{{"size", encode(setup.size)},
                     {"tiles", std::vector<int>(state.board.begin(), state.board.end())},
                     {"moves", state.moves}};
    if (state.stopwatch) {
        const Standing timed = standing(setup, state);
        description["time_ms"] = timed.value;
        description["splits_ms"] = timed.splits;
        description["paused"] = state.stopwatch->paused;
    }
    return description;
}

Json Rules::describe_advice(const Advice<Command>& advice) {
    Json tiles = Json::array();
    for (const Command& command : advice.commands)
        tiles.push_back(command.tile);
    return advice.verdict == Verdict::found ? tiles : Json();
}

Command Rules::random_command(const Setup& /*setup*/, const State& state, Random& dice) {
    return {static_cast<Tile>(1 + dice.below(state.board.size() - 1))};
}

const GameKind& kind() {
    return kind_of<Rules>();
}

} // namespace igroteka::sliding
