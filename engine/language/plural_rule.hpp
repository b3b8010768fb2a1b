#pragma once

#include <cstdint>
#include <string_view>

namespace igroteka {

/// Which of a message's forms goes with the count `n`. cmake/plural_rules.cmake writes it from the catalogues.
int plural_form(std::string_view language, std::int64_t n);

} // namespace igroteka
