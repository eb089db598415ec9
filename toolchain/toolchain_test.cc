#include "base/parallel.h"
#include "base/temp_folder.h"
#include "base/testing.h"
#include "toolchain/compile_cache.h"
#include "toolchain/java_classes.h"
#include "toolchain/language.h"
#include "toolchain/source_names.h"
#include "toolchain/tools.h"

namespace crosscheck {
namespace {

std::string Detect(std::string_view text) {
  const Languages languages = Must(LoadLanguages());
  const Language* language = LanguageByText(languages, text);
  return language == nullptr ? "none" : language->name;
}

TEST(Language, IsToldFromTheText) {
  for (const Language& language : Must(LoadLanguages()))
    EXPECT_EQ(Detect(language.probe), language.name);
  EXPECT_EQ(
      Detect("#include <stdio.h>\n#include <vector>\nint main() { scanf(\"\"); printf(\"\"); }"),
      "cpp");
  EXPECT_EQ(Detect("Dear coach, here is my homework. I begin with the main idea.\n"), "none");
  EXPECT_EQ(Detect("import java.util.*\nfun main() { val n = Scanner(System.`in`).nextInt() }"),
            "kotlin");
  EXPECT_EQ(Detect("fun main() = repeat(readln().toInt()) { println(readln()) }"), "kotlin");
  EXPECT_EQ(Detect("class P { static void Main(string[] a) { Console.WriteLine(1); } }"), "csharp");
}

absl::StatusOr<Languages> WithSettings(std::string_view text) {
  const fs::path file = NewTestFolder() / "settings.json";
  Must(WriteFile(file, text));
  return LoadLanguages(file);
}

TEST(Language, SettingsChangeAndAddRows) {
  const Languages languages =
      Must(WithSettings("\xEF\xBB\xBF{\"languages\": [\r\n"
                        R"(
      {"name": "python", "time_factor": 9},
      {"name": "perl", "extensions": ["PL"], "source": "main.pl", "run": ["perl", "{box}/{source}"]}]})"));
  EXPECT_EQ(LanguageByExtension(languages, "a.py")->time_factor, 9);
  EXPECT_EQ(LanguageByExtension(languages, "a.py")->package, "python3");
  EXPECT_EQ(LanguageByExtension(languages, "a.pl")->name, "perl");
}

TEST(Language, BadSettingsNameThePlace) {
  EXPECT_THAT(MessageOf(WithSettings("{\n\"languages\": [,]}").status()),
              HasSubstr("line 2, column 15"));
  EXPECT_THAT(MessageOf(WithSettings(R"({"languages": [{"name": "c", "flags": []}]})").status()),
              HasSubstr("language 1: there is no field \"flags\""));
  EXPECT_THAT(MessageOf(WithSettings(R"({"languages": [{"name": "c", "run": "x"}]})").status()),
              HasSubstr("\"run\": type must be array"));
}

TEST(JavaClasses, AreFoundPastCommentsAndLiterals) {
  const JavaClasses classes = FindJavaClasses(R"(// public class Old {
      package a.b; /* class No { void main( */
      class Helper { char c = '{'; String s = "\" class X { void main("; Object o = Helper.class; }
      public final class Outer { public static class In { public static void main(String[] x) {} } })");
  EXPECT_EQ(classes.public_class, "Outer");
  EXPECT_EQ(classes.main_class, "a.b.Outer$In");
  EXPECT_EQ(FindJavaClasses("class A { }").main_class, "");
}

TEST(SourceNames, FollowTheText) {
  const std::string java = "public class A { static void main(String[] x) {} }";
  EXPECT_EQ(NamesFor({.source = "{public_class}.java"}, {java}).file, "A.java");
  EXPECT_EQ(NamesFor({.source = "A.java", .run = {"java", "{main_class}"}}, {java}).main_class,
            "A");
  EXPECT_EQ(NamesFor({.source = "a.{js_or_mjs}"}, {"import fs from 'fs'"}).file, "a.mjs");
  EXPECT_EQ(NamesFor({.source = "a.{js_or_mjs}"}, {"// import nothing"}).file, "a.js");
}

TEST(Toolchain, TheNextCompilerIsAnotherProgram) {
  const auto next = [](const std::string& names) {
    const std::optional<Language> language = WithNextCompiler({.compile = {names}, .run = {names}});
    return language ? Cat(language->compile[0], " ", language->run[0]) : "none";
  };
  EXPECT_EQ(next("cat|ls"), "ls ls");
  EXPECT_EQ(next("absent|cat|/bin/cat|ls"), "ls ls");
  EXPECT_EQ(next("cat|/bin/cat"), "none");
  EXPECT_EQ(next("cat|absent"), "none");
}

CompileCache::Entry Store(const CompileCache& cache, const std::string& key, const fs::path& work) {
  const fs::path built = FreshPath(work);
  Must(WriteFile(built / "program", key + std::string(1000, ' ')));
  return Must(cache.Store(key, built));
}

TEST(CompileCache, DropsTheOldestUnusedEntries) {
  const fs::path work = NewTestFolder();
  const CompileCache cache(work / "cache", 2500, work);
  const CompileCache::Entry in_use = Store(cache, "a", work);
  Store(cache, "b", work);
  Store(cache, "c", work);
  EXPECT_TRUE(cache.Find("a"));
  EXPECT_FALSE(cache.Find("b"));
  EXPECT_TRUE(cache.Find("c"));
}

TEST(CompileCache, NeverHandsOutADamagedEntry) {
  const fs::path work = NewTestFolder();
  const CompileCache cache(work / "cache", 1 << 20, work);
  const fs::path program = work / "cache/a/program";
  for (const std::function<void()>& damage : std::vector<std::function<void()>>{
           [&] { fs::resize_file(program, 10); }, [&] { fs::remove(program); },
           [&] { Must(WriteFile(program, std::string(1001, '\0'))); },
           [&] { fs::permissions(program, fs::perms::owner_read); }}) {
    Store(cache, "a", work);
    EXPECT_EQ(Trim(Must(ReadFile(Must(cache.Find("a")).folder / "program", 1))), "a");
    damage();
    EXPECT_FALSE(cache.Find("a"));
  }
}

TEST(CompileCache, LooksAtOtherEntriesOnlyWhenItsOwnCountPassesTheCap) {
  const fs::path work = NewTestFolder();
  const CompileCache cache(work / "cache", 2500, work);
  Store(cache, "a", work);
  Must(WriteFile(work / "cache/uncounted/program", std::string(9000, ' ')));
  Store(cache, "b", work);
  EXPECT_TRUE(Exists(work / "cache/uncounted"));
  Store(cache, "c", work);
  EXPECT_FALSE(Exists(work / "cache/uncounted"));
}

TEST(CompileCache, HandsOutWholeEntriesUnderContention) {
  const fs::path work = NewTestFolder();
  const CompileCache cache(work / "cache", 2500, work);
  ParallelFor(300, 8, [&](size_t i) {
    const std::string key = Cat(i % 7);
    std::optional<CompileCache::Entry> entry = cache.Find(key);
    if (!entry) entry = Store(cache, key, work);
    EXPECT_EQ(Trim(ReadFile(entry->folder / "program", 1).value_or("")), key);
  });
}

}  // namespace
}  // namespace crosscheck
