#include "engine/gfx/fonts.hpp"

#include "engine/core/assets.hpp"
#include "engine/core/utf8.hpp"
#include "engine/gfx/key.hpp"

namespace igroteka {
namespace {

// Dragging a window's edge passes through many sizes; these bound what that leaves behind.
constexpr std::size_t most_open_fonts = 32;
constexpr std::size_t most_widths = 8192;

} // namespace

Fonts::Fonts() {
    if (TTF_Init() != 0)
        throw_sdl_error("cannot start the font library");
}

Fonts::~Fonts() {
    close_all();
    TTF_Quit();
}

int Fonts::width(Face face, std::string_view text) {
    if (widths_.size() > most_widths)
        widths_.clear();
    const auto [known, is_new] = widths_.try_emplace(key_of(face, text), 0);
    if (is_new)
        for (const Run& run : runs_of(face, text))
            known->second += run.width;
    return known->second;
}

int Fonts::ascent(Face face) {
    return TTF_FontAscent(font(face, Family::inter));
}

Owned<SDL_Surface> Fonts::rasterise(Face face, std::string_view text) {
    const std::vector<Run> runs = runs_of(face, text);
    TTF_Font* inter = font(face, Family::inter);
    Owned<SDL_Surface> line = make_surface(width(face, text), TTF_FontHeight(inter));
    SDL_FillRect(line.get(), nullptr, 0xffffff);
    int x = 0;
    for (const Run& run : runs) {
        const Owned<SDL_Surface> part(TTF_RenderUTF8_Blended(run.font, run.text.c_str(), {255, 255, 255, 255}));
        SDL_Rect place{x, TTF_FontAscent(inter) - TTF_FontAscent(run.font), 0, 0};
        x += run.width;
        if (!part)
            continue;
        SDL_SetSurfaceBlendMode(part.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(part.get(), nullptr, line.get(), &place);
    }
    return line;
}

std::vector<Fonts::Run> Fonts::runs_of(Face face, std::string_view text) {
    constexpr std::size_t more_than_any_line = 1000;
    // Only here, while no run holds a font.
    if (open_.size() >= most_open_fonts)
        close_all();
    const std::string line = printable(text, more_than_any_line);
    std::vector<Run> runs;
    for (std::string_view rest = line; !rest.empty();) {
        const char32_t code = take_character(rest);
        TTF_Font* provider = font_for(face, code);
        if (TTF_Font* used = provider ? provider : font(face, Family::inter); runs.empty() || runs.back().font != used)
            runs.push_back({used, {}});
        append_utf8(runs.back().text, provider ? code : U'□');
    }
    for (Run& run : runs)
        TTF_SizeUTF8(run.font, run.text.c_str(), &run.width, nullptr);
    return runs;
}

TTF_Font* Fonts::font_for(Face face, char32_t code) {
    for (const Family family : {Family::inter, Family::japanese})
        if (TTF_Font* each = font(face, family); code < 0x80 || TTF_GlyphIsProvided32(each, code) != 0)
            return each;
    // In the browser the bold one has only the letters of our own texts.
    return face.weight == Weight::bold ? font_for({Weight::regular, face.pixels}, code) : nullptr;
}

TTF_Font* Fonts::font(Face face, Family family) {
    if (const auto found = open_.find(key_of(face, family)); found != open_.end())
        return found->second;
    const std::string_view file =
        assets::find(assets::fonts(), std::string(family == Family::inter ? "fonts/Inter" : "fonts/Mplus1")
                                          .append(face.weight == Weight::bold ? "-Bold.otf" : "-Medium.otf"));
    TTF_Font* opened = TTF_OpenFontRW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1, face.pixels);
    if (!opened)
        throw_sdl_error("cannot open the font");
    // Placing glyphs at fractions of a pixel keeps small text evenly spaced.
    TTF_SetFontHinting(opened, TTF_HINTING_LIGHT_SUBPIXEL);
    return open_[key_of(face, family)] = opened;
}

void Fonts::close_all() {
    for (const auto& [key, opened] : open_)
        TTF_CloseFont(opened);
    open_.clear();
}

} // namespace igroteka
