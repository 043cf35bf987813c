#include "compat/dxc/classes.h"
#include "compat/dxc/real_library.h"

namespace hlspv::compat::dxc {
namespace {

HResult storeUnforwardedResult(std::string_view error, IDxcOperationResult** result) {
  return storeObject(result, [&] { return createUnforwardedResult(error); });
}

class ValidatorPlaceholder final : public ComObject<IDxcValidator2, IDxcVersionInfo> {
 public:
  explicit ValidatorPlaceholder(std::string error) : error_(std::move(error)) {}

  HResult HLSPV_STDCALL Validate(IDxcBlob*, uint32_t, IDxcOperationResult** result) override {
    return storeUnforwardedResult(error_, result);
  }

  HResult HLSPV_STDCALL ValidateWithDebug(IDxcBlob*, uint32_t, Buffer*,
                                          IDxcOperationResult** result) override {
    return storeUnforwardedResult(error_, result);
  }

  HResult HLSPV_STDCALL GetVersion(uint32_t* major, uint32_t* minor) override {
    return storeVersion(major, minor);
  }

  HResult HLSPV_STDCALL GetFlags(uint32_t* flags) override {
    constexpr uint32_t kInternalValidatorFlag = 2;
    if (!flags) return kInvalidArgument;
    *flags = kInternalValidatorFlag;
    return kOk;
  }

 private:
  std::string error_;
};

class LinkerPlaceholder final : public ComObject<IDxcLinker> {
 public:
  explicit LinkerPlaceholder(std::string error) : error_(std::move(error)) {}

  HResult RegisterLibrary(WideString, IDxcBlob*) override { return kNotImplemented; }

  HResult HLSPV_STDCALL Link(WideString, WideString, const WideString*, uint32_t, const WideString*, uint32_t,
                             IDxcOperationResult** result) override {
    return storeUnforwardedResult(error_, result);
  }

 private:
  std::string error_;
};

class ContainerReflectionPlaceholder final : public ComObject<IDxcContainerReflection> {
 public:
  HResult HLSPV_STDCALL Load(IDxcBlob*) override { return kNotImplemented; }
  HResult HLSPV_STDCALL GetPartCount(uint32_t*) override { return kNotImplemented; }
  HResult HLSPV_STDCALL GetPartKind(uint32_t, uint32_t*) override { return kNotImplemented; }
  HResult HLSPV_STDCALL GetPartContent(uint32_t, IDxcBlob**) override { return kNotImplemented; }
  HResult HLSPV_STDCALL FindFirstPartKind(uint32_t, uint32_t*) override { return kNotImplemented; }
  HResult HLSPV_STDCALL GetPartReflection(uint32_t, const Guid&, void**) override { return kNotImplemented; }
};

}  // namespace

ComPtr<IUnknown> createDxilPlaceholder(const Guid& classId, std::string error) {
  if (classId == kValidatorClass)
    return ComPtr<IDxcValidator>(makeObject<ValidatorPlaceholder>(std::move(error)));
  if (classId == kLinkerClass) return makeObject<LinkerPlaceholder>(std::move(error));
  if (classId == kContainerReflectionClass) return makeObject<ContainerReflectionPlaceholder>();
  return {};
}

}  // namespace hlspv::compat::dxc
