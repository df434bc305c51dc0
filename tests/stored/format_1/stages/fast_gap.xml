<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 13: a gap 0.98 m wide, and a player 1 m across. -->
<GameStage>
  <GameObject Type="TilingPlate" Scale="30, 12, 1" Rot="XM_PIDIV2, 0, 0" Pos="5, 0, 0"/>
  <GameObject Type="FrameBox" Scale="0.01, 1.2, 3" Pos="2, 0.6, 1.99"/>
  <GameObject Type="FrameBox" Scale="0.01, 1.2, 3" Pos="2, 0.6, -1.99"/>
  <GameObject Type="Player" Pos="0.17, 0.5, 0" Radius="0.5" MaxSpeed="14.4" Inertia="0"/>
</GameStage>
