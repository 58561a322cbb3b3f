<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.snakes_and_ladders.SnakesAndLadders</id>
  <name>Snakes and Ladders</name>
  <summary>Climb the ladders and dodge the snakes</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      The classic race to the last square, for one to four people, with your family or against the
      computer. The game is saved after every roll.
    </p>
    <ul>
      <li>Play the classic board, a new one every game, or your own</li>
      <li>Choose your family's house rules</li>
      <li>Use a mouse, keyboard, touch screen or gamepad</li>
      <li>See the exact odds, and print boards to play on paper</li>
    </ul>
  </description>
  <launchable type="desktop-id">snakes-and-ladders.desktop</launchable>
  <provides>
    <binary>snakes-and-ladders</binary>
    <binary>snl</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
