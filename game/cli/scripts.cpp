// `run` and `verify`: games as lines of text.

#include "engine/core/encoding.hpp"
#include "engine/core/files.hpp"
#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "game/cli/command_line.hpp"
#include "game/cli/subjects.hpp"

#include <istream>
#include <ostream>

namespace igroteka {
namespace {

/// Returns what to add to the state's line. The computer is made when it is first needed, and keeps its plans.
Json obey(MatchPtr& match, std::unique_ptr<Computer>& computer, const std::string& line) {
    require(line.size() <= longest_line, "the line is longer than 1 MiB");
    const std::vector<std::string_view> words = split_words(line);
    require(!words.empty(), "the line is empty");
    if (words[0] == "hint") {
        require(words.size() <= 2, "hint takes one word at most: quick or strong");
        const Effort effort = words.size() == 2 ? parse_name<Effort>(words[1], "effort") : Effort::quick;
        require(match->kind().parts.adviser, "this game has no hints");
        if (!computer)
            computer = match->make_computer();
        return Json::object({{"hint", computer->describe_hint(effort)}});
    }
    if (words[0] == "new" && words.size() == 1)
        computer.reset();
    if (words[0] != "new" && words[0] != "undo" && words[0] != "redo") {
        match->run_script_line(line);
        return Json::object();
    }
    if (words.size() > 1)
        throw BadInput(std::string(words[0]) + " takes nothing after it");
    if (words[0] == "new")
        match = match->kind().start(match->next_game(), 0);
    else if (words[0] == "undo")
        match->undo();
    else
        match->redo();
    return Json::object();
}

void print_state(std::ostream& out, AnyMatch& match, const Json& extra = Json::object()) {
    Json state = match.describe();
    state.update(extra);
    out << print_json(state) << std::endl;
}

} // namespace

void run_script(const Arguments& given, const Streams& streams) {
    MatchPtr match = chosen_match(given);
    // Said now, and not after a whole game has been typed in.
    if (const Path folder = path_from_utf8(given.save).parent_path(); !folder.empty() && !file_exists(folder))
        throw BadInput(given.save + ": cannot be written: its folder does not exist");
    print_state(streams.out, *match);
    std::unique_ptr<Computer> computer;
    for (std::string line; read_line(streams.in, line);) {
        Json extra;
        try {
            extra = obey(match, computer, decode_text(line));
        } catch (const BadInput& error) {
            extra = Json::object({{"error", error.what()}});
        }
        print_state(streams.out, *match, extra);
    }
    if (!given.save.empty())
        write_output(given.save, match->capture()());
}

void verify_save(const Arguments& given, const Streams& streams) {
    const MatchPtr match = load_match(given.subject);
    if (match->verification() == Verification::disagrees)
        throw BadInput(given.subject + ": replaying its commands does not lead to its saved state");
    if (match->verification() == Verification::older_rules)
        throw BadInput(given.subject + ": was played under older rules, so it can be continued but not verified");
    print_state(streams.out, *match);
}

} // namespace igroteka
