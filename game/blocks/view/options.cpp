#include "game/blocks/view/options.hpp"

#include "engine/language/language.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

constexpr std::array sprint_goals{20, 40, 100};
constexpr std::array dig_goals{10, 18, 40, 100};
constexpr std::array marathon_goals{usual_goal(Mode::marathon), 0};
constexpr std::array wins_needed{1, 3, 5};

std::string option_setting(Mode mode, std::string_view option) {
    return std::string("blocks.").append(mode_names[static_cast<int>(mode)]).append(".").append(option);
}

/// One of a few numbers.
struct ListOption {
    std::string setting;
    std::span<const int> values;
    int usual;

    int index(const Settings& settings) const {
        const auto found = std::find(values.begin(), values.end(), settings.number(setting, usual, 0, 1000));
        return static_cast<int>((found == values.end() ? std::find(values.begin(), values.end(), usual) : found) -
                                values.begin());
    }
    int value(const Settings& settings) const { return values[index(settings)]; }

    void row(Page& page, Settings& settings, std::string_view name) const {
        std::vector<std::string> texts;
        for (const int each : values)
            texts.push_back(each == 0 ? std::string(tr("Endless")) : std::to_string(each));
        const std::vector<std::string_view> names(texts.begin(), texts.end());
        if (const auto chosen = page.choice_row(key_of(setting), name, names, index(settings)))
            settings.set(setting, values[*chosen]);
    }
};

ListOption goal_option(Mode mode) {
    using Goals = std::span<const int>;
    return {option_setting(mode, "rows"),
            mode == Mode::sprint ? Goals(sprint_goals)
            : mode == Mode::dig  ? Goals(dig_goals)
                                 : Goals(marathon_goals),
            usual_goal(mode)};
}

ListOption wins_option(Mode mode) {
    return {option_setting(mode, "wins"), wins_needed, 1};
}

int chosen_rival(const Settings& settings) {
    return settings.number(option_setting(Mode::versus, "rival"), usual_rival, 1, strongest_rival);
}

void rival_row(Page& page, Settings& settings) {
    Ui& ui = page.ui();
    const int strength = chosen_rival(settings);
    const Rect control =
        page.row(tr("Rival: {}", rival_name(strength)),
                 tr_count("About {} piece a minute", "About {} pieces a minute", pieces_a_minute(strength)),
                 3 * ui.target(metrics::control_large));
    const std::string text = std::to_string(strength) + "/" + std::to_string(strongest_rival);
    if (const auto chosen = stepper(ui, key_of("rival"), control,
                                    {strength, {1, strongest_rival, 1}, text, tr("Weaker"), tr("Stronger")}))
        choose_rival(settings, *chosen);
}

} // namespace

// All are named, even at their usual values, so that a change of mode leaves none of the last mode's behind.
Options chosen_options(const Settings& settings, Mode mode) {
    const Setup usual{mode};
    Options options;
    if (usual.has_levels())
        options["level"] = std::to_string(settings.number(option_setting(mode, "level"), 1, 1, top_level));
    if (mode == Mode::marathon)
        options["endless"] = goal_option(mode).value(settings) == 0 ? "on" : "off";
    if (usual.is_race())
        options["rows"] = std::to_string(goal_option(mode).value(settings));
    if (mode == Mode::versus)
        options["rival"] = std::to_string(chosen_rival(settings));
    if (usual.has_attacks())
        options["wins"] = std::to_string(wins_option(mode).value(settings));
    return options;
}

void option_rows_of(Mode mode, Page& page, Settings& settings) {
    const Setup usual{mode};
    if (usual.goal > 0)
        goal_option(mode).row(page, settings, tr("Rows"));
    if (usual.has_levels())
        page.slider_row(settings, option_setting(mode, "level"), 1, {1, top_level, 1}, tr("Starting level"), "");
    if (mode == Mode::versus)
        rival_row(page, settings);
    if (usual.has_attacks())
        wins_option(mode).row(page, settings, tr("Wins needed"));
}

void choose_rival(Settings& settings, int strength) {
    settings.set(option_setting(Mode::versus, "rival"), strength);
}

std::string options_text(const Setup& setup) {
    std::string text;
    const auto add = [&](std::string_view part) { text.append(" · ").append(part); };
    if (setup.goal != usual_goal(setup.mode))
        add(setup.goal == 0 ? std::string(tr("Endless")) : tr_count("{} row", "{} rows", setup.goal));
    if (setup.level > 1)
        add(tr("from level {}", std::to_string(setup.level)));
    if (setup.mode == Mode::versus)
        add(setup.rival == 0 ? tr("No rival") : rival_name(setup.rival));
    if (setup.wins > 1)
        add(tr("first to {}", std::to_string(setup.wins)));
    return text;
}

std::string_view rival_name(int strength) {
    const std::array<std::string_view, strongest_rival> names{tr("Novice"),  tr("Learner"), tr("Amateur"),
                                                              tr("Regular"), tr("Veteran"), tr("Expert"),
                                                              tr("Master"),  tr("Champion")};
    return names.at(strength - 1);
}

} // namespace igroteka::blocks
