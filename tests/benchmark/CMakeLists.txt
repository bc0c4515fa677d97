find_package(benchmark REQUIRED)
pmu_add_doctest(google_benchmark SOURCES counted_test.cpp LIBRARIES pmu::pmu benchmark::benchmark)

if(PMU_EVERY_CHECK)
  pmu_add_python_test(linux.guest.google_benchmark test_guest.py "${PROJECT_BINARY_DIR}/tests/perf"
                      ${PMU_CROSS_gcc} ${PMU_WARNINGS})
  # It shares the other guest's kernel, which only one of them may be downloading.
  set_tests_properties(linux.guest.google_benchmark PROPERTIES RESOURCE_LOCK debian_kernel)
endif()
