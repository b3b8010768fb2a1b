#include "engine/language/catalogue.hpp"

#include "engine/core/text.hpp"

namespace igroteka {
namespace {

// Where a .mo file gives its count of messages, and the places of its two tables. These are sorted by the English,
// and begin with the header, whose English is empty.
constexpr std::size_t count_field = 8;
constexpr std::size_t english_field = 12;
constexpr std::size_t translated_field = 16;

/// A message's forms have a zero between them.
std::string_view form_of(std::string_view forms, int form) {
    for (; form > 0 && forms.find('\0') != std::string_view::npos; --form)
        forms.remove_prefix(forms.find('\0') + 1);
    return forms.substr(0, forms.find('\0'));
}

} // namespace

std::uint32_t Catalogue::number_at(std::size_t offset) const {
    std::uint32_t number = 0;
    for (std::size_t byte = 0; byte < 4; ++byte)
        number |= std::uint32_t{static_cast<unsigned char>(mo_[offset + byte])} << (8 * byte);
    return number;
}

std::string_view Catalogue::string_of(std::size_t table, std::size_t index) const {
    const std::size_t entry = number_at(table) + 8 * index;
    return mo_.substr(number_at(entry + 4), number_at(entry));
}

std::string_view Catalogue::english_of(std::size_t index) const {
    return form_of(string_of(english_field, index), 0);
}

std::string_view Catalogue::find(std::string_view english, int form) const {
    for (std::size_t first = 1, end = number_at(count_field); first < end;) {
        const std::size_t middle = (first + end) / 2;
        const int order = english_of(middle).compare(english);
        if (order == 0)
            return form_of(string_of(translated_field, middle), form);
        if (order < 0)
            first = middle + 1;
        else
            end = middle;
    }
    return {};
}

std::string_view Catalogue::header(std::string_view name) const {
    for (const std::string_view line : split(string_of(translated_field, 0), '\n'))
        if (line.starts_with(name) && line.substr(name.size()).starts_with(':'))
            return trimmed(line.substr(name.size() + 1));
    return {};
}

Catalogue::Messages Catalogue::messages() const {
    Messages all;
    for (std::size_t index = 1; index < number_at(count_field); ++index)
        for (const std::string_view form : split(string_of(translated_field, index), '\0'))
            all[std::string(english_of(index))].emplace_back(form);
    return all;
}

} // namespace igroteka
