#include "support/call_graph.h"

#include <gtest/gtest.h>

namespace hlspv {
namespace {

using FunctionIndices = std::vector<uint32_t>;

class AdjacencyListCallGraph final : public BasicCallGraph<uint32_t> {
 public:
  explicit AdjacencyListCallGraph(std::vector<FunctionIndices> callees) : callees_(std::move(callees)) {}

  FunctionIndices computePostOrder(uint32_t root) {
    FunctionIndices order;
    visitPostOrder(root, [&](uint32_t function) { order.push_back(function); });
    return order;
  }

 private:
  void collectCallSites(uint32_t caller, std::vector<CallSite>& callSites) const override {
    for (const uint32_t callee : callees_[caller]) callSites.push_back({callee, SourceLocation::None});
  }

  std::vector<FunctionIndices> callees_;
};

TEST(CallGraph, VisitsEachCalleeOnceBeforeItsCallers) {
  AdjacencyListCallGraph graph({{1, 2}, {3}, {3}, {}, {2}});
  EXPECT_EQ(graph.computePostOrder(0), (FunctionIndices{3, 1, 2, 0}));
  EXPECT_EQ(graph.computePostOrder(4), FunctionIndices{4});
  graph.resetVisited();
  EXPECT_EQ(graph.computePostOrder(4), (FunctionIndices{3, 2, 4}));
  EXPECT_TRUE(graph.getCycle().functions.empty());
}

TEST(CallGraph, ReportsTheFunctionsOnACycle) {
  AdjacencyListCallGraph graph({{1}, {2}, {3}, {1}});
  graph.computePostOrder(0);
  EXPECT_EQ(graph.getCycle().functions, (FunctionIndices{1, 2, 3}));
}

}  // namespace
}  // namespace hlspv
