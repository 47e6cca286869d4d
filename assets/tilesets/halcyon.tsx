<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="halcyon" tilewidth="64" tileheight="64" tilecount="96" columns="16">
 <image source="halcyon.png" width="1024" height="384" />
 <tile id="0">
  <properties>
   <property name="label" value="salt" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="label" value="salt" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="label" value="salt" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="label" value="salt" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="label" value="salt" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="label" value="dust" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="label" value="dust" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="label" value="dust" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="label" value="dust" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="label" value="asphalt" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="label" value="asphalt" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="label" value="asphalt" />
  </properties>
 </tile>
 <tile id="12" probability="0.15">
  <properties>
   <property name="label" value="asphalt" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="label" value="lawn" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="label" value="lawn" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="label" value="lawn" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="label" value="peach-carpet" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="label" value="peach-carpet" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="label" value="peach-carpet" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="label" value="screed" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="label" value="screed" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="label" value="screed" />
  </properties>
 </tile>
 <tile id="22" probability="0.15">
  <properties>
   <property name="label" value="screed" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="label" value="lab-tile" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="label" value="lab-tile" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="label" value="lab-tile" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="label" value="black-glass" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="label" value="black-glass" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="label" value="black-glass" />
  </properties>
 </tile>
 <tile id="29" type="obstacle">
  <properties>
   <property name="label" value="brine" />
  </properties>
 </tile>
 <tile id="30" type="obstacle">
  <properties>
   <property name="label" value="brine" />
  </properties>
 </tile>
 <tile id="31" type="obstacle">
  <properties>
   <property name="label" value="brine" />
  </properties>
 </tile>
 <tile id="32" type="obstacle">
  <properties>
   <property name="label" value="brine" />
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="label" value="slab" />
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="label" value="slab" />
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="label" value="mirror-face" />
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="label" value="mirror-face" />
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="label" value="peach-face" />
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="label" value="peach-face" />
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="label" value="peach-face" />
  </properties>
 </tile>
 <tile id="40" type="wall">
  <properties>
   <property name="label" value="block-face" />
  </properties>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="label" value="block-face" />
  </properties>
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="label" value="block-face" />
  </properties>
 </tile>
 <tile id="43" type="obstacle">
  <properties>
   <property name="label" value="wire-fence" />
  </properties>
 </tile>
 <tile id="44" type="obstacle">
  <properties>
   <property name="label" value="wire-fence-left" />
  </properties>
 </tile>
 <tile id="45" type="obstacle">
  <properties>
   <property name="label" value="wire-fence-up" />
  </properties>
 </tile>
 <tile id="46" type="obstacle">
  <properties>
   <property name="label" value="wire-fence-right" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="label" value="centre-line" />
  </properties>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="label" value="heliostat" />
  </properties>
 </tile>
 <tile id="49" type="obstacle">
  <properties>
   <property name="label" value="saltbush" />
  </properties>
 </tile>
 <tile id="50" type="obstacle">
  <properties>
   <property name="label" value="saltbush" />
  </properties>
 </tile>
 <tile id="51" type="screen">
  <properties>
   <property name="label" value="lilies" />
  </properties>
 </tile>
 <tile id="52" type="obstacle">
  <properties>
   <property name="label" value="settee" />
  </properties>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="label" value="glass-rack" />
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="label" value="glass-rack" />
  </properties>
 </tile>
 <tile id="55" type="obstacle">
  <properties>
   <property name="label" value="brine-pump" />
  </properties>
 </tile>
 <tile id="56" type="obstacle">
  <properties>
   <property name="label" value="lab-bench" />
  </properties>
 </tile>
 <tile id="57" type="obstacle">
  <properties>
   <property name="label" value="lab-bench" />
  </properties>
 </tile>
 <tile id="58" type="obstacle">
  <properties>
   <property name="label" value="lab-bench" />
  </properties>
 </tile>
 <tile id="59" type="obstacle">
  <properties>
   <property name="label" value="salted" />
  </properties>
 </tile>
 <tile id="60" type="obstacle">
  <properties>
   <property name="label" value="salted" />
  </properties>
 </tile>
 <tile id="61" type="obstacle">
  <properties>
   <property name="label" value="salted" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="label" value="floodlight" />
   <property name="light" type="int" value="4" />
   <property name="colour" value="#ffe0b0" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="label" value="shade-n" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="label" value="shade-e" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="label" value="shade-w" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="label" value="shade-ne" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="label" value="shade-nw" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="label" value="shade-ew" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="label" value="shade-new" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="label" value="edge-n" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="label" value="edge-e" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="label" value="edge-s" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="label" value="edge-w" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="label" value="edge-ne" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="label" value="edge-ns" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="label" value="edge-nw" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="label" value="edge-es" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="label" value="edge-ew" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="label" value="edge-sw" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="label" value="edge-nes" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="label" value="edge-new" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="label" value="edge-nsw" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="label" value="edge-esw" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="label" value="edge-nesw" />
  </properties>
 </tile>
</tileset>
