<?xml version="1.0" encoding="utf-8"?>
<!-- For hill.png: ten stairs of 0.25 m and a ramp of 40 degrees, with nothing behind them. -->
<GameStage>
  <GameObject Type="TilingFixedBox" Scale="40, 4, 1.6" Pos="6, -2, 0"/>
  <GameObject Type="TilingFixedBox" Scale="8, 0.25, 1.2" Pos="4, 0.125, 0"/>
  <GameObject Type="TilingFixedBox" Scale="7.5, 0.25, 1.2" Pos="4.25, 0.375, 0"/>
  <GameObject Type="TilingFixedBox" Scale="7, 0.25, 1.2" Pos="4.5, 0.625, 0"/>
  <GameObject Type="TilingFixedBox" Scale="6.5, 0.25, 1.2" Pos="4.75, 0.875, 0"/>
  <GameObject Type="TilingFixedBox" Scale="6, 0.25, 1.2" Pos="5, 1.125, 0"/>
  <GameObject Type="TilingFixedBox" Scale="5.5, 0.25, 1.2" Pos="5.25, 1.375, 0"/>
  <GameObject Type="TilingFixedBox" Scale="5, 0.25, 1.2" Pos="5.5, 1.625, 0"/>
  <GameObject Type="TilingFixedBox" Scale="4.5, 0.25, 1.2" Pos="5.75, 1.875, 0"/>
  <GameObject Type="TilingFixedBox" Scale="4, 0.25, 1.2" Pos="6, 2.125, 0"/>
  <GameObject Type="TilingFixedBox" Scale="3.5, 0.25, 1.2" Pos="6.25, 2.375, 0"/>
  <GameObject Type="TilingFixedBox" Scale="3.8893, 2, 1.1" Rot="0, 0, -0.69813"
              Pos="8.8469, 0.484, 0"/>
  <GameObject Type="Player" Pos="-1.5, 0.35, 0" Radius="0.35" MaxSpeed="8" Inertia="0.1"
              JumpSpeed="8" Gravity="20" SlopeLimit="45" StepHeight="0.3"/>
</GameStage>
