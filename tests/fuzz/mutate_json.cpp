#include "engine/core/bad_input.hpp"
#include "engine/core/json.hpp"
#include "tests/fuzz/targets.hpp"

namespace igroteka::test {
namespace {

/// Goes down a level at a time, so that a long list does not crowd out the fields beside it.
Json& any_value(Json& whole, Random& dice) {
    Json* value = &whole;
    while (value->is_structured() && !value->empty() && (value == &whole || dice.below(6) != 0))
        value = &*std::next(value->begin(), dice.below(static_cast<int>(value->size())));
    return *value;
}

Json another_number(const Json& number, Random& dice) {
    const int bits = dice.below(2) == 0 ? dice.below(64) : dice.pick(std::array{7, 8, 15, 16, 31, 32, 63});
    const std::uint64_t near = dice.below(2) == 0 ? std::uint64_t{1} << bits : number.get<std::uint64_t>();
    const std::uint64_t value = near + static_cast<std::uint64_t>(dice.below(5) - 2);
    return static_cast<std::int64_t>(dice.below(4) == 0 ? 0 - value : value);
}

void change_value(Json& value, Random& dice, const ChangeText& change_text) {
    if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.is_number_integer()) {
        value = another_number(value, dice);
    } else if (value.is_string()) {
        change_text(value.get_ref<std::string&>());
    } else if (value.is_structured() && !value.empty()) {
        const auto item = std::next(value.begin(), dice.below(static_cast<int>(value.size())));
        if (value.is_array() && dice.below(2) == 0)
            value.insert(item, 1 + dice.below(4), Json(*item));
        else
            value.erase(item);
    } else {
        value = dice.pick(std::array<Json, 4>{0, 1e300, "", Json::array({0, 0})});
    }
}

} // namespace

bool mutate_json(std::string& text, Random& dice, const ChangeText& change_text) {
    Json whole;
    try {
        whole = parse_json(text);
    } catch (const BadInput&) {
        return false;
    }
    if (dice.below(10) == 0) {
        Json copy = any_value(whole, dice);
        any_value(whole, dice) = std::move(copy);
    } else {
        change_value(any_value(whole, dice), dice, change_text);
    }
    text = print_json(whole);
    return true;
}

} // namespace igroteka::test
