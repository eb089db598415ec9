#include "cli/values.h"

#include <charconv>

#include "base/display.h"

namespace crosscheck {
namespace {

// Takes the digits off the front of `text`.
bool TakeNumber(std::string_view& text, uint64_t& number) {
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  text = {end, text.end()};
  return error == std::errc();
}

absl::Status Expect(bool holds, std::string_view wanted) {
  return holds ? absl::OkStatus() : BadInput(wanted);
}

}  // namespace

Taker Switch(bool& target) {
  return [&target](const std::string&) {
    target = true;
    return absl::OkStatus();
  };
}

Taker Text(std::string& target) {
  return
      [&target](const std::string& value) { return Expect(!(target = value).empty(), "a value"); };
}

Taker AddTo(std::vector<std::string>& target) {
  return [&target](const std::string& value) {
    return Expect(!target.emplace_back(value).empty(), "a value");
  };
}

Taker Number(uint64_t& target, uint64_t least, uint64_t most) {
  return [&target, least, most](std::string_view text) {
    return Expect(TakeNumber(text, target) && text.empty() && target >= least && target <= most,
                  Cat("a whole number from ", least, " to ", WithCommas(most)));
  };
}

Taker Time(std::optional<absl::Duration>& target, absl::Duration least) {
  return [&target, least](const std::string& value) {
    absl::Duration time;
    const bool parsed =
        absl::ParseDuration(Lower(value), &time) || absl::ParseDuration(value + "s", &time);
    target = time;
    return Expect(parsed && time >= least && time <= absl::Hours(10'000),
                  "a time such as 500ms, 30s, 10m or 1h30m");
  };
}

Taker Mebibytes(uint64_t& target) {
  return [&target](std::string_view text) {
    const bool numeric = TakeNumber(text, target) && target <= 1 << 20;
    const std::string unit = Lower(Trim(text));
    const bool gibibytes = IsOneOf(unit, Words("g gb gib"));
    if (gibibytes) target <<= 10;
    return Expect(numeric && target >= 1 && target <= 1 << 20 &&
                      (gibibytes || unit.empty() || IsOneOf(unit, Words("m mb mib"))),
                  "a size from 1M to 1024G, such as 256M; a bare number is MiB");
  };
}

Taker ShardValue(Shard& target) {
  return [&target](std::string_view text) {
    bool parsed = TakeNumber(text, target.index) && text.starts_with('/');
    text.remove_prefix(parsed ? 1 : 0);
    parsed = parsed && TakeNumber(text, target.count) && text.empty();
    return Expect(
        parsed && target.index >= 1 && target.index <= target.count && target.count <= 100'000,
        "I/N with I from 1 to N, such as 2/4");
  };
}

std::vector<std::string> Strings(std::string_view words) {
  const std::vector<std::string_view> views = Words(words);
  return {views.begin(), views.end()};
}

}  // namespace crosscheck
