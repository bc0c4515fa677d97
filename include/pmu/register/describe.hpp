// What every generated header needs. It has no guard, so that the format of each one is checked.

#include <cstdint>

#include <pmu/base/detail/generated_format.hpp>
#include <pmu/bus/mmio.hpp>
#include <pmu/register/enumerated.hpp>
#include <pmu/register/enumerator.hpp>
#include <pmu/register/field.hpp>
#include <pmu/register/layout.hpp>
#include <pmu/register/lock.hpp>
#include <pmu/register/mask_of.hpp>
#include <pmu/register/negation.hpp>
#include <pmu/register/peripheral.hpp>
