#include "base/testing.h"
#include "contest/marking.h"

namespace crosscheck {
namespace {

const ProblemIndex& Problems() {
  static const ProblemIndex index({{"A", {"rook"}}, {"B", {"queens", "Two Queens"}}});
  return index;
}

Attribution Attributed(const std::vector<std::string>& files, const std::string& roster = "",
                       const std::string& pattern = "") {
  static const Language language = {.name = "cpp"};
  const fs::path top = NewTestFolder() / "week 3";
  Must(MakeFolders(top));
  Discovery found;
  for (const std::string& file : files)
    found.submissions.push_back({top / file, "/dev/null", &language});
  Clues clues = {Problems()};
  if (!roster.empty()) clues.roster = Must(Roster::Parse("roster.csv", roster));
  if (!pattern.empty()) clues.pattern = Must(CompileUserPattern(pattern));
  return Must(Attribute({top}, found, clues));
}

// "ana:AAB bob:B ?1" has a label for each attempt, and counts the unassigned files.
std::string Sheet(const std::vector<std::string>& files, const std::string& roster = "",
                  const std::string& pattern = "") {
  const Attribution attribution = Attributed(files, roster, pattern);
  std::vector<std::string> rows;
  rows.reserve(attribution.hand_ins.size());
  for (const auto& [entrant, attempts, row] : attribution.hand_ins)
    rows.push_back(Cat(entrant, ":", std::string(attempts[0].size(), 'A'),
                       std::string(attempts[1].size(), 'B')));
  if (!attribution.unassigned.empty()) rows.push_back(Cat("?", attribution.unassigned.size()));
  return Join(rows, " ");
}

TEST(Attribution, FollowsTheShapeOfTheFolders) {
  EXPECT_EQ(Sheet({"ana/a.cpp", "ana/QUEENS.cpp", "bob/B/main.cpp"}), "ana:AB bob:B");
  EXPECT_EQ(Sheet({"A/ana.cpp", "A/bob.cpp", "two_queens/Ana.cpp"}), "ana:AB bob:A");
  EXPECT_EQ(Sheet({"7b/ana.zip/ana/src/A.cpp", "7b/bob.tar.gz/Problem B.cpp"}), "ana:A bob:B");
  EXPECT_EQ(Sheet({"pupil10/A.cpp", "pupil2/A.cpp", "17/B.cpp"}), "17:B pupil2:A pupil10:A");
  EXPECT_EQ(Sheet({"ana/try1/A.cpp", "ana/try2/A.cpp", "bob/A/slow.cpp", "bob/A/fast.cpp"}),
            "ana:AA bob:AA");
}

TEST(Attribution, KnowsASingleEntrant) {
  EXPECT_EQ(Sheet({"ana/A.cpp", "ana/B/mine.cpp"}), "ana:AB");
  EXPECT_EQ(Sheet({"ana/A/this.cpp", "ana/B/that.cpp"}), "ana:AB");
  EXPECT_EQ(Sheet({"ana/A/1.cpp", "ana/A/2.cpp"}), "ana:AA");
  EXPECT_EQ(Sheet({"A/ana.cpp"}), "ana:A");
  EXPECT_EQ(Sheet({"A.cpp", "B.cpp"}), "week 3:AB");
}

TEST(Attribution, ListsWhatItWouldHaveToGuess) {
  EXPECT_EQ(Sheet({"ana/A.cpp", "bob/homework.cpp", "B.cpp", "cy.cpp"}), "ana:A bob: ?3");
  EXPECT_EQ(Sheet({"ana/A/B.cpp", "bob/A.cpp"}), "ana: bob:A ?1");
  const std::vector<std::string> school = {"7a/ana/A.cpp", "7a/bob/A.cpp", "7b/cy/A.cpp",
                                           "7b/di/A.cpp"};
  EXPECT_EQ(Sheet(school), "?4");
  EXPECT_EQ(Sheet(school, "name\nAna\nBob\nCy\nEd\n"), "Ana:A Bob:A Cy:A di:A Ed:");
}

TEST(Attribution, ReadsExports) {
  EXPECT_EQ(Sheet({"Ana Silva_12_assignsubmission_file/A.cpp",
                   "Ana Silva_13_assignsubmission_file_/A.cpp",
                   "Bo_7_assignsubmission_file_queens.cpp", "A.cpp"}),
            "Ana Silva (12):A Ana Silva (13):A Bo:B ?1");
  EXPECT_EQ(Sheet({"A - Ana Silva.cpp", "A(1) - Ana Silva.cpp", "Bo Li - queens.cpp"}),
            "Ana Silva:AA Bo Li:B");
  EXPECT_EQ(
      Sheet({"000001-ana-A-g++-20260101100000.cpp", "12-000002-7-bo-li-B.cpp", "000003-ana-Z.cpp"}),
      "ana:A bo-li:B ?1");
  EXPECT_EQ(Sheet({"c1.s5.t7.pA.cpp.0.x.cpp", "c1.s6.t8.p31.cpp.0.queens.cpp",
                   "c1.s9.t8.p32.cpp.0.x.cpp"}),
            "t7:A t8:B ?1");
}

TEST(Attribution, KeepsPeopleApart) {
  EXPECT_EQ(Sheet({"ana/A - Kopie.cpp", "bob/A - Kopie.cpp", "bob/B - Second Try.cpp"}),
            "ana:A bob:AB");
  EXPECT_EQ(Sheet({"one/A - Ana Li.cpp", "two/B - Ana Li.cpp"}), "Ana Li:AB");
  EXPECT_EQ(Sheet({"A - ana.cpp", "A - bob.cpp"}), "ana:A bob:A");
  EXPECT_EQ(Sheet({"7b - rook.zip/ana.cpp", "7b - rook.zip/bob.cpp"}), "ana:A bob:A");
  EXPECT_EQ(Sheet({"7b/A/1001.cpp", "7b/A/1002.cpp"}), "1001:A 1002:A");
  EXPECT_EQ(Sheet({"submission_101/A.cpp", "submission_102/A.cpp"}),
            "submission_101:A submission_102:A");
  EXPECT_EQ(Sheet({"7a/A/ana.cpp", "7a/B/ana.cpp", "7a/A/bo.cpp", "7a/B/bo.cpp", "cy/A.cpp"}),
            "cy:A ?4");
  EXPECT_EQ(Sheet({"000002-7-Ivan-A.cpp", "000003-9-Ivan-A.cpp"}), "Ivan (7):A Ivan (9):A");
  EXPECT_EQ(Attributed({"A/solution1.cpp", "A/solution2.cpp"}).warnings.size(), 1);
}

TEST(Attribution, GivesNamesakesARowEach) {
  const std::vector<std::string> school = {"7a/ana/A.cpp", "7a/bo/A.cpp", "7b/ana/A.cpp",
                                           "7b/cy/B.cpp"};
  EXPECT_EQ(Sheet(school, "name,class\nAna,7b\nBo,7a\nCy,7b\nAna,7a\n"),
            "Ana (7a):A Ana (7b):A Bo:A Cy:B");
  EXPECT_EQ(Sheet(school, "name,class\nAna,7b\nBo,7a\nCy,7b\n"), "Ana:A Ana (7a):A Bo:A Cy:B");
  EXPECT_EQ(Sheet({"7a/Ana_1_assignsubmission_file/A.cpp", "7b/Ana_2_assignsubmission_file/A.cpp"}),
            "Ana (7a):A Ana (7b):A");
  EXPECT_EQ(Sheet({"Li Wei/A.cpp", "Wei Li/A.cpp"}, "name\nLi Wei\n"), "Li Wei:A Wei Li:A");
}

TEST(Attribution, KeepsOnePersonsWorkTogether) {
  const char* roster = "name\nAna\nBo\n";
  EXPECT_EQ(Sheet({"one/ana/A.cpp", "one/bo/A.cpp", "two/ana/B.cpp", "two/bo/B.cpp"}, roster),
            "Ana:AB Bo:AB");
  EXPECT_EQ(Sheet({"7a/ana/A.cpp", "7a/bo/A.cpp", "late/ana/A.cpp"}, roster), "Ana:AA Bo:A");
  EXPECT_EQ(Sheet({"101/ana_A.cpp", "102/ana_A.cpp"}, "", "^([a-z]+)_([A-Z])"), "ana:AA");
  EXPECT_EQ(Sheet({"A/Jose.cpp", "B/José.cpp"}, "name\nJosé\n"), "José:AB");
}

TEST(Attribution, TakesWholeNamesWhereAPatternCutsThem) {
  EXPECT_EQ(Sheet({"ana_silva_A.cpp", "bob_silva_A.cpp", "hw_cy_A.cpp"}, "", "([a-z]+)_([A-Z])"),
            "ana_silva:A bob_silva:A cy:A");
  EXPECT_EQ(Sheet({"A_ana_silva.cpp", "A_ana_lund.cpp", "A_bo_1.cpp", "A_bo_2.cpp"}, "",
                  "(?<problem>[A-Z])_(?<entrant>[a-z]+)"),
            "ana_lund:A ana_silva:A bo:AA");
  EXPECT_EQ(Sheet({"A_ana_v1.cpp", "A_ana_final.cpp", "B_ana.cpp", "A_bo.cpp"}, "",
                  "(?<problem>[A-Z])_(?<entrant>[a-z]+)"),
            "ana:AAB bo:A");
  EXPECT_EQ(Sheet({"ana_silva_A_1.cpp", "bob_silva_A_1.cpp"}, "", "_([^_]+)_([A-Z])_"),
            "ana_silva:A bob_silva:A");
}

TEST(Attribution, TakesAPattern) {
  const std::vector<std::string> files = {"ana_A_2.cpp", "ana_A_10.cpp", "bo_queens_1.cpp",
                                          "bo_Z_1.cpp"};
  EXPECT_EQ(Sheet(files), "?4");
  EXPECT_EQ(Sheet(files, "", R"(^([a-z]+)_([^_]+)_)"), "ana:AA bo:B ?1");
  const Attribution named =
      Attributed(files, "", R"((?<entrant>[a-z]+)_(?P<problem>\w+)_(?<attempt>\d+))");
  EXPECT_THAT(named.hand_ins[0].attempts[0].back().path, HasSubstr("_10"));
  for (const char* bad : {"(", "a", "(?<pupil>a)"})
    EXPECT_FALSE(CompileUserPattern(bad).ok()) << bad;
}

std::vector<std::string> Titles(const Roster& roster) {
  std::vector<std::string> titles(roster.rows().size());
  std::ranges::transform(roster.rows(), titles.begin(), &RosterRow::title);
  return titles;
}

TEST(Roster, IsReadAsSpreadsheetsSaveIt) {
  const std::vector<std::string> names = {"Silva, Ana", "Émile"};
  for (const char* text : {"name\nSilva, Ana\nÉmile", "id,name\n1,\"Silva, Ana\"\n\n2, Émile \n,\n",
                           "\xEF\xBB\xBF"
                           "Class 7b;;\r\n\r\nId;NAME;Mail\r\n1;Silva, Ana;\r\n2;Émile;\r\n",
                           "Name\tid\rSilva, Ana\t1\rÉmile\t2\r"}) {
    const Roster roster = Must(Roster::Parse("r.csv", text));
    EXPECT_EQ(Titles(roster), names) << text;
    EXPECT_THAT(roster.warnings(), IsEmpty());
    EXPECT_EQ(roster.Find("ana_silva"), names[0]);
    EXPECT_EQ(roster.Find("emile"), names[1]);
  }
}

TEST(Roster, MayHaveTheNameInTwoColumns) {
  for (const char* text : {"First name,Last name\nAna,Silva", "name;first_name\nSilva;Ana",
                           "Surname\tName\nSilva\tAna", "Name,First name\nAna Silva,Ana",
                           "Last Name,First Name,Full name\nSilva,Ana,Ana Silva"})
    EXPECT_THAT(Titles(Must(Roster::Parse("r.csv", text))), testing::ElementsAre("Ana Silva"))
        << text;
}

TEST(Roster, MayBeUtf16) {
  const std::string_view bytes("\xFF\xFEn\0a\0m\0e\0\n\0Z\0o\0\xEB\0", 18);
  EXPECT_THAT(Titles(Must(Roster::Parse("r.txt", bytes))), testing::ElementsAre("Zoë"));
}

TEST(Roster, NamesWhatIsWrong) {
  const auto error = [](const char* text) {
    return MessageOf(Roster::Parse("r.csv", text).status());
  };
  EXPECT_THAT(error("pupil\nana\n"), HasSubstr("heading"));
  EXPECT_THAT(error("name\n"), HasSubstr("no name"));
  EXPECT_THAT(error("name\nana\nZo\xEB\n"), HasSubstr("r.csv:3: this is not UTF-8"));
  EXPECT_THAT(error("name\n\"ana\nbob\n"), HasSubstr("never closed"));
  const Roster twins = Must(Roster::Parse("r.csv", "name\nLi Wei\nWei Li\nli wei\n"));
  EXPECT_EQ(twins.warnings().size(), 1);
  EXPECT_EQ(twins.Find("wei li"), "Wei Li");
  EXPECT_EQ(twins.Find("Wéi Li"), std::nullopt);
}

Graded Passing(Verdict verdict, uint64_t passed, uint64_t tests) {
  return {.verdict = verdict, .tests = tests, .tests_passed = passed};
}

TEST(Marks, OnlyAnAcceptedProgramHasEveryPoint) {
  const Scale by_tests = {Scoring::kTests};
  EXPECT_EQ(ScoreOf(Passing(Verdict::kRE, 2, 3), by_tests), 66.67);
  EXPECT_EQ(ScoreOf(Passing(Verdict::kWA, 3, 3), by_tests), 75);
  EXPECT_EQ(ScoreOf(Passing(Verdict::kWA, 99'999, 100'000), by_tests), 99.99);
  EXPECT_EQ(ScoreOf(Passing(Verdict::kCE, 0, 0), by_tests), 0);
  EXPECT_EQ(ScoreOf(Passing(Verdict::kWA, 2, 3), {}), 0);
  EXPECT_EQ(ScoreOf(Passing(Verdict::kAC, 0, 0), {}), 100);
  EXPECT_EQ(ScoreOf(Passing(Verdict::kError, 0, 0), {}), std::nullopt);
}

TEST(Marks, AnAttemptWithoutAScoreKeepsTheMarkOpen) {
  const auto best = [](std::initializer_list<Verdict> verdicts) {
    std::vector<JudgedAttempt> attempts;
    for (const Verdict verdict : verdicts) attempts.emplace_back(Passing(verdict, 0, 0));
    return BestAttempt(attempts, {});
  };
  EXPECT_EQ(best({Verdict::kAC, Verdict::kWA, Verdict::kError}), 0);
  EXPECT_EQ(best({Verdict::kError, Verdict::kWA}), 0);
  EXPECT_EQ(best({Verdict::kWA, Verdict::kWA, Verdict::kCE}), 1);
}

TEST(Marks, SourcesAreTheSameButForSpacingAndComments) {
  const std::string digest = SourceDigest("#include <a>\nint x = 1;", "cpp");
  EXPECT_EQ(SourceDigest("#include<a> // mine\n\nint  x=1; /* too */", "cpp"), digest);
  EXPECT_NE(SourceDigest("#include <b>\nint x = 1;", "cpp"), digest);
  EXPECT_NE(SourceDigest("s = 'a #b'", "python"), SourceDigest("s = 'a #c'", "python"));
  EXPECT_EQ(SourceDigest("# nothing\n", "python"), "");
}

}  // namespace
}  // namespace crosscheck
