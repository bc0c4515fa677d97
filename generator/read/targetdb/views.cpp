// Each CPU of a device file has its own list of peripherals, at its own addresses.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "read/targetdb/targetdb.hpp"

namespace pmu::gen::targetdb {
namespace {

using Instances = std::vector<const Element*>;

struct View {
  Instances instances;
  Names cpus;
};

void find_cpus(const Element& element, std::vector<const Element*>& cpus) {
  for (const Element& child : element.children) {
    if (child.tag == "cpu" && !value_of(child, "id").empty()) {
      cpus.push_back(&child);
    } else {
      find_cpus(child, cpus);
    }
  }
}

/// An instance outside a CPU is a debug port, a router or the CPU itself, so it is not looked at.
std::vector<View> distinct_views(const Element& root) {
  std::vector<const Element*> cpus;
  find_cpus(root, cpus);
  std::vector<View> views;
  std::map<Names, std::size_t> places;
  for (const Element* cpu : cpus) {
    Instances instances;
    Names facts;
    for (const Element& child : cpu->children) {
      if (child.tag == "instance") {
        instances.push_back(&child);
        facts.push_back(value_of(child, "id") + '\n' + value_of(child, "baseaddr") + '\n' +
                        value_of(child, "href"));
      }
    }
    if (!instances.empty()) {
      std::sort(facts.begin(), facts.end());
      const auto [place, is_new] = places.emplace(std::move(facts), views.size());
      if (is_new) {
        views.push_back({instances, {}});
      }
      views[place->second].cpus.push_back(value_of(*cpu, "id"));
    }
  }
  return views;
}

std::string listed(const std::vector<View>& views) {
  Names lines;
  for (const View& view : views) {
    const std::size_t count = view.instances.size();
    lines.push_back(fmt::format("{} ({} peripheral{})", fmt::join(view.cpus, " or "), count,
                                count == 1 ? "" : "s"));
  }
  return fmt::format("{}", fmt::join(lines, "; "));
}

}  // namespace

bool is_device_file(const Element& root) {
  if (root.child("peripherals") != nullptr) {
    return false;
  }
  std::vector<const Element*> cpus;
  find_cpus(root, cpus);
  return !cpus.empty();
}

Instances view_of(const Element& root, const Source& file, const std::string& cpu) {
  const std::vector<View> views = distinct_views(root);
  if (views.empty()) {
    throw Failure(file, "no CPU of the device has peripherals");
  }
  if (cpu.empty() && views.size() == 1) {
    return views.front().instances;
  }
  for (const View& view : views) {
    for (const std::string& name : view.cpus) {
      if (lower_case(name) == lower_case(cpu)) {
        return view.instances;
      }
    }
  }
  const std::string cause = cpu.empty() ? "its CPUs see different peripherals"
                                        : "it has no peripherals for a CPU called " + cpu;
  throw Failure(file, fmt::format("{}, so choose with --cpu: {}", cause, listed(views)));
}

}  // namespace pmu::gen::targetdb
