// Both formats have <device> for their root, so one parse serves whichever reader is needed.
#include "read/svd_syntax.hpp"
#include "read/targetdb/targetdb.hpp"
#include "stages.hpp"

namespace pmu::gen {

Device read_device(const std::string& path, const std::string& cpu, Diagnostics& diagnostics) {
  const Source file = whole_file(path);
  const Element root = parse_xml(file, "device");
  if (targetdb::is_device_file(root)) {
    return targetdb::read_device(root, file, cpu, diagnostics);
  }
  if (!cpu.empty()) {
    throw Failure(file, "--cpu is for a targetdb device file, and this is CMSIS-SVD");
  }
  return read_svd(root, file, diagnostics);
}

}  // namespace pmu::gen
