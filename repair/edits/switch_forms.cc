#include "repair/edits/switch_forms.h"

#include <algorithm>

namespace crosscheck::edits {
namespace {

constexpr Form kIf = {"", "\nif($EDIT==$N){$CODE}else", "\n{$CODE}"};
constexpr Form kTernary = {"(", "\n$EDIT==$N?($CODE):", "\n($CODE))"};
constexpr Form kIfValue = {"(", "\nif($EDIT==$N){$CODE}else", "\n{$CODE})"};
constexpr Form kDropped = {"CrosscheckEdit.drop(", "\n$EDIT==$N?($CODE):", "\n($CODE))"};
constexpr std::string_view kGoReturn = "\nif $EDIT==$N {return $CODE}";

// Optimising would take several times as long as all the runs. System call 38 is setitimer, whose
// header could clash with the program's own names.
constexpr std::string_view kNativeHead = R"(#pragma GCC optimize("O0")
static int crosscheck_edit;
__attribute__((constructor(101))) static void crosscheck_choose(signed count, char** words) {
  long ms = 0, call = 38;
  for (const char* c = words[count - 1]; *c; ++c) crosscheck_edit = 10 * crosscheck_edit + *c - 48;
  for (const char* c = words[count - 2]; *c; ++c) ms = 10 * ms + *c - 48;
  long timer[4] = {0, 0, ms / 1000, ms % 1000 * 1000};
  __asm__ volatile("syscall" : "+a"(call) : "D"(2L), "S"(timer), "d"(0L) : "rcx", "r11", "memory");
}
)";

constexpr SwitchForms NativeForms(std::string_view language) {
  return {language,
          {kIf, kTernary, kTernary, kTernary},
          "crosscheck_edit",
          kNativeHead,
          "bits/stdc++.h"};
}

// An endless loop ends itself, since a new Java process costs as much as hundreds of runs.
constexpr std::string_view kJavaTail = R"(
final class CrosscheckEdit {
  static final java.io.InputStream in = System.in;
  private static final int edit = field(), ms = field();
  private static final long end = System.nanoTime() + 1000000L * ms;
  private static int asked;
  private static int field() {
    try {
      return Integer.parseInt(new java.lang.String(in.readNBytes($DIGITS)));
    } catch (java.io.IOException failure) {
      throw new java.lang.Error(failure);
    }
  }
  static int number() {
    if (++asked % 65536 == 0 && System.nanoTime() > end) throw new java.lang.Error("$TIME_IS_UP");
    return edit;
  }
  static void drop(Object step) {}
}
)";

constexpr std::array kForms = {
    NativeForms("cpp"),
    NativeForms("c"),
    SwitchForms{.language = "java",
                .forms = {kIf, kTernary, kTernary, kDropped},
                .edit = "CrosscheckEdit.number()",
                .tail = kJavaTail,
                .standard_input = "System.in"},
    SwitchForms{.language = "csharp",
                .forms = {kIf, kTernary, kTernary, kDropped},
                .edit = "CrosscheckEdit.number",
                .tail = R"(
static class CrosscheckEdit {
  static string[] words = System.Environment.GetCommandLineArgs();
  public static readonly int number = int.Parse(words[words.Length - 1]);
  public static void drop(object step) {}
}
)"},
    SwitchForms{.language = "javascript",
                .forms = {kIf, kTernary, kTernary, kTernary},
                .edit = "crosscheck_edit()",
                .tail = "\nfunction crosscheck_edit() { return crosscheck_edit.n ?\?= "
                        "+process.argv.at(-1); }\n"},
    SwitchForms{.language = "go",
                .forms = {Form{"", "if $EDIT==$N {\n$CODE} else ", "{\n$CODE}"},
                          Form{"(func() bool {", kGoReturn, "\nreturn $CODE}())"},
                          Form{"(func() int {", kGoReturn, "\nreturn $CODE}())"},
                          Form{"func() {", "\nif $EDIT==$N {$CODE; return}", "\n$CODE}()"}},
                .edit = "crosscheck_edit",
                .head = "import crosscheck_os \"os\"\nimport crosscheck_strconv \"strconv\"\n",
                .head_follows = "package main",
                .tail = "\nvar crosscheck_edit, _ = "
                        "crosscheck_strconv.Atoi(crosscheck_os.Args[len(crosscheck_os.Args)-1])\n"},
    SwitchForms{.language = "rust",
                .forms = {kIf, kIfValue, kIfValue, kIfValue},
                .edit = "crate::crosscheck_edit()",
                .tail = R"(
fn crosscheck_edit() -> u32 {
  thread_local!(static EDIT: u32 = std::env::args().last().unwrap().parse().unwrap());
  EDIT.with(|edit| *edit)
}
)"},
    SwitchForms{.language = "kotlin",
                .forms = {kIf, kIfValue, kIfValue, kIfValue},
                .edit = "crosscheckEdit()",
                .tail = R"(
object CrosscheckEdit { val number = System.getProperty("sun.java.command").split(" ").last().toInt() }
fun crosscheckEdit() = CrosscheckEdit.number
)"}};

}  // namespace

const SwitchForms* SwitchFormsOf(std::string_view language) {
  const auto* found = std::ranges::find(kForms, language, &SwitchForms::language);
  return found != kForms.end() ? found : nullptr;
}

std::string_view PythonLauncher() {
  return R"(def crosscheck_edit():
    import atexit, os, signal
    def time_is_up(*_):
        os.write(2, b"$TIME_IS_UP")
        raise SystemExit(1)
    code = compile(os.read(0, int(os.read(0, $DIGITS))), __file__, "exec")
    signal.signal(signal.SIGPROF, time_is_up)
    atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)
    signal.setitimer(signal.ITIMER_PROF, int(os.read(0, $DIGITS)) / 1000, 0.05)
    exec(code, globals())
crosscheck_edit()
)";
}

}  // namespace crosscheck::edits
