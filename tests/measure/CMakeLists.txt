file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(sources)
  pmu_add_doctest(measure SOURCES ${sources} LIBRARIES pmu::pmu)
  target_include_directories(measure PRIVATE "${PROJECT_SOURCE_DIR}/tests")
endif()
pmu_add_python_test(measure.largest_plan limits/test_largest_plan.py)

foreach(level IN ITEMS O2 Os)
  pmu_add_image(measure-${level} SOURCES qemu/measure.cpp FLAGS -${level})
  pmu_add_qemu_test(qemu.measure.${level} IMAGE measure-${level})
endforeach()

foreach(level IN ITEMS O2 Os)
  pmu_add_image(ownership-${level} SOURCES qemu/ownership.cpp UNOPTIMIZED qemu/unoptimized.cpp FLAGS -${level})
  pmu_add_qemu_test(qemu.ownership.${level} IMAGE ownership-${level})
endforeach()

pmu_add_image(wider_counters SOURCES qemu/wider_counters.cpp)
pmu_add_qemu_test(qemu.wider_counters IMAGE wider_counters OPTIONS -cpu max)
