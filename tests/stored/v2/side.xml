<!-- For chip.svd: the elements that version 2 of side files added. -->
<extension>
  <include file="limits.xml"/>
  <amend peripherals="DMA2" name="COPIER" baseAddress="0x40002000" description="The second DMA."/>
  <peripheral name="DMA">
    <remove clusters="CH[%s]"/>
    <amend clusters="BANK*"><amend registers="LEVEL" resetValue="0x10" resetMask="0xFF"/></amend>
    <amend interrupts="DMA_*" name="*" value="8"/>
  </peripheral>
  <peripheral name="TIMER">
    <remove registers="CAPTURE"/>
    <amend registers="STATUS">
      <amend fields="MISSED" readAction="none"/>
      <amend fields="MASK" modifiedWriteValues="oneToClear"/>
    </amend>
    <amend registers="TRIM">
      <amend fields="FACTORY" writeConstraint="none"/>
      <amend fields="USER" bitRange="[9:4]" signed="true"/>
    </amend>
    <amend registers="CONTROL">
      <amend fields="CLOCK"><remove enumeratedValues="SLOW STOPPED ODD"/></amend>
      <amend fields="RUN"><amend enumeratedValues="START" name="GO"/></amend>
    </amend>
    <register name="MATCH0" addressOffset="0x20" size="16"/>
    <register name="MATCH1" addressOffset="0x24" size="16"/>
    <gather registers="MATCH%s"/>
    <interrupt name="TICK" value="3"/>
  </peripheral>
  <peripheral name="MAILBOX" baseAddress="0x70000000">
    <cluster name="BOX%s" addressOffset="0x10" dim="2" dimIncrement="8">
      <register name="FLAGS" addressOffset="4" modifiedWriteValues="oneToSet">
        <field name="RAISE%s" bitOffset="0" dim="2" dimIncrement="1"/>
        <field name="KIND" bitOffset="4" bitWidth="2" modifiedWriteValues="modify">
          <enumeratedValue name="URGENT" value="3" usage="write"/>
        </field>
      </register>
    </cluster>
  </peripheral>
  <remove peripherals="COPIER"/>
  <peripheral name="COPIER" baseAddress="0x40002000" registersOf="DMA">
    <interrupt name="COPIED" value="9"/>
  </peripheral>
</extension>
