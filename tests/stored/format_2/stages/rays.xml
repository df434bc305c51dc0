<?xml version="1.0" encoding="utf-8"?>
<!-- Chapter 19: a guarded yard. That chapter takes a FrameBox to be glass, or a hedge if it is
     tagged. A Checkpoint is a wire, and the Goal is the guard, who faces along its own -z. -->
<GameStage>
  <GameObject Type="Player" Pos="-7, 0.9, -1.5" Radius="0.35" Height="1.8" MaxSpeed="4"
              Inertia="0.1" JumpSpeed="6" Gravity="18" StepHeight="0.25"/>
  <GameObject Type="TilingFixedBox" Scale="24, 1, 15" Pos="0, -0.5, -0.5" UPic="2" VPic="2"/>
  <GameObject Type="TilingFixedBox" Scale="0.4, 3.5, 15" Pos="-8.2, 1.75, -0.5"/>

  <GameObject Type="TilingFixedBox" Scale="0.3, 1.25, 0.3" Pos="0, 0.625, 5"/>
  <GameObject Type="Goal" Scale="0.7, 0.7, 0.7" Pos="0, 1.6, 5"/>

  <!-- Things to hide behind: a rock, a pane of glass, a low wall and a hedge. -->
  <GameObject Type="Mesh" File="rays_rock.obj" Pos="-4.7, 0, 0.3"/>
  <GameObject Type="FrameBox" Scale="1.6, 2.2, 0.1" Pos="-1.7, 1.1, 0.2"/>
  <GameObject Type="TilingFixedBox" Scale="2.4, 1.1, 0.4" Pos="0.6, 0.55, 0.2"/>
  <GameObject Type="FrameBox" Scale="2, 2.1, 0.9" Pos="3.6, 1.05, 0.2" AddTag="true"/>

  <!-- A wire between two posts, high enough to crouch under. -->
  <GameObject Type="TilingFixedBox" Scale="0.2, 1.5, 0.2" Pos="6.5, 0.75, 0.1"/>
  <GameObject Type="TilingFixedBox" Scale="0.2, 1.5, 0.2" Pos="6.5, 0.75, -3.1"/>
  <GameObject Type="Checkpoint" Scale="0.05, 0.05, 3" Pos="6.5, 1.3, -1.5"/>
</GameStage>
