#pragma once

#include <sha2.h>

#include <array>
#include <string>
#include <string_view>

namespace crosscheck {

// In lower-case hexadecimal.
inline std::string Sha256(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digest = {};
  return SHA256Data(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size(), digest.data());
}

}  // namespace crosscheck
