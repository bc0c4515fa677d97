<extension>
  <core name="kite" title="Acme Kite" implementer="0x7E" otherImplementer="0x7F" part="0x321" idcode="0x12"
        counters="4" features="el2 el3 p4" derivedFeatures="true" mpidrMT="true"
        events="0x00 0x08 0x10-0x11 0x3A-0x3F">
    <event number="0xC1" name="GUST">Cycles with too much wind.</event>
    <erratum number="7" events="GUST"/>
    <topDown slots="5" penalty="BR_MIS_PRED" frontend="1" backend="3"/>
    <overcount events="STALL_SLOT" fixedVariant="0" fixedRevision="3"/>
    <reset register="PMPIDR0" value="0x21"/>
  </core>
</extension>
