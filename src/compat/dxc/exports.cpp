// The two functions that the library exports.

#include "compat/dxc/argument_list.h"
#include "compat/dxc/classes.h"
#include "compat/dxc/real_library.h"

// On Windows, exports.def lists them, so that 32-bit builds have undecorated names.
#ifdef _WIN32
#define HLSPV_DXC_EXPORT extern "C"
#else
#define HLSPV_DXC_EXPORT extern "C" __attribute__((visibility("default")))
#endif

namespace hlspv::compat::dxc {
namespace {

// The exported functions do not call each other, since the dynamic linker could bind such a call to the real
// library.
HResult createInstance(const Guid& classId, const Guid& id, void** object) {
  if (!object) return kInvalidPointer;
  *object = nullptr;
  return catchAllocationFailure([&] {
    if (classId == kCompilerClass) return createCompiler()->QueryInterface(id, object);
    if (classId == kUtilsClass) return createUtils()->QueryInterface(id, object);
    if (classId == kCompilerArgsClass) return createArgumentList({})->QueryInterface(id, object);
    const auto factory = loadRealFactory();
    if (factory) return (*factory)(classId, id, object);
    const ComPtr<IUnknown> placeholder = createDxilPlaceholder(classId, factory.error());
    return placeholder ? placeholder->QueryInterface(id, object) : kClassNotRegistered;
  });
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)

HLSPV_DXC_EXPORT HResult HLSPV_STDCALL DxcCreateInstance(const Guid& classId, const Guid& id, void** object) {
  return createInstance(classId, id, object);
}

// hlspv allocates from its own arenas and the C++ runtime, so it does not use the allocator.
HLSPV_DXC_EXPORT HResult HLSPV_STDCALL DxcCreateInstance2(IMalloc*, const Guid& classId, const Guid& id,
                                                          void** object) {
  return createInstance(classId, id, object);
}

// NOLINTEND(readability-identifier-naming)

}  // namespace hlspv::compat::dxc
