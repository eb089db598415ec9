#include "statement/prose_shape.h"

#include "inputs/line_reader.h"

namespace crosscheck::statement {
namespace {

using inputs::Field;
using inputs::Part;

class ProseShape {
 public:
  explicit ProseShape(const std::vector<Sentence>& sentences) : sentences_(sentences) {}

  std::optional<inputs::Format> Run(const std::vector<Cue>& cues) {
    for (size_t i = 0; i < cues.size(); ++i) {
      const Cue& cue = cues[i];
      const bool starts_sentence = i == 0 || cues[i - 1].sentence != cue.sentence;
      if (starts_sentence && is_line_open_) EndLine();
      if (starts_sentence && names_.size() == 1 && depth_ == 0 && cues[0].counts_cases) {
        if (!Repeat(Body(), format_.FormulaOf(0), {Part::kGroup})) return std::nullopt;
        least_depth_ = depth_ = 1;
      }
      const bool names_follow = i + 1 < cues.size() && cues[i + 1].kind == Cue::kName &&
                                cues[i + 1].sentence == cue.sentence;
      if (cue.kind == Cue::kName) {
        Line().parts.push_back(NewValue(cue.name));
      } else if (cue.counts_blocks) {
        EndLine();
        if (!Repeat(Body(), CountOf(cue), {Part::kGroup})) return std::nullopt;
        least_depth_ = ++depth_;
      } else if (cue.counted == Cue::kLines) {
        EndLine();
        // "n lines follow. Each of the n lines has ..."
        if (depth_ > least_depth_) continue;
        if (!Repeat(Body(), CountOf(cue), {Part::kGroup})) return std::nullopt;
        ++depth_;
      } else if (cue.counted == Cue::kLetters && !is_line_open_ && !names_follow) {
        Line().parts.push_back(NewValue(""));
      } else if (cue.counted == Cue::kItems &&
                 !Repeat(Line(), CountOf(cue), NewValue(names_follow ? cues[++i].name : ""))) {
        return std::nullopt;
      }
    }
    if (names_.empty()) return std::nullopt;
    // The kinds of query may yet be put there.
    if (Body().parts.empty()) Line();
    format_.ForgetKinds();
    return std::move(format_);
  }

 private:
  Part& Body() { return format_.OpenBlock(depth_); }

  Part& Line() {
    if (!std::exchange(is_line_open_, true)) Body().parts.push_back({Part::kLine});
    return Body().parts.back();
  }

  void EndLine() {
    if (std::exchange(is_line_open_, false)) depth_ = least_depth_;
  }

  Part NewValue(const std::string& name) {
    return {Part::kValue, names_[name] = format_.Add(Field::kNumber)};
  }

  std::optional<Formula> CountOf(const Cue& cue) const {
    return cue.CountBy(sentences_, [&](const std::string& name) {
      return names_.contains(name) ? names_.at(name) : kNone;
    });
  }

  bool Repeat(Part& within, const std::optional<Formula>& count, Part item) {
    const int repeat = format_.Add(Field::kLength);
    within.parts.push_back({Part::kRepeat, repeat, {std::move(item)}});
    format_.Link();
    return count && (depth_ == least_depth_ || within.kind == Part::kLine) &&
           inputs::SetLength(format_, repeat, *count).ok();
  }

  const std::vector<Sentence>& sentences_;
  inputs::Format format_;
  inputs::Names names_;
  int depth_ = 0;
  int least_depth_ = 0;  // Within a test case or another such block, it is more.
  bool is_line_open_ = false;
};

}  // namespace

std::optional<inputs::Format> ShapeInProse(const std::vector<Cue>& cues,
                                           const std::vector<Sentence>& sentences) {
  return ProseShape(sentences).Run(cues);
}

}  // namespace crosscheck::statement
