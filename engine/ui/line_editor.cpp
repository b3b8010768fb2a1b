#include "engine/ui/line_editor.hpp"

#include "engine/core/utf8.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace igroteka {

LineEditor::LineEditor(std::string text, std::size_t caret, std::size_t anchor)
    : text_(std::move(text)), caret_(character_start(caret)), anchor_(character_start(anchor)) {}

std::size_t LineEditor::character_start(std::size_t place) const {
    return first_bytes(text_, place).size();
}

std::size_t LineEditor::selection_start() const {
    return std::min(caret_, anchor_);
}

std::string_view LineEditor::selection() const {
    return std::string_view(text_).substr(selection_start(), std::max(caret_, anchor_) - selection_start());
}

std::size_t LineEditor::place_beside(bool forwards, Reach reach) const {
    const std::size_t end = forwards ? text_.size() : 0;
    if (reach == Reach::line || caret_ == end)
        return end;
    if (reach == Reach::character && forwards)
        return std::find_if_not(text_.begin() + caret_ + 1, text_.end(), is_follower) - text_.begin();
    if (reach == Reach::character)
        return character_start(caret_ - 1);
    if (forwards)
        return std::min(end, text_.find(' ', text_.find_first_not_of(' ', caret_)));
    const std::size_t letter = text_.find_last_not_of(' ', caret_ - 1);
    const std::size_t space = letter == std::string::npos ? letter : text_.rfind(' ', letter);
    return space == std::string::npos ? 0 : space + 1;
}

void LineEditor::move_to(std::size_t place, bool selecting) {
    caret_ = character_start(place);
    anchor_ = selecting ? anchor_ : caret_;
}

void LineEditor::move(bool forwards, Reach reach, bool selecting) {
    if (!selecting && reach == Reach::character && caret_ != anchor_)
        move_to(forwards ? std::max(caret_, anchor_) : selection_start(), false);
    else
        move_to(place_beside(forwards, reach), selecting);
}

void LineEditor::insert(std::string_view typed, std::size_t most_characters) {
    const std::size_t start = selection_start();
    text_.erase(start, selection().size());
    std::string added;
    auto count = static_cast<std::size_t>(std::count_if(text_.begin(), text_.end(), std::not_fn(is_follower)));
    for (; !typed.empty() && count < most_characters; ++count)
        append_utf8(added, std::max(U' ', take_character(typed)));
    text_.insert(start, added);
    move_to(start + added.size(), false);
}

void LineEditor::erase(bool forwards, Reach reach) {
    if (caret_ == anchor_)
        move(forwards, reach, true);
    insert({}, 0);
}

} // namespace igroteka
