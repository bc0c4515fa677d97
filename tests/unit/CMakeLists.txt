file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pmu_add_doctest(pmu_unit_tests SOURCES ${sources} LIBRARIES pmu::pmu)
