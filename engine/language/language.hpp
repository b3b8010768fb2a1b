#pragma once

// The language of the window. Main thread only.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace igroteka {

struct Language {
    std::string_view code;
    std::string own_name;
};

inline constexpr std::string_view default_language = "ru";

/// One for each catalogue in assets/po, the default first.
const std::vector<Language>& languages();

/// The language of a locale name such as "en_GB.UTF-8", or nothing if we do not have it.
std::string_view language_of_locale(std::string_view locale);

/// The first of the locales whose language we have, or else the default.
std::string_view choose_language(std::span<const std::string> locales);

void set_language(std::string_view code);
std::string_view current_language();

std::string_view tr(std::string_view english);
/// Puts `value` in the place of "{}".
std::string tr(std::string_view english, std::string_view value);
std::string tr(std::string_view english, std::string_view first, std::string_view second);
/// Chooses the plural form for `count` and puts it in the place of "{}".
std::string tr_count(std::string_view one, std::string_view many, std::int64_t count);

/// Marks text for the catalogues where it is stored now and passed to tr() later.
constexpr std::string_view translatable(std::string_view english) {
    return english;
}

} // namespace igroteka
