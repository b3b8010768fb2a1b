#include "engine/ui/key_rows.hpp"

#include "engine/language/language.hpp"
#include "engine/ui/panel.hpp"

namespace igroteka {

void usual_key_rows(Page& page, std::initializer_list<UsualKey> keys) {
    for (const UsualKey key : keys) {
        switch (key) {
        case UsualKey::hint: page.key_row("H", tr("Hint")); break;
        case UsualKey::pause: page.key_row("P", tr("Pause")); break;
        case UsualKey::watch: page.key_row("F5", tr("Let the computer play, or take over")); break;
        case UsualKey::speed: page.key_row("−|+", tr("The computer's speed")); break;
        case UsualKey::undo: page.key_row(shortcut("Z").append("|").append(shortcut("Y")), tr("Undo and redo")); break;
        case UsualKey::pictures: page.key_row(shortcut("O"), tr("Pictures")); break;
        }
    }
}

} // namespace igroteka
