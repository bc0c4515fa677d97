#include "file.hpp"

#include <cerrno>
#include <system_error>

namespace pmu::samples {

std::ifstream open_file(const std::string& path) {
  std::ifstream file{path, std::ios::binary};
  file.peek();  // A folder opens, and fails only here.
  if (!file.is_open() || file.bad()) {
    throw std::system_error{errno, std::generic_category(), "cannot read " + path};
  }
  file.clear();
  file.exceptions(std::ios::badbit);
  return file;
}

}  // namespace pmu::samples
