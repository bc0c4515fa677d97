// AArch64's system registers, barriers, TLB invalidation and page tables. It is freestanding.
#pragma once

#include <pmu/aarch64/core.hpp>
#include <pmu/aarch64/instructions.hpp>
#include <pmu/aarch64/regs.hpp>
#include <pmu/aarch64/translation.hpp>
#include <pmu/bus/linked_address.hpp>
#include <pmu/bus/sysreg.hpp>
