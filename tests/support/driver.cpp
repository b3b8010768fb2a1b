#include "tests/support/driver.hpp"

#include "engine/language/language.hpp"

#include <cmath>

namespace igroteka::test {

using Kind = Input::Kind;

std::optional<std::string> TestPlatform::take_pasted() {
    return !holds_paste && std::exchange(asked_, false) ? std::optional(clipboard) : std::nullopt;
}

std::string TestPlatform::save_download(std::string title, std::string_view extension, std::string_view bytes) const {
    if (downloads.empty())
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    write_file(unused_file(downloads, title, extension), bytes, Backup::none);
    return title;
}

SDL_Keycode TestPlatform::key_at(SDL_Scancode place) const {
    const auto found = layout.find(place);
    return meaning_of(place, found == layout.end() ? SDLK_UNKNOWN : found->second);
}

Driver::Driver(const LaunchRequest& request, const Path& data_folder, Cell size)
    : screen(size.x, size.y), profile(folder_storage(data_folder)), app(profile, platform, tested_catalog()) {
    set_language(default_language);
    shell().set_teaching(false);
    app.open(request);
    app.draw(context());
    settle();
}

void Driver::send(const Input& input) {
    app.handle(input, context());
    if (!hasty && input.kind != Kind::pointer_move)
        settle();
}

void Driver::settle() {
    // A screen asks for the last save, then perhaps for more, and only then shows what it found.
    for (int round = profile.storage() ? 2 : 1; round > 0; --round) {
        app.finish_requests();
        app.handle({}, context());
    }
}

void Driver::key(SDL_Keycode key, Modifiers modifiers) {
    int place = SDL_SCANCODE_A;
    while (place < SDL_NUM_SCANCODES - 1 && platform.key_at(static_cast<SDL_Scancode>(place)) != key)
        ++place;
    app.handle({.kind = Kind::key_down, .key = key, .place = static_cast<SDL_Scancode>(place), .modifiers = modifiers},
               context());
    send({.kind = Kind::key_up, .key = key, .place = static_cast<SDL_Scancode>(place), .modifiers = modifiers});
}

void Driver::press(SDL_Scancode place, SDL_Keycode meaning, bool repeat) {
    send({.kind = Kind::key_down,
          .key = meaning == SDLK_UNKNOWN ? platform.key_at(place) : meaning,
          .place = place,
          .repeat = repeat});
}

Rect Driver::box_of(Id widget) {
    const std::optional<Rect> box = app.ui().box_of(widget);
    if (!box)
        throw std::runtime_error("that widget is not on the screen");
    return *box;
}

void Driver::choose_from_menu(std::string_view action) {
    click(key_of("more"));
    click(key_of("menu", action));
}

void Driver::show(Screen page) {
    shell().ask(page);
    settle();
}

void Driver::launch(const LaunchRequest& request) {
    shell().launch(request);
    settle();
}

void Driver::tap(SDL_Scancode place, SDL_Keycode meaning) {
    press(place, meaning);
    release(place);
}

void Driver::point_at(Point place) {
    send({Kind::pointer_move, place * screen.canvas().scale()});
}

void Driver::click(Point place) {
    send({Kind::pointer_down, place * screen.canvas().scale()});
    send({Kind::pointer_up, place * screen.canvas().scale()});
}

void Driver::drag(Point from, Point to) {
    send({Kind::pointer_down, from * screen.canvas().scale()});
    point_at(mix(from, to, 0.5F) + Point{9, 9});
    app.draw(context());
    send({Kind::pointer_up, to * screen.canvas().scale()});
}

void Driver::drop_all(const std::vector<Path>& files) {
    for (const Path& file : files)
        send({.kind = Kind::file_dropped, .text = utf8_of(file)});
    send({Kind::drop_ended});
    finish_loading();
}

void Driver::finish_loading() {
    app.ui().wait_for_work(true);
    for (int frame = 0; frame < 3; ++frame)
        app.draw(context());
    app.ui().wait_for_work(false);
}

void Driver::wait(double seconds, int frames_per_second) {
    const std::int64_t end = microseconds_ + std::llround(seconds * 1e6);
    do {
        microseconds_ = std::min(end, microseconds_ + 1'000'000 / frames_per_second);
        app.advance(clock_.ticks_until(microseconds_));
        app.draw(context());
    } while (microseconds_ < end);
}

void Driver::stall(double seconds) {
    microseconds_ += std::llround(seconds * 1e6);
    app.advance(clock_.ticks_until(microseconds_));
}

std::string Driver::clipped_labels() {
    std::string text;
    for (const std::string& label : app.ui().clipped_labels())
        text += label + "\n";
    return text;
}

void Driver::wait_for_hint() {
    while (runner().computer()->thinking()) {
        std::this_thread::yield();
        runner().settle();
    }
    app.draw(context());
}

std::vector<std::uint32_t> Driver::pixels(bool only_changes) {
    app.draw(context());
    screen.canvas().render(only_changes);
    const SDL_Surface& surface = screen.surface();
    const auto* first = static_cast<const std::uint32_t*>(surface.pixels);
    std::vector<std::uint32_t> copy(first, first + surface.pitch / 4 * surface.h);
    // The fourth byte is not shown.
    for (std::uint32_t* pixel = copy.data(); pixel != copy.data() + copy.size(); ++pixel)
        *pixel &= 0xffffffU;
    return copy;
}

} // namespace igroteka::test
