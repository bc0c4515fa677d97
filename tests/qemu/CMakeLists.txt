pmu_add_image(runtime SOURCES runtime.cpp)
pmu_add_qemu_test(qemu.runtime IMAGE runtime)

pmu_add_image(crash SOURCES crash.cpp)
pmu_add_qemu_test(qemu.crash IMAGE crash STATUS 1 PRINTS "^Unexpected exception of class 0x0 at ")
