#pragma once

#include "engine/gfx/canvas.hpp"
#include "engine/gfx/key.hpp"
#include "engine/platform/input.hpp"
#include "engine/ui/focus.hpp"

#include <chrono>
#include <limits>
#include <unordered_map>
#include <utility>

namespace igroteka {

class Thumbnails;

struct Touch {
    bool hovered = false;
    /// The button went down on it in this pass.
    bool pressed = false;
    bool held = false;
    /// Released over it, or Enter or Space while it has the focus.
    bool clicked = false;
    bool focused = false;
};

/// One that is there only `for_arrows` leaves Enter and Space to the screen.
enum class Focusable { no, yes, for_arrows };
enum class Repeats { no, yes };

/// Pixels to the layout unit for a window. A window of any size is at least about 727 × 545 units, either way up.
float layout_scale(int pixel_width, int pixel_height, float pixels_per_point, float zoom = 1);

/// What the player has chosen of the look.
struct Look {
    Theme theme = theme_named(ThemeName::dark);
    float zoom = 1;
    bool reduced_motion = false;
};

/// What the open text field keeps between passes. Places count bytes back from the text's end.
struct Caret {
    std::size_t place = 0;
    /// The selection's other end; the same if nothing is selected.
    std::size_t anchor = 0;
};

/// The state behind the immediate-mode widgets. The screen's code runs once for each input, and once more to draw,
/// so no click is lost however slow the frames.
class Ui {
public:
    static constexpr double never = std::numeric_limits<double>::infinity();

    void begin(Canvas& canvas, const Look& look, float pixels_per_point, double now, const Input& input);
    /// Moves the focus by any key that nothing else took.
    void end();

    Canvas& canvas() const { return *canvas_; }
    const Theme& theme() const { return canvas_->theme(); }
    double now() const { return now_; }
    /// False in a pass whose picture will not be shown, which may skip costly painting.
    bool drawing() const { return drawing_; }
    void set_drawing(bool drawing) { drawing_ = drawing; }
    Thumbnails& thumbnails() const { return *thumbnails_; }
    void use(Thumbnails& thumbnails) { thumbnails_ = &thumbnails; }

    /// Whether a Job has ended; while it runs, frames keep coming. For a screenshot it is waited for.
    template <class Work>
    bool has_ended(const Work& job) {
        if (job.ready(waits_for_work_ ? std::chrono::hours(1) : std::chrono::hours(0)))
            return true;
        if (job.busy())
            animate();
        return false;
    }
    bool waits_for_work() const { return waits_for_work_; }
    void wait_for_work(bool waits) { waits_for_work_ = waits; }

    /// Whether the window has the size of a phone, either way up.
    bool is_phone() const { return least_target_ > 0; }
    /// The side of a control: `usual`, but on a phone no less than a thumb needs.
    float target(float usual = 0) const { return std::max(usual, least_target_); }
    /// Whether the last press was a finger's.
    bool by_finger() const { return by_finger_; }
    bool by_hand() const { return is_phone() || by_finger_; }

    /// Where widgets overlap, the one drawn last gets the pointer.
    Touch touch(Id id, const Rect& box, Focusable focusable = Focusable::yes);
    const std::optional<Point>& pointer() const { return pointer_; }
    void move_pointer(std::optional<Point> pixels) { pointer_pixels_ = pixels; }

    /// This pass's input, unless something has taken it.
    const Input& input() const { return input_; }
    void take_input() { input_ = {}; }
    /// Each takes the input if it matches.
    bool take_key(SDL_Keycode key, Modifiers modifiers = Modifiers::none, Repeats repeats = Repeats::no);
    bool take_confirm();
    std::optional<Direction> take_arrow(Modifiers modifiers = Modifiers::none);

    /// A widget that follows a drag says so while it is held; otherwise dragging scrolls the page, and cancels the
    /// press.
    void claim_drag() { drag_claimed_ = true; }
    bool drag_claimed() const { return drag_claimed_; }
    bool is_held(Id id) const { return held_ == id; }
    void cancel_press() { held_ = no_widget; }
    bool pointer_is_down() const { return pointer_is_down_; }

    /// If `deaf`, what is drawn meanwhile hears no input, and takes neither the pointer nor the focus.
    template <class Draw>
    void untouchable_if(bool deaf, Draw draw) {
        if (!deaf || untouchable_)
            return draw();
        Input heard = std::exchange(input_, {});
        untouchable_ = true;
        draw();
        untouchable_ = false;
        input_ = std::move(heard);
    }

    /// With no focus, keys go to the game. The mouse clears it, so that Space never repeats a clicked button.
    Id focus() const { return focus_; }
    void set_focus(Id id) { focus_ = id; }
    /// Whether anything drawn so far in this pass can take the focus.
    bool has_stops() const { return !stops_.empty(); }
    const Stops& stops() const { return stops_; }
    /// Where the keyboard took the focus in the pass before, for a page to scroll to.
    const std::optional<Rect>& newly_focused() const { return newly_focused_; }
    /// Notes where something is drawn that takes no input, for box_of().
    void mark(Id id, const Rect& box) { marked_.push_back({id, box}); }
    /// Where a widget was last drawn.
    std::optional<Rect> box_of(Id id) const;
    /// Drops the focus, and the second half of a double click, which was not aimed at what is there now.
    void start_screen();
    /// A widget that is listening takes the next key, whatever it is. A click ends that.
    void listen(Id id) { listening_ = id; }
    bool is_listening(Id id) const { return listening_ == id; }
    bool window_active() const { return window_active_; }

    /// A text field says so in each pass in which it would hear, for the keyboard and the input method.
    void ask_for_typing(const Rect& caret) { typing_at_ = caret; }
    bool wants_typing() const { return typing_at_.has_value(); }
    const std::optional<Rect>& typing_at() const { return typing_at_; }
    /// What an input method offers so far. Meanwhile the keys are its own.
    const std::string& composing() const { return composing_; }
    /// Only one field has a caret at a time.
    Caret& caret(Id id) { return caret_ = std::exchange(caret_in_, id) == id ? caret_ : Caret(); }
    /// For the clipboard.
    void copy(std::string text) { copied_ = std::move(text); }
    std::string take_copied() { return std::exchange(copied_, {}); }
    /// False if no text field is open to take it.
    bool paste_into_field(const std::string& text);
    std::string take_pasted() { return std::exchange(pasted_, {}); }

    bool reduced_motion() const { return reduced_motion_; }
    /// The part gone, 0 to 1, of a motion. Asks for frames until it ends. With reduced motion it has always ended.
    float progress(double start, double seconds);
    /// A value that glides to its target.
    float ease(Id id, float target, double seconds = 0.12);
    void wake_at(double time) { wake_at_ = std::min(wake_at_, time); }
    void animate() { wake_at(now_); }
    double wake_time() const { return wake_at_; }

    struct Tooltip {
        Rect anchor;
        std::string text;
        double since = 0;
    };
    /// It becomes this pass's tooltip once the pointer or the focus has rested on the widget for a moment.
    void offer_tooltip(Id id, const Rect& anchor, std::string_view text);
    const std::optional<Tooltip>& tooltip() const { return tooltip_; }

    /// Labels that had to be cut short in this pass.
    std::vector<std::string>& clipped_labels() { return clipped_labels_; }

private:
    struct Glide {
        float from = 0;
        float to = 0;
        double start = 0;
        bool used = false;
    };

    Id widget_under_pointer() const;
    bool is_double_click() const;
    void note_pointer_and_window();
    void note_composing();
    void move_focus();

    Canvas* canvas_ = nullptr;
    Thumbnails* thumbnails_ = nullptr;
    bool drawing_ = true;
    bool waits_for_work_ = false;
    double now_ = 0;
    double wake_at_ = never;
    Input input_;
    Input::Kind kind_ = Input::Kind::none;
    std::optional<Point> pointer_pixels_;
    std::optional<Point> pointer_;
    Stops areas_;
    Stops stops_;
    Stops marked_;
    Point released_at_;
    double released_when_ = -never;
    bool screen_is_new_ = false;
    Id hovered_ = no_widget;
    Id held_ = no_widget;
    Id focus_ = no_widget;
    Id listening_ = no_widget;
    Id caret_in_ = no_widget;
    Caret caret_;
    std::optional<Rect> typing_at_;
    std::string composing_;
    std::string copied_;
    std::string pasted_;
    Id dwelling_ = no_widget;
    double dwelling_since_ = never;
    std::optional<Tooltip> tooltip_;
    std::optional<Rect> newly_focused_;
    std::unordered_map<Id, Glide> glides_;
    std::vector<std::string> clipped_labels_;

    float least_target_ = 0;
    bool by_finger_ = false;
    bool drag_claimed_ = false;
    bool pointer_is_down_ = false;
    bool untouchable_ = false;
    bool reduced_motion_ = false;
    bool window_active_ = true;
};

} // namespace igroteka
