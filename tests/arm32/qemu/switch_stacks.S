// void switch_stacks(void** from, void* to)
        .syntax unified
        .arm
        .text
        .global switch_stacks
        .type   switch_stacks, %function
switch_stacks:
        push    {r4-r12, lr}
        str     sp, [r0]
        mov     sp, r1
        pop     {r4-r12, pc}

        .section .note.GNU-stack, "", %progbits
