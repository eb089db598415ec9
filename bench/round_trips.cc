// Usage: round_trips INPUT   Has two bare processes on pipes exchange as many lines as the file
// says. With no argument it is only the submission, and with testlib's the interactor, so that
// crosscheck runs the very same code.

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>

namespace {

long ReadNumber(std::FILE* file) {
  std::array<char, 32> line = {};
  return std::fgets(line.data(), line.size(), file) != nullptr
             ? std::strtol(line.data(), nullptr, 10)
             : -1;
}

void Say(long number) {
  std::printf("%ld\n", number);
  std::fflush(stdout);
}

int Reply(const char* input) {
  std::FILE* test = std::fopen(input, "r");
  if (test == nullptr) return 3;
  long left = ReadNumber(test);
  std::fclose(test);
  for (; left > 0; --left) {
    Say(left);
    if (ReadNumber(stdin) != left) return 1;
  }
  return 0;
}

int Ask() {
  for (long number = 0; number != 1;) {
    number = ReadNumber(stdin);
    if (number < 0) return 1;
    Say(number);
  }
  return 0;
}

int RunBoth(const char* input) {
  std::array<int, 2> questions = {};
  std::array<int, 2> replies = {};
  if (pipe(questions.data()) != 0 || pipe(replies.data()) != 0) return 3;
  const bool asks = fork() == 0;
  dup2(asks ? replies[0] : questions[0], STDIN_FILENO);
  dup2(asks ? questions[1] : replies[1], STDOUT_FILENO);
  if (asks) return Ask();
  const int verdict = Reply(input);
  wait(nullptr);
  return verdict;
}

}  // namespace

int main(int argc, char** argv) {
  return argc == 1 ? Ask() : argc == 2 ? RunBoth(argv[1]) : Reply(argv[1]);
}
