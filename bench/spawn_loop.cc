// Usage: spawn_loop PROGRAM [ARGUMENT... --] INPUT...
// The judge's baseline: one run for each input, with no sandbox, no limits and no checking.

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <string_view>
#include <vector>

int main(int argc, char** argv) {
  if (argc < 3) return 1;
  char** const dashes = std::find(argv, argv + argc, std::string_view("--"));
  const bool has_arguments = dashes != argv + argc;
  std::vector<char*> arguments(argv + 1, has_arguments ? dashes : argv + 2);
  arguments.push_back(nullptr);
  const int first = static_cast<int>(arguments.size()) + (has_arguments ? 1 : 0);
  for (int i = first; i < argc; ++i) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, argv[i], O_RDONLY, 0);
    pid_t child = 0;
    int status = 1;
    if (posix_spawn(&child, argv[1], &actions, nullptr, arguments.data(), environ) == 0)
      waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0) return 1;
  }
  return argc > first ? 0 : 1;
}
