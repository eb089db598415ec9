// The only file that sees CLI11, which is slow to compile.

#include "cli/parser.h"

#include <CLI/CLI.hpp>

#include "base/display.h"

namespace crosscheck {
namespace {

void AddOption(const Option& option, CLI::App& app, absl::Status& status) {
  const auto take = [&option, &status](const std::string& value) {
    const absl::Status taken = option.take(value);
    if (!taken.ok())
      status.Update(BadInput(Split(option.name, ',').front(), ": expected ", MessageOf(taken),
                             ", but got ", Quoted(value)));
  };
  if (!option.positional() && option.value_name.empty()) {
    app.add_flag_callback(option.name, [take] { take(""); }, option.help);
    return;
  }
  const auto take_all = [take](const CLI::results_t& values) {
    std::ranges::for_each(values, take);
    return true;
  };
  CLI::Option* added = app.add_option(option.name, take_all, option.help)
                           ->type_name(option.value_name)
                           ->required(option.required);
  if (option.repeats && option.positional()) added->expected(1, -1)->allow_extra_args();
  if (option.repeats) added->take_all();
  if (!option.repeats && !option.positional()) added->take_last();
}

void AddCommand(const Command& command, CLI::App& app, absl::Status& status) {
  CLI::App* added = app.add_subcommand(command.name, command.summary);
  added->group("Commands");
  added->set_version_flag("--version", Cat("crosscheck ", Version()), "Print the version and exit");
  added->footer(Cat(command.examples.size() == 1 ? "Example:\n" : "Examples:\n",
                    Indent(Join(command.examples, "\n"), 2)));
  for (const Option& option : command.options) AddOption(option, *added, status);
}

}  // namespace

Parsed ParseCommandLine(const std::vector<Command>& commands, int argc, char** argv) {
  Parsed parsed;
  CLI::App app(Cat("crosscheck: ", kTagline), "crosscheck");
  app.set_version_flag("--version", Cat("crosscheck ", Version()), "Print the version and exit");
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.footer(
      "Examples:\n  crosscheck verify\n  crosscheck judge sacrifice class.zip --html report.html\n "
      " crosscheck COMMAND --help");
  app.require_subcommand(1);

  // Only the named command is known to the parser, so a file may be called "check" or "export".
  const std::string first = argc > 1 ? argv[1] : "";
  const auto named = std::ranges::find(commands, first, &Command::name);
  if (named != commands.end()) parsed.command = &*named;
  for (const Command& command : commands) {
    if (parsed.command == nullptr || parsed.command == &command)
      AddCommand(command, app, parsed.status);
  }
  if (parsed.command == nullptr && !first.starts_with('-')) {
    if (first == "help") return {.help = app.help()};
    return {.status = BadInput(
                argc > 1 ? Cat("unknown command ", Quoted(first)) : "a command is required", "\n\n",
                Trim(app.help()))};
  }

  // CLI11 wants them last first.
  std::vector<std::string> words(std::reverse_iterator(argv + argc),
                                 std::reverse_iterator(argv + 1));
  for (std::string& word : words) {
    if (parsed.command != nullptr && parsed.command->spellings.contains(word))
      word = parsed.command->spellings.at(word);
  }
  try {
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    parsed.help = app.help();
  } catch (const CLI::CallForVersion& version) {
    parsed.help = Cat(version.what(), "\n");
  } catch (const CLI::ParseError& error) {
    parsed.status.Update(BadInput(Printable(error.what()), "\nSee `crosscheck ",
                                  parsed.command != nullptr ? first + " " : "", "--help`."));
  }
  if (parsed.command == nullptr)
    parsed.status.Update(BadInput("the command comes first; see `crosscheck --help`"));
  return parsed;
}

}  // namespace crosscheck
