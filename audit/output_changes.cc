#include "audit/output_changes.h"

#include <cmath>
#include <ranges>

#include "absl/numeric/int128.h"
#include "absl/strings/str_format.h"
#include "audit/output_text.h"
#include "base/display.h"
#include "task/comparison.h"

namespace crosscheck {
namespace {

using enum OutputChange::Verdict;

constexpr size_t kMostFixedWords = 4;
constexpr size_t kSizesInAnInput = 4;
constexpr std::string_view kRefusals = "impossible no none -1 nej non nie";

// The first numbers of an input, which most likely count its items.
std::vector<int64_t> SizesIn(std::string_view input) {
  std::vector<int64_t> sizes;
  for (const std::string_view word : Words(input.substr(0, 100))) {
    if (sizes.size() < kSizesInAnInput) sizes.push_back(WholeNumber(word).value_or(-1));
  }
  return sizes;
}

bool IsRefusal(std::string_view output) { return IsOneOf(Lower(Trim(output)), Words(kRefusals)); }

// Whether all the lengths follow from one number of their inputs in the same way.
bool AreFixed(const std::vector<std::pair<int64_t, std::vector<int64_t>>>& lengths,
              bool may_be_constant) {
  for (size_t size = 0; size <= kSizesInAnInput && lengths.size() > 1; ++size) {
    std::set<int64_t> offsets;
    bool is_constant = true;
    for (const auto& [length, sizes] : lengths) {
      offsets.insert(length - (size < sizes.size() ? sizes[size] : 0));
      is_constant &= length == lengths[0].first;
    }
    if (offsets.size() == 1 && (may_be_constant || !is_constant)) return true;
  }
  return false;
}

}  // namespace

OutputChanges::OutputChanges(std::span<const RightOutput> all, std::string_view told)
    : all_(all), told_(Lower(told)) {
  std::set<std::string> own_words;
  std::set<std::string> given_words;
  std::vector<std::pair<int64_t, std::vector<int64_t>>> items;
  std::vector<std::pair<int64_t, std::vector<int64_t>>> lines;
  bool is_always_counted = true;
  bool has_long_list = false;
  for (const auto& [input, text] : all) {
    may_be_blank_ |= Trim(text).empty();
    if (IsRefusal(text)) {
      refusals_.emplace(Trim(text));
      continue;
    }
    const std::vector<std::string_view> given = Words(input);
    const std::set<std::string_view> in_input(given.begin(), given.end());
    for (const std::string_view word : Words(text)) {
      const std::optional<double> number = ParseNumber(word);
      counts_from_one_ &= word != "0" || word == Trim(text);
      has_negatives_ |= number.value_or(0) < 0;
      if (!number) (in_input.contains(word) ? given_words : own_words).emplace(word);
    }
    const TokenLines output = TokenLines::Of(text);
    const std::optional<LastList> list = LastList::In(output);
    if (!list) continue;
    has_distinct_items_ &=
        std::set(list->items.begin(), list->items.end()).size() == list->items.size();
    is_always_counted &= list->is_counted();
    has_long_list |= list->items.size() > 1;
    items.emplace_back(list->items.size(), SizesIn(input));
    lines.emplace_back(output.lines.size(), SizesIn(input));
  }
  is_numeric_ = own_words.size() <= kMostFixedWords;
  names_items_ = is_numeric_ && given_words.size() > own_words.size() + 1;
  // The jury's answers may all have the greatest length that is allowed.
  const bool may_be_shorter = std::ranges::any_of(
      std::array{"at most", "up to", "more than", "or fewer", "or less", "at least"},
      std::bind_front(Contains, told_));
  const bool is_counted = is_always_counted && has_long_list;
  has_fixed_items_ = is_counted || (!may_be_shorter && AreFixed(items, !told_.empty()));
  has_fixed_lines_ = is_counted || (!may_be_shorter && AreFixed(lines, !told_.empty()));
}

class OutputChanges::Changer {
 public:
  Changer(const OutputChanges& known, const RightOutput& right) : known_(known), right_(right) {}

  std::vector<OutputChange> All() {
    Add("garbled", "a garbled output", kEither, "~garbled? #!% @@\n");
    if (output_.lines.empty()) return std::move(changes_);
    ChangeLength();
    ChangeSpacing();
    GiveOtherAnswers();
    if (list_) ChangeItems();
    for (const TokenPlace& place : Places()) ChangeNumber(place);
    return std::move(changes_);
  }

 private:
  static OutputChange::Verdict WrongIf(bool is_sure) { return is_sure ? kWrong : kLikelyWrong; }

  void Add(std::string_view family, std::string what, OutputChange::Verdict verdict,
           std::string text) {
    const bool is_right = verdict <= kLikelyRight;
    if (is_right ? text != right_.text : Words(text) != Words(right_.text))
      changes_.push_back({family, std::move(what), verdict, std::move(text)});
  }

  std::string With(TokenPlace place, std::string token) const {
    TokenLines changed = output_;
    changed.lines[place.line][place.token] = std::move(token);
    return changed.Text();
  }

  // The first and the last token of the first two lines and of the last.
  std::set<TokenPlace> Places() const {
    std::set<TokenPlace> places;
    const size_t last = output_.lines.size() - 1;
    for (const size_t line : {size_t{0}, std::min<size_t>(1, last), last}) {
      if (const size_t tokens = output_.lines[line].size(); tokens > 0)
        places.insert({{line, 0}, {line, tokens - 1}});
    }
    return places;
  }

  void ChangeLength() {
    Add("empty", "an empty output", WrongIf(!known_.may_be_blank_), "");
    Add("surplus", "an output with text after its end", kWrong, output_.Text() + "~surplus?\n");
    if (!list_) return;
    TokenLines cut = output_;
    cut.lines.back().pop_back();
    Add("cut", "an output without its last token", WrongIf(known_.has_fixed_items_), cut.Text());
    cut.lines.pop_back();
    if (!cut.lines.empty())
      Add("cut", "an output without its last line", WrongIf(known_.has_fixed_lines_), cut.Text());
    Add("surplus", "an output with its last item once more after its end",
        known_.has_fixed_items_ ? kWrong : kEither, Cat(output_.Text(), list_->items.back(), "\n"));
  }

  void ChangeSpacing() {
    const std::string bare = right_.text.substr(0, right_.text.find_last_not_of("\r\n") + 1);
    const std::string whole = bare + "\n";
    Add("spacing", "a right output without the line break at its end", kRight, bare);
    Add("spacing", "a right output with a space at the end of each line", kRight,
        ReplaceAll(ReplaceAll(whole, " \n", "\n"), "\n", " \n"));
    Add("spacing", "a right output with an empty line after its end", kRight, whole + "\n");
    Add("spacing", "a right output with Windows line ends", kLikelyRight,
        ReplaceAll(ReplaceAll(whole, "\r", ""), "\n", "\r\n"));
    if (known_.is_numeric_)
      Add("spacing", "a right output with two spaces for one", kLikelyRight,
          ReplaceAll(right_.text, " ", "  "));
  }

  // Any number or any word may be an answer like another.
  bool IsSureRefusal(std::string_view word) const {
    if (word == "-1")
      return !known_.has_negatives_ && Contains(ReplaceAll(known_.told_, "−", "-"), "-1");
    return known_.refusals_.contains(std::string(word)) ||
           (word != "NO" && Contains(known_.told_, Lower(word)));
  }

  void GiveOtherAnswers() {
    const bool refuses = IsRefusal(right_.text);
    std::set<std::string> refusals = known_.refusals_;
    if (known_.is_numeric_) refusals.insert({"impossible", "IMPOSSIBLE", "NO"});
    if (IsSureRefusal("-1")) refusals.insert("-1");
    for (const std::string& refusal : refuses ? std::set<std::string>() : refusals)
      Add("refusal", Cat(Quoted(refusal), " where there is an answer"),
          WrongIf(IsSureRefusal(refusal)), refusal + "\n");
    int others = 0;
    for (const RightOutput& other : known_.all_) {
      if (&other == &right_ || IsRefusal(other.text) || ++others > 3) continue;
      if (refuses)
        Add("refusal", Cat("another test's answer where the jury's is ", Quoted(Trim(right_.text))),
            WrongIf(IsSureRefusal(Trim(right_.text))), other.text);
      if (!refuses) Add("other", "another test's answer", kLikelyWrong, other.text);
    }
  }

  // Both in place of the last item and after it, since a checker may hold the count to the jury's.
  void AddWithItem(std::string_view family, const std::string& what, OutputChange::Verdict verdict,
                   const std::string& item) {
    std::vector<std::string> items = list_->items;
    items.back() = item;
    Add(family, what, verdict, list_->With(items));
    items.insert(items.end() - 1, list_->items.back());
    if (list_->is_counted() || !known_.has_fixed_items_)
      Add(family, what, verdict, list_->With(items));
  }

  void ChangeItems() {
    const std::vector<std::string>& items = list_->items;
    AddWithItem("repeated", "an output in which an item is repeated",
                known_.has_distinct_items_ ? kLikelyWrong : kEither, items[0]);
    if (list_->is_counted())
      Add("shorter", "a list with one item less than the jury's", kLikelyWrong,
          list_->With({items.begin(), items.end() - 1}));
    const std::vector<std::string_view> words = Words(items.back());
    for (size_t i = 0; i < std::min<size_t>(words.size(), 3); ++i) {
      const auto with_word = [&](std::string_view word) {
        std::vector<std::string_view> changed = words;
        changed[i] = word;
        return Join(changed, " ");
      };
      if (known_.names_items_ && !ParseNumber(words[i]) && IsOneOf(words[i], Words(right_.input))) {
        const std::string unknown = Cat(words[i], "zq");
        AddWithItem("unknown", Cat("the item ", Quoted(unknown), ", which the input does not have"),
                    kWrong, with_word(unknown));
      }
      for (const int64_t index : IndexesOutside(words[i]))
        AddWithItem("unknown", Cat("the item ", index, ", which may not exist"), kLikelyWrong,
                    with_word(Cat(index)));
    }
  }

  // If every number of the list could point to one of the input's items.
  std::vector<int64_t> IndexesOutside(std::string_view word) const {
    const std::optional<int64_t> index = WholeNumber(word);
    int64_t least = INT64_MAX;
    int64_t most = 0;
    for (const std::string& item : list_->items) {
      for (const std::string_view token : Words(item)) {
        least = std::min(least, WholeNumber(token).value_or(least));
        most = std::max(most, WholeNumber(token).value_or(most));
      }
    }
    const std::vector<int64_t> sizes = SizesIn(right_.input);
    const auto size = std::ranges::find_if(sizes, [&](int64_t one) { return one >= most; });
    if (!index || known_.has_negatives_ || size == sizes.end() || *size > std::ssize(right_.input))
      return {};
    std::vector<int64_t> outside = {*size + 1, *index + *size + (*index == 0 ? 1 : 0),
                                    std::min<int64_t>(-1, *index - *size)};
    if (least > 0 && known_.counts_from_one_) outside.push_back(0);
    return outside;
  }

  void ChangeNumber(TokenPlace place) {
    const std::string& token = output_.lines[place.line][place.token];
    if (!ParseNumber(token)) {
      Add("word", "another word", kEither, With(place, "~word?"));
      return;
    }
    const auto add = [&](std::string_view family, OutputChange::Verdict verdict,
                         const std::string& other) {
      Add(family, Cat(Head(other, 1, 24), " in place of ", Head(token, 1, 24)), verdict,
          With(place, other));
    };
    for (const char* word : {"nan", "inf", "-inf", "x"})
      add("no number", WrongIf(known_.is_numeric_), word);
    const std::optional<int64_t> whole = WholeNumber(token);
    const auto sign = known_.has_negatives_ || IsRefusal(right_.text) ? kEither : kLikelyWrong;
    for (const char* number : {"-2", "-2147483648"}) add("negative", sign, number);
    if (token[0] != '-' && *ParseNumber(token) != 0)
      add("negative", token == "1" ? kEither : sign, "-" + token);
    for (const std::string& number : {std::string("1000000000000000000"), std::string("2147483647"),
                                      std::string(400, '9'), std::string("1e308")})
      add("huge", kLikelyWrong, number);
    if (!whole) return;
    for (const int bits : {32, 64})
      add("huge", kLikelyWrong, absl::StrFormat("%d", *whole + (absl::int128(1) << bits)));
    const bool stands_alone =
        place.line == 0 && output_.lines[0].size() == 1 && output_.lines.size() > 1;
    for (const int64_t number : {*whole + 1, *whole - 1, int64_t{0}})
      add("first number", stands_alone ? kLikelyWrong : kEither, Cat(number));
  }

  const OutputChanges& known_;
  const RightOutput& right_;
  const TokenLines output_ = TokenLines::Of(right_.text);
  const std::optional<LastList> list_ = LastList::In(output_);
  std::vector<OutputChange> changes_;
};

std::vector<OutputChange> OutputChanges::Of(const RightOutput& right) const {
  return Changer(*this, right).All();
}

std::vector<OutputChange> StatedChanges(const RightOutput& right,
                                        const statement::JudgingTerms& terms, bool is_compared) {
  std::vector<OutputChange> changes;
  const TokenLines output = TokenLines::Of(right.text);
  const auto add = [&](std::string_view family, std::string what, OutputChange::Verdict verdict,
                       std::string text) {
    if (Words(text) != Words(right.text))
      changes.push_back({family, std::move(what), verdict, std::move(text)});
  };
  const auto with_error = [&](double times) {
    TokenLines changed = output;
    for (std::string& token : changed.lines | std::views::join) {
      const std::optional<double> number = Contains(token, ".") ? ParseNumber(token) : std::nullopt;
      if (!number) continue;
      const double allowed = std::max(terms.absolute_tolerance.value_or(0),
                                      terms.relative_tolerance.value_or(0) * std::abs(*number));
      // A double may be too coarse for the error.
      if (allowed > 1e-14 * std::abs(*number))
        token = absl::StrFormat("%.17f", *number + times * allowed);
    }
    return changed.Text();
  };
  // A checker may measure the error of something that follows from the numbers.
  add("tolerance", "an error of a quarter of what the statement allows",
      is_compared ? kRight : kLikelyRight, with_error(0.25));
  add("tolerance", "an error of 100 times what the statement allows", kLikelyWrong,
      with_error(100));
  for (const std::string& text : {Lower(right.text), Upper(right.text)}) {
    if (terms.ignores_case)
      add("case", "a right output in another letter case", kLikelyRight, text);
  }
  if (const auto list = LastList::In(output); list && Contains(terms.several_answers, "order"))
    add("order", "a right output in another order", kLikelyRight,
        list->With({list->items.rbegin(), list->items.rend()}));
  return changes;
}

std::string RandomlyChanged(std::string_view output, std::string_view input, Choices& choices) {
  static const std::vector<std::string_view> telling = Words(
      "0 1 2 -1 -2 100 1000 100001 1000001 2147483647 -2147483648 4294967296 9223372036854775807 "
      "-9223372036854775808 0.5 1e18 nan YES NO impossible ? ! %s%n");
  const std::vector<std::string_view> given = Words(input.substr(0, 1000));
  TokenLines changed = TokenLines::Of(output);
  auto& lines = changed.lines;
  const auto any_of = [&](auto& items) {
    return items.begin() + choices.Below(static_cast<int>(items.size()));
  };
  do {
    if (lines.empty()) lines.emplace_back();
    const auto line = any_of(lines);
    if (line->empty()) line->emplace_back("0");
    const auto token = any_of(*line);
    const std::string word(choices.Pick(given.empty() || choices.OneIn(2) ? telling : given));
    switch (choices.Below(11)) {
      case 0: line->erase(token); break;
      case 1: line->insert(token, word); break;
      case 2: lines.erase(line); break;
      case 3: lines.insert(line, choices.OneIn(8) ? 1000 : 1, std::vector(*line)); break;
      case 4: std::iter_swap(line, any_of(lines)); break;
      case 5: *token = choices.Pick(*line); break;
      case 6:
        (*token)[choices.Below(static_cast<int>(token->size()))] =
            static_cast<char>(choices.Between('!', '~'));
        break;
      case 7:
        token->resize(
            choices.Between(1, choices.OneIn(2) ? 3000 : static_cast<int>(token->size()) + 1),
            token->back());
        break;
      case 8:
        *token =
            Cat(WholeNumber(choices.OneIn(2) ? *token : word).value_or(0) + choices.Between(-2, 2));
        break;
      default: *token = word;
    }
  } while (choices.OneIn(2));
  return changed.Text();
}

}  // namespace crosscheck
