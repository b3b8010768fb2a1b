// The text forms of Sokoban: options, script commands and the state as JSON.

#include "engine/core/fields.hpp"
#include "engine/session/game_kind.hpp"
#include "game/sokoban/rules/files/readers.hpp"
#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/rules.hpp"

#include <algorithm>
#include <utility>

namespace igroteka::sokoban {

Options Source::options(const Rows& rows) const {
    std::string board;
    for (const std::string& row : rows)
        board.append(board.empty() ? "" : "|").append(row);
    return {{"board", board},           {"title", title}, {"author", author},
            {"collection", collection}, {"set", set},     {"level", std::to_string(number)}};
}

Options Setup::options(bool in_reverse) const {
    Options all = source.options(rows());
    if (in_reverse)
        all["reverse"] = "1";
    return all;
}

Setup Rules::configure(const Choice& choice) {
    if (!choice.mode.empty())
        index_of_name(modes, choice.mode, "mode");
    OptionReader options(choice);
    const std::string_view board = options.text("board", "");
    const int levels = board.empty() ? static_cast<int>(built_in_levels().levels.size()) : most_levels;
    Source source{tidy_name(options.text("title", "")), tidy_name(options.text("author", "")),
                  std::string(options.text("collection", board.empty() ? LevelStore::built_in : "")),
                  tidy_name(options.text("set", "")), options.number("level", 1, 1, levels)};
    const bool in_reverse = options.number("reverse", 0, 0, 1) == 1;
    options.refuse_others();
    Rows rows;
    if (board.empty())
        rows = built_in_levels().levels[source.number - 1].rows;
    else
        for (const std::string_view row : split(board, '|'))
            rows.push_back(plain_row(row));
    const std::variant<Map, Flaw> map = make_map(rows);
    if (const Flaw* flaw = std::get_if<Flaw>(&map))
        throw BadInput("option board: " + std::string(flaw_text(*flaw)));
    const Map& level = std::get<Map>(map);
    return {in_reverse ? reversed(level) : level, board_key(level.marks), std::move(source)};
}

Command Rules::parse(const Setup& setup, std::string_view line) {
    line = trimmed(line);
    if (line == "restart")
        return {};
    for (const Direction way : all_directions)
        if (line == name_of(way))
            return {{letter_of(way, setup.map.pulls)}};
    constexpr std::string_view word = "move ";
    if (!line.starts_with(word))
        throw BadInput("unknown command " + in_quotes(line) +
                       "; Sokoban takes: up, down, left, right, move LURD, restart");
    const std::string moves = (setup.map.pulls ? parse_pulls : parse_moves)(line.substr(word.size())).value_or("");
    require(!moves.empty(), "move takes up to a million of the letters l, u, r and d");
    return {moves};
}

std::string Rules::print(const Command& command) {
    return command.restarts() ? "restart" : "move " + command.moves;
}

void Rules::edit(const Setup& /*setup*/, State& state, std::string_view json) {
    const Json edit = parse_edit(json, {"player", "boxes"});
    decode_field(edit, "player", state.player);
    decode_field(edit, "boxes", state.boxes);
    state.won = false;
}

void Rules::validate(const Setup& setup, const State& state) {
    const Map& map = setup.map;
    require(state.boxes.size() == map.goals.size(), "there must be as many boxes as goals");
    Grid<std::uint8_t> free = map.floor;
    for (const Cell box : state.boxes)
        require(free.contains(box) && std::exchange(free[box], 0) != 0, "each box must have a cell of floor to itself");
    require(free.contains(state.player) && free[state.player] != 0, "the player must be on free floor");
    require(state.pushes >= 0 && state.moves >= state.pushes && state.moves < 1 << 30,
            "the counts of moves and pushes are impossible");
    require(!state.won || !map.pulls, "a game in reverse is never won");
    require(!state.won ||
                std::all_of(state.boxes.begin(), state.boxes.end(), [&](Cell box) { return map.is_goal(box); }),
            "it is marked as won, but a box is not on a goal");
}

Json Rules::describe(const Setup& setup, const State& state, const std::vector<Event>& /*events*/) {
    const Grid<char> marks = marks_of(setup.map, state);
    Rows rows;
    for (int y = 0; y < marks.height(); ++y)
        rows.push_back(plain_row({&marks[{0, y}], static_cast<std::size_t>(marks.width())}));
    return {{"rows", rows},
            {"player", encode(state.player)},
            {"boxes", encode(state.boxes)},
            {"moves", state.moves},
            {"pushes", state.pushes}};
}

Json Rules::describe_advice(const Advice<Command>& advice) {
    constexpr std::array verdicts{"found", "impossible", "unknown"};
    std::string moves;
    for (const Command& command : advice.commands)
        moves += command.moves;
    return {{"verdict", verdicts[static_cast<int>(advice.verdict)]},
            {"moves", advice.verdict == Verdict::found ? Json(moves) : Json()}};
}

Command Rules::random_command(const Setup& /*setup*/, const State& /*state*/, Random& dice) {
    if (dice.below(40) == 0)
        return {};
    const char letter = dice.pick(move_letters);
    return {std::string(1 + dice.below(2), letter)};
}

const GameKind& kind() {
    return kind_of<Rules>();
}

} // namespace igroteka::sokoban
