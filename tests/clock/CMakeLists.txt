set(sources clocks.cpp any_clock.cpp own_systick.cpp foreign_systick.cpp changing_hands.cpp elsewhere.cpp)
list(TRANSFORM sources PREPEND mps2/)
foreach(core IN ITEMS m0 m3)
  pmu_add_mps2_image(clocks-${core} CORE cortex-${core} SOURCES ${sources} FLAGS -Os)
  pmu_add_mps2_test(clock.${core} IMAGE clocks-${core} PRINTS " 0 failed")
endforeach()

pmu_add_python_test(clock.every_core test_every_core.py)
