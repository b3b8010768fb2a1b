#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace igroteka {

/// A line of UTF-8 with a caret and a selection. Places are bytes from its start.
class LineEditor {
public:
    /// A place beyond the text, or within a character, moves back to the nearest that is neither.
    LineEditor(std::string text, std::size_t caret, std::size_t anchor);

    const std::string& text() const { return text_; }
    std::size_t caret() const { return caret_; }
    std::size_t anchor() const { return anchor_; }
    std::size_t selection_start() const;
    std::string_view selection() const;

    enum class Reach { character, word, line };
    /// The place that lies so far from the caret.
    std::size_t place_beside(bool forwards, Reach reach) const;
    void move_to(std::size_t place, bool selecting);
    /// Leaves a selection by its end on that side.
    void move(bool forwards, Reach reach, bool selecting);

    /// In place of the selection, as far as the line then has at most so many characters.
    void insert(std::string_view typed, std::size_t most_characters);
    /// The selection, if there is one.
    void erase(bool forwards, Reach reach);

private:
    std::size_t character_start(std::size_t place) const;

    std::string text_;
    std::size_t caret_;
    std::size_t anchor_;
};

} // namespace igroteka
