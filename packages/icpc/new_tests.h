// Lays new tests out as data/secret, data/invalid_input, data/invalid_output and data/valid_output.
#pragma once

#include "packages/icpc/metadata.h"

namespace crosscheck {

WriteNewTests IcpcTestWriter(const Metadata& meta);

}  // namespace crosscheck
