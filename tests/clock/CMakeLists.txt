foreach(core IN ITEMS m0 m3)
  pmu_add_mps2_image(clocks-${core} CORE cortex-${core} SOURCES mps2/clocks.cpp mps2/elsewhere.cpp FLAGS -Os)
  pmu_add_mps2_test(clock.${core} IMAGE clocks-${core} PRINTS " 0 failed")
endforeach()
