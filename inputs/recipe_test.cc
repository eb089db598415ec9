// Large inputs: their shapes, their bounds, and learning those from a validator.
#include <unordered_set>

#include "base/testing.h"
#include "inputs/check.h"
#include "inputs/collisions.h"
#include "inputs/describe.h"
#include "inputs/format_file.h"
#include "inputs/learn.h"
#include "inputs/recipe_maker.h"

namespace crosscheck::inputs {
namespace {

constexpr const char* kCasesWithASum =
    "t  1..10000\nt times:\n  n  1..200000; total(n) <= 200000\n  a[n]  1..9";
constexpr const char* kTreeOfNine = "n  9..9\nn-1 times:\n  u v  u, v 1..n; (u, v) tree on 1..n";

// Of the input in which the field called `name` has that shape, on one line.
std::string InShape(const char* file, const std::string& name, const Shape& shape) {
  const Format format = Must(ReadFormat(file));
  Recipe recipe = RecipeMaker(format).Largest();
  for (const Part* part : format.Parts()) {
    if (WithNames(format).fields[part->field].name == name) recipe.shapes[part->field] = shape;
  }
  return Join(Lines(Must(MakeInput(format, recipe).text)), " / ");
}

std::vector<std::string> RecipesAtTheBounds(const char* file) {
  const Format format = Must(ReadFormat(file));
  return Mapped(RecipeMaker(format).AtTheBounds(), [&](const Recipe& recipe) {
    return RecipeText(format, recipe, RangesIn(format, Must(MakeInput(format, recipe).text)));
  });
}

// What a validator that holds inputs against `file` teaches.
std::string LearntFrom(const char* file, const std::vector<std::string>& examples) {
  const Format truth = Must(ReadFormat(file));
  return Describe(LearnFormat(examples, [&](const std::string& text) {
    return !FlawIn(truth, text) && !Contains(text, "\n\n");
  }));
}

TEST(Recipe, ReachesEachBoundAloneAndTogether) {
  EXPECT_THAT(
      RecipesAtTheBounds(kCasesWithASum),
      testing::IsSupersetOf({"t = 1, n = 200,000, a random", "t = 1, n = 200,000, a all 9",
                             "t = 1, n = 200,000, a all 1", "t = 10,000, n = 1, a random"}));
  EXPECT_THAT(RecipesAtTheBounds("n m  n, m 1..10^4; n*m <= 20000\nn times:\n  s  m of [.#]"),
              testing::IsSupersetOf({"n = 10,000, m = 2, s random", "n = 1, m = 10,000, s random",
                                     "n = 141, m = 141, s random"}));
  EXPECT_THAT(RecipesAtTheBounds(
                  "n m  n 2..5000; m 0..5000\nm times:\n  u v  u, v 1..n; (u, v) simple graph"),
              testing::Contains(StartsWith("n = 100, m = 4,950")));
}

TEST(Recipe, GivesEachShape) {
  const char* list = "a[6]  1..60";
  EXPECT_EQ(InShape(list, "a", {Shape::kRising}), "1 11 21 31 41 51");
  EXPECT_EQ(InShape(list, "a", {Shape::kFalling}), "51 41 31 21 11 1");
  EXPECT_EQ(InShape(list, "a", {Shape::kMountain}), "1 21 41 51 31 11");
  EXPECT_EQ(InShape(list, "a", {Shape::kZigzag}), "1 51 11 41 21 31");
  EXPECT_EQ(InShape("a  1..10^9", "a", {Shape::kManyDivisors}), "931170240");
  EXPECT_EQ(InShape("a  1..10^18", "a", {Shape::kManyDivisors}), "897612484786617600");
  EXPECT_EQ(InShape("a  1..10^9", "a", {Shape::kPrimes, 1}), "999999937");
  EXPECT_THAT(InShape("s  8 of [ab]", "s", {Shape::kFibonacci}),
              testing::AnyOf("abaababa", "babbabab"));
  EXPECT_EQ(InShape(kTreeOfNine, "u", {Shape::kPath}),
            "9 / 1 2 / 2 3 / 3 4 / 4 5 / 5 6 / 6 7 / 7 8 / 8 9");
  EXPECT_EQ(InShape(kTreeOfNine, "u", {Shape::kStar}),
            "9 / 1 2 / 1 3 / 1 4 / 1 5 / 1 6 / 1 7 / 1 8 / 1 9");
  EXPECT_EQ(InShape(kTreeOfNine, "u", {Shape::kCaterpillar}),
            "9 / 1 2 / 1 3 / 3 4 / 3 5 / 5 6 / 5 7 / 7 8 / 7 9");
  EXPECT_EQ(InShape("n  7..7\np[n-1]  p 1..index", "p", {Shape::kBinaryTree}), "7 / 1 1 2 2 3 3");
  const char* graph = "n m  n 4..4; m 4..4\nm times:\n  u v  u, v 1..n; (u, v) simple graph";
  EXPECT_EQ(InShape(graph, "u", {Shape::kCycle}), "4 4 / 1 2 / 2 3 / 3 4 / 4 1");
  EXPECT_EQ(InShape(graph, "u", {Shape::kGrid}), "4 4 / 1 2 / 1 3 / 2 4 / 3 4");
}

TEST(Recipe, HasQueriesThatAllSpanEverything) {
  const Format format = Must(ReadFormat("n q  n, q 1..3\nq times:\n  l r  1 <= l <= r <= n"));
  EXPECT_THAT(Mapped(RecipeMaker(format).InEveryShape(),
                     [&](const Recipe& recipe) { return MakeInput(format, recipe).text; }),
              testing::Contains("3 3\n1 3\n1 3\n1 3\n"));
}

TEST(Recipe, AlwaysGivesTheSameValidInput) {
  for (const char* file :
       {kCasesWithASum, "n  1..10^5\np[n]  permutation",
        "n  2..10^5\np[n-1]  p 1..n, parents of a tree on 1..n",
        "n m  n 2..10^5; m n-1..10^5\nm times:\n  u v w  u, v 1..n; w -9..9, 2 decimals; (u, v) "
        "simple graph; (u, v) connected on 1..n",
        "n m  n 2..10^5; m 0..10^5\nm times:\n  u v  u, v 0..n-1; (u, v) acyclic",
        "n m  n, m 2..9000\nn times:\n  s  m of [.#S], one \"S\" in all",
        "n  1..10^5\na[n]  -10^18..10^18, sorted\nq  1..10^5\nq times:\n  one of:\n    1 x  x "
        "1..n\n    2 l r  1 <= l <= r <= n"}) {
    const Format format = Must(ReadFormat(file));
    const RecipeMaker maker(format, {}, {true, true});
    SeededChoices choices(1);
    std::vector<Recipe> recipes = maker.InEveryShape();
    while (recipes.size() < 150) recipes.push_back(maker.Changed(maker.Random(choices), choices));
    size_t made = 0;
    for (Recipe& recipe : recipes) {
      recipe.share = 0.002;
      const std::optional<std::string> text = MakeInput(format, recipe).text;
      ASSERT_EQ(MakeInput(format, recipe).text, text);
      if (!text) continue;
      ASSERT_EQ(FlawIn(format, *text), std::nullopt) << file << "\n" << text->substr(0, 200);
      ++made;
    }
    EXPECT_GT(made, 120U) << file;
  }
}

TEST(Recipe, KeysFallIntoOneBucket) {
  for (const bool is_reserved : {false, true}) {
    std::unordered_set<int64_t> table;
    if (is_reserved) table.reserve(3000);
    for (const int64_t key : KeysAgainstCpp(3000, 10'000'000, is_reserved)) {
      ASSERT_LE(key, 10'000'000);
      table.insert(key);
    }
    EXPECT_GT(table.bucket_size(0), 1900U);
  }
}

TEST(Recipe, AttacksOnlyTheTablesThatASourceNames) {
  const auto tables = [](const char* source) {
    return std::pair(HashTables::In(source).cpp, HashTables::In(source).python);
  };
  EXPECT_EQ(tables("#include <map>\nint main() {}"), std::pair(false, false));
  EXPECT_EQ(tables("#include <unordered_map>\nint main() {}"), std::pair(true, false));
  EXPECT_EQ(tables("print(len(set(input())))"), std::pair(false, true));
}

TEST(LearnSizes, FindsABoundOnASumOrAProduct) {
  EXPECT_THAT(LearntFrom(kCasesWithASum, {"2\n3\n1 2 1\n2\n4 4\n"}),
              testing::AllOf(HasSubstr(" 1..10000\n"), HasSubstr(" 1..200000; total("),
                             HasSubstr(") <= 200000")));
  EXPECT_THAT(LearntFrom("t  1..10000\nt times:\n  n  1..1000; total(n) <= 200000\n  a[n]  1..9",
                         {"2\n3\n1 2 1\n2\n4 4\n"}),
              HasSubstr(") <= 200000"));
  EXPECT_THAT(LearntFrom("n m  n, m 1..5000; n*m <= 30000\nn times:\n  s  m of [.#]",
                         {"2 3\n..#\n#..\n", "1 2\n..\n"}),
              HasSubstr("n 1..5000; m 1..5000; n*m <= 30000"));
}

TEST(LearnSizes, TakesPermutationsAndTreesToTheirBounds) {
  EXPECT_THAT(LearntFrom("n  1..20000\np[n]  permutation", {"3\n3 1 2\n", "4\n2 4 1 3\n"}),
              HasSubstr("n 1..20000\n"));
  EXPECT_THAT(LearntFrom("n  2..44850\np[n-1]  p 1..index", {"4\n1 1 3\n", "5\n1 2 2 1\n"}),
              HasSubstr("n 2..44850\n"));
}

TEST(LearnSizes, TakesNoSmallCoordinatesForKindsOfQuery) {
  EXPECT_THAT(LearntFrom("n  1..15\nn times:\n  l r h  0 <= l < r <= 900; h 1..500; r-l <= 97",
                         {"3\n1 2 4\n2 3 4\n6 7 1\n"}),
              testing::AllOf(HasSubstr("n 1..15"), testing::Not(HasSubstr("one of"))));
}

TEST(LearnSizes, FreesACountThatALengthEqualsByChance) {
  EXPECT_THAT(
      LearntFrom("n m  n 1..500; m 1..900\nn times:\n  s  1..9 of [a-z]\nm times:\n  t  3 of [A-Z]",
                 {"2 3\nfrog\nnewts\nABC\nDEF\nXYZ\n"}),
      HasSubstr("n 1..500; m 1..900"));
}

TEST(LearnSizes, StretchesAnExampleWhoseRuleIsNotKnown) {
  const auto has_a_wall_around_a_floor = [](const std::string& text) {
    const std::vector<std::string_view> words = Words(text);
    const std::string wall(words.back().size(), '#');
    return words.size() >= 5 && words[0] == Cat(words.size() - 2) && words[1] == Cat(wall.size()) &&
           words.size() <= 302 && wall.size() <= 300 && words[2] == wall && words.back() == wall &&
           Contains(text, ".") &&
           std::all_of(words.begin() + 2, words.end(),
                       [](std::string_view row) { return row[0] == '#' && row.back() == '#'; });
  };
  const std::vector<std::string> examples = {"4 5\n#####\n#..##\n##..#\n#####\n",
                                             "3 4\n####\n#..#\n####\n"};
  EXPECT_THAT(Describe(LearnFormat(examples, has_a_wall_around_a_floor)),
              testing::ContainsRegex("n 3..300; m [34]..300"));
}

TEST(LearnSizes, MarksASizeThatTheValidatorDoesNotBound) {
  const auto learnt = [](const char* file) {
    const Format truth = Must(ReadFormat(file));
    const IsValid is_valid = [&](const std::string& text) { return !FlawIn(truth, text); };
    return Describe(
        LearnFormat(std::vector<std::string>{"3\n1 2 1\n"}, is_valid, {.longest_count = 1000}));
  };
  EXPECT_THAT(learnt("n  1..10^9\na[n]  1..9"), HasSubstr("n 1..1000?"));
  EXPECT_THAT(learnt("n  1..5000\na[n]  1..9"), HasSubstr("n 1..5000\n"));
}

}  // namespace
}  // namespace crosscheck::inputs
