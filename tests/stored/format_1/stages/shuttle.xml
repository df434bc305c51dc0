<?xml version="1.0" encoding="utf-8"?>
<!-- For left_behind.png: the shuttle of stages/platforms.xml, with nothing round it. -->
<GameStage>
  <GameObject Type="TilingFixedBox" Scale="60, 1, 3" Pos="0, -9, 0"/>
  <GameObject Type="MovingBox" Scale="6, 0.4, 3" Pos="-7.5, -0.2, 0"
              Velocity="3, 0, 0" Period="5"/>
  <GameObject Type="Player" Pos="-7.5, 0.5, 0" Radius="0.5" Gravity="20"/>
</GameStage>
