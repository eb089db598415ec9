#include "statement/naming.h"

#include "inputs/infer.h"
#include "inputs/parse.h"
#include "inputs/shapes.h"
#include "inputs/tokens.h"
#include "statement/prose_shape.h"

namespace crosscheck::statement {
namespace {

using inputs::Format;

constexpr size_t kUsualShapes = 12;
constexpr size_t kMostSlots = 80;
constexpr size_t kBytesThatRankShapes = 2000;
constexpr int kScoreOfAPicture = 1000;

// A value, or a repeat, that a cue may speak of.
struct Slot {
  int field = kNone;
  bool is_repeat = false;
  bool is_on_line = false;  // A list, or a value in one.
  int line = 0;
  inputs::Tie tie;
};

void AddSlots(const Format& format, const inputs::Part& part, bool on_line, int& line,
              std::vector<Slot>& slots) {
  using inputs::Part;
  if (part.kind == Part::kLine) ++line;
  if (part.kind == Part::kRepeat) {
    slots.push_back({part.field, true, on_line, line, part.tie});
    const size_t first = slots.size();
    AddSlots(format, part.parts[0], on_line, line, slots);
    for (Slot& slot : std::span(slots).subspan(first)) slot.is_on_line |= on_line;
  } else if (part.kind != Part::kChoice && part.field != kNone) {
    if (format.fields[part.field].name.empty())
      slots.push_back({.field = part.field, .line = line});
  } else if (part.kind != Part::kToken) {
    for (const Part& inner : part.parts)
      AddSlots(format, inner, on_line || part.kind == Part::kLine, line, slots);
  }
}

// Pairs cues with slots, both in order, as an edit distance pairs letters.
class Aligner {
 public:
  Aligner(Format format, const std::vector<Cue>& cues, const std::vector<Sentence>& sentences)
      : format_(std::move(format)), cues_(cues), sentences_(sentences) {
    int line = 0;
    AddSlots(format_, format_.root, false, line, slots_);
    slots_.resize(std::min(slots_.size(), kMostSlots));
  }

  NamedFormat Run() {
    std::vector<Alignment> row(slots_.size() + 1);
    for (size_t slot = 0; slot < slots_.size(); ++slot)
      row[slot + 1].score = row[slot].score + ScoreAlone(slots_[slot]);
    for (size_t cue = 0; cue < cues_.size(); ++cue) {
      std::vector<Alignment> next(row.size());
      for (size_t slot = 0; slot <= slots_.size(); ++slot) {
        Alignment& best = next[slot] = row[slot];
        best.score += ScoreAlone(cues_[cue]);
        if (slot == 0) continue;
        if (const int score = next[slot - 1].score + ScoreAlone(slots_[slot - 1]);
            score >= best.score)
          best = {score, next[slot - 1].pairs};
        const std::optional<int> gain = ScoreOf(cue, slot - 1, row[slot - 1]);
        if (!gain || row[slot - 1].score + *gain <= best.score) continue;
        best = {row[slot - 1].score + *gain, row[slot - 1].pairs};
        best.pairs.emplace_back(cue, slot - 1);
      }
      row = std::move(next);
    }
    return Named(row.back());
  }

 private:
  struct Alignment {
    int score = 0;
    std::vector<std::pair<size_t, size_t>> pairs;  // A cue and its slot.
  };

  static int ScoreAlone(const Slot& slot) {
    return !slot.is_repeat ? -3 : slot.tie.is_set() ? -2 : -7;
  }
  static int ScoreAlone(const Cue& cue) {
    return cue.kind == Cue::kName  ? (cue.is_doubtful ? 0 : -4)
           : cue.count.is_number() ? 0
           : cue.counted == Cue::kUnknown || cue.counted == Cue::kLetters ? 0
                                                                          : -4;
  }

  // Nothing if one of its names has no value yet.
  std::optional<Formula> CountOf(const Cue& cue, const Alignment& so_far) const {
    return cue.CountBy(sentences_, [&](const std::string& name) {
      const auto pair =
          std::ranges::find(so_far.pairs, name, [&](auto one) { return cues_[one.first].name; });
      return pair != so_far.pairs.end() ? slots_[pair->second].field : kNone;
    });
  }

  std::optional<int> ScoreOf(size_t cue_place, size_t slot_place, const Alignment& so_far) const {
    const Cue& cue = cues_[cue_place];
    const Slot& slot = slots_[slot_place];
    // "n characters" may be all that is said of a string.
    if (cue.counted == Cue::kLetters && !slot.is_repeat && !format_.fields[slot.field].counts &&
        !slot.is_on_line)
      return format_.fields[slot.field].kind == inputs::Field::kString ? 3 : 1;
    if ((cue.kind == Cue::kCount) != slot.is_repeat) return std::nullopt;
    if (slot.is_repeat) {
      const std::optional<Formula> count = CountOf(cue, so_far);
      if (!count) return std::nullopt;
      const int kind = cue.counted == Cue::kUnknown                      ? -2
                       : (cue.counted != Cue::kLines) == slot.is_on_line ? 3
                                                                         : -3;
      if (inputs::Tie::To(*count) == slot.tie) return 8 + kind;
      return slot.tie.is_set() || cue.counted == Cue::kUnknown || cue.counted == Cue::kLetters
                 ? std::nullopt
                 : std::optional(kind - 2);
    }
    const inputs::Field& field = format_.fields[slot.field];
    // Without examples, it has no range.
    const bool is_seen = !field.seen.empty();
    const bool is_number = field.kind == inputs::Field::kNumber;
    const bool has_bounds =
        cue.bounds.high < inputs::Interval::kOpen || cue.bounds.low > -inputs::Interval::kOpen;
    const inputs::Interval shown = format_.IntervalOf(format_.FormulaOf(slot.field));
    int score = cue.is_doubtful ? 2 : 10;
    if (cue.is_indexed) score += field.repeat != kNone ? 3 : is_number ? -8 : 0;
    if (!cue.is_indexed && slot.is_on_line) score -= 4;
    if (has_bounds &&
        (!is_number || (is_seen && (shown.low < cue.bounds.low || shown.high > cue.bounds.high))))
      score -= 13;
    if (cue.counts_cases) score += field.counts ? 8 : -8;
    if (cue.is_string) score += !is_number ? 3 : field.counts ? -13 : -2;
    // A sentence mostly describes one line.
    for (auto pair = so_far.pairs.rbegin(); pair != so_far.pairs.rend(); ++pair) {
      if (slots_[pair->second].is_repeat) continue;
      return score + ((cues_[pair->first].sentence == cue.sentence) ==
                              (slots_[pair->second].line == slot.line)
                          ? 1
                          : -1);
    }
    return score;
  }

  NamedFormat Named(const Alignment& alignment) {
    std::vector<Introduction> introductions(sentences_.size());
    std::map<int, size_t> sentence_of;  // By field.
    for (const auto& [cue_place, slot_place] : alignment.pairs) {
      const Cue& cue = cues_[cue_place];
      const Slot& slot = slots_[slot_place];
      sentence_of[slot.field] = cue.sentence;
      if (cue.kind == Cue::kName) format_.fields[slot.field].name = cue.name;
      if (slot.is_repeat && !slot.tie.is_set())
        wanted_lengths.emplace_back(slot.field, *CountOf(cue, alignment));
    }
    bool is_exact = std::ranges::all_of(slots_, [&](const Slot& slot) {
      return slot.is_repeat ? slot.tie.is_set() : sentence_of.contains(slot.field);
    });
    for (const Cue& cue : cues_) {
      if (cue.kind == Cue::kName && !cue.is_doubtful)
        is_exact &= std::ranges::count(format_.fields, cue.name, &inputs::Field::name) > 0;
      if ((cue.counted == Cue::kLines || cue.counted == Cue::kItems) && !cue.count.is_number()) {
        const std::optional<Formula> count = CountOf(cue, alignment);
        introductions[cue.sentence].has_stray_count |=
            !count || std::ranges::none_of(format_.Parts(), [&](const inputs::Part* part) {
              return part->tie == inputs::Tie::To(*count) ||
                     IsOneOf(std::pair(part->field, *count), wanted_lengths);
            });
        is_exact &= !introductions[cue.sentence].has_stray_count;
      }
      for (const int mention :
           cue.counted != Cue::kUnknown ? cue.count.Fields() : std::vector<int>())
        introductions[cue.sentence].counts.insert(mention);
    }
    int score = alignment.score;
    // A sample of one case fits many shapes, but the cases must be all that follows their count.
    if (!cues_.empty() && cues_[0].counts_cases &&
        (format_.root.parts.size() != 2 || format_.root.parts[1].kind != inputs::Part::kRepeat ||
         !format_.root.parts[1].tie.is_plain())) {
      introductions[cues_[0].sentence].has_stray_count = true;
      is_exact = false;
      score -= 20;
    }
    // A value without a name belongs to the sentence that counts it.
    for (const Slot& slot : slots_) {
      int field = slot.field;
      while (field != kNone && !sentence_of.contains(field)) field = format_.fields[field].repeat;
      if (field != kNone && !slot.is_repeat)
        introductions[sentence_of[field]].fields.push_back(slot.field);
    }
    return {.format = format_,
            .introductions = std::move(introductions),
            .score = score,
            .is_exact = is_exact};
  }

 public:
  // For repeats whose length the examples did not explain.
  std::vector<std::pair<int, Formula>> wanted_lengths;

 private:
  Format format_;
  const std::vector<Cue>& cues_;
  const std::vector<Sentence>& sentences_;
  std::vector<Slot> slots_;
};

bool FitsAll(const Format& format, std::span<const std::string> examples) {
  return std::ranges::all_of(examples, [&](const std::string& example) {
    return inputs::Parse(format, example).has_value();
  });
}

std::optional<Format> Typed(const Format& shape, std::span<const std::string> examples) {
  if (!FitsAll(shape, examples)) return std::nullopt;
  return inputs::FittedTo(
      inputs::WithTokenKinds(shape, examples, nullptr, inputs::Digits::kMayBeStrings), examples);
}

std::optional<NamedFormat> Aligned(const Format& shape, const Cues& cues,
                                   const std::vector<Sentence>& sentences,
                                   std::span<const std::string> examples) {
  std::optional<Format> format = Typed(shape, examples);
  if (!format) return std::nullopt;
  Aligner aligner(*std::move(format), cues.list, sentences);
  NamedFormat named = aligner.Run();
  // Kinds of line that the statement does not list are mostly lists with a count.
  const auto choices = [](const Format& one) {
    return std::ranges::count(one.fields, inputs::Field::kVariant, &inputs::Field::kind);
  };
  if (choices(named.format) > choices(shape)) named.score -= 25;
  named.first_indexes = cues.first_indexes;
  for (const auto& [repeat, length] : aligner.wanted_lengths) {
    Format tied = named.format;
    const bool fits = inputs::SetLength(tied, repeat, length).ok() && FitsAll(tied, examples);
    if (fits) named.format = std::move(tied);
    named.score += fits ? 8 : -10;
  }
  return named;
}

// What the statement says of the layout.
struct Layout {
  const Cues& plain;
  const Cues& beside_queries;
  const std::vector<QueryKind>& queries;
  const std::optional<Format>& described;
};

// Of the `most` simplest shapes that the examples have, and the one that is described.
std::optional<NamedFormat> BestOfShapes(const Layout& layout, size_t most,
                                        const std::vector<Sentence>& sentences,
                                        std::span<const std::string> examples) {
  const auto& [plain, beside_queries, queries, described] = layout;
  std::vector<std::string> small(examples.begin(), examples.end());
  std::ranges::sort(small, {}, [](const std::string& text) {
    return std::pair(text.size(), std::string_view(text));
  });
  std::vector<Format> shapes = inputs::InferShapes(small, most);
  if (described) shapes.insert(shapes.begin(), *described);
  size_t bytes = 0;
  std::erase_if(small, [&](const std::string& text) {
    return std::exchange(bytes, bytes + text.size()) > 0 && bytes > kBytesThatRankShapes;
  });

  struct Candidate {
    Format shape;
    const Cues* cues;
  };
  std::multimap<int, Candidate, std::greater<>> ranked;
  for (size_t rank = 0; rank < shapes.size(); ++rank) {
    std::vector<Candidate> candidates = {{shapes[rank], &plain}};
    if (Format shape = shapes[rank]; !queries.empty() && PutQueries(queries, shape))
      candidates.push_back({std::move(shape), &beside_queries});
    for (Candidate& candidate : candidates) {
      constexpr int kScoreOfQueries = 200;
      const std::optional<NamedFormat> named =
          Aligned(candidate.shape, *candidate.cues, sentences, small);
      if (named)
        ranked.emplace(named->score + (candidate.cues == &plain ? 0 : kScoreOfQueries) -
                           static_cast<int>(rank + 2) / 3,
                       std::move(candidate));
    }
  }
  for (const auto& [score, candidate] : ranked) {
    if (std::optional<NamedFormat> named =
            Aligned(candidate.shape, *candidate.cues, sentences, examples))
      return named;
  }
  return std::nullopt;
}

}  // namespace

std::optional<NamedFormat> NameTheValues(const Document& document,
                                         const std::vector<Sentence>& sentences,
                                         const Notation& notation,
                                         std::span<const std::string> examples) {
  const std::vector<QueryKind> queries = QueryKindsOf(document, sentences, notation);
  for (PicturedShape& pictured : ShapesInPictures(document, queries, notation)) {
    if (std::optional<Format> format = Typed(pictured.shape, examples))
      return NamedFormat{*std::move(format), std::vector<Introduction>(sentences.size()),
                         pictured.first_indexes, pictured.string_lengths, kScoreOfAPicture};
  }
  const Cues plain = CuesIn(sentences, {});
  const Cues beside_queries = CuesIn(sentences, queries);
  std::optional<Format> described = ShapeInProse(beside_queries.list, sentences);
  if (described && (queries.empty() || PutQueries(queries, *described))) {
    std::optional<NamedFormat> named = Aligned(*described, beside_queries, sentences, examples);
    if (named && (named->is_exact || examples.empty())) return named;
  }
  if (examples.empty()) return std::nullopt;
  described = ShapeInProse(plain.list, sentences);
  std::optional<NamedFormat> best;
  // Finding more shapes takes long, and is seldom needed.
  for (const size_t shapes : {kUsualShapes, SIZE_MAX}) {
    if (best && std::ranges::none_of(best->introductions, &Introduction::has_stray_count)) break;
    best = BestOfShapes({plain, beside_queries, queries, described}, shapes, sentences, examples);
  }
  return best;
}

}  // namespace crosscheck::statement
