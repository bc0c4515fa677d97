pmu_add_doctest(pmu_model_tests SOURCES model_test.cpp LIBRARIES pmu::pmu)
pmu_add_doctest(recorder SOURCES recorder_test.cpp LIBRARIES pmu::pmu)

add_executable(pmu_on_model on_model.cpp)
target_link_libraries(pmu_on_model PRIVATE pmu::pmu)
pmu_add_image(on_qemu SOURCES on_qemu.cpp)
foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  pmu_add_python_test(model.against_qemu.${compiler} compare_with_qemu.py "${PMU_VIRT_DIR}/run"
                      on_qemu-${compiler}.elf $<TARGET_FILE:pmu_on_model>)
endforeach()
