#pragma once

// Windows, Linux and macOS.

#include "engine/platform/desktop/menu_entry.hpp"
#include "engine/platform/platform.hpp"
#include "engine/storage/storage.hpp"

#include <atomic>

namespace igroteka {

class MainLoop;

/// A folder on a disk; null for an empty path.
StoragePtr folder_storage(const Path& root);

/// Steps the loop until it ends, and sleeps whenever nothing is due.
void run_until_ended(MainLoop& loop);

class Desktop : public Platform {
public:
    explicit Desktop(std::optional<MenuEntry> menu_entry = {});

    void copy_text(const std::string& text) override;
    void ask_to_paste() override { paste_wanted_ = true; }
    std::optional<std::string> take_pasted() override;
    std::unique_ptr<FilePicker> pick_file(FilePicker::Purpose purpose) override;
    std::string save_download(std::string title, std::string_view extension, std::string_view bytes) const override;
    SDL_Keycode key_at(SDL_Scancode place) const override;
    std::string site_address() const override;
    std::optional<bool> is_in_menu() const override;
    void set_in_menu(bool listed) override;

private:
    std::optional<MenuEntry> menu_entry_;
    std::atomic<bool> in_menu_;
    bool paste_wanted_ = false;
};

} // namespace igroteka
