#pragma once

// What a board view says of its game, for the screen to lay out and draw. All text comes translated.

#include "engine/play/action.hpp"
#include "engine/session/any_match.hpp"
#include "engine/storage/records.hpp"
#include "engine/ui/panel.hpp"

namespace igroteka {

enum class Tone { plain, quiet, good, bad };

/// A number, or a small picture, with its label.
struct Figure {
    std::string label;
    std::string value = {};
    Tone tone = Tone::plain;
    /// The record to beat; empty for a figure that has none.
    std::string best = {};
    /// A bar, 0 to 1, which is golden unless it has a colour.
    std::optional<float> progress = {};
    std::optional<Colour> colour = {};
    /// In place of the value.
    std::function<void(Ui&, const Rect&)> picture = {};
    /// What a click on it does.
    std::optional<Action> action = {};
    /// The main figure gets a row to itself beside the board.
    bool main = false;
    /// Its share of a row.
    float weight = 1;
    /// It shows the play time, and so changes each second.
    bool ticks = false;
};

/// Words on how things stand, such as the reason for a hint, and perhaps a button.
struct Remark {
    std::string text = {};
    Tone tone = Tone::quiet;
    std::optional<Action> action = {};
    /// In place of the action's own.
    std::string action_label = {};
};

/// A line of a small table, such as a split.
struct TableRow {
    std::string label;
    /// Empty while there is none.
    std::string value = {};
    /// Beside the value, in that tone.
    std::string note = {};
    Tone tone = Tone::quiet;
    /// Where there is no room for all, such rows are left out first.
    bool is_detail = false;
};

struct Status {
    /// Names a level.
    std::string heading = {};
    std::string subheading = {};
    /// To the levels before and after it.
    std::vector<Action> neighbours = {};
    std::vector<Figure> figures = {};
    Remark remark = {};
    /// Whether a slider goes through the moves once some have been taken back.
    bool history = false;
    /// It stays on show beside the end card.
    std::vector<TableRow> table = {};
};

/// The card that ends a game. Whatever is left out is the usual.
struct Ending {
    std::string_view title = {};
    std::string subtitle = {};
    std::string result = {};
    std::optional<bool> is_record = {};
    /// When it may appear, once the last move has been acted out.
    double since = 0;
    /// In place of "Play again", and beside it.
    std::optional<Action> first = {};
    std::optional<Action> second = {};
    /// Otherwise it takes the place of the status, and the final position stays in view.
    bool covers_board = false;
    /// The screen decides this.
    bool asks_name = false;
    /// Beneath the result. Only their labels and values are shown.
    std::vector<Figure> figures = {};
};

/// For a game that counts points; `shown` may lag behind the match's score.
Figure score_figure(const AnyMatch& match, const Records& records, std::int64_t shown);
/// For one in which fewer are better.
Figure count_figure(std::string_view label, std::int64_t count, const std::optional<Records::Best>& best);
Figure time_figure(const AnyMatch& match);
std::string time_played(const AnyMatch& match);

} // namespace igroteka
