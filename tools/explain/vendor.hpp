// Any vendor's registers, from an SVD file.
#pragma once

#include <memory>
#include <string>

#include "answer.hpp"
#include "words.hpp"

namespace pmu::explain {

class VendorFile {
 public:
  /// Reads the file and applies the side files, as pmu-gen does.
  VendorFile(const std::string& path, const Words& side_files);
  ~VendorFile();

  /// Whether any register has this name or address.
  [[nodiscard]] bool has(const std::string& typed) const;
  /// A name must be that of one register. An address gives every register that lies there.
  void explain(const std::string& typed, std::uint64_t value, Answer& answer) const;

 private:
  struct Contents;
  std::unique_ptr<Contents> contents_;
};

}  // namespace pmu::explain
