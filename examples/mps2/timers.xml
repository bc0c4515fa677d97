<!-- Gives the first half of the dual timer the names that TIMER0 has for the same things. -->
<extension>
  <peripheral name="DUALTIMER">
    <amend registers="TIMER1LOAD" name="RELOAD"/>
    <amend registers="TIMER1CONTROL" name="CTRL">
      <amend fields="TimerEnable" name="ENABLE"/>
      <amend fields="InterruptEnable" name="INTEN"/>
    </amend>
    <amend registers="TIMER1RIS" name="INTSTATUS"><amend fields="RIS" name="value"/></amend>
    <amend registers="TIMER1INTCLR" name="INTCLEAR"><amend fields="INT" name="value"/></amend>
  </peripheral>
</extension>
