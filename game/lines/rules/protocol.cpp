// The text forms of Lines: options, script commands and the state as JSON.

#include "engine/core/fields.hpp"
#include "engine/session/game_kind.hpp"
#include "game/lines/rules/puzzles.hpp"
#include "game/lines/rules/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace igroteka::lines {
namespace {

constexpr char joker_mark = '*';
/// What the engine's grids, and so the saves, write for a joker's number.
constexpr char stored_joker = 'a';

std::string digits_of(const std::vector<BallColour>& row) {
    std::string digits;
    for (const BallColour colour : row)
        digits += colour == joker ? joker_mark : static_cast<char>('0' + colour);
    return digits;
}

Json with_mark_replaced(Json rows, char old_mark, char new_mark) {
    if (rows.is_array())
        for (Json& row : rows)
            if (auto* text = row.get_ptr<std::string*>())
                std::replace(text->begin(), text->end(), old_mark, new_mark);
    return rows;
}

bool is_ball(const Variant& variant, BallColour colour) {
    return (colour >= 1 && colour <= variant.colours) || (colour == joker && variant.jokers);
}

std::string balls_allowed(const Variant& variant) {
    return fmt::format("1 to {}{}", variant.colours, variant.jokers ? " or *" : "");
}

bool is_hint_row(const Variant& variant, const std::vector<BallColour>& row) {
    const auto is_allowed = [&](BallColour colour) { return is_ball(variant, colour); };
    return row.empty() ||
           (std::ssize(row) == variant.balls_per_turn && std::all_of(row.begin(), row.end(), is_allowed));
}

std::vector<BallColour> parse_hint_row(const Variant& variant, std::string_view digits, std::string_view what) {
    std::vector<BallColour> row;
    for (const char digit : digits)
        row.push_back(digit == joker_mark ? joker : digit > '9' ? no_ball : static_cast<BallColour>(digit - '0'));
    if (!is_hint_row(variant, row))
        throw BadInput(fmt::format("{} takes {} colours from {}, not {}", what, variant.balls_per_turn,
                                   balls_allowed(variant), in_quotes(digits)));
    return row;
}

void read_dials(OptionReader& options, Variant& variant) {
    for (const Dial& dial : dials)
        variant.*dial.field = options.number(dial.option, variant.*dial.field, dial.least, dial.most);
    variant.jokers = options.flag("jokers", false);
    variant.first_balls = variant.balls_per_turn;
    if (variant.length > std::max(variant.width, variant.height))
        throw BadInput(fmt::format("a line of {} does not fit on a board of {} by {}", variant.length, variant.width,
                                   variant.height));
}

void validate_landing(const Variant& variant, const State& state) {
    const std::vector<Cell>& landing = state.landing;
    require(landing.size() <= (variant.shows_landing ? state.next.size() : 0), "there are more landings than balls");
    for (const Cell cell : landing)
        require(state.board.contains(cell) && std::count(landing.begin(), landing.end(), cell) == 1,
                "the landings must be different cells of the board");
}

} // namespace

Setup Rules::configure(const Choice& choice) {
    OptionReader options(choice);
    Setup setup;
    setup.mode = static_cast<Mode>(choice.mode.empty() ? 0 : index_of_name(modes, choice.mode, "mode"));
    setup.variant = variant_of(setup.mode);
    setup.seed = choice.seed;
    if (setup.mode == Mode::custom)
        read_dials(options, setup.variant);
    if (setup.mode == Mode::puzzle) {
        setup.puzzle = options.number("puzzle", 1, 1, static_cast<int>(puzzles().size()));
        setup.variant.width = puzzles()[setup.puzzle - 1].board.width();
        setup.variant.height = puzzles()[setup.puzzle - 1].board.height();
    } else {
        setup.opening = parse_hint_row(setup.variant, options.text("opening", ""), "option opening");
    }
    options.refuse_others();
    return setup;
}

Choice Rules::next_game(Choice choice, const State& state) {
    const Setup setup = configure(choice);
    choice.seed = Random(state.random).next();
    if (setup.mode != Mode::puzzle)
        choice.options["opening"] = digits_of(state.next);
    else if (is_solved(setup, state))
        choice.options["puzzle"] = std::to_string(setup.puzzle % puzzles().size() + 1);
    return choice;
}

Command Rules::parse(const Setup& /*setup*/, std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() == 1 && words[0] == "pass")
        return Pass{};
    if (words.empty() || words[0] != "click")
        throw BadInput("unknown command " + in_quotes(line) + "; Lines takes: click X Y, pass");
    const auto x = words.size() == 3 ? parse_integer<int>(words[1]) : std::nullopt;
    const auto y = words.size() == 3 ? parse_integer<int>(words[2]) : std::nullopt;
    require(x && y, "click takes two whole numbers: click X Y");
    return Click{{*x, *y}};
}

std::string Rules::print(const Command& command) {
    const auto* click = std::get_if<Click>(&command);
    return click ? "click " + std::to_string(click->cell.x) + " " + std::to_string(click->cell.y) : "pass";
}

void Rules::edit(const Setup& setup, State& state, std::string_view json) {
    const Variant& variant = setup.variant;
    Json edit = variant.shows_landing ? parse_edit(json, {"board", "next", "score", "landing"})
                                      : parse_edit(json, {"board", "next", "score"});
    if (edit.contains("board"))
        edit["board"] = with_mark_replaced(edit["board"], joker_mark, stored_joker);
    std::string next = digits_of(state.next);
    int score = 0;
    decode_field(edit, "board", state.board);
    decode_field(edit, "next", next);
    decode_field(edit, "score", score);
    state.next = parse_hint_row(variant, next, "next");
    if (state.next.empty())
        state.landing.clear();
    decode_field(edit, "landing", state.landing);
    if (edit.contains("score"))
        state.score = score;
    state.selected.reset();
    const bool used_up = variant.is_puzzle() ? state.moves_left == 0 : has_clock(setup) && state.microseconds_left == 0;
    state.over = state.over && (used_up || count_balls(state.board) == state.board.size());
}

void Rules::validate(const Setup& setup, const State& state) {
    const Variant& variant = setup.variant;
    const Board& board = state.board;
    if (board.width() != variant.width || board.height() != variant.height)
        throw BadInput(fmt::format("the board must be {} rows of {} cells", variant.height, variant.width));
    for (const BallColour colour : board)
        if (colour != no_ball && !is_ball(variant, colour))
            throw BadInput("the board may hold only . and " + balls_allowed(variant));
    require(is_hint_row(variant, state.next), "the hint row must be empty or hold a turn's colours");
    validate_landing(variant, state);
    require(state.score >= 0 && state.score < std::int64_t{1} << 53U, "the score is negative or too large");
    require(!state.selected || (board.contains(*state.selected) && board[*state.selected] != no_ball),
            "the selected cell holds no ball");
    const auto most_moves = variant.is_puzzle() ? std::ssize(puzzles()[setup.puzzle - 1].solution) : 0;
    require(state.moves_left >= (most_moves > 0 && !state.over ? 1 : 0) && state.moves_left <= most_moves,
            "the number of moves left is impossible");
    require(state.microseconds_left >= 0 && state.microseconds_left <= variant.seconds * 1'000'000 &&
                (has_clock(setup) || !state.clock_started),
            "the clock is impossible");
}

Json Rules::describe(const Setup& setup, const State& state, const Events& events) {
    Json spawned = Json::array();
    Json cleared = Json::array();
    for (const Event& event : events) {
        if (const auto* added = std::get_if<Spawned>(&event)) {
            const auto& [cell, colour] = added->ball;
            spawned.push_back({cell.x, cell.y, colour == joker ? Json(digits_of({joker})) : Json(colour)});
        }
        if (const auto* lines = std::get_if<Cleared>(&event))
            for (const Ball& ball : lines->balls)
                cleared.push_back(encode(ball.cell));
    }
    Json description{{"board", with_mark_replaced(encode(state.board), stored_joker, joker_mark)},
                     {"next", digits_of(state.next)},
                     {"score", state.score},
                     {"selected", encode(state.selected)},
                     {"spawned", spawned},
                     {"cleared", cleared}};
    if (setup.variant.shows_landing)
        description["landing"] = encode(state.landing);
    if (has_clock(setup))
        description["ms_left"] = state.microseconds_left / 1000;
    if (setup.variant.is_puzzle())
        description.update(
            {{"puzzle", setup.puzzle}, {"moves_left", state.moves_left}, {"solved", is_solved(setup, state)}});
    return description;
}

Json Rules::describe_advice(const Advice<Command>& advice) {
    const std::optional<Move> move = advised_move(advice);
    return move ? Json{move->from.x, move->from.y, move->to.x, move->to.y} : Json();
}

Command Rules::random_command(const Setup& /*setup*/, const State& state, Random& dice) {
    if (dice.below(30) == 0)
        return Pass{};
    return Click{state.board.cell_at(dice.below(state.board.size()))};
}

const GameKind& kind() {
    return kind_of<Rules>();
}

} // namespace igroteka::lines
