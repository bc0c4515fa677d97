file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*/*.md")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  pmu_add_python_test(docs.${name} check_page.py "${page}" ${PMU_VIRT_OBJECTS_gcc}
                      ${PMU_MPS2_OBJECTS_gcc})
endforeach()

add_executable(filter_table filter_table.cpp)
target_link_libraries(filter_table PRIVATE pmu::pmu)
add_test(NAME docs.filter_table COMMAND filter_table "${PROJECT_SOURCE_DIR}/docs/reference/counters.md")

pmu_add_python_test(docs.tutorial follow_tutorial.py "${PROJECT_SOURCE_DIR}/docs/tutorial.md")
pmu_add_python_test(docs.every_status check_statuses.py "${PROJECT_SOURCE_DIR}/docs/reference/statuses.md")
pmu_add_python_test(docs.size test_size.py)
