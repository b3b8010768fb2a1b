#include "game/lines/view/words.hpp"

#include "engine/language/language.hpp"
#include "engine/session/match.hpp"

#include "game/lines/rules/rules.hpp"

namespace igroteka::lines {
namespace {

std::string_view balls_of(BallColour colour) {
    // Translators: these follow a number or "for", as in "Makes four reds" and "Frees a cell for the reds".
    constexpr std::array<std::string_view, joker> names{
        translatable("reds"),        translatable("oranges"), translatable("yellows"), translatable("greens"),
        translatable("light blues"), translatable("blues"),   translatable("violets"), translatable("whites"),
        translatable("browns"),      translatable("jokers")};
    return tr(names.at(colour - 1));
}

/// "four reds".
std::string so_many(const Reason& reason) {
    constexpr std::array<std::string_view, 8> numbers{
        translatable("two"), translatable("three"), translatable("four"),  translatable("five"),
        translatable("six"), translatable("seven"), translatable("eight"), translatable("nine")};
    const int place = reason.count - 2;
    const bool has_word = place >= 0 && place < std::ssize(numbers);
    // Translators: a number, in words or digits, and then the balls.
    return tr("{} {}", has_word ? std::string(tr(numbers[place])) : std::to_string(reason.count),
              balls_of(reason.colour));
}

std::string sentences(const std::vector<Reason>& reasons) {
    std::string text;
    for (const Reason& reason : reasons)
        text += (text.empty() ? "" : " ") + sentence(reason);
    return text;
}

} // namespace

std::string sentence(const Reason& reason) {
    using Kind = Reason::Kind;
    const auto plain = [](std::string_view text) { return std::string(text); };
    switch (reason.kind) {
    case Kind::clears: return tr("Clears {}.", so_many(reason));
    case Kind::clears_on_landing: return tr("Clears {} once the small balls land.", so_many(reason));
    case Kind::gathers: return tr("Makes {}.", so_many(reason));
    case Kind::threatens: return tr("Makes {}, and the last one can get there.", so_many(reason));
    case Kind::builds_long: return tr("Makes {} in a row of six, which scores more.", so_many(reason));
    case Kind::more_coming: return plain(tr("That colour is coming next."));
    case Kind::unblocks: return tr("Frees a cell for the {}.", balls_of(reason.colour));
    case Kind::opens_path: return tr("Opens a path for the last of the {}.", balls_of(reason.colour));
    case Kind::opens_corner: return plain(tr("Opens the corner."));
    case Kind::opens_cells: return tr_count("Opens the way to {} cell.", "Opens the way to {} cells.", reason.count);
    case Kind::takes_landing: return plain(tr("Sends a new ball elsewhere."));
    case Kind::finds_room: return plain(tr("Takes a lone ball to where more lines are open to it."));
    case Kind::spoils_nothing: return plain(tr("Waits for more balls, spoiling no line and closing no path."));
    case Kind::spoils_least: return plain(tr("No move builds much here, and this one spoils least."));
    case Kind::misses: return tr("Misses {}, ready to clear.", so_many(reason));
    case Kind::skips: return plain(tr("A skipped move builds nothing, and new balls still come."));
    case Kind::breaks_up: return tr("Breaks up {}.", so_many(reason));
    case Kind::blocks: return tr("Gets in the way of {}.", so_many(reason));
    case Kind::dead_end: return tr("The last of the {} cannot get there.", balls_of(reason.colour));
    case Kind::no_room: return plain(tr("Joins its colour where no line fits."));
    case Kind::cuts_off: return tr_count("Cuts off {} empty cell.", "Cuts off {} empty cells.", reason.count);
    case Kind::builds_nothing: return plain(tr("Builds nothing and frees nothing, while new balls come."));
    case Kind::does_less: break;
    }
    return plain(tr("Another move does more with the same turn."));
}

std::string summary(const AnyMatch& match) {
    const auto& game = match_of<Rules>(match);
    const std::string moves = tr_count("{} move", "{} moves", match.turns());
    if (game.setup().mode == Mode::puzzle)
        return tr("Puzzle {}", std::to_string(game.setup().puzzle)) + " · " + moves;
    return tr_count("{} point", "{} points", game.state().score) + " · " + moves;
}

std::string explanation(const Sight& sight, std::optional<Move> move) {
    if (!move)
        return std::string(tr("No ball can move: press “Skip move”."));
    return sentences(reasons_for(sight, *move));
}

std::string criticism(const Sight& sight, const Assessment& grade) {
    if (sight.variant.is_puzzle())
        return std::string(tr("After this, the moves left are too few."));
    return sentences(reasons_against(sight, grade.played.move, grade.best[0].move));
}

std::string_view poor_moves_name(Grade grade) {
    return grade == Grade::inaccuracy ? tr("Inaccuracies") : grade == Grade::mistake ? tr("Mistakes") : tr("Blunders");
}

std::string_view grade_name(Grade grade) {
    const std::array names{tr("Best move"), tr("Good move"), tr("Inaccuracy"), tr("Mistake"), tr("Blunder")};
    return names[static_cast<int>(grade)];
}

std::string loss_text(int loss) {
    const int tenths = (loss + 99) / (worth_of_ball / 10);
    return loss > 0 ? "−" + decimal_text(tenths, 1) : "";
}

std::string decimal_text(std::int64_t parts, int places) {
    const std::int64_t whole = places == 1 ? 10 : 100;
    // Translators: a number and its decimal fraction.
    return tr("{}.{}", std::to_string(parts / whole), std::to_string(whole + parts % whole).substr(1));
}

std::string move_text(const Board& board, std::optional<Move> move) {
    const auto name = [&](Cell cell) { return column_name(cell.x) + row_name(board, cell.y); };
    return move ? name(move->from) + " → " + name(move->to) : std::string(tr("Skipped"));
}

std::string column_name(int x) {
    return {static_cast<char>('a' + x)};
}

std::string row_name(const Board& board, int y) {
    return std::to_string(board.height() - y);
}

} // namespace igroteka::lines
