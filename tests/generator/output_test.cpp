#include <chrono>

#include "workspace.hpp"

namespace fs = std::filesystem;

TEST_CASE_FIXTURE(Workspace, "only changed headers are replaced, and none if one cannot be") {
  REQUIRE(header(register_with("")).status == 0);
  const auto long_ago = fs::last_write_time("out/chip.hpp") - std::chrono::hours(24);
  fs::last_write_time("out/chip.hpp", long_ago);
  REQUIRE(header(register_with("<size>8</size>")).status == 0);
  CHECK((fs::last_write_time("out/chip.hpp") == long_ago));
  check_holds("out/chip/p.hpp", "[7:0]");

  fs::create_directory("out/chip/q.hpp");
  const Outcome outcome = header(device_with(
      peripheral_with("") + "<peripheral><name>Q</name><baseAddress>0</baseAddress></peripheral>"));
  CHECK(outcome.messages == "out/chip/q.hpp: error: cannot write it: Is a directory\n");
  check_holds("out/chip/p.hpp", "[7:0]");
  CHECK(std::distance(fs::recursive_directory_iterator("out"), {}) == 4);  // No draft is left.
}

TEST_CASE_FIXTURE(Workspace,
                  "the header of a peripheral that is gone goes too, and no other file") {
  REQUIRE(header(register_with("")).status == 0);
  std::ofstream("out/chip/mine.hpp") << "// Mine.";
  REQUIRE(header(device_with("<peripheral><name>Q</name><baseAddress>0</baseAddress></peripheral>"))
              .status == 0);
  CHECK_FALSE(fs::exists("out/chip/p.hpp"));
  CHECK(fs::exists("out/chip/q.hpp"));
  CHECK(fs::exists("out/chip/mine.hpp"));
}

TEST_CASE_FIXTURE(Workspace, "a folder that cannot be made is named") {
  options.output_folder = "in.svd/out";
  CHECK(header(register_with("")).messages ==
        "in.svd/out: error: cannot write it: Not a directory\n");
}
