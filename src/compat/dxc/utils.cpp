// IDxcUtils, its predecessor IDxcLibrary, and the default include handler.

#include <system_error>

#include "compat/dxc/argument_list.h"
#include "compat/dxc/blob.h"
#include "compat/dxc/classes.h"
#include "compat/dxc/real_library.h"
#include "compat/dxc/text.h"
#include "support/files.h"

namespace hlspv::compat::dxc {
namespace {

std::string_view viewMemory(const void* data, size_t size) {
  return {static_cast<const char*>(data), data ? size : 0};
}

// DXC reports a Win32 error code, or elsewhere an errno value in the same facility.
HResult convertFileError(std::error_code error) {
  constexpr uint32_t kWin32Failure = 0x80070000;
#ifdef _WIN32
  constexpr uint32_t kFileNotFound = 2;
  constexpr uint32_t kAccessDenied = 5;
  if (error == std::errc::no_such_file_or_directory)
    return static_cast<HResult>(kWin32Failure | kFileNotFound);
  return error == std::errc::permission_denied ? static_cast<HResult>(kWin32Failure | kAccessDenied) : kFail;
#else
  return static_cast<HResult>(kWin32Failure | static_cast<uint32_t>(error.value()));
#endif
}

template <typename Interface>
HResult loadFile(WideString path, const uint32_t* codePage, Interface** blob) {
  if (!path || !blob) return kInvalidPointer;
  *blob = nullptr;
  return catchAllocationFailure([&] {
    const std::optional<std::string> utf8Path = convertToUtf8(path);
    if (!utf8Path) return kEncodingFailed;
    Arena arena;
    const FileContents file = readFile(*utf8Path, arena);
    if (file.error) return convertFileError(file.error);
    // copyBytes() would add a terminator, which DXC does not give a file.
    const auto copy = std::make_shared<std::vector<char>>(file.bytes.begin(), file.bytes.end());
    *blob = wrapBytes({copy->data(), copy->size()}, codePage ? std::optional(*codePage) : std::nullopt, copy)
                .detach();
    return kOk;
  });
}

// `String` is the interface of a string in `codePage`.
template <typename String, typename Interface>
HResult convertBlob(IDxcBlob* source, uint32_t codePage, Interface** blob) {
  if (!source || !blob) return kInvalidPointer;
  *blob = queryInterface<String>(source).detach();
  if (*blob) return kOk;
  return catchAllocationFailure([&] {
    const std::optional<std::string> text = decodeBuffer(viewBlob(source), kAnsiCodePage);
    if (!text) return kEncodingFailed;
    *blob = queryInterface<String>(createStringBlob(*text, codePage).get()).detach();
    return kOk;
  });
}

template <typename Method, typename... Parameters>
HResult forwardToRealUtils(Method method, Parameters&&... parameters) {
  return catchAllocationFailure([&] {
    const auto utils = createRealObject<IDxcUtils>(kUtilsClass);
    return utils ? (utils->get()->*method)(parameters...) : kNotImplemented;
  });
}

class FileIncludeHandler final : public ComObject<IDxcIncludeHandler> {
 public:
  HResult HLSPV_STDCALL LoadSource(WideString path, IDxcBlob** source) override {
    return loadFile(path, nullptr, source);
  }
};

class Utils final : public ComObject<IDxcUtils, IDxcLibrary> {
 public:
  HResult HLSPV_STDCALL CreateBlobFromBlob(IDxcBlob* source, uint32_t offset, uint32_t size,
                                           IDxcBlob** blob) override {
    if (!source || !blob) return kInvalidPointer;
    *blob = nullptr;
    if (uint64_t{offset} + size > source->GetBufferSize()) return kInvalidArgument;
    return storeObject(blob, [&]() -> ComPtr<IDxcBlob> {
      if (offset == 0 && size == 0) return ComPtr(source);  // This range means the whole blob.
      return wrapBytes({static_cast<const char*>(source->GetBufferPointer()) + offset, size}, std::nullopt,
                       std::make_shared<ComPtr<IDxcBlob>>(source));
    });
  }

  HResult HLSPV_STDCALL CreateBlobFromPinned(const void* data, uint32_t size, uint32_t codePage,
                                             IDxcBlobEncoding** blob) override {
    return storeObject(blob, [&] { return wrapBytes(viewMemory(data, size), codePage); });
  }

  HResult HLSPV_STDCALL MoveToBlob(const void* data, IMalloc* allocator, uint32_t size, uint32_t codePage,
                                   IDxcBlobEncoding** blob) override {
    if (!allocator) return kInvalidArgument;
    return storeObject(blob, [&] {
      const auto freeData = [owner = ComPtr(allocator)](const void* block) {
        owner->Free(const_cast<void*>(block));
      };
      return wrapBytes(viewMemory(data, size), codePage, std::shared_ptr<const void>(data, freeData));
    });
  }

  HResult HLSPV_STDCALL CreateBlob(const void* data, uint32_t size, uint32_t codePage,
                                   IDxcBlobEncoding** blob) override {
    return storeObject(blob, [&] { return copyBytes(viewMemory(data, size), codePage); });
  }

  HResult HLSPV_STDCALL LoadFile(WideString path, uint32_t* codePage, IDxcBlobEncoding** blob) override {
    return loadFile(path, codePage, blob);
  }

  HResult HLSPV_STDCALL CreateDefaultIncludeHandler(IDxcIncludeHandler** handler) override {
    return storeObject(handler, makeObject<FileIncludeHandler>);
  }

  HResult HLSPV_STDCALL GetBlobAsUtf8(IDxcBlob* source, IDxcBlobUtf8** blob) override {
    return convertBlob<IDxcBlobUtf8>(source, kUtf8CodePage, blob);
  }

  HResult HLSPV_STDCALL GetBlobAsWide(IDxcBlob* source, IDxcBlobWide** blob) override {
    return convertBlob<IDxcBlobWide>(source, kWideCodePage, blob);
  }

  HResult HLSPV_STDCALL BuildArguments(WideString sourceName, WideString entryPoint, WideString profile,
                                       WideString* arguments, uint32_t argumentCount, const Define* defines,
                                       uint32_t defineCount, IDxcCompilerArgs** result) override {
    return storeObject(result, [&] {
      return createArgumentList(
          {sourceName, entryPoint, profile, arguments, argumentCount, defines, defineCount});
    });
  }

  // These serve only DXIL containers and their debug information.

  HResult HLSPV_STDCALL CreateReadOnlyStreamFromBlob(IDxcBlob* source, IUnknown** stream) override {
    return forwardToRealUtils(&IDxcUtils::CreateReadOnlyStreamFromBlob, source, stream);
  }

  HResult HLSPV_STDCALL GetDxilContainerPart(const Buffer* container, uint32_t part, void** data,
                                             uint32_t* size) override {
    return forwardToRealUtils(&IDxcUtils::GetDxilContainerPart, container, part, data, size);
  }

  HResult HLSPV_STDCALL CreateReflection(const Buffer* container, const Guid& id,
                                         void** reflection) override {
    return forwardToRealUtils(&IDxcUtils::CreateReflection, container, id, reflection);
  }

  HResult HLSPV_STDCALL GetPDBContents(IDxcBlob* pdb, IDxcBlob** hash, IDxcBlob** container) override {
    return forwardToRealUtils(&IDxcUtils::GetPDBContents, pdb, hash, container);
  }

  // IDxcLibrary has the same operations under other names.

  HResult HLSPV_STDCALL SetMalloc(IMalloc*) override { return kNotImplemented; }  // As in DXC.

  HResult HLSPV_STDCALL CreateBlobFromFile(WideString path, uint32_t* codePage,
                                           IDxcBlobEncoding** blob) override {
    return LoadFile(path, codePage, blob);
  }

  HResult HLSPV_STDCALL CreateBlobWithEncodingFromPinned(const void* data, uint32_t size, uint32_t codePage,
                                                         IDxcBlobEncoding** blob) override {
    return CreateBlobFromPinned(data, size, codePage, blob);
  }

  HResult HLSPV_STDCALL CreateBlobWithEncodingOnHeapCopy(const void* data, uint32_t size, uint32_t codePage,
                                                         IDxcBlobEncoding** blob) override {
    return CreateBlob(data, size, codePage, blob);
  }

  HResult HLSPV_STDCALL CreateBlobWithEncodingOnMalloc(const void* data, IMalloc* allocator, uint32_t size,
                                                       uint32_t codePage, IDxcBlobEncoding** blob) override {
    return MoveToBlob(data, allocator, size, codePage, blob);
  }

  HResult HLSPV_STDCALL CreateIncludeHandler(IDxcIncludeHandler** handler) override {
    return CreateDefaultIncludeHandler(handler);
  }

  HResult HLSPV_STDCALL CreateStreamFromBlobReadOnly(IDxcBlob* source, IUnknown** stream) override {
    return CreateReadOnlyStreamFromBlob(source, stream);
  }

  HResult HLSPV_STDCALL GetBlobAsUtf8(IDxcBlob* source, IDxcBlobEncoding** blob) override {
    return convertBlob<IDxcBlobUtf8>(source, kUtf8CodePage, blob);
  }

  HResult HLSPV_STDCALL GetBlobAsWide(IDxcBlob* source, IDxcBlobEncoding** blob) override {
    return convertBlob<IDxcBlobWide>(source, kWideCodePage, blob);
  }
};

}  // namespace

ComPtr<IDxcUtils> createUtils() {
  return makeObject<Utils>();
}

}  // namespace hlspv::compat::dxc
