pmu_add_image(count_by_context SOURCES count_by_context.cpp)

# The work is 999 NOPs and one read.
string(JOIN "\n" table
  "^filter              PMCCFILTR    S-EL0   S-EL1  NS-EL0  NS-EL1  NS-EL2     EL3"
  "non_secure & el0    0xD0000000       0       0    1000       0       0       0"
  "secure              0x30000000    1000    1000       0       0       0    1000"
  "el1 \\| el2           0x4C000000       0    1000       0    1000    1000       0"
  "~el3                0x0C000000    1000    1000    1000    1000    1000       0"
  "everywhere          0x08000000    1000    1000    1000    1000    1000    1000")
pmu_add_qemu_test(example.count_by_context IMAGE count_by_context PRINTS "${table}")

# For scripts/demo: the generated headers, made afresh in the build folder.
set(arguments ${PMU_COMMITTED_pmu/cpu/detail})
add_custom_target(fresh-headers
  COMMAND ${CMAKE_COMMAND} -E rm -rf "${PROJECT_BINARY_DIR}/fresh-headers"
  COMMAND pmu-gen ${arguments} -o "${PROJECT_BINARY_DIR}/fresh-headers"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)

add_executable(count_interrupts count_interrupts.cpp)
target_link_libraries(count_interrupts PRIVATE pmu::gic_pmu)
add_test(NAME example.count_interrupts COMMAND count_interrupts)
set_tests_properties(example.count_interrupts PROPERTIES PASS_REGULAR_EXPRESSION
                     "USB +12\nnetwork +350\nNVMe +40\nphysical +119\nvirtual +290\n$")

pmu_add_image(compare SOURCES compare.cpp)
pmu_add_qemu_test(example.compare IMAGE compare PRINTS
  "in parallel +[0-9]+  0.0[0-9]+  lower\n.*in parallel +- +-  none +not implemented\nA count cannot be trusted.*\nIn parallel takes.*Budget: Nothing is wrong")

# tests/tools/samples runs this one, through pmu-samples.
pmu_add_image(profile SOURCES profile.cpp FLAGS -g -fno-omit-frame-pointer -fno-optimize-sibling-calls)

pmu_add_image(alarm SOURCES alarm.cpp)
pmu_add_qemu_test(example.alarm IMAGE alarm PRINTS "finished with 99 .*abandoned after 100 refills")

pmu_add_image(mmu SOURCES mmu.cpp)
string(JOIN "\n" lines
  "^The MMU is on, and the window shows 42."
  "The timer interrupted."
  "Writing 0x41000000 caused a permission fault at level 3: ESR_EL1 = 0x9600004F"
  "Writing 0x80000000 caused a translation fault at level 1: ESR_EL1 = 0x96000045"
  "Reading 0x80000000 caused a translation fault at level 1: ESR_EL1 = 0x96000005")
pmu_add_qemu_test(example.mmu IMAGE mmu PRINTS "${lines}")

pmu_add_image(self_check SOURCES self_check.cpp self_check_main.cpp)
pmu_add_qemu_test(example.self_check IMAGE self_check PRINTS "ok    1,000 NOPs")
pmu_add_qemu_test(example.self_check.other_core IMAGE self_check STATUS 1 OPTIONS -cpu cortex-a72
                  PRINTS "FAIL .* not the core that was expected")

# tests/profile runs this one, and compares its report with the manual.
pmu_add_image(firmware SOURCES firmware.cpp)

add_subdirectory(rtos)
