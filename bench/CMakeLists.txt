# Instruction counts are deterministic, so they are tests. Times are left to scripts/bench.

file(GLOB pairs CONFIGURE_DEPENDS pairs/*.cpp)
# GCC would fold a pair's identical halves into one, which Clang does not and has no flag for.
set(PMU_IMAGE_FLAGS_gcc -fno-ipa-icf)

foreach(level IN ITEMS Og O1 O2 O3 Os)
  pmu_add_image(pairs-${level} SOURCES run_pairs.cpp ${pairs} FLAGS -${level} -DLEVEL_${level})
  pmu_add_qemu_test(zero_overhead.dynamic.${level} IMAGE pairs-${level} PRINTS "six_counters [1-9]")
endforeach()

pmu_add_image(wasteful SOURCES run_pairs.cpp wasteful.cpp)
foreach(verdict IN ITEMS "extra_read [0-9 ]+ slower" "other_value [0-9 ]+ different")
  string(REGEX MATCH "^[a-z_]+" name "${verdict}")
  pmu_add_qemu_test(zero_overhead.dynamic.catches_${name} IMAGE wasteful STATUS 1 PRINTS "${verdict}")
endforeach()

pmu_add_image(visit SOURCES visit/compare.cpp)
pmu_add_qemu_test(profiler.visit_cost IMAGE visit PRINTS "^visit [1-9]")

pmu_add_mps2_image(cortex-m-visit SOURCES mps2/visit.cpp FLAGS -Os)
pmu_add_python_test(zero_overhead.cortex_m test_cortex_m.py)

pmu_add_python_test(zero_overhead.static test_instructions.py)
pmu_add_python_test(zero_overhead.footprint test_footprint.py)

pmu_cross_object("${CMAKE_CURRENT_BINARY_DIR}/boot.o" COMPILER gcc SOURCE programs/boot.cpp
                 FLAGS ${PMU_FREESTANDING} ${PMU_VIRT_INCLUDE})
add_custom_target(programs-boot ALL DEPENDS boot.o virt-gcc)
pmu_add_python_test(zero_overhead.programs test_programs.py)

if(PMU_EVERY_CHECK)
  # The limits are for Debian's GCC 12: the floor moves with the standard library.
  execute_process(COMMAND "${PMU_AARCH64_GCC}" -dumpversion OUTPUT_VARIABLE gcc_version)
  pmu_add_python_test(compile_time test_compile_time.py $<TARGET_FILE:pmu-gen> "${PMU_SHARED_DIR}/svd-corpus/nrf52.svd")
  set_tests_properties(compile_time PROPERTIES COST 1)
  if(NOT gcc_version MATCHES "^12")
    set_tests_properties(compile_time PROPERTIES DISABLED ON)
  endif()
endif()

# These are long, and would otherwise run last, with a core idle beside them.
set_tests_properties(zero_overhead.static zero_overhead.footprint zero_overhead.programs PROPERTIES COST 1)

if(PMU_EVERY_CHECK)
  add_subdirectory(host)
  add_test(NAME zero_overhead.host_twins_agree COMMAND pmu-bench --benchmark_list_tests)
endif()
