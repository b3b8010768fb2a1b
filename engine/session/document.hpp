#pragma once

// The envelope of every file that we write: JSON with a format name, a version and, if sealed, a checksum.

#include "engine/core/files.hpp"
#include "engine/core/json_fwd.hpp"

#include <string>
#include <string_view>

namespace igroteka {

struct Format {
    std::string_view name;
    /// For messages: "not a saved game".
    std::string_view description;
    int version;
    /// Files that people may edit are indented and carry no checksum.
    bool sealed;
    int limit_mib;
};

inline constexpr Format save_format{"igroteka-save", "saved game", 1, true, 64};
inline constexpr Format records_format{"igroteka-records", "records file", 1, true, 16};
/// Sealed, since records are rebuilt from it.
inline constexpr Format index_format{"igroteka-index", "index", 1, true, 256};
inline constexpr Format settings_format{"igroteka-settings", "settings file", 1, false, 1};
inline constexpr Format backup_format{"igroteka-backup", "backup", 1, true, 64};

std::string print_document(const Format& format, Json body);

/// The checksum covers the values and not the bytes, so a file that an editor has re-indented or re-encoded still
/// opens. Throws BadInput.
Json parse_document(const Format& format, std::string bytes);

} // namespace igroteka
