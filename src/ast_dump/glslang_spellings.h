#pragma once

// The spellings of types, qualifiers, operators and execution modes in glslang's AST dump.

#include <string>
#include <string_view>

#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv {

class GlslangSpellings {
 public:
  GlslangSpellings(const Context& context, const TranslationUnit& unit,
                   const ShaderInterface& shaderInterface)
      : context_(context), unit_(unit), types_(unit.types), shaderInterface_(shaderInterface) {}

  // `4-component vector of float`. The members of a struct are qualified with `storage`.
  std::string formatType(TypeId type, std::string_view storage = "temp") const;
  // `layout( location=0) out 4-component vector of float`.
  std::string formatDeclaration(VariableId variable) const;
  // `Construct vec4`.
  std::string formatConstructor(TypeId type) const;
  std::string formatScalar(Scalar scalar, uint64_t bits) const;
  // Returns one line for each execution mode of `entry` that glslang prints.
  std::string formatModes(const EntryPoint& entry) const;

  static std::string_view getScalarName(Scalar scalar);
  static std::string_view getUnaryName(UnaryOp op);
  static std::string_view getBinaryName(BinaryOp op, bool hasScalarOperands);
  static std::string_view getCompoundAssignName(BinaryOp op);
  // `isImageMethod` is true for a method of a writable texture.
  static std::string_view getIntrinsicSpelling(std::string_view name, bool isImageMethod);

 private:
  void appendType(std::string& out, TypeId id, std::string_view storage) const;
  void appendMembers(std::string& out, TypeId id, std::string_view storage) const;
  void appendObject(std::string& out, TypeId id, std::string_view storage) const;
  std::string formatLayout(const Variable& variable, const VariableInterface& variableInterface) const;

  const Context& context_;
  const TranslationUnit& unit_;
  const TypeTable& types_;
  const ShaderInterface& shaderInterface_;
};

}  // namespace hlspv
