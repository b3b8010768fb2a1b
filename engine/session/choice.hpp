#pragma once

#include "engine/core/cell.hpp"
#include "engine/core/random.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace igroteka {

using Options = std::map<std::string, std::string, std::less<>>;

/// All that decides how a game begins.
struct Choice {
    /// Empty for the game's first mode.
    std::string mode;
    Options options;
    std::uint64_t seed = 0;

    friend bool operator==(const Choice&, const Choice&) = default;

    static void fields(auto& self, auto&& field) {
        field("mode", self.mode);
        field("options", self.options);
        field("seed", self.seed);
    }
};

/// The deal that follows it, for most games.
inline Choice with_next_seed(Choice choice) {
    choice.seed = Random(~choice.seed).next();
    return choice;
}

/// Reads a Choice's options, and refuses those that nobody read. Every method throws BadInput.
class OptionReader {
public:
    explicit OptionReader(const Choice& choice) : choice_(choice) {}

    std::string_view text(std::string_view name, std::string_view fallback);
    int number(std::string_view name, int fallback, int least, int most);
    bool flag(std::string_view name, bool fallback);
    /// Written as WxH.
    Cell size(std::string_view name, Cell fallback, int least, int most);
    void refuse_others() const;

private:
    const Choice& choice_;
    std::vector<std::string_view> known_;
};

/// "4x3".
std::string size_text(Cell size);

} // namespace igroteka
