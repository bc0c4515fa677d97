#include "workspace.hpp"

namespace {

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) {
    all += text;
  }
  return all;
}

void check_refused(const Outcome& outcome, const std::string& cause) {
  CHECK(outcome.status == 1);
  CHECK(outcome.messages.rfind("in.svd", 0) == 0);
  CHECK(outcome.messages.find('\n') == outcome.messages.size() - 1);
  CHECK_MESSAGE(outcome.messages.find(cause) != std::string::npos, outcome.messages);
}

std::string nested_arrays(int count, int depth) {
  const std::string head =
      "<cluster><name>C%s</name><addressOffset>0</addressOffset>"
      "<dimIncrement>4</dimIncrement>" +
      element("dim", std::to_string(count));
  return device_with(peripheral_with(repeated(head, depth) + repeated("</cluster>", depth)));
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "a file is limited in size, elements, depth and names") {
  check_refused(list(element("device", repeated("<a/>", 2'000'000))), "limit of 2000000 elements");
  check_refused(list(repeated("<a>", 65)), "elements nest deeper than the limit of 64");
  check_refused(list(device_with(element("peripheral", element("name", std::string(257, 'x'))))),
                "limit of 256 bytes");
  std::ofstream("in.svd.big").close();
  std::filesystem::resize_file("in.svd.big", (128 << 20) + 1);
  options.svd = "in.svd.big";
  check_refused(list(""), "it is larger than the limit of 128 MiB");
}

TEST_CASE_FIXTURE(Workspace, "arrays are limited in what they expand to") {
  CHECK(header(nested_arrays(2000, 2)).status == 0);
  check_refused(list(nested_arrays(2000, 3)), "expand to more than the limit of 4000000 fields");
  check_refused(list(nested_arrays(65536, 4)), "expand to more than the limit of 4000000 fields");
  check_refused(list(nested_arrays(1, 33)), "clusters nest deeper than the limit of 32");
  check_refused(list(register_with("<dim>4000000000</dim><dimIncrement>4</dimIncrement>"
                                   "<dimIndex>1-4000000000</dimIndex>")),
                "limit of 192 MiB");
}

TEST_CASE_FIXTURE(Workspace, "derivation is limited in length and in what it copies") {
  const auto derived = [](const std::string& name, int base) {
    return "<cluster derivedFrom='P.C" + std::to_string(base) + "'>" + element("name", name) +
           "</cluster>";
  };
  const std::string first = "<cluster><name>C0</name><addressOffset>0</addressOffset></cluster>";
  std::string chain;
  std::string doubling;
  for (int i = 1; i <= 1001; ++i) {
    const std::string name = 'C' + std::to_string(i);
    chain += derived(name, i - 1);
    doubling +=
        element("cluster", element("name", name) + derived("A", i - 1) + derived("B", i - 1));
  }
  check_refused(list(device_with(peripheral_with(first + chain))), "longer than the limit of 1000");
  check_refused(list(device_with(peripheral_with(first + doubling))), "limit of 192 MiB");
}
