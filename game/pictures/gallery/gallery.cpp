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
    using Sort = Painting::Sort;
    static constexpr std::array<Painting, 15> paintings{{
        {"town", translatable("Town at night"), painting::night_town},
        {"balloons", translatable("Balloons"), painting::balloons},
        {"rose-window", translatable("Rose window"), painting::rose_window},
        {"reef", translatable("Coral reef"), painting::coral_reef},
        {"folk", translatable("Folk pattern"), painting::folk_tray},
        {"garden", translatable("Summer garden"), painting::garden},
        {"tiles", translatable("Glazed tiles"), painting::glazed_tiles},
        {"fractal", translatable("Fractal"), painting::fractal, Sort::detailed, 2800},
        {"birches", translatable("Birch grove"), painting::birch_grove},
        {"pond", translatable("Lily pond"), painting::lily_pond, Sort::calm},
        {"lake", translatable("Mountain lake"), painting::mountain_lake, Sort::calm},
        {"lavender", translatable("Lavender field"), painting::lavender_field, Sort::calm},
        {"kitten", translatable("Kitten"), painting::kitten, Sort::for_child},
        {"train", translatable("Little train"), painting::little_train, Sort::for_child},
        {"whale", translatable("Whale"), painting::whale, Sort::for_child},
    }};
    return paintings;
}

const Painting* find_painting(std::string_view name) {
    for (const Painting& each : gallery())
        if (each.name == name)
            return &each;
    return nullptr;
}

const Painting& next_painting(std::string_view name) {
    const std::span<const Painting> all = gallery();
    const Painting* current = find_painting(name);
    if (!current)
        return all[0];
    auto index = static_cast<std::size_t>(current - all.data());
    do
        index = (index + 1) % all.size();
    while (all[index].sort != current->sort);
    return all[index];
}

} // namespace igroteka
