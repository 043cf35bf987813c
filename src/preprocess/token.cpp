#include "preprocess/token.h"

namespace hlspv {

std::string_view getSpelling(TokenKind kind) {
#define HLSPV_SPELLING(id, spelling) spelling,
  static constexpr char kSpellings[][4] = {HLSPV_PUNCTUATORS(HLSPV_SPELLING)};
#undef HLSPV_SPELLING
  if (kind < TokenKind::LeftParen) return {};
  return kSpellings[toIndex(kind) - toIndex(TokenKind::LeftParen)];
}

std::string_view getSpelling(const Token& token, const NameTable& names) {
  return token.kind < TokenKind::LeftParen ? names[token.name] : getSpelling(token.kind);
}

}  // namespace hlspv
