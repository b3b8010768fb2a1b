#pragma once

// What the display at hand can do.

#include "engine/gfx/sdl.hpp"

namespace igroteka {

/// Null where there is no GPU. OpenGL emulated on the CPU starts slower, takes several times the memory and draws
/// slower than SDL's own software renderer. SDL_RENDER_DRIVER overrides the choice.
Owned<SDL_Renderer> make_gpu_renderer(SDL_Window& window);

/// Whether the display is an X server with no window manager, as in a kiosk. Nobody there resizes a window that asks
/// to fill the screen, though SDL believes that it has grown.
bool is_bare_x_server();

} // namespace igroteka
