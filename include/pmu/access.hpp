// Access control: what each exception level lets the ones below it do and see.
#pragma once

#include <pmu/cpu/el0.hpp>
#include <pmu/cpu/hypervisor.hpp>
#include <pmu/cpu/monitor.hpp>
