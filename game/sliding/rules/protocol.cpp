// The text forms of Sliding: options, script commands and the state as JSON.

#include "engine/core/fields.hpp"
#include "engine/session/game_kind.hpp"
#include "game/sliding/rules/rules.hpp"

namespace igroteka::sliding {

Setup Rules::configure(const Choice& choice) {
    OptionReader options(choice);
    Setup setup{static_cast<Face>(choice.mode.empty() ? 0 : index_of_name(modes, choice.mode, "mode")),
                options.size("size", {3, 3}, 3, longest_side), PictureChoice::read(options), choice.seed};
    options.refuse_others();
    return setup;
}

Choice Rules::next_game(Choice choice, const State& /*state*/) {
    choice.seed = Random(~choice.seed).next();
    return choice;
}

Command Rules::parse(const Setup& setup, std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.empty() || words[0] != "slide")
        throw BadInput("unknown command " + in_quotes(line) + "; Sliding takes: slide TILE");
    const int tile = words.size() == 2 ? parse_integer<int>(words[1]).value_or(0) : 0;
    require(tile >= 1 && tile < setup.size.x * setup.size.y, "slide takes the number of a tile: slide TILE");
    return {static_cast<Tile>(tile)};
}

std::string Rules::print(const Command& command) {
    return "slide " + std::to_string(command.tile);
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
}

Json Rules::describe(const Setup& setup, const State& state, const std::vector<Slid>& /*events*/) {
    return {{"size", encode(setup.size)},
            {"tiles", std::vector<int>(state.board.begin(), state.board.end())},
            {"moves", state.moves}};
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
