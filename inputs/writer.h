// Turns an input into its text.
#pragma once

#include "inputs/format.h"

namespace crosscheck::inputs {

// It takes an input whole or piece by piece, in the order of the text.
class Writer {
 public:
  explicit Writer(const Format& format) : format_(format) {}

  void Write(const Part& part, const Node& node);

  // A value needs only the first. `number` is the node's.
  void Begin(const Part& part, int64_t number);
  void End(const Part& part);

  // With the format's last line.
  std::string Finish();

  std::string text;

 private:
  void StartToken();

  const Format& format_;
  int open_tokens_ = 0;
};

std::string Render(const Format& format, const Node& input);

}  // namespace crosscheck::inputs
