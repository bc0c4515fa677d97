// Applies svd/corrections/targetdb.xml, which is built in, to the blocks that it recognises.
#pragma once

#include <vector>

#include "read/xml.hpp"

namespace pmu::gen::targetdb {

class Corrections {
 public:
  using Blocks = std::vector<const Element*>;

  Corrections();

  /// Returns the blocks that the peripheral's registers were recognised as.
  Blocks apply(Peripheral& peripheral, Diagnostics& diagnostics) const;

 private:
  Element root_;
};

/// Holds back a warning if one of these blocks is doubtful at the peripheral's address.
void check_base(const Corrections::Blocks& blocks, Peripheral& peripheral);

}  // namespace pmu::gen::targetdb
