#include "engine/core/json.hpp"
#include "engine/ui/picture_game.hpp"
#include "game/catalog.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/random_play.hpp"

namespace igroteka::test {
namespace {

/// On one screen for all inputs, which spares drawing its textures again.
void show_on_screen(const MatchPtr& match) {
    static Offscreen screen(480, 360);
    // Painting a picture would take the time of a thousand inputs.
    if (dynamic_cast<const PictureGame*>(&game_of(match->kind())))
        return;
    Profile nobody({});
    App app(nobody);
    app.seat().sit_at(match);
    match->set_paused(false);
    app.draw({screen.canvas(), 1, 0});
}

void play_on(AnyMatch& match) {
    Random dice(1);
    for (int move = 0; move < 12; ++move) {
        try {
            match.run_line(random_line(match.kind().name, dice));
        } catch (const BadInput&) {
            // The command was for a larger game.
            continue;
        }
        match.advance(ticks_per_second / 4);
    }
}

} // namespace

void exercise(const std::shared_ptr<AnyMatch>& match) {
    game_of(match->kind()).summary(*match);
    match->standing();
    match->next_game();
    show_on_screen(match);
    match->redo();
    match->undo();
    play_on(*match);

    const std::unique_ptr<AnyMatch> reopened = open_save(match->capture()(), all_kinds());
    expect(reopened->replay() == Replay::agrees, "a save of ours replays");
    reopened->play_back_to(reopened->begin_playback().at(ticks_per_second), 1);
    reopened->describe();
}

} // namespace igroteka::test
