#pragma once

// Mesh shader outputs are arrays that the whole workgroup writes piecewise, so they cannot be copied out on
// return. Each store to one is rewritten to stores to its stage variables.

#include "link/io/signature.h"

namespace hlspv {

struct MeshOutput {
  VariableId parameter = VariableId::None;
  IoParameterId ioParameter = IoParameterId::None;
};

// Rewrites the entry function and every function that it reaches, and removes the parameters for `outputs`.
// For SPV_NV_mesh_shader it also expands SetMeshOutputCounts and DispatchMesh.
void rewriteMeshShader(IoSignature& signature, std::span<const MeshOutput> outputs);

}  // namespace hlspv
