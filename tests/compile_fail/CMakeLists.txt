pmu_add_python_test(compile_fail_runner test_run_case.py)

set(folder "${CMAKE_CURRENT_SOURCE_DIR}/cases")
file(GLOB_RECURSE cases CONFIGURE_DEPENDS RELATIVE "${folder}" cases/*.cpp)
list(TRANSFORM cases PREPEND "${folder}/" OUTPUT_VARIABLE paths)
pmu_add_python_test(compile_fail_headers commands.py ${paths})
set_tests_properties(compile_fail_headers PROPERTIES FIXTURES_SETUP precompiled_headers)

foreach(case IN LISTS cases)
  cmake_path(REMOVE_EXTENSION case OUTPUT_VARIABLE name)
  string(REPLACE / . name ${name})
  pmu_add_python_test(compile_fail.${name} run_case.py "${folder}/${case}")
  set_tests_properties(compile_fail.${name} PROPERTIES FIXTURES_REQUIRED precompiled_headers)
endforeach()
