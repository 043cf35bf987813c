#include "ir/text_format.h"

namespace hlspv::ir {

TextSymbols::TextSymbols(const NameTable& names, const TranslationUnit& unit) {
  for (uint32_t index = 0; index < unit.types.getIdBound(); ++index) {
    const auto id = static_cast<TypeId>(index);
    if (unit.types.getValueType(id) == id) types.add(unit.types.formatType(id), id);
  }
  for (const VariableId id : unit.globals) globals.add(names[unit.variables[id].name], id);
  for (uint32_t index = 0; index < unit.functions.getIdBound(); ++index) {
    const auto id = static_cast<FunctionId>(index);
    functions.add(names[unit.functions[id].name], id);
  }
}

}  // namespace hlspv::ir
