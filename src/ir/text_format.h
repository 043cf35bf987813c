#pragma once

// The text form of the IR, which print.h writes and parse.h reads. Indentation has no meaning.
//
//   function 0 main: void            The index in Module::functions, the name and the return type.
//     %1: float = FMul %x, 2.0 [precise]
//     %2 = Loop #0                   A construct has a label but no type.
//     Store @total, %1
//
//   %label   An instruction. The printer uses its position; the parser accepts any word.
//   @name    A module-level variable.
//   #3       A Literal.
//   "name"   The Literal that names a Variable.
//   true, -1, 1u, 1.0, (1.0, 2.0)
//            A constant bool, int, uint, float or vector.
//   0.5:double, (1, 2):int[2], zero:Light, undefined:float
//            Any other constant has its type as a suffix.
//
// A type or module-level variable whose name also belongs to an earlier one is written `name#id`. The parser
// associates a function with the first declaration of its name, and does not preserve source locations.

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "ir/ir.h"
#include "support/text.h"

namespace hlspv::ir {

struct FlagName {
  InstFlag flag;
  std::string_view name;
};

inline constexpr FlagName kFlagNames[] = {
    {InstFlag::Precise, "precise"},        {InstFlag::Relaxed, "relaxed"},
    {InstFlag::IsPointer, "pointer"},      {InstFlag::ReadOnly, "read-only"},
    {InstFlag::Inverted, "inverted"},      {InstFlag::UnrollFailed, "unroll-failed"},
    {InstFlag::NonUniform, "non-uniform"},
};

// Maps each name to the first id that was added with it.
template <typename Id>
class SymbolIndex {
 public:
  void add(std::string_view name, Id id) { ids_.emplace(name, id); }

  std::optional<Id> find(std::string_view name) const {
    const auto found = ids_.find(name);
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
  }

  std::string formatReference(std::string_view name, Id id) const {
    return find(name) == id ? std::string(name) : formatText("{}#{}", name, toIndex(id));
  }

 private:
  std::map<std::string, Id, std::less<>> ids_;
};

// The declarations of a translation unit that IR text can refer to.
struct TextSymbols {
  TextSymbols(const NameTable& names, const TranslationUnit& unit);

  SymbolIndex<TypeId> types;  // Value types only.
  SymbolIndex<VariableId> globals;
  SymbolIndex<FunctionId> functions;
};

}  // namespace hlspv::ir
