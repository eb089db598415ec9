// A released path.
#pragma once

#include "base/choices.h"
