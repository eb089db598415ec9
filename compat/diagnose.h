// A released name for this header.
#pragma once

#include "judge/suite.h"
#include "tasks/chess/diagnose.h"
