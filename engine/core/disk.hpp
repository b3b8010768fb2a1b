#pragma once

// The few calls on files that each system makes in its own way.

#include "engine/core/files.hpp"

#include <cstdint>

namespace igroteka::disk {

/// Null on failure, with the cause in errno.
File open(const Path& path, bool for_writing);

/// Waits until what was written would last through a power cut. False on failure, with the cause in errno.
bool flush(std::FILE* file);

/// Puts one file in the place of another in one step, as lastingly. Throws std::system_error.
void replace(const Path& from, const Path& to);

struct FileFacts {
    /// In seconds since 1970.
    std::int64_t modified = 0;
    /// Its bytes are not on this disk, so that reading it would download it.
    bool in_cloud = false;
};

/// Without opening it. Zeros on failure.
FileFacts facts_of(const Path& path);

} // namespace igroteka::disk
