// Side files as wholes: which rows they may have, and the files that they include.
#include "read/side_file.hpp"

#include <filesystem>
#include <set>
#include <system_error>

#include "read/built_in.hpp"
#include "stages.hpp"

namespace pmu::gen {
namespace {

namespace fs = std::filesystem;

/// Without a device, only cores and events have a meaning.
class SideFileReader {
 public:
  SideFileReader(Device* device, Catalog& catalog) : device_(device), catalog_(&catalog) {}

  /// A file is read once, however often it is named.
  void read_file(const std::string& path) {
    std::error_code error;
    const fs::path canonical = fs::canonical(path, error);
    if (!error && !seen_.insert(canonical).second) {
      return;
    }
    const Source file = whole_file(path);
    const Element root = parse_xml(file, "extension");
    const Row checked = device_ == nullptr
                            ? Row(root, file, {}, {"include", "events", "core"})
                            : Row(root, file, {},
                                  {"include", "events", "core", "feature", "constant", "peripheral",
                                   "amend", "remove", "systemRegisters", "layout"});
    read_rows(root, file);
  }

  void read_rows(const Element& root, const Source& file) {
    for (const Element& element : root.children) {
      if (element.tag == "include") {
        const Row row(element, file, {"file"});
        read_file(fs::path(*file.file).parent_path() / row.text("file"));
      } else if (element.tag == "constant") {
        read_constant(element, file, *catalog_, device_);
      } else if (element.tag == "feature") {
        read_feature(element, file, *catalog_);
      } else if (element.tag == "events") {
        read_events(element, file, *catalog_);
      } else if (element.tag == "core") {
        read_core(element, file, *catalog_);
      } else if (device_ != nullptr && element.tag == "layout") {
        read_layout(element, file, *catalog_, *device_, budget_, index_);
      } else if (device_ != nullptr) {
        read_peripheral(element, file, *catalog_, *device_, budget_, index_);
      }
    }
  }

 private:
  Device* device_;
  Catalog* catalog_;
  CopyBudget budget_;
  NameIndex index_;
  std::set<fs::path> seen_;
};

}  // namespace

Catalog read_extensions(const Names& paths, Device& device) {
  Catalog catalog;
  SideFileReader reader(&device, catalog);
  for (const std::string& path : paths) {
    reader.read_file(path);
  }
  join_layouts(device);
  return catalog;
}

Catalog read_cores(const Names& paths) {
  Catalog catalog;
  SideFileReader reader(nullptr, catalog);
  const Source architecture = whole_file("the built-in architecture");
  for (const char* text : {built_in_features, built_in_events}) {
    reader.read_rows(parse_xml_text(architecture, text), architecture);
  }
  for (Event& event : catalog.events) {
    event.built_in = true;
  }
  for (const std::string& path : paths) {
    reader.read_file(path);
  }
  if (catalog.cores.empty()) {
    throw Failure(whole_file(paths.at(0)), "it describes no core");
  }
  return catalog;
}

}  // namespace pmu::gen
