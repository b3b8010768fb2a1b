#pragma once

#include "engine/core/cell.hpp"
#include "engine/play/subcommand.hpp"
#include "engine/session/choice.hpp"

#include <limits>
#include <optional>
#include <stdexcept>

namespace igroteka {

struct Arguments {
    enum class Command { window, run, shot, verify, bench, picture, backup, restore, menu, of_game, print };

    Command command = Command::window;
    /// For `print`: the help or the version.
    std::string text;
    /// A game's name or a file's.
    std::string subject;

    std::string mode;
    Options options;
    std::optional<std::uint64_t> seed;

    std::string language;
    std::optional<bool> fullscreen;
    /// Started with no terminal to read an error in.
    bool desktop = false;
    std::optional<Cell> size;
    std::string data_folder;
    std::string frame_log;

    std::string load;
    std::string save;
    std::string out;
    std::string screen = "game";
    std::string theme = "dark";

    int games = 0;
    std::string effort = "quick";
    std::string rival = {};
    /// 0 for the game's own limit.
    std::int64_t most_moves = 0;

    /// For a game's own subcommand.
    const Subcommand* own = nullptr;
    Invocation invocation;
};

/// Throws BadUsage.
Arguments parse_arguments(std::vector<std::string> words);

} // namespace igroteka
