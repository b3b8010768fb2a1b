// The window, and `shot`, which draws the same screens into a file.

#include "engine/core/folders.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/offscreen.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/system.hpp"
#include "engine/session/share_code.hpp"
#include "game/catalog.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/subjects.hpp"
#include "game/shell/app.hpp"
#include "game/shell/preferences.hpp"

#include <fstream>

namespace igroteka {
namespace {

Path chosen_data_folder(const Arguments& given) {
    return given.data_folder.empty() ? usual_data_folder() : path_from_utf8(given.data_folder);
}

void pick_language(const Arguments& given, const Settings& settings) {
    std::vector<std::string> wanted = system_locales();
    wanted.insert(wanted.begin(), {given.language, settings.text(preferences::language)});
    set_language(choose_language(wanted));
}

void seat_first_game(App& app, const Arguments& given);

/// With options the choosing is done, and play begins at once.
void open_named_file(App& app, Arguments given) {
    const Path file = path_from_utf8(given.subject);
    const Game* taker = game_that_opens(file);
    if (!taker) {
        MatchPtr match = load_match(given.subject);
        app.seat().open({&match->kind()});
        return app.play_opened(std::move(match), file);
    }
    const bool choosing = given.options.empty();
    Options checked{{std::string(taker->file_option()), given.subject}};
    if (choosing)
        taker->read_files(checked, 0, {});
    else
        given.options.merge(checked);
    given.subject = taker->kind().name;
    seat_first_game(app, given);
    if (choosing)
        app.choose_from(*taker, file);
}

void seat_first_game(App& app, const Arguments& given) {
    if (holds_code(given.subject) && !file_exists(path_from_utf8(given.subject))) {
        SharedGame shared = parse_code(given.subject, all_kinds());
        app.seat().open({shared.kind});
        app.seat().start_exactly(*shared.kind, std::move(shared.choice));
        app.seat().settle();
        return;
    }
    const GameKind* kind = given.subject.empty() ? all_kinds()[0] : find_kind(given.subject);
    if (!kind) {
        const Path file = path_from_utf8(given.subject);
        if (given.desktop) {
            app.seat().open({all_kinds()[0]});
            return app.open_file(file);
        }
        if (!file_exists(file) && !file.has_extension() && !file.has_parent_path())
            throw BadUsage(in_quotes(given.subject) + " is not a command, a file or a game (" + game_names() + ")");
        return open_named_file(app, given);
    }
    Options options = given.options;
    game_of(*kind).read_files(options, given.seed.value_or(unpredictable_seed()), app.seat().data_folder());
    as_usage([&] { app.seat().open({kind, given.mode, options, given.seed}); });
}

Placement first_placement(const Arguments& given, const Settings& settings) {
    Placement placement = given.size ? Placement{given.size->x, given.size->y} : preferences::placement(settings);
    placement.fullscreen = given.fullscreen.value_or(placement.fullscreen);
    return placement;
}

void save_and_report(Profile& profile, std::ostream& errors) {
    profile.flush();
    for (const Trouble& trouble : profile.take_troubles())
        if (trouble.kind == Trouble::Kind::cannot_write)
            errors << "igroteka: " << utf8_of(trouble.file) << ": could not save: " << trouble.error.message() << '\n';
}

} // namespace

void open_window(const Arguments& given, const Streams& streams) {
    Profile profile(chosen_data_folder(given));
    pick_language(given, profile.settings());
    std::ofstream frame_log;
    if (!given.frame_log.empty() && !(frame_log = std::ofstream(path_from_utf8(given.frame_log))))
        throw BadInput(given.frame_log + ": cannot be written");
    // Opened after the game is known to be good, and closed after the App has let go of SDL.
    std::optional<Window> window;
    App app(profile);
    seat_first_game(app, given);
    window.emplace(first_placement(given, profile.settings()), given.size.has_value());
    try {
        run_main_loop(*window, app, frame_log.is_open() ? &frame_log : nullptr);
    } catch (...) {
        save_and_report(profile, streams.errors);
        throw;
    }
    save_and_report(profile, streams.errors);
}

void take_shot(const Arguments& given) {
    Profile nobody({});
    pick_language(given, nobody.settings());
    as_usage([&] { return parse_name<theme::Name>(given.theme, "theme"); });
    nobody.settings().set(preferences::theme, given.theme);
    // A saved puzzle names its picture in the library.
    App app(nobody, given.load.empty() ? Path() : chosen_data_folder(given));
    app.set_teaching(false);
    app.seat().sit_at(chosen_match(given));
    // A paused game would hide its field.
    app.seat().match().set_paused(false);
    app.show(as_usage([&] { return parse_name<Screen>(given.screen, "screen"); }));
    const Cell size = given.size.value_or(Cell{1120, 800});
    Offscreen picture(size.x, size.y);
    app.ui().wait_for_work(true);
    // The later frames are long after the first, when all motion has ended.
    for (const double now : {0.0, 0.0, 60.0})
        app.draw({picture.canvas(), 1, now});
    picture.canvas().render(false);
    write_output(given.out, picture.png());
}

} // namespace igroteka
