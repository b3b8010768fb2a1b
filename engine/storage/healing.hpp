#pragma once

// Makes one whole again of a data folder that was merged by hand or by a sync tool.

#include "engine/storage/data_folder.hpp"
#include "engine/storage/summary.hpp"

namespace igroteka {

struct Healed {
    /// All that the folder says, even if it could not be written.
    Summary summary;
    /// Conflict copies taken in, and saves that another has overtaken. They are now in "merged".
    int files_merged = 0;
};

/// Rebuilds the records, the daily log and what else follows from the saves; takes in conflict copies; and clears
/// writes that a crash cut short. What cannot be written waits for the next time. It is for workers, and throws
/// Cancelled.
Healed heal(const DataFolder& folder, const Cancel& cancel);

} // namespace igroteka
