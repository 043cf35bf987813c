#pragma once

// Maps each parameter of an entry point to its stage inputs, outputs or globals.

#include "link/io/mesh.h"

namespace hlspv {

// The source and destination of one argument of the wrapper's call.
struct WrapperArgument {
  VariableId parameter = VariableId::None;
  IoParameterId input = IoParameterId::None;
  IoParameterId output = IoParameterId::None;
  Expr* value = nullptr;  // A global to pass or, if `isCopied`, the initial value of a local.
  bool isCopied = false;
};

struct EntryCall {
  FunctionId function = FunctionId::None;
  IoParameterId result = IoParameterId::None;
  SmallVector<WrapperArgument> arguments;
};

struct OutputStream {
  IoParameterId ioParameter;
  uint32_t streamId;  // Unique among the streams of all entry points.
};

struct ParameterMapping {
  EntryCall main;
  EntryCall patchConstants;  // The call to a hull shader's patch constant function, if any.
  IoParameterId controlPointId = IoParameterId::None;
  SmallVector<OutputStream, 4> streams;
  SmallVector<MeshOutput, 4> meshOutputs;
};

// Adds the entry point's inputs and outputs to `signature`, and the execution modes that its parameters
// imply.
ParameterMapping mapParameters(IoSignature& signature);

}  // namespace hlspv
