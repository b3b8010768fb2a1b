#include "engine/platform/desktop/display.hpp"

#include "engine/core/files.hpp"

#include <SDL.h>

namespace igroteka {
namespace {

template <class Function>
Function* find_function(void* library, const char* name) {
    return reinterpret_cast<Function*>(SDL_LoadFunction(library, name));
}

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
    // Loaded by name, as SDL does, so that the program also builds and runs where there is no X.
    const std::unique_ptr<void, void (*)(void*)> xlib(SDL_LoadObject("libX11.so.6"), SDL_UnloadObject);
    if (!xlib)
        return false;
    using XId = unsigned long;
    auto* open_display = find_function<void*(const char*)>(xlib.get(), "XOpenDisplay");
    auto* close_display = find_function<int(void*)>(xlib.get(), "XCloseDisplay");
    auto* intern_atom = find_function<XId(void*, const char*, int)>(xlib.get(), "XInternAtom");
    auto* selection_owner = find_function<XId(void*, XId)>(xlib.get(), "XGetSelectionOwner");
    void* display = open_display && close_display && intern_atom && selection_owner ? open_display(nullptr) : nullptr;
    if (!display)
        return false;
    const bool bare = selection_owner(display, intern_atom(display, "WM_S0", 0)) == 0;
    close_display(display);
    return bare;
}

} // namespace igroteka
