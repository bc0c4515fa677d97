pmu_add_doctest(samples.firmware SOURCES backtrace_test.cpp pace_test.cpp LIBRARIES pmu::pmu)

set(traceable -g -fno-omit-frame-pointer -fno-optimize-sibling-calls)
pmu_add_image(calls SOURCES calls.cpp FLAGS ${traceable})
pmu_add_image(unreadable SOURCES unreadable.cpp)
pmu_add_qemu_test(samples.unreadable IMAGE unreadable)
pmu_add_qemu_test(samples.unreadable.pan IMAGE unreadable OPTIONS -cpu max PRINTS "with PAN")

# The tests link it with jobs of their own.
pmu_cross_objects(sampled sampled COMPILER gcc SOURCES sampled.cpp
                  FLAGS ${PMU_FREESTANDING} ${PMU_VIRT_INCLUDE} ${traceable})
add_custom_target(sampled ALL DEPENDS ${sampled} virt-gcc)

find_program(PMU_SYMBOLIZER NAMES llvm-symbolizer-19 llvm-symbolizer REQUIRED)
foreach(name IN ITEMS logs symbols runs shares viewers)
  pmu_add_python_test(samples.${name} test_${name}.py $<TARGET_FILE:pmu-samples> "${PROJECT_BINARY_DIR}"
                      "${PMU_SYMBOLIZER}" "${PMU_LLD}" ${sampled} ${PMU_VIRT_OBJECTS_gcc})
endforeach()
