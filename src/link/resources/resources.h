#pragma once

// The passes that turn uniform globals into bound descriptors, in the order in which they run.

#include <span>
#include <vector>

#include "link/linker.h"
#include "link/usage.h"

namespace hlspv {

// A resource that needs a binding. One declaration can be split into several.
struct BindableResource {
  VariableId variable = VariableId::None;
  VariableId declaration = VariableId::None;
  uint32_t bindingOffset = 0;  // Relative to the binding of `declaration`.
  uint32_t bindingCount = 1;   // The number of bindings that the whole of `declaration` occupies.
};

// Converts each Uniform to a block member, a resource or a specialization constant. Returns the resources in
// declaration order.
std::vector<BindableResource> convertGlobals(Linker& linker);

// Sets the image format and the decorations of each resource, and creates the counters.
void initializeDescriptors(Linker& linker, std::span<const BindableResource> resources, const Usage& usage);

void assignBindings(Linker& linker, std::span<const BindableResource> resources, const Usage& usage,
                    Stage stage);

}  // namespace hlspv
