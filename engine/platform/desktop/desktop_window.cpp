#include "engine/platform/desktop/desktop_window.hpp"

#include "engine/platform/desktop/display.hpp"

#include <SDL.h>

#include <clocale>
#include <utility>

namespace igroteka {
namespace {

constexpr int usual_width = 1120;
constexpr int usual_height = 800;
constexpr int least_side = 360;

Placement fitted_to_screen(Placement placement) {
    SDL_Rect screen{0, 0, usual_width, usual_height};
    SDL_GetDisplayUsableBounds(0, &screen);
    if (placement.width == 0 || placement.height == 0) {
        // Two thirds of a large screen, and nearly all of a small one.
        placement.height = std::min(std::max(usual_height, screen.h * 2 / 3), screen.h * 9 / 10);
        placement.width = placement.height * usual_width / usual_height;
    }
    placement.width = std::max(least_side, std::min(placement.width, screen.w));
    placement.height = std::max(least_side, std::min(placement.height, screen.h));
    return placement;
}

} // namespace

DesktopWindow::Video::Video() {
    // In the plain C locale, X11 refuses a title that is not Latin.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_APP_NAME", "Igroteka");
    // Otherwise sdl2-compat hides Wayland's scale, and all is half the size on a dense screen.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    // The input method shows its own candidates, and its text is not cut at 31 bytes.
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    const std::string advice = "; the commands run, shot and verify work without one";
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        throw std::runtime_error(std::string("no display to open a window on (") + SDL_GetError() + ")" + advice);
    // Finding no display, SDL may settle for a driver that shows nothing.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy" || driver == "evdev") && !SDL_getenv("SDL_VIDEODRIVER")) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        throw std::runtime_error("no display to open a window on (check DISPLAY or WAYLAND_DISPLAY)" + advice);
    }
    // Otherwise an input method may swallow letter keys.
    SDL_StopTextInput();
}

DesktopWindow::Video::~Video() {
    SDL_Quit();
}

DesktopWindow::DesktopWindow(const Placement& placement, bool exact)
    : placement_(exact ? placement : fitted_to_screen(placement)) {
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (placement.maximised ? SDL_WINDOW_MAXIMIZED : 0);
    window_ = own(SDL_CreateWindow("Igroteka", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, placement_.width,
                                   placement_.height, flags),
                  "cannot open a window");
    renderer_ = make_gpu_renderer(*window_);
    software_ = !renderer_;
    SDL_SetWindowMinimumSize(window_.get(), std::min(least_side, placement_.width),
                             std::min(least_side, placement_.height));
    if (placement.fullscreen && is_bare_x_server())
        set_fullscreen(true);
    else if (placement.fullscreen)
        SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowWindow(window_.get());
    // Otherwise sdl2-compat maximises it, but reports that it is not.
    if (placement.maximised && !placement.fullscreen)
        SDL_MaximizeWindow(window_.get());
}

Canvas& DesktopWindow::canvas() {
    if (!std::exchange(renderer_fits_, true))
        fit_renderer();
    return canvas_;
}

void DesktopWindow::fit_renderer() {
    canvas_.attach(nullptr, nullptr, 0, 0);
    SDL_Surface* surface = nullptr;
    if (software_) {
        renderer_.reset();
        surface = SDL_GetWindowSurface(window_.get());
        renderer_ = own(surface ? SDL_CreateSoftwareRenderer(surface) : nullptr, "cannot draw in the window");
    }
    int width = 1;
    int height = 1;
    int points_across = 1;
    if (pixels_per_mouse_step_ != pixels_per_point_)
        SDL_RenderSetLogicalSize(renderer_.get(), 0, 0);
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    SDL_GetWindowSize(window_.get(), &points_across, nullptr);
    pixels_per_point_ = static_cast<float>(std::max(1, width)) / static_cast<float>(std::max(1, points_across));
    // Versions of SDL disagree on the mouse's unit on a dense screen, unless the renderer is given one.
    const bool mouse_in_pixels =
        !software_ && width != points_across && SDL_RenderSetLogicalSize(renderer_.get(), width, height) == 0;
    pixels_per_mouse_step_ = mouse_in_pixels ? 1 : pixels_per_point_;
    canvas_.attach(renderer_.get(), surface, std::max(1, width), std::max(1, height));
}

bool DesktopWindow::present() {
    // A lost Direct3D 9 device is mended only by presenting, and a picture with a hole is better than none.
    constexpr int most_skipped = 2;
    const bool whole = canvas_.is_whole();
    frames_lacking_textures_ = whole ? 0 : frames_lacking_textures_ + 1;
    if (!whole && frames_lacking_textures_ <= most_skipped) {
        canvas_.skip_frame();
        return false;
    }
    const std::vector<SDL_Rect> areas = canvas_.render(software_ && !std::exchange(exposed_, false));
    if (!software_)
        SDL_RenderPresent(renderer_.get());
    else if (!areas.empty())
        renderer_fits_ = SDL_UpdateWindowSurfaceRects(window_.get(), areas.data(), static_cast<int>(areas.size())) == 0;
    return whole && renderer_fits_;
}

bool DesktopWindow::handle(const SDL_Event& event) {
    const bool reset = event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET;
    if (!reset && event.type != SDL_WINDOWEVENT)
        return false;
    if (reset || event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
        renderer_fits_ = false;
    else if (event.window.event == SDL_WINDOWEVENT_EXPOSED)
        exposed_ = true;
    note_placement();
    return true;
}

void DesktopWindow::note_placement() {
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    placement_.fullscreen = is_fullscreen();
    if (placement_.fullscreen || hidden())
        return;
    placement_.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (!placement_.maximised)
        SDL_GetWindowSize(window_.get(), &placement_.width, &placement_.height);
}

void DesktopWindow::set_fullscreen(bool fullscreen) {
    // With no window manager nobody grants full screen, and there is no frame to hide: the size is enough.
    if (SDL_Rect screen; is_bare_x_server() && SDL_GetDisplayBounds(0, &screen) == 0) {
        stretched_ = fullscreen;
        const int width = fullscreen ? screen.w : placement_.width;
        const int height = fullscreen ? screen.h : placement_.height;
        SDL_SetWindowSize(window_.get(), width, height);
        SDL_SetWindowPosition(window_.get(), screen.x + (screen.w - width) / 2, screen.y + (screen.h - height) / 2);
    } else {
        SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        // SDL forgets that while the window fills the screen.
        if (!fullscreen && placement_.maximised)
            SDL_MaximizeWindow(window_.get());
    }
    placement_.fullscreen = is_fullscreen();
    renderer_fits_ = false;
}

bool DesktopWindow::is_fullscreen() const {
    return stretched_ || (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void DesktopWindow::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title)
        SDL_SetWindowTitle(window_.get(), title.c_str());
}

void DesktopWindow::set_typing(const std::optional<Rect>& caret) {
    if (!caret) {
        if (std::exchange(caret_, std::nullopt))
            SDL_StopTextInput();
        return;
    }
    const auto points = [this](float pixels) { return static_cast<int>(pixels / pixels_per_point_); };
    SDL_Rect place{points(caret->x), points(caret->y), std::max(1, points(caret->w)), points(caret->h)};
    if (!caret_)
        SDL_StartTextInput();
    if (!caret_ || !SDL_RectEquals(&place, &*caret_))
        SDL_SetTextInputRect(&place);
    caret_ = place;
}

void DesktopWindow::keep_awake(bool awake) {
    if (std::exchange(awake_, awake) != awake)
        awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

void DesktopWindow::set_icon(const Art& art) {
    constexpr int side = 128;
    SDL_SetWindowIcon(window_.get(), rasterise(art, side, side).get());
}

bool DesktopWindow::hidden() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

double DesktopWindow::frame_seconds() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(std::max(0, SDL_GetWindowDisplayIndex(window_.get())), &mode);
    // With a GPU the cap is a little above the refresh rate, so that vsync sets the pace where it works.
    return (software_ ? 1.0 : 0.9) / std::clamp(mode.refresh_rate, 60, 240);
}

} // namespace igroteka
