#include "game/lines/view/turn_animation.hpp"

#include "engine/ui/motion.hpp"
#include "game/lines/view/modes.hpp"

namespace igroteka::lines {
namespace {

constexpr double grow_seconds = 0.2;
constexpr double pop_seconds = 0.22;
constexpr double stagger = 0.035;

Point place_of(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

Point centre_of(Cell cell) {
    return place_of(cell) + Point{0.5F, 0.5F};
}

Point along(const std::vector<Cell>& path, float part) {
    const float steps = part * static_cast<float>(path.size() - 1);
    const auto done = std::min(static_cast<std::size_t>(steps), path.size() - 1);
    return mix(place_of(path[done]), place_of(path[std::min(done + 1, path.size() - 1)]),
               steps - static_cast<float>(done));
}

} // namespace

void TurnAnimation::begin(Ui& ui, const Events& events, Services& services, bool is_record) {
    finish();
    ends_at_ = ui.now();
    // With nothing to wait for, the sounds come together.
    const auto clock = [&] { return ui.reduced_motion() ? ends_at_ = ui.now() : ui.now(); };
    for (const Event& event : events) {
        if (const auto* move = std::get_if<Moved>(&event))
            roll(*move, services, clock());
        else if (const auto* added = std::get_if<Spawned>(&event))
            grow(added->ball, services, clock());
        else if (const auto* lines = std::get_if<Cleared>(&event))
            pop(*lines, services, clock());
        else if (std::holds_alternative<Ended>(event))
            services.play(sounds::ending(is_record), ends_at_ - ui.now());
    }
}

void TurnAnimation::roll(const Moved& move, Services& services, double now) {
    const int percent = services.settings().number(ball_speed_setting, 100, ball_speeds.least, ball_speeds.most);
    const double seconds = std::min(0.25, 0.1 + 0.02 * static_cast<double>(move.path.size() - 1)) * 100 / percent;
    actors_.push_back({move.colour, move.path, ends_at_, seconds});
    const auto length = static_cast<float>(seconds);
    services.play({{0, length, pentatonic(0), 0.12F, 1.5F}, {length, 0.1F, pentatonic(2), 0.26F, 0.9F, 0.4F}},
                  ends_at_ - now);
    ends_at_ += seconds;
}

void TurnAnimation::grow(const Ball& ball, Services& services, double now) {
    if (colours_added_.empty())
        balls_added_at_ = ends_at_;
    const double start = balls_added_at_ + stagger * static_cast<double>(colours_added_.size());
    colours_added_.push_back(ball.colour);
    actors_.push_back({.colour = ball.colour, .path = {ball.cell}, .grows_at = start});
    services.play({{0.06F, 0.07F, pentatonic(3 + ball.colour), 0.07F, 1.3F}}, start - now);
    ends_at_ = start + grow_seconds;
}

void TurnAnimation::pop(const Cleared& lines, Services& services, double now) {
    // The pop spreads from the ball that made the line.
    const auto is_cleared = [&](const Actor& actor) {
        return std::any_of(lines.balls.begin(), lines.balls.end(),
                           [&](const Ball& ball) { return ball.cell == actor.path.back(); });
    };
    const auto maker = std::find_if(actors_.begin(), actors_.end(), is_cleared);
    const Cell origin = maker != actors_.end() ? maker->path.back() : lines.balls.front().cell;
    scored_at_ = ends_at_;
    Point sum;
    for (const Ball& ball : lines.balls) {
        auto actor = std::find_if(actors_.begin(), actors_.end(),
                                  [&](const Actor& other) { return other.path.back() == ball.cell; });
        if (actor == actors_.end())
            actor = actors_.insert(actors_.begin(), {ball.colour, {ball.cell}});
        const int distance = std::max(std::abs(ball.cell.x - origin.x), std::abs(ball.cell.y - origin.y));
        actor->pops_at = scored_at_ + stagger * distance / 2;
        ends_at_ = std::max(ends_at_, actor->pops_at + pop_seconds);
        sparks_.burst(centre_of(ball.cell), colour_of(ball.colour), actor->pops_at + pop_seconds * 0.35, 9);
        sum = sum + centre_of(ball.cell);
    }
    Point middle = sum * (1 / static_cast<float>(lines.balls.size()));
    middle.y = std::max(middle.y, 0.9F);
    if (lines.points > 0)
        sparks_.caption(middle, "+" + std::to_string(lines.points), scored_at_ + pop_seconds / 2);
    services.play(sounds::reward(static_cast<int>(lines.balls.size())), scored_at_ - now);
}

void TurnAnimation::finish() {
    actors_.clear();
    colours_added_.clear();
    balls_added_at_ = scored_at_ = ends_at_ = -Ui::never;
}

void TurnAnimation::cancel() {
    finish();
    sparks_.clear();
}

bool TurnAnimation::shows(Cell cell) const {
    return std::any_of(actors_.begin(), actors_.end(),
                       [cell](const Actor& actor) { return actor.path.back() == cell; });
}

void TurnAnimation::draw(Ui& ui, const BoardLayout& layout, const BallPainter& balls) {
    for (const Actor& actor : actors_)
        draw_actor(ui, layout, balls, actor);
    sparks_.draw(ui, layout.origin(), layout.pitch());
    if (ui.progress(ends_at_, 0) >= 1)
        actors_.clear();
}

void TurnAnimation::draw_actor(Ui& ui, const BoardLayout& layout, const BallPainter& balls, const Actor& actor) const {
    const float rolled = ease_in_out(ui.progress(actor.rolls_at, actor.roll_seconds));
    const float grown = ui.progress(actor.grows_at, grow_seconds);
    const float popped = actor.pops_at == Ui::never ? 0 : ui.progress(actor.pops_at, pop_seconds);
    if ((grown <= 0 && seed_size_ == 0) || popped >= 1)
        return;
    if (rolled < 1) {
        const float step = 0.22F / static_cast<float>(actor.path.size() - 1);
        constexpr int trail = 7;
        for (int back = trail; back > 0; --back) {
            const float behind = rolled - step * static_cast<float>(back) * std::sin(pi * rolled);
            const float strength = 1 - static_cast<float>(back) / (trail + 1);
            ui.canvas().disc(layout.tile_at(along(actor.path, std::max(0.F, behind))).centre(),
                             layout.pitch() * mix(0.12F, 0.33F, strength),
                             colour_of(actor.colour).faded(0.25F * strength));
        }
    }
    // It swells, then bursts.
    constexpr float swelling = 0.35F;
    const float burst = std::max(0.F, (popped - swelling) / (1 - swelling));
    const float size = mix(seed_size_, 1.F, overshoot(grown)) *
                       (1 + 0.2F * ease_out(std::min(1.F, popped / swelling))) * (1 - burst * burst);
    balls.draw(layout.tile_at(along(actor.path, rolled)), actor.colour, {.size = size, .opacity = 1 - burst * burst});
}

} // namespace igroteka::lines
