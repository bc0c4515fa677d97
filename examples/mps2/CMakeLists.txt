# The description is Arm's, and not part of this project.
set(svd "${PMU_SHARED_DIR}/svd-corpus/CMSDK_CM3.svd")
if(NOT EXISTS "${svd}")
  add_test(NAME example.mps2 COMMAND ${CMAKE_COMMAND} -E echo "Skipped: there is no ${svd}.")
  set_tests_properties(example.mps2 PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
  return()
endif()

pmu_generate_headers(board SVD "${svd}" NAMESPACE board EXTEND board.xml)

set(headers "${CMAKE_CURRENT_BINARY_DIR}/board-headers")
set(flags -mcpu=cortex-m3 "-I${headers}")
foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  pmu_cross_objects(objects blink-${compiler} COMPILER arm32_${compiler} SOURCES blink.cpp start.S
                    FLAGS ${flags} DEPENDS board-generate "${headers}/generated.stamp")
  pmu_cross_program(blink-${compiler} COMPILER arm32_${compiler} OBJECTS ${objects}
                    FLAGS ${flags} -nostdlib -T "${CMAKE_CURRENT_SOURCE_DIR}/image.ld" DEPENDS image.ld)
  pmu_add_python_test(example.mps2.${compiler} test_blink.py "${CMAKE_CURRENT_BINARY_DIR}/blink-${compiler}.elf")
endforeach()
pmu_write_lint_flags("${CMAKE_CURRENT_BINARY_DIR}" ${PMU_CROSS_arm32_clang} ${flags})
