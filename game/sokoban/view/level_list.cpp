#include "game/sokoban/view/level_list.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/cards.hpp"
#include "engine/ui/panel.hpp"
#include "game/sokoban/view/clipboard.hpp"
#include "game/sokoban/view/look.hpp"
#include "game/sokoban/view/names.hpp"

namespace igroteka::sokoban {
namespace {

constexpr float list_width = metrics::wide_page_width;

/// With the player's solutions.
Services::Reply export_collection(Collection collection, const LevelStore& store, const Platform& platform) {
    for (Level& level : collection.levels)
        store.recall_solutions(level);
    try {
        return [place = platform.save_download(collection.title, ".sok", print_collection(collection))](
                   Services& services) { services.notify(tr("Saved as {}", place)); };
    } catch (const std::system_error& error) {
        return [cause = error.code()](Services& services) {
            services.notify(tr("The file could not be written: {}", cause.message()));
        };
    }
}

} // namespace

OpenCollection::OpenCollection(std::string its_name, Collection levels)
    : name(std::move(its_name)), collection(std::move(levels)) {
    for (const Level& level : collection.levels)
        keys.push_back(level.flaw ? "" : board_key(grid_of(level.rows)));
}

LevelList::LevelList(OpenCollection open, Services& services)
    : open_(std::move(open)), services_(services), title_(collection_name(open_.name, open_.collection.title)),
      binned_(open_.keys.size()) {
    const std::string current = Rules::configure({.options = current_level(services.settings())}).key;
    for (int index = 0; index < std::ssize(open_.keys); ++index) {
        solved_ += best_of(index) ? 1 : 0;
        current_ = current_ < 0 && open_.keys[index] == current ? index : current_;
    }
}

std::optional<std::int64_t> LevelList::best_of(int index) const {
    const std::vector<std::string>& brought = open_.collection.levels[index].solutions;
    const auto best = services_.records().best_in(Rules::name, moves_category(open_.keys[index]));
    if (brought.empty())
        return best ? std::optional(best->value) : std::nullopt;
    return std::min<std::int64_t>(std::ssize(brought[0]), best ? best->value : std::ssize(brought[0]));
}

std::optional<Rows> LevelList::frame(Ui& ui, Rect area) {
    const Rect strip = area.cut_top(ui.target(metrics::control_slim), metrics::gap_tiny);
    heading(ui, Rect::around(strip.centre(), std::clamp(strip.w - 2 * metrics::gap_large, 0.F, list_width), strip.h));
    Page page(ui, area, scroll_, list_width);
    const bool own = open_.name == LevelStore::mine;
    const CardGrid grid{.count = static_cast<int>(open_.keys.size()),
                        .least_width = own && ui.is_phone() ? 230.F : 155.F,
                        .has_buttons = own};
    if (grid.count == 0)
        paragraph(ui, page.take(160), tr("Levels that you draw in the editor, or paste, are kept here."),
                  {fonts::body, ui.theme().quiet_text, Align::centre});
    std::optional<Rows> to_edit;
    grid.lay_out(page, [&](int index, const Rect& box) { card(ui, box, index, to_edit); });
    page.finish();
    if (passes_++ == 0 && current_ >= 0) {
        scroll_.offset = grid.offset_of(page, current_) - area.h / 3;
        ui.animate();
    }
    return to_edit;
}

void LevelList::heading(Ui& ui, Rect row) {
    const Button saving{.text = tr("Export"),
                        .icon = "export",
                        .tooltip = tr("Save as a .sok file in Downloads, with your solutions"),
                        .enabled = !open_.keys.empty()};
    if (button(ui, key_of("export"), row.cut_right(button_width(ui, saving), metrics::gap), saving))
        services_.on_file_queue([collection = Collection{title_, open_.collection.author, open_.collection.levels},
                                 store = LevelStore(services_.storage()), &platform = services_.platform()] {
            return export_collection(collection, store, platform);
        });
    const std::string progress = tr("Solved: {}", std::to_string(solved_) + " / " + std::to_string(open_.keys.size()));
    label(ui, row.cut_left(ui.canvas().text_width(progress, fonts::body), metrics::gap_large), progress,
          {fonts::body, ui.theme().gold});
    label(ui, row, open_.collection.author, {fonts::small, ui.theme().quiet_text});
}

void LevelList::card(Ui& ui, const Rect& box, int index, std::optional<Rows>& to_edit) {
    const Level& level = open_.collection.levels[index];
    const Id id = key_of("level", index);
    auto [clicked, picture, caption] = choice_card(ui, id, box, index == current_, open_.name == LevelStore::mine);
    ui.canvas().fill(picture, ui.theme().well, card_picture_radius);
    if (level.flaw)
        paragraph(ui, picture.inset(metrics::gap_tiny), tr(flaw_text(*level.flaw)),
                  {fonts::fine, ui.theme().danger, Align::centre});
    else if (ui.drawing() && binned_[index] == 0)
        draw_still_level(ui.canvas(), picture.inset(6), grid_of(level.rows));
    if (binned_[index] != 0) {
        if (button(ui, key_of(id, "restore"),
                   Rect::around(picture.centre(), picture.w - metrics::gap, ui.target(metrics::control_small)),
                   {.text = tr("Restore")}))
            set_binned(index, false);
        return;
    }
    const auto best = best_of(index);
    if (best)
        done_badge(ui, picture);
    if (open_.name == LevelStore::mine)
        own_level_buttons(ui, caption, index, to_edit);
    else if (const std::string moves = best ? std::to_string(*best) : ""; best)
        label(ui, caption.cut_right(ui.canvas().text_width(moves, fonts::small), 6), moves,
              {fonts::small, ui.theme().gold});
    label(ui, caption, level_name(level.title, index + 1), {fonts::small});
    if (clicked && !level.flaw)
        play_level(services_, level_options(open_.collection, open_.name, index));
}

void LevelList::own_level_buttons(Ui& ui, Rect& caption, int index, std::optional<Rows>& to_edit) {
    if (button(ui, key_of("bin", index), caption.cut_right(ui.target(30)),
               {.icon = "bin", .tooltip = tr("Delete this level"), .look = Button::Look::link}))
        set_binned(index, true);
    if (button(ui, key_of("edit", index), caption.cut_right(ui.target(30)),
               {.icon = "pencil", .tooltip = tr("Editor"), .look = Button::Look::link}))
        to_edit = open_.collection.levels[index].rows;
}

void LevelList::set_binned(int index, bool binned) {
    binned_[index] = binned ? 1 : 0;
    change_my_levels(services_, [level = open_.collection.levels[index], index, binned](std::vector<Level>& levels) {
        std::erase_if(levels, [&](const Level& each) { return each.rows == level.rows; });
        if (!binned)
            levels.insert(levels.begin() + std::min<std::ptrdiff_t>(index, std::ssize(levels)), level);
    });
}

} // namespace igroteka::sokoban
