#pragma once

// The browser, on a computer or a phone.

#include "engine/platform/platform.hpp"
#include "engine/storage/storage.hpp"

namespace igroteka::web {

/// The site's IndexedDB, which its tabs share as running copies share a folder.
StoragePtr browser_storage();

/// Replaces a typeface, of which the program itself holds only the letters of its own texts.
void complete_font(const std::string& name, std::string bytes);

class Browser final : public Platform {
public:
    void copy_text(const std::string& text) override;
    void ask_to_paste() override;
    std::optional<std::string> take_pasted() override { return std::exchange(pasted_, std::nullopt); }
    std::unique_ptr<FilePicker> pick_file(FilePicker::Purpose purpose) override;
    std::string save_download(std::string title, std::string_view extension, std::string_view bytes) const override;
    /// A page learns of a key only when it is pressed.
    SDL_Keycode key_at(SDL_Scancode place) const override { return us_meaning_of(place); }
    std::string site_address() const override;
    bool can_quit() const override { return false; }
    bool can_fill_screen() const override;

    void paste(std::string text) { pasted_ = std::move(text); }

private:
    std::optional<std::string> pasted_;
};

} // namespace igroteka::web
