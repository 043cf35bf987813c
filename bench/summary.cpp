#include "summary.h"

#include <algorithm>

#include "support/text.h"

namespace hlspv::bench {
namespace {

template <typename Item>
Item& findOrAddItem(std::vector<Item>& items, const std::string& name) {
  const auto found = std::ranges::find(items, name, &Item::name);
  return found != items.end() ? *found : items.emplace_back(Item{name});
}

std::string formatTime(double milliseconds) {
  return formatText("{:.{}f} ms", milliseconds, milliseconds < 1 ? 3 : milliseconds < 10 ? 2 : 1);
}

}  // namespace

void SummaryReporter::ReportRuns(const std::vector<Run>& runs) {
  ConsoleReporter::ReportRuns(runs);
  for (const Run& run : runs) {
    if (run.run_type != Run::RT_Iteration) continue;
    if (run.real_accumulated_time == 0) {
      hasFailed_ = true;
      continue;
    }
    const std::string& name = run.run_name.function_name;
    const size_t first = name.find('/');
    const size_t last = name.rfind('/');
    Row& row = findOrAddItem(findOrAddItem(tables_, name.substr(0, first)).rows,
                             name.substr(first + 1, last - first - 1));
    Cell& cell = findOrAddItem(row.cells, name.substr(last + 1));
    // Keep the minimum over all repetitions, which has the least noise.
    if (cell.milliseconds == 0 || run.GetAdjustedRealTime() < cell.milliseconds)
      cell.milliseconds = run.GetAdjustedRealTime();
    if (run.counters.contains("MB")) cell.megabytes = run.counters.at("MB");
  }
}

std::string SummaryReporter::formatTables() const {
  std::string text;
  for (const Table& table : tables_) {
    const std::vector<Cell>& headerCells = table.rows[0].cells;
    appendText(text, "\n| {} |", table.name);
    for (const Cell& head : headerCells) appendText(text, " {} |", head.name);
    text += headerCells.size() == 2 ? " Ratio |\n| --- | --: |" : "\n| --- |";
    for (size_t i = 0; i < headerCells.size(); ++i) text += " --: |";
    for (const auto& [name, cells] : table.rows) {
      appendText(text, "\n| {} |", name);
      for (const Cell& cell : cells) {
        appendText(text, " {}{} |", formatTime(cell.milliseconds),
                   cell.megabytes ? formatText(", {:.1f} MB", *cell.megabytes) : "");
      }
      if (cells.size() != 2) continue;
      appendText(text, " {:.1f}x", cells[1].milliseconds / cells[0].milliseconds);
      if (cells[0].megabytes && cells[1].megabytes)
        appendText(text, ", {:.1f}x", *cells[1].megabytes / *cells[0].megabytes);
      text += " |";
    }
    text += '\n';
  }
  return text;
}

std::string SummaryReporter::formatChart() const {
  constexpr int kLeft = 180;
  constexpr int kMaxBarLength = 400;
  constexpr int kBarPitch = 17;
  std::string body;
  int y = 0;
  for (const Table& table : tables_) {
    if (table.rows[0].cells.size() != 2 || table.rows[0].cells[0].name != "hlspv") continue;
    appendText(body, "<text x='16' y='{}' font-size='15' font-weight='bold'>{}</text>\n", y + 30, table.name);
    y += 44;
    for (const auto& [name, cells] : table.rows) {
      if (cells.size() != 2) continue;
      appendText(body, "<text x='16' y='{}'>{}</text>\n", y + 20, name);
      const double maxMilliseconds = std::max(cells[0].milliseconds, cells[1].milliseconds);
      const std::string speedup =
          formatText(", {:.0f} times as fast", cells[1].milliseconds / cells[0].milliseconds);
      for (const Cell& cell : cells) {
        const bool isHlspv = &cell == cells.data();
        const double length = kMaxBarLength * cell.milliseconds / maxMilliseconds;
        appendText(body, "<rect x='{}' y='{}' width='{:.1f}' height='14' fill='{}'/>", kLeft, y, length,
                   isHlspv ? "#1a7f64" : "#b4bac2");
        appendText(body, "<text x='{:.1f}' y='{}'>{}: {}{}</text>\n", kLeft + length + 6, y + 11, cell.name,
                   formatTime(cell.milliseconds), isHlspv ? speedup : "");
        y += kBarPitch;
      }
      y += 10;
    }
  }
  return formatText(
      "<svg xmlns='http://www.w3.org/2000/svg' width='760' height='{}' font-family='sans-serif' "
      "font-size='12' "
      "fill='#1f2328'>\n<rect width='100%' height='100%' fill='white'/>\n{}"
      "<text x='16' y='{}' fill='#59636e'>Processor time for one compile. Each pair of bars has its own "
      "scale.</text>\n</svg>\n",
      y + 32, body, y + 18);
}

}  // namespace hlspv::bench
