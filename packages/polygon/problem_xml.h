// A Polygon package's problem.xml. Every error names the line.
#pragma once

#include <pugixml.hpp>

#include "packages/package_folder.h"

namespace crosscheck {

class ProblemXml {
 public:
  explicit ProblemXml(PackageFolder& folder) : folder_(folder) {}

  absl::Status Load();
  pugi::xml_node problem() const { return document_.child("problem"); }
  pugi::xml_node JudgedTests() const {
    return problem().child("judging").find_child_by_attribute("testset", "name", "tests");
  }
  PackageFolder& folder() const { return folder_; }

  absl::Status Refusal(pugi::xml_node at, std::string_view why) const;

  absl::StatusOr<double> Number(pugi::xml_node at, std::string_view text, double least,
                                double most) const;

  // The path from the root that the child `pattern` of a testset gives a test.
  absl::StatusOr<fs::path> TestPath(pugi::xml_node testset, const char* pattern,
                                    size_t number) const;

 private:
  absl::Status RefusalAt(ptrdiff_t offset, std::string_view why) const;

  PackageFolder& folder_;
  std::string text_;
  pugi::xml_document document_;
};

inline std::string Attribute(pugi::xml_node node, const char* name) {
  return node.attribute(name).value();
}

}  // namespace crosscheck
