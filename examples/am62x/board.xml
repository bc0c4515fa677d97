<extension>
  <!-- TI's files name no values. These are those of Linux's serial_reg.h. -->
  <peripheral name="UART0">
    <amend registers="MDR1">
      <amend fields="MODE_SELECT">
        <enumeratedValue name="UART_16X" value="0"/>
        <enumeratedValue name="DISABLED" value="7"/>
      </amend>
    </amend>
    <amend registers="LCR">
      <amend fields="CHAR_LENGTH"><enumeratedValue name="EIGHT_BITS" value="3"/></amend>
    </amend>
  </peripheral>
  <!-- TI describes a bank of 16 pins as one field. -->
  <peripheral name="GPIO0">
    <amend registers="DIR01 SET_DATA01 CLR_DATA01"><remove fields="*"/></amend>
    <amend registers="DIR01">
      <field name="PIN%s" bitOffset="0" dim="32" dimIncrement="1">
        <enumeratedValue name="OUTPUT" value="0"/>
        <enumeratedValue name="INPUT" value="1"/>
      </field>
    </amend>
    <amend registers="SET_DATA01">
      <field name="PIN%s" bitOffset="0" dim="32" dimIncrement="1" modifiedWriteValues="oneToSet"/>
    </amend>
    <amend registers="CLR_DATA01">
      <field name="PIN%s" bitOffset="0" dim="32" dimIncrement="1" modifiedWriteValues="oneToClear"/>
    </amend>
  </peripheral>
</extension>
