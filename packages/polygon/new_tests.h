// Writes new tests with the next free numbers, and a problem.xml that lists them too.
#pragma once

#include "packages/package_folder.h"

namespace crosscheck {

WriteNewTests PolygonTestWriter(const PackageFolder& package);

}  // namespace crosscheck
