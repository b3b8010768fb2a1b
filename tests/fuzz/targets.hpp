#pragma once

// A target for each reader of players' input. libFuzzer drives them for long, and the tests for a moment.

#include "engine/core/random.hpp"
#include "engine/session/any_match.hpp"

#include <stdexcept>

namespace igroteka::test {

struct FuzzTarget {
    std::string_view name;
    /// False if the input was refused. Any exception is a fault.
    bool (*reads)(std::string_view input);
    /// Inputs that it accepts.
    std::vector<std::string> (*seeds)();
    /// Its inputs are best changed a value at a time.
    bool takes_json = false;
};

extern const FuzzTarget save_target;
extern const FuzzTarget settings_target;
extern const FuzzTarget levels_target;
extern const FuzzTarget moves_target;
extern const FuzzTarget code_target;
extern const FuzzTarget picture_target;
extern const FuzzTarget puzzle_target;
extern const FuzzTarget script_target;
extern const FuzzTarget zip_target;
extern const FuzzTarget backup_target;

inline constexpr std::array fuzz_targets{&save_target, &settings_target, &levels_target, &moves_target,
                                         &code_target, &picture_target,  &puzzle_target, &script_target,
                                         &zip_target,  &backup_target};

inline void expect(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

/// Does with a game that was accepted what the shell would: shows it, plays on, saves it and opens it again.
void exercise(const MatchPtr& match);

using ChangeText = std::function<void(std::string&)>;
/// Changes, copies or removes one value, anywhere in the JSON. False if the text is not JSON.
bool mutate_json(std::string& text, Random& dice, const ChangeText& change_text);

} // namespace igroteka::test
