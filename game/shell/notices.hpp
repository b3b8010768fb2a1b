#pragma once

#include "engine/storage/storage.hpp"
#include "engine/ui/ui.hpp"

#include <deque>

namespace igroteka {

/// Messages shown one at a time in the header, where they cover nothing that is in play.
class Notices {
public:
    void add(std::string text);
    /// Takes the place of the last confirmation, if that is still waiting. An empty one only clears it.
    void confirm(std::string text);
    /// A notice takes the place of the title if it fits there, and otherwise the whole strip.
    void frame(Ui& ui, const Rect& strip, const Rect& title_room);
    const std::deque<std::string>& waiting() const { return waiting_; }

private:
    std::deque<std::string> waiting_;
    std::optional<double> shown_since_;
    std::string confirmation_;
};

/// Why the data folder could not be written, to end a sentence with.
std::string cause_text(const std::error_code& error);
std::string trouble_text(const Trouble& trouble);

} // namespace igroteka
