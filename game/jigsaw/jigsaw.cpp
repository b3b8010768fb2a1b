#include "engine/core/text.hpp"
#include "engine/language/language.hpp"
#include "engine/play/rivalry.hpp"
#include "engine/session/handicapped_play.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/thumbnails.hpp"
#include "game/games.hpp"
#include "game/jigsaw/rules/rules.hpp"
#include "game/jigsaw/rules/table.hpp"
#include "game/jigsaw/view/child_view.hpp"
#include "game/jigsaw/view/new_puzzle.hpp"
#include "game/jigsaw/view/table_painter.hpp"
#include "game/jigsaw/view/table_view.hpp"
#include "game/jigsaw/view/tools.hpp"
#include "game/pictures/next_puzzle.hpp"
#include "game/pictures/picture_game.hpp"

namespace igroteka::jigsaw {
namespace {

GameFacts jigsaw_facts() {
    std::vector<Action> own = table_actions();
    own.insert(own.end(), {PictureGame::choose_picture, PictureGame::send_action, next_picture, play_more_pieces});
    return {
        .kind = kind(),
        .title = translatable("Jigsaw"),
        .modes = {{translatable("Classic"),
                   translatable("Any picture, in 6 to 10,000 pieces. Each count and kind of cut keeps its best time.")},
                  {.title = translatable("For a child"),
                   .description =
                       translatable("A few large pieces that never turn, and a board that shows where they go."),
                   .bar = {actions::hint},
                   .undo = false,
                   .has_tips = false}},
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

/// The computer knows where every piece goes, so only its pace is a contest.
MatchPtr computer_game(const Choice& choice, Strength strength, const Cancel& cancel) {
    constexpr std::array percent{170, 100, 55};
    const Setup setup = Rules::configure(choice);
    // A piece takes longer to find among many, and when it is turned.
    const int search = (3000 + 60 * std::min(setup.count(), 200)) * (setup.rotation ? 13 : 10) / 10;
    return play_with_handicap<Rules>(
        kind(), choice,
        {.milliseconds = search * percent[static_cast<int>(strength)] / 100, .most_plans = 2 * setup.count()}, cancel);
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
    std::unique_ptr<BoardView> make_board(AnyMatch& match) const override {
        if (match_of<Rules>(match).setup().for_child)
            return std::make_unique<ChildView>(match);
        return std::make_unique<TableView>(match);
    }
    Cell cut_grid(const Choice& choice) const override { return Rules::configure(choice).grid; }
    std::vector<Shape> cut_lines(const Choice& choice) const override { return Cut(Rules::configure(choice)).lines(); }
    bool is_for_child(const Settings& settings) const override { return chooses_for_child(settings); }
    void suit_to_child(Settings& settings) const override {
        settings.set(mode_setting_of(Rules::name), std::string(child_mode));
    }
    void settings_rows(Page& page, Settings& settings) const override { TablePainter::settings_rows(page, settings); }

    float progress(const AnyMatch& match) const override {
        const auto& game = match_of<Rules>(match);
        return static_cast<float>(pieces_fitted(game.state())) / static_cast<float>(game.setup().count());
    }

    Options options(const Settings& settings, std::string_view mode) const override {
        Options chosen = picture_in(settings).options();
        chosen.merge(chosen_options(settings, mode));
        return chosen;
    }

    void setup_rows(Page& page, Settings& settings, Cell shape) const override {
        new_puzzle_rows(page, settings, shape);
    }

    std::string setup_text(const Choice& choice) const override {
        const Setup setup = Rules::configure(choice);
        std::string text = tr_count("{} piece", "{} pieces", setup.count());
        if (setup.for_child)
            return text.append(" · ").append(tr("For a child"));
        if (setup.cut != CutStyle::classic)
            text.append(" · ").append(cut_name(setup.cut));
        if (!setup.rotation)
            text.append(" · ").append(tr("upright"));
        return setup.has_grid ? text : text.append(" · ").append(tr("no grid"));
    }

    Choice daily(Day day) const override {
        return {"classic",
                {{"picture", daily_picture(day)}, {"pieces", weekday_of(day) < 5 ? "24" : "48"}, {"rotation", "off"}}};
    }

    /// A rival's table stays hidden, as it would show where pieces go.
    Rivalry rivalry(const Choice& choice) const override {
        // Its game is worked out beforehand, in a time that grows with the square of the count.
        constexpr int most_for_computer = 2100;
        const Setup setup = Rules::configure(choice);
        Rivalry rivalry{.possible = !setup.for_child};
        rivalry.headway = [count = setup.count()](const AnyMatch& match) {
            return Headway{pieces_fitted(match_of<Rules>(match).state()), count};
        };
        if (rivalry.possible && setup.count() <= most_for_computer)
            rivalry.computer = [choice](Strength strength, const Cancel& cancel) {
                return computer_game(choice, strength, cancel);
            };
        return rivalry;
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
        page.text(tr("In a child's puzzle a piece is dragged to its place; or tapped, and then its place is tapped."));
        page.text(tr("The arrows go from piece to piece, or carry one; faster with Shift."));
    }
};

} // namespace

const Game& game() {
    static const Jigsaw jigsaw;
    return jigsaw;
}

} // namespace igroteka::jigsaw
