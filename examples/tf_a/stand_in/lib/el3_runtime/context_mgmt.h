// Stands in for TF-A's header of this name, with only the names that the example uses.
#ifndef STAND_IN_CONTEXT_MGMT_H
#define STAND_IN_CONTEXT_MGMT_H

enum { SECURE, NON_SECURE };

void* cm_get_context(unsigned world);

#endif
