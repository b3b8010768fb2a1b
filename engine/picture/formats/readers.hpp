#pragma once

// One reader a format. Of an animation or a file of several pages, each reads the first.

#include "engine/core/files.hpp"
#include "engine/picture/intake.hpp"

#include <csetjmp>

namespace igroteka {

void read_jpeg(const Path& path, Intake& intake);
void read_png(const Path& path, Intake& intake);
void read_webp(const Path& path, Intake& intake);
void read_heic(const Path& path, Intake& intake);
void read_avif(const Path& path, Intake& intake);
void read_gif(const Path& path, Intake& intake);
void read_bmp(const Path& path, Intake& intake);
void read_tiff(const Path& path, Intake& intake);

/// The orientation in an EXIF block, with or without its "Exif" prefix.
int exif_orientation(std::string_view exif);

/// False if `call` was left by a C library's long jump. It must hold nothing that has a destructor.
template <class Call>
bool returns(std::jmp_buf& escape, Call call) {
    if (setjmp(escape) != 0)
        return false;
    call();
    return true;
}

} // namespace igroteka
