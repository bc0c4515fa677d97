/* Give the address with -Ttext: 0 for the Cortex-R5F, and 0x40100000 on QEMU's virt machine. */
ENTRY(arm32_start)

PHDRS {
  code PT_LOAD FLAGS(5); /* read, execute */
  data PT_LOAD FLAGS(6); /* read, write */
}

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text .text.*) } :code
  .rodata : { *(.rodata .rodata.*) } :code

  . = ALIGN(4096);
  .data : { *(.data .data.*) } :data
  .bss : ALIGN(8) {
    arm32_bss_start = .;
    *(.bss .bss.* COMMON)
    . = ALIGN(8);
    arm32_bss_end = .;
    arm32_stack_begin = .;
    . += 64K;
    arm32_stack_end = .;
  } :data

  .init_array : { *(.init_array .init_array.*) } :data
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .note.*) }
}

ASSERT(SIZEOF(.init_array) == 0, "This runtime does not run static constructors.")
