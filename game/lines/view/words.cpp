#include "game/lines/view/words.hpp"

#include "engine/language/language.hpp"
#include "engine/session/match.hpp"
#include "game/lines/player/reason.hpp"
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

std::string sentence(const Reason& reason) {
    using Kind = Reason::Kind;
    switch (reason.kind) {
    case Kind::clears: return tr("Clears {}.", so_many(reason));
    case Kind::clears_on_landing: return tr("Clears {} once the small balls land.", so_many(reason));
    case Kind::gathers: return tr("Makes {}.", so_many(reason));
    case Kind::unblocks: return tr("Frees a cell for the {}.", balls_of(reason.colour));
    case Kind::opens_corner: return std::string(tr("Opens the corner."));
    case Kind::opens_cells: return tr_count("Opens the way to {} cell.", "Opens the way to {} cells.", reason.count);
    case Kind::takes_landing: return std::string(tr("Sends a new ball elsewhere."));
    case Kind::makes_room: break;
    }
    return std::string(tr("Moves a ball out of the way."));
}

} // namespace

std::string summary(const AnyMatch& match) {
    const auto& game = match_of<Rules>(match);
    const std::string moves = tr_count("{} move", "{} moves", match.turns());
    if (game.setup().mode == Mode::puzzle)
        return tr("Puzzle {}", std::to_string(game.setup().puzzle)) + " · " + moves;
    return tr_count("{} point", "{} points", game.state().score) + " · " + moves;
}

std::string explanation(const Sight& sight, std::optional<Move> move) {
    if (!move)
        return std::string(tr("No ball can move: press “Make a move”."));
    std::string text;
    for (const Reason& reason : reasons_for(sight, *move))
        text += (text.empty() ? "" : " ") + sentence(reason);
    return text;
}

} // namespace igroteka::lines
