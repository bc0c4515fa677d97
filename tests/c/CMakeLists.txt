foreach(level IN ITEMS O2 Os)
  pmu_add_image(c_regions-${level} SOURCES on_qemu.cpp visits.c UNOPTIMIZED unoptimized.c
                FLAGS -${level})
  pmu_add_qemu_test(qemu.c_regions.${level} IMAGE c_regions-${level})
endforeach()

pmu_add_mps2_image(c_hooks SOURCES mps2/hooks.c mps2/profiler.cpp FLAGS -Os)
pmu_add_mps2_test(qemu.c_hooks IMAGE c_hooks)

pmu_add_python_test(c_profiler.headers test_headers.py)
