#pragma once

#include <string>

namespace igroteka {

/// The bytes of a text file as UTF-8: drops a byte-order mark and converts UTF-16.
std::string decode_text(std::string bytes);

/// The same for a file of unknown origin, always giving sound UTF-8. What is not that already is read in the encoding
/// that it declares as XML, or else in the one that uchardet names. Every line end becomes "\n".
std::string decode_any_text(std::string bytes);

} // namespace igroteka
