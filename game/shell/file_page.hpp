#pragma once

#include "game/shell/shell.hpp"

namespace igroteka {

/// The choosing of one file, for a phone has no window to drop it on.
struct FilePurpose {
    /// This and the next are translatable.
    std::string_view title;
    std::string_view way_back;
    Screen opened_from;
    FileFilter wanted;
    std::function<void(const Path&)> use;
};

void ask_for_file(FilePurpose purpose, Shell& shell);

} // namespace igroteka
