/* RAM on QEMU's virt machine starts at 0x40000000, where QEMU puts the device tree. */
ENTRY(virt_start)

PHDRS {
  code PT_LOAD FLAGS(5); /* read, execute */
  data PT_LOAD FLAGS(6); /* read, write */
}

SECTIONS {
  . = 0x40100000;
  .text : { *(.text .text.*) } :code
  .rodata : { *(.rodata .rodata.*) } :code

  . = ALIGN(4096);
  .data : { *(.data .data.*) } :data
  .bss : ALIGN(16) {
    virt_bss_start = .;
    *(.bss .bss.* COMMON)
    . = ALIGN(16);
    virt_bss_end = .;
  } :data

  .stacks (NOLOAD) : { *(.stacks) } :data

  .init_array : { *(.init_array .init_array.*) } :data
  /DISCARD/ : { *(.eh_frame .note.*) }
}

ASSERT(SIZEOF(.init_array) == 0, "This runtime does not run static constructors.")
