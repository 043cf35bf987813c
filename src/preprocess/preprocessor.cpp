#include "preprocess/preprocessor.h"

#include <algorithm>

#include "preprocess/diagnostic_kinds.h"
#include "preprocess/header_cache.h"
#include "preprocess/invalid_character.h"
#include "preprocess/limits.h"
#include "preprocess/predefined.h"
#include "support/encoding.h"

namespace hlspv::pp {

PreprocessedSource Preprocessor::preprocessFile(std::string_view path, std::string_view source) {
  // Enough for most shaders. Memory that is never touched costs little, whereas growing copies the tokens.
  constexpr size_t kInitialCapacity = size_t{1} << 15;
  result_.tokens.reserve(kInitialCapacity);

  Header& main = finder_.addHeader(path, source);
  paths_.push_back(main.path);
  decodeHeader(main);
  const auto readGenerated = [&](std::string_view name, std::string_view text) {
    Header header{name, copyPadded(text, context_.arena)};
    if (!text.empty() && decodeHeader(header, true)) readToEnd(header);
  };
  readGenerated("<command line>", buildPredefinedMacros(context_.options));
  readGenerated("<preamble>", context_.options.preprocess.preamble);
  readToEnd(main);

  result_.tokens.push_back({.location = end_});
  setPackMatrix(PackMatrix::Default);
  return std::move(result_);
}

bool Preprocessor::decodeHeader(Header& header, bool generated) {
  if (header.file != FileId::None) return true;
  const auto text =
      header.cachedTokens != nullptr ? header.cachedTokens->text : decodeText(header.bytes, context_.arena);
  header.file = context_.sources.addFile(header.path, text.value_or(""), generated);
  if (!text) {
    context_.diagnostics.report(kBadUtf16,
                                context_.sources.addFileInclusion(header.file, SourceLocation::None));
    stopped_ = true;
  }
  return text.has_value();
}

void Preprocessor::readToEnd(Header& header) {
  if (!isStopped()) enterFile(header, SourceLocation::None);
  while (!files_.empty() && !isStopped()) {
    const std::span<const Token> plainTokens = expander_.takePlainTokens();
    result_.tokens.insert(result_.tokens.end(), plainTokens.begin(), plainTokens.end());
    Token token = expander_.readUnexpanded();
    if (hasFlag(token, kDirective)) {
      handleDirective(token, false);
    } else if (token.kind == TokenKind::EndOfFile) {
      exitFile();
    } else if (const Macro* macro = macros_.find(token.name);
               macro != nullptr && macro->kind == MacroKind::Pragma) {
      handlePragmaOperator(token);
    } else if (!expander_.tryExpand(token)) {
      emitToken(token);
    }
  }
}

void Preprocessor::enterFile(Header& header, SourceLocation includedFrom) {
  const std::string_view text = context_.sources.getText(header.file);
  bytesRead_ += text.size();
  if (bytesRead_ > kMaxSourceBytes) return stopAtLimit(includedFrom, "bytes of source text", kMaxSourceBytes);

  files_.push_back({&header, lexer_, conditionals_.size()});
  if (includedFrom != SourceLocation::None) paths_.push_back(header.path);
  lexer_ = Lexer(context_, text, context_.sources.addFileInclusion(header.file, includedFrom));
  if (header.cachedTokens != nullptr) {
    if (header.names == nullptr)
      header.names = context_.arena.makeArray<Name>(header.cachedTokens->names.size()).data();
    lexer_.useCachedTokens(*header.cachedTokens, header.names);
  }
  const Token first = lexer_.lexToken();
  files_.back().firstToken = first.location;
  expander_.pushToken(first);
}

void Preprocessor::exitFile() {
  const OpenFile& file = files_.back();
  for (; conditionals_.size() > file.outerConditionalCount; conditionals_.pop_back()) {
    context_.diagnostics.report(kUnterminatedCondition, conditionals_.back().location);
  }
  end_ = lexer_.getLocation();
  lexer_ = file.includer;
  if (files_.size() > 1) paths_.pop_back();
  files_.pop_back();
}

void Preprocessor::emitToken(const Token& token) {
  if (token.kind == TokenKind::Invalid && preservedPragmas_ == nullptr) {
    if (!reportInvalidCharacter(context_, token)) stopped_ = true;
    return;
  }
  if (result_.tokens.size() >= kMaxTokenCount) return stopAtLimit(token.location, "tokens", kMaxTokenCount);
  result_.tokens.push_back(token);
}

// Token::packMatrix is assigned in bulk, when the order changes and at the end of the input.
void Preprocessor::setPackMatrix(PackMatrix order) {
  if (packMatrix_ != PackMatrix::Default) {
    for (Token& token : std::span(result_.tokens).subspan(packMatrixStart_)) token.packMatrix = packMatrix_;
  }
  packMatrix_ = order;
  packMatrixStart_ = result_.tokens.size();
}

void Preprocessor::stopAtLimit(SourceLocation location, std::string_view limitName, uint32_t limit) {
  context_.diagnostics.report(kLimitExceeded, location, limitName, limit);
  stopped_ = true;
}

}  // namespace hlspv::pp

namespace hlspv {

PreprocessedSource preprocess(Context& context, std::string_view path, std::string_view source) {
  return pp::Preprocessor(context).preprocessFile(path, source);
}

std::vector<std::string> collectDependencies(const Context& context) {
  std::vector<std::string> paths;
  for (uint32_t index = 1; index <= context.sources.getFileCount(); ++index) {
    const auto file = static_cast<FileId>(index);
    if (!context.sources.isGenerated(file)) paths.emplace_back(context.sources.getPath(file));
  }
  return paths;
}

}  // namespace hlspv
