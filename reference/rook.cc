#include "reference/rook.h"

#include <array>

#include "chess/board/notation.h"

namespace crosscheck {

RookAnswer ReferenceRook(const RookCase& position) {
  const Square rook = position.rook;
  std::array<std::array<bool, 8>, 8> reaches = {};
  for (int file = 0; file < 8; ++file) {
    for (int rank = 0; rank < 8; ++rank) {
      const bool same_file = file == rook.file();
      const bool same_rank = rank == rook.rank();
      reaches[file][rank] = same_file != same_rank;
    }
  }

  RookAnswer answer;
  for (int file = 0; file < 8; ++file) {
    if (reaches[file][rook.rank()]) answer.push_back({file, rook.rank()});
  }
  for (int rank = 0; rank < 8; ++rank) {
    if (reaches[rook.file()][rank]) answer.push_back({rook.file(), rank});
  }
  return answer;
}

Explanation ExplainRook(const RookCase& position) {
  const std::string name = NameOf(position.rook);
  return {"The rook on " + name + " reaches the other seven squares of rank " + name[1] +
              " and the other seven of the " + name[0] + "-file.",
          ReferenceRook(position)};
}

}  // namespace crosscheck
