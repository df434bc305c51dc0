<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 14: a park of ramps, stairs and ledges. -->
<GameStage>
  <GameObject Type="TilingPlate" Scale="48, 36, 1" Rot="XM_PIDIV2, 0, 0" Pos="-2, 0, 3"/>

  <!-- The hill: eight stairs of 0.25 m, a level top, and a ramp of 30 degrees -->
  <GameObject Type="TilingFixedBox" Scale="7, 0.25, 4" Pos="-8.5, 0.125, 0"/>
  <GameObject Type="TilingFixedBox" Scale="6.5, 0.25, 4" Pos="-8.25, 0.375, 0"/>
  <GameObject Type="TilingFixedBox" Scale="6, 0.25, 4" Pos="-8, 0.625, 0"/>
  <GameObject Type="TilingFixedBox" Scale="5.5, 0.25, 4" Pos="-7.75, 0.875, 0"/>
  <GameObject Type="TilingFixedBox" Scale="5, 0.25, 4" Pos="-7.5, 1.125, 0"/>
  <GameObject Type="TilingFixedBox" Scale="4.5, 0.25, 4" Pos="-7.25, 1.375, 0"/>
  <GameObject Type="TilingFixedBox" Scale="4, 0.25, 4" Pos="-7, 1.625, 0"/>
  <GameObject Type="TilingFixedBox" Scale="3.5, 0.25, 4" Pos="-6.75, 1.875, 0"/>
  <GameObject Type="TilingFixedBox" Scale="4, 1.7, 3.6" Rot="0, 0, -0.52360"
              Pos="-3.6929, 0.2639, 0"/>

  <!-- The bluff: a face of 50 degrees, with stairs round the back -->
  <GameObject Type="TilingFixedBox" Scale="3.2635, 1.6, 3.6" Rot="0, 0, 0.87266"
              Pos="4.564, 0.7358, 0"/>
  <GameObject Type="TilingFixedBox" Scale="3, 2.5, 4" Pos="6.5, 1.25, 0"/>
  <GameObject Type="TilingFixedBox" Scale="4.5, 0.25, 4" Pos="10.25, 0.125, 0"/>
  <GameObject Type="TilingFixedBox" Scale="4, 0.25, 4" Pos="10, 0.375, 0"/>
  <GameObject Type="TilingFixedBox" Scale="3.5, 0.25, 4" Pos="9.75, 0.625, 0"/>
  <GameObject Type="TilingFixedBox" Scale="3, 0.25, 4" Pos="9.5, 0.875, 0"/>
  <GameObject Type="TilingFixedBox" Scale="2.5, 0.25, 4" Pos="9.25, 1.125, 0"/>
  <GameObject Type="TilingFixedBox" Scale="2, 0.25, 4" Pos="9, 1.375, 0"/>
  <GameObject Type="TilingFixedBox" Scale="1.5, 0.25, 4" Pos="8.75, 1.625, 0"/>
  <GameObject Type="TilingFixedBox" Scale="1, 0.25, 4" Pos="8.5, 1.875, 0"/>
  <GameObject Type="TilingFixedBox" Scale="0.5, 0.25, 4" Pos="8.25, 2.125, 0"/>

  <!-- The terrace, and ramps of 20, 30, 45, 50 and 65 degrees up to it -->
  <GameObject Type="TilingFixedBox" Scale="21, 2.5, 4" Pos="-2.5, 1.25, 14"/>
  <GameObject Type="TilingFixedBox" Scale="3, 2.3, 7.3095" Rot="-0.34907, 0, 0"
              Pos="-10.5, 0.1694, 8.959"/>
  <GameObject Type="TilingFixedBox" Scale="3, 2.2, 5" Rot="-0.52360, 0, 0"
              Pos="-6.5, 0.2974, 10.3849"/>
  <GameObject Type="TilingFixedBox" Scale="3, 1.8, 3.5355" Rot="-XM_PIDIV4, 0, 0"
              Pos="-2.5, 0.6136, 11.3864"/>
  <GameObject Type="TilingFixedBox" Scale="3, 1.6, 3.2635" Rot="-0.87266, 0, 0"
              Pos="1.5, 0.7358, 11.564"/>
  <GameObject Type="TilingFixedBox" Scale="3, 1.1, 2.7584" Rot="-1.13446, 0, 0"
              Pos="5.5, 1.0176, 11.9156"/>

  <!-- A stair that winds up from the terrace to a lookout -->
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 0.0000, 0"
              Pos="8.5, 2.625, 14"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 0.3927, 0"
              Pos="9.49, 2.875, 13.8"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 0.7854, 0"
              Pos="10.34, 3.125, 13.24"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 1.1781, 0"
              Pos="10.9, 3.375, 12.39"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 1.5708, 0"
              Pos="11.1, 3.625, 11.4"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 1.9635, 0"
              Pos="10.9, 3.875, 10.41"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 2.3562, 0"
              Pos="10.34, 4.125, 9.56"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 2.7489, 0"
              Pos="9.49, 4.375, 9"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 3.1416, 0"
              Pos="8.5, 4.625, 8.8"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 3.5343, 0"
              Pos="7.51, 4.875, 9"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 3.9270, 0"
              Pos="6.66, 5.125, 9.56"/>
  <GameObject Type="TilingFixedBox" Scale="1.6, 0.25, 2.4" Rot="0, 4.3197, 0"
              Pos="6.1, 5.375, 10.41"/>

  <!-- Steps of 0.1, 0.2, 0.3, 0.35 and 0.5 m -->
  <GameObject Type="TilingFixedBox" Scale="2, 0.1, 2" Pos="-11, 0.05, -6"/>
  <GameObject Type="TilingFixedBox" Scale="2, 0.2, 2" Pos="-8, 0.1, -6"/>
  <GameObject Type="TilingFixedBox" Scale="2, 0.3, 2" Pos="-5, 0.15, -6"/>
  <GameObject Type="TilingFixedBox" Scale="2, 0.35, 2" Pos="-2, 0.175, -6"/>
  <GameObject Type="TilingFixedBox" Scale="2, 0.5, 2" Pos="1, 0.25, -6"/>

  <!-- A groove of two 60 degree faces, to be wedged in -->
  <GameObject Type="TilingFixedBox" Scale="1.6166, 0.3, 5" Rot="0, 0, -1.04720"
              Pos="-18.9258, 0.625, 8"/>
  <GameObject Type="TilingFixedBox" Scale="1.6166, 0.3, 5" Rot="0, 0, 1.04720"
              Pos="-17.8576, 0.625, 8"/>

  <!-- A low roof on two posts -->
  <GameObject Type="TilingFixedBox" Scale="5, 0.3, 4" Pos="-18.5, 1.65, -1"/>
  <GameObject Type="TilingFixedBox" Scale="0.5, 1.5, 4" Pos="-20.75, 0.75, -1"/>
  <GameObject Type="TilingFixedBox" Scale="0.5, 1.5, 4" Pos="-16.25, 0.75, -1"/>

  <GameObject Type="Player" Pos="-14, 0.5, 0" Radius="0.5" MaxSpeed="8" Inertia="0.1"
              JumpSpeed="8" Gravity="20" SlopeLimit="45" StepHeight="0.3"/>
</GameStage>
