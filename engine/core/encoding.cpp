#include "engine/core/encoding.hpp"

#include "engine/core/text.hpp"
#include "engine/core/to_utf8.hpp"
#include "engine/core/utf8.hpp"

#include <uchardet.h>
#include <utf8.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>

namespace igroteka {
namespace {

constexpr const char* western_encoding = "WINDOWS-1252";
constexpr const char* cyrillic_encoding = "WINDOWS-1251";

bool is_beyond_ascii(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

/// uchardet knows UTF-16 only by its mark. Empty if the zeros of plain letters do not show it.
std::string unmarked_utf16(std::string_view bytes) {
    const std::string_view sample = bytes.substr(0, 4096);
    std::ptrdiff_t more_at_even = 0;
    for (std::size_t at = 0; at < sample.size(); ++at)
        more_at_even += sample[at] != 0 ? 0 : at % 2 == 0 ? 1 : -1;
    return 16 * std::abs(more_at_even) <= std::ssize(sample) ? "" : more_at_even > 0 ? "UTF-16BE" : "UTF-16LE";
}

/// In capitals; empty if there is none. One that was read as ASCII to get here cannot be right in naming Unicode.
std::string declared_encoding(std::string_view bytes) {
    std::string_view head = trimmed(bytes.substr(0, 256));
    head = head.substr(0, head.find("?>"));
    const std::size_t quote = head.find_first_of("\"'", head.find("encoding"));
    if (!head.starts_with("<?xml") || quote == std::string_view::npos)
        return {};
    head.remove_prefix(quote + 1);
    std::string name(head.substr(0, head.find_first_of("\"'/")));
    for (char& letter : name)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return name.starts_with("UTF") || name.starts_with("UCS") || name.ends_with("ASCII") ? "" : name;
}

/// Programs that name these mean Windows' supersets of them, as browsers also assume.
std::string superset_of(const std::string& encoding) {
    static const std::map<std::string_view, const char*> supersets{{"ISO-8859-1", western_encoding},
                                                                   {"LATIN1", western_encoding},
                                                                   {"SHIFT_JIS", "CP932"},
                                                                   {"SHIFT-JIS", "CP932"},
                                                                   {"SJIS", "CP932"},
                                                                   {"WINDOWS-31J", "CP932"},
                                                                   {"GB2312", "CP936"},
                                                                   {"GBK", "CP936"},
                                                                   {"EUC-KR", "UHC"}};
    const auto found = supersets.find(encoding);
    return found == supersets.end() ? encoding : found->second;
}

/// The lines that can tell one encoding from another, and no more of them than that takes.
std::string telling_lines(std::string_view bytes) {
    constexpr std::size_t enough = 1U << 16U;
    std::string sample;
    for (std::size_t end = 0; end != std::string_view::npos && sample.size() < enough; bytes.remove_prefix(end + 1))
        if (const std::string_view line = bytes.substr(0, end = bytes.find_first_of("\r\n"));
            std::any_of(line.begin(), line.end(), is_beyond_ascii))
            sample.append(line.substr(0, enough)).append("\n");
    return sample;
}

/// A level file may have only a word or two beyond ASCII, and uchardet then takes Western and Russian text for these
/// rarer encodings. So it is believed about them only when it has seen enough different letters.
std::string unless_mistaken(const std::string& encoding, std::string_view sample) {
    struct Mistake {
        std::set<std::string_view> named;
        std::size_t fewest_letters;
        const char* instead;
    };
    constexpr std::size_t never = 256;
    static const std::vector<Mistake> mistakes{
        {{"IBM852", "MAC-CENTRALEUROPE", "VISCII", "WINDOWS-1257", "WINDOWS-1258", "ISO-8859-3", "ISO-8859-4",
          "ISO-8859-9", "ISO-8859-10", "ISO-8859-13", "ISO-8859-16"},
         8,
         western_encoding},
        {{"ISO-8859-15"}, never, western_encoding},
        {{"IBM866", "IBM855", "KOI8-R", "ISO-8859-5"}, 5, cyrillic_encoding},
        {{"ISO-8859-7", "WINDOWS-1253", "ISO-8859-8", "WINDOWS-1255", "ISO-8859-6", "WINDOWS-1256", "TIS-620",
          "ISO-8859-11"},
         16,
         cyrillic_encoding},
        {{"MAC-CYRILLIC", ""}, never, cyrillic_encoding}};
    std::set<char> letters;
    std::copy_if(sample.begin(), sample.end(), std::inserter(letters, letters.end()), is_beyond_ascii);
    for (const Mistake& mistake : mistakes)
        if (mistake.named.contains(encoding) && letters.size() < mistake.fewest_letters)
            return mistake.instead;
    // It takes a short Cyrillic word for Western accents, or for UTF-8, in which two such bytes never stand together.
    const auto are_letters = [](unsigned char first, unsigned char second) { return first >= 0xc0 && second >= 0xc0; };
    const auto are_mixed = [](char first, char second) {
        const auto is_latin = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
        return (is_latin(first) && is_beyond_ascii(second)) || (is_beyond_ascii(first) && is_latin(second));
    };
    const auto has = [sample](auto pair) {
        return std::adjacent_find(sample.begin(), sample.end(), pair) != sample.end();
    };
    if ((encoding == "UTF-8" || encoding == western_encoding) && has(are_letters) && !has(are_mixed))
        return cyrillic_encoding;
    // It also names ISO-8859-2 for Czech with bytes that are letters only in Windows' encoding.
    const bool beyond_iso = !letters.empty() && static_cast<unsigned char>(*letters.begin()) < 0xa0;
    return encoding == "ISO-8859-2" && beyond_iso ? "WINDOWS-1250" : encoding;
}

std::string detected_encoding(std::string_view bytes) {
    const std::string sample = telling_lines(bytes);
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    return unless_mistaken(uchardet_get_charset(detector.get()), sample);
}

std::string converted(std::string bytes) {
    if (const std::string wide = unmarked_utf16(bytes); !wide.empty())
        return to_utf8(bytes, wide).value_or("");
    const std::string declared = declared_encoding(bytes);
    // An editor or the clipboard makes UTF-8 of a file and leaves its declaration. ISO-2022 only looks like UTF-8.
    if (!declared.starts_with("ISO-2022") && is_utf8(bytes))
        return bytes;
    std::optional<std::string> text = declared.empty() ? std::nullopt : to_utf8(bytes, superset_of(declared));
    if (!text)
        text = to_utf8(bytes, superset_of(detected_encoding(bytes)));
    return utf8::replace_invalid(text ? *text : bytes);
}

std::string with_plain_line_ends(std::string text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        // A file that was converted twice ends its lines with "\r\r\n".
        const bool before_line_feed = text[at] == '\r' && (text[at + 1] == '\n' || text.compare(at, 3, "\r\r\n") == 0);
        if (!before_line_feed)
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(kept);
    return text;
}

} // namespace

std::string decode_text(std::string bytes) {
    const std::string_view view = bytes;
    if (view.starts_with("\xef\xbb\xbf"))
        return bytes.substr(3);
    if (view.starts_with("\xff\xfe") || view.starts_with("\xfe\xff"))
        return to_utf8(view.substr(2), view[0] == '\xfe' ? "UTF-16BE" : "UTF-16LE").value_or("");
    return bytes;
}

std::string decode_any_text(std::string bytes) {
    return with_plain_line_ends(converted(decode_text(std::move(bytes))));
}

} // namespace igroteka
