#pragma once

#include "spirv/globals.h"
#include "spirv/module_analysis.h"

namespace hlspv::spirv {

// The state shared by the writers of functions, entry points and debug information.
struct ModuleState {
  ModuleState(Context& context, const ShaderInterface& shaderInterface, ir::Module& module)
      : context(context),
        shaderInterface(shaderInterface),
        module(module),
        analysis(analyzeModule(shaderInterface, module)),
        writer(context),
        capabilities(context, writer),
        declarations(context, shaderInterface, module, writer, capabilities),
        globals(context, shaderInterface, module, analysis, writer, capabilities, declarations) {}

  Context& context;
  const ShaderInterface& shaderInterface;
  ir::Module& module;
  ModuleAnalysis analysis;
  Writer writer;
  CapabilityTracker capabilities;
  Declarations declarations;
  Globals globals;
};

}  // namespace hlspv::spirv
