#pragma once

#include <type_traits>

namespace igroteka {

/// For a `fields` list: one that is always read, but written only once it is used. A game that does not need it is
/// then saved as the same bytes as before there was one.
template <class Value>
void field_if_used(auto&& field, const char* name, Value& value) {
    if (!std::is_const_v<Value> || value != std::remove_const_t<Value>{})
        field(name, value);
}

} // namespace igroteka
