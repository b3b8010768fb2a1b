#include "engine/platform/desktop/menu_entry.hpp"

#include "engine/core/assets.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/folders.hpp"
#include "engine/core/text.hpp"

#include <utility>

namespace igroteka {
namespace {

constexpr std::string_view entry_name = "org.igroteka.Igroteka.desktop";

std::string entry_value(std::string_view text) {
    std::string value;
    for (const char letter : text)
        value += letter == '\\' ? "\\\\" : letter == '\n' ? "\\n" : letter == '\r' ? "\\r" : std::string(1, letter);
    return value;
}

/// One word of an Exec line, which is read first as a value, and then much as a shell would.
std::string entry_argument(std::string_view text) {
    std::string word;
    for (const char letter : text) {
        if (letter == '%')
            word += '%';
        else if (std::string_view("\"`$\\").find(letter) != std::string_view::npos)
            word += '\\';
        word += letter;
    }
    return entry_value('"' + word + '"');
}

} // namespace

MenuEntry::MenuEntry(Path program, const Path& data_home)
    : program_(std::move(program)), file_(data_home / "applications" / entry_name),
      icon_(data_home / "icons/hicolor/scalable/apps" / Path(entry_name).replace_extension("svg")) {}

std::optional<MenuEntry> MenuEntry::of_this_program() {
#ifdef __linux__
    std::error_code failure;
    Path program = std::filesystem::read_symlink("/proc/self/exe", failure);
    const Path data_home = usual_data_folder().parent_path();
    if (!failure && data_home.is_absolute() && !utf8_of(program).starts_with("/usr/"))
        return MenuEntry(std::move(program), data_home);
#endif
    return std::nullopt;
}

std::string MenuEntry::text() const {
    constexpr std::string_view command = "Exec=igroteka";
    std::string text;
    for (const std::string_view line : split(trimmed(assets::find(assets::desktop(), entry_name)), '\n')) {
        // With TryExec the menu hides it once the program has been deleted.
        if (line.starts_with(command))
            text += "TryExec=" + entry_value(utf8_of(program_)) + "\nExec=" + entry_argument(utf8_of(program_)) +
                    std::string(line.substr(command.size()));
        else
            text += line;
        text += '\n';
    }
    return text;
}

bool MenuEntry::is_listed() const {
    try {
        return file_exists(file_) && read_file(file_, 1).find(entry_argument(utf8_of(program_))) != std::string::npos;
    } catch (const BadInput&) {
        return false;
    }
}

void MenuEntry::set_listed(bool listed) const {
    if (!listed) {
        std::filesystem::remove(file_);
        std::filesystem::remove(icon_);
        return;
    }
    for (const Path& file : {icon_, file_})
        std::filesystem::create_directories(file.parent_path());
    write_file(icon_, assets::find(assets::art(), "art/icon.svg"), Backup::none);
    write_file(file_, text(), Backup::none);
}

} // namespace igroteka
