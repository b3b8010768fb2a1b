// The window, and `shot`, which draws the same screens into a file.

#include "engine/core/text.hpp"
#include "engine/gfx/offscreen.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/desktop/desktop.hpp"
#include "engine/platform/desktop/desktop_window.hpp"
#include "engine/platform/system.hpp"
#include "engine/session/share_code.hpp"
#include "engine/storage/backup.hpp"
#include "game/catalog.hpp"
#include "game/cli/command_line.hpp"
#include "game/cli/subjects.hpp"
#include "game/shell/app.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/sharing.hpp"

#include <fstream>

namespace igroteka {
namespace {

void pick_language(const Arguments& given, const Settings& settings) {
    std::vector<std::string> wanted = system_locales();
    wanted.insert(wanted.begin(), {given.language, settings.text(preferences::language)});
    set_language(choose_language(wanted));
}

void open_first_game(App& app, const Arguments& given);

/// With options the choosing is done, and play begins at once.
void open_named_file(App& app, Arguments given) {
    const Path file = path_from_utf8(given.subject);
    const Game* taker = catalog().game_that_opens(file);
    if (!taker) {
        MatchPtr match = load_match(given.subject);
        app.open({&match->kind()});
        return open_saved_game(std::move(match), file, app.shell());
    }
    const ChooserPart& chooser = *taker->chooser();
    const bool choosing = given.options.empty();
    Options checked{{std::string(chooser.file_option()), given.subject}};
    if (choosing)
        chooser.read_files(checked, 0, {});
    else
        given.options.merge(checked);
    given.subject = taker->kind().name;
    open_first_game(app, given);
    if (choosing)
        app.shell().open_page(chooser.make_chooser(app.shell(), {file}));
}

void open_first_game(App& app, const Arguments& given) {
    if (holds_code(given.subject) && !file_exists(path_from_utf8(given.subject))) {
        const SharedGame shared = parse_code(given.subject, catalog().kinds());
        return app.open(LaunchRequest::exactly(*shared.kind, shared.choice), {shared.claim});
    }
    const GameKind* kind = given.subject.empty() ? catalog().kinds()[0] : catalog().find_kind(given.subject);
    if (!kind) {
        const Path file = path_from_utf8(given.subject);
        if (given.desktop || is_backup(file)) {
            app.open({catalog().kinds()[0]});
            return open_files({file}, app.shell());
        }
        if (!file_exists(file) && !file.has_extension() && !file.has_parent_path())
            throw BadUsage(in_quotes(given.subject) + " is not a command, a file or a game (" + game_names() + ")");
        return open_named_file(app, given);
    }
    Options options = given.options;
    read_files(*kind, options, given.seed ? *given.seed : unpredictable_seed(), app.shell().storage());
    as_usage([&] { app.open({kind, given.mode, options, given.seed}, {.given = given.seed.has_value()}); });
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
    Profile profile(chosen_storage(given));
    pick_language(given, profile.settings());
    std::ofstream frame_log;
    if (!given.frame_log.empty() && !(frame_log = std::ofstream(path_from_utf8(given.frame_log))))
        throw BadInput(given.frame_log + ": cannot be written");
    // Opened after the game is known to be good, and closed after the App has let go of SDL.
    std::optional<DesktopWindow> window;
    Desktop desktop(MenuEntry::of_this_program());
    App app(profile, desktop, catalog());
    open_first_game(app, given);
    // Restoring may take long, and shows its progress in the window.
    if (!given.subject.empty() && !is_backup(path_from_utf8(given.subject)))
        app.finish_requests();
    window.emplace(first_placement(given, profile.settings()), given.size.has_value());
    try {
        MainLoop loop(*window, app, frame_log.is_open() ? &frame_log : nullptr);
        run_until_ended(loop);
    } catch (...) {
        save_and_report(profile, streams.errors);
        throw;
    }
    save_and_report(profile, streams.errors);
}

void take_shot(const Arguments& given) {
    Profile nobody(nullptr);
    pick_language(given, nobody.settings());
    as_usage([&] { return parse_name<ThemeName>(given.theme, "theme"); });
    nobody.settings().set(preferences::theme, given.theme);
    // A saved puzzle names its picture in the library.
    Desktop desktop;
    App app(nobody, desktop, catalog(), given.load.empty() ? nullptr : chosen_storage(given));
    app.shell().set_teaching(false);
    const MatchPtr match = chosen_match(given);
    // A save names no file, so a picture that is not in the library has to be given again.
    if (Options options = given.options; !given.load.empty() && options.contains("picture"))
        read_files(match->kind(), options, 0, {});
    app.open(match);
    // A paused game would hide its field.
    app.shell().runner().run_at_once();
    app.navigator().show(as_usage([&] { return parse_name<Screen>(given.screen, "screen"); }));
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
