#include "engine/platform/desktop/display.hpp"

#include "engine/core/files.hpp"
#include "engine/platform/system_library.hpp"

#include <SDL.h>

namespace igroteka {
namespace {

/// Looks for a device file, since merely loading OpenGL to ask costs more than the rest of our start.
bool has_gpu_device() {
    bool found = false;
    for_each_entry("/dev/dri",
                   [&](const auto& file) { found |= utf8_of(file.path().filename()).starts_with("renderD"); });
    return found || file_exists("/dev/nvidiactl") || file_exists("/dev/dxg");
}

/// A machine with a GPU still emulates OpenGL on a virtual or remote display.
bool is_emulated_opengl() {
    constexpr unsigned gl_renderer = 0x1F01;
    using GetString = const char* (*)(unsigned);
    const auto get_string =
        SDL_GL_GetCurrentContext() ? reinterpret_cast<GetString>(SDL_GL_GetProcAddress("glGetString")) : nullptr;
    const char* name = get_string ? get_string(gl_renderer) : nullptr;
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe"));
}

} // namespace

Owned<SDL_Renderer> make_gpu_renderer(SDL_Window& window) {
    const std::string_view video = SDL_GetCurrentVideoDriver();
    const char* chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const bool may_be_emulated = !chosen && video == "x11";
    // SDL's first choice, Direct3D 9, loses its device whenever the screen is locked. It stays as the second.
    if (!chosen && video == "windows")
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "direct3d11");
    Owned<SDL_Renderer> renderer;
    if (chosen ? std::string_view(chosen) != "software" : !may_be_emulated || has_gpu_device())
        renderer.reset(SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    if (renderer && may_be_emulated && is_emulated_opengl())
        renderer.reset();
    // Other systems can show a software picture only through a texture.
    if (!renderer && (video == "x11" || video == "windows"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return renderer;
}

bool is_bare_x_server() {
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11")
        return false;
    const SystemLibrary xlib("libX11.so.6");
    using XId = unsigned long;
    auto* open_display = xlib.find<void*(const char*)>("XOpenDisplay");
    auto* close_display = xlib.find<int(void*)>("XCloseDisplay");
    auto* intern_atom = xlib.find<XId(void*, const char*, int)>("XInternAtom");
    auto* selection_owner = xlib.find<XId(void*, XId)>("XGetSelectionOwner");
    void* display = open_display && close_display && intern_atom && selection_owner ? open_display(nullptr) : nullptr;
    if (!display)
        return false;
    const bool bare = selection_owner(display, intern_atom(display, "WM_S0", 0)) == 0;
    close_display(display);
    return bare;
}

} // namespace igroteka
