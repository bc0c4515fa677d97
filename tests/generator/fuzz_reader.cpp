// libFuzzer's target: whatever the bytes, every stage succeeds or throws a `Failure`.
#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <ostream>
#include <string>

#include "stages.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const int file = memfd_create("input", 0);
  if (ftruncate(file, 0) != 0 || pwrite(file, data, size, 0) != static_cast<ssize_t>(size)) {
    std::abort();
  }
  std::ostream nowhere(nullptr);
  pmu::gen::Diagnostics diagnostics(nowhere, false);
  try {
    auto device = pmu::gen::read_device("/proc/self/fd/" + std::to_string(file), "", diagnostics);
    resolve(device, diagnostics);
    validate(device, diagnostics);
    emit_cpp(device, {}, "chip", diagnostics);
    emit_c(device, {}, "chip", diagnostics);
  } catch (const pmu::gen::Failure& failure) {
    nowhere << failure.what();
  }
  return 0;
}
