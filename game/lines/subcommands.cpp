// `review`: the grades of a saved game.

#include "game/lines/subcommands.hpp"
#include "engine/core/fields.hpp"
#include "engine/session/document.hpp"
#include "engine/session/match.hpp"
#include "game/lines/rules/review.hpp"

#include <ostream>

namespace igroteka::lines {
namespace {

Json json_of(std::optional<Move> move) {
    return move ? Json{move->from.x, move->from.y, move->to.x, move->to.y} : Json();
}

MatchPtr open_game(const Invocation& given) {
    const std::string file = given.text("FILE");
    try {
        const Json save = parse_document(save_format, read_file(path_from_utf8(file), save_format.limit_mib));
        std::string game;
        decode_field(save, "game", game);
        if (game != kind().name)
            throw BadInput("is a game of " + in_quotes(game) + ", and only Lines can be reviewed");
        MatchPtr match = kind().resume(save);
        require(match->verification() == Verification::agrees,
                "its moves do not lead to its position, so they cannot be reviewed");
        return match;
    } catch (const BadInput& error) {
        throw BadInput(file + ": " + error.what());
    }
}

void print_review(const Invocation& given, const Streams& streams) {
    const MatchPtr match = open_game(given);
    Accuracy accuracy;
    int missed_lines = 0;
    for_each_turn(match_of<Rules>(*match).session().recording(), [&](const PlayedTurn& turn) {
        const Assessment grade = grade_move(turn.sight, turn.played, Cancel());
        const int loss = grade.played.loss;
        Json line{{"turn", turn.number},
                  {"played", json_of(turn.played)},
                  {"best", json_of(loss == 0 ? turn.played : grade.best[0].move)},
                  {"loss", static_cast<double>(loss) / worth_of_ball},
                  {"grade", name_of(grade_of(loss))}};
        if (const std::optional<Reason> missed = line_missed_by(turn.sight, grade)) {
            line["missed"] = {{"colour", missed->colour}, {"balls", missed->count}};
            ++missed_lines;
        }
        streams.out << print_json(line) << std::endl;
        accuracy.add(grade);
    });
    streams.out << print_json({{"accuracy", accuracy.percent()}, {"missed_lines", missed_lines}}) << std::endl;
}

} // namespace

std::vector<Subcommand> subcommands() {
    return {{"review",
             "Grade every turn of a saved game of Lines",
             false,
             {{"FILE", "", "The saved game or replay", true}},
             print_review}};
}

} // namespace igroteka::lines
