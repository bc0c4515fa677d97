pmu_add_python_test(linux.c_filter test_c_filter.py)
pmu_add_doctest(linux_report SOURCES report_test.cpp LIBRARIES pmu::pmu)
if(NOT PMU_EVERY_CHECK)
  return()
endif()

# Static AArch64 programs, each the only process of a Linux guest.
set(on_every_kernel perf_test.cpp evidence.cpp rivals.cpp threads.cpp regions.cpp signals.cpp)
pmu_cross_objects(objects perf_test COMPILER gcc SOURCES ${on_every_kernel} kinds_of_core.cpp modules.cpp)
pmu_cross_program(perf_test COMPILER gcc OBJECTS ${objects})
pmu_cross_objects(objects under_linux COMPILER clang SOURCES "${PROJECT_SOURCE_DIR}/examples/under_linux.cpp")
pmu_cross_program(under_linux COMPILER clang OBJECTS ${objects})
pmu_cross_objects(objects profile_threads COMPILER clang SOURCES "${PROJECT_SOURCE_DIR}/examples/profile_threads.cpp")
pmu_cross_program(profile_threads COMPILER clang OBJECTS ${objects})
foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  pmu_cross_objects(objects linux_visit-${compiler} COMPILER ${compiler}
                    SOURCES "${PROJECT_SOURCE_DIR}/bench/linux_visit/compare.cpp")
  pmu_cross_program(linux_visit-${compiler} COMPILER ${compiler} OBJECTS ${objects})
endforeach()

# A 32-bit program for the arm64 kernel, and the tests again for the armhf kernel.
# After a context switch the first vector instruction traps, and QEMU counts it twice.
set(PMU_CROSS_armhf "${PMU_CLANG}" --target=arm-linux-gnueabihf -mcpu=cortex-a15 -mno-implicit-float
                    ${PMU_HEADER_FLAGS})
set(PMU_CROSS_LINK_armhf "--ld-path=${PMU_LLD}")
pmu_cross_objects(objects aarch32 COMPILER armhf SOURCES aarch32.cpp)
pmu_cross_program(aarch32 COMPILER armhf OBJECTS ${objects})
pmu_cross_objects(objects perf_test-armhf COMPILER armhf SOURCES ${on_every_kernel})
pmu_cross_program(perf_test-armhf COMPILER armhf OBJECTS ${objects})
pmu_write_lint_flags("${CMAKE_CURRENT_BINARY_DIR}" ${PMU_CROSS_armhf})

pmu_add_python_test(linux.modules build_modules.py "${CMAKE_CURRENT_BINARY_DIR}")
set_tests_properties(linux.modules PROPERTIES RESOURCE_LOCK debian_kernel FIXTURES_SETUP kernel_modules)
pmu_add_python_test(linux.guest test_guest.py "${CMAKE_CURRENT_BINARY_DIR}")
set_tests_properties(linux.guest PROPERTIES RESOURCE_LOCK debian_kernel FIXTURES_REQUIRED kernel_modules)
pmu_add_python_test(linux.guest.armhf test_armhf_guest.py "${CMAKE_CURRENT_BINARY_DIR}")
