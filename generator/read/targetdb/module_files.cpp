#include "read/targetdb/module_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>

#include "model/limits.hpp"

namespace pmu::gen::targetdb {
namespace {

namespace fs = std::filesystem;

std::size_t elements_in(const Element& element) {
  std::size_t count = 1 + element.attributes.size();
  for (const Element& child : element.children) {
    count += elements_in(child);
  }
  return count;
}

}  // namespace

ModuleFiles::ModuleFiles(const Source& device_file) {
  std::error_code error;
  devices_ = fs::canonical(*device_file.file, error).parent_path();
  if (error) {
    throw Failure(device_file, "its folder, where its modules are, is unknown: " + error.message());
  }
  // A device file that was copied elsewhere gains no access to the folder above it.
  targetdb_ = lower_case(devices_.filename()) == "devices" ? devices_.parent_path() : devices_;
}

fs::path ModuleFiles::locate(const std::string& href, const Source& instance) const {
  if (href.empty()) {
    throw Failure(instance, "it has no href to name its module");
  }
  std::string written = href;
  std::replace(written.begin(), written.end(), '\\', '/');
  std::error_code error;
  const fs::path real = fs::canonical(devices_ / written, error);  // With every link followed.
  const fs::path path = error ? (devices_ / written).lexically_normal() : real;
  if (std::mismatch(targetdb_.begin(), targetdb_.end(), path.begin(), path.end()).first !=
      targetdb_.end()) {
    throw Failure(instance, fmt::format("its module {} lies outside the folder {}", href,
                                        targetdb_.string()));
  }
  if (error || !fs::is_regular_file(path, error)) {
    throw Failure(instance, fmt::format("cannot read its module {}: {}", href,
                                        error ? error.message() : "it is not a file"));
  }
  return path;
}

ModuleFile& ModuleFiles::read(const std::string& href, const Source& instance) {
  const fs::path path = locate(href, instance);
  const auto [place, is_new] = files_.try_emplace(path);
  ModuleFile& file = place->second;
  if (!is_new) {
    return file;
  }
  bytes_ += fs::file_size(path);
  if (bytes_ > max_file_mebibytes << 20U) {
    throw Failure(instance, fmt::format("the modules together are larger than the limit of {} MiB",
                                        max_file_mebibytes));
  }
  file.source = whole_file(path);
  file.root = parse_xml(file.source, "module");
  elements_ += elements_in(file.root);
  if (elements_ > max_elements) {
    throw Failure(
        instance,
        fmt::format("the modules together have more than the limit of {} elements", max_elements));
  }
  Evidence& family = families_[path.parent_path()];
  file.evidence = evidence_in(file.root);
  family += file.evidence;
  file.family = &family;
  return file;
}

}  // namespace pmu::gen::targetdb
