// Saves and replays, and the other JSON files of the data folder.

#include "engine/core/json.hpp"
#include "engine/session/document.hpp"
#include "game/shell/preferences.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/random_play.hpp"

namespace igroteka::test {
namespace {

/// With a checksum that holds, as a forger would make it, so that the reading goes on past that.
std::string resealed(const Format& format, std::string_view input) {
    try {
        const Json body = parse_json(input);
        return body.is_object() ? print_document(format, body) : std::string(input);
    } catch (const BadInput&) {
        return std::string(input);
    }
}

bool reads_save(std::string_view input) {
    MatchPtr match;
    if (!refusal([&] { match = open_save(resealed(save_format, input), all_kinds()); }).empty())
        return false;
    exercise(match);
    return true;
}

std::vector<std::string> save_seeds() {
    std::vector<std::string> saves;
    Random dice(1);
    for (const GameKind* kind : all_kinds()) {
        for (const std::string_view mode : kind->modes) {
            const auto match = kind->start(small_game(*kind, mode, 1), 1);
            for (int move = 0; move < 12; ++move)
                make_random_move(*match, dice);
            match->undo();
            Json save = parse_json(match->capture()());
            saves.push_back(print_json(save));
            save["origin"] = save["snapshot"];
            save["log"] = {{"commands", Json::array()}, {"end", 0}};
            saves.push_back(print_json(save));
        }
        const auto match = kind->start(small_game(*kind, kind->modes[0], 1), 1);
        make_random_move(*match, dice);
        match->set_info({.started = 1, .retried = true, .rival = rival_from(*match, Rival::Kind::person)});
        saves.push_back(print_json(parse_json(match->capture()())));
    }
    return saves;
}

/// The input is the file that its format names. It is then used by the screens that depend on it.
bool reads_settings(std::string_view input) {
    static Offscreen screen(480, 360);
    const TempFolder folder;
    const bool is_records = mentions(input, records_format.name);
    const bool is_index = !is_records && mentions(input, index_format.name);
    if (is_records)
        for (const char* name : {"records.json", "daily.json"})
            overwrite(folder / name, resealed(records_format, input));
    else if (is_index && std::filesystem::create_directory(folder / "index"))
        overwrite(folder / "index/lines.json", resealed(index_format, input));
    else
        overwrite(folder / "settings.json", input);

    Profile profile(folder_storage(folder.path()));
    if (!profile.take_troubles().empty())
        return false;
    if (is_index) {
        const Statistics statistics(gather_results(*folder_storage(folder.path()), *all_kinds()[0], false, Cancel()),
                                    std::nullopt);
        return statistics.games.empty();
    }
    TestPlatform platform;
    App app(profile, platform, tested_catalog());
    // The daily page plays its pars, which takes as long as a hundred other inputs.
    const Screen other_page = !is_records                 ? Screen::settings
                              : checksum(input) % 32 == 0 ? Screen::daily
                                                          : Screen::modes;
    for (const GameKind* kind : all_kinds()) {
        app.open({kind});
        app.shell().best_text(tested_catalog().game_of(*kind), kind->modes[0]);
        if ((kind->name == "jigsaw" || kind->name == "sliding") && app.shell().runner().mode().chooses)
            continue;
        for (const Screen page : {Screen::game, other_page}) {
            app.navigator().show(page);
            app.finish_requests();
            app.draw({screen.canvas(), 1, 0});
        }
    }
    return true;
}

std::vector<std::string> settings_seeds() {
    Json usual = parse_json(content_of(sample("v1/settings.json")));
    usual.update(parse_json(R"({"theme": "light", "scale": 100, "player": "Ада", "resume_at_once": true, "volume": 70,
        "lines.mode": "custom", "lines.width": 9, "lines.height": 9, "lines.colours": 7, "lines.line": 5,
        "lines.balls": 3, "lines.jokers": true, "lines.symbols": true, "lines.lesson": 1, "lines.puzzle": 2,
        "snake.mode": "obstacles", "snake.size": 20, "snake.course": 1, "snake.food_colour": 1, "snake.key.up.1": 26,
        "blocks.mode": "marathon", "blocks.repeat_delay": 150, "blocks.repeat_interval": 30,
        "jigsaw.pieces": 12, "jigsaw.cut": 1, "jigsaw.picture": "reef", "jigsaw.crop": "0,0,5000,5000",
        "jigsaw.shape": "4x3", "sliding.rows": 3, "sliding.columns": 4, "sliding.picture": "town",
        "sliding.shape": "1x1", "sokoban.board": "#####|#@$.#|#####", "sokoban.level": "2", "sokoban.title": "A",
        "sokoban.collection": "igroteka", "sokoban.set": "B", "sokoban.grade": "1"})"));
    const std::string contests = print_json(parse_json(R"({"format": "igroteka-settings", "version": 1,
        "snake.mode": "match", "snake.snakes": 4, "snake.player.2": 0, "snake.player.3": 3, "snake.rounds": 5,
        "snake.speed": 3, "blocks.mode": "versus", "blocks.versus.rival": 8, "blocks.versus.wins": 3,
        "blocks.figures": false, "blocks.colour.T": 2, "blocks.colour_for": 3, "sliding.mode": "speed",
        "sliding.speed.rows": 10, "sliding.speed.columns": 10, "sliding.colours": 1, "sliding.control": 2,
        "jigsaw.mode": "child", "jigsaw.child_pieces": 9, "jigsaw.viewpoints": "1 2 1 30 40 500 1"})"));
    Json alone = parse_json(contests);
    alone.update({{"snake.mode", "campaign"}, {"snake.level", 24}, {"blocks.mode", "dig"}, {"blocks.dig.rows", 100}});
    const SampleFolder folder;
    gather_results(*folder_storage(folder.path()), *all_kinds()[0], true, Cancel());
    return {print_json(usual),
            contests,
            print_json(alone),
            content_of(folder / "settings.json"),
            content_of(folder / "records.json"),
            content_of(folder / "daily.json"),
            content_of(folder / "index/lines.json")};
}

} // namespace

const FuzzTarget save_target{"saves", reads_save, save_seeds, true};
const FuzzTarget settings_target{"settings", reads_settings, settings_seeds, true};

} // namespace igroteka::test
