if(PMU_EVERY_CHECK)
  pmu_add_python_test(package test_package.py "${PROJECT_BINARY_DIR}" "${CMAKE_COMMAND}" "${CMAKE_CPACK_COMMAND}")
endif()
