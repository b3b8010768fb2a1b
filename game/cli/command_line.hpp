#pragma once

#include "game/cli/arguments.hpp"

namespace igroteka {

/// Returns the exit status: 0 done, 1 bad input, 2 bad usage.
int run_command_line(std::vector<std::string> words, const Streams& streams);

// The subcommands that every game has. Each throws BadUsage, or another exception for bad input.
void open_window(const Arguments& given, const Streams& streams);
void take_shot(const Arguments& given);
void run_script(const Arguments& given, const Streams& streams);
void run_bench(const Arguments& given, const Streams& streams);
void verify_save(const Arguments& given, const Streams& streams);
void run_backup(const Arguments& given, const Streams& streams);
void run_restore(const Arguments& given, const Streams& streams);

} // namespace igroteka
