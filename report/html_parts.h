// The pieces that the pages for a class, a contest and an entrant share.
#pragma once

#include <functional>

#include "results/judge.h"

namespace crosscheck {

// A whole page. `body` is HTML.
std::string Page(std::string_view title, std::string_view subtitle, std::string_view body);

std::string Badge(Verdict verdict);

// The first row is the heading.
std::string TableOf(const std::vector<std::vector<std::string>>& rows);

// For a list. Many files with one reason are summarised.
std::string FileItems(const std::vector<Skipped>& files);

// One submission, with its failure and its source. `note` is HTML.
std::string Card(const Graded& graded, std::string_view id, std::string_view note = "");

// A title, and the places of its submissions.
using MistakeGroup = std::pair<std::string, std::vector<size_t>>;

// The commonest mistake first.
std::vector<MistakeGroup> GroupByMistake(const std::vector<Graded>& submissions);

// The groups' ids are `prefix` and a number.
std::string GroupLinks(const std::vector<MistakeGroup>& groups, std::string_view prefix);
std::string GroupSections(const std::vector<MistakeGroup>& groups, std::string_view prefix,
                          std::string_view heading_tag,
                          const std::function<std::string(size_t)>& card);

}  // namespace crosscheck
