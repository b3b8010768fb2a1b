#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace igroteka {

/// Something from outside (a file, a script line, an option) cannot be used. The message names the cause.
class BadInput : public std::runtime_error {
public:
    /// The kind of cause, from which the window picks a translated message.
    enum class Fault { invalid, cut_short, unreadable, too_large, foreign, newer };

    explicit BadInput(const std::string& message, Fault fault = Fault::invalid)
        : std::runtime_error(message), fault_(fault) {}

    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

constexpr bool within(std::int64_t value, std::int64_t least, std::int64_t most) {
    return value >= least && value <= most;
}

inline void require(bool holds, const char* message) {
    if (!holds)
        throw BadInput(message);
}

} // namespace igroteka
