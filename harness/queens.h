#pragma once

#include "harness/subject.h"

namespace crosscheck {

const Subject& QueensSubject();

}  // namespace crosscheck
