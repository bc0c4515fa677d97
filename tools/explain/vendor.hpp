// Any vendor's registers, from an SVD file.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "answer.hpp"
#include "model/device.hpp"
#include "words.hpp"

namespace pmu::explain {

/// What a debugger read at consecutive addresses.
struct Memory {
  std::uint64_t address = 0;
  unsigned bytes_each = 0;
  std::vector<std::uint64_t> words;

  [[nodiscard]] std::uint64_t end() const { return address + (words.size() * bytes_each); }
};

struct HeldValue {
  std::string name;  ///< Or an address.
  std::uint64_t value;
  std::string doubt;  ///< If there is any, the value is unknown.
};

/// The fields of a described register, with the names of their values.
Drawing drawing_of(const std::string& name, const gen::Register& reg, std::uint64_t value);

class VendorFile {
 public:
  /// Reads the file and applies the side files, as pmu-gen does.
  VendorFile(const std::string& path, const std::string& cpu, const Words& side_files);
  ~VendorFile();

  /// Whether any register has this name or address.
  [[nodiscard]] bool has(const std::string& typed) const;
  /// The registers that begin within `memory`.
  [[nodiscard]] std::vector<HeldValue> registers_in(const Memory& memory) const;
  /// A name must be that of one register. An address gives every register that lies there.
  void explain(const std::string& typed, std::uint64_t value, Answer& answer) const;

 private:
  struct Contents;
  std::unique_ptr<Contents> contents_;
};

}  // namespace pmu::explain
