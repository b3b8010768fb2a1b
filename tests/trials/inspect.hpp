#pragma once

#include "engine/core/files.hpp"

namespace igroteka::test {

/// Opens a data folder as a restart would, and returns the number of its saves. Throws if anything in it needs
/// recovering, a save does not replay, or an unfinished game would not be offered.
int inspect_data_folder(const Path& folder);

} // namespace igroteka::test
