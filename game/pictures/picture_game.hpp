#pragma once

#include "engine/picture/shapes.hpp"
#include "engine/play/game.hpp"
#include "engine/session/picture_choice.hpp"

namespace igroteka {

/// A puzzle made of a picture. All of them share one library and one crop step.
class PictureGame : public Game, public ChooserPart {
public:
    static constexpr Action choose_picture = actions::choose(
        translatable("Pictures"), "folder", translatable("Start another puzzle, of any picture or your own photo"));
    /// Its board view carries it out by send_puzzle().
    static constexpr Action send_action{
        .name = "send puzzle",
        .label = translatable("Send this puzzle"),
        .icon = "export",
        .when = When::always,
        .rebindable = false,
        .note = translatable("One file with the cropped picture, and no camera or location data")};

    using Game::Game;

    /// The columns and rows that the picture is cut into.
    virtual Cell cut_grid(const Choice& choice) const = 0;
    /// The edges between its pieces, from 0 to 1 across and down the picture; unless overridden, those of the grid.
    /// Runs on any thread.
    virtual std::vector<Shape> cut_lines(const Choice& choice) const;
    /// 0 to 1.
    virtual float progress(const AnyMatch& match) const = 0;
    /// The rows that set up a new puzzle of a picture of that shape.
    virtual void setup_rows(Page& page, Settings& settings, Cell shape) const = 0;
    virtual bool shows_picture(const Choice& /*choice*/) const { return true; }
    /// The mode in which a picture that is chosen now would be played: unless overridden, the last one played.
    virtual std::string picture_mode(const Settings& settings) const;
    /// Whether the library should begin with its simple pictures.
    virtual bool is_for_child(const Settings& /*settings*/) const { return false; }
    /// One of those has been chosen.
    virtual void suit_to_child(Settings& /*settings*/) const {}
    /// Above the pictures of the library.
    virtual void chooser_rows(Page& /*page*/, Services& /*services*/) const {}

    /// The one chosen last.
    PictureChoice picture_in(const Settings& settings) const;
    void remember_picture(Settings& settings, const PictureChoice& choice) const;

    /// The flag that is set once the player has finished a puzzle of that picture.
    std::string finished_setting(std::string_view picture) const;

    const GameFiles* files() const final;
    const ChooserPart* chooser() const final { return this; }
    std::string list_name(Ui& ui, const Choice& choice) const final;
    void on_finished(const AnyMatch& match, Services& services) const final;

    /// The library with the progress on each picture, the picker that adds one, and the step that sets up a puzzle.
    std::unique_ptr<GamePage> make_chooser(Services& services, const std::vector<Path>& files) const final;
    bool opens(const Path& file) const final;
    void read_files(Options& options, std::uint64_t seed, const StoragePtr& storage) const final;
    std::string_view file_option() const final { return "picture"; }
    bool chooses_first() const final { return true; }
};

std::vector<const PictureGame*> picture_games(const Services& services);
const PictureGame& picture_game_of(const GameKind& kind, const Services& services);
/// One of the built-in pictures, in turn.
std::string daily_picture(Day day);

} // namespace igroteka
