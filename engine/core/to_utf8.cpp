#include "engine/core/to_utf8.hpp"

#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <map>
#include <memory>

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

namespace igroteka {

#ifdef _WIN32

namespace {

/// Windows knows encodings by number.
std::optional<UINT> code_page_of(std::string_view encoding) {
    static const std::map<std::string_view, UINT> named{
        {"UTF-8", CP_UTF8}, {"KOI8-R", 20866}, {"KOI8-U", 21866},    {"EUC-JP", 20932},
        {"BIG5", 950},      {"TIS-620", 874},  {"GB18030", 54936},   {"ISO-2022-JP", 50220},
        {"LATIN2", 28592},  {"UHC", 949},      {"MACINTOSH", 10000}, {"MAC-CENTRALEUROPE", 10029}};
    if (const auto found = named.find(encoding); found != named.end())
        return found->second;
    const std::optional<UINT> number =
        parse_integer<UINT>(encoding.substr(encoding.find_last_not_of("0123456789") + 1));
    constexpr UINT before_iso_8859 = 28590;
    return number && encoding.find("8859") != std::string_view::npos ? *number + before_iso_8859 : number;
}

} // namespace

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
    std::wstring wide;
    if (encoding == "UTF-16LE" || encoding == "UTF-16BE") {
        const std::size_t high = encoding == "UTF-16LE" ? 1 : 0;
        for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
            wide += static_cast<wchar_t>(static_cast<unsigned char>(bytes[at + high]) << 8U |
                                         static_cast<unsigned char>(bytes[at + 1 - high]));
    } else if (const std::optional<UINT> page = code_page_of(encoding); page && IsValidCodePage(*page) != 0) {
        const auto size = static_cast<int>(bytes.size());
        wide.resize(bytes.size());
        wide.resize(MultiByteToWideChar(*page, 0, bytes.data(), size, wide.data(), size));
    } else {
        return std::nullopt;
    }
    const auto narrow = [&wide](char* out, int room) {
        return WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), out, room, nullptr, nullptr);
    };
    std::string text(narrow(nullptr, 0), '\0');
    narrow(text.data(), static_cast<int>(text.size()));
    return text;
}

#else

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        return std::nullopt;
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);
    const std::size_t unit = encoding.starts_with("UTF-16") ? 2 : 1;
    std::string text;
    std::array<char, 4096> block{};
    char* in = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left >= unit;) {
        char* out = block.data();
        std::size_t room = block.size();
        const bool stuck = iconv(converter.get(), &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(block.data(), out);
        if (stuck && left >= unit) {
            append_utf8(text, unreadable_character);
            in += unit;
            left -= unit;
        }
    }
    return text;
}

#endif

} // namespace igroteka
