// Access control: what each exception level lets the ones below it do and see.
#pragma once

#include <pmu/access/el0.hpp>
#include <pmu/access/hypervisor.hpp>
#include <pmu/access/monitor.hpp>
