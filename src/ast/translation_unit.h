#pragma once

#include <vector>

#include "ast/nodes.h"
#include "ast/types.h"
#include "support/ids.h"

namespace hlspv {

enum class Storage : uint8_t {
  Local,
  Parameter,
  Static,  // One for each invocation, at any scope. Zero unless it has an initializer.
  GroupShared,
  // Expands to its `initializer`, which is evaluated at each use and may be an lvalue. A cbuffer's members
  // are aliases into its block.
  Alias,
  // Set by the application. The linker turns each into an Alias or one of the three kinds below.
  Uniform,
  Resource,      // A resource, or an array of resources, with one binding.
  SpecConstant,  // Its `constant` is the default.
  Interface,     // Any other module-level memory: stage variables, push constants, payloads.
};

// How a parameter is passed. Reference is for `this`, `groupshared` and [[vk::ext_reference]] parameters.
enum class ParameterDirection : uint8_t { In, Out, InOut, Reference };

enum class Origin : uint8_t {
  Declared,
  Block,         // The implicit ConstantBuffer or TextureBuffer of a cbuffer, a tbuffer or $Global.
  ResourceHeap,  // ResourceDescriptorHeap, viewed as an unsized array of one type.
  SamplerHeap,
  Generated,
};

struct Variable {
  Name name = Name::None;  // Qualified outside functions: `a::b`.
  TypeId type = TypeId::None;
  SourceLocation location = SourceLocation::None;
  Storage storage = Storage::Local;
  ParameterDirection direction = ParameterDirection::In;
  Origin origin = Origin::Declared;
  Majorness majorness = Majorness::Column;  // Of any matrix in `type` that is not inside a struct.
  const Annotations* annotations = &kNoAnnotations;
  Expr* initializer = nullptr;  // Has `type`. For a parameter or a uniform, the default value.
  // The value of a `const` local or static, if it is a constant expression.
  const ConstantExpr* constant = nullptr;
};

struct Function {
  Name name = Name::None;  // Qualified: `a::b`.
  TypeId returnType = TypeId::None;
  SourceLocation location = SourceLocation::None;
  bool isMethod = false;  // If true, `this` is the first parameter.
  const Annotations* annotations = &kNoAnnotations;
  std::span<const VariableId> parameters;
  const BlockStmt* body = nullptr;  // Null if it was only declared.
};

// The AST of one compilation. Ids increase in declaration order.
struct TranslationUnit {
  explicit TranslationUnit(const NameTable& names) : types(names) {}

  TypeTable types;
  ValueStore<VariableId, Variable> variables;
  ValueStore<FunctionId, Function> functions;
  // Every variable that is neither a Local nor a Parameter, in declaration order.
  std::vector<VariableId> globals;
  // For a type whose typedef has attributes: the capabilities and extensions that a vk::SpirvType needs.
  SideTable<TypeId, const Annotations*> typedefAnnotations;

  VariableId addVariable(const Variable& variable) {
    const VariableId id = variables.add(variable);
    if (variable.storage != Storage::Local && variable.storage != Storage::Parameter) globals.push_back(id);
    return id;
  }
};

}  // namespace hlspv
