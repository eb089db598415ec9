// Usage: spawn_loop PROGRAM INPUT...
// The judge's baseline: one run for each input, with no sandbox, no limits and no checking.

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

int main(int argc, char** argv) {
  for (int i = 2; i < argc; ++i) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, argv[i], O_RDONLY, 0);
    std::array<char*, 2> arguments = {argv[1], nullptr};
    pid_t child = 0;
    int status = 1;
    if (posix_spawn(&child, argv[1], &actions, nullptr, arguments.data(), environ) == 0)
      waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0) return 1;
  }
  return argc > 2 ? 0 : 1;
}
