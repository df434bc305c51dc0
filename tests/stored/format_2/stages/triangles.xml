<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 18: a floor and a slanting wall, for twins to run along. -->
<GameStage>
  <GameObject Type="Player" Pos="0, 0.9, 0" Radius="0.3" Height="1.8" MaxSpeed="6" Inertia="0.4"
              JumpSpeed="7" Gravity="20"/>
  <GameObject Type="TilingFixedBox" Scale="8, 1, 14" Pos="0, -0.5, 3"/>
  <GameObject Type="TilingFixedBox" Scale="8, 1, 14" Pos="0, -0.5, 17"/>
  <GameObject Type="TilingFixedBox" Scale="0.5, 2.5, 14" Pos="1, 1.25, 15" Rot="0, -0.25, 0"/>
  <GameObject Type="TilingFixedBox" Scale="8, 2.5, 0.5" Pos="0, 1.25, 23.75"/>
</GameStage>
