#include "packages/icpc/generators_yaml.h"

#include <sha2.h>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "base/pattern.h"

namespace crosscheck {
namespace {

constexpr int kDeepestGroup = 20;
constexpr int64_t kMostCopies = 100;
constexpr double kLargestCount = 1e9;
constexpr std::string_view kTextKeys = "in ans out yaml";
constexpr std::string_view kOtherCaseKeys =
    "generate input copy count match interaction in.statement ans.statement in.download "
    "ans.download";
constexpr std::string_view kKeysThatMakeNoTest =
    "type version visualizer gitignore_generated parallel desc hint";
// Cases are numbered in this order.
constexpr std::string_view kTopGroups =
    "sample secret invalid_output invalid_answer invalid_input valid_output testing_tool_test fuzz";

// What a group hands down.
struct Inherited {
  std::string solution;
  std::string salt;
  int tries = 1;
};

bool IsCase(const YAML::Node& value) {
  const auto has = [&](std::string_view key) { return value[std::string(key)].IsDefined(); };
  return !value.IsMap() || std::ranges::any_of(Words(kTextKeys), has) ||
         std::ranges::any_of(Words(kOtherCaseKeys), has);
}

bool ReadInherited(const std::string& key, const YAML::Node& value, Inherited& settings) {
  if (key == "solution") {
    if (!AsText(value).starts_with('/')) Refuse(value, "the path of a solution starts with /");
    settings.solution = AsText(value).substr(1);
  } else if (key == "random_salt") {
    settings.salt = AsText(value);
  } else if (key == "retries") {
    settings.tries = static_cast<int>(AsNumber(value, 1, kLargestCount));
  } else {
    return IsOneOf(key, Words(kKeysThatMakeNoTest));
  }
  return true;
}

std::vector<int64_t> CountsIn(const YAML::Node& value) {
  const auto whole = [](const YAML::Node& number) {
    return static_cast<int64_t>(AsNumber(number, -kLargestCount, kLargestCount));
  };
  std::vector<int64_t> counts;
  if (value.IsSequence()) {
    for (const YAML::Node& item : value) counts.push_back(whole(item));
  } else {
    static const Pattern range = *Pattern::Compile(R"(^(-?\d{1,9})\.\.=(-?\d{1,9})$)");
    std::optional<Pattern::Groups> ends = range.Search(AsText(value));
    const int64_t last = ends ? std::stoll((*ends)["2"]) : whole(value);
    for (int64_t count = ends ? std::stoll((*ends)["1"]) : 1;
         count <= last && std::ssize(counts) <= kMostCopies; ++count)
      counts.push_back(count);
  }
  if (counts.empty() || std::ssize(counts) > kMostCopies)
    Refuse(value, Cat("count gives 1 to ", kMostCopies, " cases"));
  return counts;
}

// The lowest 31 bits of the SHA-512.
uint32_t SeedOf(std::string_view text) {
  std::array<char, SHA512_DIGEST_STRING_LENGTH> digest = {};
  const std::string hex =
      SHA512Data(reinterpret_cast<const uint8_t*>(text.data()), text.size(), digest.data());
  return std::stoul(hex.substr(hex.size() - 8), nullptr, 16) & INT32_MAX;
}

std::string Numbered(size_t number, size_t total, const std::string& key) {
  return Cat(absl::StrFormat("%0*d", static_cast<int>(Cat(total).size()), number),
             key.empty() ? "" : "-", key);
}

std::string WithLastNewline(const std::string& text) {
  return text.empty() || text.ends_with('\n') ? text : text + "\n";
}

std::string FileText(const YAML::Node& value) {
  if (!value.IsMap()) return WithLastNewline(AsText(value));
  return WithLastNewline(YAML::Dump(value));
}

class CaseLister {
 public:
  // The width of a case's number comes from how many there are in all.
  CaseLister(const Constants& constants, size_t numbered_cases)
      : constants_(constants), numbered_cases_(numbered_cases) {}

  void AddGroup(const fs::path& name, const YAML::Node& group, Inherited settings, int depth) {
    if (depth > kDeepestGroup) Refuse(group, "groups are nested too deeply");
    std::vector<ListedCase> included;
    ForEachKey(group, [&](const std::string& key, const YAML::Node& value) {
      if (key == "include") {
        for (const std::string& wanted : AsWords(value))
          Extend(included, CasesCalled(wanted, value));
      } else if (key == "test_group.yaml" || key == "testdata.yaml") {
        listed.group_settings[name / key] = FileText(value);
      } else if (key == "generators" && depth == 0) {
        ForEachKey(value, [&](const auto& program, const auto& files) {
          listed.programs[program] = AsWords(files);
        });
      } else if (key != "data" && !ReadInherited(key, value, settings)) {
        Refuse(value, Cat("the key \"", key, "\" is not supported for a group"));
      }
    });
    if (const YAML::Node data = group["data"]; data.IsDefined() && !data.IsNull())
      AddChildren(name, data, settings, depth);
    for (ListedCase& one : included) {
      one.name = name / one.source.filename();
      Add(std::move(one), group);
    }
  }

  GeneratorsYaml listed;
  size_t last_number = 0;

 private:
  using Children = std::vector<std::pair<std::string, YAML::Node>>;

  // A case may have no value, and a numbered one no key.
  static Children ChildrenIn(const YAML::Node& data, bool is_top) {
    const std::vector<std::string_view> top = Words(kTopGroups);
    std::multimap<std::pair<ptrdiff_t, std::string>, std::pair<std::string, YAML::Node>> in_order;
    std::vector<YAML::Node> maps;
    if (data.IsSequence()) maps = {data.begin(), data.end()};
    if (!data.IsSequence()) maps.push_back(data);
    for (size_t i = 0; i < maps.size(); ++i) {
      if (!maps[i].IsMap() || (data.IsSequence() && maps[i].size() != 1))
        Refuse(maps[i], "expected one name with its case or group");
      for (const auto& pair : maps[i]) {
        const std::string key = pair.first.IsNull() ? "" : AsText(pair.first);
        if (!HasAllowedName(key) || Contains(key, "/") || key.starts_with('.') ||
            (key.empty() && data.IsMap()))
          Refuse(pair.first, std::string(kWhyIgnored));
        const ptrdiff_t place =
            is_top ? std::ranges::find(top, key) - top.begin() : static_cast<ptrdiff_t>(i);
        in_order.emplace(std::pair(place, key), std::pair(key, pair.second));
      }
    }
    return Mapped(in_order, [](const auto& child) { return child.second; });
  }

  void AddChildren(const fs::path& parent, const YAML::Node& data, const Inherited& settings,
                   int depth) {
    const Children children = ChildrenIn(data, depth == 0);
    const size_t groups =
        std::ranges::count_if(children, [](const auto& one) { return !IsCase(one.second); });
    size_t group_number = 0;
    for (const auto& [key, value] : children) {
      if (++entries_ > kMaxPackageTests) Refuse(data, "there are too many cases and groups");
      if (IsCase(value)) {
        if (depth > 0 || !value.IsNull()) AddCases(parent, key, value, settings, data.IsSequence());
        continue;
      }
      const fs::path name =
          parent / (data.IsSequence() ? Numbered(++group_number, groups, key) : key);
      by_key_.emplace(key, name);
      AddGroup(name, value, settings, depth + 1);
    }
  }

  void AddCases(const fs::path& parent, const std::string& key, const YAML::Node& value,
                Inherited settings, bool is_numbered) {
    ListedCase model = {.line = value.Mark().line + 1};
    std::string command = value.IsScalar() ? value.Scalar() : "";
    if (command.ends_with(".in"))
      model.copy = fs::path(std::exchange(command, "")).replace_extension();
    std::optional<std::vector<int64_t>> counts;
    const TakeKey take = [&](const std::string& inner, const YAML::Node& text) {
      if (inner == "generate" || inner == "input") command = AsText(text);
      if (inner == "copy") model.copy = AsText(text);
      if (inner == "count") counts = CountsIn(text);
      if (IsOneOf(inner, Words(kTextKeys))) {
        model.texts["." + inner] = FileText(text);
      } else if (!IsOneOf(inner, Words(kOtherCaseKeys)) && !ReadInherited(inner, text, settings)) {
        Refuse(text, Cat("the key \"", inner, "\" is not supported for a case"));
      }
    };
    if (!value.IsScalar()) ForEachKey(value, take);
    model.solution = settings.solution;
    model.tries = settings.tries;
    command = absl::StrReplaceAll(command, constants_);
    for (const int64_t count : counts.value_or(std::vector<int64_t>{1})) {
      ListedCase one = model;
      one.name = parent / Cat(is_numbered ? Numbered(++last_number, numbered_cases_, key) : key,
                              counts ? Suffix(count, *counts) : "");
      const std::string filled = counts ? ReplaceAll(command, "{count}", Cat(count)) : command;
      one.seed = SeedOf(Cat(settings.salt, count == 1 ? "" : Cat(":", count - 1), Trim(filled)));
      one.command = WordsOf(filled, value);
      by_key_.emplace(key, one.name);
      Add(std::move(one), value);
    }
  }

  // Counts that follow one another are padded to one width.
  static std::string Suffix(int64_t count, const std::vector<int64_t>& counts) {
    const auto [least, most] = std::ranges::minmax(counts);
    const size_t width =
        most - least + 1 == std::ssize(counts) ? std::max(Cat(least).size(), Cat(most).size()) : 0;
    return absl::StrFormat("-%0*d", static_cast<int>(width), count);
  }

  static std::vector<std::string> WordsOf(const std::string& command, const YAML::Node& at) {
    static const Pattern seed = *Pattern::Compile(R"(\{seed:\d+\})");
    std::optional<std::vector<std::string>> words =
        ShellWords(ReplaceAll(seed.Replace(command, kSeedWord), "{name}", "testcase"));
    if (!words) Refuse(at, "a quote is not closed");
    return *std::move(words);
  }

  void Add(ListedCase one, const YAML::Node& at) {
    if (listed.cases.size() == kMaxPackageTests) Refuse(at, "there are too many cases");
    const fs::path source = one.source.empty() ? one.name : one.source;
    const auto [earlier, is_new] = sources_.emplace(one.name, source);
    if (!is_new && (one.source.empty() || earlier->second != source))
      Refuse(at, Cat("two cases are called ", one.name));
    if (is_new) listed.cases.push_back(std::move(one));
  }

  std::vector<ListedCase> CasesCalled(const std::string& key, const YAML::Node& at) const {
    if (by_key_.count(key) != 1)
      Refuse(at, Cat("\"", key, "\" must be the name of exactly one earlier case or group"));
    const fs::path& name = by_key_.find(key)->second;
    std::vector<ListedCase> found;
    for (const ListedCase& one : listed.cases) {
      if (one.name == name || one.name.native().starts_with((name / "").native()))
        found.push_back({.source = one.source.empty() ? one.name : one.source, .line = one.line});
    }
    return found;
  }

  const Constants& constants_;
  size_t numbered_cases_;
  size_t entries_ = 0;
  std::map<fs::path, fs::path> sources_;  // By name.
  std::multimap<std::string, fs::path> by_key_;
};

}  // namespace

absl::StatusOr<GeneratorsYaml> ReadGeneratorsYaml(const PackageFolder& package,
                                                  const fs::path& file,
                                                  const Constants& constants) {
  YAML::Node top(YAML::NodeType::Map);
  RETURN_IF_ERROR(ReadYaml(package, file, {}, [&](const std::string& key, const YAML::Node& value) {
    top[key] = value;
  }));
  GeneratorsYaml listed;
  RETURN_IF_ERROR(CatchRefusal(package, file, [&] {
    CaseLister counter(constants, 0);
    counter.AddGroup("", top, {}, 0);
    CaseLister lister(constants, counter.last_number);
    lister.AddGroup("", top, {}, 0);
    listed = std::move(lister.listed);
  }));
  return listed;
}

}  // namespace crosscheck
