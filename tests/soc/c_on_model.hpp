// The C accessors, with a host device in place of their three instructions.
#pragma once

#include <cstdint>
#include <sstream>
#include <string>

#include <pmu/host/bus.hpp>

inline pmu::host::device* c_device = nullptr;

/// The register of an assembler's name, such as S3_3_C9_C12_0.
inline pmu::host::location named_by_encoding(const std::string& name) {
  std::istringstream text{name};
  std::uint64_t encoding = 0;
  for (const unsigned shift : {14U, 11U, 7U, 3U, 0U}) {
    text.ignore(shift == 7 || shift == 3 ? 2 : 1);
    std::uint64_t part = 0;
    text >> part;
    encoding |= part << shift;
  }
  return {false, encoding, 64, name};
}

#define PMU_DETAIL_AM62L_INSTRUCTIONS_H
#define QUOTED(name) #name
#define AM62L_DETAIL_ISB() c_device->synchronize()
#define AM62L_PMU_READ(sysreg) c_device->load(named_by_encoding(QUOTED(sysreg)))
#define AM62L_PMU_WRITE(sysreg, bits) c_device->store(named_by_encoding(QUOTED(sysreg)), bits)

// clang-format off
#include <pmu/am62l.h>
#include <pmu/soc/detail/am62l_access.h>
#include <pmu/soc/detail/am62l_indexed.h>
#include <pmu/soc/detail/am62l_total.h>
#include <pmu/soc/detail/am62l_save.h>
// clang-format on
