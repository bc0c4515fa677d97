// SVD's register model, and the faults that other readers have had with it.
#include "workspace.hpp"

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

TEST_CASE_FIXTURE(Workspace, "clusters and enumerations derive too") {
  REQUIRE(header(device_with(peripheral_with(R"(
    <cluster derivedFrom="A"><name>B</name><addressOffset>0x40</addressOffset></cluster>
    <cluster><name>A</name><addressOffset>0x20</addressOffset>
      <register><name>R</name><addressOffset>4</addressOffset><fields>
        <field><name>F</name><bitOffset>0</bitOffset><enumeratedValues><name>E</name>
          <enumeratedValue><name>ON</name><value>1</value></enumeratedValue></enumeratedValues></field>
        <field><name>G</name><bitOffset>1</bitOffset><enumeratedValues derivedFrom="E"/></field>
      </fields></register></cluster>)")))
              .messages == "");
  options.language = pmu::gen::Language::c;
  REQUIRE(header(text_of("in.svd")).messages == "");
  check_holds("out/chip/p.h", "VENDOR_CHIP_P_B_R_ADDRESS VENDOR_CHIP_U(0x1044)");
  check_holds("out/chip/p.h", "VENDOR_CHIP_P_B_R_G_ON VENDOR_CHIP_U(0x1)");
}

TEST_CASE_FIXTURE(Workspace, "arrays interleave, and an index is only a label") {
  const Outcome outcome = list(device_with(peripheral_with(R"(
    <register><dim>2</dim><dimIncrement>8</dimIncrement><name>A%s</name><addressOffset>0</addressOffset></register>
    <register><dim>3</dim><dimIncrement>8</dimIncrement><dimIndex>3,2,1</dimIndex><name>B%s</name><addressOffset>4</addressOffset></register>)")));
  CHECK(outcome.messages == "");
  CHECK(outcome.out ==
        "P\tA0\t0x1000\t32\tvalue\t0\t32\tread-write\n"
        "P\tA1\t0x1008\t32\tvalue\t0\t32\tread-write\n"
        "P\tB3\t0x1004\t32\tvalue\t0\t32\tread-write\n"
        "P\tB2\t0x100C\t32\tvalue\t0\t32\tread-write\n"
        "P\tB1\t0x1014\t32\tvalue\t0\t32\tread-write\n");
}

TEST_CASE_FIXTURE(Workspace, "each level adds its offset and passes its size down") {
  CHECK(list(device_with(peripheral_with(R"(
    <cluster><dim>2</dim><dimIncrement>0x100000000</dimIncrement><name>CH[%s]</name>
      <addressOffset>0x20</addressOffset><size>64</size>
      <cluster><dim>2</dim><dimIncrement>8</dimIncrement><dimIndex>A-B</dimIndex><name>Q%s</name>
        <addressOffset>0x10</addressOffset><register><name>R</name><addressOffset>0x100</addressOffset></register>
      </cluster></cluster>)")))
            .out ==
        "P\tCH0.QA.R\t0x1130\t64\tvalue\t0\t64\tread-write\n"
        "P\tCH0.QB.R\t0x1138\t64\tvalue\t0\t64\tread-write\n"
        "P\tCH1.QA.R\t0x100001130\t64\tvalue\t0\t64\tread-write\n"
        "P\tCH1.QB.R\t0x100001138\t64\tvalue\t0\t64\tread-write\n");
}

TEST_CASE_FIXTURE(Workspace, "two views of an address both exist; only an undeclared one warns") {
  const auto with_second = [&](const std::string& first, const std::string& second) {
    const Outcome outcome = list(device_with(peripheral_with(
        element("register", "<name>A</name><addressOffset>0</addressOffset>" + first) +
        element("register", "<name>B</name><addressOffset>0</addressOffset>" + second))));
    CHECK(outcome.out.find("P\tA\t0x1000") != std::string::npos);
    CHECK(outcome.out.find("P\tB\t0x1000") != std::string::npos);
    return outcome.messages;
  };
  CHECK(with_second("", "<alternateRegister>A</alternateRegister>") == "");
  CHECK(with_second("", "<alternateGroup>G</alternateGroup>") == "");
  CHECK(with_second("<access>read-only</access>", "<access>write-only</access>") == "");
  CHECK(with_second("", "") ==
        "in.svd:1: P.B: warning: it collides with A at offset 0x0; both are kept\n");
}

TEST_CASE_FIXTURE(Workspace, "members beyond a cluster's stride stay where the file puts them") {
  const auto with_second_at = [&](const std::string& offset) {
    return list(device_with(peripheral_with(element(
        "cluster",
        "<dim>2</dim><dimIncrement>4</dimIncrement><name>C%s</name><addressOffset>0</addressOffset>"
        "<register><name>A</name><addressOffset>0</addressOffset></register>" +
            element("register", "<name>B</name>" + element("addressOffset", offset))))));
  };
  CHECK(with_second_at("0x40").messages == "");
  CHECK(with_second_at("0x40").out.find("C1.B\t0x1044") != std::string::npos);
  CHECK(with_second_at("4").messages ==
        "in.svd:1: P.C%s.B: warning: it collides with A at offset 0x4; both are kept\n");
}

TEST_CASE_FIXTURE(Workspace, "missing or repeated wrappers, and loose spellings, lose nothing") {
  const Outcome outcome = list(R"(<device><peripheral><name>P</name><baseAddress>0</baseAddress>
    <register><name>A</name><addressOffset>0</addressOffset><access>Read-Only</access></register>
    <registers/><registers><register><name>B</name><addressOffset>4</addressOffset>
      <field><name>F</name><bitOffset>3</bitOffset><access>write</access></field>
    </register></registers></peripheral></device>)");
  CHECK(outcome.messages == "");
  CHECK(outcome.out ==
        "P\tA\t0x0\t32\tvalue\t0\t32\tread-only\nP\tB\t0x4\t32\tF\t3\t1\twrite-only\n");
}

TEST_CASE_FIXTURE(Workspace, "how a file was saved changes nothing") {
  const auto saved = [](const std::string& micro, const std::string& line_end) {
    return register_with("<size>" + line_end + " 16\t</size><description>5 " + micro + "s" +
                         line_end + "later</description>");
  };
  std::string utf16 = "\xFF\xFE";
  for (const char c : saved("\xB5", "\r\n")) {
    utf16 += {c, '\0'};
  }
  REQUIRE(header(saved("\u00B5", "\n")).messages == "");
  check_holds("out/chip/p.hpp", "/// 5 \u00B5s later\n");
  const std::string clean = text_of("out/chip/p.hpp");
  options.output_folder = "r\u00E9sultat";
  for (const std::string& svd :
       {"\xEF\xBB\xBF" + saved("\u00B5", "\r"), utf16,
        "<?xml version='1.0' encoding='Windows-1252'?>" + saved("\xB5", "\r\n")}) {
    std::filesystem::remove_all(options.output_folder);
    CHECK(header(svd).messages == "");
    CHECK(text_of("r\u00E9sultat/chip/p.hpp") == clean);
  }
  std::filesystem::rename("in.svd", "puce %20\u00E9.svd");
  options.svd = "puce %20\u00E9.svd";
  CHECK(list("").out == "P\tR\t0x1004\t16\tvalue\t0\t16\tread-write\n");
}

TEST_CASE_FIXTURE(Workspace, "a derived item overrides only what it states") {
  const Outcome outcome = list(device_with(peripheral_with(R"(
    <register><name>A%s</name><dim>2</dim><dimIncrement>4</dimIncrement><addressOffset>0</addressOffset></register>
    <register derivedFrom="A%s"><name>B%s</name><dimIndex>2,3</dimIndex><addressOffset>0x10</addressOffset></register>
    <register derivedFrom="A%s"><name>C%s</name><dimIncrement>16</dimIncrement><addressOffset>0x20</addressOffset></register>
    <register derivedFrom="A%s"><name>D%s</name><dim>3</dim><addressOffset>0x40</addressOffset></register>
    <register derivedfrom="A1"><name>E</name><addressOffset>0x50</addressOffset><size/></register>
    <register><name>CR</name><addressOffset>0x60</addressOffset><size>16</size>
      <field><name>EN</name><bitRange/><bitOffset>1</bitOffset></field></register>
    <register><name>E</name><alternateGroup>G</alternateGroup><addressOffset>0x50</addressOffset></register>)") +
                                           R"(
    <peripheral derivedFrom="P"><name>Q</name><baseAddress>0x2000</baseAddress>
      <register><name>CR</name><resetValue>2</resetValue></register></peripheral>)"));
  CHECK(outcome.messages.find("warning") == std::string::npos);
  for (const char* line :
       {"P\tB3\t0x1014\t", "P\tC1\t0x1030\t", "P\tD2\t0x1048\t", "P\tE\t0x1050\t32",
        "P\tE_G\t0x1050\t", "Q\tCR\t0x2060\t16\tEN\t1\t1\t"}) {
    CHECK_MESSAGE(outcome.out.find(line) != std::string::npos, line);
  }
}
