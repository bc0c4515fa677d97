file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pmu_add_doctest(plan SOURCES ${sources} APART top_down_test.cpp LIBRARIES pmu::pmu)
target_include_directories(plan PRIVATE "${PROJECT_SOURCE_DIR}/tests")
pmu_add_python_test(plan.largest limits/test_largest_plan.py)

pmu_add_image(run_time_plan SOURCES qemu/run_time_plan.cpp)
pmu_add_qemu_test(qemu.run_time_plan IMAGE run_time_plan)
foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  pmu_add_python_test(plan.names.${compiler} test_names.py
                      "${CMAKE_CURRENT_BINARY_DIR}/run_time_plan-${compiler}.elf"
                      "${PROJECT_BINARY_DIR}/examples/compare-${compiler}.elf")
endforeach()

add_executable(top_down_shares top_down/shares.cpp)
target_link_libraries(top_down_shares PRIVATE pmu::pmu)
pmu_add_python_test(plan.top_down top_down/test_shares.py $<TARGET_FILE:top_down_shares>)

set(value "less +-285714.285714\n")
pmu_add_image(formula SOURCES top_down/on_qemu.cpp)
pmu_add_qemu_test(qemu.formula IMAGE formula PRINTS "${value}")
pmu_add_arm32_image(formula_on_r5 CORE cortex-r5f SOURCES top_down/on_qemu.cpp)
pmu_add_arm32_test(qemu.formula_on_r5 IMAGE formula_on_r5 CORE cortex-r5f PRINTS "${value}")
