#pragma once

#include "engine/core/job.hpp"
#include "engine/storage/healing.hpp"

#include <limits>

namespace igroteka {

class Shell;

/// Heals the data folder in the background: once the window is open, and when the player comes back to it, since a
/// sync tool may have been at work meanwhile.
class Upkeep {
public:
    explicit Upkeep(Shell& shell) : shell_(shell) {}

    /// Starts what is due, and takes in what has ended, for which it returns true. Times are seconds on a steady clock.
    bool step(double now, bool waits = false);
    bool busy() const { return job_.busy(); }
    void heal_soon() { due_ = true; }
    void note_return(double now);

    /// Shows the program what has been added to the folder.
    void take_in(const Summary& found, bool saves_changed);

private:
    Shell& shell_;
    Job<Healed> job_;
    bool due_ = true;
    double last_begun_ = -std::numeric_limits<double>::infinity();
    bool has_healed_ = false;
};

} // namespace igroteka
