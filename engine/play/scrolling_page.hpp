#pragma once

#include "engine/play/services.hpp"
#include "engine/ui/page.hpp"

namespace igroteka {

/// A game's page that is only wide rows, such as a grid of levels.
class ScrollingPage final : public GamePage {
public:
    using Rows = std::function<void(Page&)>;
    /// How far down the page it opens.
    using Start = std::function<float(const Page&)>;

    ScrollingPage(std::string_view translatable_title, Rows rows, Start start = {})
        : title_(translatable_title), rows_(std::move(rows)), start_(std::move(start)) {}

    std::string_view title() const override { return tr(title_); }
    void frame(Ui& ui, const Rect& area) override {
        Page page(ui, area, scroll_, metrics::wide_page_width);
        rows_(page);
        page.finish();
        if (const Start start = std::exchange(start_, {})) {
            scroll_.offset = start(page);
            ui.animate();
        }
    }

private:
    std::string_view title_;
    Rows rows_;
    Start start_;
    Scroll scroll_;
};

} // namespace igroteka
