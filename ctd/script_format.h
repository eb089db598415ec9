// The input format that a script states, so that its bounds need not be learnt by asking.
#pragma once

#include "ctd/script.h"
#include "inputs/format.h"

namespace crosscheck::ctd {

struct ScriptFormat {
  inputs::Format format;
  bool is_whole = true;  // If not, the script has further rules.
};

// Nothing if the layout or a bound is one that no format can state.
std::optional<ScriptFormat> FormatOf(const Script& script);

}  // namespace crosscheck::ctd
