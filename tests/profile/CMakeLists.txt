pmu_add_doctest(profiler SOURCES faults_test.cpp profiler_test.cpp random_test.cpp tasks_test.cpp LIBRARIES pmu::pmu)

foreach(level IN ITEMS O2 Os)
  pmu_add_image(regions-${level} SOURCES on_qemu.cpp FLAGS -${level})
  pmu_add_qemu_test(qemu.regions.${level} IMAGE regions-${level})
endforeach()

# With -fpie, which is Debian's default, GCC spends one more instruction on a visit's address.
pmu_add_image(regions-pie SOURCES on_qemu.cpp FLAGS -fpie)
pmu_add_qemu_test(qemu.regions.pie IMAGE regions-pie)

# These levels make no tail calls.
foreach(level IN ITEMS O0 O1)
  pmu_add_image(regions_rewind-${level} SOURCES rewind.cpp FLAGS -${level})
  pmu_add_qemu_test(qemu.regions.rewind.${level} IMAGE regions_rewind-${level})
endforeach()

pmu_add_image(masking SOURCES masking.cpp)
pmu_add_qemu_test(qemu.regions.masking IMAGE masking)

pmu_add_python_test(profiler.object_code test_object_code.py)

pmu_add_image(two_cores SOURCES two_cores.cpp)
pmu_add_qemu_test(qemu.regions.two_cores IMAGE two_cores PRINTS "core 1 .*core 0 " OPTIONS -smp 2)

pmu_add_image(regions_beside SOURCES beside_others.cpp UNOPTIMIZED other_file.cpp)
pmu_add_qemu_test(qemu.regions.beside_others IMAGE regions_beside)
pmu_add_qemu_test(qemu.regions.beside_others.wide IMAGE regions_beside OPTIONS -cpu max)

foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  pmu_add_python_test(example.firmware.${compiler} test_firmware.py
                      "${PROJECT_BINARY_DIR}/examples/firmware-${compiler}.elf")
endforeach()
