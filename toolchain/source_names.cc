#include "toolchain/source_names.h"

#include "base/strings.h"
#include "toolchain/java_classes.h"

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

SourceNames NamesFor(const Language& language, const Source& source) {
  SourceNames names = {language.source};
  if (Contains(names.file, "{js_or_mjs}"))
    names.file =
        ReplaceAll(names.file, "{js_or_mjs}", IsJavaScriptModule(source.text) ? "mjs" : "js");
  if (Contains(names.file, "{public_class}") || IsOneOf("{main_class}", language.run)) {
    const JavaClasses classes = FindJavaClasses(source.text);
    names.file = ReplaceAll(names.file, "{public_class}", classes.public_class);
    names.main_class = classes.main_class;
    // It may be named without its package.
    const size_t package_end =
        Contains(source.main_class, ".") ? 0 : names.main_class.rfind('.') + 1;
    if (!source.main_class.empty())
      names.main_class = names.main_class.substr(0, package_end) + source.main_class;
  }
  // It finds its headers, or the submission, from where it lies.
  if (!language.header_extensions.empty() || !source.driven.empty())
    names.file = fs::path(source.name).parent_path() / names.file;
  if (source.beside.contains(names.file)) names.file = source.name;
  // So that no name is taken for an option.
  if (names.file.find_first_of("-@") == 0) names.file.insert(0, "./");
  return names;
}

std::string WithOwnFileName(std::string_view output, const Language& language,
                            const Source& source) {
  const std::string ours = NamesFor(language, source).file;
  if (source.name.empty()) return std::string(output);
  std::string text = Cat("\n", output);
  for (const std::string_view before : {"\n", " ", "\"", "./"}) {
    for (const std::string_view after : {":", "(", "\"", ","})
      text = ReplaceAll(text, Cat(before, ours, after), Cat(before, source.name, after));
  }
  return text.substr(1);
}

}  // namespace crosscheck
