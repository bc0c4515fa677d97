"""perf's spellings. The numbers are those of Linux's drivers/perf/arm_pmuv3.c."""

import unittest

from asking import Case, ask, value_for


class Perf(Case):
    def test_generic_names(self):
        for question, number in (
            ("cycles", 0x11),
            ("cpu-cycles", 0x11),
            ("instructions", 0x08),
            ("cache-references", 0x04),
            ("cache-misses", 0x03),
            ("branches", 0x0C),
            ("branch-misses", 0x10),
            ("bus-cycles", 0x1D),
            ("L1-icache-load-misses", 0x01),
            ("stalled-cycles-backend --core n1", 0x24),
            ("LLC-load-misses --core n1", 0x37),
            ("L1-dcache-prefetch-misses", 0xC2),
            ("node-loads", 0x60),
            ("node-stores --core a57", 0x61),
            ("L1-dcache-stores --core a73", 0x41),
            ("L1-dcache-store-misses --core a72", 0x43),
            ("dTLB-store-misses --core a72", 0x4D),
        ):
            self.assertEqual(value_for(question), 0x08000000 | number, question)

    def test_raw_events_terms_and_modifiers(self):
        for question, value in (
            ("r0x11:h", 0xC8000011),
            ("r00e8:uk", 0x000000E8),
            ("cycles:ukh", 0x08000011),
            ("armv8_pmuv3/event=0x11/u", 0x80000011),
            ("armv8_pmuv3_0/event=17,long,rdpmc=1,name=mine/k", 0x40000011),
            ("armv8_cortex_a53/l1d_cache_refill/:u", 0x80000003),
            ("cpu/config=0x8/ non-secure el0", 0xD0000008),
            ("armv8_neoverse_n1/stall_backend/u", 0x80000024),
        ):
            answer = ask(question)
            self.assertEqual((int(answer["registers"][0]["value"], 16), answer["warnings"]), (value, []), question)
        self.assertEqual(ask("armv8_cortex_a72/r8/")["core"], "Cortex-A72")

    def test_it_says_where_kernels_differ(self):
        self.assertIn("Newer kernels count BR_RETIRED", ask("branches --core a55")["warnings"][0])
        answer = ask("branches:k --core n1")
        self.assertEqual(answer["event"], "BR_RETIRED (0x21)")
        self.assertRegex(" ".join(answer["notes"]), "Older kernels.*VHE")
        self.assertNotIn("notes", ask("branches:k"))
        self.assertIn("device tree", ask("node-loads")["notes"][0])
        self.assertIn("Armv7 driver", ask("instructions --core a15")["warnings"][0])

    def test_refusals(self):
        for question, cause in (
            ("cycles:upp", "'p' cannot be honoured"),
            ("cpu/cycles/H", "'H' cannot be honoured"),
            ("cycles:u el1", "not both"),
            ("LLC-loads", "which lacks LL_CACHE_RD"),
            ("L1-dcache-stores", "does not support"),
            ("armv8_pmuv3/node-loads/", "does not support"),
            ("ref-cycles", "does not support"),
            ("page-faults", "in software"),
            ("cahce-misses", "the nearest is cache-misses"),
            ("r10011", "does not fit"),
            ("cpu/event=0x11,umask=1/", "term 'umask'"),
            ("cpu/long/", "must name one event"),
            ("cpu/event=0x11", "lacks its last /"),
            ("cycles,instructions", "one event at a time"),
            ("arm_dsu_0/event=0x11/", "not the PMU of an Arm core"),
            ("armv8_cortex_a72/cycles/ --core a53", "which core do you mean?"),
            ("armv8_cavium_thunder/cycles/", "Give --core"),
        ):
            self.refuses(question, cause)


if __name__ == "__main__":
    unittest.main()
