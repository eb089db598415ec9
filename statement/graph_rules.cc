#include "inputs/bounds.h"
#include "statement/prose_rules.h"

namespace crosscheck::statement {
namespace {

using inputs::Rule;

// Repeated lines with two vertices each, or a list with the parent of each vertex.
struct EdgeList {
  int from = kNone;  // kNone for parents.
  int to = kNone;
  int vertices = kNone;
};

// For a field without a stated bound: the first number before it that the examples stay within.
int VerticesOf(Interpretation& reading, int field) {
  if (const int stated = inputs::CountAbove(reading.format(), field);
      stated != kNone || !reading.field(field).guessed_most)
    return stated;
  for (const Rule& rule : reading.shown().rules) {
    if (rule.field == field && rule.kind == Rule::kAtMost &&
        reading.field(rule.other).repeat != reading.field(field).repeat &&
        reading.shown().fields[field].least >= 0)
      return rule.other;
  }
  return kNone;
}

std::vector<EdgeList> EdgeLists(Interpretation& reading) {
  std::vector<EdgeList> lists;
  const std::vector<int> values = reading.Values([](const inputs::Field& field) {
    return IsNumber(field) && IsRepeated(field) && field.decimals == 0;
  });
  int done = kNone;
  for (size_t i = 0; i + 1 < values.size(); ++i) {
    const int repeat = reading.field(values[i]).repeat;
    const int vertices = VerticesOf(reading, values[i]);
    if (repeat == done || reading.field(values[i + 1]).repeat != repeat ||
        reading.QueryOf(values[i]) != 0 || vertices == kNone ||
        VerticesOf(reading, values[i + 1]) != vertices)
      continue;
    lists.push_back({values[i], values[i + 1], vertices});
    done = repeat;
  }
  return lists;
}

bool HasOneLessThanVertices(const Interpretation& reading, const EdgeList& list) {
  return reading.format().PartOf(reading.field(list.to).repeat).tie ==
         inputs::Tie{list.vertices, 1, -1};
}

// A later list of pairs is most likely one of queries, unless it is as long as the first.
std::vector<EdgeList> GraphsOf(Interpretation& reading) {
  std::vector<EdgeList> lists = EdgeLists(reading);
  const auto tie = [&](const EdgeList& list) {
    return reading.format().PartOf(reading.field(list.to).repeat).tie;
  };
  if (lists.empty()) return lists;
  std::erase_if(lists,
                [&, first = tie(lists[0])](const EdgeList& list) { return tie(list) != first; });
  return lists;
}

std::vector<EdgeList> ParentLists(Interpretation& reading) {
  std::vector<EdgeList> lists;
  for (const int field : reading.Values(IsRepeated)) {
    const inputs::Tie& tie = reading.format().PartOf(reading.field(field).repeat).tie;
    if (IsNumber(reading.field(field)) && tie.offset == -1 && tie.factor == 1)
      return {{kNone, field, tie.field}};
  }
  return lists;
}

class GraphReader {
 public:
  GraphReader(Interpretation& reading, const GraphContext& context, bool guessed)
      : reading_(reading), context_(context), mark_(guessed ? "?" : "") {}

  int FirstVertex(const EdgeList& list) {
    const int field = list.from != kNone ? list.from : list.to;
    const inputs::Field& stated = reading_.field(field);
    if (!stated.guessed_least) return stated.least == 0 ? 0 : 1;
    const bool shows_zero =
        reading_.has_examples() &&
        std::min(reading_.shown().fields[field].least, reading_.shown().fields[list.to].least) == 0;
    return shows_zero ? 0 : context_.first_vertex.value_or(1);
  }

  // In `note`, EDGE stands for the pair and ALL for the vertices. A guess too must fit the
  // examples.
  bool Note(const EdgeList& list, const std::string& note) {
    const std::string text =
        ReplaceAll(ReplaceAll(note, "EDGE", list.from != kNone ? "(x2, x0)" : "x0"), "ALL",
                   FirstVertex(list) == 0 ? "0..x1-1" : "1..x1");
    const std::vector<int> fields = {list.to, list.vertices,
                                     list.from != kNone ? list.from : list.to};
    Interpretation trial = reading_;
    return trial.TryNote(text, fields) && reading_.TryNote(Cat(text, mark_), fields);
  }

  bool NoteAll(const std::string& note) {
    const std::vector<EdgeList> lists = GraphsOf(reading_);
    return !lists.empty() &&
           std::ranges::all_of(lists, [&](const EdgeList& list) { return Note(list, note); });
  }

  bool ForbidLoops() { return NoteAll("x0 != x2"); }
  bool ForbidRepeats() {
    return (!context_.is_directed && NoteAll("EDGE distinct in either order")) ||
           NoteAll("EDGE distinct");
  }

  bool MakeTree() {
    bool is_made = false;
    for (const EdgeList& list : EdgeLists(reading_))
      is_made |= HasOneLessThanVertices(reading_, list) && Note(list, "EDGE tree on ALL");
    for (const EdgeList& list : is_made ? std::vector<EdgeList>() : ParentLists(reading_)) {
      // If parents come first, they make a tree anyway.
      const bool is_ordered = std::ranges::any_of(reading_.format().rules, [&](const Rule& rule) {
        return rule.field == list.to && rule.kind == Rule::kCondition &&
               rule.formula.op <= Formula::kAtMost;
      });
      is_made |=
          is_ordered || (Note(list, "x0 ALL") && Note(list, "EDGE parents of a tree on ALL"));
    }
    return is_made || NoteAll("EDGE tree on ALL");
  }

  bool Connect() {
    if (context_.is_directed || !NoteAll("EDGE connected on ALL")) return false;
    for (const EdgeList& list : GraphsOf(reading_)) {
      const Formula fewest = Formula::Of(
          Formula::kSubtract, {reading_.format().FormulaOf(list.vertices), Formula::Of(1)});
      if (!HasOneLessThanVertices(reading_, list))
        reading_.TryChain({{{fewest}, {reading_.LengthOf(reading_.field(list.to).repeat)}},
                           {{Formula::kAtMost}},
                           !mark_.empty()});
    }
    return true;
  }

 private:
  Interpretation& reading_;
  const GraphContext& context_;
  std::string mark_;
};

constexpr std::string_view kLoops = "(?:self ?)?loops?";
constexpr std::string_view kRepeats =
    "(?:multi(?:ple)?|parallel|duplicated?|repeated|double) "
    "?(?:edges|roads|arcs|paths|connections)";

}  // namespace

GraphContext GraphContext::Of(std::span<const Prose> sentences) {
  static const Pattern graph = ProsePattern(
      "graph|edges?|roads?|tunnels?|bridges?|vertices|nodes|tree|connect(?:s|ed|ing|ions?)?|"
      "friends?|graphe|arêtes?|sommets|graf|kant(?:er)?|noder(?:na)?|граф\\w*|р[её]б[ер]\\w*|"
      "дорог\\w*");
  static const Pattern directed = ProsePattern("directed|one way|unidirectional|each direction");
  static const Pattern allows =
      ProsePattern("may|can|might|could|allowed|possibl[ey]|not necessarily");
  static const Pattern loops = ProsePattern(Cat(kLoops, "|itself|simple"));
  static const Pattern repeats =
      ProsePattern(Cat(kRepeats, "|multiple|more than one|several|simple"));
  static const Pattern numbered =
      ProsePattern("(?:numbered|indexed|labell?ed)(?: [a-z]+){0,4}? (?<first>E\\d+)");
  GraphContext context;
  for (const Prose& prose : sentences) {
    const std::string& text = prose.text();
    context.is_graph |= graph.Search(text).has_value();
    context.is_directed |= directed.Search(text).has_value();
    context.may_have_loops |= allows.Search(text) && loops.Search(text);
    context.may_repeat_edges |= allows.Search(text) && repeats.Search(text) && graph.Search(text);
    if (auto found = numbered.Search(text); found && !context.first_vertex)
      context.first_vertex = prose.PieceOf((*found)["first"]).text == "0" ? 0 : 1;
  }
  return context;
}

void ReadGraphRules(Prose& prose, const GraphContext& context, bool guessed) {
  static const std::string either = Cat("(?:", kLoops, "|", kRepeats, ")");
  static const Pattern lacks =
      ProsePattern(Cat("(?:no|without|neither|(?:not|doesnt|dont) (?:contain|have|be)(?: any)?) ",
                       either, "(?: ,?(?: ?(?:or|and|nor|no|any))* ?", either, ")?"));
  static const Pattern no_loops = ProsePattern(
      "(?:no|never|not) (?:[a-z]+ ){1,7}(?:itself|themselves)|(?:always "
      ")?(?:connects?|joins?|links?|identifiers of) (?:exactly )?two (?:different|distinct) "
      "[a-z]+");
  static const Pattern no_repeats = ProsePattern(
      "(?:{MOST}|never be more than) one (?:[a-z]+ "
      "){1,3}?(?:between|connect(?:s|ing)?|join(?:s|ing)?)(?: [a-z]+){1,6}|(?:each|every|any) "
      "(?:pair|two)(?: [a-z]+){1,8}? (?:{MOST} (?:once|one(?: [a-z]+){1,2})|(?:exactly|only) "
      "once)(?: in each direction)?|no (?:unordered )?(?:pair|edge|road)(?: [^ ,]+| , V\\d+){0,8}? "
      "(?:more than (?:once|one [a-z]+)|twice)|no two [a-z]+ (?:connect|join|link|[a-z]+ between) "
      "the same(?: [a-z]+){1,3}");
  static const Pattern simple =
      ProsePattern("(?<!not |necessarily )simple(?= (?:[a-z,]+ ){0,4}graph| and| ,|$)");
  static const Pattern connected = ProsePattern(
      "(?<=is )connected(?= , (?:meaning|that is|i e|so) )|"
      "(?<!not |necessarily |strongly )connected(?= (?:[a-z,]+ ){0,4}graph)|(?<=graph is |network "
      "is |_ and |_ , )connected(?! by| to| "
      "with)|(?:possible|able|can|path|route|way|reachable)(?: [a-z]+){0,6}? "
      "(?:any|every|each|all)(?: [a-z]+){1,5}? (?:any|every|each|all) other(?: "
      "[a-z]+){0,8}|(?:possible|able|can)(?: to)? reach (?:any|every|each|all)(?: [a-z]+){1,2} "
      "from(?: [a-z]+){1,3}(?: E\\d+)?|(?:path|route|way) between (?:any|every|each) (?:two|pair "
      "of) [a-z]+|from (?:any|every|each)(?: [a-z]+){1,7}? (?:any|every|each|all) other(?: "
      "[a-z]+){0,6}|(?:{LEAST} one )?(?:path|route|way) from (?:any|every|each)(?: "
      "[a-z]+){1,6}|(?:any|every|each|all)(?: [a-z]+){1,4}? (?:reachable|reached) from "
      "(?:any|every|each|all) other(?: [a-z]+)?");
  static const Pattern acyclic = ProsePattern(
      "acyclic|dag|(?:no|without|not (?:contain|have)(?: any)?) (?:directed )?cycles?|forest");
  static const Pattern tree = ProsePattern(
      "(?<!spanning |binary )(?:valid |rooted )?trees?|parents?|boss|superior|supervisor");
  static const Pattern one_path = ProsePattern(
      "(?:exactly one|a unique|only one) (?:simple )?(?:path|route|way)(?: [a-z]+){0,2} "
      "(?:between|from) (?:any|every|each|all)(?: [a-z]+){1,6}");
  Interpretation& reading = prose.reading;
  GraphReader graph(reading, context, guessed);
  prose.Apply(one_path, [&](const Prose::Match& /*match*/) { return graph.MakeTree(); });
  prose.Apply(lacks, [&](const Prose::Match& match) {
    static const Pattern repeats = ProsePattern(kRepeats);
    return (!Contains(match["0"], "loop") || graph.ForbidLoops()) &&
           (!repeats.Search(match["0"]) || graph.ForbidRepeats());
  });
  prose.Apply(no_loops, [&](const Prose::Match& /*match*/) { return graph.ForbidLoops(); });
  prose.Apply(no_repeats, [&](const Prose::Match& /*match*/) { return graph.ForbidRepeats(); });
  prose.Apply(simple, [&](const Prose::Match& /*match*/) {
    return graph.ForbidLoops() && graph.ForbidRepeats();
  });
  prose.Apply(connected, [&](const Prose::Match& /*match*/) { return graph.Connect(); });
  prose.Apply(acyclic, [&](const Prose::Match& /*match*/) {
    return graph.NoteAll(context.is_directed ? "EDGE acyclic" : "EDGE forest");
  });
  prose.Apply(tree, [&](const Prose::Match& match) {
    const bool has_no_edges = EdgeLists(reading).empty() && ParentLists(reading).empty();
    return has_no_edges ? match["0"].starts_with("tree") && !Contains(prose.text(), "guarantee")
                        : graph.MakeTree();
  });
}

void CompleteGraph(const GraphContext& context, Interpretation& reading) {
  GraphReader stated(reading, context, false);
  // "The rooms are numbered from 1 to n" is about whatever points to one.
  for (const int field : context.first_vertex ? reading.Values(IsRepeated) : std::vector<int>()) {
    if (!IsNumber(reading.field(field)) || !reading.field(field).guessed_most ||
        inputs::CountAbove(reading.format(), field) != kNone)
      continue;
    if (const int count = VerticesOf(reading, field); count != kNone)
      stated.Note({kNone, field, count}, "x0 ALL");
  }
  if (!context.is_graph) return;
  for (const EdgeList& list : EdgeLists(reading)) {
    if (reading.field(list.to).guessed_most &&
        inputs::CountAbove(reading.format(), list.to) == kNone)
      stated.Note(list, "x0, x2 ALL");
  }
  if (!reading.has_examples()) return;
  GraphReader guessed(reading, context, true);
  const std::vector<EdgeList> graphs = GraphsOf(reading);
  if (graphs.empty() || (HasOneLessThanVertices(reading, graphs[0]) && guessed.MakeTree())) return;
  if (!context.may_have_loops) guessed.ForbidLoops();
  if (!context.may_repeat_edges) guessed.ForbidRepeats();
}

}  // namespace crosscheck::statement
