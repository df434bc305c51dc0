<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 21: a small game of its own. y points down. -->
<Field Width="400" Height="208">
  <Player Left="8" Top="160" Right="20" Bottom="176" MaxSpeed="135" JumpSpeed="400" Gravity="1300"
          CoyoteTime="0.1" JumpBuffer="0.1" JumpCut="0.55" CornerReach="4"/>
  <Polygon Points="0,176 40,176 136,128 160,128 208,176 400,176 400,208 0,208"/>
  <Block Left="216" Top="128" Right="264" Bottom="132" OneWay="true"/>
  <Block Left="280" Top="112" Right="312" Bottom="120" Velocity="30,-20" Period="3"/>
  <Coin Left="142" Top="114" Right="152" Bottom="124"/>
  <Coin Left="235" Top="110" Right="245" Bottom="120"/>
  <Hazard Left="312" Top="56" Right="328" Bottom="64" Velocity="-40,0" Period="4"/>
  <Goal Left="372" Top="48" Right="388" Bottom="80"/>
  <Block Left="360" Top="80" Right="400" Bottom="88"/>
</Field>
