// What `configure` cannot ask the PMU.
#pragma once

#include <gic_pmu/regs.hpp>

namespace gic_pmu {

/// How many bits each id has. These are in the ITS's and IRS's own frames, not in the PMU's.
struct id_widths {
  unsigned device_id = detail::row<detail::its_ids::device_id>::facts.width;  ///< ITS_IDR1
  unsigned event_id = detail::row<detail::its_ids::event_id>::facts.width;    ///< ITS_IDR2
  unsigned interrupt = detail::row<detail::irs_ids::id>::facts.width;         ///< IRS_IDR2
  unsigned vm = detail::row<detail::irs_ids::vm_id>::facts.width;             ///< IRS_IDR3
  unsigned processor =
      detail::row<detail::irs_controls::iaffid>::facts.width;  ///< IRS_IDR1, plus 1
};

}  // namespace gic_pmu
