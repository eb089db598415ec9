#pragma once

#include "chess/task/chess_task.h"

namespace crosscheck {

// The corpus, and fresh cases of which a third are tricky.
std::unique_ptr<Hunt> NewChessHunt(const ChessTask& task, Shard shard);

}  // namespace crosscheck
