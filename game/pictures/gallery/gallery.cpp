#include "game/pictures/gallery/gallery.hpp"

#include "engine/language/language.hpp"
#include "game/pictures/gallery/paintings.hpp"

#include <array>

namespace igroteka {

Image Painting::paint(int width, const Cancel& cancel) const {
    painting::Easel easel(width, cancel);
    draw(easel);
    return easel.take();
}

std::span<const Painting> gallery() {
    static constexpr std::array<Painting, 9> paintings{{
        {"town", translatable("Town at night"), painting::night_town},
        {"balloons", translatable("Balloons"), painting::balloons},
        {"rose-window", translatable("Rose window"), painting::rose_window},
        {"reef", translatable("Coral reef"), painting::coral_reef},
        {"folk", translatable("Folk pattern"), painting::folk_tray},
        {"garden", translatable("Summer garden"), painting::garden},
        {"tiles", translatable("Glazed tiles"), painting::glazed_tiles},
        {"fractal", translatable("Fractal"), painting::fractal},
        {"birches", translatable("Birch grove"), painting::birch_grove},
    }};
    return paintings;
}

const Painting* find_painting(std::string_view name) {
    for (const Painting& each : gallery())
        if (each.name == name)
            return &each;
    return nullptr;
}

void painting::rosette(Easel& easel, Point centre, int petals, float radius, float width, const Paint& paint,
                       float angle) {
    for (int index = 0; index < petals; ++index)
        easel.fill(
            petal(centre,
                  centre + polar(angle + full_turn * static_cast<float>(index) / static_cast<float>(petals), radius),
                  width, 0.72F),
            paint);
}

} // namespace igroteka
