// The table of common set-ups in docs/reference/counters.md is what the library gives.
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>

#include <pmu/cores.hpp>

namespace {

using namespace pmu;

template <class Core, class Filter>
std::string column(Core cpu, Filter filter) {
  const auto set = contexts(cpu, filter);
  std::ostringstream text;
  text << "`0x" << std::hex << std::uppercase << std::setfill('0') << std::setw(8) << set.bits()
       << '`';
  return " " + (set.empty() ? "refused" : text.str()) + " |";
}

template <class Filter>
std::string row(const char* spelling, Filter filter) {
  std::string escaped;
  for (const char c : std::string(spelling)) {
    escaped += c == '|' ? "\\|" : std::string(1, c);
  }
  return "| `" + escaped + "` |" + column(cortex_a53, filter) +
         column(pmuv3.without(feature::el3), filter) +
         column(pmuv3.with(feature::sel2, feature::rme), filter) + '\n';
}

}  // namespace

#define ROW(filter) row(#filter, filter)

int main(int argc, char** argv) {
  const std::string table = ROW(everywhere) + ROW(non_secure & el0) + ROW(non_secure & el1) +
                            ROW(non_secure & el2) + ROW(non_secure) + ROW(el0) + ROW(el1) +
                            ROW(el0 | el1) + ROW(el2) + ROW(el3) + ROW(secure) + ROW(secure & el1) +
                            ROW(secure & el2) + ROW(realm) + ROW(realm & el0);
  std::ostringstream page;
  page << std::ifstream(argv[argc - 1]).rdbuf();
  std::cout << table;
  return page.str().find(table) == std::string::npos ? 1 : 0;
}
