#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/play/game.hpp"
#include "engine/ui/panel.hpp"
#include "game/games.hpp"
#include "game/sokoban/player/generator.hpp"
#include "game/sokoban/rivalry.hpp"
#include "game/sokoban/rules/files/level_files.hpp"
#include "game/sokoban/rules/files/solution_store.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/rules/rules.hpp"
#include "game/sokoban/subcommands.hpp"
#include "game/sokoban/view/board_view.hpp"
#include "game/sokoban/view/browser.hpp"
#include "game/sokoban/view/kept_plays.hpp"
#include "game/sokoban/view/names.hpp"

#include <utility>

namespace igroteka::sokoban {
namespace {

/// The level asked for, or else the first that can be played.
Options level_from_file(const Options& options, const StoragePtr& storage) {
    Collection collection;
    const std::string name = import_levels(path_from_utf8(options.at("file")), collection, storage, Cancel());
    const std::vector<Level>& levels = collection.levels;
    const auto first =
        std::find_if(levels.begin(), levels.end(), [](const Level& level) { return !level.flaw; }) - levels.begin();
    const Choice choice{.options = options};
    const int number = OptionReader(choice).number("level", static_cast<int>(first % std::ssize(levels)) + 1, 1,
                                                   static_cast<int>(levels.size()));
    if (const std::optional<Flaw> flaw = levels[number - 1].flaw)
        throw BadInput("level " + std::to_string(number) + " cannot be played. " + std::string(flaw_text(*flaw)));
    return level_options(collection, name, number - 1);
}

GameFacts sokoban_facts() {
    Action undo = actions::undo;
    undo.shortcuts[1] = {SDLK_BACKSPACE};
    Action paste = actions::paste;
    paste.label = translatable("Paste");
    paste.note = translatable("Paste a level, moves or a code");
    return {
        .kind = kind(),
        .title = translatable("Sokoban"),
        .modes = {{translatable("Classic"),
                   translatable("Each level keeps its fewest moves and its fewest pushes, under any title.")}},
        .actions =
            actions::steering_and({undo, restart, choose_level, show_solutions, bookmark, turn_round, level_before,
                                   level_after, edit_level, copy_board, copy_solution, paste, zoom_in, zoom_out},
                                  true),
        .bar = {actions::undo, actions::hint, restart, choose_level},
        .tips = {{translatable("Walk with the arrows, a swipe or a click. Walk into a box to push it onto a goal."), 3},
                 {translatable("If a box gets stuck, undo as far as you like."), 12, actions::undo.name},
                 {translatable("Drag a box to have it pushed for you. More levels, and an editor, are here."), 0,
                  choose_level.name}},
        .joined_daily_round = first_round,
        .watch = GameFacts::Watch::solves,
        .subcommands = subcommands()};
}

class Sokoban final : public Game, public ChooserPart {
public:
    Sokoban() : Game(sokoban_facts()) {}

    std::unique_ptr<BoardView> make_board(AnyMatch& match) const override { return std::make_unique<Warehouse>(match); }
    const ChooserPart* chooser() const override { return this; }
    std::unique_ptr<GamePage> make_chooser(Services& services, const std::vector<Path>& files) const override {
        return make_browser(services, files);
    }
    bool chooses_first() const override { return false; }
    const GameFiles* files() const override { return &level_files(); }
    Options options(const Settings& settings, std::string_view /*mode*/) const override {
        return current_level(settings);
    }
    std::string_view file_option() const override { return "file"; }
    bool opens(const Path& file) const override { return is_folder(file) || holds_levels(file); }

    std::string puzzle_id(const Choice& choice) const override { return level_id(Rules::configure(choice)); }

    void remember_puzzle(Settings& settings, const Choice& choice) const override {
        const Setup setup = Rules::configure(choice);
        const bool is_test_play = setup.source.collection == LevelStore::draft;
        settings.set(test_play_setting, is_test_play);
        if (!is_test_play)
            set_current_level(settings, setup.options(false));
    }

    void on_finished(const AnyMatch& match, Services& services) const override {
        const auto& game = match_of<Rules>(match);
        if (const std::optional<Play> play = play_so_far(game); play && play->solves)
            services.keep_writing(
                "solution " + std::to_string(match.info().started),
                [store = SolutionStore(services.storage()), key = game.setup().key, play] { store.add(key, *play); });
    }

    std::string summary(const AnyMatch& match) const override {
        const auto& game = match_of<Rules>(match);
        return (match.info().daily != 0 ? std::string(tr("Level of the day")) : level_name(game.setup().source)) +
               " · " +
               (game.setup().map.pulls ? std::string(tr("In reverse"))
                                       : tr_count("{} move", "{} moves", game.state().moves));
    }

    std::string achievement(const Records& records) const override {
        std::int64_t solved = 0;
        std::string_view last;
        for (const auto& [key, best] : records.table())
            if (const std::string_view board = std::string_view(key).substr(0, key.find('/', 8));
                key.starts_with("sokoban/"))
                solved += std::exchange(last, board) != board ? 1 : 0;
        return solved == 0 ? "" : tr_count("{} level solved", "{} levels solved", solved);
    }

    void read_files(Options& options, std::uint64_t seed, const StoragePtr& storage) const override {
        Options level;
        if (const auto file = options.find("file"); file != options.end()) {
            try {
                level = level_from_file(options, storage);
            } catch (const BadInput& error) {
                throw BadInput(file->second + ": " + error.what());
            }
            options.erase(file);
        } else if (const Choice choice{.options = options}; options.erase("grade") > 0) {
            level =
                endless_options(seed, OptionReader(choice).number("grade", 1, easiest_grade, hardest_grade), Cancel());
        } else if (options.contains("board")) {
            // All are given, so that the settings add none of another level's.
            level = Source().options({});
        } else if (options.size() > options.count("reverse")) {
            const int count = static_cast<int>(built_in_levels().levels.size());
            level = level_options(built_in_levels(), LevelStore::built_in,
                                  OptionReader(choice).number("level", 1, 1, count) - 1);
        }
        options.merge(level);
    }

    void settings_rows(Page& page, Settings& settings) const override {
        page.switch_row(settings, warning_setting, true, tr("Warn of a stuck box"),
                        tr("It turns red once it can never reach a goal"));
    }

    std::string best_text(const Records::Best& best) const override {
        return tr_count("{} move", "{} moves", best.value);
    }

    std::string setup_text(const Choice& choice) const override {
        if (choice.options.contains("grade"))
            return std::string(grade_name(OptionReader(choice).number("grade", 1, easiest_grade, hardest_grade)));
        const Source source = Rules::configure(choice).source;
        const std::string collection = collection_name(source.collection, source.set);
        return level_name(source) + (collection.empty() ? "" : " · " + collection);
    }

    Choice daily(Day day) const override { return {"classic", {{"grade", weekday_of(day) < 5 ? "2" : "3"}}}; }

    Rivalry rivalry(const Choice& choice) const override { return rivalry_on(choice); }

    void draw_cover(Ui& ui, const Rect& box, const Settings& /*settings*/) const override {
        draw_still_level(ui.canvas(), box, grid_of(Rows{"#####", "#. *#", "# $ #", "#@$.#", "#####"}));
    }

    void draw_thumbnail(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& /*settings*/) const override {
        const auto& game = match_of<Rules>(match);
        sokoban::draw_thumbnail(ui.canvas(), box, marks_of(game.setup().map, game.state()));
    }

    void help(Page& page) const override {
        page.text(tr("Push every box onto a goal. You can push one box at a time, and never pull, so a box in a corner "
                     "is lost."));
        draw_still_level(page.ui().canvas(), page.take(150, metrics::gap),
                         grid_of(Rows{"########", "#@ $ .*#", "########"}));
        page.text(tr(
            "Click a cell to walk there. Drag a box, or click it and then a cell, to have it pushed there; the cells "
            "that it can reach light up, and a cross marks those where it would be lost."));
        page.text(tr("“Solutions”, under More, lists a level's solutions and bookmarks, and can shorten a solution. In "
                     "reverse you pull the boxes from the goals; reaching the start or a bookmark solves the level."));
        page.text(
            tr("“Levels” has more: your own files (.sok, .xsb, .txt, .slc), endless new levels, and an editor. You can "
               "also drop a file on the window, or paste a level or moves."));
    }
};

} // namespace

const Game& game() {
    static const Sokoban sokoban;
    return sokoban;
}

} // namespace igroteka::sokoban
