// A released name for this header.
#pragma once

#include "results/results.h"
