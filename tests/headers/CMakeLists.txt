pmu_add_python_test(headers.host.clang check_headers.py host clang)
pmu_add_python_test(headers.bare_metal.gcc check_headers.py bare_metal gcc)

foreach(target IN ITEMS host bare_metal)
  foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
    pmu_add_python_test(standards.${target}.${compiler} check_standards.py ${target} ${compiler})
  endforeach()
endforeach()
