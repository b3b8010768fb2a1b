#include "engine/platform/web/page_window.hpp"

#include "engine/platform/web/page.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <utility>

namespace igroteka::web {

PageWindow::PageWindow() : software_(!host().call<bool>("hasGpu")) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        throw_sdl_error("cannot use the page");
    // Text comes from the page's own input element.
    SDL_StopTextInput();
    reopen();
}

void PageWindow::reopen() {
    canvas_.attach(nullptr, nullptr, 0, 0);
    renderer_.reset();
    window_.reset();
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window_ = own(SDL_CreateWindow(title_.c_str(), 0, 0, size_.x, size_.y, software_ ? 0 : SDL_WINDOW_OPENGL),
                  "cannot use the canvas");
    if (!software_)
        renderer_ = own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_ACCELERATED), "cannot start WebGL");
    attach();
}

void PageWindow::fit(int width, int height, float pixels_per_point, bool fullscreen) {
    pixels_per_point_ = pixels_per_point;
    placement_.fullscreen = fullscreen;
    if (std::exchange(size_, Cell{width, height}) == Cell{width, height})
        return;
    SDL_SetWindowSize(window_.get(), width, height);
    attach();
}

void PageWindow::attach() {
    canvas_.attach(nullptr, nullptr, 0, 0);
    if (software_) {
        renderer_.reset();
        surface_ = make_surface(size_.x, size_.y, SDL_PIXELFORMAT_RGB888);
        renderer_ = own(SDL_CreateSoftwareRenderer(surface_.get()), "cannot draw on the canvas");
    }
    canvas_.attach(renderer_.get(), surface_.get(), size_.x, size_.y);
}

bool PageWindow::present() {
    const bool whole = canvas_.is_whole();
    const std::vector<SDL_Rect> areas = canvas_.render(software_);
    if (software_) {
        for (const SDL_Rect& area : areas)
            put_pixels(area);
    } else {
        SDL_RenderPresent(renderer_.get());
    }
    // It shows beside a notch, and in the browser's bars.
    if (const Colour sky = canvas_.theme().sky; std::exchange(surround_, sky) != sky)
        host().call<void>("setSurround", fmt::format("#{:02x}{:02x}{:02x}", sky.r, sky.g, sky.b));
    return whole;
}

/// A band at a time, so that no second copy of the whole picture is kept.
void PageWindow::put_pixels(const SDL_Rect& area) {
    const int band = std::max(1, 128 * 1024 / area.w);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(band) * area.w);
    for (int top = area.y; top < area.y + area.h; top += band) {
        const int rows = std::min(band, area.y + area.h - top);
        for (int row = 0; row < rows; ++row) {
            const auto* from = static_cast<std::uint32_t*>(surface_->pixels) + surface_->pitch / 4 * (top + row);
            std::transform(from + area.x, from + area.x + area.w, pixels.begin() + row * area.w, [](std::uint32_t rgb) {
                return 0xff000000U | (rgb & 0xffU) << 16U | (rgb & 0xff00U) | (rgb >> 16U & 0xffU);
            });
        }
        const std::string_view bytes(reinterpret_cast<const char*>(pixels.data()), std::size_t{4} * rows * area.w);
        host().call<void>("putPixels", view_of(bytes), area.x, top, area.w);
    }
}

bool PageWindow::handle(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT;
}

void PageWindow::set_fullscreen(bool fullscreen) {
    // Until the browser's answer comes through fit().
    placement_.fullscreen = fullscreen;
    host().call<void>("setFullScreen", fullscreen);
}

void PageWindow::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title)
        SDL_SetWindowTitle(window_.get(), title.c_str());
}

void PageWindow::set_typing(const std::optional<Rect>& caret) {
    if (std::exchange(typing_, caret.has_value()) != caret.has_value())
        host().call<void>("setTyping", typing_);
}

void PageWindow::keep_awake(bool awake) {
    if (std::exchange(awake_, awake) != awake)
        host().call<void>("keepAwake", awake);
}

bool PageWindow::hidden() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_HIDDEN) != 0;
}

} // namespace igroteka::web
