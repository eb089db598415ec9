// A POSIX extended regular expression over bytes, in which a dot matches a newline too.
#pragma once

#include <memory>
#include <vector>

#include "ctd/value.h"

struct pcre2_real_code_8;
struct pcre2_real_match_data_8;

namespace crosscheck::ctd {

// It belongs to one thread. Both functions throw ScriptError.
class Regex {
 public:
  explicit Regex(const std::string& pattern);

  // The length of the longest start of `text` that matches.
  std::optional<size_t> LongestMatch(std::string_view text);

 private:
  std::shared_ptr<pcre2_real_code_8> code_;
  std::shared_ptr<pcre2_real_match_data_8> match_;
  std::vector<int> workspace_;
};

}  // namespace crosscheck::ctd
