#include "engine/core/bad_input.hpp"
#include "engine/language/language.hpp"
#include "engine/platform/web/browser.hpp"
#include "engine/platform/web/page.hpp"

#include <algorithm>
#include <tuple>

namespace igroteka::web {
namespace {

class StorageErrors final : public std::error_category {
public:
    enum Cause { full = 1, busy, refused };

    const char* name() const noexcept override { return "browser storage"; }
    std::string message(int cause) const override {
        return std::string(cause == full   ? tr("the browser's storage is full")
                           : cause == busy ? tr("another tab is using the storage")
                                           : tr("the browser refuses to store it"));
    }
};

std::system_error error_of(std::string_view refusal) {
    static const StorageErrors errors;
    return {refusal == "QuotaExceededError" ? StorageErrors::full
            : refusal == "TimeoutError"     ? StorageErrors::busy
                                            : StorageErrors::refused,
            errors};
}

/// Calls a function of page/storage.js. Throws std::system_error.
template <class... Arguments>
void ask(const std::function<void(const val&)>& take, const char* function, const Path& name,
         const Arguments&... arguments) {
    const auto for_script = [](const auto& argument) {
        if constexpr (std::is_same_v<decltype(argument), const std::string_view&>)
            return view_of(argument);
        else
            return argument;
    };
    try {
        await_page([&] { return host()["storage"].call<val>(function, utf8_of(name), for_script(arguments)...); },
                   take);
    } catch (const Refusal& refusal) {
        throw error_of(refusal.what());
    }
}

/// Throws BadInput.
void ask_to_read(const std::function<void(const val&)>& take, const char* function, const Path& name) {
    try {
        ask(take, function, name);
    } catch (const std::system_error&) {
        throw BadInput("cannot be read", BadInput::Fault::unreadable);
    }
}

/// For what may fail unremarked.
void try_asking(const std::function<void(const val&)>& take, const char* function, const Path& name) {
    try {
        ask(take, function, name);
    } catch (const std::system_error&) {
        return;
    }
}

class HeldFolder final : public Storage::Lock {
public:
    explicit HeldFolder(Path folder) : folder_(std::move(folder)) { ask({}, "lock", folder_); }
    ~HeldFolder() override { try_asking({}, "unlock", folder_); }
    HeldFolder(const HeldFolder&) = delete;
    HeldFolder& operator=(const HeldFolder&) = delete;

private:
    Path folder_;
};

class BrowserStorage final : public Storage {
public:
    Path file_of(const Path& name) const override {
        if (name.empty())
            return {};
        // The page's thread wants it only for a message.
        if (!is_page_thread())
            try_asking({}, "lend", name);
        return "/data" / name;
    }

    std::vector<Entry> list(const Path& folder) const override {
        try {
            return list_all(folder);
        } catch (const BadInput&) {
            return {};
        }
    }

    std::vector<Entry> list_all(const Path& folder) const override {
        std::vector<Entry> entries;
        const auto take = [&](const val& found) {
            for (const val& entry : emscripten::vecFromJSArray<val>(found))
                entries.push_back({path_from_utf8(entry["name"].as<std::string>()),
                                   static_cast<std::int64_t>(entry["modified"].as<double>()),
                                   entry["size"].as<std::uint32_t>()});
        };
        ask_to_read(take, "list", folder);
        std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
            return std::tie(a.modified, a.name) < std::tie(b.modified, b.name);
        });
        return entries;
    }

    bool exists(const Path& name) const override { return presence(name) == true; }
    bool is_missing(const Path& name) const override { return presence(name) == false; }

    std::string read(const Path& name, int limit_mib) const override {
        std::string bytes;
        ask_to_read([&](const val& found) { bytes = found.as<std::string>(); }, "read", name);
        if (bytes.size() > static_cast<std::uint64_t>(limit_mib) << 20U)
            throw BadInput("is larger than the limit of " + std::to_string(limit_mib) + " MiB",
                           BadInput::Fault::too_large);
        return bytes;
    }

    std::unique_ptr<Lock> lock(const Path& folder) const override { return std::make_unique<HeldFolder>(folder); }
    void write(const Path& name, std::string_view bytes, Backup backup) const override {
        ask({}, "write", name, bytes, backup == Backup::keep);
    }
    void copy_in(const Path& file, const Path& name) const override { ask({}, "copyIn", name, utf8_of(file)); }
    void remove(const Path& name) const override { ask({}, "remove", name); }
    void set_aside(const Path& name) const override { try_asking({}, "setAside", name); }
    void restore_backup(const Path& name) const override { try_asking({}, "restoreBackup", name); }

private:
    static std::optional<bool> presence(const Path& name) {
        std::optional<bool> present;
        try_asking([&](const val& found) { present = found.as<bool>(); }, "exists", name);
        return present;
    }
};

} // namespace

StoragePtr browser_storage() {
    return std::make_shared<BrowserStorage>();
}

} // namespace igroteka::web
