#include "engine/platform/terminal.hpp"

#ifdef _WIN32
#include <SDL_messagebox.h>

#include <array>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace igroteka {

#ifdef _WIN32
namespace {

/// A console takes and gives UTF-16. Changing its code page instead would outlast the program.
class ConsoleBuffer final : public std::streambuf {
public:
    explicit ConsoleBuffer(HANDLE console) : console_(console) {}

private:
    int_type overflow(int_type byte) override {
        if (byte != traits_type::eof())
            line_ += static_cast<char>(byte);
        if (byte == '\n')
            sync();
        return traits_type::not_eof(byte);
    }

    int sync() override {
        // Only whole lines, since a flush may come in the middle of a letter.
        if (!line_.ends_with('\n'))
            return 0;
        std::wstring wide(line_.size(), 0);
        const int size = static_cast<int>(line_.size());
        DWORD length = MultiByteToWideChar(CP_UTF8, 0, line_.data(), size, wide.data(), size);
        WriteConsoleW(console_, wide.data(), length, &length, nullptr);
        line_.clear();
        return 0;
    }

    int_type underflow() override {
        constexpr wchar_t control_z = 0x1a;
        std::array<wchar_t, 1024> wide{};
        DWORD length = 0;
        if (!ReadConsoleW(console_, wide.data(), static_cast<DWORD>(wide.size()), &length, nullptr) || length == 0 ||
            wide[0] == control_z)
            return traits_type::eof();
        line_.resize(3 * wide.size());
        line_.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(length), line_.data(),
                                         static_cast<int>(line_.size()), nullptr, nullptr));
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_[0]);
    }

    HANDLE console_;
    std::string line_;
};

bool is_pipe_or_file(HANDLE handle) {
    DWORD mode = 0;
    return handle && handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN &&
           !GetConsoleMode(handle, &mode);
}

} // namespace

struct Terminal::Borrowed {
    struct Stream {
        std::ios& stream;
        std::streambuf* original;
        std::unique_ptr<std::streambuf> replacement;
    };
    std::vector<Stream> streams;
    std::stringbuf* unseen_errors = nullptr;

    void replace(std::ios& stream, std::unique_ptr<std::streambuf> buffer) {
        std::streambuf* original = stream.rdbuf(buffer.get());
        streams.push_back({stream, original, std::move(buffer)});
    }

    /// False if it leads nowhere.
    bool connect(std::ios& stream, std::FILE* file, const wchar_t* device) {
        if (_fileno(file) >= 0 && is_pipe_or_file(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))))) {
            _setmode(_fileno(file), _O_BINARY);
            return true;
        }
        HANDLE console = CreateFileW(device, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                     OPEN_EXISTING, 0, nullptr);
        if (console != INVALID_HANDLE_VALUE)
            replace(stream, std::make_unique<ConsoleBuffer>(console));
        return console != INVALID_HANDLE_VALUE;
    }
};

Terminal::Terminal() : borrowed_(std::make_unique<Borrowed>()) {
    AttachConsole(ATTACH_PARENT_PROCESS);
    borrowed_->connect(std::cin, stdin, L"CONIN$");
    const bool prints = borrowed_->connect(std::cout, stdout, L"CONOUT$");
    // A script that takes only the output must not be held up by a message box.
    if (!borrowed_->connect(std::cerr, stderr, L"CONOUT$") && !prints) {
        auto errors = std::make_unique<std::stringbuf>();
        borrowed_->unseen_errors = errors.get();
        borrowed_->replace(std::cerr, std::move(errors));
    }
}

Terminal::~Terminal() {
    for (const Borrowed::Stream& each : borrowed_->streams)
        each.stream.rdbuf(each.original);
}

void Terminal::show_unseen_errors() const {
    if (borrowed_->unseen_errors)
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Igroteka", borrowed_->unseen_errors->str().c_str(), nullptr);
}

#else

// Other systems' streams are ready as they come, and their desktops keep errors in a log.
struct Terminal::Borrowed {};
Terminal::Terminal() = default;
Terminal::~Terminal() = default;
void Terminal::show_unseen_errors() const {}

#endif

} // namespace igroteka
