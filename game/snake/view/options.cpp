#include "game/snake/view/options.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "game/snake/rules/courses.hpp"
#include "game/snake/view/campaign.hpp"

#include <algorithm>

namespace igroteka::snake {
namespace {

constexpr std::string_view size_setting = "snake.size";
constexpr std::string_view course_setting = "snake.course";
constexpr std::string_view speed_setting = "snake.speed";
constexpr std::string_view snakes_setting = "snake.snakes";
constexpr std::string_view rounds_setting = "snake.rounds";

constexpr std::array field_sizes{16, medium_size, classic_size};
constexpr std::array match_lengths{1, usual_rounds, 5, most_rounds};

/// Until the player chooses one, each mode has its usual size.
int chosen_size(const Settings& settings, std::string_view mode) {
    return settings.number(size_setting, usual_size(mode == "classic" ? Mode::classic : Mode::walls), 8, 64);
}

Speed chosen_speed(const Settings& settings) {
    return static_cast<Speed>(
        settings.number(speed_setting, static_cast<int>(Speed::normal), 0, static_cast<int>(Speed::turbo)));
}

std::string player_setting(int snake) {
    return "snake.player." + std::to_string(snake + 1);
}

/// The first snake is always a person's.
std::vector<PlayerKind> chosen_players(const Settings& settings) {
    std::vector<PlayerKind> players{PlayerKind::person};
    for (int snake = 1; snake < settings.number(snakes_setting, 2, 2, most_snakes); ++snake)
        players.push_back(static_cast<PlayerKind>(settings.number(
            player_setting(snake), static_cast<int>(PlayerKind::medium), 0, static_cast<int>(PlayerKind::hard))));
    return players;
}

std::array<std::string_view, 4> speed_names() {
    return {tr("Slow"), tr("Normal"), tr("Fast"), tr("Turbo")};
}

std::array<std::string_view, 4> player_names() {
    return {tr("Person"), tr("Novice"), tr("Skilled"), tr("Master")};
}

} // namespace

Options chosen_options(const Settings& settings, std::string_view mode) {
    Options chosen;
    if (mode == "campaign")
        chosen["level"] = std::to_string(settings.number(level_setting, 1, 1, level_count));
    else
        chosen["size"] = std::to_string(chosen_size(settings, mode));
    if (mode == "obstacles")
        chosen["course"] = std::to_string(settings.number(course_setting, 0, 0, course_count));
    if (mode != "classic" && chosen_speed(settings) != Speed::normal)
        chosen["speed"] = name_of(chosen_speed(settings));
    if (mode == "match") {
        std::string& snakes = chosen["snakes"];
        for (const PlayerKind player : chosen_players(settings))
            snakes.append(snakes.empty() ? "" : "+").append(name_of(player));
        chosen["rounds"] = std::to_string(settings.number(rounds_setting, usual_rounds, 1, most_rounds));
    }
    return chosen;
}

void field_rows(Page& page, Settings& settings, std::string_view mode) {
    const std::array sizes{tr("Small"), tr("Medium"), tr("Large")};
    if (mode != "campaign")
        if (const auto chosen = page.choice_row(key_of("size"), tr("Field"), sizes,
                                                place_among(field_sizes, chosen_size(settings, mode))))
            settings.set(size_setting, field_sizes[*chosen]);
    const std::array<std::string_view, course_count + 1> courses{tr("Any"), "1", "2", "3", "4", "5"};
    if (mode == "obstacles")
        if (const auto chosen = page.choice_row(key_of("course"), tr("Course"), courses,
                                                settings.number(course_setting, 0, 0, course_count)))
            settings.set(course_setting, *chosen);
    if (const auto chosen =
            page.choice_row(key_of("speed"), tr("Speed"), speed_names(), static_cast<int>(chosen_speed(settings))))
        settings.set(speed_setting, *chosen);
    page.text(mode == "classic" ? tr("A game under way keeps its field. The speed is for the other modes.")
                                : tr("These are for the next game. Each speed has its own records."),
              fonts::small);
}

void match_rows(Page& page, Settings& settings) {
    const std::vector<PlayerKind> players = chosen_players(settings);
    constexpr std::array<std::string_view, 3> counts{"2", "3", "4"};
    if (const auto chosen =
            page.choice_row(key_of("snakes"), tr("Snakes"), counts, static_cast<int>(players.size()) - 2))
        settings.set(snakes_setting, *chosen + 2);
    for (int snake = 1; snake < std::ssize(players); ++snake)
        if (const auto chosen = page.choice_row(key_of("snake", snake), tr("Snake {}", std::to_string(snake + 1)),
                                                player_names(), static_cast<int>(players[snake])))
            settings.set(player_setting(snake), *chosen);
    constexpr std::array<std::string_view, match_lengths.size()> lengths{"1", "3", "5", "10"};
    if (const auto chosen =
            page.choice_row(key_of("rounds"), tr("First to"), lengths,
                            place_among(match_lengths, settings.number(rounds_setting, usual_rounds, 1, most_rounds))))
        settings.set(rounds_setting, match_lengths[*chosen]);
}

std::string snake_name(const Setup& setup, int snake) {
    const std::vector<int> people = setup.people();
    const int person = place_among(people, snake);
    if (person < 0 && setup.mode == Mode::duel)
        return std::string(tr("Computer"));
    if (person < 0) {
        const std::string name(player_names()[static_cast<int>(setup.players[snake])]);
        return std::ranges::count(setup.players, setup.players[snake]) > 1 ? name + " " + std::to_string(snake + 1)
                                                                           : name;
    }
    return people.size() == 1 ? std::string(tr("You")) : tr("Player {}", std::to_string(person + 1));
}

std::string_view speed_text(const Setup& setup) {
    return setup.speed == Speed::normal ? "" : speed_names()[static_cast<int>(setup.speed)];
}

std::string options_text(const Setup& setup) {
    const std::string side = std::to_string(setup.size);
    std::string text = setup.level
                           ? std::to_string(setup.level->number) + ". " + std::string(tr(setup.level->design.title))
                           : side + "×" + side;
    if (setup.mode == Mode::match) {
        text.append(" · ").append(tr("to {}", std::to_string(setup.rounds)));
        for (int snake = 1; snake < setup.snakes(); ++snake)
            text.append(snake == 1 ? " · " : ", ").append(player_names()[static_cast<int>(setup.players[snake])]);
    }
    if (setup.speed != Speed::normal)
        text.append(" · ").append(speed_text(setup));
    return text;
}

} // namespace igroteka::snake
