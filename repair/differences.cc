#include "repair/differences.h"

#include <cmath>

#include "task/output_pieces.h"

namespace crosscheck {
namespace {

constexpr size_t kMostComparedPieces = 100;
// The least distances.
constexpr double kForAWrongAnswer = 0.2;
constexpr double kForAnExitCode = 0.4;

// The cheapest way to turn one list into another. Null stands for no item.
template <class Item>
struct Alignment {
  template <class Cost>
  Alignment(std::span<const Item> from, std::span<const Item> to, Cost cost,
            size_t most = SIZE_MAX) {
    for (; !from.empty() && !to.empty() && cost(from.data(), to.data()) == 0; ++equal_at_start)
      from = from.subspan(1), to = to.subspan(1);
    while (!from.empty() && !to.empty() && cost(&from.back(), &to.back()) == 0)
      from = from.first(from.size() - 1), to = to.first(to.size() - 1);
    for (std::span<const Item>* list : {&from, &to}) {
      total += static_cast<double>(list->size() - std::min(list->size(), most));
      *list = list->first(std::min(list->size(), most));
    }
    // What it costs from each pair of places on.
    std::vector<std::vector<float>> rest(from.size() + 1, std::vector<float>(to.size() + 1));
    const auto best_step = [&](size_t i, size_t k) {
      std::pair<float, Pair> best = {i == from.size() && k == to.size() ? 0 : HUGE_VALF, {}};
      const auto consider = [&](const Item* old, const Item* next) {
        const float sum =
            cost(old, next) + rest[i + (old != nullptr ? 1 : 0)][k + (next != nullptr ? 1 : 0)];
        if (sum < best.first) best = {sum, {old, next}};
      };
      if (i < from.size() && k < to.size()) consider(&from[i], &to[k]);
      if (i < from.size()) consider(&from[i], nullptr);
      if (k < to.size()) consider(nullptr, &to[k]);
      return best;
    };
    for (size_t i = from.size() + 1; i-- > 0;) {
      for (size_t k = to.size() + 1; k-- > 0;) rest[i][k] = best_step(i, k).first;
    }
    total += rest[0][0];
    for (size_t i = 0, k = 0; i < from.size() || k < to.size();) {
      const auto [old, next] = pairs.emplace_back(best_step(i, k).second);
      i += old != nullptr ? 1 : 0;
      k += next != nullptr ? 1 : 0;
    }
  }

  using Pair = std::pair<const Item*, const Item*>;
  size_t equal_at_start = 0;
  std::vector<Pair> pairs;  // After those, and up to the equal ones at the end.
  double total = 0;
};

// A wrong value is nearer than none, and a surplus word is nearer than a missing one. A word does
// not stand in for a number, or it would pay to keep a prompt and print no result.
float PieceCost(const OutputPiece* given, const OutputPiece* wanted) {
  if (given == nullptr || wanted == nullptr) return given == nullptr ? 1 : 0.6F;
  if (given->text == wanted->text) return 0;
  if (IsSameNumber(*given, *wanted) || Lower(given->text) == Lower(wanted->text)) return 0.2F;
  if (given->kind == wanted->kind) return 0.8F;
  return wanted->kind == OutputPiece::kNumber ? 1.6F : 1.1F;
}

// A changed line is paired with the one that it starts like.
float LineCost(const std::string_view* before, const std::string_view* after) {
  if (before == nullptr || after == nullptr) return 1;
  if (*before == *after) return 0;
  const auto alike = std::ranges::mismatch(*before, *after).in1 - before->begin();
  return 1.25F + 0.5F / static_cast<float>(1 + alike);
}

std::string WithLineEdits(std::string_view original, std::span<const LineEdit> edits) {
  const std::vector<std::string_view> lines = Lines(original);
  std::string text;
  size_t done = 0;
  const auto copy_to = [&](size_t end) {
    for (; done < end; ++done) Append(text, lines[done], "\n");
  };
  for (const auto& [line, before, after] : edits) {
    copy_to(line - 1);
    if (before) ++done;
    if (after) Append(text, *after, "\n");
  }
  copy_to(lines.size());
  if (!original.ends_with('\n') && !text.empty()) text.pop_back();
  return text;
}

// Nothing unless the lines differ in several places.
std::vector<std::string> WithOneChangeUndone(std::string_view before, std::string_view after) {
  const std::vector<OutputPiece> from = PiecesOf(before);
  const std::vector<OutputPiece> to = PiecesOf(after);
  const auto cost = [](const OutputPiece* a, const OutputPiece* b) {
    return a != nullptr && b != nullptr && a->text == b->text ? 0.0F : 1.0F;
  };
  const Alignment<OutputPiece> alignment(from, to, cost, kMostComparedPieces);
  const auto place_of = [](std::string_view line, const std::vector<OutputPiece>& pieces,
                           size_t i) {
    return i == 0 ? std::min(line.find_first_not_of(" \t"), line.size())
                  : pieces[i - 1].begin + pieces[i - 1].text.size();
  };
  std::vector<std::string> lines;
  size_t old = alignment.equal_at_start;
  size_t next = old;
  for (auto pair = alignment.pairs.begin(); pair != alignment.pairs.end();) {
    const bool is_change = cost(pair->first, pair->second) > 0;
    const size_t old_begin = place_of(before, from, old);
    const size_t begin = place_of(after, to, next);
    for (; pair != alignment.pairs.end() && is_change == (cost(pair->first, pair->second) > 0);
         ++pair) {
      old += pair->first != nullptr ? 1 : 0;
      next += pair->second != nullptr ? 1 : 0;
    }
    const std::string_view was = before.substr(old_begin, place_of(before, from, old) - old_begin);
    // Values that a format no longer prints would do no harm, but must not come back.
    if (is_change && !Contains(was, ","))
      lines.push_back(Cat(after.substr(0, begin), was, after.substr(place_of(after, to, next))));
  }
  if (lines.size() < 2) lines.clear();
  return lines;
}

}  // namespace

double DistanceFromAnswer(const TestRun& run, std::string_view answer) {
  if (!HasOutputToMend(run)) return run.verdict == Verdict::kAC ? 0 : 1;
  const std::vector<OutputPiece> given =
      PiecesOf(std::string_view(run.execution.output).substr(0, kKeptOutputBytes));
  const std::vector<OutputPiece> wanted = PiecesOf(answer.substr(0, kKeptOutputBytes));
  const double wrong = Alignment<OutputPiece>(given, wanted, PieceCost, kMostComparedPieces).total;
  const double share = wrong / (wrong + static_cast<double>(wanted.size()) + 1);
  return (run.verdict == Verdict::kWA ? kForAWrongAnswer : kForAnExitCode) +
         (1 - kForAnExitCode) * share;
}

std::vector<LineEdit> LineEditsBetween(std::string_view original, std::string_view changed) {
  const std::vector<std::string_view> before = Lines(original);
  const std::vector<std::string_view> after = Lines(changed);
  const Alignment<std::string_view> alignment(before, after, LineCost);
  const auto text_of = [](const std::string_view* line) {
    return line != nullptr ? std::optional<std::string>(*line) : std::nullopt;
  };
  std::vector<LineEdit> edits;
  auto line = static_cast<int>(alignment.equal_at_start) + 1;
  for (const auto& [old, next] : alignment.pairs) {
    if (LineCost(old, next) > 0) edits.push_back({line, text_of(old), text_of(next)});
    line += old != nullptr ? 1 : 0;
  }
  return edits;
}

std::vector<std::string> WithFewerChanges(std::string_view original, std::string_view changed) {
  const std::vector<LineEdit> edits = LineEditsBetween(original, changed);
  std::multimap<size_t, std::string> by_size;
  for (unsigned set = 1; set + 1 < 1U << edits.size(); ++set) {
    std::vector<LineEdit> kept;
    for (size_t i = 0; i < edits.size(); ++i) {
      if ((set >> i & 1) != 0) kept.push_back(edits[i]);
    }
    by_size.emplace(kept.size(), WithLineEdits(original, kept));
  }
  for (size_t i = 0; i < edits.size(); ++i) {
    if (!edits[i].before || !edits[i].after) continue;
    std::vector<LineEdit> fewer = edits;
    for (std::string& line : WithOneChangeUndone(*edits[i].before, *edits[i].after)) {
      fewer[i].after = std::move(line);
      by_size.emplace(edits.size(), WithLineEdits(original, fewer));
    }
  }
  return Mapped(by_size, [](auto& one) { return std::move(one.second); });
}

size_t CountLines(std::span<const LineEdit> edits) {
  return std::ranges::count_if(edits, [&](const LineEdit& edit) {
    if (edit.before) return !Trim(*edit.before).empty();
    const auto is_its_old_place = [&](const LineEdit& other) {
      return !other.after && Trim(*other.before) == Trim(*edit.after);
    };
    return Trim(*edit.after) != "}" && std::ranges::none_of(edits, is_its_old_place);
  });
}

bool AreSpeltAlike(std::string_view a, std::string_view b) {
  const std::string from = Lower(a);
  const std::string to = Lower(b);
  const auto cost = [](const char* x, const char* y) {
    return x != nullptr && y != nullptr && *x == *y ? 0.0F : 1.0F;
  };
  return 3 * Alignment<char>(from, to, cost, kMostComparedPieces).total <=
         static_cast<double>(to.size());
}

}  // namespace crosscheck
