#include "engine/core/text.hpp"

#include "engine/core/utf8.hpp"

#include <algorithm>

namespace igroteka {
namespace {

constexpr std::string_view blanks = " \t\r\n";

} // namespace

std::string_view trimmed(std::string_view text) {
    const auto is_blank = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    while (!text.empty() && is_blank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    while (!(text = trimmed(text)).empty()) {
        words.push_back(text.substr(0, text.find_first_of(blanks)));
        text.remove_prefix(words.back().size());
    }
    return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1))
        parts.push_back(text.substr(0, end));
    parts.push_back(text);
    return parts;
}

std::string joined(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view word : words)
        text.append(text.empty() ? "" : ", ").append(word);
    return text;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::size_t length = first_bytes(text, longest).size();
    std::string shown = "'";
    for (const char letter : text.substr(0, length))
        shown += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    return shown + (length < text.size() ? "...'" : "'");
}

std::vector<int> parse_integers(std::span<const std::string_view> words, const char* usage) {
    std::vector<int> numbers;
    for (const std::string_view word : words) {
        const std::optional<int> number = parse_integer<int>(word);
        require(number.has_value(), usage);
        numbers.push_back(number.value_or(0));
    }
    return numbers;
}

int index_of_name(std::span<const std::string_view> names, std::string_view name, std::string_view what) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end())
        throw BadInput("unknown " + std::string(what) + " " + in_quotes(name) + "; choose from: " + joined(names));
    return static_cast<int>(found - names.begin());
}

} // namespace igroteka
