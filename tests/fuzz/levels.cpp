// Sokoban's level files, zips of them, and LURD moves.

#include "game/sokoban/rules/files/run_length.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/history.hpp"
#include "game/sokoban/rules/rules.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {
namespace {

bool is_kept(const sokoban::Level& copy, const sokoban::Level& level) {
    return copy.flaw == level.flaw &&
           (level.flaw ||
            (copy.rows == level.rows &&
             std::ranges::equal(copy.plays, level.plays, {}, &sokoban::Play::moves, &sokoban::Play::moves)));
}

bool reads_levels(std::string_view input) {
    sokoban::Collection collection;
    refusal([&] { collection = sokoban::parse_collection(std::string(input), Cancel()); });
    const auto playable = std::find_if(collection.levels.begin(), collection.levels.end(),
                                       [](const sokoban::Level& level) { return !level.flaw; });
    if (playable == collection.levels.end())
        return false;
    const sokoban::Collection copy = sokoban::parse_collection(sokoban::print_collection(collection), Cancel());
    expect(
        std::equal(copy.levels.begin(), copy.levels.end(), collection.levels.begin(), collection.levels.end(), is_kept),
        "the copy that is kept has every level, under its number");

    const auto index = static_cast<int>(playable - collection.levels.begin());
    const auto match = sokoban::kind().start({.options = sokoban::level_options(collection, "mine", index)}, 0);
    if (const sokoban::Play* best = best_solution(playable->plays, sokoban::Aim::moves)) {
        match->run_line("move " + best->moves);
        expect(match->over(), "a solution that was kept wins");
    }
    return true;
}

std::vector<std::string> level_seeds() {
    const std::string with_notes =
        "Title: Set\r\nAuthor: A\r\n\r\n; 1\r\n######\r\n#@ $.#\r\n######\r\nTitle: One\r\nSolution\r\nrR\r\n"
        "Comment:\r\nA note\r\nComment-End:\r\n\r\n'Two'\r\n#####\r\n#pb.#\r\n#####\r\n";
    const std::string xml =
        "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><SokobanLevels><Title>A &amp; B</Title>"
        "<LevelCollection Copyright=\"C\"><Level Id=\"1\" Copyright=\"D\"><L>#####</L><L>#@$.#</L><L>#####</L>"
        "</Level></LevelCollection></SokobanLevels>";
    return {
        content_of(sample("v1/levels/mine.sok")),
        content_of(sample("v1/solutions/5c5f5c98fd78bcbb.sok")),
        with_notes,
        "\xcf\xf0\xe8\xe2\xe5\xf2\n\n6#|#@-$.#|2(3#)\n",
        std::string("\xff\xfe#\0#\0#\0#\0#\0\n\0#\0@\0$\0.\0#\0\n\0#\0#\0#\0#\0#\0", 36),
        xml,
        content_of(sample("zips/one.zip")),
        content_of(sample("zips/many.zip")),
        "> Hall\n>\n> [code]#####\n>\n> #@$.#\n>\n> #####[/code]\n\f\xef\xbb\xbf## Two\n```text\n5#|#@$.#|5#\n```\n",
        "<p>#####<br>#&#64;$.#<br>#####</p>\n\nUnplayable: There is no player\n###\n",
        "######\n#@$ .#\n######\n\nFirst\nRR\nSolver: A\nComment:\nrl\nComment-End:\n\nBack\n[rr]L\n",
        "11111\n12341\n11111\n",
        "first = [[1, 1, 1, 1, 1],\n [1, 2, 3, 4, 1],\n [1, 1, 1, 1, 1]]\n"};
}

bool reads_moves(std::string_view input) {
    constexpr std::size_t limit = 1000;
    sokoban::looks_like_moves(input);
    expect(sokoban::expand_runs(input, limit).value_or("").size() < 4 * limit + input.size(), "runs stop at the limit");
    const auto map =
        std::get<sokoban::Map>(sokoban::make_map(sokoban::Rows{"######", "#    #", "#@$ .#", "#    #", "######"}));
    if (const std::optional<std::string> pulls = sokoban::parse_pulls("[r]" + std::string(input)))
        play_of(map, *pulls, sokoban::Whose::imported);
    const std::optional<std::string> moves = sokoban::parse_moves(input);
    if (!moves || moves->empty())
        return false;
    expect(moves->size() <= sokoban::most_moves && moves->find_first_not_of("lurdLURD") == std::string::npos,
           "moves come as plain letters");
    play_of(map, moves->substr(0, limit), sokoban::Whose::imported);
    std::string rejoined;
    for (const sokoban::Command& turn : sokoban::as_turns(moves->substr(0, limit)))
        rejoined += turn.moves;
    expect(moves->starts_with(rejoined), "turns add up to the moves");
    return true;
}

std::vector<std::string> move_seeds() {
    return {"RR", "ud 2R\r\nlr", "3(ud2(du))2R", "Solution (2/2):\n> RR", "2(ud)"};
}

} // namespace

const FuzzTarget levels_target{"levels", reads_levels, level_seeds};
const FuzzTarget moves_target{"moves", reads_moves, move_seeds};

} // namespace igroteka::test
