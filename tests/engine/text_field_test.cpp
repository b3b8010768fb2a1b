#include "engine/gfx/offscreen.hpp"
#include "engine/ui/text_field.hpp"
#include "tests/support/catch.hpp"

namespace igroteka::test {
namespace {

struct OpenField {
    Offscreen screen{1120, 800};
    Ui ui;
    std::string text;
    Typing last = Typing::none;

    OpenField() {
        ui.listen(key_of("field"));
        send({});
    }

    void send(const Input& input) {
        ui.begin(screen.canvas(), {}, 1, 0, input);
        last = text_field(ui, key_of("field"), {0, 0, 400, 50}, text, {.most_characters = 12});
        ui.end();
    }
    void type(std::string typed) { send({.kind = Input::Kind::typed, .text = std::move(typed)}); }
    void key(SDL_Keycode code, Modifiers modifiers = Modifiers::none) {
        send({.kind = Input::Kind::key_down, .key = code, .modifiers = modifiers});
    }
};

} // namespace

TEST_CASE_METHOD(OpenField, "An input method composes at the caret, and has the keys until it has finished") {
    type("ab");
    key(SDLK_LEFT);
    const float caret = ui.typing_at()->x;
    send({.kind = Input::Kind::composing, .text = "やまだ"});
    CHECK(ui.typing_at()->x > caret + 30);
    key(SDLK_BACKSPACE);
    key(SDLK_RETURN);
    CHECK(last == Typing::none);
    CHECK(text == "ab");
    type("山田");
    CHECK(text == "a山田b");
    key(SDLK_RETURN);
    CHECK(last == Typing::entered);
}

TEST_CASE_METHOD(OpenField, "A text field moves, selects and erases by characters and by words") {
    type("один два три!");
    CHECK(text == "один два три");
    key(SDLK_LEFT, Modifiers::command);
    key(SDLK_BACKSPACE, Modifiers::command);
    CHECK(text == "один три");
    key(SDLK_HOME);
    key(SDLK_DELETE);
    key(SDLK_RIGHT, Modifiers::command_shift);
    key(SDLK_x, Modifiers::command);
    CHECK(ui.take_copied() == "дин");
    CHECK(text == " три");
    key(SDLK_END);
    key(SDLK_LEFT, Modifiers::shift);
    type("ю");
    CHECK(text == " трю");
    key(SDLK_a, Modifiers::command);
    type("x");
    CHECK(text == "x");
}

TEST_CASE_METHOD(OpenField, "Dragging in a text field selects") {
    type("whole line");
    ui.move_pointer(Point{2, 25});
    send({Input::Kind::pointer_down, {2, 25}});
    send({Input::Kind::pointer_up, {390, 25}});
    key(SDLK_c, Modifiers::command);
    CHECK(ui.take_copied() == "whole line");
}

} // namespace igroteka::test
