# tests/rtos runs these, and checks their figures.
set(both application.c kernel/tasks.c)

pmu_add_mps2_image(rtos-m3 SOURCES ${both} mps2/port.c mps2/switch.S mps2/board.c mps2/profiler.cpp
                   FLAGS -Os)
pmu_add_image(rtos-a53 SOURCES ${both} virt/port.c virt/switch.S virt/board.cpp virt/profiler.cpp
              FLAGS -fno-omit-frame-pointer -fno-optimize-sibling-calls)
