#include "judge/source_names.h"

#include "base/strings.h"
#include "judge/java_classes.h"

namespace crosscheck {
namespace {

// Before version 20, Node takes a file for a module only by its name.
bool IsJavaScriptModule(std::string_view source) {
  return std::ranges::any_of(Lines(source), [](std::string_view line) {
    return line.starts_with("import ") || line.starts_with("import{") ||
           line.starts_with("export ");
  });
}

}  // namespace

SourceNames NamesFor(const Language& language, std::string_view source) {
  SourceNames names = {language.source};
  if (Contains(names.file, "{js_or_mjs}"))
    names.file = ReplaceAll(names.file, "{js_or_mjs}", IsJavaScriptModule(source) ? "mjs" : "js");
  if (Contains(names.file, "{public_class}") || IsOneOf("{main_class}", language.run)) {
    const JavaClasses classes = FindJavaClasses(source);
    names.file = ReplaceAll(names.file, "{public_class}", classes.public_class);
    names.main_class = classes.main_class;
  }
  return names;
}

}  // namespace crosscheck
