#include "packages/icpc/submissions.h"

#include "base/display.h"
#include "packages/expectation.h"
#include "packages/icpc/yaml.h"

namespace crosscheck {
namespace {

constexpr size_t kMostBraces = 8;

struct Rule {
  std::string pattern;
  Requirement whole;
  std::vector<Requirement> parts;
  ProgramHints hints;
};

// The format counts running out of memory or output as a run-time error.
std::vector<Verdict> VerdictsNamed(const std::vector<std::string_view>& words) {
  std::vector<Verdict> verdicts;
  for (const std::string_view word : words) {
    if (word == "RTE") Extend(verdicts, {Verdict::kRE, Verdict::kMLE, Verdict::kOLE});
    if (word != "RTE") verdicts.push_back(ParseVerdict(word).value_or(Verdict::kError));
  }
  return verdicts;
}

std::vector<Rule> FolderRules(bool legacy) {
  const auto rule = [](const char* folder, std::string_view permitted, std::string_view required) {
    return Rule{folder, {"", VerdictsNamed(Words(permitted)), VerdictsNamed(Words(required))}};
  };
  std::vector<Rule> rules = {rule("accepted", "AC", ""),
                             rule("wrong_answer", "AC WA", "WA"),
                             rule("time_limit_exceeded", legacy ? "AC WA TLE" : "AC TLE", "TLE"),
                             rule("run_time_error", legacy ? "" : "AC RTE", "RTE"),
                             rule("rejected", "", "WA TLE RTE"),
                             rule("brute_force", "AC TLE RTE", "TLE RTE"),
                             {"partially_accepted", {.partial = true}}};
  for (Rule& one : rules) {
    if (legacy) one.whole.sets_time_limit = one.pattern == "accepted";
  }
  return rules;
}

std::vector<Verdict> ReadVerdicts(const YAML::Node& value) {
  const std::vector<std::string> words = AsWords(value);
  for (const std::string& word : words) {
    if (!IsOneOf(word, Words("AC WA TLE RTE"))) Refuse(value, "a verdict is AC, WA, TLE or RTE");
  }
  return VerdictsNamed({words.begin(), words.end()});
}

// Returns whether it knows the key.
bool ReadRequirement(const std::string& key, const YAML::Node& value, Requirement& requirement) {
  if (key == "permitted" || key == "required") {
    (key == "permitted" ? requirement.permitted : requirement.required) = ReadVerdicts(value);
  } else if (key == "score") {
    if (value.IsSequence() && value.size() != 2) Refuse(value, "a score is one number or two");
    const auto end = [&](int i) {
      return AsNumber(value.IsSequence() ? value[i] : value, -1e18, 1e18);
    };
    requirement.score = {end(0), end(1)};
  } else if (key == "message") {
    requirement.message = AsText(value);
  } else if (key == "use_for_time_limit") {
    const std::string use = Lower(AsText(value));
    if (use != "true") requirement.sets_time_limit = use == "lower";
    if (use == "lower" && requirement.permitted.empty())
      requirement.permitted = VerdictsNamed(Words("AC WA RTE"));
    if (use == "upper") requirement.required = {Verdict::kTLE};
  } else {
    return false;
  }
  return true;
}

void ReadRule(const YAML::Node& keys, Rule& rule) {
  ForEachKey(keys, [&](const std::string& key, const YAML::Node& value) {
    if (key == "language" || key == "entrypoint") {
      (key == "language" ? rule.hints.language : rule.hints.entry_point) = AsText(value);
    } else if (key != "authors" && key != "model_solution" &&
               !ReadRequirement(key, value, rule.whole)) {
      if (!value.IsMap()) Refuse(value, Cat("the key \"", key, "\" is not supported"));
      Requirement& part = rule.parts.emplace_back(key);
      ForEachKey(value, [&](const std::string& inner, const YAML::Node& wanted) {
        if (!ReadRequirement(inner, wanted, part))
          Refuse(wanted, Cat("the key \"", inner, "\" is not supported"));
      });
    }
  });
}

bool AsksForSomething(const Requirement& requirement) {
  return !requirement.permitted.empty() || !requirement.required.empty() || requirement.score ||
         !requirement.message.empty() || requirement.partial;
}

// DOMjudge's comment, as in "@EXPECTED_RESULTS@: WRONG-ANSWER, TIMELIMIT". The result must be one
// of them. Nothing if there is none, or if it leaves the result to a person.
absl::StatusOr<std::optional<Requirement>> ReadResultsTag(const Submission& submission) {
  constexpr std::string_view kTag = "@EXPECTED_RESULTS@:";
  static const std::map<std::string, std::string_view> verdicts = {
      {"CORRECT", "AC"},       {"ACCEPTED", "AC"},        {"WRONG-ANSWER", "WA"},
      {"NO-OUTPUT", "WA"},     {"TIMELIMIT", "TLE"},      {"TIME-LIMIT-EXCEEDED", "TLE"},
      {"RUN-ERROR", "RTE"},    {"RUN-TIME-ERROR", "RTE"}, {"OUTPUT-LIMIT", "OLE"},
      {"MEMORY-LIMIT", "MLE"}, {"COMPILER-ERROR", "CE"}};
  const std::string text = Upper(SourceText(submission.file));
  const size_t tag = text.find(kTag);
  if (tag == std::string::npos) return std::nullopt;
  const size_t start = tag + kTag.size();
  const std::string list = text.substr(start, text.find_first_of("\n*}\"", start) - start);
  std::vector<std::string_view> names;
  for (const std::string_view word : Split(list, ',')) {
    const std::string name = ReplaceAll(Trim(word), "_", "-");
    if (name == "CHECK-MANUALLY") return std::nullopt;
    const auto verdict = std::ranges::find_if(
        verdicts, [&](const auto& pair) { return pair.first == name || pair.second == name; });
    if (verdict == verdicts.end())
      return BadInput(submission.path, ": ", kTag, " names ", Quoted(Trim(word)),
                      ", which is no verdict");
    names.push_back(verdict->second);
  }
  Requirement requirement;
  (IsOneOf("AC", names) ? requirement.permitted : requirement.required) = VerdictsNamed(names);
  return requirement;
}

// A tag may allow more than the submission's folder does, but must allow that folder's verdict too.
void AddTag(const Requirement& tag, const Requirement* of_folder, JurySubmission& example) {
  const std::vector<Verdict>& tagged = tag.required.empty() ? tag.permitted : tag.required;
  if (of_folder != nullptr && !of_folder->partial) {
    const std::vector<Verdict>& usual =
        of_folder->required.empty() ? of_folder->permitted : of_folder->required;
    if (std::ranges::find_first_of(usual, tagged) != usual.end())
      example.requirements.erase(example.requirements.begin());
  }
  example.requirements.push_back(tag);
}

JurySubmission SubmissionAt(const fs::path& path, const PackageFolder& package,
                            const std::vector<Rule>& rules, const Languages& languages,
                            std::vector<TestFileRemark>& remarks) {
  JurySubmission example;
  ProgramHints hints = {.may_be_script = false};
  const Requirement* of_folder = nullptr;
  for (const Rule& rule : rules) {
    if (!Matches(rule.pattern, path.lexically_relative(package.root / "submissions"))) continue;
    if (!rule.hints.language.empty()) hints.language = rule.hints.language;
    if (!rule.hints.entry_point.empty()) hints.entry_point = rule.hints.entry_point;
    if (example.requirements.empty() && rule.pattern == path.parent_path().filename())
      of_folder = &rule.whole;
    example.requirements.push_back(rule.whole);
    Extend(example.requirements, rule.parts);
  }
  example.program = ProgramAt(path, package.Shown(path), languages, hints);
  const absl::StatusOr<std::optional<Requirement>> tag = ReadResultsTag(example.program.submission);
  if (!tag.ok())
    remarks.push_back(
        {package.Shown(path), MessageOf(tag.status()) + ", so it has no effect", false});
  if (tag.ok() && *tag) AddTag(**tag, of_folder, example);
  if (std::ranges::none_of(example.requirements, AsksForSomething))
    example.program.cannot_run = "its folder calls for no verdict";
  return example;
}

}  // namespace

absl::StatusOr<std::vector<JurySubmission>> ReadSubmissions(const PackageFolder& package,
                                                            const Metadata& meta,
                                                            const Languages& languages,
                                                            std::vector<TestFileRemark>& remarks) {
  const fs::path top = package.root / "submissions";
  std::vector<Rule> rules = FolderRules(meta.legacy);
  const size_t folder_rules = rules.size();
  RETURN_IF_ERROR(
      ReadYaml(package, top / "submissions.yaml", {}, [&](const auto& pattern, const auto& keys) {
        if (std::ranges::count(pattern, '{') > static_cast<ptrdiff_t>(kMostBraces))
          Refuse(keys, "the pattern has too many braces");
        // A folder's own name changes its rule, and any other pattern adds one.
        const auto known = std::ranges::find(rules, pattern, &Rule::pattern);
        ReadRule(keys, known != rules.end() ? *known : rules.emplace_back(pattern));
      }));
  std::vector<JurySubmission> examples;
  std::vector<Rule> unused(rules.begin() + static_cast<ptrdiff_t>(folder_rules), rules.end());
  for (const fs::path& entry : IgnoredEntries(top))
    remarks.push_back(RemarkOnIgnored(package, entry));
  for (const fs::path& entry : PackageEntries(top)) {
    if (entry.filename() == "submissions.yaml") continue;
    for (const fs::path& path : IgnoredEntries(entry))
      examples.push_back({{{package.Shown(path)}, std::string(kWhyIgnored)}});
    for (const fs::path& path : IsFolder(entry) ? PackageEntries(entry) : std::vector{entry}) {
      examples.push_back(SubmissionAt(path, package, rules, languages, remarks));
      examples.back().program.submission.constants = meta.constants;
      std::erase_if(unused, [&](const Rule& rule) {
        return Matches(rule.pattern, path.lexically_relative(top));
      });
    }
  }
  const std::string yaml = package.Shown(top / "submissions.yaml");
  for (const Rule& rule : unused)
    remarks.push_back(RemarkOn(yaml, Cat(Quoted(rule.pattern), " matches no submission"), false));
  return examples;
}

}  // namespace crosscheck
