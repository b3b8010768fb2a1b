#pragma once

#include "engine/gfx/sdl.hpp"

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

namespace igroteka {

/// Textures by the key of what they show. Any of them can be made again, so a lost device costs only a clear().
class TextureCache {
public:
    struct Entry {
        /// Null if the renderer would not make it. The next frame tries again.
        Owned<SDL_Texture> texture;
        std::uint64_t key = 0;
        int width = 0;
        int height = 0;
        std::uint64_t last_frame = 0;

        /// With a kibibyte for SDL's bookkeeping.
        std::size_t bytes() const { return 1024 + std::size_t{4} * width * height; }
    };

    /// The entry lives at least until the frame ends.
    template <class MakeSurface>
    const Entry& get(SDL_Renderer* renderer, std::uint64_t key, MakeSurface make_surface) {
        const auto found = entries_.find(key);
        Entry& entry = found != entries_.end() ? found->second : add(renderer, key, *make_surface());
        if (std::exchange(entry.last_frame, frame_) != frame_)
            bytes_in_use_ += entry.bytes();
        return entry;
    }

    bool holds(std::uint64_t key) const { return entries_.contains(key); }

    /// Whether this frame has had every texture that it asked for.
    bool is_whole() const { return refused_.empty(); }

    /// Drops the longest unused textures, once those that this frame did not use pass a budget.
    void end_frame();
    void clear() { *this = {}; }

private:
    Entry& add(SDL_Renderer* renderer, std::uint64_t key, SDL_Surface& surface);

    std::unordered_map<std::uint64_t, Entry> entries_;
    std::vector<std::uint64_t> refused_;
    std::uint64_t frame_ = 1;
    std::size_t bytes_ = 0;
    /// By this frame.
    std::size_t bytes_in_use_ = 0;
};

} // namespace igroteka
