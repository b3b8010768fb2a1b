// Text with blank lines between all of its lines.

#include "engine/core/text.hpp"
#include "game/sokoban/rules/files/markup.hpp"
#include "game/sokoban/rules/files/text_lines.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace igroteka::sokoban {
namespace {

struct SpacedLine {
    std::string_view text;
    LineKind kind;
    int blanks_before;
};

bool continues_board(const SpacedLine& above, const SpacedLine& line) {
    return line.kind == above.kind && (line.kind == LineKind::symbols || line.kind == LineKind::digits);
}

/// How many blank lines stand round a row from the inside of a board; 0 if there is no such row by itself.
int spacing_of(std::span<const SpacedLine> stretch) {
    for (std::size_t at = 1; at + 1 < stretch.size(); ++at) {
        const SpacedLine& line = stretch[at];
        const bool has_piece = line.text.find_first_of(line.kind == LineKind::digits ? "2356" : "@+$pPb") < SIZE_MAX;
        if (has_piece && continues_board(stretch[at - 1], line) && continues_board(line, stretch[at + 1]) &&
            line.blanks_before == stretch[at + 1].blanks_before)
            return line.blanks_before;
    }
    return 0;
}

/// Every line of the stretch but its first has blank lines before it. True if it took any out.
bool close_up(std::span<SpacedLine> stretch) {
    const int spacing = spacing_of(stretch);
    if (spacing == 0)
        return false;
    // Without wider gaps nothing shows where a paragraph ends, so only the boards are closed up.
    const bool has_paragraphs = std::any_of(stretch.begin() + 1, stretch.end(),
                                            [spacing](const SpacedLine& line) { return line.blanks_before > spacing; });
    for (std::size_t at = 1; at < stretch.size(); ++at)
        if (stretch[at].blanks_before <= spacing && (has_paragraphs || continues_board(stretch[at - 1], stretch[at])))
            stretch[at].blanks_before = 0;
    return true;
}

} // namespace

std::string single_spaced(std::string text) {
    std::vector<SpacedLine> stretch;
    std::string plain;
    std::size_t copied = 0;
    bool begins_within_board = false;
    const auto finish_stretch = [&](bool ends_within_board) {
        // The rim of a board that is not spaced out belongs to that board.
        std::span<SpacedLine> own = stretch;
        own = own.subspan(begins_within_board && !own.empty() ? 1 : 0);
        own = own.first(own.size() - (ends_within_board && !own.empty() ? 1 : 0));
        if (close_up(own)) {
            plain.append(text, copied, own[0].text.data() - text.data() - copied).append(own[0].text);
            for (const SpacedLine& line : own.subspan(1))
                plain.append(line.blanks_before > 0 ? "\n\n" : "\n").append(line.text);
            copied = own.back().text.data() + own.back().text.size() - text.data();
        }
        stretch.clear();
        begins_within_board = ends_within_board;
    };
    int blanks = 0;
    for_each_line(text, [&](std::string_view content) {
        if (is_empty_line(content)) {
            ++blanks;
            return;
        }
        const SpacedLine line{content, line_kind(content), std::exchange(blanks, 0)};
        if (line.blanks_before == 0 && !stretch.empty())
            finish_stretch(continues_board(stretch.back(), line));
        stretch.push_back(line);
    });
    finish_stretch(false);
    if (copied == 0)
        return text;
    return plain.append(text, copied);
}

} // namespace igroteka::sokoban
