#include <chrono>
#include <cstdint>
#include <random>
#include <utility>

#include "workspace.hpp"

namespace fs = std::filesystem;

TEST_CASE_FIXTURE(Workspace, "derivation follows chains and dotted paths, in any order") {
  const Outcome outcome = list(device_with(R"(
    <peripheral derivedFrom="B"><name>C</name><baseAddress>0x300</baseAddress></peripheral>
    <peripheral derivedFrom="A"><name>B</name><baseAddress>0x200</baseAddress></peripheral>
    <peripheral><name>A</name><baseAddress>0x100</baseAddress><size>16</size><registers>
      <register><name>R</name><addressOffset>2</addressOffset><access>read-only</access><fields>
        <field derivedFrom="F"><name>G</name><bitOffset>8</bitOffset></field>
        <field><name>F</name><lsb>1</lsb><msb>3</msb></field>
      </fields></register>
    </registers></peripheral>
    <peripheral><name>E</name><baseAddress>0x400</baseAddress><registers>
      <register derivedFrom="C.R"><name>S</name><addressOffset>8</addressOffset></register>
    </registers></peripheral>)"));
  CHECK(outcome.messages == "");
  CHECK(outcome.out ==
        "C\tR\t0x302\t16\tF\t1\t3\tread-only\n"
        "C\tR\t0x302\t16\tG\t8\t3\tread-only\n"
        "B\tR\t0x202\t16\tF\t1\t3\tread-only\n"
        "B\tR\t0x202\t16\tG\t8\t3\tread-only\n"
        "A\tR\t0x102\t16\tF\t1\t3\tread-only\n"
        "A\tR\t0x102\t16\tG\t8\t3\tread-only\n"
        "E\tS\t0x408\t32\tF\t1\t3\tread-only\n"
        "E\tS\t0x408\t32\tG\t8\t3\tread-only\n");
}

TEST_CASE_FIXTURE(Workspace,
                  "each level adds its offset, and the header admits to leaving out a cluster") {
  const std::string svd = device_with(peripheral_with(R"(
    <cluster><dim>2</dim><dimIncrement>0x100</dimIncrement><name>CH[%s]</name>
      <addressOffset>0x20</addressOffset><size>64</size>
      <register><dim>2</dim><dimIncrement>8</dimIncrement><dimIndex>A-B</dimIndex>
        <name>R%s</name><addressOffset>0x10</addressOffset></register>
    </cluster>)"));
  CHECK(list(svd).out ==
        "P\tCH0.RA\t0x1030\t64\tvalue\t0\t64\tread-write\n"
        "P\tCH0.RB\t0x1038\t64\tvalue\t0\t64\tread-write\n"
        "P\tCH1.RA\t0x1130\t64\tvalue\t0\t64\tread-write\n"
        "P\tCH1.RB\t0x1138\t64\tvalue\t0\t64\tread-write\n");
  CHECK(header(svd).messages ==
        "in.svd:2: P.CH[%s]: warning: the header cannot express a cluster, so it is left out\n");
}

TEST_CASE_FIXTURE(Workspace, "a random field of a random array is listed where it was put") {
  std::mt19937_64 random(1);
  for (int round = 0; round < 200; ++round) {
    const std::uint64_t size = 8U << random() % 4;
    const std::uint64_t lsb = random() % size;
    const std::uint64_t width = 1 + random() % (size - lsb);
    const std::uint64_t count = 1 + random() % 4;
    const std::uint64_t stride = 8 * (1 + random() % 1000);
    const auto number = [](const char* tag, std::uint64_t value) {
      return element(tag, std::to_string(value));
    };
    const std::uint64_t msb = lsb + width - 1;
    const std::string ranges[] = {
        number("bitOffset", lsb) + number("bitWidth", width),
        number("lsb", lsb) + number("msb", msb),
        element("bitRange", '[' + std::to_string(msb) + ':' + std::to_string(lsb) + ']')};
    std::ostringstream expected;
    for (std::uint64_t i = 0; i < count; ++i) {
      expected << "P\tR" << i << "\t0x" << std::hex << std::uppercase << 0x1000 + i * stride
               << std::dec << '\t' << size << "\tF\t" << lsb << '\t' << width << "\tread-write\n";
    }
    const std::string reg =
        "<name>R%s</name><addressOffset>0</addressOffset>" + number("dim", count) +
        number("dimIncrement", stride) + number("size", size) +
        element("fields", element("field", "<name>F</name>" + ranges[random() % 3]));
    REQUIRE(list(device_with(peripheral_with(element("register", reg)))).out == expected.str());
  }
}

TEST_CASE_FIXTURE(Workspace, "a byte-order mark, UTF-16 and CRLF change nothing") {
  const std::string svd = register_with("<size>\r\n 16 </size>");
  std::string utf16 = "\xFF\xFE";
  for (const char c : svd) {
    utf16 += {c, '\0'};
  }
  for (const std::string& saved : {svd, "\xEF\xBB\xBF" + svd, utf16}) {
    CHECK(list(saved).out == "P\tR\t0x1004\t16\tvalue\t0\t16\tread-write\n");
  }
}

TEST_CASE_FIXTURE(Workspace, "an error gives file, line, element and cause, and writes nothing") {
  const std::pair<std::string, std::string> cases[] = {
      {"\n<html/>", "in.svd:2: html: error: the root element must be <device>"},
      {device_with(""), "in.svd:1: D: error: the device has no peripherals"},
      {"<!DOCTYPE device [<!ENTITY e 'x'>]><device/>",
       "in.svd: error: it declares XML entities, which are never expanded"},
      {register_with("\n\n<size>wide</size>"), "in.svd:3: P.R: error: 'wide' is not a number"},
      {register_with("\n<resetValue>0x10000000000000000</resetValue>"),
       "in.svd:2: P.R: error: 0x10000000000000000 does not fit in 64 bits"},
      {register_with("<dim>65537</dim>"),
       "in.svd:1: P.R: error: dim must be 1 to 65536, not 65537"},
      {register_with("<dim>3</dim><dimIndex>A,B</dimIndex>"),
       "in.svd:1: P.R: error: dimIndex does not have 3 entries"},
      {register_with("<fields>\n<field derivedFrom='Q.X'><name>F</name></field></fields>"),
       "in.svd:2: P.R.F: error: it is derived from Q.X, which does not exist"},
      {device_with("\n<peripheral derivedFrom='B'><name>A</name></peripheral>"
                   "\n<peripheral derivedFrom='A'><name>B</name></peripheral>"),
       "in.svd:2: A: error: its derivation leads back to itself"},
      {device_with(peripheral_with(
           "<cluster><name>A</name>\n<cluster derivedFrom='P.A'><name>B</name></cluster></cluster>")),
       "in.svd:1: P.A: error: its derivation leads back to itself"},
  };
  for (const auto& [svd, message] : cases) {
    const Outcome outcome = header(svd);
    CHECK(outcome.status == 1);
    CHECK(outcome.messages == message + '\n');
  }
  CHECK(
      header("<device>\n<name>").messages.find("in.svd:2: error: this is not well-formed XML: ") ==
      0);
  CHECK(header("").messages.find("in.svd:1: error: this is not well-formed XML: ") == 0);
  options.cpp_namespace = "../chip";
  CHECK(header(register_with("")).messages ==
        "--namespace: error: '../chip' is not a C++ namespace\n");
  options.svd = "absent.svd";
  CHECK(header("").messages == "absent.svd: error: cannot read it: No such file or directory\n");
  CHECK_FALSE(fs::exists("out"));
}

TEST_CASE_FIXTURE(Workspace, "a local defect costs only its item, unless the run is strict") {
  const std::string svd = register_with(R"(<fields>
    <field><name>OUT</name><bitRange>[36:26]</bitRange></field>
    <field><name>IN</name><bitRange>[0:0]</bitRange></field></fields>)");
  const std::string cause = "bits 36:26 lie outside the 32-bit register, so it is left out\n";
  const Outcome outcome = list(svd);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "P\tR\t0x1004\t32\tIN\t0\t1\tread-write\n");
  CHECK(outcome.messages == "in.svd:2: P.R.OUT: warning: " + cause);

  options.strict = true;
  CHECK(list(svd).status == 1);
  CHECK(list(svd).messages == "in.svd:2: P.R.OUT: error: " + cause);
}

TEST_CASE_FIXTURE(Workspace, "what the header cannot enforce, and each renaming, is reported") {
  CHECK(header(register_with(R"(<fields>
    <field><name>A</name><bitRange>[1:0]</bitRange><readAction>clear</readAction><enumeratedValues>
      <enumeratedValue><name>ODD</name><value>#x1</value></enumeratedValue>
      <enumeratedValue><name>BIG</name><value>4</value></enumeratedValue></enumeratedValues></field>
    <field><name>INT</name><bitRange>[1:1]</bitRange></field>
    <field><name>a</name><bitRange>[2:2]</bitRange></field></fields>)"))
            .messages ==
        "in.svd:4: P.R.A.BIG: warning: 4 does not fit the 2-bit field, so it is left out\n"
        "in.svd:5: P.R.INT: warning: it overlaps A\n"
        "in.svd:2: P.R.A: warning: the header does not enforce its readAction\n"
        "in.svd:3: P.R.A.ODD: warning: it stands for no single value, so the header leaves it out\n"
        "in.svd:5: P.R.INT: note: C++ cannot use 'int', so it becomes 'int_'\n"
        "in.svd:6: P.R.a: warning: 'a' is taken, so it becomes 'a_2'\n");
}

TEST_CASE_FIXTURE(Workspace, "only changed headers are replaced, and none if one cannot be") {
  REQUIRE(header(register_with("")).status == 0);
  const auto long_ago = fs::last_write_time("out/chip.hpp") - std::chrono::hours(24);
  fs::last_write_time("out/chip.hpp", long_ago);
  REQUIRE(header(register_with("<size>8</size>")).status == 0);
  CHECK((fs::last_write_time("out/chip.hpp") == long_ago));
  check_holds("out/chip/p.hpp", "memory{0x004, 8}");

  fs::create_directory("out/chip/q.hpp");
  const Outcome outcome = header(device_with(
      peripheral_with("") + "<peripheral><name>Q</name><baseAddress>0</baseAddress></peripheral>"));
  CHECK(outcome.messages == "out/chip/q.hpp: error: cannot write it: Is a directory\n");
  check_holds("out/chip/p.hpp", "memory{0x004, 8}");
  CHECK(std::distance(fs::recursive_directory_iterator("out"), {}) == 4);  // No draft is left.
}
