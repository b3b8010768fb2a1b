#include "engine/ui/file_text.hpp"

#include "engine/core/text.hpp"
#include "engine/core/zip.hpp"
#include "engine/language/language.hpp"
#include "engine/picture/decode.hpp"

namespace igroteka {

std::string name_of_file(const Path& file) {
    const std::string quoted = in_quotes(utf8_of(file.filename()));
    return quoted.substr(1, quoted.size() - 2);
}

std::string refusal_text(const Path& file, const BadInput& error) {
    const std::string name = name_of_file(file);
    if (dynamic_cast<const SealedArchive*>(&error))
        return tr("“{}” must be unpacked first, with another program.", name);
    switch (error.fault()) {
    case BadInput::Fault::unreadable: return tr("“{}” cannot be read.", name);
    case BadInput::Fault::newer: return tr("“{}” is from a newer Igroteka and was left as it is.", name);
    case BadInput::Fault::too_large: return tr("“{}” is larger than the limit of 64 MiB.", name);
    case BadInput::Fault::foreign: return tr("“{}” is not a picture, a file of levels or a saved game.", name);
    case BadInput::Fault::cut_short: return tr("“{}” is cut short. Try copying or downloading it again.", name);
    case BadInput::Fault::invalid: break;
    }
    return tr("“{}” is damaged and cannot be opened.", name);
}

std::string picture_refusal_text(const Path& file, const BadInput& error) {
    if (const auto* unsupported = dynamic_cast<const UnsupportedPicture*>(&error))
        return tr("{} pictures cannot be opened. Save a copy as JPEG or PNG in a photo viewer.", unsupported->format());
    if (error.fault() == BadInput::Fault::too_large)
        return tr("“{}” is too large: the limit is 210 megapixels.", name_of_file(file));
    if (error.fault() == BadInput::Fault::foreign)
        return tr("“{}” is not a JPEG, PNG, HEIC, AVIF, WebP, GIF, BMP or TIFF picture.", name_of_file(file));
    return refusal_text(file, error);
}

} // namespace igroteka
