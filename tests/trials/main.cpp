// The programs that the trials run: see docs/testing.md.

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "tests/support/progress.hpp"
#include "tests/trials/collector.hpp"
#include "tests/trials/inspect.hpp"
#include "tests/trials/monkey.hpp"
#include "tests/trials/mover.hpp"
#include "tests/trials/player.hpp"

#include <iostream>

int main(int argc, char* argv[]) try {
    using namespace igroteka;
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    const auto is_call = [&](std::string_view name, std::size_t arguments) {
        return words.size() == 1 + arguments && words[0] == name;
    };
    const auto number = [&](std::size_t at) { return parse_integers({&words[at], 1}, "expected a number")[0]; };
    const bool waits = !words.empty() && words.back() == "--wait";
    constexpr int could_not_save = 3;
    // A tracer attaches to the threads that there are, so one does all the saving.
    if (waits)
        workers().limit_threads(1);
    if (is_call("monkey", 2))
        test::run_monkey(number(1), number(2));
    else if (is_call("play", waits ? 4 : 3))
        return test::play_and_save(path_from_utf8(words[1]), number(2), number(3), waits) ? 0 : could_not_save;
    else if (is_call("collect", waits ? 4 : 3))
        return test::collect(path_from_utf8(words[1]), number(2), number(3), waits) ? 0 : could_not_save;
    else if (is_call("move", waits ? 4 : 3))
        return test::restore_and_back_up(path_from_utf8(words[1]), number(2), number(3), waits) ? 0 : could_not_save;
    else if (is_call("restore", 2))
        restore_from(path_from_utf8(words[1]), test::data_folder_at(path_from_utf8(words[2])), Cancel());
    else if (is_call("collected", 1))
        test::list_collected(path_from_utf8(words[1]));
    else if (is_call("inspect", 1))
        std::cout << test::inspect_data_folder(path_from_utf8(words[1])) << '\n';
    else if (is_call("record", 1))
        test::record_games(path_from_utf8(words[1]));
    else
        throw BadInput(
            "usage: monkey SEED INPUTS | (play | collect | move) FOLDER SEED ROUNDS [--wait] | restore FILE FOLDER | "
            "(inspect | collected | record) FOLDER");
    workers().wait_until_idle();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "igroteka_trials: " << error.what() << '\n';
    return 1;
}
