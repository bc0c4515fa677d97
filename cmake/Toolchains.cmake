# Writes down the compiler commands for the programs that run them outside the build.

function(pmu_json_list out)
  list(JOIN ARGN "\", \"" joined)
  set(${out} "[\"${joined}\"]" PARENT_SCOPE)
endfunction()

# For tests/support/toolchains.py.
function(pmu_write_toolchains file)
  find_program(PMU_HOST_GCC g++ REQUIRED)
  pmu_json_list(host_gcc "${PMU_HOST_GCC}" ${PMU_HEADER_FLAGS})
  pmu_json_list(host_clang "${PMU_CLANG}" ${PMU_HEADER_FLAGS})
  pmu_json_list(bare_gcc ${PMU_CROSS_gcc} ${PMU_FREESTANDING})
  pmu_json_list(bare_clang ${PMU_CROSS_clang} ${PMU_FREESTANDING})
  pmu_json_list(arm32_gcc ${PMU_CROSS_arm32_gcc})
  pmu_json_list(arm32_clang ${PMU_CROSS_arm32_clang})
  pmu_json_list(warnings ${PMU_WARNINGS} -Werror)
  pmu_json_list(compilers ${PMU_CROSS_COMPILERS})
  file(CONFIGURE OUTPUT "${file}" @ONLY CONTENT [[{
  "compilers": @compilers@,
  "host": {"gcc": @host_gcc@, "clang": @host_clang@},
  "bare_metal": {"gcc": @bare_gcc@, "clang": @bare_clang@},
  "arm32": {"gcc": @arm32_gcc@, "clang": @arm32_clang@},
  "strict": @warnings@,
  "objdump": "@PMU_OBJDUMP@"
}
]])
endfunction()

# For scripts/lint: cross-compiled sources are not in compile_commands.json.
function(pmu_write_lint_flags folder compiler)
  set(flags ${ARGN} ${PMU_WARNINGS})
  list(JOIN flags "\n" lines)
  file(CONFIGURE OUTPUT "${folder}/compile_flags.txt" @ONLY CONTENT "-xc++\n@lines@\n")
endfunction()

set(PMU_TOOLCHAINS "${PROJECT_BINARY_DIR}/cross/toolchains.json")
pmu_write_toolchains("${PMU_TOOLCHAINS}")
pmu_write_lint_flags("${PROJECT_BINARY_DIR}/cross" ${PMU_CROSS_clang} ${PMU_VIRT_INCLUDE})
