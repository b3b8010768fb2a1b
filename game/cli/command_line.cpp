#include "game/cli/command_line.hpp"

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "engine/picture/decode.hpp"
#include "engine/platform/desktop/menu_entry.hpp"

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

void change_menu(const Arguments& given, std::ostream& out) {
    if (given.subject != "add" && given.subject != "remove")
        throw BadUsage("menu takes add or remove, not " + in_quotes(given.subject));
    const std::optional<MenuEntry> entry = MenuEntry::of_this_program();
    if (!entry)
        throw BadUsage("menu is for a copy on Linux that no package has installed, and needs a home folder");
    if (given.subject == "remove" && !entry->is_listed()) {
        out << "This copy is not in the menu\n";
        return;
    }
    try {
        entry->set_listed(given.subject == "add");
    } catch (const std::system_error& error) {
        throw BadInput(utf8_of(entry->file()) + ": cannot be changed: " + error.code().message());
    }
    out << (given.subject == "add" ? "Wrote " : "Removed ") << utf8_of(entry->file()) << '\n';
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
        case Arguments::Command::menu: change_menu(given, streams.out); break;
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
