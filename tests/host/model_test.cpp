// The model against the architecture. Values are written out, so that no encoder is involved.
// The cases are in headers so that the model is compiled once.
#include "access_cases.hpp"
#include "counting_cases.hpp"
#include "external_cases.hpp"
#include "later_feature_cases.hpp"
