// The vector table. It calls `run`, and ends QEMU with the result. It suits any Cortex-M.
        .syntax unified
        .thumb

        .macro  handlers names:vararg   // An image defines those that it needs.
        .irp    name, \names
        .weak   \name
        .thumb_set \name, unexpected
        .word   \name
        .endr
        .endm

        .macro  unused count
        .rept   \count
        .word   unexpected
        .endr
        .endm

        .text
        .global reset, mps2_exit
        .thumb_func
reset:  bl      run
        .thumb_func
mps2_exit:
        push    {r0}
        ldr     r0, =0x20026    // ADP_Stopped_ApplicationExit
        push    {r0}
        movs    r0, #0x20       // SYS_EXIT_EXTENDED
        mov     r1, sp
        bkpt    0xab

        .thumb_func
unexpected:
        movs    r0, #99
        bl      mps2_exit

        .section .vectors, "a"
        .word   mps2_stack_end, reset
        unused  9
        handlers svc_handler
        unused  2
        handlers pendsv_handler, systick_handler
        unused  8
        handlers timer0_handler, timer1_handler
