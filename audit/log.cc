#include "audit/log.h"

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_replace.h"
#include "base/display.h"
#include "base/progress.h"

namespace crosscheck {
namespace {

constexpr size_t kLongestReportedText = 4 << 20;
constexpr size_t kLongestInlineFile = 300;

}  // namespace

void AuditLog::Begin(const std::string& check) {
  check_ = std::ranges::find(result.checks, check, &AuditCheck::name) - result.checks.begin();
}

void AuditLog::Add(LoggedFinding found) {
  AuditFinding& finding = found.finding;
  finding.check = result.checks[check_].name;
  for (std::string* line : {&finding.message, &finding.test, &finding.statement, &finding.command})
    *line = Printable(*line);
  for (std::optional<std::string>* text : {&finding.input, &finding.output, &finding.answer}) {
    if (!*text) continue;
    finding.cut |= (*text)->size() > kLongestReportedText;
    *text = PrintableLines(std::string_view(**text).substr(0, kLongestReportedText));
  }
  Progress().Note(Cat(result.name, ": ", finding.certain ? "" : "look at ", finding.kind, ": ",
                      Head(finding.message, 1, 300)));
  findings.push_back(std::move(found));
}

void AuditLog::Withdraw(std::string_view key) {
  std::erase_if(findings,
                [&](const LoggedFinding& one) { return one.key == key && !one.finding.certain; });
}

void AuditLog::Did(std::string_view what) { result.checks[check_].done.push_back(Printable(what)); }

void AuditLog::LeftOut(std::string_view what) {
  AuditCheck& check = result.checks[check_];
  check.left_out.push_back(Printable(what));
  result.not_run.push_back(Cat(check.name, ": ", check.left_out.back()));
}

void AuditLog::WasHindered(std::string_view what) {
  LeftOut(what);
  result.checks[check_].was_hindered = true;
}

size_t AuditLog::CountOf(std::string_view kind) const {
  return std::ranges::count_if(findings,
                               [&](const LoggedFinding& one) { return one.finding.kind == kind; });
}

std::optional<std::string> InlineFile(std::string_view text) {
  if (text.size() > kLongestInlineFile) return std::nullopt;
  const std::string format = absl::StrReplaceAll(absl::CEscape(ForAbseil(text)), {{"%", "%%"}});
  return Cat("<(printf ", format.starts_with('-') ? "-- " : "", ShellWord(format), ")");
}

std::string Sentence(std::string text) {
  if (!text.empty()) text[0] = absl::ascii_toupper(text[0]);
  return text.ends_with('.') ? text : text + ".";
}

}  // namespace crosscheck
