// The text forms of Jigsaw: options, script commands and the state as JSON.

#include "engine/core/fields.hpp"
#include "engine/core/utf8.hpp"
#include "engine/session/game_kind.hpp"
#include "game/jigsaw/rules/layout.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/rules/table.hpp"

#include <fmt/ranges.h>

namespace igroteka::jigsaw {
namespace {

constexpr const char* commands_usage =
    "Jigsaw takes: move P X Y [P...], turn P, turn-left P, stow TRAY P..., shelve TRAY P..., name TRAY [TEXT], arrange "
    "X Y P..., pile X Y P... [-1 P...], unpack X Y P..., spread, scatter";

constexpr int between_piles = -1;
constexpr std::size_t most_piles = 32;

std::string listed(const std::vector<int>& pieces) {
    return fmt::format("{}{}", pieces.empty() ? "" : " ", fmt::join(pieces, " "));
}

int tray_numbered(int number, int least) {
    require(number >= least && number <= most_trays, "the trays are numbered 1 to 99");
    return number;
}

void validate_piece(const Setup& setup, const State& state, int index) {
    const Piece& piece = state.pieces[index];
    require(std::abs(std::int64_t{piece.at.x}) <= setup.reach.x && std::abs(std::int64_t{piece.at.y}) <= setup.reach.y,
            "a piece is off the table");
    require(piece.turn >= 0 && piece.turn <= (setup.rotation ? 3 : 0),
            "a piece is turned in a way that this game does not allow");
    require(piece.layer >= 0 && piece.layer <= state.top_layer, "a piece's layer is impossible");
    require(piece.tray >= 0 && piece.tray <= most_trays, "there is no such tray");
    require(piece.group >= 0 && piece.group <= index, "a group must have the number of its first piece");
    const Piece& first = state.pieces[piece.group];
    require(first.group == piece.group && first.turn == piece.turn && first.placed == piece.placed &&
                origin_of(setup, state, index) == origin_of(setup, state, piece.group),
            "the pieces of a group do not fit together");
    require(piece.tray == first.tray, "the pieces of a group must be in one tray");
    require(!piece.placed || (piece.turn == 0 && piece.tray == 0 && piece.at == setup.home_of(index) &&
                              (setup.has_grid || state.over)),
            "a piece marked as placed is not in its place");
    require(!setup.for_child || piece.placed || (piece.group == index && piece.tray == 0),
            "a child's pieces cannot be joined outside their places, or be in trays");
}

void configure_for_child(Setup& setup, OptionReader& options) {
    const std::string_view text = options.text("pieces", "9");
    const int count = parse_integer<int>(text).value_or(0);
    if (std::ranges::count(child_counts, count) == 0)
        throw BadInput("a child's puzzle has 4, 9, 12 or 16 pieces, not " + in_quotes(text));
    setup.grid = exact_grid_for(setup.picture.shape, count);
    setup.rotation = false;
    setup.for_child = true;
}

void configure_classic(Setup& setup, OptionReader& options) {
    constexpr int most_snug_pieces = 120;
    setup.grid = grid_for(setup.picture.shape, options.number("pieces", usual_pieces, fewest_pieces, most_pieces));
    setup.rotation = options.flag("rotation", true);
    setup.has_grid = options.flag("grid", true);
    setup.is_snug = options.flag("snug", false) && setup.count() <= most_snug_pieces;
    setup.cut = parse_name<CutStyle>(options.text("cut", "classic"), "cut");
}

} // namespace

Setup Rules::configure(const Choice& choice) {
    if (!choice.mode.empty())
        index_of_name(modes, choice.mode, "mode");
    OptionReader options(choice);
    Setup setup;
    setup.picture = PictureChoice::read(options);
    (choice.mode == child_mode ? configure_for_child : configure_classic)(setup, options);
    setup.seed = choice.seed;
    options.refuse_others();
    measure_table(setup);
    return setup;
}

Choice Rules::next_game(Choice choice, const State& /*state*/) {
    return with_next_seed(std::move(choice));
}

Command Rules::parse(const Setup& setup, std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    require(!words.empty(), commands_usage);
    if (words[0] == "name" && words.size() >= 2) {
        const std::string_view text = trimmed(line.substr(words[1].data() + words[1].size() - line.data()));
        return NameTray{tray_numbered(parse_integer<int>(words[1]).value_or(0), 1), tidy_tray_name(text)};
    }
    const std::vector<int> numbers = parse_integers(std::span(words).subspan(1), commands_usage);
    const auto piece = [&](std::size_t index) {
        if (numbers[index] < 0 || numbers[index] >= setup.count())
            throw BadInput(
                fmt::format("there is no piece {}; they are numbered 0 to {}", numbers[index], setup.count() - 1));
        return numbers[index];
    };
    const auto pieces_from = [&](std::size_t first) {
        std::vector<int> pieces;
        for (; first < numbers.size(); ++first)
            pieces.push_back(piece(first));
        return pieces;
    };
    if (words[0] == "move" && numbers.size() >= 3)
        return Move{piece(0), {numbers[1], numbers[2]}, pieces_from(3)};
    if ((words[0] == "turn" || words[0] == "turn-left") && numbers.size() == 1)
        return Turn{piece(0), words[0] == "turn"};
    if ((words[0] == "stow" || words[0] == "shelve") && numbers.size() >= 2)
        return Stow{tray_numbered(numbers[0], words[0] == "stow" ? 1 : 0), pieces_from(1), words[0] == "shelve"};
    if (words[0] == "arrange" && numbers.size() >= 3)
        return Arrange{{numbers[0], numbers[1]}, pieces_from(2)};
    if (words[0] == "unpack" && numbers.size() >= 3)
        return Unpack{{numbers[0], numbers[1]}, pieces_from(2)};
    if (words[0] == "pile" && numbers.size() >= 3) {
        Pile pile{{numbers[0], numbers[1]}, {{}}};
        for (std::size_t index = 2; index < numbers.size(); ++index)
            if (numbers[index] == between_piles)
                pile.piles.emplace_back();
            else
                pile.piles.back().push_back(piece(index));
        require(pile.piles.size() <= most_piles, "there may be 32 piles at most");
        return pile;
    }
    if ((words[0] == "spread" || words[0] == "scatter") && numbers.empty())
        return Spread{words[0] == "scatter"};
    throw BadInput("unknown command " + in_quotes(line) + "; " + commands_usage);
}

std::string Rules::print(const Command& command) {
    if (const auto* move = std::get_if<Move>(&command))
        return fmt::format("move {} {} {}{}", move->piece, move->to.x, move->to.y, listed(move->others));
    if (const auto* turn = std::get_if<Turn>(&command))
        return fmt::format("{} {}", turn->clockwise ? "turn" : "turn-left", turn->piece);
    if (const auto* stow = std::get_if<Stow>(&command))
        return fmt::format("{} {}{}", stow->with_groups ? "shelve" : "stow", stow->tray, listed(stow->pieces));
    if (const auto* naming = std::get_if<NameTray>(&command))
        return fmt::format("name {}{}{}", naming->tray, naming->name.empty() ? "" : " ", naming->name);
    if (const auto* arrange = std::get_if<Arrange>(&command))
        return fmt::format("arrange {} {}{}", arrange->around.x, arrange->around.y, listed(arrange->pieces));
    if (const auto* unpack = std::get_if<Unpack>(&command))
        return fmt::format("unpack {} {}{}", unpack->around.x, unpack->around.y, listed(unpack->pieces));
    if (const auto* pile = std::get_if<Pile>(&command)) {
        std::string line = fmt::format("pile {} {}", pile->around.x, pile->around.y);
        for (const std::vector<int>& pieces : pile->piles)
            line += (&pieces == pile->piles.data() ? "" : listed({between_piles})) + listed(pieces);
        return line;
    }
    return std::get<Spread>(command).shuffled ? "scatter" : "spread";
}

void Rules::edit(const Setup& setup, State& state, std::string_view json) {
    decode_field(parse_edit(json, {"pieces"}), "pieces", state.pieces);
    for (const Piece& piece : state.pieces)
        state.top_layer = std::max(state.top_layer, piece.layer);
    state.over = is_complete(setup, state);
}

void Rules::validate(const Setup& setup, const State& state) {
    require(std::ssize(state.pieces) == setup.count(), "the number of pieces is not the game's");
    require(
        state.tray_names.size() <= most_trays &&
            std::ranges::all_of(state.tray_names, [](const std::string& name) { return name == tidy_tray_name(name); }),
        "the trays' names are impossible");
    require(state.top_layer < 1 << 30, "the top layer is impossible");
    for (int index = 0; index < setup.count(); ++index)
        validate_piece(setup, state, index);
    require(state.over == is_complete(setup, state), "it is wrong about whether the puzzle is done");
}

Json Rules::describe(const Setup& setup, const State& state, const Events& /*events*/) {
    return {{"grid", encode(setup.grid)},     {"cell", encode(setup.cell)},     {"reach", encode(setup.reach)},
            {"fitted", pieces_fitted(state)}, {"tray_names", state.tray_names}, {"pieces", encode(state.pieces)}};
}

Json Rules::describe_advice(const Advice<Command>& advice) {
    Json commands;
    for (const Command& command : advice.commands)
        commands.push_back(print(command));
    return commands;
}

Command Rules::random_command(const Setup& setup, const State& state, Random& dice) {
    const int piece = dice.below(setup.count());
    const int other = dice.below(setup.count());
    const Cell beside = state.pieces[other].at + offset(dice.pick(all_directions)) * (piece_side + piece_side / 10);
    if (setup.for_child)
        return Move{piece, setup.home_of(dice.below(4) == 0 ? piece : other)};
    switch (dice.below(11)) {
    case 7: return Unpack{beside, {piece, other}};
    case 0: return Stow{1 + other % usual_trays, {piece, other}, piece % 2 == 0};
    case 6: return NameTray{1 + other % usual_trays, std::string(piece % 3, 'a')};
    case 1: return Arrange{beside, {piece, other}};
    case 2: return Spread{other % 2 == 0};
    case 5: return Pile{beside, {{piece}, {other}}};
    case 3: return Move{piece, beside * 3, {other}};
    case 4: return Turn{piece, other % 2 == 0};
    default: return Move{piece, beside};
    }
}

std::string tidy_tray_name(std::string_view text) {
    return std::string(trimmed(printable(text, longest_tray_name)));
}

const GameKind& kind() {
    return kind_of<Rules>();
}

} // namespace igroteka::jigsaw
