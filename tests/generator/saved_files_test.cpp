// Files as vendors save them, and files that are large.
#include <random>
#include <utility>
#include <vector>

#include "workspace.hpp"

namespace {

std::string as_utf16(const std::string& latin1, bool is_big_endian) {
  std::string wide = is_big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : latin1) {
    wide += is_big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  }
  return wide;
}

std::string declaring(const std::string& encoding) {
  return "<?xml version='1.0' encoding='" + encoding + "'?>";
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "what stands before the declaration changes nothing but the lines") {
  const std::string device = register_with("<description>5 \xB5s &amp; more</description>" +
                                           element("fields", field("F", "[40:40]")));
  for (const std::string before :
       {" \t", "\r\n\r\n", "<!-- \xA9 A -- B\n<device> <?xml version='9'?> -->\n",
        "/* See <https://example.org/licence>.\n */\n"}) {
    CAPTURE(before);
    const auto lines = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
    const Outcome clean = header(declaring("windows-1252") + std::string(lines, '\n') + device);
    REQUIRE(clean.messages.find("in.svd:" + std::to_string(lines + 1) + ": P.R.F: warning") == 0);
    check_holds("out/chip/p.hpp", "5 \u00B5s & more");
    const std::string expected = text_of("out/chip/p.hpp");
    const std::string wide = (before + declaring("utf-16")).append(device);
    for (const std::string& svd : {(before + declaring("windows-1252")).append(device),
                                   as_utf16(wide, false), as_utf16(wide, true)}) {
      std::filesystem::remove_all("out");
      CHECK(header(svd).messages == clean.messages);
      CHECK(text_of("out/chip/p.hpp") == expected);
    }
  }
  // A second document is no preamble.
  CHECK(list(register_with("") + declaring("utf-8") + register_with("")).status == 1);
}

TEST_CASE_FIXTURE(Workspace, "a byte of another encoding gets its line and a declaration") {
  const auto with = [&](const std::string& start, const std::string& text) {
    return list(start + register_with("\n\n<description>" + text + "</description>\n\n")).messages;
  };
  const std::string advice =
      "in.svd:3: error: a byte on this line does not fit the file's encoding; declare the true one "
      "on the first line, as in <?xml version=\"1.0\" encoding=\"windows-1252\"?>\n";
  CHECK(with("", "5 \xB5s") == advice);
  CHECK(with(declaring("utf-8"), "<!-- \x93so\x94 -->") == advice);
  CHECK(with(declaring("us-ascii"), "5 \xB5s") == advice);
  CHECK(with(declaring("shift_jis"), "\x81 ") == advice);
  CHECK(with(declaring("windows-1252"), "5 \xB5s") == "");
  for (const char* wrong : {"utf-16", "ansi"}) {
    CHECK(
        with(declaring(wrong), "").find("begin it with <?xml version=\"1.0\" encoding=\"utf-8\"") !=
        std::string::npos);
  }
}

TEST_CASE_FIXTURE(Workspace, "notes of one kind are counted, and every warning is shown") {
  std::string registers;
  for (int i = 0; i < 50; ++i) {
    registers += reg("R" + std::to_string(i), std::to_string(4 * i),
                     element("fields", field("INT", "[0:0]") + field("OUT", "[40:40]")));
  }
  const auto lines_with = [&](const std::string& part) {
    std::istringstream messages(header(device_with(peripheral_with(registers))).messages);
    int count = 0;
    for (std::string line; std::getline(messages, line);) {
      count += line.find(part) != std::string::npos ? 1 : 0;
    }
    return count;
  };
  CHECK(lines_with("warning:") == 50);
  CHECK(lines_with("INT: note:") == 3);
  CHECK(lines_with("in.svd: note: --all-notes shows 47 more of the kind \"a header cannot") == 1);
  options.all_notes = true;
  CHECK(lines_with("note:") == 50);
}

TEST_CASE_FIXTURE(Workspace, "many rows find their registers while names and places change") {
  std::mt19937 random(5);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::vector<std::string> names;
  const std::string array = reg("R%s_A", "0x1000", "<dim>2</dim><dimIncrement>4</dimIncrement>");
  std::string registers = array;
  for (std::size_t i = 0; i < 60; ++i) {
    registers += reg(names.emplace_back("R" + std::to_string(i) + "_X"), std::to_string(4 * i));
  }
  std::string rows;
  for (int step = 0; step < 300; ++step) {
    std::string& name = names[random() % names.size()];
    if (name.empty()) {
      continue;
    }
    const std::string word = random() % 2 == 0 ? name : name.substr(0, name.size() - 2) + "*_X";
    if (step % 20 == 19) {
      rows += "<remove registers='" + std::exchange(name, "") + "'/>";
    } else {
      const std::string found = name[0] == 'R' ? name : word;  // R1* would fit R10 too.
      name = "N" + std::to_string(1000 + step) + "_X";
      rows.append("<amend registers='").append(found).append("' name='").append(name).append("'/>");
    }
  }
  rows += "<amend registers='R?_A' size='16'/><amend registers='R*_A' access='read-only'/>";
  const auto with = [&](const std::string& more) {
    extend_with("<peripheral name='P'>" + rows + more + "</peripheral>");
    return list(device_with(peripheral_with(registers)));
  };
  const std::string out = with("").out;
  CHECK(out.find("R1_A\t0x2004\t16\tvalue\t0\t16\tread-only") != std::string::npos);
  for (std::size_t i = 0; i < names.size(); ++i) {
    std::ostringstream line;
    line << '\t' << names[i] << "\t0x" << std::hex << std::uppercase << 0x1000 + (4 * i);
    CHECK((out.find(line.str()) != std::string::npos) == !names[i].empty());
  }
  const std::string rename =
      "<register name='B' addressOffset='0x800'/>"
      "<register name='C' addressOffset='0x804'/><amend registers='B C B' size='8'/>"
      "<amend registers='B' name='D'/>";
  CHECK(with(rename + "<amend registers='C' name='B'/>").messages == "");
  CHECK(with(rename + "<amend registers='C' name='D'/>").messages.find("D is already taken") !=
        std::string::npos);
  CHECK(with("<amend registers='R1_A' size='8'/>").messages.find("only a part") !=
        std::string::npos);
}
