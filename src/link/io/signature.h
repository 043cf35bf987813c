#pragma once

// An entry point's inputs and outputs, flattened into stage variables.

#include <string>

#include "link/interval_set.h"
#include "link/io/system_values.h"
#include "link/linker.h"

namespace hlspv {

enum class IoRate : uint8_t {
  PerInvocation,
  PerVertex,  // PerVertex, PerPrimitive and Indices are arrayed.
  PerPrimitive,
  Indices,
  PerPatch,
  PerTask,  // The task payload of SPV_NV_mesh_shader.
};

// One input or output of an entry point: a parameter, a return value or the vertex of a stream.
struct IoParameter {
  std::string_view name;
  TypeId type = TypeId::None;  // If arrayed, the type of one vertex or primitive.
  SourceLocation location = SourceLocation::None;
  const Annotations* annotations = &kNoAnnotations;
  IoDirection direction = IoDirection::In;
  bool isFunctionParameter = false;
  IoRate rate = IoRate::PerInvocation;
  uint32_t arrayLength = 0;        // The number of vertices or primitives. 0 if not arrayed.
  std::optional<uint32_t> stream;  // The stream index, if a geometry shader has several streams.
  uint32_t firstElement = 0;
  uint32_t elementCount = 0;
};

enum class IoParameterId : uint32_t { None };

// A part of an IoParameter that is not split further.
struct SignatureElement {
  IoParameterId ioParameter = IoParameterId::None;
  std::span<const uint32_t> path;  // The member or array index at each level.
  TypeId type = TypeId::None;
  Name name = Name::None;  // The access path in the source: `input.uv`.
  SourceLocation location = SourceLocation::None;
  const Annotations* annotations = &kNoAnnotations;
  Modifiers modifiers;  // Includes those inherited from enclosing aggregates.
  Name semantic = Name::None;
  uint32_t semanticIndex = 0;
  std::optional<uint32_t> explicitLocation;  // The location that the source specifies.
  const SystemValue* builtIn = nullptr;      // Null for a user-defined variable.
  bool isConnected = true;                   // False if the stage has no such variable.
  VariableId variable = VariableId::None;
  bool isArrayed = false;
  // When locations are packed, the first element of an array or matrix has its number of vectors here.
  uint32_t rowCount = 1;
  uint32_t arrayOffset = 0;  // The index of its first component in a built-in array.

  bool isBuiltIn(spv::BuiltIn kind) const { return builtIn != nullptr && builtIn->builtIn == kind; }
  // Whether each of its components is one element of a built-in array.
  bool isInBuiltInArray() const { return builtIn != nullptr && builtIn->arrayLength != 0; }
};

class IoSignature {
 public:
  IoSignature(Linker& linker, EntryPoint& entry) : linker(linker), entry(entry) {}

  IoParameterId addParameter(IoParameter ioParameter);
  // Creates the variables of the parameters added since the last call.
  void declareVariables();

  const IoParameter& operator[](IoParameterId ioParameter) const { return ioParameters_[ioParameter]; }
  std::span<const SignatureElement> getElements() const { return elements_; }
  std::span<const SignatureElement> getElements(IoParameterId ioParameter) const {
    return getElements().subspan(ioParameters_[ioParameter].firstElement,
                                 ioParameters_[ioParameter].elementCount);
  }

  // Whether the variables in this direction may share locations.
  bool packsLocations(IoDirection direction) const;

  // The source location of generated code: the entry function's opening brace.
  SourceLocation getSourceLocation() const { return linker.unit.functions[entry.source].body->location; }

  Linker& linker;
  EntryPoint& entry;

 private:
  class Flattener;

  void declareUserVariable(SignatureElement& element);
  void declareBuiltIn(SignatureElement& element, std::span<SignatureElement> elements);
  uint32_t assignArrayOffsets(const SignatureElement& element, std::span<SignatureElement> elements);
  bool hasInterpolationDecorations(const SignatureElement& element) const;
  bool isFlat(const SignatureElement& element) const;
  void decorateInterpolation(const SignatureElement& element);
  void initializeInterface(const SignatureElement& element);
  void assignLocations(IoDirection direction, std::span<SignatureElement> elements);
  void packLocations(std::span<SignatureElement* const> elements, IntervalSet& usedLocations);
  void requireSampleRateShading(const SignatureElement& element);
  void checkOverlap(const SignatureElement& element, std::span<SignatureElement* const> earlier);
  void assignTaskOffsets(std::span<SignatureElement> elements);

  ValueStore<IoParameterId, IoParameter> ioParameters_;
  std::vector<SignatureElement> elements_;
  bool readsPerVertexInputs_ = false;  // Whether a pixel shader calls GetAttributeAtVertex.
  size_t declaredCount_ = 0;
  uint32_t partCount_ = 0;
};

inline constexpr Modifiers kInterpolationModifiers{Modifier::Linear, Modifier::Centroid,
                                                   Modifier::NoInterpolation, Modifier::NoPerspective,
                                                   Modifier::Sample};

// Whether a pixel shader input of `type` must be Flat.
bool isAlwaysFlat(const TypeTable& types, TypeId type);
uint32_t getLocationCount(const TypeTable& types, TypeId type);

// These functions build the expressions that copy values. `vertex` and `value` must be safe to evaluate
// repeatedly. `vertex` is a uint, or null for a parameter that is not arrayed.

// If `vertex` is null, returns the whole array of an arrayed parameter.
Expr* loadIoParameter(const IoSignature& signature, IoParameterId ioParameter, Expr* vertex = nullptr);
void storeIoParameter(const IoSignature& signature, IoParameterId ioParameter, Expr* vertex, Expr* value,
                      ExprList& stores);
void storeElement(const IoSignature& signature, const SignatureElement& element, Expr* vertex, Expr* value,
                  ExprList& stores);
// Stores one scalar of a built-in. `component` is its index within `element`.
void storeComponent(const IoSignature& signature, const SignatureElement& element, Expr* vertex,
                    Expr* component, Expr* value, ExprList& stores);
// Returns the variable of `element`, indexed by `vertex` if it is arrayed.
Expr* makeElementLValue(Linker& linker, const SignatureElement& element, Expr* vertex);
Expr* selectPath(Linker& linker, Expr* value, std::span<const uint32_t> path);
void collectScalars(Linker& linker, Expr* value, ExprList& scalars);
// Like AstBuilder::makeConvert(), but converts arrays element by element and pads short vectors with zeros.
Expr* convertValue(Linker& linker, Expr* value, TypeId type);

}  // namespace hlspv
