#include "engine/platform/system.hpp"

#include "engine/core/text.hpp"

#include <SDL.h>

#include <array>
#include <chrono>
#include <ctime>
#include <memory>
#include <random>

namespace igroteka {
namespace {

std::string_view environment(const char* name) {
    const char* value = SDL_getenv(name);
    return value ? value : "";
}

} // namespace

std::vector<std::string> system_locales() {
    // In gettext's order. SDL reads only some of these.
    std::vector<std::string> locales;
    for (const std::string_view name : split(environment("LANGUAGE"), ':'))
        locales.emplace_back(name);
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (!environment(variable).empty()) {
            locales.emplace_back(environment(variable));
            return locales;
        }
    }
    SDL_Locale* preferred = SDL_GetPreferredLocales();
    for (const SDL_Locale* locale = preferred; locale && locale->language; ++locale)
        locales.emplace_back(locale->language);
    SDL_free(preferred);
    return locales;
}

std::int64_t milliseconds_since_1970() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

std::uint64_t unpredictable_seed() {
    // Few enough bits for a short code.
    return (std::uint64_t{std::random_device()()} ^ static_cast<std::uint64_t>(milliseconds_since_1970())) &
           0xffffffffU;
}

std::string local_time(std::int64_t milliseconds, std::string_view format) {
    const auto seconds = static_cast<std::time_t>(milliseconds / 1000);
    const std::tm* parts = std::localtime(&seconds);
    std::array<char, 128> text{};
    // The format comes from our own catalogues.
    return {text.data(), parts ? std::strftime(text.data(), text.size(), std::string(format).c_str(), parts) : 0};
}

} // namespace igroteka
