#pragma once

#include <vector>

#include "spirv/declarations.h"
#include "spirv/descriptor_heaps.h"
#include "spirv/module_analysis.h"

namespace hlspv::spirv {

// The SPIR-V declaration of a module-level variable.
struct Global {
  Id id = 0;
  spv::StorageClass storage = spv::StorageClass::Private;
  const ObjectType* resource = nullptr;  // The base element type. Null if not a resource.
  MemoryType contents;                   // The type stored in a buffer or a non-resource variable.
  // A resource's block or descriptor type; otherwise the variable's type.
  Id elementType = 0;
  Id imageType = 0;
  // Nonzero only for a view of a native descriptor heap: its array of descriptors. `id` is then the heap's
  // untyped variable, which all its views share.
  Id heapArrayType = 0;
  spv::ImageFormat format = spv::ImageFormat::Unknown;
  std::optional<spv::BuiltIn> builtIn;
  bool isWrapped = false;  // `contents` is the block's only member.
  bool isCombined = false;
  bool isStorageBuffer = false;
  bool isCoherent = false;
  bool isVolatile = false;
  bool isRelaxed = false;
  bool isFlattened = false;   // A per-vertex input that is declared as its element for vertex 0.
  bool hasDepthView = false;  // A texture that comparisons read through getDepthView().

  bool isInNativeHeap() const { return heapArrayType != 0; }
};

// Declares each module-level variable on first use.
class Globals {
 public:
  Globals(Context& context, const ShaderInterface& shaderInterface, const ir::Module& module,
          const ModuleAnalysis& analysis, Writer& writer, CapabilityTracker& capabilities,
          Declarations& declarations)
      : context_(context),
        shaderInterface_(shaderInterface),
        module_(module),
        unit_(module.unit),
        analysis_(analysis),
        writer_(writer),
        capabilities_(capabilities),
        declarations_(declarations),
        heaps_(context.options, shaderInterface, writer, capabilities, declarations) {}

  // The returned reference has the lifetime of the Context.
  const Global& operator[](VariableId variable) {
    Global* cached = declared_.get(variable);
    return cached != nullptr ? *cached : *(declared_[variable] = &declare(variable));
  }
  const Global* find(VariableId variable) const { return declared_.get(variable); }

  // `variable` must already be declared.
  void makeVolatile(VariableId variable) { makeVolatile(*declared_.get(variable)); }
  // Returns an alias of `texture` whose image type has the depth flag. Translators to Metal map such a type
  // to one channel, so a texture that is also sampled for color needs both variables.
  VariableId getDepthView(VariableId texture);
  // Returns an alias of the byte buffer `buffer` that has 16- or 64-bit elements, as `element` selects.
  VariableId getByteBufferView(VariableId buffer, Scalar element);
  // An integer built-in must be Flat in a pixel shader and must not be in a vertex shader. Returns an alias
  // without Flat if `variable` is a Flat input, and otherwise `variable`.
  VariableId getVertexView(VariableId variable);
  // Returns the location that identifies a ray payload or callable data in SPV_NV_ray_tracing, assigning one
  // if necessary.
  uint32_t getPayloadLocation(VariableId payload);
  // Declares the specialization constants, and the unused resources that the options preserve.
  void declareUnusedGlobals();
  // Whether a view of a native descriptor heap is coherent. It has no variable to decorate, so only the
  // memory operands of the Vulkan memory model can express that.
  bool hasCoherentHeapView() const;
  DescriptorHeaps& getHeaps() { return heaps_; }

 private:
  // Selects among the variables that alias one binding or built-in.
  enum class View : uint8_t { Primary, Narrow, Wide, NotFlat, Depth };

  Global& declare(VariableId id, View view = View::Primary);
  void declareVariable(VariableId id, const VariableInterface& variableInterface, View view, Id type,
                       Global& global);
  void declareHeapView(VariableId id, Global& global);
  VariableId declareView(VariableId id, View view);
  void initializeBuffer(VariableId id, const VariableInterface& variableInterface, TypeId element,
                        Global& global);
  void initializeDescriptor(VariableId id, const VariableInterface& variableInterface, View view,
                            Global& global);
  Id getDescriptorArrayType(TypeId type, Id element);
  void require16BitStorage(const Global& global);
  void decorate(const VariableInterface& variableInterface, View view, Global& global);
  void decorateResource(VariableId id, const VariableInterface& variableInterface, Global& global);
  bool isCoherent(VariableId id, const ObjectType& resource) const;
  void makeVolatile(Global& global);

  Context& context_;
  const ShaderInterface& shaderInterface_;
  const ir::Module& module_;
  TranslationUnit& unit_;
  const ModuleAnalysis& analysis_;
  Writer& writer_;
  CapabilityTracker& capabilities_;
  Declarations& declarations_;
  DescriptorHeaps heaps_;
  SideTable<VariableId, Global*> declared_;
  SideTable<VariableId, VariableId> views_;
  SideTable<VariableId, VariableId> narrowViews_;  // A byte buffer may also have a wide one, in `views_`.
  std::vector<VariableId> payloads_;
};

}  // namespace hlspv::spirv
