#pragma once

// The text formats of the command-line program's outputs.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "hlspv/hlspv.h"

namespace hlspv::cli {

std::string_view asBytes(std::span<const uint32_t> module);
std::string formatHexWords(std::span<const uint32_t> module);
std::string formatWordArrayHeader(std::span<const uint32_t> module, std::string_view name);
std::string formatByteArrayHeader(std::span<const uint32_t> module, std::string_view name);

// Returns nullopt if a path contains a line break, for which Make has no escape.
std::optional<std::string> formatDependencyRule(std::string_view target, std::span<const std::string> files);

std::string formatIncludeList(std::span<const std::string> files, std::string_view input);
std::string formatEntryPoints(std::span<const EntryPointCandidate> entryPoints);
std::string formatTimeReport(std::span<const Timing> timings);

}  // namespace hlspv::cli
