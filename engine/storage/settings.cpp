#include "engine/storage/settings.hpp"

#include <algorithm>

namespace igroteka {

template <class T>
const T* Settings::find(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? nullptr : std::get_if<T>(&found->second);
}

bool Settings::flag(std::string_view name, bool fallback) const {
    const auto* value = find<bool>(name);
    return value ? *value : fallback;
}

int Settings::number(std::string_view name, int fallback, int least, int most) const {
    const auto* value = find<int>(name);
    return value ? std::clamp(*value, least, most) : fallback;
}

std::string Settings::text(std::string_view name, std::string_view fallback) const {
    const auto* value = find<std::string>(name);
    return value ? *value : std::string(fallback);
}

void Settings::set(std::string_view name, Value value) {
    if (const auto found = values_.find(name); found != values_.end() && found->second == value)
        return;
    values_[std::string(name)] = value;
    changes_[std::string(name)] = std::move(value);
    ++revision_;
}

bool Settings::fill_in(const Values& stored) {
    const std::size_t before = values_.size();
    values_.insert(stored.begin(), stored.end());
    return values_.size() != before;
}

} // namespace igroteka
