// Checks the format that a generated header states. It has no guard, so that it checks each one.
// When a header of the last release would no longer be right, raise the number here and in pmu-gen.

#if !defined(PMU_GENERATED_FORMAT) || PMU_GENERATED_FORMAT != 3
// A missing file stops the compiler, where #error would be followed by the header's own errors.
#include <This header is from another version of pmu-gen, so generate it again>
#endif
#undef PMU_GENERATED_FORMAT
