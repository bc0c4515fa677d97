<!-- What CMSDK_CM3.svd leaves out. -->
<extension>
  <peripheral name="UART0">
    <amend registers="BAUDDIV">
      <amend fields="value" bitRange="[19:0]" writeConstraint="16-1048575"/>
    </amend>
  </peripheral>
  <peripheral name="FPGAIO">
    <amend registers="LED"><gather fields="LED%s"/></amend>
  </peripheral>
  <peripheral name="NVIC" baseAddress="0xE000E100">
    <register name="ISER" addressOffset="0" modifiedWriteValues="oneToSet">
      <field name="SETENA%s" bitOffset="0" dim="32" dimIncrement="1"/>
    </register>
  </peripheral>
</extension>
