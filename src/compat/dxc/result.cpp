#include "compat/dxc/result.h"

#include <algorithm>

#include "compat/dxc/blob.h"
#include "hlspv/hlspv.h"

namespace hlspv::compat::dxc {
namespace {

class OperationResult final : public ComObject<IDxcResult> {
 public:
  OperationResult(HResult status, OutputKind primaryKind, std::vector<ResultOutput> outputs)
      : status_(status), primaryKind_(primaryKind), outputs_(std::move(outputs)) {
    std::ranges::sort(outputs_, {}, &ResultOutput::kind);
  }

  HResult HLSPV_STDCALL GetStatus(HResult* status) override {
    if (!status) return kInvalidArgument;
    *status = status_;
    return kOk;
  }

  HResult HLSPV_STDCALL GetResult(IDxcBlob** blob) override {
    return storeOptionalOutput(primaryKind_, blob);
  }

  HResult HLSPV_STDCALL GetErrorBuffer(IDxcBlobEncoding** blob) override {
    return storeOptionalOutput(OutputKind::Errors, blob);
  }

  int HLSPV_STDCALL HasOutput(OutputKind kind) override { return findOutput(kind) != nullptr; }

  HResult HLSPV_STDCALL GetOutput(OutputKind kind, const Guid& id, void** object,
                                  IDxcBlobWide** name) override {
    if (object) *object = nullptr;
    if (name) *name = nullptr;
    const ResultOutput* output = findOutput(kind);
    if (!object || !output) return kInvalidArgument;
    return catchAllocationFailure([&] {
      ComPtr<IDxcBlobWide> nameBlob;
      if (name && !output->name.empty())
        nameBlob = queryInterface<IDxcBlobWide>(createStringBlob(output->name, kWideCodePage).get());
      const HResult code = output->blob->QueryInterface(id, object);
      if (code == kOk && name) *name = nameBlob.detach();
      return code;
    });
  }

  uint32_t GetNumOutputs() override { return static_cast<uint32_t>(outputs_.size()); }

  OutputKind GetOutputByIndex(uint32_t index) override {
    return index < outputs_.size() ? outputs_[index].kind : OutputKind::None;
  }

  OutputKind PrimaryOutput() override { return primaryKind_; }

 private:
  const ResultOutput* findOutput(OutputKind kind) const {
    const auto output = std::ranges::find(outputs_, kind, &ResultOutput::kind);
    return output != outputs_.end() ? &*output : nullptr;
  }

  template <typename Interface>
  HResult storeOptionalOutput(OutputKind kind, Interface** blob) const {
    if (!blob) return kInvalidArgument;
    const ResultOutput* output = findOutput(kind);
    *blob = output ? ComPtr(output->blob).detach() : nullptr;
    return kOk;
  }

  HResult status_;
  OutputKind primaryKind_;
  std::vector<ResultOutput> outputs_;
};

}  // namespace

ComPtr<IDxcResult> createResult(HResult status, OutputKind primaryKind, std::vector<ResultOutput> outputs) {
  return makeObject<OperationResult>(status, primaryKind, std::move(outputs));
}

ComPtr<IDxcResult> createErrorResult(HResult status, std::string message) {
  const std::string text = formatDiagnostics({{Diagnostic{.message = std::move(message)}}});
  return createResult(status, OutputKind::None,
                      {{OutputKind::Errors, createStringBlob(text, kUtf8CodePage)}});
}

}  // namespace hlspv::compat::dxc
