// Prints a DXC library's answers to a fixed series of calls. It writes files in the current directory.
//
//   hlspv_dxc_probe LIBRARY        The output must equal dxc_answers.txt, which DXC 1.9's library produced.
//   hlspv_dxc_probe LIBRARY MOCK   Forwarding and the deliberate differences, as in hlspv_answers.txt.

#include <filesystem>
#include <fstream>
#include <thread>

#include "probe_support.h"

#ifdef _WIN32
#include <objbase.h>
#endif

namespace hlspv::compat::dxc::probe {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kShader = "float4 main() : SV_Target { return 1; }\n";
constexpr Guid kUnknownGuid = parseGuid("12345678-9abc-def0-1234-56789abcdef0");

template <typename Unit>
std::string_view viewAsBytes(std::basic_string_view<Unit> text) {
  return {reinterpret_cast<const char*>(text.data()), text.size() * sizeof(Unit)};
}

ComPtr<IDxcBlobEncoding> pinBytes(std::string_view bytes, uint32_t codePage) {
  ComPtr<IDxcBlobEncoding> blob;
  createObject<IDxcUtils>(kUtilsClass)
      ->CreateBlobFromPinned(bytes.data(), bytes.size(), codePage, blob.resetAndGetAddress());
  return blob;
}

// Calls a `method` whose last parameter receives a blob.
template <typename Blob, typename Object, typename Method, typename... Parameters>
std::string describeCall(const ComPtr<Object>& object, Method method, Parameters... parameters) {
  ComPtr<Blob> blob;
  const HResult code = (object.get()->*method)(parameters..., blob.resetAndGetAddress());
  if (code != kOk || !blob) return formatCode(code) + ' ' + describeBlob(blob.get());
  return std::format("{}, {} references", describeBlob(blob.get()), getReferenceCount(blob.get()));
}

void probeClasses() {
  const std::pair<std::string_view, Guid> classes[] = {
      {"compiler", kCompilerClass},      {"utils", kUtilsClass},
      {"arguments", kCompilerArgsClass}, {"validator", kValidatorClass},
      {"linker", kLinkerClass},          {"container reflection", kContainerReflectionClass}};
  const std::pair<std::string_view, Guid> interfaces[] = {
      {"IUnknown", IUnknown::kId},
      {"IDxcCompiler", IDxcCompiler::kId},
      {"IDxcCompiler2", IDxcCompiler2::kId},
      {"IDxcCompiler3", IDxcCompiler3::kId},
      {"IDxcUtils", IDxcUtils::kId},
      {"IDxcLibrary", IDxcLibrary::kId},
      {"IDxcCompilerArgs", IDxcCompilerArgs::kId},
      {"IDxcVersionInfo", IDxcVersionInfo::kId},
      {"IDxcVersionInfo2", IDxcVersionInfo2::kId},
      {"IDxcVersionInfo3", IDxcVersionInfo3::kId},
      {"IDxcValidator", IDxcValidator::kId},
      {"IDxcValidator2", IDxcValidator2::kId},
      {"IDxcLinker", IDxcLinker::kId},
      {"IDxcContainerReflection", IDxcContainerReflection::kId}};
  for (const auto& [className, classId] : classes) {
    std::string names;
    for (const auto& [name, id] : interfaces) {
      ComPtr<IUnknown> object;
      if (createInstance(classId, id, object.resetAndGetAddress<void>()) == kOk)
        names += std::format("{}({}) ", name, getReferenceCount(object.get()));
    }
    void* object = &names;
    const HResult code = createInstance(classId, kUnknownGuid, &object);
    printAnswer(className, std::format("{}otherwise {} {}", names, formatCode(code), object));
  }
  void* object = &object;
  const HResult code = createInstance(kUnknownGuid, IUnknown::kId, &object);
  printAnswer("unknown class", std::format("{} {}", formatCode(code), object));
  printAnswer("null output", formatCode(createInstance(kCompilerClass, IUnknown::kId, nullptr)));

  const auto compiler = createObject<IDxcCompiler3>(kCompilerClass);
  const auto legacy = queryInterface<IDxcCompiler>(compiler.get());
  printAnswer("references of two interfaces", getReferenceCount(legacy.get()));
  printAnswer("one identity",
              queryInterface<IUnknown>(compiler.get()).get() == queryInterface<IUnknown>(legacy.get()).get());
}

// Frees a string that the library allocated for its caller.
std::string takeString(char* string) {
  std::string copy = string;
#ifdef _WIN32
  CoTaskMemFree(string);
#else
  std::free(string);
#endif
  return copy;
}

void probeVersions() {
  for (const Guid& classId : {kCompilerClass, kValidatorClass}) {
    const auto info = createObject<IDxcVersionInfo>(classId);
    uint32_t major = 0, minor = 0, flags = 9;
    info->GetVersion(&major, &minor);
    info->GetFlags(&flags);
    printAnswer("version", std::format("{}.{}, flags {}", major, minor, flags));
    printAnswer("version into null", formatCode(info->GetVersion(nullptr, &minor)));
  }
  uint32_t commitCount = 0;
  char* hash = nullptr;
  createObject<IDxcVersionInfo2>(kCompilerClass)->GetCommitInfo(&commitCount, &hash);
  printAnswer("has a commit hash", !takeString(hash).empty());
  char* version = nullptr;
  createObject<IDxcVersionInfo3>(kCompilerClass)->GetCustomVersionString(&version);
  printAnswer("version string", takeString(version).substr(0, 4));
}

void probeBlobCreation() {
  const struct {
    std::string_view name;
    std::string_view bytes;
    uint32_t codePage;
  } inputs[] = {
      {"ANSI", "abc", kAnsiCodePage},
      {"ANSI with NUL", "abc\0"sv, kAnsiCodePage},
      {"ANSI with mark", "\xEF\xBB\xBFxyz", kAnsiCodePage},
      {"ANSI with wide mark", viewAsBytes(L"\xFEFFxyz"sv), kAnsiCodePage},
      {"empty ANSI", "", kAnsiCodePage},
      {"UTF-8", "x\xC3\xA9", kUtf8CodePage},
      {"UTF-8 with NUL", "abc\0"sv, kUtf8CodePage},
      {"UTF-8 with mark", "\xEF\xBB\xBFxyz", kUtf8CodePage},
      {"UTF-8 of only NUL", "\0"sv, kUtf8CodePage},
      {"empty UTF-8", "", kUtf8CodePage},
      {"null UTF-8", {}, kUtf8CodePage},
      {"wide", viewAsBytes(L"x\u00E9\u4E16"sv), kWideCodePage},
      {"wide with NUL", viewAsBytes(L"abc\0"sv), kWideCodePage},
      {"empty wide", "", kWideCodePage},
      {"Latin", "abc", 1252},
  };
  const auto utils = createObject<IDxcUtils>(kUtilsClass);
  for (const auto& [name, bytes, codePage] : inputs) {
    const auto pinned = pinBytes(bytes, codePage);
    // The bytes of a wide character depend on the platform.
    if (name != "ANSI with wide mark") {
      printAnswer(std::format("{}, pinned", name), describeBlob(pinned.get()));
      printAnswer("  copied", describeCall<IDxcBlobEncoding>(utils, &IDxcUtils::CreateBlob, bytes.data(),
                                                             bytes.size(), codePage));
    } else {
      printAnswer(std::format("{}, pinned", name), describeBlobType(pinned.get()));
    }
    printAnswer("  as UTF-8", describeCall<IDxcBlobUtf8>(utils, &IDxcUtils::GetBlobAsUtf8, pinned.get()));
    printAnswer("  as wide", describeCall<IDxcBlobWide>(utils, &IDxcUtils::GetBlobAsWide, pinned.get()));
  }
  printAnswer("pinning keeps the address",
              pinBytes(kShader, kUtf8CodePage)->GetBufferPointer() == kShader.data());
  printAnswer("null as UTF-8", describeCall<IDxcBlobUtf8>(utils, &IDxcUtils::GetBlobAsUtf8, nullptr));
  printAnswer("blob into null", formatCode(utils->CreateBlob("x", 1, kUtf8CodePage, nullptr)));

  const std::string_view astral = "\xF0\x9F\x98\x80";
  ComPtr<IDxcBlobWide> wide;
  utils->GetBlobAsWide(pinBytes(astral, kUtf8CodePage).get(), wide.resetAndGetAddress());
  printAnswer("astral character as wide", wide->GetStringPointer() == L"\U0001F600"sv);
  printAnswer("  and back", describeCall<IDxcBlobUtf8>(utils, &IDxcUtils::GetBlobAsUtf8, wide.get()));
}

void probeBlobOwnership() {
  const auto utils = createObject<IDxcUtils>(kUtilsClass);
  const auto parent = pinBytes("abcdef\0"sv, kUtf8CodePage);
  for (const auto& [offset, size] : {std::pair(1U, 3U), {0U, 0U}, {0U, 7U}, {5U, 3U}}) {
    printAnswer(std::format("range of {} at {}", size, offset),
                describeCall<IDxcBlob>(utils, &IDxcUtils::CreateBlobFromBlob, parent.get(), offset, size));
  }
  ComPtr<IDxcBlob> range;
  utils->CreateBlobFromBlob(parent.get(), 1, 2, range.resetAndGetAddress());
  printAnswer("references of a range's parent", getReferenceCount(parent.get()));
  range = {};
  printAnswer("  after release", getReferenceCount(parent.get()));

  const auto allocator = makeObject<CountingAllocator>();
  char* data = static_cast<char*>(allocator->Alloc(3));
  "abc"sv.copy(data, 3);
  printAnswer("moved", describeCall<IDxcBlobEncoding>(utils, &IDxcUtils::MoveToBlob, data, allocator.get(), 3,
                                                      kUtf8CodePage));
  printAnswer("  allocator after release", allocator->describeState());

  ComPtr<IDxcCompiler3> compiler;
  const HResult code = createInstance2(allocator.get(), kCompilerClass, IDxcCompiler3::kId,
                                       compiler.resetAndGetAddress<void>());
  compiler = {};
  printAnswer("compiler with an allocator", formatCode(code) + ", then " + allocator->describeState());
}

void probeFiles() {
  std::ofstream(std::filesystem::path(u8"caf\u00E9.h"), std::ios::binary) << "\xEF\xBB\xBF#define X 1";
  std::ofstream("plain.h") << "int a;";
  std::ofstream("empty.h").close();
  const auto library = createObject<IDxcLibrary>(kUtilsClass);
  uint32_t utf8 = kUtf8CodePage;
  const auto load = [&](WideString path, uint32_t* codePage) {
    return describeCall<IDxcBlobEncoding>(library, &IDxcLibrary::CreateBlobFromFile, path, codePage);
  };
  printAnswer("file", load(L"caf\u00E9.h", nullptr));
  printAnswer("file as UTF-8", load(L"plain.h", &utf8));
  printAnswer("empty file", load(L"empty.h", nullptr));
  printAnswer("missing file", load(L"missing.h", nullptr));
  printAnswer("null path", load(nullptr, nullptr));

  ComPtr<IDxcIncludeHandler> handler;
  library->CreateIncludeHandler(handler.resetAndGetAddress());
  printAnswer("default handler",
              describeCall<IDxcBlob>(handler, &IDxcIncludeHandler::LoadSource, L"./caf\u00E9.h"));
  printAnswer("  missing file",
              describeCall<IDxcBlob>(handler, &IDxcIncludeHandler::LoadSource, L"./missing.h"));
  const std::string source =
      "#include \"caf\xC3\xA9.h\"\n#include \"empty.h\"\nfloat4 main() : SV_Target { return X; }";
  printAnswer("include from disk", describeResult(compileText(source, {}, handler.get())));
  printAnswer("include with no handler", describeResult(compileText(source)));

  printAnswer("SetMalloc", formatCode(library->SetMalloc(nullptr)));
  printAnswer("legacy pinned", describeCall<IDxcBlobEncoding>(
                                   library, &IDxcLibrary::CreateBlobWithEncodingFromPinned, "ab", 2, utf8));
  printAnswer("legacy copy", describeCall<IDxcBlobEncoding>(
                                 library, &IDxcLibrary::CreateBlobWithEncodingOnHeapCopy, "ab", 2, utf8));
  const auto blob = pinBytes("ab", kAnsiCodePage);
  printAnswer("legacy UTF-8",
              describeCall<IDxcBlobEncoding>(library, &IDxcLibrary::GetBlobAsUtf8, blob.get()));
  printAnswer("legacy wide",
              describeCall<IDxcBlobEncoding>(library, &IDxcLibrary::GetBlobAsWide, blob.get()));
}

void probeArguments() {
  const auto print = [](std::string_view question, const ComPtr<IDxcCompilerArgs>& list) {
    std::string text;
    for (uint32_t i = 0; i < list->GetCount(); ++i)
      text += '[' + escapeText<wchar_t>(list->GetArguments()[i]) + ']';
    printAnswer(question, text);
  };
  const auto utils = createObject<IDxcUtils>(kUtilsClass);
  Arguments arguments{L"-E", L"other", L"/Tvs_6_0", L"-spirv"};
  const Define defines[] = {{L"A", nullptr}, {L"B", L"2"}, {L"C", L""}};
  ComPtr<IDxcCompilerArgs> list;
  utils->BuildArguments(L"a.hlsl", L"main", L"ps_6_0", arguments.data(), 4, defines, 3,
                        list.resetAndGetAddress());
  print("built arguments", list);
  utils->BuildArguments(nullptr, L"", nullptr, arguments.data(), 4, nullptr, 0, list.resetAndGetAddress());
  const char* narrow = "caf\xC3\xA9";
  list->AddArgumentsUTF8(&narrow, 1);
  list->AddDefines(defines + 1, 1);
  list->AddArguments(arguments.data(), 1);
  print("extended arguments", list);
}

void probeResults() {
  const std::string_view truncating = "float2 main(float4 c : C) : SV_Target { return c; }";
  printAnswer("success", describeResult(compileText(kShader)));
  printAnswer("warning", describeResult(compileText(truncating)));
  printAnswer("warning as error", describeResult(compileText(truncating, {L"-WX"})));
  printAnswer("silenced warning", describeResult(compileText(truncating, {L"-no-warnings"})));
  printAnswer("registers on one binding",
              describeResult(compileText("Buffer<float4> a : register(t0); cbuffer B : register(b0) { float4 "
                                         "b; }\nfloat4 main() : SV_Target { return a[0] + b; }",
                                         {L"-WX"})));
  printAnswer("syntax error", describeResult(compileText("float4 main( {")));
  printAnswer("empty source", describeResult(compileText("")));
  printAnswer("missing entry point", describeResult(compileText(kShader, {L"-E", L"other"})));
  printAnswer("unknown flag", describeResult(compileText(kShader, {L"-no-such-flag"})));
  printAnswer("unknown flag before -spirv",
              describeResult(compileBuffer({kShader.data(), kShader.size()}, {L"-no-such-flag", L"-spirv"})));
  printAnswer("missing value", describeResult(compileText(kShader, {L"-E"})));
  printAnswer("missing profile",
              describeResult(compileBuffer({kShader.data(), kShader.size()}, {L"-spirv"})));
  printAnswer("spaced values", describeResult(compileText(kShader, {L"-HV 2021", L"-E main", L"-I dir"})));
  printAnswer("named outputs", describeResult(compileText(kShader, {L"-Fo", L"a.spv", L"-Fe", L"a.log"})));
  printAnswer("debug information", describeResult(compileText(kShader, {L"-Zi"})));
  printAnswer("wide text", describeResult(compileBuffer({truncating.data(), truncating.size(), kUtf8CodePage},
                                                        {L"-spirv", L"-Tps_6_0", L"-encoding", L"wide"})));
  printAnswer("unknown encoding", describeResult(compileText(kShader, {L"-encoding", L"ebcdic"})));
  printAnswer("syntax tree", describeResult(compileText(kShader, {L"-ast-dump"})));
  printAnswer("preprocessed", describeResult(compileText(kShader, {L"-P", L"dir/a.hlsl"})));
  printAnswer("preprocessed to a name", describeResult(compileText(kShader, {L"-P", L"-Fi", L"b.txt"})));
  printAnswer("preprocessor error", formatCode(getStatus(compileText("#error\n", {L"-P", L"a.hlsl"}).get())));
  for (const Arguments& name : {Arguments{}, {L""}, {L"dir/caf\u00E9.hlsl"}, {L"/abs/a.hlsl"}}) {
    const std::string errors = getOutputBytes(compileText("\nint a = b;", name), OutputKind::Errors);
    printAnswer("error location", escapeText<char>(errors.substr(0, errors.find("error:"))) + "error");
  }

  const auto result = compileText(kShader);
  const auto queryOutput = [&](OutputKind kind, const Guid& id) {
    ComPtr<IUnknown> object;
    return formatCode(result->GetOutput(kind, id, object.resetAndGetAddress<void>(), nullptr));
  };
  printAnswer("missing output", queryOutput(OutputKind{3}, IDxcBlob::kId));
  printAnswer("output out of range", queryOutput(OutputKind{99}, IDxcBlob::kId));
  printAnswer("object as a string", queryOutput(OutputKind::Object, IDxcBlobUtf8::kId));
  printAnswer("errors as a wide string", queryOutput(OutputKind::Errors, IDxcBlobWide::kId));
  printAnswer("output into null",
              formatCode(result->GetOutput(OutputKind::Object, IDxcBlob::kId, nullptr, nullptr)));
  printAnswer("status into null", formatCode(result->GetStatus(nullptr)));
  for (const uint32_t index : {0U, 1U, 3U})
    printAnswer(std::format("output at index {}", index),
                std::to_underlying(result->GetOutputByIndex(index)));
  printAnswer("references of a result", getReferenceCount(result.get()));
  printAnswer("references of its object", getReferenceCount(getOutput(result, OutputKind::Object).get()));
  printAnswer("error buffer of a success",
              describeCall<IDxcBlobEncoding>(result, &IDxcResult::GetErrorBuffer));
  printAnswer("result of an unknown flag",
              describeCall<IDxcBlob>(compileText(kShader, {L"-no-such-flag"}), &IDxcResult::GetResult));
}

void probeSources() {
  const std::string expected = getOutputBytes(compileText(kShader), OutputKind::Object);
  const auto probe = [&](std::string_view question, std::string_view bytes, uint32_t codePage) {
    const auto result = compileBuffer({bytes.data(), bytes.size(), codePage}, {L"-spirv", L"-Tps_6_0"});
    printAnswer(question, getOutputBytes(result, OutputKind::Object) == expected ? "same module"
                                                                                 : describeResult(result));
  };
  const std::wstring wide(kShader.begin(), kShader.end());
  probe("source with NUL", std::string(kShader) + '\0', kUtf8CodePage);
  probe("source with mark", "\xEF\xBB\xBF" + std::string(kShader), kAnsiCodePage);
  probe("source with Latin-1 comment", "// \xE9\n" + std::string(kShader), kAnsiCodePage);
  probe("wide source", viewAsBytes<wchar_t>(wide), kWideCodePage);
  probe("wide source with mark", viewAsBytes<wchar_t>(L'\xFEFF' + wide), kAnsiCodePage);

  const auto compiler = createObject<IDxcCompiler3>(kCompilerClass);
  const Buffer source{kShader.data(), kShader.size()};
  Arguments arguments{L"-spirv", L"-Tps_6_0"};
  ComPtr<IUnknown> result;
  const auto compile = [&](const Buffer* buffer, WideString* list, const Guid& id) {
    return formatCode(compiler->Compile(buffer, list, 2, nullptr, id, result.resetAndGetAddress<void>()));
  };
  printAnswer("null source", compile(nullptr, arguments.data(), IDxcResult::kId));
  printAnswer("null arguments", compile(&source, nullptr, IDxcResult::kId));
  printAnswer("result as IUnknown", compile(&source, arguments.data(), IUnknown::kId));
  printAnswer("result as IDxcOperationResult", compile(&source, arguments.data(), IDxcOperationResult::kId));
  const Buffer module{expected.data(), expected.size()};
  printAnswer("disassembly of SPIR-V",
              formatCode(compiler->Disassemble(&module, IDxcResult::kId, result.resetAndGetAddress<void>())));
}

void probeLegacyCompiler() {
  const auto compiler = createObject<IDxcCompiler2>(kCompilerClass);
  const auto source = pinBytes(
      "#ifndef __spirv__\nDXIL\n#endif\nfloat4 shade() : SV_Target { return A + B; }", kUtf8CodePage);
  const Define defines[] = {{L"A", nullptr}, {L"B", L"27"}};
  Arguments arguments{L"-spirv", L"-Zi"};
  ComPtr<IDxcOperationResult> result;
  const auto print = [&](std::string_view question, HResult code) {
    printAnswer(question,
                code != kOk ? formatCode(code) : describeResult(queryInterface<IDxcResult>(result.get())));
  };
  const auto compile = [&](WideString name, WideString entryPoint, WideString profile, uint32_t defineCount) {
    return compiler->Compile(source.get(), name, entryPoint, profile, arguments.data(), 1, defines,
                             defineCount, nullptr, result.resetAndGetAddress());
  };
  print("legacy success", compile(L"a.hlsl", L"shade", L"ps_6_0", 2));
  print("legacy empty name", compile(L"", L"shade", L"ps_6_0", 2));
  print("legacy error", compile(nullptr, L"shade", L"ps_6_0", 1));
  print("legacy null entry point", compile(nullptr, nullptr, L"ps_6_0", 2));
  print("legacy null profile", compile(nullptr, L"shade", nullptr, 2));
  print("legacy invalid profile", compile(nullptr, L"shade", L"xs_6_0", 2));
  printAnswer("references of the source", getReferenceCount(source.get()));

  wchar_t placeholder = 0;
  wchar_t* pdbName = &placeholder;
  ComPtr<IDxcBlob> pdb;
  print("with debug", compiler->CompileWithDebug(
                          source.get(), L"a.hlsl", L"shade", L"ps_6_0", arguments.data(), 2, defines, 2,
                          nullptr, result.resetAndGetAddress(), &pdbName, pdb.resetAndGetAddress()));
  printAnswer("  has a PDB or its name", pdb || pdbName);
  print("legacy preprocessing", compiler->Preprocess(source.get(), L"a.hlsl", nullptr, 0, defines, 2, nullptr,
                                                     result.resetAndGetAddress()));
  const std::string text = getOutputBytes(queryInterface<IDxcResult>(result.get()), OutputKind::Hlsl);
  printAnswer("  expands macros", text.contains("1 + 27"));
  printAnswer("  defines __spirv__", !text.contains("DXIL"));
}

void probeIncludeOrder() {
  const auto probe = [](std::string_view question, std::string_view directives, Arguments arguments,
                        RecordingHandler::Files files, HResult missingCode = kFail) {
    const auto handler = makeObject<RecordingHandler>(std::move(files), missingCode);
    const auto result =
        compileText(std::format("{}\n{}", directives, kShader), std::move(arguments), handler.get());
    printAnswer(question, formatCode(getStatus(result.get())) + handler->getRequests() +
                              (handler->isReleased() ? "" : " leaked"));
  };
  const Arguments paths{L"src/main.hlsl", L"-I", L"one", L"-I./two/", L"-I", L"../three"};
  probe("quoted", "#include \"a.h\"", paths, {});
  probe("angled", "#include <a.h>", paths, {{"./src/a.h", "#error"}, {"./../three/a.h", ""}});
  probe("null blob", "#include \"a.h\"", paths, {{"./two/a.h", ""}}, kOk);
  probe("unnamed source", "#include \"a.h\"", {}, {});
  probe("source with no directory", "#include \"a.h\"", {L"main.hlsl"}, {});
  probe("current directory", "#include <a.h>", {L"src/main.hlsl", L"-I", L"."},
        {{"./a.h", ""}, {"././a.h", ""}});
  probe("current directory with a slash", "#include <a.h>", {L"src/main.hlsl", L"-I", L"./"},
        {{"./a.h", ""}, {"././a.h", ""}});
  probe("name with a dot", "#include \"./a.h\"", {L"main.hlsl"}, {});
  probe("absolute source", "#include \"a.h\"", {L"/abs/main.hlsl", L"-I", L"/lib"}, {});
  probe("source in the current directory", "#include \"a.h\"", {L"./main.hlsl"}, {});
  probe("source in the parent directory", "#include \"a.h\"", {L"../main.hlsl"}, {});
  probe("source with a drive", "#include \"a.h\"", {L"C:/src/main.hlsl"}, {});
  probe("repeated directory", "#include \"a.h\"", {L"src/main.hlsl", L"-Ione", L"-Ione", L"-Isrc"}, {});
  probe("dots", "#include \"./x/../a.h\"", paths, {});
  probe("separators", "#include \"x\\y//a.h\"", paths, {});
  probe("nested", "#include \"x/a.h\"", paths,
        {{"./one/x/a.h", "#include \"y/b.h\""}, {"./one/x/y/b.h", "#include \"c.h\""}});
  probe("nested in one directory", "#include \"a.h\"", paths, {{"./src/a.h", "#include \"b.h\""}});
  probe("nested in a parent", "#include \"../a.h\"", paths, {{"./src/../a.h", "#include \"b.h\""}});
  probe("repeated", "#include \"a.h\"\n#include \"a.h\"\n#include <a.h>", paths, {{"./two/a.h", ""}});
  probe("repeated from another directory", "#include \"a.h\"\n#include \"x/b.h\"", paths,
        {{"./two/a.h", ""}, {"./src/x/b.h", "#include \"a.h\""}});
  probe("once", "#include \"a.h\"\n#include \"a.h\"", paths, {{"./src/a.h", "#pragma once\nstruct S {};"}});
  probe("inactive", "#if 0\n#include \"a.h\"\n#endif", paths, {});
  probe("has_include", "#if __has_include(\"a.h\")\n#error\n#endif", paths, {});
  probe("after #line", "#line 1 \"other/x.hlsl\"\n#include \"a.h\"", paths, {{"./one/a.h", ""}});
  probe("the source itself",
        "#ifndef A\n#define A\n#define main other\n#include \"main.hlsl\"\n#undef main\n#endif", paths, {});
  probe("absolute", "#include \"/abs/a.h\"", paths, {});
}

void probeIncludeLists() {
  const RecordingHandler::Files files{{"./src/a.h", "#include <b.h>"}, {"./one/b.h", "#warning here"}};
  const auto compile = [&](Arguments arguments) {
    arguments.insert(arguments.end(), {L"src/main.hlsl", L"-Ione"});
    return compileText(std::format("#include \"a.h\"\n#include \"a.h\"\n{}", kShader), arguments,
                       makeObject<RecordingHandler>(files).get());
  };
  const auto printOutput = [&](std::string_view question, Arguments arguments, OutputKind kind) {
    const auto result = compile(std::move(arguments));
    printAnswer(question, describeResult(result));
    printAnswer("  text", describeBlob(getOutput(result, kind).get()));
  };
  printOutput("-Vi", {L"-Vi"}, OutputKind::Remarks);
  printOutput("-M", {L"-M"}, OutputKind::Text);
  printOutput("-MD", {L"-MD", L"-Fo", L"a.spv"}, OutputKind::Text);
  const std::string errors = getOutputBytes(compile({}), OutputKind::Errors);
  printAnswer("warning in a header", escapeText<char>(errors).contains("./one/b.h:1:"));
}

// All threads share one compiler, one handler and one source.
void probeThreads() {
  const auto compiler = createObject<IDxcCompiler>(kCompilerClass);
  const auto source =
      pinBytes("#include \"empty.h\"\nfloat4 main() : SV_Target { return 1.0f / 3; }", kUtf8CodePage);
  ComPtr<IDxcIncludeHandler> handler;
  createObject<IDxcUtils>(kUtilsClass)->CreateDefaultIncludeHandler(handler.resetAndGetAddress());
  const auto compile = [&] {
    WideString argument = L"-spirv";
    ComPtr<IDxcOperationResult> result;
    compiler->Compile(source.get(), L"a.hlsl", L"main", L"ps_6_0", &argument, 1, nullptr, 0, handler.get(),
                      result.resetAndGetAddress());
    return getOutputBytes(queryInterface<IDxcResult>(result.get()), OutputKind::Object);
  };
  const std::string expected = compile();
  std::atomic<int> matchCount = 0;
  std::vector<std::thread> threads(4);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (int i = 0; i < 8; ++i) matchCount += !expected.empty() && compile() == expected;
    });
  }
  for (std::thread& thread : threads) thread.join();
  printAnswer("equal modules from threads", matchCount.load());
  printAnswer(
      "references after threads",
      getReferenceCount(compiler.get()) + getReferenceCount(handler.get()) + getReferenceCount(source.get()));
}

// Where DXC has a defect or lacks the feature.
void probeDifferences() {
  const auto utils = createObject<IDxcUtils>(kUtilsClass);
  const auto convert = [&](std::string_view question, std::string_view bytes, uint32_t codePage) {
    printAnswer(question, describeCall<IDxcBlobUtf8>(utils, &IDxcUtils::GetBlobAsUtf8,
                                                     pinBytes(bytes, codePage).get()));
  };
  convert("UTF-16", viewAsBytes(u"x\u00E9\U0001F600"sv), kUtf16CodePage);
  convert("big-endian UTF-16", "\xFE\xFF\0x\0\xE9"sv, kAnsiCodePage);
  convert("big-endian UTF-32", "\0\0\xFE\xFF\0\0\0x"sv, kAnsiCodePage);
  convert("lone surrogate", viewAsBytes(u"\xD800x"sv), kUtf16CodePage);
  convert("partial code unit", "abc", kUtf16CodePage);
  convert("code point out of range", viewAsBytes(U"\x110000"sv), kUtf32CodePage);
  std::ofstream("marked.h") << "\xEF\xBB\xBFint a;";
  uint32_t utf8 = kUtf8CodePage;
  printAnswer("file with mark as UTF-8",
              describeCall<IDxcBlobEncoding>(utils, &IDxcUtils::LoadFile, L"marked.h", &utf8));
  printAnswer("undecodable source",
              describeResult(compileBuffer({"abc", 3, kUtf16CodePage}, {L"-spirv", L"-Tps_6_0"})));
  printAnswer("output at index 2", std::to_underlying(compileText(kShader)->GetOutputByIndex(2)));
  printAnswer("flag of the program",
              getOutputBytes(compileText(kShader, {L"--spirv-val"}), OutputKind::Errors).c_str());

  ComPtr<IDxcIncludeHandler> diskHandler;
  utils->CreateDefaultIncludeHandler(diskHandler.resetAndGetAddress());
  const auto include = [](std::string_view name, IDxcIncludeHandler* handler) {
    return formatCode(
        getStatus(compileText(std::format("#include {}\n{}", name, kShader), {}, handler).get()));
  };
  printAnswer("wrong letter case", include("\"Marked.H\"", diskHandler.get()));
  printAnswer("  if the handler lacks the file",
              include("\"Marked.H\"", makeObject<RecordingHandler>(RecordingHandler::Files()).get()));
  printAnswer("bundled header with no handler",
              formatCode(getStatus(compileText("#include <vk/spirv.h>\n", {L"-P"}).get())));

  const std::string header = "#pragma once\nstruct S {};";
  const auto handler =
      makeObject<RecordingHandler>(RecordingHandler::Files{{"./a.h", header}, {"./x/../a.h", header}});
  printAnswer("#pragma once under two paths",
              describeResult(compileText(std::format("#include \"a.h\"\n#include \"x/../a.h\"\n{}", kShader),
                                         {}, handler.get())));
}

void setFallback(const char* path) {
#ifdef _WIN32
  _putenv_s("HLSPV_FALLBACK", path);
#else
  setenv("HLSPV_FALLBACK", path, 1);
#endif
}

void probeDxil() {
  const auto explains = [](IDxcOperationResult* result) {
    const std::string errors = getOutputBytes(queryInterface<IDxcResult>(result), OutputKind::Errors);
    return formatCode(getStatus(result)) +
           (errors.contains("set HLSPV_FALLBACK") ? ", names HLSPV_FALLBACK" : "");
  };
  ComPtr<IDxcOperationResult> result;
  const auto print = [&](std::string_view question, HResult code) {
    printAnswer(question, code == kOk ? explains(result.get()) : formatCode(code));
  };
  const auto blob = pinBytes(kShader, kUtf8CodePage);
  const Buffer buffer{kShader.data(), kShader.size()};
  const auto compiler = createObject<IDxcCompiler3>(kCompilerClass);
  const auto legacy = queryInterface<IDxcCompiler2>(compiler.get());
  Arguments arguments{L"-Tps_6_0", L"-Fre", L"a.reflection"};
  print("  Compile", compiler->Compile(&buffer, arguments.data(), 3, nullptr, IDxcResult::kId,
                                       result.resetAndGetAddress<void>()));
  print("  legacy Compile", legacy->Compile(blob.get(), nullptr, L"main", L"ps_6_0", nullptr, 0, nullptr, 0,
                                            nullptr, result.resetAndGetAddress()));
  print("  Preprocess", legacy->Preprocess(blob.get(), nullptr, nullptr, 0, nullptr, 0, nullptr,
                                           result.resetAndGetAddress()));
  print("  Disassemble", compiler->Disassemble(&buffer, IDxcResult::kId, result.resetAndGetAddress<void>()));
  printAnswer("  SPIR-V", formatCode(getStatus(compileText(kShader).get())));

  ComPtr<IUnknown> object;
  printAnswer("  CreateReflection",
              formatCode(createObject<IDxcUtils>(kUtilsClass)
                             ->CreateReflection(&buffer, IUnknown::kId, object.resetAndGetAddress<void>())));
  printAnswer("  other class",
              formatCode(createInstance(kUnknownGuid, IUnknown::kId, object.resetAndGetAddress<void>())));
  if (const auto validator = createObject<IDxcValidator>(kValidatorClass))
    print("  Validate", validator->Validate(blob.get(), 0, result.resetAndGetAddress()));
  if (const auto linker = createObject<IDxcLinker>(kLinkerClass))
    print("  Link", linker->Link(L"main", L"ps_6_0", nullptr, 0, nullptr, 0, result.resetAndGetAddress()));
  if (const auto reflection = createObject<IDxcContainerReflection>(kContainerReflectionClass))
    printAnswer("  Load", formatCode(reflection->Load(blob.get())));
}

void probeForwarding(const char* libraryPath, const char* mockPath) {
  for (const auto& [question, path] :
       {std::pair("no fallback", ""), {"itself as fallback", libraryPath}, {"mock as fallback", mockPath}}) {
    setFallback(path);
    std::puts(question);
    probeDxil();
  }
}

}  // namespace
}  // namespace hlspv::compat::dxc::probe

int main(int argc, char** argv) {
  using namespace hlspv::compat::dxc::probe;
  if (argc < 2 || !loadLibrary(argv[1])) {
    std::fputs("usage: hlspv_dxc_probe LIBRARY [MOCK], where LIBRARY exports DxcCreateInstance\n", stderr);
    return EXIT_FAILURE;
  }
  std::setvbuf(stdout, nullptr, _IONBF, 0);  // A crash must not lose the earlier answers.
  setFallback("");
  if (argc > 2) {
    probeDifferences();
    probeForwarding(argv[1], argv[2]);
    return EXIT_SUCCESS;
  }
  for (const auto probe : {probeClasses, probeVersions, probeBlobCreation, probeBlobOwnership, probeFiles,
                           probeArguments, probeResults, probeSources, probeLegacyCompiler, probeIncludeOrder,
                           probeIncludeLists, probeThreads}) {
    probe();
  }
  return EXIT_SUCCESS;
}
