#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>

namespace igroteka {

/// The player's preferences by name. A value that is missing, or of the wrong type, reads as its fallback.
class Settings {
public:
    using Value = std::variant<bool, int, std::string>;
    using Values = std::map<std::string, Value, std::less<>>;

    Settings() = default;
    explicit Settings(Values stored) : values_(std::move(stored)) {}

    bool flag(std::string_view name, bool fallback = false) const;
    int number(std::string_view name, int fallback, int least, int most) const;
    std::string text(std::string_view name, std::string_view fallback = {}) const;

    void set(std::string_view name, Value value);
    /// Takes in stored values for which it has none. True if there were any.
    bool fill_in(const Values& stored);
    const Values& values() const { return values_; }

    /// Only these are written, so that another copy's changes and a newer version's settings survive.
    const Values& changes() const { return changes_; }
    std::uint64_t revision() const { return revision_; }

private:
    template <class T>
    const T* find(std::string_view name) const;

    Values values_;
    Values changes_;
    std::uint64_t revision_ = 0;
};

} // namespace igroteka
