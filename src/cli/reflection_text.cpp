#include "cli/reflection_text.h"

#include "reflect/gl_types.h"
#include "support/text.h"
#include "target/stages.h"

namespace hlspv::cli {
namespace {

struct ReflectionRow {
  std::string name;
  int64_t offset = -1;
  uint32_t type = UINT32_MAX;
  int64_t size = 1;
  int64_t index = -1;
  int64_t binding = -1;
  std::string suffix;
};

class ReflectionPrinter {
 public:
  std::string formatReflection(const Reflection& reflection) {
    for (const ReflectedEntryPoint& entryPoint : reflection.entryPoints)
      stageMask_ |= getStageInfo(entryPoint.stage).glslangMask;
    for (const ReflectedResource& resource : reflection.resources) {
      if (resource.used) addResource(resource);
    }
    std::string inputs;
    std::string outputs;
    for (const ReflectedEntryPoint& entryPoint : reflection.entryPoints) {
      addStageVariables(inputs, entryPoint.inputs);
      addStageVariables(outputs, entryPoint.outputs);
    }
    return formatText(
        "Uniform reflection:\n{}\n"
        "Uniform block reflection:\n{}\n"
        "Buffer variable reflection:\n\n"
        "Buffer block reflection:\n\n"
        "Pipeline input reflection:\n{}\n"
        "Pipeline output reflection:\n{}\n",
        uniforms_, blocks_, inputs, outputs);
  }

 private:
  void appendRow(std::string& section, const ReflectionRow& row) const {
    appendText(section, "{}: offset {}, type {:x}, size {}, index {}, binding {}, stages {}{}\n", row.name,
               row.offset, row.type, row.size, row.index, row.binding, stageMask_, row.suffix);
  }

  void addResource(const ReflectedResource& resource) {
    const int64_t binding = resource.binding ? int64_t{resource.binding->binding} : -1;
    if (!resource.contents && resource.stride == 0) {
      return appendRow(
          uniforms_,
          {.name = resource.name, .type = getGlType(resource), .size = resource.count, .binding = binding});
    }
    size_t memberCount = 0;
    if (resource.contents)
      memberCount = addValue(*resource.contents, resource.stride != 0 ? resource.name + ".@data" : "", 0);
    appendRow(blocks_, {.name = resource.name,
                        .size = resource.stride != 0 ? resource.stride : resource.contents->size,
                        .index = blockCount_++,
                        .binding = binding,
                        .suffix = formatText(", numMembers {}", memberCount)});
  }

  // Adds a row for each leaf member and returns the row count. An array of structs lists only element 0.
  size_t addValue(const ReflectedValue& value, const std::string& name, uint32_t baseOffset) {
    const uint32_t offset = baseOffset + value.offset;
    if (value.baseType != BaseType::Struct) {
      appendRow(uniforms_, {name, offset, getGlType(value), getArrayLength(value), blockCount_, -1,
                            value.arrayStride != 0 ? formatText(", arrayStride {}", value.arrayStride) : ""});
      return 1;
    }
    const std::string prefix = name.empty() ? "" : name + (value.dimensions.empty() ? "." : "[0].");
    size_t count = 0;
    for (const ReflectedValue& member : value.members)
      count += addValue(member, prefix + member.name, offset);
    return count;
  }

  void addStageVariables(std::string& section, const std::vector<ReflectedStageVariable>& variables) const {
    for (const ReflectedStageVariable& variable : variables) {
      if (variable.used)
        appendRow(section,
                  {variable.value.name, 0, getGlType(variable.value), getArrayLength(variable.value), 0});
    }
  }

  static int64_t getArrayLength(const ReflectedValue& value) {
    return value.dimensions.empty() ? 1 : value.dimensions[0];
  }

  std::string uniforms_;
  std::string blocks_;
  int64_t blockCount_ = 0;
  uint32_t stageMask_ = 0;
};

}  // namespace

std::string formatReflectionText(const Reflection& reflection) {
  return ReflectionPrinter().formatReflection(reflection);
}

}  // namespace hlspv::cli
