// The program that sandbox_test confines. Its input is a command, and perhaps a path.

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace {

void Hog() {
  const std::vector<char> hoard(size_t{600} << 20, 'x');
  std::cout << std::string_view(hoard.data(), hoard.size()).find('y');
  pause();
}

void Spin() {
  for (volatile int turns = 0;; turns = 1 - turns) continue;
}

void Flood(std::ostream& stream, int mebibytes) {
  for (int i = 0; i < mebibytes; ++i) stream << std::string(size_t{1} << 20, '\n');
}

void Say(bool worked) { std::cout << (worked ? "allowed" : "denied"); }

}  // namespace

int main() {
  std::string command;
  std::string path;
  std::cin >> command >> path;
  const rlimit none = {};
  const std::map<std::string, std::function<void()>> commands = {
      {"read", [&] { Say(std::ifstream(path).good()); }},
      {"write", [&] { Say(std::ofstream(path).good()); }},
      {"socket", [] { Say(socket(AF_UNIX, SOCK_STREAM, 0) >= 0); }},
      {"fork", [] { Say(fork() >= 0); }},
      {"memfd", [] { Say(memfd_create("x", 0) >= 0); }},
      {"limit-supervisor", [&] { Say(prlimit(1, RLIMIT_NOFILE, &none, nullptr) == 0); }},
      {"environment", [] { Say(std::getenv("TEST_TMPDIR") != nullptr); }},
      {"descriptor", [] { Say(fcntl(3, F_GETFD) >= 0 || fcntl(4, F_GETFD) >= 0); }},
      {"root", [] { Say(getuid() == 0); }},
      {"thread", [] { std::thread(Say, true).join(); }},
      {"threads",
       [] {
         for (int i = 0; i < 40; ++i) std::thread(pause).detach();
         pause();
       }},
      {"hog", Hog},
      {"hog-without-main",
       [] {
         std::thread(Hog).detach();
         pthread_exit(nullptr);
       }},
      {"spin", Spin},
      {"sleep", pause},
      {"flood", [] { Flood(std::cout, 9); }},
      {"chatter",
       [] {
         Flood(std::cerr, 20);
         std::cerr << "last words";
       }},
      {"abort", std::abort},
  };
  commands.at(command)();
}
