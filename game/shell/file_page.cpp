#include "game/shell/file_page.hpp"

namespace igroteka {
namespace {

class FilePage final : public GamePage {
public:
    FilePage(FilePurpose purpose, Shell& shell)
        : purpose_(std::move(purpose)), shell_(shell), picker_(shell.platform().pick_file({purpose_.wanted, {}})) {}

    std::string_view title() const override { return tr(purpose_.title); }
    std::string_view way_back() const override { return tr(purpose_.way_back); }
    void go_back() override { shell_.ask(purpose_.opened_from); }

    void frame(Ui& ui, const Rect& area) override {
        for (const Path& file : picker_->frame(ui, area))
            shell_.ask([use = purpose_.use, file] { use(file); });
    }

private:
    FilePurpose purpose_;
    Shell& shell_;
    std::unique_ptr<FilePicker> picker_;
};

} // namespace

void ask_for_file(FilePurpose purpose, Shell& shell) {
    shell.ask([purpose = std::move(purpose), &shell] { shell.open_page(std::make_unique<FilePage>(purpose, shell)); });
}

} // namespace igroteka
