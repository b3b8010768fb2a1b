// The text forms of Blocks: options, script commands and the state as JSON.

#include "engine/core/fields.hpp"
#include "engine/session/game_kind.hpp"
#include "game/blocks/rules/contest.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/rules/garbage.hpp"
#include "game/blocks/rules/practice.hpp"
#include "game/blocks/rules/rules.hpp"

#include <fmt/format.h>

namespace igroteka::blocks {
namespace {

Json describe_field(const Bricks& field) {
    std::vector<std::string> rows(field.height(), std::string(field.width(), '.'));
    for (int index = 0; index < field.size(); ++index)
        if (const Cell cell = field.cell_at(index); field[cell] != no_brick)
            rows[cell.y][cell.x] = '#';
    return rows;
}

Json describe_side(const Setup& setup, const State& state, int player) {
    const Side& side = state.side(player);
    const Cells covered = cells(setup.system(), side.piece);
    Json description{{"field", describe_field(side.field)},
                     {"piece", encode(std::vector(covered.begin(), covered.end()))},
                     {"box", encode(side.piece.box)},
                     {"shape", encode(side.piece.shape)},
                     {"score", side.score},
                     {"speed", side.speed},
                     {"lines", side.lines},
                     {"won", side.won}};
    if (setup.is_modern())
        description.update({{"next", encode(Rules::see_as(setup, state, player).next)},
                            {"held", encode(side.held)},
                            {"combo", side.combo},
                            {"back_to_back", side.back_to_back}});
    if (setup.has_attacks())
        description.update({{"sent", side.sent}, {"waiting", rows_waiting(side)}});
    if (state.contest)
        description["wins"] = state.contest->wins[player];
    return description;
}

void validate_side(const Setup& setup, const Side& side, bool has_lost) {
    constexpr std::int64_t huge = std::int64_t{1} << 53U;
    constexpr int large = 1 << 30;
    constexpr int most_rows_sent = 16;
    const Well well = empty_well(setup.system());
    const Bricks& field = side.field;
    require(field.width() == well.width() && field.height() == well.height(), "the field has the wrong size");
    require(*std::max_element(field.begin(), field.end()) <= garbage, "the field holds an unknown brick");
    const Piece& piece = side.piece;
    require(within(piece.turns, 0, full_turn - 1) && within(piece.box.x, -4, field.width()) &&
                within(piece.box.y, hover_row, field.height()),
            "the falling piece is off the field");
    require(has_lost || has_room(setup.system(), field, piece), "the field overlaps the falling piece");
    require(setup.is_modern() ? within(std::ssize(side.queue), previews, longest_set_queue) : side.queue.empty(),
            "the queue of pieces has the wrong length");
    const Flight& flight = side.flight;
    require(within(flight.falling, 0, 2'000'000) && within(flight.resting, 0, 2'000'000) &&
                within(flight.resets, 0, most_resets) && within(flight.kick.value_or(0), 0, 4),
            "the falling piece's timers are impossible");
    require(within(side.score, 0, huge) && within(side.lines, 0, huge) && within(side.time, 0, huge) &&
                within(side.speed, 1, large) && within(side.combo, -1, 1 << 20),
            "the score, lines, speed or time are impossible");
    require(within(side.sent, 0, huge) && within(side.turn, 0, huge) && within(side.buried, 0, setup.goal),
            "the rows sent or left are impossible");
    require(side.waiting.size() <= large / most_rows_sent && (setup.has_two_sides() || side.waiting.empty()),
            "too many rows are waiting");
    for (const Attack attack : side.waiting)
        require(within(attack.rows, 1, most_rows_sent) && within(attack.hole, 0, field.width() - 1),
                "a waiting attack is impossible");
}

int read_rival(OptionReader& options) {
    const std::string usual = std::to_string(usual_rival);
    const std::string_view given = options.text("rival", usual);
    const int strength = parse_integer<int>(given).value_or(0);
    if (given != "none" && !within(strength, 1, strongest_rival))
        throw BadInput(fmt::format("option rival takes none, or a strength from 1 to {}, not {}", strongest_rival,
                                   in_quotes(given)));
    return strength;
}

Steer parse_steer(std::span<const std::string_view> words) {
    const int player = words.size() > 1 && words.front() == "rival" ? 1 : 0;
    words = words.subspan(player);
    const Move move = parse_name<Move>(words.empty() ? "" : words.front(), "command");
    require(words.size() <= 2, "a move is followed by one word at most: pressed or held");
    return {move, player, words.size() == 2 ? parse_name<Stroke>(words[1], "kind of move") : Stroke::keyless};
}

Paint parse_paint(std::span<const std::string_view> words) {
    constexpr const char* usage = "paint and erase take cells of the field, each as X Y";
    const std::vector<int> numbers = parse_integers(words.subspan(1), usage);
    require(!numbers.empty() && numbers.size() % 2 == 0, usage);
    Paint stroke{.cells = {}, .fills = words.front() == "paint"};
    for (std::size_t index = 0; index < numbers.size(); index += 2)
        stroke.cells.push_back({numbers[index], numbers[index + 1]});
    return stroke;
}

SetQueue parse_queue(std::span<const std::string_view> words) {
    if (words.size() != 2 || words[1].size() > longest_set_queue)
        throw BadInput(fmt::format("queue takes 1 to {} pieces as one word, such as tszi", longest_set_queue));
    SetQueue queue;
    for (std::size_t index = 0; index < words[1].size(); ++index)
        queue.shapes.push_back(parse_name<Shape>(words[1].substr(index, 1), "piece"));
    return queue;
}

} // namespace

Setup Rules::configure(const Choice& choice) {
    constexpr int most_rows = 1000;
    constexpr int most_wins = 9;
    Setup setup{choice.mode.empty() ? Mode::classic : static_cast<Mode>(index_of_name(modes, choice.mode, "mode")),
                choice.seed};
    OptionReader options(choice);
    if (setup.has_levels())
        setup.level = options.number("level", 1, 1, top_level);
    if (setup.mode == Mode::marathon && options.flag("endless", false))
        setup.goal = 0;
    if (setup.is_race())
        setup.goal = options.number("rows", setup.goal, garbage_rows, most_rows);
    if (setup.mode == Mode::versus)
        setup.rival = read_rival(options);
    const int wins = setup.has_attacks() ? options.number("wins", 1, 1, most_wins) : 1;
    setup.wins = setup.has_two_sides() ? wins : 1;
    options.refuse_others();
    return setup;
}

Choice Rules::next_game(Choice choice, const State& state) {
    choice.seed = Random(state.random).next();
    return choice;
}

Command Rules::parse(const Setup& /*setup*/, std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    const std::string_view first = words.empty() ? "" : words.front();
    if (first == "paint" || first == "erase")
        return parse_paint(words);
    if (first == "queue")
        return parse_queue(words);
    if (first == "next_round" && words.size() == 1)
        return NextRound{};
    return parse_steer(words);
}

std::string Rules::print(const Command& command) {
    std::string line;
    if (const auto* steer = std::get_if<Steer>(&command)) {
        line.append(steer->player == 0 ? "" : "rival ").append(name_of(steer->move));
        if (steer->stroke != Stroke::keyless)
            line.append(" ").append(name_of(steer->stroke));
    } else if (const auto* stroke = std::get_if<Paint>(&command)) {
        line = stroke->fills ? "paint" : "erase";
        for (const Cell cell : stroke->cells)
            line += fmt::format(" {} {}", cell.x, cell.y);
    } else if (const auto* queue = std::get_if<SetQueue>(&command)) {
        line = "queue ";
        for (const Shape shape : queue->shapes)
            line += name_of(shape);
    } else {
        line = "next_round";
    }
    return line;
}

void Rules::edit(const Setup& /*setup*/, State& state, std::string_view json) {
    const Json edit = parse_edit(json, {"field"});
    if (!edit.contains("field"))
        return;
    Bricks& field = state.field;
    std::vector<std::string> rows;
    decode_field(edit, "field", rows);
    const auto fits_width = [&](const std::string& row) { return std::ssize(row) == field.width(); };
    if (std::ssize(rows) != field.height() || !std::all_of(rows.begin(), rows.end(), fits_width))
        throw BadInput(fmt::format("the field must be {} rows of {} cells", field.height(), field.width()));
    for (int index = 0; index < field.size(); ++index) {
        const Cell cell = field.cell_at(index);
        field[cell] = rows[cell.y][cell.x] == '.' ? no_brick : field[cell] == no_brick ? garbage : field[cell];
    }
}

void Rules::validate(const Setup& setup, const State& state) {
    require(state.contest.has_value() == setup.has_two_sides(), "the number of fields is wrong");
    const bool has_lost = state.over || (state.contest && state.contest->interval > round_countdown);
    validate_side(setup, state, has_lost);
    if (!state.contest)
        return;
    const Contest& contest = *state.contest;
    validate_side(setup, contest.rival, has_lost);
    require(contest.wins.size() == 2 && within(contest.wins[0], 0, setup.wins - (state.over ? 0 : 1)) &&
                within(contest.wins[1], 0, setup.wins - (state.over ? 0 : 1)) &&
                within(contest.winner.value_or(0), 0, 1) && contest.rival.over == state.over,
            "the rounds won are impossible");
    require(within(contest.interval, 0, round_interval) && within(contest.round_time, 0, state.time),
            "the round's time is impossible");
}

Json Rules::describe(const Setup& setup, const State& state, const Events& /*events*/) {
    Json description = describe_side(setup, state, 0);
    if (state.contest)
        description.update(
            {{"rival", describe_side(setup, state, 1)}, {"between_rounds", state.contest->interval > 0}});
    return description;
}

Json Rules::describe_advice(const Advice<Command>& advice) {
    Json lines;
    for (const Command& command : advice.commands)
        lines.push_back(print(command));
    return lines;
}

Command Rules::random_command(const Setup& setup, const State& state, Random& dice) {
    if (setup.mode == Mode::calm && dice.below(16) == 0) {
        if (dice.below(4) == 0)
            return SetQueue{{dice.pick(all_shapes)}};
        const Cell cell = state.field.cell_at(dice.below(state.field.size()));
        return Paint{{cell}, state.field[cell] == no_brick};
    }
    if (state.contest && dice.below(32) == 0)
        return NextRound{};
    const auto move = static_cast<Move>(dice.below(static_cast<int>(names_of(Move{}).size())));
    const int player = state.contest ? dice.below(2) : 0;
    return Steer{move, player, static_cast<Stroke>(dice.below(static_cast<int>(names_of(Stroke{}).size())))};
}

const GameKind& kind() {
    return kind_of<Rules>();
}

} // namespace igroteka::blocks
