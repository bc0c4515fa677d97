// A device's set-up as one value, to look into, apply and verify. It is freestanding, and needs
// Boost.Hana.
#pragma once

#if !__has_include(<boost/hana/basic_tuple.hpp>)
#error "<pmu/setup.hpp> needs Boost.Hana: install Boost's headers (Debian: libboost-dev)."
#else

#include <pmu/bus/linked_address.hpp>
#include <pmu/setup/list.hpp>
#include <pmu/setup/order.hpp>
#include <pmu/setup/step.hpp>
#include <pmu/setup/verify.hpp>

#endif
