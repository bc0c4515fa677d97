file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(sources)
  pmu_add_doctest(pmu_unit_tests SOURCES ${sources} APART later_features_test.cpp LIBRARIES pmu::pmu)
  target_include_directories(pmu_unit_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
endif()

# No one machine counts events in all six contexts. The number of checks shows that each ran all
# that it can: 63 sets, four counters in each context where events count, one elsewhere.
pmu_add_image(filters SOURCES qemu/filters.cpp)
math(EXPR with_el2 "63 * (4 * 4 + 2)")
math(EXPR without_el2 "63 * 5 * 4")
pmu_add_qemu_test(qemu.filters.with_el2 IMAGE filters PRINTS "^${with_el2} checks")
pmu_add_qemu_test(qemu.filters.without_el2 IMAGE filters PRINTS "^${without_el2} checks"
                  OPTIONS -M virtualization=off)

pmu_add_image(unit SOURCES qemu/unit.cpp)
pmu_add_qemu_test(qemu.unit IMAGE unit)

pmu_add_image(access SOURCES qemu/access.cpp)
pmu_add_qemu_test(qemu.access.with_el2 IMAGE access)
pmu_add_qemu_test(qemu.access.without_el2 IMAGE access OPTIONS -M virtualization=off)
