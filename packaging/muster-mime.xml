<?xml version="1.0" encoding="UTF-8"?>
<!-- Scenarios and archives are not claimed: their suffixes, .toml and .sqlite, are everyone's. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-muster-battle">
    <comment>Muster battle</comment>
    <comment xml:lang="de">Muster-Schlacht</comment>
    <comment xml:lang="fr">Bataille de Muster</comment>
    <sub-class-of type="application/json"/>
    <icon name="muster"/>
    <glob pattern="*.muster"/>
  </mime-type>
</mime-info>
