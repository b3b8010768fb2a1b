#pragma once

#include "engine/core/files.hpp"

#include <optional>

namespace igroteka {

/// A program's place in the menu of a Linux desktop, for one player.
class MenuEntry {
public:
    MenuEntry(Path program, const Path& data_home);

    /// Nothing on other systems, or for a program that a package has installed.
    static std::optional<MenuEntry> of_this_program();

    const Path& file() const { return file_; }
    /// False too if it starts a copy that lies elsewhere.
    bool is_listed() const;
    /// Throws std::system_error.
    void set_listed(bool listed) const;

private:
    std::string text() const;

    Path program_;
    Path file_;
    Path icon_;
};

} // namespace igroteka
