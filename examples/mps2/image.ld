/* The memory at address 0 is RAM, and QEMU loads the data and zeroes the rest. */
ENTRY(reset)
SECTIONS {
  .vectors 0 : { KEEP(*(.vectors)) }
  .text : { *(.text .text.*) }
  .rodata : { *(.rodata .rodata.*) }
  .data 0x10000 : { *(.data .data.*) }
  .bss : { *(.bss .bss.*) }
  stack_top = 0x20000;
  /DISCARD/ : { *(.ARM.exidx*) }
}
