# A CMake toolchain file for firmware, with Debian's cross compiler.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_ASM_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

string(JOIN " " CMAKE_CXX_FLAGS_INIT
  -O2 -ffreestanding -fno-pic -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-stack-protector
  -mgeneral-regs-only -mstrict-align)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostdlib -static -no-pie -Wl,--build-id=none")
