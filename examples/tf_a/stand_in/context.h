// Stands in for TF-A's header of this name, with only the names that the example uses.
#ifndef STAND_IN_CONTEXT_H
#define STAND_IN_CONTEXT_H

// NOLINTBEGIN(modernize-use-using): this is C.
typedef unsigned long u_register_t;

enum { CTX_MDCR_EL3, CTX_REGISTERS };

typedef struct {
  u_register_t saved[CTX_REGISTERS];
} el3_state_t;
// NOLINTEND(modernize-use-using)

#define get_el3state_ctx(context) ((el3_state_t*)(context))
#define read_ctx_reg(state, name) ((state)->saved[name])
#define write_ctx_reg(state, name, bits) ((state)->saved[name] = (bits))

#endif
