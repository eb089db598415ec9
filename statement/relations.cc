#include "statement/relations.h"

#include "inputs/describe.h"

namespace crosscheck::statement {
namespace {

using inputs::Chain;

constexpr size_t kLargestSet = 30;

// Gives each mention's field, or kNone.
using FieldOf = std::function<int(const Mention&)>;

// -1, 0 or 1, as in a_{i-1}.
int StepOf(const Mention& mention) {
  if (!mention.has_running_index()) return 0;
  return mention.index.ends_with("+1") ? 1 : mention.index.ends_with("-1") ? -1 : 0;
}

class Binder {
 public:
  // False if the formula has a name that stands for nothing.
  bool Bind(Formula& formula) const {
    if (formula.op == Formula::kField) return BindName(formula);
    if (!std::ranges::all_of(formula.parts, [&](Formula& part) { return Bind(part); }))
      return false;
    if (formula.op != Formula::kAbs || formula.parts[0].op != Formula::kField) return true;
    const int field = formula.parts[0].field;
    if (reading.field(field).kind == inputs::Field::kString) formula = LengthOfString(field);
    return true;
  }

  const Sentence& sentence;
  const Interpretation& reading;
  FieldOf field_of;
  int last_step = 0;    // Of the item that the formula is checked at.
  int first_index = 1;  // What the statement's i is at the first item.
  std::string index;    // Its letter.

 private:
  Formula LengthOfString(int field) const {
    return reading.format().FormulaOf(reading.format().PartOf(field).length());
  }

  bool BindName(Formula& name) const {
    const Mention& mention = sentence.mentions[name.field];
    if (const int field = field_of(mention); field != kNone) {
      const int back = mention.has_running_index() ? last_step - StepOf(mention) : 0;
      name = {back == 1 ? Formula::kPrevious : Formula::kField, 1, field};
      return back <= 1;
    }
    if (const auto string = reading.length_names.find(mention.name);
        string != reading.length_names.end()) {
      name = LengthOfString(string->second);
      return true;
    }
    if (mention.name == index) {
      const int offset = first_index - 1 - last_step;
      name = {Formula::kIndex};
      if (offset != 0)
        name = Formula::Of(offset > 0 ? Formula::kAdd : Formula::kSubtract,
                           {name, Formula::Of(std::abs(offset))});
      return true;
    }
    // nm is a product.
    if (mention.name.size() != 2) return false;
    const int first = field_of({mention.name.substr(0, 1)});
    const int second = field_of({mention.name.substr(1), mention.index});
    name = Formula::Of(Formula::kMultiply,
                       {{Formula::kField, 1, first}, {Formula::kField, 1, second}});
    return first != kNone && second != kNone;
  }
};

class RelationReader {
 public:
  RelationReader(const Sentence& sentence, const Math& math, Interpretation& reading)
      : sentence_(sentence), math_(math), chain_(math.chain), reading_(reading) {
    for (const int place : math.mentions) mentions_.push_back(sentence.mentions[place]);
  }

  bool Run() {
    if (math_.kind == Math::kUnparsed) return false;
    if (math_.kind == Math::kSet) return ReadSet();
    if (math_.kind != Math::kChain) return ReadTuples();
    if (IsAboutIndexes() || NamesALength()) return true;
    // "If t = 0" and "the case t = 0" are no rules.
    if (chain_.links[0].op == Formula::kEqual && chain_.links.size() == 1 &&
        sentence_.has_words() && !chain_.terms[1].empty() && chain_.terms[1][0].is_number() &&
        NameIn(chain_.terms[0]) != nullptr)
      return false;
    if (!CollapseList()) return false;
    if (chain_.links.empty() || ReadOrderOfItems() || ReadLongNumber()) return true;
    if (!HasPlainIndexes()) return false;
    // The bars around 0110 may mean its length.
    const bool means_length =
        std::ranges::any_of(mentions_, [](const Mention& one) { return Lower(one.name) == "s"; });
    if (means_length) MakeStrings();
    return ReadChain() || (!means_length && MakeStrings() && ReadChain());
  }

 private:
  const Mention* NameIn(const std::vector<Formula>& term) const {
    return term.size() == 1 && term[0].op == Formula::kField ? &sentence_.mentions[term[0].field]
                                                             : nullptr;
  }

  std::vector<int> FieldsIn(const std::vector<Formula>& term) const {
    std::vector<int> fields;
    for (const Formula& name : term) {
      const std::vector<int> own = name.op == Formula::kField
                                       ? reading_.FieldsOf(sentence_.mentions[name.field])
                                       : std::vector<int>();
      if (own.empty()) return {};
      Extend(fields, own);
    }
    return fields;
  }

  bool IsIndex(const Mention& mention) const {
    return mention.index.empty() && Mention{"", mention.name}.has_running_index() &&
           reading_.FieldsOf(mention).empty();
  }

  bool IsAboutIndexes() const {
    return std::ranges::any_of(mentions_, [&](const Mention& one) { return IsIndex(one); }) &&
           std::ranges::none_of(mentions_, &Mention::has_running_index);
  }

  // n = |s|, where n is not in the input.
  bool NamesALength() {
    if (chain_.links.size() != 1 || chain_.links[0].op != Formula::kEqual || mentions_.size() != 2)
      return false;
    for (const int side : {0, 1}) {
      const Mention* name = NameIn(chain_.terms[side]);
      const std::vector<Formula>& other = chain_.terms[1 - side];
      if (name == nullptr || !reading_.FieldsOf(*name).empty() || other.empty() ||
          other[0].op != Formula::kAbs)
        continue;
      const std::vector<int> string = FieldsIn(other[0].parts);
      if (string.size() == 1 && reading_.TryString(string[0]))
        return reading_.length_names[name->name] = string[0], true;
    }
    return false;
  }

  bool NoteEach(const std::string& note, const std::vector<int>& fields) {
    return !fields.empty() &&
           std::ranges::all_of(fields, [&](int field) { return reading_.TryNote(note, {field}); });
  }

  bool NoteOrder(Chain::Link link, const std::vector<int>& fields) {
    if (link.op == Formula::kDiffers) return NoteEach("x0 distinct", fields);
    return link.op != Formula::kEqual &&
           NoteEach(Cat("x0 sorted", link.reversed ? " downwards" : "",
                        link.op == Formula::kLess ? ", distinct" : ""),
                    fields);
  }

  // Makes one term of x_1 < x_2 < ... < x_n.
  bool CollapseList() {
    const auto dots = std::ranges::find_if(chain_.terms, &std::vector<Formula>::empty);
    if (dots == chain_.terms.end()) return true;
    const Mention* name = dots == chain_.terms.begin() ? nullptr : NameIn(dots[-1]);
    if (name == nullptr) return false;
    const auto belongs = [&](const std::vector<Formula>& term) {
      return term.empty() || (NameIn(term) != nullptr && NameIn(term)->name == name->name);
    };
    const auto first = std::ranges::find_if(chain_.terms, belongs) - chain_.terms.begin();
    const auto end = std::find_if_not(chain_.terms.begin() + first, chain_.terms.end(), belongs) -
                     chain_.terms.begin();
    if (end <= dots - chain_.terms.begin() ||
        !NoteOrder(chain_.links[first], FieldsIn(chain_.terms[first])))
      return false;
    chain_.terms.erase(chain_.terms.begin() + first + 1, chain_.terms.begin() + end);
    chain_.links.erase(chain_.links.begin() + first, chain_.links.begin() + end - 1);
    return std::ranges::none_of(chain_.terms, &std::vector<Formula>::empty);
  }

  // a_i != a_j, or a_i < a_{i+1}.
  bool ReadOrderOfItems() {
    const Mention* left = NameIn(chain_.terms.front());
    const Mention* right = NameIn(chain_.terms.back());
    if (chain_.links.size() != 1 || left == nullptr || right == nullptr ||
        left->name != right->name || !left->has_running_index() || !right->has_running_index() ||
        left->index == right->index || Contains(left->index, ","))
      return false;
    Chain::Link link = chain_.links[0];
    const bool are_neighbours = left->index[0] == right->index[0];
    if (are_neighbours && link.op == Formula::kDiffers) return false;
    link.reversed ^= are_neighbours ? StepOf(*left) > StepOf(*right) : left->index > right->index;
    return NoteOrder(link, FieldsIn(chain_.terms[0]));
  }

  // 1 <= n <= 10^100.
  bool ReadLongNumber() {
    const Formula& bound = chain_.terms.back()[0];
    if (bound.op != Formula::kPower || !bound.Fields().empty() || chain_.links.size() > 2 ||
        (chain_.links.size() == 2 && chain_.terms[0][0] != Formula::Of(1) &&
         chain_.terms[0][0] != Formula::Of(0)))
      return false;
    const auto zeros = static_cast<int64_t>(std::min<inputs::Real>(bound.parts[1].number, 1e9));
    const bool is_below = chain_.links.back().op == Formula::kLess;
    return NoteEach(
        Cat("x0 1..", zeros + (is_below ? 0 : 1), " of [0-9], a number",
            chain_.terms[0][0] == Formula::Of(0) && chain_.links[0].op == Formula::kAtMost
                ? " from 0"
                : "",
            is_below ? "" : Cat(" up to 10^", zeros)),
        FieldsIn(chain_.terms.end()[-2]));
  }

  // All speak of one item, or of it and the one before. a_{ij} = a_{ji} does not.
  bool HasPlainIndexes() const {
    std::set<std::string> indexes;
    for (const Mention& mention : mentions_) {
      if (!mention.has_running_index() || mention.is_in_list) continue;
      std::string letters = mention.index;
      std::erase_if(letters, [](char letter) { return letter < 'a'; });
      if (std::set(letters.begin(), letters.end()).size() < letters.size() ||
          (letters.size() > 1 && StepOf(mention) != 0))
        return false;
      indexes.insert(letters);
    }
    const size_t terms_with_names =
        std::ranges::count_if(chain_.terms, [&](const std::vector<Formula>& term) {
          return std::ranges::any_of(term[0].Fields(), [&](int place) {
            return sentence_.mentions[place].has_running_index();
          });
        });
    return terms_with_names < 2 || indexes.size() < 2 ||
           (indexes.size() == 2 && indexes.rbegin()->starts_with(*indexes.begin()));
  }

  bool MakeStrings() {
    bool changed = false;
    for (const std::vector<Formula>& term : chain_.terms) {
      for (const Formula& formula : term) {
        for (const int field :
             formula.op == Formula::kAbs ? FieldsIn(formula.parts) : std::vector<int>()) {
          const bool has_sign = reading_.shown().fields[field].least < 0;
          changed |= reading_.field(field).kind != inputs::Field::kString && !has_sign &&
                     reading_.TryString(field);
        }
      }
    }
    return changed;
  }

  // For one kind of query, and for the member of each family that has the place `member`.
  bool ReadChainFor(int query, size_t member) {
    const auto candidates = [&](const Mention& mention) {
      std::vector<int> fields = reading_.FieldsOf(mention);
      const auto is_own = [&](int field) { return reading_.QueryOf(field) == query; };
      const bool has_own = std::ranges::any_of(fields, is_own);
      std::erase_if(fields, [&](int field) {
        return !is_own(field) && (has_own || reading_.QueryOf(field) != 0);
      });
      return fields;
    };
    Binder binder = {sentence_, reading_, [&](const Mention& mention) {
                       const std::vector<int> fields = candidates(mention);
                       return fields.empty() ? kNone : fields[std::min(member, fields.size() - 1)];
                     }};
    std::vector<int> firsts = {1, 2};
    binder.last_step = -1;
    for (const Mention& mention : mentions_) {
      if (!mention.has_running_index()) continue;
      binder.last_step = std::max(binder.last_step, StepOf(mention));
      binder.index = mention.index.substr(0, 1);
      if (reading_.first_indexes.contains(mention.name))
        firsts = {reading_.first_indexes.at(mention.name)};
    }
    for (const int first : firsts) {
      binder.first_index = first;
      Chain chain = chain_;
      for (std::vector<Formula>& term : chain.terms) {
        // Another kind of query has them.
        std::erase_if(term, [&](const Formula& name) {
          return !FieldsIn({name}).empty() && candidates(sentence_.mentions[name.field]).empty();
        });
        if (term.empty()) return true;
        if (!std::ranges::all_of(term, [&](Formula& formula) { return binder.Bind(formula); }))
          return false;
      }
      if (reading_.TryChain(chain)) return true;
      if (std::ranges::none_of(mentions_, [&](const Mention& one) { return IsIndex(one); })) break;
    }
    return false;
  }

  bool ReadChain() {
    std::map<int, size_t> members;  // By the kind of query.
    for (const Mention& mention : mentions_) {
      std::map<int, size_t> own;
      for (const int field : reading_.FieldsOf(mention)) ++own[reading_.QueryOf(field)];
      for (const auto& [query, count] : own) members[query] = std::max(members[query], count);
    }
    if (members.empty()) members[0] = 1;
    bool whole = true;
    for (const auto& [query, count] : members) {
      for (size_t member = 0; member < count; ++member) whole &= ReadChainFor(query, member);
    }
    return whole;
  }

  bool ReadSet() {
    const std::vector<int> fields = FieldsIn(chain_.terms[0]);
    const std::vector<Formula>& members = chain_.terms[1];
    if (members.size() > kLargestSet || !std::ranges::all_of(members, &Formula::is_number))
      return false;
    const std::vector<std::string> numbers =
        Mapped(members, [](const Formula& one) { return Cat(static_cast<double>(one.number)); });
    if (std::ranges::any_of(math_.words, [](const std::string& word) { return word.size() > 1; }))
      return NoteEach("x0 one of " + Join(Mapped(math_.words, inputs::QuotedWord), " "), fields);
    const std::string letters = Join(math_.words, "") + Join(numbers, "");
    return !fields.empty() && std::ranges::all_of(fields, [&](int field) {
      return reading_.TryNote(IsText(reading_.field(field)) || numbers.empty()
                                  ? "x0 " + inputs::AlphabetText(inputs::AlphabetOf(letters))
                                  : "x0 one of " + Join(numbers, " "),
                              {field});
    });
  }

  bool ReadTuples() {
    const std::vector<int> left = FieldsIn(chain_.terms[0]);
    const std::vector<int> right = FieldsIn(chain_.terms[1]);
    if (left.size() < 2 || left.size() > 3) return false;
    const size_t size = left.size();
    if (const std::vector<Formula>& point = chain_.terms[1];
        size == 2 && point.size() == 2 && std::ranges::all_of(point, &Formula::is_number))
      return reading_.TryNote(Cat("x0 != ", inputs::RealText(point[0].number),
                                  " or x1 != ", inputs::RealText(point[1].number)),
                              left);
    if (size == right.size() && std::ranges::is_permutation(left, right) &&
        mentions_.front().index != mentions_.back().index)
      return reading_.TryNote(
          Cat(size == 2 ? "(x0, x1)" : "(x0, x1, x2)", " distinct",
              math_.kind == Math::kOtherSets || left != right ? " in either order" : ""),
          left);
    if (size != 2 || right.size() != 2 || math_.kind == Math::kOtherSets) return false;
    return reading_.TryNote("x0 != x2 or x1 != x3", {left[0], left[1], right[0], right[1]});
  }

  const Sentence& sentence_;
  const Math& math_;
  Chain chain_;
  Interpretation& reading_;
  std::vector<Mention> mentions_;
};

}  // namespace

bool ApplyRelation(const Sentence& sentence, const Math& math, Interpretation& reading) {
  return RelationReader(sentence, math, reading).Run();
}

std::optional<Formula> WithFields(const Sentence& sentence, const Formula& formula,
                                  const Interpretation& reading) {
  const Binder binder = {sentence, reading, [&](const Mention& mention) {
                           const std::vector<int> fields = reading.FieldsOf(mention);
                           return fields.size() == 1 ? fields[0] : kNone;
                         }};
  Formula bound = formula;
  return binder.Bind(bound) ? std::optional(bound) : std::nullopt;
}

}  // namespace crosscheck::statement
