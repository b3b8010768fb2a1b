#include "game/blocks/blocks.hpp"

#include "engine/language/language.hpp"
#include "game/blocks/rules/kind.hpp"
#include "game/blocks/view/controls.hpp"
#include "game/blocks/view/look.hpp"
#include "game/blocks/view/view.hpp"
#include "game/blocks/view/words.hpp"

namespace igroteka::blocks {
namespace {

class Blocks final : public Game {
public:
    const GameKind& kind() const override { return blocks::kind(); }
    std::string_view title() const override { return tr("Blocks"); }
    ModeText mode_text(std::string_view mode) const override { return blocks::mode_text(mode); }
    std::string summary(const AnyMatch& match) const override { return blocks::summary(match); }
    std::unique_ptr<GameView> make_view(AnyMatch& match) const override { return blocks::make_view(match); }
    void settings_rows(Page& page, Settings& settings) const override { Controls::settings_rows(page, settings); }
    void key_rows(Page& page) const override { Controls::key_rows(page); }

    std::string best_text(const Records::Best& best) const override {
        return best.lower_is_better ? race_time(best.value) : std::to_string(best.value);
    }

    Choice daily(Day day) const override {
        constexpr std::array modes{"timed", "sprint", "dig"};
        return {modes[day % 3]};
    }

    Tune tune() const override { return {2.6, {6, 3, 4, 1, 2, 6, 5, 6}, 8, 0.7F}; }

    std::vector<Lesson> lessons() const override {
        return {{tr("← and → move the piece, ↑ turns it and ↓ lowers it. Or drag it, and tap to turn."), 2},
                {tr("Fill a row from wall to wall to clear it."), 4},
                {tr("Other modes show the pieces to come, and drop one at once with Space."), 0, key_of("mode")}};
    }

    std::vector<KeyAction> key_actions() const override { return Controls::key_actions(); }

    void draw_cover(Ui& ui, const Rect& box, const Settings& /*settings*/) const override {
        constexpr std::array<std::string_view, 8> rows{"........", "..333...", "...3....", "........",
                                                       "1.....22", "17...522", "17..5544", "177.544."};
        Bricks field(8, 8);
        for (int index = 0; index < field.size(); ++index) {
            const Cell cell = field.cell_at(index);
            field[cell] = static_cast<Brick>(std::max(0, rows[cell.y][cell.x] - '0'));
        }
        draw_still_field(ui.canvas(), box, field, field.height());
    }

    void draw_thumbnail(Ui& ui, const Rect& box, const AnyMatch& match, const Settings& /*settings*/) const override {
        const Bricks& field = match_of<Rules>(match).state().field;
        draw_still_field(ui.canvas(), box, field, std::min(field.height(), 20));
    }

    void help(Page& page, const Settings& /*settings*/) const override {
        page.text(
            tr("Move and turn the falling pieces to fill whole rows. Full rows vanish; the game ends when a new "
               "piece has no room. In the classic mode one, two, three, four or five rows at once score 1, 4, 9, 16 "
               "or 25, and each clear raises the speed."));
        page.text(
            tr("The other modes show five pieces ahead and where the piece will land. You can hold one for later, "
               "and a piece that has landed can still be moved for half a second."));
        page.text(
            tr("There, one to four rows score 100, 300, 500 or 800, times the level. You earn more for turning a "
               "T into a tight spot (a T-spin), for clearing with every piece (a combo), for four rows or T-spins "
               "back to back, and for emptying the field."));
        page.text(tr("With a finger or the mouse: drag the piece, and tap to turn it. In those other modes, flick down "
                     "to drop it and up to hold it."));
    }
};

} // namespace

const Game& game() {
    static const Blocks blocks;
    return blocks;
}

} // namespace igroteka::blocks
