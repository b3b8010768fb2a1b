#pragma once

// What differs between the desktop and other homes of the program, beside its Storage and the sleep between steps.

#include "engine/gfx/geometry.hpp"
#include "engine/platform/input.hpp"
#include "engine/storage/listing.hpp"

#include <memory>
#include <optional>

namespace igroteka {

class Ui;

/// The player's choosing of files, which may take any number of frames.
class FilePicker {
public:
    struct Purpose {
        /// It must go by the name alone.
        FileFilter wanted;
        Path start;
        /// Files get thumbnails, and the system's wallpapers are offered.
        bool pictures = false;
        /// A whole folder may be chosen.
        bool folders = false;
        bool several = false;
    };

    virtual ~FilePicker() = default;

    /// Draws whatever it has to show. Returns the files, once they are chosen.
    virtual std::vector<Path> frame(Ui& ui, Rect area) = 0;
};

class Platform {
public:
    virtual ~Platform() = default;

    virtual void copy_text(const std::string& text) = 0;
    /// The clipboard's text then comes from take_pasted(), at once or after any time.
    virtual void ask_to_paste() = 0;
    virtual std::optional<std::string> take_pasted() = 0;

    virtual std::unique_ptr<FilePicker> pick_file(FilePicker::Purpose purpose) = 0;
    /// Gives the player a new file, and returns where it is, for a message. It is for workers, and throws
    /// std::system_error.
    virtual std::string save_download(std::string title, std::string_view extension, std::string_view bytes) const = 0;

    /// What the key at that place means on the present layout.
    virtual SDL_Keycode key_at(SDL_Scancode place) const = 0;

    /// Where the game is on the web, for links; empty if that is not known.
    virtual std::string site_address() const = 0;
    /// Whether the desktop's menu has the program; nothing where that is not the program's to change.
    virtual std::optional<bool> is_in_menu() const { return std::nullopt; }
    /// It is for workers, and throws std::system_error.
    virtual void set_in_menu(bool /*listed*/) {}
    virtual bool can_quit() const { return true; }
    virtual bool can_fill_screen() const { return true; }
};

} // namespace igroteka
