// Lexer::lexBatch(), where the preprocessor spends most of its time.
//
// A lexer that scans one token at a time mispredicts about one branch per token. This one classifies 64 bytes
// at once with SIMD and extracts the tokens from bit masks, with no branch on their kind, length or spacing.
// Every token other than a word or a one-byte punctuator takes the slow path, Lexer::lexToken().

#include <algorithm>

#include "preprocess/header_cache.h"
#include "preprocess/lexer.h"
#include "preprocess/scan.h"

namespace hlspv::pp {
namespace {

constexpr uint32_t kBlockSize = 64;
static_assert(kBlockSize < kTextPadding);

// Bit i of each mask corresponds to byte i.
struct BlockMasks {
  BlockMasks(const char* text, uint16_t flags) {
    uint64_t words = 0;
    uint64_t blanks = 0;
    uint64_t lineEnds = 0;
    for (uint32_t offset = 0; offset < kBlockSize; offset += ByteBlock::kSize) {
      const ByteBlock bytes(text + offset);
      words |= uint64_t{bytes.matchIdentifierCharacters()} << offset;
      blanks |= uint64_t{bytes.matchAnyOf<' ', '\t', '\r', '\n'>()} << offset;
      lineEnds |= uint64_t{bytes.matchAnyOf<'\n'>()} << offset;
    }
    starts = ~blanks & ~(words & words << 1);
    lasts = ~blanks & ~(words & words >> 1);
    afterSpace = blanks << 1 | ((flags & kSpaceBefore) != 0 ? 1 : 0);
    // The addition's carry propagates each line end through the blanks after it.
    afterLineEnd = blanks + (lineEnds | ((flags & kLineStart) != 0 ? 1 : 0));
  }

  uint16_t getFlags(uint64_t bit) const {
    return static_cast<uint16_t>(((afterSpace & bit) != 0 ? kSpaceBefore : 0) +
                                 ((afterLineEnd & bit) != 0 ? kLineStart : 0));
  }

  uint64_t starts;  // The first byte of each word, and each byte that is neither a blank nor in a word.
  uint64_t lasts;   // As `starts`, but with the last byte of each word.
  uint64_t afterSpace;
  uint64_t afterLineEnd;
};

// Decides whether a token needs the slow path, from its first byte and the byte after its word or its
// one-byte punctuator. Each rule has one bit, which must be set for both bytes.
class SlowPathTable {
 public:
  consteval SlowPathTable() {
    constexpr uint8_t kAnyFirst = 1;
    constexpr uint8_t kAnyNext = 2;
    for (size_t c = 0; c < 256; ++c) {
      const TokenKind kind = kPunctuators.start[c];
      const bool isAlwaysSlow =
          kind == TokenKind::Invalid || kind == TokenKind::String || kind == TokenKind::Character || c == '#';
      first_[c] = kAnyFirst | (isAlwaysSlow ? kAnyNext : 0);
      next_[c] = kAnyNext | (c == '\\' || c >= 0x80 ? kAnyFirst : 0);
    }
    addRule(4, "0123456789", ".+-");
    addRule(8, ".", ".0123456789");
    addRule(16, "+-*/%&|^!<>=", "=");
    addRule(32, "+-&|<>:", "+-&|<>:");
    addRule(64, "/", "/*");
  }

  bool needsSlowPath(char first, char next) const {
    return (first_[static_cast<unsigned char>(first)] & next_[static_cast<unsigned char>(next)]) != 0;
  }

 private:
  consteval void addRule(uint8_t bit, std::string_view firsts, std::string_view nexts) {
    for (const char c : firsts) first_[static_cast<unsigned char>(c)] |= bit;
    for (const char c : nexts) next_[static_cast<unsigned char>(c)] |= bit;
  }

  std::array<uint8_t, 256> first_{};
  std::array<uint8_t, 256> next_{};
};

constexpr SlowPathTable kSlowPathTable;

uint32_t findLowestBit(uint64_t bits) {
  return static_cast<uint32_t>(std::countr_zero(bits));
}

bool endsBatch(const Token& token) {
  return token.kind == TokenKind::EndOfFile || hasFlag(token, kDirective);
}

}  // namespace

// Words are interned afterward, in a separate loop. Until then, the Token::name of a word holds its length.
struct Lexer::BatchBuilder {
  explicit BatchBuilder(Token* first) : end(first) {}

  // Stops at the first token that needs the slow path, and returns the remaining bits of `starts`.
  uint64_t addFastPathTokens(const char* text, uint32_t location, const BlockMasks& masks, uint64_t starts,
                             uint64_t lasts) {
    Token* out = end;
    Token** word = wordsEnd;
    for (; starts != 0 && lasts != 0; starts &= starts - 1, lasts &= lasts - 1) {
      const uint32_t first = findLowestBit(starts);
      const uint32_t after = findLowestBit(lasts) + 1;
      if (kSlowPathTable.needsSlowPath(text[first], text[after])) break;
      const TokenKind kind = classifyFirstByte(text[first]);
      const uint32_t isWord = kind < TokenKind::LeftParen ? 1 : 0;
      *out = {kind,
              {},
              masks.getFlags(starts & (0 - starts)),
              static_cast<Name>((after - first) * isWord),
              static_cast<SourceLocation>(location + first)};
      *word = out++;
      word += isWord;
    }
    end = out;
    wordsEnd = word;
    return starts;
  }

  Token* end;
  Token* words[TokenBuffer::kCapacity];
  Token** wordsEnd = words;
};

std::span<Token> Lexer::lexBatch(TokenBuffer& batch) {
  const Token* limit = std::end(batch.tokens) - kBlockSize;
  if (cachedTokens_ != nullptr) {
    batch.tokens[0] = lexToken();
    return {batch.tokens,
            endsBatch(batch.tokens[0]) ? batch.tokens + 1 : copyCachedTokens(batch.tokens, limit)};
  }
  BatchBuilder builder(batch.tokens);
  while (lexBlock(builder) && builder.end < limit) continue;
  NameTable& names = context_->names;
  for (Token* word : std::span(builder.words, builder.wordsEnd)) {
    word->name =
        names.internPadded({begin_ + (toIndex(word->location) - toIndex(start_)), toIndex(word->name)});
  }
  return {batch.tokens, builder.end};
}

// Returns whether the batch can continue.
bool Lexer::lexBlock(BatchBuilder& batch) {
  const char* text = cursor_;
  const BlockMasks masks(text, flags_);
  if (masks.starts <= 1) {
    *batch.end++ = lexToken();
    return !endsBatch(batch.end[-1]);
  }
  // The last token may extend past the block, so it starts the next block.
  const uint64_t lastBit = std::bit_floor(masks.starts);
  uint64_t starts = masks.starts ^ lastBit;
  uint64_t lasts = masks.lasts;
  for (;;) {
    const uint64_t rest = batch.addFastPathTokens(text, toIndex(getLocationAt(text)), masks, starts, lasts);
    const uint64_t bit = rest != 0 ? rest & (0 - rest) : lastBit;
    cursor_ = text + findLowestBit(bit);
    flags_ = masks.getFlags(bit);
    if (rest == 0) return true;

    *batch.end = lexToken();
    if (endsBatch(*batch.end++)) return false;
    if (cursor_ > text + findLowestBit(lastBit) || batch.end[-1].kind == TokenKind::Invalid)
      return true;  // It may end in a blank.
    const uint64_t after = ~uint64_t{0} << (cursor_ - text);
    starts &= after;
    lasts &= after;
  }
}

// Continues after the token `last`. If the cache has a token at its location, all later tokens match too.
Token* Lexer::copyCachedTokens(Token* last, const Token* limit) {
  const auto offset = static_cast<SourceLocation>(toIndex(last->location) - toIndex(start_));
  const Token* cached = std::partition_point(cachedTokens_->tokens.data(), &cachedTokens_->tokens.back(),
                                             [&](const Token& token) { return token.location < offset; });
  Token* out = last + 1;
  if (cached->location != offset || endsBatch(*cached)) return out;

  for (++cached; out != limit && !endsBatch(*cached); ++cached) {
    const uint32_t index = toIndex(cached->name);
    Name& name = nameMap_[index];
    if ((name == Name::None) != (index == 0))
      name = context_->names.internPadded(cachedTokens_->names[index]);
    *out++ = {cached->kind,
              {},
              cached->flags,
              name,
              static_cast<SourceLocation>(toIndex(start_) + toIndex(cached->location))};
  }
  cursor_ = begin_ + toIndex(cached->location);
  flags_ = cached->flags & kSpacing;
  *out = lexToken();
  return out + 1;
}

}  // namespace hlspv::pp
