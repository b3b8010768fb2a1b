#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace igroteka {

/// The translations in a .mo file that the build made. They are looked up where they lie, so the bytes must stay.
class Catalogue {
public:
    using Messages = std::map<std::string, std::vector<std::string>, std::less<>>;

    explicit Catalogue(std::string_view mo) : mo_(mo) {}

    /// Empty if there is no translation.
    std::string_view find(std::string_view english, int form = 0) const;
    std::string_view header(std::string_view name) const;
    /// A copy of them all, each with its forms.
    Messages messages() const;

private:
    std::uint32_t number_at(std::size_t offset) const;
    std::string_view string_of(std::size_t table, std::size_t index) const;
    std::string_view english_of(std::size_t index) const;

    std::string_view mo_;
};

} // namespace igroteka
