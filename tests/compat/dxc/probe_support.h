#pragma once

// Loads a DXC library, and describes its objects in text that is the same on every platform.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <format>
#include <map>
#include <string>
#include <vector>

#include "compat/dxc/com.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace hlspv::compat::dxc::probe {

inline CreateInstanceFunction* createInstance = nullptr;
inline CreateInstance2Function* createInstance2 = nullptr;

inline bool loadLibrary(const char* path) {
#ifdef _WIN32
  HMODULE library = LoadLibraryA(path);
  const auto findSymbol = [&](const char* name) {
    return reinterpret_cast<void*>(GetProcAddress(library, name));
  };
#else
  void* library = dlopen(path, RTLD_NOW);
  const auto findSymbol = [&](const char* name) { return dlsym(library, name); };
#endif
  if (!library) return false;
  createInstance = reinterpret_cast<CreateInstanceFunction*>(findSymbol("DxcCreateInstance"));
  createInstance2 = reinterpret_cast<CreateInstance2Function*>(findSymbol("DxcCreateInstance2"));
  return createInstance && createInstance2;
}

template <typename Interface>
ComPtr<Interface> createObject(const Guid& classId) {
  ComPtr<Interface> object;
  createInstance(classId, Interface::kId, object.template resetAndGetAddress<void>());
  return object;
}

template <typename Value>
void printAnswer(std::string_view question, const Value& answer) {
  std::puts(std::format("{}: {}", question, answer).c_str());
}

inline std::string formatCode(HResult code) {
  return code == kOk ? "ok" : std::format("{:08x}", static_cast<uint32_t>(code));
}

inline ReferenceCount getReferenceCount(IUnknown* object) {
  object->AddRef();
  return object->Release();
}

// Escapes each code unit that is not printable ASCII, and turns Windows' path separator into a slash.
template <typename Unit>
std::string escapeText(std::basic_string_view<Unit> text) {
  std::string escaped;
  // NOLINTNEXTLINE(bugprone-signed-char-misuse): the conversion keeps the width.
  for (const std::make_unsigned_t<Unit> unit : text) {
    if (unit < ' ' || unit > '~') {
      escaped += std::format("<{:x}>", static_cast<uint32_t>(unit));
    } else {
      escaped += unit == '\\' ? '/' : static_cast<char>(unit);
    }
  }
  return escaped;
}

inline std::string_view viewBytes(IDxcBlob* blob) {
  return {static_cast<const char*>(blob->GetBufferPointer()), blob->GetBufferSize()};
}

// The most derived interface, and the code page.
inline std::string describeBlobType(IDxcBlob* blob) {
  if (!blob) return "null";
  if (queryInterface<IDxcBlobUtf8>(blob)) return "utf8 string";
  if (queryInterface<IDxcBlobWide>(blob)) return "wide string";
  Bool isKnown = false;
  uint32_t codePage = 0;
  if (const auto encoded = queryInterface<IDxcBlobEncoding>(blob)) encoded->GetEncoding(&isKnown, &codePage);
  if (!isKnown) return "bytes";
  return codePage == kWideCodePage ? "wide units" : std::format("code page {}", codePage);
}

inline std::string describeBlob(IDxcBlob* blob) {
  std::string type = describeBlobType(blob);
  if (!blob) return type;
  const std::string_view bytes = viewBytes(blob);
  const std::wstring_view units(reinterpret_cast<WideString>(bytes.data()), bytes.size() / sizeof(wchar_t));
  std::string text =
      std::format("{} '{}'", type, type.starts_with("wide") ? escapeText(units) : escapeText(bytes));
  const auto appendLength = [&](const auto& string) {
    if (!string) return;
    const size_t length = string->GetStringLength();
    text += std::format(" length {}{}", length, string->GetStringPointer()[length] ? " unterminated" : "");
  };
  appendLength(queryInterface<IDxcBlobUtf8>(blob));
  appendLength(queryInterface<IDxcBlobWide>(blob));
  return text;
}

inline ComPtr<IDxcBlob> getOutput(const ComPtr<IDxcResult>& result, OutputKind kind) {
  ComPtr<IDxcBlob> blob;
  result->GetOutput(kind, IDxcBlob::kId, blob.resetAndGetAddress<void>(), nullptr);
  return blob;
}

inline std::string getOutputBytes(const ComPtr<IDxcResult>& result, OutputKind kind) {
  const ComPtr<IDxcBlob> blob = getOutput(result, kind);
  return blob ? std::string(viewBytes(blob.get())) : "";
}

inline HResult getStatus(IDxcOperationResult* result) {
  HResult status = 1;
  result->GetStatus(&status);
  return status;
}

// Omits the contents of the outputs, which differ between compilers.
inline std::string describeResult(const ComPtr<IDxcResult>& result) {
  std::string text = std::format("status {}, primary {}, {} outputs", formatCode(getStatus(result.get())),
                                 std::to_underlying(result->PrimaryOutput()), result->GetNumOutputs());
  for (uint32_t kind = 0; kind < 16; ++kind) {
    // DXC sets only the low byte.
    if (static_cast<uint8_t>(result->HasOutput(OutputKind{kind})) == 0) continue;
    ComPtr<IDxcBlob> blob;
    ComPtr<IDxcBlobWide> name;
    result->GetOutput(OutputKind{kind}, IDxcBlob::kId, blob.resetAndGetAddress<void>(),
                      name.resetAndGetAddress());
    const std::string_view bytes = viewBytes(blob.get());
    text += std::format("; {} = {}{}", kind, bytes.empty() ? "empty " : "",
                        bytes.starts_with("\x03\x02\x23\x07") ? "SPIR-V " : "");
    text += describeBlobType(blob.get());
    if (name) text += " named " + escapeText<wchar_t>(name->GetStringPointer());
  }
  return text;
}

using Arguments = std::vector<WideString>;

inline ComPtr<IDxcResult> compileBuffer(const Buffer& source, Arguments arguments,
                                        IDxcIncludeHandler* handler = nullptr) {
  ComPtr<IDxcResult> result;
  const HResult code = createObject<IDxcCompiler3>(kCompilerClass)
                           ->Compile(&source, arguments.data(), arguments.size(), handler, IDxcResult::kId,
                                     result.resetAndGetAddress<void>());
  if (code == kOk) return result;
  printAnswer("unexpected failure of Compile", formatCode(code));
  std::exit(EXIT_FAILURE);
}

// Prepends the arguments for a pixel shader in SPIR-V.
inline ComPtr<IDxcResult> compileText(std::string_view text, Arguments arguments = {},
                                      IDxcIncludeHandler* handler = nullptr) {
  arguments.insert(arguments.begin(), {L"-spirv", L"-T", L"ps_6_0"});
  return compileBuffer({text.data(), text.size(), kAnsiCodePage}, std::move(arguments), handler);
}

// Serves files from memory, and records each request.
class RecordingHandler : public ComObject<IDxcIncludeHandler> {
 public:
  using Files = std::map<std::string, std::string>;

  explicit RecordingHandler(Files files, HResult missingCode = kFail)
      : files_(std::move(files)), missingCode_(missingCode) {}

  HResult HLSPV_STDCALL LoadSource(WideString path, IDxcBlob** source) override {
    const std::string name = escapeText<wchar_t>(path);
    requests_ += ' ' + name;
    *source = nullptr;
    const auto file = files_.find(name);
    if (file == files_.end()) return missingCode_;
    ComPtr<IDxcBlobEncoding>& blob = blobs_.emplace_back();
    createObject<IDxcUtils>(kUtilsClass)
        ->CreateBlob(file->second.data(), file->second.size(), kAnsiCodePage, blob.resetAndGetAddress());
    return blob->QueryInterface(IDxcBlob::kId, reinterpret_cast<void**>(source));
  }

  const std::string& getRequests() const { return requests_; }

  // Whether the library has released the handler and every blob that it returned.
  bool isReleased() {
    return getReferenceCount(this) == 1 &&
           std::ranges::all_of(blobs_, [](const auto& blob) { return getReferenceCount(blob.get()) == 1; });
  }

 private:
  Files files_;
  HResult missingCode_;
  std::string requests_;
  std::vector<ComPtr<IDxcBlobEncoding>> blobs_;
};

class CountingAllocator : public ComObject<IMalloc> {
 public:
  void* HLSPV_STDCALL Alloc(size_t size) override {
    ++liveCount_;
    return std::malloc(size);
  }
  void* HLSPV_STDCALL Realloc(void* data, size_t size) override {
    return data ? std::realloc(data, size) : Alloc(size);
  }
  void HLSPV_STDCALL Free(void* data) override {
    if (data) --liveCount_;
    std::free(data);
  }
  size_t HLSPV_STDCALL GetSize(void*) override { return SIZE_MAX; }
  int HLSPV_STDCALL DidAlloc(void*) override { return -1; }
  void HLSPV_STDCALL HeapMinimize() override {}

  std::string describeState() {
    return std::format("{} live blocks, {} references", liveCount_, getReferenceCount(this));
  }

 private:
  int liveCount_ = 0;
};

}  // namespace hlspv::compat::dxc::probe
