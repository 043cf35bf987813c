#pragma once

// The binary interface of DXC 1.9's library. The order of each interface's methods is its vtable's layout,
// and `Base` lets QueryInterface find the interfaces that it extends.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#ifdef _WIN32
#define HLSPV_STDCALL __stdcall
#else
#define HLSPV_STDCALL
#endif

namespace hlspv::compat::dxc {

struct Guid {
  uint32_t data1;
  uint16_t data2;
  uint16_t data3;
  std::array<uint8_t, 8> data4;

  friend bool operator==(const Guid& left, const Guid& right) = default;
};

// Parses the registry format, in lower case and without braces.
consteval Guid parseGuid(std::string_view text) {
  const auto parseField = [&](size_t offset, size_t digitCount) {
    uint32_t value = 0;
    for (const char digit : text.substr(offset, digitCount))
      value = value * 16 + static_cast<uint32_t>(std::string_view("0123456789abcdef").find(digit));
    return value;
  };
  Guid guid{parseField(0, 8), static_cast<uint16_t>(parseField(9, 4)),
            static_cast<uint16_t>(parseField(14, 4))};
  for (size_t i = 0; i < guid.data4.size(); ++i)
    guid.data4[i] = static_cast<uint8_t>(parseField((i < 2 ? 19 : 20) + 2 * i, 2));
  return guid;
}

inline constexpr Guid kCompilerClass = parseGuid("73e22d93-e6ce-47f3-b5bf-f0664f39c1b0");
inline constexpr Guid kCompilerArgsClass = parseGuid("3e56ae82-224d-470f-a1a1-fe3016ee9f9d");
inline constexpr Guid kUtilsClass =
    parseGuid("6245d6af-66e0-48fd-80b4-4d271796748c");  // Also CLSID_DxcLibrary.
inline constexpr Guid kValidatorClass = parseGuid("8ca3e215-f728-4cf3-8cdd-88af917587a1");
inline constexpr Guid kLinkerClass = parseGuid("ef6a8087-b0ea-4d56-9e45-d07e1a8b7806");
inline constexpr Guid kContainerReflectionClass = parseGuid("b9f54489-55b8-400c-ba3a-1675e4728b91");

using HResult = int32_t;  // Negative for a failure.

inline constexpr HResult kOk = 0;
inline constexpr HResult kNotImplemented = static_cast<HResult>(0x80004001);
inline constexpr HResult kNoInterface = static_cast<HResult>(0x80004002);
inline constexpr HResult kInvalidPointer = static_cast<HResult>(0x80004003);
inline constexpr HResult kFail = static_cast<HResult>(0x80004005);
inline constexpr HResult kClassNotRegistered = static_cast<HResult>(0x80040154);
inline constexpr HResult kOutOfMemory = static_cast<HResult>(0x8007000E);
inline constexpr HResult kInvalidArgument = static_cast<HResult>(0x80070057);
inline constexpr HResult kEncodingFailed = static_cast<HResult>(0x80AA000C);

inline constexpr uint32_t kAnsiCodePage = 0;  // Also binary data, and text that may have a byte order mark.
inline constexpr uint32_t kUtf8CodePage = 65001;
inline constexpr uint32_t kUtf16CodePage = 1200;
inline constexpr uint32_t kUtf16BigEndianCodePage = 1201;
inline constexpr uint32_t kUtf32CodePage = 12000;
inline constexpr uint32_t kUtf32BigEndianCodePage = 12001;
inline constexpr uint32_t kWideCodePage = sizeof(wchar_t) == 2 ? kUtf16CodePage : kUtf32CodePage;

#ifdef _WIN32
using Bool = int;
#else
using Bool = bool;
#endif
using ReferenceCount = unsigned long;
using WideString = const wchar_t*;

enum class OutputKind : uint32_t {
  None = 0,
  Object = 1,
  Errors = 2,
  Hlsl = 6,
  Text = 7,
  Remarks = 11,
};

struct Buffer {
  const void* data;
  size_t size;
  uint32_t codePage;
};

struct Define {
  WideString name;
  WideString value;  // May be null.
};

// NOLINTBEGIN(readability-identifier-naming)

struct IUnknown {
  static constexpr Guid kId = parseGuid("00000000-0000-0000-c000-000000000046");
  virtual HResult HLSPV_STDCALL QueryInterface(const Guid& id, void** object) = 0;
  virtual ReferenceCount HLSPV_STDCALL AddRef() = 0;
  virtual ReferenceCount HLSPV_STDCALL Release() = 0;
};

struct IMalloc : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("00000002-0000-0000-c000-000000000046");
  virtual void* HLSPV_STDCALL Alloc(size_t size) = 0;
  virtual void* HLSPV_STDCALL Realloc(void* data, size_t size) = 0;
  virtual void HLSPV_STDCALL Free(void* data) = 0;
  virtual size_t HLSPV_STDCALL GetSize(void* data) = 0;
  virtual int HLSPV_STDCALL DidAlloc(void* data) = 0;
  virtual void HLSPV_STDCALL HeapMinimize() = 0;
};

struct IDxcBlob : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("8ba5fb08-5195-40e2-ac58-0d989c3a0102");
  virtual void* HLSPV_STDCALL GetBufferPointer() = 0;
  virtual size_t HLSPV_STDCALL GetBufferSize() = 0;
};

struct IDxcBlobEncoding : IDxcBlob {
  using Base = IDxcBlob;
  static constexpr Guid kId = parseGuid("7241d424-2646-4191-97c0-98e96e42fc68");
  virtual HResult HLSPV_STDCALL GetEncoding(Bool* isKnown, uint32_t* codePage) = 0;
};

struct IDxcBlobWide : IDxcBlobEncoding {
  using Base = IDxcBlobEncoding;
  static constexpr Guid kId = parseGuid("a3f84eab-0faa-497e-a39c-ee6ed60b2d84");
  virtual WideString HLSPV_STDCALL GetStringPointer() = 0;
  virtual size_t HLSPV_STDCALL GetStringLength() = 0;
};

struct IDxcBlobUtf8 : IDxcBlobEncoding {
  using Base = IDxcBlobEncoding;
  static constexpr Guid kId = parseGuid("3da636c9-ba71-4024-a301-30cbf125305b");
  virtual const char* HLSPV_STDCALL GetStringPointer() = 0;
  virtual size_t HLSPV_STDCALL GetStringLength() = 0;
};

struct IDxcIncludeHandler : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("7f61fc7d-950d-467f-b3e3-3c02fb49187c");
  virtual HResult HLSPV_STDCALL LoadSource(WideString path, IDxcBlob** source) = 0;
};

struct IDxcCompilerArgs : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("73effe2a-70dc-45f8-9690-eff64c02429d");
  virtual WideString* HLSPV_STDCALL GetArguments() = 0;
  virtual uint32_t HLSPV_STDCALL GetCount() = 0;
  virtual HResult HLSPV_STDCALL AddArguments(WideString* arguments, uint32_t count) = 0;
  virtual HResult HLSPV_STDCALL AddArgumentsUTF8(const char** arguments, uint32_t count) = 0;
  virtual HResult HLSPV_STDCALL AddDefines(const Define* defines, uint32_t count) = 0;
};

struct IDxcLibrary : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("e5204dc7-d18c-4c3c-bdfb-851673980fe7");
  virtual HResult HLSPV_STDCALL SetMalloc(IMalloc* allocator) = 0;
  virtual HResult HLSPV_STDCALL CreateBlobFromBlob(IDxcBlob* source, uint32_t offset, uint32_t size,
                                                   IDxcBlob** blob) = 0;
  virtual HResult HLSPV_STDCALL CreateBlobFromFile(WideString path, uint32_t* codePage,
                                                   IDxcBlobEncoding** blob) = 0;
  virtual HResult HLSPV_STDCALL CreateBlobWithEncodingFromPinned(const void* data, uint32_t size,
                                                                 uint32_t codePage,
                                                                 IDxcBlobEncoding** blob) = 0;
  virtual HResult HLSPV_STDCALL CreateBlobWithEncodingOnHeapCopy(const void* data, uint32_t size,
                                                                 uint32_t codePage,
                                                                 IDxcBlobEncoding** blob) = 0;
  virtual HResult HLSPV_STDCALL CreateBlobWithEncodingOnMalloc(const void* data, IMalloc* allocator,
                                                               uint32_t size, uint32_t codePage,
                                                               IDxcBlobEncoding** blob) = 0;
  virtual HResult HLSPV_STDCALL CreateIncludeHandler(IDxcIncludeHandler** handler) = 0;
  virtual HResult HLSPV_STDCALL CreateStreamFromBlobReadOnly(IDxcBlob* source, IUnknown** stream) = 0;
  virtual HResult HLSPV_STDCALL GetBlobAsUtf8(IDxcBlob* source, IDxcBlobEncoding** blob) = 0;
  virtual HResult HLSPV_STDCALL GetBlobAsWide(IDxcBlob* source, IDxcBlobEncoding** blob) = 0;
};

struct IDxcUtils : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("4605c4cb-2019-492a-ada4-65f20bb7d67f");
  virtual HResult HLSPV_STDCALL CreateBlobFromBlob(IDxcBlob* source, uint32_t offset, uint32_t size,
                                                   IDxcBlob** blob) = 0;
  virtual HResult HLSPV_STDCALL CreateBlobFromPinned(const void* data, uint32_t size, uint32_t codePage,
                                                     IDxcBlobEncoding** blob) = 0;
  virtual HResult HLSPV_STDCALL MoveToBlob(const void* data, IMalloc* allocator, uint32_t size,
                                           uint32_t codePage, IDxcBlobEncoding** blob) = 0;
  virtual HResult HLSPV_STDCALL CreateBlob(const void* data, uint32_t size, uint32_t codePage,
                                           IDxcBlobEncoding** blob) = 0;
  virtual HResult HLSPV_STDCALL LoadFile(WideString path, uint32_t* codePage, IDxcBlobEncoding** blob) = 0;
  virtual HResult HLSPV_STDCALL CreateReadOnlyStreamFromBlob(IDxcBlob* source, IUnknown** stream) = 0;
  virtual HResult HLSPV_STDCALL CreateDefaultIncludeHandler(IDxcIncludeHandler** handler) = 0;
  virtual HResult HLSPV_STDCALL GetBlobAsUtf8(IDxcBlob* source, IDxcBlobUtf8** blob) = 0;
  virtual HResult HLSPV_STDCALL GetBlobAsWide(IDxcBlob* source, IDxcBlobWide** blob) = 0;
  virtual HResult HLSPV_STDCALL GetDxilContainerPart(const Buffer* container, uint32_t part, void** data,
                                                     uint32_t* size) = 0;
  virtual HResult HLSPV_STDCALL CreateReflection(const Buffer* container, const Guid& id,
                                                 void** reflection) = 0;
  virtual HResult HLSPV_STDCALL BuildArguments(WideString sourceName, WideString entryPoint,
                                               WideString profile, WideString* arguments,
                                               uint32_t argumentCount, const Define* defines,
                                               uint32_t defineCount, IDxcCompilerArgs** result) = 0;
  virtual HResult HLSPV_STDCALL GetPDBContents(IDxcBlob* pdb, IDxcBlob** hash, IDxcBlob** container) = 0;
};

struct IDxcOperationResult : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("cedb484a-d4e9-445a-b991-ca21ca157dc2");
  virtual HResult HLSPV_STDCALL GetStatus(HResult* status) = 0;
  virtual HResult HLSPV_STDCALL GetResult(IDxcBlob** blob) = 0;
  virtual HResult HLSPV_STDCALL GetErrorBuffer(IDxcBlobEncoding** blob) = 0;
};

struct IDxcResult : IDxcOperationResult {
  using Base = IDxcOperationResult;
  static constexpr Guid kId = parseGuid("58346cda-dde7-4497-9461-6f87af5e0659");
  // DXC returns Bool. A whole register also suits the clients that declare BOOL as int on every platform.
  virtual int HLSPV_STDCALL HasOutput(OutputKind kind) = 0;
  virtual HResult HLSPV_STDCALL GetOutput(OutputKind kind, const Guid& id, void** object,
                                          IDxcBlobWide** name) = 0;
  // DXC gives these three the compiler's default calling convention.
  virtual uint32_t GetNumOutputs() = 0;
  virtual OutputKind GetOutputByIndex(uint32_t index) = 0;
  virtual OutputKind PrimaryOutput() = 0;
};

struct IDxcCompiler : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("8c210bf3-011f-4422-8d70-6f9acb8db617");
  virtual HResult HLSPV_STDCALL Compile(IDxcBlob* source, WideString sourceName, WideString entryPoint,
                                        WideString profile, WideString* arguments, uint32_t argumentCount,
                                        const Define* defines, uint32_t defineCount,
                                        IDxcIncludeHandler* handler, IDxcOperationResult** result) = 0;
  virtual HResult HLSPV_STDCALL Preprocess(IDxcBlob* source, WideString sourceName, WideString* arguments,
                                           uint32_t argumentCount, const Define* defines,
                                           uint32_t defineCount, IDxcIncludeHandler* handler,
                                           IDxcOperationResult** result) = 0;
  virtual HResult HLSPV_STDCALL Disassemble(IDxcBlob* object, IDxcBlobEncoding** text) = 0;
};

struct IDxcCompiler2 : IDxcCompiler {
  using Base = IDxcCompiler;
  static constexpr Guid kId = parseGuid("a005a9d9-b8bb-4594-b5c9-0e633bec4d37");
  virtual HResult HLSPV_STDCALL CompileWithDebug(IDxcBlob* source, WideString sourceName,
                                                 WideString entryPoint, WideString profile,
                                                 WideString* arguments, uint32_t argumentCount,
                                                 const Define* defines, uint32_t defineCount,
                                                 IDxcIncludeHandler* handler, IDxcOperationResult** result,
                                                 wchar_t** pdbName, IDxcBlob** pdb) = 0;
};

struct IDxcCompiler3 : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("228b4687-5a6a-4730-900c-9702b2203f54");
  virtual HResult HLSPV_STDCALL Compile(const Buffer* source, WideString* arguments, uint32_t argumentCount,
                                        IDxcIncludeHandler* handler, const Guid& id, void** result) = 0;
  virtual HResult HLSPV_STDCALL Disassemble(const Buffer* object, const Guid& id, void** result) = 0;
};

struct IDxcVersionInfo : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("b04f5b50-2059-4f12-a8ff-a1e0cde1cc7e");
  virtual HResult HLSPV_STDCALL GetVersion(uint32_t* major, uint32_t* minor) = 0;
  virtual HResult HLSPV_STDCALL GetFlags(uint32_t* flags) = 0;
};

struct IDxcVersionInfo2 : IDxcVersionInfo {
  using Base = IDxcVersionInfo;
  static constexpr Guid kId = parseGuid("fb6904c4-42f0-4b62-9c46-983af7da7c83");
  virtual HResult HLSPV_STDCALL GetCommitInfo(uint32_t* commitCount, char** commitHash) = 0;
};

struct IDxcVersionInfo3 : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("5e13e843-9d25-473c-9ad2-03b2d0b44b1e");
  virtual HResult HLSPV_STDCALL GetCustomVersionString(char** version) = 0;
};

struct IDxcValidator : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("a6e82bd2-1fd7-4826-9811-2857e797f49a");
  virtual HResult HLSPV_STDCALL Validate(IDxcBlob* container, uint32_t flags,
                                         IDxcOperationResult** result) = 0;
};

struct IDxcValidator2 : IDxcValidator {
  using Base = IDxcValidator;
  static constexpr Guid kId = parseGuid("458e1fd1-b1b2-4750-a6e1-9c10f03bed92");
  virtual HResult HLSPV_STDCALL ValidateWithDebug(IDxcBlob* container, uint32_t flags, Buffer* bitcode,
                                                  IDxcOperationResult** result) = 0;
};

struct IDxcLinker : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("f1b5be2a-62dd-4327-a1c2-42ac1e1e78e6");
  virtual HResult RegisterLibrary(WideString name, IDxcBlob* library) = 0;
  virtual HResult HLSPV_STDCALL Link(WideString entryPoint, WideString profile,
                                     const WideString* libraryNames, uint32_t libraryCount,
                                     const WideString* arguments, uint32_t argumentCount,
                                     IDxcOperationResult** result) = 0;
};

struct IDxcContainerReflection : IUnknown {
  using Base = IUnknown;
  static constexpr Guid kId = parseGuid("d2c21b26-8350-4bdc-976a-331ce6f4c54c");
  virtual HResult HLSPV_STDCALL Load(IDxcBlob* container) = 0;
  virtual HResult HLSPV_STDCALL GetPartCount(uint32_t* count) = 0;
  virtual HResult HLSPV_STDCALL GetPartKind(uint32_t index, uint32_t* kind) = 0;
  virtual HResult HLSPV_STDCALL GetPartContent(uint32_t index, IDxcBlob** content) = 0;
  virtual HResult HLSPV_STDCALL FindFirstPartKind(uint32_t kind, uint32_t* index) = 0;
  virtual HResult HLSPV_STDCALL GetPartReflection(uint32_t index, const Guid& id, void** reflection) = 0;
};

// NOLINTEND(readability-identifier-naming)

// The types of the two exported functions.
using CreateInstanceFunction = HResult HLSPV_STDCALL(const Guid& classId, const Guid& id, void** object);
using CreateInstance2Function = HResult HLSPV_STDCALL(IMalloc* allocator, const Guid& classId, const Guid& id,
                                                      void** object);

}  // namespace hlspv::compat::dxc
