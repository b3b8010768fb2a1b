#include "engine/core/json.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/games.hpp"
#include "tests/support/random_play.hpp"

namespace igroteka::test {
namespace {

/// On one screen for all inputs, which spares drawing its textures again.
void show_on_screen(const MatchPtr& match) {
    static Offscreen screen(480, 360);
    // Painting a picture would take the time of a thousand inputs.
    if (match->kind().name == "jigsaw" || match->kind().name == "sliding")
        return;
    Profile nobody(nullptr);
    TestPlatform platform;
    App app(nobody, platform, tested_catalog());
    app.open(match);
    app.shell().runner().run_at_once();
    app.draw({screen.canvas(), 1, 0});
}

void play_on(AnyMatch& match) {
    Random dice(1);
    for (int move = 0; move < 12; ++move) {
        match.run_line(match.kind().random_line(match, dice));
        match.advance(ticks_per_second / 4);
    }
}

} // namespace

void exercise(const MatchPtr& match) {
    tested_catalog().game_of(match->kind()).summary(*match);
    match->standing();
    match->next_game();
    show_on_screen(match);
    if (const std::optional<Rival>& rival = match->info().rival)
        if (const auto game = RivalGame::open(*rival, match->kind(), match->choice()))
            game->keep_pace_with(*match);
    match->redo();
    match->undo();
    play_on(*match);

    const MatchPtr reopened = open_save(match->capture()(), all_kinds());
    expect(reopened->verification() == Verification::agrees, "a save of ours replays");
    reopened->make_playback()->play_for(ticks_per_second);
    reopened->describe();
}

} // namespace igroteka::test
