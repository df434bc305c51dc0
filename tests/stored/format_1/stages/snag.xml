<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 4: a slow walk along one long block, and then the first seam. -->
<Field Width="160" Height="56">
  <Player Left="136" Top="24" Right="148" Bottom="40" MaxSpeed="24" JumpSpeed="480" Gravity="1800"/>
  <Block Left="0" Top="40" Right="16" Bottom="56"/>
  <Block Left="16" Top="40" Right="32" Bottom="56"/>
  <Block Left="32" Top="40" Right="48" Bottom="56"/>
  <Block Left="48" Top="40" Right="64" Bottom="56"/>
  <Block Left="64" Top="40" Right="160" Bottom="56"/>
</Field>
