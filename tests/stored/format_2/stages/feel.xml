<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 21: a gap to jump late at, and a shaft exactly as wide as the player. -->
<Field Width="320" Height="176">
  <Player Left="16" Top="112" Right="28" Bottom="128" MaxSpeed="135" JumpSpeed="400" Gravity="1300"
          CoyoteTime="0.1" JumpBuffer="0.1" JumpCut="0.55" CornerReach="4"/>
  <Block Left="0" Top="128" Right="96" Bottom="176"/>
  <Block Left="96" Top="168" Right="176" Bottom="176"/>
  <Block Left="176" Top="128" Right="320" Bottom="176"/>
  <Block Left="16" Top="80" Right="48" Bottom="96"/>
  <Block Left="60" Top="80" Right="80" Bottom="96"/>
</Field>
