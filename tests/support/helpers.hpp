#pragma once

#include "engine/core/bad_input.hpp"
#include "engine/core/files.hpp"
#include "engine/platform/desktop/desktop.hpp"

#include <fstream>
#include <random>
#include <vector>

namespace igroteka::test {

class TempFolder {
public:
    TempFolder() { std::filesystem::create_directories(path_); }
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / path_from_utf8(name); }

    std::vector<Path> files(std::string_view extension) const {
        std::vector<Path> found;
        for (const auto& file : std::filesystem::recursive_directory_iterator(path_))
            if (file.path().extension() == extension)
                found.push_back(file.path());
        return found;
    }

private:
    Path path_ =
        std::filesystem::temp_directory_path() / path_from_utf8("игротека-" + std::to_string(std::random_device()()));
};

inline Path sample(std::string_view name) {
    return path_from_utf8(IGROTEKA_SAMPLES) / path_from_utf8(name);
}

/// The released samples, copied to where they can be written.
struct SampleFolder : TempFolder {
    SampleFolder() { std::filesystem::copy(sample("v1"), path(), std::filesystem::copy_options::recursive); }
};

inline std::string content_of(const Path& file) {
    return read_file(file, 64);
}

inline void overwrite(const Path& file, std::string_view bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The message with which `action` refuses its input; empty if it does not.
template <class Action>
std::string refusal(Action action) {
    try {
        action();
    } catch (const BadInput& error) {
        return error.what();
    }
    return {};
}

} // namespace igroteka::test
