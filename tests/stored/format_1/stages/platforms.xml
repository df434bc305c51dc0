<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 15: a round trip by shuttle, turntable and lift, past a press and two rams. -->
<GameStage>
  <GameObject Type="TilingPlate" Scale="48, 32, 1" Rot="XM_PIDIV2, 0, 0" Pos="1, -2.5, 3"/>

  <!-- The quay, and a ramp up to it from the floor -->
  <GameObject Type="TilingFixedBox" Scale="4.5, 2.5, 7.5" Pos="-12.75, -1.25, 1.75"/>
  <GameObject Type="TilingFixedBox" Scale="3, 2.3, 5.9155" Rot="-0.43633, 0, 0"
              Pos="-12.75, -2.2923, -4.1946"/>

  <!-- The shuttle -->
  <!-- [shuttle] -->
  <GameObject Type="MovingBox" Scale="6, 0.4, 3" Pos="-7.5, -0.2, 0"
              Velocity="3, 0, 0" Period="5"/>
  <!-- [/shuttle] -->

  <!-- The island, its turntable, and a ramp up from the floor -->
  <GameObject Type="TilingFixedBox" Scale="9, 2.5, 9" Pos="7.5, -1.25, 0"/>
  <GameObject Type="MovingBox" Scale="5, 0.4, 5" Pos="7.5, -0.1, 0" Spin="1.2"/>
  <GameObject Type="TilingFixedBox" Scale="3, 2.3, 5.9155" Rot="-0.43633, 0, 0"
              Pos="7.5, -2.2923, -6.6946"/>

  <!-- The lift -->
  <GameObject Type="MovingBox" Scale="3, 0.4, 3" Pos="13.5, -1.2, 0"
              Velocity="0, 3, 0" Period="3.2"/>

  <!-- The gallery -->
  <GameObject Type="TilingFixedBox" Scale="3, 6, 7" Pos="13.5, 0.5, 5"/>
  <GameObject Type="TilingFixedBox" Scale="14, 6, 3" Pos="5, 0.5, 7"/>

  <!-- The press -->
  <GameObject Type="MovingBox" Scale="3, 1, 2.8" Pos="9, 7, 7"
              Velocity="0, -1.1, 0" Period="4.4"/>

  <!-- Two rams, and the wall that they come out of -->
  <GameObject Type="TilingFixedBox" Scale="7, 8, 3.5" Pos="2.5, 1.5, 10.25"/>
  <GameObject Type="MovingBox" Scale="2, 1.45, 3.2" Pos="4.5, 4.275, 10"
              Velocity="0, 0, -2" Period="3"/>
  <GameObject Type="MovingBox" Scale="2, 1.45, 3.2" Pos="0.5, 4.275, 10"
              Velocity="0, 0, -1.5" Period="4"/>

  <!-- A spinning plank, and the way back down -->
  <GameObject Type="MovingBox" Scale="6, 0.3, 1.6" Pos="-5.2, 3.35, 7" Spin="-0.7"/>
  <GameObject Type="TilingFixedBox" Scale="6.5, 5.5, 3" Pos="-11.75, 0.25, 7"/>
  <GameObject Type="TilingFixedBox" Scale="2, 2.6, 6" Rot="-0.52360, 0, 0"
              Pos="-13.5, 0.3742, 3.5519"/>

  <GameObject Type="Player" Pos="-7.5, 0.5, 0" Radius="0.5" MaxSpeed="6" Inertia="0.2"
              JumpSpeed="8" Gravity="20"/>
</GameStage>
