#include "engine/platform/terminal.hpp"
#include "game/cli/command_line.hpp"

#include <SDL_main.h>

#include <csignal>
#include <iostream>

int main(int argc, char* argv[]) {
#ifdef SIGXFSZ
    // A limit on file size then fails the write, as a full disk does, instead of ending the game.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const igroteka::Terminal terminal;
    const int status = igroteka::run_command_line({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr});
    if (status != 0)
        terminal.show_unseen_errors();
    return status;
}
