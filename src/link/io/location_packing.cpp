// Packs stage variables into shared locations, first fit, as DXC's -pack-optimized does.

#include <algorithm>

#include "link/io/signature.h"

namespace hlspv {
namespace {

constexpr uint32_t kComponentsPerLocation = 4;

// The properties that the variables in one location must share. Vulkan requires pixel shader inputs in one
// location to have the same interpolation (VUID-StandaloneSpirv-Input-10604), and the previous stage must
// pack identically.
struct PackingClass {
  bool isFlat = false;
  bool isNoPerspective = false;
  bool isSample = false;
  bool isCentroid = false;
  std::optional<uint32_t> stream;

  bool operator==(const PackingClass&) const = default;
};

PackingClass getPackingClass(const TypeTable& types, const SignatureElement& element,
                             const IoParameter& ioParameter) {
  if (element.modifiers.has(Modifier::NoInterpolation) || isAlwaysFlat(types, element.type))
    return {.isFlat = true, .stream = ioParameter.stream};
  const bool isSample = element.modifiers.has(Modifier::Sample);
  return {.isNoPerspective = element.modifiers.has(Modifier::NoPerspective),
          .isSample = isSample,
          .isCentroid = !isSample && element.modifiers.has(Modifier::Centroid),
          .stream = ioParameter.stream};
}

// A request for the same range of components in consecutive locations.
struct PackingRequest {
  PackingClass packingClass;
  uint32_t locationCount = 1;
  uint32_t componentCount = 1;
  uint32_t componentAlignment = 1;
};

struct PackedPosition {
  uint32_t location = 0;
  uint32_t component = 0;
};

class LocationPacker {
 public:
  explicit LocationPacker(IntervalSet& usedLocations) : usedLocations_(usedLocations) {}

  PackedPosition allocate(const PackingRequest& request) {
    for (size_t first = 0; first + request.locationCount <= rows_.size(); ++first) {
      const std::span<Row> rows = std::span(rows_).subspan(first, request.locationCount);
      const std::optional<uint32_t> component = findFreeComponent(rows, request);
      if (!component) continue;
      for (Row& row : rows) row.usedComponentCount = *component + request.componentCount;
      return {rows.front().location, *component};
    }
    const auto location = static_cast<uint32_t>(usedLocations_.allocate(0, request.locationCount));
    for (uint32_t i = 0; i < request.locationCount; ++i)
      rows_.push_back({location + i, request.componentCount, request.packingClass});
    return {location, 0};
  }

 private:
  struct Row {
    uint32_t location = 0;
    uint32_t usedComponentCount = 0;
    PackingClass packingClass;
  };

  // Returns the first component at which `request` fits in all of `rows`, if any.
  static std::optional<uint32_t> findFreeComponent(std::span<const Row> rows, const PackingRequest& request) {
    uint32_t component = 0;
    for (uint32_t i = 0; i < rows.size(); ++i) {
      if (rows[i].location != rows.front().location + i || rows[i].packingClass != request.packingClass)
        return std::nullopt;
      component = std::max(component, rows[i].usedComponentCount);
      component += component % request.componentAlignment;
      if (component + request.componentCount > kComponentsPerLocation) return std::nullopt;
    }
    return component;
  }

  IntervalSet& usedLocations_;
  std::vector<Row> rows_;
};

}  // namespace

void IoSignature::packLocations(std::span<SignatureElement* const> elements, IntervalSet& usedLocations) {
  LocationPacker packer(usedLocations);
  while (!elements.empty()) {
    const SignatureElement& first = *elements.front();
    const std::span<SignatureElement* const> rows =
        elements.first(std::min<size_t>(first.rowCount, elements.size()));
    elements = elements.subspan(rows.size());

    const Type type = linker.types[linker.types.getValueType(first.type)];
    const uint32_t componentsPerScalar = getBitWidth(type.scalar) == 64 ? 2 : 1;
    const uint32_t locationsPerRow = getLocationCount(linker.types, first.type);
    PackedPosition position = packer.allocate(
        {.packingClass = getPackingClass(linker.types, first, ioParameters_[first.ioParameter]),
         .locationCount = static_cast<uint32_t>(rows.size()) * locationsPerRow,
         .componentCount = std::min(type.getComponentCount() * componentsPerScalar, kComponentsPerLocation),
         .componentAlignment = componentsPerScalar});
    for (const SignatureElement* row : rows) {
      linker.shaderInterface.getOrCreateInterface(row->variable).location = position.location;
      if (position.component != 0)
        linker.decorate(row->variable, spv::Decoration::Component, {position.component});
      position.location += locationsPerRow;
    }
  }
}

}  // namespace hlspv
