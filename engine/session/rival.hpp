#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace igroteka {

/// Someone to beat on the same deal. It is kept in the save of the game that is played against them.
struct Rival {
    /// A friend; the player's own best game; the computer at three strengths; and the daily round's par.
    enum class Kind { person, best, easy, medium, hard, par };

    Kind kind = Kind::person;
    /// A person's, if they gave one.
    std::string name = {};
    /// As records count it. Nothing for a race that they did not finish, or while the computer has yet to play.
    std::optional<std::int64_t> result = {};
    /// They had undo, hints or an earlier try.
    bool aided = false;
    /// The save of their game. Without one, a person's result is only a claim.
    std::string replay = {};

    bool is_computer() const { return kind >= Kind::easy; }

    friend bool operator==(const Rival&, const Rival&) = default;

    static void fields(auto& self, auto&& field) {
        field("kind", self.kind);
        field("name", self.name);
        field("result", self.result);
        field("aided", self.aided);
        field("replay", self.replay);
    }
};

constexpr std::array<std::string_view, 6> names_of(Rival::Kind /*tag*/) {
    return {"person", "best", "easy", "medium", "hard", "par"};
}

} // namespace igroteka
