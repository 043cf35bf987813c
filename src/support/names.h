#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "support/arena.h"
#include "support/ids.h"

namespace hlspv {

template <typename Id>
class InternSet;

// The words that the parser recognizes by id. HLSL programs also use the contextual ones as identifiers.
// clang-format off
#define HLSPV_RESERVED_KEYWORDS(X) \
  X(Break, "break") X(Case, "case") X(Cbuffer, "cbuffer") X(Class, "class") X(Const, "const") \
  X(Continue, "continue") X(Default, "default") X(Discard, "discard") X(Do, "do") X(Else, "else") \
  X(Enum, "enum") X(Extern, "extern") X(False, "false") X(For, "for") X(Groupshared, "groupshared") \
  X(If, "if") X(In, "in") X(Inline, "inline") X(Inout, "inout") X(Namespace, "namespace") \
  X(Out, "out") X(Return, "return") X(Static, "static") X(Struct, "struct") X(Switch, "switch") \
  X(Tbuffer, "tbuffer") X(This, "this") X(True, "true") X(Typedef, "typedef") X(Uniform, "uniform") \
  X(Volatile, "volatile") X(While, "while")
#define HLSPV_CONTEXTUAL_KEYWORDS(X) \
  X(RowMajor, "row_major") X(ColumnMajor, "column_major") X(Auto, "auto") X(Center, "center") \
  X(Centroid, "centroid") X(Constexpr, "constexpr") X(Decltype, "decltype") X(Export, "export") \
  X(GloballyCoherent, "globallycoherent") X(Indices, "indices") X(Interface, "interface") \
  X(Layout, "layout") X(Line, "line") X(LineAdj, "lineadj") X(Linear, "linear") X(Mutable, "mutable") \
  X(NoInterpolation, "nointerpolation") X(NoPerspective, "noperspective") X(Operator, "operator") \
  X(PackOffset, "packoffset") X(Payload, "payload") X(Point, "point") X(Precise, "precise") \
  X(Primitives, "primitives") X(Register, "register") X(ReorderCoherent, "reordercoherent") \
  X(Sample, "sample") X(Shared, "shared") X(Signed, "signed") X(Sizeof, "sizeof") X(Snorm, "snorm") \
  X(StaticAssert, "static_assert") X(CStaticAssert, "_Static_assert") X(Template, "template") \
  X(Triangle, "triangle") X(TriangleAdj, "triangleadj") X(Typename, "typename") X(Unorm, "unorm") \
  X(Unsigned, "unsigned") X(Using, "using") X(Vertices, "vertices") \
  X(GnuDecltype, "__decltype") X(Defined, "defined") X(VaArgs, "__VA_ARGS__")
// clang-format on
#define HLSPV_KEYWORDS(X) HLSPV_RESERVED_KEYWORDS(X) HLSPV_CONTEXTUAL_KEYWORDS(X)

// An interned spelling: an identifier, a number or a string. Equal text has equal ids.
enum class Name : uint32_t {
  None,  // The empty string.
#define HLSPV_ENUMERATOR(id, spelling) id,
  HLSPV_KEYWORDS(HLSPV_ENUMERATOR)
#undef HLSPV_ENUMERATOR
      FirstUnknown,
};

constexpr bool isReserved(Name name) {
#define HLSPV_CASE(id, spelling) case Name::id:
  switch (name) {
    HLSPV_RESERVED_KEYWORDS(HLSPV_CASE)
    return true;
    default: return false;
  }
#undef HLSPV_CASE
}

// The string interner. A general hash set took a third of the lexer's time, so this is a custom table: a
// lookup loads the first sixteen bytes of a name at once, with no branch on its length.
class NameTable {
 public:
  NameTable();

  Name intern(std::string_view text);
  // As intern(), without a copy. `text` must be padded (see simd_scan.h) and non-empty, and must outlive the
  // table.
  Name internPadded(std::string_view text);

  std::string_view operator[](Name name) const { return {records_[name].text, records_[name].size}; }
  uint32_t getIdBound() const { return records_.getIdBound(); }

 private:
  struct Record {
    const char* text = nullptr;  // Padded.
    uint32_t size = 0;
    uint32_t hash = 0;
  };

  template <typename Persist>
  Name findOrAdd(std::string_view text, const char* start, Persist persist);
  Name add(Record record, Name& slot);

  Arena arena_;
  ValueStore<Name, Record> records_;
  std::vector<Name> slots_;  // Open addressing with linear probing.
};

}  // namespace hlspv
