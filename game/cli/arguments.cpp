#include "game/cli/arguments.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/window.hpp"
#include "engine/play/game.hpp"
#include "game/catalog.hpp"

#include <CLI/CLI.hpp>
#include <set>

namespace igroteka {
namespace {

constexpr const char* common_footer = "The flags of `igroteka --help` apply here too.";

Cell parse_size(const std::string& text) {
    const std::vector<std::string_view> sides = split(text, text.find('X') == std::string::npos ? 'x' : 'X');
    const auto side = [&](std::size_t index) { return parse_integer<int>(sides[index]).value_or(0); };
    if (sides.size() != 2 || std::min(side(0), side(1)) < 1 || std::max(side(0), side(1)) > longest_window_side)
        throw BadUsage("--size takes WxH, each from 1 to 8192, such as 1280x720; not " + in_quotes(text));
    return {side(0), side(1)};
}

std::uint64_t parse_seed(const std::string& text) {
    const auto seed = parse_integer<std::uint64_t>(text);
    if (!seed)
        throw BadUsage("--seed takes a whole number from 0 to 18446744073709551615, not " + in_quotes(text));
    return *seed;
}

std::string parse_language(const std::string& text) {
    if (const std::string_view code = language_of_locale(text); !code.empty())
        return std::string(code);
    std::vector<std::string_view> codes;
    for (const Language& language : languages())
        codes.push_back(language.code);
    throw BadUsage("unknown language " + in_quotes(text) + "; choose from: " + joined(codes));
}

void add_option(Arguments& given, const std::string& pair) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string::npos || equals == 0)
        throw BadUsage("--option takes NAME=VALUE, not " + in_quotes(pair));
    given.options[pair.substr(0, equals)] = pair.substr(equals + 1);
}

void add_common_flags(CLI::App& app, Arguments& given) {
    const auto flag = [&](const char* name, const char* value, const char* help, auto store) {
        return app.add_option(name)->description(help)->type_name(value)->expected(1)->take_all()->each(store);
    };
    flag("--mode", "M", "The game's mode", [&](const std::string& text) { given.mode = text; });
    flag("--option", "NAME=VALUE", "An option of the game; may be repeated",
         [&](const std::string& text) { add_option(given, text); });
    flag("--seed", "N", "The same seed gives the same game",
         [&](const std::string& text) { given.seed = parse_seed(text); });
    flag("--lang", "L", "The language: ru, en, cs or ja",
         [&](const std::string& text) { given.language = parse_language(text); });
    flag("--size", "WxH", "The size of the window or the shot",
         [&](const std::string& text) { given.size = parse_size(text); });
    flag("--data-dir", "DIR", "Where saves, records and settings are kept",
         [&](const std::string& text) { given.data_folder = text; });
    flag("--frame-log", "FILE", "Write how long each frame took",
         [&](const std::string& text) { given.frame_log = text; });
    app.add_flag("--desktop", given.desktop, "If FILE cannot be opened, say so in the window instead of exiting");
    auto* fullscreen = app.add_flag_callback(
        "--fullscreen", [&] { given.fullscreen = true; }, "Fill the screen");
    app.add_flag_callback(
           "--windowed", [&] { given.fullscreen = false; }, "Open in a window")
        ->excludes(fullscreen);
}

struct GameSubcommand {
    std::string_view game;
    const Subcommand* subcommand;
};

std::map<std::string_view, std::vector<GameSubcommand>> games_subcommands() {
    std::map<std::string_view, std::vector<GameSubcommand>> by_name;
    for (const Game* game : catalog().games())
        for (const Subcommand& each : game->facts().subcommands)
            by_name[each.name].push_back({game->kind().name, &each});
    return by_name;
}

void add_parameter(CLI::App& app, const Parameter& parameter, Invocation& given) {
    const std::string name(parameter.name);
    const std::string help(parameter.help);
    CLI::Option* option = nullptr;
    if (parameter.type == Parameter::Type::text)
        option = app.add_option_function<std::string>(
            name, [&given, name](const std::string& text) { given.texts[name] = text; }, help);
    else if (parameter.type == Parameter::Type::number)
        option = app.add_option_function<double>(
                        name, [&given, name](double value) { given.numbers[name] = value; }, help)
                     ->check(CLI::Range(parameter.least, parameter.most));
    else
        option = app.add_option_function<int>(
                        name, [&given, name](int value) { given.numbers[name] = value; }, help)
                     ->check(CLI::Range(static_cast<int>(parameter.least), static_cast<int>(parameter.most)));
    option->type_name(std::string(parameter.value_name));
}

/// "sokoban FILE".
std::string usage_of(const GameSubcommand& own) {
    std::string usage(own.subcommand->names_game ? own.game : "");
    for (const Parameter& parameter : own.subcommand->parameters)
        if (parameter.required)
            usage.append(" ")
                .append(parameter.name)
                .append(parameter.value_name.empty() ? "" : " ")
                .append(parameter.value_name);
    return "`" + std::string(trimmed(usage)) + "`";
}

/// Another game's flags are let pass, but not its files.
bool is_meant(const GameSubcommand& own, const Arguments& given) {
    const std::vector<Parameter>& parameters = own.subcommand->parameters;
    const auto is_missing = [&](const Parameter& each) {
        return each.required && !given.invocation.texts.contains(each.name) &&
               !given.invocation.numbers.contains(each.name);
    };
    const auto is_stray = [&](const auto& text) {
        return !text.first.starts_with('-') &&
               std::none_of(parameters.begin(), parameters.end(),
                            [&](const Parameter& each) { return each.name == text.first; });
    };
    return (!own.subcommand->names_game || given.subject == own.game) &&
           std::none_of(parameters.begin(), parameters.end(), is_missing) &&
           std::none_of(given.invocation.texts.begin(), given.invocation.texts.end(), is_stray);
}

void add_games_subcommand(CLI::App& app, const std::vector<GameSubcommand>& owners, Arguments& given) {
    std::string help;
    std::string usage;
    for (const GameSubcommand& own : owners) {
        help.append(help.empty() ? "" : ". ").append(own.subcommand->help);
        usage.append(usage.empty() ? " takes " : ", or ").append(usage_of(own));
    }
    const std::string name(owners[0].subcommand->name);
    CLI::App* added = app.add_subcommand(name, help)->fallthrough()->footer(common_footer);
    if (owners[0].subcommand->names_game)
        added->add_option("GAME", given.subject)->required()->type_name("");
    std::set<std::string_view> known;
    for (const GameSubcommand& own : owners)
        for (const Parameter& parameter : own.subcommand->parameters)
            if (known.insert(parameter.name).second)
                add_parameter(*added, parameter, given.invocation);
    added->callback([&given, owners, usage = name + usage] {
        const auto meant =
            std::find_if(owners.begin(), owners.end(), [&](const GameSubcommand& own) { return is_meant(own, given); });
        if (meant == owners.end())
            throw BadUsage(usage);
        given.command = Arguments::Command::of_game;
        given.own = meant->subcommand;
    });
}

void add_subcommands(CLI::App& app, Arguments& given) {
    using Command = Arguments::Command;
    const auto subcommand = [&](Command command, const char* name, const char* subject, const char* help) {
        CLI::App* added = app.add_subcommand(name, help)->fallthrough();
        added->add_option(subject, given.subject)->required()->type_name("");
        added->footer(common_footer);
        return added->callback([&given, command] { given.command = command; });
    };
    CLI::App* run = subcommand(Command::run, "run", "GAME", "Play commands from stdin; print each state as JSON");
    CLI::App* shot = subcommand(Command::shot, "shot", "GAME", "Draw the screen into a PNG file");
    subcommand(Command::verify, "verify", "FILE", "Replay a saved game and print its final state");
    for (CLI::App* each : {run, shot})
        each->add_option("--load", given.load, "Begin from a saved game")->type_name("FILE");
    run->add_option("--save", given.save, "Save at the end of input")->type_name("FILE");
    shot->add_option("--out", given.out, "The picture to write")->type_name("X.png")->required();
    shot->add_option("--theme", given.theme, "dark, light, contrast or retro")->type_name("NAME");
    shot->add_option("--screen", given.screen,
                     "game, shelf, modes, saved, settings, help, about, chooser, records, daily, replay, name, "
                     "rivals or challenge")
        ->type_name("NAME");
    CLI::App* bench = subcommand(Command::bench, "bench", "GAME", "Let the computer play; print statistics as JSON");
    bench->add_option("--games", given.games, "How many games")
        ->type_name("N")
        ->required()
        ->check(CLI::Range(1, 1'000'000));
    bench->add_option("--effort", given.effort, "quick or strong")->type_name("E");

    bench->add_option("--most-moves", given.most_moves, "Stop a game after so many moves")
        ->type_name("N")
        ->check(CLI::Range(1, 2'000'000'000));
    bench->add_option("--rival", given.rival, "Play as a rival instead: easy, medium or hard")
        ->type_name("S")
        ->excludes("--effort", "--most-moves");
    subcommand(Command::picture, "picture", "FILE", "Write a picture as the puzzles would use it")
        ->add_option("--out", given.out, "The picture to write")
        ->type_name("X.png")
        ->required();
    subcommand(Command::backup, "backup", "FILE", "Write all the player's progress into one file");
    subcommand(Command::restore, "restore", "FILE", "Merge a backup into the player's progress");
    subcommand(Command::menu, "menu", "add|remove", "Put this copy in the menu of a Linux desktop, or take it out");
    for (const auto& [name, owners] : games_subcommands())
        add_games_subcommand(app, owners, given);
    app.require_subcommand(0, 1);
}

} // namespace

Arguments parse_arguments(std::vector<std::string> words) {
    Arguments given;
    std::string to_open;
    CLI::App app("Igroteka: classic games. With no subcommand it opens the window.", "igroteka");
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "igroteka " IGROTEKA_VERSION);
    app.add_option("GAME|FILE", to_open, "A game, a picture, a file of levels, a saved game, a backup or a code")
        ->type_name("");
    add_common_flags(app, given);
    add_subcommands(app, given);
    try {
        std::reverse(words.begin(), words.end());
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        return {.command = Arguments::Command::print, .text = app.help()};
    } catch (const CLI::CallForVersion& version) {
        return {.command = Arguments::Command::print, .text = version.what() + std::string("\n")};
    } catch (const CLI::ExtrasError&) {
        const std::string extra = in_quotes(app.remaining(true).at(0));
        throw BadUsage(to_open.empty() || extra.starts_with("'-")
                           ? "unexpected argument " + extra
                           : in_quotes(to_open) + " is not a subcommand, so it cannot take " + extra);
    } catch (const CLI::ParseError& error) {
        throw BadUsage(error.what());
    }
    given.invocation.seed = given.seed;
    if (given.command == Arguments::Command::window)
        given.subject = to_open;
    else if (!to_open.empty())
        throw BadUsage("unexpected argument " + in_quotes(to_open));
    return given;
}

} // namespace igroteka
