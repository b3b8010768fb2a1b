#include "engine/ui/ui.hpp"

#include "engine/ui/metrics.hpp"
#include "engine/ui/motion.hpp"

#include <utility>

namespace igroteka {

using Kind = Input::Kind;

namespace {

/// In layout units; 0 unless the window is a phone's.
float least_target(const Canvas& canvas, float pixels_per_point) {
    constexpr float thumb_points = 44;
    // A phone on its side, under a browser's bars, has no height for more.
    constexpr float most = 70;
    const Rect window = canvas.bounds();
    const float points = canvas.scale() / pixels_per_point;
    const bool is_phone = std::min(window.w, window.h) * points <= 440 && std::max(window.w, window.h) * points >= 560;
    return is_phone ? std::min(most, thumb_points / points) : 0;
}

} // namespace

float layout_scale(int pixel_width, int pixel_height, float pixels_per_point, float zoom) {
    const auto [shorter, longer] = std::minmax(pixel_width, pixel_height);
    const float fit = std::min(static_cast<float>(longer) / 1120, static_cast<float>(shorter) / 800) / pixels_per_point;
    // Text shrinks more slowly than the window, to stay legible, down to 480 × 360; below that all shrinks together.
    const float legible = std::min(0.4F + 0.6F * fit, 1.533F * fit);
    const float usual = pixels_per_point * std::max(fit, legible);
    const float largest = std::min(static_cast<float>(longer) / 727, static_cast<float>(shorter) / 545);
    return std::min(usual * zoom, std::max(usual, largest));
}

void Ui::begin(Canvas& canvas, const Look& look, float pixels_per_point, double now, const Input& input) {
    canvas_ = &canvas;
    canvas.begin(layout_scale(canvas.pixel_width(), canvas.pixel_height(), pixels_per_point, look.zoom), look.theme);
    least_target_ = least_target(canvas, pixels_per_point);
    reduced_motion_ = look.reduced_motion;
    now_ = now;
    wake_at_ = never;
    input_ = input;
    kind_ = input.kind;
    note_pointer_and_window();
    note_composing();
    areas_.clear();
    stops_.clear();
    marked_.clear();
    tooltip_.reset();
    typing_at_.reset();
    clipped_labels_.clear();
}

void Ui::note_pointer_and_window() {
    if (kind_ == Kind::pointer_down || kind_ == Kind::pointer_up || kind_ == Kind::other_down)
        pointer_pixels_ = input_.position;
    if (kind_ == Kind::focus_lost || kind_ == Kind::focus_gained)
        window_active_ = kind_ == Kind::focus_gained;
    pointer_.reset();
    if (pointer_pixels_)
        pointer_ = *pointer_pixels_ * (1 / canvas_->scale());
    hovered_ = widget_under_pointer();
    if (kind_ == Kind::pointer_down) {
        by_finger_ = input_.by_finger;
        pointer_is_down_ = true;
        drag_claimed_ = false;
        held_ = std::exchange(screen_is_new_, false) && is_double_click() ? no_widget : hovered_;
        focus_ = listening_ = no_widget;
    }
    if (kind_ == Kind::pointer_up) {
        released_at_ = *pointer_;
        released_when_ = now_;
    }
    const Id resting = focus_ != no_widget ? focus_ : hovered_;
    if (std::exchange(dwelling_, resting) != resting)
        dwelling_since_ = now_;
    // A finger cannot hover, so it gets a tooltip by staying down.
    if (kind_ == Kind::pointer_down || kind_ == Kind::key_down)
        dwelling_since_ = kind_ == Kind::pointer_down && by_finger_ ? now_ : never;
}

void Ui::note_composing() {
    if (kind_ == Kind::composing)
        composing_ = input_.text;
    else if (kind_ == Kind::typed || kind_ == Kind::focus_lost || !wants_typing())
        composing_.clear();
    // Some systems also send the keys that choose a candidate.
    else if (kind_ == Kind::key_down && input_.pad == Pad::none && !composing_.empty())
        take_input();
}

bool Ui::is_double_click() const {
    return now_ < released_when_ + 0.35 && Rect::around(released_at_, 12, 12).contains(*pointer_);
}

void Ui::start_screen() {
    focus_ = listening_ = caret_in_ = no_widget;
    screen_is_new_ = true;
}

bool Ui::paste_into_field(const std::string& text) {
    if (!wants_typing() || caret_in_ == no_widget || (listening_ != caret_in_ && focus_ != caret_in_))
        return false;
    pasted_ = text;
    return true;
}

void Ui::end() {
    if (kind_ == Kind::pointer_up || kind_ == Kind::focus_lost) {
        held_ = no_widget;
        pointer_is_down_ = false;
    }
    if (kind_ == Kind::pointer_up && by_finger_)
        pointer_pixels_.reset();
    if (std::none_of(stops_.begin(), stops_.end(), [this](const Stop& stop) { return stop.id == focus_; }))
        focus_ = no_widget;
    move_focus();
    std::erase_if(glides_, [](const auto& glide) { return !glide.second.used; });
    for (auto& [id, glide] : glides_)
        glide.used = false;
    if (widget_under_pointer() != hovered_)
        animate();
}

void Ui::move_focus() {
    const Id before = focus_;
    if (take_key(SDLK_TAB, Modifiers::none, Repeats::yes))
        focus_ = next_stop(stops_, focus_, false);
    else if (take_key(SDLK_TAB, Modifiers::shift, Repeats::yes))
        focus_ = next_stop(stops_, focus_, true);
    else if (const auto direction = take_arrow())
        focus_ = stop_towards(stops_, focus_, *direction);
    newly_focused_.reset();
    for (const Stop& stop : stops_)
        if (focus_ != before && stop.id == focus_)
            newly_focused_ = stop.box;
}

Id Ui::widget_under_pointer() const {
    const auto found = std::find_if(areas_.rbegin(), areas_.rend(),
                                    [this](const Stop& area) { return pointer_ && area.box.contains(*pointer_); });
    return found == areas_.rend() ? no_widget : found->id;
}

Touch Ui::touch(Id id, const Rect& box, Focusable focusable) {
    if (untouchable_)
        return {};
    areas_.push_back({id, box.clipped_to(canvas_->clip())});
    if (focusable != Focusable::no)
        stops_.push_back({id, box});
    Touch touch;
    touch.hovered = hovered_ == id && (held_ == no_widget || held_ == id);
    touch.held = held_ == id;
    touch.pressed = touch.held && kind_ == Kind::pointer_down;
    touch.focused = focus_ == id;
    touch.clicked = (touch.held && touch.hovered && kind_ == Kind::pointer_up) ||
                    (touch.focused && focusable == Focusable::yes && take_confirm());
    return touch;
}

bool Ui::take_key(SDL_Keycode key, Modifiers modifiers, Repeats repeats) {
    if (input_.kind != Kind::key_down || input_.key != key || input_.modifiers != modifiers ||
        (input_.repeat && repeats == Repeats::no))
        return false;
    take_input();
    return true;
}

bool Ui::take_confirm() {
    return take_key(SDLK_RETURN) || take_key(SDLK_SPACE);
}

std::optional<Direction> Ui::take_arrow(Modifiers modifiers) {
    constexpr std::array<SDL_Keycode, 4> arrows{SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT};
    for (const Direction direction : all_directions)
        if (take_key(arrows[static_cast<int>(direction)], modifiers, Repeats::yes))
            return direction;
    return std::nullopt;
}

std::optional<Rect> Ui::box_of(Id id) const {
    for (const Stops* boxes : {&areas_, &marked_})
        for (const Stop& each : *boxes)
            if (each.id == id)
                return each.box;
    return std::nullopt;
}

float Ui::progress(double start, double seconds) {
    if (reduced_motion_ || now_ >= start + seconds)
        return 1;
    wake_at(start);
    return static_cast<float>(std::max(0.0, (now_ - start) / seconds));
}

float Ui::ease(Id id, float target, double seconds) {
    Glide& glide = glides_.try_emplace(id, Glide{target, target, -never}).first->second;
    const auto value = [&] { return mix(glide.from, glide.to, ease_out(progress(glide.start, seconds))); };
    // Begun a frame ago, so that the very next frame shows a change.
    constexpr double head_start = 1.0 / 60;
    if (glide.to != target)
        glide = {value(), target, now_ - head_start};
    glide.used = true;
    return value();
}

void Ui::offer_tooltip(Id id, const Rect& anchor, std::string_view text) {
    constexpr double moment = 0.55;
    if (dwelling_ != id)
        return;
    const double due = dwelling_since_ + moment;
    if (now_ < due)
        return wake_at(due);
    tooltip_ = {anchor, std::string(text), due};
}

} // namespace igroteka
