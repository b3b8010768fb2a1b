#include "engine/ui/picture_game.hpp"

#include "engine/language/language.hpp"
#include "engine/picture/decode.hpp"
#include "engine/picture/gallery/gallery.hpp"
#include "engine/picture/library.hpp"

namespace igroteka {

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

void PictureGame::read_files(Options& options, std::uint64_t /*seed*/, const Path& data_folder) const {
    const auto named = options.find("picture");
    if (named == options.end())
        return;
    const PictureLibrary library(data_folder);
    PictureChoice choice = PictureChoice::in({.options = options});
    try {
        choice = PictureChoice::of(choice.picture, library.size_of(choice.picture), choice.crop);
        if (!find_painting(choice.picture) && !PictureLibrary::is_own(choice.picture)) {
            // Only decoding shows that it is whole.
            library.load(choice, 1, Cancel());
            choice.picture = library.add(path_from_utf8(choice.picture), Cancel());
        }
    } catch (const BadInput& error) {
        throw BadInput(named->second + ": " + error.what());
    } catch (const std::system_error&) {
        // The data folder cannot be written, of which the player is told; the original serves meanwhile.
        choice.picture = PictureLibrary().add(path_from_utf8(choice.picture), Cancel());
    }
    for (const auto& [name, value] : choice.options())
        options[name] = value;
}

bool PictureGame::opens(const Path& file) const {
    return !picture_format_of(file).empty();
}

std::string finished_setting(std::string_view game, std::string_view picture) {
    return std::string(game) + ".finished." + std::string(picture);
}

void note_finished(const AnyMatch& match, std::string_view picture, Settings& settings) {
    if (!match.marks().unranked && !match.playing_back())
        settings.set(finished_setting(match.kind().name, picture), true);
}

std::string daily_picture(Day day) {
    // Pictures added after these must not change any day's round.
    constexpr int first_pictures = 9;
    return std::string(gallery()[day % first_pictures].name);
}

void pictures_button(Ui& ui, const Rect& box, Host& host) {
    if (button(ui, key_of("pictures"), box,
               {.text = tr("Pictures"),
                .icon = "folder",
                .tooltip = tr("Start another puzzle, of any picture or your own photo")}) ||
        ui.take_key(SDLK_o, Modifiers::command))
        host.show_chooser();
}

} // namespace igroteka
