#include "game/jigsaw/view/confetti.hpp"

#include "engine/core/random.hpp"

#include <array>
#include <cmath>

namespace igroteka::jigsaw {

void draw_confetti(Ui& ui, const Rect& box, double start) {
    constexpr int scraps = 140;
    constexpr float seconds = 5;
    constexpr std::array colours{rgb(0xffd23f), rgb(0xff5d73), rgb(0x4dd6ff), rgb(0x7be06b), rgb(0xc58bff), white};
    const float time = seconds * ui.progress(start, seconds);
    const float side = std::max(box.w, box.h) / 64;
    Random random(1);
    const auto between = [&random](float least, float most) {
        return mix(least, most, static_cast<float>(random.below(1000)) / 1000);
    };
    for (int scrap = 0; scrap < scraps && time < seconds; ++scrap) {
        const float across = between(0, 1);
        const float delay = between(0, seconds / 2);
        const float fallen = (time - delay) / between(0.3F * seconds, seconds / 2);
        const float flutter = across * 40 + time * between(5, 9);
        const Point place{box.x + across * box.w + 1.5F * side * std::sin(flutter / 2),
                          mix(box.y - side, box.bottom() + side, fallen)};
        ui.canvas().fill(
            Rect::around(place, side * (0.6F + 0.4F * std::cos(flutter)), side * (0.7F + 0.3F * std::sin(flutter))),
            colours[scrap % colours.size()], 2);
    }
}

} // namespace igroteka::jigsaw
