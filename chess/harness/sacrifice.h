#pragma once

#include "chess/harness/subject.h"

namespace crosscheck {

const Subject& SacrificeSubject();

}  // namespace crosscheck
