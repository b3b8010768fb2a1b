#pragma once

#include <cstddef>

#ifdef IGROTEKA_SANITIZED
extern "C" std::size_t __sanitizer_get_current_allocated_bytes(); // NOLINT(readability-identifier-naming)
#else
#include <malloc.h>
#endif

namespace igroteka::test {

/// Bytes allocated and not yet freed.
inline std::size_t heap_in_use() {
#ifdef IGROTEKA_SANITIZED
    return __sanitizer_get_current_allocated_bytes();
#else
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#endif
}

} // namespace igroteka::test
