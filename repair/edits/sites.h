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

// The same, with an empty site between each two statements, where one can be added.
std::vector<Site> FindSitesAndGaps(const Outline& outline);

// The insides of functions, in order. These hold any edit there, for the price of a copy.
std::vector<Site> FindFunctionSites(const Outline& outline);

}  // namespace crosscheck::edits
