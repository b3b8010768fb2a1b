#pragma once

#include "engine/storage/settings.hpp"
#include "engine/ui/widgets.hpp"

#include <functional>

namespace igroteka {

/// What a page keeps between frames.
struct Scroll {
    float offset = 0;
    float content_height = 0;
    /// Where on the scroll bar's thumb it was grabbed.
    float grip = 0;

    /// A finger or the mouse that pulls the page along, which then glides on.
    struct Drag {
        float place = 0;
        float speed = 0;
        double time = 0;
        bool held = false;
        bool moving = false;
    };
    Drag drag = {};
};

enum class Axis { across, down };

/// Follows a drag that began in `area`, unless a widget has claimed it. The offset is left for the caller to clamp.
void scroll_by_dragging(Ui& ui, Scroll& scroll, const Rect& area, Axis axis);

/// A scrolling column, filled from the top: help, settings, lists.
class Page {
public:
    Page(Ui& ui, const Rect& area, Scroll& scroll, float widest = metrics::page_width);
    /// Call after the last row.
    void finish();

    Ui& ui() const { return ui_; }
    const Rect& area() const { return area_; }
    float width() const { return column_.w; }

    /// The next strip of the page.
    Rect take(float height, float gap = metrics::gap_small);
    /// The same for a row of controls.
    Rect take_controls(float height = metrics::control, float gap = metrics::gap_small) {
        return take(ui_.target(height), gap);
    }
    /// The rows that `rows` adds are set in, as belonging to the one above them.
    void set_in(const std::function<void()>& rows);
    bool in_view(const Rect& box) const { return box.bottom() > area_.y && box.y < area_.bottom(); }

    void heading(std::string_view text);
    void text(std::string_view text, Font font = fonts::body, Align align = Align::left);
    /// Alternatives in `keys` are divided by '|'.
    void key_row(std::string_view keys, std::string_view meaning);

    /// A card with a name and perhaps a note. Returns the place for its control.
    Rect row(std::string_view name, std::string_view note, float control_width);
    /// The same for a control of `parts` targets side by side. Where a thumb needs more room, it goes beneath the name.
    Rect row_of_parts(std::string_view name, float control_width, int parts);

    void switch_row(Id id, bool& on, std::string_view name, std::string_view note = {});

    /// Returns the choice that the player has changed it to.
    std::optional<int> choice_row(Id id, std::string_view name, std::span<const std::string_view> choices, int taken);
    using Picture = std::function<void(const Rect&)>;
    /// A whole card to press, outlined if it is the one `taken`, with a golden `remark` at its right and perhaps a
    /// picture at its left.
    bool option_row(Id id, std::string_view name, std::string_view note, std::string_view remark, bool taken,
                    const Picture& picture = {});

    /// Rows that show and change a setting.
    void switch_row(Settings& settings, std::string_view setting, bool usual, std::string_view name,
                    std::string_view note = {});
    /// Stores the index of the colour.
    void swatch_row(Settings& settings, std::string_view setting, std::span<const Colour> colours,
                    std::string_view name);
    /// Returns true if the value was changed. `unit` follows the number.
    bool slider_row(Settings& settings, std::string_view setting, int usual, Range range, std::string_view name,
                    std::string_view unit);

private:
    struct Card {
        Rect box;
        Rect words;
        Rect control;
    };

    Card take_card(std::string_view note, float control_width, Point picture_size = {});
    void draw_card(const Card& card, std::string_view name, std::string_view note, float hover);
    void scroll_by_input();

    void scroll_bar();
    float farthest() const { return std::max(0.F, scroll_.content_height - area_.h); }

    Ui& ui_;
    Rect area_;
    Scroll& scroll_;
    Rect column_;
    float used_ = metrics::gap_small;
};

} // namespace igroteka
