#include "packages/polygon/programs.h"

#include "base/display.h"

namespace crosscheck {
namespace {

constexpr RunLimits kJuryLimits = {60'000, 2048, 256, true};

// From a type such as "cpp.g++17". An unknown one stays as it is.
std::string LanguageOfType(const std::string& type) {
  constexpr auto kStarts =
      std::to_array<std::pair<std::string_view, const char*>>({{"cpp", "cpp"},
                                                               {"h.", "cpp"},
                                                               {"c.", "c"},
                                                               {"csharp", "csharp"},
                                                               {"pas", "pascal"},
                                                               {"delphi", "pascal"},
                                                               {"javascript", "javascript"},
                                                               {"js", "javascript"},
                                                               {"java", "java"},
                                                               {"kotlin", "kotlin"},
                                                               {"python.2", "python2"},
                                                               {"python.pypy2", "python2"},
                                                               {"python", "python"},
                                                               {"go", "go"},
                                                               {"rust", "rust"}});
  for (const auto& [start, language] : kStarts) {
    if (type.starts_with(start)) return language;
  }
  return type;
}

// Nothing for a tag that calls for no verdict.
std::optional<Requirement> RequirementOf(const std::string& tag) {
  using enum Verdict;
  static const std::map<std::string, Requirement> tags = {
      {"main", {"", {kAC}}},
      {"accepted", {"", {kAC}}},
      {"rejected", {"", {}, {kWA, kTLE, kRE, kMLE, kOLE}}},
      {"wrong-answer", {"", {kAC, kWA}, {kWA}}},
      {"presentation-error", {"", {kAC, kWA}, {kWA}}},
      {"time-limit-exceeded", {"", {kAC, kTLE}, {kTLE}}},
      {"time-limit-exceeded-or-accepted", {"", {kAC, kTLE}}},
      {"time-limit-exceeded-or-memory-limit-exceeded", {"", {kAC, kTLE, kMLE}, {kTLE, kMLE}}},
      {"memory-limit-exceeded", {"", {kAC, kMLE}, {kMLE}}}};
  return tags.contains(tag) ? std::optional(tags.at(tag)) : std::nullopt;
}

}  // namespace

absl::StatusOr<ProgramFiles> PolygonPrograms::ProgramOf(pugi::xml_node owner) const {
  const pugi::xml_node source = owner.child("source");
  if (Attribute(source, "path").empty())
    return xml_.Refusal(owner, "expected a <source> with a path");
  ASSIGN_OR_RETURN(const fs::path file, xml_.folder().Use(Attribute(source, "path")));
  ProgramFiles program = ProgramAt(file, xml_.folder().Shown(file), languages_,
                                   {.language = LanguageOfType(Attribute(source, "type"))});
  if (!Exists(file)) program.cannot_run = "it is not there";
  if (!program.cannot_run.empty()) return program;
  for (const auto& [name, header] : program.submission.beside)
    RETURN_IF_ERROR(xml_.folder().Use(header.lexically_relative(xml_.folder().root)).status());
  const Language& language = *program.submission.language;
  for (const fs::path& resource :
       std::string_view(owner.name()) == "solution" ? std::vector<fs::path>() : resources_) {
    // Other sources would be compiled along with it.
    if (IsOneOf(resource.extension(), language.header_extensions) ||
        (IsSourceIn(language, resource) && !language.compiled_together))
      program.submission.beside.emplace(resource.filename(), resource);
  }
  return program;
}

absl::StatusOr<JurySource> PolygonPrograms::Needed(const char* role, pugi::xml_node owner,
                                                   RunLimits limits) const {
  ASSIGN_OR_RETURN(ProgramFiles files, ProgramOf(owner));
  if (files.cannot_run.empty()) return JurySource{role, std::move(files), limits};
  return BadInput(files.submission.path, ": this ", role, " cannot run, since ", files.cannot_run);
}

absl::Status PolygonPrograms::ReadResources(Problem& problem) {
  for (const pugi::xml_node node :
       xml_.problem().child("files").child("resources").children("file")) {
    ASSIGN_OR_RETURN(const fs::path file, xml_.folder().Use(Attribute(node, "path")));
    if (node.child("assets").find_child_by_attribute("name", "solution").empty()) {
      if (Exists(file)) resources_.push_back(file);
      continue;
    }
    // A grader, which is compiled with each solution.
    const absl::StatusOr<std::string> text = ReadFile(file, kMaxJurySourceBytes >> 20);
    if (!text.ok()) return xml_.Refusal(node, "solutions need this file, and it cannot be read");
    const std::string types = Attribute(node, "for-types");
    for (const std::string_view type : Split(types, ';'))
      problem.rules.included[LanguageOfType(std::string(type))][file.filename()] = *text;
  }
  return absl::OkStatus();
}

absl::Status PolygonPrograms::AddSolutions(Problem& problem) const {
  for (const pugi::xml_node node :
       xml_.problem().child("assets").child("solutions").children("solution")) {
    JurySubmission& solution = problem.submissions.emplace_back();
    ASSIGN_OR_RETURN(solution.program, ProgramOf(node));
    const std::string tag = Attribute(node, "tag");
    if (std::optional<Requirement> requirement = RequirementOf(tag)) {
      solution.requirements = {*std::move(requirement)};
    } else {
      solution.program.cannot_run = Cat("its tag ", Quoted(tag), " calls for no verdict");
    }
    if (!node.child("extra-tags").first_child().empty())
      solution.program.cannot_run = "tags for single groups are not supported";
  }
  return absl::OkStatus();
}

absl::Status PolygonPrograms::AddTo(Problem& problem) {
  RETURN_IF_ERROR(ReadResources(problem));
  const pugi::xml_node assets = xml_.problem().child("assets");
  if (assets.child("checker").empty()) return xml_.Refusal(assets, "there is no <checker>");
  ASSIGN_OR_RETURN(problem.checkers.programs.emplace_back(),
                   Needed("checker", assets.child("checker"), kJuryLimits));
  if (const pugi::xml_node interactor = assets.child("interactor")) {
    ASSIGN_OR_RETURN(problem.checkers.interactor, Needed("interactor", interactor, kJuryLimits));
  }
  // Old packages have their one validator among the assets.
  for (const pugi::xml_node parent : {assets.child("validators"), assets}) {
    for (const pugi::xml_node node : parent.children("validator")) {
      ASSIGN_OR_RETURN(ProgramFiles files, ProgramOf(node));
      problem.validators.push_back({{"validator", std::move(files), kJuryLimits}, {0}});
    }
  }
  return AddSolutions(problem);
}

absl::StatusOr<JurySource> PolygonPrograms::Generator(const std::string& name,
                                                      pugi::xml_node test) const {
  for (const pugi::xml_node node :
       xml_.problem().child("files").child("executables").children("executable")) {
    const fs::path source = Attribute(node.child("source"), "path");
    if (source.stem() != name && source.filename() != name) continue;
    ASSIGN_OR_RETURN(ProgramFiles files, ProgramOf(node));
    return JurySource{"generator", std::move(files), kMakingLimits};
  }
  return xml_.Refusal(test, Cat("no executable is called ", Quoted(name)));
}

absl::StatusOr<JurySource> PolygonPrograms::MainSolution() const {
  const pugi::xml_node assets = xml_.problem().child("assets");
  const pugi::xml_node main = assets.child("solutions").find_child_by_attribute("tag", "main");
  if (main.empty())
    return xml_.Refusal(assets, "answers are missing, and no solution has the tag main");
  return Needed("main solution", main, kMakingLimits);
}

}  // namespace crosscheck
