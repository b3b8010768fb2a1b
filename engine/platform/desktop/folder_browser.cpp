#include "engine/platform/desktop/folder_browser.hpp"

#include "engine/core/folders.hpp"
#include "engine/core/lent_files.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/cards.hpp"
#include "engine/ui/thumbnails.hpp"

namespace igroteka {
namespace {

constexpr float picker_width = metrics::wide_page_width;

std::string shown_name(const Path& path) {
    // A wallpaper in many sizes is named by its folder.
    if (const Path package = path.parent_path().parent_path(); package.filename() == "contents")
        return utf8_of(package.parent_path().filename());
    return utf8_of(path.has_filename() ? path.filename() : path);
}

/// Its end, which says most, is kept.
std::string shown_path(Ui& ui, const Path& folder, float width) {
    std::string text = utf8_of(folder);
    for (std::size_t cut = 0; ui.canvas().text_width(text, fonts::small) > width &&
                              (cut = text.find_first_of("/\\", 4)) != std::string::npos;)
        text = "…" + text.substr(cut);
    return text;
}

} // namespace

FolderBrowser::FolderBrowser(Purpose purpose) : purpose_(std::move(purpose)) {
    if (purpose_.pictures)
        wallpapers_ = wallpaper_folders();
    if (is_folder(purpose_.start))
        go_to(purpose_.start);
    else
        go_to(purpose_.pictures ? Place::pictures : Place::downloads);
}

void FolderBrowser::go_to(Path folder) {
    folder_ = std::move(folder);
    place_.reset();
    listing_ = {};
    scroll_ = {};
    job_.start([folder = folder_, wanted = purpose_.wanted](const Cancel& cancel) {
        return list_folder(folder, wanted, cancel);
    });
}

void FolderBrowser::go_to(Place place) {
    const std::vector<Path> roots = root_folders();
    const std::array folders{pictures_folder(), Path(), downloads_folder(), home_folder(),
                             roots.size() == 1 ? roots[0] : Path()};
    go_to(folders[static_cast<int>(place)]);
    place_ = place;
    if (place == Place::wallpapers)
        job_.start([within = wallpapers_, wanted = purpose_.wanted](const Cancel& cancel) {
            return list_within(within, wanted, cancel);
        });
    else if (folder_.empty())
        job_.start([roots](const Cancel& /*cancel*/) { return Listing{roots, {}}; });
}

std::optional<Path> FolderBrowser::frame(Ui& ui, Rect area) {
    const float width = std::clamp(area.w - 2 * metrics::gap_large, 0.F, picker_width);
    const auto strip = [&](float height) {
        return Rect::around(area.cut_top(ui.target(height), metrics::gap_small).centre(), width, ui.target(height));
    };
    places_row(ui, strip(metrics::control_small));
    const bool whole_folder = path_row(ui, strip(metrics::control_slim));
    if (ui.has_ended(job_))
        listing_ = job_.take();
    Page page(ui, area, scroll_, picker_width);
    const std::optional<Path> file = cards(page);
    page.finish();
    return whole_folder ? folder_ : file;
}

void FolderBrowser::places_row(Ui& ui, const Rect& row) {
    const std::array all{tr("Photos"), tr("Wallpapers"), tr("Downloads"), tr("Home"), tr("Computer")};
    std::vector<Place> places;
    std::vector<std::string_view> names;
    int taken = -1;
    for (const Place place : {Place::pictures, Place::wallpapers, Place::downloads, Place::home, Place::computer}) {
        if ((place == Place::pictures && !purpose_.pictures) || (place == Place::wallpapers && wallpapers_.empty()))
            continue;
        taken = place == place_ ? static_cast<int>(places.size()) : taken;
        places.push_back(place);
        names.push_back(all[static_cast<int>(place)]);
    }
    if (const auto chosen = segments(ui, key_of("places"), row, names, taken))
        go_to(places[*chosen]);
}

bool FolderBrowser::path_row(Ui& ui, Rect row) {
    const bool can_rise = folder_.has_relative_path();
    if ((button(ui, key_of("folder up"), row.cut_left(ui.target(metrics::control), metrics::gap),
                {.icon = "up", .tooltip = tr("The folder above"), .enabled = can_rise}) ||
         ui.take_key(SDLK_BACKSPACE)) &&
        can_rise)
        go_to(folder_.parent_path());
    const Button whole{.text = tr("Open the whole folder"), .enabled = !listing_.files.empty()};
    const bool chosen = purpose_.folders &&
                        button(ui, key_of("whole folder"), row.cut_right(button_width(ui, whole), metrics::gap), whole);
    label(ui, row, shown_path(ui, folder_, row.w), {fonts::small, ui.theme().quiet_text});
    return chosen;
}

std::optional<Path> FolderBrowser::cards(Page& page) {
    Ui& ui = page.ui();
    const auto folders = static_cast<int>(listing_.folders.size());
    const int count = folders + static_cast<int>(listing_.files.size());
    if (count == 0 && !job_.busy())
        paragraph(ui, page.take(160),
                  listing_.readable ? tr("Nothing to open here.\nYou can also drop a file on this window.")
                                    : tr("This folder cannot be read."),
                  {fonts::body, ui.theme().quiet_text, Align::centre});
    std::optional<int> chosen;
    CardGrid{count, 150, purpose_.pictures ? 4.F / 3 : 2}.lay_out(page, [&](int index, const Rect& box) {
        const Path& path = index < folders ? listing_.folders[index] : listing_.files[index - folders];
        const Id id = key_of("entry", index);
        if (index < folders || !purpose_.pictures) {
            if (icon_card(ui, id, box, index < folders ? "folder" : "file", shown_name(path),
                          index < folders ? ui.theme().glow : ui.theme().gold))
                chosen = index;
            return;
        }
        const ChoiceCard card = choice_card(ui, id, box);
        if (page.in_view(box))
            ui.thumbnails().draw(ui, {lend_file(path)}, card.picture, card_picture_radius);
        label(ui, card.caption, shown_name(path), {fonts::small, ui.theme().text, Align::centre});
        chosen = card.clicked ? index : chosen;
    });
    if (!chosen)
        return std::nullopt;
    if (*chosen >= folders)
        return listing_.files[*chosen - folders];
    go_to(listing_.folders[*chosen]);
    ui.start_screen();
    return std::nullopt;
}

} // namespace igroteka
