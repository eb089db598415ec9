// Ways of taking an option's value. A refusal says what was expected.
#pragma once

#include <functional>
#include <optional>

#include "absl/time/time.h"
#include "base/shard.h"
#include "base/status.h"

namespace crosscheck {

using Taker = std::function<absl::Status(const std::string&)>;

Taker Switch(bool& target);
Taker Text(std::string& target);
Taker AddTo(std::vector<std::string>& target);
Taker Number(uint64_t& target, uint64_t least, uint64_t most);

// "90s", "1h30m", or a bare number of seconds.
Taker Time(std::optional<absl::Duration>& target, absl::Duration least = absl::Milliseconds(1));

// "512M", "1GiB", or a bare number of MiB.
Taker Mebibytes(uint64_t& target);
Taker ShardValue(Shard& target);

std::vector<std::string> Strings(std::string_view words);

}  // namespace crosscheck
