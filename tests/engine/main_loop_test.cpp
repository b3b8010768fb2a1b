#include "engine/gfx/offscreen.hpp"
#include "engine/platform/main_loop.hpp"
#include "tests/support/catch.hpp"

#include <SDL.h>

#include <functional>
#include <thread>

namespace igroteka::test {
namespace {

struct StandInWindow final : Window {
    Offscreen screen{64, 64};
    Placement where;
    std::function<bool()> on_present = [] { return true; };
    bool awake = false;

    Canvas& canvas() override { return screen.canvas(); }
    bool present() override { return on_present(); }
    bool handle(const SDL_Event& /*event*/) override { return false; }
    const Placement& placement() const override { return where; }
    void set_fullscreen(bool /*fullscreen*/) override {}
    void set_title(const std::string& /*title*/) override {}
    void set_typing(const std::optional<Rect>& /*caret*/) override {}
    void keep_awake(bool wanted) override { awake = wanted; }
    void set_icon(const Art& /*art*/) override {}
    bool hidden() const override { return false; }
    float pixels_per_point() const override { return 1; }
    float pixels_per_mouse_step() const override { return 1; }
    double frame_seconds() const override { return 0; }
};

/// Draws a still picture, and notes the ticks at which things happen.
struct StillApplication final : Application {
    static constexpr double never = std::numeric_limits<double>::infinity();
    Tick tick = 0;
    std::vector<Tick> frames;
    std::vector<Tick> presses;
    bool watched = false;

    void advance(Tick ticks) override { tick += ticks; }
    void handle(const Input& input, const FrameContext& /*context*/) override {
        if (input.kind == Input::Kind::key_down)
            presses.push_back(tick);
    }
    double draw(const FrameContext& /*context*/) override {
        frames.push_back(tick);
        return never;
    }
    Chores do_chores(Window& /*window*/, double /*now*/) override { return {never, false, watched}; }
    bool wants_to_quit() const override { return false; }
};

struct StandInLoop {
    StandInWindow window;
    StillApplication application;
    MainLoop loop{window, application, nullptr};

    StandInLoop() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        loop.step();
    }
    void ask_for_frame() {
        SDL_Event motion{};
        motion.type = SDL_MOUSEMOTION;
        loop.take(motion);
    }
};

} // namespace

TEST_CASE_METHOD(StandInLoop, "A key that is pressed while a frame waits for the display falls on that frame's tick") {
    window.on_present = [] {
        SDL_Event key{};
        key.type = SDL_KEYDOWN;
        SDL_PushEvent(&key);
        std::this_thread::sleep_for(std::chrono::milliseconds(17));
        return true;
    };
    ask_for_frame();
    CHECK(loop.step() == 0);
    CHECK(application.presses == std::vector{application.frames.back()});
}

TEST_CASE_METHOD(StandInLoop, "A frame that lacked a texture is drawn again, though nothing moves") {
    const bool whole = GENERATE(false, true);
    window.on_present = [whole] { return whole; };
    ask_for_frame();
    CHECK((loop.step() == StillApplication::never) == whole);
}

TEST_CASE_METHOD(StandInLoop, "The screensaver waits while a game is watched, or played by a controller") {
    for (const bool watched : {true, false}) {
        application.watched = watched;
        loop.step();
        CHECK(window.awake == watched);
    }
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0);
    loop.step();
    CHECK_FALSE(window.awake);
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)),
                                 SDL_CONTROLLER_BUTTON_A, 1);
    CHECK(loop.step() <= 300);
    CHECK(window.awake);
    SDL_JoystickDetachVirtual(index);
}

TEST_CASE_METHOD(StandInLoop, "SDL does not read a joystick by itself, and so can sleep") {
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 1, 1, 0);
    SDL_Joystick* stick = SDL_JoystickOpen(index);
    SDL_JoystickSetVirtualButton(stick, 0, 1);
    SDL_PumpEvents();
    CHECK(SDL_JoystickGetButton(stick, 0) == 0);
    loop.step();
    CHECK(SDL_JoystickGetButton(stick, 0) == 1);
    SDL_JoystickClose(stick);
    SDL_JoystickDetachVirtual(index);
}

TEST_CASE("A texture that the renderer refuses is asked for again in the next frame") {
    const Owned<SDL_Surface> target = make_surface(8, 8);
    const Owned<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(target.get()));
    const auto make = [] { return make_surface(4, 4); };
    TextureCache textures;
    CHECK_FALSE(textures.get(nullptr, 1, make).texture);
    CHECK_FALSE(textures.is_whole());
    textures.end_frame();
    CHECK(textures.get(renderer.get(), 1, make).texture);
    CHECK(textures.is_whole());
}

} // namespace igroteka::test
