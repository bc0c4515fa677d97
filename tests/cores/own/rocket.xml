<extension>
  <core name="rocket" title="Acme Rocket" implementer="0x7E" part="0x123" idcode="0x45" counters="4"
        features="el2 el3 p1" mpidrMT="true" events="0x00 0x08 0x11 0x40-0x41">
    <event number="0xC0" name="FUEL_STALL">Cycles without fuel.</event>
    <event number="0x1234" name="LIFT_OFF"/>
    <erratum number="7" events="LIFT_OFF"/>
    <reset register="PMPIDR0" value="0x23"/>
  </core>
</extension>
