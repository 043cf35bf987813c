// IDxcCompiler3, its predecessors, and the compiler's version information.

#include <cstdlib>
#include <cstring>

#include "compat/dxc/argument_list.h"
#include "compat/dxc/blob.h"
#include "compat/dxc/classes.h"
#include "compat/dxc/compile_request.h"
#include "compat/dxc/real_library.h"

#ifdef _WIN32
// <objbase.h> would declare a second IUnknown, and hundreds of macros.
extern "C" __declspec(dllimport) void* __stdcall CoTaskMemAlloc(size_t size);
#endif

namespace hlspv::compat::dxc {
namespace {

// The caller frees the copy with CoTaskMemFree, which is free() outside Windows.
HResult storeString(const char* text, char** copy) {
  if (!copy) return kInvalidArgument;
  const size_t size = std::strlen(text) + 1;
#ifdef _WIN32
  *copy = static_cast<char*>(CoTaskMemAlloc(size));
#else
  *copy = static_cast<char*>(std::malloc(size));
#endif
  if (!*copy) return kOutOfMemory;
  std::memcpy(*copy, text, size);
  return kOk;
}

bool isResultInterface(const Guid& id) {
  return id == IDxcResult::kId || id == IDxcOperationResult::kId;
}

// DXC's library disassembles only DXIL, and fails for these.
bool isSpirvModule(const Buffer& object) {
  constexpr uint32_t kMagicNumber = 0x07230203;
  return object.data && object.size >= sizeof(kMagicNumber) &&
         std::memcmp(object.data, &kMagicNumber, sizeof(kMagicNumber)) == 0;
}

// Compiles with hlspv, or calls `forward` with the real compiler's `Interface` if `arguments` lack -spirv.
template <typename Interface, typename ResultPointee, typename Forward>
HResult compileOrForward(const Buffer& source, std::span<const WideString> arguments,
                         IDxcIncludeHandler* handler, ResultPointee** result, const Forward& forward) {
  CompileRequest request = parseCompileRequest(arguments);
  if (!request.arguments.foreignFeature.empty()) {
    const auto real = createRealObject<Interface>(kCompilerClass);
    if (real) return forward(real->get());
    // Preprocessing needs no DXIL, and SPIR-V clients omit -spirv for it.
    if (request.arguments.action != driver::Action::Preprocess)
      return storeObject(result, [&] { return createUnforwardedResult(real.error()); });
  }
  return storeObject(result, [&] { return runCompileRequest(std::move(request), source, handler); });
}

// Implements the methods of IDxcCompiler2, which take the parts of an argument list.
template <typename Forward>
HResult compileParts(IDxcBlob* source, const ArgumentParts& parts, std::span<const WideString> extraArguments,
                     IDxcIncludeHandler* handler, IDxcOperationResult** result, const Forward& forward) {
  if (!source || !result || (!parts.arguments && parts.argumentCount != 0) ||
      (!parts.defines && parts.defineCount != 0))
    return kInvalidArgument;
  *result = nullptr;
  return catchAllocationFailure([&] {
    const ComPtr<IDxcCompilerArgs> list = createArgumentList(parts);
    std::vector<WideString> arguments(list->GetArguments(), list->GetArguments() + list->GetCount());
    arguments.insert(arguments.end(), extraArguments.begin(), extraArguments.end());
    return compileOrForward<IDxcCompiler2>(viewBlob(source), arguments, handler, result, forward);
  });
}

// It has no state, so any number of threads may share one.
class Compiler final : public ComObject<IDxcCompiler3, IDxcCompiler2, IDxcVersionInfo2, IDxcVersionInfo3> {
 public:
  HResult HLSPV_STDCALL Compile(const Buffer* source, WideString* arguments, uint32_t argumentCount,
                                IDxcIncludeHandler* handler, const Guid& id, void** result) override {
    if (!source || !result || (!arguments && argumentCount != 0) || !isResultInterface(id))
      return kInvalidArgument;
    *result = nullptr;
    return catchAllocationFailure([&] {
      return compileOrForward<IDxcCompiler3>(
          *source, {arguments, argumentCount}, handler, result, [&](IDxcCompiler3* real) {
            return real->Compile(source, arguments, argumentCount, handler, id, result);
          });
    });
  }

  HResult HLSPV_STDCALL Disassemble(const Buffer* object, const Guid& id, void** result) override {
    if (!object || !result || !isResultInterface(id)) return kInvalidArgument;
    *result = nullptr;
    if (isSpirvModule(*object)) return kFail;
    return catchAllocationFailure([&] {
      const auto real = createRealObject<IDxcCompiler3>(kCompilerClass);
      if (real) return (*real)->Disassemble(object, id, result);
      return storeObject(result, [&] { return createUnforwardedResult(real.error()); });
    });
  }

  HResult HLSPV_STDCALL Compile(IDxcBlob* source, WideString sourceName, WideString entryPoint,
                                WideString profile, WideString* arguments, uint32_t argumentCount,
                                const Define* defines, uint32_t defineCount, IDxcIncludeHandler* handler,
                                IDxcOperationResult** result) override {
    return CompileWithDebug(source, sourceName, entryPoint, profile, arguments, argumentCount, defines,
                            defineCount, handler, result, nullptr, nullptr);
  }

  HResult HLSPV_STDCALL CompileWithDebug(IDxcBlob* source, WideString sourceName, WideString entryPoint,
                                         WideString profile, WideString* arguments, uint32_t argumentCount,
                                         const Define* defines, uint32_t defineCount,
                                         IDxcIncludeHandler* handler, IDxcOperationResult** result,
                                         wchar_t** pdbName, IDxcBlob** pdb) override {
    if (!profile) return kInvalidArgument;
    // A SPIR-V module contains its debug information.
    if (pdbName) *pdbName = nullptr;
    if (pdb) *pdb = nullptr;
    const ArgumentParts parts{sourceName,    entryPoint, profile,    arguments,
                              argumentCount, defines,    defineCount};
    return compileParts(source, parts, {}, handler, result, [&](IDxcCompiler2* real) {
      return real->CompileWithDebug(source, sourceName, entryPoint, profile, arguments, argumentCount,
                                    defines, defineCount, handler, result, pdbName, pdb);
    });
  }

  HResult HLSPV_STDCALL Preprocess(IDxcBlob* source, WideString sourceName, WideString* arguments,
                                   uint32_t argumentCount, const Define* defines, uint32_t defineCount,
                                   IDxcIncludeHandler* handler, IDxcOperationResult** result) override {
    constexpr WideString kPreprocessArguments[] = {L"-P", L"-Fi", L"preprocessed.hlsl"};
    const ArgumentParts parts{sourceName, nullptr, nullptr, arguments, argumentCount, defines, defineCount};
    return compileParts(source, parts, kPreprocessArguments, handler, result, [&](IDxcCompiler2* real) {
      return real->Preprocess(source, sourceName, arguments, argumentCount, defines, defineCount, handler,
                              result);
    });
  }

  HResult HLSPV_STDCALL Disassemble(IDxcBlob* object, IDxcBlobEncoding** text) override {
    if (!object || !text) return kInvalidArgument;
    *text = nullptr;
    if (isSpirvModule(viewBlob(object))) return kFail;
    return catchAllocationFailure([&] {
      const auto real = createRealObject<IDxcCompiler2>(kCompilerClass);
      return real ? (*real)->Disassemble(object, text) : kNotImplemented;
    });
  }

  HResult HLSPV_STDCALL GetVersion(uint32_t* major, uint32_t* minor) override {
    return storeVersion(major, minor);
  }

  HResult HLSPV_STDCALL GetFlags(uint32_t* flags) override {
    if (!flags) return kInvalidArgument;
    *flags = 0;
    return kOk;
  }

  // Shader caches use the hash as a key, so it identifies hlspv's release.
  HResult HLSPV_STDCALL GetCommitInfo(uint32_t* commitCount, char** commitHash) override {
    if (!commitCount) return kInvalidArgument;
    *commitCount = 0;
    return storeString("hlspv-" HLSPV_VERSION, commitHash);
  }

  HResult HLSPV_STDCALL GetCustomVersionString(char** version) override {
    return storeString("1.9.0.0 (hlspv " HLSPV_VERSION ")", version);
  }
};

}  // namespace

ComPtr<IDxcCompiler3> createCompiler() {
  return makeObject<Compiler>();
}

}  // namespace hlspv::compat::dxc
