// Codes and links that carry a name and a result.

#include "engine/session/rival_game.hpp"
#include "engine/session/share_code.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {
namespace {

const Choice claimed_deal{"long", {}, 7};

std::string code_with(const Rival& claim) {
    return print_code(*find_kind("lines"), claimed_deal, claim);
}

std::optional<Rival> claim_in(std::string_view text) {
    return parse_code(text, all_kinds()).claim;
}

} // namespace

TEST_CASE("The released codes with a claim are read, and written, as they were") {
    const std::string text = content_of(sample("claims-v1.txt"));
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    const std::array<Rival, 3> claims{
        {{.name = "Аня K.", .result = 210}, {.result = 0, .aided = true}, {.name = "Bo"}}};
    REQUIRE(lines.size() == claims.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
        CHECK(claim_in(lines[index]) == claims[index]);
        CHECK(code_with(claims[index]) == lines[index]);
    }
}

TEST_CASE("A claim follows a whole plain code, which is all that an older version reads") {
    const std::string plain = print_code(*find_kind("lines"), claimed_deal);
    CHECK(code_with({.name = "Bo", .result = 5}).starts_with(plain + ":"));
    for (const std::string& text : {plain, plain + ": beat that", plain + ":beat that", plain + ":)"}) {
        CHECK(parse_code(text, all_kinds()).choice == claimed_deal);
        CHECK_FALSE(claim_in(text));
    }
}

TEST_CASE("Any name stays text in a code and in a link, whatever is round them") {
    const std::string name =
        GENERATE("Аня {} 太郎", "a,b=c:beat=9,x", "<b onload=x>\"'&", "100% #1 | ok!", "..\\../x?y.", "igroteka:lines");
    const Rival claim{.name = name, .result = 210, .aided = true};
    const std::string code = code_with(claim);
    const std::string link = link_to("https://example.org/", code);
    CHECK(link.substr(link.find('#') + 1).find_first_of("<>\"'&\\?#| {}") == std::string::npos);
    std::string all_encoded = "https://example.org/#igroteka";
    for (const char sign : code.substr(8))
        all_encoded += {'%', "0123456789ABCDEF"[sign / 16], "0123456789abcdef"[sign % 16]};
    for (const std::string& text :
         {code, link, all_encoded, "Beat it: " + link + "!\r\n", "(" + code + ").", "«" + code + "»"})
        CHECK(claim_in(text) == claim);
}

TEST_CASE("A name in a code is cut to one short line") {
    const auto name_from = [](const std::string& written) {
        return claim_in(code_around("lines,long,7", "beat=1,by=" + written)).value().name;
    };
    CHECK(name_from(std::string(5000, 'W')) == std::string(20, 'W'));
    CHECK(name_from("!a%0ab%e2%80%aec%00!") == "a b"
                                               "c");
    CHECK(name_from("%ff") == "\ufffd");
    CHECK(code_with({.name = std::string(5000, 'W'), .result = 1}).size() < 70);
}

TEST_CASE("A claim that is changed, cut short, moved or impossible is refused") {
    const std::string code = code_with({.name = "Bo", .result = 210});
    const std::size_t claim_at = code.find(":beat=");
    const auto is_damaged = [](const std::string& text) {
        return mentions(refusal([&] { claim_in(text); }), "damaged");
    };
    for (std::size_t at = claim_at + 6; at < code.size(); ++at) {
        CHECK(is_damaged(code.substr(0, at)));
        CHECK(is_damaged(std::string(code).erase(at, 1)));
    }
    CHECK(is_damaged(print_code(*find_kind("lines"), {"long", {}, 8}) + code.substr(claim_at)));
    for (const char* claim :
         {"beat=-1", "beat=1000000000000", "beat=99999999999999999999", "beat=", "beat=1.5", "beat=1,by"})
        CHECK(is_damaged(code_around("lines,long,7", claim)));
    CHECK(claim_in(code_around("lines,long,7", "beat=3,later=field")).value().result == 3);
}

} // namespace igroteka::test
