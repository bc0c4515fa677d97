pmu_add_doctest(measure SOURCES measure_test.cpp passes_test.cpp LIBRARIES pmu::pmu)
target_include_directories(measure PRIVATE "${PROJECT_SOURCE_DIR}/tests")

foreach(level IN ITEMS O2 Os)
  pmu_add_image(measure-${level} SOURCES qemu/measure.cpp FLAGS -${level})
  pmu_add_qemu_test(qemu.measure.${level} IMAGE measure-${level})
endforeach()

foreach(level IN ITEMS O0 Og)
  pmu_add_image(calibration-${level} SOURCES qemu/calibration.cpp FLAGS -${level})
  pmu_add_qemu_test(qemu.calibration.${level} IMAGE calibration-${level})
endforeach()

pmu_add_python_test(measure.engine test_engine.py "${PMU_VIRT_DIR}")
