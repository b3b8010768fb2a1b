#include "engine/platform/web/browser.hpp"

#include "engine/core/assets.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/web/page.hpp"
#include "engine/ui/page.hpp"

#include <emscripten/em_macros.h>

#include <map>

// SDL's sound calls these from script of its own, where the linker does not look.
EM_JS_DEPS(sdl_sound, "$autoResumeAudioContext,$dynCall")

namespace igroteka::web {
namespace {

/// The browser's own dialog, over a page from which it can be opened again.
class FileDialog final : public FilePicker {
public:
    explicit FileDialog(Purpose purpose) : purpose_(std::move(purpose)) { open(purpose_.pictures); }

    std::vector<Path> frame(Ui& ui, Rect area) override {
        Page page(ui, area, scroll_);
        if (button(ui, key_of("file dialog"), page.take_controls(metrics::control, metrics::gap),
                   {.text = tr("Open a file…"), .icon = "folder", .look = Button::Look::accent}))
            open(purpose_.pictures);
        // A phone's gallery would not offer its file.
        if (purpose_.pictures && button(ui, key_of("any file"), page.take_controls(metrics::control, metrics::gap),
                                        {.text = tr("Open a puzzle that you were sent…")}))
            open(false);
        page.text(tr("You can also drop or paste a file here. It stays on this device."), fonts::small, Align::centre);
        page.finish();
        std::vector<Path> files;
        for (std::string name; !(name = host().call<std::string>("takeChosenFile")).empty();)
            files.push_back(path_from_utf8(name));
        return files;
    }

private:
    void open(bool only_pictures) const { host().call<void>("chooseFile", only_pictures, purpose_.several); }

    Purpose purpose_;
    Scroll scroll_;
};

std::vector<Asset>& current_fonts() {
    static std::vector<Asset> fonts(assets::first_fonts().begin(), assets::first_fonts().end());
    return fonts;
}

} // namespace

void complete_font(const std::string& name, std::string bytes) {
    static std::map<std::string, std::string> kept;
    for (Asset& font : current_fonts())
        if (font.name == name)
            font.bytes = kept.try_emplace(name, std::move(bytes)).first->second;
}

void Browser::copy_text(const std::string& text) {
    host().call<void>("copyText", text);
}

void Browser::ask_to_paste() {
    host().call<void>("askToPaste");
}

std::unique_ptr<FilePicker> Browser::pick_file(FilePicker::Purpose purpose) {
    return std::make_unique<FileDialog>(std::move(purpose));
}

std::string Browser::save_download(std::string title, std::string_view extension, std::string_view bytes) const {
    // The browser takes out what a file's name may not hold.
    title += extension;
    await_page([&] { return host().call<val>("download", title, view_of(bytes)); });
    return title;
}

std::string Browser::site_address() const {
    return host()["siteAddress"].as<std::string>();
}

bool Browser::can_fill_screen() const {
    return host()["canFillScreen"].as<bool>();
}

} // namespace igroteka::web

std::span<const igroteka::Asset> igroteka::assets::fonts() {
    return web::current_fonts();
}
