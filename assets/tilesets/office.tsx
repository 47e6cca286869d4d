<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="office" tilewidth="64" tileheight="64" tilecount="64" columns="16">
 <image source="office.png" width="1024" height="256" />
 <tile id="0">
  <properties>
   <property name="label" value="linoleum" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="label" value="linoleum" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="label" value="linoleum" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="label" value="snow" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="label" value="snow" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="label" value="snow" />
  </properties>
 </tile>
 <tile id="6" probability="0.15">
  <properties>
   <property name="label" value="snow" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="label" value="setts" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="label" value="setts" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="label" value="setts" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="label" value="foolscap" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="label" value="foolscap" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="label" value="foolscap" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="label" value="foolscap-ruled" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="label" value="distemper" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="label" value="distemper" />
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="label" value="distemper-face" />
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="label" value="distemper-face" />
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="label" value="distemper-face" />
  </properties>
 </tile>
 <tile id="19" type="wall" probability="0.15">
  <properties>
   <property name="label" value="distemper-face" />
  </properties>
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="label" value="granite-face" />
  </properties>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="label" value="granite-face" />
  </properties>
 </tile>
 <tile id="22" type="wall">
  <properties>
   <property name="label" value="granite-face" />
  </properties>
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="label" value="card-index" />
  </properties>
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="label" value="card-index" />
  </properties>
 </tile>
 <tile id="25" type="obstacle">
  <properties>
   <property name="label" value="copying-desk" />
  </properties>
 </tile>
 <tile id="26" type="obstacle">
  <properties>
   <property name="label" value="copying-desk" />
  </properties>
 </tile>
 <tile id="27" type="obstacle">
  <properties>
   <property name="label" value="copying-desk" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="label" value="shade-n" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="label" value="shade-e" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="label" value="shade-w" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="label" value="shade-ne" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="label" value="shade-nw" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="label" value="shade-ew" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="label" value="shade-new" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="label" value="edge-n" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="label" value="edge-e" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="label" value="edge-s" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="label" value="edge-w" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="label" value="edge-ne" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="label" value="edge-ns" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="label" value="edge-nw" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="label" value="edge-es" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="label" value="edge-ew" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="label" value="edge-sw" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="label" value="edge-nes" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="label" value="edge-new" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="label" value="edge-nsw" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="label" value="edge-esw" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="label" value="edge-nesw" />
  </properties>
 </tile>
</tileset>
