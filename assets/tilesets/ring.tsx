<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="ring" tilewidth="64" tileheight="64" tilecount="576" columns="16">
 <image source="ring.png" width="1024" height="2304" />
 <tile id="0">
  <properties>
   <property name="label" value="deck" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="label" value="deck" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="label" value="deck" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="label" value="deck" />
  </properties>
 </tile>
 <tile id="4" probability="0.15">
  <properties>
   <property name="label" value="deck" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="label" value="rime" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="label" value="rime" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="label" value="rime" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="label" value="grating" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="label" value="grating" />
  </properties>
 </tile>
 <tile id="10" type="obstacle">
  <properties>
   <property name="label" value="sea" />
  </properties>
 </tile>
 <tile id="11" type="obstacle">
  <properties>
   <property name="label" value="sea" />
  </properties>
 </tile>
 <tile id="12" type="obstacle">
  <properties>
   <property name="label" value="sea" />
  </properties>
 </tile>
 <tile id="13" type="obstacle">
  <properties>
   <property name="label" value="sea" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="label" value="shallows" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="label" value="shallows" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="label" value="shallows" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="label" value="shallows" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="label" value="slate" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="label" value="slate" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="label" value="slate" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="label" value="porcelain" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="label" value="porcelain" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="label" value="porcelain" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="label" value="tarmac" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="label" value="tarmac" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="label" value="tarmac" />
  </properties>
 </tile>
 <tile id="27" probability="0.15">
  <properties>
   <property name="label" value="tarmac" />
  </properties>
 </tile>
 <tile id="28" type="wall">
  <properties>
   <property name="label" value="hull" />
  </properties>
 </tile>
 <tile id="29" type="wall">
  <properties>
   <property name="label" value="hull" />
  </properties>
 </tile>
 <tile id="30" type="wall">
  <properties>
   <property name="label" value="hull-face" />
  </properties>
 </tile>
 <tile id="31" type="wall">
  <properties>
   <property name="label" value="hull-face" />
  </properties>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="label" value="hull-face" />
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="label" value="drawers-face" />
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="label" value="drawers-face" />
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="label" value="drawers-face" />
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="label" value="drawers-face" />
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="label" value="script-face" />
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="label" value="script-face" />
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="label" value="script-face" />
  </properties>
 </tile>
 <tile id="40" type="wall">
  <properties>
   <property name="label" value="script-face" />
  </properties>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="label" value="sclera" />
  </properties>
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="label" value="sclera" />
  </properties>
 </tile>
 <tile id="43" type="wall">
  <properties>
   <property name="label" value="sclera-face" />
  </properties>
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="label" value="sclera-face" />
  </properties>
 </tile>
 <tile id="45" type="obstacle">
  <properties>
   <property name="label" value="stars" />
  </properties>
 </tile>
 <tile id="46" type="obstacle">
  <properties>
   <property name="label" value="stars" />
  </properties>
 </tile>
 <tile id="47" type="obstacle">
  <properties>
   <property name="label" value="stars" />
  </properties>
 </tile>
 <tile id="48" type="obstacle">
  <properties>
   <property name="label" value="stars" />
  </properties>
 </tile>
 <tile id="49" type="obstacle">
  <properties>
   <property name="label" value="stars" />
  </properties>
 </tile>
 <tile id="50" type="obstacle">
  <properties>
   <property name="label" value="stars" />
  </properties>
 </tile>
 <tile id="51" type="obstacle">
  <properties>
   <property name="label" value="stars" />
  </properties>
 </tile>
 <tile id="52" type="obstacle">
  <properties>
   <property name="label" value="stars" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="label" value="road-line" />
  </properties>
 </tile>
 <tile id="54" type="obstacle">
  <properties>
   <property name="label" value="street-lamp" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="label" value="floor-lamp" />
   <property name="light" type="int" value="3" />
   <property name="colour" value="#9fd8ff" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="label" value="track" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="label" value="track-left" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="label" value="track-up" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="label" value="track-right" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="label" value="brink" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="label" value="brink-left" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="label" value="brink-up" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="label" value="brink-right" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="label" value="downpour" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="label" value="downpour" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="label" value="downpour" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="label" value="shards" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="label" value="shards" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="label" value="shards" />
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="label" value="column-0-0" />
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="label" value="column-1-0" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="label" value="iris-0-0" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="label" value="iris-1-0" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="label" value="iris-2-0" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="label" value="iris-3-0" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="label" value="iris-4-0" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="label" value="iris-5-0" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="label" value="iris-6-0" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="label" value="shade-n" />
  </properties>
 </tile>
 <tile id="80" type="obstacle">
  <properties>
   <property name="label" value="wreck-0-0" />
  </properties>
 </tile>
 <tile id="81" type="obstacle">
  <properties>
   <property name="label" value="wreck-1-0" />
  </properties>
 </tile>
 <tile id="82" type="obstacle">
  <properties>
   <property name="label" value="wreck-2-0" />
  </properties>
 </tile>
 <tile id="83" type="obstacle">
  <properties>
   <property name="label" value="wreck-3-0" />
  </properties>
 </tile>
 <tile id="84" type="obstacle">
  <properties>
   <property name="label" value="wreck-4-0" />
  </properties>
 </tile>
 <tile id="85" type="obstacle">
  <properties>
   <property name="label" value="wreck-5-0" />
  </properties>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="label" value="column-0-1" />
  </properties>
 </tile>
 <tile id="87" type="wall">
  <properties>
   <property name="label" value="column-1-1" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="label" value="iris-0-1" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="label" value="iris-1-1" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="label" value="iris-2-1" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="label" value="iris-3-1" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="label" value="iris-4-1" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="label" value="iris-5-1" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="label" value="iris-6-1" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="label" value="shade-e" />
  </properties>
 </tile>
 <tile id="96" type="obstacle">
  <properties>
   <property name="label" value="wreck-0-1" />
  </properties>
 </tile>
 <tile id="97" type="obstacle">
  <properties>
   <property name="label" value="wreck-1-1" />
  </properties>
 </tile>
 <tile id="98" type="obstacle">
  <properties>
   <property name="label" value="wreck-2-1" />
  </properties>
 </tile>
 <tile id="99" type="obstacle">
  <properties>
   <property name="label" value="wreck-3-1" />
  </properties>
 </tile>
 <tile id="100" type="obstacle">
  <properties>
   <property name="label" value="wreck-4-1" />
  </properties>
 </tile>
 <tile id="101" type="obstacle">
  <properties>
   <property name="label" value="wreck-5-1" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="label" value="shade-w" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="label" value="shade-ne" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="label" value="iris-0-2" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="label" value="iris-1-2" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="label" value="iris-2-2" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="label" value="iris-3-2" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="label" value="iris-4-2" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="label" value="iris-5-2" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="label" value="iris-6-2" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="label" value="shade-nw" />
  </properties>
 </tile>
 <tile id="112" type="obstacle">
  <properties>
   <property name="label" value="wreck-0-2" />
  </properties>
 </tile>
 <tile id="113" type="obstacle">
  <properties>
   <property name="label" value="wreck-1-2" />
  </properties>
 </tile>
 <tile id="114" type="obstacle">
  <properties>
   <property name="label" value="wreck-2-2" />
  </properties>
 </tile>
 <tile id="115" type="obstacle">
  <properties>
   <property name="label" value="wreck-3-2" />
  </properties>
 </tile>
 <tile id="116" type="obstacle">
  <properties>
   <property name="label" value="wreck-4-2" />
  </properties>
 </tile>
 <tile id="117" type="obstacle">
  <properties>
   <property name="label" value="wreck-5-2" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="label" value="shade-ew" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="label" value="shade-new" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="label" value="iris-0-3" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="label" value="iris-1-3" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="label" value="iris-2-3" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="label" value="iris-3-3" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="label" value="iris-4-3" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="label" value="iris-5-3" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="label" value="iris-6-3" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="label" value="edge-n" />
  </properties>
 </tile>
 <tile id="128" type="obstacle">
  <properties>
   <property name="label" value="port-0-0" />
  </properties>
 </tile>
 <tile id="129" type="obstacle">
  <properties>
   <property name="label" value="port-1-0" />
  </properties>
 </tile>
 <tile id="130" type="obstacle">
  <properties>
   <property name="label" value="port-2-0" />
  </properties>
 </tile>
 <tile id="131" type="obstacle">
  <properties>
   <property name="label" value="port-3-0" />
  </properties>
 </tile>
 <tile id="132" type="obstacle">
  <properties>
   <property name="label" value="port-4-0" />
  </properties>
 </tile>
 <tile id="133" type="obstacle">
  <properties>
   <property name="label" value="port-5-0" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="label" value="edge-e" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="label" value="edge-s" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="label" value="iris-0-4" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="label" value="iris-1-4" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="label" value="iris-2-4" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="label" value="iris-3-4" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="label" value="iris-4-4" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="label" value="iris-5-4" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="label" value="iris-6-4" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="label" value="edge-w" />
  </properties>
 </tile>
 <tile id="144" type="obstacle">
  <properties>
   <property name="label" value="port-0-1" />
  </properties>
 </tile>
 <tile id="145" type="obstacle">
  <properties>
   <property name="label" value="port-1-1" />
  </properties>
 </tile>
 <tile id="146" type="obstacle">
  <properties>
   <property name="label" value="port-2-1" />
  </properties>
 </tile>
 <tile id="147" type="obstacle">
  <properties>
   <property name="label" value="port-3-1" />
   <property name="light" type="int" value="4" />
   <property name="colour" value="#f0dca8" />
  </properties>
 </tile>
 <tile id="148" type="obstacle">
  <properties>
   <property name="label" value="port-4-1" />
  </properties>
 </tile>
 <tile id="149" type="obstacle">
  <properties>
   <property name="label" value="port-5-1" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="label" value="edge-ne" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="label" value="edge-ns" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="label" value="iris-0-5" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="label" value="iris-1-5" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="label" value="iris-2-5" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="label" value="iris-3-5" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="label" value="iris-4-5" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="label" value="iris-5-5" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="label" value="iris-6-5" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="label" value="edge-nw" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="label" value="edge-es" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="label" value="edge-ew" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="label" value="edge-sw" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="label" value="edge-nes" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="label" value="edge-new" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="label" value="edge-nsw" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="label" value="edge-esw" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="label" value="edge-nesw" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="label" value="iris-0-6" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="label" value="iris-1-6" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="label" value="iris-2-6" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="label" value="iris-3-6" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="label" value="iris-4-6" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="label" value="iris-5-6" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="label" value="iris-6-6" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="label" value="rime" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="label" value="glass-floor-0-0" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="label" value="glass-floor-1-0" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="label" value="glass-floor-2-0" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="label" value="glass-floor-3-0" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="label" value="glass-floor-4-0" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="label" value="glass-floor-5-0" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="label" value="glass-floor-6-0" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="label" value="glass-floor-7-0" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="label" value="glass-floor-8-0" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="label" value="glass-floor-9-0" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="label" value="glass-floor-10-0" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="label" value="glass-floor-11-0" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="label" value="glass-floor-12-0" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="label" value="glass-floor-13-0" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="label" value="glass-floor-14-0" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="label" value="glass-floor-15-0" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="label" value="glass-floor-0-1" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="label" value="glass-floor-1-1" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="label" value="glass-floor-2-1" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="label" value="glass-floor-3-1" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="label" value="glass-floor-4-1" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="label" value="glass-floor-5-1" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="label" value="glass-floor-6-1" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="label" value="glass-floor-7-1" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="label" value="glass-floor-8-1" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="label" value="glass-floor-9-1" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="label" value="glass-floor-10-1" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="label" value="glass-floor-11-1" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="label" value="glass-floor-12-1" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="label" value="glass-floor-13-1" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="label" value="glass-floor-14-1" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="label" value="glass-floor-15-1" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="label" value="glass-floor-0-2" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="label" value="glass-floor-1-2" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="label" value="glass-floor-2-2" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="label" value="glass-floor-3-2" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="label" value="glass-floor-4-2" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="label" value="glass-floor-5-2" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="label" value="glass-floor-6-2" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="label" value="glass-floor-7-2" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="label" value="glass-floor-8-2" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="label" value="glass-floor-9-2" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="label" value="glass-floor-10-2" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="label" value="glass-floor-11-2" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="label" value="glass-floor-12-2" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="label" value="glass-floor-13-2" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="label" value="glass-floor-14-2" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="label" value="glass-floor-15-2" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="label" value="glass-floor-0-3" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="label" value="glass-floor-1-3" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="label" value="glass-floor-2-3" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="label" value="glass-floor-3-3" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="label" value="glass-floor-4-3" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="label" value="glass-floor-5-3" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="label" value="glass-floor-6-3" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="label" value="glass-floor-7-3" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="label" value="glass-floor-8-3" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="label" value="glass-floor-9-3" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="label" value="glass-floor-10-3" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="label" value="glass-floor-11-3" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="label" value="glass-floor-12-3" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="label" value="glass-floor-13-3" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="label" value="glass-floor-14-3" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="label" value="glass-floor-15-3" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="label" value="glass-floor-0-4" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="label" value="glass-floor-1-4" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="label" value="glass-floor-2-4" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="label" value="glass-floor-3-4" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="label" value="glass-floor-4-4" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="label" value="glass-floor-5-4" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="label" value="glass-floor-6-4" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="label" value="glass-floor-7-4" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="label" value="glass-floor-8-4" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="label" value="glass-floor-9-4" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="label" value="glass-floor-10-4" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="label" value="glass-floor-11-4" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="label" value="glass-floor-12-4" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="label" value="glass-floor-13-4" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="label" value="glass-floor-14-4" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="label" value="glass-floor-15-4" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="label" value="glass-floor-0-5" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="label" value="glass-floor-1-5" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="label" value="glass-floor-2-5" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="label" value="glass-floor-3-5" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="label" value="glass-floor-4-5" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="label" value="glass-floor-5-5" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="label" value="glass-floor-6-5" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="label" value="glass-floor-7-5" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="label" value="glass-floor-8-5" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="label" value="glass-floor-9-5" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="label" value="glass-floor-10-5" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="label" value="glass-floor-11-5" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="label" value="glass-floor-12-5" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="label" value="glass-floor-13-5" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="label" value="glass-floor-14-5" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="label" value="glass-floor-15-5" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="label" value="glass-floor-0-6" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="label" value="glass-floor-1-6" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="label" value="glass-floor-2-6" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="label" value="glass-floor-3-6" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="label" value="glass-floor-4-6" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="label" value="glass-floor-5-6" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="label" value="glass-floor-6-6" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="label" value="glass-floor-7-6" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="label" value="glass-floor-8-6" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="label" value="glass-floor-9-6" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="label" value="glass-floor-10-6" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="label" value="glass-floor-11-6" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="label" value="glass-floor-12-6" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="label" value="glass-floor-13-6" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="label" value="glass-floor-14-6" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="label" value="glass-floor-15-6" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="label" value="glass-floor-0-7" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="label" value="glass-floor-1-7" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="label" value="glass-floor-2-7" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="label" value="glass-floor-3-7" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="label" value="glass-floor-4-7" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="label" value="glass-floor-5-7" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="label" value="glass-floor-6-7" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="label" value="glass-floor-7-7" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="label" value="glass-floor-8-7" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="label" value="glass-floor-9-7" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="label" value="glass-floor-10-7" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="label" value="glass-floor-11-7" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="label" value="glass-floor-12-7" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="label" value="glass-floor-13-7" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="label" value="glass-floor-14-7" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="label" value="glass-floor-15-7" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="label" value="glass-floor-0-8" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="label" value="glass-floor-1-8" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="label" value="glass-floor-2-8" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="label" value="glass-floor-3-8" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="label" value="glass-floor-4-8" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="label" value="glass-floor-5-8" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="label" value="glass-floor-6-8" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="label" value="glass-floor-7-8" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="label" value="glass-floor-8-8" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="label" value="glass-floor-9-8" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="label" value="glass-floor-10-8" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="label" value="glass-floor-11-8" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="label" value="glass-floor-12-8" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="label" value="glass-floor-13-8" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="label" value="glass-floor-14-8" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="label" value="glass-floor-15-8" />
  </properties>
 </tile>
 <tile id="320" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-0-0" />
  </properties>
 </tile>
 <tile id="321" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-1-0" />
  </properties>
 </tile>
 <tile id="322" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-2-0" />
  </properties>
 </tile>
 <tile id="323" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-3-0" />
  </properties>
 </tile>
 <tile id="324" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-4-0" />
  </properties>
 </tile>
 <tile id="325" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-5-0" />
  </properties>
 </tile>
 <tile id="326" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-6-0" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="label" value="rime" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="label" value="drop-off" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="label" value="drop-off-left" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="label" value="drop-off-up" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="label" value="drop-off-right" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="label" value="snowfield" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="label" value="snowfield" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="label" value="snowfield" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="label" value="snowfield" />
  </properties>
 </tile>
 <tile id="336" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-0-1" />
  </properties>
 </tile>
 <tile id="337" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-1-1" />
  </properties>
 </tile>
 <tile id="338" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-2-1" />
  </properties>
 </tile>
 <tile id="339" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-3-1" />
  </properties>
 </tile>
 <tile id="340" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-4-1" />
  </properties>
 </tile>
 <tile id="341" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-5-1" />
  </properties>
 </tile>
 <tile id="342" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-6-1" />
  </properties>
 </tile>
 <tile id="343" type="obstacle">
  <properties>
   <property name="label" value="old-ice" />
  </properties>
 </tile>
 <tile id="344" type="obstacle">
  <properties>
   <property name="label" value="old-ice" />
  </properties>
 </tile>
 <tile id="345" type="obstacle">
  <properties>
   <property name="label" value="old-ice" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="label" value="brass-plate" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="label" value="brass-plate" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="label" value="brass-plate" />
  </properties>
 </tile>
 <tile id="349" type="obstacle">
  <properties>
   <property name="label" value="slurry" />
  </properties>
 </tile>
 <tile id="350" type="obstacle">
  <properties>
   <property name="label" value="slurry" />
  </properties>
 </tile>
 <tile id="351" type="obstacle">
  <properties>
   <property name="label" value="slurry" />
  </properties>
 </tile>
 <tile id="352" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-0-2" />
  </properties>
 </tile>
 <tile id="353" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-1-2" />
  </properties>
 </tile>
 <tile id="354" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-2-2" />
  </properties>
 </tile>
 <tile id="355" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-3-2" />
  </properties>
 </tile>
 <tile id="356" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-4-2" />
  </properties>
 </tile>
 <tile id="357" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-5-2" />
  </properties>
 </tile>
 <tile id="358" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-6-2" />
  </properties>
 </tile>
 <tile id="359" type="obstacle">
  <properties>
   <property name="label" value="slurry" />
  </properties>
 </tile>
 <tile id="360" type="wall">
  <properties>
   <property name="label" value="cabinet-top" />
  </properties>
 </tile>
 <tile id="361" type="wall">
  <properties>
   <property name="label" value="cabinet-top" />
  </properties>
 </tile>
 <tile id="362" type="wall">
  <properties>
   <property name="label" value="switchboard-face" />
  </properties>
 </tile>
 <tile id="363" type="wall">
  <properties>
   <property name="label" value="switchboard-face" />
  </properties>
 </tile>
 <tile id="364" type="wall">
  <properties>
   <property name="label" value="switchboard-face" />
  </properties>
 </tile>
 <tile id="365" type="obstacle">
  <properties>
   <property name="label" value="gulf" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="label" value="pane" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="label" value="aether" />
  </properties>
 </tile>
 <tile id="368" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-0-3" />
  </properties>
 </tile>
 <tile id="369" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-1-3" />
  </properties>
 </tile>
 <tile id="370" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-2-3" />
  </properties>
 </tile>
 <tile id="371" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-3-3" />
  </properties>
 </tile>
 <tile id="372" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-4-3" />
  </properties>
 </tile>
 <tile id="373" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-5-3" />
  </properties>
 </tile>
 <tile id="374" type="obstacle">
  <properties>
   <property name="label" value="far-saturn-6-3" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="label" value="aether" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="label" value="aether" />
  </properties>
 </tile>
 <tile id="377" type="obstacle">
  <properties>
   <property name="label" value="far-lamp" />
   <property name="light" type="int" value="1" />
   <property name="colour" value="#9fd8ff" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="label" value="snowfall" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="label" value="snowfall" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="label" value="snowfall" />
  </properties>
 </tile>
 <tile id="384" type="wall">
  <properties>
   <property name="label" value="pier-0-0" />
  </properties>
 </tile>
 <tile id="385" type="wall">
  <properties>
   <property name="label" value="pier-1-0" />
  </properties>
 </tile>
 <tile id="386" type="wall">
  <properties>
   <property name="label" value="pier-2-0" />
  </properties>
 </tile>
 <tile id="387" type="wall">
  <properties>
   <property name="label" value="pier-3-0" />
  </properties>
 </tile>
 <tile id="388" type="wall">
  <properties>
   <property name="label" value="pier-4-0" />
  </properties>
 </tile>
 <tile id="389" type="wall">
  <properties>
   <property name="label" value="pier-5-0" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="label" value="footprint-0-0" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="label" value="footprint-1-0" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="label" value="footprint-2-0" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="label" value="footprint-3-0" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="label" value="footprint-4-0" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="label" value="footprint-5-0" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="label" value="footprint-6-0" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="label" value="footprint-7-0" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="label" value="footprint-8-0" />
  </properties>
 </tile>
 <tile id="400" type="wall">
  <properties>
   <property name="label" value="pier-0-1" />
  </properties>
 </tile>
 <tile id="401" type="wall">
  <properties>
   <property name="label" value="pier-1-1" />
  </properties>
 </tile>
 <tile id="402" type="wall">
  <properties>
   <property name="label" value="pier-2-1" />
  </properties>
 </tile>
 <tile id="403" type="wall">
  <properties>
   <property name="label" value="pier-3-1" />
  </properties>
 </tile>
 <tile id="404" type="wall">
  <properties>
   <property name="label" value="pier-4-1" />
  </properties>
 </tile>
 <tile id="405" type="wall">
  <properties>
   <property name="label" value="pier-5-1" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="label" value="footprint-0-1" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="label" value="footprint-1-1" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="label" value="footprint-2-1" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="label" value="footprint-3-1" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="label" value="footprint-4-1" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="label" value="footprint-5-1" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="label" value="footprint-6-1" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="label" value="footprint-7-1" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="label" value="footprint-8-1" />
  </properties>
 </tile>
 <tile id="416" type="wall">
  <properties>
   <property name="label" value="pier-0-2" />
  </properties>
 </tile>
 <tile id="417" type="wall">
  <properties>
   <property name="label" value="pier-1-2" />
  </properties>
 </tile>
 <tile id="418" type="wall">
  <properties>
   <property name="label" value="pier-2-2" />
  </properties>
 </tile>
 <tile id="419" type="wall">
  <properties>
   <property name="label" value="pier-3-2" />
  </properties>
 </tile>
 <tile id="420" type="wall">
  <properties>
   <property name="label" value="pier-4-2" />
  </properties>
 </tile>
 <tile id="421" type="wall">
  <properties>
   <property name="label" value="pier-5-2" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="label" value="footprint-0-2" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="label" value="footprint-1-2" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="label" value="footprint-2-2" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="label" value="footprint-3-2" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="label" value="footprint-4-2" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="label" value="footprint-5-2" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="label" value="footprint-6-2" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="label" value="footprint-7-2" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="label" value="footprint-8-2" />
  </properties>
 </tile>
 <tile id="432" type="wall">
  <properties>
   <property name="label" value="pier-0-3" />
  </properties>
 </tile>
 <tile id="433" type="wall">
  <properties>
   <property name="label" value="pier-1-3" />
  </properties>
 </tile>
 <tile id="434" type="wall">
  <properties>
   <property name="label" value="pier-2-3" />
  </properties>
 </tile>
 <tile id="435" type="wall">
  <properties>
   <property name="label" value="pier-3-3" />
  </properties>
 </tile>
 <tile id="436" type="wall">
  <properties>
   <property name="label" value="pier-4-3" />
  </properties>
 </tile>
 <tile id="437" type="wall">
  <properties>
   <property name="label" value="pier-5-3" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="label" value="footprint-0-3" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="label" value="footprint-1-3" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="label" value="footprint-2-3" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="label" value="footprint-3-3" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="label" value="footprint-4-3" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="label" value="footprint-5-3" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="label" value="footprint-6-3" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="label" value="footprint-7-3" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="label" value="footprint-8-3" />
  </properties>
 </tile>
 <tile id="448" type="wall">
  <properties>
   <property name="label" value="pier-0-4" />
  </properties>
 </tile>
 <tile id="449" type="wall">
  <properties>
   <property name="label" value="pier-1-4" />
  </properties>
 </tile>
 <tile id="450" type="wall">
  <properties>
   <property name="label" value="pier-2-4" />
  </properties>
 </tile>
 <tile id="451" type="wall">
  <properties>
   <property name="label" value="pier-3-4" />
  </properties>
 </tile>
 <tile id="452" type="wall">
  <properties>
   <property name="label" value="pier-4-4" />
  </properties>
 </tile>
 <tile id="453" type="wall">
  <properties>
   <property name="label" value="pier-5-4" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="label" value="footprint-0-4" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="label" value="footprint-1-4" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="label" value="footprint-2-4" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="label" value="footprint-3-4" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="label" value="footprint-4-4" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="label" value="footprint-5-4" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="label" value="footprint-6-4" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="label" value="footprint-7-4" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="label" value="footprint-8-4" />
  </properties>
 </tile>
 <tile id="464" type="wall">
  <properties>
   <property name="label" value="pier-0-5" />
  </properties>
 </tile>
 <tile id="465" type="wall">
  <properties>
   <property name="label" value="pier-1-5" />
  </properties>
 </tile>
 <tile id="466" type="wall">
  <properties>
   <property name="label" value="pier-2-5" />
  </properties>
 </tile>
 <tile id="467" type="wall">
  <properties>
   <property name="label" value="pier-3-5" />
  </properties>
 </tile>
 <tile id="468" type="wall">
  <properties>
   <property name="label" value="pier-4-5" />
  </properties>
 </tile>
 <tile id="469" type="wall">
  <properties>
   <property name="label" value="pier-5-5" />
  </properties>
 </tile>
 <tile id="470" type="obstacle">
  <properties>
   <property name="label" value="face-mould-0-0" />
  </properties>
 </tile>
 <tile id="471" type="obstacle">
  <properties>
   <property name="label" value="face-mould-1-0" />
  </properties>
 </tile>
 <tile id="472" type="obstacle">
  <properties>
   <property name="label" value="face-mould-2-0" />
  </properties>
 </tile>
 <tile id="473" type="obstacle">
  <properties>
   <property name="label" value="face-mould-3-0" />
  </properties>
 </tile>
 <tile id="474" type="obstacle">
  <properties>
   <property name="label" value="face-mould-4-0" />
  </properties>
 </tile>
 <tile id="475" type="obstacle">
  <properties>
   <property name="label" value="model-world-0-0" />
  </properties>
 </tile>
 <tile id="476" type="obstacle">
  <properties>
   <property name="label" value="model-world-1-0" />
  </properties>
 </tile>
 <tile id="477" type="obstacle">
  <properties>
   <property name="label" value="model-world-2-0" />
  </properties>
 </tile>
 <tile id="478" type="obstacle">
  <properties>
   <property name="label" value="model-world-3-0" />
  </properties>
 </tile>
 <tile id="479" type="obstacle">
  <properties>
   <property name="label" value="model-world-4-0" />
  </properties>
 </tile>
 <tile id="486" type="obstacle">
  <properties>
   <property name="label" value="face-mould-0-1" />
  </properties>
 </tile>
 <tile id="487" type="obstacle">
  <properties>
   <property name="label" value="face-mould-1-1" />
  </properties>
 </tile>
 <tile id="488" type="obstacle">
  <properties>
   <property name="label" value="face-mould-2-1" />
  </properties>
 </tile>
 <tile id="489" type="obstacle">
  <properties>
   <property name="label" value="face-mould-3-1" />
  </properties>
 </tile>
 <tile id="490" type="obstacle">
  <properties>
   <property name="label" value="face-mould-4-1" />
  </properties>
 </tile>
 <tile id="491" type="obstacle">
  <properties>
   <property name="label" value="model-world-0-1" />
  </properties>
 </tile>
 <tile id="492" type="obstacle">
  <properties>
   <property name="label" value="model-world-1-1" />
  </properties>
 </tile>
 <tile id="493" type="obstacle">
  <properties>
   <property name="label" value="model-world-2-1" />
  </properties>
 </tile>
 <tile id="494" type="obstacle">
  <properties>
   <property name="label" value="model-world-3-1" />
  </properties>
 </tile>
 <tile id="495" type="obstacle">
  <properties>
   <property name="label" value="model-world-4-1" />
  </properties>
 </tile>
 <tile id="502" type="obstacle">
  <properties>
   <property name="label" value="face-mould-0-2" />
  </properties>
 </tile>
 <tile id="503" type="obstacle">
  <properties>
   <property name="label" value="face-mould-1-2" />
  </properties>
 </tile>
 <tile id="504" type="obstacle">
  <properties>
   <property name="label" value="face-mould-2-2" />
  </properties>
 </tile>
 <tile id="505" type="obstacle">
  <properties>
   <property name="label" value="face-mould-3-2" />
  </properties>
 </tile>
 <tile id="506" type="obstacle">
  <properties>
   <property name="label" value="face-mould-4-2" />
  </properties>
 </tile>
 <tile id="507" type="obstacle">
  <properties>
   <property name="label" value="model-world-0-2" />
  </properties>
 </tile>
 <tile id="508" type="obstacle">
  <properties>
   <property name="label" value="model-world-1-2" />
  </properties>
 </tile>
 <tile id="509" type="obstacle">
  <properties>
   <property name="label" value="model-world-2-2" />
  </properties>
 </tile>
 <tile id="510" type="obstacle">
  <properties>
   <property name="label" value="model-world-3-2" />
  </properties>
 </tile>
 <tile id="511" type="obstacle">
  <properties>
   <property name="label" value="model-world-4-2" />
  </properties>
 </tile>
 <tile id="518" type="obstacle">
  <properties>
   <property name="label" value="face-mould-0-3" />
  </properties>
 </tile>
 <tile id="519" type="obstacle">
  <properties>
   <property name="label" value="face-mould-1-3" />
  </properties>
 </tile>
 <tile id="520" type="obstacle">
  <properties>
   <property name="label" value="face-mould-2-3" />
  </properties>
 </tile>
 <tile id="521" type="obstacle">
  <properties>
   <property name="label" value="face-mould-3-3" />
  </properties>
 </tile>
 <tile id="522" type="obstacle">
  <properties>
   <property name="label" value="face-mould-4-3" />
  </properties>
 </tile>
 <tile id="523" type="obstacle">
  <properties>
   <property name="label" value="model-world-0-3" />
  </properties>
 </tile>
 <tile id="524" type="obstacle">
  <properties>
   <property name="label" value="model-world-1-3" />
  </properties>
 </tile>
 <tile id="525" type="obstacle">
  <properties>
   <property name="label" value="model-world-2-3" />
  </properties>
 </tile>
 <tile id="526" type="obstacle">
  <properties>
   <property name="label" value="model-world-3-3" />
  </properties>
 </tile>
 <tile id="527" type="obstacle">
  <properties>
   <property name="label" value="model-world-4-3" />
  </properties>
 </tile>
 <tile id="534" type="obstacle">
  <properties>
   <property name="label" value="face-mould-0-4" />
  </properties>
 </tile>
 <tile id="535" type="obstacle">
  <properties>
   <property name="label" value="face-mould-1-4" />
  </properties>
 </tile>
 <tile id="536" type="obstacle">
  <properties>
   <property name="label" value="face-mould-2-4" />
  </properties>
 </tile>
 <tile id="537" type="obstacle">
  <properties>
   <property name="label" value="face-mould-3-4" />
  </properties>
 </tile>
 <tile id="538" type="obstacle">
  <properties>
   <property name="label" value="face-mould-4-4" />
  </properties>
 </tile>
 <tile id="539" type="obstacle">
  <properties>
   <property name="label" value="model-world-0-4" />
  </properties>
 </tile>
 <tile id="540" type="obstacle">
  <properties>
   <property name="label" value="model-world-1-4" />
  </properties>
 </tile>
 <tile id="541" type="obstacle">
  <properties>
   <property name="label" value="model-world-2-4" />
  </properties>
 </tile>
 <tile id="542" type="obstacle">
  <properties>
   <property name="label" value="model-world-3-4" />
  </properties>
 </tile>
 <tile id="543" type="obstacle">
  <properties>
   <property name="label" value="model-world-4-4" />
  </properties>
 </tile>
 <tile id="550" type="obstacle">
  <properties>
   <property name="label" value="face-mould-0-5" />
  </properties>
 </tile>
 <tile id="551" type="obstacle">
  <properties>
   <property name="label" value="face-mould-1-5" />
  </properties>
 </tile>
 <tile id="552" type="obstacle">
  <properties>
   <property name="label" value="face-mould-2-5" />
  </properties>
 </tile>
 <tile id="553" type="obstacle">
  <properties>
   <property name="label" value="face-mould-3-5" />
  </properties>
 </tile>
 <tile id="554" type="obstacle">
  <properties>
   <property name="label" value="face-mould-4-5" />
  </properties>
 </tile>
 <tile id="566" type="obstacle">
  <properties>
   <property name="label" value="face-mould-0-6" />
  </properties>
 </tile>
 <tile id="567" type="obstacle">
  <properties>
   <property name="label" value="face-mould-1-6" />
  </properties>
 </tile>
 <tile id="568" type="obstacle">
  <properties>
   <property name="label" value="face-mould-2-6" />
  </properties>
 </tile>
 <tile id="569" type="obstacle">
  <properties>
   <property name="label" value="face-mould-3-6" />
  </properties>
 </tile>
 <tile id="570" type="obstacle">
  <properties>
   <property name="label" value="face-mould-4-6" />
  </properties>
 </tile>
</tileset>
