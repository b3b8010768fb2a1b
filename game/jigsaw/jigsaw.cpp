#include "game/jigsaw/jigsaw.hpp"

#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/key_rows.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/picture_game.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/jigsaw/rules/kind.hpp"
#include "game/jigsaw/rules/table.hpp"
#include "game/jigsaw/view/table_painter.hpp"
#include "game/jigsaw/view/view.hpp"

namespace igroteka::jigsaw {
namespace {

constexpr std::string_view pieces_setting = "jigsaw.pieces";
constexpr std::string_view rotation_setting = "jigsaw.rotation";
constexpr std::string_view grid_setting = "jigsaw.grid";
constexpr std::string_view cut_setting = "jigsaw.cut";

int chosen_pieces(const Settings& settings) {
    return settings.number(pieces_setting, usual_pieces, fewest_pieces, most_pieces);
}

std::array<std::string_view, 3> cut_names() {
    return {tr("Tabs"), tr("Waves"), tr("Squares")};
}

void pieces_row(Page& page, Settings& settings, Cell shape) {
    constexpr std::array counts{6, 12, 24, 48, 80, 100, 150, 200, 300, 500, 750, 1000, 1500, 2000, 3000, 4000, 5000};
    const auto step =
        static_cast<int>(std::lower_bound(counts.begin(), counts.end(), chosen_pieces(settings)) - counts.begin());
    const Cell grid = grid_for(shape, chosen_pieces(settings));
    const Rect control =
        page.row(tr_count("{} piece", "{} pieces", std::int64_t{grid.x} * grid.y), {}, page.width() * 0.52F);
    if (const auto chosen =
            slider(page.ui(), key_of("pieces"), control, step, {0, static_cast<int>(counts.size()) - 1, 1}))
        settings.set(pieces_setting, counts[*chosen]);
}

class Jigsaw final : public PictureGame {
public:
    const GameKind& kind() const override { return jigsaw::kind(); }
    std::string_view title() const override { return tr("Jigsaw"); }
    std::string summary(const AnyMatch& match) const override { return jigsaw::summary(match); }
    std::string best_text(const Records::Best& best) const override {
        return clock_text(best.value / ticks_per_second);
    }
    std::unique_ptr<GameView> make_view(AnyMatch& match) const override { return jigsaw::make_view(match); }
    Cell grid_of(const Options& options) const override { return Rules::configure({.options = options}).grid; }
    void settings_rows(Page& page, Settings& settings) const override { TablePainter::settings_rows(page, settings); }

    ModeText mode_text(std::string_view /*mode*/) const override {
        return {tr("Classic"),
                tr("Any picture, in 6 to 5,000 pieces. Each count and kind of cut keeps its best time.")};
    }

    float progress(const AnyMatch& match) const override {
        const auto& game = match_of<Rules>(match);
        return static_cast<float>(pieces_fitted(game.state())) / static_cast<float>(game.setup().count());
    }

    Options options(const Settings& settings, std::string_view /*mode*/) const override {
        Options chosen = picture_in(settings).options();
        chosen["pieces"] = std::to_string(chosen_pieces(settings));
        chosen["rotation"] = settings.flag(rotation_setting, true) ? "on" : "off";
        chosen["grid"] = settings.flag(grid_setting, true) ? "on" : "off";
        chosen["cut"] = name_of(static_cast<CutStyle>(settings.number(cut_setting, 0, 0, 2)));
        return chosen;
    }

    void setup_rows(Page& page, Settings& settings, Cell shape) const override {
        pieces_row(page, settings, shape);
        if (const auto chosen =
                page.choice_row(key_of("cut"), tr("Cut"), cut_names(), settings.number(cut_setting, 0, 0, 2)))
            settings.set(cut_setting, *chosen);
        page.switch_row(settings, rotation_setting, true, tr("Pieces start turned"));
        page.switch_row(settings, grid_setting, true, tr("A grid to snap into"));
    }

    std::string setup_text(const Choice& choice) const override {
        const Setup setup = Rules::configure(choice);
        std::string text = tr_count("{} piece", "{} pieces", setup.count());
        if (setup.cut != CutStyle::classic)
            text.append(" · ").append(cut_names()[static_cast<int>(setup.cut)]);
        if (!setup.rotation)
            text.append(" · ").append(tr("upright"));
        return setup.has_grid ? text : text.append(" · ").append(tr("no grid"));
    }

    Choice daily(Day day) const override {
        return {"classic",
                {{"picture", daily_picture(day)}, {"pieces", weekday_of(day) < 5 ? "24" : "48"}, {"rotation", "off"}}};
    }

    Tune tune() const override { return {4.4, {4, 1, 2, 6, 4, 1, 5, 1}, 2, 0.35F}; }

    std::vector<Lesson> lessons() const override {
        return {{tr("Drag a piece to its place, and click to turn it. Pieces that fit snap together."), 4},
                {tr("Start with the frame: this shows only the edge pieces."), 6, key_of("tool", "edges")},
                {tr("Any photo can be a puzzle: drop it on the window, or look here."), 0, key_of("pictures")}};
    }

    std::vector<KeyAction> key_actions() const override {
        std::vector<KeyAction> keys = actions::steering(false);
        keys.insert(keys.end(), {{"take", translatable("Pick up, or put down"), {SDL_SCANCODE_SPACE}, Pad::a},
                                 {"turn", translatable("Rotate clockwise"), {SDL_SCANCODE_R}, Pad::x},
                                 {"zoom_in", translatable("Zoom in"), {SDL_SCANCODE_EQUALS}, Pad::right_trigger},
                                 {"zoom_out", translatable("Zoom out"), {SDL_SCANCODE_MINUS}, Pad::left_trigger},
                                 {"fit", translatable("Show everything"), {SDL_SCANCODE_F}},
                                 {"box", translatable("The picture on the box"), {SDL_SCANCODE_B}},
                                 {"edges", translatable("Edges only"), {SDL_SCANCODE_E}},
                                 {"select", translatable("Select pieces"), {SDL_SCANCODE_V}},
                                 {"trays", translatable("Trays"), {SDL_SCANCODE_T}},
                                 {"sort", translatable("Sort by colour"), {SDL_SCANCODE_C}},
                                 {"spread", translatable("Spread out"), {SDL_SCANCODE_O}},
                                 actions::hint(),
                                 actions::undo(),
                                 actions::redo(),
                                 actions::pause()});
        return keys;
    }

    void draw_cover(Ui& ui, const Rect& box, const Settings& /*settings*/) const override {
        constexpr int lifted = 5;
        const Cut cut(Rules::configure({.options = {{"pieces", "9"}, {"shape", "1x1"}}, .seed = 4}));
        ui.canvas().fill(box, theme::well, theme::gap);
        const auto picture = ui.thumbnails().get(ui, {}, box);
        if (!picture || box.w < 8)
            return;
        const float scale = ui.canvas().scale() * box.w * 0.92F / cut.picture().w;
        const Point middle = box.centre() * ui.canvas().scale();
        SpriteBatch batch(ui.canvas(), cut, *picture, middle_part(*picture, box));
        for (int piece = 0; piece < cut.setup().count(); ++piece)
            if (piece != lifted)
                batch.add({piece, {scale, 0}, Sprite::Part::face}, nearest_cell(middle));
        const Point home = as_point(cut.setup().home_of(lifted));
        const Point axis = polar(0.3F, scale);
        const Cell origin = nearest_cell(middle + (home + Point{-420, 380}) * scale - along(home, axis));
        batch.add({lifted, axis, Sprite::Part::halo}, origin);
        batch.add({lifted, axis, Sprite::Part::face}, origin);
        batch.draw();
    }

    void draw_thumbnail(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& /*settings*/) const override {
        Rect rest = box;
        progress_bar(ui, key_of("saved progress", match.marks().started), rest.cut_bottom(6, 6), progress(match),
                     theme::gold);
        ui.thumbnails().draw(ui, match_of<Rules>(match).setup().picture, rest, theme::gap_small);
    }

    void help(Page& page, const Settings& /*settings*/) const override {
        page.text(tr(
            "Drag the pieces into their places. A click turns a piece; one that is dropped near its place, the right "
            "way up, snaps in for good. Neighbours also join anywhere on the table, and then move as one."));
        page.text(tr(
            "Drag the bare table to move it. The wheel, or two fingers, zoom. Drag with Shift to select many pieces, "
            "then move them, sort them or put them in a tray."));
        page.text(tr(
            "To use a photo of your own, drop it on the window or press “Pictures”. The clock stops when you leave."));
    }

    void key_rows(Page& page) const override {
        page.key_row("←|↑|↓|→", tr("Go from piece to piece, or carry one; faster with Shift"));
        page.key_row(std::string(tr("Space")) + "|Enter", tr("Pick up, or put down"));
        page.key_row("R|Shift+R", tr("Turn the piece; so does the right button"));
        page.key_row("1|2|3|4", tr("Put it in a tray"));
        page.key_row("W|A|S|D", tr("Move the table"));
        page.key_row("−|+|F", tr("Zoom, and show everything"));
        page.key_row("B|E|V|T", tr("The box's picture, edges only, selection, trays"));
        page.key_row("C|O", tr("Sort by colour, spread out"));
        usual_key_rows(page, {UsualKey::hint, UsualKey::pause, UsualKey::undo, UsualKey::pictures});
    }
};

} // namespace

const Game& game() {
    static const Jigsaw jigsaw;
    return jigsaw;
}

} // namespace igroteka::jigsaw
