# Copies into the bundle `app` each library that macOS lacks, and fails if it still depends on any outside it.
cmake_minimum_required(VERSION 3.21)
include(BundleUtilities)
fixup_bundle("${app}" "" "")
