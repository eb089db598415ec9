// A regular expression in Perl's syntax, over UTF-8.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/status.h"

struct pcre2_real_code_8;

namespace crosscheck {

class Pattern {
 public:
  // The groups that took part, by name. One without a name goes by its number.
  using Groups = std::map<std::string, std::string>;

  static absl::StatusOr<Pattern> Compile(const std::string& text);

  struct Span {
    size_t begin = 0;
    size_t end = 0;
  };

  // The first match anywhere in `text`. `whole` is told where it is.
  std::optional<Groups> Search(std::string_view text, Span* whole = nullptr) const;

  // For each match in turn. The group "0" is the whole of it.
  void ForEach(std::string_view text, const std::function<void(Groups&, Span)>& visit) const;

  std::string Replace(std::string_view text,
                      const std::function<std::string(Groups&)>& replacement) const;
  // In `replacement`, $1 to $9 stand for groups, $0 for the match and $$ for a dollar sign.
  std::string Replace(std::string_view text, std::string_view replacement) const;

  const std::vector<std::string>& group_names() const { return group_names_; }

 private:
  std::optional<Groups> SearchFrom(std::string_view text, size_t start, Span& whole) const;

  std::shared_ptr<pcre2_real_code_8> code_;
  std::vector<std::string> group_names_;
};

}  // namespace crosscheck
