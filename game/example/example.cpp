// The board view and the facts of Lamps. docs/developing.md walks through this folder.

#include "engine/play/game.hpp"
#include "game/example/rules.hpp"
#include "game/games.hpp"

namespace igroteka::example {
namespace {

constexpr Action press_lamp{
    .name = "press", .label = translatable("Choose"), .keys = {SDL_SCANCODE_SPACE}, .pad = Pad::a};

Rect lamp_box(const Rect& board, const State& state, Cell cell) {
    const int size = state.lamps.width();
    const float gap = board.w * 0.02F;
    return board.inset(gap).row(cell.y, size, gap).column(cell.x, size, gap);
}

/// `glow_of` says how bright each lamp is drawn, 0 to 1.
void draw_lamps(Ui& ui, const Rect& board, const State& state, const std::function<float(Cell)>& glow_of) {
    ui.canvas().fill(board, ui.theme().well, board.w * 0.04F);
    for (int index = 0; index < state.lamps.size(); ++index) {
        const Cell cell = state.lamps.cell_at(index);
        const Rect box = lamp_box(board, state, cell);
        ui.canvas().fill(box, mix(ui.theme().tile_top, ui.theme().gold, glow_of(cell)), box.w * 0.18F);
    }
}

void draw_still(Ui& ui, const Rect& board, const State& state) {
    draw_lamps(ui, board, state, [&](Cell cell) { return static_cast<float>(state.lamps[cell]); });
}

class LampBoard final : public BoardViewOf<Rules> {
public:
    using BoardViewOf::BoardViewOf;

    BoardShape shape() const override { return {.aspect = 1}; }

    void frame(Ui& ui, const Rect& box, Services& /*services*/) override {
        draw_lamps(ui, box, state(), [&](Cell cell) { return ui.ease(key_of("lamp", cell), state().lamps[cell]); });
        for (int index = 0; index < state().lamps.size(); ++index) {
            const Cell cell = state().lamps.cell_at(index);
            const Rect lamp = lamp_box(box, state(), cell);
            const Touch touch = ui.touch(key_of("lamp", cell), lamp, Focusable::no);
            if (touch.clicked)
                send({cell});
            if ((touch.hovered || cell == cursor_) && !match().over())
                focus_ring(ui, lamp, lamp.w * 0.18F);
        }
    }

    void act(const ActionEvent& event, Ui& /*ui*/, Services& /*services*/) override {
        if (event.released)
            return;
        const Cell at = cursor_.value_or(Cell{});
        if (const std::optional<Direction> way = actions::direction_of(event.action))
            cursor_ = cursor_ && state().lamps.contains(at + offset(*way)) ? at + offset(*way) : at;
        else if (cursor_)
            send({at});
    }

    Status status(Ui& /*ui*/, Services& services) override {
        Figure moves = count_figure(tr("Moves"), state().moves, services.records().best_for(match()));
        moves.main = true;
        return {.figures = {moves, time_figure(match())}};
    }

    Ending ending(Ui& /*ui*/, Services& /*services*/) override { return {.title = tr("Solved!")}; }

private:
    void on_events(const Events& /*events*/, int /*speed*/, Ui& /*ui*/, Services& services) override {
        services.play(match().over() ? sounds::ending(true) : sounds::tap(), 0);
    }

    /// The keyboard's, once an arrow has been pressed.
    std::optional<Cell> cursor_;
};

constexpr std::string_view how_to_play =
    translatable("Put out all the lamps. Pressing one switches it and its four neighbours.");

class Lamps final : public Game {
public:
    Lamps()
        : Game({.kind = kind_of<Rules>(),
                .title = translatable("Lamps"),
                .modes = {{translatable("Classic"), translatable("Five lamps by five.")},
                          {translatable("Small"), translatable("Three lamps by three.")}},
                .actions = actions::steering_and({press_lamp}, true),
                .bar = {actions::undo, actions::new_game},
                .tips = {{how_to_play, 3}},
                .joined_daily_round = day_of(std::chrono::year(2030) / 1 / 1)}) {}

    std::unique_ptr<BoardView> make_board(AnyMatch& match) const override { return std::make_unique<LampBoard>(match); }
    void help(Page& page) const override { page.text(tr(how_to_play)); }

    std::string summary(const AnyMatch& match) const override {
        return tr_count("{} move", "{} moves", match_of<Rules>(match).state().moves);
    }

    void draw_cover(Ui& ui, const Rect& box, const Settings& /*settings*/) const override {
        std::vector<Press> unheard;
        draw_still(ui, box, Rules::start({.size = 3}, unheard));
    }

    void draw_thumbnail(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& /*settings*/) const override {
        draw_still(ui, box, match_of<Rules>(match).state());
    }
};

} // namespace

const Game& game() {
    static const Lamps lamps;
    return lamps;
}

} // namespace igroteka::example
