#include "engine/core/lent_files.hpp"
#include "engine/language/language.hpp"
#include "engine/picture/decode.hpp"
#include "engine/platform/platform.hpp"
#include "engine/ui/file_text.hpp"
#include "engine/ui/opened_files.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/pictures/library.hpp"
#include "game/pictures/picture_game.hpp"
#include "game/pictures/picture_setup.hpp"
#include "game/pictures/picture_shelf.hpp"
#include "game/pictures/puzzle_file.hpp"

#include <utility>

namespace igroteka {
namespace {

constexpr std::string_view folder_setting = "pictures.folder";

bool is_named_like_picture(const Path& file) {
    // Photos that cannot be opened are shown too, so that the player learns why.
    return extension_of(file) == puzzle_extension ||
           has_extension_among(file, ".jpg .jpeg .jpe .jfif .png .webp .gif .bmp .tif .tiff .heic .heif .hif .avif "
                                     ".jxl .jp2 .psd .dng .cr2 .cr3 .nef .arw .raf .orf .rw2");
}

std::vector<const GameKind*> picture_kinds(const Services& services) {
    std::vector<const GameKind*> kinds;
    for (const PictureGame* game : picture_games(services))
        kinds.push_back(&game->kind());
    return kinds;
}

class PictureChooser final : public GamePage {
public:
    PictureChooser(const PictureGame& game, Services& services, const std::vector<Path>& files)
        : game_(game), services_(services), library_(services.storage()), shelf_(game, services) {
        if (!files.empty())
            take(files);
    }

    std::string_view title() const override {
        return setup_ ? tr("New puzzle") : picker_ ? tr("Choose a picture") : tr("Pictures");
    }
    std::string_view way_back() const override { return setup_ || picker_ || job_.busy() ? tr("Back") : ""; }

    void go_back() override {
        if (!setup_ && !job_.busy())
            picker_.reset();
        setup_.reset();
        job_.cancel();
        // Those that have been added stay.
        if (adding_.busy())
            shelf_.read_library();
        adding_.cancel();
    }

    void frame(Ui& ui, const Rect& area) override {
        if (ui.has_ended(job_))
            finish_opening(ui);
        if (ui.has_ended(adding_))
            finish_adding(ui);

        if (received_) {
            start_received(ui);
        } else if (job_.busy()) {
            opening_since_ = std::min(opening_since_, ui.now());
            if (waiting_card(ui, area, tr("Opening the picture…"), opening_since_, job_.progress()))
                job_.cancel();
        } else if (adding_.busy()) {
            opening_since_ = std::min(opening_since_, ui.now());
            if (waiting_card(ui, area, tr("Adding the pictures…"), opening_since_, adding_.progress()))
                go_back();
        } else if (setup_) {
            setup_->frame(ui, area, services_);
        } else if (!picker_) {
            const PictureShelf::Wish wish = shelf_.frame(ui, area);
            if (wish.own_file)
                begin_picking(ui);
            else if (!wish.picture.empty())
                begin_opening(wish.picture, path_from_utf8(wish.title), false);
        } else if (const std::vector<Path> files = picker_->frame(ui, area); !files.empty()) {
            services_.settings().set(folder_setting, utf8_of(files[0].parent_path()));
            take(files);
        }
    }

private:
    void take(const std::vector<Path>& files) {
        // Added among others, a puzzle that was sent would leave only its picture.
        const auto puzzle = std::ranges::find(files, puzzle_extension, extension_of);
        if (puzzle == files.end() && files.size() > 1)
            return add_all(files);
        const Path& file = puzzle == files.end() ? files[0] : *puzzle;
        begin_opening(lend_file(file), file, true);
    }

    void begin_opening(std::string picture, Path shown_as, bool copy) {
        shelf_.remove_binned();
        setup_.reset();
        opening_ = std::move(shown_as);
        opening_since_ = Ui::never;
        job_.start([library = library_, picture = std::move(picture), kinds = picture_kinds(services_),
                    copy](const Cancel& cancel) {
            return copy ? import_picture(library, picture, kinds, cancel) : open_picture(library, picture, cancel);
        });
    }

    void add_all(const std::vector<Path>& files) {
        shelf_.remove_binned();
        opening_since_ = Ui::never;
        adding_.start([library = library_, files](const Cancel& cancel) {
            return open_each(files, cancel, [&](const Path& file) {
                // Only decoding shows that it is whole. The progress that is shown is that of all the files.
                decode_picture(file, {}, 1, Cancel());
                library.add(file, cancel);
            });
        });
    }

    void finish_adding(Ui& ui) {
        for (std::string& text : adding_.take().texts(picture_refusal_text))
            services_.notify(std::move(text));
        picker_.reset();
        shelf_.scroll_to_top();
        shelf_.read_library();
        ui.thumbnails().forget_failures();
        ui.start_screen();
    }

    void finish_opening(Ui& ui) {
        try {
            OpenedPicture opened = job_.take();
            if (opened.only_lent)
                services_.notify(std::string(tr("The picture could not be copied, so keep the original where it is.")));
            if (opened.code_fault)
                services_.notify(
                    std::string(opened.code_fault == BadInput::Fault::newer
                                    ? tr("This puzzle needs a newer Igroteka, so only its picture is opened.")
                                    : tr("This puzzle's file is damaged, so only its picture is opened.")));
            received_ = std::move(opened.puzzle);
            if (!received_)
                setup_.emplace(std::move(opened), game_);
            ui.thumbnails().forget_failures();
        } catch (const BadInput& error) {
            services_.notify(picture_refusal_text(opening_, error));
        }
        shelf_.read_library();
        ui.start_screen();
    }

    /// Opening its file again goes on with a puzzle that is under way.
    void start_received(Ui& ui) {
        ui.animate();
        RecentGames recent = services_.unfinished(*received_->kind);
        if (!recent.complete)
            return;
        const SharedGame puzzle = *std::exchange(received_, std::nullopt);
        std::erase_if(recent.matches, [&](const MatchPtr& match) { return match->choice() != puzzle.choice; });
        if (const MatchPtr begun = best_to_continue(recent.matches))
            services_.resume(begun);
        else
            services_.launch(LaunchRequest::exactly(*puzzle.kind, puzzle.choice));
    }

    void begin_picking(Ui& ui) {
        picker_ = services_.platform().pick_file({.wanted = is_named_like_picture,
                                                  .start = path_from_utf8(services_.settings().text(folder_setting)),
                                                  .pictures = true,
                                                  .several = true});
        ui.start_screen();
    }

    const PictureGame& game_;
    Services& services_;
    PictureLibrary library_;
    PictureShelf shelf_;
    std::unique_ptr<FilePicker> picker_;
    std::optional<PictureSetup> setup_;
    std::optional<SharedGame> received_;
    Path opening_;
    double opening_since_ = Ui::never;
    Job<OpenedPicture> job_;
    Job<OpenedFiles> adding_;
};

} // namespace

std::unique_ptr<GamePage> PictureGame::make_chooser(Services& services, const std::vector<Path>& files) const {
    return std::make_unique<PictureChooser>(*this, services, files);
}

} // namespace igroteka
