#include "tests/trials/monkey.hpp"

#include "engine/core/lent_files.hpp"
#include "engine/platform/desktop/desktop_window.hpp"
#include "engine/session/share_code.hpp"
#include "game/shell/app.hpp"
#include "tests/support/games.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/random_play.hpp"
#include "tests/trials/heap.hpp"
#include "tests/trials/inspect.hpp"
#include "tests/trials/random_events.hpp"
#include "tests/trials/watchdog.hpp"

#include <fmt/format.h>

namespace igroteka::test {
namespace {

/// Pictures, levels and saves, each also cut short, and things that are no files.
std::vector<Path> files_to_drop(const Path& home) {
    std::vector<Path> files{home / "missing", home};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sample(""))) {
        if (!entry.is_regular_file())
            continue;
        const std::string bytes = content_of(entry.path());
        for (const std::size_t length : {bytes.size(), bytes.size() / 2}) {
            files.push_back(home / (std::to_string(files.size()) + utf8_of(entry.path().extension())));
            overwrite(files.back(), bytes.substr(0, length));
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<std::string> texts_to_paste() {
    std::vector<std::string> texts{"", "rrUUldD", "######\n#@ $.#\n######", "#####\n#@$ #\n#####", "igroteka:lines,"};
    for (const GameKind* kind : all_kinds())
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Choice choice = small_game(*kind, kind->modes[seed % kind->modes.size()], seed);
            // Painting a built-in picture takes as long as a thousand inputs.
            if (seed > 0 && (kind->name == "jigsaw" || kind->name == "sliding"))
                choice.options["picture"] = lend_file(sample("pictures/plain.jpg"));
            texts.push_back(print_code(*kind, choice));
        }
    return texts;
}

/// Stands between the main loop and the App, to send events and to turn a clock of its own.
class Monkey final : public Application {
public:
    Monkey(App& app, RandomEvents& events, std::uint64_t seed, std::int64_t inputs)
        : app_(app), events_(events), dice_(seed), inputs_(inputs) {}

    void advance(Tick /*ticks*/) override {
        const Tick ticks = dice_.below(200) == 0 ? dice_.below(4 * ticks_per_second) : dice_.below(12);
        now_ += static_cast<double>(ticks) / ticks_per_second;
        app_.advance(ticks);
    }

    void handle(const Input& input, const FrameContext& context) override {
        ++reached_[{app_.shell().runner().match().kind().name, app_.navigator().current()}];
        app_.handle(input, {context.canvas, context.pixels_per_point, now_});
    }

    double draw(const FrameContext& context) override {
        // Or the inputs would be over before any picture or list had loaded.
        app_.ui().wait_for_work(dice_.below(16) == 0);
        app_.draw({context.canvas, context.pixels_per_point, now_});
        app_.ui().wait_for_work(false);
        return Ui::never;
    }

    Chores do_chores(Window& window, double /*now*/) override {
        watchdog_.feed();
        app_.do_chores(window, now_);
        for (int batch = dice_.below(40); batch > 0 && sent_ < inputs_; --batch) {
            events_.send_one();
            if (++sent_ % std::max<std::int64_t>(1, inputs_ / readings) == 0)
                note_heap();
        }
        return {};
    }

    bool wants_to_quit() const override { return sent_ == inputs_; }

    void print_reach() const {
        for (const GameKind* kind : all_kinds()) {
            fmt::print("{}:", kind->name);
            for (const auto& [place, events] : reached_)
                if (place.first == kind->name)
                    fmt::print(" {} {}", name_of(place.second), events);
            fmt::print("\n");
        }
    }

    /// Only a long run is sure to reach everything, and to have filled its caches by the middle.
    void check_long_run() const {
        for (const std::string_view screen : names_of(Screen{}))
            if (std::none_of(reached_.begin(), reached_.end(),
                             [&](const auto& entry) { return name_of(entry.first.second) == screen; }))
                throw std::runtime_error("no input reached the screen " + std::string(screen));
        // The least of several readings, since a solver at work holds much for a moment.
        const auto least_in_quarter = [this](int quarter) {
            return *std::min_element(heap_mib_.begin() + quarter * readings / 4,
                                     heap_mib_.begin() + (quarter + 1) * readings / 4);
        };
        if (least_in_quarter(3) > least_in_quarter(1) + most_growth_mib)
            throw std::runtime_error("the memory in use has grown");
    }

private:
    static constexpr int readings = 100;
    static constexpr double most_growth_mib = 8;

    void note_heap() {
        heap_mib_.push_back(static_cast<double>(heap_in_use()) / (1 << 20));
        if (heap_mib_.size() % 5 != 0)
            return;
        const auto [least, most] = std::minmax_element(heap_mib_.end() - 5, heap_mib_.end());
        fmt::print("{} inputs: {:.1f} to {:.1f} MiB in use\n", sent_, *least, *most);
        std::fflush(stdout);
    }

    App& app_;
    RandomEvents& events_;
    Random dice_;
    std::int64_t inputs_;
    std::int64_t sent_ = 0;
    double now_ = 0;
    std::map<std::pair<std::string_view, Screen>, std::int64_t> reached_;
    std::vector<double> heap_mib_;
    Watchdog watchdog_{std::chrono::seconds(180)};
};

} // namespace

void run_monkey(std::uint64_t seed, std::int64_t inputs) {
    // Exports then stay away from the files of whoever runs this, and the file picker seldom climbs out.
    const TempFolder folder;
    const Path home = folder / "1/2/3/4/5/6";
    std::filesystem::create_directories(home);
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_CACHE_HOME"})
        SDL_setenv(variable, utf8_of(home).c_str(), 1);
    for (const char* variable : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"})
        SDL_setenv(variable, "dummy", 0);

    RandomEvents events(seed, files_to_drop(home), texts_to_paste());
    Profile profile(folder_storage(home / "data"));
    DesktopWindow window({640, 480}, true);
    Desktop desktop;
    App app(profile, desktop, tested_catalog());
    app.open({all_kinds()[0], {}, {}, seed});
    {
        Monkey monkey(app, events, ~seed, inputs);
        MainLoop loop(window, monkey, nullptr);
        run_until_ended(loop);
        app.finish_requests();
        profile.flush();
        monkey.print_reach();
        if (inputs >= 100'000)
            monkey.check_long_run();
    }
    fmt::print("{} saves replay\n", inspect_data_folder(home / "data"));
}

} // namespace igroteka::test
