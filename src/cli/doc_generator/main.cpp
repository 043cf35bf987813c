// Prints the command-line reference, the manual page or a shell's completions, from the flag tables.

#include "cli/run_job.h"
#include "driver/help.h"
#include "driver/strings.h"
#include "support/text.h"

namespace hlspv::driver {
namespace {

constexpr const DialectTable* kDialects[] = {&glslang::kDialect, &glslc::kDialect, &dxc::kDialect};
constexpr std::string_view kSharedTitle = "Flags of all dialects";

template <typename Quote>
std::string joinUsages(const Flag& flag, const Quote& quote) {
  std::string out;
  for (const std::string& usage : formatUsages(flag))
    appendText(out, "{}{}", out.empty() ? "" : ", ", quote(usage));
  return out;
}

std::string formatMarkdownTables(std::span<const FlagGroup> groups) {
  std::string out;
  for (const FlagGroup& group : groups) {
    appendText(out, "\n### {}\n\n| Flag | {} |\n| --- | --- |\n", group.title,
               group.kind == FlagGroup::Kind::Applied ? "Meaning" : "Reason");
    for (const Flag& flag : group.flags) {
      const std::string usages =
          joinUsages(flag, [](const std::string& usage) { return formatText("`{}`", usage); });
      appendText(out, "| {} | {} |\n", usages, replaceAll(replaceAll(flag.help, "<", "\\<"), "*", "\\*"));
    }
  }
  return out;
}

std::string generateMarkdown() {
  std::string out =
      "# Command-line reference\n\n"
      "<!-- Generated from the tables in src/driver by `hlspv_describe markdown`. Edit those instead. -->\n\n"
      "hlspv accepts the flags of three compilers. A flag that is not listed here is an error.\n"
      "[Using the command line](using-the-command-line.md) explains outputs, depfiles and batches.\n";
  for (const DialectTable* dialect : kDialects) {
    appendText(out, "\n## {}\n\n{}\n\n```sh\n{}\n```\n{}", dialect->command, dialect->summary,
               dialect->examples, formatMarkdownTables(dialect->groups));
  }
  return formatText("{}\n## {}\n{}", out, kSharedTitle, formatMarkdownTables(getSharedFlagGroups()));
}

std::string escapeRoff(std::string_view text) {
  return formatText("\\&{}", replaceAll(replaceAll(text, "\\", "\\e"), "-", "\\-"));
}

std::string formatManualSections(std::span<const FlagGroup> groups) {
  std::string out;
  for (const FlagGroup& group : groups) {
    appendText(out, ".SS {}\n", group.title);
    for (const Flag& flag : group.flags)
      appendText(out, ".TP\n\\fB{}\\fR\n{}\n", joinUsages(flag, escapeRoff), escapeRoff(flag.help));
  }
  return out;
}

std::string generateManual() {
  std::string out = formatText(
      ".TH HLSPV 1 \"\" \"hlspv {}\"\n"
      ".SH NAME\nhlspv \\- compile HLSL to SPIR\\-V for Vulkan\n"
      ".SH SYNOPSIS\n",
      version());
  for (const DialectTable* dialect : kDialects)
    appendText(out, ".B {}\n[flags] file...\n.br\n", dialect->command);
  out +=
      ".SH DESCRIPTION\n"
      "The links hlspv\\-glslc and hlspv\\-dxc are the second and third forms.\n"
      "The exit status is 0 if every input compiled, and 1 otherwise.\n"
      "A compilation that fails leaves its output files unchanged.\n";
  for (const DialectTable* dialect : kDialects) {
    appendText(out, ".SH \"{}\"\n{}\n.PP\n.EX\n{}\n.EE\n{}", dialect->command, escapeRoff(dialect->summary),
               escapeRoff(dialect->examples), formatManualSections(dialect->groups));
  }
  return formatText("{}.SH \"{}\"\n{}", out, kSharedTitle, formatManualSections(getSharedFlagGroups()));
}

// The names of the flags that have an effect, separated by spaces.
std::string formatCompletionWords(const DialectTable& dialect) {
  std::string out;
  for (const FlagGroup& group : getAllFlagGroups(dialect)) {
    if (group.kind != FlagGroup::Kind::Applied) continue;
    for (const Flag& flag : group.flags) {
      for (const std::string_view name : flag.names.getNames()) {
        if (name.starts_with('-') && name != "-?") appendText(out, "{}{}", out.empty() ? "" : " ", name);
      }
    }
  }
  return out;
}

// Valid in both bash and zsh. `invocation` expands to the program name and its first argument.
std::string formatFlagSelection(std::string_view invocation) {
  return formatText(
      R"sh(  local flags
  case "{}" in
    *hlspv-dxc\ * | *\ dxc) flags='{}' ;;
    *hlspv-glslc\ * | *\ glslc) flags='{}' ;;
    *) flags='{}' ;;
  esac
)sh",
      invocation, formatCompletionWords(dxc::kDialect), formatCompletionWords(glslc::kDialect),
      formatCompletionWords(glslang::kDialect));
}

std::string generateBashCompletion() {
  return "_hlspv() {\n" + formatFlagSelection("${COMP_WORDS[0]} ${COMP_WORDS[1]}") +
         R"sh(  local word=${COMP_WORDS[COMP_CWORD]}
  COMPREPLY=()
  if [[ $word == -* ]]; then
    COMPREPLY=($(compgen -W "$flags" -- "$word"))
    [[ ${COMPREPLY[0]} == *= ]] && compopt -o nospace 2>/dev/null
  fi
  return 0
}
complete -o default -F _hlspv hlspv hlspv-glslc hlspv-dxc
)sh";
}

std::string generateZshCompletion() {
  return "#compdef hlspv hlspv-glslc hlspv-dxc\n\n_hlspv() {\n" + formatFlagSelection("$words[1] $words[2]") +
         R"sh(  if [[ $PREFIX == -* ]]; then
    compadd -- ${${=flags}:#*=}
    compadd -S '' -- ${(M)${=flags}:#*=}
  else
    _files
  fi
}
_hlspv "$@"
)sh";
}

struct Generator {
  std::string_view name;
  std::string (*generate)();
};

constexpr Generator kGenerators[] = {{"markdown", generateMarkdown},
                                     {"man", generateManual},
                                     {"bash", generateBashCompletion},
                                     {"zsh", generateZshCompletion}};

}  // namespace
}  // namespace hlspv::driver

int main(int count, char** arguments) {
  for (const auto& [name, generate] : hlspv::driver::kGenerators) {
    if (count == 2 && name == arguments[1]) return hlspv::cli::printReport({true, generate()}) ? 0 : 1;
  }
  return hlspv::cli::printError("usage: hlspv_describe markdown|man|bash|zsh");
}
