// Abseil's string functions for std::string_view, which Debian's Abseil does not accept.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "absl/strings/str_cat.h"
#include "base/lists.h"

namespace crosscheck {

template <class Piece>
decltype(auto) ForAbseil(const Piece& piece) {
  if constexpr (std::is_same_v<Piece, std::string_view>) {
    return absl::string_view(piece.data(), piece.size());
  } else if constexpr (std::is_same_v<Piece, std::filesystem::path>) {
    return piece.native();
  } else {
    return piece;
  }
}

template <class... Pieces>
std::string Cat(const Pieces&... pieces) {
  return absl::StrCat(ForAbseil(pieces)...);
}

template <class... Pieces>
void Append(std::string& text, const Pieces&... pieces) {
  absl::StrAppend(&text, ForAbseil(pieces)...);
}

template <class Range>
std::string Join(const Range& pieces, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& piece : pieces) {
    Append(text, before, piece);
    before = separator;
  }
  return text;
}

inline bool Contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::vector<std::string_view> Split(std::string_view text, char separator);
std::vector<std::string_view> Lines(std::string_view text);
std::vector<std::string_view> Words(std::string_view text);
std::string_view Trim(std::string_view text);
std::string Lower(std::string_view text);
std::string Upper(std::string_view text);
std::string ReplaceAll(std::string_view text, std::string_view from, std::string_view to);

// Of the environment.
inline std::string Variable(const char* name, const char* if_unset = "") {
  const char* value = std::getenv(name);
  return value != nullptr ? value : if_unset;
}

}  // namespace crosscheck
