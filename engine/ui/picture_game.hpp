#pragma once

#include "engine/session/picture_choice.hpp"
#include "engine/ui/game.hpp"

namespace igroteka {

/// A puzzle made of a picture. The shell gives all of them one library and one crop step.
class PictureGame : public Game {
public:
    /// The columns and rows that these options cut the picture into.
    virtual Cell grid_of(const Options& options) const = 0;
    /// 0 to 1.
    virtual float progress(const AnyMatch& match) const = 0;
    /// The rows that set up a new puzzle of a picture of that shape.
    virtual void setup_rows(Page& page, Settings& settings, Cell shape) const = 0;

    /// The one chosen last.
    PictureChoice picture_in(const Settings& settings) const;
    void remember_picture(Settings& settings, const PictureChoice& choice) const;

    void read_files(Options& options, std::uint64_t seed, const Path& data_folder) const override;
    std::string_view file_option() const override { return "picture"; }
    bool opens(const Path& file) const override;
};

/// The flag that is set once a puzzle of that picture has been finished.
std::string finished_setting(std::string_view game, std::string_view picture);

/// Sets it, unless the computer played or this is a replay.
void note_finished(const AnyMatch& match, std::string_view picture, Settings& settings);

/// One of the built-in pictures, in turn.
std::string daily_picture(Day day);

void pictures_button(Ui& ui, const Rect& box, Host& host);

} // namespace igroteka
