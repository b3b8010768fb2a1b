#include "engine/session/share_code.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/checksum.hpp"
#include "engine/core/text.hpp"
#include "engine/session/rival_results.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace igroteka {
namespace {

constexpr std::string_view code_prefix = "igroteka:";
constexpr std::string_view no_result = "none";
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

/// The signs at the start of the text that a code may hold, without those that end a sentence round it.
std::string_view run_of_code(std::string_view text) {
    const auto belongs = [](char sign) {
        return is_plain(sign) || sign == '%' || sign == '!' || sign == ',' || sign == '=';
    };
    text = text.substr(0, std::find_if_not(text.begin(), text.end(), belongs) - text.begin());
    return text.substr(0, text.find_last_not_of(".,!") + 1);
}

bool ends_in_its_check(std::string_view text) {
    const std::size_t comma = text.rfind(',');
    return comma != std::string_view::npos && text.substr(comma + 1) == check_of(text.substr(0, comma));
}

/// Each with its check.
struct CodeParts {
    std::string body;
    std::string claim;
};

/// What follows the prefix of the first code in the text; nothing if a check fails.
std::optional<CodeParts> sound_parts(std::string_view text) {
    const std::size_t start = text.find(code_prefix);
    if (start == std::string_view::npos)
        return std::nullopt;
    text = text.substr(start + code_prefix.size(), longest_code);
    const std::string_view body = run_of_code(text);
    const std::string_view rest = text.substr(body.size());
    // A link may have encoded the sign after it.
    const bool has_claim = rest.starts_with(":beat=") || rest.starts_with(":beat%");
    const std::string_view claim = has_claim ? run_of_code(rest.substr(1)) : "";
    // The claim's check covers the game too, so it cannot stray to another.
    if (!ends_in_its_check(body) ||
        (!claim.empty() && !ends_in_its_check(text.substr(0, body.size() + 1 + claim.size()))))
        return std::nullopt;
    return CodeParts{std::string(body), std::string(claim)};
}

/// Of parts that are each NAME=VALUE.
Options named_values(std::span<const std::string_view> parts) {
    Options values;
    for (const std::string_view part : parts) {
        const std::vector<std::string_view> sides = split(part, '=');
        require(sides.size() == 2, "the code is damaged");
        values[unescaped(sides[0])] = unescaped(sides[1]);
    }
    return values;
}

std::string print_claim(const Rival& claim) {
    const std::string name = shown_name(claim.name);
    return fmt::format("beat={}{}{}{}", claim.result ? std::to_string(*claim.result) : std::string(no_result),
                       name.empty() ? "" : ",by=", escaped(name), claim.aided ? ",aided=1" : "");
}

/// Fields that it does not know are a newer version's, and are passed over.
Rival parse_claim(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    Options values = named_values(std::span(parts).first(parts.size() - 1));
    Rival claim{.name = shown_name(values["by"]), .aided = values["aided"] == "1"};
    if (values["beat"] != no_result)
        claim.result = number_in<std::int64_t>(values["beat"], 10);
    require(is_possible_result(claim.result.value_or(0)), "the code is damaged: no game gives its result");
    return claim;
}

/// Undoes a link's %XX.
std::string without_percents(std::string_view link) {
    std::string text;
    for (std::size_t at = 0; at < link.size(); ++at) {
        const char* digits = link.data() + at + 1;
        unsigned char sign = 0;
        const bool encoded =
            link[at] == '%' && at + 2 < link.size() && std::from_chars(digits, digits + 2, sign, 16).ptr == digits + 2;
        text += encoded ? static_cast<char>(sign) : link[at];
        at += encoded ? 2 : 0;
    }
    return text;
}

} // namespace

std::string print_code(const GameKind& kind, const Choice& choice, const std::optional<Rival>& claim) {
    const Choice plain = kind.plainest(choice);
    std::string body = fmt::format("{},{},{}", kind.name, escaped(plain.mode), base36(plain.seed));
    for (const auto& [name, value] : plain.options)
        body.append(",").append(escaped(name)).append("=").append(escaped(value));
    return code_around(body, claim ? print_claim(*claim) : "");
}

std::string code_around(std::string_view body, std::string_view claim) {
    std::string code = fmt::format("{},{}", body, check_of(body));
    if (!claim.empty()) {
        code.append(":").append(claim);
        code += "," + check_of(code);
    }
    return std::string(code_prefix) + code;
}

std::string link_to(std::string_view site, std::string_view code) {
    std::string link = std::string(site) + '#';
    // A chat would end the link at these.
    for (const char sign : code)
        link.append(sign == '#' || sign == '|' || sign == '%' ? fmt::format("%{:02X}", static_cast<int>(sign))
                                                              : std::string(1, sign));
    return link;
}

bool holds_code(std::string_view text) {
    return text.find(code_prefix) != std::string_view::npos || text.find("#igroteka%3") != std::string_view::npos;
}

SharedGame parse_code(std::string_view text, GameKinds kinds) {
    require(holds_code(text), "there is no code");
    std::optional<CodeParts> code = sound_parts(text);
    if (!code)
        code = sound_parts(without_percents(text));
    require(code.has_value(), "the code is damaged");
    const std::vector<std::string_view> parts = split(code->body, ',');
    require(parts.size() >= 4, "the code is damaged");

    const auto kind = std::find_if(kinds.begin(), kinds.end(), [&](auto* each) { return each->name == parts[0]; });
    Choice choice{unescaped(parts[1]), named_values(std::span(parts).subspan(3, parts.size() - 4)),
                  number_in<std::uint64_t>(parts[2], 36)};
    const std::optional<Rival> claim = code->claim.empty() ? std::nullopt : std::optional(parse_claim(code->claim));
    try {
        require(kind != kinds.end(), "unknown game");
        return {*kind, (*kind)->start(std::move(choice), 0)->choice(), claim};
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("the code needs a newer Igroteka: {}", error.what()), BadInput::Fault::newer);
    }
}

} // namespace igroteka
