#include "engine/gfx/sdl.hpp"
#include "engine/picture/formats/readers.hpp"

#include <SDL_thread.h>
#include <cstdlib>

namespace igroteka {
namespace {

/// SDL keeps an error text for each thread, and by itself frees only those of threads that it started.
struct ErrorTextOwner {
    ~ErrorTextOwner() { SDL_TLSCleanup(); }
};

struct BmpHeader {
    std::int64_t width;
    std::int64_t height;
    /// Where the pixels end.
    std::int64_t length;
};

/// SDL allocates whatever a file claims, so the claim is read first.
BmpHeader read_bmp_header(const Path& path) {
    const std::string head = read_head(path, 38);
    const auto number = [&](std::size_t at, std::size_t bytes) {
        if (at + bytes > head.size())
            throw cut_short();
        std::uint32_t value = 0;
        for (; bytes > 0; --bytes)
            value = value << 8U | static_cast<unsigned char>(head[at + bytes - 1]);
        return std::int64_t{static_cast<std::int32_t>(value)};
    };
    const bool oldest = number(14, 4) == 12;
    const std::int64_t width = oldest ? number(18, 2) : number(18, 4);
    const std::int64_t height = std::abs(oldest ? number(20, 2) : number(22, 4));
    const std::int64_t row_bits =
        std::clamp<std::int64_t>(width, 0, 1 << 20) * std::min<std::int64_t>(number(oldest ? 24 : 28, 2), 64);
    const bool run_length = !oldest && (number(30, 4) == 1 || number(30, 4) == 2);
    return {width, height, number(10, 4) + (run_length ? number(34, 4) : (row_bits + 31) / 32 * 4 * height)};
}

} // namespace

void read_bmp(const Path& path, Intake& intake) {
    const BmpHeader header = read_bmp_header(path);
    if (!intake.accept({header.width, header.height, 1, Channels::alpha}))
        return;
    if (std::error_code error; header.length > static_cast<std::int64_t>(std::filesystem::file_size(path, error)))
        throw cut_short();
    thread_local const ErrorTextOwner owner;
    const Owned<SDL_Surface> picture(SDL_LoadBMP(utf8_of(path).c_str()));
    if (!picture)
        throw damaged(SDL_GetError());
    SDL_SetSurfaceBlendMode(picture.get(), SDL_BLENDMODE_NONE);
    const Owned<SDL_Surface> row = make_surface(picture->w, 1, SDL_PIXELFORMAT_RGBA32);
    intake.begin({picture->w, picture->h});
    for (SDL_Rect line{0, 0, picture->w, 1}; line.y < picture->h; ++line.y) {
        if (SDL_BlitSurface(picture.get(), &line, row.get(), nullptr) != 0)
            throw damaged(SDL_GetError());
        intake.add_row(static_cast<std::uint8_t*>(row->pixels));
    }
}

} // namespace igroteka
