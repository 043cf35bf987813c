#pragma once

#include <benchmark/benchmark.h>

#include <optional>
#include <string>
#include <vector>

namespace hlspv::bench {

// Prints each benchmark as it finishes, and collects the results by name, which is table/row/column.
class SummaryReporter : public benchmark::ConsoleReporter {
 public:
  SummaryReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override;

  bool hasFailed() const { return hasFailed_; }
  // Returns Markdown. A table with two columns gets a third with their ratio.
  std::string formatTables() const;
  // Returns an SVG chart of the tables that compare hlspv with glslang.
  std::string formatChart() const;

 private:
  struct Cell {
    std::string name;
    double milliseconds = 0;
    std::optional<double> megabytes;
  };
  struct Row {
    std::string name;
    std::vector<Cell> cells;
  };
  struct Table {
    std::string name;
    std::vector<Row> rows;
  };

  std::vector<Table> tables_;
  bool hasFailed_ = false;
};

}  // namespace hlspv::bench
