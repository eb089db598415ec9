#pragma once

#include <nlohmann/json.hpp>

#include "base/display.h"
#include "base/status.h"
#include "base/unicode.h"

namespace crosscheck {

using Json = nlohmann::ordered_json;

// Without the library's "[json.exception...]" label.
inline std::string JsonErrorText(const Json::exception& error) {
  const std::string_view text = error.what();
  return Printable(Head(text.substr(text.find(' ') + 1), 1, 300));
}

// Takes the file as people save it, with comments too.
inline absl::StatusOr<Json> ParseJson(std::string_view file, std::string_view bytes) {
  try {
    return Json::parse(ValidUtf8(PlainText(bytes)), nullptr, true, true);
  } catch (const Json::exception& error) {
    return BadInput(Printable(file), ": ", JsonErrorText(error));
  }
}

inline std::string JsonText(const Json& value) {
  return value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace crosscheck
