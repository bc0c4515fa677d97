# The compilers for bare-metal 32-bit Arm, as `arm32_gcc` and `arm32_clang` for pmu_cross_object.
# Their users add -mcpu.

find_program(PMU_ARM32_GCC arm-none-eabi-g++ REQUIRED)

# Clang has no C++ library for this target, so it borrows GCC's headers.
execute_process(COMMAND "${PMU_ARM32_GCC}" -E -v -xc++ /dev/null
                OUTPUT_QUIET ERROR_VARIABLE search COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n /[^ \n]+/arm-none-eabi/include[^ \n]*" search "${search}")
list(TRANSFORM search REPLACE "^\n " "-idirafter")

set(flags -ffreestanding -fno-exceptions -fno-rtti -fno-threadsafe-statics -ffunction-sections
    ${PMU_HEADER_FLAGS})
set(PMU_CROSS_arm32_gcc "${PMU_ARM32_GCC}" ${flags})
set(PMU_CROSS_arm32_clang "${PMU_CLANG}" --target=arm-none-eabi ${flags} ${search})
set(PMU_CROSS_LINK_arm32_gcc -Wl,-z,noexecstack)
set(PMU_CROSS_LINK_arm32_clang "--ld-path=${PMU_LLD}")
