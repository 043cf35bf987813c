// Assigns descriptor sets and bindings: first the explicit ones, from the source or the options, then the
// automatic ones, by first fit.

#include <algorithm>
#include <array>

#include "link/interval_set.h"
#include "link/resource_kinds.h"
#include "link/resources/resources.h"

namespace hlspv {
namespace {

constexpr int64_t kMaxBinding = UINT32_MAX;

// Returns the resource class of a register `letter`. "stub" is in the order of ResourceClass.
std::optional<ResourceClass> getRegisterClass(char letter) {
  const size_t index = std::string_view("stub").find(letter);
  return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<ResourceClass>(index));
}

ResourceClass getResourceClass(const ObjectType& object, bool combined, bool usesRegisterClass) {
  switch (object.kind) {
    case ObjectKind::Sampler:
    case ObjectKind::ComparisonSampler: return ResourceClass::Sampler;
    case ObjectKind::ConstantBuffer: return ResourceClass::ConstantBuffer;
    default: break;
  }
  if (usesRegisterClass)
    return object.isWritable() || isAppendOrConsumeBuffer(object) ? ResourceClass::Uav
                                                                  : ResourceClass::Texture;
  if (object.isBuffer()) return ResourceClass::StorageBuffer;
  if (object.kind == ObjectKind::AccelerationStructure) return ResourceClass::AccelerationStructure;
  if (combined || object.kind == ObjectKind::SampledTexture) return ResourceClass::CombinedSampler;
  return object.isWritable() ? ResourceClass::Image : ResourceClass::Texture;
}

// Prefers a register for the profile of `stage`, then one with no profile, then the first.
const Register* selectRegister(const Linker& linker, const Annotations& annotations, Stage stage) {
  const std::string_view stageProfile = stage == Stage::Library ? "" : getStageInfo(stage).profile;
  const Register* best = nullptr;
  for (const Register& candidate : annotations.registers) {
    if (candidate.letter != 0 && !getRegisterClass(candidate.letter)) continue;
    const std::string_view profile = linker.getText(candidate.profile);
    if (!profile.empty() && stageProfile.starts_with(toLower(profile[0]))) return &candidate;
    if (best == nullptr || (profile.empty() && best->profile != Name::None)) best = &candidate;
  }
  return best;
}

// A resource to bind, with the set and binding that the source declares.
struct PendingBinding {
  BindableResource resource;
  ResourceClass resourceClass = ResourceClass::Sampler;
  const Register* declaredRegister = nullptr;
  std::optional<uint32_t> set;
  std::optional<uint32_t> binding;
  bool isFromRegister = false;
  Liveness liveness = Liveness::Unused;
  VariableId buffer = VariableId::None;  // If this is a counter, its buffer.
};

class BindingAssigner {
 public:
  BindingAssigner(Linker& linker, const Usage& usage, Stage stage)
      : linker_(linker),
        unit_(linker.unit),
        shaderInterface_(linker.shaderInterface),
        options_(linker.options.bindings),
        usage_(usage),
        stage_(stage),
        conventions_(linker.conventions) {}

  void run(std::span<const BindableResource> resources) {
    collectRequests(resources);
    for (const auto& heap : {options_.resourceHeap, options_.samplerHeap, options_.counterHeap}) {
      if (heap) getUsedBindings(heap->set, ResourceClass::Texture).insert(heap->binding, 1);
    }
    for (const PendingBinding& request : requests_) bindExplicit(request);
    if (conventions_.globalsDefaultToBindingZero && !options_.autoBindGlobals && !options_.assign)
      bindGlobalsToZero();
    reportCollisions();  // Only explicit bindings can collide.
    // DXC binds every resource. glslang binds the live ones, and leaves the others at binding 0.
    const bool bindsUnused = conventions_.bindUnusedResources || options_.keepUnused;
    for (const Liveness minLiveness :
         {bindsUnused ? Liveness::Unused : Liveness::Live, Liveness::DeadCodeOnly}) {
      for (const PendingBinding& request : requests_) {
        if (!isBound(request) && request.liveness >= minLiveness) bindAutomatic(request);
      }
    }
    for (const PendingBinding& request : requests_) {
      if (!isBound(request))
        shaderInterface_.getOrCreateInterface(request.resource.variable).binding = {getSet(request), 0};
    }
    bindHeaps();
  }

 private:
  bool isBound(const PendingBinding& request) const {
    return shaderInterface_.findInterface(request.resource.variable)->binding.has_value();
  }
  std::pair<uint32_t, uint32_t> getSetAndBinding(const PendingBinding& request) const {
    const Binding binding = *shaderInterface_.findInterface(request.resource.variable)->binding;
    return {binding.set, binding.binding};
  }
  ResourceKind getKind(const PendingBinding& request) const {
    const VariableId variable = request.resource.variable;
    return getResourceKind(getResourceType(unit_, variable), *shaderInterface_.findInterface(variable));
  }
  uint32_t getSet(const PendingBinding& request) const {
    return request.set.value_or(options_.defaultSet.value_or(0));
  }
  // glslang shifts and allocates bindings in set 0, and only then moves resources to the default set.
  uint32_t getAllocationSet(const PendingBinding& request) const {
    return conventions_.allocatesInDefaultSet ? getSet(request) : request.set.value_or(0);
  }

  PendingBinding makeRequest(const BindableResource& resource) const {
    const Annotations& annotations = *unit_.variables[resource.declaration].annotations;
    PendingBinding request{.resource = resource,
                           .resourceClass = getResourceClass(
                               getResourceType(unit_, resource.variable),
                               shaderInterface_.findInterface(resource.variable)->isCombined,
                               conventions_.resourceClassIsRegisterClass || options_.hlslIoMapping),
                           .declaredRegister = selectRegister(linker_, annotations, stage_),
                           .liveness = usage_.variables.get(resource.variable)};
    const Attribute* binding = annotations.find(AttributeKind::Binding);
    if (binding != nullptr) {
      request.binding = binding->getInteger(0);
      if (binding->arguments.size() > 1) request.set = binding->getInteger(1);
    } else if (request.declaredRegister != nullptr) {
      request.set = request.declaredRegister->space;
      request.isFromRegister = request.declaredRegister->letter != 0;
      if (request.isFromRegister) request.binding = request.declaredRegister->number;
    }
    if (const Attribute* set = annotations.find(AttributeKind::Set)) request.set = set->getInteger(0);
    if (binding != nullptr && conventions_.bindingAttributeImpliesSetZero && !request.set) request.set = 0;
    return request;
  }

  PendingBinding makeCounterRequest(const PendingBinding& buffer) const {
    const VariableId variable = buffer.resource.variable;
    const VariableId counter = shaderInterface_.findInterface(variable)->counter;
    PendingBinding request{.resource = {counter, counter},
                           .resourceClass = buffer.resourceClass,
                           .liveness = std::max(usage_.counters.get(variable), Liveness::DeadCodeOnly),
                           .buffer = variable};
    const Attribute* binding = unit_.variables[variable].annotations->find(AttributeKind::CounterBinding);
    if (binding != nullptr) request.binding = binding->getInteger(0);
    if (conventions_.countersInheritSet || binding != nullptr) request.set = buffer.set;
    return request;
  }

  // A counter is bound directly after its buffer, unless countersBoundInUseOrder applies to it.
  void collectRequests(std::span<const BindableResource> resources) {
    SideTable<VariableId, uint32_t> deferredCounters;  // The 1-based index of each buffer in requests_.
    requests_.reserve(resources.size());
    for (const BindableResource& resource : resources) {
      const Origin origin = unit_.variables[resource.variable].origin;
      if (origin == Origin::ResourceHeap || origin == Origin::SamplerHeap) {
        heaps_.push_back(resource.variable);
        continue;
      }
      // A cbuffer that contains only resources needs no descriptor.
      if (origin == Origin::Block &&
          linker_.types.getMembers(getResourceType(unit_, resource.variable).element).empty()) {
        shaderInterface_.getOrCreateInterface(resource.variable).keepIfUnused = false;
        continue;
      }
      requests_.push_back(makeRequest(resource));
      if (shaderInterface_.findInterface(resource.variable)->counter == VariableId::None) continue;
      if (conventions_.countersBoundInUseOrder &&
          !isAppendOrConsumeBuffer(getResourceType(unit_, resource.variable))) {
        deferredCounters[resource.variable] = static_cast<uint32_t>(requests_.size());
      } else {
        requests_.push_back(makeCounterRequest(requests_.back()));
      }
    }
    for (const VariableId buffer : usage_.counterCandidates) {
      if (const uint32_t index = deferredCounters.get(buffer))
        requests_.push_back(makeCounterRequest(requests_[index - 1]));
    }
  }

  // A shift for one set overrides a shift for all sets, and a later shift overrides an earlier one.
  int64_t getShift(ResourceClass resourceClass, uint32_t set) const {
    const BindingOptions::Shift* best = nullptr;
    for (const BindingOptions::Shift& shift : options_.shifts) {
      if (shift.resourceClass != resourceClass || shift.stage.value_or(stage_) != stage_) continue;
      if (shift.set ? *shift.set == set : best == nullptr || !best->set) best = &shift;
    }
    return best == nullptr ? 0 : best->amount;
  }

  IntervalSet& getUsedBindings(uint32_t set, ResourceClass resourceClass) {
    return usedBindings_[{set, options_.perClass ? resourceClass : ResourceClass::Texture}];
  }

  void bind(const PendingBinding& request, uint32_t set, int64_t binding) {
    const Variable& variable = unit_.variables[request.resource.variable];
    if (binding < 0 || binding > kMaxBinding) {
      linker_.report(kBindingOutOfRange, variable.location, linker_.getText(variable.name));
    }
    shaderInterface_.getOrCreateInterface(request.resource.variable).binding = {
        set, static_cast<uint32_t>(binding)};
  }

  void bindAndReserve(const PendingBinding& request, uint32_t set, uint32_t allocationSet, int64_t binding) {
    bind(request, set, binding);
    if (binding < 0) return;
    const uint32_t count = conventions_.contiguousSplitBindings
                               ? request.resource.bindingCount - std::min(request.resource.bindingOffset,
                                                                          request.resource.bindingCount - 1)
                               : 1;
    getUsedBindings(allocationSet, request.resourceClass).insert(static_cast<uint64_t>(binding), count);
  }

  std::optional<Binding> callAssignCallback(const PendingBinding& request) const {
    if (!options_.assign) return std::nullopt;
    const Variable& variable = unit_.variables[request.resource.variable];
    BindingRequest callbackRequest{
        .name = linker_.getText(variable.name),
        .resourceClass = request.resourceClass,
        .stage = stage_,
        .count = static_cast<uint32_t>(linker_.types.getScalarCount(variable.type)),
        .used = request.liveness == Liveness::Live,
        .declaredSet = request.set};
    if (request.binding)
      callbackRequest.declared = {request.set.value_or(0), *request.binding + request.resource.bindingOffset};
    std::optional<Binding> binding;
    linker_.context.stack.runOnCallingThread([&] { binding = options_.assign(callbackRequest); });
    return binding;
  }

  std::optional<Binding> findRegisterMapping(const PendingBinding& request) {
    for (const BindingOptions::RegisterBinding& mapping : options_.registers) {
      if (request.declaredRegister != nullptr &&
          toLower(mapping.letter) == request.declaredRegister->letter &&
          mapping.number == request.declaredRegister->number &&
          mapping.space == request.declaredRegister->space.value_or(0)) {
        return Binding{mapping.target.set, mapping.target.binding + request.resource.bindingOffset};
      }
    }
    const Variable& variable = unit_.variables[request.resource.variable];
    if (request.liveness == Liveness::Live && (request.buffer == VariableId::None || !request.binding)) {
      linker_.report(kUnmappedRegister, variable.location, linker_.getText(variable.name));
    }
    return std::nullopt;
  }

  const BindingOptions::NamedBinding* findNamedBinding(const PendingBinding& request) const {
    if (options_.named.empty()) return nullptr;
    const std::string registerName =
        request.isFromRegister
            ? formatText("{}{}", request.declaredRegister->letter, request.declaredRegister->number)
            : "";
    for (const BindingOptions::NamedBinding& named : options_.named) {
      const bool matches = equalsIgnoringCase(named.name, registerName) ||
                           named.name == linker_.getVariableName(request.resource.declaration);
      if (matches && named.stage.value_or(stage_) == stage_) return &named;
    }
    return nullptr;
  }

  void bindExplicit(PendingBinding request) {
    std::optional<Binding> overridden = callAssignCallback(request);
    if (!overridden && request.resource.variable == linker_.globalsBlock) overridden = options_.globals;
    if (!overridden && !options_.registers.empty()) overridden = findRegisterMapping(request);
    if (overridden) return bindAndReserve(request, overridden->set, overridden->set, overridden->binding);
    if (const BindingOptions::NamedBinding* named = findNamedBinding(request)) {
      request.set = named->target.set;
      request.binding = named->target.binding;
    }
    if (!request.binding) return;
    int64_t binding = int64_t{*request.binding} + request.resource.bindingOffset;
    if (!conventions_.shiftsByRegisterLetter) {
      binding += getShift(request.resourceClass, getAllocationSet(request));
    } else if (request.isFromRegister) {
      // DXC selects the shift by register letter, but shifts a combined sampler with its texture.
      const bool combined = shaderInterface_.findInterface(request.resource.variable)->isCombined;
      binding +=
          getShift(combined ? ResourceClass::Texture : *getRegisterClass(request.declaredRegister->letter),
                   getAllocationSet(request));
    }
    bindAndReserve(request, getSet(request), getAllocationSet(request), binding);
  }

  // glslang leaves $Global on binding 0 unless it maps bindings, and engines bind their uniforms there.
  void bindGlobalsToZero() {
    const auto globals =
        std::ranges::find(requests_, linker_.globalsBlock,
                          [](const PendingBinding& request) { return request.resource.variable; });
    if (globals == requests_.end() || isBound(*globals) || globals->liveness == Liveness::Unused) return;
    const auto isConstantBufferAtZero = [&](const PendingBinding& request) {
      return request.resourceClass == ResourceClass::ConstantBuffer && isBound(request) &&
             getSetAndBinding(request) == std::pair(getSet(*globals), 0U);
    };
    if (std::ranges::none_of(requests_, isConstantBufferAtZero))
      bindAndReserve(*globals, getSet(*globals), getAllocationSet(*globals), 0);
  }

  void bindAutomatic(const PendingBinding& request) {
    const BindableResource& resource = request.resource;
    // The first part of the declaration has already reserved the bindings of the others.
    if (conventions_.contiguousSplitBindings && resource.declaration == lastDeclaration_)
      return bind(request, getSet(request), lastBinding_ + resource.bindingOffset);
    // A sampler that is combined with its textures is not declared.
    if (options_.combineSamplers && getResourceType(unit_, resource.variable).isSampler()) return;
    const bool isShifted = conventions_.alwaysShiftsAutomaticBindings ||
                           (options_.shiftAutomatic && request.buffer == VariableId::None);
    const int64_t minBinding =
        std::max<int64_t>(isShifted ? getShift(request.resourceClass, getAllocationSet(request)) : 0, 0);
    IntervalSet& usedBindings = getUsedBindings(getAllocationSet(request), request.resourceClass);
    const uint32_t count = conventions_.contiguousSplitBindings ? resource.bindingCount : 1;
    lastBinding_ = static_cast<int64_t>(usedBindings.allocate(static_cast<uint64_t>(minBinding), count));
    lastDeclaration_ = resource.declaration;
    bind(request, getSet(request), lastBinding_);
  }

  // All the typed views of a descriptor heap share one binding, and so do their counters.
  void bindHeaps() {
    if (options_.useDescriptorHeap) return;  // Native heaps have no bindings.
    const auto bindAll = [&](std::optional<Binding> binding, const auto& selectVariable) {
      for (const VariableId heap : heaps_) {
        const VariableId variable = selectVariable(heap);
        if (variable == VariableId::None) continue;
        const uint32_t set = options_.defaultSet.value_or(0);
        const bool isUsed = usage_.variables.get(heap) != Liveness::Unused;
        if (!binding && isUsed) {
          binding = {set, static_cast<uint32_t>(getUsedBindings(set, ResourceClass::Texture).allocate(0, 1))};
        }
        VariableInterface& variableInterface = shaderInterface_.getOrCreateInterface(variable);
        variableInterface.binding = binding.value_or(Binding{set, 0});
        variableInterface.keepIfUnused = variableInterface.keepIfUnused && isUsed;
      }
    };
    const auto selectByOrigin = [&](Origin origin) {
      return [this, origin](VariableId heap) {
        return unit_.variables[heap].origin == origin ? heap : VariableId::None;
      };
    };
    bindAll(options_.resourceHeap, selectByOrigin(Origin::ResourceHeap));
    bindAll(options_.samplerHeap, selectByOrigin(Origin::SamplerHeap));
    bindAll(options_.counterHeap,
            [&](VariableId heap) { return shaderInterface_.findInterface(heap)->counter; });
  }

  // Whether two resources may share a binding without a warning.
  bool canShareBinding(const PendingBinding& left, const PendingBinding& right) const {
    const auto [first, second] = std::minmax({getKind(left), getKind(right)});
    // One combined image sampler descriptor is valid for both.
    if (first == ResourceKind::Sampler &&
        (second == ResourceKind::SampledImage || second == ResourceKind::CombinedImageSampler)) {
      return true;
    }
    // Declaring the same register twice is deliberate aliasing.
    if (left.isFromRegister && right.isFromRegister)
      return left.declaredRegister->letter == right.declaredRegister->letter &&
             left.declaredRegister->number == right.declaredRegister->number;
    if (left.isFromRegister || right.isFromRegister || !left.binding || !right.binding) return false;
    // So is repeating a [[vk::binding]]. Arrays of different descriptor types are views of mutable
    // descriptors.
    const auto isArray = [&](const PendingBinding& request) {
      return linker_.types[unit_.variables[request.resource.variable].type].kind == TypeKind::Array;
    };
    return first == second || (isArray(left) && isArray(right));
  }

  // Compares each resource with the first sampler and the first other resource on its binding.
  void reportCollisions() {
    SmallVector<const PendingBinding*, 32> used;
    for (const PendingBinding& request : requests_) {
      if (request.liveness != Liveness::Live || !isBound(request)) continue;
      const bool isCombinedSampler = shaderInterface_.findInterface(request.resource.variable)->isCombined &&
                                     getKind(request) == ResourceKind::Sampler;
      if (!isCombinedSampler) used.push_back(&request);
    }
    std::ranges::sort(used, {}, [&](const PendingBinding* request) {
      return std::pair(getSetAndBinding(*request), request);
    });
    std::array<const PendingBinding*, 2> firstUsers{};
    for (size_t i = 0; i < used.size(); ++i) {
      const PendingBinding& request = *used[i];
      if (i > 0 && getSetAndBinding(*used[i - 1]) != getSetAndBinding(request)) firstUsers = {};
      const auto other = std::ranges::find_if(firstUsers, [&](const PendingBinding* earlier) {
        return earlier != nullptr && !canShareBinding(*earlier, request);
      });
      if (other != firstUsers.end()) reportCollision(**other, request);
      const PendingBinding*& first = firstUsers[getKind(request) == ResourceKind::Sampler ? 1 : 0];
      if (first == nullptr) first = &request;
    }
  }

  void reportCollision(const PendingBinding& first, const PendingBinding& second) {
    const auto [set, binding] = getSetAndBinding(second);
    const SourceLocation location = second.isFromRegister
                                        ? second.declaredRegister->location
                                        : unit_.variables[second.resource.variable].location;
    linker_.report(kBindingCollision, location, linker_.getVariableName(first.resource.variable),
                   linker_.getVariableName(second.resource.variable), binding, set);
  }

  Linker& linker_;
  const TranslationUnit& unit_;
  ShaderInterface& shaderInterface_;
  const BindingOptions& options_;
  const Usage& usage_;
  Stage stage_;
  const ResolvedConventions& conventions_;
  std::vector<PendingBinding> requests_;
  SmallVector<VariableId> heaps_;
  std::map<std::pair<uint32_t, ResourceClass>, IntervalSet> usedBindings_;
  VariableId lastDeclaration_ = VariableId::None;
  int64_t lastBinding_ = 0;
};

}  // namespace

void assignBindings(Linker& linker, std::span<const BindableResource> resources, const Usage& usage,
                    Stage stage) {
  BindingAssigner(linker, usage, stage).run(resources);
}

}  // namespace hlspv
