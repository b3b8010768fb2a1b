#include "game/blocks/view/well_view.hpp"

#include "engine/language/language.hpp"
#include "game/blocks/view/options.hpp"

#include <algorithm>

namespace igroteka::blocks {
namespace {

constexpr Action next_rival{.name = "next rival", .label = translatable("Next rival"), .when = When::over};

float aspect_of(const Setup& setup, Columns columns) {
    const Point extent = WellLayout::extent(setup, columns);
    return extent.x / extent.y;
}

std::string_view title_of_ending(const Setup& setup, const State& state) {
    if (setup.mode == Mode::two)
        return state.won ? tr("Player 1 wins") : tr("Player 2 wins");
    if (setup.rival > 0)
        return state.won ? tr("You win!") : tr("Computer wins");
    return !state.won ? "" : setup.mode == Mode::timed ? tr("Time is up") : tr("Finished!");
}

} // namespace

BoardShape WellView::shape() const {
    if (setup().has_two_sides())
        return {.is_table = true};
    if (!setup().is_modern())
        return {aspect_of(setup(), Columns::none)};
    return {.aspect = aspect_of(setup(), Columns::two), .upright_aspect = aspect_of(setup(), Columns::one)};
}

Status WellView::status(Ui& ui, Services& services) {
    Status status = scoreboard_.status(ui, services.records());
    if (editor_)
        status.remark.text = editor_->advice();
    else if (state().arranged)
        status.remark.text = tr("This game sets no records.");
    return status;
}

Ending WellView::ending(Ui& /*ui*/, Services& /*services*/) {
    // A rival can lose at any moment, while the player's hands are still busy.
    Ending ending{.title = title_of_ending(setup(), state()), .since = ended_at_ + (state().contest ? 1.2 : 0.5)};
    if (!setup().is_modern())
        return ending;
    const Tally& tally = state().side(setup().mode == Mode::two && !state().won ? 1 : 0).tally;
    ending.figures = tally_figures(tally);
    if (setup().mode == Mode::two)
        ending.subtitle = tr("The winner's figures");
    if (ending.figures.size() % 3 != 0)
        ending.figures.push_back({std::string(tr("Placed")), std::to_string(tally.pieces)});
    if (state().won && setup().rival > 0 && setup().rival < strongest_rival && !match().info().unranked)
        ending.first = next_rival;
    return ending;
}

void WellView::frame(Ui& ui, const Rect& box, Services& services) {
    const Settings& settings = services.settings();
    Rect room = box;
    if (editor_) {
        ui.mark(key_of("board"), box);
        editor_->buttons(ui, room, settings);
    }
    const std::vector<WellLayout> wells = lay_out_wells(ui.canvas(), room, setup());
    if (!editor_)
        gestures_.frame(ui, wells[0], box);
    countdown_places_.clear();
    for (int player = 0; player < std::ssize(wells); ++player) {
        const WellLayout& well = wells[player];
        Rect field = well.field();
        ui.mark(key_of("field", player), field);
        sides_[player].draw(ui, well, settings, player == 0 ? suggestion() : std::nullopt);
        if (teaches_keys(well, player)) {
            const Rect legend = field.inset(well.pitch() * 0.3F, well.pitch() * 5);
            Controls::draw_legend(ui, legend, player, services);
            field = field.cut_top(legend.y - field.y).inset(field.w / 4, 0).moved({0, well.pitch() / 2});
        }
        countdown_places_.push_back(field);
    }
    for (int player = 0; player < 2 && state().contest; ++player)
        sides_[player].effects().draw_attack(ui, wells[player], wells[1 - player]);
    if (editor_)
        editor_->frame(ui, wells[0], settings);
    fault_notes_.draw(ui, wells);
}

/// Two players are shown their keys until they have placed a few pieces, if the words fit in the well.
bool WellView::teaches_keys(const WellLayout& well, int player) const {
    constexpr int pieces_to_learn = 3;
    constexpr float least_width = 190;
    return setup().mode == Mode::two && state().side(player).turn < pieces_to_learn && !state().over &&
           state().contest->interval == 0 && !fault_notes_.in_replay() && well.field().w >= least_width;
}

void WellView::act(const ActionEvent& event, Ui& /*ui*/, Services& services) {
    const Action& action = event.action;
    const std::span<const Action> moves = Controls::moves();
    if (is_among(action, moves)) {
        if (const std::optional<Steer> move = controls_.at(event.player).act(event))
            steer(*move);
    } else if (event.released) {
        return;
    } else if (action == quick_restart) {
        services.emit(actions::new_game);
    } else if (action == set_up && editor_) {
        editor_.reset();
    } else if (action == set_up) {
        editor_.emplace(match(), commands());
    } else if (action == next_rival) {
        choose_rival(services.settings(), setup().rival + 1);
        services.launch({&kind(), match().choice().mode, {{"wins", std::to_string(setup().wins)}}});
    }
}

ActionState WellView::state_of(const Action& action) const {
    if (action == set_up)
        return {.hidden = setup().mode != Mode::calm,
                .lit = editor_.has_value(),
                .label = editor_ ? tr("Done") : "",
                .icon = editor_ ? "check" : ""};
    // Where two share a keyboard, a slip of one's finger would end the other's game.
    if (action == quick_restart)
        return {.hidden = !setup().is_modern() || setup().mode == Mode::two};
    return {.hidden = !Controls::allows(setup(), action)};
}

bool WellView::cancel() {
    const bool was_editing = editor_.has_value();
    editor_.reset();
    return was_editing;
}

bool WellView::paste(const std::string& text, Services& /*services*/) {
    std::vector<Shape> shapes = queue_in(text);
    if (setup().mode != Mode::calm || shapes.empty())
        return false;
    send(SetQueue{std::move(shapes)});
    return true;
}

void WellView::tick(const Settings& settings) {
    for (Controls& controls : std::span(controls_).first(setup().mode == Mode::two ? 2 : 1))
        for (const Steer& move : controls.tick(settings))
            steer(move);
}

void WellView::interrupt() {
    for (Controls& controls : controls_)
        controls.release_all();
}

void WellView::steer(const Steer& move) {
    // Lowering repeats at once, which would carry a cursor too far.
    if (!editor_)
        send(move);
    else if (move.move != Move::down || move.stroke != Stroke::held)
        editor_->steer(move.move);
}

void WellView::on_events(const Events& events, int speed, Ui& ui, Services& services) {
    for (SideView& side : std::span(sides_).first(state().contest ? 2 : 1))
        side.hear(ui, events, services, speed > 2);
    for (const Event& event : events) {
        // The computer has taken over.
        if (std::holds_alternative<Locked>(event.what))
            editor_.reset();
        if (!std::holds_alternative<Ended>(event.what) || std::exchange(ended_at_, ui.now()) == ui.now())
            continue;
        const bool won = state().contest ? setup().mode == Mode::two || state().contest->winner == 0 : state().won;
        services.play(sounds::ending(won || services.records().is_record(match())), 0.25);
    }
}

void WellView::on_jump(Ui& /*ui*/) {
    for (SideView& side : sides_)
        side.forget_motion();
    if (editor_)
        editor_->follow_undo();
}

/// Where the hint leads is found by playing it on a copy.
std::optional<Suggestion> WellView::suggestion() const {
    const auto& hint = match().hint();
    if (!hint)
        return std::nullopt;
    State ahead = hint->asked_about;
    Events events;
    for (const Command& command : hint->commands)
        Rules::apply(setup(), ahead, command, events);
    for (const Event& event : events)
        if (const auto* lock = std::get_if<Locked>(&event.what))
            return Suggestion{lock->piece, std::get<Steer>(hint->commands.front()).move == Move::hold};
    return std::nullopt;
}

} // namespace igroteka::blocks
