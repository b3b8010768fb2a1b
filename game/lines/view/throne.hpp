#pragma once

#include "engine/play/services.hpp"
#include "engine/ui/ui.hpp"

namespace igroteka::lines {

/// Lines 1992's two columns: the king's is as high as the record, and the pretender's rises with the score until he
/// takes the crown.
class Throne {
public:
    /// Call it once in each pass, before drawing. `score` is the one on show.
    void follow(Ui& ui, const AnyMatch& match, const Records& records, std::int64_t score);
    /// The two stand on the bottoms of their boxes, which are of one size.
    void draw(Ui& ui, const Rect& kings, const Rect& pretenders, bool with_numbers) const;

private:
    /// The best of the other games. It is not known for a game that held the record when it was opened.
    std::optional<std::int64_t> record_;
    std::int64_t score_ = 0;
    /// 0 on the king's head, and 1 on the pretender's.
    float crown_ = 0;
};

} // namespace igroteka::lines
