// Makes the files of assets/lines. It is no part of the game.

#include "engine/core/bad_input.hpp"
#include "game/lines/workshop/puzzle_maker.hpp"
#include "game/lines/workshop/trainer.hpp"

#include <CLI/CLI.hpp>

#include <fstream>
#include <iostream>

namespace igroteka::lines {
namespace {

void write_whole(const std::string& file, const std::string& bytes, std::ios::openmode mode = std::ios::trunc) {
    std::ofstream out(file, std::ios::binary | mode);
    if (!(out << bytes << std::flush))
        throw BadInput(file + ": cannot be written");
}

std::string make_puzzles(std::uint64_t seed) {
    std::string text;
    Random seeds(seed);
    for (const Recipe& recipe : puzzle_recipes()) {
        Random dice(seeds.next());
        const std::string line = print_puzzle(make_puzzle(recipe, dice));
        std::cerr << line << '\n';
        text += line + '\n';
    }
    return text;
}

int run_workshop(int count, char** arguments) {
    CLI::App app("Trains the coach of Lines, and makes its puzzles");
    app.require_subcommand(1);
    net::Training training;
    std::string file;
    CLI::App* trainer = app.add_subcommand("train", "Trains the coach from nothing");
    trainer->add_flag_callback(
        "--points", [&] { training.aim = net::Aim::points; }, "Teaches the built-in coach to build long lines in 98");
    trainer->add_option("--moves", training.moves, "How long to play")->check(CLI::Range(1LL, 1'000'000'000'000LL));
    for (CLI::App* command : {trainer, app.add_subcommand("puzzles", "Makes and proves the puzzles")}) {
        command->add_option("FILE", file, "Where to write")->required();
        command->add_option("--seed", training.seed, "Decides every random choice");
    }
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    // To find out now, and not after the work.
    write_whole(file, {}, std::ios::app);
    write_whole(file, trainer->parsed() ? net::train(training, std::cerr) : make_puzzles(training.seed));
    return 0;
}

} // namespace
} // namespace igroteka::lines

int main(int count, char** arguments) {
    try {
        return igroteka::lines::run_workshop(count, arguments);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
