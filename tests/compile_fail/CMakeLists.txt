pmu_add_python_test(compile_fail_runner test_run_case.py)

set(folder "${CMAKE_CURRENT_SOURCE_DIR}/cases")
file(GLOB_RECURSE cases CONFIGURE_DEPENDS RELATIVE "${folder}" cases/*.cpp)
foreach(case IN LISTS cases)
  cmake_path(REMOVE_EXTENSION case OUTPUT_VARIABLE name)
  string(REPLACE / . name ${name})
  pmu_add_python_test(compile_fail.${name} run_case.py "${folder}/${case}")
endforeach()
