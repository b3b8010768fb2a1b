#include "engine/core/assets.hpp"
#include "engine/core/text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/language/catalogue.hpp"
#include "engine/language/language.hpp"
#include "game/blocks/view/look.hpp"
#include "game/lines/view/look.hpp"
#include "game/shell/preferences.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/games.hpp"

namespace igroteka::test {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple linear_light(Colour colour) {
    const auto channel = [](double byte) {
        return byte <= 10 ? byte / 255 / 12.92 : std::pow((byte / 255 + 0.055) / 1.055, 2.4);
    };
    return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

Triple through(const Matrix& matrix, const Triple& light) {
    Triple seen{};
    for (int row = 0; row < 3; ++row)
        seen[row] = std::max(0.0, matrix[row][0] * light[0] + matrix[row][1] * light[1] + matrix[row][2] * light[2]);
    return seen;
}

// Full colour vision; then protanopia, deuteranopia and tritanopia, after Machado, Oliveira and Fernandes (2009).
constexpr std::array<Matrix, 4> eyes{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

/// CIE XYZ, with white at 1, 1, 1.
Triple tristimulus(const Matrix& eye, Colour colour) {
    return through({{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}},
                   through(eye, linear_light(colour)));
}

double contrast(const Matrix& eye, Colour one, Colour other) {
    const double ratio = (tristimulus(eye, one)[1] + 0.05) / (tristimulus(eye, other)[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// The distance in CIELAB; about 2 can just be seen.
double difference(const Matrix& eye, Colour one, Colour other) {
    Triple apart{};
    for (int axis = 0; axis < 3; ++axis)
        apart[axis] = std::cbrt(tristimulus(eye, one)[axis]) - std::cbrt(tristimulus(eye, other)[axis]);
    return std::hypot(116 * apart[1], 500 * (apart[0] - apart[1]), 200 * (apart[1] - apart[2]));
}

} // namespace

TEST_CASE("Text has a contrast of 4.5:1 in every theme") {
    for (const std::string_view name : names_of(ThemeName{})) {
        const Theme& p = theme_named(parse_name<ThemeName>(name, "theme"));
        std::vector<std::pair<Colour, Colour>> pairs{{p.on_accent, p.accent}, {p.text, p.chosen}, {p.ground, p.text}};
        for (const Colour ink : {p.text, p.quiet_text, p.gold, p.glow, p.danger})
            for (const Colour paper : {p.sky, p.ground, p.well, p.card, p.raised})
                pairs.emplace_back(ink, paper);
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            INFO(name << ", pair " << pair);
            CHECK(contrast(eyes[0], pairs[pair].first, pairs[pair].second) >= 4.5);
            for (const Matrix& eye : eyes)
                CHECK(contrast(eye, pairs[pair].first, pairs[pair].second) >= 3.5);
        }
    }
}

TEST_CASE("The seven balls stay apart, and off their tiles, under colour blindness") {
    for (std::size_t eye = 0; eye < eyes.size(); ++eye) {
        for (lines::BallColour ball = 1; ball <= 7; ++ball) {
            INFO("eye " << eye << ", ball " << int{ball});
            for (lines::BallColour other = 1; other < ball; ++other)
                CHECK(difference(eyes[eye], lines::colour_of(ball), lines::colour_of(other)) >= 15);
            for (const std::string_view name : names_of(ThemeName{}))
                CHECK(difference(eyes[eye], lines::colour_of(ball),
                                 theme_named(parse_name<ThemeName>(name, "theme")).tile_top) >= 15);
        }
    }
}

TEST_CASE("Every catalogue has every message, with its placeholders, in glyphs that we have") {
    Fonts fonts;
    const auto english = Catalogue(assets::find(assets::translations(), "po/en.mo")).messages();
    const auto count = [](std::string_view text, char sign) { return std::count(text.begin(), text.end(), sign); };
    for (const auto& [file, po] : assets::translations()) {
        const Catalogue catalogue(po);
        const auto messages = catalogue.messages();
        std::string all(catalogue.header("X-Language-Name"));
        for (const auto& message : english) {
            INFO(file << ": " << message.first);
            REQUIRE(messages.contains(message.first));
            for (const std::string& form : messages.at(message.first)) {
                CHECK(count(form, '{') == count(message.first, '{'));
                CHECK(count(form, '|') == count(message.first, '|'));
                all += form;
            }
        }
        std::string missing;
        for (std::string_view rest = all; !rest.empty();)
            if (const char32_t code = take_character(rest);
                !fonts.has_glyph({Weight::regular, 16}, code) || !fonts.has_glyph({Weight::bold, 16}, code))
                append_utf8(missing, code);
        CHECK(missing.empty());
    }
}

TEST_CASE("Plurals follow each language") {
    const auto days = [](std::string_view language, int count) {
        set_language(language);
        return tr_count("{} day", "{} days", count);
    };
    CHECK(days("ru", 21) == "21 день");
    CHECK(days("ru", 12) == "12 дней");
    CHECK(days("cs", 1) == "1 den");
    CHECK(days("cs", 3) == "3 dny");
    CHECK(days("cs", 22) == "22 dní");
    CHECK(days("ja", 2) == "2日");
    CHECK(days("en", 1) == "1 day");
}

TEST_CASE("Any bytes are drawn as text, and Japanese wraps without spaces") {
    Driver driver({all_kinds()[0]});
    Ui& ui = driver.app.ui();
    Random dice(9);
    for (int trial = 0; trial < 60; ++trial) {
        std::string text;
        for (int left = dice.below(12); left > 0; --left)
            text += dice.pick(std::array<std::string, 9>{std::string(1, '\0'), "\xff", "\xe3\x81", "😀", "\u200d", "語",
                                                         "%s{}", "\u0301", "ش"});
        label(ui, {0, 0, 60, 20}, text, {});
        paragraph(ui, {0, 0, 60, 200}, text, {});
        const std::string line = printable(text, 100);
        CHECK(printable(line, 100) == line);
    }
    const std::string_view sentence = "同じ色のボールを五つ並べると、消えます。";
    for (float width = 60; width < 200; width += 9) {
        for (const std::string_view line : wrap(ui, sentence, fonts::body, width)) {
            CHECK(ui.canvas().text_width(line, fonts::body) <= width);
            CHECK_FALSE((line.starts_with("、") || line.starts_with("。")));
        }
    }
}

TEST_CASE("Every tip fits the smallest window, in every language") {
    const Cell size = GENERATE(Cell{480, 360}, Cell{360, 480});
    for (const Game* game : all_games()) {
        Driver driver({&game->kind()}, {}, size);
        driver.shell().set_teaching(true);
        // Its second tip points at Undo.
        if (game->kind().name == "sokoban")
            driver.key(SDLK_RIGHT);
        driver.finish_loading();
        for (int step = 0; step < std::ssize(game->facts().tips); ++step) {
            driver.profile.settings().set(preferences::tip_of(game->kind().name), step);
            for (const Language& language : languages()) {
                set_language(language.code);
                driver.wait(0.4, 5);
                INFO(game->kind().name << " " << driver.clipped_labels());
                CHECK(driver.clipped_labels().empty());
                const std::string_view target = game->facts().tips[step].points_at;
                CHECK((target.empty() || driver.shows(key_of(target))));
            }
        }
    }
}

TEST_CASE("The scale changes the interface, but never past what the layout needs") {
    CHECK(layout_scale(1920, 1080, 1, 1.2F) > layout_scale(1920, 1080, 1) * 1.19F);
    CHECK(1080 / layout_scale(1920, 1080, 1, 2) > 544);
    CHECK(layout_scale(480, 360, 1, 1.5F) < layout_scale(480, 360, 1) * 1.01F);
}

} // namespace igroteka::test
