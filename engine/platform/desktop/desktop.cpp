#include "engine/platform/desktop/desktop.hpp"

#include "engine/core/folders.hpp"
#include "engine/platform/desktop/folder_browser.hpp"
#include "engine/platform/main_loop.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace igroteka {

void run_until_ended(MainLoop& loop) {
    // Controllers send no events until a step asks them, nor does one that is plugged in.
    constexpr double between_readings = 0.008;
    constexpr double between_searches = 2;
    for (double wait = loop.step(); !loop.ended(); wait = loop.step()) {
        wait = std::min(wait, loop.has_controllers() ? between_readings : between_searches);
        if (SDL_Event event; SDL_WaitEventTimeout(&event, static_cast<int>(std::ceil(wait * 1e3))) != 0)
            loop.take(event);
    }
}

Desktop::Desktop(std::optional<MenuEntry> menu_entry)
    : menu_entry_(std::move(menu_entry)), in_menu_(menu_entry_ && menu_entry_->is_listed()) {}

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

std::optional<bool> Desktop::is_in_menu() const {
    return menu_entry_ ? std::optional(in_menu_.load()) : std::nullopt;
}

void Desktop::set_in_menu(bool listed) {
    menu_entry_.value().set_listed(listed);
    in_menu_ = listed;
}

} // namespace igroteka
