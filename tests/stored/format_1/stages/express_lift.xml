<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 15: a lift that rises at 12 m/s for two seconds, beside a tower. -->
<GameStage>
  <GameObject Type="TilingPlate" Scale="24, 24, 1" Rot="XM_PIDIV2, 0, 0" Pos="0, -0.4, 0"/>
  <GameObject Type="TilingFixedBox" Scale="6, 24.4, 3" Pos="0, 11.8, 3.5"/>
  <GameObject Type="MovingBox" Scale="4, 0.4, 4" Pos="0, -0.2, 0"
              Velocity="0, 12, 0" Period="4"/>
  <GameObject Type="Player" Pos="0, 0.5, 0" Radius="0.5" MaxSpeed="6" Inertia="0.2"
              JumpSpeed="8" Gravity="20"/>
</GameStage>
