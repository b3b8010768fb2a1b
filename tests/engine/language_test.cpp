#include "engine/core/assets.hpp"
#include "engine/language/catalogue.hpp"
#include "engine/language/language.hpp"
#include "engine/language/plural_rule.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/helpers.hpp"

namespace igroteka::test {

TEST_CASE("Counts take the right plural form") {
    const auto points = [](int count) { return tr_count("{} point", "{} points", count); };
    set_language("en");
    CHECK(points(1) + points(21) + points(0) == "1 point21 points0 points");
    set_language("ru");
    for (const std::string text :
         {"0 очков", "1 очко", "2 очка", "5 очков", "11 очков", "14 очков", "21 очко", "104 очка", "112 очков"})
        CHECK(points(std::stoi(text)) == text);
}

TEST_CASE("Each catalogue's plural rule is compiled in") {
    CHECK(plural_form("cs", 1) == 0);
    CHECK(plural_form("cs", 3) == 1);
    CHECK(plural_form("cs", 22) == 2);
    CHECK(plural_form("ru", 22) == 1);
    CHECK(plural_form("ja", 2) == 0);
}

TEST_CASE("The language is Russian unless the system names another that we have") {
    const auto chosen = [](const std::vector<std::string>& locales) { return std::string(choose_language(locales)); };
    CHECK(chosen({}) == "ru");
    CHECK(chosen({"C.UTF-8"}) == "ru");
    CHECK(chosen({"de_DE.UTF-8"}) == "ru");
    CHECK(chosen({"en_GB.UTF-8"}) == "en");
    CHECK(chosen({"", "de", "EN-us", "ru"}) == "en");
}

TEST_CASE("What has no translation stays in English, and values may hold braces") {
    set_language("ru");
    CHECK(std::string(tr("Balloons")) == "Воздушные шары");
    CHECK(std::string(tr("Balloon")) == "Balloon");
    CHECK(tr("").empty());
    CHECK(tr("{} or {}?", "{}", "{0") == "{} or {0?");
    CHECK(tr_count("{} yak", "{} yaks", 1) + tr_count("{} yak", "{} yaks", 21) == "1 yak21 yaks");
}

TEST_CASE("Every catalogue has every message, with placeholders that can be filled") {
    const Catalogue::Messages english = Catalogue(assets::find(assets::translations(), "po/en.mo")).messages();
    REQUIRE(english.size() > 50);
    const auto braces = [](std::string_view text) {
        std::string found;
        for (std::size_t at = 0; (at = text.find_first_of("{}", at)) != std::string_view::npos; at += 2)
            found += text.substr(at, 2);
        return found;
    };
    for (const Asset& file : assets::translations()) {
        const Catalogue::Messages messages = Catalogue(file.bytes).messages();
        for (const auto& message : english) {
            INFO(file.name << ": " << message.first);
            REQUIRE(messages.contains(message.first));
            for (const std::string& form : messages.at(message.first))
                CHECK(braces(form) == braces(message.first));
        }
    }
}

} // namespace igroteka::test
