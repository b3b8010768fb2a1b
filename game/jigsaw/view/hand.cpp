#include "game/jigsaw/view/hand.hpp"

#include <utility>

namespace igroteka::jigsaw {

using Kind = Input::Kind;

void put_down(Scene& scene, int tray) {
    const auto [piece, at] = scene.carry.value();
    std::vector<int> others;
    for (const int index : scene.shuffled)
        if (scene.is_carried(index) && scene.piece(index).group == index && index != scene.piece(piece).group)
            others.push_back(index);
    scene.carry.reset();
    const bool pours = tray == 0 && scene.tray_of(piece) != 0 && !others.empty();
    if (tray == 0 && !pours)
        return scene.play(Move{piece, nearest_cell(scene.in_view(at)), std::move(others)});
    others.push_back(piece);
    if (pours)
        scene.unpack(nearest_cell(at), std::move(others));
    else
        scene.stow(tray, std::move(others));
}

void Hand::begin_on_table(Ui& ui, const Touch& touch) {
    take_zoom(ui);
    take_other_buttons(ui, touch.hovered);
    if (!ui.pointer())
        return;
    const Point place = scene_.camera.to_table(*ui.pointer());
    if (grip_ == Grip::none && !scene_.carry && (*ui.pointer() != last_pointer_ || touch.pressed))
        scene_.pointed = touch.hovered ? scene_.piece_at(place) : -1;
    if (!touch.pressed)
        return;
    scene_.carry.reset();
    const int piece = scene_.piece_at(place);
    band_takes_ = ui.input().modifiers == Modifiers::command;
    const bool shift = band_takes_ || ui.input().modifiers == Modifiers::shift;
    selected_before_ = scene_.selection();
    pressed_at_ = last_pointer_ = *ui.pointer();
    dragged_ = false;
    been_inside_ = false;
    grip_ = shift || (scene_.selecting && (piece < 0 || scene_.selected[piece] == 0)) ? Grip::band
            : piece < 0                                                               ? Grip::table
                                                                                      : Grip::piece;
    hold_ = place;
    if (grip_ != Grip::piece)
        return;
    if (scene_.selected[piece] == 0)
        scene_.clear_selection();
    scene_.carry = {piece, as_point(scene_.piece(piece).at)};
    hold_ = scene_.carry->at - place;
}

void Hand::draw_out(Ui& ui, int piece) {
    constexpr float clear_of_finger = 56;
    begin_in_tray(ui, piece);
    dragged_ = true;
    hold_.y = ui.by_finger() ? -clear_of_finger / scene_.camera.zoom() : 0;
}

void Hand::begin_in_tray(Ui& ui, int piece) {
    pressed_at_ = last_pointer_ = ui.pointer().value_or(Point{});
    dragged_ = been_inside_ = false;
    grip_ = Grip::piece;
    hold_ = {};
    if (scene_.selected[piece] == 0)
        scene_.clear_selection();
    scene_.carry = {piece, scene_.camera.to_table(pressed_at_)};
}

void Hand::take_zoom(Ui& ui) {
    constexpr float notch = 1.2F;
    const Input& input = ui.input();
    Camera& camera = scene_.camera;
    if (input.kind == Kind::wheel && ui.pointer() && camera.window().contains(*ui.pointer()))
        camera.zoom_about(*ui.pointer(), std::pow(notch, std::clamp(input.wheel, -10.F, 10.F)));
    // The first finger has already been taken for the mouse.
    if (camera.follow_pinch(ui))
        let_go();
}

void Hand::take_other_buttons(Ui& ui, bool over_table) {
    const Input& input = ui.input();
    if (input.kind == Kind::other_up)
        other_button_pans_ = false;
    if (input.kind != Kind::other_down || !ui.pointer() || !(over_table || scene_.carry))
        return;
    const int piece = scene_.carry ? scene_.carry->piece : scene_.piece_at(scene_.camera.to_table(*ui.pointer()));
    if (input.right_button && piece >= 0 && scene_.setup().rotation) {
        scene_.play(Turn{piece, scene_.carry.has_value()});
        dragged_ = true;
    } else {
        other_button_pans_ = true;
        last_pointer_ = *ui.pointer();
    }
}

void Hand::follow(Ui& ui, int tray) {
    if (ui.input().kind == Kind::focus_lost || (grip_ == Grip::piece && !scene_.carry))
        let_go();
    if (ui.pointer()) {
        move_to(ui, *ui.pointer());
        last_pointer_ = *ui.pointer();
    }
    last_time_ = ui.now();
    if (ui.input().kind == Kind::pointer_up)
        release(tray);
}

void Hand::move_to(Ui& ui, Point pointer) {
    // A hand that clicks is never quite still.
    const float tremor = ui.by_finger() ? 12 : 5;
    dragged_ |= length_of(pointer - pressed_at_) > tremor;
    if ((grip_ == Grip::table || other_button_pans_) && pointer != last_pointer_)
        scene_.camera.pan(pointer - last_pointer_);
    if (!dragged_ || (grip_ != Grip::piece && grip_ != Grip::band))
        return;
    scroll_at_edge(ui, pointer);
    const Point place = scene_.camera.to_table(pointer);
    if (grip_ == Grip::band) {
        scene_.clear_selection();
        scene_.select(selected_before_);
        scene_.select(scene_.pieces_within(scene_.band.emplace(bounds_of(std::array{hold_, place}))), !band_takes_);
    } else if (scene_.carry) {
        scene_.carry->at = place + hold_;
    }
}

void Hand::scroll_at_edge(Ui& ui, Point pointer) {
    constexpr float edge = 18;
    constexpr float speed = 600;
    const Rect inner = scene_.camera.window().inset(edge);
    been_inside_ |= inner.contains(pointer);
    if (!been_inside_ || inner.contains(pointer) || !scene_.camera.window().contains(pointer))
        return;
    // Not towards a side of the table that is in view already.
    const Rect table = scene_.camera.to_window(scene_.table());
    const auto way = [](float at, float from, float to, float table_from, float table_to) {
        return at < from && table_from < from ? 1.F : at > to && table_to > to ? -1.F : 0.F;
    };
    const Point heading{way(pointer.x, inner.x, inner.right(), table.x, table.right()),
                        way(pointer.y, inner.y, inner.bottom(), table.y, table.bottom())};
    if (heading == Point{})
        return;
    scene_.camera.pan(heading * (speed * static_cast<float>(std::min(0.03, ui.now() - last_time_))));
    ui.animate();
}

void Hand::release(int tray) {
    if (grip_ == Grip::piece && scene_.carry && dragged_) {
        put_down(scene_, tray);
    } else if (grip_ == Grip::piece && scene_.carry && scene_.selecting) {
        scene_.select(std::array{std::exchange(scene_.carry, std::nullopt)->piece}, false);
    } else if (grip_ == Grip::piece && scene_.carry) {
        scene_.play(Turn{std::exchange(scene_.carry, std::nullopt)->piece});
    } else if (const int piece = grip_ == Grip::band && !dragged_ ? scene_.piece_at(hold_) : -1; piece >= 0) {
        scene_.select(std::array{piece}, scene_.selected[piece] == 0);
    } else if (grip_ != Grip::none && !dragged_) {
        scene_.clear_selection();
    }
    scene_.selecting &= grip_ != Grip::band || !dragged_;
    scene_.band.reset();
    grip_ = Grip::none;
}

void Hand::let_go() {
    scene_.carry.reset();
    scene_.band.reset();
    grip_ = Grip::none;
    other_button_pans_ = false;
}

} // namespace igroteka::jigsaw
