# The description is Arm's, and not part of this project.
set(svd "${PMU_SHARED_DIR}/svd-corpus/CMSDK_CM3.svd")
if(NOT EXISTS "${svd}")
  add_test(NAME example.mps2 COMMAND ${CMAKE_COMMAND} -E echo "Skipped: there is no ${svd}.")
  set_tests_properties(example.mps2 PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
  return()
endif()

pmu_generate_headers(board SVD "${svd}" NAMESPACE board EXTEND board.xml timers.xml)

set(headers "${CMAKE_CURRENT_BINARY_DIR}/board-headers")
set(flags -mcpu=cortex-m3 "-I${headers}")
foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  foreach(name IN ITEMS blink timers)
    pmu_cross_objects(objects ${name}-${compiler} COMPILER arm32_${compiler} SOURCES ${name}.cpp start.S
                      FLAGS ${flags} DEPENDS board-generate "${headers}/generated.stamp")
    pmu_cross_program(${name}-${compiler} COMPILER arm32_${compiler} OBJECTS ${objects}
                      FLAGS ${flags} -nostdlib -T "${CMAKE_CURRENT_SOURCE_DIR}/image.ld" DEPENDS image.ld)
    pmu_add_python_test(example.mps2.${name}.${compiler} test_${name}.py
                        "${CMAKE_CURRENT_BINARY_DIR}/${name}-${compiler}.elf")
  endforeach()
endforeach()
pmu_write_lint_flags("${CMAKE_CURRENT_BINARY_DIR}" ${PMU_CROSS_arm32_clang} ${flags})
