// The text forms of Snake: options, script commands and the state as JSON.

#include "engine/core/fields.hpp"
#include "engine/session/game_kind.hpp"
#include "game/snake/rules/courses.hpp"
#include "game/snake/rules/rounds.hpp"
#include "game/snake/rules/rules.hpp"

#include <algorithm>

namespace igroteka::snake {
namespace {

constexpr std::array<std::string_view, most_snakes> turn_words{"turn", "turn2", "turn3", "turn4"};

void configure_field(Setup& setup, OptionReader& options) {
    setup.size = options.number("size", usual_size(setup.mode), 8, 64);
    setup.walls = options.flag("walls", setup.mode != Mode::classic && setup.mode != Mode::calm);
    setup.length = options.number("length", usual_length, 1, setup.size / 2);
    setup.obstacles = {setup.size, setup.size};
    setup.category += "-" + std::to_string(setup.size) + (setup.walls ? "-walls" : "") +
                      (setup.length == usual_length ? "" : "-length" + std::to_string(setup.length));
}

void configure_course(Setup& setup, OptionReader& options) {
    // Course 0 is any of them, by the seed.
    const int course = options.number("course", 0, 0, course_count);
    setup.obstacles = lay_course(course > 0 ? course : 1 + static_cast<int>(setup.seed % course_count), setup.size);
    setup.category += "-course" + std::to_string(course);
}

void configure_level(Setup& setup, OptionReader& options) {
    const Level& level = level_numbered(options.number("level", 1, 1, level_count));
    static_cast<Terrain&>(setup) = level.terrain;
    setup.level = &level;
    setup.players.resize(level.starts.size(), level.design.rivals);
    // Its food falls the same way for everybody, or its par and its record would be a matter of luck.
    setup.seed = level.number;
    setup.category += "-" + std::to_string(level.number);
}

void configure_match(Setup& setup, OptionReader& options) {
    setup.players.clear();
    for (const std::string_view name : split(options.text("snakes", "person+medium"), '+'))
        setup.players.push_back(parse_name<PlayerKind>(name, "player"));
    require(setup.snakes() >= 2 && setup.snakes() <= most_snakes,
            "option snakes takes two to four players joined by +, such as person+easy+hard");
    setup.rounds = options.number("rounds", usual_rounds, 1, most_rounds);
    setup.category += "-to" + std::to_string(setup.rounds);
    for (const PlayerKind player : setup.players)
        setup.category.append("-").append(name_of(player));
}

/// A snake that has left its round may lie under others.
void validate_snake(const Setup& setup, const Snake& snake, Grid<std::uint8_t>& taken) {
    const bool is_out = setup.has_rounds() && snake.crashed;
    require(!snake.body.empty(), "a snake has no body");
    for (std::size_t index = 0; index < snake.body.size(); ++index) {
        const Cell cell = snake.body[index];
        require(setup.is_open(cell) && (is_out || taken[cell] == 0), "a snake lies off the field or on something");
        require(index == 0 || setup.way_between(snake.body[index - 1], cell), "a snake is in pieces");
        taken[cell] |= is_out ? 0 : 1;
    }
    const std::optional<Cell>& before = snake.tail_before;
    require(!before || before == snake.body.back() || setup.way_between(snake.body.back(), *before),
            "a snake's tail has jumped");
    require(snake.turns.size() <= most_queued_turns, "too many turns are queued");
    const int most_score = setup.level          ? setup.level->design.goal
                           : setup.has_rounds() ? winning_score
                                                : static_cast<int>(snake.body.size());
    require(snake.score >= 0 && snake.score <= most_score, "a snake's score is impossible");
    for (const int count : {snake.growth, snake.steps_out})
        require(count >= 0 && count <= taken.size(), "a snake's growth or time out is impossible");
    require(snake.wins >= 0 && snake.wins <= setup.rounds, "a snake's wins are impossible");
}

void validate_round(const Setup& setup, const State& state, const Grid<std::uint8_t>& taken) {
    const Round& round = *state.round;

    const auto is_free = [&](Cell cell) { return taken.contains(cell) && taken[cell] == 0; };
    require(within(round.number, 1, setup.level ? lives_in_a_level : last_round) && within(round.steps_left, 0, 1000) &&
                within(round.apples, 0, 1'000'000'000) && within(round.apple_age, 0, oldest_apple) &&
                within(round.winner.value_or(0), 0, setup.snakes() - 1) &&
                within(round.keys, 0, setup.level ? static_cast<int>(setup.level->locks.size()) : 0),
            "the round is impossible");
    const bool is_decided = setup.level ? round.number == lives_in_a_level && round.phase == Phase::round_over
                                        : std::any_of(state.snakes.begin(), state.snakes.end(),
                                                      [&](const Snake& snake) { return snake.wins == setup.rounds; });
    require(state.over || !is_decided, "the game goes on after its last round");
    require(!round.mushroom || is_free(*round.mushroom), "the mushroom must lie on a free cell");
    if (const std::optional<Cherries>& cherries = round.cherries)
        require(is_free(cherries->cell) && within(cherries->steps_left, 1, cherries->steps_at_first),
                "the cherries are impossible");
}

Json describe_snake(const Snake& snake) {
    return {{"body", encode(snake.body)},
            {"heading", encode(snake.heading)},
            {"score", snake.score},
            {"crashed", snake.crashed}};
}

Json describe_level(const Setup& setup, const State& state) {
    const Level& level = *setup.level;
    std::vector<Cell> raised;
    for (const Spikes& spikes : level.spikes)
        if (spikes.wait(state.steps) > 0)
            raised.push_back(spikes.cell);
    Json portals = Json::array();
    for (const Portal& ends : setup.portals)
        portals.push_back(encode(std::vector(ends.begin(), ends.end())));
    return {{"level", level.number},
            {"goal", level.design.goal},
            {"lives", lives_left(state)},
            {"stars", star_count(setup, state)},
            {"obstacles", encode(blocked_cells(setup, state))},
            {"portals", std::move(portals)},
            {"spikes", encode(raised)},
            {"mushroom", encode(state.round->mushroom)},
            {"key", encode(key_to_fetch(setup, state))},
            {"burrow", is_burrow_open(setup, state) ? encode(level.burrow) : Json()}};
}

Json describe_round(const Setup& setup, const State& state) {
    Json snakes = Json::array();
    for (int index = 0; index < setup.snakes(); ++index) {
        snakes.push_back(describe_snake(state.snakes[index]));
        snakes.back().update({{"player", encode(setup.players[index])}, {"wins", state.snakes[index].wins}});
    }
    Json description = setup.level ? describe_level(setup, state) : Json::object();
    description.update({{"snakes", std::move(snakes)},
                        {"round", state.round->number},
                        {"phase", encode(state.round->phase)},
                        {"winner", encode(state.round->winner)},
                        {"cherries", encode(state.round->cherries)}});
    return description;
}

} // namespace

Setup Rules::configure(const Choice& choice) {
    Setup setup;
    setup.mode = choice.mode.empty() ? Mode::classic : static_cast<Mode>(index_of_name(modes, choice.mode, "mode"));
    setup.seed = choice.seed;
    setup.category = modes[static_cast<int>(setup.mode)];
    setup.players = {PlayerKind::person};
    if (setup.mode == Mode::two || setup.mode == Mode::duel)
        setup.players.push_back(setup.mode == Mode::two ? PlayerKind::person : PlayerKind::hard);
    OptionReader options(choice);
    setup.mode == Mode::campaign ? configure_level(setup, options) : configure_field(setup, options);
    if (setup.mode == Mode::obstacles)
        configure_course(setup, options);
    if (setup.mode == Mode::match)
        configure_match(setup, options);
    if (setup.mode != Mode::classic)
        setup.speed = parse_name<Speed>(options.text("speed", name_of(Speed::normal)), "speed");
    if (setup.speed != Speed::normal)
        setup.category.append("-").append(name_of(setup.speed));
    options.refuse_others();
    return setup;
}

Choice Rules::next_game(Choice choice, const State& state) {
    choice.seed = Random(state.random).next();
    if (const Level* level = configure(choice).level; level && level->number < level_count && winner(state) == 0)
        choice.options["level"] = std::to_string(level->number + 1);
    return choice;
}

Command Rules::parse(const Setup& /*setup*/, std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() == 1 && words[0] == "step")
        return Step{};
    if (words.size() == 1 && words[0] == "start")
        return Start{};
    const auto snake = std::find(turn_words.begin(), turn_words.end(), words.empty() ? "" : words[0]);
    if (snake != turn_words.end()) {
        require(words.size() == 2, "turn takes one direction: up, right, down or left");
        return Turn{parse_name<Direction>(words[1], "direction"), static_cast<int>(snake - turn_words.begin())};
    }
    throw BadInput("unknown command " + in_quotes(line) + "; Snake takes: turn WAY, turn2 to turn4 WAY, start, step");
}

std::string Rules::print(const Command& command) {
    if (const auto* turn = std::get_if<Turn>(&command))
        return std::string(turn_words[turn->snake]).append(" ").append(name_of(turn->direction));
    return std::holds_alternative<Start>(command) ? "start" : "step";
}

void Rules::edit(const Setup& /*setup*/, State& state, std::string_view json) {
    decode_field(parse_edit(json, {"food"}), "food", state.food);
}

void Rules::validate(const Setup& setup, const State& state) {
    require(state.snakes.size() == setup.players.size(), "the number of snakes is wrong");
    require(state.round.has_value() == setup.has_rounds(), "only the campaign and a match have rounds");
    Grid<std::uint8_t> taken = setup.obstacles;
    for (const Snake& snake : state.snakes)
        validate_snake(setup, snake, taken);
    require(state.over || state.round || std::ranges::none_of(state.snakes, &Snake::crashed),
            "a snake has crashed, yet the game goes on");
    require(state.food ? taken.contains(*state.food) && taken[*state.food] == 0 : state.over || state.round,
            "the food must lie on a free cell");
    if (state.round)
        validate_round(setup, state, taken);
    require(state.clock >= 0 && state.clock < 1'000'000 && state.steps >= 0 && state.steps < std::int64_t{1} << 53U,
            "the clock is impossible");
}

Json Rules::describe(const Setup& setup, const State& state, const Events& /*events*/) {
    Json description = describe_snake(state.snakes[0]);
    description.update({{"food", encode(state.food)},
                        {"step_ms", step_microseconds(setup, state) / 1000.0},
                        {"started", state.started},
                        {"won", winner(state) == 0}});
    if (setup.has_rounds())
        description.update(describe_round(setup, state));
    else if (setup.snakes() > 1)
        description["rival"] = describe_snake(state.snakes[1]);
    if (setup.mode == Mode::obstacles)
        description["obstacles"] = encode(setup.obstacles);
    return description;
}

Json Rules::describe_advice(const Advice<Command>& advice) {
    const std::vector<Direction> steps = advised_steps(advice);
    return steps.empty() ? Json() : encode(steps.front());
}

Command Rules::random_command(const Setup& setup, const State& /*state*/, Random& dice) {
    const int roll = dice.below(10);
    if (roll < 2)
        return roll == 0 ? Command(Start{}) : Command(Step{});
    return Turn{dice.pick(all_directions), roll % std::max(2, setup.snakes())};
}

const GameKind& kind() {
    return kind_of<Rules>();
}

} // namespace igroteka::snake
