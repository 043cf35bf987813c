#include "spirv/debug_info/declarations.h"

#include <algorithm>

namespace hlspv::spirv {
namespace {

// Tags for the second word of a Writer::memoize() key whose first word is 0.
enum Key : uint32_t { kDebugTypeKey = 0x100, kDebugSourceKey };

uint32_t getDebugEncoding(ScalarClass scalarClass) {
  switch (scalarClass) {
    case ScalarClass::Bool: return HLSPV_DEBUG(Boolean);
    case ScalarClass::Signed: return HLSPV_DEBUG(Signed);
    case ScalarClass::Unsigned: return HLSPV_DEBUG(Unsigned);
    default: return HLSPV_DEBUG(Float);
  }
}

}  // namespace

DebugDeclarations::DebugDeclarations(ModuleState& state)
    : state_(state),
      types_(state.module.unit.types),
      paths_(state.writer),
      instructionSet_(state.writer.importInstructionSet("NonSemantic.Shader.DebugInfo.100")) {
  constexpr uint32_t kDwarfVersion = 4;
  if (!state.capabilities.isSpirvAtLeast(6)) state.capabilities.addExtension("SPV_KHR_non_semantic_info");
  for (uint32_t file = 1; file <= state.context.sources.getFileCount(); ++file)
    declareFile(static_cast<FileId>(file));
  compilationUnit_ = declare(HLSPV_DEBUG(DebugCompilationUnit),
                             {getUInt(HLSPV_DEBUG(Version)), getUInt(kDwarfVersion),
                              files_.get(mainFile_).source, getUInt(toWord(spv::SourceLanguage::HLSL))});
}

void DebugDeclarations::declareFile(FileId file) {
  const SourceManager& sources = state_.context.sources;
  if (sources.isGenerated(file)) return;
  if (mainFile_ == FileId::None) mainFile_ = file;
  std::string_view text = sources.getText(file);
  files_[file].lineCount =
      static_cast<size_t>(std::ranges::count(text, '\n')) + (text.ends_with('\n') ? 0 : 1);
  const Id path = paths_.getPathString(sources.getPath(file));
  if (state_.context.options.code.debugInfo != DebugInfo::ShaderWithSource) {
    files_[file].source = declare(HLSPV_DEBUG(DebugSource), {path});
    return;
  }
  files_[file].source =
      declare(HLSPV_DEBUG(DebugSource), {path, state_.writer.addString(consumeStringChunk(text))});
  while (!text.empty())
    declare(HLSPV_DEBUG(DebugSourceContinued), {state_.writer.addString(consumeStringChunk(text))});
}

Id DebugDeclarations::addInstruction(Section& section, uint32_t instruction, WordSpan operands,
                                     WordSpan trailingOperands) {
  const Id id = state_.writer.allocateId();
  WordList words{state_.declarations.getValueType(TypeId::Void), id, instructionSet_, instruction};
  words.append(operands);
  section.add(spv::Op::OpExtInst, words, trailingOperands);
  return id;
}

Id DebugDeclarations::getString(Name name) {
  if (strings_.get(name) == 0) strings_[name] = state_.writer.addString(state_.context.names[name]);
  return strings_.get(name);
}

Id DebugDeclarations::getNone() {
  if (none_ == 0) none_ = declare(HLSPV_DEBUG(DebugInfoNone), {});
  return none_;
}

// If #line moves `location` outside its file's text, the result refers to a DebugSource with no text.
DebugDeclarations::Line DebugDeclarations::getLine(SourceLocation location) {
  const SourceManager& sources = state_.context.sources;
  const PresumedLocation presumed =
      location != SourceLocation::None ? sources.getPresumedLocation(location) : PresumedLocation{};
  const File file = files_.get(presumed.file);
  if (file.source == 0 || presumed.line == 0) return {files_.get(mainFile_).source, 1};
  if (presumed.path == sources.getPath(presumed.file) && presumed.line <= file.lineCount) {
    return {file.source, presumed.line};
  }
  const Id path = paths_.getPathString(presumed.path);
  const auto declareSource = [&] { return declare(HLSPV_DEBUG(DebugSource), {path}); };
  return {state_.writer.memoize({0, kDebugSourceKey, path}, declareSource), presumed.line};
}

Id DebugDeclarations::getType(MemoryType memory) {
  const Type typeInfo = types_[memory.type];
  if (typeInfo.kind == TypeKind::Void) return state_.declarations.getValueType(TypeId::Void);
  if (typeInfo.kind != TypeKind::Object || !types_.getObject(memory.type)->isResource())
    memory.type = typeInfo.valueType;
  if (!typeInfo.isAggregate()) memory.layout = Layout::None;
  return state_.writer.memoize({0, kDebugTypeKey, toIndex(memory.type), toIndex(memory.layout)},
                               [&] { return declareType(memory); });
}

Id DebugDeclarations::declareType(MemoryType memory) {
  const Type typeInfo = types_[memory.type];
  const auto element = [&] { return getType({typeInfo.element, memory.layout}); };
  switch (typeInfo.kind) {
    case TypeKind::Scalar: return declareBasicType(typeInfo.scalar);
    case TypeKind::Vector:
      return declare(HLSPV_DEBUG(DebugTypeVector), {element(), getUInt(typeInfo.length)});
    case TypeKind::Matrix:
      // In SPIR-V's terms the vectors are columns, and an integer matrix is an array of them.
      if (!isFloat(typeInfo.scalar))
        return declare(HLSPV_DEBUG(DebugTypeArray), {element(), getUInt(typeInfo.length)});
      return declare(HLSPV_DEBUG(DebugTypeMatrix),
                     {element(), getUInt(typeInfo.length), state_.declarations.getNumber(kBoolType, 1)});
    case TypeKind::Array: return declare(HLSPV_DEBUG(DebugTypeArray), {element(), getUInt(typeInfo.length)});
    case TypeKind::Struct: return declareStructType(memory);
    default:
      // An opaque type has a name that starts with `@`, and no size.
      return declareCompositeType(state_.context.names.intern("@" + types_.formatType(memory.type)),
                                  SourceLocation::None, HLSPV_DEBUG(Class), getNone(), {});
  }
}

Id DebugDeclarations::declareBasicType(Scalar scalar) {
  const ScalarInfo& info = getScalarInfo(scalar);
  return declare(HLSPV_DEBUG(DebugTypeBasic), {getString(info.name), getUInt(info.bits),
                                               getUInt(getDebugEncoding(info.scalarClass)), getUInt(0)});
}

Id DebugDeclarations::declareCompositeType(Name name, SourceLocation location, uint32_t tag, Id size,
                                           WordSpan members) {
  const Line line = getLine(location);
  return declare(HLSPV_DEBUG(DebugTypeComposite),
                 {getString(name), getUInt(tag), line.source, getUInt(line.number), getUInt(0),
                  compilationUnit_, getString(name), size, getUInt(HLSPV_DEBUG(FlagIsPublic))},
                 members);
}

Id DebugDeclarations::declareStructType(MemoryType memory) {
  const NamedType& declaration = types_.getNamedType(memory.type);
  LayoutCalculator& layouts = state_.declarations.getLayoutCalculator();
  const std::span<const uint32_t> offsets = layouts.getMemberOffsets(memory.type, memory.layout);
  WordList members;
  for (uint32_t index = 0; index < declaration.members.size(); ++index) {
    const Member& member = declaration.members[index];
    const MemoryType memberType = state_.declarations.getChildType(memory, index);
    const Line line = getLine(member.location);
    members.push_back(declare(
        HLSPV_DEBUG(DebugTypeMember),
        {getString(member.isBase ? types_.getNamedType(member.type).name : member.name), getType(memberType),
         line.source, getUInt(line.number), getUInt(0), getUInt(8 * offsets[index]),
         getUInt(8 * layouts.getTypeLayout(memberType).size), getUInt(HLSPV_DEBUG(FlagIsPublic))}));
  }
  return declareCompositeType(declaration.name, declaration.location, HLSPV_DEBUG(Structure),
                              getUInt(8 * layouts.getTypeLayout(memory).size), members);
}

}  // namespace hlspv::spirv
