// The stages of the compiler, in order.

#include "api/compilation.h"
#include "api/diagnostic_kinds.h"
#include "ast_dump/ast_dumper.h"
#include "hlspv/hlspv.h"
#include "ir/print.h"
#include "link/link.h"
#include "lower/lower.h"
#include "optimize/optimize.h"
#include "parse/parse.h"
#include "preprocess/header_cache.h"
#include "preprocess/includes.h"
#include "reflect/reflect.h"
#include "sema/flow_analysis.h"
#include "sema/lint_annotations.h"
#include "sema/sema.h"
#include "spirv/disassembler/disassembler.h"
#include "spirv/emit.h"
#include "spirv/lower_to_cfg.h"

namespace hlspv {
namespace {

// Returns the defined functions that will be lowered: those that an entry point or export reaches, and those
// that are kept although nothing calls them.
std::vector<FunctionId> collectLiveFunctions(const TranslationUnit& unit,
                                             const ShaderInterface& shaderInterface) {
  std::vector<FunctionId> functions;
  for (size_t i = 0; i < shaderInterface.reachableFunctions.size(); ++i) {
    const FunctionId function = shaderInterface.reachableFunctions[i];
    const bool isLive =
        i < shaderInterface.calledFunctionCount || shaderInterface.isKeptUncalled.get(function) != 0;
    if (isLive && unit.functions[function].body != nullptr) functions.push_back(function);
  }
  return functions;
}

// No later stage needs the Sema, so its tables are freed here for those stages to reuse.
bool runParser(Compilation& compilation, std::span<const Token> tokens, TranslationUnit& unit) {
  return compilation.run("parse", [&] {
    Sema sema(compilation.context(), unit);
    parse(sema, tokens);
  });
}

void compileTokens(Compilation& compilation, std::vector<Token>& tokens, Result& result) {
  Context& context = compilation.context();
  const ExtraOutputs& extras = context.options.extras;

  TranslationUnit unit(context.names);
  if (!runParser(compilation, tokens, unit)) return;
  tokens = std::vector<Token>();  // The later stages reuse this memory.
  if (!compilation.run("check annotations", [&] { checkAnnotations(context, unit); })) return;

  ShaderInterface shaderInterface;
  if (!compilation.run("link", [&] { shaderInterface = link(context, unit, *result.stage); })) return;
  if (extras.tree) result.tree = dumpAst(context, unit, shaderInterface);

  if (!context.options.warnings.silent)
    compilation.run("check flow",
                    [&] { checkFlow(context, unit, collectLiveFunctions(unit, shaderInterface)); });

  ir::Module module(unit);
  if (!compilation.run("lower", [&] { lower(context, shaderInterface, module); })) return;
  if (extras.loweredIr) result.loweredIr = ir::printModule(context, module);

  if (!compilation.run("optimize", [&] { optimize(context, shaderInterface, module); })) return;
  if (extras.optimizedIr) result.optimizedIr = ir::printModule(context, module);

  compilation.run("restructure", [&] { lowerToCfg(module); });
  if (extras.reflection)
    compilation.run("reflect", [&] { result.reflection = reflect(context, shaderInterface, module); });
  compilation.run("emit", [&] { result.module = emitSpirv(context, shaderInterface, module); });
  if (context.diagnostics.hasErrors()) result.module.clear();
}

void runStages(Compilation& compilation, std::string_view path, Result& result) {
  Context& context = compilation.context();
  std::vector<Token> tokens = compilation.preprocessToTokens();
  result.stage = compilation.stage();
  if (context.diagnostics.hasErrors()) return;
  if (!result.stage) return context.diagnostics.report(kUnknownStage, SourceLocation::None, path);
  compilation.runWithSufficientStack([&] { compileTokens(compilation, tokens, result); });
}

}  // namespace

Options dxcOptions() {
  return {.conventions = Conventions::dxc(), .language = {.version = 2021, .lenient = false}};
}

Result compile(const Source& source, const Options& options) {
  Result result;
  Compilation compilation(source, options);
  runStages(compilation, source.path, result);
  result.timings = compilation.takeTimings();
  compilation.finish(result);
  return result;
}

PreprocessResult preprocessSource(const Source& source, const Options& options) {
  PreprocessResult result;
  Compilation compilation(source, options);
  result.text = compilation.preprocessToText();
  compilation.finish(result);
  return result;
}

EntryPointList listEntryPoints(const Source& source, const Options& options) {
  EntryPointList list;
  Compilation compilation(source, options);
  Context& context = compilation.context();
  const std::vector<Token> tokens = compilation.preprocessToTokens();
  compilation.runWithSufficientStack([&] {
    TranslationUnit unit(context.names);
    if (runParser(compilation, tokens, unit)) {
      list.entryPoints = findEntryPointCandidates(context, unit);
    }
  });
  compilation.finish(list);
  return list;
}

std::shared_ptr<HeaderCache> makeHeaderCache() {
  return std::make_shared<HeaderCache>();
}

std::optional<IncludedFile> findIncludedFile(const IncludeRequest& request) {
  if (request.finder != nullptr) return request.finder->findIncludedFile(request);
  const Options options;
  Context context(options);
  return pp::HeaderFinder(context).findIncludedFile(request);
}

ModuleListing listSpirv(std::span<const uint32_t> module) {
  Disassembly listing = disassembleModule(module);
  return {std::move(listing.text), std::move(listing.error)};
}

std::string_view version() {
  return HLSPV_VERSION;
}

}  // namespace hlspv
