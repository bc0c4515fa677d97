// Runs the generator on text, in a folder of its own.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <pmu/register/layout.hpp>

#include "commands.hpp"

struct Outcome {
  int status;
  std::string out;
  std::string messages;
};

inline std::string element(const std::string& tag, const std::string& content) {
  return '<' + tag + '>' + content + "</" + tag + '>';
}

/// The text starts on line 1 of the file.
inline std::string device_with(const std::string& peripherals) {
  return element("device", "<name>D</name>" + element("peripherals", peripherals));
}

inline std::string peripheral_with(const std::string& registers) {
  return element("peripheral", "<name>P</name><baseAddress>0x1000</baseAddress>" +
                                   element("registers", registers));
}

inline std::string reg(const std::string& name, const std::string& offset,
                       const std::string& rest = "") {
  return element("register", element("name", name) + element("addressOffset", offset) + rest);
}

inline std::string field(const std::string& name, const std::string& bits,
                         const std::string& rest = "") {
  return element("field", element("name", name) + element("bitRange", bits) + rest);
}

/// A device whose only register is P.R.
inline std::string register_with(const std::string& content) {
  return device_with(peripheral_with(
      element("register", "<name>R</name><addressOffset>4</addressOffset>" + content)));
}

/// A fixture. Its folder is the current one, so that messages name files as "in.svd".
class Workspace {
 public:
  Workspace() {
    REQUIRE(mkdtemp(folder_.data()) != nullptr);
    std::filesystem::current_path(folder_);
    options.svd = "in.svd";
    options.output_folder = "out";
    options.cpp_namespace = "vendor::chip";
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace() {
    std::filesystem::current_path(previous_);
    std::filesystem::remove_all(folder_);
  }

  Outcome list(const std::string& svd) { return run(pmu::gen::Command::list, svd); }
  Outcome header(const std::string& svd) { return run(pmu::gen::Command::header, svd); }

  Outcome cores(const std::string& rows) {
    extend_with(rows);
    return run(pmu::gen::Command::cores, "");
  }

  void extend_with(const std::string& rows) {
    std::ofstream("side.xml") << element("extension", rows);
    options.extensions = {"side.xml"};
  }

  static std::string text_of(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
  }

  static void check_holds(const std::string& path, const std::string& part) {
    const std::string text = text_of(path);
    CHECK_MESSAGE(text.find(part) != std::string::npos, part, " is not in:\n", text);
  }

  /// The lowest bit, width and traits that a header packs for the first field of this name.
  static std::array<unsigned, 3> row_of(const std::string& path, const std::string& name) {
    const std::string text = text_of(path);
    const std::size_t named =
        std::min(text.find("\\0" + name + '"'), text.find("\\0" + name + '\\'));
    REQUIRE_MESSAGE(named != std::string::npos, name, " is not in:\n", text);
    std::size_t row = text.find('{', named);
    for (std::size_t at = text.rfind('"', named); (at = text.find('\\', at + 1)) < named;) {
      row = text.find(',', row + 1);
    }
    namespace in_row = pmu::describe::in_row;
    const std::uint64_t packed = std::stoull(text.substr(row + 1), nullptr, 16);
    return {pmu::describe::unpack(packed, in_row::lsb, in_row::width),
            pmu::describe::unpack(packed, in_row::width, in_row::traits),
            pmu::describe::unpack(packed, in_row::traits, in_row::name)};
  }

  using Row = std::array<unsigned, 3>;
  using trait = pmu::describe::field_traits;

  pmu::gen::Options options;

 private:
  Outcome run(pmu::gen::Command command, const std::string& svd) {
    std::ofstream("in.svd", std::ios::binary) << svd;
    options.command = command;
    std::ostringstream out;
    std::ostringstream messages;
    const int status = pmu::gen::run(options, out, messages);
    return {status, out.str(), messages.str()};
  }

  std::filesystem::path previous_ = std::filesystem::current_path();
  std::string folder_ = (std::filesystem::temp_directory_path() / "pmu-gen-XXXXXX").string();
};
