#include "game/jigsaw/view/view.hpp"

#include "engine/language/language.hpp"
#include "engine/picture/decode.hpp"
#include "engine/ui/live_panel.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/picture_game.hpp"
#include "engine/ui/picture_loader.hpp"
#include "engine/ui/sparks.hpp"
#include "game/jigsaw/view/keys.hpp"
#include "game/jigsaw/view/table_painter.hpp"
#include "game/jigsaw/view/toolbar.hpp"
#include "game/jigsaw/view/trays.hpp"

#include <utility>

namespace igroteka::jigsaw {
namespace {

/// About 110 pixels to a piece's side, and never fewer than a large screen has.
std::int64_t pixels_for(const Setup& setup) {
    return std::clamp<std::int64_t>(std::int64_t{12'600} * setup.count(), 3'200'000, most_puzzle_pixels);
}

class View final : public GameView {
public:
    explicit View(Match<Rules>& match)
        : match_(match), scene_(match), hand_(scene_), trays_(scene_, hand_), toolbar_(scene_), painter_(scene_),
          loader_(match.setup().picture, pixels_for(match.setup())) {}

    Stage frame(Ui& ui, const Rect& area, Host& host) override {
        if (match_.playing_back())
            return play_back(ui, area, host);
        Rect table = area;
        const Rect bar = Toolbar::cut_from(table, roominess(ui.canvas().bounds()));
        const Rect side = cut_side(table);
        follow_rules(ui, host);
        scene_.camera.set_window(table);
        if (!picture_ || match_.paused())
            ui.canvas().fill(table, theme::well, theme::gap);
        picture_ = loader_.frame(ui, table, host);
        if (match_.paused())
            paused_card(ui, table);
        else if (picture_)
            play(ui, side, host);
        toolbar_.frame(ui, bar, picture_, host);
        if (match_.over())
            end_card(ui, side,
                     {tr("Complete!"),
                      {},
                      summary(match_),
                      host.records().is_record(match_),
                      finished_at_ + 1,
                      side.w > side.h * 2},
                     host);
        return {.board = {area.x, table.y, area.w, table.h}, .info = area};
    }

    void interrupt() override { hand_.let_go(); }

private:
    Stage play_back(Ui& ui, const Rect& area, Host& host) {
        const Stage stage = lay_out_open_stage(ui.canvas().bounds(), area);
        follow_rules(ui, host);
        scene_.camera.set_window(stage.board);
        if (picture_ = loader_.frame(ui, stage.board, host); picture_)
            play(ui, {}, host);
        score_card(ui, Rect(stage.info).cut_top(130),
                   {tr("Time"), time_played(match_), std::string(no_best),
                    static_cast<float>(scene_.fitted) / static_cast<float>(match_.setup().count())});
        return stage;
    }

    /// For the trays, or the end card.
    Rect cut_side(Rect& table) const {
        if (!match_.over() && (scene_.open_tray == 0 || match_.paused()))
            return {};
        if (table.w > table.h)
            return table.cut_right(match_.over() ? 330 : table.w > 900 ? 300 : 230, theme::gap_small);
        return table.cut_bottom(match_.over() ? 190 : 254, theme::gap_small);
    }

    void play(Ui& ui, const Rect& side, Host& host) {
        Canvas& canvas = ui.canvas();
        const Rect table = scene_.camera.window();
        hand_.begin_on_table(ui, ui.touch(key_of("table"), table, Focusable::no));
        take_table_keys(ui, scene_);
        const int tray = scene_.open_tray != 0 && !match_.over() && side.w > 0 ? trays_.frame(ui, side, *picture_) : 0;
        hand_.follow(ui, tray);
        follow_rules(ui, host);
        const theme::OnBoard colours(canvas);
        canvas.set_clip(table);
        if (ui.drawing()) {
            painter_.draw_table(ui, *picture_, host.settings());
            if (match_.over())
                painter_.draw_whole(ui, *picture_, ui.progress(finished_at_ + 0.5, 0.9));
        }
        sparks_.draw(ui, scene_.camera.to_window(Point{}), scene_.camera.zoom() * piece_side);
        if (toolbar_.shows_box_top() && !match_.over())
            box_top(ui, table);
        canvas.set_clip(tray != 0 ? canvas.bounds() : table);
        if (ui.drawing())
            painter_.draw_carried(ui, *picture_);
        canvas.set_clip(canvas.bounds());
    }

    void follow_rules(Ui& ui, Host& host) {
        scene_.refresh();
        if (match_.advice() && !std::exchange(advised_, true))
            show_hint(*match_.advice());
        advised_ = match_.advice().has_value();
        if (std::exchange(followed_, match_.revision()) == match_.revision())
            return;
        int turned = -1;
        if (std::exchange(jumps_, match_.jumps()) != match_.jumps()) {
            hand_.let_go();
            scene_.hint.reset();
        }
        const Events events = match_.take_events();
        for (const Event& event : events)
            turned = event.kind == Event::Kind::turned ? event.piece : turned;
        if (!events.empty())
            mark(ui, events.back(), host);
        painter_.follow(ui, turned);
        if (std::exchange(was_over_, match_.over()) != match_.over())
            scene_.camera.fit(match_.over() ? scene_.cut.picture() : scene_.everything());
    }

    void mark(Ui& ui, const Event& event, Host& host) {
        const Point place = as_point(scene_.piece(event.piece).at) * (1.F / piece_side);
        switch (event.kind) {
        case Event::Kind::dropped:
        case Event::Kind::stowed: return host.play({{0, 0.06F, pentatonic(-3), 0.2F, 0.8F, 0.2F}}, 0);
        case Event::Kind::turned: return host.play(sounds::tap(), 0);
        case Event::Kind::tidied: return host.play(sounds::rewind(), 0);
        case Event::Kind::joined:
        case Event::Kind::placed:
            scene_.hint.reset();
            scene_.clear_selection();
            sparks_.burst(place, theme::gold, ui.now(), 10, 0.9F);
            return host.play({{0, 0.04F, pentatonic(9), 0.25F, 0.7F, 0.9F},
                              {0.03F, 0.3F, pentatonic(5 + scene_.fitted % 5), 0.16F, 1, 0.6F}},
                             0);
        case Event::Kind::finished: return finale(ui, host);
        }
    }

    void finale(Ui& ui, Host& host) {
        const theme::Palette& bright = theme::palette(theme::Name::dark);
        const std::array colours{bright.gold, bright.glow, bright.danger, white};
        constexpr int bursts = 18;
        finished_at_ = ui.now();
        scene_.hint.reset();
        host.play(sounds::ending(true), 0.1);
        note_finished(match_, match_.setup().picture.picture, host.settings());
        const Rect picture = scene_.cut.picture().scaled(1.F / piece_side);
        for (int burst = 0; burst < bursts; ++burst) {
            const Point spoke = polar(2.4F * static_cast<float>(burst), 0.42F);
            sparks_.burst({spoke.x * picture.w, spoke.y * picture.h}, colours[burst % 4], finished_at_ + 0.07 * burst,
                          16, std::max(picture.w, picture.h) * 0.11F);
        }
    }

    void show_hint(const Advice<Command>& advice) {
        const auto& move = std::get<Move>(advice.commands.back());
        const Piece& piece = scene_.piece(move.piece);
        int turn = piece.turn;
        for (const Command& command : advice.commands)
            if (const auto* quarter = std::get_if<Turn>(&command))
                turn += quarter->clockwise ? 1 : 3;
        scene_.hint = {move.piece, move.to, turn % 4};
        if (piece.tray != 0)
            scene_.open_tray = piece.tray;
        else
            scene_.pointed = move.piece;
        scene_.camera.reveal(bounds_of(std::array{as_point(move.to), as_point(piece.tray == 0 ? piece.at : move.to)})
                                 .inset(-scene_.box_round({}).w));
    }

    void box_top(Ui& ui, const Rect& table) {
        const float part = box_top_large_ ? 0.8F : 0.34F;
        Rect box = fitted(match_.setup().picture.aspect(), {0, 0, table.w * part, table.h * part});
        box = {table.x + theme::gap, table.y + theme::gap, box.w, box.h};
        const Id id = key_of("box top");
        box_top_large_ ^= ui.touch(id, box).clicked;
        ui.canvas().fill(box.inset(-4), ui.focus() == id ? theme::glow : theme::text, theme::gap_small);
        draw_picture(ui.canvas(), *picture_, {0, 0, 1, 1}, box, theme::gap_tiny);
        ui.offer_tooltip(id, box, tr("Click to change its size"));
    }

    void paused_card(Ui& ui, const Rect& table) {
        hand_.let_go();
        Rect card = Rect::around(table.centre(), std::min(table.w, 240.F), 120);
        label(ui, card.cut_top(52, theme::gap), tr("Pause"), {{36, Weight::bold}, theme::text, Align::centre});
        if (button(ui, key_of("go on"), card, {.text = tr("Continue"), .icon = "play", .look = Button::Look::accent}) ||
            (ui.focus() == no_widget && ui.take_confirm()))
            match_.set_paused(false);
    }

    Match<Rules>& match_;
    Scene scene_;
    Hand hand_;
    Trays trays_;
    Toolbar toolbar_;
    TablePainter painter_;
    PictureLoader loader_;
    const Mipmap* picture_ = nullptr;
    Sparks sparks_;
    std::optional<std::uint64_t> followed_;
    int jumps_ = 0;
    bool advised_ = false;
    bool was_over_ = false;
    bool box_top_large_ = false;
    double finished_at_ = -Ui::never;
};

} // namespace

std::unique_ptr<GameView> make_view(AnyMatch& match) {
    return std::make_unique<View>(match_of<Rules>(match));
}

std::string summary(const AnyMatch& match) {
    const auto& game = match_of<Rules>(match);
    const int count = game.setup().count();
    const std::string pieces = match.over()
                                   ? tr_count("{} piece", "{} pieces", count)
                                   : std::to_string(pieces_fitted(game.state())) + " / " + std::to_string(count);
    return pieces + " · " + time_played(match);
}

} // namespace igroteka::jigsaw
