#pragma once

#include "game/jigsaw/view/box_top.hpp"
#include "game/jigsaw/view/puzzle_view.hpp"
#include "game/jigsaw/view/strip.hpp"
#include "game/jigsaw/view/table_painter.hpp"

namespace igroteka::jigsaw {

/// The table, the trays and the picture on the box.
class TableView final : public PuzzleView {
public:
    explicit TableView(AnyMatch& shown);

    void frame(Ui& ui, const Rect& box, Services& services) override;
    Status status(Ui& ui, Services& services) override;
    ActionState state_of(const Action& action) const override;
    bool cancel() override;
    void interrupt() override { hand_.let_go(); }

private:
    void use(const ActionEvent& event, Ui& ui, Services& services) override;
    void draw(Ui& ui, const Rect& table, const Settings& settings);
    void on_events(const Events& events, int speed, Ui& ui, Services& services) override;
    void on_jump(Ui& ui) override;
    void follow_state(Ui& ui, int turned);
    void mark(Ui& ui, const Event& event, Services& services);
    void show_hint(const Advice<Command>& hint);
    Rect cut_trays(const Ui& ui, Rect& table);

    Scene scene_{match(), commands()};
    Hand hand_{scene_};
    Trays trays_{scene_, hand_};
    Strip strip_{scene_, hand_};
    TablePainter painter_{scene_};
    BoxTop box_top_;
    /// Keys that wait for the picture: one that needs it, and all that followed.
    std::vector<ActionEvent> waiting_;
    bool is_restored_ = false;
    /// A replay hears no input, and must not replace the viewpoint of the game that it shows.
    bool is_played_ = false;
    bool has_hint_ = false;
    bool was_over_ = false;
};

} // namespace igroteka::jigsaw
