#pragma once

#include <SDL_loadso.h>

namespace igroteka {

/// A library that is loaded by name, as SDL does, so that the program also builds and runs where there is none.
class SystemLibrary {
public:
    explicit SystemLibrary(const char* name) : handle_(SDL_LoadObject(name)) {}
    ~SystemLibrary() { SDL_UnloadObject(handle_); }
    SystemLibrary(const SystemLibrary&) = delete;
    SystemLibrary& operator=(const SystemLibrary&) = delete;

    /// Null if it, or the library, is missing.
    template <class Function>
    Function* find(const char* name) const {
        return handle_ ? reinterpret_cast<Function*>(SDL_LoadFunction(handle_, name)) : nullptr;
    }

private:
    void* handle_;
};

} // namespace igroteka
