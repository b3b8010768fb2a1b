#include "engine/audio/synth.hpp"
#include "engine/core/assets.hpp"
#include "engine/core/random.hpp"
#include "engine/gfx/blend.hpp"
#include "engine/gfx/offscreen.hpp"
#include "engine/platform/main_loop.hpp"
#include "engine/ui/camera.hpp"
#include "engine/ui/widgets.hpp"
#include "tests/support/catch.hpp"

#include <SDL_events.h>

#include <utility>

namespace igroteka::test {

namespace {

/// Two buttons side by side, and one beneath the first.
struct ThreeButtons {
    Offscreen screen{1120, 800};
    Ui ui;

    ThreeButtons() { send({}); }

    /// Returns the button that fired, or -1.
    int send(const Input& input) {
        constexpr std::array<Rect, 3> boxes{{{0, 0, 100, 50}, {110, 0, 100, 50}, {0, 60, 100, 50}}};
        int fired = -1;
        ui.begin(screen.canvas(), {}, 1, 0, input);
        for (int index = 0; index < 3; ++index)
            if (button(ui, key_of(index), boxes[index], {.text = "same"}))
                fired = index;
        ui.end();
        return fired;
    }

    int key(SDL_Keycode code, Modifiers modifiers = Modifiers::none) {
        return send({.kind = Input::Kind::key_down, .key = code, .modifiers = modifiers});
    }
};

std::vector<float> samples_of(const Sound& sound) {
    Synth synth;
    synth.play(sound);
    std::vector<float> samples(Synth::sample_rate * 2);
    synth.render(samples);
    REQUIRE(synth.silent());
    return samples;
}

} // namespace

TEST_CASE("A button fires on release, and only where it was pressed") {
    ThreeButtons form;
    CHECK(form.send({Input::Kind::pointer_down, {150, 20}}) == -1);
    CHECK(form.send({Input::Kind::pointer_up, {150, 20}}) == 1);
    form.send({Input::Kind::pointer_down, {150, 20}});
    CHECK(form.send({Input::Kind::pointer_up, {50, 20}}) == -1);
    CHECK(form.key(SDLK_SPACE) == -1);
}

TEST_CASE("Tab and the arrows move the focus") {
    ThreeButtons form;
    form.key(SDLK_TAB);
    form.key(SDLK_TAB);
    CHECK(form.key(SDLK_RETURN) == 1);
    form.key(SDLK_DOWN);
    CHECK(form.key(SDLK_SPACE) == 2);
    form.key(SDLK_UP);
    CHECK(form.key(SDLK_SPACE) == 0);
    form.key(SDLK_TAB, Modifiers::shift);
    CHECK(form.key(SDLK_SPACE) == 2);
}

TEST_CASE("Shortcuts follow the layout's letters, or the key's place where it has none") {
    const auto meaning = [](SDL_Scancode place, SDL_Keycode code) {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym = {place, code, KMOD_NUM | KMOD_CAPS, 0};
        const Input input = input_from(event, 1).value();
        CHECK(input.modifiers == Modifiers::none);
        return input.key;
    };
    CHECK(meaning(SDL_SCANCODE_Z, 0x44f) == SDLK_z);
    CHECK(meaning(SDL_SCANCODE_Y, SDLK_z) == SDLK_z);
    CHECK(meaning(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER) == SDLK_RETURN);
}

TEST_CASE("Mouse points become pixels on a dense screen") {
    SDL_Event event{};
    event.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 10, .y = 30};
    CHECK((input_from(event, 2).value().position == Point{20, 60}));
    CHECK(layout_scale(960, 720, 2) == 2 * layout_scale(480, 360, 1));
}

TEST_CASE("The tick clock loses nothing at any frame rate") {
    for (const int rate : {30, 60, 144}) {
        TickClock clock;
        Tick ticks = 0;
        for (std::int64_t frame = 1; frame <= 10 * rate; ++frame)
            ticks += clock.ticks_until(frame * 1'000'000 / rate);
        CHECK(ticks == 10 * ticks_per_second);
    }
}

TEST_CASE("Every picture rasterises to something visible") {
    for (const Asset& file : assets::art()) {
        INFO(file.name);
        const auto picture = rasterise({file.name.substr(4, file.name.size() - 8)}, 48, 48);
        const auto* bytes = static_cast<const std::uint8_t*>(picture->pixels);
        int opaque = 0;
        for (int at = 3; at < picture->pitch * picture->h; at += 4)
            opaque += bytes[at] > 100 ? 1 : 0;
        CHECK(opaque > 40);
    }
}

TEST_CASE("Sounds are audible, and neither click nor clip") {
    for (const Sound& sound : {sounds::tap(), sounds::refusal(), sounds::hint(), sounds::rewind(), sounds::reward(40),
                               sounds::ending(true), sounds::ending(false)}) {
        float peak = 0;
        float steepest = 0;
        float before = 0;
        for (const float sample : samples_of(sound)) {
            peak = std::max(peak, std::abs(sample));
            steepest = std::max(steepest, std::abs(sample - std::exchange(before, sample)));
        }
        CHECK(peak > 0.1F);
        CHECK(peak < 0.7F);
        CHECK(steepest < 0.15F);
    }
}

TEST_CASE("A row is blended as exact arithmetic would, whatever its length") {
    Random dice(5);
    const Colour tint = GENERATE(white, Colour{200, 90, 30, 255}, white.faded(0.4F));
    constexpr std::array<std::uint32_t, 4> alphas{0, 255, 1, 130};
    std::vector<std::uint32_t> over;
    std::vector<std::uint32_t> under;
    for (int run = 0; run < 90; ++run) {
        const std::uint32_t alpha = dice.pick(alphas);
        for (int left = 1 + dice.below(9); left > 0; --left) {
            over.push_back(alpha << 24U | dice.below(1 << 24));
            under.push_back(0xff000000U | dice.below(1 << 24));
        }
    }
    std::vector<std::uint32_t> together = under;
    blend_row(together.data(), over.data(), static_cast<int>(over.size()), tint);
    for (std::size_t at = 0; at < over.size(); ++at) {
        std::uint32_t alone = under[at];
        blend_row(&alone, &over[at], 1, tint);
        REQUIRE(alone == together[at]);
        const double alpha = (over[at] >> 24U) * tint.a / 65025.0;
        const double red = (over[at] >> 16U & 255U) * tint.r / 255.0 * alpha + (under[at] >> 16U & 255U) * (1 - alpha);
        REQUIRE(std::abs((alone >> 16U & 255U) - red) < 1.5);
    }
}

TEST_CASE("A camera that zooms out for a box at the table's edge stays on the table") {
    Camera camera({0, 0, 1000, 1000}, 10, 0);
    camera.set_window({0, 0, 200, 100});
    camera.look_at({500, 500}, 5);
    camera.reveal({900, 300, 100, 400});
    CHECK(camera.to_window(Point{1000, 700}) == Point{200, 100});
}

} // namespace igroteka::test
