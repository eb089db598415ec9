// One program that holds many edits, and is told at its start which one to be. It spares a
// compile for each.
#pragma once

#include <span>

#include "repair/edits/edits.h"
#include "repair/edits/sites.h"

namespace crosscheck::edits {

// A switched program writes this to standard error when it ends itself for taking too long. A
// native one gets SIGPROF.
inline constexpr std::string_view kTimeIsUp = "crosscheck: time is up";

// What a run of a switched program gets besides its test.
struct Choice {
  std::string input_prefix;
  std::vector<std::string> arguments;
};

// Edits are named by their places in `edits`, which must outlive it, as must `outline`.
class Switched {
 public:
  static constexpr size_t kOriginal = SIZE_MAX;

  // For mending, it also holds edits of whole functions, and a native program keeps to its time.
  Switched(const Outline& outline, std::span<const Edit> edits, Purpose purpose);

  bool Holds(size_t edit) const { return held_[edit]; }
  // It is not held only because the program would grow too large.
  bool IsPutOff(size_t edit) const { return put_off_[edit]; }
  // It is not held because the compiler found an error in its own code.
  bool IsBlamed(size_t edit) const { return blamed_[edit]; }
  bool empty() const;
  const std::string& text() const { return text_; }

  Choice Choose(size_t edit, int64_t time_ms) const;

  // Lets go of the edits on those lines of `text`, or of every edit of their kinds at their sites.
  // Says whether there were any.
  bool Drop(std::span<const int> lines, bool whole_sites);

 private:
  struct Version {
    int first_line;
    int last_line;
    size_t site;
    size_t edit;
  };

  void Write();
  bool Place(size_t edit, size_t first_site, size_t end_site);
  void WriteVersion(size_t site, std::string_view form, size_t edit, std::string_view code);
  void WriteEdits(size_t site, std::span<const size_t> edits);
  void Put(std::string_view text);

  const Outline& outline_;
  std::span<const Edit> edits_;
  Purpose purpose_;
  std::vector<Site> sites_;  // Those of whole functions come last.
  size_t first_function_ = 0;
  std::vector<size_t> site_of_;  // For each edit.
  std::vector<bool> held_;
  std::vector<bool> put_off_;
  std::vector<bool> blamed_;
  std::string text_;
  int line_ = 1;
  std::vector<Version> versions_;
};

}  // namespace crosscheck::edits
