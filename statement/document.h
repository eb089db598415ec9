// A statement's sections and samples, whatever form it came in. No meaning is read here.
#pragma once

#include <optional>

#include "statement/latex.h"

namespace crosscheck::statement {

inline constexpr size_t kLargestStatement = 2 << 20;

struct Paragraph {
  std::string text;
  bool is_picture = false;  // Lines that show how the input is laid out.
};

struct Section {
  enum Role { kStory, kInput, kConstraints, kOutput, kScoring, kInteraction, kNote };

  Role role = kStory;
  std::vector<Paragraph> paragraphs;
};

struct Sample {
  std::string input;
  std::optional<std::string> answer;
  // Pasted from a table, so `input` goes on with the answer, and only the format can part them.
  bool is_joined = false;
};

struct Document {
  // Of the sections with these roles, in the order of the text.
  std::vector<Paragraph> ParagraphsOf(std::initializer_list<Section::Role> roles) const;

  std::vector<Section> sections;
  std::vector<Sample> samples;
};

// Takes pasted text, Markdown, LaTeX or HTML. An error does not name the file.
absl::StatusOr<Document> ReadDocument(std::string_view bytes, const ReadBeside& read_beside);

}  // namespace crosscheck::statement
