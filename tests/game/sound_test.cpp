#include "engine/audio/synth.hpp"
#include "game/shell/jukebox.hpp"
#include "game/shell/preferences.hpp"
#include "game/shell/shell.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace igroteka::test {
namespace {

struct Heard {
    float peak = 0;
    /// A click is a sudden change of slope.
    float sharpest = 0;
    float last = 0;
    float slope = 0;

    void listen(Synth& synth, double seconds) {
        std::vector<float> samples(static_cast<std::size_t>(seconds * Synth::sample_rate));
        synth.render(samples);
        for (const float sample : samples) {
            const float step = sample - std::exchange(last, sample);
            peak = std::max(peak, std::abs(sample));
            sharpest = std::max(sharpest, std::abs(step - std::exchange(slope, step)));
        }
    }
};

} // namespace

TEST_CASE("Each game's music, with a fanfare over it at full volume, neither clips nor clicks, even when cut off") {
    Settings settings;
    settings.set(preferences::volume, 100);
    settings.set(preferences::music, 100);
    for (const Game* game : all_games()) {
        INFO(game->kind().name);
        const Tune tune = game->facts().tune;
        Jukebox jukebox;
        Synth synth;
        Heard heard;
        for (int tenth = 0; tenth < 50; ++tenth) {
            if (tenth == 30)
                jukebox.add_effect(sounds::ending(true), 0, settings);
            synth.play(jukebox.take(&tune, true, settings, tenth * 0.1));
            heard.listen(synth, 0.1);
            if (tenth == 29)
                CHECK(heard.peak > 0.1F);
        }
        synth.hush();
        heard.listen(synth, 0.1);
        CHECK(synth.silent());
        CHECK(heard.peak < 0.9F);
        CHECK(heard.sharpest < 0.08F);
    }
}

TEST_CASE("Music and effects have their own volumes, and nothing sounds behind another window") {
    Settings settings;
    Jukebox jukebox;
    const Tune tune;
    jukebox.add_effect(sounds::tap(), 0, settings);
    CHECK(jukebox.take(&tune, false, settings, 0).empty());
    settings.set(preferences::music, 0);
    jukebox.add_effect(sounds::tap(), 0, settings);
    CHECK(jukebox.take(&tune, true, settings, 1).size() == sounds::tap().size());
    settings.set(preferences::music, 50);
    settings.set(preferences::volume, 0);
    jukebox.add_effect(sounds::tap(), 0, settings);
    CHECK(jukebox.take(&tune, true, settings, 2).size() == music_bar(tune, 0).size());
}

} // namespace igroteka::test
