// libFuzzer's entry points for every built-in target.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "base/unicode.h"
#include "chess/harness/catalogue.h"
#include "fuzz/protocol.h"
#include "fuzz/targets/runtime.h"
#include "fuzz/targets/targets.h"

// A build with one program for each target defines it.
#ifndef CROSSCHECK_ONLY_TARGET
#define CROSSCHECK_ONLY_TARGET ""
#endif

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

namespace crosscheck {
namespace {

// The same text as an editor or a person might have saved it.
std::string Untidy(std::string text, Choices& choices) {
  if (choices.OneIn(8)) text = Upper(text);
  if (choices.OneIn(8))
    text = ReplaceAll(text, "\n", choices.Pick(std::array{"\r\n", "\r", " \n\n"}));
  if (choices.OneIn(8)) text = ReplaceAll(text, " ", choices.Pick(std::array{"\t", "\xC2\xA0"}));
  if (choices.OneIn(8)) text.insert(0, kUtf8Bom);
  return text;
}

// Nothing leaves the mutation to libFuzzer.
using Rewrite = std::function<std::optional<std::string>(std::string_view, Choices&)>;

// Byte mutations almost never leave a text valid, so a reader's target would rarely compare
// anything. It now and then starts afresh from a valid text.
Rewrite SometimesFrom(const std::function<std::string(Choices&)>& valid_text) {
  return [valid_text](std::string_view /*bytes*/, Choices& choices) {
    return choices.OneIn(4) ? std::optional(Untidy(valid_text(choices), choices)) : std::nullopt;
  };
}

// New examples are slow, so most runs make other inputs in a format that is known.
std::optional<std::string> MostlyReseed(std::string_view bytes, Choices& choices) {
  return choices.OneIn(64) ? std::nullopt : std::optional(WithAnotherSeed(bytes, choices));
}

struct BuiltInTarget {
  std::function<void(std::string_view)> run;
  Rewrite rewrite = [](std::string_view, Choices&) { return std::nullopt; };
};

BuiltInTarget ChosenTarget() {
  const std::string name = Variable(kTargetVariable, CROSSCHECK_ONLY_TARGET);
  for (const Subject* subject : AllSubjects()) {
    if (name == subject->name) return {std::bind_front(FuzzSolvers, std::cref(*subject))};
    if (name == Cat(subject->name, "_input"))
      return {std::bind_front(FuzzInputText, std::cref(*subject)),
              SometimesFrom(std::bind_front(ValidInputText, std::cref(*subject)))};
  }
  if (name == "output") return {FuzzOutput, SometimesFrom(ValidOutput)};
  if (name == "corpus") return {FuzzCorpus, SometimesFrom(ValidCorpus)};
  if (name == "inference") return {FuzzInference, MostlyReseed};
  if (name == "input_format") return {FuzzInputFormat};
  if (name == "checktestdata") return {FuzzChecktestdata, SometimesFrom(ValidScriptAndInput)};
  if (name == "statement") return {FuzzStatement};
  std::fprintf(stderr, "%s must be a name from `crosscheck fuzz --list`\n", kTargetVariable);
  _exit(3);
}

const BuiltInTarget& TheTarget() {
  static const BuiltInTarget target = ChosenTarget();
  return target;
}

}  // namespace
}  // namespace crosscheck

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  crosscheck::TheTarget().run(crosscheck::BeginRun(data, size));
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  crosscheck::SeededChoices choices(seed);
  const std::optional<std::string> text =
      crosscheck::TheTarget().rewrite({reinterpret_cast<const char*>(data), size}, choices);
  return text ? text->copy(reinterpret_cast<char*>(data), room)
              : LLVMFuzzerMutate(data, size, room);
}
