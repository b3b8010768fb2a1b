#include "game/pictures/picture_game.hpp"

#include "engine/core/lent_files.hpp"
#include "engine/picture/decode.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/pictures/gallery/gallery.hpp"
#include "game/pictures/library.hpp"

namespace igroteka {

std::vector<Shape> PictureGame::cut_lines(const Choice& choice) const {
    const Cell grid = cut_grid(choice);
    const Rect whole{0, 0, 1, 1};
    std::vector<Shape> lines;
    for (int column = 1; column < grid.x; ++column)
        lines.push_back({{whole.column(column, grid.x).x, 0}, {whole.column(column, grid.x).x, 1}});
    for (int row = 1; row < grid.y; ++row)
        lines.push_back({{0, whole.row(row, grid.y).y}, {1, whole.row(row, grid.y).y}});
    return lines;
}

std::string PictureGame::picture_mode(const Settings& settings) const {
    const auto found = std::find(kind().modes.begin(), kind().modes.end(), settings.text(mode_setting_of(kind().name)));
    return std::string(found == kind().modes.end() ? kind().modes[0] : *found);
}

PictureChoice PictureGame::picture_in(const Settings& settings) const {
    Choice choice{.options = PictureChoice().options()};
    for (auto& [name, value] : choice.options)
        value = settings.text(std::string(kind().name).append(".").append(name), value);
    try {
        return PictureChoice::in(choice);
    } catch (const BadInput&) {
        return {};
    }
}

void PictureGame::remember_picture(Settings& settings, const PictureChoice& choice) const {
    for (const auto& [name, value] : choice.options())
        settings.set(std::string(kind().name) + "." + name, value);
}

std::string PictureGame::finished_setting(std::string_view picture) const {
    return std::string(kind().name) + ".finished." + std::string(picture);
}

std::string PictureGame::list_name(Ui& ui, const Choice& choice) const {
    const PictureChoice picture = PictureChoice::in(choice);
    const Painting* painting = find_painting(picture.picture);
    const std::string title = painting ? std::string(tr(painting->title)) : ui.thumbnails().file_title(picture);
    return (title.empty() || !shows_picture(choice) ? "" : title + " · ") + setup_text(choice);
}

void PictureGame::on_finished(const AnyMatch& match, Services& services) const {
    if (!match.info().unranked && shows_picture(match.choice()))
        services.settings().set(finished_setting(PictureChoice::in(match.choice()).picture), true);
}

bool PictureGame::opens(const Path& file) const {
    return !picture_format_of(file).empty();
}

const GameFiles* PictureGame::files() const {
    return &picture_files();
}

void PictureGame::read_files(Options& options, std::uint64_t /*seed*/, const StoragePtr& storage) const {
    const auto named = options.find("picture");
    if (named == options.end())
        return;
    const PictureLibrary library(storage);
    PictureChoice choice = PictureChoice::in({.options = options});
    const Path file = path_from_utf8(choice.picture);
    const bool is_file = !find_painting(choice.picture) && !PictureLibrary::is_own(choice.picture);
    try {
        const std::string picture = is_file ? lend_file(file) : choice.picture;
        choice = PictureChoice::of(picture, library.size_of(picture), choice.crop);
        if (is_file) {
            // Only decoding shows that it is whole.
            library.load(choice, 1, Cancel());
            choice.picture = library.add(file, Cancel());
        }
    } catch (const BadInput& error) {
        throw BadInput(named->second + ": " + error.what());
    } catch (const std::system_error&) {
        // The data folder cannot be written, of which the player is told; the original serves meanwhile.
        choice.picture = PictureLibrary().add(file, Cancel());
    }
    choice.put_in(options);
}

std::vector<const PictureGame*> picture_games(const Services& services) {
    std::vector<const PictureGame*> found;
    for (const Game* game : services.games())
        if (const auto* with_pictures = dynamic_cast<const PictureGame*>(game))
            found.push_back(with_pictures);
    return found;
}

const PictureGame& picture_game_of(const GameKind& kind, const Services& services) {
    const std::vector<const PictureGame*> games = picture_games(services);
    return **std::find_if(games.begin(), games.end(), [&](const PictureGame* game) { return &game->kind() == &kind; });
}

std::string daily_picture(Day day) {
    // Pictures added after these must not change any day's round.
    constexpr int first_pictures = 9;
    return std::string(gallery()[day % first_pictures].name);
}

} // namespace igroteka
