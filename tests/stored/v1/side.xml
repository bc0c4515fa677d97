<!-- For chip.svd: each element and attribute of release 1.0's side files. -->
<extension>
  <feature name="fast" title="the fast clock">A second clock.</feature>
  <feature name="wide" title="wide counters" implies="fast"/>
  <feature name="trace" title="tracing"/>
  <feature name="all" title="everything" implies="wide trace"/>
  <peripheral name="TIMER">
    <system register="CONTROL" encoding="3 1 15 2 0" read="0" write="1"/>
    <amend registers="GUARD TRIM" needs="fast">
      <field name="SPARE" bits="31" needs="trace"/>
    </amend>
    <amend registers="CONTROL">
      <amend fields="EDGE" width="3" needs="wide"/>
      <amend fields="RUN DIVIDER" systemOnly="true"/>
    </amend>
    <register name="COUNT%s" encoding="3 1 15 4 6" read="1" write="2" offset="0x40" size="32" count="2" stride="4">
      An array with both views.
      <field name="LOW" bits="31:0"/>
      <field name="HIGH" bits="63:32" needs="wide" systemOnly="true"/>
    </register>
    <amend registers="COUNT%s" count="4"/>
    <register name="SET" offset="0x60" size="32">
      <field name="ON" bits="3:0" oneActs="true" perElement="true"/>
      <field name="BUSY" bits="8" access="read-only"/>
      <field name="MODE" bits="13:12">
        <value name="IDLE" number="0">Nothing counts.</value>
        <value name="RUN" number="0x3"/>
      </field>
      <field name="PAUSE" bits="19:16"/>
    </register>
    <register name="CLEAR" offset="0x64" size="32" fieldsOf="SET" needs="fast trace">
      <amend fields="PAUSE" perElement="true"/>
    </register>
    <register name="ID" encoding="3 1 15 3 0" read="2" write="3" access="read-only">
      <field name="PART" bits="11:0"/>
    </register>
  </peripheral>
  <peripheral name="TIMER2" address="0x60001000" registersOf="TIMER">A second timer.</peripheral>
  <peripheral name="DOORBELL" address="0x70000000">
    <register name="RING" offset="8" size="16" access="write-only"><field name="WHO" bits="7:0"/></register>
  </peripheral>
  <events common="true">
    <event name="TICK" number="0x00">Ticks of the clock.</event>
    <event name="WRAP" number="0x01"/>
    <event name="MATCH" number="0x02"/>
  </events>
  <events><event name="STALL" number="0x40"/></events>
  <core name="little" title="Little" part="0x101" counters="2" events="0x00-0x01">
    <event name="NAP" number="0xC0"/>
  </core>
  <core name="big" title="Big" part="0x102" counters="4" features="wide" events="0x00-0x02 0x40">
    <event name="NAP" number="0xC0"/>
    <event name="SPRINT" number="0xC1"/>
  </core>
  <core name="bare" title="Bare" part="0x103" counters="1"/>
</extension>
