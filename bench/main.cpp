// Accepts Google Benchmark's flags, and --chart=FILE.svg.

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>

#include "generated.h"
#include "glslang_library.h"
#include "hlspv/hlspv.h"
#include "summary.h"
#include "support/test_files.h"
#include "support/text.h"

namespace hlspv::bench {
namespace {

using Command = std::vector<std::string>;
using Seconds = std::optional<double>;  // Empty after a failure.

constexpr const char* kOutput = HLSPV_SCRATCH "/out.spv";
constexpr std::string_view kShaders[] = {"sprite.frag", "skinned.vert", "material.frag", "path_tracer.comp"};
constexpr std::string_view kPermutationMacros[] = {"SHADOWS", "COAT", "BUMPS", "PARALLAX", "CUTOUT", "FOG"};

std::string getShaderPath(std::string_view shader) {
  return formatText("{}/{}.hlsl", HLSPV_SHADERS, shader);
}

Seconds measureCpuTime(Command command) {
  std::vector<char*> arguments(command.size() + 1);
  for (size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  rusage usage{};
  if (error != 0 || wait4(child, &status, 0, &usage) != child || status != 0) return {};
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         1e-6 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

// A direct child would inherit this process's peak RSS, so the command runs under GNU time.
double measurePeakMegabytes(Command command) {
  constexpr const char* kReport = HLSPV_SCRATCH "/memory";
  command.insert(command.begin(), {"time", "-f", "%M", "-o", kReport});
  return measureCpuTime(command) ? std::stod(test::readFile(kReport)) / 1024 : 0;
}

Seconds measureWallTime(const std::function<bool()>& operation) {
  const auto start = std::chrono::steady_clock::now();
  if (!operation()) return {};
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void runIterations(benchmark::State& state, const std::function<Seconds()>& measure) {
  while (state.KeepRunning()) {
    if (const Seconds seconds = measure()) {
      state.SetIterationTime(*seconds);
    } else {
      state.SkipWithError("compilation failed");
    }
  }
}

template <typename Body>
benchmark::internal::Benchmark* registerBenchmark(const std::string& name, const Body& body) {
  return benchmark::RegisterBenchmark(name.c_str(), body)->UseManualTime()->Unit(benchmark::kMillisecond);
}

void registerProcess(const std::string& name, const Command& command) {
  registerBenchmark(
      name, [=](benchmark::State& state) { runIterations(state, [&] { return measureCpuTime(command); }); });
}

void registerWarmCall(const std::string& name, const std::function<bool()>& call) {
  registerBenchmark(name, [=](benchmark::State& state) {
    call();
    runIterations(state, [&] { return measureWallTime(call); });
  });
}

void registerSingleCompiles() {
  const auto makeCall = [](std::string_view shader) {
    return [path = getShaderPath(shader), text = test::readFile(getShaderPath(shader))] {
      return compile({path, text}).succeeded;
    };
  };
  // This must come before anything else calls the library.
  registerBenchmark(formatText("First call/{}/hlspv", kShaders[0]),
                    [first = makeCall(kShaders[0])](benchmark::State& state) {
                      runIterations(state, [&] { return measureWallTime(first); });
                    })
      ->Iterations(1)
      ->Repetitions(1);

  for (const std::string_view shader : kShaders) {
    const std::string path = getShaderPath(shader);
    registerProcess(formatText("Command line/{}/hlspv", shader), {HLSPV_PROGRAM, path, "-o", kOutput});
    if (!std::string_view(HLSPV_GLSLANG_PROGRAM).empty()) {
      registerProcess(formatText("Command line/{}/glslang", shader),
                      {HLSPV_GLSLANG_PROGRAM, "-D", "-V", "-e", "main", path, "-o", kOutput});
    }
    registerWarmCall(formatText("Library/{}/hlspv", shader), makeCall(shader));
    if (!getGlslangLibraryVersion().empty()) {
      registerWarmCall(formatText("Library/{}/glslang {}", shader, getGlslangLibraryVersion()),
                       [path, text = test::readFile(path)] { return compileWithGlslang(path, text); });
    }
  }
}

// Measures the wall-clock time to compile every permutation of one shader.
void registerBatches() {
  const Command baseCommand{HLSPV_PROGRAM, getShaderPath("material.frag")};
  Command batch = baseCommand;
  std::string output = HLSPV_SCRATCH "/";
  for (const std::string_view name : kPermutationMacros) {
    batch.insert(batch.end(), {"--permute", formatText("{}=0,1", name), formatText("-D{0}={{{0}}}", name)});
    appendText(output, "{{{}}}", name);
  }
  batch.insert(batch.end(), {"-o", output + ".spv", "--jobs"});

  constexpr unsigned kCount = 1U << std::size(kPermutationMacros);
  registerWarmCall(formatText("{} permutations/a process each/elapsed", kCount), [=] {
    for (unsigned bits = 0; bits < kCount; ++bits) {
      Command single = baseCommand;
      for (size_t i = 0; i < std::size(kPermutationMacros); ++i)
        single.push_back(formatText("-D{}={}", kPermutationMacros[i], bits >> i & 1));
      single.insert(single.end(), {"-o", formatText("{}/{:06b}.spv", HLSPV_SCRATCH, bits)});
      if (!measureCpuTime(single)) return false;
    }
    return true;
  });
  for (long threads = 1; threads <= sysconf(_SC_NPROCESSORS_ONLN); threads *= 2) {
    Command command = batch;
    command.push_back(std::to_string(threads));
    registerWarmCall(formatText("{} permutations/one batch, --jobs {}/elapsed", kCount, threads),
                     [=] { return measureCpuTime(command).has_value(); });
  }
}

void registerScaling() {
  for (const ShaderTemplate& shaderTemplate : kShaderTemplates) {
    for (const int count : {1'000, 10'000}) {
      registerBenchmark(
          formatText("Scaling/{}/{}", shaderTemplate.name, count), [=](benchmark::State& state) {
            const Command command{HLSPV_PROGRAM, writeShader(shaderTemplate, count, HLSPV_SCRATCH), "-o",
                                  kOutput};
            runIterations(state, [&] { return measureCpuTime(command); });
            state.counters["MB"] = measurePeakMegabytes(command);
          });
    }
  }
}

}  // namespace
}  // namespace hlspv::bench

int main(int argc, char** argv) {
  using namespace hlspv::bench;
  constexpr std::string_view kChartFlag = "--chart=";
  benchmark::Initialize(&argc, argv);
  const bool writesChart = argc == 2 && std::string_view(argv[1]).starts_with(kChartFlag);
  if (!writesChart && benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;

  std::filesystem::create_directories(HLSPV_SCRATCH);
  registerSingleCompiles();
  registerBatches();
  registerScaling();
  SummaryReporter summary;
  benchmark::RunSpecifiedBenchmarks(&summary);
  std::fputs(summary.formatTables().c_str(), stdout);
  if (writesChart) std::ofstream(argv[1] + kChartFlag.size()) << summary.formatChart();
  return summary.hasFailed() ? 1 : 0;
}
