#include "game/sokoban/view/editor.hpp"

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/text_field.hpp"
#include "game/sokoban/rules/files/readers.hpp"
#include "game/sokoban/rules/files/store.hpp"
#include "game/sokoban/view/clipboard.hpp"
#include "game/sokoban/view/look.hpp"
#include "game/sokoban/view/names.hpp"

namespace igroteka::sokoban {
namespace {

constexpr std::string_view draft_setting = "sokoban.draft";
constexpr std::string_view title_setting = "sokoban.draft_title";
constexpr std::string_view author_setting = "sokoban.draft_author";
/// The board key of the level that Save replaces.
constexpr std::string_view original_setting = "sokoban.draft_of";

Rows draft_in(const Settings& settings) {
    const std::string text = settings.text(draft_setting);
    const std::vector<std::string_view> rows = split(text, '|');
    return text.empty() ? Rows() : Rows(rows.begin(), rows.end());
}

} // namespace

Editor::Editor(Services& services) : services_(services), draft_(draft_in(services.settings())) {}

void Editor::take_up(const Level& level) {
    begin(level, board_key(grid_of(level.rows)));
}

void Editor::begin(const Level& level, const std::string& original) {
    draft_.replace(level.rows);
    // A number is only its place in another collection.
    services_.settings().set(title_setting, parse_integer<int>(level.title) ? "" : level.title);
    services_.settings().set(author_setting, level.author);
    services_.settings().set(original_setting, original);
}

void Editor::frame(Ui& ui, const Rect& area) {
    const float margin = window_margin(ui.canvas().bounds());
    Rect rest{area.x + margin, area.y, std::max(0.F, area.w - 2 * margin), std::max(0.F, area.h - margin)};
    const float room = roominess(ui.canvas().bounds());
    const float gap = mix(6.F, metrics::gap, room);
    const float height = ui.target(mix(44.F, 52.F, room));
    const bool tall = rest.h > rest.w;
    Rect panel =
        tall ? rest.cut_bottom(5 * height + 4 * gap, gap)
             : rest.cut_right(std::max(mix(290.F, 340.F, room), 6 * (ui.target() + metrics::gap_tiny)), 2 * gap);
    panel = Rect::around(panel.centre(), std::min(panel.w, 620.F), std::min(panel.h, 8 * (height + gap)));
    follow_draft();
    name_fields(ui, rest.cut_top(ui.target(metrics::control_slim), gap + metrics::gap_tiny));
    if (ui.take_key(SDLK_c, Modifiers::command))
        services_.platform().copy_text(print_board(rows_of(draft_.marks())));
    sheet_.frame(ui, rest, draft_, brush_);
    brushes(ui, panel.cut_top(tall || ui.is_phone() ? height : 1.2F * height, gap));
    const Rect sizes = panel.cut_top(height, gap);
    size_stepper(ui, sizes.column(0, 2, gap), {1, 0});
    size_stepper(ui, sizes.column(1, 2, gap), {0, 1});
    shaping_buttons(ui, panel.cut_top(height, gap));
    follow_draft();
    const Rect last = panel.cut_bottom(height, gap);
    const Rect check = tall || ui.is_phone() ? panel.cut_right(panel.w * 0.5F, gap) : panel.cut_bottom(height, gap);
    status(ui, panel);
    check_button(ui, check);
    last_buttons(ui, last, gap);
}

void Editor::follow_draft() {
    if (checked_ == draft_.marks())
        return;
    checked_ = draft_.marks();
    map_ = make_map(rows_of(checked_));
    solver_.cancel();
    answer_.reset();

    services_.settings().set(draft_setting, draft_.text());
}

void Editor::name_fields(Ui& ui, const Rect& row) {
    int column = 0;
    for (const auto& [setting, words] :
         {std::pair(title_setting, tr("Title")), std::pair(author_setting, tr("Author"))}) {
        std::string text = services_.settings().text(setting);
        if (text_field(ui, key_of(setting), row.column(column++, 2, metrics::gap_small), text,
                       {.placeholder = words, .most_characters = 60}) == Typing::changed)
            services_.settings().set(setting, text);
    }
}

void Editor::brushes(Ui& ui, const Rect& row) {
    constexpr std::string_view marks = "# $.@ ";
    const std::array names{
        tr("Wall"), tr("Erase; so does the right button"), tr("Box"), tr("Goal"), tr("Player"), tr("Select and move")};
    for (int index = 0; index < std::ssize(marks); ++index) {
        const Rect box = row.column(index, static_cast<int>(marks.size()), metrics::gap_tiny);
        const auto brush = index + 1 < std::ssize(marks) ? std::optional(static_cast<Brush>(index)) : std::nullopt;
        if (button(ui, key_of("brush", index), box,
                   {.icon = !brush                  ? "select"
                            : brush == Brush::floor ? "close"
                                                    : "",
                    .tooltip = with_key(names[index], std::to_string(index + 1)),
                    .lit = brush == brush_}) ||
            ui.take_key(SDLK_1 + index))
            brush_ = brush;
        const float side = std::min(box.w, box.h) * 0.72F;
        draw_mark(ui.canvas(), Rect::around(box.centre(), side, side), marks[index]);
    }
}

void Editor::size_stepper(Ui& ui, Rect box, Cell axis) {
    const Cell size{draft_.marks().width(), draft_.marks().height()};
    const int length = axis.x != 0 ? size.x : size.y;
    const std::string_view name = axis.x != 0 ? tr("Columns") : tr("Rows");
    const std::string text = (axis.x != 0 ? "↔ " : "↕ ") + std::to_string(length);
    if (const auto chosen =
            stepper(ui, key_of("side", axis), box, {length, {Draft::least_side, longest_side, 1}, text, name, name}))
        draft_.resize(size + axis * (*chosen - length));
}

void Editor::shaping_buttons(Ui& ui, const Rect& row) {
    int column = 0;
    const auto pressed = [&](std::string_view icon, std::string_view tooltip, bool enabled = true) {
        return button(ui, key_of(icon), row.column(column++, 6, metrics::gap_tiny),
                      {.icon = icon, .tooltip = tooltip, .enabled = enabled});
    };
    if (pressed("undo", with_key(tr("Undo"), with_command_key("Z")), draft_.can_undo()) ||
        ui.take_key(SDLK_z, Modifiers::command, Repeats::yes))
        draft_.undo();
    if (pressed("redo", with_key(tr("Redo"), with_command_key("Y")), draft_.can_redo()) ||
        ui.take_key(SDLK_y, Modifiers::command, Repeats::yes))
        draft_.redo();
    if (pressed("rotate", tr("Rotate")))
        draft_.rotate();
    if (pressed("mirror", tr("Mirror")))
        draft_.mirror();
    if (pressed("paste", with_key(tr("Paste a level"), with_command_key("V"))))
        services_.emit(actions::paste);
    if (pressed("file", tr("Begin a new level")))
        begin({.author = services_.settings().text(author_setting)}, {});
}

void Editor::paste(const std::string& text) {
    try {
        const Collection pasted = parse_collection(text, Cancel());
        if (pasted.levels.empty() || pasted.levels[0].flaw == Flaw::too_large)
            return services_.notify(std::string(tr(pasted.levels.empty() ? translatable("The clipboard holds no level.")
                                                                         : flaw_text(Flaw::too_large))));
        begin(pasted.levels[0], {});
    } catch (const BadInput&) {
        services_.notify(std::string(tr("The limits are 100,000 levels and 64 MiB.")));
    }
}

void Editor::status(Ui& ui, const Rect& box) {
    if (ui.has_ended(solver_))
        answer_ = solver_.take();
    std::string text(tr("Ready to play."));
    Colour colour = ui.theme().text;
    if (const Flaw* flaw = std::get_if<Flaw>(&map_)) {
        text = tr(flaw_text(*flaw));
        colour = ui.theme().danger;
        if (const auto& marks = draft_.marks(); *flaw == Flaw::counts_differ)
            text += ": " + std::to_string(std::count_if(marks.begin(), marks.end(), has_box)) + " / " +
                    std::to_string(std::count_if(marks.begin(), marks.end(), has_goal));
    } else if (answer_ && answer_->verdict == Verdict::found) {
        text = tr_count("It can be solved, in {} push.", "It can be solved, in {} pushes.",
                        std::count_if(answer_->moves.begin(), answer_->moves.end(), is_push));
        colour = ui.theme().gold;
    } else if (answer_) {
        text = answer_->verdict == Verdict::impossible ? tr("This level cannot be solved.")
                                                       : tr("No solution was found in time. There may still be one.");
        colour = answer_->verdict == Verdict::impossible ? ui.theme().danger : ui.theme().text;
    }
    ui.canvas().fill(box, ui.theme().card, std::min(metrics::card_radius, box.h * 0.28F));
    paragraph(ui, box.inset(metrics::gap_small, 0), text, {{box.h > 70 ? 17.F : 14.F}, colour, Align::centre});
}

void Editor::check_button(Ui& ui, const Rect& box) {
    const Map* map = std::get_if<Map>(&map_);
    if (solver_.busy()) {
        if (progress_strip(ui, box, tr("Thinking…"), solver_.progress()))
            solver_.cancel();
    } else if ((button(ui, key_of("check"), box,
                       {.text = tr("Can it be solved?"), .icon = "hint", .enabled = map != nullptr}) ||
                ui.take_key(SDLK_h)) &&
               map) {
        solver_.start([problem = problem_of(*map, Position::opening(*map))](const Cancel& cancel) {
            return solve(problem, {.seconds = 30, .threads = core_count()}, cancel);
        });
    }
}

void Editor::last_buttons(Ui& ui, const Rect& row, float gap) {
    const bool playable = std::holds_alternative<Map>(map_);
    const bool test =
        button(ui, key_of("test"), row.column(0, 2, gap), {.text = tr("Play"), .icon = "play", .enabled = playable});
    if ((button(ui, key_of("save"), row.column(1, 2, gap),
                {.text = tr("Save"),
                 .tooltip = with_key(tr("Into “My levels”"), with_command_key("S")),
                 .look = Button::Look::accent,
                 .enabled = playable}) ||
         ui.take_key(SDLK_s, Modifiers::command)) &&
        playable)
        save();
    if (test)
        play_level(services_, Source{.collection = std::string(LevelStore::draft)}.options(rows_of(draft_.marks())));
}

void Editor::save() {
    const std::string original = services_.settings().text(original_setting);
    const std::string key = board_key(draft_.marks());
    const Level drawn{tidy_name(services_.settings().text(title_setting)),
                      tidy_name(services_.settings().text(author_setting)), rows_of(draft_.marks())};
    const auto change = [original, key, drawn](std::vector<Level>& levels) {
        const auto old = std::find_if(levels.begin(), levels.end(), [&](const Level& level) {
            const std::string own = board_key(grid_of(level.rows));
            return own == original || own == key;
        });
        Level& level = old == levels.end() ? levels.emplace_back() : *old;
        level = {
            drawn.title, drawn.author, drawn.rows, {}, board_key(grid_of(level.rows)) == key ? level.plays : Plays()};
    };
    change_my_levels(services_, change, [original, key](Services& services) {
        // Unless the editor has gone on to another level meanwhile.
        if (services.settings().text(original_setting) == original)
            services.settings().set(original_setting, key);
        services.confirm(std::string(tr("Saved in “My levels”.")));
    });
}

} // namespace igroteka::sokoban
