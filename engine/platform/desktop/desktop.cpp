#include "engine/platform/desktop/desktop.hpp"

#include "engine/core/folders.hpp"
#include "engine/platform/desktop/folder_browser.hpp"
#include "engine/platform/main_loop.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace igroteka {

void run_until_ended(MainLoop& loop) {
    constexpr double longest_sleep = 3600;
    // With a controller SDL cannot sleep, and would look every millisecond.
    constexpr Uint32 controller_interval = 12;
    for (double wait = loop.step(); !loop.ended(); wait = loop.step()) {
        const auto milliseconds = static_cast<Uint32>(std::ceil(std::min(wait, longest_sleep) * 1e3));
        SDL_Event event;
        if (loop.has_controllers() ? SDL_PollEvent(&event)
                                   : SDL_WaitEventTimeout(&event, static_cast<int>(milliseconds)))
            loop.take(event);
        else if (loop.has_controllers())
            SDL_Delay(std::min(milliseconds, controller_interval));
    }
}

void Desktop::copy_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::optional<std::string> Desktop::take_pasted() {
    if (!std::exchange(paste_wanted_, false))
        return std::nullopt;
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), &SDL_free);
    return text ? text.get() : "";
}

std::unique_ptr<FilePicker> Desktop::pick_file(FilePicker::Purpose purpose) {
    return std::make_unique<FolderBrowser>(std::move(purpose));
}

std::string Desktop::save_download(std::string title, std::string_view extension, std::string_view bytes) const {
    const auto is_special = [](char letter) {
        return std::string_view("/\\:*?\"<>|.").find(letter) != std::string_view::npos;
    };
    std::replace_if(title.begin(), title.end(), is_special, '_');
    const Path file = unused_file(downloads_folder(), title, extension);
    write_file(file, bytes, Backup::none);
    return utf8_of(file.parent_path().filename() / file.filename());
}

SDL_Keycode Desktop::key_at(SDL_Scancode place) const {
    return meaning_of(place, SDL_GetKeyFromScancode(place));
}

std::string Desktop::site_address() const {
    return IGROTEKA_SITE;
}

} // namespace igroteka
