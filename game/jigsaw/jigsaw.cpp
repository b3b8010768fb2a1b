#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/games.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/rules/table.hpp"
#include "game/jigsaw/view/table_painter.hpp"
#include "game/jigsaw/view/table_view.hpp"
#include "game/jigsaw/view/tools.hpp"
#include "game/pictures/picture_game.hpp"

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

GameFacts jigsaw_facts() {
    std::vector<Action> own = table_actions();
    own.push_back(PictureGame::choose_picture);
    return {
        .kind = kind(),
        .title = translatable("Jigsaw"),
        .modes = {{translatable("Classic"),
                   translatable("Any picture, in 6 to 5,000 pieces. Each count and kind of cut keeps its best time.")}},
        .actions = std::move(own),
        .bar = {actions::undo, actions::hint, show_box, show_edges},
        .tips = {{translatable("Drag a piece to its place, and click to turn it. Pieces that fit snap together."), 4},
                 {translatable("Start with the frame: this shows only the edge pieces."), 6, show_edges.name},
                 {translatable("Any photo can be a puzzle: drop it on the window, or look here."), 0,
                  PictureGame::choose_picture.name}},
        .joined_daily_round = first_round,
        .tune = {4.4, {4, 1, 2, 6, 4, 1, 5, 1}, 2, 0.35F},
        .watch = GameFacts::Watch::none};
}

class Jigsaw final : public PictureGame {
public:
    Jigsaw() : PictureGame(jigsaw_facts()) {}

    std::string summary(const AnyMatch& match) const override {
        const auto& game = match_of<Rules>(match);
        const int count = game.setup().count();
        const std::string pieces = match.over()
                                       ? tr_count("{} piece", "{} pieces", count)
                                       : std::to_string(pieces_fitted(game.state())) + " / " + std::to_string(count);
        return pieces + " · " + time_played(match);
    }

    std::string best_text(const Records::Best& best) const override {
        return clock_text(best.value / ticks_per_second);
    }
    std::unique_ptr<BoardView> make_board(AnyMatch& match) const override { return std::make_unique<TableView>(match); }
    Cell grid_of(const Options& options) const override { return Rules::configure({.options = options}).grid; }
    void settings_rows(Page& page, Settings& settings) const override { TablePainter::settings_rows(page, settings); }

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

    void draw_cover(Ui& ui, const Rect& box, const Settings& /*settings*/) const override {
        constexpr int lifted = 5;
        const Cut cut(Rules::configure({.options = {{"pieces", "9"}, {"shape", "1x1"}}, .seed = 4}));
        ui.canvas().fill(box, ui.theme().well, metrics::gap);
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
        progress_bar(ui, key_of("saved progress", match.info().started), rest.cut_bottom(6, 6), progress(match),
                     ui.theme().gold);
        ui.thumbnails().draw(ui, match_of<Rules>(match).setup().picture, rest, metrics::gap_small);
    }

    void help(Page& page) const override {
        page.text(tr(
            "Drag the pieces into their places. A click turns a piece; one that is dropped near its place, the right "
            "way up, snaps in for good. Neighbours also join anywhere on the table, and then move as one."));
        page.text(tr(
            "Drag the bare table to move it. The wheel, or two fingers, zoom. Drag with Shift to select many pieces, "
            "then move them, sort them or put them in a tray."));
        page.text(tr(
            "To use a photo of your own, drop it on the window or press “Pictures”. The clock stops when you leave."));
        page.text(tr(
            "On a phone the loose pieces wait in a strip. Slide it along, tap a piece to turn it, and drag it out."));
        page.text(tr("The arrows go from piece to piece, or carry one; faster with Shift."));
    }
};

} // namespace

const Game& game() {
    static const Jigsaw jigsaw;
    return jigsaw;
}

} // namespace igroteka::jigsaw
