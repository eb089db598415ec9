#pragma once

#include "chess/harness/subject.h"

namespace crosscheck {

const Subject& QueensSubject();

}  // namespace crosscheck
