#include "engine/core/folders.hpp"

#include "engine/core/text.hpp"

#include <cstdlib>

#ifdef _WIN32
#include <shlobj.h>
#endif

namespace igroteka {
namespace {

Path path_in_environment(const std::string& name) {
#ifdef _WIN32
    const wchar_t* value = _wgetenv(std::wstring(name.begin(), name.end()).c_str());
#else
    const char* value = std::getenv(name.c_str());
#endif
    return value ? Path(value) : Path();
}

Path xdg_folder(const char* variable, const Path& usual) {
    const Path chosen = path_in_environment(variable);
    return chosen.is_absolute() ? chosen : usual;
}

#ifdef _WIN32
/// They may have been moved, as to OneDrive or another disk.
Path named_folder(std::string_view variable) {
    wchar_t* name = nullptr;
    const HRESULT result = SHGetKnownFolderPath(variable == "XDG_PICTURES_DIR" ? FOLDERID_Pictures : FOLDERID_Downloads,
                                                0, nullptr, &name);
    Path folder = SUCCEEDED(result) ? name : L"";
    CoTaskMemFree(name);
    return folder;
}
#else
/// Their names are translated on most Linux desktops, which note them in user-dirs.dirs.
Path named_folder(std::string_view variable) {
    const std::string key = std::string(variable) + "=\"";
    constexpr std::string_view home = "$HOME/";
    try {
        const std::string text =
            read_file(xdg_folder("XDG_CONFIG_HOME", home_folder() / ".config") / "user-dirs.dirs", 1);
        for (const std::string_view line : split(text, '\n')) {
            if (!line.starts_with(key))
                continue;
            const std::string_view name = line.substr(key.size(), line.rfind('"') - key.size());
            return name.starts_with(home) ? home_folder() / path_from_utf8(name.substr(home.size()))
                                          : path_from_utf8(name);
        }
    } catch (const BadInput&) {
        return {};
    }
    return {};
}
#endif

Path user_folder(std::string_view variable, const char* usual) {
    for (const Path& folder : {named_folder(variable), home_folder() / usual})
        if (is_folder(folder))
            return folder;
    return home_folder();
}

} // namespace

Path home_folder() {
#ifdef _WIN32
    return path_in_environment("USERPROFILE");
#else
    return path_in_environment("HOME");
#endif
}

Path usual_data_folder() {
#if defined(_WIN32)
    return path_in_environment("APPDATA") / "Igroteka";
#elif defined(__APPLE__)
    return home_folder() / "Library/Application Support/Igroteka";
#else
    return xdg_folder("XDG_DATA_HOME", home_folder() / ".local/share") / "igroteka";
#endif
}

Path cache_folder() {
#if defined(_WIN32)
    const Path usual = path_in_environment("LOCALAPPDATA");
#elif defined(__APPLE__)
    const Path usual = home_folder() / "Library/Caches";
#else
    const Path usual = home_folder() / ".cache";
#endif
    return xdg_folder("XDG_CACHE_HOME", usual) / "igroteka";
}

Path pictures_folder() {
    return user_folder("XDG_PICTURES_DIR", "Pictures");
}

Path downloads_folder() {
    return user_folder("XDG_DOWNLOAD_DIR", "Downloads");
}

std::vector<Path> root_folders() {
#ifdef _WIN32
    std::vector<Path> drives;
    for (char letter = 'C'; letter <= 'Z'; ++letter)
        if (const Path drive = std::string{letter, ':', '\\'}; is_folder(drive))
            drives.push_back(drive);
    return drives;
#else
    return {"/"};
#endif
}

std::vector<Path> wallpaper_folders() {
#if defined(_WIN32)
    std::vector<Path> folders{path_in_environment("WINDIR") / "Web"};
#elif defined(__APPLE__)
    std::vector<Path> folders{"/System/Library/Desktop Pictures", "/Library/Desktop Pictures"};
#else
    std::vector<Path> folders;
    const std::string shared = utf8_of(xdg_folder("XDG_DATA_DIRS", "/usr/local/share:/usr/share"));
    for (const std::string_view root : split(shared, ':'))
        for (const char* name : {"backgrounds", "wallpapers", "xfce4/backdrops"})
            folders.push_back(path_from_utf8(root) / name);
    folders.push_back(xdg_folder("XDG_DATA_HOME", home_folder() / ".local/share") / "backgrounds");
#endif
    std::erase_if(folders, [](const Path& folder) { return !is_folder(folder); });
    return folders;
}

} // namespace igroteka
