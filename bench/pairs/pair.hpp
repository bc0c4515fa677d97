// A pair is a namespace with two functions, `library` and `by_hand`, that do the same thing.
#pragma once

#include <cstdint>
#include <type_traits>

/// What the QEMU run passes in x0 and x1. It passes numbers in x2 and x3.
enum class arguments { numbers, memory_and_number, number_and_memory, not_runnable };

struct pair {
  const char* name;
  void (*library)();
  void (*by_hand)();
  arguments given;
  unsigned result_bytes;
  bool can_refuse;
  unsigned excess;  ///< The instructions that the library is known to retire beyond the twin.
};

template <class Result, class... Parameters>
constexpr unsigned result_bytes(Result (*)(Parameters...)) {
  if constexpr (std::is_void_v<Result>) {
    return 0;
  } else {
    return sizeof(Result);
  }
}

template <class Result, class... Parameters>
constexpr bool returns_status(Result (*)(Parameters...)) {
  return std::is_enum_v<Result>;
}

#define PAIR(name, given) PAIR_WITH_EXCESS(name, given, 0)

// At -Og GCC cannot take apart a value of several words. docs/reference/performance.md names these
// pairs.
#if defined(LEVEL_Og) && !defined(__clang__)
#define AT_GCC_OG(excess) (excess)
#else
#define AT_GCC_OG(excess) 0
#endif

#define PAIR_WITH_EXCESS(name, given, excess)                              \
  [[gnu::used, gnu::section("pairs")]] const pair name##_entry {           \
    #name, reinterpret_cast<void (*)()>(name::library),                    \
        reinterpret_cast<void (*)()>(name::by_hand), arguments::given,     \
        result_bytes(name::by_hand), returns_status(name::by_hand), excess \
  }
