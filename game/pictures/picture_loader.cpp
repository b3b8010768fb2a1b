#include "game/pictures/picture_loader.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/language/language.hpp"
#include "engine/ui/panel.hpp"
#include "game/pictures/library.hpp"

namespace igroteka {

const Mipmap* PictureLoader::frame(Ui& ui, const Rect& box, Services& services) {
    if (picture_)
        return picture_.get();
    if (!job_.busy()) {
        since_ = ui.now();
        job_.start([library = PictureLibrary(services.storage()), choice = choice_,
                    pixels = most_pixels_](const Cancel& cancel) {
            return Mipmap(library.load(choice, pixels, cancel), key_of(key_of_picture(choice), pixels));
        });
    }

    if (ui.has_ended(job_)) {
        try {
            picture_ = std::make_shared<const Mipmap>(job_.take());
            return picture_.get();
        } catch (const BadInput&) {
            services.notify(std::string(
                tr("This puzzle's picture is missing, so another stands in. Open it again to bring it back.")));
            choice_ = {};
            ui.animate();
        }
    } else if (waiting_card(ui, box, tr("Opening the picture…"), since_, job_.progress())) {
        job_.cancel();
        services.emit(actions::choose({}, {}));
    }
    return nullptr;
}

} // namespace igroteka
