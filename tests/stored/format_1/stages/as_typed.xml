<?xml version="1.0" encoding="Shift_JIS"?>
<gamestage>
  <!-- 床 -->
  <GameObject type="tilingplate" Scale="40.0f,40F , 1" Rot="XM_PIDIV2, -XM_PIDIV4, +XM_2PI" Pos="+.5, 1e-3, 0" UPic="2" VPic="3"/>
  <GameObjects>
    <FrameBox AddTag="TRUE"><Scale>1, <!-- high --> 2, 8</Scale><Pos>-3, 0.5, 0</Pos><Rot>6, XM_PI, 0.1</Rot></FrameBox>
    <MovingBox Scale="2,1,2" Pos="4,1,0" Velocity="1,2,3" Period="4" Spin="-0.5"/>
  </GameObjects>
  <Checkpoint Scale="1,2,3" Pos="0,1,5" Rot="0,0.3,0"/>
  <Goal Scale="3,2,1" Pos="0,1,9"/>
  <Player Pos="0,2,0" Radius="0.3" MaxSpeed="7" Inertia="0" JumpSpeed="5" Gravity="12" SlopeLimit="50" StepHeight="0.2"/>
</gamestage>
