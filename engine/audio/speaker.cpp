#include "engine/audio/speaker.hpp"
#include "engine/core/workers.hpp"
#include "engine/platform/system_library.hpp"

#include <SDL.h>

#include <algorithm>
#include <limits>
#include <string_view>
#include <utility>

namespace igroteka {
namespace {

constexpr double silence_before_closing = 4;
constexpr double wait_after_failure = 30;

void fill_buffer(void* synth, Uint8* bytes, int size) {
    static_cast<Synth*>(synth)->render({reinterpret_cast<float*>(bytes), size / sizeof(float)});
}

void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

/// ALSA prints a page of complaints about every card that it lacks. A missing device gets a notice of our own.
void silence_alsa() {
    if (std::string_view(SDL_GetPlatform()) != "Linux")
        return;
    using Handler = void(const char*, int, const char*, int, const char*, ...);
    // It stays loaded, or it would forget.
    static const SystemLibrary alsa("libasound.so.2");
    if (auto* set_handler = alsa.find<int(Handler*)>("snd_lib_error_set_handler"))
        set_handler(ignore_complaint);
}

} // namespace

Speaker::~Speaker() {
    if (closing_.valid())
        closing_.wait();
    if (device_ != 0)
        SDL_CloseAudioDevice(device_);
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

double Speaker::play(const Sound& fresh, bool wanted, double now) {
    waiting_.insert(waiting_.end(), fresh.begin(), fresh.end());
    if (is_closing())
        return waiting_.empty() ? std::numeric_limits<double>::infinity() : now + 0.005;
    const Sound sound = std::exchange(waiting_, {});
    // The first attempt does not wait for a sound, so that a missing device is reported at the start.
    if (wanted && device_ == 0 && (!tried_ || (!sound.empty() && (!missing_ || now >= deadline_)))) {
        open();
        deadline_ = now + (missing_ ? wait_after_failure : silence_before_closing);
    }
    if (device_ != 0 && wanted && !sound.empty()) {
        SDL_LockAudioDevice(device_);
        synth_.play(sound);
        SDL_UnlockAudioDevice(device_);
        for (const Note& note : sound)
            deadline_ = std::max(deadline_, now + note.start + note.length + silence_before_closing);
    }
    if (std::exchange(wanted_, wanted) && !wanted && device_ != 0) {
        SDL_LockAudioDevice(device_);
        synth_.hush();
        SDL_UnlockAudioDevice(device_);
    }
    if (device_ != 0 && now >= deadline_)
        begin_closing();
    return device_ != 0 ? deadline_ : std::numeric_limits<double>::infinity();
}

void Speaker::open() {
    SDL_AudioSpec format{};
    format.freq = Synth::sample_rate;
    format.format = AUDIO_F32SYS;
    format.channels = 1;
    format.samples = 1024;
    format.callback = fill_buffer;
    format.userdata = &synth_;
    silence_alsa();
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    tried_ = true;
    missing_ = device_ == 0;
    if (!missing_)
        SDL_PauseAudioDevice(device_, 0);
}

void Speaker::begin_closing() {
    const auto close = [device = std::exchange(device_, 0)] { SDL_CloseAudioDevice(device); };
    // Closing waits for the device's thread to play out its buffers. A browser's has none, and is closed at once.
    if (std::string_view(SDL_GetCurrentAudioDriver()) == "emscripten")
        close();
    else
        closing_ = WorkQueue().submit(close);
}

bool Speaker::is_closing() {
    if (is_ready(closing_))
        closing_.get();
    return closing_.valid();
}

} // namespace igroteka
