set(sources clocks.cpp any_clock.cpp own_systick.cpp foreign_systick.cpp changing_hands.cpp elsewhere.cpp)
list(TRANSFORM sources PREPEND mps2/)
foreach(core IN ITEMS m0 m3)
  pmu_add_mps2_image(clocks-${core} CORE cortex-${core} SOURCES ${sources} FLAGS -Os)
  pmu_add_mps2_test(clock.${core} IMAGE clocks-${core} PRINTS " 0 failed")
endforeach()

pmu_add_python_test(clock.every_core test_every_core.py)

# Only scripts/check-dwt builds and runs it.
pmu_add_mps2_image(on-renode CORE cortex-m4 SOURCES mps2/on_renode.cpp FLAGS -Os)
foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  set_target_properties(on-renode-${compiler} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()
