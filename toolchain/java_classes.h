#pragma once

#include <string>
#include <string_view>

namespace crosscheck {

struct JavaClasses {
  std::string public_class;  // javac wants the file named after it. "Main" when there is none.
  std::string main_class;    // With its package, as `java` wants it. Empty when there is none.
};

JavaClasses FindJavaClasses(std::string_view source);

}  // namespace crosscheck
