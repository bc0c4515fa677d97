// A tree as folded stacks: a line for each path, with the number in one of its columns.
#pragma once

#include <pmu/report/detail/spelling.hpp>

namespace pmu::detail {

/// flamegraph.pl would take the 2 of "stage 2" for a count, so that name is written "stage 2_".
/// "stage 2_" then gets one more underscore, to stay different.
inline void put_folded_name(writer& out, const char* name) {
  put_stack_name(out, name);
  enum { other, space, number, underscores } ending = other;
  for (; *name != '\0'; ++name) {
    if ((*name >= '0' && *name <= '9') || *name == '.') {
      ending = ending == space || ending == number ? number : other;
    } else if (*name == '_') {
      ending = ending == number || ending == underscores ? underscores : other;
    } else {
      ending = *name == ' ' ? space : other;
    }
  }
  out << (ending == number || ending == underscores ? "_" : "");
}

/// The format has no place for a caveat or a cause, so each is a frame with a count of 0.
inline void put_folded(writer& out, const sheet& all, unsigned shown) {
  all.for_each_row([&](const sheet_row& one) {
    put_stack(out, *one.path, put_folded_name);
    const cell& count = one.cells[shown];
    for_each_caveat(private_access::caveats(count.number), [&](unsigned bit, const char* words) {
      if (!reading{0, bit}.valid()) {
        out << ";[" << words << ']';
      }
    });
    put_number(out << ' ', count, "0");
    out << '\n';
  });
  if (all.outcome != status::ok) {
    put_stack_name(out << '[', all.sentence(all.outcome));
    out << "] 0\n";
  }
}

}  // namespace pmu::detail
