#pragma once

// The parts of inline SPIR-V that the front end resolves. The emitter handles the other attributes.

#include "sema/conversions.h"

namespace hlspv {

// Gives the instance `function` an instruction if `templateName` is one that DXC's headers declare for the
// compiler to define.
void defineBuiltinInstruction(Converter& converter, FunctionId function, Name templateName,
                              std::span<const TypeId> templateArguments);

// A call of a [[vk::ext_type_def]] function defines a vk::ext_type, and generates no code.
Expr* checkTypeDefinitionCall(Converter& converter, const CallExpr& call);

// Reports each vk::ext_type that no call has defined. `location` is for one that no variable has.
void checkInlineTypesDefined(Converter& converter, SourceLocation location);

// Returns the constant if `expr` calls a function without parameters that only returns one, or else `expr`.
Expr* foldConstantCall(Converter& converter, Expr* expr);

}  // namespace hlspv
