<extension>
  <core name="glider" title="Acme Glider" implementer="0x7E" part="0x124" counters="2" features="p1"
        events="0x08 0x11">
    <event number="0xC0" name="THERMAL"/>
    <event number="0xC1" name="FUEL_STALL">The rocket has this name for another number.</event>
    <event number="0x1234" name="LIFT_OFF">The rocket has this event too.</event>
  </core>
</extension>
