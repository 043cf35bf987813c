#pragma once

// The state and helper functions that the linker's passes share. Private to src/link.

#include <initializer_list>
#include <vector>

#include "ast/builder.h"
#include "link/diagnostic_kinds.h"
#include "link/shader_interface.h"
#include "support/context.h"
#include "support/small_vector.h"
#include "target/conventions.h"

namespace hlspv {

using ExprList = SmallVector<Expr*, 16>;

// The stream of a geometry shader that has exactly one. Other such streams of a library that have the same
// vertex type share its variables, because they share one append function.
struct SingleStream {
  TypeId vertexType;
  uint32_t streamId;
  std::span<const VariableId> variables;
};

struct Linker {
  Linker(Context& context, TranslationUnit& unit, ShaderInterface& shaderInterface)
      : context(context),
        options(context.options),
        conventions(resolveConventions(options.conventions)),
        unit(unit),
        types(unit.types),
        shaderInterface(shaderInterface),
        builder(context, unit) {}

  template <typename... Args>
  void report(const DiagnosticKind<Args...>& kind, SourceLocation location,
              const std::type_identity_t<Args>&... arguments) {
    context.diagnostics.report(kind, location, arguments...);
  }

  std::string_view getText(Name name) const { return context.names[name]; }
  std::string_view getVariableName(VariableId variable) const {
    return getText(unit.variables[variable].name);
  }
  Name intern(std::string_view text) { return context.names.intern(text); }
  // Returns the name of a global in the module. DXC omits namespaces.
  Name getEmittedName(Name name);

  std::span<const uint32_t> copyLiterals(std::initializer_list<uint32_t> list) {
    return context.arena.copy(list);
  }
  // Does nothing if `variable` already has a decoration of this `kind`.
  void decorate(VariableId variable, spv::Decoration kind, std::initializer_list<uint32_t> literals = {});

  VariableId addLocal(std::string_view name, TypeId type, SourceLocation location);
  // Returns the shared Input variable of `builtIn`. Pixel shaders get a separate one if `type` is an integer
  // type, because it must be Flat.
  VariableId getOrCreateSharedInput(spv::BuiltIn builtIn, TypeId type, bool isPixel);
  void makeAlias(VariableId variable, Expr* target);

  Expr* makeUInt(uint32_t value, SourceLocation location) {
    return builder.makeConstant(kUIntType, value, location);
  }
  // Returns an expression that evaluates `exprs` from left to right.
  Expr* makeCommaSequence(std::span<Expr* const> exprs, SourceLocation location);

  Context& context;
  const Options& options;
  const ResolvedConventions conventions;
  TranslationUnit& unit;
  TypeTable& types;
  ShaderInterface& shaderInterface;
  AstBuilder builder;
  uint32_t streamCount = 0;
  std::vector<SingleStream> singleStreams;
  VariableId globalsBlock = VariableId::None;  // $Global, if there is one.
  // Outputs of SPV_NV_mesh_shader. Entry points share them, because they may share the function that writes
  // one.
  VariableId taskCountOutput = VariableId::None;
  VariableId primitiveCountOutput = VariableId::None;
};

// Returns the integer arguments after the first: the operands of an inline SPIR-V decoration or execution
// mode.
std::span<const uint32_t> getLiteralOperands(Context& context, const Attribute& attribute);

}  // namespace hlspv
