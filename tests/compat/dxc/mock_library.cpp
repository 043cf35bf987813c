// Replaces the real DXC library in tests of forwarding. Each function returns a failure code of its own.

#include "compat/dxc/com.h"

namespace hlspv::compat::dxc {
namespace {

constexpr HResult makeMockCode(uint32_t number) {
  return static_cast<HResult>(0xA0000000 | number);
}

class MockCompiler final : public ComObject<IDxcCompiler3, IDxcCompiler2> {
 public:
  // The last digit of the code is the number of arguments that it received.
  HResult HLSPV_STDCALL Compile(const Buffer*, WideString*, uint32_t argumentCount, IDxcIncludeHandler*,
                                const Guid&, void**) override {
    return makeMockCode(0x10 + argumentCount);
  }

  HResult HLSPV_STDCALL Disassemble(const Buffer*, const Guid&, void**) override {
    return makeMockCode(0x20);
  }

  HResult HLSPV_STDCALL Compile(IDxcBlob*, WideString, WideString, WideString, WideString*, uint32_t,
                                const Define*, uint32_t, IDxcIncludeHandler*,
                                IDxcOperationResult**) override {
    return makeMockCode(0x30);
  }

  HResult HLSPV_STDCALL CompileWithDebug(IDxcBlob*, WideString, WideString, WideString, WideString*, uint32_t,
                                         const Define*, uint32_t, IDxcIncludeHandler*, IDxcOperationResult**,
                                         wchar_t**, IDxcBlob**) override {
    return makeMockCode(0x40);
  }

  HResult HLSPV_STDCALL Preprocess(IDxcBlob*, WideString, WideString*, uint32_t, const Define*, uint32_t,
                                   IDxcIncludeHandler*, IDxcOperationResult**) override {
    return makeMockCode(0x50);
  }

  HResult HLSPV_STDCALL Disassemble(IDxcBlob*, IDxcBlobEncoding**) override { return makeMockCode(0x60); }
};

}  // namespace

#ifndef _WIN32
#pragma GCC visibility push(default)
#endif

// NOLINTBEGIN(readability-identifier-naming)

extern "C" HResult HLSPV_STDCALL DxcCreateInstance(const Guid& classId, const Guid& id, void** object) {
  *object = nullptr;
  return classId == kCompilerClass ? makeObject<MockCompiler>()->QueryInterface(id, object)
                                   : makeMockCode(0x70);
}

extern "C" HResult HLSPV_STDCALL DxcCreateInstance2(IMalloc*, const Guid&, const Guid&, void**) {
  return makeMockCode(0x80);
}

// NOLINTEND(readability-identifier-naming)

#ifndef _WIN32
#pragma GCC visibility pop
#endif

}  // namespace hlspv::compat::dxc
