// The text of svd/architecture/features.xml and events.xml, to which a core's description refers,
// and of svd/corrections/targetdb.xml.
#pragma once

namespace pmu::gen {

extern const char* const built_in_features;
extern const char* const built_in_events;
extern const char* const built_in_corrections;

}  // namespace pmu::gen
