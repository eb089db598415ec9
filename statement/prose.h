// An English sentence as the patterns of prose rules see it, and what those have left of it.
#pragma once

#include "base/pattern.h"
#include "statement/interpretation.h"

namespace crosscheck::statement {

// Matches whole words of Prose::text(). It may use these, each of which is one group:
//   {NUM} a number or a formula, {NAMES} some names, {MOST} "at most" and its like, {LEAST}
Pattern ProsePattern(std::string_view words);

class Prose {
 public:
  // `earlier` are the values that the sentence before spoke of.
  Prose(const Sentence& sentence, Introduction introduction, std::vector<int> earlier,
        Interpretation& reading);

  // Words in lower case and signs, between single spaces. V3 stands for the piece 3 if that is a
  // list of names, R3 if it is a relation, E3 for any other formula and Q3 for a quotation. Words
  // that a rule has used are underscores.
  const std::string& text() const { return text_; }
  bool has_used_words() const { return Contains(text_, "_"); }

  struct Match {
    std::string operator[](const std::string& group) const {
      return groups.contains(group) ? groups.at(group) : "";
    }

    Pattern::Groups groups;
    std::string before;
    std::string after;
  };

  // The words of each match for which `rule` says yes are used up.
  void Apply(const Pattern& pattern, const std::function<bool(const Match&)>& rule);

  // The values that the words are about: those named right after them, as in "distinct numbers a
  // and b", or else last before them, or else those of this sentence or the one before.
  std::vector<int> SubjectsOf(const Match& match, const FieldTest& wanted) const;
  // All that it names or brings in, or else those of the sentence before.
  std::vector<int> Subjects() const;
  // Those that V and R words name.
  std::vector<int> FieldsIn(std::string_view words) const;

  // The one value that these words name by a noun, as "the weights" does after "weight w".
  std::optional<int> FieldCalled(std::string_view words) const;

  const Piece& PieceOf(std::string_view word) const;
  // With fields, for a word that {NUM} matches.
  std::optional<Formula> ValueOf(std::string_view word) const;

  const Sentence& sentence;
  const Introduction introduction;
  Interpretation& reading;

 private:
  std::vector<int> earlier_;
  std::string text_;
};

}  // namespace crosscheck::statement
