#include "engine/session/share_code.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/checksum.hpp"
#include "engine/core/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace igroteka {
namespace {

constexpr std::string_view code_prefix = "igroteka:";
constexpr std::size_t longest_code = 100'000;

/// Signs that a chat leaves alone, and those that a Sokoban board is made of.
bool is_plain(char sign) {
    return (sign >= '0' && sign <= '9') || (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') ||
           std::string_view("-./#$@+|").find(sign) != std::string_view::npos;
}

std::string escaped(std::string_view text) {
    std::string code;
    for (const char sign : text)
        code.append(is_plain(sign) ? std::string(1, sign)
                    : sign == ' '  ? "!"
                                   : fmt::format("%{:02x}", static_cast<unsigned char>(sign)));
    return code;
}

template <class Integer>
Integer number_in(std::string_view digits, int base) {
    Integer value{};
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    require(error == std::errc{} && stop == digits.data() + digits.size(), "the code is damaged");
    return value;
}

std::string unescaped(std::string_view code) {
    std::string text;
    for (std::size_t at = 0; at < code.size(); at += code[at] == '%' ? 3 : 1)
        text += code[at] == '%'   ? static_cast<char>(number_in<unsigned char>(code.substr(at + 1, 2), 16))
                : code[at] == '!' ? ' '
                                  : code[at];
    return text;
}

std::string base36(std::uint64_t value) {
    std::array<char, 16> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, 36).ptr};
}

std::string check_of(std::string_view body) {
    constexpr std::uint64_t two_digits = std::uint64_t{36} * 36;
    return base36(two_digits + (checksum(body) >> 16U) % (35 * two_digits));
}

} // namespace

std::string print_code(const GameKind& kind, const Choice& choice) {
    const Choice plain = kind.plainest(choice);
    std::string body = fmt::format("{},{},{}", kind.name, escaped(plain.mode), base36(plain.seed));
    for (const auto& [name, value] : plain.options)
        body.append(",").append(escaped(name)).append("=").append(escaped(value));
    return code_around(body);
}

std::string code_around(std::string_view body) {
    return fmt::format("{}{},{}", code_prefix, body, check_of(body));
}

bool holds_code(std::string_view text) {
    return text.find(code_prefix) != std::string_view::npos;
}

SharedGame parse_code(std::string_view text, GameKinds kinds) {
    require(holds_code(text), "there is no code");
    text = text.substr(text.find(code_prefix) + code_prefix.size(), longest_code);
    const auto belongs = [](char sign) {
        return is_plain(sign) || sign == '%' || sign == '!' || sign == ',' || sign == '=';
    };
    text = text.substr(0, std::find_if_not(text.begin(), text.end(), belongs) - text.begin());
    // The sentence round it may go on.
    text = text.substr(0, text.find_last_not_of(".,!") + 1);
    const std::vector<std::string_view> parts = split(text, ',');
    require(parts.size() >= 4 && parts.back() == check_of(text.substr(0, text.rfind(','))), "the code is damaged");

    const auto kind = std::find_if(kinds.begin(), kinds.end(), [&](auto* each) { return each->name == parts[0]; });
    Choice choice{unescaped(parts[1]), {}, number_in<std::uint64_t>(parts[2], 36)};
    for (std::size_t index = 3; index + 1 < parts.size(); ++index) {
        const std::vector<std::string_view> sides = split(parts[index], '=');
        require(sides.size() == 2, "the code is damaged");
        choice.options[unescaped(sides[0])] = unescaped(sides[1]);
    }
    try {
        require(kind != kinds.end(), "unknown game");
        return {*kind, (*kind)->start(std::move(choice), 0)->choice()};
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("the code needs a newer Igroteka: {}", error.what()), BadInput::Fault::newer);
    }
}

} // namespace igroteka
