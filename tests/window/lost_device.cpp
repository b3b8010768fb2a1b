// A stand-in, for LD_PRELOAD: no texture can be made while the file that IGROTEKA_LOST names exists.

#include <SDL_render.h>

#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>

SDL_Texture* SDL_CreateTexture(SDL_Renderer* renderer, Uint32 format, int access, int w, int h) {
    static const auto real = reinterpret_cast<decltype(&SDL_CreateTexture)>(dlsym(RTLD_NEXT, "SDL_CreateTexture"));
    return ::access(std::getenv("IGROTEKA_LOST"), F_OK) == 0 ? nullptr : real(renderer, format, access, w, h);
}
