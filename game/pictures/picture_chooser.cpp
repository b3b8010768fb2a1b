#include "engine/core/lent_files.hpp"
#include "engine/language/language.hpp"
#include "engine/picture/decode.hpp"
#include "engine/platform/platform.hpp"
#include "engine/ui/cards.hpp"
#include "engine/ui/file_text.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/pictures/gallery/gallery.hpp"
#include "game/pictures/library.hpp"
#include "game/pictures/picture_game.hpp"
#include "game/pictures/picture_setup.hpp"

#include <map>
#include <set>
#include <utility>

namespace igroteka {
namespace {

constexpr std::string_view folder_setting = "pictures.folder";

bool looks_like_picture(const Path& file) {
    constexpr std::array<std::string_view, 8> usual{".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff"};
    if (std::find(usual.begin(), usual.end(), extension_of(file)) != usual.end())
        return true;
    // Photos that cannot be opened are shown too, so that the player learns why; documents are not.
    const std::string_view format = picture_format_of(file);
    return !format.empty() && format != "PDF" && format != "SVG";
}

OpenedPicture open_picture(const PictureLibrary& library, std::string picture, bool copy, const Cancel& cancel) {
    constexpr std::int64_t preview_pixels = 700'000;
    const Cell pixels = library.size_of(picture);
    Image preview = library.load({picture}, preview_pixels, cancel);
    bool only_lent = false;
    try {
        picture = copy ? library.add(library.file_of(picture), cancel) : picture;
    } catch (const std::system_error&) {
        picture = PictureLibrary().add(library.file_of(picture), cancel);
        only_lent = library.copy_of(picture).empty();
    }
    return {picture, pixels, Mipmap(std::move(preview), key_of("preview", picture)), only_lent};
}

class PictureChooser final : public GamePage {
public:
    PictureChooser(const PictureGame& game, Services& services, const Path& file)
        : game_(game), services_(services), library_(services.storage()), listing_(services.file_queue()) {
        list();
        if (!file.empty())
            open(file);
    }
    ~PictureChooser() override { remove_binned(); }
    PictureChooser(const PictureChooser&) = delete;
    PictureChooser& operator=(const PictureChooser&) = delete;

    std::string_view title() const override {
        return setup_ ? tr("New puzzle") : picker_ ? tr("Choose a picture") : tr("Pictures");
    }
    std::string_view way_back() const override { return setup_ || picker_ || job_.busy() ? tr("Back") : ""; }

    void go_back() override {
        if (!setup_ && !job_.busy())
            picker_.reset();
        setup_.reset();
        job_.cancel();
    }

    void frame(Ui& ui, const Rect& area) override {
        if (ui.has_ended(job_))
            finish_opening(ui);
        if (ui.has_ended(listing_))
            take_listing();
        if (!knows_puzzles_ && !listing_.busy())
            find_puzzles();
        if (job_.busy()) {
            opening_since_ = std::min(opening_since_, ui.now());
            if (waiting_card(ui, area, tr("Opening the picture…"), opening_since_, job_.progress()))
                job_.cancel();
        } else if (setup_) {
            setup_->frame(ui, area, services_);
        } else if (!picker_) {
            shelf(ui, area);
        } else if (const std::optional<Path> file = picker_->frame(ui, area)) {
            services_.settings().set(folder_setting, utf8_of(file->parent_path()));
            open(*file);
        }
    }

private:
    struct Item {
        std::string picture;
        std::string title;
        MatchPtr unfinished = nullptr;
        /// Until the saves have been read, it may be.
        bool in_use = true;
        /// Until the player leaves, it can be restored.
        bool binned = false;
    };

    bool has_own() const { return !items_.empty() && PictureLibrary::is_own(items_[0].picture); }
    void open(const Path& file) { begin_opening(lend_file(file), file, true); }

    void list() {
        remove_binned();
        listing_.start([library = library_](const Cancel& /*cancel*/) {
            std::vector<Item> own;
            for (const std::string& picture : library.own()) {
                try {
                    own.push_back({picture, library.file_title(picture)});
                } catch (const BadInput&) {
                    // Another running copy has just removed it.
                    continue;
                }
            }
            return own;
        });
    }

    void take_listing() {
        items_ = listing_.take();
        for (const Painting& painting : gallery())
            items_.push_back({std::string(painting.name), std::string(tr(painting.title))});
        knows_puzzles_ = false;
    }

    /// Which pictures have a puzzle under way, in this game and in any.
    void find_puzzles() {
        std::map<std::string, std::vector<MatchPtr>> own;
        std::set<std::string> in_use;
        for (const PictureGame* game : picture_games(services_)) {
            const RecentGames recent = services_.unfinished(game->kind());
            if (!recent.complete)
                return;
            for (const MatchPtr& match : recent.matches) {
                const std::string& picture = *in_use.insert(PictureChoice::in(match->choice()).picture).first;
                if (game == &game_ && game->shows_picture(match->choice()))
                    own[picture].push_back(match);
            }
        }
        for (Item& item : items_) {
            item.in_use = in_use.contains(item.picture);
            item.unfinished = best_to_continue(own[item.picture]);
        }
        knows_puzzles_ = true;
    }

    void remove_binned() {
        for (const Item& item : items_) {
            if (!item.binned)
                continue;
            services_.on_file_queue([library = library_, picture = item.picture]() -> Services::Reply {
                try {
                    library.remove(picture);
                    return {};
                } catch (const std::system_error&) {
                    return notice_reply(translatable("It could not be removed from the library."));
                }
            });
            for (const PictureGame* game : picture_games(services_))
                if (game->picture_in(services_.settings()).picture == item.picture)
                    game->remember_picture(services_.settings(), {});
        }
        std::erase_if(items_, [](const Item& item) { return item.binned; });
    }

    void begin_opening(std::string picture, Path shown_as, bool copy) {
        remove_binned();
        setup_.reset();
        opening_ = std::move(shown_as);
        opening_since_ = Ui::never;
        job_.start([library = library_, picture = std::move(picture), copy](const Cancel& cancel) {
            return open_picture(library, picture, copy, cancel);
        });
    }

    void finish_opening(Ui& ui) {
        try {
            OpenedPicture opened = job_.take();
            if (opened.only_lent)
                services_.notify(std::string(tr("The picture could not be copied, so keep the original where it is.")));
            setup_.emplace(std::move(opened), game_);
            ui.thumbnails().forget_failures();
        } catch (const BadInput& error) {
            services_.notify(picture_refusal_text(opening_, error));
        }
        list();
        ui.start_screen();
    }

    void shelf(Ui& ui, const Rect& area) {
        Page page(ui, area, scroll_, metrics::wide_page_width);
        if (!ui.by_hand())
            page.text(tr("You can also drop a photo on this window at any time."), fonts::small, Align::centre);

        const CardGrid grid{1 + static_cast<int>(items_.size()), area.w > 900 ? 230.F : 190.F, 4.F / 3, has_own()};
        grid.lay_out(page, [&](int index, const Rect& box) {
            if (index > 0) {
                card(ui, box, items_[index - 1], page.in_view(box));
            } else if (icon_card(ui, key_of("add picture"), box, "plus", tr("Your own picture…"), ui.theme().glow) ||
                       ui.take_key(SDLK_o, Modifiers::command)) {
                picker_ = services_.platform().pick_file(
                    {looks_like_picture, path_from_utf8(services_.settings().text(folder_setting)), true});
                ui.start_screen();
            }
        });
        page.finish();
        // Not while the cards are being drawn, since it takes the binned ones away.
        if (const std::optional<Item> item = std::exchange(chosen_, std::nullopt))
            begin_opening(item->picture, path_from_utf8(item->title), false);
    }

    void card(Ui& ui, const Rect& box, Item& item, bool in_view) {
        const Id id = key_of("picture", item.picture);
        auto [clicked, picture, caption] = choice_card(ui, id, box, false, has_own());
        if (in_view)
            ui.thumbnails().draw(ui, {item.picture}, picture, card_picture_radius);
        if (services_.settings().flag(game_.finished_setting(item.picture)))
            done_badge(ui, picture);
        const Rect action =
            Rect(picture).cut_bottom(ui.target(metrics::control_slim) + metrics::gap).inset(metrics::gap_small, 6);
        if (item.binned) {
            ui.canvas().fill(picture, ui.theme().card.faded(0.8F));
            item.binned = !button(ui, key_of(id, "restore"), action, {.text = tr("Restore")});
        } else if (clicked) {
            chosen_ = item;
        } else if (PictureLibrary::is_own(item.picture) && !item.in_use) {
            item.binned = button(ui, key_of(id, "bin"), caption.cut_right(ui.target(38)),
                                 {.icon = "bin", .tooltip = tr("Remove from the library"), .look = Button::Look::link});
        }
        if (item.unfinished)
            label(ui, caption.cut_right(metrics::control_small),
                  std::to_string(static_cast<int>(100 * game_.progress(*item.unfinished))) + "%",
                  {fonts::small, ui.theme().gold, Align::right});
        label(ui, caption, item.title, {fonts::small});
        if (item.unfinished &&
            button(ui, key_of(id, "continue"), action,
                   {.text = tr("Continue"), .tooltip = game_.summary(*item.unfinished), .look = Button::Look::accent}))
            services_.resume(item.unfinished);
    }

    const PictureGame& game_;
    Services& services_;
    PictureLibrary library_;
    std::vector<Item> items_;
    Scroll scroll_;
    std::optional<Item> chosen_;
    bool knows_puzzles_ = false;
    std::unique_ptr<FilePicker> picker_;
    std::optional<PictureSetup> setup_;
    Path opening_;
    double opening_since_ = Ui::never;
    Job<OpenedPicture> job_;
    Job<std::vector<Item>> listing_;
};

} // namespace

std::unique_ptr<GamePage> PictureGame::make_chooser(Services& services, const Path& file) const {
    return std::make_unique<PictureChooser>(*this, services, file);
}

} // namespace igroteka
