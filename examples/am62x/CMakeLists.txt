# The description is TI's, and not part of this project.
set(archive "${PMU_SHARED_DIR}/ti-targetdb/am62x.tar.xz")
if(NOT EXISTS "${archive}")
  add_test(NAME example.am62x COMMAND ${CMAKE_COMMAND} -E echo "Skipped: there is no ${archive}.")
  set_tests_properties(example.am62x PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
  return()
endif()
set(device "${CMAKE_CURRENT_BINARY_DIR}/targetdb/devices/AM62x.xml")
if(NOT EXISTS "${device}")
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}")
endif()

pmu_generate_headers(am62x SVD "${device}" CPU CortexA53_0 NAMESPACE am62x EXTEND board.xml)

pmu_add_doctest(example.am62x SOURCES drivers_test.cpp LIBRARIES am62x)

set(headers "${CMAKE_CURRENT_BINARY_DIR}/am62x-headers")
foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  pmu_cross_objects(objects am62x-${compiler} COMPILER ${compiler} SOURCES blink.cpp
                    FLAGS ${PMU_FREESTANDING} "-I${headers}"
                    DEPENDS am62x-generate "${headers}/generated.stamp")
  pmu_cross_program(am62x-${compiler} COMPILER ${compiler} OBJECTS ${objects}
                    FLAGS -nostdlib -Wl,--entry=blink_until_fault)
endforeach()
pmu_write_lint_flags("${CMAKE_CURRENT_BINARY_DIR}" ${PMU_CROSS_clang} "-I${headers}")
