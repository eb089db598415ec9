#pragma once

#include "harness/subject.h"

namespace crosscheck {

const Subject& SacrificeSubject();

}  // namespace crosscheck
