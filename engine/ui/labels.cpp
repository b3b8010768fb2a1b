#include "engine/ui/labels.hpp"

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"

#include <fmt/format.h>

namespace igroteka {
namespace {

std::string cut_short(Canvas& canvas, std::string_view text, Font font, float width) {
    constexpr std::size_t more_than_any_line = 400;
    text = text.substr(0, more_than_any_line);
    while (!text.empty()) {
        text = without_last_character(text);
        if (std::string shown = std::string(text) + "…"; canvas.text_width(shown, font) <= width)
            return shown;
    }
    return {};
}

bool is_ideographic(char32_t code) {
    return (code >= 0x3000 && code < 0xa000) || (code >= 0xff00 && code < 0xfff0);
}

/// Japanese has no spaces, and breaks between any characters but those that may not begin or end a line.
bool may_break(char32_t before, char32_t after) {
    constexpr std::u32string_view never_first =
        U"、。，．・：；？！ー…）」』ぁぃぅぇぉっゃゅょァィゥェォッャュョ々%),.";
    constexpr std::u32string_view never_last = U"（「『(";
    return never_first.find(after) == std::u32string_view::npos && never_last.find(before) == std::u32string_view::npos;
}

/// The pieces between which a line may break. A word wider than the line, such as a path, comes in letters.
std::vector<std::string_view> unbreakable_pieces(Canvas& canvas, std::string_view text, Font font, float width) {
    std::vector<std::string_view> pieces;
    for (const std::string_view word : split_words(text)) {
        const bool too_long = word.size() > 32 && canvas.text_width(word, font) > width;
        const char* start = word.data();
        std::string_view rest = word;
        for (char32_t before = take_character(rest); !rest.empty();) {
            const char* here = rest.data();
            const char32_t after = take_character(rest);
            if (is_ideographic(before) || is_ideographic(after) ? may_break(before, after) : too_long)
                pieces.emplace_back(std::exchange(start, here), here);
            before = after;
        }
        pieces.emplace_back(start, word.data() + word.size());
    }
    return pieces;
}

} // namespace

void label(Ui& ui, const Rect& box, std::string_view text, TextStyle style) {
    constexpr float smallest = 0.78F;
    Canvas& canvas = ui.canvas();
    const float pixel = 1 / canvas.scale();
    const auto too_wide = [&](Font font) { return canvas.text_width(text, font) > box.w + pixel; };
    Font font = style.font;
    while (too_wide(font) && font.size - pixel >= style.font.size * smallest)
        font.size -= pixel;
    std::string shortened;
    if (too_wide(font)) {
        if (style.whole_or_nothing)
            return;
        ui.clipped_labels().emplace_back(text);
        text = shortened = cut_short(canvas, text, font, box.w);
    }
    const float spare = box.w - canvas.text_width(text, font);
    canvas.text(text, {box.x + spare * static_cast<float>(style.align) / 2, box.centre().y}, font,
                style.colour.value_or(ui.theme().text));
}

std::vector<std::string_view> wrap(Ui& ui, std::string_view text, Font font, float width) {
    std::vector<std::string_view> lines;
    for (const std::string_view block : split(text, '\n')) {
        std::string_view line;
        for (const std::string_view word : unbreakable_pieces(ui.canvas(), block, font, width)) {
            const std::string_view longer(line.empty() ? word.data() : line.data(), word.data() + word.size());
            const bool fits = line.empty() || ui.canvas().text_width(longer, font) <= width;
            if (!fits)
                lines.push_back(line);
            line = fits ? longer : word;
        }
        lines.push_back(line);
    }
    return lines;
}

float line_height(Font font) {
    return font.size * 1.4F;
}

float paragraph_height(Ui& ui, std::string_view text, Font font, float width) {
    return line_height(font) * static_cast<float>(wrap(ui, text, font, width).size());
}

void paragraph(Ui& ui, const Rect& box, std::string_view text, TextStyle style) {
    const std::vector<std::string_view> lines = wrap(ui, text, style.font, box.w);
    Rect rest = Rect::around(box.centre(), box.w, line_height(style.font) * static_cast<float>(lines.size()));
    if (rest.h > box.h + style.font.size / 2)
        ui.clipped_labels().emplace_back(text);
    for (const std::string_view line : lines)
        label(ui, rest.cut_top(line_height(style.font)), line, style);
}

std::string clock_text(std::int64_t seconds) {
    return seconds < 3600 ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                          : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

} // namespace igroteka
