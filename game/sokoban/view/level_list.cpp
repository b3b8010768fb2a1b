#include "game/sokoban/view/level_list.hpp"

#include "engine/ui/text_field.hpp"
#include "game/sokoban/rules/level_search.hpp"
#include "game/sokoban/view/clipboard.hpp"
#include "game/sokoban/view/look.hpp"
#include "game/sokoban/view/names.hpp"

namespace igroteka::sokoban {
namespace {

constexpr float list_width = metrics::wide_page_width;
constexpr std::string_view unsolved_setting = "sokoban.only_unsolved";

bool has_keys(const Ui& ui) {
    return ui.focus() == no_widget || ui.focus() == key_of("levels");
}

/// With all the solutions and bookmarks of its boards.
Services::Reply export_collection(Collection collection, const SolutionStore& store, const Platform& platform) {
    PlaysByBoard boards = store.all();
    for (Level& level : collection.levels) {
        Plays plays = level.flaw ? Plays() : boards[board_key(grid_of(level.rows))];
        add_plays(plays, level.plays, Revive::no);
        level.plays = std::move(plays);
    }
    return download_reply(platform, collection.title, ".sok", print_collection(collection));
}

} // namespace

OpenCollection::OpenCollection(std::string its_name, Collection levels, const StoragePtr& storage)
    : name(std::move(its_name)), collection(std::move(levels)), keys(keys_of(collection)) {
    PlaysByBoard boards = SolutionStore(storage).all();
    add_brought(boards, collection);
    progress = progress_in(boards);
}

LevelList::LevelList(OpenCollection open, Services& services)
    : open_(std::move(open)), services_(services), title_(collection_name(open_.name, open_.collection.title)),
      solved_(solved_text(open_.keys, open_.progress, services.records())) {
    find_levels();
    const std::string current = Rules::configure({.options = current_level(services.settings())}).key;
    const auto index = std::ranges::find(open_.keys, current) - open_.keys.begin();
    const auto place = std::ranges::lower_bound(shown_, index);
    cursor_ = place == shown_.end() ? 0 : static_cast<int>(place - shown_.begin());
}

BoardProgress LevelList::progress_at(int index) const {
    BoardProgress progress = progress_of(open_.keys[index], open_.progress, services_.records());
    progress.mark = std::max(progress.mark, under_way_.contains(open_.keys[index]) ? Mark::under_way : Mark::none);
    return progress;
}

void LevelList::find_levels() {
    shown_ = search_levels(open_.collection, query_);
    // A level that is asked for by its number is shown whatever the filter.
    const int asked = parse_integer<int>(trimmed(query_)).value_or(0) - 1;
    if (services_.settings().flag(unsolved_setting, false))
        std::erase_if(shown_, [&](int index) {
            return index != asked && (open_.keys[index].empty() || progress_at(index).is_solved());
        });
    cursor_ = 0;
    scroll_.offset = 0;
}

std::optional<Level> LevelList::frame(Ui& ui, Rect area) {
    const RecentGames recent = services_.unfinished(kind());
    for (const MatchPtr& match : recent.matches)
        if (const Match<Rules>& game = match_of<Rules>(*match); game.state().pushes > 0 && !game.info().unranked)
            under_way_.insert(game.setup().key);
    const auto strip = [&](float height) {
        const Rect row = area.cut_top(height, metrics::gap_tiny + 2);
        return Rect::around(row.centre(), std::clamp(row.w - 2 * metrics::gap_large, 0.F, list_width), row.h);
    };
    Rect top = strip(ui.target(metrics::control_slim));
    constexpr float least_for_one_row = 900;
    const bool in_one_row = top.w >= least_for_one_row;
    filters(ui, in_one_row ? top.cut_left(top.w * 0.52F, metrics::gap_large) : strip(top.h));
    heading(ui, top);

    Page page(ui, area, scroll_, list_width);
    const CardGrid grid{.count = static_cast<int>(shown_.size()),
                        .least_width = is_mine() && ui.is_phone() ? 230.F : 155.F,
                        .has_buttons = is_mine()};
    if (grid.count == 0)
        paragraph(ui, page.take(160),
                  open_.keys.empty() ? tr("Levels that you draw in the editor, or paste, are kept here.")
                  : query_.empty()   ? tr("All are solved.")
                                     : tr("No level has that number, title or author."),
                  {fonts::body, ui.theme().quiet_text, Align::centre});
    else
        take_keys(ui, page, grid);
    // One stop for them all, since the focus could not go beyond the cards that are drawn.
    if (grid.count > 0)
        ui.touch(key_of("levels"), area);
    grid.lay_out(page, [&](int place, const Rect& box) { card(ui, box, place); });
    page.finish();
    if (reveals_ > 0) {
        --reveals_;
        const float row_top = grid.offset_of(page, cursor_);
        const float row_bottom = grid.offset_of(page, cursor_ + grid.columns(page)) + metrics::gap_small;
        scroll_.offset =
            std::min(row_top, std::max(scroll_.offset, row_bottom - area.h * (has_cursor_moved_ ? 1 : 0.65F)));
        ui.animate();
    }
    if (to_edit_ && to_edit_->author.empty())
        to_edit_->author = open_.collection.author;
    return std::exchange(to_edit_, std::nullopt);
}

void LevelList::take_keys(Ui& ui, const Page& page, const CardGrid& grid) {
    const auto key = [&](SDL_Keycode code) { return ui.take_key(code, Modifiers::none, Repeats::yes); };
    const int columns = grid.columns(page);
    const int screenful = columns * std::max(1, static_cast<int>(page.area().h / grid.offset_of(page, columns)));
    if (!has_keys(ui))
        return;
    // Up from the first row is left to lead to the buttons.
    const int by = key(SDLK_LEFT)                       ? -1
                   : key(SDLK_RIGHT)                    ? 1
                   : cursor_ >= columns && key(SDLK_UP) ? -columns
                   : key(SDLK_DOWN)                     ? columns
                   : key(SDLK_PAGEUP)                   ? -screenful
                   : key(SDLK_PAGEDOWN)                 ? screenful
                   : key(SDLK_HOME)                     ? -grid.count
                   : key(SDLK_END)                      ? grid.count
                                                        : 0;
    if (by != 0) {
        cursor_ = std::clamp(cursor_ + by, 0, grid.count - 1);
        reveals_ = 1;
        has_cursor_moved_ = true;
        ui.listen(no_widget);
    }
    const int index = shown_[cursor_];
    if (ui.take_confirm())
        play(index);
    else if (ui.take_key(SDLK_e, Modifiers::command) && open_.collection.levels[index].flaw != Flaw::too_large)
        to_edit_ = open_.collection.levels[index];
    else if (is_mine() && ui.take_key(SDLK_DELETE))
        set_binned(index, !binned_.contains(index));
}

void LevelList::filters(Ui& ui, Rect row) {
    const bool only_unsolved = services_.settings().flag(unsolved_setting, false);
    const Button filter{
        .text = tr("Unsolved"), .tooltip = tr("Show only the levels that are not solved"), .lit = only_unsolved};
    const Rect filter_box = row.cut_right(button_width(ui, filter), metrics::gap_small);
    // On a phone its keyboard would cover the levels.
    Typing typing =
        text_field(ui, key_of("search"), row, query_,
                   {.placeholder = tr("Number, title or author"), .icon = "search", .takes_typing = !ui.by_hand()});
    if (!query_.empty() && (typing == Typing::escaped || ui.take_key(SDLK_ESCAPE))) {
        query_.clear();
        typing = Typing::changed;
    }
    if (button(ui, key_of("only unsolved"), filter_box, filter)) {
        services_.settings().set(unsolved_setting, !only_unsolved);
        typing = Typing::changed;
    }
    if (typing == Typing::changed)
        find_levels();
    if (typing == Typing::entered && !shown_.empty() && !query_.empty())
        play(shown_[cursor_]);
}

void LevelList::heading(Ui& ui, Rect row) {
    const Button saving{.text = tr("Export"),
                        .icon = "export",
                        .tooltip = tr("Save as a .sok file in Downloads, with your solutions"),
                        .enabled = !open_.keys.empty()};
    if (button(ui, key_of("export"), row.cut_right(button_width(ui, saving), metrics::gap), saving))
        services_.on_file_queue([collection = Collection{title_, open_.collection.author, open_.collection.levels},
                                 store = SolutionStore(services_.storage()), &platform = services_.platform()] {
            return export_collection(collection, store, platform);
        });
    label(ui, row.cut_left(ui.canvas().text_width(solved_, fonts::body), metrics::gap_large), solved_,
          {fonts::body, ui.theme().gold});
    label(ui, row, open_.collection.author, {fonts::small, ui.theme().quiet_text});
}

void LevelList::card(Ui& ui, const Rect& box, int place) {
    const int index = shown_[place];
    const Level& level = open_.collection.levels[index];
    const Id id = key_of("level", index);

    auto [clicked, picture, caption] =
        choice_card(ui, id, box, place == cursor_ && has_keys(ui), is_mine(), Focusable::no);
    ui.canvas().fill(picture, ui.theme().well, card_picture_radius);
    if (binned_.contains(index)) {
        if (button(ui, key_of(id, "restore"),
                   Rect::around(picture.centre(), picture.w - metrics::gap, ui.target(metrics::control_small)),
                   {.text = tr("Restore")}))
            set_binned(index, false);
        return;
    }
    if (level.flaw)
        paragraph(ui, picture.inset(metrics::gap_tiny), tr(flaw_text(*level.flaw)),
                  {fonts::fine, ui.theme().danger, Align::centre});
    else if (ui.drawing())
        draw_thumbnail(ui.canvas(), picture.inset(6), grid_of(level.rows));
    const BoardProgress progress = progress_at(index);
    badge(ui, picture, progress.mark);
    const std::array marks{std::string_view(), tr("A computer has solved it."), tr("Under way"),
                           tr("Solved by an imported solution"), tr("Solved!")};
    std::string tip = level_name(level.title, index + 1);
    for (const std::string_view part : {std::string_view(level.author), marks[static_cast<int>(progress.mark)]})
        tip.append(part.empty() ? "" : " · ").append(part);
    ui.offer_tooltip(id, box, tip);

    if (is_mine())
        own_level_buttons(ui, caption, index);

    const std::string number = std::to_string(index + 1);
    label(ui, caption.cut_left(ui.canvas().text_width(number, fonts::strong_caption), 6), number,
          {fonts::strong_caption});
    const std::string title = level.title == number ? "" : level.title;
    const std::string moves = progress.is_solved() ? std::to_string(progress.fewest_moves) : "";
    // The title comes first, since it is what a player looks for.
    if (ui.canvas().text_width(title + "  " + moves, fonts::small) <= caption.w)
        label(ui, caption, moves, {fonts::small, ui.theme().gold, Align::right});
    label(ui, caption, title, {fonts::small, ui.theme().quiet_text});
    if (clicked)
        play(index);
}

void LevelList::badge(Ui& ui, const Rect& picture, Mark mark) {
    const Theme& theme = ui.theme();
    if (mark == Mark::own)
        done_badge(ui, picture);
    else if (mark == Mark::imported)
        corner_badge(ui, picture, "check", theme.raised, theme.gold);
    else if (mark == Mark::under_way)
        corner_badge(ui, picture, "pause", theme.accent, theme.on_accent);
    else if (mark == Mark::computers)
        corner_badge(ui, picture, "hint", theme.raised, theme.quiet_text);
}

void LevelList::own_level_buttons(Ui& ui, Rect& caption, int index) {
    if (button(ui, key_of("bin", index), caption.cut_right(ui.target(30)),
               {.icon = "bin", .tooltip = tr("Delete this level"), .look = Button::Look::link}))
        set_binned(index, true);
    if (button(ui, key_of("edit", index), caption.cut_right(ui.target(30)),
               {.icon = "pencil", .tooltip = tr("Edit this level"), .look = Button::Look::link}))
        to_edit_ = open_.collection.levels[index];
}

void LevelList::play(int index) {
    if (!open_.collection.levels[index].flaw && !binned_.contains(index))
        play_level(services_, level_options(open_.collection, open_.name, index));
}

void LevelList::set_binned(int index, bool binned) {
    if (binned)
        binned_.insert(index);
    else
        binned_.erase(index);
    change_my_levels(services_, [level = open_.collection.levels[index], index, binned](std::vector<Level>& levels) {
        std::erase_if(levels, [&](const Level& each) { return each.rows == level.rows; });
        if (!binned)
            levels.insert(levels.begin() + std::min<std::ptrdiff_t>(index, std::ssize(levels)), level);
    });
}

} // namespace igroteka::sokoban
