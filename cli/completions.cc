#include "absl/strings/str_replace.h"
#include "base/display.h"
#include "cli/documents.h"

namespace crosscheck {
namespace {

// An argument of compgen, or nothing.
std::string BashOffer(const Option& option) {
  if (option.takes_path()) return "-f";
  return option.words.empty()
             ? ""
             : Cat(option.may_be_path ? "-f " : "", "-W ", ShellWord(Join(option.words, " ")));
}

std::string BashCase(const Command& command) {
  std::string flags = "--help";
  std::string values;
  std::string operands;
  int place = 0;
  for (const Option& option : command.options) {
    const std::string offer = Cat(") offer=(", BashOffer(option), ") ;;\n");
    if (option.positional()) {
      Append(operands, "        ", option.repeats ? "*" : Cat(place++), offer);
      continue;
    }
    Append(flags, " ", ReplaceAll(option.name, ",", " "));
    if (!option.value_name.empty())
      Append(values, "        ", ReplaceAll(option.name, ",", " | "), offer);
  }
  return Cat("    ", command.name, ")\n      case $operands in\n", operands,
             "      esac\n      [[ $word == -* ]] && offer=(-W '", flags,
             "')\n      case $previous in\n", values, "      esac\n      ;;\n");
}

std::string ZshSpecs(const Option& option) {
  std::string action = option.words.empty() ? " " : Cat("(", Join(option.words, " "), ")");
  if (option.takes_path()) action = "_files";
  if (option.may_be_path) action = Cat("{compadd ", Join(option.words, " "), "; _files}");
  if (option.positional())
    return Cat(" \\\n        ",
               ShellWord(Cat(option.repeats ? "*" : "", ":", option.name, ":", action)));
  const std::string help =
      absl::StrReplaceAll(option.help, {{"[", "\\["}, {"]", "\\]"}, {":", "\\:"}, {"`", ""}});
  std::string specs;
  for (const std::string_view name : Split(option.name, ',')) {
    Append(
        specs, " \\\n        ",
        ShellWord(Cat(option.repeats ? "*" : "", name, "[", help, "]",
                      option.value_name.empty() ? "" : Cat(":", option.value_name, ":", action))));
  }
  return specs;
}

}  // namespace

std::string BashCompletion(std::span<const Command> commands) {
  std::string names = "--help --version";
  std::string cases;
  for (const Command& command : commands) {
    Append(names, " ", command.name);
    cases += BashCase(command);
  }
  return Cat(R"(_crosscheck() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} offer=() operands=0 i
  for ((i = 2; i < COMP_CWORD; i++)); do
    [[ ${COMP_WORDS[i]} == -* || ${COMP_WORDS[i-1]} == -* ]] || operands=$((operands + 1))
  done
  case ${COMP_WORDS[1]} in
)",
             cases, "  esac\n  ((COMP_CWORD == 1)) && offer=(-W '", names, R"(')
  COMPREPLY=()
  ((${#offer[@]})) && mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$word")
  return 0
}
complete -o filenames -F _crosscheck crosscheck
)");
}

std::string ZshCompletion(std::span<const Command> commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    Append(names, "    ", ShellWord(Cat(command.name, ":", command.summary)), "\n");
    Append(cases, "    ", command.name, ")\n      _arguments '--help[Print help]'");
    for (const Option& option : command.options) cases += ZshSpecs(option);
    cases += "\n      ;;\n";
  }
  return Cat(
      "#compdef crosscheck\n\nif ((CURRENT == 2)); then\n  local -a names=(\n", names,
      "  )\n  _describe command names\nelse\n  shift words\n  ((CURRENT--))\n  case $words[1] in\n",
      cases, "  esac\nfi\n");
}

}  // namespace crosscheck
