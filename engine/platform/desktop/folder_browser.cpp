#include "engine/platform/desktop/folder_browser.hpp"

#include "engine/core/folders.hpp"
#include "engine/core/lent_files.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/cards.hpp"
#include "engine/ui/text_field.hpp"
#include "engine/ui/thumbnails.hpp"

namespace igroteka {
namespace {

constexpr float picker_width = metrics::wide_page_width;
constexpr std::size_t most_searched = 50'000;

/// Its end, which says most, is kept.
std::string shown_path(Ui& ui, const Path& folder, float width) {
    std::string text = utf8_of(folder);
    for (std::size_t cut = 0; ui.canvas().text_width(text, fonts::small) > width &&
                              (cut = text.find_first_of("/\\", 4)) != std::string::npos;)
        text = "…" + text.substr(cut);
    return text;
}

/// True if it was clicked.
bool tick_box(Ui& ui, Id id, Rect card, bool ticked) {
    const float side = ui.target(metrics::control_slim);
    const Rect box = card.cut_top(side).cut_right(side);
    const Touch touch = ui.touch(id, box, Focusable::no);
    const Point centre{box.right() - 22, box.y + 22};
    ui.canvas().disc(centre, 12, ticked ? ui.theme().accent : black.faded(0.35F));
    if (ticked)
        icon(ui, "check", centre, 16, ui.theme().on_accent);
    else
        ui.canvas().outline(Rect::around(centre, 22, 22), white.faded(touch.hovered ? 1 : 0.6F), 11, 1.5F);
    ui.offer_tooltip(id, box, tr("Select, to open several at once"));
    return touch.clicked;
}

} // namespace

FolderBrowser::FolderBrowser(Purpose purpose) : purpose_(std::move(purpose)) {
    finding_landmarks_.start([pictures = purpose_.pictures](const Cancel& /*cancel*/) {
        // Home is first, as the others fall back to it.
        Landmarks found{{{home_folder(), Place::home}}, pictures && !wallpaper_folders().empty()};
        found.places.emplace(downloads_folder(), Place::downloads);
        if (pictures)
            found.places.emplace(pictures_folder(), Place::pictures);
        return found;
    });
    if (purpose_.start.empty()) {
        go_to(purpose_.pictures ? Place::pictures : Place::downloads);
        return;
    }
    read([purpose = purpose_](const Cancel& cancel) {
        const auto usual = purpose.pictures ? pictures_folder : downloads_folder;
        return contents_of(is_folder(purpose.start) ? purpose.start : usual(), purpose.wanted, cancel);
    });
    contents_.folder = purpose_.start;
}

void FolderBrowser::read(std::function<FolderContents(const Cancel&)> reader) {
    place_.reset();
    contents_ = {};
    searched_.reset();
    searching_.reset();
    query_.clear();
    shows_others_ = false;
    scroll_ = {};
    choose_shown();
    reading_since_ = Ui::never;
    reading_.emplace().start(std::move(reader));
}

void FolderBrowser::go_to(Path folder) {
    read([folder, wanted = purpose_.wanted](const Cancel& cancel) { return contents_of(folder, wanted, cancel); });
    contents_.folder = std::move(folder);
}

void FolderBrowser::go_to(Place place) {
    read([place, wanted = purpose_.wanted](const Cancel& cancel) {
        switch (place) {
        case Place::pictures: return contents_of(pictures_folder(), wanted, cancel);
        case Place::wallpapers: return contents_from(list_within(wallpaper_folders(), wanted, cancel), wanted, cancel);
        case Place::downloads: return contents_of(downloads_folder(), wanted, cancel);
        case Place::home: return contents_of(home_folder(), wanted, cancel);
        case Place::computer: break;
        }
        const std::vector<Path> roots = root_folders();
        return roots.size() == 1 ? contents_of(roots[0], wanted, cancel) : contents_from({roots, {}}, wanted, cancel);
    });
    place_ = place;
}

void FolderBrowser::take_results(Ui& ui) {
    if (ui.has_ended(finding_landmarks_))
        landmarks_ = finding_landmarks_.take();
    if (ui.has_ended(*reading_)) {
        contents_ = reading_->take();
        choose_shown();
    }
    if (const auto found = landmarks_.places.find(contents_.folder); !place_ && found != landmarks_.places.end())
        place_ = found->second;
    if (!query_.empty() && !searching_ && !reading_->busy() && !contents_.folder.empty())
        searching_.emplace().start([folder = contents_.folder, wanted = purpose_.wanted](const Cancel& cancel) {
            return contents_at_any_depth(folder, wanted, most_searched, cancel);
        });
    if (searching_ && ui.has_ended(*searching_)) {
        searched_ = searching_->take();
        choose_shown();
    }
}

void FolderBrowser::choose_shown() {
    shown_ = matching(searched_ && !query_.empty() ? *searched_ : contents_, query_, order_);
    others_ = static_cast<int>(
        std::erase_if(shown_, [this](const FolderEntry* entry) { return !entry->wanted && !shows_others_; }));
    last_ticked_ = 0;
}

std::vector<Path> FolderBrowser::frame(Ui& ui, Rect area) {
    take_results(ui);
    const float width = std::clamp(area.w - 2 * metrics::gap_large, 0.F, picker_width);
    const auto strip = [&](float height) {
        return Rect::around(area.cut_top(ui.target(height), metrics::gap_small).centre(), width, ui.target(height));
    };
    places_row(ui, strip(metrics::control_small));
    Rect path = strip(metrics::control_slim);
    const Rect search =
        width > 640 ? path.cut_right(std::max(420.F, width / 2), metrics::gap) : strip(metrics::control_slim);
    // First, since the search would take their keys.
    path_row(ui, path);
    if (purpose_.several && ui.take_key(SDLK_a, Modifiers::command))
        tick_all();
    search_row(ui, search);

    const bool has_bottom_row = purpose_.folders || !ticked_.empty();
    const float bottom_height = has_bottom_row ? ui.target(metrics::control) : 0;
    const Rect bottom = area.cut_bottom(has_bottom_row ? bottom_height + 2 * metrics::gap_small : 0);
    Page page(ui, area, scroll_, picker_width);
    cards(page);
    remarks(page);
    page.finish();
    if (has_bottom_row)
        bottom_row(ui, Rect::around(bottom.centre(), width, bottom_height));
    return std::exchange(chosen_, {});
}

void FolderBrowser::places_row(Ui& ui, const Rect& row) {
    const std::array all{tr("Photos"), tr("Wallpapers"), tr("Downloads"), tr("Home"), tr("Computer")};
    std::vector<Place> places;
    std::vector<std::string_view> names;
    int taken = -1;
    for (const Place place : {Place::pictures, Place::wallpapers, Place::downloads, Place::home, Place::computer}) {
        if ((place == Place::pictures && !purpose_.pictures) ||
            (place == Place::wallpapers && !landmarks_.has_wallpapers))
            continue;
        taken = place == place_ ? static_cast<int>(places.size()) : taken;
        places.push_back(place);
        names.push_back(all[static_cast<int>(place)]);
    }
    if (const auto chosen = segments(ui, key_of("places"), row, names, taken))
        go_to(places[*chosen]);
}

void FolderBrowser::path_row(Ui& ui, Rect row) {
    const bool can_rise = contents_.folder.has_relative_path();
    if ((button(ui, key_of("folder up"), row.cut_left(ui.target(metrics::control), metrics::gap),
                {.icon = "up", .tooltip = tr("The folder above"), .enabled = can_rise}) ||
         (query_.empty() && ui.take_key(SDLK_BACKSPACE))) &&
        can_rise)
        go_to(contents_.folder.parent_path());
    label(ui, row, shown_path(ui, contents_.folder, row.w), {fonts::small, ui.theme().quiet_text});
}

void FolderBrowser::search_row(Ui& ui, Rect row) {
    const Rect order_box = row.cut_right(ui.is_phone() ? 240 : 216, metrics::gap_small);
    // On a phone its keyboard would cover the files.
    const Typing typing = text_field(ui, key_of("search"), row, query_,
                                     {.placeholder = tr("Search"), .icon = "search", .takes_typing = !ui.by_hand()});
    if (!query_.empty() && ticked_.empty() && shown_.size() == 1 && !shown_[0]->is_folder &&
        (typing == Typing::entered || (ui.focus() == no_widget && ui.take_key(SDLK_RETURN))))
        chosen_ = {shown_[0]->path};
    const bool cleared = !query_.empty() && (typing == Typing::escaped || ui.take_key(SDLK_ESCAPE));
    if (cleared)
        query_.clear();
    const std::array names{tr("Newest"), tr("By name")};
    const std::optional<int> order = segments(ui, key_of("file order"), order_box, names, static_cast<int>(order_));
    if (order)
        order_ = static_cast<FileOrder>(*order);
    if (cleared || order || typing == Typing::changed) {
        scroll_ = {};
        choose_shown();
        ui.animate();
    }
}

void FolderBrowser::bottom_row(Ui& ui, Rect row) {
    if (ticked_.empty()) {
        const auto is_file = [](const FolderEntry& entry) { return !entry.is_folder; };
        const Button whole{.text = tr("Open the whole folder"),
                           .enabled = std::any_of(contents_.entries.begin(), contents_.entries.end(), is_file)};
        if (button(ui, key_of("whole folder"), row.cut_right(button_width(ui, whole)), whole))
            chosen_ = {contents_.folder};
        return;
    }
    const std::string text = tr_count("Open {} file", "Open {} files", std::ssize(ticked_));
    const Button open{.text = text, .look = Button::Look::accent};
    const Button all{.text = tr("Select all")};
    if (button(ui, key_of("open ticked"), row.cut_right(button_width(ui, open), metrics::gap_small), open) ||
        ui.take_key(SDLK_RETURN))
        chosen_.assign(ticked_.begin(), ticked_.end());
    if (button(ui, key_of("tick none"), row.cut_left(row.h, metrics::gap_small),
               {.icon = "close", .tooltip = tr("Select none")}) ||
        ui.take_key(SDLK_ESCAPE) || !chosen_.empty())
        ticked_.clear();
    if (button(ui, key_of("tick all"), row.cut_left(button_width(ui, all)), all))
        tick_all();
}

void FolderBrowser::cards(Page& page) {
    Ui& ui = page.ui();
    std::optional<Path> folder;
    const CardGrid grid{static_cast<int>(shown_.size()), 150, purpose_.pictures ? 4.F / 3 : 2};
    grid.lay_out(page, [&](int index, const Rect& box) {
        const FolderEntry& entry = *shown_[index];
        if (!entry.is_folder && file_card(page, index, box))
            chosen_ = {entry.path};
        else if (entry.is_folder && icon_card(ui, key_of("entry", index), box, "folder", entry.name, ui.theme().glow))
            folder = entry.path;
    });
    if (folder) {
        go_to(*folder);
        ui.start_screen();
    }
}

bool FolderBrowser::file_card(Page& page, int index, const Rect& box) {
    Ui& ui = page.ui();
    const FolderEntry& entry = *shown_[index];
    const Id id = key_of("entry", index);
    const Modifiers held = ui.input().modifiers;
    const bool has_keys = purpose_.several && ui.focus() == id;
    const bool by_space = has_keys && ui.take_key(SDLK_SPACE);
    if (has_keys && !ticked_.empty() && ui.take_key(SDLK_RETURN))
        chosen_.assign(ticked_.begin(), ticked_.end());
    if (!chosen_.empty())
        ticked_.clear();

    const ChoiceCard card = choice_card(ui, id, box, ticked_.contains(entry.path));
    if (!purpose_.pictures || !entry.wanted || entry.facts.in_cloud)
        icon(ui, entry.facts.in_cloud ? "cloud" : "file", card.picture.centre(), std::min(56.F, card.picture.h * 0.6F),
             entry.wanted ? ui.theme().gold : ui.theme().quiet_text);
    else if (page.in_view(box))
        ui.thumbnails().draw(ui, {lend_file(entry.path)}, card.picture, card_picture_radius);
    label(ui, card.caption, entry.name, {fonts::small, ui.theme().text, Align::centre});
    if (!purpose_.several)
        return card.clicked;
    const bool is_ticking = !ticked_.empty() || held != Modifiers::none;
    if (tick_box(ui, key_of(id, "tick"), box, ticked_.contains(entry.path)) || by_space || (card.clicked && is_ticking))
        tick(index, held == Modifiers::shift && !ticked_.empty());
    return card.clicked && !is_ticking;
}

void FolderBrowser::tick(int index, bool from_last) {
    for (int each = std::min(index, last_ticked_); from_last && each <= std::max(index, last_ticked_); ++each)
        if (!shown_[each]->is_folder)
            ticked_.insert(shown_[each]->path);
    if (!from_last && ticked_.erase(shown_[index]->path) == 0)
        ticked_.insert(shown_[index]->path);
    last_ticked_ = index;
}

void FolderBrowser::tick_all() {
    for (const FolderEntry* entry : shown_)
        if (!entry->is_folder)
            ticked_.insert(entry->path);
}

void FolderBrowser::remarks(Page& page) {
    Ui& ui = page.ui();
    const auto remark = [&](std::string_view text) {
        paragraph(ui, page.take(shown_.empty() ? 120 : 56), text, {fonts::body, ui.theme().quiet_text, Align::centre});
    };
    if (reading_->busy()) {
        // Most folders take no time, and the words would flicker.
        reading_since_ = std::min(reading_since_, ui.now());
        if (ui.now() > reading_since_ + 0.4)
            remark(tr("Reading the folder…"));
    } else if (!contents_.readable) {
        remark(tr("This folder cannot be read."));
    } else if (query_.empty()) {
        if (shown_.empty())
            remark(tr("Nothing to open here.\nYou can also drop a file on this window."));
    } else if (searching_ && searching_->busy()) {
        remark(tr("Searching the folders within…"));
    } else if (searched_ && !searched_->complete) {
        remark(tr("There is too much here to search it all. Open a folder, and search there."));
    } else if (shown_.empty()) {
        remark(tr("No name matches."));
    }
    if (others_ == 0)
        return;
    const std::string text = tr_count("Show {} other file", "Show {} other files", others_);
    const Button others{.text = text, .look = Button::Look::link};
    const Rect row = page.take_controls();
    if (button(ui, key_of("other files"), Rect::around(row.centre(), button_width(ui, others), row.h), others)) {
        shows_others_ = true;
        choose_shown();
    }
}

} // namespace igroteka
