#include "game/pictures/next_puzzle.hpp"

#include "engine/core/bad_input.hpp"
#include "game/pictures/gallery/gallery.hpp"
#include "game/pictures/library.hpp"
#include "game/pictures/picture_game.hpp"

#include <algorithm>

namespace igroteka {
namespace {

/// `own` are the player's pictures, if the finished one is among them.
std::string picture_after(const std::string& finished, std::vector<std::string> own, const PictureGame& game,
                          const Settings& settings) {
    std::vector<std::string> pictures = std::move(own);
    if (const auto found = std::ranges::find(pictures, finished); found != pictures.end())
        std::rotate(pictures.begin(), found + 1, pictures.end());
    std::erase(pictures, finished);
    const std::string first_painting(next_painting(finished).name);
    for (std::string name = first_painting; name != finished && std::ranges::count(pictures, name) == 0;
         name = next_painting(name).name)
        pictures.push_back(name);
    const auto fresh = std::ranges::find_if(
        pictures, [&](const std::string& picture) { return !settings.flag(game.finished_setting(picture)); });
    return fresh != pictures.end() ? *fresh : pictures.empty() ? first_painting : pictures[0];
}

void start_with_picture(const GameKind& kind, Choice choice, std::string picture, Services& services) {
    services.on_file_queue([&kind, choice = std::move(choice), picture = std::move(picture),
                            library = PictureLibrary(services.storage())]() -> Services::Reply {
        PictureChoice chosen;
        try {
            chosen = PictureChoice::of(picture, library.size_of(picture));
        } catch (const BadInput&) {
            // Its copy has gone, or is damaged.
            chosen = {};
        }
        Choice next = choice;
        chosen.put_in(next.options);
        return [&kind, next](Services& shell) { start_puzzle(kind, next, shell); };
    });
}

} // namespace

void start_puzzle(const GameKind& kind, Choice choice, Services& services) {
    picture_game_of(kind, services).remember_picture(services.settings(), PictureChoice::in(choice));
    services.launch({&kind, std::move(choice.mode), std::move(choice.options)});
}

void start_next_picture(const AnyMatch& match, Services& services) {
    services.on_file_queue([&kind = match.kind(), choice = match.choice(),
                            library = PictureLibrary(services.storage())]() -> Services::Reply {
        const std::string finished = PictureChoice::in(choice).picture;
        const std::vector<std::string> own = find_painting(finished) ? std::vector<std::string>() : library.own();
        return [&kind, choice, finished, own](Services& shell) {
            start_with_picture(kind, choice,
                               picture_after(finished, own, picture_game_of(kind, shell), shell.settings()), shell);
        };
    });
}

} // namespace igroteka
