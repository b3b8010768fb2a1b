#include "game/jigsaw/view/viewpoint.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>

namespace igroteka::jigsaw {
namespace {

/// Entries of "started turns tray x y zoom sorting", divided by ';', the newest first. A zoom of 0 shows everything.
constexpr std::string_view viewpoints_setting = "jigsaw.viewpoints";
constexpr int most_viewpoints = 8;
constexpr float zoom_unit = 1e-6F;

} // namespace

void keep_viewpoint(const Scene& scene, Settings& settings) {
    const std::string game = fmt::format("{} ", scene.match.info().started);
    const Cell centre = nearest_cell(scene.camera.centre());
    std::string kept =
        fmt::format("{}{} {} {} {} {} {}", game, scene.match.turns(), scene.open_tray, centre.x, centre.y,
                    std::lround(scene.camera.zoom() / zoom_unit) * (scene.camera.is_fitted() ? 0 : 1),
                    static_cast<int>(scene.tray_sorting));
    const std::string before = settings.text(viewpoints_setting);
    int count = 1;
    for (const std::string_view entry : split(before, ';'))
        if (!entry.empty() && !entry.starts_with(game) && ++count <= most_viewpoints)
            kept.append(";").append(entry);
    if (kept != before)
        settings.set(viewpoints_setting, kept);
}

void restore_viewpoint(Scene& scene, const Settings& settings) {
    const std::string game = fmt::format("{} {} ", scene.match.info().started, scene.match.turns());
    const std::string kept = settings.text(viewpoints_setting);
    for (const std::string_view entry : split(kept, ';')) {
        const std::vector<std::string_view> words = split_words(entry);
        if (!entry.starts_with(game) || words.size() < 6 || !scene.match.can_undo() || scene.match.over())
            continue;
        const auto number = [&](std::size_t place) { return parse_integer<int>(words[place]).value_or(0); };
        scene.open_tray = std::clamp(number(2), scene.has_strip ? 1 : 0, most_trays);
        scene.shows_tabs = scene.open_tray > 1;
        // Entries from before trays kept their sorting end with the zoom.
        if (words.size() > 6)
            scene.tray_sorting = static_cast<Sorting>(std::clamp(number(6), 0, static_cast<int>(Sorting::by_shape)));
        if (number(5) > 0)
            scene.camera.look_at(as_point({number(3), number(4)}), static_cast<float>(number(5)) * zoom_unit);
    }
}

} // namespace igroteka::jigsaw
