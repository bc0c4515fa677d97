pmu_add_doctest(profiler SOURCES profiler_test.cpp LIBRARIES pmu::pmu)

foreach(level IN ITEMS O2 Os)
  pmu_add_image(regions-${level} SOURCES on_qemu.cpp FLAGS -${level})
  pmu_add_qemu_test(qemu.regions.${level} IMAGE regions-${level})
endforeach()

pmu_add_python_test(profiler.object_code test_object_code.py)
