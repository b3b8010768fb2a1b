// Share codes, and what `run` reads.

#include "engine/core/checksum.hpp"
#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "engine/session/share_code.hpp"
#include "game/cli/command_line.hpp"
#include "game/shell/rival_words.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/random_play.hpp"

#include <sstream>

namespace igroteka::test {
namespace {

/// The input is tried as it is, and as the body of a code whose checks hold. Its claim follows the first colon.
bool reads_code(std::string_view input) {
    refusal([&] { parse_code(input, catalog().kinds()); });
    const std::size_t colon = input.find(':');
    const std::string sound =
        code_around(input.substr(0, colon), colon == std::string_view::npos ? "" : input.substr(colon + 1));
    SharedGame shared;
    if (!refusal([&] { shared = parse_code(sound, catalog().kinds()); }).empty())
        return false;
    const std::string code = print_code(*shared.kind, shared.choice, shared.claim);
    const SharedGame again = parse_code(link_to("https://example.org/", code), catalog().kinds());
    expect(print_code(*again.kind, again.choice, again.claim) == code, "a code names the game that it was made of");
    expect(again.claim == shared.claim, "a claim survives a link");
    if (shared.claim) {
        expect(shown_name(shared.claim->name) == shared.claim->name, "a name is one short line");
        result_text(catalog().game_of(*shared.kind), shared.kind->start(shared.choice, 0)->standing(),
                    shared.claim->result);
    }
    exercise(shared.kind->start(shared.choice, 0));
    return true;
}

std::vector<std::string> code_seeds() {
    std::vector<std::string> bodies{"lines,custom,1,width=5,height=6,colours=3,line=3,balls=2,jokers=on",
                                    "lines,puzzle,0,puzzle=7",
                                    "lines,long,7:beat=210,by=%d0%90%d0%bd%d1%8f!K.,aided=1",
                                    "blocks,sprint,1:beat=none,by=Bo",
                                    "jigsaw,classic,1,pieces=6:beat=999999999999",
                                    "lines,98,1,opening=135",
                                    "snake,obstacles,z,course=2,length=4,size=20,walls=off",
                                    "jigsaw,classic,1,crop=0%2c0%2c5000%2c5000,cut=wavy,grid=off,pieces=6,shape=9x16",
                                    "sliding,both,1,picture=reef,size=3x8",
                                    "sokoban,classic,0,board=#####|#@$.#|#####,title=%d0%af!1,level=2,set=a"};
    for (const GameKind* kind : catalog().kinds()) {
        for (const std::string_view mode : kind->modes) {
            const std::string code = print_code(*kind, small_game(*kind, mode, 1));
            const std::size_t first = code.find(':') + 1;
            bodies.push_back(code.substr(first, code.rfind(',') - first));
        }
    }
    return bodies;
}

/// The first line is the game and its mode, and the rest is the script.
bool reads_script(std::string_view input) {
    static const TempFolder folder;
    const std::vector<std::string_view> words = split_words(input.substr(0, input.find('\n')));
    const GameKind* kind = words.size() == 2 ? catalog().find_kind(words[0]) : nullptr;
    if (!kind || std::find(kind->modes.begin(), kind->modes.end(), words[1]) == kind->modes.end())
        return false;
    // Each line prints the whole state, which is slow.
    if (std::count(input.begin(), input.end(), '\n') > 20)
        return false;
    // A search is no reader, and takes the time of hundreds of inputs.
    const bool may_think =
        checksum(input) % 32 == 0 && !mentions(input, "strong") && kind->name != "sliding" && kind->name != "sokoban";
    std::string script(input);
    for (std::size_t at = 0; !may_think && (at = script.find("hint")) != std::string::npos;)
        script.replace(at, 4, "redo");
    const Arguments given{.subject = std::string(kind->name),
                          .mode = std::string(words[1]),
                          .options = small_game(*kind, words[1], 1).options,
                          .seed = 1,
                          .save = utf8_of(folder / "game.json")};
    std::istringstream in(script);
    std::ostringstream out;
    run_script(given, {in, out, out});
    const std::string printed = out.str();
    for (const std::string_view line : split(trimmed(printed), '\n'))
        expect(line.starts_with('{') && line.ends_with('}'), "each state is one line");
    verify_save({.subject = given.save}, {in, out, out});
    return true;
}

std::vector<std::string> script_seeds() {
    const std::map<std::string_view, std::string> own{
        {"lines", "set {\"next\": [1, 2, 3], \"score\": 5, \"board\": [\"1111.....\", \"....1....\", \".........\", "
                  "\".........\", \".........\", \".........\", \".........\", \".........\", \".........\"]}\n"
                  "click 4 1\nclick 4 0\nset {\"landing\": [[1, 1], [2, 2], [3, 3]]}\n"},
        {"sokoban", "set {\"player\": [1, 1], \"boxes\": [[2, 2], [3, 3], [4, 4]]}\nmove 2(rd)\nrestart\n"},
        {"jigsaw", "turn-left 1\nmove 1 5 5 2 3\narrange 0 0 1 2\nstow 1 4\nspread\nhint quick\n"},
        {"sliding", "set {\"tiles\": [1, 2, 3, 4, 5, 6, 0, 7, 8]}\nslide 8\n"},
        {"snake", "set {\"food\": [1, 1]}\nstart\nturn2 up\nhint quick\n"},
        {"blocks", "hint quick\n"}};
    std::vector<std::string> scripts;
    Random dice(1);
    for (const GameKind* kind : catalog().kinds()) {
        for (const std::string_view mode : kind->modes) {
            std::string script = std::string(kind->name).append(" ").append(mode).append("\n");
            const MatchPtr match = kind->start(small_game(*kind, mode, 1), 0);
            const Json state = match->describe();
            for (const char* field : {"field", "pieces"})
                if (state.contains(field))
                    script.append("set ").append(print_json(Json::object({{field, state[field]}}))).append("\n");
            for (int line = 0; line < 4; ++line)
                script.append(kind->random_line(*match, dice)).append("\n");
            scripts.push_back(script.append(own.at(kind->name)).append("undo\nredo\n"));
        }
    }
    scripts.emplace_back("lines standard\nhint\nnew\npass\n");
    return scripts;
}

} // namespace

const FuzzTarget code_target{"codes", reads_code, code_seeds};
const FuzzTarget script_target{"scripts", reads_script, script_seeds};

} // namespace igroteka::test
