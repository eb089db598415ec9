// The places in a source where a program could choose, as it runs, among several versions.
#pragma once

#include "repair/edits/outline.h"

namespace crosscheck::edits {

enum class SiteKind { kStatement, kCondition, kValue, kStep };

struct Site {
  SiteKind kind;
  size_t begin;  // In bytes.
  size_t end;
};

// For a language with braces. They are in order, and none lies in another.
std::vector<Site> FindSites(const Outline& outline);

}  // namespace crosscheck::edits
