#pragma once

// Shared by the lowering of rays, ray queries and hit objects.

#include "lower/intrinsics/intrinsic_call.h"

namespace hlspv::lowering {

// Copies argument `index` to the interface variable through which another shader accesses it.
Value copyToInterface(IntrinsicCall& call, size_t index, spv::StorageClass storageClass,
                      std::string_view name);
// Appends the first argument, which is an acceleration structure or an integer, the integer arguments after
// it, and the members of the RayDesc that follows those.
void appendRayOperands(IntrinsicCall& call, ValueList& operands);
// Emits `op`, which invokes other shaders, with the last argument as its payload or callable data. They may
// modify that argument.
Value callWithPayload(IntrinsicCall& call, Op op, TypeId type, ValueList& operands);
// Emits `op`, which returns a property of an intersection. Returns that as the result type of `call`.
Value emitIntersectionProperty(IntrinsicCall& call, Op op, Values operands);

Value lowerHitObject(IntrinsicCall& call);

}  // namespace hlspv::lowering
