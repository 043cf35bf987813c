#include "preprocess/invalid_character.h"

#include <algorithm>

#include "preprocess/diagnostic_kinds.h"
#include "support/encoding.h"

namespace hlspv::pp {
namespace {

// The characters that word processors, web pages and input methods substitute for ASCII.
struct Homoglyph {
  char32_t first;
  char32_t last;
  char name[22];
  char ascii;  // Zero if the character should be deleted.
};

constexpr Homoglyph kHomoglyphs[] = {
    {0xA0, 0xA0, "non-breaking space", ' '},       {0xAD, 0xAD, "soft hyphen", 0},
    {0xD7, 0xD7, "multiplication sign", '*'},      {0xF7, 0xF7, "division sign", '/'},
    {0x37E, 0x37E, "Greek question mark", ';'},    {0x2000, 0x200A, "typographic space", ' '},
    {0x200B, 0x200F, "zero-width character", 0},   {0x2010, 0x2015, "typographic dash", '-'},
    {0x2018, 0x201B, "curly quote", '\''},         {0x201C, 0x201F, "curly quote", '"'},
    {0x202F, 0x202F, "non-breaking space", ' '},   {0x2060, 0x2060, "zero-width character", 0},
    {0x2212, 0x2212, "minus sign", '-'},           {0x3000, 0x3000, "ideographic space", ' '},
    {0xFF01, 0xFF5E, "full-width character", '!'},
};

// Decodes a `byte` that is not valid UTF-8 as Windows-1252, as far as kHomoglyphs needs.
char32_t guessCodePoint(unsigned char byte) {
  constexpr char32_t kFrom0x91[] = {0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014};
  return byte >= 0x91 && byte <= 0x97 ? kFrom0x91[byte - 0x91] : byte;
}

std::string formatReplacementHint(const Homoglyph& homoglyph, char32_t codePoint) {
  if (homoglyph.ascii == 0) return "; delete it";
  if (homoglyph.ascii == ' ') return "; replace it with an ASCII space";
  const char ascii =
      homoglyph.ascii == '!' ? static_cast<char>('!' + (codePoint - homoglyph.first)) : homoglyph.ascii;
  return formatText("; replace it with {}", ascii);
}

}  // namespace

bool reportInvalidCharacter(Context& context, const Token& token) {
  const std::string_view text = context.names[token.name];
  const auto byte = static_cast<unsigned char>(text[0]);
  const auto report = [&](std::string_view description, std::string_view hint) {
    context.diagnostics.report(kInvalidCharacter, token.location, description, hint);
  };
  if (byte == '"' || byte == '\'') {
    context.diagnostics.report(kUnterminatedQuote, token.location, text.substr(0, 1));
    return true;
  }
  if (byte < ' ' || byte == 0x7F) {
    report(formatText("control byte 0x{:02X}", byte),
           byte == 0 ? "; if the file is UTF-16, save it with a byte order mark or as UTF-8"
                     : "; this may be a binary file");
    return false;
  }
  if (byte < 0x80) {
    report(formatText("'{}'", text),
           byte == '\\' ? "; a line continuation must be at the end of the line" : "");
    return true;
  }

  const DecodedCharacter character = decodeFirstCharacter(text);
  const char32_t codePoint = character.size > 0 ? character.codePoint : guessCodePoint(byte);
  const std::string number =
      character.size > 0 ? formatText("U+{:04X}", uint32_t{codePoint}) : formatText("byte 0x{:02X}", byte);
  const auto* homoglyph =
      std::find_if(std::begin(kHomoglyphs), std::end(kHomoglyphs), [&](const Homoglyph& candidate) {
        return codePoint >= candidate.first && codePoint <= candidate.last;
      });
  if (homoglyph != std::end(kHomoglyphs)) {
    report(formatText("{} ({})", std::string_view(homoglyph->name), number),
           formatReplacementHint(*homoglyph, codePoint));
  } else if (character.size > 0) {
    report(formatText("'{}' ({})", text, number), "");
  } else {
    report(number, "; it is not UTF-8");
  }
  return true;
}

}  // namespace hlspv::pp
