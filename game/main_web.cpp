// The program in a browser. The page's script starts it, steps it, and tells it what SDL does not hear of.

#include "engine/core/assets.hpp"
#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/web/browser.hpp"
#include "engine/platform/web/page.hpp"
#include "engine/platform/web/page_window.hpp"
#include "engine/session/share_code.hpp"
#include "engine/ui/file_text.hpp"
#include "game/shell/app.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/sharing.hpp"

#include <SDL.h>
#include <deque>
#include <emscripten/bind.h>

namespace igroteka {
namespace {

using web::host;
using web::val;

/// What the page knows at the start.
struct Visit {
    std::vector<std::string> locales;
    std::string link;
    /// The game that was in play, and when it was started.
    std::string game;
    std::int64_t started = 0;
};

/// Made on a worker, since that waits for the storage. It lasts as long as the page.
struct Program {
    explicit Program(Visit visit) : profile(web::browser_storage()) {
        visit.locales.insert(visit.locales.begin(), profile.settings().text(preferences::language));
        set_language(choose_language(visit.locales));
        go_on_from(visit);
        if (holds_code(visit.link))
            play_code(visit.link, app.shell());
        app.finish_requests();
    }

    /// A phone reloads a page unasked, so the game that was on show comes back without a question.
    void go_on_from(const Visit& visit) {
        const GameKind* kind = catalog().find_kind(visit.game);
        if (!kind)
            return app.open({catalog().kinds()[0]});
        constexpr std::size_t most_tabs = 4;
        for (const MatchPtr& match : profile.games(*kind).wait_for_unfinished(most_tabs))
            if (match->info().started == visit.started)
                return app.open(match);
        LaunchRequest request = app.shell().launcher().request_to_continue(*kind);
        request.resume = LaunchRequest::Resume::same_puzzle;
        app.open(request);
    }

    Profile profile;
    web::Browser browser;
    App app{profile, browser, catalog()};
    std::optional<web::PageWindow> window;
    std::optional<MainLoop> loop;
};

Program* program = nullptr;

void push_window_event(SDL_WindowEventID change) {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(change)}};
    SDL_PushEvent(&event);
}

void redraw() {
    push_window_event(SDL_WINDOWEVENT_EXPOSED);
}

int wake_page(void* /*unused*/, SDL_Event* event) {
    const bool is_motion = event->type == SDL_MOUSEMOTION || event->type == SDL_FINGERMOTION;
    if (event->type != SDL_POLLSENTINEL)
        host().call<void>("wake", !is_motion);
    return 0;
}

void show(Program* made) {
    program = made;
    program->window.emplace();
    program->loop.emplace(*program->window, program->app, nullptr);
    SDL_AddEventWatch(wake_page, nullptr);
    host().call<void>("started");
}

/// Otherwise the page would learn of an exception, but not of its message.
template <class Work>
void reporting_failure(Work work) {
    try {
        work();
    } catch (const std::exception& error) {
        web::post_to_page([cause = std::string(error.what())] { host().call<void>("fail", cause); });
    }
}

void start(const val& locales, std::string link, std::string game, double started, bool apple_keys) {
    if (apple_keys)
        use_apple_keys();
    // Each thread is a whole Web Worker. Beyond the cores are those that wait for the storage.
    workers().limit_threads(core_count() + 6);
    workers().run([visit = Visit{emscripten::vecFromJSArray<std::string>(locales), std::move(link), std::move(game),
                                 static_cast<std::int64_t>(started)}] {
        reporting_failure(
            [&] { web::post_to_page([made = new Program(visit)] { reporting_failure([made] { show(made); }); }); });
    });
}

/// How often the system's Back may be pressed before it leaves the site.
int depth_of(const Navigator& navigator) {
    switch (navigator.current()) {
    case Screen::shelf: return 0;
    case Screen::game: return navigator.menu_open() ? 2 : 1;
    case Screen::replay:
    case Screen::name: return 3;
    default: return navigator.game_page() && !navigator.game_page()->way_back().empty() ? 3 : 2;
    }
}

/// Returns the seconds until the next is due.
double step() {
    double wait = std::numeric_limits<double>::infinity();
    reporting_failure([&] {
        wait = program->loop->step();
        const AnyMatch& match = program->app.shell().runner().match();
        host().call<void>("notePlace", std::string(match.kind().name), static_cast<double>(match.info().started),
                          depth_of(program->app.navigator()), std::string(current_language()));
    });
    // A controller sends no events until it is asked.
    return program->loop->has_controllers() ? 0 : wait;
}

void set_visible(bool visible) {
    push_window_event(visible ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST);
    // A hidden tab may be ended without notice.
    if (!visible)
        program->profile.save_now();
}

void type(int erased, const std::string& text) {
    SDL_Event key{.key = {.keysym = {SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE}}};
    for (int presses = 0; presses < 2 * erased; ++presses) {
        key.type = presses % 2 == 0 ? SDL_KEYDOWN : SDL_KEYUP;
        SDL_PushEvent(&key);
    }
    SDL_Event typed{.text = {.type = SDL_TEXTINPUT}};
    if (SDL_utf8strlcpy(typed.text.text, text.c_str(), sizeof typed.text.text) > 0)
        SDL_PushEvent(&typed);
}

void notify(std::string_view text) {
    program->app.shell().notify(std::string(text));
    redraw();
}

// clang-format off
EMSCRIPTEN_BINDINGS(program) {
    using emscripten::function;
    function("start", &start);
    function("step", &step);
    function("redraw", &redraw);
    function("setVisible", &set_visible);
    function("type", &type);
    function("fit", +[](int width, int height, float pixels_per_point, bool fullscreen) {
        program->window->fit(width, height, pixels_per_point, fullscreen);
        redraw();
    });
    function("reopenCanvas", +[] {
        program->window->reopen();
        redraw();
    });
    function("completeFont", +[](const std::string& name, std::string bytes) {
        web::complete_font(name, std::move(bytes));
        program->window->canvas().forget_text();
        redraw();
    });
    function("goBack", +[] {
        program->app.shell().emit(actions::escape);
        redraw();
    });
    function("paste", +[](std::string text) {
        program->browser.paste(std::move(text));
        redraw();
    });
    function("openFiles", +[](const emscripten::val& names) {
        std::vector<Path> files;
        for (const std::string& name : emscripten::vecFromJSArray<std::string>(names))
            files.push_back(path_from_utf8(name));
        open_files(std::move(files), program->app.shell());
        redraw();
    });
    function("refuseFile", +[](const std::string& name, bool too_large) {
        const std::string shown = name_of_file(path_from_utf8(name));
        notify(too_large ? tr("“{}” is too large for a browser: the limit is 256 MiB.", shown)
                         : tr("“{}” cannot be read.", shown));
    });
    function("refuseClipboard", +[] { notify(tr("The browser did not allow the use of the clipboard.")); });
    function("awaitConnection", +[] { notify(tr("The coach is not downloaded yet, and waits for a connection.")); });
}
// clang-format on

} // namespace

/// It stands in for the embedded group, which is then not linked.
std::span<const Asset> assets::networks() {
    static std::deque<std::string> contents;
    static const std::vector<Asset> fetched = [] {
        std::vector<Asset> files;
        for (const std::string_view name : split(IGROTEKA_NETWORKS, ',')) {
            web::await_page([&] { return host().call<val>("fetchPatiently", std::string(name)); },
                            [](const val& bytes) { contents.push_back(bytes.as<std::string>()); });
            files.push_back({name, contents.back()});
        }
        return files;
    }();
    return fetched;
}

} // namespace igroteka
