#pragma once

#include "spirv/declarations.h"

namespace hlspv::spirv {

// Whether `variable` is a typed view of a heap that is accessed through SPV_EXT_descriptor_heap.
inline bool isNativeHeapView(const Options& options, const Variable& variable) {
  return options.bindings.useDescriptorHeap &&
         (variable.origin == Origin::ResourceHeap || variable.origin == Origin::SamplerHeap);
}

// Declares the built-in variables of SPV_EXT_descriptor_heap, and the array types that index them.
class DescriptorHeaps {
 public:
  DescriptorHeaps(const Options& options, const ShaderInterface& shaderInterface, Writer& writer,
                  CapabilityTracker& capabilities, Declarations& declarations)
      : options_(options),
        shaderInterface_(shaderInterface),
        writer_(writer),
        capabilities_(capabilities),
        declarations_(declarations) {}

  // `heap` is Origin::ResourceHeap or Origin::SamplerHeap.
  Id getVariable(Origin heap);
  // Returns the runtime array of `descriptorType` that has the stride of `heap`.
  Id getArrayType(Origin heap, Id descriptorType);
  Id getUntypedPointerType(spv::StorageClass storage);
  // Reports an error if the resource heap's stride may be smaller than an acceleration structure descriptor.
  void checkAccelerationStructureStride();

 private:
  struct Heap {
    Id variable = 0;
    Id stride = 0;
  };

  Heap& getHeap(Origin heap) { return heap == Origin::SamplerHeap ? samplerHeap_ : resourceHeap_; }
  std::optional<spv::Capability> findAccelerationStructureCapability() const;
  Id getDefaultStride(Origin heap);
  Id declareSize(Id descriptorType);
  Id declareMaximum(Id left, Id right);

  const Options& options_;
  const ShaderInterface& shaderInterface_;
  Writer& writer_;
  CapabilityTracker& capabilities_;
  Declarations& declarations_;
  Heap resourceHeap_;
  Heap samplerHeap_;
};

}  // namespace hlspv::spirv
