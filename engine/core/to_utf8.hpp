#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace igroteka {

/// Converts with the system's library; `encoding` is a name in capitals, such as "WINDOWS-1250". Bytes that it has no
/// character for are replaced. Nothing if the system does not know the encoding.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding);

} // namespace igroteka
