#include "game/cli/command_line.hpp"

#include "engine/core/workers.hpp"
#include "engine/picture/decode.hpp"

#include <ostream>

namespace igroteka {

namespace {

/// A file as the puzzles see it.
void write_picture(const Arguments& given) {
    Image picture;
    try {
        picture = decode_picture(path_from_utf8(given.subject), {}, most_puzzle_pixels, Cancel());
    } catch (const BadInput& error) {
        throw BadInput(given.subject + ": " + error.what());
    }
    write_output(given.out, encode_png(picture));
}

int run_and_report(std::vector<std::string> words, const Streams& streams) {
    try {
        const Arguments given = parse_arguments(std::move(words));
        switch (given.command) {
        case Arguments::Command::window: open_window(given, streams); break;
        case Arguments::Command::run: run_script(given, streams); break;
        case Arguments::Command::shot: take_shot(given); break;
        case Arguments::Command::verify: verify_save(given, streams); break;
        case Arguments::Command::bench: run_bench(given, streams); break;
        case Arguments::Command::picture: write_picture(given); break;
        case Arguments::Command::backup: run_backup(given, streams); break;
        case Arguments::Command::restore: run_restore(given, streams); break;
        case Arguments::Command::of_game: given.own->run(given.invocation, streams); break;
        case Arguments::Command::print: streams.out << given.text; break;
        }
        return 0;
    } catch (const BadUsage& error) {
        streams.errors << "igroteka: " << error.what() << " (see igroteka --help)\n";
        return 2;
    } catch (const std::exception& error) {
        streams.errors << "igroteka: " << error.what() << '\n';
        return 1;
    }
}

} // namespace

int run_command_line(std::vector<std::string> words, const Streams& streams) {
    const int status = run_and_report(std::move(words), streams);
    workers().wait_until_idle();
    return status;
}

} // namespace igroteka
