foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  foreach(core m3 a53)
    pmu_add_python_test(rtos.${core}.${compiler} test_application.py ${core} ${compiler}
                        "${PROJECT_BINARY_DIR}/examples/rtos/rtos-${core}-${compiler}.elf")
  endforeach()
endforeach()
