// Tells apart the questions that pmu-explain answers.
#pragma once

#include <iosfwd>

#include "core.hpp"

namespace pmu::explain {

struct Question {
  Words words;  ///< The command line, less its options.
  CoreChoice core;
  std::string svd;
  std::string cpu;
  Words side_files;
};

/// `input` is read only if the question is a dump.
Answer answer_to(const Question& question, std::istream& input);

}  // namespace pmu::explain
