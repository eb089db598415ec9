#include "report/wording.h"

#include "absl/time/time.h"
#include "base/display.h"
#include "base/strings.h"
#include "report/hunt_text.h"
#include "report/outcome_wording.h"
#include "report/output_fault_text.h"

namespace crosscheck {
namespace {

void AddOnCounterexample(const Graded& graded, std::string& text) {
  const Grounds& grounds = graded.grounds;
  if (graded.reruns_failed < graded.reruns) {
    Append(text, " It fails only now and then: in ", graded.reruns_failed, " of ",
           Count(graded.reruns, "rerun"), " of this input.");
  }
  if (const std::vector<std::string>& by = grounds.answered_by; !by.empty())
    Append(text, " The answer is from ", by[0],
           by.size() > 1 ? Cat(", and ", by[1], " agrees.") : ".");
  if (grounds.needs_both_cases) text += " Each of these two cases passes alone.";
  if (const std::optional<BlamedCase>& blamed = grounds.blamed_case) {
    Append(text, " It takes a longer input: the first fault is in case ",
           WithCommas(blamed->number), " of ", WithCommas(blamed->cases), " (", blamed->fault,
           ").");
  }
  if (grounds.shrink_cut_short_ms) {
    Append(text, " Shrinking was cut short (--shrink-time is ",
           absl::FormatDuration(absl::Milliseconds(*grounds.shrink_cut_short_ms)),
           "), so a smaller input may fail too.");
  }
}

void AddOnTests(const Graded& graded, Wording& words) {
  const Grounds& grounds = graded.grounds;
  std::string& text = words.message;
  if (grounds.uncounted) {
    Append(text, " It gets ", NameOf(grounds.uncounted->verdict), " on ", grounds.uncounted->test,
           ", which the package does not count.");
  }
  if (grounds.shows_score && graded.score) {
    Append(words.summary, "; score ", Rounded(*graded.score),
           grounds.best_score ? " of " + Rounded(*grounds.best_score) : "");
  }
  const auto scores = Mapped(grounds.group_scores, [](const auto& group) {
    return Cat(group.first, " ", Rounded(group.second));
  });
  if (!scores.empty()) Append(text, " The groups score: ", Head(Join(scores, ", "), 1, 400), ".");
  if (grounds.opening_timeouts > 0) {
    Append(text, " It is too slow on each of the first ", grounds.opening_timeouts,
           " tests, so the others were not run.");
  } else if (graded.tests_passed < graded.tests) {
    Append(text, " It passes ", WithCommas(graded.tests_passed), " of ",
           Count(graded.tests, "test"), ".");
  }
  if (grounds.passed_before_screening > 0)
    Append(text, " It passes the first ", CountOf(grounds.passed_before_screening, grounds.unit),
           ".");
}

void AddOnHunt(const Graded& graded, Wording& words) {
  const Grounds& grounds = graded.grounds;
  std::string& text = words.message;
  const bool passed = graded.verdict == Verdict::kAC;
  if (grounds.second_finding) {
    Append(text, " There is a second finding, on the input ",
           Quoted(Head(grounds.second_finding->input, 20, 200)), ". ",
           SentenceOn(*grounds.second_finding));
  }
  if (grounds.reach && passed) {
    const bool stayed_within =
        !grounds.reach->validated && graded.unread.empty() && grounds.assumed.empty();
    Append(text, " The hunt could use ", ShareUsed(*grounds.reach),
           stayed_within ? ", all within what the examples show." : ".");
    if (!grounds.reach->validated) words.summary += ", unvalidated";
  }
  if (const std::string shortfall = passed ? BoundsNotReached(graded.reached) : "";
      !shortfall.empty()) {
    Append(words.summary, ", but ", shortfall);
    Append(text, " It tried ", shortfall, ".");
  } else if (const std::string compared = passed ? BoundsNotReached(grounds.compared) : "";
             !compared.empty()) {
    Append(words.summary, ", but answers checked with ", compared);
    Append(text, " It checked answers with ", compared, ".");
  }
  if (grounds.learning_was_cut_short && passed) {
    Append(words.summary, ", with bounds that were learnt only in part");
    Append(text,
           " Time ran out while the validator was asked, so it may allow larger inputs. Give more "
           "--time, or --statement.");
  }
  if (grounds.unrepeated_timeouts > 0 && passed) {
    Append(words.summary, ", at the edge of the time limit");
    Append(text, " It ran out of time on ", Count(grounds.unrepeated_timeouts, "input"),
           ", but not in every rerun.");
  }
  const auto assumed = Mapped(grounds.assumed, [](const Reached& value) {
    return Cat(value.name, " ", RangeText(value.tried_low, value.tried_high), " (they show ",
               RangeText(value.low, value.high), ")");
  });
  if (!assumed.empty())
    Append(text, " The hunt went beyond the examples, and assumed ", ListInWords(assumed), ".");
  if (grounds.size_cap) {
    Append(text, " Some were too hard for ", grounds.size_cap->solution,
           ", so answers were checked only below ", WithCommas(grounds.size_cap->bytes), " bytes.");
    if (passed && BoundsNotReached(grounds.compared).empty())
      Append(words.summary, ", answers checked below ", WithCommas(grounds.size_cap->bytes),
             " bytes");
  }
  for (const auto& [path, was_built] : grounds.left_out) {
    text += was_built
                ? Cat(" A test of the package fails the accepted solution ", path,
                      ", so it was left out.")
                : Cat(" The accepted solution ", path, " could not be built, and was left out.");
  }
}

void AddOnDialects(const Graded& graded, std::string& text) {
  if (!graded.grounds.unusual_dialect) return;
  Append(text, " The dialect is ", graded.dialect);
  for (const auto& [name, verdict] : graded.grounds.earlier_dialects)
    Append(text, "; as ", name, " it gets ", NameOf(verdict));
  text += ".";
}

std::string MismatchText(const MissedRequirement& mismatch) {
  const std::string where = mismatch.where.empty() ? "" : " in " + mismatch.where;
  const std::string wanted =
      Join(Mapped(mismatch.wanted, [](Verdict one) { return NameOf(one); }), " or ");
  const auto [least, most] = mismatch.wanted_score;
  switch (mismatch.kind) {
    case MissedRequirement::kNotPermitted:
      return Cat(NameOf(mismatch.verdict), " on ", mismatch.where, ", where only ", wanted,
                 " is permitted");
    case MissedRequirement::kNoSuchTest: return "there is no test" + where;
    case MissedRequirement::kNeverGiven: return Cat("no test", where, " gives ", wanted);
    case MissedRequirement::kNeverSaid:
      return Cat("the output validator never says ", Quoted(mismatch.message), where);
    case MissedRequirement::kNotScored:
      return "the problem has no scores, so nothing is partially accepted";
    case MissedRequirement::kRejected:
      return Cat("the package's grading gives it ", NameOf(mismatch.verdict));
    case MissedRequirement::kBestScore: return "it has the best score, and not a part of it";
    case MissedRequirement::kOtherScore:
      return Cat("it scores ", mismatch.score, where, ", and not ", least,
                 least == most ? "" : Cat(" to ", most));
    case MissedRequirement::kNoScoredGroup:
      return "a score is called for, but there is no such scored group";
    case MissedRequirement::kDoesNotCompile: break;
  }
  return "it does not compile";
}

std::string WhyNoFix(const FixSearchLog& search, uint64_t tried) {
  if (!search.error.empty())
    return Cat("No fix is offered after ", Count(tried, "edit"), ": ", search.error, ".");
  std::string text =
      Cat("No change to three lines or fewer was found that makes it pass: ", Count(tried, "edit"),
          tried == 1 ? " was tried" : " were tried",
          search.ran_out_of_time ? " before --suggest-time ran out." : ".");
  if (search.has_only_tests)
    text +=
        " These only change what is printed, or delete or move a statement. With --reference FILE, "
        "more kinds are tried.";
  if (search.refused_a_constant)
    text += " One was refused, since it prints a test's answer as a constant.";
  if (search.refused_for_a_suspect)
    text +=
        " One passes the tests, but fails on a made-up input that nothing vouches for. A validator "
        "settles this, as does --statement or --input-format.";
  if (search.on_hunt)
    Append(text, " One passes the tests, but no hunt could bear it out. ",
           WordingOf(*search.on_hunt).message);
  return text;
}

std::string SuggestionNote(const FixSearchLog& search, const Graded& graded) {
  if (!graded.suggestion) return WhyNoFix(search, graded.edits_tried);
  return Cat(
      "With this change it is right on ", WordingOf(*search.on_tests).summary,
      search.screened > 0 ? Cat(" and ", WithCommas(search.screened), " more") : "",
      search.has_only_tests
          ? ". The fix rests on these tests alone, since there is no reference to hunt with."
          : Cat(". A further hunt found no fault in ", WordingOf(*search.on_hunt).summary, "."));
}

}  // namespace

Wording WordingOf(const Graded& graded) {
  if (graded.stored_wording) return *graded.stored_wording;
  const Grounds& grounds = graded.grounds;
  Wording words = WordOutcome(graded);
  if (graded.output_fault && !graded.diagnosis)
    Append(words.message, words.message.empty() ? "" : " ", OutputFaultAdvice(graded));
  AddOnCounterexample(graded, words.message);
  AddOnTests(graded, words);
  AddOnHunt(graded, words);
  if (grounds.named_files) {
    words.message =
        Cat("It uses files in place of standard input and output. If the contest has them, judge "
            "with --files ",
            grounds.named_files->input, ",", grounds.named_files->output, ".");
  }
  AddOnDialects(graded, words.message);
  if (graded.verdict == Verdict::kSuspect && graded.counterexample &&
      !graded.counterexample->validated) {
    Append(words.message, " Nothing vouches for this input: ",
           graded.unread.empty()
               ? "it was made up from the examples, and may break a rule that they do not show."
               : "not all of the statement was understood, and it may break a rule there.",
           " Check that the problem allows it. If it does, the verdict is ",
           NameOf(grounds.is_only_undefined_behaviour
                      ? Verdict::kSuspect
                      : graded.counterexample->verdict.value_or(Verdict::kWA)),
           graded.unread.empty()
               ? ". A validator settles this, as does --statement or --input-format."
               : ". To settle this, add those rules to what `crosscheck infer` prints, and give it "
                 "as --input-format.");
    words.summary += ", which may not be valid";
  }
  if (grounds.mismatch) words.mismatch = MismatchText(*grounds.mismatch);
  if (grounds.fix_search) words.suggestion_note = SuggestionNote(*grounds.fix_search, graded);
  return words;
}

std::string SummaryOf(const EditScore& edit) {
  if (edit.stored_summary) return *edit.stored_summary;
  if (edit.counterexample)
    return std::string(NameOf(edit.counterexample->verdict.value_or(Verdict::kWA)));
  if (edit.status != kSurvived) return "";
  if (edit.equivalent) return "right on every position";
  if (!edit.hunt)
    return "it fails only where the original does, on an input that nothing vouches for";
  const Wording hunt = WordingOf(*edit.hunt);
  return edit.hunt->verdict == Verdict::kAC ? "right in a hunt on " + hunt.summary : hunt.message;
}

}  // namespace crosscheck
