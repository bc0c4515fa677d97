pmu_add_arm32_image(measure_on_r5 CORE cortex-r5f SOURCES measure.cpp)
pmu_add_arm32_test(example.arm32 IMAGE measure_on_r5 CORE cortex-r5f
                   PRINTS "inst_retired +1000\ncpu_cycles +1000\nipc +1.000000\n")

pmu_write_lint_flags("${CMAKE_CURRENT_BINARY_DIR}" ${PMU_CROSS_arm32_clang} -mcpu=cortex-a15
                     ${PMU_ARM32_FLAGS})
