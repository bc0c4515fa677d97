pmu_add_doctest(source SOURCES evidence_test.cpp ownership_test.cpp LIBRARIES pmu::pmu)

pmu_add_image(wider_counters SOURCES qemu/wider_counters.cpp)
pmu_add_qemu_test(qemu.wider_counters IMAGE wider_counters OPTIONS -cpu max)
add_subdirectory(random)

foreach(level IN ITEMS O2 Os)
  pmu_add_image(ownership-${level} SOURCES qemu/ownership.cpp UNOPTIMIZED qemu/unoptimized.cpp FLAGS -${level})
  pmu_add_qemu_test(qemu.ownership.${level} IMAGE ownership-${level})
endforeach()
