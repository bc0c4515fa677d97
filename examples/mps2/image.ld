/* The memory at address 0 is RAM, and QEMU loads the data and zeroes the rest. */
ENTRY(reset)
SECTIONS {
  .vectors 0 : { KEEP(*(.vectors)) }
  .text : { *(.text .text.*) }
  .rodata : { *(.rodata .rodata.*) }
  .init_array : { KEEP(*(.init_array .init_array.*)) }
  .data 0x100000 : { *(.data .data.*) }
  .bss : { *(.bss .bss.* COMMON) }
  mps2_stack_begin = 0x3F0000;
  mps2_stack_end = 0x400000;
  /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(SIZEOF(.init_array) == 0, "This runtime does not run static constructors.")
