// A released name for this header.
#pragma once

#include "tasks/chess/test_plan.h"
