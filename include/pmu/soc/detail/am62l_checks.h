// The compile-time checks of <pmu/am62l.h>. Each is 0, and lets a run-time value through.
#ifndef PMU_DETAIL_AM62L_CHECKS_H
#define PMU_DETAIL_AM62L_CHECKS_H

#if defined(__ASSEMBLER__)

#define AM62L_DETAIL_CHECK_CONTEXTS(contexts) 0

#elif defined(__cplusplus)

extern "C++" {
namespace am62l_detail {

template <bool HasAny, bool HasOnlyContexts>
struct filter {
  static_assert(HasAny, "The filter is empty, so it would count nowhere.");
  static_assert(HasOnlyContexts, "This is not a set of contexts, such as AM62L_NON_SECURE_EL0.");
};

int unknown();

template <class T>
char (&tag_of(const T&))[1];
char (&tag_of(const long long&))[2];

}  // namespace am62l_detail
}

// False only if the compiler can see that the condition is false.
#define AM62L_DETAIL_MAY_HOLD(condition) \
  (!__builtin_constant_p((condition) ? ::am62l_detail::unknown() : 0))
#define AM62L_DETAIL_HAS_CONTEXT_TYPE(number) (sizeof(::am62l_detail::tag_of(+(number))) == 2)

// A template, since a filter may stand outside a function.
#define AM62L_DETAIL_CHECK_CONTEXTS(contexts)                                \
  (0 * sizeof(::am62l_detail::filter<AM62L_DETAIL_MAY_HOLD((contexts) != 0), \
                                     AM62L_DETAIL_MAY_HOLD(                  \
                                         AM62L_DETAIL_HAS_ONLY(contexts, AM62L_EVERYWHERE))>))

// A statement, since GCC allows no AM62L_PMU_READ in a template's argument.
#define AM62L_DETAIL_REQUIRE(condition, name, sentence)        \
  __extension__({                                              \
    static_assert(AM62L_DETAIL_MAY_HOLD(condition), sentence); \
    0U;                                                        \
  })

#else

// Only a constant expression makes a null pointer, which gives `?:` the type of its other side.
#define AM62L_DETAIL_IS_CONSTANT(condition) \
  __builtin_types_compatible_p(__typeof__(1 ? (void*)((condition) * 0L) : (int*)0), int*)

#define AM62L_DETAIL_HAS_CONTEXT_TYPE(number) \
  __builtin_types_compatible_p(__typeof__(+(number)), long long)

// C99 has no static_assert, but a compiler quotes the name of a bit-field whose width is negative.
#define AM62L_DETAIL_REQUIRE(condition, name, sentence)                                       \
  (0 * sizeof(struct {                                                                        \
     unsigned name : __builtin_choose_expr(AM62L_DETAIL_IS_CONSTANT(condition), condition, 1) \
                     ? 1                                                                      \
                     : -1;                                                                    \
   }))

#define AM62L_DETAIL_CHECK_CONTEXTS(contexts)                                  \
  (AM62L_DETAIL_REQUIRE((contexts) != 0, the_filter_would_count_nowhere, "") | \
   AM62L_DETAIL_REQUIRE(AM62L_DETAIL_HAS_ONLY(contexts, AM62L_EVERYWHERE),     \
                        this_is_not_a_set_of_contexts, ""))

#endif

#define AM62L_DETAIL_HAS_ONLY(number, mask) \
  (((unsigned long long)(number) & ~(unsigned long long)(mask)) == 0)

#define AM62L_DETAIL_REQUIRE_COUNTERS(condition)                \
  AM62L_DETAIL_REQUIRE(condition, the_core_has_no_such_counter, \
                       "This core has only the event counters 0 to 5.")
#define AM62L_DETAIL_CHECK_COUNTER(n) \
  AM62L_DETAIL_REQUIRE_COUNTERS((unsigned long long)(n) < AM62L_PMU0_PMEVCNTR_EL0_COUNT)

// Only the contexts' constants are `long long`, so that type in the event's place is a swap.
#define AM62L_DETAIL_CHECK_EVENT(n, event)                                                    \
  (AM62L_DETAIL_REQUIRE((AM62L_DETAIL_HAS_CONTEXT_TYPE(event) & ((event) != 0) &              \
                         AM62L_DETAIL_HAS_ONLY(event, AM62L_EVERYWHERE)) == 0,                \
                        the_event_comes_before_the_contexts,                                  \
                        "The event comes before the contexts.") |                             \
   AM62L_DETAIL_REQUIRE(AM62L_DETAIL_HAS_ONLY(event, AM62L_PMU0_PMEVTYPER_EL0_EVTCOUNT_MASK), \
                        the_event_does_not_fit,                                               \
                        "An event number on this core has at most 10 bits.") |                \
   AM62L_DETAIL_REQUIRE(                                                                      \
       (((unsigned long long)(event) == AM62L_EVENT_CHAIN) & ((n) % 2 == 0)) == 0,            \
       chain_needs_an_odd_counter, "CHAIN counts only on an odd counter."))

// A set with all of the absent counters, such as ~0U, means "every one" and names none of them.
#define AM62L_DETAIL_ABSENT_COUNTERS \
  (AM62L_PMU_CYCLE_COUNTER - 1 - AM62L_PMU0_PMCNTENSET_EL0_P_MASK)
#define AM62L_DETAIL_CHECKED_SET(counters)                                            \
  ((counters) | (int)AM62L_DETAIL_REQUIRE_COUNTERS(                                   \
                    ((unsigned long long)(counters) & AM62L_DETAIL_ABSENT_COUNTERS) % \
                        AM62L_DETAIL_ABSENT_COUNTERS ==                               \
                    0))
#define AM62L_DETAIL_CHECKED_COUNTER(n) ((n) | (int)AM62L_DETAIL_CHECK_COUNTER(n))

#endif
