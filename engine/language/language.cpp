#include "engine/language/language.hpp"

#include "engine/core/assets.hpp"
#include "engine/language/catalogue.hpp"
#include "engine/language/plural_rule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace igroteka {
namespace {

/// By language.
const std::map<std::string_view, Catalogue>& catalogues() {
    static const auto all = [] {
        constexpr std::string_view folder = "po/";
        std::map<std::string_view, Catalogue> found;
        for (const auto& [name, bytes] : assets::translations())
            found.emplace(name.substr(folder.size(), name.find('.') - folder.size()), bytes);
        return found;
    }();
    return all;
}

std::string_view current_code = default_language;

const Catalogue& current_catalogue() {
    return catalogues().at(current_code);
}

} // namespace

const std::vector<Language>& languages() {
    static const auto all = [] {
        std::vector<Language> found;
        for (const auto& [code, catalogue] : catalogues())
            found.insert(code == default_language ? found.begin() : found.end(),
                         {code, std::string(catalogue.header("X-Language-Name"))});
        return found;
    }();
    return all;
}

std::string_view language_of_locale(std::string_view locale) {
    std::string code(locale.substr(0, locale.find_first_of("_-.@")));
    for (char& letter : code)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    const auto found = catalogues().find(code);
    return found == catalogues().end() ? std::string_view() : found->first;
}

std::string_view choose_language(std::span<const std::string> locales) {
    for (const std::string& locale : locales)
        if (const std::string_view code = language_of_locale(locale); !code.empty())
            return code;
    return default_language;
}

void set_language(std::string_view code) {
    const std::string_view known = language_of_locale(code);
    current_code = known.empty() ? default_language : known;
}

std::string_view current_language() {
    return current_code;
}

std::string_view tr(std::string_view english) {
    const std::string_view translated = current_catalogue().find(english);
    return translated.empty() ? english : translated;
}

std::string tr(std::string_view english, std::string_view value) {
    return fmt::format(fmt::runtime(tr(english)), value);
}

std::string tr(std::string_view english, std::string_view first, std::string_view second) {
    return fmt::format(fmt::runtime(tr(english)), first, second);
}

std::string tr_count(std::string_view one, std::string_view many, std::int64_t count) {
    const std::string_view translated = current_catalogue().find(one, plural_form(current_code, count));
    return fmt::format(fmt::runtime(!translated.empty() ? translated : count == 1 ? one : many), count);
}

} // namespace igroteka
