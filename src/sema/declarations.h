#pragma once

// Creates the variables, functions and struct members of parsed declarations.

#include <vector>

#include "sema/initializers.h"
#include "sema/scopes.h"
#include "sema/specialized_lengths.h"
#include "support/small_vector.h"

namespace hlspv {

// A declared name, with its type and annotations.
struct Declarator {
  Name name = Name::None;
  TypeId type = TypeId::None;
  SourceLocation location = SourceLocation::None;
  Majorness majorness = Majorness::Column;
  Annotations annotations;
  bool isMutable = false;
};

// A struct or cbuffer whose members are being parsed.
struct Record {
  TypeId type = TypeId::None;
  VariableId block = VariableId::None;  // For a cbuffer or tbuffer.
  std::vector<Member> members;
  std::vector<VariableId> aliases;  // For a cbuffer or tbuffer: one for each member.
  uint32_t usedBits = 0;            // Of the last member, if it holds bit-fields.
};

class Declarer {
 public:
  Declarer(Converter& converter, Scopes& scopes)
      : converter_(converter),
        context_(converter.context),
        unit_(converter.unit),
        scopes_(scopes),
        specializedLengths_(converter) {}

  const Annotations* internAnnotations(const Annotations& annotations);

  // Reports a non-constant `size`, or a type that exceeds a limit. Returns an unsized array if `size` is
  // null.
  TypeId checkArrayType(TypeId element, Expr* size, SourceLocation location);
  // Returns the value of `expr`, or reports that `subject` must be a constant integer and returns nullopt.
  std::optional<int64_t> requireConstantInteger(Expr* expr, std::string_view subject);

  // Declares a global, a local or a static member, depending on the current scope and the modifiers.
  VariableId declareVariable(const Declarator& declarator, bool hasInitializer);
  // Completes declareVariable() after the initializer is parsed. Returns a local's statement, or null.
  Stmt* defineVariable(VariableId id, const Initializer* initializer);
  void declareTypedef(const Declarator& declarator);
  void declareString(const Declarator& declarator, const Initializer* initializer);
  // `T Struct::member = value;`
  void defineStaticMember(const Declarator& declarator, const Initializer* initializer);

  Expr* checkDefaultArgument(TypeId type, const Initializer& initializer);
  VariableId makeParameter(const Declarator& declarator, Expr* defaultValue);
  VariableId makeThisParameter(TypeId owner, SourceLocation location);
  // Adds an overload to the current scope, or merges it with its earlier declaration.
  FunctionId declareFunction(Name name, const Function& function, uint32_t position, bool mustExist);
  void addOverload(Name name, const Overload& overload);
  // A definition requires complete parameter and return types, unlike a declaration.
  void requireCompleteSignature(const Function& function);
  bool haveSameSignature(const Function& left, const Function& right) const;
  // Updates `earlier` with the parameters and attributes of its redeclaration `later`.
  void mergeFunction(FunctionId earlier, const Function& later);

  void addBase(Record& record, TypeId base, SourceLocation location);
  // `width` is null except for a bit-field.
  void addField(Record& record, const Declarator& declarator, Expr* width, const Initializer* initializer);
  Record beginBlock(const Declarator& declarator, ObjectKind kind);
  void finishRecord(Record& record);

  // Whether `type` has a `mutable` member at any depth.
  bool hasMutableMember(TypeId type) const {
    return hasMutableMember_.get(unit_.types.getBaseElementType(type)) != 0;
  }
  // Returns the const lvalue `expr` as a modifiable one, for access to a `mutable` member.
  Expr* removeConst(Expr* expr);

 private:
  bool requireComplete(const Declarator& declarator, bool mayBeUnsized);
  TypeId declareArray(TypeId element, uint32_t length, Expr* specializedLength, SourceLocation location);
  bool checkTypeLimits(TypeId type, uint64_t count, SourceLocation location);
  Storage getStorage(const Declarator& declarator, bool hasInitializer) const;
  void checkUniformType(const Declarator& declarator);
  void warnIfIgnored(const Variable& variable, SourceLocation initializer);
  Stmt* makeGuardedInitializer(VariableId variable);
  void addBitField(Record& record, const Declarator& declarator, Expr* width);
  void declareField(const Record& record, const Declarator& declarator, BitField bits);

  Converter& converter_;
  Context& context_;
  TranslationUnit& unit_;
  Scopes& scopes_;
  SpecializedLengths specializedLengths_;
  SideTable<TypeId, uint8_t> hasMutableMember_;
  // Most declarations have only modifiers, in a few combinations.
  SmallVector<const Annotations*, 16> plainAnnotations_;
};

}  // namespace hlspv
