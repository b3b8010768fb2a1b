// The text forms of Snake: options, script commands and the state as JSON.

#include "engine/core/fields.hpp"
#include "engine/session/game_kind.hpp"
#include "game/snake/rules/courses.hpp"
#include "game/snake/rules/rules.hpp"

namespace igroteka::snake {
namespace {

void validate_snake(const Setup& setup, const Snake& snake, Grid<std::uint8_t>& taken) {
    require(!snake.body.empty(), "a snake has no body");
    for (std::size_t index = 0; index < snake.body.size(); ++index) {
        const Cell cell = snake.body[index];
        require(taken.contains(cell) && taken[cell] == 0, "a snake lies off the field or on something");
        require(index == 0 || setup.way_between(snake.body[index - 1], cell), "a snake is in pieces");
        taken[cell] = 1;
    }
    const std::optional<Cell>& before = snake.tail_before;
    require(!before || before == snake.body.back() || setup.way_between(snake.body.back(), *before),
            "a snake's tail has jumped");
    require(snake.turns.size() <= most_queued_turns, "too many turns are queued");
    require(snake.score >= 0 && snake.score <= static_cast<int>(snake.body.size()), "a snake's score is impossible");
}

Json describe_snake(const Snake& snake) {
    return {{"body", encode(snake.body)},
            {"heading", encode(snake.heading)},
            {"score", snake.score},
            {"crashed", snake.crashed}};
}

} // namespace

Setup Rules::configure(const Choice& choice) {
    Setup setup;
    setup.mode = choice.mode.empty() ? Mode::classic : static_cast<Mode>(index_of_name(modes, choice.mode, "mode"));
    setup.seed = choice.seed;
    OptionReader options(choice);
    setup.size = options.number("size", usual_size(setup.mode), 8, 64);
    setup.walls = options.flag("walls", setup.mode != Mode::classic && setup.mode != Mode::calm);
    setup.length = options.number("length", 3, 1, setup.size / 2);
    setup.obstacles = {setup.size, setup.size};
    setup.category = std::string(modes[static_cast<int>(setup.mode)]) + "-" + std::to_string(setup.size) +
                     (setup.walls ? "-walls" : "") +
                     (setup.length == 3 ? "" : "-length" + std::to_string(setup.length));
    if (setup.mode == Mode::obstacles) {
        // Course 0 is any of them, by the seed.
        const int course = options.number("course", 0, 0, course_count);
        setup.obstacles =
            lay_course(course > 0 ? course : 1 + static_cast<int>(choice.seed % course_count), setup.size);
        setup.category += "-course" + std::to_string(course);
    }
    options.refuse_others();
    return setup;
}

Choice Rules::next_game(Choice choice, const State& state) {
    choice.seed = Random(state.random).next();
    return choice;
}

Command Rules::parse(const Setup& /*setup*/, std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() == 1 && words[0] == "step")
        return Step{};
    if (words.size() == 1 && words[0] == "start")
        return Start{};
    if (!words.empty() && (words[0] == "turn" || words[0] == "turn2")) {
        require(words.size() == 2, "turn takes one direction: up, right, down or left");
        return Turn{parse_name<Direction>(words[1], "direction"), words[0] == "turn" ? 0 : 1};
    }
    throw BadInput("unknown command " + in_quotes(line) + "; Snake takes: turn WAY, turn2 WAY, start, step");
}

std::string Rules::print(const Command& command) {
    if (const auto* turn = std::get_if<Turn>(&command))
        return (turn->snake == 0 ? "turn " : "turn2 ") + std::string(name_of(turn->direction));
    return std::holds_alternative<Start>(command) ? "start" : "step";
}

void Rules::edit(const Setup& /*setup*/, State& state, std::string_view json) {
    decode_field(parse_edit(json, {"food"}), "food", state.food);
}

void Rules::validate(const Setup& setup, const State& state) {
    require(state.snakes.size() == (setup.has_rival() ? 2 : 1), "the number of snakes is wrong");
    Grid<std::uint8_t> taken = setup.obstacles;
    for (const Snake& snake : state.snakes)
        validate_snake(setup, snake, taken);
    require(state.food ? taken.contains(*state.food) && taken[*state.food] == 0 : state.over,
            "the food must lie on a free cell");
    require(state.clock >= 0 && state.clock < 1'000'000 && state.steps >= 0 && state.steps < std::int64_t{1} << 53U,
            "the clock is impossible");
}

Json Rules::describe(const Setup& setup, const State& state, const Events& /*events*/) {
    Json description = describe_snake(state.snakes[0]);
    description.update({{"food", encode(state.food)},
                        {"step_ms", step_microseconds(setup, state) / 1000.0},
                        {"started", state.started},
                        {"won", winner(state) == 0}});
    if (setup.has_rival())
        description["rival"] = describe_snake(state.snakes[1]);
    if (setup.mode == Mode::obstacles)
        description["obstacles"] = encode(setup.obstacles);
    return description;
}

Json Rules::describe_advice(const Advice<Command>& advice) {
    const std::vector<Direction> steps = advised_steps(advice);
    return steps.empty() ? Json() : encode(steps.front());
}

Command Rules::random_command(const Setup& /*setup*/, const State& /*state*/, Random& dice) {
    const int roll = dice.below(10);
    if (roll < 2)
        return roll == 0 ? Command(Start{}) : Command(Step{});
    return Turn{dice.pick(all_directions), roll % 2};
}

const GameKind& kind() {
    return kind_of<Rules>();
}

} // namespace igroteka::snake
