#include "fuzz/targets/mutator.h"

#include "base/unicode.h"
#include "solvers/backend.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

namespace crosscheck {

size_t MutateOrRewrite(uint8_t* data, size_t size, size_t room, unsigned seed,
                       const std::function<std::string(Choices&)>& write) {
  SeededChoices choices(seed);
  if (!choices.OneIn(4)) return LLVMFuzzerMutate(data, size, room);
  const std::string text = write(choices).substr(0, room);
  std::ranges::copy(text, data);
  return text.size();
}

size_t MutateInputText(const Rules& rules, uint8_t* data, size_t size, size_t room, unsigned seed) {
  return MutateOrRewrite(data, size, room, seed, [&](Choices& choices) {
    // Enough lines for the widest SIMD block and a remainder.
    Batch batch(rules.counted() ? choices.Between(1, int{kMostTidyLanes} + 8) : 1);
    for (Position& position : batch) position = rules.generate(choices);
    return Untidy(FormatInput(rules, batch), choices);
  });
}

std::string Untidy(std::string text, Choices& choices) {
  if (choices.OneIn(8)) text = Upper(text);
  if (choices.OneIn(8))
    text = ReplaceAll(text, "\n", choices.Pick(std::array{"\r\n", "\r", " \n\n"}));
  if (choices.OneIn(8)) text = ReplaceAll(text, " ", choices.Pick(std::array{"\t", "\xC2\xA0"}));
  if (choices.OneIn(8)) text.insert(0, kUtf8Bom);
  return text;
}

}  // namespace crosscheck
