#pragma once

#include <memory>

namespace igroteka {

/// Makes the standard streams carry UTF-8 and plain line ends, to and from whatever started the program. A Windows
/// program with a window has no console of its own, and borrows its parent's.
class Terminal {
public:
    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// Shows what was written to std::cerr in a message box, if it had nowhere to go.
    void show_unseen_errors() const;

private:
    struct Borrowed;
    std::unique_ptr<Borrowed> borrowed_;
};

} // namespace igroteka
