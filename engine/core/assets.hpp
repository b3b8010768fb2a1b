#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace igroteka {

/// A file compiled into the executable by cmake/assets.cmake, named by its path within assets/.
struct Asset {
    std::string_view name;
    std::string_view bytes;
};

namespace assets {

std::span<const Asset> art();
/// The entry for a Linux desktop's menu, from cmake/linux. Not in the browser.
std::span<const Asset> desktop();
std::span<const Asset> fonts();
/// Only in the browser, where fonts() begins as these.
std::span<const Asset> first_fonts();
std::span<const Asset> levels();
std::span<const Asset> lines();
/// For workers only: a browser fetches them when they are first wanted.
std::span<const Asset> networks();
std::span<const Asset> translations();

inline std::string_view find(std::span<const Asset> group, std::string_view name) {
    for (const Asset& asset : group)
        if (asset.name == name)
            return asset.bytes;
    throw std::logic_error("no asset named " + std::string(name));
}

} // namespace assets
} // namespace igroteka
