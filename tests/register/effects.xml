<extension>
  <peripheral name="UNIT"><gather registers="SLEW%s"/></peripheral>
</extension>
