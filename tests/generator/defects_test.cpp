#include <utility>

#include "workspace.hpp"

namespace fs = std::filesystem;

TEST_CASE_FIXTURE(Workspace, "an error gives file, line, element and cause, and writes nothing") {
  const std::pair<std::string, std::string> cases[] = {
      {"\n<html/>", "in.svd:2: html: error: the root element must be <device>"},
      {device_with(""), "in.svd:1: D: error: the device has no peripherals"},
      {"<!DOCTYPE device [<!ENTITY e 'x'>]><device/>",
       "in.svd:1: error: it declares XML entities, which are never expanded"},
      {register_with("\n<resetValue>0x10000000000000000</resetValue>"),
       "in.svd:2: P.R: error: 0x10000000000000000 does not fit in 64 bits"},
      {device_with(peripheral_with(
           "<register><name>R</name><addressOffset>0xFFFFFFFFFFFFFFF0</addressOffset></register>")),
       "in.svd:1: P.R: error: its position does not fit in 64 bits"},
      {register_with("<fields>\n<field derivedFrom='Q.X'><name>F</name></field></fields>"),
       "in.svd:2: P.R.F: error: it is derived from Q.X, which does not exist"},
      {device_with("\n<peripheral derivedFrom='B'><name>A</name></peripheral>"
                   "\n<peripheral derivedFrom='A'><name>B</name></peripheral>"),
       "in.svd:2: A: error: its derivation leads back to itself"},
      {device_with(peripheral_with(
           "<cluster><name>A</name>\n<cluster derivedFrom='P.A'><name>B</name></cluster></cluster>")),
       "in.svd:2: P.A.B: error: its derivation leads back to itself"},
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

TEST_CASE_FIXTURE(Workspace, "each renaming is reported") {
  CHECK(header(register_with(R"(<fields>
    <field><name>A</name><bitRange>[1:0]</bitRange><readAction>clear</readAction><enumeratedValues>
      <enumeratedValue><name>ODD</name><value>#x1</value></enumeratedValue>
      <enumeratedValue><name>BIG</name><value>4</value></enumeratedValue></enumeratedValues></field>
    <field><name>INT</name><bitRange>[1:1]</bitRange></field>
    <field><name>a</name><bitRange>[2:2]</bitRange></field></fields>)"))
            .messages ==
        "in.svd:4: P.R.A.BIG: warning: 4 does not fit the 2-bit field, so it is left out\n"
        "in.svd:5: P.R.INT: warning: it overlaps A\n"
        "in.svd:5: P.R.INT: note: a header cannot use 'int', so it becomes 'int_'\n"
        "in.svd:6: P.R.a: warning: 'a' is taken, so it becomes 'a_2'\n");
}

TEST_CASE_FIXTURE(Workspace, "each kind of local defect is named, and its neighbour survives") {
  const std::pair<std::string, std::string> cases[] = {
      {"\n<size>wide</size>", "2: P.R%s: warning: 'wide' is not a number, so it is left out"},
      {"<size>65</size>", "its size is 65 bits, which is more than 64, so it is left out"},
      {"<dim>0</dim>", "the array has no elements, so it is left out"},
      {"<dim>2</dim>", "the array has no dimIncrement, so it is left out"},
      {"<dim>3</dim><dimIncrement>4</dimIncrement><dimIndex>A,B</dimIndex>",
       "dimIndex does not have 3 entries"},
      {"", "its name has %s but it has no dim"},
      {"<addressOffset>12</addressOffset>", "it has two different values for addressOffset"},
      {"<resetValue>FF</resetValue>", "'FF' is not a number, so its resetValue is ignored"},
      {"<size>8</size><resetValue>0x1FF</resetValue>", "its resetValue is wider than it is"},
      {"<dim>2</dim><dimIncrement>6</dimIncrement>", "its address is not a multiple of its size"},
      {"<field><name>F</name><bitRange>[3:0]</bitRange><bitOffset>8</bitOffset></field>",
       "it gives two different bit ranges"},
      {"<access>read-only</access><access>write-only</access>",
       "it has two different values for access"},
      {"<access>rw</access>", "'rw' is not a kind of access, so its access is ignored"},
      {"<modifiedWriteValues>w1c</modifiedWriteValues>", "'w1c' is not a kind of write"},
      {"<field><name>F</name><bitRange>[0:3]</bitRange></field>",
       "P.R%s.F: warning: the bit range 0:3 runs backwards"},
      {"<field><name>F</name><lsb>1</lsb></field>", "it has only one of lsb and msb"},
      {"<field><bitOffset>1</bitOffset></field>", "it has no name"},
      {"<field><name>F</name><bitOffset>0</bitOffset><enumeratedValues><enumeratedValue><name>V</name>"
       "</enumeratedValue></enumeratedValues></field>",
       "P.R%s.F.V: warning: it has no value"},
      {"<Fields><field><name>F</name></field></Fields>",
       "<field> does not belong in <Fields>, so it is left out"},
  };
  for (const auto& [content, message] : cases) {
    const std::string svd = device_with(peripheral_with(
        element("register", "<name>R%s</name><addressOffset>8</addressOffset>" + content) +
        "<register><name>SOUND</name><addressOffset>0</addressOffset></register>"));
    options.strict = false;
    const Outcome outcome = list(svd);
    CHECK_MESSAGE(outcome.messages.find(message) != std::string::npos, outcome.messages);
    CHECK(outcome.out.find("P\tSOUND\t0x1000\t") != std::string::npos);
    options.strict = true;
    CHECK(list(svd).status == 1);
  }
}

TEST_CASE_FIXTURE(Workspace, "what derives from a defective item is left out with it") {
  const Outcome outcome = list(device_with(peripheral_with(R"(
    <register><name>A</name><addressOffset>0</addressOffset><size>?</size></register>
    <register derivedFrom="A"><name>B</name><addressOffset>4</addressOffset></register>)")));
  CHECK(outcome.out == "");
  CHECK(outcome.messages ==
        "in.svd:2: P.A: warning: '?' is not a number, so it is left out\n"
        "in.svd:3: P.B: warning: it is derived from A, which has a defect, so it is left out\n");
}

TEST_CASE_FIXTURE(Workspace, "an external subset is not read") {
  std::ofstream("outer.dtd") << "<!ENTITY bits '16'>";
  const Outcome outcome =
      list("<!DOCTYPE device SYSTEM 'outer.dtd'>" + register_with("<size>&bits;</size>"));
  CHECK(outcome.status == 1);
  CHECK(outcome.messages.find("Entity 'bits' not defined") != std::string::npos);
}

TEST_CASE_FIXTURE(Workspace, "an instance keeps its registers when its base is renamed") {
  const Outcome outcome = list(device_with(R"(
    <peripheral><name>A%s</name><baseAddress>0</baseAddress>
      <register><name>R</name><addressOffset>4</addressOffset></register></peripheral>
    <peripheral derivedFrom="A%s"><name>B</name><baseAddress>0x10</baseAddress></peripheral>)"));
  CHECK(outcome.out.find("B\tR\t0x14\t") != std::string::npos);
}
