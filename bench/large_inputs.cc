// Prints how fast the largest inputs of some usual formats are made and written as text.
#include <array>
#include <cstdio>

#include "absl/time/clock.h"
#include "inputs/check.h"
#include "inputs/format_file.h"
#include "inputs/mutate.h"

int main() try {
  using namespace crosscheck;
  constexpr int kInputs = 30;
  constexpr std::array kFormats = {
      std::pair{"list", "n  1..200000\na[n]  1..10^9"},
      std::pair{"permutation", "n  1..200000\np[n]  permutation"},
      std::pair{"tree", "n  2..200000\nn-1 times:\n  u v  u, v 1..n; (u, v) tree on 1..n"},
      std::pair{"graph",
                "n m  n 2..10^5; m 0..200000\nm times:\n  u v w  u, v 1..n; w 1..10^9; (u, v) "
                "simple graph"},
      std::pair{"grid", "n m  n, m 1..1000\nn times:\n  s  m of [.#]"}};
  for (const auto& [name, file] : kFormats) {
    const inputs::Format format = inputs::ReadFormat(file).value();
    SeededChoices choices(1);
    size_t bytes = 0;
    absl::Duration time;
    for (int i = 0; i < kInputs; ++i) {
      const absl::Time start = absl::Now();
      const std::string text = inputs::GenerateText(format, choices, inputs::kOneLargeCase).value();
      time += absl::Now() - start;
      bytes += text.size();
      if (inputs::FlawIn(format, text)) return 1;
    }
    std::printf("make a large %s: %.0f MB a second\n", name,
                static_cast<double>(bytes) / absl::ToDoubleMicroseconds(time));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
