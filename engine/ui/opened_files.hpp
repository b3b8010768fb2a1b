#pragma once

#include "engine/core/bad_input.hpp"
#include "engine/core/cancel.hpp"
#include "engine/core/files.hpp"

#include <exception>
#include <system_error>
#include <vector>

namespace igroteka {

/// What came of adding several files to a library.
struct OpenedFiles {
    int added = 0;
    /// Each is a BadInput, of whatever class.
    std::vector<std::pair<Path, std::exception_ptr>> refused;
    /// Why the rest were not tried.
    std::error_code cannot_write;

    /// What to tell the player.
    std::vector<std::string> texts(std::string (*refusal)(const Path&, const BadInput&)) const;
};

/// A file for which `add` throws BadInput does not stop the others. It is for workers, and throws Cancelled.
OpenedFiles open_each(const std::vector<Path>& files, const Cancel& cancel,
                      const std::function<void(const Path&)>& add);

} // namespace igroteka
