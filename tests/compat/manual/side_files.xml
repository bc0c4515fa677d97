<extension>
  <feature name="el3" title="EL3"/>
  <peripheral name="PMU0">
    <system register="PMCCFILTR_EL0" encoding="3 3 14 15 7" read="0" write="0"/>
    <amend registers="PMEVTYPER%s_EL0 PMCCFILTR_EL0">
      <amend fields="NSK NSU M" needs="el3"/>
    </amend>
    <register name="PMCCNTR_EL0" encoding="3 3 9 13 0" read="0" write="0">
      The cycle counter.
      <field name="CCNT" bits="63:0"/>
    </register>
  </peripheral>
</extension>
