// The edits of one kind and one draft that are worth going on from.
#pragma once

#include "repair/draft.h"

namespace crosscheck {

class Candidates {
 public:
  // What an edit must leave of the distance to be among the best.
  double Bar() const;

  bool HasGain() const;

  // Whether enough others give the same outputs.
  bool IsRepeat(const edits::Edit& edit, const EditTrial& trial) const;

  void Add(edits::Edit edit, EditTrial trial);

  // Unless `may_gain_nothing`, an edit that only changes the wrong output makes none.
  std::vector<Draft> DraftsFrom(const Draft& parent, std::string_view original,
                                bool may_gain_nothing) const;

 private:
  struct Candidate {
    edits::Edit edit;
    EditTrial trial;
  };

  std::vector<Candidate> best_first_;
};

}  // namespace crosscheck
