#pragma once

#include "harness/subject.h"

namespace crosscheck {

const Subject& RookSubject();

}  // namespace crosscheck
