// A released name for this header.
#pragma once

#include "results/mutants.h"
