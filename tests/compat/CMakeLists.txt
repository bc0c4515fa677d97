# A new warning on a real mistake is no break, and frozen code could not be changed to avoid it.
add_compile_options(-Wno-error)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp measure/*.cpp gic/*.cpp generated_cpp/*.cpp)
pmu_add_doctest(compat.tests SOURCES ${sources} LIBRARIES pmu::gic_pmu)
