<?xml version="1.0" encoding="utf-8"?>
<!-- Chapters 4 and 5: at 30 pixels a step, a wall 4 pixels thick. -->
<Field Width="240" Height="80">
  <Player Left="10" Top="48" Right="22" Bottom="64" MaxSpeed="1800" JumpSpeed="480" Gravity="1800"/>
  <Block Left="0" Top="64" Right="240" Bottom="80"/>
  <Block Left="118" Top="8" Right="122" Bottom="64"/>
</Field>
