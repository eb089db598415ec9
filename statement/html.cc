#include "statement/html.h"

#include <gumbo.h>

#include <memory_resource>
#include <span>

#include "base/display.h"
#include "base/pattern.h"
#include "base/unicode.h"

namespace crosscheck::statement {
namespace {

constexpr ptrdiff_t kMostTags = 40'000;
constexpr int kDeepestTag = 200;

std::string_view AttributeOf(const GumboNode& node, const char* name) {
  const GumboAttribute* attribute = gumbo_get_attribute(&node.v.element.attributes, name);
  return attribute != nullptr ? attribute->value : "";
}

std::string TagOf(const GumboNode& node) {
  if (node.v.element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(node.v.element.tag);
  const std::string_view written = {node.v.element.original_tag.data,
                                    node.v.element.original_tag.length};
  return written.empty() ? "" : Lower(written.substr(1, written.find_first_of(" \t\n/>") - 1));
}

std::span<GumboNode* const> ChildrenOf(const GumboNode& node) {
  const GumboVector& children = node.v.element.children;
  return {reinterpret_cast<GumboNode* const*>(children.data), children.length};
}

class PageWriter {
 public:
  PageWriter(std::string_view html, bool is_markdown)
      : is_markdown_(is_markdown),
        has_english_(Contains(html, "\"lang-en\"")),
        has_sources_(Contains(html, "\"math/tex")) {}

  struct Within {
    int depth = 0;
    bool pre = false;
    bool math = false;
  };

  std::string TextOf(const GumboNode& node, Within within) {
    is_too_deep |= ++within.depth > kDeepestTag;
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      static const Pattern spaces = *Pattern::Compile(R"([ \t\n]+)");
      const std::string text = ValidUtf8(node.v.text.text);
      return within.pre || is_markdown_ ? text : spaces.Replace(text, " ");
    }
    if (node.type != GUMBO_NODE_ELEMENT || is_too_deep) return "";
    const std::string tag = TagOf(node);
    const std::vector<std::string_view> classes = Words(AttributeOf(node, "class"));
    const auto is = [&](std::string_view tags, std::string_view kinds = "") {
      return IsOneOf(tag, Words(tags)) ||
             std::ranges::any_of(Words(kinds), [&](auto kind) { return IsOneOf(kind, classes); });
    };
    const bool is_source = tag == "script" && AttributeOf(node, "type").starts_with("math/tex");
    // A formula may stand three times: as it is drawn, for a screen reader, and as its source.
    const bool is_drawn = is("mjx-math svg", "katex-html MathJax_Preview") ||
                          (has_sources_ && !classes.empty() &&
                           (classes[0].starts_with("MathJax") || classes[0].starts_with("mjx")));
    if (!is_source && (is_drawn || (has_english_ && is("", "lang-ja")) ||
                       is("head script style nav button select textarea noscript figure",
                          "btn-copy div-btn-copy input-output-copier")))
      return "";
    const bool opens_math = !within.math && (is_source || is("var math", "tex-span math"));
    Within inner = {within.depth, within.pre || tag == "pre", within.math || opens_math};
    std::vector<std::string> parts;
    for (const GumboNode* child : ChildrenOf(node)) {
      parts.push_back(TextOf(*child, inner));
      if (tag == "semantics" && child->type == GUMBO_NODE_ELEMENT && TagOf(*child) == "annotation")
        return parts.back();
      if (tag.starts_with('m') && within.math && child->type != GUMBO_NODE_ELEMENT &&
          Trim(parts.back()).empty())
        parts.pop_back();
    }
    const std::string text = Join(parts, "");
    if (opens_math)
      return within.pre || Contains(text, "$") || Contains(text, "\\(") ? text
                                                                        : Cat("$", text, "$");
    if (is("sup sub")) return Cat(tag == "sup" ? "^{" : "_{", text, "}");
    if (is("msup msub") && parts.size() == 2)
      return Cat(parts[0], tag == "msup" ? "^{" : "_{", parts[1], "}");
    if (tag == "mfrac" && parts.size() == 2) return Cat("\\frac{", parts[0], "}{", parts[1], "}");
    if (tag == "br") return within.pre ? "\n" : "\n\n";
    if (within.pre) return is("div p li") && !text.ends_with('\n') ? text + "\n" : text;
    if (tag == "pre") return Cat("\n\n```\n", text, text.ends_with('\n') ? "" : "\n", "```\n\n");
    if (is("code tt kbd", "tex-font-style-tt")) return Cat("`", text, "`");
    if (tag == "table") return Cat("\n\n", Contains(text, "```") ? "" : "|\n\n", text, "\n\n");
    return is("p div li ul ol section tr td th h1 h2 h3 h4 h5 h6 dt dd blockquote")
               ? Cat("\n\n", Trim(text), "\n\n")
               : text;
  }

  bool is_too_deep = false;

 private:
  bool is_markdown_;
  bool has_english_;
  bool has_sources_;
};

}  // namespace

bool IsHtml(std::string_view text) {
  static const Pattern tag = *Pattern::Compile(
      R"((?i)\A\s*<[!a-z][\s\S]*</(?:p|div|pre|h\d|body|section)>|</(?:pre|var|sub|sup)>)");
  return tag.Search(text).has_value();
}

absl::StatusOr<std::string> HtmlAsMarkdown(std::string html) {
  // In Markdown with a few tags, any other < compares.
  static const Pattern no_tag = *Pattern::Compile(
      R"(<(?!/?(?:pre|var|su[bp]|p|br|code|tt|[ou]l|li|t[rdh]|table|tbody|div|span|h\d|em|strong)(?:/?>| \w+=)))");
  const bool is_markdown = !Trim(html).starts_with('<');
  if (is_markdown) html = no_tag.Replace(html, "&lt;");
  if (std::ranges::count(html, '<') > kMostTags)
    return BadInput("the page has more than the limit of ", WithCommas(kMostTags), " tags");
  // The library would free a deep tree by a recursion as deep.
  std::pmr::monotonic_buffer_resource memory;
  GumboOptions options = kGumboDefaultOptions;
  options.userdata = &memory;
  options.allocator = [](void* resource, size_t bytes) {
    return static_cast<std::pmr::memory_resource*>(resource)->allocate(std::max<size_t>(bytes, 1));
  };
  options.deallocator = [](void* /*resource*/, void* /*bytes*/) {};
  options.max_errors = 0;
  PageWriter writer(html, is_markdown);
  std::string text =
      writer.TextOf(*gumbo_parse_with_options(&options, html.data(), html.size())->root, {});
  if (writer.is_too_deep) return BadInput("the page's tags are more than ", kDeepestTag, " deep");
  return text;
}

}  // namespace crosscheck::statement
