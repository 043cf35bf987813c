#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "hlspv/hlspv.h"
#include "parse/parse.h"
#include "preprocess/preprocess.h"
#include "sema/listener.h"
#include "sema/sema.h"

namespace hlspv::sema_listener_test {
namespace {

using Events = std::vector<std::string>;

// Records a declaration as "text@line", and a reference as "text@line->declaration line". A built-in name is
// declared on line 0.
class SemaListenerTest : public testing::Test, public SemaListener {
 protected:
  void parseSource(std::string_view source) {
    parse(sema, preprocess(context, "main.hlsl", source).tokens);
    EXPECT_FALSE(context.diagnostics.hasErrors());
  }

  Events getReferencesTo(std::string_view name) const {
    Events events = references;
    std::erase_if(events, [&](const std::string& event) { return event.substr(0, event.find('@')) != name; });
    return events;
  }

  const Options options = dxcOptions();
  Context context{options};
  TranslationUnit unit{context.names};
  Sema sema{context, unit, this};
  Events declarations;
  Events references;

 private:
  void onDeclaration(const NamedEntity& /*entity*/, SourceRange range) override {
    declarations.push_back(formatRange(range));
  }
  void onReference(const NamedEntity& entity, SourceRange range) override {
    references.push_back(formatText("{}->{}", formatRange(range), getLine(entity.declaration)));
  }

  uint32_t getLine(SourceLocation location) const {
    return location == SourceLocation::None ? 0 : context.sources.getPresumedLocation(location).line;
  }
  std::string formatRange(SourceRange range) const {
    const size_t length = toIndex(range.end) - toIndex(range.begin);
    return formatText("{}@{}", context.sources.getTextFrom(range.begin).substr(0, length),
                      getLine(range.begin));
  }
};

TEST_F(SemaListenerTest, ReportsEachDeclarationOnce) {
  parseSource(R"(namespace space { struct Light { float range; }; }
    enum Mode { kFast };
    using space::Light;
    typedef float Real;
    string label = "text";
    float scale(float factor);
    float scale(float factor) { float doubled = 2 * factor; return doubled; })");
  EXPECT_EQ(declarations, (Events{"space@1", "Light@1", "range@1", "Mode@2", "kFast@2", "Real@4", "label@5",
                                  "scale@6", "scale@7", "factor@7", "doubled@7"}));
}

TEST_F(SemaListenerTest, ReportsReferencesThatConstantFoldingRemoves) {
  parseSource(R"(static const int kCount = 2;
    enum { kPadding = 1 };
    static float values[kCount + kPadding];)");
  EXPECT_EQ(references, (Events{"int@1->0", "float@3->0", "kCount@3->1", "kPadding@3->2"}));
}

TEST_F(SemaListenerTest, ReportsEachPartOfQualifiedNamesAndMemberAccesses) {
  parseSource(R"(namespace space {
    struct Light {
      float range; }; }
    void reset() { space::Light light;
      light.range = abs(0); })");
  EXPECT_EQ(references, (Events{"float@3->0", "void@4->0", "space@4->1", "Light@4->2", "light@5->4",
                                "range@5->3", "abs@5->0"}));
}

TEST_F(SemaListenerTest, ResolvesReferenceToInnermostDeclaration) {
  parseSource(R"(static int value;
    void update() { value = 1;
      { int value;
        value = 2; } })");
  EXPECT_EQ(getReferencesTo("value"), (Events{"value@2->1", "value@4->3"}));
}

TEST_F(SemaListenerTest, ReportsSelectedOverload) {
  parseSource(R"(void store(int value) {}
    void store(float value) {}
    namespace space { struct Light {}; void store(Light value) {} }
    void update(space::Light light) { store(1.0f); store(1); store(light); })");
  EXPECT_EQ(getReferencesTo("store"), (Events{"store@4->2", "store@4->1", "store@4->3"}));
}

TEST_F(SemaListenerTest, ReportsOperatorTokenForOverloadedOperator) {
  parseSource(R"(struct Sum { int operator+(int value) { return value; }
      int operator[](int index) { return index; } };
    int add(Sum sum) { return sum + sum[0]; })");
  EXPECT_EQ(getReferencesTo("+"), Events{"+@3->1"});
  EXPECT_EQ(getReferencesTo("["), Events{"[@3->2"});
}

TEST_F(SemaListenerTest, ReportsTemplateTokensForEachInstance) {
  parseSource(R"(template <typename Element>
    struct Box { Element content; };
    static Box<int> first;
    static Box<float> second;)");
  EXPECT_EQ(declarations, (Events{"Element@1", "Box@2", "content@2", "first@3", "content@2", "second@4"}));
  EXPECT_EQ(getReferencesTo("Box"), (Events{"Box@3->2", "Box@4->2"}));
  EXPECT_EQ(getReferencesTo("Element"), (Events{"Element@2->1", "Element@2->1"}));
}

TEST_F(SemaListenerTest, LooksUpNamesAfterParsing) {
  parseSource("namespace space { static int counter; }");
  LookupResult outer{.name = context.names.intern("space")};
  sema.lookUpName(outer, LookupKind::TypesAndScopes);
  LookupResult inner{.name = context.names.intern("counter"), .qualifier = sema.resolveScope(outer)};
  sema.lookUpName(inner, LookupKind::Ordinary);
  ASSERT_NE(inner.symbol, nullptr);
  EXPECT_EQ(inner.symbol->kind, SymbolKind::Variable);
  EXPECT_EQ(getReferencesTo("counter"), Events{});
}

TEST_F(SemaListenerTest, LeavesUnusedInstanceIncompleteAfterParsing) {
  parseSource("template <typename T> struct Box { T content; }; typedef Box<int> IntBox;");
  const Symbol* symbol = sema.getScopes().findUnqualified(context.names.intern("IntBox"));
  ASSERT_NE(symbol, nullptr);
  const TypeId type = sema.completeType(symbol->to<TypeSymbol>().type, SourceLocation::None);
  EXPECT_FALSE(unit.types.getNamedType(type).isComplete);
}

}  // namespace
}  // namespace hlspv::sema_listener_test
