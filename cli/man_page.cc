#include "cli/documents.h"

namespace crosscheck {
namespace {

std::string Roff(std::string_view text) {
  return Cat("\\&",
             ReplaceAll(ReplaceAll(ReplaceAll(text, "\\", "\\e"), "-", "\\-"), "`", "\\(ga"));
}

std::string Item(std::string_view term, std::string_view meaning) {
  return Cat(".TP\n\\fB", Roff(term), "\\fR\n", Roff(meaning), "\n");
}

std::string Section(const Command& command) {
  std::string usage = "crosscheck " + command.name;
  std::string items;
  for (const Option& option : command.options) {
    items +=
        Item(Trim(Cat(ReplaceAll(option.name, ",", ", "), " ", option.value_name)), option.help);
    const std::string word = Cat(option.name, option.value_name.empty() ? "" : " ",
                                 option.value_name, option.repeats ? "..." : "");
    if (option.required || option.positional())
      Append(usage, " ", option.required ? word : Cat("[", word, "]"));
  }
  std::string examples;
  for (const std::string& example : command.examples) Append(examples, Roff(example), "\n");
  return Cat(".SS ", Roff(usage), "\n", Roff(command.summary), ".\n", items, ".PP\n.EX\n", examples,
             ".EE\n");
}

}  // namespace

std::string ManPage(std::span<const Command> commands) {
  std::string page =
      Cat(".TH CROSSCHECK 1 \"\" \"crosscheck ", Version(),
          "\"\n.nh\n.ad l\n.SH NAME\ncrosscheck \\- ", Roff(kTagline).substr(2),
          "\n.SH SYNOPSIS\n\\fBcrosscheck\\fR COMMAND [ARGUMENT...] [OPTION...]\n.SH COMMANDS\n");
  for (const Command& command : commands) page += Section(command);
  return Cat(
      page, ".SH EXIT STATUS\n", Item("0", "Everything held."),
      Item("1", "A finding: a mismatch, a crash, a rejected submission or an invalid file."),
      Item("2", "Bad usage or bad input."),
      Item("3", "crosscheck could not do the job: no sandbox, a missing compiler, a full disk."),
      Item("130", "Interrupted; finished results are written."),
      ".PP\ncheck follows testlib: 0 accepted, 1 wrong answer, 2 presentation error, 3 a fault of "
      "the jury.\n.SH FILES\n",
      Item("$XDG_CONFIG_HOME/crosscheck/settings.json", "Languages to add or change."),
      Item("$XDG_CACHE_HOME/crosscheck/compiled", "The compile cache."),
      Item("share/doc/crosscheck", "The manual, beside the program's bin folder."));
}

}  // namespace crosscheck
