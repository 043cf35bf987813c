#pragma once

#include <gtest/gtest.h>

#include "ir/parse.h"
#include "ir/print.h"
#include "ir/verify.h"
#include "link/shader_interface.h"

namespace hlspv::ir {

// The base of tests that are written as IR text (see ir/text_format.h). Function 0 is a pixel entry point.
class IrFixture : public testing::Test {
 protected:
  IrFixture() { shaderInterface.entryPoints.emplace_back().stage = Stage::Pixel; }

  void declareVariable(std::string_view name, TypeId type, Storage storage, spv::StorageClass storageClass) {
    const VariableId id =
        unit.addVariable({.name = context.names.intern(name), .type = type, .storage = storage});
    shaderInterface.getOrCreateInterface(id).storageClass = storageClass;
  }
  void declareInput(std::string_view name, TypeId type) {
    declareVariable(name, type, Storage::Interface, spv::StorageClass::Input);
  }
  void declareOutput(std::string_view name, TypeId type) {
    declareVariable(name, type, Storage::Interface, spv::StorageClass::Output);
  }
  void declareResource(std::string_view name, TypeId type) {
    declareVariable(name, type, Storage::Resource, spv::StorageClass::StorageBuffer);
  }
  TypeId getStructuredBufferType(TypeId element, ObjectAccess access = ObjectAccess::ReadWrite) {
    ObjectType object;
    object.kind = ObjectKind::StructuredBuffer;
    object.access = access;
    object.element = element;
    return unit.types.getObjectType(object);
  }

  // Replaces the functions of `module`. Returns the parser's error, or else the verifier's, or an empty
  // string.
  std::string loadModule(std::string_view text) {
    module.functions.clear();
    const auto parsed = parseModule(context.names, text, module);
    return parsed ? findVerifierError(module) : parsed.error();
  }

  // Expects `runPass()` to turn the module `before` into `after`, ignoring labels and indentation.
  void expectRewrite(std::string_view before, const auto& runPass, std::string_view after) {
    ASSERT_EQ(loadModule(before), "");
    runPass();
    EXPECT_FALSE(context.diagnostics.hasErrors());
    EXPECT_EQ(findVerifierError(module), "");
    const std::string actual = printModule(context, module);
    ASSERT_EQ(loadModule(after), "") << "the pass produced:\n" << actual;
    EXPECT_EQ(actual, printModule(context, module));
  }
  void expectUnchanged(std::string_view text, const auto& runPass) { expectRewrite(text, runPass, text); }

  Options options;
  Context context{options};
  TranslationUnit unit{context.names};
  ShaderInterface shaderInterface;
  Module module{unit};
};

}  // namespace hlspv::ir
