#include "solvers/backend.h"

namespace crosscheck {

std::string_view NameOf(Backend backend) {
  return ForBackend(backend, "scalar", "sse4", "avx2", "avx512");
}

std::string_view NamespaceOf(Backend backend) {
  return ForBackend(backend, "N_SCALAR::", "N_SSE4::", "N_AVX2::", "N_AVX3::");
}

// These are the features behind Highway's SSE4, AVX2 and AVX3 targets. Its own query lives in
// libhwy.so, which third_party/BUILD.bazel has a reason not to link.
std::vector<Backend> SupportedBackends() {
  const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt") &&
                    __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("aes");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512f") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw");
  std::vector<Backend> backends = {Backend::kScalar};
  if (sse4) backends.push_back(Backend::kSse4);
  if (avx2) backends.push_back(Backend::kAvx2);
  if (avx512) backends.push_back(Backend::kAvx512);
  return backends;
}

}  // namespace crosscheck
