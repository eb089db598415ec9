#include "report/json.h"

#include <cmath>
#include <stdexcept>

#include "base/json.h"
#include "report/fields.h"

namespace crosscheck {
namespace {

constexpr int kSchema = 1;

template <class Value>
concept Scalar = std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>;
template <class Value>
concept Optional = requires(Value value) { value.has_value(); };
template <class Value>
concept List = requires(Value value) { value.emplace_back(); };

// A fuzz finding is stored as finding.json too, so it keeps exactly the fields of that format.
template <class Value>
Json Write(Value& value, bool with_added = true) {
  if constexpr (std::is_floating_point_v<Value>) {
    // 30, and not 30.0.
    const bool whole = std::abs(value) < 9e18 && value == std::floor(value);
    return whole ? Json(static_cast<int64_t>(value)) : Json(value);
  } else if constexpr (Scalar<Value>) {
    return value;
  } else if constexpr (std::is_same_v<Value, Verdict>) {
    return NameOf(value);
  } else if constexpr (Optional<Value>) {
    return value ? Write(*value) : Json();
  } else if constexpr (List<Value>) {
    Json list = Json::array();
    for (auto& item : value) list.push_back(Write(item));
    return list;
  } else {
    Json object;
    Fields(value, [&](const char* name, auto& member, bool added) {
      if (with_added || !added) object[name] = Write(member, !std::is_same_v<Value, FuzzFinding>);
    });
    return object;
  }
}

// Release 0.1.0 stored a suggestion as one changed line, beside the source.
Json WithEditsListed(Json graded) {
  const Json edit = graded["suggestion"];
  const Json& source = graded["source"];
  if (!source.is_string() || !edit["line"].is_number() || !edit.value("after", Json()).is_string())
    return graded;
  std::vector<std::string_view> lines = Split(source.get_ref<const std::string&>(), '\n');
  if (const size_t place = edit["line"].get<size_t>() - 1; place < lines.size())
    lines[place] = edit["after"].get_ref<const std::string&>();
  graded["suggestion"] = {{"source", Join(lines, "\n")}, {"edits", Json::array({edit})}};
  return graded;
}

// Throws with the place, such as "submissions[3].verdict", as its message.
template <class Value>
void Read(const Json& json, const std::string& place, Value& value) {
  const auto require = [&](bool holds) {
    if (!holds) throw std::invalid_argument(place);
  };
  if constexpr (std::is_same_v<Value, std::string>) {
    require(json.is_string());
    value = PrintableLines(json.get<std::string>());
  } else if constexpr (std::is_floating_point_v<Value>) {
    require(json.is_number());
    json.get_to(value);
  } else if constexpr (Scalar<Value>) {
    require(std::is_same_v<Value, bool> ? json.is_boolean() : json.is_number_unsigned());
    json.get_to(value);
  } else if constexpr (std::is_same_v<Value, Verdict>) {
    const std::optional<Verdict> verdict =
        ParseVerdict(json.is_string() ? json.get<std::string>() : "");
    require(verdict.has_value());
    value = verdict.value_or(Verdict::kError);
  } else if constexpr (Optional<Value>) {
    if (!json.is_null()) Read(json, place, value.emplace());
  } else if constexpr (List<Value>) {
    require(json.is_array());
    for (size_t i = 0; i < json.size(); ++i)
      Read(json[i], Cat(place, "[", i, "]"), value.emplace_back());
  } else {
    static const Json missing;
    const bool is_old = json.contains("suggestion") && json["suggestion"].contains("line");
    const Json upgraded = is_old ? WithEditsListed(json) : Json();
    const Json& fields = is_old ? upgraded : json;
    Fields(value, [&](const char* name, auto& member, bool added) {
      if (added && !fields.contains(name)) return;
      Read(fields.contains(name) ? fields[name] : missing,
           Cat(place, place.empty() ? "" : ".", name), member);
    });
  }
}

template <class Value>
absl::Status ReadTop(std::string_view file, const Json& json, Value& value) {
  if (!json.contains("schema") || json["schema"] != kSchema)
    return BadInput(Printable(file), ": not crosscheck's JSON with \"schema\": ", kSchema);
  try {
    Read(json, "", value);
  } catch (const std::invalid_argument& place) {
    return BadInput(Printable(file), ": the field ", place.what(),
                    " is missing or has the wrong type");
  }
  return absl::OkStatus();
}

std::string WithSchema(const Json& fields) {
  Json object = {{"schema", kSchema}};
  object.update(fields);
  return JsonText(object);
}

template <class Value>
std::string StoredText(Value copy) {
  return WithSchema(Write(copy));
}

template <class Value>
absl::StatusOr<Value> ReadStored(std::string_view file, std::string_view text) {
  ASSIGN_OR_RETURN(const Json json, ParseJson(file, text));
  Value value;
  RETURN_IF_ERROR(ReadTop(file, json, value));
  return value;
}

Json Object(const JsonFields& fields) {
  Json object = Json::object();
  for (const auto& [name, value] : fields)
    object[name] = std::visit([](const auto& held) { return Json(held); }, value);
  return object;
}

}  // namespace

std::string ToJson(const Results& results) {
  Results copy = results;
  Json object = Write(copy);
  object.update(std::visit([](auto& body) { return Write(body); }, copy.body));
  return WithSchema(object);
}

absl::StatusOr<Results> ResultsFromJson(std::string_view file, std::string_view text) {
  ASSIGN_OR_RETURN(const Json json, ParseJson(file, text));
  Results results;
  RETURN_IF_ERROR(ReadTop(file, json, results));
  if (results.command == "judge" || results.command == "stress") results.body = JudgeResult();
  if (results.command == "contest") results.body = ContestResult();
  if (results.command == "audit") results.body = AuditResult();
  if (results.command == "fuzz") results.body = FuzzResult();
  if (results.command == "mutants") results.body = MutantsResult();
  RETURN_IF_ERROR(std::visit([&](auto& body) { return ReadTop(file, json, body); }, results.body));
  return results;
}

std::string FindingToJson(const FuzzFinding& finding) { return StoredText(finding); }

absl::StatusOr<FuzzFinding> FindingFromJson(std::string_view file, std::string_view text) {
  return ReadStored<FuzzFinding>(file, text);
}

std::string GradedToJson(const Graded& graded) { return StoredText(graded); }

absl::StatusOr<Graded> GradedFromJson(std::string_view file, std::string_view text) {
  return ReadStored<Graded>(file, text);
}

std::string FieldsToJson(const JsonFields& fields, const std::string& list_name,
                         const std::vector<JsonFields>& list) {
  Json object = Object(fields);
  for (const JsonFields& row : list) object[list_name].push_back(Object(row));
  return WithSchema(object);
}

}  // namespace crosscheck
