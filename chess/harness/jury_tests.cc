#include "chess/harness/jury_tests.h"

#include "base/display.h"
#include "chess/harness/check_output.h"
#include "chess/problems/reader.h"
#include "chess/problems/validator.h"
#include "jury/given_tests.h"

namespace crosscheck {
namespace {

constexpr size_t kMaxTestMib = 16;

// An untidy file counts as what it would be when tidied.
absl::StatusOr<Batch> ReadInput(const Subject& subject, Domain domain, const fs::path& file,
                                const fs::path& path, std::vector<TestFileRemark>& remarks) {
  ASSIGN_OR_RETURN(const std::string text, ReadFile(file, kMaxTestMib));
  absl::StatusOr<Batch> strict = Validate(subject, domain, path.native(), text);
  if (strict.ok()) return strict;
  ASSIGN_OR_RETURN(Batch batch, ReadBatch(subject, path.native(), text));
  RETURN_IF_ERROR(Validate(subject, domain, path.native(), FormatInput(subject, batch)).status());
  remarks.push_back(
      {Printable(path), Cat(MessageOf(strict.status()), "; a tidied copy was used"), false});
  return batch;
}

absl::Status CheckAnswer(const Subject& subject, const Batch& batch, const fs::path& file,
                         const fs::path& path) {
  ASSIGN_OR_RETURN(const std::string text, ReadFile(file, kMaxTestMib));
  const std::string input_text = FormatInput(subject, batch);
  Lexer input("input", input_text, Lexer::Source::kPerson);
  Lexer no_output("output", "", Lexer::Source::kProgram);
  Lexer answer(path.native(), text, Lexer::Source::kPerson);
  return CheckOutput(subject, input, no_output, &answer, false).status();
}

}  // namespace

absl::StatusOr<JuryTests> LoadJuryTests(const Subject& subject, Domain domain,
                                        const fs::path& folder) {
  JuryTests tests;
  // With one job, so the positions come in order. They are all that is needed of a test.
  const ReadTest read = [&](const TestFolder& listed, const TestFiles& files,
                            std::vector<TestFileRemark>& remarks) {
    const auto remark = [&](const fs::path& path, const absl::Status& status) {
      if (!status.ok()) remarks.push_back({Printable(path), MessageOf(status)});
    };
    const fs::path path = listed.Shown(files.input);
    const absl::StatusOr<Batch> batch = ReadInput(subject, domain, files.input, path, remarks);
    remark(path, batch.status());
    if (!batch.ok()) return std::optional<Test>();
    const fs::path answer =
        files.answer.empty() ? fs::path(files.input).replace_extension(".ans") : files.answer;
    remark(listed.Shown(answer), CheckAnswer(subject, *batch, answer, listed.Shown(answer)));
    tests.inputs.push_back({Printable(path), *batch});
    return std::optional(Test{path});
  };
  ASSIGN_OR_RETURN(TestFolder listed, ListTests(folder));
  ASSIGN_OR_RETURN(GivenTests given, LoadGivenTests(std::move(listed), 1, read));
  tests.remarks = std::move(given.remarks);
  return tests;
}

}  // namespace crosscheck
