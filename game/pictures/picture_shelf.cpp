#include "game/pictures/picture_shelf.hpp"

#include "engine/ui/cards.hpp"
#include "engine/ui/thumbnails.hpp"

#include <map>
#include <set>
#include <utility>

namespace igroteka {

PictureShelf::PictureShelf(const PictureGame& game, Services& services)
    : game_(game), services_(services), library_(services.storage()), listing_(services.file_queue()) {
    read_library();
}

void PictureShelf::read_library() {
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

void PictureShelf::take_listing() {
    items_ = listing_.take();
    for (const Painting& painting : gallery())
        items_.push_back(
            {.picture = std::string(painting.name), .title = std::string(tr(painting.title)), .sort = painting.sort});
    knows_puzzles_ = false;
}

/// Which pictures have a puzzle under way, in this game and in any.
void PictureShelf::find_puzzles() {
    std::map<std::string, std::vector<MatchPtr>> own;
    std::set<std::string> in_use;
    for (const PictureGame* game : picture_games(services_)) {
        const RecentGames recent = services_.unfinished(game->kind());
        if (!recent.complete)
            return;
        if (const AnyMatch& shown = services_.in_play(); &shown.kind() == &game->kind() && !shown.over())
            in_use.insert(PictureChoice::in(shown.choice()).picture);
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

void PictureShelf::remove_binned() {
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

PictureShelf::Wish PictureShelf::frame(Ui& ui, const Rect& area) {
    if (ui.has_ended(listing_))
        take_listing();
    if (!knows_puzzles_ && !listing_.busy())
        find_puzzles();
    Page page(ui, area, scroll_, metrics::wide_page_width);
    game_.chooser_rows(page, services_);
    if (!ui.by_hand())
        page.text(tr("You can also drop a photo on this window at any time."), fonts::small, Align::centre);

    const bool is_for_child = game_.is_for_child(services_.settings());
    if (is_for_child)
        section(page, Painting::Sort::for_child, {});
    section(page, Painting::Sort::detailed, is_for_child ? tr("Other pictures") : "");
    section(page, Painting::Sort::calm, tr("Calm scenes"));
    if (!is_for_child)
        section(page, Painting::Sort::for_child, tr("Simple pictures for a child"));
    if (ui.take_key(SDLK_o, Modifiers::command))
        wish_.own_file = true;
    page.finish();
    return std::exchange(wish_, {});
}

void PictureShelf::section(Page& page, Painting::Sort sort, std::string_view heading) {
    Ui& ui = page.ui();
    // Null stands for the card that adds a picture.
    std::vector<Item*> cards(sort == Painting::Sort::detailed ? 1 : 0);
    bool has_own = false;
    for (Item& item : items_) {
        if (item.sort != sort)
            continue;
        cards.push_back(&item);
        has_own |= PictureLibrary::is_own(item.picture);
    }
    if (!heading.empty() && !cards.empty())
        page.heading(heading);
    const CardGrid grid{static_cast<int>(cards.size()), page.area().w > 900 ? 230.F : 190.F, 4.F / 3, has_own};
    grid.lay_out(page, [&](int index, const Rect& box) {
        if (cards[index])
            card(ui, box, *cards[index], page.in_view(box), has_own);
        else if (icon_card(ui, key_of("add picture"), box, "plus", tr("Your own picture…"), ui.theme().glow))
            wish_.own_file = true;
    });
}

void PictureShelf::card(Ui& ui, const Rect& box, Item& item, bool in_view, bool has_own) {
    const Id id = key_of("picture", item.picture);
    auto [clicked, picture, caption] = choice_card(ui, id, box, false, has_own);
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
        wish_ = {item.picture, item.title};
        if (item.sort == Painting::Sort::for_child)
            game_.suit_to_child(services_.settings());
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

} // namespace igroteka
