// The text forms of Blocks: script commands and the state as JSON.

#include "engine/core/fields.hpp"
#include "engine/session/game_kind.hpp"
#include "game/blocks/rules/field.hpp"
#include "game/blocks/rules/rules.hpp"

#include <fmt/format.h>

namespace igroteka::blocks {
namespace {

bool within(std::int64_t value, std::int64_t least, std::int64_t most) {
    return value >= least && value <= most;
}

Json describe_field(const Bricks& field) {
    std::vector<std::string> rows(field.height(), std::string(field.width(), '.'));
    for (int index = 0; index < field.size(); ++index)
        if (const Cell cell = field.cell_at(index); field[cell] != no_brick)
            rows[cell.y][cell.x] = '#';
    return rows;
}

} // namespace

Setup Rules::configure(const Choice& choice) {
    OptionReader(choice).refuse_others();
    return {choice.mode.empty() ? Mode::classic : static_cast<Mode>(index_of_name(modes, choice.mode, "mode")),
            choice.seed};
}

Choice Rules::next_game(Choice choice, const State& state) {
    choice.seed = Random(state.random).next();
    return choice;
}

Move Rules::parse(const Setup& /*setup*/, std::string_view line) {
    return parse_name<Move>(line, "command");
}

std::string Rules::print(Move move) {
    return std::string(name_of(move));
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
    constexpr std::int64_t huge = std::int64_t{1} << 53U;
    constexpr int large = 1 << 30;
    const Well well = empty_well(setup.system());
    const Bricks& field = state.field;
    require(field.width() == well.width() && field.height() == well.height(), "the field has the wrong size");
    require(*std::max_element(field.begin(), field.end()) <= garbage, "the field holds an unknown brick");
    const Piece& piece = state.piece;
    require(within(piece.turns, 0, full_turn - 1) && within(piece.box.x, -4, field.width()) &&
                within(piece.box.y, hover_row, field.height()),
            "the falling piece is off the field");
    require(state.over || has_room(setup.system(), field, piece), "the field overlaps the falling piece");
    require(setup.is_modern() ? within(std::ssize(state.queue), previews, previews + 7) : state.queue.empty(),
            "the queue of pieces has the wrong length");
    const Flight& flight = state.flight;
    require(within(flight.falling, 0, 2'000'000) && within(flight.resting, 0, 2'000'000) &&
                within(flight.resets, 0, 15) && within(flight.kick.value_or(0), 0, 4),
            "the falling piece's timers are impossible");
    require(within(state.score, 0, huge) && within(state.lines, 0, huge) && within(state.time, 0, huge) &&
                within(state.speed, 1, large) && within(state.combo, -1, 1 << 20),
            "the score, lines, speed or time are impossible");
}

Json Rules::describe(const Setup& setup, const State& state, const Events& /*events*/) {
    const Cells covered = cells(setup.system(), state.piece);
    Json description{{"field", describe_field(state.field)},
                     {"piece", encode(std::vector(covered.begin(), covered.end()))},
                     {"box", encode(state.piece.box)},
                     {"shape", encode(state.piece.shape)},
                     {"score", state.score},
                     {"speed", state.speed},
                     {"lines", state.lines},
                     {"won", state.won}};
    if (setup.is_modern())
        description.update({{"next", encode(see(setup, state).next)},
                            {"held", encode(state.held)},
                            {"combo", state.combo},
                            {"back_to_back", state.back_to_back}});
    return description;
}

Json Rules::describe_advice(const Advice<Move>& advice) {
    return advice.commands.empty() ? Json() : encode(advice.commands);
}

Move Rules::random_command(const Setup& /*setup*/, const State& /*state*/, Random& dice) {
    return static_cast<Move>(dice.below(static_cast<int>(names_of(Move{}).size())));
}

const GameKind& kind() {
    return kind_of<Rules>();
}

} // namespace igroteka::blocks
