#pragma once

#include <libheif/heif.h>

namespace igroteka {

// clang-format off
#define IGROTEKA_HEIF_FUNCTIONS(each) \
    each(init) \
    each(context_alloc) \
    each(context_free) \
    each(context_read_from_memory_without_copy) \
    each(context_get_primary_image_handle) \
    each(image_handle_release) \
    each(image_handle_get_width) \
    each(image_handle_get_height) \
    each(image_handle_has_alpha_channel) \
    each(image_handle_is_premultiplied_alpha) \
    each(image_handle_get_list_of_thumbnail_IDs) \
    each(image_handle_get_thumbnail) \
    each(image_handle_get_raw_color_profile_size) \
    each(image_handle_get_raw_color_profile) \
    each(image_handle_get_nclx_color_profile) \
    each(image_handle_get_list_of_metadata_block_IDs) \
    each(image_handle_get_metadata_size) \
    each(image_handle_get_metadata) \
    each(nclx_color_profile_free) \
    each(decode_image) \
    each(image_release) \
    each(image_get_width) \
    each(image_get_height) \
    each(image_get_bits_per_pixel_range) \
    each(image_get_plane_readonly)
// clang-format on

/// The functions of libheif that are used, without their "heif_".
struct HeifLibrary {
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name.
#define IGROTEKA_HEIF_MEMBER(name) decltype(&heif_##name) name = nullptr;
    IGROTEKA_HEIF_FUNCTIONS(IGROTEKA_HEIF_MEMBER)
#undef IGROTEKA_HEIF_MEMBER
};

/// Unless it is linked in, the first call loads the system's, whose codecs would slow every start. Null if there is
/// none.
const HeifLibrary* heif_library();

} // namespace igroteka
