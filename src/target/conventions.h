#pragma once

// Each difference between glslang's modules and DXC's, by name. Only this file reads Conventions::Style.

#include <string_view>

#include "hlspv/options.h"

namespace hlspv {

struct ResolvedConventions {
  bool predefinesDxcMacros;
  bool signedCounters;              // A buffer's counter is an int, not a uint.
  bool sourceVersionIsShaderModel;  // OpSource has the shader model, not 500.
  bool imageTypesHaveDepthFlag;     // OpTypeImage says whether it is a depth image, not "unknown".

  // Names.
  bool namesOmitNamespaces;            // `x`, not `ns::x`, for a global or an entry point of a library.
  bool mangledFunctionNames;           // `@main(vf4;`, not `src.main`.
  bool prefixedBlockTypeNames;         // `type.StructuredBuffer.float`, not the variable's name.
  bool namedBlockVariables;            // The variable of a cbuffer or tbuffer has an OpName.
  bool namedBuiltInVariables;          // A built-in stage variable has an OpName.
  bool stageVariablesNamedBySemantic;  // `in.var.TEXCOORD0`, not `input.uv`.
  bool upperCaseSemantics;             // Semantics are converted to upper case.
  std::string_view globalsBlockName;   // The block of the non-resource uniform globals.
  std::string_view counterNamePrefix;  // With the suffix, surrounds the buffer's name.
  std::string_view counterNameSuffix;
  std::string_view counterMemberName;  // The only member of a counter's block.
  std::string_view dataMemberName;     // The runtime array of a structured or byte buffer.

  // Bindings.
  bool bindUnusedResources;          // Unused resources get free bindings too, instead of binding 0.
  bool globalsDefaultToBindingZero;  // $Global is at binding 0 unless the options map bindings.
  bool allocatesInDefaultSet;        // Shifts and free bindings are those of the default set, not of set 0.
  bool bindingAttributeImpliesSetZero;    // [[vk::binding(n)]] selects set 0, not the default set.
  bool resourceClassIsRegisterClass;      // The resource classes are only those of s, t, u and b registers.
  bool shiftsByRegisterLetter;            // A shift goes by register letter, and skips [[vk::binding]].
  bool alwaysShiftsAutomaticBindings;     // Shifts apply even without BindingOptions::shiftAutomatic.
  bool contiguousSplitBindings;           // The parts of a split declaration reserve consecutive bindings.
  bool splitOffsetsCountDescriptors;      // A part advances the binding by its descriptor count, not by 1.
  bool structSplitReservesArrayElements;  // If any struct is split, arrays reserve a binding per element.
  bool flattensBufferArrays;              // BindingOptions::flattenArrays also splits arrays of buffers.
  bool flattenedArraysHaveOneIndex;       // `a[3]`, not `a[1][1]`, for an element of a flattened a[2][2].
  bool declaresUnusedCounters;            // Append, consume and copied buffers always have a counter.
  bool countersInheritSet;                // A counter is always in its buffer's set.
  bool countersBoundInUseOrder;  // RWStructuredBuffers' counters are bound last, in order of first use.

  // Stage variables.
  bool outerSemanticOverridesInner;       // A struct's semantic overrides those of its members.
  bool ignoresSystemValueIndex;           // SV_Position1 is SV_Position, not a user-defined variable.
  bool uniformWithSemanticIsInput;        // A `uniform` parameter that has a semantic is a stage input.
  bool splitsMemberArrays;                // An array in a struct becomes one variable per element.
  bool shadingRateIsUserDefined;          // SV_ShadingRate has a location, except in a mesh shader.
  bool interpolatesVertexAndMeshOutputs;  // Exactly those outputs have interpolation decorations.
  bool integerOutputsAreFlat;             // Integer members and return values are decorated Flat.
  bool sortsTessellationBySemantic;       // Hull outputs and domain inputs get locations in semantic order.
  bool domainShaderSetsOnlyDomain;        // A domain shader ignores [partitioning] and [outputtopology].

  // Image formats.
  bool infersThreeComponentFormats;  // A three-component texel has an RGBA format, not Unknown.
  bool infers16BitFormats;           // A half, 16-bit or minimum-precision texel has a 16-bit format.
};

constexpr ResolvedConventions resolveConventions(const Conventions& conventions) {
  constexpr Conventions::Style kDxc = Conventions::Style::Dxc;
  return {
      .predefinesDxcMacros = conventions.macros == kDxc,
      .signedCounters = conventions.names == kDxc,
      .sourceVersionIsShaderModel = conventions.names == kDxc,
      .imageTypesHaveDepthFlag = conventions.imageTypes != kDxc,

      .namesOmitNamespaces = conventions.names == kDxc,
      .mangledFunctionNames = conventions.names != kDxc,
      .prefixedBlockTypeNames = conventions.names == kDxc,
      .namedBlockVariables = conventions.names == kDxc,
      .namedBuiltInVariables = conventions.names != kDxc,
      .stageVariablesNamedBySemantic = conventions.names == kDxc,
      .upperCaseSemantics = conventions.names != kDxc,
      .globalsBlockName = conventions.names == kDxc ? "$Globals" : "$Global",
      .counterNamePrefix = conventions.names == kDxc ? "counter.var." : "",
      .counterNameSuffix = conventions.names == kDxc ? "" : "@count",
      .counterMemberName = conventions.names == kDxc ? "counter" : "@count",
      .dataMemberName = conventions.names == kDxc ? "" : "@data",

      .bindUnusedResources = conventions.bindings == kDxc,
      .globalsDefaultToBindingZero = conventions.bindings != kDxc,
      .allocatesInDefaultSet = conventions.bindings == kDxc,
      .bindingAttributeImpliesSetZero = conventions.bindings != kDxc,
      .resourceClassIsRegisterClass = conventions.bindings == kDxc,
      .shiftsByRegisterLetter = conventions.bindings == kDxc,
      .alwaysShiftsAutomaticBindings = conventions.bindings != kDxc,
      .contiguousSplitBindings = conventions.bindings == kDxc,
      .splitOffsetsCountDescriptors = conventions.bindings == kDxc,
      .structSplitReservesArrayElements = conventions.bindings == kDxc,
      .flattensBufferArrays = conventions.bindings == kDxc,
      .flattenedArraysHaveOneIndex = conventions.bindings == kDxc,
      .declaresUnusedCounters = conventions.bindings == kDxc,
      .countersInheritSet = conventions.bindings == kDxc,
      .countersBoundInUseOrder = conventions.bindings == kDxc,

      .outerSemanticOverridesInner = conventions.locations == kDxc,
      .ignoresSystemValueIndex = conventions.locations == kDxc,
      .uniformWithSemanticIsInput = conventions.locations == kDxc,
      .splitsMemberArrays = conventions.locations != kDxc,
      .shadingRateIsUserDefined = conventions.locations != kDxc,
      .interpolatesVertexAndMeshOutputs = conventions.locations == kDxc,
      .integerOutputsAreFlat = conventions.locations == kDxc,
      .sortsTessellationBySemantic = conventions.locations == kDxc,
      .domainShaderSetsOnlyDomain = conventions.locations == kDxc,

      .infersThreeComponentFormats = conventions.imageTypes != kDxc,
      .infers16BitFormats = conventions.imageTypes == kDxc,
  };
}

}  // namespace hlspv
