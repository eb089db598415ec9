#pragma once

#include "solvers/backend.h"

namespace crosscheck {

TidySolver TidySacrificeSolver(Backend backend);

}  // namespace crosscheck
