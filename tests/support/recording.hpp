#pragma once

#include <doctest/doctest.h>

#include <string>

#include <pmu/base/status.hpp>
#include <pmu/host/recorder.hpp>

using trace = pmu::host::recorder::trace;

template <>
struct doctest::StringMaker<trace> {
  static String convert(const trace& lines) {
    std::string text;
    for (const std::string& line : lines) {
      text += line + "; ";
    }
    return text.c_str();
  }
};

template <>
struct doctest::StringMaker<pmu::status> {
  static String convert(pmu::status cause) { return pmu::message(cause); }
};
