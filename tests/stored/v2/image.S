// Stands for the program that printed serial.log: its functions, at their addresses.
.macro function name, address, size
  .org \address - 0x40100000
  .type \name, %function
\name:
  .rept \size / 4
  nop
  .endr
  .size \name, \size
.endm

function checksum, 0x40100C50, 0x2C
function parse,    0x40100C80, 0x2C
function receive,  0x40100CB0, 0x28
function workload, 0x40100CE0, 0x98
function runtime,  0x40101000, 0x2000
