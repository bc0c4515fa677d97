pmu_add_image(cores SOURCES qemu/cores.cpp)
foreach(core IN ITEMS cortex-a35 cortex-a53 cortex-a57 cortex-a72 cortex-a76 neoverse-n1)
  string(REGEX MATCH "[^-]+$" short ${core})
  string(TOUPPER ${short} title)
  pmu_add_qemu_test(qemu.cores.${short} IMAGE cores PRINTS "^${short} [A-Za-z]+.${title}\n"
                    OPTIONS -cpu ${core})
endforeach()
pmu_add_qemu_test(qemu.cores.p5 IMAGE cores PRINTS "^p5 \n3 checks" OPTIONS -cpu max)

pmu_add_doctest(cores.named SOURCES named_cores_test.cpp LIBRARIES pmu::pmu)
pmu_add_python_test(cores.alone test_alone.py)

# A user's cores: two by hand, and a fleet of more than an integer has bits.
set(fleet "")
foreach(n RANGE 1 70)
  string(APPEND fleet "<core name='ship${n}' title='Ship ${n}' part='${n}' counters='3' events='0x11'>"
                      "<event name='OF_SHIP${n}' number='0xC0'/></core>\n")
endforeach()
file(CONFIGURE OUTPUT fleet.xml CONTENT "<extension>\n${fleet}</extension>\n")
pmu_generate_headers(own_cores NAMESPACE acme
                     CORES own/rocket.xml own/glider.xml "${CMAKE_CURRENT_BINARY_DIR}/fleet.xml")
pmu_add_doctest(cores.own SOURCES own/one_core.cpp own/own_cores_test.cpp APART own/one_core.cpp LIBRARIES own_cores)
