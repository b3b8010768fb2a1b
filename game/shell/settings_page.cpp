#include "game/shell/settings_page.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "game/shell/pages.hpp"
#include "game/shell/preferences.hpp"

namespace igroteka {
namespace {

ThemeName chosen_theme(const Settings& settings) {
    constexpr auto names = names_of(ThemeName{});
    const auto index = std::find(names.begin(), names.end(), settings.text(preferences::theme)) - names.begin();
    return static_cast<ThemeName>(index % std::ssize(names));
}

int chosen_scale(const Settings& settings) {
    return settings.number(preferences::scale, 100, 50, 200);
}

void language_row(Page& page, Settings& settings) {
    std::vector<std::string_view> names;
    int current = 0;
    for (const Language& language : languages()) {
        if (language.code == current_language())
            current = static_cast<int>(names.size());
        names.emplace_back(language.own_name);
    }
    if (const auto chosen = page.choice_row(key_of("language"), tr("Language"), names, current)) {
        set_language(languages()[*chosen].code);
        settings.set(preferences::language, std::string(current_language()));
    }
}

void sound_rows(Page& page, Shell& shell) {
    Settings& settings = shell.settings();
    page.switch_row(settings, preferences::sound, true, tr("Sound"));
    if (page.slider_row(settings, preferences::volume, preferences::usual_volume, {0, 100, 10}, tr("Effects"), "%"))
        shell.play(sounds::tap(), 0);
    page.slider_row(settings, preferences::music, preferences::usual_music, {0, 100, 10}, tr("Music"), "%");
}

void look_rows(Page& page, Settings& settings) {
    const std::array themes{tr("Dark"), tr("Light"), tr("Contrast"), std::string_view("1992")};
    if (const auto chosen =
            page.choice_row(key_of("theme"), tr("Theme"), themes, static_cast<int>(chosen_theme(settings)))) {
        settings.set(preferences::theme, std::string(name_of(static_cast<ThemeName>(*chosen))));
        page.ui().animate();
    }
    constexpr std::array scales{80, 100, 120, 150};
    constexpr std::array<std::string_view, 4> scale_names{"80%", "100%", "120%", "150%"};

    if (const auto chosen =
            page.choice_row(key_of("scale"), tr("Scale"), scale_names, place_among(scales, chosen_scale(settings))))
        settings.set(preferences::scale, scales[*chosen]);
    page.switch_row(settings, preferences::symbols, false, tr("Symbols for colours"),
                    tr("Each colour gets a shape of its own"));
    page.switch_row(settings, preferences::reduce_motion, false, tr("Reduce motion"),
                    tr("Nothing bounces, slides or sparkles"));
}

void menu_row(Page& page, Shell& shell) {
    const std::optional<bool> listed = shell.platform().is_in_menu();
    if (!listed)
        return;
    bool wanted = *listed;
    page.switch_row(key_of("in menu"), wanted, tr("Show in the applications menu"));
    if (wanted == *listed)
        return;
    shell.on_file_queue([&platform = shell.platform(), wanted]() -> Services::Reply {
        try {
            platform.set_in_menu(wanted);
        } catch (const std::system_error& error) {
            return write_failure_reply(error);
        }
        return {};
    });
}

} // namespace

void settings_page(Page& page, Shell& shell, KeyRows& keys, bool& fullscreen) {
    Settings& settings = shell.settings();
    page.heading(tr("Your progress"));
    shell.backups().rows(page);
    page.heading(tr("General"));
    language_row(page, settings);
    sound_rows(page, shell);
    name_row(page, shell);
    page.switch_row(settings, preferences::resume_at_once, false, tr("Resume on launch"),
                    tr("Open the last unfinished game instead of a new one"));
    menu_row(page, shell);
    page.heading(tr("Look"));
    look_rows(page, settings);
    if (shell.platform().can_fill_screen())
        page.switch_row(key_of("fullscreen"), fullscreen, tr("Full screen"));
    page.heading(shell.runner().game().title());
    shell.runner().game().option_rows(page, settings, shell.runner().match().choice().mode);
    shell.runner().game().settings_rows(page, settings);
    keys.frame(page, settings, shell.runner().keys());
}

Look chosen_look(const Settings& settings) {
    Look look{theme_named(chosen_theme(settings)), static_cast<float>(chosen_scale(settings)) / 100,
              settings.flag(preferences::reduce_motion)};
    look.theme.symbols = settings.flag(preferences::symbols);
    return look;
}

} // namespace igroteka
