pmu_add_image(runtime SOURCES runtime.cpp)
pmu_add_qemu_test(qemu.runtime IMAGE runtime)

pmu_add_image(crash SOURCES crash.cpp)
pmu_add_qemu_test(qemu.crash IMAGE crash STATUS 1 PRINTS "^Unexpected exception of class 0x0 at ")

# No one machine counts events in all six contexts. The number of checks shows that each ran all
# that it can: 63 sets, four counters in each context where events count, one elsewhere.
pmu_add_image(filters SOURCES filters.cpp)
math(EXPR with_el2 "63 * (4 * 4 + 2)")
math(EXPR without_el2 "63 * 5 * 4")
pmu_add_qemu_test(qemu.filters.with_el2 IMAGE filters PRINTS "^${with_el2} checks")
pmu_add_qemu_test(qemu.filters.without_el2 IMAGE filters PRINTS "^${without_el2} checks"
                  OPTIONS -M virtualization=off)

pmu_add_image(unit SOURCES unit.cpp)
pmu_add_qemu_test(qemu.unit IMAGE unit)

pmu_add_image(access SOURCES access.cpp)
pmu_add_qemu_test(qemu.access.with_el2 IMAGE access)
pmu_add_qemu_test(qemu.access.without_el2 IMAGE access OPTIONS -M virtualization=off)

pmu_add_image(c_handler SOURCES c_handler.cpp)
pmu_add_qemu_test(qemu.c_handler IMAGE c_handler)

pmu_add_image(cores SOURCES cores.cpp)
foreach(core IN ITEMS cortex-a53 cortex-a72 cortex-a76 neoverse-n1)
  string(REGEX MATCH "[^-]+$" short ${core})
  pmu_add_qemu_test(qemu.cores.${short} IMAGE cores PRINTS "^${short}\n" OPTIONS -cpu ${core})
endforeach()
pmu_add_qemu_test(qemu.cores.p5 IMAGE cores PRINTS "^p5\n3 checks" OPTIONS -cpu max)

foreach(level IN ITEMS O2 Os)
  pmu_add_image(measure-${level} SOURCES measure.cpp FLAGS -${level})
  pmu_add_qemu_test(qemu.measure.${level} IMAGE measure-${level})
endforeach()

foreach(level IN ITEMS O2 Os)
  pmu_add_image(ownership-${level} SOURCES ownership.cpp UNOPTIMIZED unoptimized.cpp FLAGS -${level})
  pmu_add_qemu_test(qemu.ownership.${level} IMAGE ownership-${level})
endforeach()

pmu_add_image(wider_counters SOURCES wider_counters.cpp)
pmu_add_qemu_test(qemu.wider_counters IMAGE wider_counters OPTIONS -cpu max)
