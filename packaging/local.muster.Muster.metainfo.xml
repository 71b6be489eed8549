<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.muster.Muster</id>
  <name>Muster</name>
  <summary>Rule books, armies and battles for historical wargamers</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Muster keeps your rule books, figures and basing, builds armies and tells you whether you own
      them. It fights battles under six rule sets, against you, between two people or by itself.
    </p>
    <p>
      Design a scenario, and it will playtest it, find the handicap that makes it fair, print all
      that a convention game needs, and score the result.
    </p>
  </description>
  <launchable type="desktop-id">muster.desktop</launchable>
  <provides>
    <binary>muster</binary>
    <mediatype>application/x-muster-battle</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-realistic">mild</content_attribute>
  </content_rating>
</component>
