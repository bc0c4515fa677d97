// Counts the instructions of a loop in the kernel, on a counter that perf lends it.
#define pr_fmt(text) KBUILD_MODNAME ": " text

#include <linux/module.h>
#include <linux/perf_event.h>

#include <pmu/am62l.h>

static unsigned int rounds = 1000;
module_param(rounds, uint, 0);
MODULE_PARM_DESC(rounds, "How often the loop goes round");

// The code to measure: two instructions a round.
static noinline void work(u64 left) {
  asm volatile("1: subs %0, %0, #1; b.hs 1b" : "+r"(left) : : "cc");
}

struct reading {
  u64 count;
  u64 missed_ns;  // For how long the event has wanted a counter and had none.
};

static struct reading take_reading(struct perf_event* event) {
  u64 enabled, running;
  const u64 count = perf_event_read_value(event, &enabled, &running);

  return (struct reading){count, enabled - running};
}

// Interrupts are kernel code too and add to a count, so this keeps the least of five runs.
static noinline bool measure(struct perf_event* event, u64 size, u64* least) {
  *least = U64_MAX;
  for (int run = 0; run < 5; ++run) {
    struct reading before, after;

    before = take_reading(event);
    work(size);
    after = take_reading(event);
    if (after.missed_ns != before.missed_ns) {
      return false;
    }
    *least = min(*least, after.count - before.count);
  }
  return true;
}

static int __init count_loop_init(void) {
  struct perf_event_attr attr = {
      .type = PERF_TYPE_RAW,
      .size = sizeof(attr),
      .config = AM62L_EVENT_INST_RETIRED,
      AM62L_PERF_FILTER(AM62L_PERF_KERNEL),
  };
  // This task on any core (-1), so the count follows it when it moves.
  struct perf_event* event = perf_event_create_kernel_counter(&attr, -1, current, NULL, NULL);
  u64 empty, full;
  bool counted;

  if (IS_ERR(event)) {
    pr_warn("no count: perf refused the event (%pe)\n", event);
    return (int)PTR_ERR(event);
  }
  // The run of no rounds finds what the readings themselves add.
  counted = measure(event, 0, &empty) && measure(event, rounds, &full);
  perf_event_release_kernel(event);

  if (!counted) {
    pr_warn("no count: the event was without a counter for some or all of the work\n");
    return -EBUSY;
  }
  pr_info("%u rounds took %lld instructions, interrupts included\n", rounds, (s64)(full - empty));
  return 0;
}
module_init(count_loop_init);

static void __exit count_loop_exit(void) {}
module_exit(count_loop_exit);

MODULE_DESCRIPTION("Counts the instructions of a loop through perf");
MODULE_LICENSE("GPL");  // The kernel offers perf's functions to no other modules.
