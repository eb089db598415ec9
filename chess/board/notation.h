#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "chess/board/square_list.h"

namespace crosscheck {

std::string NameOf(Square square);
std::string NamesOf(const SquareList& squares, std::string_view separator = " ");

// Exactly as statements write it: "a1" to "h8".
std::optional<Square> ParseSquare(std::string_view name);

}  // namespace crosscheck
