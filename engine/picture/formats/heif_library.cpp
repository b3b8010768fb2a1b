#include "engine/picture/formats/heif_library.hpp"

#include <optional>

#ifdef IGROTEKA_LOADS_HEIF
#include <dlfcn.h>
#endif

namespace igroteka {
namespace {

std::optional<HeifLibrary> load_heif() {
    HeifLibrary library;
    bool whole = true;
#ifdef IGROTEKA_LOADS_HEIF
    void* const loaded = dlopen("libheif.so.1", RTLD_LAZY | RTLD_LOCAL);
    if (!loaded)
        return std::nullopt;
#define IGROTEKA_HEIF_FIND(name)                                                                                       \
    library.name = reinterpret_cast<decltype(library.name)>(dlsym(loaded, "heif_" #name));                             \
    whole = whole && library.name != nullptr;
#else
#define IGROTEKA_HEIF_FIND(name) library.name = heif_##name;
#endif
    IGROTEKA_HEIF_FUNCTIONS(IGROTEKA_HEIF_FIND)
#undef IGROTEKA_HEIF_FIND
    if (!whole)
        return std::nullopt;
    // It fails if one plug-in does; the decoder that a picture needs may be there all the same.
    library.init(nullptr);
    return library;
}

} // namespace

const HeifLibrary* heif_library() {
    static const std::optional<HeifLibrary> library = load_heif();
    return library ? &*library : nullptr;
}

} // namespace igroteka
