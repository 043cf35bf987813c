#pragma once

// Derives execution modes from an entry point's attributes and signature.

#include "link/io/signature.h"

namespace hlspv {

// Does nothing if the entry point already has `mode`.
void addMode(IoSignature& signature, spv::ExecutionMode mode, std::initializer_list<uint32_t> literals = {});

// Reports an error and returns null if the entry point lacks the attribute. `spelling` is its name in the
// message.
const Attribute* requireAttribute(IoSignature& signature, AttributeKind kind, std::string_view spelling);

// Adds a mesh shader's topology mode, and returns the number of vertices per primitive. Reports an error and
// returns 0 if [outputtopology] is missing or invalid.
uint32_t addMeshTopology(IoSignature& signature);

// Adds the modes that do not depend on parameter declarations.
void addStageModes(IoSignature& signature);

}  // namespace hlspv
