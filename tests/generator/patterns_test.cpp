// Sets in a side file's patterns, views of one address, and arrays that no plain number reaches.
#include "workspace.hpp"

namespace {

std::string registers(std::initializer_list<const char*> names) {
  std::string text;
  unsigned offset = 0;
  for (const char* name : names) {
    text += reg(name, std::to_string(offset));
    offset += 4;
  }
  return device_with(peripheral_with(text));
}

/// The registers' column of a list.
std::string names_listed(const Outcome& listed) {
  std::istringstream lines(listed.out);
  std::string names;
  for (std::string peripheral, name, rest;
       lines >> peripheral >> name && std::getline(lines, rest);) {
    names += name + ' ';
  }
  return names + listed.messages;
}

std::string within_p(const std::string& rows) {
  return "<peripheral name='P'>" + rows + "</peripheral>";
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "a set stands for one of its characters") {
  const std::string svd = registers({"T1", "T2", "T3", "T12", "TA", "TC", "D[0]", "D[1]"});
  const auto after = [&](const std::string& rows) {
    extend_with(within_p(rows));
    return names_listed(list(svd));
  };
  CHECK(after("<remove registers='T[12]'/>") == "T3 T12 TA TC D[0] D[1] ");
  CHECK(after("<remove registers='T[2-3A-B] D*'/>") == "T1 T12 TC ");
  CHECK(after("<amend registers='[ST][13]*' name='?_?X*'/>") ==
        "T_1X T2 T_3X T_1X2 TA TC D[0] D[1] ");
  CHECK(after("<remove registers='T* D[0]'/>") == "D[1] ");
  CHECK(after("<remove registers='T* ?[1]'/>") == "D[0] ");
  for (const std::string word : {"T[45]", "T[12", "T[]"}) {
    CHECK(after("<remove registers='" + word + "'/>").find("there is no register called " + word) !=
          std::string::npos);
  }
  CHECK(after("<gather registers='[ST]%s'/>").find("and no *, ? or [...]") != std::string::npos);
}

TEST_CASE_FIXTURE(Workspace, "a side file declares two views of one address") {
  const std::string svd = device_with(peripheral_with(reg("THR", "0") + reg("DLL", "0")));
  CHECK(list(svd).messages.find("collides") != std::string::npos);

  const std::string declared = "<amend registers='DLL' alternateRegister='THR'/>";
  const std::string cluster = "offset='8'><register name='R' offset='0'/></cluster>";
  extend_with(within_p(declared + "<register name='EFR' offset='0' alternateRegister='THR'/>" +
                       "<cluster name='TX' " + cluster +
                       "<cluster name='RX' alternateCluster='TX' " + cluster));
  CHECK(names_listed(list(svd)) == "THR DLL EFR TX.R RX.R ");

  extend_with(within_p("<amend registers='DLL' alternateRegister='TH'/>"));
  CHECK(list(svd).messages.find("there is no register called TH") != std::string::npos);
  extend_with(within_p("<amend registers='*' alternateRegister='THR'/>"));
  CHECK(list(svd).messages.find("THR cannot be another view of itself") != std::string::npos);
}

TEST_CASE_FIXTURE(Workspace, "gather takes letters, and numbers that run downwards") {
  extend_with(within_p("<gather registers='CMP%s'/>"));
  const auto gathered = [&](std::initializer_list<const char*> names) {
    return header(registers(names)).messages;
  };
  REQUIRE(gathered({"CMPA", "CMPB"}) == "");
  check_holds("out/chip/p.hpp", ", 0, 2, 4> cmp_at");
  REQUIRE(gathered({"CMPD", "CMPC", "CMPB"}) == "");
  check_holds("out/chip/p.hpp", ", 0, 3, 4, true> cmp_at");
  REQUIRE(gathered({"CMP3", "CMP2", "CMPX", "CMPY"}) == "");
  check_holds("out/chip/p.hpp", ", 2, 2, 4, true> cmp_at");

  CHECK(gathered({"CMPA", "CMPC"}).find("the letters do not run on from CMPA to CMPC") !=
        std::string::npos);
  CHECK(gathered({"CMP1", "CMP0", "CMP2"}).find("do not fall in even steps from CMP1 to CMP2") !=
        std::string::npos);
  CHECK(gathered({"CMPR"}).find("there are no registers numbered as CMP%s") != std::string::npos);
}

TEST_CASE_FIXTURE(Workspace,
                  "a labelled array has no index once its elements differ, or if its labels skip") {
  const auto has_index = [&](const std::string& labels) {
    const std::string dim =
        "<dim>3</dim><dimIncrement>4</dimIncrement>" + element("dimIndex", labels);
    REQUIRE(header(device_with(peripheral_with(reg("CMP%s", "0", dim)))).status == 0);
    return text_of("out/chip/p.hpp").find("cmp_at") != std::string::npos;
  };
  CHECK(has_index("A,B,C"));
  CHECK(has_index("2,1,0"));
  CHECK(!has_index("A,B,D"));
  CHECK(!has_index("0,2,4"));
  for (const std::string row :
       {"<amend registers='CMPB' addressOffset='12'/>", "<remove registers='CMPC'/>",
        "<amend registers='CMPB' access='read-only'/>", "<amend registers='CMPA' name='X'/>"}) {
    extend_with(within_p(row));
    CHECK_MESSAGE(!has_index("A,B,C"), row);
  }
}

TEST_CASE_FIXTURE(Workspace,
                  "fields that describe the same values in other words each keep their own") {
  const auto with_words = [](const std::string& name, const std::string& bits) {
    return field(name, bits,
                 "<enumeratedValues><enumeratedValue><name>ON</name><value>1</value>" +
                     element("description", name + " runs") +
                     "</enumeratedValue></enumeratedValues>");
  };
  REQUIRE(header(register_with(with_words("RX", "[0:0]") + with_words("TX", "[1:1]"))).status == 0);
  check_holds("out/chip/p.hpp",
              "/// on: RX runs\n  static inline const Values::Of_on<R_t, 0U> rx;");
  check_holds("out/chip/p.hpp",
              "/// on: TX runs\n  static inline const Values::Of_on<R_t, 1U> tx;");
}
