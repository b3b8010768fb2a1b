#include "engine/ui/picture_loader.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/panel.hpp"
#include "engine/ui/steering_keys.hpp"

namespace igroteka {

const Mipmap* PictureLoader::frame(Ui& ui, const Rect& box, Host& host) {
    if (picture_)
        return &*picture_;
    if (!job_.busy()) {
        since_ = ui.now();
        job_.start([library = PictureLibrary(host.data_folder()), choice = choice_,
                    pixels = most_pixels_](const Cancel& cancel) {
            return Mipmap(library.load(choice, pixels, cancel), key_of(key_of_picture(choice), pixels));
        });
    }
    // An arrow pressed too soon would lead to the buttons, and the next ones would not reach the puzzle.
    take_steering(ui);
    if (ui.has_ended(job_)) {
        try {
            return &picture_.emplace(job_.take());
        } catch (const BadInput&) {
            host.notify(std::string(
                tr("This puzzle's picture is missing, so another stands in. Open it again to bring it back.")));
            choice_ = {};
            ui.animate();
        }
    } else if (waiting_card(ui, box, tr("Opening the picture…"), since_, job_.progress())) {
        job_.cancel();
        host.show_chooser();
    }
    return nullptr;
}

} // namespace igroteka
