<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>there is nothing to undo.</source>
        <translation>es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>there is nothing to redo.</source>
        <translation>es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Undo the last edit of the archive, such as an import.</source>
        <translation>Die letzte Änderung am Archiv rückgängig machen, etwa einen Import.</translation>
    </message>
    <message>
        <source>Redo the edit that was last undone.</source>
        <translation>Die zuletzt rückgängig gemachte Änderung wiederholen.</translation>
    </message>
    <message>
        <source>This command does not take %1. %2</source>
        <translation>Dieser Befehl kennt %1 nicht. %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Cost an army, and check it against its list.</source>
        <translation>Eine Armee berechnen und anhand ihrer Liste prüfen.</translation>
    </message>
    <message>
        <source>An army in the archive.</source>
        <translation>Eine Armee im Archiv.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not %4.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht %4.</translation>
    </message>
    <message>
        <source>this is another kind of file, so it has not been replaced. Choose a name that ends in %1.</source>
        <translation>dies ist eine Datei anderer Art und wurde daher nicht ersetzt. Wählen Sie einen Namen, der auf %1 endet.</translation>
    </message>
    <message>
        <source>Write books or figures as a table that imports again unchanged.</source>
        <translation>Bücher oder Figuren als Tabelle schreiben, die sich unverändert wieder importieren lässt.</translation>
    </message>
    <message>
        <source>A .csv or .xlsx file.</source>
        <translation>Eine .csv- oder .xlsx-Datei.</translation>
    </message>
    <message>
        <source>there is no such archive, so %1 has been left as it is.</source>
        <translation>dieses Archiv gibt es nicht, daher bleibt %1 unverändert.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>%n Zeile nach %1 geschrieben.</numerusform>
            <numerusform>%n Zeilen nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring a file into the archive, all of it or none.</source>
        <translation>Eine Datei ins Archiv übernehmen, ganz oder gar nicht.</translation>
    </message>
    <message>
        <source>What to read.</source>
        <translation>Was gelesen werden soll.</translation>
    </message>
    <message>
        <source>List what the archive holds.</source>
        <translation>Auflisten, was das Archiv enthält.</translation>
    </message>
    <message>
        <source>Only those with all of these words.</source>
        <translation>Nur Einträge mit all diesen Wörtern.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>--scale takes a scale such as 15mm or 1/72, not %1.</source>
        <translation>--scale erwartet einen Maßstab wie 15mm oder 1/72, nicht %1.</translation>
    </message>
    <message>
        <source>Say which figures to take from which box, and what is missing.</source>
        <translation>Angeben, welche Figuren aus welcher Kiste zu nehmen sind und was fehlt.</translation>
    </message>
    <message>
        <source>Left out, it says which scenarios you could put on.</source>
        <translation>Ohne Angabe werden die Szenarien genannt, die Sie aufbauen könnten.</translation>
    </message>
    <message>
        <source>Use this scale, not the one that serves best.</source>
        <translation>Diesen Maßstab verwenden, nicht den am besten passenden.</translation>
    </message>
    <message>
        <source>SCALE</source>
        <translation>MASSSTAB</translation>
    </message>
    <message>
        <source>Use only painted figures.</source>
        <translation>Nur bemalte Figuren verwenden.</translation>
    </message>
    <message>
        <source>Let figures of any nation or period serve.</source>
        <translation>Figuren jeder Nation und Epoche zulassen.</translation>
    </message>
    <message>
        <source>Also allow these, as in pikes=heavy-foot,Gallic=Spanish.</source>
        <translation>Auch diese zulassen, etwa pikes=heavy-foot,Gallic=Spanish.</translation>
    </message>
    <message>
        <source>USED=NEEDED</source>
        <translation>VORHANDEN=BENÖTIGT</translation>
    </message>
    <message>
        <source>The campaign has no faction %1. %2</source>
        <translation>Die Kampagne hat keine Partei %1. %2</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Partei</translation>
    </message>
    <message>
        <source>Provinces</source>
        <translation>Provinzen</translation>
    </message>
    <message>
        <source>Prestige</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>%1. %2. Seed %3.</source>
        <translation>%1. %2. Startwert %3.</translation>
    </message>
    <message>
        <source>Give a template and then a name for the campaign.</source>
        <translation>Geben Sie eine Vorlage und dann einen Namen für die Kampagne an.</translation>
    </message>
    <message>
        <source>Give one name, in quotation marks if it has spaces.</source>
        <translation>Geben Sie einen Namen an, in Anführungszeichen, wenn er Leerzeichen enthält.</translation>
    </message>
    <message>
        <source>Play Season</source>
        <translation>Jahreszeit spielen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Start a campaign, let the computer play it, or show how it stands.</source>
        <translation>Eine Kampagne beginnen, vom Computer spielen lassen oder ihren Stand zeigen.</translation>
    </message>
    <message>
        <source>A campaign in the archive. For a new one, its template: %1, or a TOML file.</source>
        <translation>Eine Kampagne im Archiv. Für eine neue die Vorlage: %1 oder eine TOML-Datei.</translation>
    </message>
    <message>
        <source>What to call a new campaign.</source>
        <translation>Der Name einer neuen Kampagne.</translation>
    </message>
    <message>
        <source>Play so many seasons, and not to the end.</source>
        <translation>So viele Jahreszeiten spielen, nicht bis zum Ende.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Fight a new campaign&apos;s battles under these rules.</source>
        <translation>Die Schlachten einer neuen Kampagne nach diesen Regeln austragen.</translation>
    </message>
    <message>
        <source>SET</source>
        <translation>REGELWERK</translation>
    </message>
    <message>
        <source>Tell only what this faction knows.</source>
        <translation>Nur berichten, was diese Partei weiß.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Say which event. &quot;muster event&quot; lists them.</source>
        <translation>Nennen Sie die Veranstaltung. &quot;muster event&quot; listet sie auf.</translation>
    </message>
    <message>
        <source>Show an event&apos;s games, warnings and results.</source>
        <translation>Spiele, Warnungen und Ergebnisse einer Veranstaltung zeigen.</translation>
    </message>
    <message>
        <source>Its name in the archive. Left out, it lists them.</source>
        <translation>Ihr Name im Archiv. Ohne Angabe werden alle aufgelistet.</translation>
    </message>
    <message>
        <source>Print the listing for the organisers instead.</source>
        <translation>Stattdessen die Ankündigung für die Veranstalter ausgeben.</translation>
    </message>
    <message>
        <source>Also write its games as an iCalendar file.</source>
        <translation>Die Spiele auch als iCalendar-Datei schreiben.</translation>
    </message>
    <message>
        <source>FILE.ics</source>
        <translation>DATEI.ics</translation>
    </message>
    <message>
        <source>Only a new campaign takes --%1.</source>
        <translation>Nur eine neue Kampagne kennt --%1.</translation>
    </message>
</context>
<context>
    <name>ArmyBattle</name>
    <message>
        <source>give %1 a troop class first.</source>
        <translation>geben Sie %1 zuerst eine Truppenklasse.</translation>
    </message>
    <message>
        <source>it is over the limit of %1 units.</source>
        <translation>die Grenze von %1 Einheiten ist überschritten.</translation>
    </message>
    <message>
        <source>the army has no units to fight with.</source>
        <translation>die Armee hat keine Einheiten zum Kämpfen.</translation>
    </message>
</context>
<context>
    <name>ArmyCheck</name>
    <message>
        <source>%1 is not in the list.</source>
        <translation>%1 steht nicht in der Liste.</translation>
    </message>
    <message>
        <source>The army costs %1, which is %2 over its limit of %3.</source>
        <translation>Die Armee kostet %1 und liegt damit %2 über ihrer Grenze von %3.</translation>
    </message>
    <message>
        <source>Not checked for %1: %2</source>
        <translation>Für %1 nicht geprüft: %2</translation>
    </message>
    <message>
        <source>%1 cannot be taken in %2.</source>
        <translation>%1 ist im Jahr %2 nicht wählbar.</translation>
    </message>
    <message>
        <source>%1 cannot be taken with the army&apos;s other choices.</source>
        <translation>%1 ist mit der übrigen Auswahl der Armee nicht wählbar.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%1 % von %2</translation>
    </message>
    <message>
        <source>%1: %2 has %3, but may have at most %4.</source>
        <translation>%1: %2 hat %3, darf aber höchstens %4 haben.</translation>
    </message>
    <message>
        <source>%1: %2 has %3, but needs at least %4.</source>
        <translation>%1: %2 hat %3, braucht aber mindestens %4.</translation>
    </message>
    <message>
        <source>the army</source>
        <translation>die Armee</translation>
    </message>
    <message>
        <source>%1 has no general.</source>
        <translation>%1 hat keinen General.</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Zulässig</translation>
    </message>
    <message>
        <source>Not fully checked</source>
        <translation>Nicht ganz geprüft</translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>Nicht zulässig</translation>
    </message>
</context>
<context>
    <name>ArmyChoice</name>
    <message>
        <source>%1 — your army</source>
        <translation>%1 – Ihre Armee</translation>
    </message>
    <message>
        <source>%1 — a usual army from the list (%2)</source>
        <translation>%1 – eine übliche Armee aus der Liste (%2)</translation>
    </message>
    <message>
        <source>Which army is to take the place of this side&apos;s troops?</source>
        <translation>Welche Armee soll die Truppen dieser Seite ersetzen?</translation>
    </message>
    <message>
        <source>Mustering the army…</source>
        <translation>Die Armee wird gemustert…</translation>
    </message>
</context>
<context>
    <name>ArmyEdits</name>
    <message>
        <source>An army is limited to %1 units.</source>
        <translation>Eine Armee ist auf %1 Einheiten begrenzt.</translation>
    </message>
    <message>
        <source>%1 is no longer in the list.</source>
        <translation>%1 steht nicht mehr in der Liste.</translation>
    </message>
    <message>
        <source>%1 now costs %2, not %3.</source>
        <translation>%1 kostet jetzt %2 statt %3.</translation>
    </message>
</context>
<context>
    <name>ArmyJson</name>
    <message>
        <source>the army or list is damaged.</source>
        <translation>die Armee oder Liste ist beschädigt.</translation>
    </message>
    <message>
        <source>this was saved by a newer version of Muster.</source>
        <translation>dies wurde mit einer neueren Version von Muster gespeichert.</translation>
    </message>
    <message>
        <source>the links from %1 lead back to it, in a cycle.</source>
        <translation>die Verweise von %1 führen im Kreis dorthin zurück.</translation>
    </message>
    <message>
        <source>the nesting is over the limit of %1 levels.</source>
        <translation>die Verschachtelung überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 options.</source>
        <translation>%1 überschreitet die Grenze von %2 Optionen.</translation>
    </message>
</context>
<context>
    <name>ArmyList</name>
    <message>
        <source>%1 BC</source>
        <translation>%1 v. Chr.</translation>
    </message>
    <message>
        <source>AD %1</source>
        <translation>%1 n. Chr.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>ArmySheet</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Streitmacht</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Klasse: %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
</context>
<context>
    <name>ArmyStore</name>
    <message>
        <source>Import Lists</source>
        <translation>Listen importieren</translation>
    </message>
    <message>
        <source>Import Armies</source>
        <translation>Armeen importieren</translation>
    </message>
    <message>
        <source>There is no army called %1: the archive has none.</source>
        <translation>Es gibt keine Armee namens %1: Das Archiv enthält keine.</translation>
    </message>
    <message>
        <source>There is no army called %1. %2</source>
        <translation>Es gibt keine Armee namens %1. %2</translation>
    </message>
    <message>
        <source>That army is no longer in the archive.</source>
        <translation>Diese Armee ist nicht mehr im Archiv.</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The archive</source>
        <translation>Das Archiv</translation>
    </message>
</context>
<context>
    <name>ArmyText</name>
    <message>
        <source>the number in %1 must be whole, and from 0 to 999,999,999.</source>
        <translation>die Zahl in %1 muss ganz sein und zwischen 0 und 999.999.999 liegen.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 units a side.</source>
        <translation>Das überschreitet die Grenze von %1 Einheiten je Seite.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s), fighting value %1, commands %2 + D6</source>
        <translation>
            <numerusform>%n Einheit, Kampfwert %1, Befehle %2 + W6</numerusform>
            <numerusform>%n Einheiten, Kampfwert %1, Befehle %2 + W6</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Arrangement</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Terrain changed: %1 to %2.</source>
        <translation>Gelände geändert: %1 zu %2.</translation>
    </message>
    <message>
        <source>Terrain left out: %1.</source>
        <translation>Gelände weggelassen: %1.</translation>
    </message>
    <message>
        <source>Generals left out: %1.</source>
        <translation>Generäle weggelassen: %1.</translation>
    </message>
    <message>
        <source>%1 fight as %2.</source>
        <translation>%1 kämpfen als %2.</translation>
    </message>
    <message>
        <source>Under these rules weakened units start at full strength.</source>
        <translation>Nach diesen Regeln beginnen geschwächte Einheiten in voller Stärke.</translation>
    </message>
</context>
<context>
    <name>Arrivals</name>
    <message>
        <source>an ambush needs the turn on which it arrives.</source>
        <translation>ein Hinterhalt braucht die Runde, in der er eintrifft.</translation>
    </message>
    <message>
        <source>a side needs at least one unit on the table at the start.</source>
        <translation>eine Seite braucht zu Beginn mindestens eine Einheit auf dem Tisch.</translation>
    </message>
</context>
<context>
    <name>Atlas</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>independent</source>
        <translation>unabhängig</translation>
    </message>
    <message>
        <source>%1; worth %2; walls %3</source>
        <translation>%1; Wert %2; Mauern %3</translation>
    </message>
    <message>
        <source>Besieged by %1</source>
        <translation>Belagert von %1</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Out of sight: there may be armies here.</source>
        <translation>Außer Sicht: Hier können Armeen stehen.</translation>
    </message>
    <message>
        <source>%1: out</source>
        <translation>%1: ausgeschieden</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n province(s), prestige %2</source>
        <translation>
            <numerusform>%1: %n Provinz, Ansehen %2</numerusform>
            <numerusform>%1: %n Provinzen, Ansehen %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Vor einer Aktualisierung</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Vor einer Wiederherstellung</translation>
    </message>
    <message>
        <source>a backup could not be made. The disk may be full, or the folder read-only.</source>
        <translation>die Sicherung ist fehlgeschlagen. Vielleicht ist der Datenträger voll oder der Ordner schreibgeschützt.</translation>
    </message>
</context>
<context>
    <name>BalanceCommand</name>
    <message>
        <source>Find the handicap that makes a scenario&apos;s game even.</source>
        <translation>Das Handicap finden, das ein Szenario ausgleicht.</translation>
    </message>
    <message>
        <source>How many to confirm it with; 10,000 unless given.</source>
        <translation>Anzahl der Schlachten zur Bestätigung; ohne Angabe 10.000.</translation>
    </message>
    <message>
        <source>Also look for small changes of forces that even the field.</source>
        <translation>Auch nach kleinen Änderungen der Kräfte suchen, die das Feld ausgleichen.</translation>
    </message>
    <message>
        <source>Save the scenario with that handicap.</source>
        <translation>Das Szenario mit diesem Handicap speichern.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Es wird gekämpft…</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Startwert %2</translation>
    </message>
</context>
<context>
    <name>BalanceReport</name>
    <message>
        <source>The game is evenest with no handicap.</source>
        <translation>Das Spiel ist ohne Handicap am ausgeglichensten.</translation>
    </message>
    <message numerus="yes">
        <source>A handicap of %n point(s) to %1 makes the game evenest.</source>
        <translation>
            <numerusform>Ein Handicap von %n Punkt für %1 gleicht das Spiel am besten aus.</numerusform>
            <numerusform>Ein Handicap von %n Punkten für %1 gleicht das Spiel am besten aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With it, over %Ln fresh battle(s), the game went to %1 in %2 and to %3 in %4. The field went to %1 in %5 and to %3 in %6.</source>
        <translation>
            <numerusform>Damit ging das Spiel in %Ln neuen Schlacht zu %2 an %1 und zu %4 an %3. Das Feld ging zu %5 an %1 und zu %6 an %3.</numerusform>
            <numerusform>Damit ging das Spiel in %Ln neuen Schlachten zu %2 an %1 und zu %4 an %3. Das Feld ging zu %5 an %1 und zu %6 an %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the field then goes to %2 in %3 and to %4 in %5.</source>
        <translation>%1: Das Feld geht dann zu %3 an %2 und zu %5 an %4.</translation>
    </message>
</context>
<context>
    <name>BattleLog</name>
    <message>
        <source>Play was taken back to here after dice or a secret had been seen.</source>
        <translation>Das Spiel wurde bis hierher zurückgenommen, nachdem Würfel oder ein Geheimnis gesehen worden waren.</translation>
    </message>
</context>
<context>
    <name>BattleOptions</name>
    <message>
        <source>SCENARIO</source>
        <translation>SZENARIO</translation>
    </message>
    <message>
        <source>A built-in id, such as die-is-cast/pharsalus, or a TOML file.</source>
        <translation>Eine eingebaute Kennung wie die-is-cast/pharsalus oder eine TOML-Datei.</translation>
    </message>
    <message>
        <source>Decides the dice. Without it a fresh one is drawn and printed.</source>
        <translation>Bestimmt die Würfel. Ohne Angabe wird ein neuer Wert gezogen und ausgegeben.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>The commanders, in the scenario&apos;s order of sides: %1.</source>
        <translation>Die Feldherren in der Reihenfolge der Seiten des Szenarios: %1.</translation>
    </message>
    <message>
        <source>A,B</source>
        <translation>A,B</translation>
    </message>
    <message>
        <source>A TOML file of house rules that change the figures.</source>
        <translation>Eine TOML-Datei mit Hausregeln, die Werte ändern.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Give a side so many victory points, in place of any other handicap.</source>
        <translation>Einer Seite so viele Siegpunkte geben, anstelle jedes anderen Handicaps.</translation>
    </message>
    <message>
        <source>SIDE=N</source>
        <translation>SEITE=N</translation>
    </message>
    <message>
        <source>Save the final position as a .png or .svg picture.</source>
        <translation>Die Endstellung als .png- oder .svg-Bild speichern.</translation>
    </message>
    <message>
        <source>Add the chances turn by turn, the turning point and each side&apos;s luck.</source>
        <translation>Die Chancen je Runde, den Wendepunkt und das Glück jeder Seite hinzufügen.</translation>
    </message>
    <message>
        <source>At most this many at once. It never changes the result.</source>
        <translation>Höchstens so viele zugleich. Das Ergebnis ändert sich dadurch nie.</translation>
    </message>
    <message>
        <source>--handicap takes SIDE=N, with N from 0 to %1, as in %2=10.</source>
        <translation>--handicap erwartet SEITE=N mit N von 0 bis %1, etwa %2=10.</translation>
    </message>
    <message>
        <source>there is no side %1. %2</source>
        <translation>es gibt keine Seite %1. %2</translation>
    </message>
    <message>
        <source>--players takes two commanders with a comma between, as in standard,random.</source>
        <translation>--players erwartet zwei Feldherren mit Komma dazwischen, etwa standard,random.</translation>
    </message>
    <message>
        <source>Unknown commander %1. %2</source>
        <translation>Unbekannter Feldherr %1. %2</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Startwert %2</translation>
    </message>
    <message>
        <source>The battle is not over.</source>
        <translation>Die Schlacht ist nicht vorbei.</translation>
    </message>
    <message>
        <source>How many steps the strong commander may try out in a turn. Fewer is quicker and weaker. The default is %1.</source>
        <translation>Wie viele Schritte der starke Feldherr je Runde erproben darf. Weniger ist schneller und schwächer. Vorgabe ist %1.</translation>
    </message>
</context>
<context>
    <name>BattleScribe</name>
    <message>
        <source>neither it nor its game system has a force.</source>
        <translation>weder er noch sein Spielsystem enthält eine Streitmacht.</translation>
    </message>
    <message>
        <source>the catalogue puts it within another force.</source>
        <translation>der Katalog ordnet sie einer anderen Streitmacht unter.</translation>
    </message>
    <message>
        <source>the links are over the limit of %1 levels.</source>
        <translation>die Verweise überschreiten die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>it links to an entry that is in none of the files.</source>
        <translation>der Verweis führt zu einem Eintrag, der in keiner der Dateien steht.</translation>
    </message>
    <message>
        <source>it links back to the unit that it is part of.</source>
        <translation>der Verweis führt zurück zu der Einheit, zu der er gehört.</translation>
    </message>
    <message>
        <source>its cost in %1 is in no currency of the game.</source>
        <translation>die Kosten in %1 stehen in keiner Währung des Spiels.</translation>
    </message>
    <message>
        <source>the catalogue&apos;s game system is missing. Put its .gst or .gstz file in the same folder.</source>
        <translation>das Spielsystem des Katalogs fehlt. Legen Sie seine .gst- oder .gstz-Datei in denselben Ordner.</translation>
    </message>
    <message>
        <source>the catalogue %1, which it links to, is missing. Put it in the same folder.</source>
        <translation>der verknüpfte Katalog %1 fehlt. Legen Sie ihn in denselben Ordner.</translation>
    </message>
</context>
<context>
    <name>BattleScribeRules</name>
    <message>
        <source>Muster cannot evaluate a constraint that uses %1.</source>
        <translation>Muster kann eine Beschränkung mit %1 nicht auswerten.</translation>
    </message>
    <message>
        <source>Muster cannot evaluate a modifier that uses %1.</source>
        <translation>Muster kann einen Modifikator mit %1 nicht auswerten.</translation>
    </message>
</context>
<context>
    <name>Books</name>
    <message>
        <source>Gift</source>
        <translation>Geschenk</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>Auktion</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Gekauft</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Im Besitz</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>Not owned</source>
        <translation>Nicht im Besitz</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Unplayed because</source>
        <translation>Ungespielt, weil</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Verlag</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Auflage</translation>
    </message>
    <message>
        <source>Year published</source>
        <translation>Erscheinungsjahr</translation>
    </message>
    <message>
        <source>Basing</source>
        <translation>Basierung</translation>
    </message>
    <message>
        <source>How acquired</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Unlogged plays</source>
        <translation>Nicht erfasste Partien</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Supplement</source>
        <translation>Ergänzung</translation>
    </message>
    <message>
        <source>Errata</source>
        <translation>Errata</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Fought in Muster as</source>
        <translation>In Muster gespielt als</translation>
    </message>
    <message>
        <source>PDF or link</source>
        <translation>PDF oder Link</translation>
    </message>
    <message>
        <source>BoardGameGeek entry</source>
        <translation>BoardGameGeek-Eintrag</translation>
    </message>
    <message>
        <source>Play log</source>
        <translation>Partienbuch</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Never played</source>
        <translation>Nie gespielt</translation>
    </message>
    <message>
        <source>Playable with my figures</source>
        <translation>Mit meinen Figuren spielbar</translation>
    </message>
    <message>
        <source>Fought in Muster</source>
        <translation>In Muster spielbar</translation>
    </message>
    <message>
        <source>Supplements and errata</source>
        <translation>Ergänzungen und Errata</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>New supplement</source>
        <translation>Neue Ergänzung</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Bücher</translation>
    </message>
</context>
<context>
    <name>Briefings</name>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>What they can do</source>
        <translation>Was sie können</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The other commands on your side: %1.</source>
        <translation>Die anderen Kommandos Ihrer Seite: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The enemy expects %n more unit(s) on turn %1.</source>
        <translation>
            <numerusform>Der Feind erwartet in Runde %1 noch %n Einheit.</numerusform>
            <numerusform>Der Feind erwartet in Runde %1 noch %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Briefing for this player only</source>
        <translation>Einweisung nur für diesen Spieler</translation>
    </message>
    <message>
        <source>Briefing for %1 only</source>
        <translation>Einweisung nur für %1</translation>
    </message>
    <message>
        <source>Your side&apos;s position</source>
        <translation>Die Lage Ihrer Seite</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Ihre Befehle</translation>
    </message>
    <message>
        <source>Your troops</source>
        <translation>Ihre Truppen</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Wie Sie gewinnen</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Gut zu wissen</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Provinces and factions cannot be added or removed once play has begun. Rewind to the first season first.</source>
        <translation>Nach Spielbeginn lassen sich Provinzen und Parteien weder hinzufügen noch entfernen. Spulen Sie zuerst zur ersten Jahreszeit zurück.</translation>
    </message>
    <message>
        <source>Settle this season&apos;s battles before you change the rules under which they are fought.</source>
        <translation>Entscheiden Sie die Schlachten dieser Jahreszeit, bevor Sie deren Regeln ändern.</translation>
    </message>
    <message>
        <source>The campaign has not reached that season.</source>
        <translation>Die Kampagne hat diese Jahreszeit nicht erreicht.</translation>
    </message>
</context>
<context>
    <name>CampaignStore</name>
    <message>
        <source>A campaign needs a name of up to %1 letters.</source>
        <translation>Eine Kampagne braucht einen Namen mit bis zu %1 Buchstaben.</translation>
    </message>
    <message>
        <source>There is a campaign called %1 already. Choose another name.</source>
        <translation>Es gibt schon eine Kampagne namens %1. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no campaign called %1: the archive has none.</source>
        <translation>Es gibt keine Kampagne namens %1: Das Archiv enthält keine.</translation>
    </message>
    <message>
        <source>There is no campaign called %1. %2</source>
        <translation>Es gibt keine Kampagne namens %1. %2</translation>
    </message>
    <message>
        <source>That campaign is no longer in the archive.</source>
        <translation>Diese Kampagne ist nicht mehr im Archiv.</translation>
    </message>
    <message>
        <source>seasons are missing. Restore a backup of the archive.</source>
        <translation>es fehlen Jahreszeiten. Stellen Sie eine Sicherung des Archivs wieder her.</translation>
    </message>
</context>
<context>
    <name>Chronicle</name>
    <message>
        <source>%1 marched to %2.</source>
        <translation>%1 marschierte nach %2.</translation>
    </message>
    <message>
        <source>%1 sailed to %2.</source>
        <translation>%1 segelte nach %2.</translation>
    </message>
    <message>
        <source>%1 was caught in %2 before it could leave.</source>
        <translation>%1 wurde vor dem Abmarsch in %2 gestellt.</translation>
    </message>
    <message>
        <source>A storm struck %1 off %2.</source>
        <translation>Ein Sturm traf %1 vor %2.</translation>
    </message>
    <message>
        <source>%1 sheltered behind the walls of %2.</source>
        <translation>%1 suchte Schutz hinter den Mauern von %2.</translation>
    </message>
    <message>
        <source>%1 beat %2 in %3 and held the field.</source>
        <translation>%1 schlug %2 in %3 und behauptete das Feld.</translation>
    </message>
    <message>
        <source>%1 attacked %2 in %3, and could not take the field.</source>
        <translation>%1 griff %2 in %3 an und konnte das Feld nicht gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 won the game in %2, and %n point(s) of prestige.</source>
        <translation>
            <numerusform>%1 gewann das Spiel in %2 und %n Punkt Ansehen.</numerusform>
            <numerusform>%1 gewann das Spiel in %2 und %n Punkte Ansehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 retreated to %2.</source>
        <translation>%1 zog sich nach %2 zurück.</translation>
    </message>
    <message>
        <source>%1 drove %2 from %3 without a battle.</source>
        <translation>%1 vertrieb %2 kampflos aus %3.</translation>
    </message>
    <message>
        <source>%1 laid siege to %2.</source>
        <translation>%1 begann die Belagerung von %2.</translation>
    </message>
    <message>
        <source>%1 gave up the siege of %2.</source>
        <translation>%1 gab die Belagerung von %2 auf.</translation>
    </message>
    <message>
        <source>%1 took %2.</source>
        <translation>%1 nahm %2 ein.</translation>
    </message>
    <message>
        <source>%1 took %2 from %3.</source>
        <translation>%1 entriss %3 die Provinz %2.</translation>
    </message>
    <message>
        <source>%1 lost its capital and submitted to %2.</source>
        <translation>%1 verlor die Hauptstadt und unterwarf sich %2.</translation>
    </message>
    <message>
        <source>%1 offered %2 an alliance.</source>
        <translation>%1 bot %2 ein Bündnis an.</translation>
    </message>
    <message>
        <source>%1 and %2 became allies.</source>
        <translation>%1 und %2 verbündeten sich.</translation>
    </message>
    <message>
        <source>%1 broke its alliance with %2.</source>
        <translation>%1 brach das Bündnis mit %2.</translation>
    </message>
    <message>
        <source>The taxes of %2, less upkeep, came to %L1.</source>
        <translation>Die Steuern von %2 betrugen nach Unterhalt %L1.</translation>
    </message>
    <message>
        <source>%1 fought in %2.</source>
        <translation>%1 kämpfte in %2.</translation>
    </message>
    <message>
        <source>%1 had no way out of %2, and surrendered.</source>
        <translation>%1 fand keinen Ausweg aus %2 und ergab sich.</translation>
    </message>
    <message>
        <source>The armies of %1 laid down their arms.</source>
        <translation>Die Armeen von %1 legten die Waffen nieder.</translation>
    </message>
    <message>
        <source>%1, a general of %2, fell in %3.</source>
        <translation>%1, ein General von %2, fiel in %3.</translation>
    </message>
    <message>
        <source>The umpire made a correction.</source>
        <translation>Der Schiedsrichter nahm eine Korrektur vor.</translation>
    </message>
    <message>
        <source>%1 won the campaign.</source>
        <translation>%1 gewann die Kampagne.</translation>
    </message>
    <message>
        <source>The campaign ended with no winner.</source>
        <translation>Die Kampagne endete ohne Sieger.</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <extracomment>An army, its units, and what befell them: &quot;Army of Italy (Equites): Refitted.&quot;</extracomment>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Joined %1 in %2.</source>
        <translation>Stieß in %2 zu %1.</translation>
    </message>
    <message>
        <source>Surrendered in %1.</source>
        <translation>Ergab sich in %1.</translation>
    </message>
    <message>
        <source>Raised in %1.</source>
        <translation>Ausgehoben in %1.</translation>
    </message>
    <message>
        <source>Took command in %1.</source>
        <translation>Übernahm das Kommando in %1.</translation>
    </message>
    <message>
        <source>Fought in %1.</source>
        <translation>Kämpfte in %1.</translation>
    </message>
    <message>
        <source>Worn by the battle.</source>
        <translation>Durch die Schlacht geschwächt.</translation>
    </message>
    <message>
        <source>Scattered in the battle.</source>
        <translation>In der Schlacht versprengt.</translation>
    </message>
    <message>
        <source>Destroyed in the battle.</source>
        <translation>In der Schlacht vernichtet.</translation>
    </message>
    <message>
        <source>Fell in the battle.</source>
        <translation>In der Schlacht gefallen.</translation>
    </message>
    <message>
        <source>Rose a grade by experience.</source>
        <translation>Durch Erfahrung eine Stufe aufgestiegen.</translation>
    </message>
    <message>
        <source>Came back to the standards in %1.</source>
        <translation>Kehrte in %1 zu den Feldzeichen zurück.</translation>
    </message>
    <message>
        <source>Brought up to strength in winter quarters.</source>
        <translation>Im Winterquartier aufgefüllt.</translation>
    </message>
    <message>
        <source>Disbanded.</source>
        <translation>Aufgelöst.</translation>
    </message>
    <message>
        <source>The umpire made a correction: %1</source>
        <translation>Der Schiedsrichter nahm eine Korrektur vor: %1</translation>
    </message>
    <message>
        <source>Worn by the storm off %1.</source>
        <translation>Durch den Sturm vor %1 geschwächt.</translation>
    </message>
    <message>
        <source>Worn by want of supply in %1.</source>
        <translation>Durch fehlenden Nachschub in %1 geschwächt.</translation>
    </message>
    <message>
        <source>Worn by hunger in %1, which cannot feed so many.</source>
        <translation>Durch Hunger in %1 geschwächt, das so viele nicht ernähren kann.</translation>
    </message>
    <message>
        <source>Worn by wintering among enemies in %1.</source>
        <translation>Durch den Winter unter Feinden in %1 geschwächt.</translation>
    </message>
    <message>
        <source>Worn by the pursuit from %1.</source>
        <translation>Durch die Verfolgung aus %1 geschwächt.</translation>
    </message>
    <message>
        <source>Lost in the storm off %1.</source>
        <translation>Im Sturm vor %1 verloren.</translation>
    </message>
    <message>
        <source>Lost for want of supply in %1.</source>
        <translation>Durch fehlenden Nachschub in %1 verloren.</translation>
    </message>
    <message>
        <source>Lost to hunger in %1, which cannot feed so many.</source>
        <translation>Durch Hunger in %1 verloren, das so viele nicht ernähren kann.</translation>
    </message>
    <message>
        <source>Lost by wintering among enemies in %1.</source>
        <translation>Durch den Winter unter Feinden in %1 verloren.</translation>
    </message>
    <message>
        <source>Lost in the pursuit from %1.</source>
        <translation>Bei der Verfolgung aus %1 verloren.</translation>
    </message>
    <message>
        <source>%1 fell in %2.</source>
        <translation>%1 fiel in %2.</translation>
    </message>
    <message>
        <source>Worn by the hard road to %1.</source>
        <translation>Durch den beschwerlichen Weg nach %1 geschwächt.</translation>
    </message>
    <message>
        <source>Lost on the hard road to %1.</source>
        <translation>Auf dem beschwerlichen Weg nach %1 verloren.</translation>
    </message>
</context>
<context>
    <name>Collection</name>
    <message>
        <source>Period</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>Troop type</source>
        <translation>Truppentyp</translation>
    </message>
    <message>
        <source>Troop class</source>
        <translation>Truppenklasse</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stadium</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Base size</source>
        <translation>Basengröße</translation>
    </message>
    <message>
        <source>Figures a base</source>
        <translation>Figuren je Base</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Bought on</source>
        <translation>Gekauft am</translation>
    </message>
    <message>
        <source>Painted on</source>
        <translation>Bemalt am</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Mat</source>
        <translation>Matte</translation>
    </message>
    <message>
        <source>Other kit</source>
        <translation>Sonstiges Zubehör</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Bemalt</translation>
    </message>
    <message>
        <source>Still to paint</source>
        <translation>Noch zu bemalen</translation>
    </message>
    <message>
        <source>No troop class</source>
        <translation>Ohne Truppenklasse</translation>
    </message>
    <message>
        <source>Terrain and kit</source>
        <translation>Gelände und Zubehör</translation>
    </message>
    <message>
        <source>Each part of a split batch needs at least one figure.</source>
        <translation>Jeder Teil eines geteilten Postens braucht mindestens eine Figur.</translation>
    </message>
    <message>
        <source>A batch can hold at most %1 figures.</source>
        <translation>Ein Posten fasst höchstens %1 Figuren.</translation>
    </message>
    <message>
        <source>base frontage</source>
        <translation>Basenbreite</translation>
    </message>
    <message>
        <source>base depth</source>
        <translation>Basentiefe</translation>
    </message>
    <message>
        <source>number of bases</source>
        <translation>Anzahl der Basen</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Ohne Angabe</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Sonstige</translation>
    </message>
</context>
<context>
    <name>CombatOdds</name>
    <message>
        <source>%1 has one kind of attack, so leave out --shoot.</source>
        <translation>%1 kennt nur eine Angriffsart; lassen Sie --shoot weg.</translation>
    </message>
    <message>
        <source>Dice, roll %1</source>
        <translation>Würfel, Wurf %1</translation>
    </message>
    <message>
        <source>the combat is over before this roll.</source>
        <translation>der Kampf ist vor diesem Wurf vorbei.</translation>
    </message>
    <message>
        <source>no loss, %1</source>
        <translation>kein Verlust, %1</translation>
    </message>
    <message>
        <source>loses %1, %2</source>
        <translation>verliert %1, %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The archive to use, if the command needs one.</source>
        <translation>Das Archiv, falls der Befehl eines braucht.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Print one JSON document in place of text.</source>
        <translation>Ein JSON-Dokument statt Text ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>%1 See: muster %2 --help</source>
        <translation>%1 Siehe: muster %2 --help</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>%1 is one argument too many.</source>
        <translation>%1 ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Usage: muster [FILE]     opens the window
       muster COMMAND    needs no display; each takes --help and --json

</source>
        <translation>Aufruf: muster [DATEI]    öffnet das Fenster
        muster BEFEHL     braucht keine Anzeige; jeder kennt --help und --json

</translation>
    </message>
    <message>
        <source>%1 is neither a command nor a file. %2</source>
        <translation>%1 ist weder ein Befehl noch eine Datei. %2</translation>
    </message>
    <message>
        <source>Give lengths in centimetres, and not in inches.</source>
        <translation>Längen in Zentimetern statt in Zoll angeben.</translation>
    </message>
</context>
<context>
    <name>Commanders</name>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>reckless</source>
        <translation>tollkühn</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>stark</translation>
    </message>
</context>
<context>
    <name>CommandsColors</name>
    <message>
        <source>a unit stands on only one kind of ground.</source>
        <translation>eine Einheit steht nur auf einer Geländeart.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Unterstützt</translation>
    </message>
    <message>
        <source>With a leader</source>
        <translation>Mit Anführer</translation>
    </message>
    <message>
        <source>Picked troops</source>
        <translation>Elitetruppen</translation>
    </message>
    <message>
        <source>Moved, if shooting</source>
        <translation>Bewegt, falls sie schießt</translation>
    </message>
    <message>
        <source>Evades</source>
        <translation>Weicht aus</translation>
    </message>
    <message>
        <source>Count its rampage</source>
        <translation>Mit Amoklauf</translation>
    </message>
    <message>
        <source>On a hill</source>
        <translation>Auf einem Hügel</translation>
    </message>
    <message>
        <source>In a forest</source>
        <translation>Im Wald</translation>
    </message>
    <message>
        <source>On broken ground</source>
        <translation>In zerklüftetem Gelände</translation>
    </message>
    <message>
        <source>In a ford</source>
        <translation>In einer Furt</translation>
    </message>
    <message>
        <source>In a camp</source>
        <translation>Im Lager</translation>
    </message>
    <message>
        <source>these troops cannot shoot.</source>
        <translation>diese Truppen können nicht schießen.</translation>
    </message>
    <message>
        <source>these troops cannot evade that attack.</source>
        <translation>diese Truppen können diesem Angriff nicht ausweichen.</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>hält stand</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>weicht zurück</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>befehligt</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>unterstützt</translation>
    </message>
    <message>
        <source>picked troops</source>
        <translation>Elitetruppen</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n Block</numerusform>
            <numerusform>%n Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>A leader in that section, his hex and %1 more linked to it; or any one unit.</source>
        <translation>Ein Anführer in diesem Abschnitt, sein Feld und %1 weitere damit verbundene; oder eine beliebige Einheit.</translation>
    </message>
    <message>
        <source>Any leader, his hex and %1 more linked to it; or any one unit.</source>
        <translation>Ein beliebiger Anführer, sein Feld und %1 weitere damit verbundene; oder eine beliebige Einheit.</translation>
    </message>
    <message>
        <source>Two pieces on each wing.</source>
        <translation>Zwei Spielsteine auf jedem Flügel.</translation>
    </message>
    <message>
        <source>One piece in each section.</source>
        <translation>Ein Spielstein in jedem Abschnitt.</translation>
    </message>
    <message>
        <source>As many light units as you hold cards. Light foot may pass through friends.</source>
        <translation>So viele leichte Einheiten wie Handkarten. Leichtes Fußvolk darf durch Freunde ziehen.</translation>
    </message>
    <message>
        <source>As many medium units as you hold cards.</source>
        <translation>So viele mittlere Einheiten wie Handkarten.</translation>
    </message>
    <message>
        <source>As many heavy units as you hold cards.</source>
        <translation>So viele schwere Einheiten wie Handkarten.</translation>
    </message>
    <message>
        <source>As many mounted units or leaders as you hold cards.</source>
        <translation>So viele berittene Einheiten oder Anführer wie Handkarten.</translation>
    </message>
    <message>
        <source>Every unit next to an enemy fights where it stands, with %1 more dice.</source>
        <translation>Jede Einheit neben einem Feind kämpft an Ort und Stelle mit %1 Würfeln mehr.</translation>
    </message>
    <message>
        <source>Repeats the enemy&apos;s last card, on the same part of the board.</source>
        <translation>Wiederholt die letzte Karte des Gegners im selben Teil des Spielplans.</translation>
    </message>
    <message>
        <source>Every missile unit stands and shoots twice.</source>
        <translation>Jede Fernkampfeinheit bleibt stehen und schießt zweimal.</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n linked foot unit(s) move two hexes and may still attack; warriors three. No shooting.</source>
        <translation>
            <numerusform>Bis zu %n Fußeinheit zieht zwei Felder und darf noch angreifen; Krieger drei. Kein Beschuss.</numerusform>
            <numerusform>Bis zu %n verbundene Fußeinheiten ziehen zwei Felder und dürfen noch angreifen; Krieger drei. Kein Beschuss.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep it until you are attacked: your unit throws first.</source>
        <translation>Behalten, bis Sie angegriffen werden: Ihre Einheit würfelt zuerst.</translation>
    </message>
    <message>
        <source>Throw a die for each card you hold. A colour orders such a unit and a helmet any piece, at +%1 in combat.</source>
        <translation>Ein Würfel je Handkarte. Eine Farbe befehligt eine solche Einheit, ein Helm jeden Spielstein, mit +%1 im Kampf.</translation>
    </message>
    <message>
        <source>A whole group of linked foot units moves one hex and fights.</source>
        <translation>Eine ganze Gruppe verbundener Fußeinheiten zieht ein Feld und kämpft.</translation>
    </message>
    <message>
        <source>As many mounted units as you hold cards attack at +%1. Heavy ones move three hexes. No shooting.</source>
        <translation>So viele berittene Einheiten wie Handkarten greifen mit +%1 an. Schwere ziehen drei Felder. Kein Beschuss.</translation>
    </message>
    <message>
        <source>As many light units as you hold cards move, shoot and move again.</source>
        <translation>So viele leichte Einheiten wie Handkarten ziehen, schießen und ziehen erneut.</translation>
    </message>
    <message>
        <source>Throw a die for each card you hold. Its colour, or a helmet, gives a block back to a unit near a leader, and orders it.</source>
        <translation>Ein Würfel je Handkarte. Seine Farbe oder ein Helm gibt einer Einheit nahe einem Anführer einen Block zurück und befehligt sie.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) in that section.</source>
        <translation>
            <numerusform>%n Spielstein in diesem Abschnitt.</numerusform>
            <numerusform>%n Spielsteine in diesem Abschnitt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards in hand</source>
        <translation>Handkarten</translation>
    </message>
    <message>
        <source>Banners to win</source>
        <translation>Banner zum Sieg</translation>
    </message>
    <message>
        <source>the deck has too few cards to deal both hands and draw.</source>
        <translation>der Stapel hat zu wenige Karten, um beide Hände auszuteilen und nachzuziehen.</translation>
    </message>
    <message>
        <source>%1 has terrain already.</source>
        <translation>%1 hat schon Gelände.</translation>
    </message>
    <message numerus="yes">
        <source>the board has room for %n unit(s) a side.</source>
        <translation>
            <numerusform>der Spielplan bietet Platz für %n Einheit je Seite.</numerusform>
            <numerusform>der Spielplan bietet Platz für %n Einheiten je Seite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a side may have %n leader(s) at most.</source>
        <translation>
            <numerusform>eine Seite darf höchstens %n Anführer haben.</numerusform>
            <numerusform>eine Seite darf höchstens %n Anführer haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 %2 von %3</translation>
    </message>
    <message>
        <source>%1 is taken by another piece.</source>
        <translation>%1 ist von einem anderen Spielstein besetzt.</translation>
    </message>
    <message>
        <source>%1 is impassable.</source>
        <translation>%1 ist unpassierbar.</translation>
    </message>
</context>
<context>
    <name>CommandsColorsGuide</name>
    <message>
        <source>Play a card, and name the pieces that it orders.</source>
        <translation>Eine Karte spielen und die befehligten Spielsteine benennen.</translation>
    </message>
    <message>
        <source>Make all their moves.</source>
        <translation>Alle ihre Bewegungen ausführen.</translation>
    </message>
    <message>
        <source>Shoot or attack with one unit at a time.</source>
        <translation>Mit einer Einheit nach der anderen schießen oder angreifen.</translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation>Eine Karte ziehen.</translation>
    </message>
    <message>
        <source>Moving and shooting</source>
        <translation>Bewegung und Beschuss</translation>
    </message>
    <message>
        <source>One unit to a hex, and none passes through another. A lone leader moves %1.</source>
        <translation>Eine Einheit je Feld, und keine zieht durch eine andere. Ein einzelner Anführer zieht %1.</translation>
    </message>
    <message>
        <source>A shot needs a clear line and no enemy adjacent. Dice: %1 standing, %2 after moving. Only the target&apos;s colour hits.</source>
        <translation>Ein Schuss braucht freie Sicht und keinen Feind nebenan. Würfel: %1 im Stand, %2 nach Bewegung. Nur die Farbe des Ziels trifft.</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>The target&apos;s colour hits; so do swords if the troop&apos;s do, and helmets with a leader in or next to the attacker&apos;s hex. Each hit removes a block.</source>
        <translation>Die Farbe des Ziels trifft; ebenso Schwerter, wenn sie für die Truppe zählen, und Helme mit einem Anführer im oder neben dem Feld des Angreifers. Jeder Treffer entfernt einen Block.</translation>
    </message>
    <message>
        <source>A defender who may evade is hit only by his colour, and goes back two hexes. One who stands, and is still there, battles back.</source>
        <translation>Ein ausweichender Verteidiger wird nur von seiner Farbe getroffen und geht zwei Felder zurück. Wer standhält und noch da ist, schlägt zurück.</translation>
    </message>
    <message>
        <source>The winner may advance into the empty hex. With a leader, foot may then fight again.</source>
        <translation>Der Sieger darf ins leere Feld vorrücken. Mit einem Anführer darf Fußvolk dann erneut kämpfen.</translation>
    </message>
    <message>
        <source>A leader dies on two helmets from two dice if his unit loses blocks, or on one die&apos;s helmet if it is destroyed.</source>
        <translation>Ein Anführer fällt bei zwei Helmen mit zwei Würfeln, wenn seine Einheit Blöcke verliert, oder bei einem Helm mit einem Würfel, wenn sie vernichtet wird.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Forest, fords and marsh stop a move. Most dice uphill or in bad ground: %1. From a hill: %2 for foot, %3 for mounted. Shooting into forest or out of a ford: %4.</source>
        <translation>Wald, Furten und Sumpf beenden eine Bewegung. Höchstzahl Würfel bergauf oder in schlechtem Gelände: %1. Vom Hügel: %2 für Fußvolk, %3 für Berittene. Schuss in den Wald oder aus einer Furt: %4.</translation>
    </message>
    <message>
        <source>Foot in a camp or behind a rampart ignore a sword and a flag.</source>
        <translation>Fußvolk im Lager oder hinter einem Wall ignoriert ein Schwert und eine Flagge.</translation>
    </message>
    <message>
        <source>Elephants throw their enemy&apos;s usual dice, throw their swords again, and ignore his. Before retreating they throw %1 dice at every neighbour.</source>
        <translation>Elefanten werfen die üblichen Würfel ihres Gegners, würfeln ihre Schwerter erneut und ignorieren seine. Vor einem Rückzug werfen sie %1 Würfel gegen jeden Nachbarn.</translation>
    </message>
    <message>
        <source>A phalanx never retreats: a flag that it cannot ignore is a hit. It ignores one from light troops. If supported, it throws at once with its attacker, and their hits and flags cancel.</source>
        <translation>Eine Phalanx weicht nie zurück: Eine Flagge, die sie nicht ignorieren kann, ist ein Treffer. Eine von leichten Truppen ignoriert sie. Unterstützt würfelt sie zugleich mit dem Angreifer, und Treffer und Flaggen heben sich auf.</translation>
    </message>
    <message>
        <source>An unsupported phalanx battles back with %1 dice against heavy or medium infantry.</source>
        <translation>Eine Phalanx ohne Unterstützung schlägt gegen schwere oder mittlere Infanterie mit %1 Würfeln zurück.</translation>
    </message>
    <message>
        <source>Special troops</source>
        <translation>Besondere Truppen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Der Stapel</translation>
    </message>
    <message>
        <source>%1 plays first. Each enemy unit destroyed or leader killed is a banner.</source>
        <translation>%1 beginnt. Jede vernichtete feindliche Einheit und jeder gefallene Anführer ist ein Banner.</translation>
    </message>
    <message>
        <source>The battle ends as soon as a side has enough: %1 for %2, and %3 for %4.</source>
        <translation>Die Schlacht endet, sobald eine Seite genug hat: %1 für %2 und %3 für %4.</translation>
    </message>
    <message numerus="yes">
        <source>Your side holds %n card(s). A card&apos;s left and right are as you see the board from your own edge.</source>
        <translation>
            <numerusform>Ihre Seite hält %n Karte. Links und rechts gelten von Ihrer Kante des Spielplans aus.</numerusform>
            <numerusform>Ihre Seite hält %n Karten. Links und rechts gelten von Ihrer Kante des Spielplans aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of these hexes is a banner while a unit of yours stands there: %1.</source>
        <translation>Jedes dieser Felder ist ein Banner, solange eine Ihrer Einheiten dort steht: %1.</translation>
    </message>
    <message>
        <source>A side has one hand of cards. The chief holds it, and may show it to his own players.</source>
        <translation>Eine Seite hat eine Kartenhand. Der Oberbefehlshaber hält sie und darf sie seinen Spielern zeigen.</translation>
    </message>
    <message>
        <source>He plays one card a turn. If it could order pieces of several commands, he says how many orders each player gets.</source>
        <translation>Er spielt eine Karte je Runde. Könnte sie Spielsteine mehrerer Kommandos befehligen, teilt er jedem Spieler seine Befehle zu.</translation>
    </message>
    <message>
        <source>Each player chooses which of his own pieces to order, moves them and throws for them. Finish all moves before the first fight.</source>
        <translation>Jeder Spieler wählt, welche eigenen Spielsteine er befehligt, zieht sie und würfelt für sie. Alle Bewegungen enden vor dem ersten Kampf.</translation>
    </message>
    <message>
        <source>The owner of a unit decides whether it evades or ignores a flag, and may ask the chief for First Strike.</source>
        <translation>Der Besitzer einer Einheit entscheidet, ob sie ausweicht oder eine Flagge ignoriert, und darf den Oberbefehlshaber um den Erstschlag bitten.</translation>
    </message>
    <message>
        <source>So that nobody sits idle, a player who has had no order for two turns chooses the next card.</source>
        <translation>Damit niemand untätig bleibt, wählt ein Spieler, der zwei Runden keinen Befehl hatte, die nächste Karte.</translation>
    </message>
    <message>
        <source>Banners belong to the side.</source>
        <translation>Banner gehören der Seite.</translation>
    </message>
    <message>
        <source>Seven battle dice. On ordinary dice, read 1 to 6 as green, blue, red, helmet, sword and flag</source>
        <translation>Sieben Kampfwürfel. Auf gewöhnlichen Würfeln gelten 1 bis 6 als Grün, Blau, Rot, Helm, Schwert und Flagge</translation>
    </message>
    <message numerus="yes">
        <source>The deck of %n command card(s)</source>
        <translation>
            <numerusform>Der Stapel mit %n Befehlskarte</numerusform>
            <numerusform>Der Stapel mit %n Befehlskarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n banner(s)</source>
        <translation>
            <numerusform>%n Banner</numerusform>
            <numerusform>%n Banner</numerusform>
        </translation>
    </message>
    <message>
        <source>A length of string, for lines of sight. No ruler is needed</source>
        <translation>Ein Stück Schnur für Sichtlinien. Ein Maßband ist nicht nötig</translation>
    </message>
    <message>
        <source>Leader. Moves %1 alone.</source>
        <translation>Anführer. Zieht allein %1.</translation>
    </message>
    <message>
        <source>Light (green)</source>
        <translation>Leicht (grün)</translation>
    </message>
    <message>
        <source>Medium (blue)</source>
        <translation>Mittel (blau)</translation>
    </message>
    <message>
        <source>Heavy (red)</source>
        <translation>Schwer (rot)</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n block(s). Move %2, dice %3, retreat %4.</source>
        <translation>
            <numerusform>%1, %n Block. Bewegung %2, Würfel %3, Rückzug %4.</numerusform>
            <numerusform>%1, %n Blöcke. Bewegung %2, Würfel %3, Rückzug %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Range %1.</source>
        <translation>Reichweite %1.</translation>
    </message>
    <message>
        <source>Picked: helmets always hit, and it ignores one more flag.</source>
        <translation>Elite: Helme treffen immer, und sie ignoriert eine weitere Flagge.</translation>
    </message>
    <message>
        <source>Tick a box for each block lost. A unit&apos;s last box, or a leader&apos;s, is a banner for the enemy.</source>
        <translation>Für jeden verlorenen Block ein Kästchen ankreuzen. Das letzte Kästchen einer Einheit oder das eines Anführers ist ein Banner für den Feind.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Banners: %1</source>
        <translation>Banner: %1</translation>
    </message>
    <message>
        <source>Each flag forces a retreat, and each hex not made costs a block. Ignore one for a leader, one for %1 adjacent friends, and one for warriors at full strength, who also throw %2 more.</source>
        <translation>Jede Flagge erzwingt einen Rückzug, und jedes fehlende Feld kostet einen Block. Je eine ignoriert man für einen Anführer, für %1 benachbarte Freunde und für Krieger in voller Stärke, die zudem %2 mehr würfeln.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Waldland</translation>
    </message>
    <message>
        <source>Broken ground</source>
        <translation>Zerklüftetes Gelände</translation>
    </message>
    <message>
        <source>Rampart</source>
        <translation>Wall</translation>
    </message>
</context>
<context>
    <name>CommandsColorsWording</name>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>Helm</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 at full strength</source>
        <translation>%1 bei voller Stärke</translation>
    </message>
    <message>
        <source>%1 for the ground</source>
        <translation>%1 für das Gelände</translation>
    </message>
    <message>
        <source>%1 for the card</source>
        <translation>%1 für die Karte</translation>
    </message>
    <message>
        <source>%1 for moving</source>
        <translation>%1 für Bewegung</translation>
    </message>
    <message>
        <source>%1 unsupported against legionaries</source>
        <translation>%1 ohne Unterstützung gegen Legionäre</translation>
    </message>
    <message>
        <source>helmets hit</source>
        <translation>Helme treffen</translation>
    </message>
    <message>
        <source>one sword does not count</source>
        <translation>ein Schwert zählt nicht</translation>
    </message>
    <message>
        <source>one hit of its colour does not count</source>
        <translation>ein Treffer der eigenen Farbe zählt nicht</translation>
    </message>
    <message>
        <source>%1 shoots at %2</source>
        <translation>%1 schießt auf %2</translation>
    </message>
    <message>
        <source>%1 attacks %2</source>
        <translation>%1 greift %2 an</translation>
    </message>
    <message>
        <source>%1 presses on and attacks %2</source>
        <translation>%1 setzt nach und greift %2 an</translation>
    </message>
    <message>
        <source>%1 battles back against %2</source>
        <translation>%1 schlägt gegen %2 zurück</translation>
    </message>
    <message>
        <source>%1 strikes first at %2</source>
        <translation>%1 führt den Erstschlag gegen %2</translation>
    </message>
    <message>
        <source>%1 strikes at %2 as it evades</source>
        <translation>%1 schlägt nach %2 beim Ausweichen</translation>
    </message>
    <message>
        <source>%1 throws its swords again</source>
        <translation>%1 würfelt die Schwerter erneut</translation>
    </message>
    <message>
        <source>%1 rampages into %2</source>
        <translation>%1 läuft Amok gegen %2</translation>
    </message>
    <message>
        <source>%2 tries to escape through %1</source>
        <translation>%2 versucht, durch %1 zu entkommen</translation>
    </message>
    <message>
        <source>%1 is at risk</source>
        <translation>%1 ist in Gefahr</translation>
    </message>
    <message>
        <source>%1 wades into the marsh</source>
        <translation>%1 watet in den Sumpf</translation>
    </message>
    <message>
        <source>The dice give the orders of %1</source>
        <translation>Die Würfel bestimmen die Befehle für %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>No hits</source>
        <translation>Keine Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. %3.</source>
        <translation>%1: %2. %3.</translation>
    </message>
    <message>
        <source>Card drawn by %1: %2.</source>
        <translation>Karte gezogen von %1: %2.</translation>
    </message>
    <message>
        <source>The discards are shuffled into the deck.</source>
        <translation>Die Ablage wird in den Stapel gemischt.</translation>
    </message>
    <message>
        <source>Card played by %1: %2.</source>
        <translation>Karte gespielt von %1: %2.</translation>
    </message>
    <message>
        <source>It counts as %1.</source>
        <translation>Sie zählt als %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 is ordered.</source>
        <translation>%1 erhält einen Befehl.</translation>
    </message>
    <message>
        <source>%1 rallies, and regains a block.</source>
        <translation>%1 sammelt sich und erhält einen Block zurück.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 zieht nach %2.</translation>
    </message>
    <message>
        <source>%1 advances to %2.</source>
        <translation>%1 rückt nach %2 vor.</translation>
    </message>
    <message>
        <source>%1 evades.</source>
        <translation>%1 weicht aus.</translation>
    </message>
    <message>
        <source>%1 is a supported phalanx, so both sides throw together.</source>
        <translation>%1 ist eine unterstützte Phalanx, daher würfeln beide Seiten zugleich.</translation>
    </message>
    <message numerus="yes">
        <source>Each throw cancels %n result(s) of the other.</source>
        <translation>
            <numerusform>Jeder Wurf hebt %n Ergebnis des anderen auf.</numerusform>
            <numerusform>Jeder Wurf hebt %n Ergebnisse des anderen auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ignores %n flag(s).</source>
        <translation>
            <numerusform>%1 ignoriert %n Flagge.</numerusform>
            <numerusform>%1 ignoriert %n Flaggen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 never retreats, and takes %n hit(s) for flags.</source>
        <translation>
            <numerusform>%1 weicht nie zurück und erleidet %n Treffer für Flaggen.</numerusform>
            <numerusform>%1 weicht nie zurück und erleidet %n Treffer für Flaggen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n block(s).</source>
        <translation>
            <numerusform>%1 verliert %n Block.</numerusform>
            <numerusform>%1 verliert %n Blöcke.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is eliminated.</source>
        <translation>%1 wird vernichtet.</translation>
    </message>
    <message>
        <source>%1 falls back to %2.</source>
        <translation>%1 weicht nach %2 zurück.</translation>
    </message>
    <message numerus="yes">
        <source>The retreat of %1 is blocked, %n hex(es) short.</source>
        <translation>
            <numerusform>Der Rückzug von %1 ist blockiert; es fehlt %n Feld.</numerusform>
            <numerusform>Der Rückzug von %1 ist blockiert; es fehlen %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n hex(es) short in its retreat, and tramples those in the way.</source>
        <translation>
            <numerusform>%1 bleibt beim Rückzug %n Feld zu kurz und trampelt nieder, wer im Weg steht.</numerusform>
            <numerusform>%1 bleibt beim Rückzug %n Felder zu kurz und trampelt nieder, wer im Weg steht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The crew of %1 leave the field. It gives no banner.</source>
        <translation>Die Bedienung von %1 verlässt das Feld. Dafür gibt es kein Banner.</translation>
    </message>
    <message>
        <source>%1 has no way out, and falls.</source>
        <translation>%1 hat keinen Ausweg und fällt.</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1 fällt.</translation>
    </message>
    <message>
        <source>%1 escapes to %2.</source>
        <translation>%1 entkommt nach %2.</translation>
    </message>
    <message>
        <source>%1 leaves the field. He gives no banner.</source>
        <translation>%1 verlässt das Feld. Dafür gibt es kein Banner.</translation>
    </message>
    <message>
        <source>A banner to %1, making %2.</source>
        <translation>Ein Banner für %1, nun %2.</translation>
    </message>
    <message numerus="yes">
        <source>Night falls after %n turn(s). The side with more banners wins.</source>
        <translation>
            <numerusform>Nach %n Runde bricht die Nacht herein. Die Seite mit mehr Bannern gewinnt.</numerusform>
            <numerusform>Nach %n Runden bricht die Nacht herein. Die Seite mit mehr Bannern gewinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Austeilen</translation>
    </message>
    <message>
        <source>Orders by %1</source>
        <translation>Befehle: %1</translation>
    </message>
    <message>
        <source>Moves by %1</source>
        <translation>Bewegung: %1</translation>
    </message>
    <message>
        <source>Combat by %1</source>
        <translation>Kampf: %1</translation>
    </message>
    <message>
        <source>Second moves by %1</source>
        <translation>Zweite Bewegung: %1</translation>
    </message>
    <message>
        <source>Draw by %1</source>
        <translation>Nachziehen: %1</translation>
    </message>
    <message>
        <source>Play a card from your hand.</source>
        <translation>Spielen Sie eine Handkarte.</translation>
    </message>
    <message numerus="yes">
        <source>Click a marked piece to order it. You have %n order(s) at most.</source>
        <translation>
            <numerusform>Klicken Sie auf einen markierten Spielstein, um ihn zu befehligen. Sie haben höchstens %n Befehl.</numerusform>
            <numerusform>Klicken Sie auf einen markierten Spielstein, um ihn zu befehligen. Sie haben höchstens %n Befehle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a marked unit to give it a block.</source>
        <translation>Klicken Sie auf eine markierte Einheit, um ihr einen Block zu geben.</translation>
    </message>
    <message>
        <source>Pick an ordered piece, and click a marked hex to move it there.</source>
        <translation>Wählen Sie einen befehligten Spielstein und klicken Sie auf ein markiertes Zielfeld.</translation>
    </message>
    <message>
        <source>Pick an ordered unit. Point at a target to see the odds, and click it to fight.</source>
        <translation>Wählen Sie eine befehligte Einheit. Zeigen Sie auf ein Ziel, um die Chancen zu sehen, und klicken Sie, um zu kämpfen.</translation>
    </message>
    <message>
        <source>%1 may shoot a second time.</source>
        <translation>%1 darf ein zweites Mal schießen.</translation>
    </message>
    <message>
        <source>%2 attacks %1. How does it answer?</source>
        <translation>%2 greift %1 an. Wie lautet die Antwort?</translation>
    </message>
    <message numerus="yes">
        <source>%1 may ignore %n flag(s).</source>
        <translation>
            <numerusform>%1 darf %n Flagge ignorieren.</numerusform>
            <numerusform>%1 darf %n Flaggen ignorieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es). Click where to.</source>
        <translation>
            <numerusform>%1 muss %n Feld zurückweichen. Klicken Sie, wohin.</numerusform>
            <numerusform>%1 muss %n Felder zurückweichen. Klicken Sie, wohin.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 evades. Click where to.</source>
        <translation>%1 weicht aus. Klicken Sie, wohin.</translation>
    </message>
    <message>
        <source>%1 may advance into the hex that it has won.</source>
        <translation>%1 darf in das gewonnene Feld vorrücken.</translation>
    </message>
    <message>
        <source>%1 may ride on one more hex.</source>
        <translation>%1 darf ein Feld weiterreiten.</translation>
    </message>
    <message>
        <source>%1 may attack once more.</source>
        <translation>%1 darf noch einmal angreifen.</translation>
    </message>
    <message>
        <source>End phase</source>
        <translation>Phase beenden</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>%1 befehligen</translation>
    </message>
    <message>
        <source>Rally %1</source>
        <translation>%1 sammeln</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 ziehen</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Auf %1 schießen</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>%1 angreifen</translation>
    </message>
    <message>
        <source>Stand and fight</source>
        <translation>Standhalten</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Ignore none</source>
        <translation>Keine ignorieren</translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n flag(s)</source>
        <translation>
            <numerusform>%n Flagge ignorieren</numerusform>
            <numerusform>%n Flaggen ignorieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Fall back to %1</source>
        <translation>Nach %1 zurückweichen</translation>
    </message>
    <message>
        <source>Leave the field</source>
        <translation>Das Feld verlassen</translation>
    </message>
    <message>
        <source>Advance to %1</source>
        <translation>Nach %1 vorrücken</translation>
    </message>
    <message>
        <source>That card is not in your hand.</source>
        <translation>Diese Karte haben Sie nicht auf der Hand.</translation>
    </message>
    <message>
        <source>That card is played only when one of your units is attacked.</source>
        <translation>Diese Karte wird nur gespielt, wenn eine Ihrer Einheiten angegriffen wird.</translation>
    </message>
    <message>
        <source>This card cannot order %1 now.</source>
        <translation>Diese Karte kann %1 jetzt nicht befehligen.</translation>
    </message>
    <message>
        <source>%1 has no order, or has carried it out.</source>
        <translation>%1 hat keinen Befehl oder hat ihn schon ausgeführt.</translation>
    </message>
    <message>
        <source>%1 cannot get there.</source>
        <translation>%1 kann nicht dorthin gelangen.</translation>
    </message>
    <message>
        <source>%1 cannot fight that piece now.</source>
        <translation>%1 kann diesen Spielstein jetzt nicht bekämpfen.</translation>
    </message>
    <message>
        <source>%1 has no clear line of sight to it.</source>
        <translation>%1 hat keine freie Sichtlinie dorthin.</translation>
    </message>
    <message>
        <source>%1 is next to an enemy, and cannot shoot.</source>
        <translation>%1 steht neben einem Feind und kann nicht schießen.</translation>
    </message>
    <message>
        <source>%1 has charged, and must attack.</source>
        <translation>%1 ist vorgestürmt und muss angreifen.</translation>
    </message>
    <message>
        <source>%1 cannot evade this attack.</source>
        <translation>%1 kann diesem Angriff nicht ausweichen.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n banner(s)</source>
        <translation>
            <numerusform>%1 von %n Banner</numerusform>
            <numerusform>%1 von %n Bannern</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Convention</name>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n rank(s)</source>
        <translation>
            <numerusform>%1 in %n Glied</numerusform>
            <numerusform>%1 in %n Gliedern</numerusform>
        </translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>All troops</source>
        <translation>Alle Truppen</translation>
    </message>
    <message>
        <source>All foot</source>
        <translation>Alles Fußvolk</translation>
    </message>
    <message>
        <source>All horse</source>
        <translation>Alle Reiter</translation>
    </message>
    <message>
        <source>Scales up to</source>
        <translation>Maßstäbe bis</translation>
    </message>
    <message>
        <source>Base size</source>
        <translation>Basengröße</translation>
    </message>
    <message>
        <source>Figures a base</source>
        <translation>Figuren je Base</translation>
    </message>
    <message>
        <source>Bases a unit</source>
        <translation>Basen je Einheit</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Glieder</translation>
    </message>
</context>
<context>
    <name>Conversion</name>
    <message>
        <source>House rules and the turn limit are not carried over.</source>
        <translation>Hausregeln und Rundenlimit werden nicht übernommen.</translation>
    </message>
    <message>
        <source>The handicap is not carried over. Balance the battle again.</source>
        <translation>Das Handicap wird nicht übernommen. Gleichen Sie die Schlacht erneut aus.</translation>
    </message>
    <message>
        <source>unknown troop %1.</source>
        <translation>unbekannte Truppe %1.</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Carry a battle over to other rules, keeping its deployment.</source>
        <translation>Eine Schlacht samt Aufstellung auf andere Regeln übertragen.</translation>
    </message>
    <message>
        <source>SCENARIO</source>
        <translation>SZENARIO</translation>
    </message>
    <message>
        <source>A built-in id, a title in the archive or a TOML file.</source>
        <translation>Eine eingebaute Kennung, ein Titel im Archiv oder eine TOML-Datei.</translation>
    </message>
    <message>
        <source>The rule set to convert it to.</source>
        <translation>Das Regelwerk, in das umgewandelt wird.</translation>
    </message>
    <message>
        <source>RULES</source>
        <translation>REGELN</translation>
    </message>
    <message>
        <source>The TOML file to write.</source>
        <translation>Die zu schreibende TOML-Datei.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Give both --to RULES and --out FILE.</source>
        <translation>Geben Sie sowohl --to REGELN als auch --out DATEI an.</translation>
    </message>
    <message>
        <source>Wrote %1 under %2 to %3.</source>
        <translation>%1 wurde nach %2 in %3 geschrieben.</translation>
    </message>
</context>
<context>
    <name>Crossfire</name>
    <message>
        <source>a stand cannot be both green and veteran.</source>
        <translation>eine Base kann nicht zugleich unerfahren und Veteran sein.</translation>
    </message>
    <message>
        <source>Stands together</source>
        <translation>Basen gemeinsam</translation>
    </message>
    <message>
        <source>At point-blank range</source>
        <translation>Auf kürzeste Distanz</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>Hugging the ground</source>
        <translation>Am Boden liegend</translation>
    </message>
    <message>
        <source>In a bunker</source>
        <translation>Im Bunker</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Festgenagelt</translation>
    </message>
    <message>
        <source>Suppressed</source>
        <translation>Niedergehalten</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Unerfahren</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>Commander&apos;s rating</source>
        <translation>Wert des Führers</translation>
    </message>
    <message>
        <source>a suppressed stand can only rally.</source>
        <translation>eine niedergehaltene Base kann sich nur sammeln.</translation>
    </message>
    <message>
        <source>a pinned stand cannot move into close combat.</source>
        <translation>eine festgenagelte Base kann nicht in den Nahkampf ziehen.</translation>
    </message>
    <message>
        <source>unharmed</source>
        <translation>unversehrt</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>festgenagelt</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>niedergehalten</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>ausgeschaltet</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>hugging the ground</source>
        <translation>am Boden liegend</translation>
    </message>
    <message>
        <source>may not fire until its side has the initiative</source>
        <translation>darf erst feuern, wenn die eigene Seite die Initiative hat</translation>
    </message>
    <message>
        <source>in cover</source>
        <translation>in Deckung</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n Base</numerusform>
            <numerusform>%n Basen</numerusform>
        </translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Platoon</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Starts hidden</source>
        <translation>Beginnt verborgen</translation>
    </message>
    <message>
        <source>Holding it decides the battle</source>
        <translation>Der Besitz entscheidet das Gefecht</translation>
    </message>
    <message>
        <source>In season</source>
        <translation>Bewachsen</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>Stands lost to break</source>
        <translation>Verlorene Basen bis zum Bruch</translation>
    </message>
    <message>
        <source>Hours on the clock</source>
        <translation>Stunden auf der Uhr</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keine Seite</translation>
    </message>
    <message>
        <source>Crops in season</source>
        <translation>Felder stehen hoch</translation>
    </message>
    <message>
        <source>a %1 cannot be an objective, since no stand is ever in it.</source>
        <translation>%1 kann kein Ziel sein, da sich nie eine Base darin befindet.</translation>
    </message>
    <message>
        <source>a side needs a squad, a machine gun or a mortar.</source>
        <translation>eine Seite braucht eine Gruppe, ein Maschinengewehr oder einen Mörser.</translation>
    </message>
    <message>
        <source>this nation&apos;s squads cannot move without a commander. Add a platoon-commander to the side&apos;s units.</source>
        <translation>die Gruppen dieser Nation können ohne Führer nicht ziehen. Fügen Sie den Einheiten der Seite einen platoon-commander hinzu.</translation>
    </message>
    <message>
        <source>%1 cannot hide in the open. Put its centre in a terrain feature.</source>
        <translation>%1 kann sich im Freien nicht verbergen. Setzen Sie die Mitte in ein Geländestück.</translation>
    </message>
    <message>
        <source>a platoon is known by a number, or by up to %1 letters such as &quot;A&quot;.</source>
        <translation>ein Zug wird mit einer Zahl oder mit bis zu %1 Buchstaben wie „A“ bezeichnet.</translation>
    </message>
    <message>
        <source>FO</source>
        <extracomment>On the map: a forward observer, and a company commander.</extracomment>
        <translation>VB</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>Kp</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A commander or an observer, and his side.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>CrossfireGuide</name>
    <message>
        <source>There are no turns. The side with the initiative takes one action after another, with any stand, as often as it likes.</source>
        <translation>Es gibt keine Runden. Die Seite mit der Initiative führt eine Aktion nach der anderen aus, mit jeder Base, so oft sie will.</translation>
    </message>
    <message>
        <source>The initiative passes when a mover is suppressed or killed, when fire neither suppresses nor kills, when a rally or a recon by fire fails, or by choice.</source>
        <translation>Die Initiative wechselt, wenn ein Ziehender niedergehalten oder ausgeschaltet wird, wenn Feuer weder niederhält noch ausschaltet, wenn Sammeln oder Feueraufklärung misslingt, oder freiwillig.</translation>
    </message>
    <message>
        <source>When the defender loses it, throw a die: on %1 or more the clock moves on %2 minutes. With no defender, throw after each pair of initiatives.</source>
        <translation>Verliert der Verteidiger sie, wird gewürfelt: Bei %1 oder mehr rückt die Uhr %2 Minuten vor. Ohne Verteidiger wird nach jedem Initiativenpaar gewürfelt.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Move any distance in a straight line, but do not both enter and leave a feature. Crossing a hedge or wall is a move of its own.</source>
        <translation>Beliebig weit in gerader Linie ziehen, aber ein Geländestück nicht zugleich betreten und verlassen. Eine Hecke oder Mauer zu überqueren ist eine eigene Bewegung.</translation>
    </message>
    <message>
        <source>Stands within %1 stand&apos;s width of a leader may move as a group.</source>
        <translation>Basen im Abstand von %1 Basenbreite um eine Spitze dürfen als Gruppe ziehen.</translation>
    </message>
    <message>
        <source>Each enemy that sees a mover may fire at it once. One that scores no hit may not fire again until its side has the initiative.</source>
        <translation>Jeder Feind, der einen Ziehenden sieht, darf einmal auf ihn feuern. Wer nicht trifft, darf erst wieder feuern, wenn seine Seite die Initiative hat.</translation>
    </message>
    <message>
        <source>A stand may hug the ground for cover, and must get up to move.</source>
        <translation>Eine Base darf sich zur Deckung zu Boden werfen und muss zum Ziehen aufstehen.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>There is no range. Each die hits on %1 or more, or %2 against a bunker. Dice lost for cover: %3. Point-blank is within %4 stand&apos;s width.</source>
        <translation>Es gibt keine Reichweite. Jeder Würfel trifft bei %1 oder mehr, gegen einen Bunker bei %2. Würfelabzug für Deckung: %3. Kürzeste Distanz sind %4 Basenbreite.</translation>
    </message>
    <message>
        <source>Hits from one stand: %1 pins, %2 suppress and %3 kill, as does a second suppression. A pinned stand may not move, and a suppressed one may only rally.</source>
        <translation>Treffer einer Base: %1 nagelt fest, %2 halten nieder und %3 schalten aus, ebenso ein zweites Niederhalten. Eine festgenagelte Base darf nicht ziehen, eine niedergehaltene sich nur sammeln.</translation>
    </message>
    <message>
        <source>A platoon&apos;s stands fire together if within %1 mm of a leader, or if their commander sees them all. Each throws by itself.</source>
        <translation>Die Basen eines Zugs feuern gemeinsam, wenn sie höchstens %1 mm von einer Spitze stehen oder ihr Führer alle sieht. Jede würfelt für sich.</translation>
    </message>
    <message>
        <source>Recon by fire: a die for each stand, and %1 shows what is in a feature.</source>
        <translation>Feueraufklärung: ein Würfel je Base, und eine %1 zeigt, was in einem Geländestück ist.</translation>
    </message>
    <message>
        <source>A mortar fires once an initiative, at what its crew or an observer sees, and never loses the initiative. Its blast reaches %1 stand&apos;s width. Smoke lands on %2 or more, %3 stands wide.</source>
        <translation>Ein Mörser feuert einmal je Initiative auf das, was seine Bedienung oder ein Beobachter sieht, und verliert nie die Initiative. Seine Wirkung reicht %1 Basenbreite. Nebel trifft bei %2 oder mehr, %3 Basen breit.</translation>
    </message>
    <message>
        <source>Rallying</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Green troops rally on %1 or more, regulars on %2 and veterans on %3; the die is %4 if suppressed. Add the rating of a commander within %5 stand&apos;s width.</source>
        <translation>Unerfahrene sammeln sich bei %1 oder mehr, Reguläre bei %2 und Veteranen bei %3; niedergehalten gilt der Wurf %4. Dazu kommt der Wert eines Führers im Umkreis von %5 Basenbreite.</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Squads that reach an enemy unpinned fight it. Each side throws a die, again on a tie, and all the losers fall.</source>
        <translation>Gruppen, die einen Feind erreichen, ohne festgenagelt zu werden, bekämpfen ihn. Jede Seite würfelt, bei Gleichstand erneut, und alle Verlierer fallen.</translation>
    </message>
    <message>
        <source>Add the troop&apos;s factor and a commander&apos;s rating, %1 for each extra squad, %2 if suppressed, %3 if green and %4 if veteran.</source>
        <translation>Dazu kommen der Faktor der Truppe und der Wert eines Führers, %1 je weiterer Gruppe, %2 wenn niedergehalten, %3 wenn unerfahren und %4 für Veteranen.</translation>
    </message>
    <message>
        <source>Hidden stands</source>
        <translation>Verborgene Basen</translation>
    </message>
    <message>
        <source>One is shown when it moves or fires, or an enemy stops in its feature or within a stand&apos;s width.</source>
        <translation>Eine wird aufgedeckt, wenn sie zieht oder feuert oder ein Feind in ihrem Geländestück oder im Abstand einer Basenbreite hält.</translation>
    </message>
    <message>
        <source>%1 will start with the initiative.</source>
        <translation>Die erste Initiative geht an %1.</translation>
    </message>
    <message>
        <source>A side is beaten at once by the loss of so many fighting stands: %1 for %2, and %3 for %4.</source>
        <translation>Eine Seite ist sofort geschlagen, wenn sie so viele Kampfbasen verliert: %1 für %2 und %3 für %4.</translation>
    </message>
    <message numerus="yes">
        <source>After %n hour(s) on the clock, the side with more objectives wins, or else the one further from being beaten.</source>
        <translation>
            <numerusform>Nach %n Stunde auf der Uhr gewinnt die Seite mit mehr Zielen, sonst die, die weiter von der Niederlage entfernt ist.</numerusform>
            <numerusform>Nach %n Stunden auf der Uhr gewinnt die Seite mit mehr Zielen, sonst die, die weiter von der Niederlage entfernt ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n hour(s) on the clock, the side with more objectives wins, or else the defender: %1.</source>
        <translation>
            <numerusform>Nach %n Stunde auf der Uhr gewinnt die Seite mit mehr Zielen, sonst der Verteidiger: %1.</numerusform>
            <numerusform>Nach %n Stunden auf der Uhr gewinnt die Seite mit mehr Zielen, sonst der Verteidiger: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An objective has a dotted border on the map. It belongs to the last side to have had fighting stands alone in it.</source>
        <translation>Ein Ziel hat auf der Karte einen gepunkteten Rand. Es gehört der Seite, die zuletzt allein Kampfbasen darin hatte.</translation>
    </message>
    <message>
        <source>Each of your squads must start every move in sight of its commander.</source>
        <translation>Jede Ihrer Gruppen muss jede Bewegung in Sicht ihres Führers beginnen.</translation>
    </message>
    <message>
        <source>Keep your hidden stands off the table until they are shown. This map is the proof of where they are.</source>
        <translation>Lassen Sie Ihre verborgenen Basen vom Tisch, bis sie aufgedeckt werden. Diese Karte belegt, wo sie stehen.</translation>
    </message>
    <message>
        <source>The initiative belongs to the side, and one player&apos;s failure ends it for all. So act one at a time.</source>
        <translation>Die Initiative gehört der Seite, und der Fehlschlag eines Spielers beendet sie für alle. Handeln Sie daher nacheinander.</translation>
    </message>
    <message>
        <source>Pass a token round the side. Its holder takes up to three actions, or none, and hands it on.</source>
        <translation>Reichen Sie eine Marke herum. Wer sie hält, führt bis zu drei Aktionen aus, oder keine, und gibt sie weiter.</translation>
    </message>
    <message>
        <source>When the side next has the initiative, the token starts with the player after the one who lost it.</source>
        <translation>Hat die Seite wieder die Initiative, beginnt die Marke beim Spieler nach dem, der sie verlor.</translation>
    </message>
    <message>
        <source>Everyone watches the enemy&apos;s moves. Call out to fire, and the mover stops at once.</source>
        <translation>Alle beobachten die Bewegungen des Feindes. Rufen Sie, um zu feuern, und der Ziehende hält sofort an.</translation>
    </message>
    <message>
        <source>Any observer may call any of the side&apos;s mortars. The chief decides if two players want the same one.</source>
        <translation>Jeder Beobachter darf jeden Mörser der Seite anfordern. Wollen zwei Spieler denselben, entscheidet der Oberbefehlshaber.</translation>
    </message>
    <message>
        <source>A length of string, for lines of sight. No ruler is needed</source>
        <translation>Ein Stück Schnur für Sichtlinien. Ein Maßband ist nicht nötig</translation>
    </message>
    <message>
        <source>Markers for pinned, suppressed, ground-hugging and no fire</source>
        <translation>Marken für festgenagelt, niedergehalten, am Boden und kein Feuer</translation>
    </message>
    <message>
        <source>Cotton wool for smoke</source>
        <translation>Watte für Nebel</translation>
    </message>
    <message>
        <source>A token for each side, to show whose action it is</source>
        <translation>Eine Marke je Seite, die zeigt, wer am Zug ist</translation>
    </message>
    <message>
        <source>Adds %1 to a rally or a close combat beside him.</source>
        <translation>Gibt %1 auf Sammeln oder Nahkampf neben ihm.</translation>
    </message>
    <message>
        <source>Calls mortar fire on what he sees.</source>
        <translation>Fordert Mörserfeuer auf das an, was er sieht.</translation>
    </message>
    <message>
        <source>%1: rallies on %2+.</source>
        <translation>%1: sammelt sich bei %2+.</translation>
    </message>
    <message>
        <source>%1 dice. Missions: %2.</source>
        <translation>%1 Würfel. Feueraufträge: %2.</translation>
    </message>
    <message>
        <source>%1 dice, or %2 at point-blank range.</source>
        <translation>%1 Würfel, auf kürzeste Distanz %2.</translation>
    </message>
    <message>
        <source>Tick a stand&apos;s box when it is killed. A mortar has a box for each mission; strike it out if it is killed.</source>
        <translation>Das Kästchen einer Base ankreuzen, wenn sie ausgeschaltet ist. Ein Mörser hat ein Kästchen je Feuerauftrag; streichen Sie ihn, wenn er ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Die Uhr</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Stands lost: %1</source>
        <translation>Verlorene Basen: %1</translation>
    </message>
    <message>
        <source>A turn here is one initiative for each side.</source>
        <translation>Eine Runde ist hier eine Initiative je Seite.</translation>
    </message>
    <message>
        <source>%1 dice.</source>
        <translation>%1 Würfel.</translation>
    </message>
</context>
<context>
    <name>CrossfireWording</name>
    <message>
        <source>the %1</source>
        <extracomment>%1 is a kind of terrain.</extracomment>
        <translation>%1</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>needing %1</source>
        <translation>nötig: %1</translation>
    </message>
    <message>
        <source>needing %1 or more</source>
        <translation>nötig: %1 oder mehr</translation>
    </message>
    <message>
        <source>dice %1 at point-blank range</source>
        <translation>Würfel %1 auf kürzeste Distanz</translation>
    </message>
    <message>
        <source>dice %1 for cover</source>
        <translation>Würfel %1 für Deckung</translation>
    </message>
    <message>
        <source>dice %1 against a bunker</source>
        <translation>Würfel %1 gegen einen Bunker</translation>
    </message>
    <message>
        <source>%1 for the commander</source>
        <translation>%1 für den Führer</translation>
    </message>
    <message>
        <source>%1 for quality</source>
        <translation>%1 für Qualität</translation>
    </message>
    <message>
        <source>%1 for their weapons</source>
        <translation>%1 für die Waffen</translation>
    </message>
    <message>
        <source>%1 for being suppressed</source>
        <translation>%1, weil niedergehalten</translation>
    </message>
    <message>
        <source>%1 for numbers</source>
        <translation>%1 für Überzahl</translation>
    </message>
    <message>
        <source>rolls %1</source>
        <translation>würfelt %1</translation>
    </message>
    <message>
        <source>rolls %1 (%2)</source>
        <translation>würfelt %1 (%2)</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>keine Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads a group move of %n stand(s).</source>
        <translation>
            <numerusform>%1 führt eine Gruppenbewegung mit %n Base an.</numerusform>
            <numerusform>%1 führt eine Gruppenbewegung mit %n Basen an.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 moves %2.</source>
        <translation>%1 zieht %2.</translation>
    </message>
    <message>
        <source>%1 moves %2, onto %3.</source>
        <translation>%1 zieht %2, auf: %3.</translation>
    </message>
    <message>
        <source>%1 moves %2, into %3.</source>
        <translation>%1 zieht %2, hinein in: %3.</translation>
    </message>
    <message>
        <source>%1 moves %2, up to %3.</source>
        <translation>%1 zieht %2, heran an: %3.</translation>
    </message>
    <message>
        <source>%1 crosses %2.</source>
        <translation>%1 überquert: %2.</translation>
    </message>
    <message>
        <source>%1 retreats, safe from fire until it has left %2.</source>
        <translation>%1 zieht sich zurück, vor Feuer sicher bis zum Verlassen von: %2.</translation>
    </message>
    <message>
        <source>%1 hugs the ground.</source>
        <translation>%1 wirft sich zu Boden.</translation>
    </message>
    <message>
        <source>%1 stands up.</source>
        <translation>%1 steht auf.</translation>
    </message>
    <message>
        <source>%1 closes with %2.</source>
        <translation>%1 geht gegen %2 in den Nahkampf.</translation>
    </message>
    <message>
        <source>%1 is revealed on %2.</source>
        <translation>%1 wird entdeckt (%2).</translation>
    </message>
    <message>
        <source>%1 is revealed in %2.</source>
        <translation>%1 wird entdeckt (%2).</translation>
    </message>
    <message numerus="yes">
        <source>%1 leads a fire group of %n stand(s) against %2.</source>
        <translation>
            <numerusform>%1 führt eine Feuergruppe aus %n Base gegen %2.</numerusform>
            <numerusform>%1 führt eine Feuergruppe aus %n Basen gegen %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 directs a crossfire of %n stand(s) against %2.</source>
        <translation>
            <numerusform>%1 leitet ein Kreuzfeuer aus %n Base gegen %2.</numerusform>
            <numerusform>%1 leitet ein Kreuzfeuer aus %n Basen gegen %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fires at %2 and %3.</source>
        <translation>%1 feuert auf %2 und %3.</translation>
    </message>
    <message>
        <source>%1 fires at %2 as it moves, and %3.</source>
        <translation>%1 feuert auf %2 in der Bewegung und %3.</translation>
    </message>
    <message>
        <source>%1 may not fire again until its side has the initiative.</source>
        <translation>%1 darf erst wieder feuern, wenn die eigene Seite die Initiative hat.</translation>
    </message>
    <message>
        <source>%1 calls for %2.</source>
        <translation>%1 fordert %2 an.</translation>
    </message>
    <message>
        <source>%1 bombards %2 and %3.</source>
        <translation>%1 beschießt %2 und %3.</translation>
    </message>
    <message>
        <source>%1 also catches %2, and %3.</source>
        <translation>%1 erfasst auch %2 und %3.</translation>
    </message>
    <message>
        <source>%1 is down to its last mission.</source>
        <translation>%1 hat nur noch einen Feuerauftrag.</translation>
    </message>
    <message>
        <source>%1 fires smoke at %2 and %3: it lands.</source>
        <translation>%1 schießt Nebel auf %2 und %3: Er liegt im Ziel.</translation>
    </message>
    <message>
        <source>%1 fires smoke at %2 and %3: it goes astray.</source>
        <translation>%1 schießt Nebel auf %2 und %3: Er geht fehl.</translation>
    </message>
    <message>
        <source>The smoke laid by %1 lifts.</source>
        <translation>Der Nebel von %1 verzieht sich.</translation>
    </message>
    <message>
        <source>%1 leads a recon by fire on %2 and %3.</source>
        <translation>%1 führt eine Feueraufklärung (%2) und %3.</translation>
    </message>
    <message>
        <source>Nobody is hiding in %1.</source>
        <translation>Dort verbirgt sich niemand: %1.</translation>
    </message>
    <message>
        <source>%1 is pinned.</source>
        <translation>%1 ist festgenagelt.</translation>
    </message>
    <message>
        <source>%1 is suppressed.</source>
        <translation>%1 ist niedergehalten.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>%1 is suppressed again, and so is killed.</source>
        <translation>%1 wird erneut niedergehalten und ist damit ausgeschaltet.</translation>
    </message>
    <message>
        <source>%1 %2 and rallies.</source>
        <translation>%1 %2 und sammelt sich.</translation>
    </message>
    <message>
        <source>%1 %2 and fails to rally.</source>
        <translation>%1 %2 und sammelt sich nicht.</translation>
    </message>
    <message>
        <source>In close combat %1 %2: %3 in all.</source>
        <translation>Nahkampf: %1 %2, insgesamt %3.</translation>
    </message>
    <message>
        <source>The scores are equal, so both roll again.</source>
        <translation>Gleichstand, beide würfeln erneut.</translation>
    </message>
    <message>
        <source>%1 is killed in close combat.</source>
        <translation>%1 wird im Nahkampf ausgeschaltet.</translation>
    </message>
    <message>
        <source>Control of %2 passes to %1.</source>
        <translation>%2 geht an %1 über.</translation>
    </message>
    <message>
        <source>The initiative is given up by %1.</source>
        <translation>Initiative abgegeben: %1.</translation>
    </message>
    <message>
        <source>The initiative is lost by %1.</source>
        <translation>Initiative verloren: %1.</translation>
    </message>
    <message>
        <source>The clock %1 and moves on.</source>
        <translation>Die Uhr %1 und rückt vor.</translation>
    </message>
    <message>
        <source>The clock %1 and moves on: %2 to go.</source>
        <translation>Die Uhr %1 und rückt vor: noch %2.</translation>
    </message>
    <message>
        <source>The clock %1 and stands still.</source>
        <translation>Die Uhr %1 und bleibt stehen.</translation>
    </message>
    <message>
        <source>Time is up, after %1.</source>
        <translation>Die Zeit ist um, nach %1.</translation>
    </message>
    <message numerus="yes">
        <source>The force of %1 has lost %n stand(s), and breaks.</source>
        <translation>
            <numerusform>%1: Die Truppe hat %n Base verloren und bricht.</numerusform>
            <numerusform>%1: Die Truppe hat %n Basen verloren und bricht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative %1: %2</source>
        <translation>Initiative %1: %2</translation>
    </message>
    <message>
        <source>Initiative with %1</source>
        <translation>Initiative: %1</translation>
    </message>
    <message>
        <source>Pick a stand to see what it sees. Drag it to move, click an enemy to fire, or drop it on one to assault. Draw a box round several to act together.</source>
        <translation>Wählen Sie eine Base, um zu sehen, was sie sieht. Ziehen bewegt sie, ein Klick auf einen Feind feuert, Ablegen auf ihm stürmt. Ein Rahmen um mehrere lässt sie gemeinsam handeln.</translation>
    </message>
    <message>
        <source>%1 is on the move and in your sights. Fire now, or wait for a better shot.</source>
        <translation>%1 ist in Bewegung und in Ihrem Visier. Feuern Sie jetzt oder warten Sie auf einen besseren Schuss.</translation>
    </message>
    <message>
        <source>%1 is ending its move. If any of your stands can fire at it, this is their last chance.</source>
        <translation>%1 beendet die Bewegung. Wenn eine Ihrer Basen darauf feuern kann, ist dies die letzte Gelegenheit.</translation>
    </message>
    <message>
        <source>north %1</source>
        <translation>%1 nach Norden</translation>
    </message>
    <message>
        <source>north-east %1</source>
        <translation>%1 nach Nordosten</translation>
    </message>
    <message>
        <source>east %1</source>
        <translation>%1 nach Osten</translation>
    </message>
    <message>
        <source>south-east %1</source>
        <translation>%1 nach Südosten</translation>
    </message>
    <message>
        <source>south %1</source>
        <translation>%1 nach Süden</translation>
    </message>
    <message>
        <source>south-west %1</source>
        <translation>%1 nach Südwesten</translation>
    </message>
    <message>
        <source>west %1</source>
        <translation>%1 nach Westen</translation>
    </message>
    <message>
        <source>north-west %1</source>
        <translation>%1 nach Nordwesten</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Retreat %1</source>
        <translation>Rückzug: %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Ziehen: %1</translation>
    </message>
    <message>
        <source>Cross %1</source>
        <translation>Überqueren: %1</translation>
    </message>
    <message>
        <source>Retreat to %1</source>
        <translation>Rückzug nach: %1</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 ziehen</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Auf %1 feuern</translation>
    </message>
    <message>
        <source>Crossfire at %1 with %2</source>
        <translation>Kreuzfeuer auf %1 mit %2</translation>
    </message>
    <message>
        <source>Fire at %1 with %2</source>
        <translation>Mit %2 auf %1 feuern</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, %n mission(s) left)</source>
        <translation>
            <numerusform>%1 (%2, noch %n Feuerauftrag)</numerusform>
            <numerusform>%1 (%2, noch %n Feueraufträge)</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass the initiative</source>
        <translation>Initiative abgeben</translation>
    </message>
    <message>
        <source>Assault %1</source>
        <translation>%1 stürmen</translation>
    </message>
    <message>
        <source>Hug the ground</source>
        <translation>Zu Boden werfen</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>Aufstehen</translation>
    </message>
    <message numerus="yes">
        <source>Recon by fire with %n stand(s): %1</source>
        <translation>
            <numerusform>Feueraufklärung mit %n Base: %1</numerusform>
            <numerusform>Feueraufklärung mit %n Basen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Bombard %1</source>
        <translation>%1 beschießen</translation>
    </message>
    <message>
        <source>Smoke on %1</source>
        <translation>Nebel auf %1</translation>
    </message>
    <message>
        <source>Wait for a better shot</source>
        <translation>Auf besseren Schuss warten</translation>
    </message>
    <message>
        <source>Let it pass</source>
        <translation>Passieren lassen</translation>
    </message>
    <message>
        <source>%1 is pinned. It may fire or rally, but not move.</source>
        <translation>%1 ist festgenagelt und darf feuern oder sich sammeln, aber nicht ziehen.</translation>
    </message>
    <message>
        <source>%1 is suppressed, and may only rally.</source>
        <translation>%1 ist niedergehalten und darf sich nur sammeln.</translation>
    </message>
    <message>
        <source>%1 is hugging the ground, and must stand up first.</source>
        <translation>%1 liegt am Boden und muss erst aufstehen.</translation>
    </message>
    <message>
        <source>%1 cannot move while it cannot see its commander.</source>
        <translation>%1 kann ohne Sicht auf den Führer nicht ziehen.</translation>
    </message>
    <message>
        <source>A group must be of one platoon, and all within %1 of one of its stands.</source>
        <translation>Eine Gruppe muss aus einem Zug stammen und ganz innerhalb von %1 um eine ihrer Basen stehen.</translation>
    </message>
    <message>
        <source>%1 must stop in the %2: it cannot enter and leave it in one move.</source>
        <translation>%1 muss hier halten (%2): Betreten und Verlassen geht nicht in einer Bewegung.</translation>
    </message>
    <message>
        <source>%1 must stop against the %2. Crossing it is a move of its own.</source>
        <translation>%1 muss davor halten (%2). Das Überqueren ist eine eigene Bewegung.</translation>
    </message>
    <message>
        <source>%1 has already left that place in this initiative.</source>
        <translation>%1 hat diesen Ort in dieser Initiative schon verlassen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has made %n move(s), which is all that one initiative allows.</source>
        <translation>
            <numerusform>%1 hat %n Bewegung gemacht; mehr erlaubt eine Initiative nicht.</numerusform>
            <numerusform>%1 hat %n Bewegungen gemacht; mehr erlaubt eine Initiative nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may touch %2 only by assaulting it.</source>
        <translation>%1 darf %2 nur im Sturmangriff berühren.</translation>
    </message>
    <message>
        <source>A retreat must take %1 out of its feature, toward its own edge of the table.</source>
        <translation>Ein Rückzug muss %1 aus dem Geländestück hinaus zur eigenen Tischkante führen.</translation>
    </message>
    <message>
        <source>%1 cannot assault. Only squads do, perhaps with a commander.</source>
        <translation>%1 kann nicht stürmen. Das tun nur Gruppen, gegebenenfalls mit einem Führer.</translation>
    </message>
    <message>
        <source>%1 cannot reach %2 in one straight move.</source>
        <translation>%1 kann %2 nicht in einer geraden Bewegung erreichen.</translation>
    </message>
    <message>
        <source>%1 is not in open ground.</source>
        <translation>%1 steht nicht in offenem Gelände.</translation>
    </message>
    <message>
        <source>%1 is on its feet already.</source>
        <translation>%1 steht bereits.</translation>
    </message>
    <message>
        <source>%1 has done that already in this initiative.</source>
        <translation>%1 hat das in dieser Initiative schon getan.</translation>
    </message>
    <message>
        <source>%1 missed, and may not fire until its side has the initiative.</source>
        <translation>%1 hat verfehlt und darf erst feuern, wenn die eigene Seite die Initiative hat.</translation>
    </message>
    <message>
        <source>%1 cannot see into that feature.</source>
        <translation>%1 kann nicht in dieses Geländestück sehen.</translation>
    </message>
    <message>
        <source>%1 cannot see %2.</source>
        <translation>%1 kann %2 nicht sehen.</translation>
    </message>
    <message>
        <source>Fire into or out of a depression must come from, or go to, a hill.</source>
        <translation>Feuer in eine Senke muss von einem Hügel kommen, Feuer aus ihr auf einen Hügel gehen.</translation>
    </message>
    <message>
        <source>%1 cannot be picked out while he is with his men.</source>
        <translation>%1 kann nicht gezielt beschossen werden, solange er bei seinen Männern ist.</translation>
    </message>
    <message>
        <source>Stands fire together only if all are within %1 of one of them, or are of one platoon and in sight of their commander.</source>
        <translation>Basen feuern nur gemeinsam, wenn alle innerhalb von %1 um eine von ihnen stehen oder zu einem Zug gehören und ihren Führer sehen.</translation>
    </message>
    <message>
        <source>You may only fire at %1, or hold your fire.</source>
        <translation>Sie dürfen nur auf %1 feuern oder das Feuer zurückhalten.</translation>
    </message>
    <message>
        <source>%1 has fired at %2 already in this move.</source>
        <translation>%1 hat in dieser Bewegung schon auf %2 gefeuert.</translation>
    </message>
    <message>
        <source>No enemy can be hidden there.</source>
        <translation>Dort kann sich kein Feind verbergen.</translation>
    </message>
    <message>
        <source>%1 is neither pinned nor suppressed.</source>
        <translation>%1 ist weder festgenagelt noch niedergehalten.</translation>
    </message>
    <message>
        <source>%1 is not a mortar.</source>
        <translation>%1 ist kein Mörser.</translation>
    </message>
    <message>
        <source>%1 has fired all its missions.</source>
        <translation>%1 hat alle Feueraufträge verschossen.</translation>
    </message>
    <message>
        <source>Neither %1 nor an observer can see the target.</source>
        <translation>Weder %1 noch ein Beobachter kann das Ziel sehen.</translation>
    </message>
    <message>
        <source>These stands cannot act together in that way. Pick one of them.</source>
        <translation>Diese Basen können so nicht gemeinsam handeln. Wählen Sie eine davon.</translation>
    </message>
    <message>
        <source>%1 fires at %2.</source>
        <translation>%1 feuert auf %2.</translation>
    </message>
    <message>
        <source>%1 bombards %2.</source>
        <translation>%1 beschießt %2.</translation>
    </message>
    <message>
        <source>%1 fires smoke.</source>
        <translation>%1 schießt Nebel.</translation>
    </message>
    <message>
        <source>%1 leads a recon by fire, with a die for each stand.</source>
        <translation>%1 führt eine Feueraufklärung mit einem Würfel je Base.</translation>
    </message>
    <message>
        <source>%1 tries to rally.</source>
        <translation>%1 versucht, sich zu sammeln.</translation>
    </message>
    <message>
        <source>%1 fights %2 in close combat.</source>
        <translation>%1 kämpft gegen %2 im Nahkampf.</translation>
    </message>
    <message>
        <source>The clock may move on.</source>
        <translation>Die Uhr rückt vielleicht vor.</translation>
    </message>
    <message>
        <source>Lost %1 (breaks at %2)</source>
        <translation>Verloren: %1 (bricht bei %2)</translation>
    </message>
    <message>
        <source>Objectives %1 of %2</source>
        <translation>Ziele: %1 von %2</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>%1 verborgen</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>noch %1</translation>
    </message>
</context>
<context>
    <name>CutoutSheets</name>
    <message>
        <source>Print at actual size, not fitted to the page. This line is then %1 mm long.</source>
        <translation>In Originalgröße drucken, nicht an die Seite angepasst. Diese Linie ist dann %1 mm lang.</translation>
    </message>
    <message>
        <source>Each label is as wide as one base of its unit. Cut it out, and stick it to the rear edge.</source>
        <translation>Jedes Etikett ist so breit wie eine Base seiner Einheit. Ausschneiden und an die Hinterkante kleben.</translation>
    </message>
    <message>
        <source>Glue the pages to card, and cut out the counters. Each is a base at true size, with a dark line along its front.</source>
        <translation>Die Seiten auf Karton kleben und die Marken ausschneiden. Jede ist eine Base in Originalgröße, mit einer dunklen Linie an der Front.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is too large for the paper. Cut %n base(s) of %2 from card.</source>
        <translation>
            <numerusform>%1 ist zu groß für das Papier. Schneiden Sie %n Base zu %2 aus Karton.</numerusform>
            <numerusform>%1 ist zu groß für das Papier. Schneiden Sie %n Basen zu %2 aus Karton.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>WRG and DBx</source>
        <translation>WRG und DBx</translation>
    </message>
    <message>
        <source>Impetus</source>
        <translation>Impetus</translation>
    </message>
    <message>
        <source>Warmaster</source>
        <translation>Warmaster</translation>
    </message>
    <message>
        <source>Warhammer</source>
        <translation>Warhammer</translation>
    </message>
    <message>
        <source>Hail Caesar</source>
        <translation>Hail Caesar</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Crossfire</translation>
    </message>
    <message>
        <source>The Die is Cast</source>
        <translation>The Die is Cast</translation>
    </message>
    <message>
        <source>Equal frontages</source>
        <translation>Gleiche Frontbreiten</translation>
    </message>
    <message>
        <source>Any basing</source>
        <translation>Beliebige Basierung</translation>
    </message>
    <message>
        <source>Caesarian Roman</source>
        <translation>Römer Caesars</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Fighting value</source>
        <translation>Kampfwert</translation>
    </message>
    <message>
        <source>Generals</source>
        <translation>Generäle</translation>
    </message>
    <message>
        <source>Line foot</source>
        <translation>Linieninfanterie</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>Light troops</source>
        <translation>Leichte Truppen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnittlich</translation>
    </message>
    <message>
        <source>Uninspired</source>
        <translation>Einfallslos</translation>
    </message>
    <message>
        <source>Inspired</source>
        <translation>Begabt</translation>
    </message>
    <message>
        <source>Julius Caesar</source>
        <translation>Julius Caesar</translation>
    </message>
    <message>
        <source>Legionaries</source>
        <translation>Legionäre</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>Raw recruits</source>
        <translation>Rekruten</translation>
    </message>
    <message>
        <source>Auxiliary foot</source>
        <translation>Hilfstruppen zu Fuß</translation>
    </message>
    <message>
        <source>Cretan archers</source>
        <translation>Kretische Bogenschützen</translation>
    </message>
    <message>
        <source>Balearic slingers</source>
        <translation>Balearische Schleuderer</translation>
    </message>
    <message>
        <source>Javelinmen</source>
        <translation>Speerwerfer</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Unausgebildet</translation>
    </message>
    <message>
        <source>Gallic horse</source>
        <translation>Gallische Reiter</translation>
    </message>
    <message>
        <source>German horse</source>
        <translation>Germanische Reiter</translation>
    </message>
    <message>
        <source>Numidian horse</source>
        <translation>Numidische Reiter</translation>
    </message>
    <message>
        <source>Juba&apos;s Numidians</source>
        <translation>Jubas Numider</translation>
    </message>
    <message>
        <source>Numidian light horse</source>
        <translation>Numidische leichte Reiter</translation>
    </message>
    <message>
        <source>Numidian javelinmen</source>
        <translation>Numidische Speerwerfer</translation>
    </message>
    <message>
        <source>African elephants</source>
        <translation>Afrikanische Elefanten</translation>
    </message>
    <message>
        <source>Carthaginian</source>
        <translation>Karthager</translation>
    </message>
    <message>
        <source>Elephants and chariots</source>
        <translation>Elefanten und Streitwagen</translation>
    </message>
    <message>
        <source>Hannibal</source>
        <translation>Hannibal</translation>
    </message>
    <message>
        <source>Libyan spearmen</source>
        <translation>Libysche Speerträger</translation>
    </message>
    <message>
        <source>Citizen levy</source>
        <translation>Bürgeraufgebot</translation>
    </message>
    <message>
        <source>Spanish scutarii</source>
        <translation>Spanische Scutarii</translation>
    </message>
    <message>
        <source>Gallic warriors</source>
        <translation>Gallische Krieger</translation>
    </message>
    <message>
        <source>Spanish caetrati</source>
        <translation>Spanische Caetrati</translation>
    </message>
    <message>
        <source>Libyan javelinmen</source>
        <translation>Libysche Speerwerfer</translation>
    </message>
    <message>
        <source>Punic horse</source>
        <translation>Punische Reiter</translation>
    </message>
    <message>
        <source>Spanish and Gallic horse</source>
        <translation>Spanische und gallische Reiter</translation>
    </message>
    <message>
        <source>Italian allies</source>
        <translation>Italische Verbündete</translation>
    </message>
    <message>
        <source>Bruttian foot</source>
        <translation>Bruttisches Fußvolk</translation>
    </message>
    <message>
        <source>Campanian horse</source>
        <translation>Kampanische Reiter</translation>
    </message>
    <message>
        <source>Gallic</source>
        <translation>Gallier</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Krieger</translation>
    </message>
    <message>
        <source>Sworn retainers</source>
        <translation>Gefolgsleute</translation>
    </message>
    <message>
        <source>Gaesatae</source>
        <translation>Gaesaten</translation>
    </message>
    <message>
        <source>Slingers</source>
        <translation>Schleuderer</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Bogenschützen</translation>
    </message>
    <message>
        <source>Noble horse</source>
        <translation>Adelsreiter</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>German allies</source>
        <translation>Germanische Verbündete</translation>
    </message>
    <message>
        <source>German warriors</source>
        <translation>Germanische Krieger</translation>
    </message>
    <message>
        <source>German infantry</source>
        <translation>Deutsche Infanterie</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>Company commander</source>
        <translation>Kompaniechef</translation>
    </message>
    <message>
        <source>Platoon commander</source>
        <translation>Zugführer</translation>
    </message>
    <message>
        <source>Rifle squad</source>
        <translation>Schützengruppe</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Regulär</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Unerfahren</translation>
    </message>
    <message>
        <source>Submachine-gun squad</source>
        <translation>MP-Gruppe</translation>
    </message>
    <message>
        <source>Heavy machine gun</source>
        <translation>Schweres Maschinengewehr</translation>
    </message>
    <message>
        <source>Light mortar</source>
        <translation>Leichter Mörser</translation>
    </message>
    <message>
        <source>Medium mortar</source>
        <translation>Mittlerer Mörser</translation>
    </message>
    <message>
        <source>Heavy mortar</source>
        <translation>Schwerer Mörser</translation>
    </message>
    <message>
        <source>Greek hoplite</source>
        <translation>Griechische Hoplitenarmee</translation>
    </message>
    <message>
        <source>Epaminondas</source>
        <translation>Epameinondas</translation>
    </message>
    <message>
        <source>Hoplites</source>
        <translation>Hopliten</translation>
    </message>
    <message>
        <source>Spartiates</source>
        <translation>Spartiaten</translation>
    </message>
    <message>
        <source>Sacred Band</source>
        <translation>Heilige Schar</translation>
    </message>
    <message>
        <source>Peltasts</source>
        <translation>Peltasten</translation>
    </message>
    <message>
        <source>Psiloi</source>
        <translation>Psiloi</translation>
    </message>
    <message>
        <source>Citizen horse</source>
        <translation>Bürgerreiter</translation>
    </message>
    <message>
        <source>Thessalian allies</source>
        <translation>Thessalische Verbündete</translation>
    </message>
    <message>
        <source>Thessalian horse</source>
        <translation>Thessalische Reiter</translation>
    </message>
    <message>
        <source>Thessalian light horse</source>
        <translation>Thessalische leichte Reiter</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>Makedonen</translation>
    </message>
    <message>
        <source>Alexander</source>
        <translation>Alexander</translation>
    </message>
    <message>
        <source>Foot companions</source>
        <translation>Pezhetairen</translation>
    </message>
    <message>
        <source>Hypaspists</source>
        <translation>Hypaspisten</translation>
    </message>
    <message>
        <source>Greek hoplites</source>
        <translation>Griechische Hopliten</translation>
    </message>
    <message>
        <source>Agrianians</source>
        <translation>Agrianen</translation>
    </message>
    <message>
        <source>Thracian peltasts</source>
        <translation>Thrakische Peltasten</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Hetairen</translation>
    </message>
    <message>
        <source>Prodromoi</source>
        <translation>Prodromoi</translation>
    </message>
    <message>
        <source>Horse archers</source>
        <translation>Berittene Bogenschützen</translation>
    </message>
    <message>
        <source>Indian elephants</source>
        <translation>Indische Elefanten</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Perser</translation>
    </message>
    <message>
        <source>Immortals</source>
        <translation>Unsterbliche</translation>
    </message>
    <message>
        <source>Sparabara</source>
        <translation>Sparabara</translation>
    </message>
    <message>
        <source>Kardakes</source>
        <translation>Kardaken</translation>
    </message>
    <message>
        <source>Greek mercenaries</source>
        <translation>Griechische Söldner</translation>
    </message>
    <message>
        <source>Subject levies</source>
        <translation>Aufgebote der Untertanen</translation>
    </message>
    <message>
        <source>Takabara</source>
        <translation>Takabara</translation>
    </message>
    <message>
        <source>Persian horse</source>
        <translation>Persische Reiter</translation>
    </message>
    <message>
        <source>Armoured Saka horse</source>
        <translation>Gepanzerte sakische Reiter</translation>
    </message>
    <message>
        <source>Scythed chariots</source>
        <translation>Sichelwagen</translation>
    </message>
    <message>
        <source>Polybian Roman</source>
        <translation>Polybianische Römer</translation>
    </message>
    <message>
        <source>Scipio Africanus</source>
        <translation>Scipio Africanus</translation>
    </message>
    <message>
        <source>Hastati</source>
        <translation>Hastati</translation>
    </message>
    <message>
        <source>Principes</source>
        <translation>Principes</translation>
    </message>
    <message>
        <source>Triarii</source>
        <translation>Triarier</translation>
    </message>
    <message>
        <source>Italian allied foot</source>
        <translation>Italisches Bundesfußvolk</translation>
    </message>
    <message>
        <source>Velites</source>
        <translation>Veliten</translation>
    </message>
    <message>
        <source>Equites</source>
        <translation>Equites</translation>
    </message>
    <message>
        <source>Italian allied horse</source>
        <translation>Italische Bundesreiter</translation>
    </message>
    <message>
        <source>Numidian allies</source>
        <translation>Numidische Verbündete</translation>
    </message>
    <message>
        <source>Successor</source>
        <translation>Diadochen</translation>
    </message>
    <message>
        <source>Phalangites</source>
        <translation>Phalangiten</translation>
    </message>
    <message>
        <source>Silver shields</source>
        <translation>Silberschilde</translation>
    </message>
    <message>
        <source>Mercenary hoplites</source>
        <translation>Söldnerhopliten</translation>
    </message>
    <message>
        <source>Galatians</source>
        <translation>Galater</translation>
    </message>
    <message>
        <source>Thureophoroi</source>
        <translation>Thureophoroi</translation>
    </message>
    <message>
        <source>Line horse</source>
        <translation>Linienreiter</translation>
    </message>
    <message>
        <source>Cataphracts</source>
        <translation>Kataphrakten</translation>
    </message>
    <message>
        <source>Tarentine horse</source>
        <translation>Tarentinische Reiter</translation>
    </message>
    <message>
        <source>US infantry</source>
        <translation>US-Infanterie</translation>
    </message>
    <message>
        <source>Commands &amp; Colors: Ancients</source>
        <translation>Commands &amp; Colors: Ancients</translation>
    </message>
    <message>
        <source>A card-driven game on 113 hexes. A card orders a few units, dice with symbols decide their fights, and each unit destroyed wins a banner. The base game follows players&apos; accounts of it. The Phalanx follows its author&apos;s text: it never retreats, and while supported it throws at the same time as its attacker.</source>
        <translation>Ein kartengesteuertes Spiel auf 113 Hexfeldern. Eine Karte befehligt einige Einheiten, Symbolwürfel entscheiden ihre Kämpfe, und jede vernichtete Einheit bringt ein Banner. Das Grundspiel folgt den Berichten von Spielern. Die Phalanx folgt dem Text ihres Autors: Sie weicht nie zurück und würfelt, solange sie unterstützt ist, zugleich mit ihrem Angreifer.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Phalanxes fight by the Phalanx variant</source>
        <translation>Phalangen kämpfen nach der Phalanx-Variante</translation>
    </message>
    <message>
        <source>Official rule: an unsupported phalanx battles back weakly against legionaries</source>
        <translation>Offizielle Regel: Eine Phalanx ohne Unterstützung schlägt gegen Legionäre nur schwach zurück</translation>
    </message>
    <message>
        <source>Its dice under the official rule</source>
        <translation>Ihre Würfel nach der offiziellen Regel</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Leichte Infanterie</translation>
    </message>
    <message>
        <source>Bows</source>
        <translation>Bogner</translation>
    </message>
    <message>
        <source>Slings</source>
        <translation>Schleudern</translation>
    </message>
    <message>
        <source>Auxilia</source>
        <translation>Auxilia</translation>
    </message>
    <message>
        <source>Medium infantry</source>
        <translation>Mittlere Infanterie</translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <translation>Schwere Infanterie</translation>
    </message>
    <message>
        <source>Phalanx</source>
        <translation>Phalanx</translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <translation>Leichte Kavallerie</translation>
    </message>
    <message>
        <source>Bow cavalry</source>
        <translation>Bogenreiter</translation>
    </message>
    <message>
        <source>Medium cavalry</source>
        <translation>Mittlere Kavallerie</translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <translation>Schwere Kavallerie</translation>
    </message>
    <message>
        <source>Camels</source>
        <translation>Kamele</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Elefanten</translation>
    </message>
    <message>
        <source>War machines</source>
        <translation>Kriegsmaschinen</translation>
    </message>
    <message>
        <source>Class (1 light, 2 medium, 3 heavy)</source>
        <translation>Klasse (1 leicht, 2 mittel, 3 schwer)</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Move, hexes</source>
        <translation>Bewegung, Felder</translation>
    </message>
    <message>
        <source>Farthest move that allows a fight</source>
        <translation>Weiteste Bewegung, die noch einen Kampf erlaubt</translation>
    </message>
    <message>
        <source>Longer move into close combat (0 none)</source>
        <translation>Längere Bewegung in den Nahkampf (0 keine)</translation>
    </message>
    <message>
        <source>Range, hexes (0 cannot shoot)</source>
        <translation>Reichweite, Felder (0 kann nicht schießen)</translation>
    </message>
    <message>
        <source>Dice in attack</source>
        <translation>Würfel im Angriff</translation>
    </message>
    <message>
        <source>Dice in battle back or First Strike</source>
        <translation>Würfel bei Gegenschlag oder Erstschlag</translation>
    </message>
    <message>
        <source>Swords hit</source>
        <translation>Schwerter treffen</translation>
    </message>
    <message>
        <source>Evades (0 nobody, 1 foot and elephants, 2 also heavy mounted, 3 anyone)</source>
        <translation>Weicht aus (0 niemandem, 1 Fußvolk und Elefanten, 2 auch schweren Berittenen, 3 allen)</translation>
    </message>
    <message>
        <source>Hexes retreated for a flag</source>
        <translation>Rückzugsfelder je Flagge</translation>
    </message>
    <message>
        <source>After a win (0 nothing, 1 advances, 2 also fights again, 3 also rides on a hex)</source>
        <translation>Nach einem Sieg (0 nichts, 1 rückt vor, 2 kämpft auch erneut, 3 reitet auch ein Feld weiter)</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Dice for a shot, standing</source>
        <translation>Würfel für einen Schuss im Stand</translation>
    </message>
    <message>
        <source>Dice for a shot, after moving</source>
        <translation>Würfel für einen Schuss nach Bewegung</translation>
    </message>
    <message>
        <source>Adjacent friends that give support</source>
        <translation>Benachbarte Freunde, die Unterstützung geben</translation>
    </message>
    <message>
        <source>Extra dice for warriors at full strength</source>
        <translation>Zusatzwürfel für Krieger in voller Stärke</translation>
    </message>
    <message>
        <source>Dice at each neighbour in a rampage</source>
        <translation>Würfel gegen jeden Nachbarn beim Amoklauf</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Most dice uphill, or in or out of bad ground</source>
        <translation>Höchstzahl Würfel bergauf oder in oder aus schlechtem Gelände</translation>
    </message>
    <message>
        <source>Most dice for foot on a hill</source>
        <translation>Höchstzahl Würfel für Fußvolk auf einem Hügel</translation>
    </message>
    <message>
        <source>Most dice for mounted troops on a hill</source>
        <translation>Höchstzahl Würfel für Berittene auf einem Hügel</translation>
    </message>
    <message>
        <source>Most dice for a shot into forest, or out of a ford or marsh</source>
        <translation>Höchstzahl Würfel für einen Schuss in den Wald oder aus Furt oder Sumpf</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Hexes that Inspired Leadership links to its leader</source>
        <translation>Felder, die „Begnadete Führung“ mit dem Anführer verbindet</translation>
    </message>
    <message>
        <source>Hexes that Leadership links to its leader</source>
        <translation>Felder, die „Führung“ mit dem Anführer verbindet</translation>
    </message>
    <message>
        <source>Units in Double Time</source>
        <translation>Einheiten im Eilmarsch</translation>
    </message>
    <message>
        <source>Extra dice for Clash of Shields</source>
        <translation>Zusatzwürfel für „Schild an Schild“</translation>
    </message>
    <message>
        <source>Extra dice for Mounted Charge</source>
        <translation>Zusatzwürfel für „Reiterangriff“</translation>
    </message>
    <message>
        <source>Extra dice for I Am Spartacus</source>
        <translation>Zusatzwürfel für „Ich bin Spartacus“</translation>
    </message>
    <message>
        <source>Copies in the deck</source>
        <translation>Exemplare im Stapel</translation>
    </message>
    <message>
        <source>Order Two Left</source>
        <translation>Zwei links</translation>
    </message>
    <message>
        <source>Order Two Centre</source>
        <translation>Zwei im Zentrum</translation>
    </message>
    <message>
        <source>Order Two Right</source>
        <translation>Zwei rechts</translation>
    </message>
    <message>
        <source>Order Three Left</source>
        <translation>Drei links</translation>
    </message>
    <message>
        <source>Order Three Centre</source>
        <translation>Drei im Zentrum</translation>
    </message>
    <message>
        <source>Order Three Right</source>
        <translation>Drei rechts</translation>
    </message>
    <message>
        <source>Order Four Left</source>
        <translation>Vier links</translation>
    </message>
    <message>
        <source>Order Four Centre</source>
        <translation>Vier im Zentrum</translation>
    </message>
    <message>
        <source>Order Four Right</source>
        <translation>Vier rechts</translation>
    </message>
    <message>
        <source>Inspired Left Leadership</source>
        <translation>Begnadete Führung links</translation>
    </message>
    <message>
        <source>Inspired Centre Leadership</source>
        <translation>Begnadete Führung im Zentrum</translation>
    </message>
    <message>
        <source>Inspired Right Leadership</source>
        <translation>Begnadete Führung rechts</translation>
    </message>
    <message>
        <source>Leadership, Any Section</source>
        <translation>Führung, beliebiger Abschnitt</translation>
    </message>
    <message>
        <source>Out Flanked</source>
        <translation>Überflügelt</translation>
    </message>
    <message>
        <source>Coordinated Attack</source>
        <translation>Koordinierter Angriff</translation>
    </message>
    <message>
        <source>Order Light</source>
        <translation>Leichte befehligen</translation>
    </message>
    <message>
        <source>Order Medium</source>
        <translation>Mittlere befehligen</translation>
    </message>
    <message>
        <source>Order Heavy</source>
        <translation>Schwere befehligen</translation>
    </message>
    <message>
        <source>Order Mounted</source>
        <translation>Berittene befehligen</translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation>Schild an Schild</translation>
    </message>
    <message>
        <source>Counter Attack</source>
        <translation>Gegenangriff</translation>
    </message>
    <message>
        <source>Darken the Sky</source>
        <translation>Pfeilhagel</translation>
    </message>
    <message>
        <source>Double Time</source>
        <translation>Eilmarsch</translation>
    </message>
    <message>
        <source>First Strike</source>
        <translation>Erstschlag</translation>
    </message>
    <message>
        <source>I Am Spartacus</source>
        <translation>Ich bin Spartacus</translation>
    </message>
    <message>
        <source>Line Command</source>
        <translation>Linienbefehl</translation>
    </message>
    <message>
        <source>Mounted Charge</source>
        <translation>Reiterangriff</translation>
    </message>
    <message>
        <source>Move-Fire-Move</source>
        <translation>Ziehen-Schießen-Ziehen</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Basing</source>
        <translation>Basierung</translation>
    </message>
    <message>
        <source>Figures that stand for a block</source>
        <translation>Figuren, die für einen Block stehen</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Turns for each side</source>
        <translation>Runden je Seite</translation>
    </message>
    <message>
        <source>Second World War infantry fights with no turns and no ruler. A side acts for as long as its actions succeed, a move runs until the terrain or the enemy&apos;s fire stops it, and the defenders may be hidden. Movement, terrain and direct fire follow a player&apos;s summary of the rules. The figures for rallying, close combat and mortars are Muster&apos;s reconstruction.</source>
        <translation>Infanteriegefechte des Zweiten Weltkriegs ohne Runden und ohne Maßband. Eine Seite handelt, solange ihre Aktionen gelingen, eine Bewegung geht weiter, bis Gelände oder feindliches Feuer sie stoppt, und die Verteidiger können verborgen sein. Bewegung, Gelände und direktes Feuer folgen der Regelzusammenfassung eines Spielers. Die Werte für Sammeln, Nahkampf und Mörser sind von Muster rekonstruiert.</translation>
    </message>
    <message>
        <source>SMG squad</source>
        <translation>MP-Trupp</translation>
    </message>
    <message>
        <source>HMG</source>
        <translation>sMG</translation>
    </message>
    <message>
        <source>Forward observer</source>
        <translation>Vorgeschobener Beobachter</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Dice at point-blank range</source>
        <translation>Würfel auf kürzeste Distanz</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Dice against stands near the target</source>
        <translation>Würfel gegen Basen nahe dem Ziel</translation>
    </message>
    <message>
        <source>Fire missions</source>
        <translation>Feueraufträge</translation>
    </message>
    <message>
        <source>Usual rating</source>
        <translation>Üblicher Wert</translation>
    </message>
    <message>
        <source>Rallies on</source>
        <translation>Sammelt sich bei</translation>
    </message>
    <message>
        <source>Command by nation</source>
        <translation>Führung nach Nation</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>American</source>
        <translation>Amerikanisch</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britisch</translation>
    </message>
    <message>
        <source>A squad must see its commander to move</source>
        <translation>Eine Gruppe muss ihren Führer sehen, um zu ziehen</translation>
    </message>
    <message>
        <source>Width of a stand (mm)</source>
        <translation>Breite einer Base (mm)</translation>
    </message>
    <message>
        <source>Width of a commander or observer (mm)</source>
        <translation>Breite eines Führers oder Beobachters (mm)</translation>
    </message>
    <message>
        <source>Figures on a stand</source>
        <translation>Figuren auf einer Base</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Gap to the leader of a group move (stands)</source>
        <translation>Abstand zur Spitze einer Gruppenbewegung (Basen)</translation>
    </message>
    <message>
        <source>A commander helps within (stands)</source>
        <translation>Ein Führer hilft im Umkreis von (Basen)</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Hits on</source>
        <translation>Trifft bei</translation>
    </message>
    <message>
        <source>Hits that pin</source>
        <translation>Treffer, die festnageln</translation>
    </message>
    <message>
        <source>Hits that suppress</source>
        <translation>Treffer, die niederhalten</translation>
    </message>
    <message>
        <source>Hits that kill</source>
        <translation>Treffer, die ausschalten</translation>
    </message>
    <message>
        <source>Dice lost for cover</source>
        <translation>Würfelabzug für Deckung</translation>
    </message>
    <message>
        <source>Hits a bunker on</source>
        <translation>Trifft einen Bunker bei</translation>
    </message>
    <message>
        <source>Gap to the leader of a fire group (mm)</source>
        <translation>Abstand zur Spitze einer Feuergruppe (mm)</translation>
    </message>
    <message>
        <source>Point-blank range (stands)</source>
        <translation>Kürzeste Distanz (Basen)</translation>
    </message>
    <message>
        <source>Recon by fire succeeds on</source>
        <translation>Feueraufklärung gelingt bei</translation>
    </message>
    <message>
        <source>Mortars</source>
        <translation>Mörser</translation>
    </message>
    <message>
        <source>Reach of the blast (stands)</source>
        <translation>Wirkungskreis (Basen)</translation>
    </message>
    <message>
        <source>Smoke lands on</source>
        <translation>Nebel trifft bei</translation>
    </message>
    <message>
        <source>Width of smoke (stands)</source>
        <translation>Breite des Nebels (Basen)</translation>
    </message>
    <message>
        <source>Suppressed</source>
        <translation>Niedergehalten</translation>
    </message>
    <message>
        <source>Each extra squad</source>
        <translation>Jede weitere Gruppe</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Orchard in season</source>
        <translation>Obstgarten, belaubt</translation>
    </message>
    <message>
        <source>Orchard out of season</source>
        <translation>Obstgarten, kahl</translation>
    </message>
    <message>
        <source>Field in season</source>
        <translation>Feld, bewachsen</translation>
    </message>
    <message>
        <source>Field out of season</source>
        <translation>Feld, abgeerntet</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>Unwegsames Gelände</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>Kamm</translation>
    </message>
    <message>
        <source>Depression</source>
        <translation>Senke</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Entrenchment</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Versperrt die Sicht</translation>
    </message>
    <message>
        <source>Cover from direct fire</source>
        <translation>Deckung vor direktem Feuer</translation>
    </message>
    <message>
        <source>Cover from mortars</source>
        <translation>Deckung vor Mörsern</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Die Uhr</translation>
    </message>
    <message>
        <source>Moves on</source>
        <translation>Rückt vor bei</translation>
    </message>
    <message>
        <source>Minutes that it moves</source>
        <translation>Minuten, die sie vorrückt</translation>
    </message>
    <message>
        <source>Hours that a battle lasts</source>
        <translation>Dauer eines Gefechts in Stunden</translation>
    </message>
    <message>
        <source>Fighting stands lost that break a side (%)</source>
        <translation>Verlorene Kampfbasen, bei denen eine Seite bricht (%)</translation>
    </message>
    <message>
        <source>Quick rules that let a class of students refight Pharsalus. Units of six bases move, shoot and charge on a measured table, and roll a die for each base. The rules give figures for infantry, cavalry and skirmishers only, and no way to win: the other troops, the victory conditions and the finer points of movement are Muster&apos;s reconstruction.</source>
        <translation>Schnelle Regeln, mit denen eine Schulklasse Pharsalos nachspielen kann. Einheiten aus sechs Basen ziehen, schießen und greifen auf einem Tisch mit Maßband an und werfen einen Würfel je Base. Die Regeln nennen nur Werte für Infanterie, Kavallerie und Plänkler und keine Siegbedingung: Die übrigen Truppen, die Siegbedingungen und die Feinheiten der Bewegung sind von Muster rekonstruiert.</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>Bases in a unit</source>
        <translation>Basen in einer Einheit</translation>
    </message>
    <message>
        <source>Hits in melee on</source>
        <translation>Trifft im Nahkampf bei</translation>
    </message>
    <message>
        <source>Hits when shooting on</source>
        <translation>Trifft beim Schießen bei</translation>
    </message>
    <message>
        <source>Counts as skirmishers</source>
        <translation>Zählt als Plänkler</translation>
    </message>
    <message>
        <source>Exempt from the last stand</source>
        <translation>Von der Regel der letzten Base ausgenommen</translation>
    </message>
    <message>
        <source>Bases in a rank</source>
        <translation>Basen in einem Glied</translation>
    </message>
    <message>
        <source>Figures on a base</source>
        <translation>Figuren auf einer Base</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Anyone hits skirmishers on</source>
        <translation>Jeder trifft Plänkler bei</translation>
    </message>
    <message>
        <source>Bases that fight when taken in flank or rear</source>
        <translation>Basen, die bei Angriff in Flanke oder Rücken kämpfen</translation>
    </message>
    <message>
        <source>A unit reduced to this many bases is removed</source>
        <translation>Eine Einheit mit nur noch so vielen Basen wird entfernt</translation>
    </message>
    <message>
        <source>Dice that a commander adds</source>
        <translation>Zusatzwürfel eines Befehlshabers</translation>
    </message>
    <message>
        <source>Dice that Caesar adds</source>
        <translation>Zusatzwürfel Caesars</translation>
    </message>
    <message>
        <source>A commander at risk falls on</source>
        <translation>Ein gefährdeter Befehlshaber fällt bei</translation>
    </message>
    <message>
        <source>An army breaks on losing this percentage of its units</source>
        <translation>Eine Armee bricht beim Verlust dieses Prozentsatzes ihrer Einheiten</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Lost Battles</source>
        <translation>Lost Battles</translation>
    </message>
    <message>
        <source>A whole ancient battle on twenty zones, with about twenty units a side and a handicap that lets the weaker army win the game while it loses the field. Muster was written without the book. The scoring and the fighting values are well attested by players&apos; reports; most of the combat, rally and morale figures are our reconstruction. If you own the book, enter its figures as house rules.</source>
        <translation>Eine ganze antike Schlacht auf zwanzig Zonen, mit etwa zwanzig Einheiten je Seite und einem Handicap, durch das die schwächere Armee das Spiel gewinnen kann, obwohl sie das Feld verliert. Muster wurde ohne das Buch geschrieben. Wertung und Kampfwerte sind durch Spielberichte gut belegt; die meisten Werte für Kampf, Sammeln und Moral sind von uns rekonstruiert. Wenn Sie das Buch besitzen, tragen Sie seine Werte als Hausregeln ein.</translation>
    </message>
    <message>
        <source>Fighting values</source>
        <translation>Kampfwerte</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Aufgebot</translation>
    </message>
    <message>
        <source>Average legionaries</source>
        <translation>Durchschnittliche Legionäre</translation>
    </message>
    <message>
        <source>Average legionaries, when scored</source>
        <translation>Durchschnittliche Legionäre, in der Wertung</translation>
    </message>
    <message>
        <source>Timid</source>
        <translation>Zaghaft</translation>
    </message>
    <message>
        <source>Exemptions</source>
        <translation>Befreiungen</translation>
    </message>
    <message>
        <source>Rallies on two dice (0 for never)</source>
        <translation>Sammelt mit zwei Würfeln bei (0 für nie)</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Brillant</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Handicap, times the difference in fighting value</source>
        <translation>Handicap, als Vielfaches des Unterschieds im Kampfwert</translation>
    </message>
    <message>
        <source>For a spent unit</source>
        <translation>Für eine erschöpfte Einheit</translation>
    </message>
    <message>
        <source>Times its value</source>
        <translation>Vielfaches ihres Werts</translation>
    </message>
    <message>
        <source>Points more</source>
        <translation>Zusätzliche Punkte</translation>
    </message>
    <message>
        <source>For a unit or general withdrawn or fled</source>
        <translation>Für abgezogene oder geflohene Einheiten und Generäle</translation>
    </message>
    <message>
        <source>For a routed unit</source>
        <translation>Für eine geflohene Einheit</translation>
    </message>
    <message>
        <source>For a shattered unit</source>
        <translation>Für eine zerschlagene Einheit</translation>
    </message>
    <message>
        <source>For a general killed</source>
        <translation>Für einen gefallenen General</translation>
    </message>
    <message>
        <source>Least margin for a victory</source>
        <translation>Mindestvorsprung für einen Sieg</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Stunning</source>
        <translation>Überwältigend</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>Die Schlacht</translation>
    </message>
    <message>
        <source>Turns, the first for deployment</source>
        <translation>Runden, die erste zur Aufstellung</translation>
    </message>
    <message>
        <source>Deploy freely, whatever zones the scenario gives</source>
        <translation>Frei aufstellen, gleich welche Zonen das Szenario nennt</translation>
    </message>
    <message>
        <source>A brilliant general may once reverse the turn order</source>
        <translation>Ein brillanter General darf einmal die Zugfolge umkehren</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Fighting value for each command, besides a die</source>
        <translation>Kampfwert je Befehl, zusätzlich zu einem Würfel</translation>
    </message>
    <message>
        <source>Cost of one unit&apos;s move or attack</source>
        <translation>Kosten für Bewegung oder Angriff einer Einheit</translation>
    </message>
    <message>
        <source>Cost of a group move or attack</source>
        <translation>Kosten für Bewegung oder Angriff einer Gruppe</translation>
    </message>
    <message>
        <source>Cost of one unit&apos;s double move</source>
        <translation>Kosten für die doppelte Bewegung einer Einheit</translation>
    </message>
    <message>
        <source>Cost of an attack bonus</source>
        <translation>Kosten eines Angriffsbonus</translation>
    </message>
    <message>
        <source>For veterans</source>
        <translation>Für Veteranen</translation>
    </message>
    <message>
        <source>Moves for foot, elephants and cataphracts</source>
        <translation>Bewegungen für Fußvolk, Elefanten und Kataphrakten</translation>
    </message>
    <message>
        <source>Moves for other horse and chariots</source>
        <translation>Bewegungen für andere Reiter und Streitwagen</translation>
    </message>
    <message>
        <source>Free turns for light infantry</source>
        <translation>Freie Drehungen für leichte Infanterie</translation>
    </message>
    <message>
        <source>Free turns for light cavalry</source>
        <translation>Freie Drehungen für leichte Kavallerie</translation>
    </message>
    <message>
        <source>Extra moves when coming on by the rear zone</source>
        <translation>Zusatzbewegungen beim Aufmarsch durch die hintere Zone</translation>
    </message>
    <message>
        <source>Zones that a commander rides</source>
        <translation>Zonen, die ein Befehlshaber reitet</translation>
    </message>
    <message>
        <source>Units in a zone</source>
        <translation>Einheiten in einer Zone</translation>
    </message>
    <message>
        <source>A levy unit counts as</source>
        <translation>Eine Aufgebotseinheit zählt als</translation>
    </message>
    <message>
        <source>First turn for withdrawal</source>
        <translation>Erste Runde für den Abzug</translation>
    </message>
    <message>
        <source>Attack limit</source>
        <translation>Angriffslimit</translation>
    </message>
    <message>
        <source>Per cent of the limit in river, wood or marsh</source>
        <translation>Prozent des Limits in Fluss, Wald oder Sumpf</translation>
    </message>
    <message>
        <source>An all-out attack makes good a miss by</source>
        <translation>Ein Angriff mit aller Kraft gleicht ein Verfehlen aus um</translation>
    </message>
    <message>
        <source>A double hit beats the number by</source>
        <translation>Ein Doppeltreffer übertrifft die Zahl um</translation>
    </message>
    <message>
        <source>A rallying commander dies on this or less</source>
        <translation>Ein sammelnder Befehlshaber fällt bei höchstens</translation>
    </message>
    <message>
        <source>A rallying leader dies on this or less</source>
        <translation>Ein sammelnder Anführer fällt bei höchstens</translation>
    </message>
    <message>
        <source>Weight against the attack limit</source>
        <translation>Gewicht für das Angriffslimit</translation>
    </message>
    <message>
        <source>Veteran heavy foot other than legionaries</source>
        <translation>Schweres Veteranenfußvolk außer Legionären</translation>
    </message>
    <message>
        <source>Other heavy foot</source>
        <translation>Anderes schweres Fußvolk</translation>
    </message>
    <message>
        <source>Veteran light foot or horse</source>
        <translation>Leichtes Fußvolk oder Reiter, Veteranen</translation>
    </message>
    <message>
        <source>Elephants in the lead</source>
        <translation>Elefanten an der Spitze</translation>
    </message>
    <message>
        <source>Fresh light foot in the lead</source>
        <translation>Frisches leichtes Fußvolk an der Spitze</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>To hit on two dice</source>
        <translation>Treffer mit zwei Würfeln</translation>
    </message>
    <message>
        <source>Against heavy infantry</source>
        <translation>Gegen schwere Infanterie</translation>
    </message>
    <message>
        <source>Against light infantry</source>
        <translation>Gegen leichte Infanterie</translation>
    </message>
    <message>
        <source>Against heavy cavalry</source>
        <translation>Gegen schwere Kavallerie</translation>
    </message>
    <message>
        <source>Against light cavalry</source>
        <translation>Gegen leichte Kavallerie</translation>
    </message>
    <message>
        <source>Against elephants</source>
        <translation>Gegen Elefanten</translation>
    </message>
    <message>
        <source>Against chariots</source>
        <translation>Gegen Streitwagen</translation>
    </message>
    <message>
        <source>Against scythed chariots</source>
        <translation>Gegen Sichelwagen</translation>
    </message>
    <message>
        <source>Added to an attack</source>
        <translation>Zuschlag zum Angriff</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>With a leader</source>
        <translation>Mit Anführer</translation>
    </message>
    <message>
        <source>In flank</source>
        <translation>In die Flanke</translation>
    </message>
    <message>
        <source>In rear</source>
        <translation>In den Rücken</translation>
    </message>
    <message>
        <source>Against an encircled zone</source>
        <translation>Gegen eine eingekreiste Zone</translation>
    </message>
    <message>
        <source>Fresh veterans in the lead</source>
        <translation>Frische Veteranen an der Spitze</translation>
    </message>
    <message>
        <source>Hoplites against heavy infantry</source>
        <translation>Hopliten gegen schwere Infanterie</translation>
    </message>
    <message>
        <source>Against spent phalangites</source>
        <translation>Gegen erschöpfte Phalangiten</translation>
    </message>
    <message>
        <source>Against spent archers</source>
        <translation>Gegen erschöpfte Bogenschützen</translation>
    </message>
    <message>
        <source>For Indian elephants against African</source>
        <translation>Für indische Elefanten gegen afrikanische</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>Bergauf</translation>
    </message>
    <message>
        <source>Into a stream or river</source>
        <translation>In einen Bach oder Fluss</translation>
    </message>
    <message>
        <source>Horse, chariots or phalangites in wood or marsh</source>
        <translation>Reiter, Streitwagen oder Phalangiten in Wald oder Sumpf</translation>
    </message>
    <message>
        <source>Against the front of fresh phalangites</source>
        <translation>Gegen die Front frischer Phalangiten</translation>
    </message>
    <message>
        <source>Against spent legionaries</source>
        <translation>Gegen erschöpfte Legionäre</translation>
    </message>
    <message>
        <source>Against cataphracts</source>
        <translation>Gegen Kataphrakten</translation>
    </message>
    <message>
        <source>Against fresh veterans</source>
        <translation>Gegen frische Veteranen</translation>
    </message>
    <message>
        <source>Levies not in the lead</source>
        <translation>Aufgebote nicht an der Spitze</translation>
    </message>
    <message>
        <source>Spent, in a fatigued army</source>
        <translation>Erschöpft, in einer ermüdeten Armee</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>A unit routs on this or less</source>
        <translation>Eine Einheit flieht bei höchstens</translation>
    </message>
    <message>
        <source>Units shattered for each penalty</source>
        <translation>Zerschlagene Einheiten je Abzug</translation>
    </message>
    <message>
        <source>Units routed for each penalty</source>
        <translation>Geflohene Einheiten je Abzug</translation>
    </message>
    <message>
        <source>Added to the morale die</source>
        <translation>Zuschlag zum Moralwurf</translation>
    </message>
    <message>
        <source>Units shattered</source>
        <translation>Einheiten zerschlagen</translation>
    </message>
    <message>
        <source>Units routed</source>
        <translation>Einheiten geflohen</translation>
    </message>
    <message>
        <source>General lost</source>
        <translation>General verloren</translation>
    </message>
    <message>
        <source>Key zone lost</source>
        <translation>Schlüsselzone verloren</translation>
    </message>
    <message>
        <source>Camp taken</source>
        <translation>Lager genommen</translation>
    </message>
    <message>
        <source>Enemy holds more of the centre</source>
        <translation>Der Feind hält mehr vom Zentrum</translation>
    </message>
    <message>
        <source>Enemy on opposite sides</source>
        <translation>Feind auf gegenüberliegenden Seiten</translation>
    </message>
    <message>
        <source>In the zone of the loss</source>
        <translation>In der Zone des Verlusts</translation>
    </message>
    <message>
        <source>Next zone has fled</source>
        <translation>Nachbarzone ist geflohen</translation>
    </message>
    <message>
        <source>Inspired or brilliant general near</source>
        <translation>Begabter oder brillanter General in der Nähe</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Erschöpft</translation>
    </message>
    <message>
        <source>Size of a unit, times the troop multiple</source>
        <translation>Größe einer Einheit, mal Truppenfaktor</translation>
    </message>
    <message>
        <source>Men in average infantry</source>
        <translation>Mann in durchschnittlicher Infanterie</translation>
    </message>
    <message>
        <source>Per cent of that for veterans</source>
        <translation>Prozent davon für Veteranen</translation>
    </message>
    <message>
        <source>Per cent of that for levies</source>
        <translation>Prozent davon für Aufgebote</translation>
    </message>
    <message>
        <source>Per cent of infantry for cavalry</source>
        <translation>Prozent der Infanterie für Kavallerie</translation>
    </message>
    <message>
        <source>Miniatures in a unit</source>
        <translation>Miniaturen in einer Einheit</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fußvolk</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Scutarii</source>
        <translation>Scutarii</translation>
    </message>
    <message>
        <source>Ancient battles with ten-sided dice, in which units wear down, deep formations share their hits, Romans relieve their lines, and a rout spreads along the front. Muster knows these rules only from a reviewer&apos;s outline, which gives the mechanisms and the profile of triarii. Every other figure is a reconstruction: if you own the book, enter its factors as house rules.</source>
        <translation>Antike Schlachten mit zehnseitigen Würfeln, in denen sich Einheiten abnutzen, tiefe Formationen ihre Treffer teilen, Römer ihre Treffen ablösen und eine Flucht die Front entlangläuft. Muster kennt diese Regeln nur aus dem Abriss eines Rezensenten, der die Mechanismen und das Profil der Triarier nennt. Jeder andere Wert ist rekonstruiert: Wenn Sie das Buch besitzen, tragen Sie seine Faktoren als Hausregeln ein.</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <translation>Speerträger</translation>
    </message>
    <message>
        <source>Pikemen</source>
        <translation>Pikeniere</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Kriegerschar</translation>
    </message>
    <message>
        <source>Fanatics</source>
        <translation>Fanatiker</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Move, paces</source>
        <translation>Bewegung, Schritt</translation>
    </message>
    <message>
        <source>Attack dice</source>
        <translation>Angriffswürfel</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Morale factor</source>
        <translation>Moralfaktor</translation>
    </message>
    <message>
        <source>Grade (1 elite, 0 average, -1 poor)</source>
        <translation>Güte (1 Elite, 0 Durchschnitt, -1 schwach)</translation>
    </message>
    <message>
        <source>Drilled</source>
        <translation>Gedrillt</translation>
    </message>
    <message>
        <source>Roman trained</source>
        <translation>Römisch ausgebildet</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Beritten</translation>
    </message>
    <message>
        <source>Deploys in open order</source>
        <translation>Stellt sich in offener Ordnung auf</translation>
    </message>
    <message>
        <source>Missile dice</source>
        <translation>Fernkampfwürfel</translation>
    </message>
    <message>
        <source>Range, paces</source>
        <translation>Reichweite, Schritt</translation>
    </message>
    <message>
        <source>More dice when it charges</source>
        <translation>Zusatzwürfel beim Angriff</translation>
    </message>
    <message>
        <source>Units in a file that share its hits</source>
        <translation>Einheiten hintereinander, die sich die Treffer teilen</translation>
    </message>
    <message>
        <source>Terrifies mounted troops</source>
        <translation>Erschreckt Berittene</translation>
    </message>
    <message>
        <source>Terrifies undrilled foot</source>
        <translation>Erschreckt ungedrilltes Fußvolk</translation>
    </message>
    <message>
        <source>Depth of a base, mm</source>
        <translation>Tiefe einer Base, mm</translation>
    </message>
    <message>
        <source>Width of a base, mm</source>
        <translation>Breite einer Base, mm</translation>
    </message>
    <message>
        <source>Nearest to an enemy ahead without charging, paces</source>
        <translation>Geringster Abstand zu einem Feind voraus ohne Angriff, Schritt</translation>
    </message>
    <message>
        <source>Least contact that makes a melee, mm</source>
        <translation>Mindestkontakt für einen Nahkampf, mm</translation>
    </message>
    <message>
        <source>Furthest that a friend may be, to support or overlap, paces</source>
        <translation>Größter Abstand eines Freundes für Unterstützung oder Überflügeln, Schritt</translation>
    </message>
    <message>
        <source>Least distance from the enemy to recover order, paces</source>
        <translation>Mindestabstand zum Feind, um sich zu ordnen, Schritt</translation>
    </message>
    <message>
        <source>Added to each melee die of elite troops, and taken from poor</source>
        <translation>Zuschlag je Nahkampfwürfel für Elite, Abzug für schwache Truppen</translation>
    </message>
    <message>
        <source>Dice for each overlap</source>
        <translation>Würfel je Überflügelung</translation>
    </message>
    <message>
        <source>Dice for pila</source>
        <translation>Würfel für Pila</translation>
    </message>
    <message>
        <source>Dice for enthusiasm</source>
        <translation>Würfel für Begeisterung</translation>
    </message>
    <message>
        <source>Defence when uphill</source>
        <translation>Verteidigung in erhöhter Stellung</translation>
    </message>
    <message>
        <source>Defence against an enemy on the flank or rear</source>
        <translation>Verteidigung gegen einen Feind in Flanke oder Rücken</translation>
    </message>
    <message>
        <source>Defence in open order against close order</source>
        <translation>Verteidigung in offener gegen geschlossene Ordnung</translation>
    </message>
    <message>
        <source>Open order saves a missile hit on</source>
        <translation>Offene Ordnung wehrt einen Fernkampftreffer ab bei</translation>
    </message>
    <message>
        <source>Morale tests</source>
        <translation>Moraltests</translation>
    </message>
    <message>
        <source>A rout is felt within, paces</source>
        <translation>Eine Flucht wirkt im Umkreis von, Schritt</translation>
    </message>
    <message>
        <source>Near routers</source>
        <translation>Nahe Fliehenden</translation>
    </message>
    <message>
        <source>Near a general</source>
        <translation>Nahe einem General</translation>
    </message>
    <message>
        <source>A unit routs if it fails by</source>
        <translation>Eine Einheit flieht bei Verfehlen um</translation>
    </message>
    <message>
        <source>A unit that passes is enthusiastic on up to</source>
        <translation>Eine Einheit, die besteht, ist begeistert bei bis zu</translation>
    </message>
    <message>
        <source>Rallies and steadies troops within, paces</source>
        <translation>Sammelt und festigt Truppen im Umkreis von, Schritt</translation>
    </message>
    <message>
        <source>Size of a general&apos;s base, mm</source>
        <translation>Größe der Base eines Generals, mm</translation>
    </message>
    <message>
        <source>An army leaves with this percentage of its points routed or destroyed</source>
        <translation>Eine Armee zieht ab, wenn dieser Prozentsatz ihrer Punkte flieht oder vernichtet ist</translation>
    </message>
    <message>
        <source>Points for each step of grade</source>
        <translation>Punkte je Gütestufe</translation>
    </message>
    <message>
        <source>Stands and Orders</source>
        <translation>Basen und Befehle</translation>
    </message>
    <message>
        <source>An untitled set of ancient rules; the name is ours. Orders are written before the battle and changed only by courier, both armies move at once, and every stand fires and fights for itself. Our copy has lost its firing chart and the sizes of its melee modifiers: those, the kinds of order and the victory conditions are Muster&apos;s reconstruction.</source>
        <translation>Antike Regeln ohne Titel; der Name stammt von uns. Befehle werden vor der Schlacht geschrieben und nur durch Kuriere geändert, beide Armeen ziehen zugleich, und jede Base schießt und kämpft für sich. Unserem Exemplar fehlen die Schusstabelle und die Höhe der Nahkampfmodifikatoren: Diese, die Befehlsarten und die Siegbedingungen sind von Muster rekonstruiert.</translation>
    </message>
    <message>
        <source>Spears</source>
        <translation>Speere</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Schwertkämpfer</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piken</translation>
    </message>
    <message>
        <source>Longbows</source>
        <translation>Langbogen</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Camelry</source>
        <translation>Kamelreiter</translation>
    </message>
    <message>
        <source>Light horse</source>
        <translation>Leichte Reiter</translation>
    </message>
    <message>
        <source>Chariots (4-horse)</source>
        <translation>Streitwagen (4 Pferde)</translation>
    </message>
    <message>
        <source>Chariots (2-horse)</source>
        <translation>Streitwagen (2 Pferde)</translation>
    </message>
    <message>
        <source>Normal move, yards</source>
        <translation>Normale Bewegung, Yards</translation>
    </message>
    <message>
        <source>Charge, yards</source>
        <translation>Angriff, Yards</translation>
    </message>
    <message>
        <source>Rout, yards</source>
        <translation>Flucht, Yards</translation>
    </message>
    <message>
        <source>Range, yards (0 cannot fire)</source>
        <translation>Reichweite, Yards (0 kann nicht schießen)</translation>
    </message>
    <message>
        <source>Stands before contact on</source>
        <translation>Hält vor dem Kontakt stand bei</translation>
    </message>
    <message>
        <source>In melee</source>
        <translation>Im Nahkampf</translation>
    </message>
    <message>
        <source>In melee, when charging</source>
        <translation>Im Nahkampf, beim Angriff</translation>
    </message>
    <message>
        <source>In melee, against cavalry</source>
        <translation>Im Nahkampf, gegen Kavallerie</translation>
    </message>
    <message>
        <source>In melee, against infantry</source>
        <translation>Im Nahkampf, gegen Infanterie</translation>
    </message>
    <message>
        <source>Firing, up to middle range</source>
        <translation>Schießen, bis mittlere Reichweite</translation>
    </message>
    <message>
        <source>Fire at them</source>
        <translation>Beschuss auf sie</translation>
    </message>
    <message>
        <source>Count as cavalry</source>
        <translation>Zählen als Kavallerie</translation>
    </message>
    <message>
        <source>Give ground when skirmishing</source>
        <translation>Weichen beim Plänkeln</translation>
    </message>
    <message>
        <source>Must pursue</source>
        <translation>Müssen verfolgen</translation>
    </message>
    <message>
        <source>Impetuous</source>
        <translation>Ungestüm</translation>
    </message>
    <message>
        <source>Depth of a stand, yards</source>
        <translation>Tiefe einer Base, Yards</translation>
    </message>
    <message>
        <source>Stands in a usual unit</source>
        <translation>Basen in einer üblichen Einheit</translation>
    </message>
    <message>
        <source>Ranks in a usual unit</source>
        <translation>Glieder in einer üblichen Einheit</translation>
    </message>
    <message>
        <source>Frontage of a stand, yards</source>
        <translation>Frontbreite einer Base, Yards</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>A courier rides, yards</source>
        <translation>Ein Kurier reitet, Yards</translation>
    </message>
    <message>
        <source>A general rides, yards</source>
        <translation>Ein General reitet, Yards</translation>
    </message>
    <message>
        <source>Orders may be changed with an enemy within, yards</source>
        <translation>Befehle dürfen geändert werden bei Feind im Umkreis von, Yards</translation>
    </message>
    <message>
        <source>Speed in column, percent</source>
        <translation>Tempo in Kolonne, Prozent</translation>
    </message>
    <message>
        <source>Speed through bogs and the like, percent</source>
        <translation>Tempo durch Morast und Ähnliches, Prozent</translation>
    </message>
    <message>
        <source>Speed of a change of formation, percent</source>
        <translation>Tempo eines Formationswechsels, Prozent</translation>
    </message>
    <message>
        <source>An attack becomes a charge at so many charge moves</source>
        <translation>Ein Vorgehen wird zum Sturmangriff bei so vielen Angriffsbewegungen</translation>
    </message>
    <message>
        <source>Slices in which both armies make a move</source>
        <translation>Teilschritte, in denen beide Armeen ziehen</translation>
    </message>
    <message>
        <source>Firing chart</source>
        <translation>Schusstabelle</translation>
    </message>
    <message>
        <source>Short range</source>
        <translation>Kurze Reichweite</translation>
    </message>
    <message>
        <source>Up to, yards</source>
        <translation>Bis, Yards</translation>
    </message>
    <message>
        <source>Halted on</source>
        <translation>Gestoppt bei</translation>
    </message>
    <message>
        <source>Eliminated on (0 never)</source>
        <translation>Vernichtet bei (0 nie)</translation>
    </message>
    <message>
        <source>Middle range</source>
        <translation>Mittlere Reichweite</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Große Reichweite</translation>
    </message>
    <message>
        <source>Target is cavalry</source>
        <translation>Ziel ist Kavallerie</translation>
    </message>
    <message>
        <source>Target is in cover, a wood or rough ground</source>
        <translation>Ziel ist in Deckung, im Wald oder in unwegsamem Gelände</translation>
    </message>
    <message>
        <source>Firer is halted</source>
        <translation>Schütze ist gestoppt</translation>
    </message>
    <message>
        <source>Firer is in the second rank</source>
        <translation>Schütze steht im zweiten Glied</translation>
    </message>
    <message>
        <source>A halted stand routs on this or less</source>
        <translation>Eine gestoppte Base flieht bei höchstens</translation>
    </message>
    <message>
        <source>Attacking flank or rear</source>
        <translation>Angriff auf Flanke oder Rücken</translation>
    </message>
    <message>
        <source>Defending cover</source>
        <translation>Verteidigt Deckung</translation>
    </message>
    <message>
        <source>Pushed back last move</source>
        <translation>Im letzten Zug zurückgedrängt</translation>
    </message>
    <message>
        <source>Contacted while halted</source>
        <translation>Gestoppt angegriffen</translation>
    </message>
    <message>
        <source>Charged too far, or through a bog</source>
        <translation>Zu weit oder durch Morast gestürmt</translation>
    </message>
    <message>
        <source>Too far is more than so many moves</source>
        <translation>Zu weit sind mehr als so viele Züge</translation>
    </message>
    <message>
        <source>Pursuing</source>
        <translation>Verfolgt</translation>
    </message>
    <message>
        <source>Pushed back when beaten by</source>
        <translation>Zurückgedrängt bei Niederlage um</translation>
    </message>
    <message>
        <source>Eliminated when beaten by</source>
        <translation>Vernichtet bei Niederlage um</translation>
    </message>
    <message>
        <source>A push back, yards</source>
        <translation>Ein Zurückdrängen, Yards</translation>
    </message>
    <message>
        <source>Routs on being pushed back so many times</source>
        <translation>Flieht nach so häufigem Zurückdrängen</translation>
    </message>
    <message>
        <source>The attacker falls back after so many moves with no result</source>
        <translation>Der Angreifer weicht nach so vielen Zügen ohne Ergebnis zurück</translation>
    </message>
    <message>
        <source>Regulars take off the percentage dice</source>
        <translation>Abzug vom Prozentwurf für Reguläre</translation>
    </message>
    <message>
        <source>Irregulars take off the percentage dice</source>
        <translation>Abzug vom Prozentwurf für Irreguläre</translation>
    </message>
    <message>
        <source>Dice for the moves of a pursuit</source>
        <translation>Würfel für die Züge einer Verfolgung</translation>
    </message>
    <message>
        <source>Impetuous troops attack on this or less</source>
        <translation>Ungestüme Truppen greifen an bei höchstens</translation>
    </message>
    <message>
        <source>Stands that a general may try to rally in a move</source>
        <translation>Basen, die ein General je Zug zu sammeln versuchen darf</translation>
    </message>
    <message>
        <source>A stand rallies on</source>
        <translation>Eine Base sammelt sich bei</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Slows, as a bog does</source>
        <translation>Bremst wie Morast</translation>
    </message>
    <message>
        <source>Gives cover</source>
        <translation>Gibt Deckung</translation>
    </message>
    <message>
        <source>Takes a move to cross</source>
        <translation>Überqueren kostet einen Zug</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Unpassierbar</translation>
    </message>
    <message>
        <source>Ploughed field</source>
        <translation>Gepflügtes Feld</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>Ditch or stakes</source>
        <translation>Graben oder Pfähle</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Tiefes Wasser</translation>
    </message>
    <message>
        <source>An army breaks with this percentage of its stands eliminated or routing</source>
        <translation>Eine Armee bricht, wenn dieser Prozentsatz ihrer Basen vernichtet ist oder flieht</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>Handicap, as a multiple of the difference in value</source>
        <translation>Handicap, als Vielfaches des Wertunterschieds</translation>
    </message>
    <message>
        <source>For winning by the rules, as a percentage of an army&apos;s value</source>
        <translation>Für den Sieg nach den Regeln, in Prozent des Werts einer Armee</translation>
    </message>
    <message>
        <source>For a piece that is shaken or down to half its strength</source>
        <translation>Für einen erschütterten oder auf halbe Stärke gesunkenen Spielstein</translation>
    </message>
    <message>
        <source>For a piece that has withdrawn</source>
        <translation>Für einen abgezogenen Spielstein</translation>
    </message>
    <message>
        <source>For a piece that is routing</source>
        <translation>Für einen fliehenden Spielstein</translation>
    </message>
    <message>
        <source>For a piece that is lost</source>
        <translation>Für einen verlorenen Spielstein</translation>
    </message>
    <message>
        <source>For a general who is lost</source>
        <translation>Für einen verlorenen General</translation>
    </message>
    <message>
        <source>And so many more</source>
        <translation>Und so viele dazu</translation>
    </message>
    <message>
        <source>The value of a piece</source>
        <translation>Der Wert eines Spielsteins</translation>
    </message>
    <message>
        <source>Heavy foot</source>
        <translation>Schweres Fußvolk</translation>
    </message>
    <message>
        <source>Light foot</source>
        <translation>Leichtes Fußvolk</translation>
    </message>
    <message>
        <source>Cataphracts and knights</source>
        <translation>Kataphrakten und Ritter</translation>
    </message>
    <message>
        <source>Heavy horse</source>
        <translation>Schwere Reiter</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Machine guns</source>
        <translation>Maschinengewehre</translation>
    </message>
    <message>
        <source>The least margin for a victory</source>
        <translation>Der Mindestvorsprung für einen Sieg</translation>
    </message>
    <message>
        <source>Narrow, in points</source>
        <translation>Knapp, in Punkten</translation>
    </message>
    <message>
        <source>Clear, as a percentage of an army&apos;s value</source>
        <translation>Klar, in Prozent des Werts einer Armee</translation>
    </message>
    <message>
        <source>Major, likewise</source>
        <translation>Groß, ebenso</translation>
    </message>
    <message>
        <source>Stunning, likewise</source>
        <translation>Überwältigend, ebenso</translation>
    </message>
    <message>
        <source>Asculum, 279 BC</source>
        <translation>Asculum, 279 v. Chr.</translation>
    </message>
    <message>
        <source>On the second day Pyrrhus has brought the Romans out on to level ground, where his pikes and elephants can work. He has mixed Italian allies among his phalanxes and waits behind with his guard. The consuls have four legions, and wagons bristling with spikes and slingers that are meant to stop the elephants.</source>
        <translation>Am zweiten Tag hat Pyrrhos die Römer auf ebenes Gelände gelockt, wo seine Piken und Elefanten wirken können. Er hat italische Verbündete zwischen seine Phalangen gemischt und wartet dahinter mit seiner Garde. Die Konsuln haben vier Legionen und Wagen voller Spieße und Schleuderer, die die Elefanten aufhalten sollen.</translation>
    </message>
    <message>
        <source>Our own layout, after Dionysius, Roman Antiquities 20.1, and Plutarch, Pyrrhus 21.</source>
        <translation>Eigene Aufstellung nach Dionysios, Römische Altertümer 20.1, und Plutarch, Pyrrhos 21.</translation>
    </message>
    <message>
        <source>Epirus</source>
        <translation>Epirus</translation>
    </message>
    <message>
        <source>Macedonians</source>
        <translation>Makedonen</translation>
    </message>
    <message>
        <source>Tarentines</source>
        <translation>Tarentiner</translation>
    </message>
    <message>
        <source>Epirotes</source>
        <translation>Epiroten</translation>
    </message>
    <message>
        <source>Samnites</source>
        <translation>Samniten</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Rome</source>
        <translation>Rom</translation>
    </message>
    <message>
        <source>Left wagons</source>
        <translation>Linke Wagen</translation>
    </message>
    <message>
        <source>Right wagons</source>
        <translation>Rechte Wagen</translation>
    </message>
    <message>
        <source>Bibracte, 58 BC</source>
        <translation>Bibracte, 58 v. Chr.</translation>
    </message>
    <message>
        <source>Caesar has turned aside for corn, and the migrating Helvetii have turned to follow him. He draws up four veteran legions on a hillside and sends away the horses, his own first. The Helvetii come on in a dense mass with their wagons behind them, while the Boii and Tulingi are still marching up towards his flank.</source>
        <translation>Caesar ist abgebogen, um Getreide zu holen, und die wandernden Helvetier haben kehrtgemacht, um ihm zu folgen. Er stellt vier Veteranenlegionen an einem Hang auf und schickt die Pferde fort, sein eigenes zuerst. Die Helvetier rücken in dichter Masse an, ihre Wagen hinter sich, während Boier und Tulinger noch auf seine Flanke zumarschieren.</translation>
    </message>
    <message>
        <source>Our own layout, after Caesar, Gallic War 1.24-26.</source>
        <translation>Eigene Aufstellung nach Caesar, Gallischer Krieg 1.24-26.</translation>
    </message>
    <message>
        <source>Helvetii</source>
        <translation>Helvetier</translation>
    </message>
    <message>
        <source>Boii</source>
        <translation>Boier</translation>
    </message>
    <message>
        <source>Tulingi</source>
        <translation>Tulinger</translation>
    </message>
    <message>
        <source>Cannae, 216 BC</source>
        <translation>Cannae, 216 v. Chr.</translation>
    </message>
    <message>
        <source>Rome has raised the largest army in its history and packed it deep beside the Aufidus, meaning to burst through by weight. Hannibal pushes his Celts and Iberians forward as bait, keeps his Libyans back on either side of them, and trusts Hasdrubal&apos;s horse to clear the river bank and come round behind.</source>
        <translation>Rom hat das größte Heer seiner Geschichte ausgehoben und tief gestaffelt am Aufidus aufgestellt, um mit schierer Wucht durchzubrechen. Hannibal schiebt seine Kelten und Iberer als Köder vor, hält seine Libyer beiderseits zurück und vertraut darauf, dass Hasdrubals Reiter das Ufer räumen und in den Rücken gelangen.</translation>
    </message>
    <message>
        <source>Our own layout, after Polybius 3.107-117.</source>
        <translation>Eigene Aufstellung nach Polybios 3.107-117.</translation>
    </message>
    <message>
        <source>Carthage</source>
        <translation>Karthago</translation>
    </message>
    <message>
        <source>Left Libyans</source>
        <translation>Linke Libyer</translation>
    </message>
    <message>
        <source>Right Libyans</source>
        <translation>Rechte Libyer</translation>
    </message>
    <message>
        <source>Cynoscephalae, 197 BC</source>
        <translation>Kynoskephalai, 197 v. Chr.</translation>
    </message>
    <message>
        <source>Two armies blunder into each other in the mist, on either side of a ridge. Philip has half his phalanx formed on the crest and is ready to bring it down on the Roman left. The other half is still strung out on the march behind the hills, and Flamininus has seen it. His elephants and his right wing are already climbing.</source>
        <translation>Zwei Heere stoßen im Nebel beiderseits eines Höhenzugs aufeinander. Philipp hat die Hälfte seiner Phalanx auf dem Kamm formiert und kann sie auf die römische Linke hinabführen. Die andere Hälfte ist noch hinter den Hügeln auf dem Marsch, und Flamininus hat es gesehen. Seine Elefanten und sein rechter Flügel steigen schon hinauf.</translation>
    </message>
    <message>
        <source>Our own layout, after Polybius 18.24-27 and Livy 33.4.</source>
        <translation>Eigene Aufstellung nach Polybios 18.24-27 und Livius 33.4.</translation>
    </message>
    <message>
        <source>Macedon</source>
        <translation>Makedonien</translation>
    </message>
    <message>
        <source>Aetolians</source>
        <translation>Aitoler</translation>
    </message>
    <message>
        <source>Hydaspes, 326 BC</source>
        <translation>Hydaspes, 326 v. Chr.</translation>
    </message>
    <message>
        <source>Alexander has crossed the river by night with a small, fast force. Porus waits behind a wall of elephants that no horse will face, with his cavalry and chariots on the wings. Alexander means to hold his phalanx back, and to wreck the Indian left with horse archers and Companions first.</source>
        <translation>Alexander hat den Fluss bei Nacht mit einer kleinen, schnellen Streitmacht überquert. Poros wartet hinter einer Mauer aus Elefanten, an die sich kein Pferd wagt, mit Reitern und Streitwagen auf den Flügeln. Alexander will seine Phalanx zurückhalten und zuerst die indische Linke mit berittenen Bogenschützen und Hetairen zerschlagen.</translation>
    </message>
    <message>
        <source>Our own layout, after Arrian, Anabasis 5.14-18.</source>
        <translation>Eigene Aufstellung nach Arrian, Anabasis 5.14-18.</translation>
    </message>
    <message>
        <source>Porus</source>
        <translation>Poros</translation>
    </message>
    <message>
        <source>Marathon, 490 BC</source>
        <translation>Marathon, 490 v. Chr.</translation>
    </message>
    <message>
        <source>After days of waiting, the Athenians and Plataeans go down to the Persians on the shore. To match the enemy&apos;s front they have thinned their centre and kept their wings deep. They have no horse and no bows, and must cross the open ground quickly. The best of the Persian army stands in its centre.</source>
        <translation>Nach Tagen des Wartens ziehen Athener und Plataier zu den Persern an die Küste hinab. Um der feindlichen Front gleichzukommen, haben sie ihr Zentrum ausgedünnt und die Flügel tief gelassen. Sie haben weder Reiter noch Bogen und müssen das offene Gelände schnell überqueren. Die Besten des persischen Heeres stehen in dessen Zentrum.</translation>
    </message>
    <message>
        <source>Our own layout, after Herodotus 6.111-117.</source>
        <translation>Eigene Aufstellung nach Herodot 6.111-117.</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>Persien</translation>
    </message>
    <message>
        <source>Sacae</source>
        <translation>Saken</translation>
    </message>
    <message>
        <source>Athens</source>
        <translation>Athen</translation>
    </message>
    <message>
        <source>Plataeans</source>
        <translation>Plataier</translation>
    </message>
    <message>
        <source>Trebia, 218 BC</source>
        <translation>Trebia, 218 v. Chr.</translation>
    </message>
    <message>
        <source>Our own layout, after Polybius 3.71-74.</source>
        <translation>Eigene Aufstellung nach Polybios 3.71-74.</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Hinterhalt</translation>
    </message>
    <message>
        <source>Zama, 202 BC</source>
        <translation>Zama, 202 v. Chr.</translation>
    </message>
    <message>
        <source>Hannibal has been called home to face Scipio on an open African plain. He has eighty elephants, two doubtful lines of foot and his veterans far behind them, but this time the better horse is Roman. Scipio has left lanes through his legions and filled them with velites to draw the elephants on.</source>
        <translation>Hannibal ist heimgerufen worden, um Scipio auf einer offenen afrikanischen Ebene entgegenzutreten. Er hat achtzig Elefanten, zwei unsichere Treffen Fußvolk und weit dahinter seine Veteranen, doch diesmal haben die Römer die besseren Reiter. Scipio hat Gassen in seinen Legionen gelassen und sie mit Veliten gefüllt, um die Elefanten anzulocken.</translation>
    </message>
    <message>
        <source>Our own layout, after Polybius 15.5-14 and Appian, Punica 40-41.</source>
        <translation>Eigene Aufstellung nach Polybios 15.5-14 und Appian, Punica 40-41.</translation>
    </message>
    <message>
        <source>Veterans of Italy</source>
        <translation>Veteranen aus Italien</translation>
    </message>
    <message>
        <source>The crossroads, 1944</source>
        <translation>Die Kreuzung, 1944</translation>
    </message>
    <message>
        <source>An invented action.</source>
        <translation>Ein erfundenes Gefecht.</translation>
    </message>
    <message>
        <source>the inn</source>
        <translation>das Gasthaus</translation>
    </message>
    <message>
        <source>the smithy</source>
        <translation>die Schmiede</translation>
    </message>
    <message>
        <source>the cottage</source>
        <translation>das Häuschen</translation>
    </message>
    <message>
        <source>the knoll</source>
        <translation>die Kuppe</translation>
    </message>
    <message>
        <source>the hollow</source>
        <translation>die Mulde</translation>
    </message>
    <message>
        <source>Germans</source>
        <translation>Deutsche</translation>
    </message>
    <message>
        <source>Americans</source>
        <translation>Amerikaner</translation>
    </message>
    <message>
        <source>The farm, 1944</source>
        <translation>Der Hof, 1944</translation>
    </message>
    <message>
        <source>Normandy, July. A few Germans are somewhere in or about the farm that overlooks the battalion&apos;s road, and a reinforced American platoon has three hours to turn them out. The corn is standing and the orchard is in leaf. Whoever holds the farmhouse at the end wins. A short game, for learning the rules.</source>
        <translation>Normandie, Juli. Einige Deutsche stecken irgendwo in oder bei dem Hof, der die Straße des Bataillons überblickt, und ein verstärkter amerikanischer Zug hat drei Stunden, um sie zu vertreiben. Das Korn steht, und der Obstgarten ist belaubt. Wer am Ende das Bauernhaus hält, gewinnt. Ein kurzes Spiel zum Lernen der Regeln.</translation>
    </message>
    <message>
        <source>the farmhouse</source>
        <translation>das Bauernhaus</translation>
    </message>
    <message>
        <source>the barn</source>
        <translation>die Scheune</translation>
    </message>
    <message>
        <source>A meeting engagement, 1944</source>
        <translation>Ein Begegnungsgefecht, 1944</translation>
    </message>
    <message>
        <source>Two advance guards, each of two platoons and a mortar, have been sent to seize the same chapel and the hills on either side of it. The ground and the forces are alike for both. The Americans have the first initiative, and the Germans the freer system of command. Whoever holds more of the three after four hours wins.</source>
        <translation>Zwei Vorhuten aus je zwei Zügen und einem Mörser sollen dieselbe Kapelle und die Hügel zu beiden Seiten nehmen. Gelände und Kräfte sind für beide gleich. Die Amerikaner haben die erste Initiative, die Deutschen das freiere Führungssystem. Wer nach vier Stunden mehr der drei Ziele hält, gewinnt.</translation>
    </message>
    <message>
        <source>the chapel</source>
        <translation>die Kapelle</translation>
    </message>
    <message>
        <source>the west hill</source>
        <translation>der Westhügel</translation>
    </message>
    <message>
        <source>the east hill</source>
        <translation>der Osthügel</translation>
    </message>
    <message>
        <source>Pharsalus, 48 BC</source>
        <translation>Pharsalos, 48 v. Chr.</translation>
    </message>
    <message>
        <source>Caesar has followed Pompey into Thessaly, short of food and outnumbered. Pompey at last offers battle on the open plain. He has the larger army, and has massed all his horse on his left under Labienus. Caesar has the veterans.</source>
        <translation>Caesar ist Pompeius nach Thessalien gefolgt, knapp an Proviant und in der Unterzahl. Endlich bietet Pompeius auf offener Ebene die Schlacht an. Er hat das größere Heer und alle Reiter unter Labienus auf seiner Linken zusammengezogen. Caesar hat die Veteranen.</translation>
    </message>
    <message>
        <source>Pompey&apos;s players expect their cavalry to win the battle. Caesar has seen it coming, and his two units of infantry behind the horse are the answer: do not point them out. On the day they routed Labienus and turned Pompey&apos;s flank.</source>
        <translation>Die Spieler des Pompeius erwarten, dass ihre Kavallerie die Schlacht gewinnt. Caesar hat es kommen sehen, und seine zwei Infanterieeinheiten hinter den Reitern sind die Antwort: Weisen Sie nicht auf sie hin. Damals schlugen sie Labienus in die Flucht und umfassten die Flanke des Pompeius.</translation>
    </message>
    <message>
        <source>Armies and table: Matt Fritz, The Die is Cast. Positions: ours, after Caesar, Civil War 3.88-89.</source>
        <translation>Armeen und Tisch: Matt Fritz, The Die is Cast. Stellungen: eigene, nach Caesar, Bürgerkrieg 3.88-89.</translation>
    </message>
    <message>
        <source>Caesar</source>
        <translation>Caesar</translation>
    </message>
    <message>
        <source>You cannot feed the army for another week, so you must win today. Their horse will beat yours. Infantry drawn out of the line stands behind your squadrons, to catch the enemy as they come on.</source>
        <translation>Sie können das Heer keine Woche mehr ernähren und müssen heute siegen. Die feindlichen Reiter werden Ihre schlagen. Aus der Linie gezogene Infanterie steht hinter Ihren Schwadronen, um den anrückenden Feind abzufangen.</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Rechter Flügel</translation>
    </message>
    <message>
        <source>You are Caesar. Draw their cavalry on to your infantry, break it, and turn in on the flank of their line.</source>
        <translation>Sie sind Caesar. Locken Sie die feindliche Kavallerie auf Ihre Infanterie, zerschlagen Sie sie und schwenken Sie in die Flanke der feindlichen Linie.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>You are Domitius, with Sulla on your right. You have no second line. Hold their centre until Caesar comes round.</source>
        <translation>Sie sind Domitius, mit Sulla zu Ihrer Rechten. Sie haben kein zweites Treffen. Halten Sie das feindliche Zentrum, bis Caesar herumkommt.</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Linker Flügel</translation>
    </message>
    <message>
        <source>You are Mark Antony. Pin the troops in front of you, so that none can march to the other flank.</source>
        <translation>Sie sind Marcus Antonius. Binden Sie die Truppen vor sich, damit keine zur anderen Flanke marschieren kann.</translation>
    </message>
    <message>
        <source>Sulla</source>
        <translation>Sulla</translation>
    </message>
    <message>
        <source>Domitius</source>
        <translation>Domitius</translation>
    </message>
    <message>
        <source>Mark Antony</source>
        <translation>Marcus Antonius</translation>
    </message>
    <message>
        <source>Pompey</source>
        <translation>Pompeius</translation>
    </message>
    <message>
        <source>Your foot are many but raw, and need only stand. The horse are to ride down Caesar&apos;s few squadrons and roll up his legions from the flank.</source>
        <translation>Ihr Fußvolk ist zahlreich, aber unerfahren und muss nur standhalten. Die Reiter sollen Caesars wenige Schwadronen niederreiten und seine Legionen von der Flanke her aufrollen.</translation>
    </message>
    <message>
        <source>You are Labienus, once Caesar&apos;s best officer. Sweep his cavalry away and fall on the rear of his line.</source>
        <translation>Sie sind Labienus, einst Caesars bester Offizier. Fegen Sie seine Kavallerie hinweg und fallen Sie seiner Linie in den Rücken.</translation>
    </message>
    <message>
        <source>You are Pompey, with Scipio beside you. Let them tire themselves coming to you, and feed in your second line.</source>
        <translation>Sie sind Pompeius, mit Scipio an Ihrer Seite. Lassen Sie den Feind sich beim Anmarsch ermüden und führen Sie Ihr zweites Treffen nach.</translation>
    </message>
    <message>
        <source>You are Afranius. You outnumber Antony. Hold him first, and push when Labienus has won.</source>
        <translation>Sie sind Afranius. Sie sind Antonius an Zahl überlegen. Halten Sie ihn zunächst auf und drängen Sie vor, wenn Labienus gesiegt hat.</translation>
    </message>
    <message>
        <source>Labienus</source>
        <translation>Labienus</translation>
    </message>
    <message>
        <source>Scipio</source>
        <translation>Scipio</translation>
    </message>
    <message>
        <source>Afranius</source>
        <translation>Afranius</translation>
    </message>
    <message>
        <source>Hannibal&apos;s Numidians have lured Sempronius across an icy river before breakfast. Rome has twice the foot, and means to go straight through the centre. Hannibal has far more horse, elephants before both wings, and his brother Mago coming out of a watercourse on the Roman flank.</source>
        <translation>Hannibals Numider haben Sempronius noch vor dem Frühstück über einen eisigen Fluss gelockt. Rom hat doppelt so viel Fußvolk und will geradewegs durch das Zentrum. Hannibal hat weit mehr Reiter, Elefanten vor beiden Flügeln und seinen Bruder Mago, der aus einem Bachbett in die römische Flanke kommt.</translation>
    </message>
    <message>
        <source>Armies and positions: ours, after Polybius 3.71-72. A unit of foot is about 2,500 men. These rules have no terrain, hunger or ambush, so Mago starts in view.</source>
        <translation>Armeen und Stellungen: eigene, nach Polybios 3.71-72. Eine Fußeinheit zählt etwa 2.500 Mann. Diese Regeln kennen weder Gelände noch Hunger oder Hinterhalt, daher beginnt Mago sichtbar.</translation>
    </message>
    <message>
        <source>Mago&apos;s horse</source>
        <translation>Magos Reiter</translation>
    </message>
    <message>
        <source>Mago&apos;s foot</source>
        <translation>Magos Fußvolk</translation>
    </message>
    <message>
        <source>Maharbal</source>
        <translation>Maharbal</translation>
    </message>
    <message>
        <source>Mago</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Sempronius</source>
        <translation>Sempronius</translation>
    </message>
    <message>
        <source>Prefect</source>
        <translation>Präfekt</translation>
    </message>
    <message>
        <source>Hannibal has come home to defend Carthage, with eighty elephants and three lines of foot, the last of them his veterans from Italy. For once he is the weaker in horse. Scipio has left lanes through his legions, with light troops before them, and must hold until Laelius and Masinissa come back.</source>
        <translation>Hannibal ist heimgekehrt, um Karthago zu verteidigen, mit achtzig Elefanten und drei Treffen Fußvolk, das letzte aus seinen Veteranen aus Italien. Diesmal ist er an Reitern unterlegen. Scipio hat Gassen in seinen Legionen gelassen, mit leichten Truppen davor, und muss halten, bis Laelius und Massinissa zurückkehren.</translation>
    </message>
    <message>
        <source>Armies and positions: ours, after Polybius 15.5-11 and Appian, Punica 40-41. A unit of Roman foot is about 2,500 men. Hannibal&apos;s second line is given fewer bases, for its lesser worth.</source>
        <translation>Armeen und Stellungen: eigene, nach Polybios 15.5-11 und Appian, Punica 40-41. Eine römische Fußeinheit zählt etwa 2.500 Mann. Hannibals zweites Treffen hat wegen seines geringeren Werts weniger Basen.</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Hauptmann</translation>
    </message>
    <message>
        <source>Laelius</source>
        <translation>Laelius</translation>
    </message>
    <message>
        <source>Masinissa</source>
        <translation>Massinissa</translation>
    </message>
    <message>
        <source>Asculum, 279 BC (free deployment)</source>
        <translation>Asculum, 279 v. Chr. (freie Aufstellung)</translation>
    </message>
    <message>
        <source>A year after Heraclea the Romans offer battle again, and have thought hard about elephants. Neither army is on the field yet: each comes on by its middle rear zone, and draws up as its general pleases and his commands allow.</source>
        <translation>Ein Jahr nach Herakleia bieten die Römer erneut die Schlacht an und haben gründlich über Elefanten nachgedacht. Noch steht kein Heer auf dem Feld: Jedes marschiert durch seine mittlere hintere Zone auf und stellt sich auf, wie es seinem General gefällt und seine Befehle es erlauben.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 5, and not the book&apos;s. Numbers after Dionysius, Roman Antiquities 20.1, scaled to about 40,000 a side.</source>
        <translation>Armeen: eigene, mit Truppenfaktor 5, nicht die des Buchs. Zahlen nach Dionysios, Römische Altertümer 20.1, auf etwa 40.000 je Seite umgerechnet.</translation>
    </message>
    <message>
        <source>Decius</source>
        <translation>Decius</translation>
    </message>
    <message>
        <source>Pyrrhus</source>
        <translation>Pyrrhos</translation>
    </message>
    <message>
        <source>Rome has raised the largest army in its history and packed it between the Aufidus and the hills, meaning to walk straight through Hannibal&apos;s centre. Hannibal has half as many foot and far better horse. His Celts and Spaniards must hold until Hasdrubal has cleared the river wing and can come round behind the legions.</source>
        <translation>Rom hat das größte Heer seiner Geschichte ausgehoben und zwischen Aufidus und Hügel gedrängt, um geradewegs durch Hannibals Zentrum zu marschieren. Hannibal hat halb so viel Fußvolk und weit bessere Reiter. Seine Kelten und Spanier müssen halten, bis Hasdrubal den Flügel am Fluss geräumt hat und den Legionen in den Rücken fallen kann.</translation>
    </message>
    <message>
        <source>Fighting values: as players report them; the lists that make them up are ours. Positions: ours, after Polybius 3.107-117.</source>
        <translation>Kampfwerte: nach Spielberichten; die Listen dahinter sind unsere. Stellungen: eigene, nach Polybios 3.107-117.</translation>
    </message>
    <message>
        <source>Varro</source>
        <translation>Varro</translation>
    </message>
    <message>
        <source>Paullus</source>
        <translation>Paullus</translation>
    </message>
    <message>
        <source>Hasdrubal</source>
        <translation>Hasdrubal</translation>
    </message>
    <message>
        <source>Two armies have blundered into each other in the mist, on either side of a ridge. Philip has half his phalanx on the crest and can charge downhill now; the other half is still coming up in column. Flamininus must hold his left and throw his right, with the elephants, at the ridge before they form.</source>
        <translation>Zwei Heere sind im Nebel beiderseits eines Höhenzugs aufeinandergestoßen. Philipp hat die Hälfte seiner Phalanx auf dem Kamm und kann sofort bergab angreifen; die andere Hälfte rückt noch in Kolonne nach. Flamininus muss seine Linke halten und seine Rechte mit den Elefanten gegen den Kamm werfen, bevor sie sich formiert.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 3, and not the book&apos;s. Numbers and positions after Polybius 18.24-27, Livy 33.4 and Plutarch, Flamininus 7.</source>
        <translation>Armeen: eigene, mit Truppenfaktor 3, nicht die des Buchs. Zahlen und Stellungen nach Polybios 18.24-27, Livius 33.4 und Plutarch, Flamininus 7.</translation>
    </message>
    <message>
        <source>Philip</source>
        <translation>Philipp</translation>
    </message>
    <message>
        <source>Flamininus</source>
        <translation>Flamininus</translation>
    </message>
    <message>
        <source>Gaugamela, 331 BC</source>
        <translation>Gaugamela, 331 v. Chr.</translation>
    </message>
    <message>
        <source>Darius has levelled a plain for his chariots and gathered the horsemen of half Asia to overlap both Macedonian flanks. Alexander edges to the right, looking for a gap to charge through at the king. Parmenion has only to hold the left until he finds it.</source>
        <translation>Dareios hat eine Ebene für seine Streitwagen einebnen lassen und die Reiter halb Asiens versammelt, um beide makedonischen Flanken zu überflügeln. Alexander schiebt sich nach rechts und sucht eine Lücke, um auf den König zu stürmen. Parmenion muss nur die Linke halten, bis er sie findet.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 8, and not the book&apos;s. Numbers and positions after Arrian, Anabasis 3.8-15, with a modern estimate for the Persian foot.</source>
        <translation>Armeen: eigene, mit Truppenfaktor 8, nicht die des Buchs. Zahlen und Stellungen nach Arrian, Anabasis 3.8-15, mit moderner Schätzung für das persische Fußvolk.</translation>
    </message>
    <message>
        <source>Darius</source>
        <translation>Dareios</translation>
    </message>
    <message>
        <source>Bessus</source>
        <translation>Bessos</translation>
    </message>
    <message>
        <source>Mazaeus</source>
        <translation>Mazaios</translation>
    </message>
    <message>
        <source>Parmenion</source>
        <translation>Parmenion</translation>
    </message>
    <message>
        <source>Heraclea, 280 BC</source>
        <translation>Herakleia, 280 v. Chr.</translation>
    </message>
    <message>
        <source>Legion meets phalanx for the first time. Laevinus has forced the river Siris and presses on, with no idea what an elephant is. Pyrrhus leads his guard cavalry in person and keeps the beasts in hand for the moment when the Roman horse is committed.</source>
        <translation>Zum ersten Mal trifft Legion auf Phalanx. Laevinus hat den Siris überschritten und drängt vorwärts, ohne zu ahnen, was ein Elefant ist. Pyrrhos führt seine Gardereiter selbst und hält die Tiere für den Augenblick zurück, in dem die römischen Reiter gebunden sind.</translation>
    </message>
    <message>
        <source>Armies: as players report them from the book. Positions: ours. Troop multiple 4.</source>
        <translation>Armeen: nach Spielberichten aus dem Buch. Stellungen: eigene. Truppenfaktor 4.</translation>
    </message>
    <message>
        <source>Laevinus</source>
        <translation>Laevinus</translation>
    </message>
    <message>
        <source>Alexander has slipped across the river in a storm with the best part of his army. Porus meets him behind a wall of elephants that no horse will face. The Companions must beat the Indian cavalry on the wings before the phalanx goes in against the beasts.</source>
        <translation>Alexander hat im Gewitter mit dem besten Teil seines Heeres heimlich den Fluss überquert. Poros erwartet ihn hinter einer Mauer aus Elefanten, an die sich kein Pferd wagt. Die Hetairen müssen die indischen Reiter auf den Flügeln schlagen, bevor die Phalanx gegen die Tiere vorgeht.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 3, and not the book&apos;s. Numbers and positions after Arrian, Anabasis 5.14-18, with Diodorus 17.87 for the elephants.</source>
        <translation>Armeen: eigene, mit Truppenfaktor 3, nicht die des Buchs. Zahlen und Stellungen nach Arrian, Anabasis 5.14-18, für die Elefanten nach Diodor 17.87.</translation>
    </message>
    <message>
        <source>Coenus</source>
        <translation>Koinos</translation>
    </message>
    <message>
        <source>Leuctra, 371 BC</source>
        <translation>Leuktra, 371 v. Chr.</translation>
    </message>
    <message>
        <source>No one has beaten a full Spartan army in open battle. Epaminondas has massed his Thebans fifty deep on the left, opposite the king himself, and holds back the rest of his line. Sparta&apos;s allies are many and unwilling; if the Spartiates break, they will not stay.</source>
        <translation>Noch nie hat jemand ein volles spartanisches Heer in offener Schlacht besiegt. Epameinondas hat seine Thebaner fünfzig Mann tief auf der Linken geballt, dem König selbst gegenüber, und hält den Rest seiner Linie zurück. Spartas Verbündete sind zahlreich und unwillig; wenn die Spartiaten brechen, bleiben sie nicht.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 1, and not the book&apos;s. Numbers and positions after Xenophon, Hellenica 6.4; Plutarch, Pelopidas 20-23; Diodorus 15.52.</source>
        <translation>Armeen: eigene, mit Truppenfaktor 1, nicht die des Buchs. Zahlen und Stellungen nach Xenophon, Hellenika 6.4; Plutarch, Pelopidas 20-23; Diodor 15.52.</translation>
    </message>
    <message>
        <source>Sparta</source>
        <translation>Sparta</translation>
    </message>
    <message>
        <source>Cleombrotus</source>
        <translation>Kleombrotos</translation>
    </message>
    <message>
        <source>Thebes</source>
        <translation>Theben</translation>
    </message>
    <message>
        <source>Pelopidas</source>
        <translation>Pelopidas</translation>
    </message>
    <message>
        <source>A Persian army has landed a day&apos;s march from Athens. Miltiades has thinned his centre to match its front, and will cross the plain at speed to get under the arrows. The Persians and Sacae in the middle are good troops; the levies on their wings are not.</source>
        <translation>Ein persisches Heer ist einen Tagesmarsch von Athen gelandet. Miltiades hat sein Zentrum ausgedünnt, um dessen Front gleichzukommen, und wird die Ebene im Lauf überqueren, um die Pfeile zu unterlaufen. Die Perser und Saken in der Mitte sind gute Truppen, die Aufgebote auf ihren Flügeln nicht.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 2, and not the book&apos;s. Numbers and positions after Herodotus 6.111-117, with a modern estimate for the Persians.</source>
        <translation>Armeen: eigene, mit Truppenfaktor 2, nicht die des Buchs. Zahlen und Stellungen nach Herodot 6.111-117, mit moderner Schätzung für die Perser.</translation>
    </message>
    <message>
        <source>Datis</source>
        <translation>Datis</translation>
    </message>
    <message>
        <source>Miltiades</source>
        <translation>Miltiades</translation>
    </message>
    <message>
        <source>Callimachus</source>
        <translation>Kallimachos</translation>
    </message>
    <message>
        <source>Pompey has twice Caesar&apos;s numbers and a stream to guard his right. He means to stand still with his legions and win with the horse on his left. Caesar&apos;s veterans are fewer and far better, and he has set some of them behind his own few squadrons.</source>
        <translation>Pompeius hat doppelt so viele Männer wie Caesar und einen Bach, der seine Rechte deckt. Er will mit den Legionen stehen bleiben und mit den Reitern auf seiner Linken siegen. Caesars Veteranen sind weniger und weit besser, und er hat einige hinter seine wenigen Schwadronen gestellt.</translation>
    </message>
    <message>
        <source>Armies: as players report them from the book. One unit of Pompey&apos;s levy horse is left out, to meet his reported total. Positions: ours, after Caesar, Civil War 3.88-93. Troop multiple 6.</source>
        <translation>Armeen: nach Spielberichten aus dem Buch. Eine Einheit der Aufgebotsreiter des Pompeius fehlt, damit seine berichtete Summe stimmt. Stellungen: eigene, nach Caesar, Bürgerkrieg 3.88-93. Truppenfaktor 6.</translation>
    </message>
    <message>
        <source>Antony</source>
        <translation>Antonius</translation>
    </message>
    <message>
        <source>Raphia, 217 BC</source>
        <translation>Raphia, 217 v. Chr.</translation>
    </message>
    <message>
        <source>Two young kings meet on the coast road to Egypt with the largest armies since Ipsus. Antiochus has the better elephants and leads a strong right wing himself. Ptolemy has the bigger phalanx, much of it newly drilled Egyptians. Each may win a wing; the pikes will settle it.</source>
        <translation>Zwei junge Könige treffen an der Küstenstraße nach Ägypten mit den größten Heeren seit Ipsos aufeinander. Antiochos hat die besseren Elefanten und führt selbst einen starken rechten Flügel. Ptolemaios hat die größere Phalanx, großenteils frisch gedrillte Ägypter. Jeder mag einen Flügel gewinnen; die Piken werden entscheiden.</translation>
    </message>
    <message>
        <source>Armies: as players report them from the book. Positions: ours, after Polybius 5.79-86. Troop multiple 8.</source>
        <translation>Armeen: nach Spielberichten aus dem Buch. Stellungen: eigene, nach Polybios 5.79-86. Truppenfaktor 8.</translation>
    </message>
    <message>
        <source>Antiochus</source>
        <translation>Antiochos</translation>
    </message>
    <message>
        <source>Ptolemy</source>
        <translation>Ptolemaios</translation>
    </message>
    <message>
        <source>Fighting values: as players report them; the lists that make them up are ours. Positions: ours, after Polybius 3.71-74. Troop multiple 6.</source>
        <translation>Kampfwerte: nach Spielberichten; die Listen dahinter sind unsere. Stellungen: eigene, nach Polybios 3.71-74. Truppenfaktor 6.</translation>
    </message>
    <message>
        <source>Scipio has carried the war to Africa, and with Masinissa&apos;s Numidians has the better horse. Hannibal opens with his elephants, then mercenaries and citizens, and holds his Italian veterans back for the end. He must break the legions before the Roman cavalry returns.</source>
        <translation>Scipio hat den Krieg nach Afrika getragen und hat mit Massinissas Numidern die besseren Reiter. Hannibal eröffnet mit seinen Elefanten, dann mit Söldnern und Bürgern, und spart seine Veteranen aus Italien für das Ende auf. Er muss die Legionen brechen, bevor die römische Kavallerie zurückkehrt.</translation>
    </message>
    <message>
        <source>Fighting values: as players report them; the lists that make them up are ours. Positions: ours, after Polybius 15.9-14.</source>
        <translation>Kampfwerte: nach Spielberichten; die Listen dahinter sind unsere. Stellungen: eigene, nach Polybios 15.9-14.</translation>
    </message>
    <message>
        <source>On the second day Pyrrhus has brought the Romans out on level ground, where his pikes and elephants can work. His own phalanxes stand among Italian allies of uneven worth, with the elephants held behind the wings and his guard in reserve. The legions must wear the phalanx down, line after line, before the elephants scatter their horse.</source>
        <translation>Am zweiten Tag hat Pyrrhos die Römer auf ebenes Gelände gelockt, wo seine Piken und Elefanten wirken können. Seine Phalangen stehen zwischen italischen Verbündeten von ungleichem Wert, die Elefanten hinter den Flügeln und die Garde in Reserve. Die Legionen müssen die Phalanx Treffen um Treffen zermürben, bevor die Elefanten ihre Reiter zerstreuen.</translation>
    </message>
    <message>
        <source>Armies: ours, after Dionysius, Roman Antiquities 20.1, leaving out the Roman wagons. The ground is our own. A unit of foot is about 2,000 men, taking 40,000 a side.</source>
        <translation>Armeen: eigene, nach Dionysios, Römische Altertümer 20.1, ohne die römischen Wagen. Das Gelände ist unser eigenes. Eine Fußeinheit zählt etwa 2.000 Mann, bei 40.000 je Seite.</translation>
    </message>
    <message>
        <source>Royal guard</source>
        <translation>Königliche Garde</translation>
    </message>
    <message>
        <source>Milo</source>
        <translation>Milon</translation>
    </message>
    <message>
        <source>Decius Mus</source>
        <translation>Decius Mus</translation>
    </message>
    <message>
        <source>Sulpicius</source>
        <translation>Sulpicius</translation>
    </message>
    <message>
        <source>Caesar has turned aside for corn, and the Helvetii, taking that for fear, have turned on him. His four veteran legions stand in three lines halfway up a hill, with two raw legions and the auxiliaries on the top. The Helvetii come on in a dense mass, whose depth will soak up hits while the Romans must relieve their lines. The Boii and Tulingi are marching on the Roman right.</source>
        <translation>Caesar ist abgebogen, um Getreide zu holen, und die Helvetier, die das für Furcht halten, haben sich gegen ihn gewandt. Seine vier Veteranenlegionen stehen in drei Treffen auf halber Höhe eines Hügels, zwei Rekrutenlegionen und die Hilfstruppen auf der Kuppe. Die Helvetier rücken in dichter Masse an, deren Tiefe Treffer schluckt, während die Römer ihre Treffen ablösen müssen. Boier und Tulinger marschieren auf die römische Rechte zu.</translation>
    </message>
    <message>
        <source>Armies and ground: ours, after Caesar, Gallic War 1.24-26. A Roman unit is about 1,500 men.</source>
        <translation>Armeen und Gelände: eigene, nach Caesar, Gallischer Krieg 1.24-26. Eine römische Einheit zählt etwa 1.500 Mann.</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Divico</source>
        <translation>Divico</translation>
    </message>
    <message>
        <source>Chief of the Boii</source>
        <translation>Häuptling der Boier</translation>
    </message>
    <message>
        <source>The armies have blundered together in the mist, on either side of a ridge. Philip has his right wing formed deep on the crest, and can bring it down on the Roman left. His left is still climbing in column over broken ground, and the Roman right, with elephants in front, is close enough to catch it. Whoever wins his own wing first can turn on the other.</source>
        <translation>Die Heere sind im Nebel beiderseits eines Höhenzugs aufeinandergestoßen. Philipp hat seinen rechten Flügel tief auf dem Kamm formiert und kann ihn auf die römische Linke hinabführen. Seine Linke steigt noch in Kolonne über zerklüftetes Gelände, und die römische Rechte, Elefanten voran, ist nah genug, um sie zu fassen. Wer zuerst seinen Flügel gewinnt, kann sich gegen den anderen wenden.</translation>
    </message>
    <message>
        <source>Armies and ground: ours, after Polybius 18.24-27 and Livy 33.4. A unit of foot is about 1,200 men.</source>
        <translation>Armeen und Gelände: eigene, nach Polybios 18.24-27 und Livius 33.4. Eine Fußeinheit zählt etwa 1.200 Mann.</translation>
    </message>
    <message>
        <source>Royal peltasts</source>
        <translation>Königliche Peltasten</translation>
    </message>
    <message>
        <source>Illyrians</source>
        <translation>Illyrer</translation>
    </message>
    <message>
        <source>Thracians</source>
        <translation>Thraker</translation>
    </message>
    <message>
        <source>Nicanor</source>
        <translation>Nikanor</translation>
    </message>
    <message>
        <source>Tribune</source>
        <translation>Tribun</translation>
    </message>
    <message>
        <source>Rome has raised the largest army in its history and packed it deep between the river Aufidus and the hills, meaning to burst through Hannibal&apos;s centre. Hannibal has half the foot and far better horse. He has pushed his Celts and Spaniards forward in a crescent to take the blow, held his Libyans back on either side, and massed his heavy cavalry by the river.</source>
        <translation>Rom hat das größte Heer seiner Geschichte ausgehoben und tief gestaffelt zwischen den Aufidus und die Hügel gestellt, um Hannibals Zentrum zu durchbrechen. Hannibal hat halb so viel Fußvolk und weit bessere Reiter. Er hat seine Kelten und Spanier halbmondförmig vorgeschoben, um den Stoß aufzufangen, seine Libyer beiderseits zurückgehalten und seine schwere Kavallerie am Fluss geballt.</translation>
    </message>
    <message>
        <source>Order of battle: Polybius 3.113-114. Stands, troop types and positions: ours.</source>
        <translation>Schlachtordnung: Polybios 3.113-114. Basen, Truppentypen und Stellungen: eigene.</translation>
    </message>
    <message>
        <source>Aufidus</source>
        <translation>Aufidus</translation>
    </message>
    <message>
        <source>Right Ala</source>
        <translation>Rechte Ala</translation>
    </message>
    <message>
        <source>Legion I</source>
        <translation>Legion I</translation>
    </message>
    <message>
        <source>Legion II</source>
        <translation>Legion II</translation>
    </message>
    <message>
        <source>New levy</source>
        <translation>Neues Aufgebot</translation>
    </message>
    <message>
        <source>Left Ala</source>
        <translation>Linke Ala</translation>
    </message>
    <message>
        <source>Allied horse</source>
        <translation>Bundesreiter</translation>
    </message>
    <message>
        <source>Right screen</source>
        <translation>Rechter Schleier</translation>
    </message>
    <message>
        <source>Left screen</source>
        <translation>Linker Schleier</translation>
    </message>
    <message>
        <source>Spanish horse</source>
        <translation>Spanische Reiter</translation>
    </message>
    <message>
        <source>Celtic horse</source>
        <translation>Keltische Reiter</translation>
    </message>
    <message>
        <source>Left Libyan wing</source>
        <translation>Linker libyscher Flügel</translation>
    </message>
    <message>
        <source>Left Spanish foot</source>
        <translation>Linkes spanisches Fußvolk</translation>
    </message>
    <message>
        <source>Celtic centre</source>
        <translation>Keltisches Zentrum</translation>
    </message>
    <message>
        <source>Right Spanish foot</source>
        <translation>Rechtes spanisches Fußvolk</translation>
    </message>
    <message>
        <source>Right Libyan wing</source>
        <translation>Rechter libyscher Flügel</translation>
    </message>
    <message>
        <source>Balearic screen</source>
        <translation>Balearischer Schleier</translation>
    </message>
    <message>
        <source>Crécy, 1346</source>
        <translation>Crécy, 1346</translation>
    </message>
    <message>
        <source>Edward III has stopped retreating and chosen his ground: a ridge with a wood and a marshy stream on its flanks. His men-at-arms stand on foot, with longbowmen on either side behind pits. Philip VI has come up late in the day with his army strung out behind him. His Genoese crossbowmen are in front, and the knights of France, battle behind battle, are in no mood to wait for them.</source>
        <translation>Eduard III. hat den Rückzug beendet und sein Gelände gewählt: einen Höhenzug mit einem Wald und einem sumpfigen Bach an den Flanken. Seine Gewappneten stehen zu Fuß, beiderseits Langbogenschützen hinter Gruben. Philipp VI. ist spät am Tag eingetroffen, sein Heer weit auseinandergezogen. Seine genuesischen Armbrustschützen stehen vorn, und die Ritter Frankreichs, Treffen hinter Treffen, wollen nicht auf sie warten.</translation>
    </message>
    <message>
        <source>A sketch from the general outline of the battle, not checked against the chronicles. Stands, troop types and positions: ours.</source>
        <translation>Eine Skizze nach dem allgemeinen Verlauf der Schlacht, nicht an den Chroniken geprüft. Basen, Truppentypen und Stellungen: eigene.</translation>
    </message>
    <message>
        <source>Forest of Crécy</source>
        <translation>Wald von Crécy</translation>
    </message>
    <message>
        <source>Maye</source>
        <translation>Maye</translation>
    </message>
    <message>
        <source>Wadicourt</source>
        <translation>Wadicourt</translation>
    </message>
    <message>
        <source>England</source>
        <translation>England</translation>
    </message>
    <message>
        <source>King Edward</source>
        <translation>König Eduard</translation>
    </message>
    <message>
        <source>Right archer wing</source>
        <translation>Rechter Schützenflügel</translation>
    </message>
    <message>
        <source>Vanguard</source>
        <translation>Vorhut</translation>
    </message>
    <message>
        <source>Centre archer wedge</source>
        <translation>Mittlerer Schützenkeil</translation>
    </message>
    <message>
        <source>Second battle</source>
        <translation>Zweites Treffen</translation>
    </message>
    <message>
        <source>Left archer wing</source>
        <translation>Linker Schützenflügel</translation>
    </message>
    <message>
        <source>Welsh foot</source>
        <translation>Walisisches Fußvolk</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Frankreich</translation>
    </message>
    <message>
        <source>King Philip</source>
        <translation>König Philipp</translation>
    </message>
    <message>
        <source>Left Genoese company</source>
        <translation>Linke Genuesen</translation>
    </message>
    <message>
        <source>Right Genoese company</source>
        <translation>Rechte Genuesen</translation>
    </message>
    <message>
        <source>Alençon battle</source>
        <translation>Treffen Alençon</translation>
    </message>
    <message>
        <source>Bohemian battle</source>
        <translation>Böhmisches Treffen</translation>
    </message>
    <message>
        <source>Lorraine battle</source>
        <translation>Lothringisches Treffen</translation>
    </message>
    <message>
        <source>Royal battle</source>
        <translation>Königliches Treffen</translation>
    </message>
    <message>
        <source>Communal levy</source>
        <translation>Städtisches Aufgebot</translation>
    </message>
    <message>
        <source>Alexander has slipped across the swollen Hydaspes by night with the pick of his army. Porus has turned to meet him on firm ground, with his elephants spaced along the front of his foot, and horse and chariots on both wings. Macedonian horses will not face the beasts, so Alexander means to break the Indian left with his cavalry before he lets the phalanx go in.</source>
        <translation>Alexander hat bei Nacht mit der Auslese seines Heeres den angeschwollenen Hydaspes überquert. Poros hat sich ihm auf festem Boden entgegengestellt, die Elefanten vor der Front seines Fußvolks verteilt, Reiter und Streitwagen auf beiden Flügeln. Makedonische Pferde scheuen vor den Tieren, daher will Alexander die indische Linke mit seiner Kavallerie brechen, bevor er die Phalanx vorgehen lässt.</translation>
    </message>
    <message>
        <source>Order of battle: Arrian 5.14-16. Stands, troop types and positions: ours.</source>
        <translation>Schlachtordnung: Arrian 5.14-16. Basen, Truppentypen und Stellungen: eigene.</translation>
    </message>
    <message>
        <source>Hydaspes</source>
        <translation>Hydaspes</translation>
    </message>
    <message>
        <source>King Porus</source>
        <translation>König Poros</translation>
    </message>
    <message>
        <source>Right wing horse</source>
        <translation>Rechte Flügelreiter</translation>
    </message>
    <message>
        <source>Right chariot line</source>
        <translation>Rechte Wagenlinie</translation>
    </message>
    <message>
        <source>Right archer corps</source>
        <translation>Rechtes Bogenkorps</translation>
    </message>
    <message>
        <source>Right javelin corps</source>
        <translation>Rechtes Speerkorps</translation>
    </message>
    <message>
        <source>Left javelin corps</source>
        <translation>Linkes Speerkorps</translation>
    </message>
    <message>
        <source>Left archer corps</source>
        <translation>Linkes Bogenkorps</translation>
    </message>
    <message>
        <source>Right elephant line</source>
        <translation>Rechte Elefantenlinie</translation>
    </message>
    <message>
        <source>Royal elephant line</source>
        <translation>Königliche Elefantenlinie</translation>
    </message>
    <message>
        <source>Left elephant line</source>
        <translation>Linke Elefantenlinie</translation>
    </message>
    <message>
        <source>Left wing horse</source>
        <translation>Linke Flügelreiter</translation>
    </message>
    <message>
        <source>Left chariot line</source>
        <translation>Linke Wagenlinie</translation>
    </message>
    <message>
        <source>Horse of Coenus</source>
        <translation>Reiter des Koinos</translation>
    </message>
    <message>
        <source>Left phalanx</source>
        <translation>Linke Phalanx</translation>
    </message>
    <message>
        <source>Right phalanx</source>
        <translation>Rechte Phalanx</translation>
    </message>
    <message>
        <source>Hypaspist corps</source>
        <translation>Hypaspistenkorps</translation>
    </message>
    <message>
        <source>Agrianian screen</source>
        <translation>Agrianischer Schleier</translation>
    </message>
    <message>
        <source>Cretan screen</source>
        <translation>Kretischer Schleier</translation>
    </message>
    <message>
        <source>Companion cavalry</source>
        <translation>Hetairenreiterei</translation>
    </message>
    <message>
        <source>Dahae horse</source>
        <translation>Dahische Reiter</translation>
    </message>
    <message>
        <source>The Second Punic War</source>
        <translation>Der Zweite Punische Krieg</translation>
    </message>
    <message>
        <source>Saguntum has fallen and Rome has declared war. Hannibal stands on the Ebro with the best army of the age; Rome has more men to lose. Take the enemy&apos;s capital, or lead in prestige and provinces when the war has run its course. The armies and the worth of the provinces are Muster&apos;s own estimates.</source>
        <translation>Sagunt ist gefallen, und Rom hat den Krieg erklärt. Hannibal steht mit dem besten Heer seiner Zeit am Ebro; Rom hat mehr Männer zu verlieren. Nehmen Sie die feindliche Hauptstadt oder liegen Sie bei Kriegsende an Ansehen und Provinzen vorn. Die Armeen und der Wert der Provinzen sind Schätzungen von Muster.</translation>
    </message>
    <message>
        <source>Baetica</source>
        <translation>Baetica</translation>
    </message>
    <message>
        <source>New Carthage</source>
        <translation>Neukarthago</translation>
    </message>
    <message>
        <source>Lusitania</source>
        <translation>Lusitanien</translation>
    </message>
    <message>
        <source>Celtiberia</source>
        <translation>Keltiberien</translation>
    </message>
    <message>
        <source>Ebro</source>
        <translation>Ebro</translation>
    </message>
    <message>
        <source>Narbo</source>
        <translation>Narbo</translation>
    </message>
    <message>
        <source>Massilia</source>
        <translation>Massilia</translation>
    </message>
    <message>
        <source>Cisalpine Gaul</source>
        <translation>Gallia Cisalpina</translation>
    </message>
    <message>
        <source>Venetia</source>
        <translation>Venetien</translation>
    </message>
    <message>
        <source>Etruria</source>
        <translation>Etrurien</translation>
    </message>
    <message>
        <source>Umbria</source>
        <translation>Umbrien</translation>
    </message>
    <message>
        <source>Campania</source>
        <translation>Kampanien</translation>
    </message>
    <message>
        <source>Apulia</source>
        <translation>Apulien</translation>
    </message>
    <message>
        <source>Bruttium</source>
        <translation>Bruttium</translation>
    </message>
    <message>
        <source>Syracuse</source>
        <translation>Syrakus</translation>
    </message>
    <message>
        <source>Lilybaeum</source>
        <translation>Lilybaeum</translation>
    </message>
    <message>
        <source>Sardinia</source>
        <translation>Sardinien</translation>
    </message>
    <message>
        <source>Corsica</source>
        <translation>Korsika</translation>
    </message>
    <message>
        <source>Balearics</source>
        <translation>Balearen</translation>
    </message>
    <message>
        <source>Illyria</source>
        <translation>Illyrien</translation>
    </message>
    <message>
        <source>Byzacium</source>
        <translation>Byzacium</translation>
    </message>
    <message>
        <source>Tripolitania</source>
        <translation>Tripolitanien</translation>
    </message>
    <message>
        <source>Numidia</source>
        <translation>Numidien</translation>
    </message>
    <message>
        <source>Masaesylia</source>
        <translation>Masaesylien</translation>
    </message>
    <message>
        <source>Mauretania</source>
        <translation>Mauretanien</translation>
    </message>
    <message>
        <source>Mediterranean Sea</source>
        <translation>Mittelmeer</translation>
    </message>
    <message>
        <source>Ionian Sea</source>
        <translation>Ionisches Meer</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Hasdrubal Gisco</source>
        <translation>Hasdrubal Gisko</translation>
    </message>
    <message>
        <source>Himilco</source>
        <translation>Himilko</translation>
    </message>
    <message>
        <source>Bomilcar</source>
        <translation>Bomilkar</translation>
    </message>
    <message>
        <source>Flaminius</source>
        <translation>Flaminius</translation>
    </message>
    <message>
        <source>Fabius Maximus</source>
        <translation>Fabius Maximus</translation>
    </message>
    <message>
        <source>Marcellus</source>
        <translation>Marcellus</translation>
    </message>
    <message>
        <source>Claudius Nero</source>
        <translation>Claudius Nero</translation>
    </message>
    <message>
        <source>Livius Salinator</source>
        <translation>Livius Salinator</translation>
    </message>
    <message>
        <source>Army of Hannibal</source>
        <translation>Hannibals Heer</translation>
    </message>
    <message>
        <source>Army of Spain</source>
        <translation>Spanisches Heer</translation>
    </message>
    <message>
        <source>Hasdrubal Barca</source>
        <translation>Hasdrubal Barkas</translation>
    </message>
    <message>
        <source>Army of Africa</source>
        <translation>Afrikanisches Heer</translation>
    </message>
    <message>
        <source>Hanno</source>
        <translation>Hanno</translation>
    </message>
    <message>
        <source>Army of the North</source>
        <translation>Nordheer</translation>
    </message>
    <message>
        <source>Publius Scipio</source>
        <translation>Publius Scipio</translation>
    </message>
    <message>
        <source>Army of Sicily</source>
        <translation>Sizilisches Heer</translation>
    </message>
    <message>
        <source>Sempronius Longus</source>
        <translation>Sempronius Longus</translation>
    </message>
    <message>
        <source>City legions</source>
        <translation>Stadtlegionen</translation>
    </message>
    <message>
        <source>Manlius Vulso</source>
        <translation>Manlius Vulso</translation>
    </message>
    <message>
        <source>The Wars of the Successors</source>
        <translation>Die Diadochenkriege</translation>
    </message>
    <message>
        <source>Alexander is twelve years dead, and five of his officers hold the pieces of his empire. Antigonus is the strongest, and has enemies on every side. Make allies, and choose when to leave them. The armies and the worth of the provinces are Muster&apos;s own estimates.</source>
        <translation>Alexander ist zwölf Jahre tot, und fünf seiner Offiziere halten die Teile seines Reichs. Antigonos ist der Stärkste und hat Feinde auf allen Seiten. Schließen Sie Bündnisse und wählen Sie, wann Sie sie verlassen. Die Armeen und der Wert der Provinzen sind Schätzungen von Muster.</translation>
    </message>
    <message>
        <source>Macedonia</source>
        <translation>Makedonien</translation>
    </message>
    <message>
        <source>Thessaly</source>
        <translation>Thessalien</translation>
    </message>
    <message>
        <source>Greece</source>
        <translation>Griechenland</translation>
    </message>
    <message>
        <source>Thrace</source>
        <translation>Thrakien</translation>
    </message>
    <message>
        <source>Odrysia</source>
        <translation>Odrysien</translation>
    </message>
    <message>
        <source>Getae</source>
        <translation>Getenland</translation>
    </message>
    <message>
        <source>Crete</source>
        <translation>Kreta</translation>
    </message>
    <message>
        <source>Mysia</source>
        <translation>Mysien</translation>
    </message>
    <message>
        <source>Lydia</source>
        <translation>Lydien</translation>
    </message>
    <message>
        <source>Bithynia</source>
        <translation>Bithynien</translation>
    </message>
    <message>
        <source>Phrygia</source>
        <translation>Phrygien</translation>
    </message>
    <message>
        <source>Pontus</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Cappadocia</source>
        <translation>Kappadokien</translation>
    </message>
    <message>
        <source>Cilicia</source>
        <translation>Kilikien</translation>
    </message>
    <message>
        <source>Cyprus</source>
        <translation>Zypern</translation>
    </message>
    <message>
        <source>Syria</source>
        <translation>Syrien</translation>
    </message>
    <message>
        <source>Phoenicia</source>
        <translation>Phönizien</translation>
    </message>
    <message>
        <source>Gaza</source>
        <translation>Gaza</translation>
    </message>
    <message>
        <source>Egypt</source>
        <translation>Ägypten</translation>
    </message>
    <message>
        <source>Thebaid</source>
        <translation>Thebais</translation>
    </message>
    <message>
        <source>Marmarica</source>
        <translation>Marmarica</translation>
    </message>
    <message>
        <source>Cyrene</source>
        <translation>Kyrene</translation>
    </message>
    <message>
        <source>Nabataea</source>
        <translation>Nabatäa</translation>
    </message>
    <message>
        <source>Armenia</source>
        <translation>Armenien</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Mesopotamien</translation>
    </message>
    <message>
        <source>Babylon</source>
        <translation>Babylon</translation>
    </message>
    <message>
        <source>Atropatene</source>
        <translation>Atropatene</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>Susiana</source>
        <translation>Susiana</translation>
    </message>
    <message>
        <source>Persis</source>
        <translation>Persis</translation>
    </message>
    <message>
        <source>Parthia</source>
        <translation>Parthien</translation>
    </message>
    <message>
        <source>Black Sea</source>
        <translation>Schwarzes Meer</translation>
    </message>
    <message>
        <source>Caspian Sea</source>
        <translation>Kaspisches Meer</translation>
    </message>
    <message>
        <source>Arabia</source>
        <translation>Arabien</translation>
    </message>
    <message>
        <source>Libya</source>
        <translation>Libyen</translation>
    </message>
    <message>
        <source>Antigonus</source>
        <translation>Antigonos</translation>
    </message>
    <message>
        <source>Polemaeus</source>
        <translation>Polemaios</translation>
    </message>
    <message>
        <source>Nearchus</source>
        <translation>Nearchos</translation>
    </message>
    <message>
        <source>Medius</source>
        <translation>Medios</translation>
    </message>
    <message>
        <source>Magas</source>
        <translation>Magas</translation>
    </message>
    <message>
        <source>Leonides</source>
        <translation>Leonides</translation>
    </message>
    <message>
        <source>Cilles</source>
        <translation>Killes</translation>
    </message>
    <message>
        <source>Seleucus</source>
        <translation>Seleukos</translation>
    </message>
    <message>
        <source>Demodamas</source>
        <translation>Demodamas</translation>
    </message>
    <message>
        <source>Cassander</source>
        <translation>Kassander</translation>
    </message>
    <message>
        <source>Pleistarchus</source>
        <translation>Pleistarchos</translation>
    </message>
    <message>
        <source>Eupolemus</source>
        <translation>Eupolemos</translation>
    </message>
    <message>
        <source>Lysimachus</source>
        <translation>Lysimachos</translation>
    </message>
    <message>
        <source>Agathocles</source>
        <translation>Agathokles</translation>
    </message>
    <message>
        <source>Philetaerus</source>
        <translation>Philetairos</translation>
    </message>
    <message>
        <source>Army of Antigonus</source>
        <translation>Heer des Antigonos</translation>
    </message>
    <message>
        <source>Army of Demetrius</source>
        <translation>Heer des Demetrios</translation>
    </message>
    <message>
        <source>Demetrius</source>
        <translation>Demetrios</translation>
    </message>
    <message>
        <source>Army of Ptolemy</source>
        <translation>Heer des Ptolemaios</translation>
    </message>
    <message>
        <source>Army of Cyprus</source>
        <translation>Zyprisches Heer</translation>
    </message>
    <message>
        <source>Menelaus</source>
        <translation>Menelaos</translation>
    </message>
    <message>
        <source>Army of Seleucus</source>
        <translation>Heer des Seleukos</translation>
    </message>
    <message>
        <source>Army of the Upper Satrapies</source>
        <translation>Heer der Oberen Satrapien</translation>
    </message>
    <message>
        <source>Patrocles</source>
        <translation>Patrokles</translation>
    </message>
    <message>
        <source>Army of Cassander</source>
        <translation>Heer des Kassander</translation>
    </message>
    <message>
        <source>Army of Thessaly</source>
        <translation>Thessalisches Heer</translation>
    </message>
    <message>
        <source>Prepelaus</source>
        <translation>Prepelaos</translation>
    </message>
    <message>
        <source>Army of Lysimachus</source>
        <translation>Heer des Lysimachos</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Märsche</translation>
    </message>
    <message>
        <source>Land routes in a season, through friendly provinces</source>
        <translation>Landwege je Jahreszeit, durch befreundete Provinzen</translation>
    </message>
    <message>
        <source>A fleet meets a storm on this roll or less</source>
        <translation>Eine Flotte gerät in einen Sturm bei höchstens</translation>
    </message>
    <message>
        <source>Scouts count an enemy to the nearest so many units</source>
        <translation>Späher zählen einen Feind auf so viele Einheiten genau</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>Units that any province feeds</source>
        <translation>Einheiten, die jede Provinz ernährt</translation>
    </message>
    <message>
        <source>And so many more for each point of its worth</source>
        <translation>Und so viele mehr je Punkt ihres Werts</translation>
    </message>
    <message>
        <source>A unit fails a hardship test on this roll or less</source>
        <translation>Eine Einheit verfehlt einen Entbehrungstest bei höchstens</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>Odds at which the weaker side falls back without a battle</source>
        <translation>Kräfteverhältnis, bei dem die schwächere Seite kampflos weicht</translation>
    </message>
    <message>
        <source>Most units that a side fields</source>
        <translation>Höchstzahl der Einheiten einer Seite</translation>
    </message>
    <message>
        <source>Most generals that a side fields</source>
        <translation>Höchstzahl der Generäle einer Seite</translation>
    </message>
    <message>
        <source>Handicap, times the difference in value, if the rules have none</source>
        <translation>Handicap als Vielfaches des Wertunterschieds, wenn die Regeln keines haben</translation>
    </message>
    <message>
        <source>A shattered unit of the side that holds the field only straggles on</source>
        <translation>Eine zerschlagene Einheit der Seite, die das Feld behauptet, ist nur versprengt bei</translation>
    </message>
    <message>
        <source>Any other shattered unit only straggles on</source>
        <translation>Jede andere zerschlagene Einheit ist nur versprengt bei</translation>
    </message>
    <message>
        <source>Stragglers return each season on</source>
        <translation>Versprengte kehren je Jahreszeit zurück bei</translation>
    </message>
    <message>
        <source>Experience for a unit to rise a grade</source>
        <translation>Erfahrung, mit der eine Einheit eine Stufe aufsteigt</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Belagerungen</translation>
    </message>
    <message>
        <source>A city falls if a die and the seasons of siege come to</source>
        <translation>Eine Stadt fällt, wenn Würfel und Jahreszeiten der Belagerung ergeben</translation>
    </message>
    <message>
        <source>And so much more for each level of walls</source>
        <translation>Und so viel mehr je Mauerstufe</translation>
    </message>
    <message>
        <source>Units needed for a siege, for each level of walls</source>
        <translation>Für eine Belagerung nötige Einheiten, je Mauerstufe</translation>
    </message>
    <message>
        <source>Units that can shelter, for each level of walls</source>
        <translation>Einheiten, die Schutz finden, je Mauerstufe</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>Tax for each point of worth</source>
        <translation>Steuer je Wertpunkt</translation>
    </message>
    <message>
        <source>Upkeep of a unit</source>
        <translation>Unterhalt einer Einheit</translation>
    </message>
    <message>
        <source>Units that a province raises, for each point of its worth</source>
        <translation>Einheiten, die eine Provinz aushebt, je Punkt ihres Werts</translation>
    </message>
    <message>
        <source>Prestige</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>For winning a game</source>
        <translation>Für ein gewonnenes Spiel</translation>
    </message>
    <message>
        <source>And for each grade of victory above narrow</source>
        <translation>Und für jede Siegstufe über knapp</translation>
    </message>
    <message>
        <source>For taking a city, for each level of walls</source>
        <translation>Für die Einnahme einer Stadt, je Mauerstufe</translation>
    </message>
    <message>
        <source>For taking a capital</source>
        <translation>Für die Einnahme einer Hauptstadt</translation>
    </message>
    <message>
        <source>Lost for breaking an alliance</source>
        <translation>Verlust für einen Bündnisbruch</translation>
    </message>
    <message>
        <source>Percentage of the provinces that wins at once</source>
        <translation>Prozentsatz der Provinzen, der sofort gewinnt</translation>
    </message>
    <message>
        <source>Prestige that wins at once, or 0 for none</source>
        <translation>Ansehen, das sofort gewinnt, oder 0 für keines</translation>
    </message>
    <message>
        <source>Depth of a base</source>
        <translation>Tiefe einer Base</translation>
    </message>
    <message>
        <source>Move and charge</source>
        <translation>Bewegung und Angriff</translation>
    </message>
    <message>
        <source>Range (0 cannot shoot)</source>
        <translation>Reichweite (0 kann nicht schießen)</translation>
    </message>
    <message>
        <source>Width of a base</source>
        <translation>Breite einer Base</translation>
    </message>
    <message>
        <source>Least gap between the armies</source>
        <translation>Mindestabstand der Armeen</translation>
    </message>
    <message>
        <source>Nearest to the enemy without charging</source>
        <translation>Geringster Abstand zum Feind ohne Angriff</translation>
    </message>
    <message>
        <source>Least contact that a charge must make</source>
        <translation>Mindestkontakt eines Angriffs</translation>
    </message>
    <message>
        <source>Army of Lydia</source>
        <translation>Lydisches Heer</translation>
    </message>
    <message>
        <source>The road to the inn, 1944</source>
        <translation>Die Straße zum Gasthaus, 1944</translation>
    </message>
    <message>
        <source>An American company must open a road for the armour, and a German rearguard must keep it shut. An American win at the chapel opens the way to the crossroads; otherwise the farm must be cleared first. Each German win throws the company back a stage. There is time for four fights.</source>
        <translation>Eine amerikanische Kompanie muss eine Straße für die Panzer öffnen, und eine deutsche Nachhut muss sie geschlossen halten. Ein amerikanischer Sieg an der Kapelle öffnet den Weg zur Kreuzung; sonst muss zuerst der Hof geräumt werden. Jeder deutsche Sieg wirft die Kompanie eine Etappe zurück. Die Zeit reicht für vier Gefechte.</translation>
    </message>
    <message>
        <source>Die is Cast points</source>
        <translation>Punkte für The Die is Cast</translation>
    </message>
    <message>
        <source>Stands and Orders points</source>
        <translation>Punkte für Basen und Befehle</translation>
    </message>
    <message>
        <source>Scutarii points</source>
        <translation>Punkte für Scutarii</translation>
    </message>
    <message>
        <source>And so much more if an army shelters in it</source>
        <translation>Und so viel mehr, wenn eine Armee darin Schutz sucht</translation>
    </message>
    <message>
        <source>Numidian raiders have lured Sempronius across an icy river before breakfast. His legions are strong but cold, with the water at their backs and few horse on their wings. Hannibal&apos;s men are fed and warm.</source>
        <translation>Numidische Reiter haben Sempronius noch vor dem Frühstück über einen eisigen Fluss gelockt. Seine Legionen sind stark, aber durchgefroren, mit dem Wasser im Rücken und wenigen Reitern auf den Flügeln. Hannibals Männer sind satt und warm.</translation>
    </message>
    <message>
        <source>Your brother Mago waits in a watercourse beside the Roman line.</source>
        <translation>Ihr Bruder Mago wartet in einem Bachbett neben der römischen Linie.</translation>
    </message>
    <message>
        <source>Late August. A German rearguard has dug in round an inn where two roads meet. An American company must have the inn within five hours, so that the armour can pass. The corn is still standing, except to the right of the main road, where the stubble hides nothing. Smoke will help in crossing it.</source>
        <translation>Ende August. Eine deutsche Nachhut hat sich um ein Gasthaus an einer Kreuzung eingegraben. Eine amerikanische Kompanie muss das Gasthaus binnen fünf Stunden nehmen, damit die Panzer passieren können. Das Korn steht noch, außer rechts der Hauptstraße, wo die Stoppeln nichts verbergen. Nebel hilft beim Überqueren.</translation>
    </message>
    <message>
        <source>You have a machine gun in the bunker, and a mortar in the wood behind the inn.</source>
        <translation>Sie haben ein Maschinengewehr im Bunker und einen Mörser im Wald hinter dem Gasthaus.</translation>
    </message>
    <message>
        <source>Numidian raiders have drawn Sempronius out before breakfast and across an icy river. His legions are good but cold and hungry, and his horse is badly outnumbered. Hannibal waits, fed and warm.</source>
        <translation>Numidische Reiter haben Sempronius noch vor dem Frühstück aus dem Lager und über einen eisigen Fluss gelockt. Seine Legionen sind gut, aber durchgefroren und hungrig, und seine Reiter weit in der Unterzahl. Hannibal wartet satt und warm.</translation>
    </message>
    <message>
        <source>Mago lies in a watercourse behind the Roman centre. Keep his troops off the table until they arrive.</source>
        <translation>Mago liegt in einem Bachbett hinter dem römischen Zentrum. Lassen Sie seine Truppen vom Tisch, bis sie eintreffen.</translation>
    </message>
    <message>
        <source>You have hidden your brother Mago in a watercourse behind the Roman line.</source>
        <translation>Sie haben Ihren Bruder Mago in einem Bachbett hinter der römischen Linie versteckt.</translation>
    </message>
    <message>
        <source>Also used by Field of Glory and Triumph!. A unit is counted as one element. Loose foot may have three or four figures. The depths for 25 mm are unchecked.</source>
        <translation>Auch von Field of Glory und Triumph! verwendet. Eine Einheit zählt als ein Element. Lockeres Fußvolk kann drei oder vier Figuren haben. Die Tiefen für 25 mm sind ungeprüft.</translation>
    </message>
    <message>
        <source>One base is a unit. Four DBx bases make one, and two for skirmishers; the depths and figures follow from that.</source>
        <translation>Eine Base ist eine Einheit. Vier DBx-Basen ergeben eine, bei Plänklern zwei; Tiefen und Figuren folgen daraus.</translation>
    </message>
    <message>
        <source>Three 40 x 20 stands are a unit. In the ancients version, pikes and shock cavalry face the short edge. The figures to a stand are our estimate.</source>
        <translation>Drei Basen zu 40 x 20 sind eine Einheit. In der Antike-Fassung blicken Piken und Stoßkavallerie zur kurzen Kante. Die Figuren je Base sind unsere Schätzung.</translation>
    </message>
    <message>
        <source>Single figures. The sizes of units are our estimate.</source>
        <translation>Einzelfiguren. Die Größen der Einheiten sind unsere Schätzung.</translation>
    </message>
    <message>
        <source>Single figures, or any bases that make a standard unit 160 to 200 wide in two ranks.</source>
        <translation>Einzelfiguren oder beliebige Basen, die eine Standardeinheit von 160 bis 200 Breite in zwei Gliedern ergeben.</translation>
    </message>
    <message>
        <source>A base is a squad or a heavy weapon. The figures to a base are our estimate.</source>
        <translation>Eine Base ist eine Gruppe oder eine schwere Waffe. Die Figuren je Base sind unsere Schätzung.</translation>
    </message>
    <message>
        <source>Two figures a base and six bases a unit. Foot are on 1.5 x 0.75 inches, and horse on 1.5 x 1.5.</source>
        <translation>Zwei Figuren je Base und sechs Basen je Einheit. Fußvolk steht auf 1,5 x 0,75 Zoll, Reiter auf 1,5 x 1,5.</translation>
    </message>
    <message>
        <source>For Scutarii and Stands and Orders. Each scale keeps the frontage that most of its figures have. The sizes of units are our estimate.</source>
        <translation>Für Scutarii sowie Basen und Befehle. Jeder Maßstab behält die Frontbreite, die die meisten seiner Figuren haben. Die Größen der Einheiten sind unsere Schätzung.</translation>
    </message>
    <message>
        <source>For Lost Battles and Commands &amp; Colors. The sizes of units are our estimate.</source>
        <translation>Für Lost Battles und Commands &amp; Colors. Die Größen der Einheiten sind unsere Schätzung.</translation>
    </message>
    <message>
        <source>Roman</source>
        <translation>Römer</translation>
    </message>
    <message>
        <source>The cohorts of the Gallic and civil wars, with foreign horse and light troops.</source>
        <translation>Die Kohorten des Gallischen Kriegs und der Bürgerkriege, mit fremden Reitern und leichten Truppen.</translation>
    </message>
    <message>
        <source>These points are Muster&apos;s own estimates. Most rule sets have fairer ones: choose the army&apos;s rules.</source>
        <translation>Diese Punkte sind Schätzungen von Muster. Die meisten Regelwerke haben gerechtere: Wählen Sie die Regeln der Armee.</translation>
    </message>
    <message>
        <source>The values are those of Lost Battles; the limits are Muster&apos;s own.</source>
        <translation>Die Werte sind die von Lost Battles; die Grenzen stammen von Muster.</translation>
    </message>
    <message>
        <source>These points are from Muster&apos;s simulated fights, and the limits are its own.</source>
        <translation>Diese Punkte stammen aus Musters simulierten Kämpfen, die Grenzen ebenfalls von Muster.</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechen</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Spanier</translation>
    </message>
    <message>
        <source>Numidian</source>
        <translation>Numider</translation>
    </message>
    <message>
        <source>Libyans, Spaniards, Gauls and Numidians under Punic officers.</source>
        <translation>Libyer, Spanier, Gallier und Numider unter punischen Offizieren.</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italiker</translation>
    </message>
    <message>
        <source>The tribes of Gaul and the Po valley, from the Allia to Alesia.</source>
        <translation>Die Stämme Galliens und der Poebene, von der Allia bis Alesia.</translation>
    </message>
    <message>
        <source>An infantry company with battalion support.</source>
        <translation>Eine Infanteriekompanie mit Unterstützung des Bataillons.</translation>
    </message>
    <message>
        <source>The citizen armies of Athens, Sparta, Thebes and their neighbours.</source>
        <translation>Die Bürgerheere Athens, Spartas, Thebens und ihrer Nachbarn.</translation>
    </message>
    <message>
        <source>The army of Philip and Alexander.</source>
        <translation>Das Heer Philipps und Alexanders.</translation>
    </message>
    <message>
        <source>Thracian</source>
        <translation>Thraker</translation>
    </message>
    <message>
        <source>Scythian</source>
        <translation>Skythen</translation>
    </message>
    <message>
        <source>Indian</source>
        <translation>Inder</translation>
    </message>
    <message>
        <source>The Achaemenid royal and satrapal armies, from Marathon to Gaugamela.</source>
        <translation>Die königlichen und satrapischen Heere der Achämeniden, von Marathon bis Gaugamela.</translation>
    </message>
    <message>
        <source>The manipular legions of the wars with Pyrrhus, Carthage and Macedon.</source>
        <translation>Die Manipellegionen der Kriege gegen Pyrrhos, Karthago und Makedonien.</translation>
    </message>
    <message>
        <source>The kingdoms of Alexander&apos;s marshals and their heirs, and Pyrrhus&apos; Epirus.</source>
        <translation>Die Reiche der Marschälle Alexanders und ihrer Erben sowie das Epirus des Pyrrhos.</translation>
    </message>
    <message>
        <source>A rifle company with its weapons platoon.</source>
        <translation>Eine Schützenkompanie mit ihrem schweren Zug.</translation>
    </message>
    <message>
        <source>german</source>
        <translation>deutsch</translation>
    </message>
    <message>
        <source>american</source>
        <translation>amerikanisch</translation>
    </message>
    <message>
        <source>solo, grid</source>
        <translation>solo, Raster</translation>
    </message>
    <message>
        <source>2026-03-14 | Cannae | Solo | Rome lost the field and won the game
2026-06-20 | Zama | Club night | Scipio, narrowly
2026-10-03 | Raphia | Solo | Ptolemy</source>
        <translation>2026-03-14 | Cannae | Solo | Rom verlor das Feld und gewann das Spiel
2026-06-20 | Zama | Clubabend | Scipio, knapp
2026-10-03 | Raphia | Solo | Ptolemaios</translation>
    </message>
    <message>
        <source>The handicap makes a lopsided battle worth playing.</source>
        <translation>Mit dem Handicap lohnt sich auch eine ungleiche Schlacht.</translation>
    </message>
    <message>
        <source>hexes, cards</source>
        <translation>Hexfelder, Karten</translation>
    </message>
    <message>
        <source>2026-08-08 | Trebia | Club night | Hannibal</source>
        <translation>2026-08-08 | Trebia | Clubabend | Hannibal</translation>
    </message>
    <message>
        <source>On the table in ten minutes.</source>
        <translation>In zehn Minuten aufgebaut.</translation>
    </message>
    <message>
        <source>convention</source>
        <translation>Convention</translation>
    </message>
    <message>
        <source>2026-11-21 | Pharsalus | Club night | Caesar</source>
        <translation>2026-11-21 | Pharsalos | Clubabend | Caesar</translation>
    </message>
    <message>
        <source>Six players learn it in one turn.</source>
        <translation>Sechs Spieler lernen es in einer Runde.</translation>
    </message>
    <message>
        <source>no rulers</source>
        <translation>ohne Maßband</translation>
    </message>
    <message>
        <source>Needs twice the terrain that you think.</source>
        <translation>Braucht doppelt so viel Gelände, wie man denkt.</translation>
    </message>
    <message>
        <source>tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>club, big table</source>
        <translation>Club, großer Tisch</translation>
    </message>
    <message>
        <source>big bases</source>
        <translation>große Basen</translation>
    </message>
    <message>
        <source>Latin allies</source>
        <translation>Latinische Bundesgenossen</translation>
    </message>
    <message>
        <source>Consuls</source>
        <translation>Konsuln</translation>
    </message>
    <message>
        <source>Caesar&apos;s legionaries</source>
        <translation>Caesars Legionäre</translation>
    </message>
    <message>
        <source>Pompey&apos;s legionaries</source>
        <translation>Pompeius’ Legionäre</translation>
    </message>
    <message>
        <source>Lead pile</source>
        <translation>Bleiberg</translation>
    </message>
    <message>
        <source>Punic cavalry</source>
        <translation>Punische Kavallerie</translation>
    </message>
    <message>
        <source>Hannibal and staff</source>
        <translation>Hannibal und Stab</translation>
    </message>
    <message>
        <source>Caetrati</source>
        <translation>Caetrati</translation>
    </message>
    <message>
        <source>Gaul</source>
        <translation>Gallien</translation>
    </message>
    <message>
        <source>Gaesati</source>
        <translation>Gaesaten</translation>
    </message>
    <message>
        <source>Noble cavalry</source>
        <translation>Adelsreiterei</translation>
    </message>
    <message>
        <source>Light chariots</source>
        <translation>Leichte Streitwagen</translation>
    </message>
    <message>
        <source>Rifle company</source>
        <translation>Schützenkompanie</translation>
    </message>
    <message>
        <source>Normandy</source>
        <translation>Normandie</translation>
    </message>
    <message>
        <source>US</source>
        <translation>US</translation>
    </message>
    <message>
        <source>French line infantry</source>
        <translation>Französische Linieninfanterie</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Franzosen</translation>
    </message>
    <message>
        <source>Crusader knights</source>
        <translation>Kreuzritter</translation>
    </message>
    <message>
        <source>Frankish</source>
        <translation>Franken</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Olive trees</source>
        <translation>Olivenbäume</translation>
    </message>
    <message>
        <source>Grass mat 6 x 4 ft</source>
        <translation>Grasmatte 180 x 120 cm</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Gekauft</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Geschenk</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>Auktion</translation>
    </message>
    <message>
        <source>No opponent</source>
        <translation>Kein Gegner</translation>
    </message>
    <message>
        <source>Odd basing</source>
        <translation>Eigene Basierung</translation>
    </message>
    <message>
        <source>Army unpainted</source>
        <translation>Armee unbemalt</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>the disk is full, so the change was not made. Free some space and try again.</source>
        <translation>der Datenträger ist voll, daher wurde nichts geändert. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>the disk failed or is full, so nothing was changed.</source>
        <translation>der Datenträger ist defekt oder voll, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>the archive or its folder is read-only, so it cannot be changed.</source>
        <translation>das Archiv oder sein Ordner ist schreibgeschützt und kann nicht geändert werden.</translation>
    </message>
    <message>
        <source>another program is using the archive. Try again when it has finished.</source>
        <translation>ein anderes Programm benutzt das Archiv. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>the archive cannot be opened. Check the path, and that you may write there.</source>
        <translation>das Archiv lässt sich nicht öffnen. Prüfen Sie den Pfad und Ihre Schreibrechte.</translation>
    </message>
    <message>
        <source>the archive is damaged. Use Restore a Backup, under File &gt; Archive.</source>
        <translation>das Archiv ist beschädigt. Wählen Sie Datei &gt; Archiv &gt; Sicherung wiederherstellen.</translation>
    </message>
    <message>
        <source>the archive refused this (%1).</source>
        <translation>das Archiv hat dies abgelehnt (%1).</translation>
    </message>
    <message>
        <source>this is not a Muster archive. It has been left as it was.</source>
        <translation>dies ist kein Muster-Archiv. Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>another program has changed these rows since that edit.</source>
        <translation>ein anderes Programm hat diese Zeilen seither geändert.</translation>
    </message>
    <message>
        <source>the archive is from a newer version of Muster, which you need to open it. It has been left as it was.</source>
        <translation>das Archiv stammt aus einer neueren Version von Muster und lässt sich nur damit öffnen. Es bleibt unverändert.</translation>
    </message>
</context>
<context>
    <name>Dba</name>
    <message>
        <source>Topography: %1</source>
        <translation>Topografie: %1</translation>
    </message>
    <message>
        <source>Aggression: %1</source>
        <translation>Aggressivität: %1</translation>
    </message>
    <message>
        <source>Enemies: %1</source>
        <translation>Feinde: %1</translation>
    </message>
    <message>
        <source>Allies: %1</source>
        <translation>Verbündete: %1</translation>
    </message>
    <message numerus="yes">
        <source>the table gives %n element(s), not 12, so its row is mistyped.</source>
        <translation>
            <numerusform>die Tabelle nennt %n Element statt 12; die Zeile ist also fehlerhaft.</numerusform>
            <numerusform>die Tabelle nennt %n Elemente statt 12; die Zeile ist also fehlerhaft.</numerusform>
        </translation>
    </message>
    <message>
        <source>General: %1</source>
        <translation>General: %1</translation>
    </message>
    <message>
        <source>General, %1</source>
        <translation>General, %1</translation>
    </message>
    <message>
        <source>, may dismount as %1</source>
        <translation>, darf absitzen als %1</translation>
    </message>
    <message>
        <source>%1 is no type of element.</source>
        <translation>%1 ist kein Elementtyp.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the row has no army&apos;s name or no general.</source>
        <translation>der Zeile fehlt der Name der Armee oder der General.</translation>
    </message>
</context>
<context>
    <name>DieIsCast</name>
    <message>
        <source>Bases</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>With a commander</source>
        <translation>Mit Befehlshaber</translation>
    </message>
    <message>
        <source>With Caesar</source>
        <translation>Mit Caesar</translation>
    </message>
    <message>
        <source>Taken in flank or rear</source>
        <translation>In Flanke oder Rücken gefasst</translation>
    </message>
    <message>
        <source>these troops cannot shoot.</source>
        <translation>diese Truppen können nicht schießen.</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>steht</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>im Nahkampf</translation>
    </message>
    <message>
        <source>taken in flank or rear</source>
        <translation>in Flanke oder Rücken gefasst</translation>
    </message>
    <message numerus="yes">
        <source>%n base(s)</source>
        <translation>
            <numerusform>%n Base</numerusform>
            <numerusform>%n Basen</numerusform>
        </translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Fights as Caesar does</source>
        <translation>Kämpft wie Caesar</translation>
    </message>
    <message>
        <source>%1 is within %2 of %3. Move it back, or set deployment.gap under [house].</source>
        <translation>%1 steht näher als %2 an %3. Ziehen Sie die Einheit zurück oder setzen Sie deployment.gap unter [house].</translation>
    </message>
</context>
<context>
    <name>DieIsCastGuide</name>
    <message>
        <source>%1 moves, and then shoots.</source>
        <translation>%1 zieht und schießt dann.</translation>
    </message>
    <message>
        <source>%1 charges, and then %2.</source>
        <translation>%1 greift an, danach %2.</translation>
    </message>
    <message>
        <source>Fight every melee.</source>
        <translation>Alle Nahkämpfe austragen.</translation>
    </message>
    <message>
        <source>See whether either army breaks.</source>
        <translation>Prüfen, ob eine Armee bricht.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>A unit turns freely, but no corner may travel further than its move.</source>
        <translation>Eine Einheit dreht sich frei, aber keine Ecke darf weiter als ihre Bewegung ziehen.</translation>
    </message>
    <message>
        <source>Stay %1 from the enemy unless you charge. Only skirmishers pass through friends.</source>
        <translation>Außer im Angriff %1 Abstand zum Feind halten. Nur Plänkler ziehen durch Freunde.</translation>
    </message>
    <message>
        <source>A unit stands %1 bases wide. Take its losses from the rear.</source>
        <translation>Eine Einheit steht %1 Basen breit. Verluste werden hinten entnommen.</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>The target must be in range, within 45° of the front, and with no unit in between. Nobody shoots into or out of a melee.</source>
        <translation>Das Ziel muss in Reichweite, höchstens 45° von der Front und ohne Einheit dazwischen stehen. Niemand schießt in einen Nahkampf oder aus ihm.</translation>
    </message>
    <message>
        <source>Throw a die for each base. Each hit removes an enemy base.</source>
        <translation>Ein Würfel je Base. Jeder Treffer entfernt eine feindliche Base.</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Even if it has moved, a unit may charge up to a full move, straight at an enemy in front. It squares up to the edge that it meets, and must touch along %1.</source>
        <translation>Auch nach einer Bewegung darf eine Einheit bis zu einer vollen Bewegung geradewegs einen Feind voraus angreifen. Sie richtet sich an der getroffenen Kante aus und muss auf %1 Kontakt haben.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Both units throw at once, a die for each base. Each hit removes an enemy base. Share the dice among several enemies as you like.</source>
        <translation>Beide Einheiten würfeln zugleich, einen Würfel je Base. Jeder Treffer entfernt eine feindliche Base. Auf mehrere Feinde werden die Würfel beliebig verteilt.</translation>
    </message>
    <message>
        <source>Anyone hits skirmishers on %1 or more.</source>
        <translation>Jeder trifft Plänkler bei %1 oder mehr.</translation>
    </message>
    <message>
        <source>In the turn that a unit is charged in flank or rear, only %1 of its bases fight.</source>
        <translation>In der Runde, in der eine Einheit in Flanke oder Rücken angegriffen wird, kämpfen nur %1 ihrer Basen.</translation>
    </message>
    <message>
        <source>Survivors stay in contact, and fight again next turn.</source>
        <translation>Überlebende bleiben in Kontakt und kämpfen in der nächsten Runde weiter.</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>A commander moves %1, alone or with a unit. He cannot leave a melee, and a unit has only one.</source>
        <translation>Ein Befehlshaber zieht %1, allein oder mit einer Einheit. Er kann keinen Nahkampf verlassen, und eine Einheit hat nur einen.</translation>
    </message>
    <message>
        <source>Dice that he adds in melee: %1, or %2 for Caesar. They hit on %3 or more.</source>
        <translation>Seine Zusatzwürfel im Nahkampf: %1, für Caesar %2. Sie treffen bei %3 oder mehr.</translation>
    </message>
    <message>
        <source>Throw for him in each turn that his unit fights, and if shooting destroys it. He falls on %1 or more.</source>
        <translation>Für ihn wird in jeder Runde gewürfelt, in der seine Einheit kämpft, und wenn Beschuss sie vernichtet. Er fällt bei %1 oder mehr.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>An army breaks once it has lost %1% of its units. The battle lasts at most %2 turns.</source>
        <translation>Eine Armee bricht, sobald sie %1 % ihrer Einheiten verloren hat. Die Schlacht dauert höchstens %2 Runden.</translation>
    </message>
    <message>
        <source>An army breaks at the end of a turn in which its losses reach %1% of its units, and the other holds the field.</source>
        <translation>Eine Armee bricht am Ende der Runde, in der ihre Verluste %1 % ihrer Einheiten erreichen, und die andere behauptet das Feld.</translation>
    </message>
    <message>
        <source>There are no command points or cards to share. All of a side&apos;s players move at the same time, and then all shoot.</source>
        <translation>Es gibt keine Befehlspunkte oder Karten zu teilen. Alle Spieler einer Seite ziehen zugleich und schießen dann.</translation>
    </message>
    <message>
        <source>Say that you are done. When the last of you has, the other side starts.</source>
        <translation>Sagen Sie, wenn Sie fertig sind. Nach dem Letzten beginnt die andere Seite.</translation>
    </message>
    <message>
        <source>If two of you want the same ground or the same target, the chief decides who goes first.</source>
        <translation>Wollen zwei denselben Platz oder dasselbe Ziel, entscheidet der Oberbefehlshaber, wer zuerst darf.</translation>
    </message>
    <message>
        <source>Fight each melee with the player opposite, all along the table at once. Wait for everyone before the next turn.</source>
        <translation>Tragen Sie jeden Nahkampf mit dem Spieler gegenüber aus, am ganzen Tisch zugleich. Warten Sie vor der nächsten Runde auf alle.</translation>
    </message>
    <message>
        <source>Losses count against the whole army, whoever suffers them.</source>
        <translation>Verluste zählen für die ganze Armee, gleich wer sie erleidet.</translation>
    </message>
    <message>
        <source>Moves %1. Melee dice: %2, hitting on %3+.</source>
        <translation>Zieht %1. Nahkampfwürfel: %2, treffen bei %3+.</translation>
    </message>
    <message numerus="yes">
        <source>%n base(s). Moves %1. Hits in melee on %2+.</source>
        <translation>
            <numerusform>%n Base. Zieht %1. Trifft im Nahkampf bei %2+.</numerusform>
            <numerusform>%n Basen. Zieht %1. Trifft im Nahkampf bei %2+.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shoots %1, hitting on %2+.</source>
        <translation>Schießt %1, trifft bei %2+.</translation>
    </message>
    <message>
        <source>Tick a box for each base lost, and a commander&apos;s if he falls. A unit throws a die for each box left.</source>
        <translation>Für jede verlorene Base ein Kästchen ankreuzen, und das eines Befehlshabers, wenn er fällt. Eine Einheit wirft einen Würfel je freiem Kästchen.</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 zieht</translation>
    </message>
    <message>
        <source>%1 shoots</source>
        <translation>%1 schießt</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Last stand: remove a unit whose bases are down to %1, unless it is exempt.</source>
        <translation>Letzte Base: Eine Einheit, deren Basen auf %1 gesunken sind, wird entfernt, sofern sie nicht ausgenommen ist.</translation>
    </message>
    <message>
        <source>%1 six-sided dice: a unit&apos;s worth for each player</source>
        <translation>%1 sechsseitige Würfel: je Spieler genug für eine Einheit</translation>
    </message>
    <message>
        <source>A few dice of another colour, for commanders</source>
        <translation>Einige Würfel anderer Farbe für Befehlshaber</translation>
    </message>
</context>
<context>
    <name>DieIsCastWording</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>needing %1</source>
        <translation>nötig: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n base(s) idle, being taken in flank or rear</source>
        <translation>
            <numerusform>%n Base untätig, da in Flanke oder Rücken gefasst</numerusform>
            <numerusform>%n Basen untätig, da in Flanke oder Rücken gefasst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n base(s) fighting another enemy</source>
        <translation>
            <numerusform>%n Base kämpft gegen einen anderen Feind</numerusform>
            <numerusform>%n Basen kämpfen gegen einen anderen Feind</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 easier against skirmishers</source>
        <translation>um %1 leichter gegen Plänkler</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>keine Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>rolls %1 (%2): %3</source>
        <translation>würfelt %1 (%2): %3</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>%1 rides %2.</source>
        <translation>%1 reitet %2.</translation>
    </message>
    <message>
        <source>%1 joins %2.</source>
        <translation>%1 schließt sich %2 an.</translation>
    </message>
    <message>
        <source>%1 shoots at %2 and %3.</source>
        <translation>%1 schießt auf %2 und %3.</translation>
    </message>
    <message>
        <source>%1 charges %2.</source>
        <translation>%1 greift %2 an.</translation>
    </message>
    <message>
        <source>%1 charges %2 in the flank.</source>
        <translation>%1 greift %2 in der Flanke an.</translation>
    </message>
    <message>
        <source>%1 charges %2 in the rear.</source>
        <translation>%1 greift %2 im Rücken an.</translation>
    </message>
    <message>
        <source>%1 also meets %2.</source>
        <translation>%1 trifft auch auf %2.</translation>
    </message>
    <message>
        <source>%1 fights %2 and %3.</source>
        <translation>%1 kämpft gegen %2 und %3.</translation>
    </message>
    <message>
        <source>%1 himself fights %2 and %3.</source>
        <translation>%1 kämpft selbst gegen %2 und %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n base(s).</source>
        <translation>
            <numerusform>%1 verliert %n Base.</numerusform>
            <numerusform>%1 verliert %n Basen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is down to its last stand, which is removed.</source>
        <translation>%1 hat nur noch die letzte Base, die entfernt wird.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>%1 ist vernichtet.</translation>
    </message>
    <message>
        <source>%1 is at risk, rolls %2 (he falls on %3) and is unhurt.</source>
        <translation>%1 ist in Gefahr, würfelt %2 (fällt bei %3) und bleibt unverletzt.</translation>
    </message>
    <message>
        <source>%1 is at risk, rolls %2 (he falls on %3) and falls.</source>
        <translation>%1 ist in Gefahr, würfelt %2 (fällt bei %3) und fällt.</translation>
    </message>
    <message>
        <source>%1 is at risk, rolls %2 (he falls on %3) and is left standing alone.</source>
        <translation>%1 ist in Gefahr, würfelt %2 (fällt bei %3) und bleibt allein zurück.</translation>
    </message>
    <message numerus="yes">
        <source>The army of %1 has lost %n unit(s), and breaks.</source>
        <translation>
            <numerusform>%1: Die Armee hat %n Einheit verloren und bricht.</numerusform>
            <numerusform>%1: Die Armee hat %n Einheiten verloren und bricht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Night falls after %n turn(s). The smaller share of units lost wins.</source>
        <translation>
            <numerusform>Nach %n Runde bricht die Nacht herein. Der kleinere Anteil verlorener Einheiten gewinnt.</numerusform>
            <numerusform>Nach %n Runden bricht die Nacht herein. Der kleinere Anteil verlorener Einheiten gewinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves by %1</source>
        <translation>Bewegung: %1</translation>
    </message>
    <message>
        <source>Shooting by %1</source>
        <translation>Beschuss: %1</translation>
    </message>
    <message>
        <source>Charges by %1</source>
        <translation>Angriffe: %1</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>End of the turn</source>
        <translation>Ende der Runde</translation>
    </message>
    <message>
        <source>Drag a unit to move it, or its round handle to turn it. Draw a box round several to move them together. Drop a commander on a unit to join it.</source>
        <translation>Ziehen Sie eine Einheit, um sie zu bewegen, oder ihren runden Griff, um sie zu drehen. Ein Rahmen um mehrere bewegt sie gemeinsam. Legen Sie einen Befehlshaber auf eine Einheit, damit er sich anschließt.</translation>
    </message>
    <message>
        <source>Pick a unit that can shoot. Point at a target to see the odds, and click it to shoot.</source>
        <translation>Wählen Sie eine Einheit, die schießen kann. Zeigen Sie auf ein Ziel, um die Chancen zu sehen, und klicken Sie, um zu schießen.</translation>
    </message>
    <message>
        <source>Pick a unit that can charge. Point at a target to see the odds of the first turn&apos;s melee, with dice shared evenly, and click it to charge.</source>
        <translation>Wählen Sie eine Einheit, die angreifen kann. Zeigen Sie auf ein Ziel, um die Chancen des ersten Nahkampfs bei gleichmäßig verteilten Würfeln zu sehen, und klicken Sie, um anzugreifen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has several enemies and %n base(s) still to commit. How many fight %2?</source>
        <translation>
            <numerusform>%1 hat mehrere Feinde und noch %n Base einzusetzen. Wie viele kämpfen gegen %2?</numerusform>
            <numerusform>%1 hat mehrere Feinde und noch %n Basen einzusetzen. Wie viele kämpfen gegen %2?</numerusform>
        </translation>
    </message>
    <message>
        <source>End phase</source>
        <translation>Phase beenden</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Stehen bleiben</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 anschließen</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Auf %1 schießen</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>%1 angreifen</translation>
    </message>
    <message numerus="yes">
        <source>%n base(s)</source>
        <translation>
            <numerusform>%n Base</numerusform>
            <numerusform>%n Basen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n base(s) to commit.</source>
        <translation>
            <numerusform>%1 hat nur %n Base einzusetzen.</numerusform>
            <numerusform>%1 hat nur %n Basen einzusetzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shoots at %2.</source>
        <translation>%1 schießt auf %2.</translation>
    </message>
    <message>
        <source>%1 fights %2.</source>
        <translation>%1 kämpft gegen %2.</translation>
    </message>
    <message>
        <source>%1 is at risk.</source>
        <translation>%1 ist in Gefahr.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) lost, breaks at %1</source>
        <translation>
            <numerusform>%n Einheit verloren, bricht bei %1</numerusform>
            <numerusform>%n Einheiten verloren, bricht bei %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>Add Example Armies</source>
        <translation>Beispielarmeen hinzufügen</translation>
    </message>
    <message>
        <source>Add Example Events</source>
        <translation>Beispielveranstaltungen hinzufügen</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Example convention</source>
        <translation>Beispiel-Convention</translation>
    </message>
    <message>
        <source>Main hall</source>
        <translation>Haupthalle</translation>
    </message>
    <message>
        <source>12 and over</source>
        <translation>ab 12</translation>
    </message>
    <message>
        <source>Example club night</source>
        <translation>Beispiel-Clubabend</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>%1 is not a date. Write it as 2024-12-31.</source>
        <translation>%1 ist kein Datum. Schreiben Sie es als 2024-12-31.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>%3 is not from %1 to %2.</source>
        <translation>%3 liegt nicht zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>this cannot be left blank.</source>
        <translation>dies darf nicht leer bleiben.</translation>
    </message>
</context>
<context>
    <name>FieldEditors</name>
    <message>
        <source>%1 is not a web page, document or picture that can be opened.</source>
        <translation>%1 ist keine Webseite, kein Dokument und kein Bild, das sich öffnen ließe.</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Verschieden</translation>
    </message>
</context>
<context>
    <name>Fight</name>
    <message>
        <source>The armies are drawn up</source>
        <translation>Die Armeen sind aufgestellt</translation>
    </message>
</context>
<context>
    <name>FightCommand</name>
    <message>
        <source>Fight one battle between computer commanders and print its log.</source>
        <translation>Eine Schlacht zwischen Computerfeldherren austragen und ihr Protokoll ausgeben.</translation>
    </message>
    <message>
        <source>Save the battle, to replay it or open it in the window.</source>
        <translation>Die Schlacht speichern, um sie erneut abzuspielen oder im Fenster zu öffnen.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>reported</source>
        <translation>berichtet</translation>
    </message>
    <message>
        <source>reconstructed</source>
        <translation>rekonstruiert</translation>
    </message>
    <message>
        <source>house rule</source>
        <translation>Hausregel</translation>
    </message>
    <message>
        <source>Stated in our source for these rules.</source>
        <translation>Steht so in unserer Quelle für diese Regeln.</translation>
    </message>
    <message>
        <source>From players&apos; accounts of the rules.</source>
        <translation>Aus Berichten von Spielern über die Regeln.</translation>
    </message>
    <message>
        <source>Muster&apos;s own guess, where the source is silent.</source>
        <translation>Musters eigene Annahme, wo die Quelle schweigt.</translation>
    </message>
    <message>
        <source>Changed by you or by the scenario.</source>
        <translation>Von Ihnen oder vom Szenario geändert.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>these rules have no figure %1. %2</source>
        <translation>diese Regeln haben keinen Wert %1. %2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the file cannot be read (%1).</source>
        <translation>die Datei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>the file is over the limit of %1 MB.</source>
        <translation>die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>the file cannot be written (%1).</source>
        <translation>die Datei lässt sich nicht schreiben (%1).</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message>
        <source>Fit as they are</source>
        <translation>Passen, wie sie sind</translation>
    </message>
    <message>
        <source>Group %1 wide, %2 deep</source>
        <translation>%1 breit, %2 tief gruppieren</translation>
    </message>
    <message>
        <source>Need basing</source>
        <translation>Zu basieren</translation>
    </message>
    <message>
        <source>Need rebasing</source>
        <translation>Umzubasieren</translation>
    </message>
    <message>
        <source>Give them a scale</source>
        <translation>Maßstab angeben</translation>
    </message>
    <message>
        <source>Give them a troop class</source>
        <translation>Truppenklasse angeben</translation>
    </message>
    <message>
        <source>No place in these rules</source>
        <translation>Kein Platz in diesen Regeln</translation>
    </message>
</context>
<context>
    <name>ForceChanges</name>
    <message numerus="yes">
        <source>Take %n unit(s) from %1 (%2)</source>
        <translation>
            <numerusform>%1: %n Einheit weniger (%2)</numerusform>
            <numerusform>%1: %n Einheiten weniger (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n more unit(s) to %1 (%2)</source>
        <translation>
            <numerusform>%1: %n Einheit mehr (%2)</numerusform>
            <numerusform>%1: %n Einheiten mehr (%2)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForceEdits</name>
    <message>
        <source>There is no room on the table for that.</source>
        <translation>Dafür ist auf dem Tisch kein Platz.</translation>
    </message>
    <message>
        <source>A side is limited to %1 units.</source>
        <translation>Eine Seite ist auf %1 Einheiten begrenzt.</translation>
    </message>
    <message numerus="yes">
        <source>Under these rules an army has at most %n general(s).</source>
        <translation>
            <numerusform>Nach diesen Regeln hat eine Armee höchstens %n General.</numerusform>
            <numerusform>Nach diesen Regeln hat eine Armee höchstens %n Generäle.</numerusform>
        </translation>
    </message>
    <message>
        <source>A general needs a unit to join. Add one first.</source>
        <translation>Ein General braucht eine Einheit, der er sich anschließt. Fügen Sie zuerst eine hinzu.</translation>
    </message>
    <message>
        <source>General of %1</source>
        <translation>General von %1</translation>
    </message>
</context>
<context>
    <name>GameMastersSheet</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Lay out the terrain and the armies</source>
        <translation>Gelände und Armeen aufbauen</translation>
    </message>
    <message>
        <source>Seat the players, hand out the briefings and explain the rules</source>
        <translation>Die Spieler platzieren, Einweisungen verteilen und die Regeln erklären</translation>
    </message>
    <message>
        <source>Turn %1 begins</source>
        <translation>Runde %1 beginnt</translation>
    </message>
    <message>
        <source>The battle is probably over</source>
        <translation>Die Schlacht ist wahrscheinlich vorbei</translation>
    </message>
    <message>
        <source>Stop play, fill in the score sheet and pack up</source>
        <translation>Das Spiel beenden, den Wertungsbogen ausfüllen und einpacken</translation>
    </message>
    <message>
        <source>The slot ends</source>
        <translation>Das Zeitfenster endet</translation>
    </message>
    <message numerus="yes">
        <source>Nine battles in ten were over by turn %1. At %n minute(s) a turn there is time for %2.</source>
        <translation>
            <numerusform>Neun von zehn Schlachten waren bis Runde %1 vorbei. Bei %n Minute je Runde reicht die Zeit für %2.</numerusform>
            <numerusform>Neun von zehn Schlachten waren bis Runde %1 vorbei. Bei %n Minuten je Runde reicht die Zeit für %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>The game may overrun. Start the armies nearer, or score it as it stands when time is up.</source>
        <translation>Das Spiel könnte zu lange dauern. Stellen Sie die Armeen näher auf oder werten Sie den Stand, wenn die Zeit um ist.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Usually in action by turn</source>
        <translation>Meist im Kampf ab Runde</translation>
    </message>
    <message>
        <source>Never in action</source>
        <translation>Nie im Kampf</translation>
    </message>
    <message>
        <source>What the playtest found</source>
        <translation>Was das Testspiel ergab</translation>
    </message>
    <message>
        <source>If fewer players come</source>
        <translation>Wenn weniger Spieler kommen</translation>
    </message>
    <message>
        <source>Each side is one command, so there is nothing to merge. If only one player comes, take a side yourself.</source>
        <translation>Jede Seite ist ein Kommando; es gibt nichts zusammenzulegen. Kommt nur ein Spieler, übernehmen Sie selbst eine Seite.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>One player takes</source>
        <translation>Ein Spieler übernimmt</translation>
    </message>
    <message>
        <source>The whole army</source>
        <translation>Die ganze Armee</translation>
    </message>
    <message>
        <source>Each row keeps the mergers above it. Give the player the briefing of every command that he takes.</source>
        <translation>Jede Zeile behält die Zusammenlegungen darüber bei. Geben Sie dem Spieler die Einweisung jedes Kommandos, das er übernimmt.</translation>
    </message>
    <message>
        <source>Told only to %1: %2</source>
        <translation>Nur für %1: %2</translation>
    </message>
    <message>
        <source>%1, %2: %3 (%4).</source>
        <translation>%1, %2: %3 (%4).</translation>
    </message>
    <message>
        <source>This scenario has none.</source>
        <translation>Dieses Szenario hat keine.</translation>
    </message>
    <message>
        <source>Secrets and arrivals</source>
        <translation>Geheimnisse und Verstärkungen</translation>
    </message>
    <message>
        <source>How the game is won</source>
        <translation>Wie das Spiel gewonnen wird</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>Quellen: %1</translation>
    </message>
</context>
<context>
    <name>GeneralsReader</name>
    <message>
        <source>a commander needs either &quot;with&quot; and a unit&apos;s name, or &quot;at&quot; and a place.</source>
        <translation>ein Befehlshaber braucht entweder &quot;with&quot; und den Namen einer Einheit oder &quot;at&quot; und einen Ort.</translation>
    </message>
    <message>
        <source>this side has no unit %1. %2</source>
        <translation>diese Seite hat keine Einheit %1. %2</translation>
    </message>
    <message>
        <source>two units are called %1. Rename one of them.</source>
        <translation>zwei Einheiten heißen %1. Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>%1 already has a commander.</source>
        <translation>%1 hat schon einen Befehlshaber.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message numerus="yes">
        <source>%n tape measure(s)</source>
        <translation>
            <numerusform>%n Maßband</numerusform>
            <numerusform>%n Maßbänder</numerusform>
        </translation>
    </message>
    <message>
        <source>If both break together, or turn %1 ends first, the army that has lost the smaller share wins.</source>
        <translation>Brechen beide zugleich oder endet vorher Runde %1, gewinnt die Armee mit dem kleineren Verlustanteil.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>%1 six-sided dice</source>
        <translation>%1 sechsseitige Würfel</translation>
    </message>
</context>
<context>
    <name>HindsightReport</name>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Noch ist nichts geschehen.</translation>
    </message>
    <message>
        <source>No one turn decided it: the chance for %1 went from %2 at the start to %3.</source>
        <translation>Keine einzelne Runde entschied: Die Chance für %1 ging von anfangs %2 auf %3.</translation>
    </message>
    <message>
        <source>It turned on turn %1, when the chance for %2 went from %3 to %4.</source>
        <translation>Die Wende kam in Runde %1, als die Chance für %2 von %3 auf %4 ging.</translation>
    </message>
    <message>
        <source>The dice gave %1 %2 hits where %3 were to be expected: luckier than in %4 of such battles.</source>
        <translation>Die Würfel gaben %1 %2 Treffer, wo %3 zu erwarten waren: mehr Glück als in %4 solcher Schlachten.</translation>
    </message>
    <message>
        <source>The dice gave %1 %2 hits where %3 were to be expected: unluckier than in %4 of such battles.</source>
        <translation>Die Würfel gaben %1 %2 Treffer, wo %3 zu erwarten waren: mehr Pech als in %4 solcher Schlachten.</translation>
    </message>
</context>
<context>
    <name>HouseRuleSet</name>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>these house rules are for %1.</source>
        <translation>diese Hausregeln gelten für %1.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>the %1 is blank.</source>
        <translation>das Feld %1 ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>%1: Muster cannot use %2 as the %3, so it is kept in the notes (%n row(s) in all).</source>
        <translation>
            <numerusform>%1: Muster kann %2 nicht als %3 verwenden und bewahrt es in den Notizen auf (insgesamt %n Zeile).</numerusform>
            <numerusform>%1: Muster kann %2 nicht als %3 verwenden und bewahrt es in den Notizen auf (insgesamt %n Zeilen).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: left out, as a total or a caption.</source>
        <translation>%1: als Summe oder Überschrift ausgelassen.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>Eingefügte Zellen</translation>
    </message>
    <message>
        <source>%1 has changed both in the file and in Muster. Muster&apos;s is kept.</source>
        <translation>%1 wurde sowohl in der Datei als auch in Muster geändert. Die Fassung in Muster bleibt.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>%1 added, %2 updated, %3 skipped.</source>
        <translation>%1 hinzugefügt, %2 aktualisiert, %3 übersprungen.</translation>
    </message>
</context>
<context>
    <name>KeptShows</name>
    <message>
        <source>The archive has no events. Add one under Events in the window.</source>
        <translation>Das Archiv enthält keine Veranstaltungen. Legen Sie im Fenster unter „Termine“ eine an.</translation>
    </message>
    <message>
        <source>No event is called %1. %2</source>
        <translation>Keine Veranstaltung heißt %1. %2</translation>
    </message>
    <message>
        <source>An event needs a name.</source>
        <translation>Eine Veranstaltung braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, Ort: %2</translation>
    </message>
</context>
<context>
    <name>Kindred</name>
    <message>
        <source>These rules have no troops like %1.</source>
        <translation>Diese Regeln kennen keine Truppen wie %1.</translation>
    </message>
</context>
<context>
    <name>LadderFile</name>
    <message>
        <source>a ladder and both its sides need names.</source>
        <translation>eine Leiter und ihre beiden Seiten brauchen Namen.</translation>
    </message>
    <message>
        <source>a ladder has from 1 to %1 rungs.</source>
        <translation>eine Leiter hat 1 bis %1 Sprossen.</translation>
    </message>
    <message>
        <source>the ladder had ended before this game. Take it out.</source>
        <translation>die Leiter war vor diesem Spiel zu Ende. Nehmen Sie es heraus.</translation>
    </message>
    <message>
        <source>give a rung&apos;s number without quotation marks, or &quot;end&quot;.</source>
        <translation>geben Sie die Nummer einer Sprosse ohne Anführungszeichen an, oder &quot;end&quot;.</translation>
    </message>
</context>
<context>
    <name>LadderReport</name>
    <message>
        <source>Game %1 of at most %2: %3</source>
        <translation>Spiel %1 von höchstens %2: %3</translation>
    </message>
    <message>
        <source>The ladder is over, and goes to %1.</source>
        <translation>Die Leiter ist zu Ende und geht an %1.</translation>
    </message>
    <message>
        <source>The ladder is over, and is drawn.</source>
        <translation>Die Leiter ist zu Ende und endet unentschieden.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Verlorene Einheiten</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: at full strength.</source>
        <translation>%1: in voller Stärke.</translation>
    </message>
    <message>
        <source>%1: short of %2.</source>
        <translation>%1: ohne %2.</translation>
    </message>
    <message>
        <source>the ladder ends</source>
        <translation>die Leiter endet</translation>
    </message>
    <message>
        <source>After a win for %1: %2.</source>
        <translation>Nach einem Sieg für %1: %2.</translation>
    </message>
    <message>
        <source>After a draw: %1.</source>
        <translation>Nach einem Unentschieden: %1.</translation>
    </message>
    <message>
        <source>The next game</source>
        <translation>Das nächste Spiel</translation>
    </message>
</context>
<context>
    <name>Landscape</name>
    <message>
        <source>Open plain</source>
        <translation>Offene Ebene</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>Ackerland</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügelland</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Waldland</translation>
    </message>
    <message>
        <source>Marshes</source>
        <translation>Sümpfe</translation>
    </message>
    <message>
        <source>River bank</source>
        <translation>Flussufer</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>Army of %1</source>
        <translation>Heer von %1</translation>
    </message>
</context>
<context>
    <name>Lengths</name>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 Zoll</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
</context>
<context>
    <name>ListBuilding</name>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
</context>
<context>
    <name>ListEdits</name>
    <message>
        <source>New list</source>
        <translation>Neue Liste</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Main army</source>
        <translation>Hauptarmee</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1 (meine Kopie)</translation>
    </message>
</context>
<context>
    <name>ListImport</name>
    <message>
        <source>there is no army list here. %1</source>
        <translation>hier gibt es keine Armeeliste. %1</translation>
    </message>
    <message>
        <source>Muster reads BattleScribe and New Recruit catalogues, Meshwesh lists, the DBA table and its own lists.</source>
        <translation>Muster liest Kataloge von BattleScribe und New Recruit, Meshwesh-Listen, die DBA-Tabelle und eigene Listen.</translation>
    </message>
    <message>
        <source>this is a PDF, which holds a picture of a list but not its rules.</source>
        <translation>dies ist ein PDF; es enthält das Bild einer Liste, aber nicht ihre Regeln.</translation>
    </message>
    <message>
        <source>this is not an army list.</source>
        <translation>dies ist keine Armeeliste.</translation>
    </message>
    <message>
        <source>%1 is here twice. The first was taken.</source>
        <translation>%1 kommt doppelt vor. Das erste Vorkommen wurde übernommen.</translation>
    </message>
</context>
<context>
    <name>ListToml</name>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Main army</source>
        <translation>Hauptarmee</translation>
    </message>
    <message>
        <source>the list has no %1. %2</source>
        <translation>die Liste enthält %1 nicht. %2</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>a change needs &quot;with&quot;, &quot;without&quot; or &quot;for-every&quot;.</source>
        <translation>eine Änderung braucht &quot;with&quot;, &quot;without&quot; oder &quot;for-every&quot;.</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Day: %1</source>
        <translation>Tag: %1</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Beginn: %1</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>Dauer: %1</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Spieler: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Table size: %1</source>
        <translation>Tischgröße: %1</translation>
    </message>
    <message>
        <source>Game master: %1</source>
        <translation>Spielleiter: %1</translation>
    </message>
    <message>
        <source>Club: %1</source>
        <translation>Club: %1</translation>
    </message>
    <message>
        <source>Period: %1</source>
        <translation>Epoche: %1</translation>
    </message>
    <message>
        <source>Scale: %1</source>
        <translation>Maßstab: %1</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>Ages: %1</source>
        <translation>Alter: %1</translation>
    </message>
    <message>
        <source>a calendar needs a game that has a time. Add one first.</source>
        <translation>ein Kalender braucht ein Spiel mit Uhrzeit. Fügen Sie zuerst eines hinzu.</translation>
    </message>
</context>
<context>
    <name>LostBattles</name>
    <message>
        <source>Spent</source>
        <translation>Erschöpft</translation>
    </message>
    <message>
        <source>Buys a bonus</source>
        <translation>Kauft einen Bonus</translation>
    </message>
    <message>
        <source>Attacks a flank</source>
        <translation>Greift eine Flanke an</translation>
    </message>
    <message>
        <source>Goes all out if it can</source>
        <translation>Mit aller Kraft, wenn möglich</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>these rules have no shooting apart from attacks.</source>
        <translation>diese Regeln kennen keinen Beschuss neben den Angriffen.</translation>
    </message>
    <message>
        <source>lead unit</source>
        <translation>Spitzeneinheit</translation>
    </message>
    <message>
        <source>yet to come on</source>
        <translation>noch nicht aufmarschiert</translation>
    </message>
    <message>
        <source>encircled</source>
        <translation>eingekreist</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Stufe</numerusform>
            <numerusform>%n Stufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Key zone</source>
        <translation>Schlüsselzone</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Fatigued</source>
        <translation>Ermüdet</translation>
    </message>
    <message>
        <source>there is no zone %1. Zones run from A1 at the top left to E4.</source>
        <translation>es gibt keine Zone %1. Die Zonen reichen von A1 oben links bis E4.</translation>
    </message>
    <message>
        <source>%1 is impassable.</source>
        <translation>%1 ist unpassierbar.</translation>
    </message>
    <message>
        <source>%1 is given terrain twice.</source>
        <translation>für %1 ist zweimal Gelände angegeben.</translation>
    </message>
    <message>
        <source>these units must come on by their side&apos;s middle rear zone, which is impassable.</source>
        <translation>diese Einheiten müssen durch die mittlere hintere Zone ihrer Seite aufmarschieren, die unpassierbar ist.</translation>
    </message>
    <message>
        <source>both sides have units in %1.</source>
        <translation>beide Seiten haben Einheiten in %1.</translation>
    </message>
    <message>
        <source>the units in %1 must all face the same way.</source>
        <translation>die Einheiten in %1 müssen alle in dieselbe Richtung blicken.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is overfull. A zone holds %n unit(s), and levies take more room.</source>
        <translation>
            <numerusform>%1 ist überfüllt. Eine Zone fasst %n Einheit, und Aufgebote brauchen mehr Platz.</numerusform>
            <numerusform>%1 ist überfüllt. Eine Zone fasst %n Einheiten, und Aufgebote brauchen mehr Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a general, and belongs under &quot;generals&quot;.</source>
        <translation>%1 ist ein General und gehört unter &quot;generals&quot;.</translation>
    </message>
    <message>
        <source>this is over the limit of %1 units a side.</source>
        <translation>das überschreitet die Grenze von %1 Einheiten je Seite.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 is a unit, and belongs under &quot;units&quot;.</source>
        <translation>%1 ist eine Einheit und gehört unter &quot;units&quot;.</translation>
    </message>
    <message>
        <source>a general starts with a unit of his side, and none is where and what this one&apos;s &quot;zone&quot; and &quot;with&quot; say.</source>
        <translation>ein General beginnt bei einer Einheit seiner Seite, und keine passt zu seinen Angaben &quot;zone&quot; und &quot;with&quot;.</translation>
    </message>
</context>
<context>
    <name>LostBattlesGuide</name>
    <message>
        <source>Take a command for each full %1 of fighting value in play, and a die&apos;s worth more.</source>
        <translation>Einen Befehl je volle %1 Kampfwert im Spiel nehmen, dazu die Augen eines Würfels.</translation>
    </message>
    <message>
        <source>Spend them on moves and attacks, in any order. A general&apos;s exemptions pay first for orders in his zone.</source>
        <translation>Sie in beliebiger Folge für Bewegungen und Angriffe ausgeben. Die Befreiungen eines Generals zahlen zuerst für Befehle in seiner Zone.</translation>
    </message>
    <message>
        <source>The other side does the same. The battle lasts %1 turns, of which deployment is the first.</source>
        <translation>Die andere Seite tut dasselbe. Die Schlacht dauert %1 Runden, deren erste die Aufstellung ist.</translation>
    </message>
    <message>
        <source>Once in each enemy turn he may try to cancel a hit in his zone, on two dice. A commander dies on %1 or less, and a leader on %2.</source>
        <translation>Einmal je feindlichem Zug darf er mit zwei Würfeln versuchen, einen Treffer in seiner Zone aufzuheben. Ein Befehlshaber fällt bei höchstens %1, ein Anführer bei %2.</translation>
    </message>
    <message>
        <source>A brilliant general who faces no other may once reverse the turn order.</source>
        <translation>Ein brillanter General, dem kein anderer gegenübersteht, darf einmal die Zugfolge umkehren.</translation>
    </message>
    <message>
        <source>What orders cost</source>
        <translation>Was Befehle kosten</translation>
    </message>
    <message>
        <source>One unit&apos;s move or attack costs %1, a group&apos;s %2, a double move %3 and an attack bonus %4.</source>
        <translation>Bewegung oder Angriff einer Einheit kostet %1, einer Gruppe %2, eine doppelte Bewegung %3 und ein Angriffsbonus %4.</translation>
    </message>
    <message>
        <source>Veterans pay %1 as a group, %2 for a double move and %3 for a bonus.</source>
        <translation>Veteranen zahlen %1 als Gruppe, %2 für eine doppelte Bewegung und %3 für einen Bonus.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>A zone holds %1 units of one side, all facing one way. A levy unit counts as %2.</source>
        <translation>Eine Zone fasst %1 Einheiten einer Seite, alle mit gleicher Blickrichtung. Eine Aufgebotseinheit zählt als %2.</translation>
    </message>
    <message>
        <source>Units coming on by the rear zone have %1 more moves. From turn %2 they may withdraw off their own back row.</source>
        <translation>Einheiten, die durch die hintere Zone aufmarschieren, haben %1 Bewegungen mehr. Ab Runde %2 dürfen sie über die eigene hintere Reihe abziehen.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Attack the lead unit of the zone that you face, one unit at a time, on two dice. A hit spends a fresh unit and shatters a spent one; its owner then picks a new lead.</source>
        <translation>Die Spitzeneinheit der Zone voraus wird Einheit für Einheit mit zwei Würfeln angegriffen. Ein Treffer erschöpft eine frische Einheit und zerschlägt eine erschöpfte; ihr Besitzer wählt dann eine neue Spitze.</translation>
    </message>
    <message>
        <source>Beating the number by %1 hits twice. A fresh unit that misses by %2 may become spent to hit.</source>
        <translation>Wer die Zahl um %1 übertrifft, trifft doppelt. Eine frische Einheit, die um %2 verfehlt, darf sich erschöpfen, um zu treffen.</translation>
    </message>
    <message>
        <source>A zone attacks with a weight of up to %1, or %2% of that in river, wood or marsh.</source>
        <translation>Eine Zone greift mit einem Gewicht bis %1 an, in Fluss, Wald oder Sumpf mit %2 % davon.</translation>
    </message>
    <message>
        <source>Generals</source>
        <translation>Generäle</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>When a unit is shattered or a general killed, throw one die for the army. Each unit routs if it comes to %1 or less. Losses count once for every %2 shattered and every %3 routed.</source>
        <translation>Wird eine Einheit zerschlagen oder fällt ein General, wirft die Armee einen Würfel. Jede Einheit flieht, wenn sie auf höchstens %1 kommt. Verluste zählen einmal je %2 zerschlagene und je %3 geflohene.</translation>
    </message>
    <message>
        <source>If heavy infantry routs, its whole zone goes: the spent routed, the fresh withdrawn.</source>
        <translation>Flieht schwere Infanterie, geht ihre ganze Zone: die Erschöpften als geflohen, die Frischen als abgezogen.</translation>
    </message>
    <message>
        <source>%1 moves first. The last army on the field holds it; after turn %2 nobody does.</source>
        <translation>%1 zieht zuerst. Die letzte Armee auf dem Feld behauptet es; nach Runde %2 keine.</translation>
    </message>
    <message>
        <source>The game is won on points, for each enemy piece that is spent, withdrawn, routed or shattered. You can lose the field and still win.</source>
        <translation>Das Spiel wird nach Punkten gewonnen, für jeden erschöpften, abgezogenen, geflohenen oder zerschlagenen feindlichen Spielstein. Sie können das Feld verlieren und doch gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>Your army&apos;s fighting value is %1. With all of it in play you have %n command(s) a turn, plus a die.</source>
        <translation>
            <numerusform>Der Kampfwert Ihrer Armee ist %1. Ist alles im Spiel, haben Sie %n Befehl je Runde und einen Würfel dazu.</numerusform>
            <numerusform>Der Kampfwert Ihrer Armee ist %1. Ist alles im Spiel, haben Sie %n Befehle je Runde und einen Würfel dazu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your key zone is %1. Morale suffers while the enemy is in it.</source>
        <translation>Ihre Schlüsselzone ist %1. Die Moral leidet, solange der Feind darin steht.</translation>
    </message>
    <message>
        <source>Your camp is in %1. Morale suffers once it is taken.</source>
        <translation>Ihr Lager liegt in %1. Die Moral leidet, sobald es genommen ist.</translation>
    </message>
    <message>
        <source>Your army is fatigued, so its spent units attack worse.</source>
        <translation>Ihre Armee ist ermüdet, daher greifen erschöpfte Einheiten schlechter an.</translation>
    </message>
    <message>
        <source>A side has one pool of commands. The chief throws the die, and deals them out as counters before anyone gives an order.</source>
        <translation>Eine Seite hat einen Vorrat an Befehlen. Der Oberbefehlshaber würfelt und verteilt sie als Marken, bevor jemand befiehlt.</translation>
    </message>
    <message>
        <source>Each player gets at least one if there are enough. He may give any that he does not need to another.</source>
        <translation>Jeder Spieler erhält mindestens einen, wenn genug da sind. Was er nicht braucht, darf er abgeben.</translation>
    </message>
    <message>
        <source>A general&apos;s exemptions belong to the player who leads him, and are spent in his zone only.</source>
        <translation>Die Befreiungen eines Generals gehören dem Spieler, der ihn führt, und gelten nur in seiner Zone.</translation>
    </message>
    <message>
        <source>Give orders one player at a time, in an order that the chief chooses. In a shared zone, the player with more units picks the lead and the facing.</source>
        <translation>Die Spieler befehlen nacheinander, in der vom Oberbefehlshaber gewählten Folge. In einer geteilten Zone bestimmt der Spieler mit mehr Einheiten Spitze und Blickrichtung.</translation>
    </message>
    <message>
        <source>There is one morale die for the whole army. The player who lost the unit throws it.</source>
        <translation>Es gibt einen Moralwurf für die ganze Armee. Es würfelt, wer die Einheit verlor.</translation>
    </message>
    <message numerus="yes">
        <source>%n marker(s) for spent units</source>
        <translation>
            <numerusform>%n Marke für erschöpfte Einheiten</numerusform>
            <numerusform>%n Marken für erschöpfte Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) for commands, and a few of another colour for exemptions</source>
        <translation>
            <numerusform>%n Marke für Befehle und einige anderer Farbe für Befreiungen</numerusform>
            <numerusform>%n Marken für Befehle und einige anderer Farbe für Befreiungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Markers for the corners of the zones. No ruler is needed</source>
        <translation>Marken für die Ecken der Zonen. Ein Maßband ist nicht nötig</translation>
    </message>
    <message>
        <source>Exemptions: %1.</source>
        <translation>Befreiungen: %1.</translation>
    </message>
    <message>
        <source>Moves: %1.</source>
        <translation>Bewegungen: %1.</translation>
    </message>
    <message>
        <source>Tick a unit&apos;s first box when it is spent, and its second when it is shattered. Write R beside one that routs, and W beside one that withdraws.</source>
        <translation>Das erste Kästchen einer Einheit ankreuzen, wenn sie erschöpft ist, das zweite, wenn sie zerschlagen ist. Neben eine fliehende ein F schreiben, neben eine abziehende ein A.</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Seite am Zug</translation>
    </message>
    <message>
        <source>Commands left</source>
        <translation>Übrige Befehle</translation>
    </message>
    <message>
        <source>Zones that a commander rides for free: %1. A leader stays with his unit.</source>
        <translation>Zonen, die ein Befehlshaber kostenlos reitet: %1. Ein Anführer bleibt bei seiner Einheit.</translation>
    </message>
    <message>
        <source>Moves: %1 for foot, elephants and cataphracts, %2 for other horse and chariots. A step forward, a turn or an attack takes one. Free turns: %3 for light foot, %4 for light horse.</source>
        <translation>Bewegungen: %1 für Fußvolk, Elefanten und Kataphrakten, %2 für andere Reiter und Streitwagen. Ein Schritt vorwärts, eine Drehung oder ein Angriff kostet eine. Freie Drehungen: %3 für leichtes Fußvolk, %4 für leichte Reiter.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Unpassierbar</translation>
    </message>
    <message>
        <source>Fighting value %1.</source>
        <translation>Kampfwert %1.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>LostBattlesWording</name>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>ein Treffer</translation>
    </message>
    <message>
        <source>a double hit</source>
        <translation>ein Doppeltreffer</translation>
    </message>
    <message>
        <source>%1 attacks %2 in %3 and rolls %4, making %5 against %6: %7.</source>
        <translation>%1 greift %2 in %3 an und würfelt %4, ergibt %5 gegen %6: %7.</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n more unit(s),</source>
        <translation>
            <numerusform>%1, mit %n weiteren Einheit,</numerusform>
            <numerusform>%1, mit %n weiteren Einheiten,</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source> (%n command(s))</source>
        <translation>
            <numerusform> (%n Befehl)</numerusform>
            <numerusform> (%n Befehle)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 comes on to %2%3.</source>
        <translation>%1 marschiert nach %2 auf%3.</translation>
    </message>
    <message>
        <source>%1 makes a double move from %2 to %3%4.</source>
        <translation>%1 macht eine doppelte Bewegung von %2 nach %3%4.</translation>
    </message>
    <message>
        <source>The units in %1 turn to face %2%3.</source>
        <translation>Die Einheiten in %1 drehen sich nach %2%3.</translation>
    </message>
    <message>
        <source>%1 withdraws from the field at %2%3.</source>
        <translation>%1 zieht bei %2 vom Feld ab%3.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3%4.</source>
        <translation>%1 zieht von %2 nach %3%4.</translation>
    </message>
    <message>
        <source>%1 seizes the moment: his army moves again, and first from now on.</source>
        <translation>%1 nutzt den Augenblick: Seine Armee zieht erneut und von nun an zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>With a fighting value of %1 and a roll of %2, the army has %n command(s).</source>
        <translation>
            <numerusform>Mit Kampfwert %1 und einem Wurf von %2 hat die Armee %n Befehl.</numerusform>
            <numerusform>Mit Kampfwert %1 und einem Wurf von %2 hat die Armee %n Befehle.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rides to %2.</source>
        <translation>%1 reitet nach %2.</translation>
    </message>
    <message>
        <source>%1 joins %2.</source>
        <translation>%1 schließt sich %2 an.</translation>
    </message>
    <message>
        <source>%1 has no troops near, and flees.</source>
        <translation>%1 hat keine Truppen in der Nähe und flieht.</translation>
    </message>
    <message>
        <source>%1 takes the lead in %2.</source>
        <translation>%1 übernimmt die Spitze in %2.</translation>
    </message>
    <message>
        <source>%1 goes all out to make it a hit, and is spent.</source>
        <translation>%1 erzwingt mit aller Kraft einen Treffer und ist erschöpft.</translation>
    </message>
    <message>
        <source>%1 rolls %3, needing %4, and rallies %2.</source>
        <translation>%1 würfelt %3 (nötig: %4) und sammelt %2.</translation>
    </message>
    <message>
        <source>%1 rolls %3, needing %4 and dying on %5 or less, and fails to rally %2.</source>
        <translation>%1 würfelt %3 (nötig: %4, fällt bei höchstens %5) und kann %2 nicht sammeln.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 ist gefallen.</translation>
    </message>
    <message>
        <source>%1 is spent.</source>
        <translation>%1 ist erschöpft.</translation>
    </message>
    <message>
        <source>%1 is shattered.</source>
        <translation>%1 ist zerschlagen.</translation>
    </message>
    <message>
        <source>%1 has run its course, and leaves the field.</source>
        <translation>%1 hat die Fahrt beendet und verlässt das Feld.</translation>
    </message>
    <message>
        <source>The army of %1 tests its morale and rolls %2, making %3.</source>
        <translation>%1: Die Armee testet ihre Moral und würfelt %2, ergibt %3.</translation>
    </message>
    <message>
        <source>%1 in %2 has morale %3, making %4, and routs.</source>
        <translation>%1 in %2 hat Moral %3, ergibt %4, und flieht.</translation>
    </message>
    <message>
        <source>%1 is swept away in the rout from %2.</source>
        <translation>%1 wird von der Flucht aus %2 mitgerissen.</translation>
    </message>
    <message>
        <source>%1, still fresh, withdraws with the rout from %2.</source>
        <translation>%1, noch frisch, zieht mit den Fliehenden aus %2 ab.</translation>
    </message>
    <message>
        <source>The camp of %1 in %2 is taken.</source>
        <translation>%1: Das Lager in %2 ist genommen.</translation>
    </message>
    <message>
        <source>%1 never came on, and counts as withdrawn.</source>
        <translation>%1 ist nie aufmarschiert und zählt als abgezogen.</translation>
    </message>
    <message>
        <source>The army of %1 has left the field.</source>
        <translation>%1: Die Armee hat das Feld verlassen.</translation>
    </message>
    <message>
        <source>Night falls after turn %1, with both armies on the field.</source>
        <translation>Nach Runde %1 bricht die Nacht herein; beide Armeen stehen noch auf dem Feld.</translation>
    </message>
    <message>
        <source>Deployment by %1</source>
        <translation>Aufstellung: %1</translation>
    </message>
    <message>
        <source>Orders by %1</source>
        <translation>Befehle: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n command(s) left. Pick a unit, or draw a box round several. Click a zone to move there, or the lead unit ahead to attack it. Turns and bonuses are in the list.</source>
        <translation>
            <numerusform>Noch %n Befehl. Wählen Sie eine Einheit oder rahmen Sie mehrere ein. Klicken Sie auf eine Zone, um dorthin zu ziehen, oder auf die Spitzeneinheit voraus, um anzugreifen. Drehungen und Boni stehen in der Liste.</numerusform>
            <numerusform>Noch %n Befehle. Wählen Sie eine Einheit oder rahmen Sie mehrere ein. Klicken Sie auf eine Zone, um dorthin zu ziehen, oder auf die Spitzeneinheit voraus, um anzugreifen. Drehungen und Boni stehen in der Liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which unit takes the lead in %1? The next attack will fall on it.</source>
        <translation>Welche Einheit übernimmt die Spitze in %1? Der nächste Angriff trifft sie.</translation>
    </message>
    <message>
        <source>%1 has just missed %2. Go all out, and be spent, to make it a hit?</source>
        <translation>%1 hat %2 knapp verfehlt. Mit aller Kraft einen Treffer erzwingen und erschöpft sein?</translation>
    </message>
    <message>
        <source>%2 is hit. Will %1 risk his life to rally it?</source>
        <translation>%2 ist getroffen. Wagt %1 sein Leben, um die Einheit zu sammeln?</translation>
    </message>
    <message>
        <source>%1 may reverse the turn order, once, and so move twice running. Now?</source>
        <translation>%1 darf einmal die Zugfolge umkehren und so zweimal hintereinander ziehen. Jetzt?</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message numerus="yes">
        <source>Move %n unit(s) together to %1</source>
        <translation>
            <numerusform>%n Einheit nach %1 ziehen</numerusform>
            <numerusform>%n Einheiten gemeinsam nach %1 ziehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Double move to %1</source>
        <translation>Doppelte Bewegung nach %1</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 ziehen</translation>
    </message>
    <message>
        <source>Turn the zone to face %1</source>
        <translation>Die Zone nach %1 drehen</translation>
    </message>
    <message>
        <source>Attack with a bonus: %1</source>
        <translation>Mit Bonus angreifen: %1</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>%1 angreifen</translation>
    </message>
    <message numerus="yes">
        <source>Withdraw %n unit(s) together</source>
        <translation>
            <numerusform>%n Einheit abziehen</numerusform>
            <numerusform>%n Einheiten gemeinsam abziehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Withdraw by a double move</source>
        <translation>Mit doppelter Bewegung abziehen</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Take the lead</source>
        <translation>Die Spitze übernehmen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Das geht jetzt nicht.</translation>
    </message>
    <message>
        <source>Pick one of your own units or generals.</source>
        <translation>Wählen Sie eine eigene Einheit oder einen eigenen General.</translation>
    </message>
    <message>
        <source>%1 is not in the same zone as %2.</source>
        <translation>%1 steht nicht in derselben Zone wie %2.</translation>
    </message>
    <message>
        <source>%1 cannot come on before turn %2.</source>
        <translation>%1 kann nicht vor Runde %2 aufmarschieren.</translation>
    </message>
    <message>
        <source>%1 has no move left this turn.</source>
        <translation>%1 hat in dieser Runde keine Bewegung mehr.</translation>
    </message>
    <message numerus="yes">
        <source>Too far: with its turns, that would take %1 %n move(s).</source>
        <translation>
            <numerusform>Zu weit: Mit den Drehungen bräuchte %1 dafür %n Bewegung.</numerusform>
            <numerusform>Zu weit: Mit den Drehungen bräuchte %1 dafür %n Bewegungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a zone on the field.</source>
        <translation>Wählen Sie eine Zone auf dem Feld.</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 ist schon dort.</translation>
    </message>
    <message>
        <source>The enemy holds that zone. Attack its lead unit instead.</source>
        <translation>Der Feind hält diese Zone. Greifen Sie stattdessen seine Spitzeneinheit an.</translation>
    </message>
    <message>
        <source>%1 has no way there within its move.</source>
        <translation>%1 kommt mit dieser Bewegung nicht dorthin.</translation>
    </message>
    <message numerus="yes">
        <source>A zone holds only %n unit(s), and levies take more room.</source>
        <translation>
            <numerusform>Eine Zone fasst nur %n Einheit, und Aufgebote brauchen mehr Platz.</numerusform>
            <numerusform>Eine Zone fasst nur %n Einheiten, und Aufgebote brauchen mehr Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must deploy in its own half of the field.</source>
        <translation>%1 muss in der eigenen Hälfte des Feldes aufgestellt werden.</translation>
    </message>
    <message numerus="yes">
        <source>That costs %n command(s), which is more than you have.</source>
        <translation>
            <numerusform>Das kostet %n Befehl, mehr als Sie haben.</numerusform>
            <numerusform>Das kostet %n Befehle, mehr als Sie haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a leader, and moves only with %2.</source>
        <translation>%1 ist ein Anführer und zieht nur mit %2.</translation>
    </message>
    <message>
        <source>%1 can ride only to a zone that his own troops hold.</source>
        <translation>%1 kann nur in eine Zone reiten, die eigene Truppen halten.</translation>
    </message>
    <message>
        <source>%1 faces that way already.</source>
        <translation>%1 blickt schon in diese Richtung.</translation>
    </message>
    <message>
        <source>Nobody attacks on the first turn.</source>
        <translation>In der ersten Runde greift niemand an.</translation>
    </message>
    <message>
        <source>Only a unit attacks, and only the lead unit of the zone that it faces.</source>
        <translation>Nur eine Einheit greift an, und nur die Spitzeneinheit der Zone vor ihr.</translation>
    </message>
    <message>
        <source>The attack limit of this zone leaves no room for %1.</source>
        <translation>Das Angriffslimit dieser Zone lässt keinen Platz für %1.</translation>
    </message>
    <message>
        <source>Nobody may withdraw before turn %1.</source>
        <translation>Vor Runde %1 darf niemand abziehen.</translation>
    </message>
    <message>
        <source>%1 can withdraw only from its own back row.</source>
        <translation>%1 kann nur aus der eigenen hinteren Reihe abziehen.</translation>
    </message>
    <message>
        <source>The lead unit of this zone is settled for this turn.</source>
        <translation>Die Spitzeneinheit dieser Zone steht für diese Runde fest.</translation>
    </message>
    <message>
        <source>%1 is spent, and cannot take the lead while there are fresh units.</source>
        <translation>%1 ist erschöpft und kann die Spitze nicht übernehmen, solange es frische Einheiten gibt.</translation>
    </message>
    <message>
        <source>Pick a unit in that zone.</source>
        <translation>Wählen Sie eine Einheit in dieser Zone.</translation>
    </message>
    <message>
        <source>Commands for %1.</source>
        <translation>Befehle für %1.</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 greift %2 an.</translation>
    </message>
    <message>
        <source>%1 tries to rally %2.</source>
        <translation>%1 versucht, %2 zu sammeln.</translation>
    </message>
    <message>
        <source>The army of %1 tests its morale.</source>
        <translation>%1: Die Armee testet ihre Moral.</translation>
    </message>
    <message numerus="yes">
        <source>%n command(s) left</source>
        <translation>
            <numerusform>noch %n Befehl</numerusform>
            <numerusform>noch %n Befehle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n exemption(s)</source>
        <translation>
            <numerusform>%n Befreiung</numerusform>
            <numerusform>%n Befreiungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>morale %1</source>
        <translation>Moral %1</translation>
    </message>
</context>
<context>
    <name>ManPage</name>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>rule books, armies and battles for historical wargamers</source>
        <translation>Regelbücher, Armeen und Schlachten für historische Tabletop-Spieler</translation>
    </message>
    <message>
        <source>SYNOPSIS</source>
        <translation>ÜBERSICHT</translation>
    </message>
    <message>
        <source>muster [--archive FILE] [FILE]</source>
        <translation>muster [--archive DATEI] [DATEI]</translation>
    </message>
    <message>
        <source>muster COMMAND [options]</source>
        <translation>muster BEFEHL [Optionen]</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>BESCHREIBUNG</translation>
    </message>
    <message>
        <source>Without a command Muster opens its window, with the battle, scenario or archive that FILE names. Commands need no display.</source>
        <translation>Ohne Befehl öffnet Muster sein Fenster, mit der Schlacht, dem Szenario oder dem Archiv in DATEI. Befehle brauchen keine Anzeige.</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>Every command takes these.</source>
        <translation>Jeder Befehl kennt diese.</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>BEFEHLE</translation>
    </message>
    <message>
        <source>EXIT STATUS</source>
        <translation>EXIT-STATUS</translation>
    </message>
    <message>
        <source>0 for success, 1 for bad input, and 2 for bad usage.</source>
        <translation>0 bei Erfolg, 1 bei fehlerhafter Eingabe und 2 bei falschem Aufruf.</translation>
    </message>
    <message>
        <source>ENVIRONMENT</source>
        <translation>UMGEBUNG</translation>
    </message>
    <message>
        <source>The archive to use when --archive is not given.</source>
        <translation>Das Archiv, wenn --archive nicht angegeben ist.</translation>
    </message>
    <message>
        <source>SEE ALSO</source>
        <translation>SIEHE AUCH</translation>
    </message>
    <message>
        <source>The manual, which is installed in share/doc/muster.</source>
        <translation>Das Handbuch, installiert in share/doc/muster.</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>%1 — %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>a map&apos;s name must end in .png or .svg.</source>
        <translation>der Name einer Karte muss auf .png oder .svg enden.</translation>
    </message>
    <message>
        <source>%1 yd</source>
        <translation>%1 yd</translation>
    </message>
    <message>
        <source>Your command</source>
        <translation>Ihr Kommando</translation>
    </message>
    <message>
        <source>Faint units are hidden, or come on later.</source>
        <translation>Blasse Einheiten sind verborgen oder kommen später.</translation>
    </message>
</context>
<context>
    <name>MeasuredTable</name>
    <message>
        <source>%1 is partly off the table.</source>
        <translation>%1 ragt über den Tisch hinaus.</translation>
    </message>
    <message>
        <source>%1 overlaps %2. Move one of them.</source>
        <translation>%1 überlappt %2. Verschieben Sie eines von beiden.</translation>
    </message>
</context>
<context>
    <name>Meshwesh</name>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Main army</source>
        <translation>Hauptarmee</translation>
    </message>
    <message>
        <source>%1: its allies were left out, since the file %2 is missing.</source>
        <translation>%1: Die Verbündeten wurden ausgelassen, da die Datei %2 fehlt.</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Verbündete</translation>
    </message>
    <message>
        <source>the minimum or maximum of %1 is not a number.</source>
        <translation>das Minimum oder Maximum von %1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the cost of the troop type %1 is unknown.</source>
        <translation>die Kosten des Truppentyps %1 sind unbekannt.</translation>
    </message>
    <message>
        <source>Battle cards</source>
        <translation>Schlachtkarten</translation>
    </message>
    <message>
        <source>Meshwesh does not give a battle card&apos;s cost.</source>
        <translation>Meshwesh nennt die Kosten einer Schlachtkarte nicht.</translation>
    </message>
    <message>
        <source>the list says %1.</source>
        <translation>die Liste sagt %1.</translation>
    </message>
    <message numerus="yes">
        <source>Battle cards, and restrictions in words such as &quot;only in Italy&quot;, cannot be evaluated in %n Meshwesh list(s). The check names each one that an army depends on.</source>
        <translation>
            <numerusform>Schlachtkarten und Einschränkungen in Worten wie „only in Italy“ lassen sich in %n Meshwesh-Liste nicht auswerten. Die Prüfung nennt jede, von der eine Armee abhängt.</numerusform>
            <numerusform>Schlachtkarten und Einschränkungen in Worten wie „only in Italy“ lassen sich in %n Meshwesh-Listen nicht auswerten. Die Prüfung nennt jede, von der eine Armee abhängt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NamedNumber</name>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 muss eine ganze Zahl sein.</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>unknown unit %1. %2</source>
        <translation>unbekannte Einheit %1. %2</translation>
    </message>
</context>
<context>
    <name>Objectives</name>
    <message>
        <source>the objectives are over the limit of %1.</source>
        <translation>die Ziele überschreiten die Grenze von %1.</translation>
    </message>
    <message>
        <source>the objective is not on the table.</source>
        <translation>das Ziel liegt nicht auf dem Tisch.</translation>
    </message>
</context>
<context>
    <name>OddsCommand</name>
    <message>
        <source>Give the exact odds of one combat.</source>
        <translation>Die genauen Chancen eines Kampfes angeben.</translation>
    </message>
    <message>
        <source>RULES</source>
        <translation>REGELN</translation>
    </message>
    <message>
        <source>The id of a rule set.</source>
        <translation>Die Kennung eines Regelwerks.</translation>
    </message>
    <message>
        <source>ATTACKER</source>
        <translation>ANGREIFER</translation>
    </message>
    <message>
        <source>A troop and its conditions, as in cavalry,bases=4,commander.</source>
        <translation>Eine Truppe und ihre Umstände, etwa cavalry,bases=4,commander.</translation>
    </message>
    <message>
        <source>DEFENDER</source>
        <translation>VERTEIDIGER</translation>
    </message>
    <message>
        <source>The same.</source>
        <translation>Ebenso.</translation>
    </message>
    <message>
        <source>The attacker shoots, in place of fighting hand to hand.</source>
        <translation>Der Angreifer schießt, statt im Nahkampf zu kämpfen.</translation>
    </message>
    <message>
        <source>Fix the first rolls, in the order that the rules make them, as in &quot;6 5 1 / 2 2&quot;.</source>
        <translation>Die ersten Würfe in der Reihenfolge der Regeln festlegen, etwa &quot;6 5 1 / 2 2&quot;.</translation>
    </message>
    <message>
        <source>ROLLS</source>
        <translation>WÜRFE</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>mean loss %1</source>
        <translation>mittlerer Verlust %1</translation>
    </message>
</context>
<context>
    <name>OddsGrid</name>
    <message>
        <source>Defender: %1</source>
        <translation>Verteidiger: %1</translation>
    </message>
    <message>
        <source>Attacker: %1</source>
        <translation>Angreifer: %1</translation>
    </message>
    <message>
        <source>mean loss</source>
        <translation>mittlerer Verlust</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Orders</name>
    <message>
        <source>Choose a faction to give orders for.</source>
        <translation>Wählen Sie eine Partei, für die Sie Befehle geben.</translation>
    </message>
    <message>
        <source>The campaign is over. Rewind it to play on.</source>
        <translation>Die Kampagne ist vorbei. Spulen Sie zurück, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>This season&apos;s orders have been carried out. Settle its battles first.</source>
        <translation>Die Befehle dieser Jahreszeit sind ausgeführt. Entscheiden Sie zuerst ihre Schlachten.</translation>
    </message>
    <message>
        <source>%1 is out of the campaign.</source>
        <translation>%1 ist aus der Kampagne ausgeschieden.</translation>
    </message>
    <message>
        <source>%1 has no such army.</source>
        <translation>%1 hat keine solche Armee.</translation>
    </message>
    <message>
        <source>%1 can have only one order.</source>
        <translation>%1 kann nur einen Befehl haben.</translation>
    </message>
    <message>
        <source>Troops are raised only in winter.</source>
        <translation>Truppen werden nur im Winter ausgehoben.</translation>
    </message>
    <message>
        <source>The faction&apos;s list has no such troops.</source>
        <translation>Die Liste der Partei kennt keine solchen Truppen.</translation>
    </message>
    <message>
        <source>Troops are raised only in a province of your own with no enemy in it.</source>
        <translation>Truppen werden nur in einer eigenen Provinz ohne Feind ausgehoben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can raise only %n unit(s) in a winter.</source>
        <translation>
            <numerusform>%1 kann je Winter nur %n Einheit ausheben.</numerusform>
            <numerusform>%1 kann je Winter nur %n Einheiten ausheben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list allows only %n unit(s) of %1.</source>
        <translation>
            <numerusform>Die Liste erlaubt nur %n Einheit %1.</numerusform>
            <numerusform>Die Liste erlaubt nur %n Einheiten %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A unit of %1 costs %L2, and the treasury has only %L3 left.</source>
        <translation>Eine Einheit %1 kostet %L2, und die Kasse enthält nur noch %L3.</translation>
    </message>
    <message>
        <source>An alliance needs another faction, named once.</source>
        <translation>Ein Bündnis braucht eine andere Partei, einmal genannt.</translation>
    </message>
    <message>
        <source>Armies do not march in winter.</source>
        <translation>Im Winter marschieren die Armeen nicht.</translation>
    </message>
    <message>
        <source>There is no such province.</source>
        <translation>Diese Provinz gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 is in %2 already.</source>
        <translation>%1 steht schon in %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot reach %2 this season. An army takes one route of any kind, or up to %n land route(s) through friendly provinces.</source>
        <translation>
            <numerusform>%1 kann %2 in dieser Jahreszeit nicht erreichen. Eine Armee nimmt einen Weg beliebiger Art oder bis zu %n Landweg durch befreundete Provinzen.</numerusform>
            <numerusform>%1 kann %2 in dieser Jahreszeit nicht erreichen. Eine Armee nimmt einen Weg beliebiger Art oder bis zu %n Landwege durch befreundete Provinzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 will not open its gates to %2.</source>
        <translation>%1 öffnet %2 nicht die Tore.</translation>
    </message>
    <message>
        <source>%1 has no walls to shelter behind.</source>
        <translation>%1 hat keine schützenden Mauern.</translation>
    </message>
    <message numerus="yes">
        <source>The walls of %1 shelter only %n unit(s).</source>
        <translation>
            <numerusform>Die Mauern von %1 schützen nur %n Einheit.</numerusform>
            <numerusform>Die Mauern von %1 schützen nur %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Bleibt stehen</translation>
    </message>
    <message>
        <source>Shelters behind the walls</source>
        <translation>Sucht Schutz hinter den Mauern</translation>
    </message>
    <message>
        <source>Marches to %1</source>
        <translation>Marschiert nach %1</translation>
    </message>
    <message>
        <source>Choose the units to move, all from one army.</source>
        <translation>Wählen Sie die zu verlegenden Einheiten, alle aus einer Armee.</translation>
    </message>
    <message>
        <source>A new army needs at least one unit besides generals.</source>
        <translation>Eine neue Armee braucht neben Generälen mindestens eine Einheit.</translation>
    </message>
    <message>
        <source>Units can join only another army of their own in the same province.</source>
        <translation>Einheiten können nur zu einer anderen eigenen Armee in derselben Provinz stoßen.</translation>
    </message>
</context>
<context>
    <name>Pack</name>
    <message>
        <source>Table %1</source>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>For the game master only</source>
        <translation>Nur für den Spielleiter</translation>
    </message>
    <message>
        <source>For all players</source>
        <translation>Für alle Spieler</translation>
    </message>
    <message>
        <source>Choose at least one part to print.</source>
        <translation>Wählen Sie mindestens einen Teil zum Drucken.</translation>
    </message>
</context>
<context>
    <name>PackBattle</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>off the board</source>
        <translation>außerhalb des Spielplans</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>arrives on turn %1</source>
        <translation>trifft in Runde %1 ein</translation>
    </message>
    <message>
        <source>in ambush</source>
        <translation>im Hinterhalt</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
</context>
<context>
    <name>PackCommand</name>
    <message>
        <source>Write everything that a convention game needs as one PDF.</source>
        <translation>Alles, was ein Convention-Spiel braucht, als ein PDF schreiben.</translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation>Die zu schreibende PDF-Datei.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>a4 or letter. By default, what is usual where you are.</source>
        <translation>a4 oder letter. Vorgabe ist das bei Ihnen Übliche.</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>FORMAT</translation>
    </message>
    <message>
        <source>all, or some of: %1. By default, all but the counters.</source>
        <translation>all oder einige von: %1. Vorgabe ist alles außer den Spielmarken.</translation>
    </message>
    <message>
        <source>A,B</source>
        <translation>A,B</translation>
    </message>
    <message>
        <source>In millimetres, if not that of your bases.</source>
        <translation>In Millimetern, falls nicht die Ihrer Basen.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>The name of the event.</source>
        <translation>Der Name der Veranstaltung.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>The table&apos;s name or number.</source>
        <translation>Name oder Nummer des Tischs.</translation>
    </message>
    <message>
        <source>Who runs the game.</source>
        <translation>Wer das Spiel leitet.</translation>
    </message>
    <message>
        <source>The time at which the game starts, as in 14:30.</source>
        <translation>Die Uhrzeit des Spielbeginns, etwa 14:30.</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>The length of the slot. By default, 4.</source>
        <translation>Die Länge des Zeitfensters. Vorgabe ist 4.</translation>
    </message>
    <message>
        <source>How long your players take over a turn.</source>
        <translation>Wie lange Ihre Spieler für eine Runde brauchen.</translation>
    </message>
    <message>
        <source>The players, in the order of the scenario&apos;s commands.</source>
        <translation>Die Spieler in der Reihenfolge der Kommandos des Szenarios.</translation>
    </message>
    <message>
        <source>--%1 does not take %2. %3</source>
        <translation>--%1 kennt %2 nicht. %3</translation>
    </message>
    <message>
        <source>Give the file to write, as in --out pack.pdf.</source>
        <translation>Geben Sie die zu schreibende Datei an, etwa --out pack.pdf.</translation>
    </message>
    <message numerus="yes">
        <source>--names gives more players than the scenario&apos;s %n command(s).</source>
        <translation>
            <numerusform>--names nennt mehr Spieler als das %n Kommando des Szenarios.</numerusform>
            <numerusform>--names nennt mehr Spieler als die %n Kommandos des Szenarios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote the pack for %1 to %2: %n page(s).</source>
        <translation>
            <numerusform>Die Mappe für %1 wurde nach %2 geschrieben: %n Seite.</numerusform>
            <numerusform>Die Mappe für %1 wurde nach %2 geschrieben: %n Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>--start takes a time such as 9:00 or 14:30, not %1.</source>
        <translation>--start erwartet eine Uhrzeit wie 9:00 oder 14:30, nicht %1.</translation>
    </message>
    <message>
        <source>--hours takes a number from 0.25 to 24, not %1.</source>
        <translation>--hours erwartet eine Zahl von 0.25 bis 24, nicht %1.</translation>
    </message>
</context>
<context>
    <name>PackOptions</name>
    <message>
        <source>Table sign</source>
        <translation>Tischschild</translation>
    </message>
    <message>
        <source>Game master&apos;s sheet</source>
        <translation>Spielleiterbogen</translation>
    </message>
    <message>
        <source>Set-up map</source>
        <translation>Aufbauplan</translation>
    </message>
    <message>
        <source>Briefings</source>
        <translation>Einweisungen</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Regelübersicht</translation>
    </message>
    <message>
        <source>Sharing a side</source>
        <translation>Eine Seite teilen</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>Truppenlisten</translation>
    </message>
    <message>
        <source>Turn and command track</source>
        <translation>Runden- und Befehlsleiste</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Wertungsbogen</translation>
    </message>
    <message>
        <source>Packing list</source>
        <translation>Packliste</translation>
    </message>
    <message>
        <source>Unit labels</source>
        <translation>Einheitenetiketten</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Spielmarken</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>The pages could not be printed. Check the printer, or save them as a PDF.</source>
        <translation>Die Seiten ließen sich nicht drucken. Prüfen Sie den Drucker oder speichern Sie sie als PDF.</translation>
    </message>
</context>
<context>
    <name>Period</name>
    <message>
        <source>Ancients</source>
        <translation>Antike</translation>
    </message>
    <message>
        <source>Medieval</source>
        <translation>Mittelalter</translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation>Pike und Muskete</translation>
    </message>
    <message>
        <source>Napoleonic</source>
        <translation>Napoleonische Zeit</translation>
    </message>
    <message>
        <source>American Civil War</source>
        <translation>Amerikanischer Bürgerkrieg</translation>
    </message>
    <message>
        <source>Second World War</source>
        <translation>Zweiter Weltkrieg</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Fantasy</source>
        <translation>Fantasy</translation>
    </message>
</context>
<context>
    <name>PickList</name>
    <message>
        <source>paint</source>
        <translation>bemalen</translation>
    </message>
    <message>
        <source>base</source>
        <translation>basieren</translation>
    </message>
    <message>
        <source>rebase</source>
        <translation>umbasieren</translation>
    </message>
    <message>
        <source>stands in</source>
        <translation>als Ersatz</translation>
    </message>
    <message>
        <source>%1 to buy</source>
        <translation>%1 zu kaufen</translation>
    </message>
    <message>
        <source>%1 to paint</source>
        <translation>%1 zu bemalen</translation>
    </message>
    <message>
        <source>%1 to base</source>
        <translation>%1 zu basieren</translation>
    </message>
    <message>
        <source>%1 to rebase</source>
        <translation>%1 umzubasieren</translation>
    </message>
    <message>
        <source>all ready</source>
        <translation>alles bereit</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Zu tun</translation>
    </message>
    <message>
        <source>(not owned)</source>
        <translation>(nicht im Besitz)</translation>
    </message>
    <message>
        <source>buy</source>
        <translation>kaufen</translation>
    </message>
    <message>
        <source>give the unit a troop class</source>
        <translation>der Einheit eine Truppenklasse geben</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n figure(s): %2.</source>
        <translation>
            <numerusform>%1 braucht %n Figur: %2.</numerusform>
            <numerusform>%1 braucht %n Figuren: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scale is %1.</source>
        <translation>Der Maßstab ist %1.</translation>
    </message>
    <message>
        <source>Where the list gives no figures for a unit, a usual number is assumed.</source>
        <translation>Wo die Liste für eine Einheit keine Figuren nennt, wird eine übliche Zahl angenommen.</translation>
    </message>
    <message numerus="yes">
        <source>Left out for want of a troop class: %n batch(es).</source>
        <translation>
            <numerusform>Mangels Truppenklasse ausgelassen: %n Posten.</numerusform>
            <numerusform>Mangels Truppenklasse ausgelassen: %n Posten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PieceCode</name>
    <message>
        <source>heavy infantry</source>
        <translation>schwere Infanterie</translation>
    </message>
    <message>
        <source>hoplites</source>
        <translation>Hopliten</translation>
    </message>
    <message>
        <source>phalangites</source>
        <translation>Phalangiten</translation>
    </message>
    <message>
        <source>legionaries</source>
        <translation>Legionäre</translation>
    </message>
    <message>
        <source>archers</source>
        <translation>Bogenschützen</translation>
    </message>
    <message>
        <source>light infantry</source>
        <translation>leichte Infanterie</translation>
    </message>
    <message>
        <source>heavy cavalry</source>
        <translation>schwere Kavallerie</translation>
    </message>
    <message>
        <source>cataphracts</source>
        <translation>Kataphrakten</translation>
    </message>
    <message>
        <source>light cavalry</source>
        <translation>leichte Kavallerie</translation>
    </message>
    <message>
        <source>chariots</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>Indian elephants</source>
        <translation>Indische Elefanten</translation>
    </message>
    <message>
        <source>African elephants</source>
        <translation>Afrikanische Elefanten</translation>
    </message>
    <message>
        <source>Scythed chariots</source>
        <translation>Sichelwagen</translation>
    </message>
    <message>
        <source>Levy %1</source>
        <translation>Ausgehobene %1</translation>
    </message>
    <message>
        <source>Average %1</source>
        <translation>Normale %1</translation>
    </message>
    <message>
        <source>Veteran %1</source>
        <translation>Erfahrene %1</translation>
    </message>
    <message>
        <source>Timid %1</source>
        <translation>Zaghafter %1</translation>
    </message>
    <message>
        <source>Uninspired %1</source>
        <translation>Einfallsloser %1</translation>
    </message>
    <message>
        <source>Inspired %1</source>
        <translation>Begabter %1</translation>
    </message>
    <message>
        <source>Brilliant %1</source>
        <translation>Brillanter %1</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>%1 needs its quality in front, as in %2 or %3.</source>
        <translation>vor %1 fehlt die Qualität, etwa %2 oder %3.</translation>
    </message>
    <message>
        <source>unknown unit %1. A unit is V, A or L and then HI, HO, PH, LE, AR, LI, HC, CA, LC or CH; or IEL, AEL or SCH. A general is T, U, A, I or B and then C or L.</source>
        <translation>unbekannte Einheit %1. Eine Einheit ist V, A oder L und dann HI, HO, PH, LE, AR, LI, HC, CA, LC oder CH; oder IEL, AEL oder SCH. Ein General ist T, U, A, I oder B und dann C oder L.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>PlanChecks</name>
    <message>
        <source>A treasury holds from %L1 to %L2.</source>
        <translation>Eine Kasse fasst %L1 bis %L2.</translation>
    </message>
    <message>
        <source>A unit costs from %L1 to %L2.</source>
        <translation>Eine Einheit kostet %L1 bis %L2.</translation>
    </message>
    <message>
        <source>The limit on a kind of unit is from %L1 to %L2.</source>
        <translation>Die Grenze einer Einheitenart liegt zwischen %L1 und %L2.</translation>
    </message>
    <message>
        <source>Generals are not recruited. Make %1 a successor.</source>
        <translation>Generäle werden nicht ausgehoben. Machen Sie %1 zum Nachfolger.</translation>
    </message>
    <message>
        <source>%1 needs a faction and a province.</source>
        <translation>%1 braucht eine Partei und eine Provinz.</translation>
    </message>
    <message>
        <source>An army has from %L1 to %L2 units.</source>
        <translation>Eine Armee hat %L1 bis %L2 Einheiten.</translation>
    </message>
    <message>
        <source>%1 has a general among its units. List him with its generals.</source>
        <translation>%1 hat einen General unter den Einheiten. Führen Sie ihn bei den Generälen auf.</translation>
    </message>
    <message>
        <source>A name needs from 1 to %1 letters.</source>
        <translation>Ein Name braucht 1 bis %1 Buchstaben.</translation>
    </message>
    <message>
        <source>A campaign lasts from %L1 to %L2 years.</source>
        <translation>Eine Kampagne dauert %L1 bis %L2 Jahre.</translation>
    </message>
    <message>
        <source>The first year is from %1 to %2.</source>
        <translation>Das erste Jahr liegt zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>A campaign has from %L1 to %L2 factions.</source>
        <translation>Eine Kampagne hat %L1 bis %L2 Parteien.</translation>
    </message>
    <message>
        <source>A map has from %L1 to %L2 provinces.</source>
        <translation>Eine Karte hat %L1 bis %L2 Provinzen.</translation>
    </message>
    <message>
        <source>A map has from %L1 to %L2 routes.</source>
        <translation>Eine Karte hat %L1 bis %L2 Wege.</translation>
    </message>
    <message>
        <source>A campaign starts with from %L1 to %L2 armies.</source>
        <translation>Eine Kampagne beginnt mit %L1 bis %L2 Armeen.</translation>
    </message>
    <message>
        <source>Two provinces cannot both be called %1.</source>
        <translation>Zwei Provinzen können nicht beide %1 heißen.</translation>
    </message>
    <message>
        <source>Two factions cannot both be called %1.</source>
        <translation>Zwei Parteien können nicht beide %1 heißen.</translation>
    </message>
    <message>
        <source>A province is worth from %L1 to %L2.</source>
        <translation>Eine Provinz ist %L1 bis %L2 wert.</translation>
    </message>
    <message>
        <source>Walls are from %L1 to %L2.</source>
        <translation>Mauern reichen von %L1 bis %L2.</translation>
    </message>
    <message>
        <source>Add provinces to the map: each faction needs one.</source>
        <translation>Fügen Sie der Karte Provinzen hinzu: Jede Partei braucht eine.</translation>
    </message>
    <message>
        <source>No routes lead from %1 to %2. Add one.</source>
        <translation>Kein Weg führt von %1 nach %2. Fügen Sie einen hinzu.</translation>
    </message>
    <message>
        <source>Give %1 a capital.</source>
        <translation>Geben Sie %1 eine Hauptstadt.</translation>
    </message>
    <message>
        <source>%1 must own its capital, %2.</source>
        <translation>%1 muss die eigene Hauptstadt %2 besitzen.</translation>
    </message>
    <message>
        <source>Give %1 an army.</source>
        <translation>Geben Sie %1 eine Armee.</translation>
    </message>
    <message>
        <source>Give %1 units, or remove it.</source>
        <translation>Geben Sie %1 Einheiten oder entfernen Sie die Armee.</translation>
    </message>
    <message>
        <source>The house rules are for %1, but the battles are fought under %2.</source>
        <translation>Die Hausregeln gelten für %1, die Schlachten werden aber nach %2 ausgetragen.</translation>
    </message>
</context>
<context>
    <name>PlanEdits</name>
    <message>
        <source>Faction %1</source>
        <translation>Partei %1</translation>
    </message>
    <message>
        <source>A route needs two different provinces.</source>
        <translation>Ein Weg braucht zwei verschiedene Provinzen.</translation>
    </message>
    <message>
        <source>The picture is over the limit of %1 MB. Save it smaller.</source>
        <translation>Das Bild überschreitet die Grenze von %1 MB. Speichern Sie es kleiner.</translation>
    </message>
    <message>
        <source>A campaign has at most %1 factions.</source>
        <translation>Eine Kampagne hat höchstens %1 Parteien.</translation>
    </message>
    <message>
        <source>A campaign needs at least %1 factions.</source>
        <translation>Eine Kampagne braucht mindestens %1 Parteien.</translation>
    </message>
    <message>
        <source>The list %1 has no units with a troop class.</source>
        <translation>Die Liste %1 hat keine Einheiten mit Truppenklasse.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
</context>
<context>
    <name>PlanFile</name>
    <message>
        <source>this campaign needs a newer version of Muster.</source>
        <translation>diese Kampagne braucht eine neuere Version von Muster.</translation>
    </message>
    <message>
        <source>there is no such campaign or file. %1</source>
        <translation>eine solche Kampagne oder Datei gibt es nicht. %1</translation>
    </message>
    <message>
        <source>%1 is over the limit of %L2.</source>
        <translation>%1 überschreitet die Grenze von %L2.</translation>
    </message>
    <message>
        <source>the name %1 is used twice.</source>
        <translation>der Name %1 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>nothing is called %1. %2</source>
        <translation>nichts heißt %1. %2</translation>
    </message>
    <message>
        <source>a picture is the bytes of its file in base64. It is easier to add it in the campaign editor.</source>
        <translation>ein Bild sind die Bytes seiner Datei in Base64. Einfacher fügen Sie es im Kampagneneditor hinzu.</translation>
    </message>
    <message>
        <source>Muster has no list %1, so give the faction&apos;s recruits. %2</source>
        <translation>Muster hat keine Liste %1; geben Sie daher die Rekruten der Partei an. %2</translation>
    </message>
    <message>
        <source>a colour is written as in &quot;#b5352b&quot;.</source>
        <translation>eine Farbe wird wie &quot;#b5352b&quot; geschrieben.</translation>
    </message>
    <message>
        <source>the faction&apos;s list has no %1, so give the unit&apos;s class. %2</source>
        <translation>die Liste der Partei enthält %1 nicht; geben Sie daher die Klasse der Einheit an. %2</translation>
    </message>
</context>
<context>
    <name>PlayerCommands</name>
    <message>
        <source>two commands are called %1.</source>
        <translation>zwei Kommandos heißen %1.</translation>
    </message>
    <message>
        <source>the command %1 has no troops. Give it some, or remove it.</source>
        <translation>das Kommando %1 hat keine Truppen. Geben Sie ihm welche oder entfernen Sie es.</translation>
    </message>
</context>
<context>
    <name>PlayerSheets</name>
    <message>
        <source>Roster: %1</source>
        <translation>Truppenliste: %1</translation>
    </message>
    <message>
        <source>For this side only</source>
        <translation>Nur für diese Seite</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>What it can do</source>
        <translation>Was sie kann</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Run by %1</source>
        <translation>Spielleitung: %1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Generals</source>
        <translation>Generäle</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Who commands what</source>
        <translation>Wer was führt</translation>
    </message>
    <message>
        <source>Several players on a side</source>
        <translation>Mehrere Spieler auf einer Seite</translation>
    </message>
    <message>
        <source>These are Muster&apos;s suggestions, and no part of the rules. The first player listed for a side is its chief, unless you agree on another.</source>
        <translation>Dies sind Vorschläge von Muster und kein Teil der Regeln. Der zuerst genannte Spieler einer Seite ist ihr Oberbefehlshaber, sofern Sie nichts anderes vereinbaren.</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Move only your own troops, and throw the dice for them.</source>
        <translation>Ziehen Sie nur Ihre eigenen Truppen und würfeln Sie für sie.</translation>
    </message>
    <message>
        <source>Keep your briefing to yourself. You may tell your own side what is in it.</source>
        <translation>Behalten Sie Ihre Einweisung für sich. Ihrer eigenen Seite dürfen Sie den Inhalt sagen.</translation>
    </message>
    <message>
        <source>If you must leave, hand your troops and roster to the player beside you.</source>
        <translation>Wenn Sie gehen müssen, übergeben Sie Truppen und Liste Ihrem Nachbarn.</translation>
    </message>
    <message>
        <source>The game master settles what the reference sheet does not.</source>
        <translation>Was die Regelübersicht nicht klärt, entscheidet der Spielleiter.</translation>
    </message>
    <message>
        <source>Move a coin along each track.</source>
        <translation>Schieben Sie eine Münze über jede Leiste.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Kommandos</translation>
    </message>
    <message>
        <source>Tick off each command when it has had its turn, so that nobody is passed over.</source>
        <translation>Haken Sie jedes Kommando ab, wenn es an der Reihe war, damit niemand übergangen wird.</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 Stunden</translation>
    </message>
</context>
<context>
    <name>PlaytestReport</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message numerus="yes">
        <source>Neither side is clearly ahead after %Ln battle(s).</source>
        <translation>
            <numerusform>Nach %Ln Schlacht liegt keine Seite klar vorn.</numerusform>
            <numerusform>Nach %Ln Schlachten liegt keine Seite klar vorn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won %2 of %Ln battle(s).</source>
        <translation>
            <numerusform>%1 gewann %2 von %Ln Schlacht.</numerusform>
            <numerusform>%1 gewann %2 von %Ln Schlachten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the game in %2, the field in %3; on average %4 of %5 units lost.</source>
        <translation>%1: das Spiel in %2, das Feld in %3; im Mittel %4 von %5 Einheiten verloren.</translation>
    </message>
    <message>
        <source>Battles lasted %1 turns on average; %2 reached the turn limit and %3 were drawn.</source>
        <translation>Die Schlachten dauerten im Mittel %1 Runden; %2 erreichten das Rundenlimit und %3 endeten unentschieden.</translation>
    </message>
    <message>
        <source>%1 ended %2 points ahead on average, counting any handicap.</source>
        <translation>%1 lag am Ende im Mittel %2 Punkte vorn, Handicap eingerechnet.</translation>
    </message>
    <message>
        <source>Intervals are 95%. The computer played both sides, %1 against %2, from seed %3; people will differ.</source>
        <translation>95-%-Intervalle. Der Computer spielte beide Seiten, %1 gegen %2, ab Startwert %3; Menschen spielen anders.</translation>
    </message>
    <message>
        <source>The strong commander had a thought of %L1, where his usual is %L2.</source>
        <translation>Der starke Feldherr durfte je Runde %L1 Schritte erproben statt wie sonst %L2.</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>See</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>Frühling %1</translation>
    </message>
    <message>
        <source>Summer %1</source>
        <translation>Sommer %1</translation>
    </message>
    <message>
        <source>Autumn %1</source>
        <translation>Herbst %1</translation>
    </message>
    <message>
        <source>Winter %1</source>
        <translation>Winter %1</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>the record is damaged: %1 cannot be read.</source>
        <translation>die Aufzeichnung ist beschädigt: %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>the record has been altered: entry %1 of its tape is against the rules or the dice.</source>
        <translation>die Aufzeichnung wurde verändert: Eintrag %1 widerspricht den Regeln oder den Würfeln.</translation>
    </message>
    <message>
        <source>the record is damaged at byte %1 (%2).</source>
        <translation>die Aufzeichnung ist bei Byte %1 beschädigt (%2).</translation>
    </message>
    <message>
        <source>this is not a battle saved by Muster.</source>
        <translation>dies ist keine von Muster gespeicherte Schlacht.</translation>
    </message>
    <message>
        <source>this battle was saved by a newer Muster. Upgrade to open it.</source>
        <translation>diese Schlacht wurde mit einem neueren Muster gespeichert. Aktualisieren Sie, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>the record has been damaged or altered: it does not match its checksum.</source>
        <translation>die Aufzeichnung wurde beschädigt oder verändert: Sie passt nicht zu ihrer Prüfsumme.</translation>
    </message>
    <message>
        <source>%1, figures</source>
        <translation>%1, Werte</translation>
    </message>
    <message>
        <source>%1, scenario</source>
        <translation>%1, Szenario</translation>
    </message>
    <message>
        <source>the record has been altered: its result does not follow from its tape.</source>
        <translation>die Aufzeichnung wurde verändert: Ihr Ergebnis folgt nicht aus ihrem Verlauf.</translation>
    </message>
</context>
<context>
    <name>ReferenceSheet</name>
    <message>
        <source>%1: %2, in place of %3.</source>
        <translation>%1: %2 statt %3.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Sequence of play</source>
        <translation>Spielablauf</translation>
    </message>
    <message>
        <source>Rules: %1. This summary is Muster&apos;s, and includes its rulings where they are silent.</source>
        <translation>Regeln: %1. Diese Übersicht stammt von Muster und enthält seine Auslegungen, wo die Regeln schweigen.</translation>
    </message>
    <message>
        <source>Figures with no sign: %1</source>
        <translation>Werte ohne Zeichen: %1</translation>
    </message>
    <message>
        <source>A house rule.</source>
        <translation>Eine Hausregel.</translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>Play a saved battle again and print its log.</source>
        <translation>Eine gespeicherte Schlacht erneut abspielen und ihr Protokoll ausgeben.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>A battle saved by the window or by fight --record.</source>
        <translation>Eine im Fenster oder mit fight --record gespeicherte Schlacht.</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>%1: the umpire&apos;s report, %2</source>
        <translation>%1: Bericht des Schiedsrichters, %2</translation>
    </message>
    <message>
        <source>%1: report for %2, %3</source>
        <translation>%1: Bericht für %2, %3</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Battles to fight</source>
        <translation>Anstehende Schlachten</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>Versprengte</translation>
    </message>
    <message>
        <source>Other armies in sight</source>
        <translation>Andere Armeen in Sicht</translation>
    </message>
    <message>
        <source>Provinces</source>
        <translation>Provinzen</translation>
    </message>
    <message>
        <source>%1 is out of the campaign.</source>
        <translation>%1 ist aus der Kampagne ausgeschieden.</translation>
    </message>
    <message numerus="yes">
        <source>%3: %n province(s), prestige %L1, score %L2.</source>
        <translation>
            <numerusform>%3: %n Provinz, Ansehen %L1, Punkte %L2.</numerusform>
            <numerusform>%3: %n Provinzen, Ansehen %L1, Punkte %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasury %L1, income %L2.</source>
        <translation>Kasse %L1, Einkommen %L2.</translation>
    </message>
    <message>
        <source>Allied with %1.</source>
        <translation>Verbündet mit %1.</translation>
    </message>
    <message>
        <source>It offers you an alliance.</source>
        <translation>Bietet Ihnen ein Bündnis an.</translation>
    </message>
    <message>
        <source>%1: %2 attacks %3.</source>
        <translation>%1: %2 greift %3 an.</translation>
    </message>
    <message>
        <source>News of %1</source>
        <translation>Nachrichten: %1</translation>
    </message>
    <message>
        <source>%1 (%2) in %3, %4</source>
        <translation>%1 (%2) in %3, %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Order: %1</source>
        <translation>Befehl: %1</translation>
    </message>
    <message>
        <source>It is out of supply.</source>
        <translation>Ohne Nachschub.</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, unter %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has besieged %2 for %n season(s).</source>
        <translation>
            <numerusform>%1 belagert %2 seit %n Jahreszeit.</numerusform>
            <numerusform>%1 belagert %2 seit %n Jahreszeiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>levy</source>
        <translation>Aufgebot</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>straggling</source>
        <translation>versprengt</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>geschwächt</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n unit(s)</source>
        <translation>
            <numerusform>etwa %n Einheit</numerusform>
            <numerusform>etwa %n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Ended with no winner</source>
        <translation>Ohne Sieger beendet</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>%1: orders</source>
        <translation>%1: Befehle</translation>
    </message>
    <message>
        <source>%1: battles</source>
        <translation>%1: Schlachten</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>%1 has no troops yet. Add some, or bring in an army.</source>
        <translation>%1 hat noch keine Truppen. Fügen Sie welche hinzu oder holen Sie eine Armee.</translation>
    </message>
    <message>
        <source>%1 has no general.</source>
        <translation>%1 hat keinen General.</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (stand %2)</source>
        <translation>%1 (Base %2)</translation>
    </message>
    <message>
        <source>%1&apos; %2</source>
        <extracomment>%1 is a side and %2 its unit. The first form is for a side whose name ends in s.</extracomment>
        <translation>%2 (%1)</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%2 (%1)</translation>
    </message>
</context>
<context>
    <name>Rosters</name>
    <message>
        <source>the roster has no force.</source>
        <translation>die Truppenliste hat keine Streitmacht.</translation>
    </message>
    <message>
        <source>the roster is over the limit of %1 units.</source>
        <translation>die Truppenliste überschreitet die Grenze von %1 Einheiten.</translation>
    </message>
    <message>
        <source>its catalogue now gives other costs, so it keeps its own and is unchecked.</source>
        <translation>ihr Katalog nennt jetzt andere Kosten; sie behält ihre eigenen und bleibt ungeprüft.</translation>
    </message>
    <message>
        <source>the roster came without the limits of its catalogue, %1.</source>
        <translation>die Truppenliste kam ohne die Grenzen ihres Katalogs %1.</translation>
    </message>
    <message>
        <source>%1 (%2 in all)</source>
        <translation>%1 (insgesamt %2)</translation>
    </message>
    <message>
        <source>Difference from the roster&apos;s own total</source>
        <translation>Unterschied zur Summe der Truppenliste</translation>
    </message>
    <message>
        <source>the roster says %1 %2, but its selections add up to %3. Muster shows %1.</source>
        <translation>die Truppenliste nennt %1 %2, doch ihre Auswahl ergibt %3. Muster zeigt %1.</translation>
    </message>
    <message>
        <source>its catalogue now has other entries, so it keeps its own and is unchecked.</source>
        <translation>ihr Katalog hat jetzt andere Einträge; sie behält ihre eigenen und bleibt ungeprüft.</translation>
    </message>
    <message>
        <source>this is a PDF, not a roster. Save the roster as a .ros or .rosz file and import that.</source>
        <translation>dies ist ein PDF, keine Truppenliste. Speichern Sie die Truppenliste als .ros- oder .rosz-Datei und importieren Sie diese.</translation>
    </message>
    <message>
        <source>this is an army list, not a roster. Import it as a list.</source>
        <translation>dies ist eine Armeeliste, keine Truppenliste. Importieren Sie sie als Liste.</translation>
    </message>
    <message>
        <source>this is not a roster. Muster reads .ros and .rosz files, and armies that it saved.</source>
        <translation>dies ist keine Truppenliste. Muster liest .ros- und .rosz-Dateien und selbst gespeicherte Armeen.</translation>
    </message>
    <message>
        <source>there is no roster here.</source>
        <translation>hier gibt es keine Truppenliste.</translation>
    </message>
</context>
<context>
    <name>RuleSet</name>
    <message>
        <source>Unknown rules %1. %2</source>
        <translation>Unbekannte Regeln %1. %2</translation>
    </message>
    <message>
        <source>these house rules are for %1, not %2.</source>
        <translation>diese Hausregeln gelten für %1, nicht für %2.</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>List the rule sets, or show one&apos;s figures and where each comes from.</source>
        <translation>Die Regelwerke auflisten oder die Werte eines Regelwerks samt Herkunft zeigen.</translation>
    </message>
    <message>
        <source>SET</source>
        <translation>REGELWERK</translation>
    </message>
    <message>
        <source>The id of a rule set.</source>
        <translation>Die Kennung eines Regelwerks.</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
</context>
<context>
    <name>SavedBattles</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Saved on</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>that battle is no longer in the archive.</source>
        <translation>diese Schlacht ist nicht mehr im Archiv.</translation>
    </message>
</context>
<context>
    <name>SavedScenarios</name>
    <message>
        <source>there is no such scenario or file. %1</source>
        <translation>ein solches Szenario oder eine solche Datei gibt es nicht. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>A scenario needs a title.</source>
        <translation>Ein Szenario braucht einen Titel.</translation>
    </message>
    <message>
        <source>You already have a scenario called %1.</source>
        <translation>Sie haben schon ein Szenario namens %1.</translation>
    </message>
</context>
<context>
    <name>Scale</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>this scenario is from a newer Muster. Update Muster to open it.</source>
        <translation>dieses Szenario stammt aus einem neueren Muster. Aktualisieren Sie Muster, um es zu öffnen.</translation>
    </message>
    <message>
        <source>there is no such scenario or file. %1</source>
        <translation>ein solches Szenario oder eine solche Datei gibt es nicht. %1</translation>
    </message>
</context>
<context>
    <name>ScenarioDocument</name>
    <message>
        <source>%1 is over the limit of %2 entries.</source>
        <translation>%1 überschreitet die Grenze von %2 Einträgen.</translation>
    </message>
</context>
<context>
    <name>ScenarioFile</name>
    <message>
        <source>both sides are called %1.</source>
        <translation>beide Seiten heißen %1.</translation>
    </message>
    <message>
        <source>there is no side %1. %2</source>
        <translation>es gibt keine Seite %1. %2</translation>
    </message>
    <message>
        <source>a side needs at least one unit.</source>
        <translation>eine Seite braucht mindestens eine Einheit.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 a side.</source>
        <translation>%1 überschreitet die Grenze von %2 je Seite.</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 characters.</source>
        <translation>%1 muss 1 bis %2 Zeichen haben.</translation>
    </message>
</context>
<context>
    <name>ScenarioSheet</name>
    <message>
        <source>the scenario has no side %1. %2</source>
        <translation>das Szenario hat keine Seite %1. %2</translation>
    </message>
    <message>
        <source>%1 has no piece %2. %3</source>
        <translation>%1 hat keinen Spielstein %2. %3</translation>
    </message>
    <message>
        <source>this makes too many of %1: the scenario has %2, and other rows leave %3.</source>
        <translation>das ergibt zu viele %1: Das Szenario hat %2, und die anderen Zeilen lassen %3 übrig.</translation>
    </message>
</context>
<context>
    <name>ScenariosCommand</name>
    <message>
        <source>List the built-in scenarios.</source>
        <translation>Die eingebauten Szenarien auflisten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n unit(s))</source>
        <translation>
            <numerusform>%1 (%n Einheit)</numerusform>
            <numerusform>%1 (%n Einheiten)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>ScheduleCheck</name>
    <message>
        <source>%1 needs a time and a table.</source>
        <translation>%1 braucht eine Zeit und einen Tisch.</translation>
    </message>
    <message>
        <source>%1 needs %2, and %3 is only %4.</source>
        <translation>%1 braucht %2, und %3 misst nur %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may overrun. There is time for %n turn(s), and %2 of playtests took more. Allow %3, or stop the game and score it.</source>
        <translation>
            <numerusform>%1 könnte zu lange dauern. Die Zeit reicht für %n Runde, und %2 der Testspiele brauchten mehr. Planen Sie %3 ein oder brechen Sie ab und werten Sie.</numerusform>
            <numerusform>%1 könnte zu lange dauern. Die Zeit reicht für %n Runden, und %2 der Testspiele brauchten mehr. Planen Sie %3 ein oder brechen Sie ab und werten Sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 need %3 at once.</source>
        <translation>%1 und %2 brauchen %3 zugleich.</translation>
    </message>
    <message>
        <source>%1 and %2 both count on %3.</source>
        <translation>%1 und %2 rechnen beide mit %3.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n other game(s)</source>
        <translation>
            <numerusform>%n weiteres Spiel</numerusform>
            <numerusform>%n weitere Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 need the same figures at once, which leaves you %Ln figure(s) short (%2).</source>
        <translation>
            <numerusform>%1 brauchen zugleich dieselben Figuren; Ihnen fehlt daher %Ln Figur (%2).</numerusform>
            <numerusform>%1 brauchen zugleich dieselben Figuren; Ihnen fehlen daher %Ln Figuren (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are on at once, so each needs its own figures.</source>
        <translation>%1 laufen gleichzeitig und brauchen daher je eigene Figuren.</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation>%1 (%2, %3)</translation>
    </message>
</context>
<context>
    <name>ScoreCommand</name>
    <message>
        <source>SHEET</source>
        <translation>TABELLE</translation>
    </message>
    <message>
        <source>A CSV, xlsx or ods table with the columns side, unit, count and state, and a row for every piece that began the battle.</source>
        <translation>Eine CSV-, xlsx- oder ods-Tabelle mit den Spalten side, unit, count und state und einer Zeile für jeden Spielstein, der die Schlacht begann.</translation>
    </message>
    <message>
        <source>SIDE</source>
        <translation>SEITE</translation>
    </message>
    <message>
        <source>Score a tabletop game from a table of its pieces.</source>
        <translation>Ein Tischspiel anhand einer Tabelle seiner Spielsteine werten.</translation>
    </message>
    <message>
        <source>The rule set that was played; lost-battles if left out.</source>
        <translation>Das gespielte Regelwerk; ohne Angabe lost-battles.</translation>
    </message>
    <message>
        <source>SET</source>
        <translation>REGELWERK</translation>
    </message>
    <message>
        <source>The scenario that was played. Pieces with no row are fresh.</source>
        <translation>Das gespielte Szenario. Spielsteine ohne Zeile sind frisch.</translation>
    </message>
    <message>
        <source>SCENARIO</source>
        <translation>SZENARIO</translation>
    </message>
    <message>
        <source>The side that held the field, and so won by the rule book.</source>
        <translation>Die Seite, die das Feld behauptete und so nach dem Regelbuch gewann.</translation>
    </message>
    <message>
        <source>The battle was drawn by the rule book.</source>
        <translation>Die Schlacht endete nach dem Regelbuch unentschieden.</translation>
    </message>
    <message>
        <source>A side holds an objective of the scenario, or one worth so many points. It may be repeated.</source>
        <translation>Eine Seite hält ein Ziel des Szenarios oder eines von so vielen Punkten. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>SIDE=NAME|POINTS</source>
        <translation>SEITE=NAME|PUNKTE</translation>
    </message>
    <message>
        <source>--objective takes SIDE=NAME or SIDE=POINTS, as in %1=10.</source>
        <translation>--objective erwartet SEITE=NAME oder SEITE=PUNKTE, etwa %1=10.</translation>
    </message>
    <message>
        <source>Give its points, from 0 to %1.</source>
        <translation>Geben Sie seine Punkte an, von 0 bis %1.</translation>
    </message>
    <message>
        <source>there is no objective %1 still to be held. %2</source>
        <translation>es gibt kein noch unvergebenes Ziel %1. %2</translation>
    </message>
    <message>
        <source>The objectives are over the limit of %1.</source>
        <translation>Die Ziele überschreiten die Grenze von %1.</translation>
    </message>
    <message>
        <source>Give --field or --drawn, and not both.</source>
        <translation>Geben Sie --field oder --drawn an, nicht beides.</translation>
    </message>
    <message>
        <source>Give --scenario or --rules, and not both.</source>
        <translation>Geben Sie --scenario oder --rules an, nicht beides.</translation>
    </message>
</context>
<context>
    <name>ScorePage</name>
    <message>
        <source>Points for %1</source>
        <translation>Punkte für %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The enemy&apos;s losses, from above</source>
        <translation>Die Verluste des Feindes, von oben</translation>
    </message>
    <message numerus="yes">
        <source>Winning by the rules: %n point(s)</source>
        <translation>
            <numerusform>Sieg nach den Regeln: %n Punkt</numerusform>
            <numerusform>Sieg nach den Regeln: %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding %1: %n point(s)</source>
        <translation>
            <numerusform>%1 gehalten: %n Punkt</numerusform>
            <numerusform>%1 gehalten: %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Holds the field</source>
        <translation>Behauptet das Feld</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>The higher total wins the game. By its margin the victory is %1.</source>
        <translation>Die höhere Summe gewinnt das Spiel. Je nach Vorsprung ist der Sieg %1.</translation>
    </message>
    <message>
        <source>A unit is spent if it is shaken, suppressed or down to half its strength, and shattered if it is destroyed.</source>
        <translation>Eine Einheit ist erschöpft, wenn sie erschüttert, niedergehalten oder auf halbe Stärke gesunken ist, und zerschlagen, wenn sie vernichtet ist.</translation>
    </message>
    <message numerus="yes">
        <source>The score sheet decides the game, and gives %1 a handicap of %n point(s).</source>
        <translation>
            <numerusform>Der Wertungsbogen entscheidet das Spiel und gibt %1 ein Handicap von %n Punkt.</numerusform>
            <numerusform>Der Wertungsbogen entscheidet das Spiel und gibt %1 ein Handicap von %n Punkten.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the end, tick the state of each piece that is not fresh. The enemy scores the number beside the box. A general who was killed goes in the last column.</source>
        <translation>Kreuzen Sie am Ende den Zustand jedes nicht frischen Spielsteins an. Der Feind erhält die Zahl neben dem Kästchen. Ein gefallener General kommt in die letzte Spalte.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>If winning by the rules still leaves a side behind on losses, it gets enough to lead by %n point(s). In a draw, level the two. Then add the rest.</source>
        <translation>
            <numerusform>Liegt eine Seite trotz des Siegs nach den Regeln bei den Verlusten zurück, erhält sie genug, um mit %n Punkt zu führen. Bei Unentschieden werden beide gleichgestellt. Dann kommt der Rest hinzu.</numerusform>
            <numerusform>Liegt eine Seite trotz des Siegs nach den Regeln bei den Verlusten zurück, erhält sie genug, um mit %n Punkten zu führen. Bei Unentschieden werden beide gleichgestellt. Dann kommt der Rest hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, at %2, is worth %n point(s) to the side with more units in its ring at the end.</source>
        <translation>
            <numerusform>%1, bei %2, bringt der Seite, die am Ende mehr Einheiten im Ring hat, %n Punkt.</numerusform>
            <numerusform>%1, bei %2, bringt der Seite, die am Ende mehr Einheiten im Ring hat, %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The points are for each stand, and a unit has the number in brackets. Write in the boxes how many are in each state.</source>
        <translation>Die Punkte gelten je Base; deren Zahl steht in Klammern. Tragen Sie in die Kästchen ein, wie viele in jedem Zustand sind.</translation>
    </message>
</context>
<context>
    <name>ScoreReport</name>
    <message>
        <source>Neither side is recorded as holding the field.</source>
        <translation>Für keine Seite ist vermerkt, dass sie das Feld behauptet.</translation>
    </message>
    <message>
        <source>no handicap</source>
        <translation>kein Handicap</translation>
    </message>
    <message>
        <source>handicap %1 to %2</source>
        <translation>Handicap %1 für %2</translation>
    </message>
    <message>
        <source>Margin %1; fighting values %2 and %3; %4.</source>
        <translation>Vorsprung %1; Kampfwerte %2 und %3; %4.</translation>
    </message>
    <message>
        <source>Enemy shattered</source>
        <translation>Feinde zerschlagen</translation>
    </message>
    <message>
        <source>Shattered</source>
        <translation>Zerschlagen</translation>
    </message>
    <message>
        <source>Enemy routed</source>
        <translation>Feinde geflohen</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Geflohen</translation>
    </message>
    <message>
        <source>Enemy withdrawn</source>
        <translation>Feinde abgezogen</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Abgezogen</translation>
    </message>
    <message>
        <source>Enemy spent</source>
        <translation>Feinde erschöpft</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Erschöpft</translation>
    </message>
    <message>
        <source>Enemy generals killed</source>
        <translation>Generäle gefallen</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Holding the field</source>
        <translation>Feld behauptet</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>This would have done it: %1.</source>
        <translation>Das hätte gereicht: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message numerus="yes">
        <source>That would have taken at least %n turn(s) of fortune. The greatest: %1.</source>
        <translation>
            <numerusform>Dazu hätte es mindestens %n glückliche Wendung gebraucht. Die größte: %1.</numerusform>
            <numerusform>Dazu hätte es mindestens %n glückliche Wendungen gebraucht. Die größten: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>One turn of fortune for every piece would not have been enough.</source>
        <translation>Eine glückliche Wendung für jeden Spielstein hätte nicht gereicht.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needed %n more point(s) to win.</source>
        <translation>
            <numerusform>%1: Zum Sieg fehlte %n Punkt.</numerusform>
            <numerusform>%1: Zum Sieg fehlten %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n more point(s) for %1 it would be a draw.</source>
        <translation>
            <numerusform>Mit %n Punkt mehr für %1 wäre es unentschieden.</numerusform>
            <numerusform>Mit %n Punkten mehr für %1 wäre es unentschieden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n more point(s) for %1 it would be %2 for %3.</source>
        <translation>
            <numerusform>Mit %n Punkt mehr für %1 wäre es %2 für %3.</numerusform>
            <numerusform>Mit %n Punkten mehr für %1 wäre es %2 für %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without the handicap it would be %1 for %2, by %3.</source>
        <translation>Ohne das Handicap wäre es %1 für %2, mit %3 Vorsprung.</translation>
    </message>
    <message>
        <source>Without the handicap it would be a draw.</source>
        <translation>Ohne das Handicap wäre es unentschieden.</translation>
    </message>
    <message>
        <source>%1 x %2</source>
        <translation>%1 x %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n point(s)</source>
        <translation>
            <numerusform>%1: %n Punkt</numerusform>
            <numerusform>%1: %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Own army: %1.</source>
        <translation>Eigene Armee: %1.</translation>
    </message>
    <message>
        <source>Points for</source>
        <translation>Punkte für</translation>
    </message>
    <message>
        <source>What would have changed the verdict</source>
        <translation>Was das Urteil geändert hätte</translation>
    </message>
    <message>
        <source>Objectives held</source>
        <translation>Gehaltene Ziele</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Holding %1 would have won it for %2.</source>
        <translation>%1 zu halten hätte %2 den Sieg gebracht.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s), is held by %2.</source>
        <translation>
            <numerusform>%1, %n Punkt, gehalten von %2.</numerusform>
            <numerusform>%1, %n Punkte, gehalten von %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s), is held by neither side.</source>
        <translation>
            <numerusform>%1, %n Punkt, von keiner Seite gehalten.</numerusform>
            <numerusform>%1, %n Punkte, von keiner Seite gehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding the field would have won it for %1.</source>
        <translation>Das Feld zu behaupten hätte %1 den Sieg gebracht.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 and not %3, %n point(s)</source>
        <translation>
            <numerusform>%1 %2 statt %3, %n Punkt</numerusform>
            <numerusform>%1 %2 statt %3, %n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>%1 v %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Ziel %1</translation>
    </message>
</context>
<context>
    <name>ScoreSheets</name>
    <message>
        <source>Both sides are called %1.</source>
        <translation>Beide Seiten heißen %1.</translation>
    </message>
    <message>
        <source>the army has no units.</source>
        <translation>die Armee hat keine Einheiten.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ScoreWords</name>
    <message>
        <source>draw</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>narrow</source>
        <translation>knapp</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>klar</translation>
    </message>
    <message>
        <source>major</source>
        <translation>groß</translation>
    </message>
    <message>
        <source>stunning</source>
        <translation>überwältigend</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>wohlauf</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>frisch</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>erschöpft</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>abgezogen</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>geflohen</translation>
    </message>
    <message>
        <source>shattered</source>
        <translation>zerschlagen</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>ausgeschaltet</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>ein Unentschieden</translation>
    </message>
    <message>
        <source>a narrow victory</source>
        <translation>ein knapper Sieg</translation>
    </message>
    <message>
        <source>a clear victory</source>
        <translation>ein klarer Sieg</translation>
    </message>
    <message>
        <source>a major victory</source>
        <translation>ein großer Sieg</translation>
    </message>
    <message>
        <source>a stunning victory</source>
        <translation>ein überwältigender Sieg</translation>
    </message>
    <message>
        <source>The game is drawn, %1 to %2.</source>
        <translation>Das Spiel endet unentschieden, %1 zu %2.</translation>
    </message>
    <message>
        <source>The game goes to %1, %2 to %3: %4.</source>
        <translation>Das Spiel geht an %1, %2 zu %3: %4.</translation>
    </message>
    <message>
        <source>The field is held by %1.</source>
        <translation>Das Feld geht an %1.</translation>
    </message>
    <message>
        <source>Neither army holds the field alone.</source>
        <translation>Keine Armee behauptet das Feld allein.</translation>
    </message>
</context>
<context>
    <name>Scutarii</name>
    <message>
        <source>a unit cannot be both %1 and %2.</source>
        <translation>eine Einheit kann nicht zugleich %1 und %2 sein.</translation>
    </message>
    <message>
        <source>a unit with more hits than its morale is destroyed already.</source>
        <translation>eine Einheit mit mehr Treffern als Moral ist bereits vernichtet.</translation>
    </message>
    <message>
        <source>Attack dice</source>
        <translation>Angriffswürfel</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Morale factor</source>
        <translation>Moralfaktor</translation>
    </message>
    <message>
        <source>Missile dice</source>
        <translation>Fernkampfwürfel</translation>
    </message>
    <message>
        <source>Hits taken already</source>
        <translation>Schon erlittene Treffer</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnittlich</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>In open order</source>
        <translation>In offener Ordnung</translation>
    </message>
    <message>
        <source>In close order</source>
        <translation>In geschlossener Ordnung</translation>
    </message>
    <message>
        <source>Disorganised</source>
        <translation>Ungeordnet</translation>
    </message>
    <message>
        <source>Enthusiastic</source>
        <translation>Begeistert</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Greift an</translation>
    </message>
    <message>
        <source>Throwing pila</source>
        <translation>Wirft Pila</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>Erhöhte Stellung</translation>
    </message>
    <message>
        <source>On the enemy&apos;s flank</source>
        <translation>In der Flanke des Feindes</translation>
    </message>
    <message>
        <source>Any other foot</source>
        <translation>Anderes Fußvolk</translation>
    </message>
    <message>
        <source>these troops cannot shoot.</source>
        <translation>diese Truppen können nicht schießen.</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>steht</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>im Nahkampf</translation>
    </message>
    <message>
        <source>in open order</source>
        <translation>in offener Ordnung</translation>
    </message>
    <message>
        <source>disorganised</source>
        <translation>ungeordnet</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>erschüttert</translation>
    </message>
    <message>
        <source>routing</source>
        <translation>auf der Flucht</translation>
    </message>
    <message>
        <source>enthusiastic</source>
        <translation>begeistert</translation>
    </message>
    <message>
        <source>must test its morale</source>
        <translation>muss die Moral testen</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>schwach</translation>
    </message>
    <message>
        <source>%1 morale</source>
        <translation>%1 Moral</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Güte</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Starts disorganised</source>
        <translation>Beginnt ungeordnet</translation>
    </message>
    <message>
        <source>Initiative every turn</source>
        <translation>Initiative in jeder Runde</translation>
    </message>
    <message>
        <source>give either &quot;first&quot;, for the first turn, or &quot;initiative&quot;, for every turn.</source>
        <translation>geben Sie entweder &quot;first&quot; für die erste Runde oder &quot;initiative&quot; für jede Runde an.</translation>
    </message>
    <message>
        <source>%1 stands in water. Move it, or lay a ford there.</source>
        <translation>%1 steht im Wasser. Verschieben Sie die Einheit oder legen Sie dort eine Furt.</translation>
    </message>
</context>
<context>
    <name>ScutariiGuide</name>
    <message>
        <source>The higher d10 has the initiative, and chooses to go first or second.</source>
        <translation>Der höhere W10 hat die Initiative und wählt, ob er zuerst oder als Zweiter zieht.</translation>
    </message>
    <message>
        <source>The first army tests its morale and rallies.</source>
        <translation>Die erste Armee testet ihre Moral und sammelt.</translation>
    </message>
    <message>
        <source>It moves, charges and shoots. The other army then shoots in defence.</source>
        <translation>Sie zieht, greift an und schießt. Dann schießt die andere Armee zur Abwehr.</translation>
    </message>
    <message>
        <source>Both fight every melee.</source>
        <translation>Beide tragen alle Nahkämpfe aus.</translation>
    </message>
    <message>
        <source>Steps 2 to 4 again, for the second army.</source>
        <translation>Die Schritte 2 bis 4 für die zweite Armee wiederholen.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>50 paces are an inch. No corner may travel further than the move. Stop %1 paces short of an enemy ahead, unless you charge.</source>
        <translation>50 Schritt sind ein Zoll. Keine Ecke darf weiter als die Bewegung ziehen. Außer im Angriff %1 Schritt vor einem Feind voraus halten.</translation>
    </message>
    <message>
        <source>A charge goes within 45° of the front, and squares up. Shaken units do not charge. Open order may evade a full move, and is disorganised by it; so is a charger who meets nobody.</source>
        <translation>Ein Angriff geht höchstens 45° von der Front und richtet sich aus. Erschütterte Einheiten greifen nicht an. Offene Ordnung darf eine volle Bewegung ausweichen und gerät dadurch in Unordnung; ebenso ein Angreifer, der auf niemanden trifft.</translation>
    </message>
    <message>
        <source>Drilled units change between open and close order for half a move. Open order passes through friends.</source>
        <translation>Gedrillte Einheiten wechseln für eine halbe Bewegung zwischen offener und geschlossener Ordnung. Offene Ordnung zieht durch Freunde.</translation>
    </message>
    <message>
        <source>Bad ground disorganises all but open-order foot, and so does an enemy who terrifies. Order returns after a move spent still, %1 paces from the enemy.</source>
        <translation>Schlechtes Gelände bringt alle außer Fußvolk in offener Ordnung in Unordnung, ebenso ein schreckender Feind. Die Ordnung kehrt nach einem Zug Stillstand %1 Schritt vom Feind zurück.</translation>
    </message>
    <message>
        <source>Shooting and melee</source>
        <translation>Beschuss und Nahkampf</translation>
    </message>
    <message>
        <source>Throw a d10 for each attack or missile die, or half as many, rounded up, if disorganised. Each die above the enemy&apos;s defence is a hit. A unit with more hits than its morale is destroyed.</source>
        <translation>Ein W10 je Angriffs- oder Fernkampfwürfel, in Unordnung die Hälfte, aufgerundet. Jeder Würfel über der Verteidigung des Feindes ist ein Treffer. Eine Einheit mit mehr Treffern als Moral ist vernichtet.</translation>
    </message>
    <message>
        <source>Shoot to the front, and not into or out of a melee, except at a charger. Open order saves each missile hit on %1 or more.</source>
        <translation>Nach vorn schießen, nicht in einen Nahkampf oder aus ihm, außer auf einen Angreifer. Offene Ordnung wehrt jeden Fernkampftreffer bei %1 oder mehr ab.</translation>
    </message>
    <message>
        <source>In melee, elite troops add %1 to each die and poor troops take it off.</source>
        <translation>Im Nahkampf addiert Elite %1 zu jedem Würfel, schwache Truppen ziehen es ab.</translation>
    </message>
    <message>
        <source>More dice: %1 for each overlap, %2 for pila in the first melee against foot, %3 if enthusiastic.</source>
        <translation>Zusatzwürfel: %1 je Überflügelung, %2 für Pila im ersten Nahkampf gegen Fußvolk, %3 bei Begeisterung.</translation>
    </message>
    <message>
        <source>Defence: %1 uphill, %2 against the flank or rear, %3 in open order against close.</source>
        <translation>Verteidigung: %1 in erhöhter Stellung, %2 in Flanke oder Rücken, %3 in offener gegen geschlossene Ordnung.</translation>
    </message>
    <message>
        <source>Deal melee hits evenly down a file of ordered, close units within %1 paces of each other.</source>
        <translation>Nahkampftreffer gleichmäßig auf geordnete, geschlossene Einheiten hintereinander verteilen, die höchstens %1 Schritt auseinander stehen.</translation>
    </message>
    <message>
        <source>Romans are never overlapped and never share hits. As its move, a Roman unit may relieve the one fighting in front of it.</source>
        <translation>Römer werden nie überflügelt und teilen keine Treffer. Als Bewegung darf eine römische Einheit die vor ihr kämpfende ablösen.</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Test a unit that has been hit since its last test, or has seen a friend rout within %1 paces.</source>
        <translation>Eine Einheit testet, wenn sie seit dem letzten Test getroffen wurde oder einen Freund im Umkreis von %1 Schritt fliehen sah.</translation>
    </message>
    <message>
        <source>It passes on a d10 no higher than its morale less its hits, %1 near routers and %2 within %3 paces of a general.</source>
        <translation>Sie besteht mit einem W10 bis zu ihrer Moral abzüglich ihrer Treffer, %1 nahe Fliehenden und %2 im Umkreis von %3 Schritt um einen General.</translation>
    </message>
    <message>
        <source>Failure shakes it. It routs if it fails by %1 or was shaken already, and flees a full move at once and in each morale phase.</source>
        <translation>Ein Fehlschlag erschüttert sie. Sie flieht, wenn sie um %1 verfehlt oder schon erschüttert war, sofort und in jeder Moralphase eine volle Bewegung.</translation>
    </message>
    <message>
        <source>Passing on %1 or less makes it enthusiastic: it must advance until it is next hit.</source>
        <translation>Besteht sie mit höchstens %1, ist sie begeistert: Sie muss vorrücken, bis sie wieder getroffen wird.</translation>
    </message>
    <message>
        <source>A general moves %1 paces. A shaken or routing unit near him, and out of melee, rallies by passing a test.</source>
        <translation>Ein General zieht %1 Schritt. Eine erschütterte oder fliehende Einheit in seiner Nähe und außerhalb des Nahkampfs sammelt sich mit einem bestandenen Test.</translation>
    </message>
    <message>
        <source>An army leaves the field when %1% of its points are routing, fled or destroyed.</source>
        <translation>Eine Armee verlässt das Feld, wenn %1 % ihrer Punkte fliehen, geflohen oder vernichtet sind.</translation>
    </message>
    <message>
        <source>%1 has the initiative in every turn.</source>
        <translation>%1 hat in jeder Runde die Initiative.</translation>
    </message>
    <message>
        <source>%1 has the initiative in the first turn.</source>
        <translation>%1 hat in der ersten Runde die Initiative.</translation>
    </message>
    <message>
        <source>A side has one initiative die. Its players take it in turns to throw, and the chief chooses to go first or second.</source>
        <translation>Eine Seite hat einen Initiativewürfel. Ihre Spieler würfeln abwechselnd, und der Oberbefehlshaber wählt die Zugfolge.</translation>
    </message>
    <message>
        <source>Take morale tests together, from one flank to the other: a rout spreads from one command to the next.</source>
        <translation>Testen Sie die Moral gemeinsam, von einer Flanke zur anderen: Eine Flucht greift von einem Kommando aufs nächste über.</translation>
    </message>
    <message>
        <source>All of a side&apos;s players then move and shoot at the same time, and each fights his melees with the player opposite.</source>
        <translation>Dann ziehen und schießen alle Spieler einer Seite zugleich, und jeder trägt seine Nahkämpfe mit dem Spieler gegenüber aus.</translation>
    </message>
    <message>
        <source>A general steadies and rallies any friendly unit in reach, and units of different commands overlap and support each other.</source>
        <translation>Ein General festigt und sammelt jede eigene Einheit in Reichweite, und Einheiten verschiedener Kommandos überflügeln und unterstützen gemeinsam.</translation>
    </message>
    <message>
        <source>Points lost count against the whole army.</source>
        <translation>Verlorene Punkte zählen für die ganze Armee.</translation>
    </message>
    <message>
        <source>Markers for shaken, routing, disorganised and enthusiastic units</source>
        <translation>Marken für erschütterte, fliehende, ungeordnete und begeisterte Einheiten</translation>
    </message>
    <message>
        <source>Moves %1 paces. Steadies and rallies within %2.</source>
        <translation>Zieht %1 Schritt. Festigt und sammelt im Umkreis von %2.</translation>
    </message>
    <message>
        <source>Move %1, attack %2, defence %3, morale %4.</source>
        <translation>Bewegung %1, Angriff %2, Verteidigung %3, Moral %4.</translation>
    </message>
    <message>
        <source>Missiles %1, range %2.</source>
        <translation>Fernkampf %1, Reichweite %2.</translation>
    </message>
    <message>
        <source>Elite.</source>
        <translation>Elite.</translation>
    </message>
    <message>
        <source>Poor.</source>
        <translation>Schwach.</translation>
    </message>
    <message>
        <source>Open order.</source>
        <translation>Offene Ordnung.</translation>
    </message>
    <message>
        <source>Two bases: double the dice, and two hits count as one in tests.</source>
        <translation>Zwei Basen: doppelte Würfel, und zwei Treffer zählen in Tests als einer.</translation>
    </message>
    <message>
        <source>Tick a box for each hit. A unit tests against the boxes left, and is destroyed by a hit for which it has no box. Distances are in paces.</source>
        <translation>Je Treffer ein Kästchen ankreuzen. Eine Einheit testet gegen die freien Kästchen und wird von einem Treffer vernichtet, für den sie keines hat. Entfernungen in Schritt.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Move and shoot</source>
        <translation>Ziehen und schießen</translation>
    </message>
    <message>
        <source>Defensive shooting</source>
        <translation>Abwehrbeschuss</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Again, for the other army</source>
        <translation>Dasselbe für die andere Armee</translation>
    </message>
    <message>
        <source>%1 ten-sided dice</source>
        <translation>%1 zehnseitige Würfel</translation>
    </message>
</context>
<context>
    <name>ScutariiWording</name>
    <message>
        <source>%1 die</source>
        <translation>%1 Würfel</translation>
    </message>
    <message>
        <source>%1 dice</source>
        <translation>%1 Würfel</translation>
    </message>
    <message>
        <source>%1 for overlapping</source>
        <translation>%1 für Überflügeln</translation>
    </message>
    <message>
        <source>%1 for pila</source>
        <translation>%1 für Pila</translation>
    </message>
    <message>
        <source>%1 for charging</source>
        <translation>%1 für den Angriff</translation>
    </message>
    <message>
        <source>%1 for enthusiasm</source>
        <translation>%1 für Begeisterung</translation>
    </message>
    <message>
        <source>%1 for being disorganised</source>
        <translation>%1 für Unordnung</translation>
    </message>
    <message>
        <source>%1 for fighting others too</source>
        <translation>%1 für weitere Gegner</translation>
    </message>
    <message>
        <source>%1 a die for being elite</source>
        <translation>%1 je Würfel für Elite</translation>
    </message>
    <message>
        <source>%1 a die for being poor</source>
        <translation>%1 je Würfel für schwache Truppen</translation>
    </message>
    <message>
        <source>defence %1 uphill</source>
        <translation>Verteidigung %1 in erhöhter Stellung</translation>
    </message>
    <message>
        <source>defence %1 in flank or rear</source>
        <translation>Verteidigung %1 in Flanke oder Rücken</translation>
    </message>
    <message>
        <source>defence %1 in open order</source>
        <translation>Verteidigung %1 in offener Ordnung</translation>
    </message>
    <message>
        <source>%1 for hits</source>
        <translation>%1 für Treffer</translation>
    </message>
    <message>
        <source>%1 near routers</source>
        <translation>%1 nahe Fliehenden</translation>
    </message>
    <message>
        <source>%1 near a general</source>
        <translation>%1 nahe einem General</translation>
    </message>
    <message>
        <source>needing %1 or more</source>
        <translation>nötig: %1 oder mehr</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>keine Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>rolls %1 (%2): %3</source>
        <translation>würfelt %1 (%2): %3</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>rolls %1 against %2 (%3)</source>
        <translation>würfelt %1 gegen %2 (%3)</translation>
    </message>
    <message>
        <source>%1 %2 and holds.</source>
        <translation>%1 %2 und hält stand.</translation>
    </message>
    <message>
        <source>%1 %2 and is enthusiastic.</source>
        <translation>%1 %2 und ist begeistert.</translation>
    </message>
    <message>
        <source>%1 %2 and is shaken.</source>
        <translation>%1 %2 und ist erschüttert.</translation>
    </message>
    <message>
        <source>%1 %2 and routs.</source>
        <translation>%1 %2 und flieht.</translation>
    </message>
    <message>
        <source>%1 flees %2.</source>
        <translation>%1 flieht %2.</translation>
    </message>
    <message>
        <source>%1 flees from the field.</source>
        <translation>%1 flieht vom Feld.</translation>
    </message>
    <message>
        <source>%1 has nowhere to run, and is destroyed.</source>
        <translation>%1 kann nirgendwohin fliehen und wird vernichtet.</translation>
    </message>
    <message>
        <source>%1 %2 and is rallied by %3.</source>
        <translation>%1 %2 und wird von %3 gesammelt.</translation>
    </message>
    <message>
        <source>%1 %2, and %3 cannot rally it.</source>
        <translation>%1 %2, und %3 kann die Einheit nicht sammeln.</translation>
    </message>
    <message>
        <source>%1 goes into open order.</source>
        <translation>%1 geht in offene Ordnung.</translation>
    </message>
    <message>
        <source>%1 goes into close order.</source>
        <translation>%1 geht in geschlossene Ordnung.</translation>
    </message>
    <message>
        <source>%1 is disorganised by bad ground.</source>
        <translation>%1 gerät durch schlechtes Gelände in Unordnung.</translation>
    </message>
    <message>
        <source>%1 has kept still, and recovers its order.</source>
        <translation>%1 ist stehen geblieben und ordnet sich wieder.</translation>
    </message>
    <message>
        <source>%1 relieves %2, which passes to the rear.</source>
        <translation>%1 löst %2 ab; die Abgelösten gehen nach hinten.</translation>
    </message>
    <message>
        <source>%1 has its blood up, and makes for %2.</source>
        <translation>%1 ist in Kampfeslust und geht auf %2 los.</translation>
    </message>
    <message>
        <source>%1 joins %2.</source>
        <translation>%1 schließt sich %2 an.</translation>
    </message>
    <message>
        <source>%1 escapes to %2.</source>
        <translation>%1 entkommt nach %2.</translation>
    </message>
    <message>
        <source>%1 charges %2.</source>
        <translation>%1 greift %2 an.</translation>
    </message>
    <message>
        <source>%1 charges %2 in the flank.</source>
        <translation>%1 greift %2 in der Flanke an.</translation>
    </message>
    <message>
        <source>%1 charges %2 in the rear.</source>
        <translation>%1 greift %2 im Rücken an.</translation>
    </message>
    <message>
        <source>%1 also meets %2.</source>
        <translation>%1 trifft auch auf %2.</translation>
    </message>
    <message>
        <source>%1 evades %2, and is disorganised.</source>
        <translation>%1 weicht %2 aus und gerät in Unordnung.</translation>
    </message>
    <message>
        <source>%1 meets nobody, and is disorganised.</source>
        <translation>%1 trifft auf niemanden und gerät in Unordnung.</translation>
    </message>
    <message>
        <source>%1 is terrified of %2, and is disorganised.</source>
        <translation>%1 erschrickt vor %2 und gerät in Unordnung.</translation>
    </message>
    <message>
        <source>%1 is cut down as it flees.</source>
        <translation>%1 wird auf der Flucht niedergemacht.</translation>
    </message>
    <message>
        <source>The initiative die for %1 shows %2.</source>
        <translation>Der Initiativewürfel für %1 zeigt %2.</translation>
    </message>
    <message>
        <source>The army of %1 has the initiative, and will move first.</source>
        <translation>%1: Die Armee hat die Initiative und zieht zuerst.</translation>
    </message>
    <message>
        <source>The army of %1 has the initiative, and will move second.</source>
        <translation>%1: Die Armee hat die Initiative und zieht als zweite.</translation>
    </message>
    <message>
        <source>%1 shoots at %2 and %3.</source>
        <translation>%1 schießt auf %2 und %3.</translation>
    </message>
    <message>
        <source>%1 shoots in defence at %2 and %3.</source>
        <translation>%1 schießt zur Abwehr auf %2 und %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in open order, rolls %2 (needing %3 or more) and saves %n hit(s).</source>
        <translation>
            <numerusform>%1 steht in offener Ordnung, würfelt %2 (nötig: %3 oder mehr) und wehrt %n Treffer ab.</numerusform>
            <numerusform>%1 steht in offener Ordnung, würfelt %2 (nötig: %3 oder mehr) und wehrt %n Treffer ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fights %2 and %3.</source>
        <translation>%1 kämpft gegen %2 und %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s), making %2.</source>
        <translation>
            <numerusform>%1 erleidet %n Treffer, nun %2.</numerusform>
            <numerusform>%1 erleidet %n Treffer, nun %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s) for %2 in front of it, making %3.</source>
        <translation>
            <numerusform>%1 erleidet %n Treffer für %2 davor, nun %3.</numerusform>
            <numerusform>%1 erleidet %n Treffer für %2 davor, nun %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no longer enthusiastic.</source>
        <translation>%1 ist nicht mehr begeistert.</translation>
    </message>
    <message>
        <source>%1 has more hits than its morale, and is destroyed.</source>
        <translation>%1 hat mehr Treffer als Moral und ist vernichtet.</translation>
    </message>
    <message>
        <source>The army of %1 has %2 of its %3 points routed or destroyed, and leaves the field.</source>
        <translation>%1: %2 von %3 Punkten der Armee sind geflohen oder vernichtet; sie verlässt das Feld.</translation>
    </message>
    <message>
        <source>At nightfall the army of %1 has %2 of its %3 points routed or destroyed.</source>
        <translation>%1: Bei Einbruch der Nacht sind %2 von %3 Punkten der Armee geflohen oder vernichtet.</translation>
    </message>
    <message numerus="yes">
        <source>%n pace(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritt</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Morale of %1</source>
        <translation>Moral: %1</translation>
    </message>
    <message>
        <source>Moves by %1</source>
        <translation>Bewegung: %1</translation>
    </message>
    <message>
        <source>Shooting by %1</source>
        <translation>Beschuss: %1</translation>
    </message>
    <message>
        <source>Defensive fire by %1</source>
        <translation>Abwehrfeuer: %1</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>End of the turn</source>
        <translation>Ende der Runde</translation>
    </message>
    <message>
        <source>You have the initiative. The army that moves first also tests its morale first.</source>
        <translation>Sie haben die Initiative. Die Armee, die zuerst zieht, testet auch zuerst ihre Moral.</translation>
    </message>
    <message>
        <source>Drag a unit to move it, or click it and then an enemy to charge. Pick Romans who stand behind a melee to relieve the line. Drop a general on a unit to join it.</source>
        <translation>Ziehen Sie eine Einheit, um sie zu bewegen, oder klicken Sie auf sie und dann auf einen Feind, um anzugreifen. Wählen Sie Römer hinter einem Nahkampf, um das Treffen abzulösen. Legen Sie einen General auf eine Einheit, damit er sich anschließt.</translation>
    </message>
    <message>
        <source>%1 is charged by %2. If it evades, both are disorganised.</source>
        <translation>%1 wird von %2 angegriffen. Beim Ausweichen geraten beide in Unordnung.</translation>
    </message>
    <message>
        <source>Pick a unit that can shoot. Point at a target to see the odds, and click it to shoot.</source>
        <translation>Wählen Sie eine Einheit, die schießen kann. Zeigen Sie auf ein Ziel, um die Chancen zu sehen, und klicken Sie, um zu schießen.</translation>
    </message>
    <message>
        <source>Come up on the left of %1</source>
        <translation>Links neben %1 aufschließen</translation>
    </message>
    <message>
        <source>Come up on the right of %1</source>
        <translation>Rechts neben %1 aufschließen</translation>
    </message>
    <message>
        <source>Close up behind %1</source>
        <translation>Hinter %1 aufschließen</translation>
    </message>
    <message>
        <source>%1, with those behind</source>
        <translation>%1, mit denen dahinter</translation>
    </message>
    <message>
        <source>End phase</source>
        <translation>Phase beenden</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Stehen bleiben</translation>
    </message>
    <message>
        <source>Move first</source>
        <translation>Zuerst ziehen</translation>
    </message>
    <message>
        <source>Move second</source>
        <translation>Als Zweiter ziehen</translation>
    </message>
    <message>
        <source>Go into close order</source>
        <translation>In geschlossene Ordnung gehen</translation>
    </message>
    <message>
        <source>Go into open order</source>
        <translation>In offene Ordnung gehen</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>%1 angreifen</translation>
    </message>
    <message>
        <source>Relieve %1</source>
        <translation>%1 ablösen</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 anschließen</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Stand and fight</source>
        <translation>Standhalten</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Auf %1 schießen</translation>
    </message>
    <message>
        <source>%1 is routing.</source>
        <translation>%1 ist auf der Flucht.</translation>
    </message>
    <message>
        <source>%1 is shaken, and will not charge.</source>
        <translation>%1 ist erschüttert und greift nicht an.</translation>
    </message>
    <message>
        <source>%1 has moved, and a charge must be its only move.</source>
        <translation>%1 hat sich bewegt; ein Angriff muss die einzige Bewegung sein.</translation>
    </message>
    <message>
        <source>%1 is enthusiastic, and must advance on %2.</source>
        <translation>%1 ist begeistert und muss gegen %2 vorrücken.</translation>
    </message>
    <message>
        <source>%1 can cross water only at a ford.</source>
        <translation>%1 kann Wasser nur an einer Furt überqueren.</translation>
    </message>
    <message>
        <source>%1 is not drilled, and cannot change its order.</source>
        <translation>%1 ist nicht gedrillt und kann die Ordnung nicht wechseln.</translation>
    </message>
    <message>
        <source>%1 needs %2 of its move to change its order.</source>
        <translation>%1 braucht %2 der Bewegung, um die Ordnung zu wechseln.</translation>
    </message>
    <message>
        <source>%1 can relieve only a friend in melee directly in front of it.</source>
        <translation>%1 kann nur einen Freund ablösen, der direkt davor im Nahkampf steht.</translation>
    </message>
    <message>
        <source>Only Romans can relieve Romans.</source>
        <translation>Nur Römer können Römer ablösen.</translation>
    </message>
    <message>
        <source>To relieve %2, %1 must be in close order and not disorganised, and neither may have moved.</source>
        <translation>Um %2 abzulösen, muss %1 geschlossen und geordnet stehen, und keine der beiden darf sich bewegt haben.</translation>
    </message>
    <message>
        <source>%1 cannot be relieved while it fights %2 to flank or rear.</source>
        <translation>%1 kann nicht abgelöst werden, solange %2 in Flanke oder Rücken steht.</translation>
    </message>
    <message>
        <source>There is no room for %1 and %2 to change places.</source>
        <translation>%1 und %2 haben keinen Raum, um die Plätze zu tauschen.</translation>
    </message>
    <message>
        <source>The initiative die for %1.</source>
        <translation>Der Initiativewürfel für %1.</translation>
    </message>
    <message>
        <source>%1 tests its morale.</source>
        <translation>%1 testet die Moral.</translation>
    </message>
    <message>
        <source>%1 tries to rally.</source>
        <translation>%1 versucht, sich zu sammeln.</translation>
    </message>
    <message>
        <source>%1 shoots at %2.</source>
        <translation>%1 schießt auf %2.</translation>
    </message>
    <message>
        <source>%1 saves for open order.</source>
        <translation>%1 würfelt für offene Ordnung.</translation>
    </message>
    <message>
        <source>%1 fights %2.</source>
        <translation>%1 kämpft gegen %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n morale test(s) due</source>
        <translation>
            <numerusform>%n Moraltest fällig</numerusform>
            <numerusform>%n Moraltests fällig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) lost, leaves at %1</source>
        <translation>
            <numerusform>%n Punkt verloren, zieht ab bei %1</numerusform>
            <numerusform>%n Punkte verloren, zieht ab bei %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seasons</name>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>That battle is not waiting to be settled.</source>
        <translation>Diese Schlacht wartet nicht auf eine Entscheidung.</translation>
    </message>
    <message>
        <source>That result is not of the %1: its armies are different.</source>
        <translation>Dieses Ergebnis gehört nicht zu „%1“: Die Armeen sind andere.</translation>
    </message>
    <message>
        <source>The campaign is over. Rewind it to play on.</source>
        <translation>Die Kampagne ist vorbei. Spulen Sie zurück, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Settle this season&apos;s battles first.</source>
        <translation>Entscheiden Sie zuerst die Schlachten dieser Jahreszeit.</translation>
    </message>
    <message>
        <source>Battle of %1, %2</source>
        <translation>Schlacht von %1, %2</translation>
    </message>
    <message>
        <source>%1 attacks %2 in %3. The side that holds the field stays in the province, and the winner of the game earns the prestige.</source>
        <translation>%1 greift %2 in %3 an. Wer das Feld behauptet, bleibt in der Provinz, und wer das Spiel gewinnt, erhält das Ansehen.</translation>
    </message>
    <message>
        <source>The battle is not over yet. Fight it to its end first.</source>
        <translation>Die Schlacht ist noch nicht vorbei. Tragen Sie sie zuerst bis zum Ende aus.</translation>
    </message>
</context>
<context>
    <name>SetUpSheets</name>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A table of %1</source>
        <translation>Ein Tisch von %1</translation>
    </message>
    <message>
        <source>A board of %1, with spaces %2 across, or larger to suit your figures</source>
        <translation>Ein Spielplan von %1, mit Feldern von %2 oder passend zu Ihren Figuren größer</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Geländestück</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Across × down</source>
        <translation>Quer × abwärts</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Blickt nach</translation>
    </message>
    <message>
        <source>Places are named as on the set-up map.</source>
        <translation>Die Orte heißen wie auf dem Aufbauplan.</translation>
    </message>
    <message>
        <source>Measure from the map&apos;s top left corner, across and then down, to the middle of a unit&apos;s front edge. Degrees run clockwise from the top.</source>
        <translation>Von der linken oberen Ecke der Karte erst quer, dann abwärts bis zur Mitte der Vorderkante einer Einheit messen. Grade zählen im Uhrzeigersinn von oben.</translation>
    </message>
    <message>
        <source>Measure from the map&apos;s top left corner, across and then down, to the centre of a stand.</source>
        <translation>Von der linken oberen Ecke der Karte erst quer, dann abwärts bis zur Mitte einer Base messen.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Not in a box</source>
        <translation>In keiner Kiste</translation>
    </message>
    <message>
        <source>Box: %1</source>
        <translation>Kiste: %1</translation>
    </message>
    <message>
        <source>Set-up measurements</source>
        <translation>Maße für den Aufbau</translation>
    </message>
    <message>
        <source>What is missing is not in your collection in Muster. The pack&apos;s counters can stand in for it.</source>
        <translation>Was fehlt, steht nicht in Ihrer Sammlung in Muster. Die Spielmarken der Mappe können es ersetzen.</translation>
    </message>
    <message numerus="yes">
        <source>%n pencil(s), and an eraser</source>
        <translation>
            <numerusform>%n Bleistift und ein Radiergummi</numerusform>
            <numerusform>%n Bleistifte und ein Radiergummi</numerusform>
        </translation>
    </message>
    <message>
        <source>Coins for the tracks</source>
        <translation>Münzen für die Leisten</translation>
    </message>
    <message>
        <source>This pack, with its labels cut out</source>
        <translation>Diese Mappe, mit ausgeschnittenen Etiketten</translation>
    </message>
    <message>
        <source>The rule book</source>
        <translation>Das Regelbuch</translation>
    </message>
    <message>
        <source>Table and terrain</source>
        <translation>Tisch und Gelände</translation>
    </message>
    <message>
        <source>Dice, rulers and markers</source>
        <translation>Würfel, Maßbänder und Marken</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
</context>
<context>
    <name>ShapeReader</name>
    <message>
        <source>this terrain has no shape. Give it an outline, a rectangle, an ellipse or a line.</source>
        <translation>dieses Gelände hat keine Form. Geben Sie outline, rectangle, ellipse oder line an.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 entries.</source>
        <translation>%1 überschreitet die Grenze von %2 Einträgen.</translation>
    </message>
    <message>
        <source>this terrain covers no ground. List its corners in order round it.</source>
        <translation>dieses Gelände bedeckt keine Fläche. Nennen Sie seine Ecken der Reihe nach.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 different points.</source>
        <translation>%1 braucht mindestens %2 verschiedene Punkte.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>a cell begins with a quotation mark but does not end with one. Put the whole cell in quotation marks, and double any inside.</source>
        <translation>eine Zelle beginnt mit einem Anführungszeichen, endet aber nicht damit. Setzen Sie die ganze Zelle in Anführungszeichen und verdoppeln Sie die inneren.</translation>
    </message>
    <message>
        <source>the table is over the limit of %1 rows or %2 cells.</source>
        <translation>die Tabelle überschreitet die Grenze von %1 Zeilen oder %2 Zellen.</translation>
    </message>
    <message>
        <source>the table is over the limit of %1 columns.</source>
        <translation>die Tabelle überschreitet die Grenze von %1 Spalten.</translation>
    </message>
    <message>
        <source>this is not a table that Muster can read. Save it as CSV, xlsx or ods, with no password.</source>
        <translation>dies ist keine Tabelle, die Muster lesen kann. Speichern Sie sie ohne Kennwort als CSV, xlsx oder ods.</translation>
    </message>
    <message>
        <source>this cannot be written as xlsx (%1). Try CSV.</source>
        <translation>dies lässt sich nicht als xlsx schreiben (%1). Versuchen Sie CSV.</translation>
    </message>
    <message>
        <source>the name must end in .csv or .xlsx.</source>
        <translation>der Name muss auf .csv oder .xlsx enden.</translation>
    </message>
    <message>
        <source>the nesting is over the limit of %1 levels.</source>
        <translation>die Verschachtelung überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>the file is damaged (%1).</source>
        <translation>die Datei ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1, Blatt %2</translation>
    </message>
</context>
<context>
    <name>SheetBuilder</name>
    <message>
        <source>%1 would be a third side, after %2 and %3.</source>
        <translation>%1 wäre eine dritte Seite nach %2 und %3.</translation>
    </message>
    <message>
        <source>this is over the limit of %1 units a side.</source>
        <translation>das überschreitet die Grenze von %1 Einheiten je Seite.</translation>
    </message>
    <message>
        <source>the count is given twice, and the two differ.</source>
        <translation>die Anzahl ist zweimal und verschieden angegeben.</translation>
    </message>
    <message>
        <source>the sheet ends with only one side, %1. Add a row for every piece of the other army.</source>
        <translation>die Tabelle endet mit nur einer Seite, %1. Fügen Sie für jeden Spielstein der anderen Armee eine Zeile hinzu.</translation>
    </message>
    <message>
        <source>the sheet ends with no units for %1.</source>
        <translation>die Tabelle endet ohne Einheiten für %1.</translation>
    </message>
</context>
<context>
    <name>SheetRows</name>
    <message>
        <source>there are no rows to score.</source>
        <translation>es gibt keine Zeilen zu werten.</translation>
    </message>
    <message>
        <source>the side is missing.</source>
        <translation>die Seite fehlt.</translation>
    </message>
    <message>
        <source>is over the limit of %1 characters.</source>
        <translation>überschreitet die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>the unit is missing.</source>
        <translation>die Einheit fehlt.</translation>
    </message>
    <message>
        <source>the state is missing. Give one of: %1.</source>
        <translation>der Zustand fehlt. Möglich sind: %1.</translation>
    </message>
    <message>
        <source>unknown state %1. %2</source>
        <translation>unbekannter Zustand %1. %2</translation>
    </message>
    <message>
        <source>a general cannot be %1. Give one of: %2.</source>
        <translation>ein General kann nicht %1 sein. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>a unit cannot be %1. Give one of: %2.</source>
        <translation>eine Einheit kann nicht %1 sein. Möglich sind: %2.</translation>
    </message>
</context>
<context>
    <name>SheetTable</name>
    <message>
        <source>The workbook</source>
        <translation>Die Arbeitsmappe</translation>
    </message>
    <message>
        <source>the table is empty.</source>
        <translation>die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>%1: left out, as its headings differ.</source>
        <translation>%1: ausgelassen, da die Überschriften abweichen.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>no column is headed %1. The headings in row %2 are %3.</source>
        <translation>keine Spalte heißt %1. Die Überschriften in Zeile %2 sind %3.</translation>
    </message>
    <message>
        <source>there are more cells than headings. Put quotation marks round a cell that holds the separator.</source>
        <translation>es gibt mehr Zellen als Überschriften. Setzen Sie eine Zelle, die das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>These rows have faults too: %1.</source>
        <translation>Auch diese Zeilen sind fehlerhaft: %1.</translation>
    </message>
    <message>
        <source>the %1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>is not a number.</source>
        <translation>ist keine Zahl.</translation>
    </message>
    <message>
        <source>could have a decimal mark or a thousands mark. Write it without one, or with two decimals.</source>
        <translation>kann ein Dezimal- oder ein Tausenderzeichen enthalten. Schreiben Sie die Zahl ohne oder mit zwei Nachkommastellen.</translation>
    </message>
    <message>
        <source>is not a whole number.</source>
        <translation>ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>must be from %1 to %2.</source>
        <translation>muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>is not a date. Write it as 2024-12-31.</source>
        <translation>ist kein Datum. Schreiben Sie es als 2024-12-31.</translation>
    </message>
    <message>
        <source>could have the day or the month first. Write it as 2024-12-31.</source>
        <translation>kann mit dem Tag oder dem Monat beginnen. Schreiben Sie es als 2024-12-31.</translation>
    </message>
    <message>
        <source>is neither yes nor no.</source>
        <translation>ist weder ja noch nein.</translation>
    </message>
</context>
<context>
    <name>Show</name>
    <message>
        <source>Table %1</source>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>%1 × %2 ft</source>
        <translation>%1 × %2 Fuß</translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <translation>%1 × %2 cm</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Noch keine Zeit</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>A format of QDate, as in &quot;Sat 6 Feb&quot;.</extracomment>
        <translation>ddd d. MMM</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 bis %3</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
</context>
<context>
    <name>ShowLimits</name>
    <message>
        <source>An event can have at most %L1 tables. Remove some.</source>
        <translation>Eine Veranstaltung kann höchstens %L1 Tische haben. Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>An event can have at most %L1 time slots. Remove some.</source>
        <translation>Eine Veranstaltung kann höchstens %L1 Zeitfenster haben. Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>A game&apos;s description can have at most %L1 characters. Shorten it.</source>
        <translation>Die Beschreibung eines Spiels kann höchstens %L1 Zeichen haben. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 players. Remove some.</source>
        <translation>Ein Spiel kann höchstens %L1 Spieler haben. Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>An event can have at most %L1 games. Start another event.</source>
        <translation>Eine Veranstaltung kann höchstens %L1 Spiele haben. Legen Sie eine weitere an.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 characters. Shorten it.</source>
        <translation>%1 überschreitet die Grenze von %2 Zeichen. Kürzen Sie den Text.</translation>
    </message>
</context>
<context>
    <name>ShowReport</name>
    <message>
        <source>Level</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 did better in %2</source>
        <translation>%1 war besser in %2</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>First</source>
        <translation>1. Partie</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2. Partie</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>In the playtests</source>
        <translation>In den Testspielen</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Forecast turns</source>
        <translation>Erwartete Runden</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Nobody plays %1 yet.</source>
        <translation>Noch spielt niemand %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>This game has not been playtested, so its length is not checked.</source>
        <translation>Dieses Spiel wurde nicht getestet; seine Dauer wird daher nicht geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>In the playtest %1 won %2 and %3 won %4. The usual game took %n turn(s), which at your pace is %5 of play.</source>
        <translation>
            <numerusform>Im Testspiel gewann %1 %2 und %3 %4. Das übliche Spiel dauerte %n Runde, bei Ihrem Tempo also %5.</numerusform>
            <numerusform>Im Testspiel gewann %1 %2 und %3 %4. Das übliche Spiel dauerte %n Runden, bei Ihrem Tempo also %5.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SideEdits</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The name %1 is already in use.</source>
        <translation>Der Name %1 ist schon vergeben.</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Linker Flügel</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Rechter Flügel</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Centre %1</source>
        <translation>Zentrum %1</translation>
    </message>
    <message>
        <source>Main body</source>
        <translation>Hauptmacht</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>Playtest a scenario: fight it many times and count who wins.</source>
        <translation>Ein Szenario testen: es viele Male austragen und zählen, wer gewinnt.</translation>
    </message>
    <message>
        <source>How many to fight; 10,000 unless given.</source>
        <translation>Anzahl der Schlachten; ohne Angabe 10.000.</translation>
    </message>
    <message>
        <source>Save the charts as a .png picture.</source>
        <translation>Die Diagramme als .png-Bild speichern.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>%L1 of %L2 battles</source>
        <translation>%L1 von %L2 Schlachten</translation>
    </message>
</context>
<context>
    <name>SourceFiles</name>
    <message>
        <source>the files are over the limit of %1 MB.</source>
        <translation>die Dateien überschreiten die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1).</source>
        <translation>dies ist kein gültiges JSON (%1).</translation>
    </message>
</context>
<context>
    <name>Spelling</name>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Bare</source>
        <translation>Blank</translation>
    </message>
    <message>
        <source>Assembled</source>
        <translation>Zusammengebaut</translation>
    </message>
    <message>
        <source>Primed</source>
        <translation>Grundiert</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Bemalt</translation>
    </message>
    <message>
        <source>Based</source>
        <translation>Basiert</translation>
    </message>
</context>
<context>
    <name>StandIns</name>
    <message>
        <source>Any nation for any other</source>
        <translation>Jede Nation für jede andere</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1 cannot stand in for %2. Give two troop classes or two nations.</source>
        <translation>%1 kann %2 nicht vertreten. Nennen Sie zwei Truppenklassen oder zwei Nationen.</translation>
    </message>
</context>
<context>
    <name>Stands</name>
    <message>
        <source>Attacking flank or rear</source>
        <translation>Angriff auf Flanke oder Rücken</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Greift an</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>Pushed back last move</source>
        <translation>Im letzten Zug zurückgedrängt</translation>
    </message>
    <message>
        <source>Halted by fire</source>
        <translation>Durch Beschuss gestoppt</translation>
    </message>
    <message>
        <source>Charged too far, or through a bog</source>
        <translation>Zu weit oder durch Morast gestürmt</translation>
    </message>
    <message>
        <source>Times pushed back</source>
        <translation>Wie oft zurückgedrängt</translation>
    </message>
    <message>
        <source>Pursuing routers</source>
        <translation>Verfolgt Fliehende</translation>
    </message>
    <message>
        <source>Firing from the second rank</source>
        <translation>Schießt aus dem zweiten Glied</translation>
    </message>
    <message>
        <source>Range, yards</source>
        <translation>Entfernung, Yards</translation>
    </message>
    <message>
        <source>these troops cannot shoot.</source>
        <translation>diese Truppen können nicht schießen.</translation>
    </message>
    <message>
        <source>that is beyond the range of these troops.</source>
        <translation>das liegt jenseits der Reichweite dieser Truppen.</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>hält stand</translation>
    </message>
    <message>
        <source>pushed back</source>
        <translation>zurückgedrängt</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>geflohen</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>halted by fire</source>
        <translation>durch Beschuss gestoppt</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>im Nahkampf</translation>
    </message>
    <message>
        <source>pushed back twice</source>
        <translation>zweimal zurückgedrängt</translation>
    </message>
    <message>
        <source>in column</source>
        <translation>in Kolonne</translation>
    </message>
    <message>
        <source>must re-form</source>
        <translation>muss sich neu formieren</translation>
    </message>
    <message>
        <source>pursuing</source>
        <translation>verfolgt</translation>
    </message>
    <message>
        <source>attacking without orders</source>
        <translation>greift ohne Befehl an</translation>
    </message>
    <message>
        <source>rallied into an ad hoc unit</source>
        <translation>zu einer Behelfseinheit gesammelt</translation>
    </message>
    <message>
        <source>rallying</source>
        <translation>sammelt</translation>
    </message>
    <message>
        <source>waiting for its starting move</source>
        <translation>wartet auf den Startzug</translation>
    </message>
    <message>
        <source>ordered to hold</source>
        <translation>Befehl: halten</translation>
    </message>
    <message>
        <source>ordered to advance</source>
        <translation>Befehl: vorrücken</translation>
    </message>
    <message>
        <source>ordered to attack</source>
        <translation>Befehl: angreifen</translation>
    </message>
    <message>
        <source>ordered to skirmish</source>
        <translation>Befehl: plänkeln</translation>
    </message>
    <message>
        <source>ordered to follow</source>
        <translation>Befehl: folgen</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n Base</numerusform>
            <numerusform>%n Basen</numerusform>
        </translation>
    </message>
    <message>
        <source>yards</source>
        <translation>Yards</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Glieder</translation>
    </message>
    <message>
        <source>In column</source>
        <translation>In Kolonne</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Regulär</translation>
    </message>
    <message>
        <source>A regular army</source>
        <translation>Eine reguläre Armee</translation>
    </message>
    <message>
        <source>this army is over the limit of %1 stands a side.</source>
        <translation>diese Armee überschreitet die Grenze von %1 Basen je Seite.</translation>
    </message>
    <message>
        <source>%1 stands on ground that it cannot enter (%2).</source>
        <translation>%1 steht auf Gelände, das die Einheit nicht betreten kann (%2).</translation>
    </message>
    <message>
        <source>under these rules an army has one general.</source>
        <translation>nach diesen Regeln hat eine Armee einen General.</translation>
    </message>
    <message>
        <source>General of %1</source>
        <translation>General von %1</translation>
    </message>
</context>
<context>
    <name>StandsGuide</name>
    <message>
        <source>Write any new orders in secret, and move the couriers.</source>
        <translation>Neue Befehle geheim schreiben und die Kuriere ziehen.</translation>
    </message>
    <message>
        <source>Both armies fire, and then both move, routers first.</source>
        <translation>Beide Armeen schießen, dann ziehen beide, Fliehende zuerst.</translation>
    </message>
    <message>
        <source>Units that the enemy has reached test to stand.</source>
        <translation>Vom Feind erreichte Einheiten testen das Standhalten.</translation>
    </message>
    <message>
        <source>Fight the melees, stand against stand.</source>
        <translation>Die Nahkämpfe austragen, Base gegen Base.</translation>
    </message>
    <message>
        <source>Test unit morale.</source>
        <translation>Die Moral der Einheiten testen.</translation>
    </message>
    <message>
        <source>Pursue, test impetuous troops, and rally.</source>
        <translation>Verfolgen, ungestüme Truppen testen und sammeln.</translation>
    </message>
    <message>
        <source>Orders and moving</source>
        <translation>Befehle und Bewegung</translation>
    </message>
    <message>
        <source>Each unit starts with a written order: hold, advance to a place, attack a unit, skirmish, or follow a friend.</source>
        <translation>Jede Einheit beginnt mit einem schriftlichen Befehl: halten, zu einem Ort vorrücken, eine Einheit angreifen, plänkeln oder einem Freund folgen.</translation>
    </message>
    <message>
        <source>An order may change once it is carried out, an enemy is within %1 yards or any unit breaks. A courier rides %2 yards a move, and it is obeyed the move after he arrives.</source>
        <translation>Ein Befehl darf sich ändern, wenn er ausgeführt ist, ein Feind auf %1 Yards heran ist oder eine Einheit bricht. Ein Kurier reitet %2 Yards je Zug; befolgt wird der Befehl im Zug nach seiner Ankunft.</translation>
    </message>
    <message>
        <source>A millimetre is a yard. Speed is %1% in column, %2% in bad going and %3% changing formation. An obstacle takes a move. Charge from %4 charge moves away.</source>
        <translation>Ein Millimeter ist ein Yard. Das Tempo beträgt %1 % in Kolonne, %2 % in schwerem Gelände und %3 % beim Formationswechsel. Ein Hindernis kostet einen Zug. Gestürmt wird aus %4 Angriffsbewegungen Abstand.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>A stand that fires does not move. It throws a die on the chart at a stand within 45° of its front: %1 at cavalry, %2 at cover, %3 if halted, %4 from the second rank.</source>
        <translation>Eine Base, die schießt, zieht nicht. Sie würfelt auf der Tabelle gegen eine Base höchstens 45° von ihrer Front: %1 gegen Kavallerie, %2 gegen Deckung, %3 wenn gestoppt, %4 aus dem zweiten Glied.</translation>
    </message>
    <message>
        <source>A halted stand throws again, and routs on %1 or less. Every second stand eliminated goes to the camp as a straggler.</source>
        <translation>Eine gestoppte Base würfelt erneut und flieht bei höchstens %1. Jede zweite vernichtete Base geht als versprengt ins Lager.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Before contact, throw a die, add your stands engaged and take off the enemy&apos;s, counting two ranks. They rout if that is under their number to stand.</source>
        <translation>Vor dem Kontakt würfeln, die eigenen beteiligten Basen addieren und die feindlichen abziehen, zwei Glieder gezählt. Sie fliehen, wenn das unter ihrem Wert zum Standhalten liegt.</translation>
    </message>
    <message>
        <source>Each stand throws a die; two on one add their scores. Add the troop&apos;s factors, and %1 on a flank or rear, %2 defending cover, %3 if just pushed back, %4 if halted, %5 after charging through a bog or for over %6 moves.</source>
        <translation>Jede Base wirft einen Würfel; zwei gegen eine addieren ihre Ergebnisse. Dazu die Faktoren der Truppe, %1 in Flanke oder Rücken, %2 beim Verteidigen von Deckung, %3 wenn eben zurückgedrängt, %4 wenn gestoppt, %5 nach einem Sturm durch Morast oder über mehr als %6 Züge.</translation>
    </message>
    <message>
        <source>Beaten by %1, a stand goes back %2 yards; by %3, it is eliminated. It routs on push-back number %4. After %5 moves with no result the attacker falls back.</source>
        <translation>Um %1 geschlagen, geht eine Base %2 Yards zurück; um %3 ist sie vernichtet. Beim %4. Zurückdrängen flieht sie. Nach %5 Zügen ohne Ergebnis weicht der Angreifer.</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>A unit that has lost a stand this move throws percentage dice, less %1 for regulars or %2 for irregulars. It routs unless that is under the percentage of its stands left.</source>
        <translation>Eine Einheit, die in diesem Zug eine Base verlor, macht einen Prozentwurf, abzüglich %1 für Reguläre oder %2 für Irreguläre. Sie flieht, wenn er nicht unter dem Prozentsatz ihrer übrigen Basen liegt.</translation>
    </message>
    <message>
        <source>Troops that must pursue do so for %1 dice of moves, at %2 against routers.</source>
        <translation>Truppen, die verfolgen müssen, tun das %1 Würfel an Zügen lang, mit %2 gegen Fliehende.</translation>
    </message>
    <message>
        <source>Impetuous troops that stand and suffer fire with no reply attack on %1 or less.</source>
        <translation>Ungestüme Truppen, die stehend Beschuss ohne Antwort erleiden, greifen bei höchstens %1 an.</translation>
    </message>
    <message>
        <source>The general rides %1 yards. In place of giving orders he may try to rally %2 stands that he has reached, each on %3 or more.</source>
        <translation>Der General reitet %1 Yards. Statt zu befehlen, darf er versuchen, %2 erreichte Basen zu sammeln, jede bei %3 oder mehr.</translation>
    </message>
    <message>
        <source>An army breaks when %1% of its stands are eliminated or routing, and the other holds the field.</source>
        <translation>Eine Armee bricht, wenn %1 % ihrer Basen vernichtet sind oder fliehen, und die andere behauptet das Feld.</translation>
    </message>
    <message>
        <source>Before the first move, write an order for each of your units on the roster.</source>
        <translation>Schreiben Sie vor dem ersten Zug für jede Ihrer Einheiten einen Befehl in die Truppenliste.</translation>
    </message>
    <message>
        <source>Before the battle a side has five minutes to confer. Each player then writes the first orders for his own units.</source>
        <translation>Vor der Schlacht hat eine Seite fünf Minuten zur Beratung. Dann schreibt jeder Spieler die ersten Befehle für seine Einheiten.</translation>
    </message>
    <message>
        <source>The chief plays the general, and only he sends couriers. To change an order, ask him; he writes it, and it goes by courier like any other.</source>
        <translation>Der Oberbefehlshaber spielt den General, und nur er schickt Kuriere. Wer einen Befehl ändern will, bittet ihn; er schreibt ihn, und er geht wie jeder andere per Kurier.</translation>
    </message>
    <message>
        <source>Everyone fires at once and moves at once, by the orders as they are written. The game master reads any that is disputed.</source>
        <translation>Alle schießen zugleich und ziehen zugleich, nach den Befehlen, wie sie geschrieben sind. Strittige liest der Spielleiter.</translation>
    </message>
    <message>
        <source>Where two units may meet, their players move them together, a sixth of a move at a time.</source>
        <translation>Wo zwei Einheiten aufeinandertreffen können, ziehen ihre Spieler sie gemeinsam, je ein Sechstel der Bewegung.</translation>
    </message>
    <message>
        <source>The general rallies stands of any command, but gives no orders in that move.</source>
        <translation>Der General sammelt Basen jedes Kommandos, gibt in diesem Zug aber keine Befehle.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of percentage dice</source>
        <translation>
            <numerusform>%n Paar Prozentwürfel</numerusform>
            <numerusform>%n Paar Prozentwürfel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruler(s) marked in millimetres</source>
        <translation>
            <numerusform>%n Lineal mit Millimeterteilung</numerusform>
            <numerusform>%n Lineale mit Millimeterteilung</numerusform>
        </translation>
    </message>
    <message>
        <source>Slips for orders, and figures or coins for couriers</source>
        <translation>Zettel für Befehle und Figuren oder Münzen für Kuriere</translation>
    </message>
    <message>
        <source>Markers for halted and pushed-back stands</source>
        <translation>Marken für gestoppte und zurückgedrängte Basen</translation>
    </message>
    <message>
        <source>Rides %1 yards. Gives orders, or rallies.</source>
        <translation>Reitet %1 Yards. Gibt Befehle oder sammelt.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n stand(s), %2.</source>
        <translation>
            <numerusform>%1, %n Base, %2.</numerusform>
            <numerusform>%1, %n Basen, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>regular</source>
        <translation>regulär</translation>
    </message>
    <message>
        <source>irregular</source>
        <translation>irregulär</translation>
    </message>
    <message>
        <source>Move %1, charge %2. Stands on %3.</source>
        <translation>Bewegung %1, Angriff %2. Hält stand bei %3.</translation>
    </message>
    <message>
        <source>Range %1.</source>
        <translation>Reichweite %1.</translation>
    </message>
    <message>
        <source>Tick a box for each stand eliminated or routed, and then test the unit&apos;s morale. Distances are in yards, at a millimetre to the yard.</source>
        <translation>Für jede vernichtete oder geflohene Base ein Kästchen ankreuzen und dann die Moral der Einheit testen. Entfernungen in Yards, ein Millimeter je Yard.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Test to stand</source>
        <translation>Standhalten testen</translation>
    </message>
    <message>
        <source>Morale and rallying</source>
        <translation>Moral und Sammeln</translation>
    </message>
</context>
<context>
    <name>StandsWording</name>
    <message>
        <source>in column</source>
        <translation>in Kolonne</translation>
    </message>
    <message>
        <source>target is cavalry</source>
        <translation>Ziel ist Kavallerie</translation>
    </message>
    <message>
        <source>longbows</source>
        <translation>Langbogen</translation>
    </message>
    <message>
        <source>target is armoured</source>
        <translation>Ziel ist gepanzert</translation>
    </message>
    <message>
        <source>target in cover</source>
        <translation>Ziel in Deckung</translation>
    </message>
    <message>
        <source>halted</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>second rank</source>
        <translation>zweites Glied</translation>
    </message>
    <message>
        <source>own stands</source>
        <translation>eigene Basen</translation>
    </message>
    <message>
        <source>enemy stands</source>
        <translation>feindliche Basen</translation>
    </message>
    <message>
        <source>troop type</source>
        <translation>Truppentyp</translation>
    </message>
    <message>
        <source>flank or rear</source>
        <translation>Flanke oder Rücken</translation>
    </message>
    <message>
        <source>charging</source>
        <translation>im Angriff</translation>
    </message>
    <message>
        <source>against cavalry</source>
        <translation>gegen Kavallerie</translation>
    </message>
    <message>
        <source>against infantry</source>
        <translation>gegen Infanterie</translation>
    </message>
    <message>
        <source>defending cover</source>
        <translation>verteidigt Deckung</translation>
    </message>
    <message>
        <source>pushed back last move</source>
        <translation>im letzten Zug zurückgedrängt</translation>
    </message>
    <message>
        <source>contacted while halted</source>
        <translation>gestoppt angegriffen</translation>
    </message>
    <message>
        <source>charged too far or through a bog</source>
        <translation>zu weit oder durch Morast gestürmt</translation>
    </message>
    <message>
        <source>pursuing</source>
        <translation>verfolgt</translation>
    </message>
    <message>
        <source>regulars</source>
        <translation>Reguläre</translation>
    </message>
    <message>
        <source>irregulars</source>
        <translation>Irreguläre</translation>
    </message>
    <message>
        <source>%1 (%2) = %3</source>
        <translation>%1 (%2) = %3</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>a unit that is gone</source>
        <translation>eine nicht mehr vorhandene Einheit</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>halten</translation>
    </message>
    <message>
        <source>advance %1</source>
        <translation>%1 vorrücken</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>%1 angreifen</translation>
    </message>
    <message>
        <source>skirmish</source>
        <translation>plänkeln</translation>
    </message>
    <message>
        <source>follow %1</source>
        <translation>%1 folgen</translation>
    </message>
    <message>
        <source>starting in move %1</source>
        <translation>ab Zug %1</translation>
    </message>
    <message>
        <source>Order for %1: %2.</source>
        <translation>Befehl für %1: %2.</translation>
    </message>
    <message>
        <source>A courier of %1 rides %2.</source>
        <translation>Ein Kurier von %1 reitet %2.</translation>
    </message>
    <message>
        <source>%1 receives its order: %2.</source>
        <translation>%1 erhält den Befehl: %2.</translation>
    </message>
    <message>
        <source>%1 rides %2.</source>
        <translation>%1 reitet %2.</translation>
    </message>
    <message>
        <source>%1 advances %2.</source>
        <translation>%1 rückt %2 vor.</translation>
    </message>
    <message>
        <source>%1 moves %2, wheeling %3°.</source>
        <translation>%1 zieht %2 und schwenkt um %3°.</translation>
    </message>
    <message>
        <source>%1 goes %2 in pursuit.</source>
        <translation>%1 verfolgt %2 weit.</translation>
    </message>
    <message>
        <source>%1 charges %2 at %3.</source>
        <translation>%1 stürmt %2 weit gegen %3.</translation>
    </message>
    <message>
        <source>%1 gives %2 of ground.</source>
        <translation>%1 weicht %2 zurück.</translation>
    </message>
    <message>
        <source>%1 comes to an obstacle, and takes a move to cross it.</source>
        <translation>%1 kommt an ein Hindernis und braucht einen Zug, um es zu überqueren.</translation>
    </message>
    <message>
        <source>%1 is changing formation.</source>
        <translation>%1 wechselt die Formation.</translation>
    </message>
    <message>
        <source>%1 forms line.</source>
        <translation>%1 bildet eine Linie.</translation>
    </message>
    <message>
        <source>%1 forms column.</source>
        <translation>%1 bildet eine Kolonne.</translation>
    </message>
    <message>
        <source>The toss, a %1, gives %2 the first slice of the first move.</source>
        <translation>Das Los, eine %1, gibt %2 den ersten Teilschritt des ersten Zugs.</translation>
    </message>
    <message>
        <source>%1 flees %2.</source>
        <translation>%1 flieht %2.</translation>
    </message>
    <message>
        <source>%1 flees from the field.</source>
        <translation>%1 flieht vom Feld.</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>keine Wirkung</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>%1 fires at %2 and rolls %3, needing %4: %5.</source>
        <translation>%1 schießt auf %2 und würfelt %3 (nötig: %4): %5.</translation>
    </message>
    <message>
        <source>%1 is halted, rolls %2 and does not rout.</source>
        <translation>%1 ist gestoppt, würfelt %2 und flieht nicht.</translation>
    </message>
    <message>
        <source>%1 is halted, rolls %2 and routs.</source>
        <translation>%1 ist gestoppt, würfelt %2 und flieht.</translation>
    </message>
    <message>
        <source>%1 is eliminated, and its men straggle back to the camp.</source>
        <translation>%1 ist vernichtet; die Männer schleppen sich ins Lager zurück.</translation>
    </message>
    <message>
        <source>%1 fights %2 and rolls %3.</source>
        <translation>%1 kämpft gegen %2 und würfelt %3.</translation>
    </message>
    <message numerus="yes">
        <source>No result, for %n move(s) now.</source>
        <translation>
            <numerusform>Kein Ergebnis, nun seit %n Zug.</numerusform>
            <numerusform>Kein Ergebnis, nun seit %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 counts as pushed back, but has no room to go (%n time(s) in all).</source>
        <translation>
            <numerusform>%1 gilt als zurückgedrängt, hat aber keinen Raum (insgesamt %n-mal).</numerusform>
            <numerusform>%1 gilt als zurückgedrängt, hat aber keinen Raum (insgesamt %n-mal).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is pushed back %2 (%n time(s) in all).</source>
        <translation>
            <numerusform>%1 wird um %2 zurückgedrängt (insgesamt %n-mal).</numerusform>
            <numerusform>%1 wird um %2 zurückgedrängt (insgesamt %n-mal).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is pushed back once too often, and routs.</source>
        <translation>%1 wird einmal zu oft zurückgedrängt und flieht.</translation>
    </message>
    <message>
        <source>%1 is eliminated.</source>
        <translation>%1 wird vernichtet.</translation>
    </message>
    <message>
        <source>%1 is taken prisoner.</source>
        <translation>%1 gerät in Gefangenschaft.</translation>
    </message>
    <message>
        <source>%1 gives up its attack and falls back %2.</source>
        <translation>%1 gibt den Angriff auf und weicht %2 zurück.</translation>
    </message>
    <message>
        <source>%1 is met by %2, rolls %3, needing %4, and stands.</source>
        <translation>%1 trifft auf %2, würfelt %3 (nötig: %4) und hält stand.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is met by %2, rolls %3, needing %4, and loses %n stand(s) in rout.</source>
        <translation>
            <numerusform>%1 trifft auf %2, würfelt %3 (nötig: %4) und verliert %n Base durch Flucht.</numerusform>
            <numerusform>%1 trifft auf %2, würfelt %3 (nötig: %4) und verliert %n Basen durch Flucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tests its morale, rolls %2, needing less than %3, and holds.</source>
        <translation>%1 testet die Moral, würfelt %2 (nötig: unter %3) und hält stand.</translation>
    </message>
    <message>
        <source>%1 tests its morale, rolls %2, needing less than %3, and routs.</source>
        <translation>%1 testet die Moral, würfelt %2 (nötig: unter %3) und flieht.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %2 and will pursue for %n move(s).</source>
        <translation>
            <numerusform>%1 würfelt %2 und verfolgt %n Zug lang.</numerusform>
            <numerusform>%1 würfelt %2 und verfolgt %n Züge lang.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ends its pursuit.</source>
        <translation>%1 beendet die Verfolgung.</translation>
    </message>
    <message>
        <source>%1 is galled by fire, rolls %2, needing %3, and keeps its place.</source>
        <translation>%1 ist vom Beschuss gereizt, würfelt %2 (nötig: %3) und bleibt am Platz.</translation>
    </message>
    <message>
        <source>%1 is galled by fire, rolls %2, needing %3, and goes for the nearest enemy.</source>
        <translation>%1 ist vom Beschuss gereizt, würfelt %2 (nötig: %3) und geht auf den nächsten Feind los.</translation>
    </message>
    <message>
        <source>%1 rolls %2, needing %3, and rallies %4.</source>
        <translation>%1 würfelt %2 (nötig: %3) und sammelt %4.</translation>
    </message>
    <message>
        <source>%1 rolls %2, needing %3, and rallies the stragglers of %4.</source>
        <translation>%1 würfelt %2 (nötig: %3) und sammelt die Versprengten von %4.</translation>
    </message>
    <message>
        <source>%1 rolls %2, needing %3, and fails to rally %4.</source>
        <translation>%1 würfelt %2 (nötig: %3) und kann %4 nicht sammeln.</translation>
    </message>
    <message numerus="yes">
        <source>The army of %1 has %n stand(s) eliminated or routed, and breaks.</source>
        <translation>
            <numerusform>%1: %n Base der Armee ist vernichtet oder geflohen; sie bricht.</numerusform>
            <numerusform>%1: %n Basen der Armee sind vernichtet oder geflohen; sie bricht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Night falls after %n move(s). The smaller share of stands lost wins.</source>
        <translation>
            <numerusform>Nach %n Zug bricht die Nacht herein. Der kleinere Anteil verlorener Basen gewinnt.</numerusform>
            <numerusform>Nach %n Zügen bricht die Nacht herein. Der kleinere Anteil verlorener Basen gewinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 yd</source>
        <translation>%1 yd</translation>
    </message>
    <message>
        <source>Orders of %1</source>
        <translation>Befehle: %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Both armies move</source>
        <translation>Beide Armeen ziehen</translation>
    </message>
    <message>
        <source>Pre-contact morale</source>
        <translation>Moral vor dem Kontakt</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Unit morale</source>
        <translation>Moral der Einheiten</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>Impetuous troops</source>
        <translation>Ungestüme Truppen</translation>
    </message>
    <message>
        <source>Rallying</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>End of the move</source>
        <translation>Ende des Zugs</translation>
    </message>
    <message>
        <source>%1 may fire. Click its target, or let every stand fire at the nearest enemy.</source>
        <translation>%1 darf schießen. Klicken Sie auf das Ziel oder lassen Sie jede Base auf den nächsten Feind schießen.</translation>
    </message>
    <message>
        <source>Write your orders. Pick a unit, then click an enemy to attack, drag it to a place, or choose below. A unit with no order holds.</source>
        <translation>Schreiben Sie Ihre Befehle. Wählen Sie eine Einheit und klicken Sie dann auf einen Feind, ziehen Sie sie an einen Ort oder wählen Sie unten. Eine Einheit ohne Befehl hält.</translation>
    </message>
    <message>
        <source>Pick a unit to send it a new order by courier, or your general to ride or rally. The rest keep their orders.</source>
        <translation>Wählen Sie eine Einheit, um ihr per Kurier einen neuen Befehl zu senden, oder Ihren General zum Reiten oder Sammeln. Die übrigen behalten ihre Befehle.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>%1 angreifen</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Plänkeln</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>%1 folgen</translation>
    </message>
    <message>
        <source>Start a move later</source>
        <translation>Einen Zug später beginnen</translation>
    </message>
    <message>
        <source>Start a move sooner</source>
        <translation>Einen Zug früher beginnen</translation>
    </message>
    <message>
        <source>Do it in column</source>
        <translation>In Kolonne ausführen</translation>
    </message>
    <message>
        <source>Do it in line</source>
        <translation>In Linie ausführen</translation>
    </message>
    <message>
        <source>Send no new order</source>
        <translation>Keinen neuen Befehl senden</translation>
    </message>
    <message>
        <source>Rally the stragglers in the camp</source>
        <translation>Die Versprengten im Lager sammeln</translation>
    </message>
    <message>
        <source>Rally the routers of %1</source>
        <translation>Die Fliehenden von %1 sammeln</translation>
    </message>
    <message>
        <source>Seal orders</source>
        <translation>Befehle versiegeln</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Auf %1 feuern</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Feuer frei</translation>
    </message>
    <message>
        <source>%1 must keep its order until it has carried it out, an enemy comes within %2 or a unit breaks.</source>
        <translation>%1 muss den Befehl behalten, bis er ausgeführt ist, ein Feind auf %2 herankommt oder eine Einheit bricht.</translation>
    </message>
    <message>
        <source>A courier is already on his way to %1.</source>
        <translation>Ein Kurier ist schon zu %1 unterwegs.</translation>
    </message>
    <message>
        <source>%1 is out of hand, and will take no orders.</source>
        <translation>%1 ist außer Kontrolle und nimmt keine Befehle an.</translation>
    </message>
    <message>
        <source>%1 is rallying, and can issue no orders in this move.</source>
        <translation>%1 sammelt Truppen und kann in diesem Zug keine Befehle geben.</translation>
    </message>
    <message>
        <source>%1 has issued orders in this move, and cannot also rally.</source>
        <translation>%1 hat in diesem Zug Befehle gegeben und kann nicht auch sammeln.</translation>
    </message>
    <message>
        <source>%1 can rally only his own routers and stragglers.</source>
        <translation>%1 kann nur eigene Fliehende und Versprengte sammeln.</translation>
    </message>
    <message>
        <source>%1 can follow only another unit of its own army.</source>
        <translation>%1 kann nur einer anderen Einheit der eigenen Armee folgen.</translation>
    </message>
    <message>
        <source>An order must start between this move and move %1.</source>
        <translation>Ein Befehl muss zwischen diesem Zug und Zug %1 beginnen.</translation>
    </message>
    <message>
        <source>%1 fires at %2.</source>
        <translation>%1 feuert auf %2.</translation>
    </message>
    <message>
        <source>%1 is halted, and may rout.</source>
        <translation>%1 ist gestoppt und flieht vielleicht.</translation>
    </message>
    <message>
        <source>%1 tests to stand against %2.</source>
        <translation>%1 testet das Standhalten gegen %2.</translation>
    </message>
    <message>
        <source>%1 fights %2.</source>
        <translation>%1 kämpft gegen %2.</translation>
    </message>
    <message>
        <source>%1 tests its morale: the tens die. Enter 10 for a 0.</source>
        <translation>%1 testet die Moral: der Zehnerwürfel. Geben Sie 10 für eine 0 ein.</translation>
    </message>
    <message>
        <source>%1 tests its morale: the units die. Enter 10 for a 0.</source>
        <translation>%1 testet die Moral: der Einerwürfel. Geben Sie 10 für eine 0 ein.</translation>
    </message>
    <message>
        <source>%1 pursues, for so many moves.</source>
        <translation>%1 verfolgt so viele Züge lang.</translation>
    </message>
    <message>
        <source>%1 is galled by fire, and may attack without orders.</source>
        <translation>%1 ist vom Beschuss gereizt und greift vielleicht ohne Befehl an.</translation>
    </message>
    <message>
        <source>The toss for the first slice of the first move, which %1 wins on 1 to 3.</source>
        <translation>Das Los um den ersten Teilschritt des ersten Zugs, das %1 bei 1 bis 3 gewinnt.</translation>
    </message>
    <message>
        <source>%1 tries to rally %2.</source>
        <translation>%1 versucht, %2 zu sammeln.</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) lost, breaks at %1</source>
        <translation>
            <numerusform>%n Base verloren, bricht bei %1</numerusform>
            <numerusform>%n Basen verloren, bricht bei %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 straggling</source>
        <translation>%1 versprengt</translation>
    </message>
    <message>
        <source>%1 captured</source>
        <translation>%1 gefangen</translation>
    </message>
</context>
<context>
    <name>StoredForms</name>
    <message>
        <source>the campaign is damaged. Restore a backup of the archive.</source>
        <translation>die Kampagne ist beschädigt. Stellen Sie eine Sicherung des Archivs wieder her.</translation>
    </message>
</context>
<context>
    <name>Terrain</name>
    <message>
        <source>open ground</source>
        <translation>offenes Gelände</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>orchard</source>
        <translation>Obstgarten</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>steep hill</source>
        <translation>Steilhang</translation>
    </message>
    <message>
        <source>depression</source>
        <translation>Senke</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>unwegsames Gelände</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>ford</source>
        <translation>Furt</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>camp</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>crest</source>
        <translation>Kamm</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>entrenchment</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>bunker</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>stubble</source>
        <translation>Stoppelfeld</translation>
    </message>
    <message>
        <source>bare orchard</source>
        <translation>kahler Obstgarten</translation>
    </message>
    <message>
        <source>smoke</source>
        <translation>Nebel</translation>
    </message>
</context>
<context>
    <name>Toml</name>
    <message>
        <source>the nesting is over the limit of %1 levels.</source>
        <translation>die Verschachtelung überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1).</source>
        <translation>dies ist kein gültiges TOML (%1).</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>unknown key %1. %2</source>
        <translation>unbekannter Schlüssel %1. %2</translation>
    </message>
    <message>
        <source>%1 must hold keys and values, as in { key = value }.</source>
        <translation>%1 muss Schlüssel und Werte enthalten, etwa { key = value }.</translation>
    </message>
    <message>
        <source>%1 must be a list in square brackets.</source>
        <translation>%1 muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>%1 must have %2 entries, not %3.</source>
        <translation>%1 muss %2 Einträge haben, nicht %3.</translation>
    </message>
    <message>
        <source>%1 must be text in quotation marks.</source>
        <translation>%1 muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>unknown %1 %2. %3</source>
        <translation>unbekannt: %1 %2. %3</translation>
    </message>
</context>
<context>
    <name>TroopClass</name>
    <message>
        <source>Heavy foot</source>
        <translation>Schweres Fußvolk</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piken</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Kriegerschar</translation>
    </message>
    <message>
        <source>Light foot</source>
        <translation>Leichtes Fußvolk</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Bogenschützen</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>Cataphracts and knights</source>
        <translation>Kataphrakten und Ritter</translation>
    </message>
    <message>
        <source>Heavy horse</source>
        <translation>Schwere Reiter</translation>
    </message>
    <message>
        <source>Light horse</source>
        <translation>Leichte Reiter</translation>
    </message>
    <message>
        <source>Camels</source>
        <translation>Kamele</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Elefanten</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Generals</source>
        <translation>Generäle</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Machine guns</source>
        <translation>Maschinengewehre</translation>
    </message>
    <message>
        <source>Mortars</source>
        <translation>Mörser</translation>
    </message>
</context>
<context>
    <name>TypedDice</name>
    <message>
        <source>these dice have no face %1. %2</source>
        <translation>diese Würfel haben keine Seite %1. %2</translation>
    </message>
    <message>
        <source>a die shows 1 to %1, not %2.</source>
        <translation>ein Würfel zeigt 1 bis %1, nicht %2.</translation>
    </message>
    <message>
        <source>the rules call for one die here, not %1.</source>
        <translation>die Regeln verlangen hier einen Würfel, nicht %1.</translation>
    </message>
    <message>
        <source>the rules call for %1 dice here, not %2.</source>
        <translation>die Regeln verlangen hier %1 Würfel, nicht %2.</translation>
    </message>
</context>
<context>
    <name>Umpire</name>
    <message>
        <source>%1 has a battle to fight. Settle that first, or rewind.</source>
        <translation>%1 hat eine Schlacht vor sich. Entscheiden Sie diese zuerst oder spulen Sie zurück.</translation>
    </message>
    <message>
        <source>That army is no longer in the field.</source>
        <translation>Diese Armee steht nicht mehr im Feld.</translation>
    </message>
    <message>
        <source>%1 is independent.</source>
        <translation>%1 ist unabhängig.</translation>
    </message>
    <message>
        <source>%1 is out of the campaign. Give it back its capital first.</source>
        <translation>%1 ist aus der Kampagne ausgeschieden. Geben Sie der Partei zuerst ihre Hauptstadt zurück.</translation>
    </message>
    <message>
        <source>%1 belongs to %2.</source>
        <translation>%1 gehört %2.</translation>
    </message>
    <message>
        <source>A treasury holds from 0 to %L1.</source>
        <translation>Eine Kasse fasst 0 bis %L1.</translation>
    </message>
    <message>
        <source>The treasury of %2 holds %L1.</source>
        <translation>Die Kasse von %2 enthält %L1.</translation>
    </message>
    <message>
        <source>The prestige of %2 is %L1.</source>
        <translation>Das Ansehen von %2 beträgt %L1.</translation>
    </message>
    <message>
        <source>An alliance needs two factions that are still in the campaign.</source>
        <translation>Ein Bündnis braucht zwei Parteien, die noch in der Kampagne sind.</translation>
    </message>
    <message>
        <source>%1 and %2 are allies.</source>
        <translation>%1 und %2 sind verbündet.</translation>
    </message>
    <message>
        <source>%1 and %2 are not allies.</source>
        <translation>%1 und %2 sind nicht verbündet.</translation>
    </message>
    <message>
        <source>An army needs at least one unit.</source>
        <translation>Eine Armee braucht mindestens eine Einheit.</translation>
    </message>
    <message>
        <source>%1 takes the field in %2.</source>
        <translation>%1 zieht in %2 ins Feld.</translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation>%1 steht in %2.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 heißt jetzt %2.</translation>
    </message>
    <message>
        <source>%1 is struck off.</source>
        <translation>%1 wird gestrichen.</translation>
    </message>
    <message>
        <source>%1 joins %2.</source>
        <translation>%1 schließt sich %2 an.</translation>
    </message>
    <message>
        <source>%1 is now %2 (%3).</source>
        <translation>%1 ist jetzt %2 (%3).</translation>
    </message>
    <message>
        <source>A unit can join only an army of its own faction.</source>
        <translation>Eine Einheit kann nur zu einer Armee der eigenen Partei stoßen.</translation>
    </message>
</context>
<context>
    <name>UnitWords</name>
    <message>
        <source>unknown troop %1. %2</source>
        <translation>unbekannte Truppe %1. %2</translation>
    </message>
    <message>
        <source>unknown condition %1. %2</source>
        <translation>unbekannter Umstand %1. %2</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 arrives.</source>
        <translation>%1 trifft ein.</translation>
    </message>
    <message>
        <source>%1 springs from ambush.</source>
        <translation>%1 bricht aus dem Hinterhalt hervor.</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>Turn about</source>
        <translation>Kehrtmachen</translation>
    </message>
    <message>
        <source>Turn left %1°</source>
        <translation>%1° nach links drehen</translation>
    </message>
    <message>
        <source>Turn right %1°</source>
        <translation>%1° nach rechts drehen</translation>
    </message>
    <message>
        <source>Wheel left %1° and go %2</source>
        <translation>%1° links schwenken und %2 ziehen</translation>
    </message>
    <message>
        <source>Wheel right %1° and go %2</source>
        <translation>%1° rechts schwenken und %2 ziehen</translation>
    </message>
    <message>
        <source>Advance %1</source>
        <translation>%1 vorrücken</translation>
    </message>
    <message>
        <source>Fall back %1</source>
        <translation>%1 zurückweichen</translation>
    </message>
    <message>
        <source>%1 turns left %2°.</source>
        <translation>%1 dreht sich %2° nach links.</translation>
    </message>
    <message>
        <source>%1 turns right %2°.</source>
        <translation>%1 dreht sich %2° nach rechts.</translation>
    </message>
    <message>
        <source>%1 moves %2.</source>
        <translation>%1 zieht %2.</translation>
    </message>
    <message>
        <source>%1 moves %2, turning %3°.</source>
        <translation>%1 zieht %2 und dreht sich um %3°.</translation>
    </message>
    <message>
        <source>That cannot be done in this phase.</source>
        <translation>Das geht in dieser Phase nicht.</translation>
    </message>
    <message>
        <source>Pick one of your own units or commanders.</source>
        <translation>Wählen Sie eine eigene Einheit oder einen eigenen Befehlshaber.</translation>
    </message>
    <message>
        <source>%1 has finished for this phase.</source>
        <translation>%1 ist für diese Phase fertig.</translation>
    </message>
    <message>
        <source>%1 is in melee.</source>
        <translation>%1 steht im Nahkampf.</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 ist schon dort.</translation>
    </message>
    <message>
        <source>Too far: no corner of %1 may travel more than %2.</source>
        <translation>Zu weit: Keine Ecke von %1 darf mehr als %2 zurücklegen.</translation>
    </message>
    <message>
        <source>%1 would leave the table.</source>
        <translation>%1 würde den Tisch verlassen.</translation>
    </message>
    <message>
        <source>%2 is in the way of %1.</source>
        <translation>%2 steht %1 im Weg.</translation>
    </message>
    <message>
        <source>%1 may not come within %3 of %2, except by charging.</source>
        <translation>%1 darf außer im Angriff nicht näher als %3 an %2 herankommen.</translation>
    </message>
    <message>
        <source>A commander can join only a unit of his own army.</source>
        <translation>Ein Befehlshaber kann sich nur einer Einheit der eigenen Armee anschließen.</translation>
    </message>
    <message>
        <source>%2 is with %1 already.</source>
        <translation>%2 ist schon bei %1.</translation>
    </message>
    <message>
        <source>The target must be an enemy unit.</source>
        <translation>Das Ziel muss eine feindliche Einheit sein.</translation>
    </message>
    <message>
        <source>%1 cannot shoot.</source>
        <translation>%1 kann nicht schießen.</translation>
    </message>
    <message>
        <source>%2 is not in front of %1.</source>
        <translation>%2 steht nicht vor %1.</translation>
    </message>
    <message>
        <source>%1 is beyond the range of %2.</source>
        <translation>%1 steht außerhalb der Reichweite von %2.</translation>
    </message>
    <message>
        <source>%1 is beyond the charge move of %2.</source>
        <translation>%1 steht außerhalb der Angriffsweite von %2.</translation>
    </message>
    <message>
        <source>There is no room for %1 to square up to %2.</source>
        <translation>%1 hat keinen Raum, um sich an %2 auszurichten.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>Das Spiel endet unentschieden.</translation>
    </message>
    <message>
        <source>The game goes to %1.</source>
        <translation>Das Spiel geht an %1.</translation>
    </message>
</context>
<context>
    <name>XmlElement</name>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>Zip</name>
    <message>
        <source>the file unpacks to more than the limit of %1 MB.</source>
        <translation>die Datei überschreitet entpackt die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>the file is damaged, cut short or locked with a password.</source>
        <translation>die Datei ist beschädigt, unvollständig oder mit einem Kennwort gesperrt.</translation>
    </message>
</context>
<context>
    <name>app::MainWindow</name>
    <message>
        <source>&amp;Open Battle or Scenario…</source>
        <translation>Schlacht oder Szenario ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Battles and scenarios (*.muster *.toml);;All files (*)</source>
        <translation>Schlachten und Szenarien (*.muster *.toml);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>forms::AlliancesDialog</name>
    <message>
        <source>Alliances</source>
        <translation>Bündnisse</translation>
    </message>
    <message>
        <source>Tick each faction that you would have as an ally. It becomes one at the end of the season if it has ticked you too. Clear a tick to break an alliance.</source>
        <translation>Kreuzen Sie jede Partei an, die Sie zum Verbündeten möchten. Sie wird es am Ende der Jahreszeit, wenn sie auch Sie angekreuzt hat. Entfernen Sie ein Kreuz, um ein Bündnis zu brechen.</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Parteien</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Partei</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Your ally</source>
        <translation>Ihr Verbündeter</translation>
    </message>
    <message>
        <source>Offers an alliance</source>
        <translation>Bietet ein Bündnis an</translation>
    </message>
    <message>
        <source>At war with you</source>
        <translation>Im Krieg mit Ihnen</translation>
    </message>
</context>
<context>
    <name>forms::ArchiveMenu</name>
    <message>
        <source>Muster archives (*.sqlite);;All files (*)</source>
        <translation>Muster-Archive (*.sqlite);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Archiv</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;My Own</source>
        <translation>&amp;Mein eigenes öffnen</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>Das &amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>%1 cannot be found, so your default archive is opened instead.</source>
        <translation>%1 wurde nicht gefunden; stattdessen wird Ihr Standardarchiv geöffnet.</translation>
    </message>
    <message>
        <source>Making the example</source>
        <translation>Das Beispiel wird erstellt</translation>
    </message>
    <message>
        <source>Open an Archive</source>
        <translation>Archiv öffnen</translation>
    </message>
    <message>
        <source>New Archive</source>
        <translation>Neues Archiv</translation>
    </message>
    <message>
        <source>%1 cannot be made (%2).</source>
        <translation>%1 lässt sich nicht anlegen (%2).</translation>
    </message>
    <message>
        <source>%1 has no backups yet. One is made on each day that you use it.</source>
        <translation>%1 hat noch keine Sicherungen. An jedem Tag der Benutzung wird eine angelegt.</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Put a backup in place of %1.
What it holds now is kept as another backup.</source>
        <translation>%1 durch eine Sicherung ersetzen.
Der jetzige Inhalt bleibt als weitere Sicherung erhalten.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Example archive (File &gt; Archive &gt; Open My Own to leave) - Muster</source>
        <translation>Beispielarchiv (Verlassen: Datei &gt; Archiv &gt; Mein eigenes öffnen) - Muster</translation>
    </message>
    <message>
        <source>%1 - Muster</source>
        <translation>%1 - Muster</translation>
    </message>
    <message>
        <source>Bringing the archive up to date…</source>
        <translation>Das Archiv wird aktualisiert…</translation>
    </message>
    <message>
        <source>%1. %2, %3: %4</source>
        <translation>%1. %2, %3: %4</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Die Sicherung wird wiederhergestellt…</translation>
    </message>
</context>
<context>
    <name>forms::ArchivePlots</name>
    <message>
        <source>Your shelves</source>
        <translation>Ihre Regale</translation>
    </message>
    <message>
        <source>Bring in my figures</source>
        <translation>Meine Figuren einlesen</translation>
    </message>
    <message>
        <source>Bring in my books</source>
        <translation>Meine Bücher einlesen</translation>
    </message>
    <message>
        <source>Open the example archive</source>
        <translation>Das Beispielarchiv öffnen</translation>
    </message>
    <message>
        <source>Bring in the lists that you keep already, and see here what you own, what is painted and what you play.</source>
        <translation>Lesen Sie die Listen ein, die Sie schon führen, und sehen Sie hier, was Sie besitzen, was bemalt ist und was Sie spielen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln figure(s), %1 of them painted. Books owned: %2. Paid in all: %3.</source>
        <translation>
            <numerusform>%Ln Figur, davon %1 bemalt. Bücher im Besitz: %2. Insgesamt bezahlt: %3.</numerusform>
            <numerusform>%Ln Figuren, davon %1 bemalt. Bücher im Besitz: %2. Insgesamt bezahlt: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Figures by stage</source>
        <translation>Figuren nach Stadium</translation>
    </message>
    <message>
        <source>Figures painted over time</source>
        <translation>Bemalte Figuren im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Figures by period</source>
        <translation>Figuren nach Epoche</translation>
    </message>
    <message>
        <source>Figures by scale</source>
        <translation>Figuren nach Maßstab</translation>
    </message>
    <message>
        <source>Plays by rule set</source>
        <translation>Partien nach Regelwerk</translation>
    </message>
    <message>
        <source>Value, at the prices paid</source>
        <translation>Wert zu den bezahlten Preisen</translation>
    </message>
</context>
<context>
    <name>forms::ArchiveWorkspace</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
</context>
<context>
    <name>forms::ArmyBuilder</name>
    <message>
        <source>Name of the army</source>
        <translation>Name der Armee</translation>
    </message>
    <message>
        <source>&amp;Limit:</source>
        <translation>&amp;Limit:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>&amp;Year:</source>
        <translation>&amp;Jahr:</translation>
    </message>
    <message>
        <source>Years BC are negative.</source>
        <translation>Jahre v. Chr. sind negativ.</translation>
    </message>
    <message>
        <source>Rule&amp;s:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>This army keeps the list that it was built on, which has since changed.</source>
        <translation>Diese Armee behält die Liste, mit der sie gebaut wurde; diese hat sich inzwischen geändert.</translation>
    </message>
    <message>
        <source>See the &amp;Differences…</source>
        <translation>&amp;Unterschiede zeigen…</translation>
    </message>
    <message>
        <source>Find a unit</source>
        <translation>Einheit suchen</translation>
    </message>
    <message>
        <source>Add U&amp;nit</source>
        <translation>&amp;Neue Einheit</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>All&amp;ies</source>
        <translation>&amp;Verbündete</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Rename Army</source>
        <translation>Armee umbenennen</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>Notizen bearbeiten</translation>
    </message>
    <message>
        <source>Set Points Limit</source>
        <translation>Punktelimit setzen</translation>
    </message>
    <message>
        <source>Set Year</source>
        <translation>Jahr setzen</translation>
    </message>
    <message>
        <source>Set Rules</source>
        <translation>Regeln setzen</translation>
    </message>
    <message>
        <source>Duplicate Unit</source>
        <translation>Einheit duplizieren</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>The army is within every limit of its list.</source>
        <translation>Die Armee hält alle Grenzen ihrer Liste ein.</translation>
    </message>
    <message>
        <source>Add Allies</source>
        <translation>Verbündete hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Change the Kind of Force</source>
        <translation>Art der Streitmacht ä&amp;ndern</translation>
    </message>
    <message>
        <source>Change Force</source>
        <translation>Streitmacht ändern</translation>
    </message>
    <message>
        <source>From &amp;Another List…</source>
        <translation>Aus &amp;anderer Liste…</translation>
    </message>
    <message>
        <source>Add Unit</source>
        <translation>Einheit hinzufügen</translation>
    </message>
    <message>
        <source>Remove Units</source>
        <translation>Einheiten entfernen</translation>
    </message>
    <message>
        <source>Update List</source>
        <translation>Liste aktualisieren</translation>
    </message>
    <message>
        <source>Units to choose from</source>
        <translation>Wählbare Einheiten</translation>
    </message>
    <message>
        <source>Search the units</source>
        <translation>Einheiten durchsuchen</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Truppenliste</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>forms::ArmyEntry</name>
    <message>
        <source>Name of the side</source>
        <translation>Name der Seite</translation>
    </message>
    <message>
        <source>The army</source>
        <translation>Die Armee</translation>
    </message>
</context>
<context>
    <name>forms::ArmyQuestions</name>
    <message>
        <source>Take allies from which list?</source>
        <translation>Aus welcher Liste sollen die Verbündeten kommen?</translation>
    </message>
    <message>
        <source>That takes two armies. Build or duplicate another first.</source>
        <translation>Dazu braucht es zwei Armeen. Bauen oder duplizieren Sie zuerst eine weitere.</translation>
    </message>
    <message>
        <source>No unit of this army changes in cost. The limits may differ.</source>
        <translation>Bei keiner Einheit dieser Armee ändern sich die Kosten. Die Grenzen können abweichen.</translation>
    </message>
    <message>
        <source>The list %1 has changed since this army was built. If the army takes the new list, it loses whatever is no longer there.</source>
        <translation>Die Liste %1 hat sich geändert, seit diese Armee gebaut wurde. Übernimmt die Armee die neue Liste, verliert sie alles, was dort fehlt.</translation>
    </message>
    <message>
        <source>&amp;Take the New List</source>
        <translation>&amp;Neue Liste übernehmen</translation>
    </message>
    <message>
        <source>&amp;Keep the Old</source>
        <translation>&amp;Alte behalten</translation>
    </message>
</context>
<context>
    <name>forms::ArmyShelf</name>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>Search armies</source>
        <translation>Armeen suchen</translation>
    </message>
    <message>
        <source>You have no armies yet.

Choose a list on the right and press New Army,
or import a roster from BattleScribe or New Recruit.</source>
        <translation>Sie haben noch keine Armeen.

Wählen Sie rechts eine Liste und dann „Neue Armee“,
oder importieren Sie aus BattleScribe oder New Recruit.</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Search lists</source>
        <translation>Listen suchen</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>No book</source>
        <translation>Kein Buch</translation>
    </message>
</context>
<context>
    <name>forms::ArmyWorkspace</name>
    <message>
        <source>Importing…</source>
        <translation>Import läuft…</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;All Armies</source>
        <translation>&amp;Alle Armeen</translation>
    </message>
    <message>
        <source>D&amp;uplicate Army</source>
        <translation>Armee d&amp;uplizieren</translation>
    </message>
    <message>
        <source>Duplicate Army</source>
        <translation>Armee duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete Army</source>
        <translation>Armee &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Army</source>
        <translation>Armee löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>&amp;Vergleichen…</translation>
    </message>
    <message>
        <source>Compare it with which army?</source>
        <translation>Mit welcher Armee vergleichen?</translation>
    </message>
    <message>
        <source>The two armies side by side</source>
        <translation>Die beiden Armeen nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Print Roster…</source>
        <translation>Truppenliste &amp;drucken…</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>The roster is on the clipboard.</source>
        <translation>Die Truppenliste liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;Export Army…</source>
        <translation>Armee &amp;exportieren…</translation>
    </message>
    <message>
        <source>Can I &amp;Field It?</source>
        <translation>Habe ich die &amp;Figuren?</translation>
    </message>
    <message>
        <source>What Can I Put On &amp;Tonight?</source>
        <translation>Was kann ich &amp;heute Abend aufbauen?</translation>
    </message>
    <message>
        <source>Tonight?</source>
        <translation>Heute Abend?</translation>
    </message>
    <message>
        <source>Which scenarios can I put on with the figures that I own?</source>
        <translation>Welche Szenarien kann ich mit meinen Figuren aufbauen?</translation>
    </message>
    <message>
        <source>Fi&amp;ght Another Army…</source>
        <translation>&amp;Gegen eine andere Armee kämpfen…</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>Import &amp;Roster…</source>
        <translation>Truppenliste &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a Roster</source>
        <translation>Truppenliste importieren</translation>
    </message>
    <message>
        <source>Rosters (%1);;All files (*)</source>
        <translation>Truppenlisten (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;New Army</source>
        <translation>&amp;Neue Armee</translation>
    </message>
    <message>
        <source>New Army</source>
        <translation>Neue Armee</translation>
    </message>
    <message>
        <source>New &amp;List…</source>
        <translation>Neue &amp;Liste…</translation>
    </message>
    <message>
        <source>&amp;Edit List…</source>
        <translation>Liste &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Delete List</source>
        <translation>Liste lö&amp;schen</translation>
    </message>
    <message>
        <source>Delete List</source>
        <translation>Liste löschen</translation>
    </message>
    <message>
        <source>Export Lis&amp;t…</source>
        <translation>Liste expor&amp;tieren…</translation>
    </message>
    <message>
        <source>Import &amp;Lists…</source>
        <translation>Listen i&amp;mportieren…</translation>
    </message>
    <message>
        <source>Import Army Lists</source>
        <translation>Armeelisten importieren</translation>
    </message>
    <message>
        <source>Army lists (%1);;All files (*)</source>
        <translation>Armeelisten (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import a &amp;Folder of Lists…</source>
        <translation>&amp;Ordner mit Listen importieren…</translation>
    </message>
    <message>
        <source>Import a Folder of Army Lists</source>
        <translation>Ordner mit Armeelisten importieren</translation>
    </message>
    <message>
        <source>That list is no longer in the archive.</source>
        <translation>Diese Liste ist nicht mehr im Archiv.</translation>
    </message>
    <message>
        <source>Edit List</source>
        <translation>Liste bearbeiten</translation>
    </message>
    <message>
        <source>%1, from my figures</source>
        <translation>%1, aus meinen Figuren</translation>
    </message>
    <message>
        <source>Build Army</source>
        <translation>Armee bauen</translation>
    </message>
    <message>
        <source>Fight which army?</source>
        <translation>Gegen welche Armee kämpfen?</translation>
    </message>
    <message>
        <source>Under which rules?</source>
        <translation>Nach welchen Regeln?</translation>
    </message>
    <message>
        <source>Export the Army</source>
        <translation>Armee exportieren</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Muster army</source>
        <translation>Muster-Armee</translation>
    </message>
    <message>
        <source>Export the List</source>
        <translation>Liste exportieren</translation>
    </message>
    <message>
        <source>Muster list</source>
        <translation>Muster-Liste</translation>
    </message>
</context>
<context>
    <name>forms::AtlasView</name>
    <message>
        <source>Campaign map</source>
        <translation>Kampagnenkarte</translation>
    </message>
</context>
<context>
    <name>forms::BalancePage</name>
    <message>
        <source>&amp;Apply this handicap</source>
        <translation>Dieses Handicap ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Even the field</source>
        <translation>Das Feld ausgleichen</translation>
    </message>
    <message>
        <source>Even the game</source>
        <translation>Das Spiel ausgleichen</translation>
    </message>
    <message>
        <source>Press Find Balance, and Muster will find the victory points that give each side the same chance of the game, whoever holds the field.</source>
        <translation>Wählen Sie „Ausgleich finden“, und Muster findet die Siegpunkte, die beiden Seiten die gleiche Chance auf das Spiel geben, gleich wer das Feld behauptet.</translation>
    </message>
    <message>
        <source>It will also look for small changes to the armies that give each the same chance of the field.</source>
        <translation>Es sucht auch nach kleinen Änderungen der Armeen, die beiden die gleiche Chance auf das Feld geben.</translation>
    </message>
    <message>
        <source>No small change to one kind of troops makes the field much more even than it is.</source>
        <translation>Keine kleine Änderung an einer Truppenart gleicht das Feld wesentlich besser aus.</translation>
    </message>
    <message>
        <source>Any one of these comes near to it:</source>
        <translation>Jede dieser Änderungen kommt dem nahe:</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Trying handicaps…</source>
        <translation>Handicaps werden erprobt…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Trying changes to the armies…</source>
        <translation>Änderungen der Armeen werden erprobt…</translation>
    </message>
</context>
<context>
    <name>forms::BasingWorkspace</name>
    <message>
        <source>Basing</source>
        <translation>Basierung</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>Standards</translation>
    </message>
    <message>
        <source>My &amp;figures</source>
        <translation>Meine &amp;Figuren</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>How my figures fit</source>
        <translation>Wie meine Figuren passen</translation>
    </message>
    <message>
        <source>Base &amp;sizes</source>
        <translation>Basen&amp;größen</translation>
    </message>
    <message>
        <source>Base sizes</source>
        <translation>Basengrößen</translation>
    </message>
    <message>
        <source>Scales up to</source>
        <translation>Maßstäbe bis</translation>
    </message>
    <message>
        <source>Base size</source>
        <translation>Basengröße</translation>
    </message>
    <message>
        <source>Figures a base</source>
        <translation>Figuren je Base</translation>
    </message>
    <message>
        <source>Bases a unit</source>
        <translation>Basen je Einheit</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>&amp;Change These Sizes</source>
        <translation>Diese Größen ä&amp;ndern</translation>
    </message>
    <message>
        <source>My c&amp;onventions</source>
        <translation>Meine &amp;Standards</translation>
    </message>
    <message>
        <source>Each row is a kind of base; double-click a cell to change it. Rows with one name make a convention, which replaces any built-in one of that name. Give ranks only if any bases that cover a unit&apos;s ground will do.</source>
        <translation>Jede Zeile ist eine Basenart; ein Doppelklick ändert eine Zelle. Zeilen gleichen Namens bilden einen Standard, der einen eingebauten dieses Namens ersetzt. Geben Sie Glieder nur an, wenn beliebige Basen genügen, die die Fläche einer Einheit füllen.</translation>
    </message>
    <message>
        <source>My conventions</source>
        <translation>Meine Standards</translation>
    </message>
    <message>
        <source>&amp;Add Row</source>
        <translation>Zeile &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>Zeile &amp;löschen</translation>
    </message>
    <message>
        <source>Add a row, or start from a convention&apos;s Base sizes.</source>
        <translation>Fügen Sie eine Zeile hinzu oder gehen Sie von den Basengrößen eines Standards aus.</translation>
    </message>
    <message>
        <source>Copy Convention</source>
        <translation>Standard kopieren</translation>
    </message>
    <message>
        <source>All periods</source>
        <translation>Alle Epochen</translation>
    </message>
    <message>
        <source>All scales</source>
        <translation>Alle Maßstäbe</translation>
    </message>
    <message>
        <source>Your own convention.</source>
        <translation>Ihr eigener Standard.</translation>
    </message>
    <message>
        <source>Add figures to the Collection to see how they suit these rules.</source>
        <translation>Fügen Sie der Sammlung Figuren hinzu, um zu sehen, wie sie zu diesen Regeln passen.</translation>
    </message>
    <message>
        <source>Add Base</source>
        <translation>Base hinzufügen</translation>
    </message>
    <message>
        <source>My basing</source>
        <translation>Meine Basierung</translation>
    </message>
</context>
<context>
    <name>forms::BattleChoices</name>
    <message>
        <source>Play It Here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Fight it on the Battle page. The result comes back when it ends.</source>
        <translation>Auf der Seite „Schlacht“ austragen. Das Ergebnis kommt am Ende zurück.</translation>
    </message>
    <message>
        <source>Resolve at Once</source>
        <translation>Sofort entscheiden</translation>
    </message>
    <message>
        <source>The computer fights it for both sides</source>
        <translation>Der Computer trägt sie für beide Seiten aus</translation>
    </message>
    <message>
        <source>Print Its Pack…</source>
        <translation>Mappe drucken…</translation>
    </message>
    <message>
        <source>Everything that you need to fight it on the table</source>
        <translation>Alles, was Sie brauchen, um sie am Tisch auszutragen</translation>
    </message>
    <message>
        <source>Enter the Result…</source>
        <translation>Ergebnis eintragen…</translation>
    </message>
    <message>
        <source>Mark how it went on the table</source>
        <translation>Eintragen, wie es am Tisch ausging</translation>
    </message>
</context>
<context>
    <name>forms::BattlePage</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>No&amp;w</source>
        <translation>&amp;Jetzt</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Es wird gekämpft…</translation>
    </message>
    <message>
        <source>Refighting…</source>
        <translation>Wird erneut ausgetragen…</translation>
    </message>
    <message>
        <source>I command %1: s&amp;how my secrets</source>
        <translation>Ich führe %1: meine &amp;Geheimnisse zeigen</translation>
    </message>
    <message>
        <source>This battle was saved under another version of its rules. You can look through it, but not play on.</source>
        <translation>Diese Schlacht wurde mit einer anderen Version ihrer Regeln gespeichert. Sie können sie ansehen, aber nicht weiterspielen.</translation>
    </message>
    <message>
        <source>You are looking back. Press Now to return to the battle.</source>
        <translation>Sie blicken zurück. „Jetzt“ führt wieder zur Schlacht.</translation>
    </message>
    <message>
        <source>Hand the screen to the player of %1, and look away.</source>
        <translation>Übergeben Sie den Bildschirm an den Spieler von %1 und sehen Sie weg.</translation>
    </message>
    <message>
        <source>The battle is over. Drag the timeline, or click a line of the log, to look back.</source>
        <translation>Die Schlacht ist vorbei. Ziehen Sie die Zeitleiste oder klicken Sie auf eine Protokollzeile, um zurückzublicken.</translation>
    </message>
    <message>
        <source>The computer is playing.</source>
        <translation>Der Computer spielt.</translation>
    </message>
    <message>
        <source>Press Play to watch, or Step to go one move at a time.</source>
        <translation>„Start“ lässt zuschauen, „Schritt“ geht Zug um Zug vor.</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The computer is thinking.</source>
        <translation>Der Computer denkt nach.</translation>
    </message>
</context>
<context>
    <name>forms::BattlePanel</name>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Put an objective in the middle of the table. Drag it to its place.</source>
        <translation>Setzt ein Ziel in die Tischmitte. Ziehen Sie es an seinen Platz.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Zieht zuerst</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>Handicap for</source>
        <translation>Handicap für</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>Nach den Regeln</translation>
    </message>
    <message>
        <source>Handicap points</source>
        <translation>Handicap-Punkte</translation>
    </message>
    <message>
        <source>Briefing for everyone</source>
        <translation>Einweisung für alle</translation>
    </message>
    <message>
        <source>The game master&apos;s secrets</source>
        <translation>Geheimnisse des Spielleiters</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>Radius (%1)</source>
        <translation>Radius (%1)</translation>
    </message>
    <message>
        <source>Add Objective</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Ziel %1</translation>
    </message>
</context>
<context>
    <name>forms::BattleWorkspace</name>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>&amp;New Battle…</source>
        <translation>&amp;Neue Schlacht…</translation>
    </message>
    <message>
        <source>Saved &amp;Battles…</source>
        <translation>&amp;Gespeicherte Schlachten…</translation>
    </message>
    <message>
        <source>&amp;Save Battle</source>
        <translation>Schlacht &amp;speichern</translation>
    </message>
    <message>
        <source>Save Battle as a &amp;File…</source>
        <translation>Schlacht als &amp;Datei speichern…</translation>
    </message>
    <message>
        <source>Save &amp;Map as Picture…</source>
        <translation>&amp;Karte als Bild speichern…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Select &amp;Next Piece</source>
        <translation>&amp;Nächsten Spielstein wählen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole Table</source>
        <translation>Ganzer &amp;Tisch</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;tart</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>&amp;Next Phase</source>
        <translation>&amp;Nächste Phase</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>Zu &amp;Ende</translation>
    </message>
    <message>
        <source>Real &amp;Dice</source>
        <translation>Echte &amp;Würfel</translation>
    </message>
    <message>
        <source>Throw the dice on the table and type in what they show</source>
        <translation>Am Tisch würfeln und die Augen eingeben</translation>
    </message>
    <message>
        <source>Real &amp;Cards</source>
        <translation>Echte &amp;Karten</translation>
    </message>
    <message>
        <source>Draw from a real deck and say which card came up</source>
        <translation>Von einem echten Stapel ziehen und die Karte nennen</translation>
    </message>
    <message>
        <source>&amp;How It Went…</source>
        <translation>&amp;Rückblick…</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>Te&amp;mpo</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Langsam</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Schnell</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Startwert %2</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Save Battle</source>
        <translation>Schlacht speichern</translation>
    </message>
    <message>
        <source>Saved in the archive</source>
        <translation>Im Archiv gespeichert</translation>
    </message>
    <message>
        <source>Muster battles</source>
        <translation>Muster-Schlachten</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>Karte speichern</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG-Zeichnungen</translation>
    </message>
    <message>
        <source>Unsaved Battle</source>
        <translation>Ungespeicherte Schlacht</translation>
    </message>
    <message>
        <source>Save the battle that you have been playing?</source>
        <translation>Die Schlacht speichern, die Sie gespielt haben?</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>T&amp;ipp</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>&amp;Projektor</translation>
    </message>
</context>
<context>
    <name>forms::BookPanel</name>
    <message>
        <source>Plays</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Supplements</source>
        <translation>Ergänzungen</translation>
    </message>
    <message>
        <source>Supplements and errata</source>
        <translation>Ergänzungen und Errata</translation>
    </message>
    <message>
        <source>Muster Fights These &amp;Rules: See Their Page</source>
        <translation>Muster spielt diese &amp;Regeln: zu ihrer Seite</translation>
    </message>
</context>
<context>
    <name>forms::BooksWorkspace</name>
    <message>
        <source>&amp;Add Book</source>
        <translation>&amp;Neues Buch</translation>
    </message>
    <message>
        <source>New book</source>
        <translation>Neues Buch</translation>
    </message>
    <message>
        <source>Shelve your rule books</source>
        <translation>Stellen Sie Ihre Regelbücher ins Regal</translation>
    </message>
    <message>
        <source>Import or paste lines of &quot;Title - remarks&quot;, a BoardGameGeek collection, or any table of books (CSV, xlsx or ods).</source>
        <translation>Importieren Sie Zeilen der Form „Titel - Bemerkungen“, eine BoardGameGeek-Sammlung oder eine beliebige Büchertabelle (CSV, xlsx oder ods), oder fügen Sie sie ein.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln book(s). Plays: %1</source>
        <translation>
            <numerusform>%Ln Buch. Partien: %1</numerusform>
            <numerusform>%Ln Bücher. Partien: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Bücher</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Choose a book, and then Log a Play.</source>
        <translation>Wählen Sie ein Buch und dann „Partie eintragen“.</translation>
    </message>
    <message>
        <source>Choose a book, and then Add Supplement.</source>
        <translation>Wählen Sie ein Buch und dann „Neue Ergänzung“.</translation>
    </message>
    <message>
        <source>&amp;Log a Play</source>
        <translation>&amp;Partie eintragen</translation>
    </message>
    <message>
        <source>Add &amp;Supplement</source>
        <translation>Neue &amp;Ergänzung</translation>
    </message>
    <message>
        <source>Add Supplement</source>
        <translation>Ergänzung hinzufügen</translation>
    </message>
    <message>
        <source>Plays (%1)</source>
        <translation>Partien (%1)</translation>
    </message>
    <message>
        <source>Supplements (%1)</source>
        <translation>Ergänzungen (%1)</translation>
    </message>
    <message>
        <source>Log a Play</source>
        <translation>Partie eintragen</translation>
    </message>
</context>
<context>
    <name>forms::CalculatorPage</name>
    <message>
        <source>From the historians to the table</source>
        <translation>Von den Historikern auf den Tisch</translation>
    </message>
    <message>
        <source>List each army with its numbers of men, elephants or chariots and their quality, and its generals.</source>
        <translation>Nennen Sie für jede Armee die Zahl der Männer, Elefanten oder Streitwagen, deren Qualität und die Generäle.</translation>
    </message>
    <message>
        <source>Troop &amp;multiple:</source>
        <translation>Truppen&amp;faktor:</translation>
    </message>
    <message>
        <source>&amp;Suggest one that gives about 20 units a side</source>
        <translation>Einen für etwa 20 Einheiten je Seite &amp;vorschlagen</translation>
    </message>
    <message>
        <source>&amp;Copy Armies</source>
        <translation>Armeen &amp;kopieren</translation>
    </message>
    <message>
        <source>Score These &amp;Armies</source>
        <translation>Diese Armeen &amp;werten</translation>
    </message>
    <message>
        <source>First army</source>
        <translation>Erste Armee</translation>
    </message>
    <message>
        <source>32,000 average legionaries, 8,000 LLI, 5,000 AHC, UC</source>
        <translation>32000 ALE, 8000 LLI, 5000 AHC, UC</translation>
    </message>
    <message>
        <source>Second army</source>
        <translation>Zweite Armee</translation>
    </message>
    <message>
        <source>20,000 APH, 2,000 VHC, 40 Indian elephants, IL</source>
        <translation>20000 APH, 2000 VHC, 40 IEL, IL</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>In a unit</source>
        <translation>Je Einheit</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>zu wenige</translation>
    </message>
    <message>
        <source>The armies are equal, so there is no handicap.</source>
        <translation>Die Armeen sind gleich stark, daher gibt es kein Handicap.</translation>
    </message>
    <message numerus="yes">
        <source>Handicap: %n point(s) to %1.</source>
        <translation>
            <numerusform>Handicap: %n Punkt für %1.</numerusform>
            <numerusform>Handicap: %n Punkte für %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>First army&apos;s units</source>
        <translation>Einheiten der ersten Armee</translation>
    </message>
    <message>
        <source>Second army&apos;s units</source>
        <translation>Einheiten der zweiten Armee</translation>
    </message>
</context>
<context>
    <name>forms::CampaignDesk</name>
    <message>
        <source>Give Orders</source>
        <translation>Befehle geben</translation>
    </message>
</context>
<context>
    <name>forms::CampaignEditor</name>
    <message>
        <source>All Campaigns</source>
        <translation>Alle Kampagnen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Double-click to add a province. Drag one to move it, or onto another to make a route.</source>
        <translation>Ein Doppelklick fügt eine Provinz hinzu. Ziehen verschiebt sie; Ziehen auf eine andere legt einen Weg an.</translation>
    </message>
    <message>
        <source>New ro&amp;utes:</source>
        <translation>Neue &amp;Wege:</translation>
    </message>
    <message>
        <source>Provinces</source>
        <translation>Provinzen</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Parteien</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>The War</source>
        <translation>Der Krieg</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Play has begun, and this is how it stood at the start. To change how it stands now, make a correction as the umpire.</source>
        <translation>Das Spiel hat begonnen; so stand es am Anfang. Um den jetzigen Stand zu ändern, korrigieren Sie als Schiedsrichter.</translation>
    </message>
</context>
<context>
    <name>forms::CampaignPage</name>
    <message>
        <source>All Campaigns</source>
        <translation>Alle Kampagnen</translation>
    </message>
    <message>
        <source>&amp;Seen by:</source>
        <translation>&amp;Sicht von:</translation>
    </message>
    <message>
        <source>End the Season</source>
        <translation>Jahreszeit beenden</translation>
    </message>
    <message>
        <source>Hand over the screen</source>
        <translation>Bildschirm übergeben</translation>
    </message>
    <message>
        <source>Armies and orders are hidden. When the others have looked away, choose your faction.</source>
        <translation>Armeen und Befehle sind verborgen. Wenn die anderen wegsehen, wählen Sie Ihre Partei.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Show My Faction</source>
        <translation>Meine Partei zeigen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Fortunes</source>
        <translation>Kriegsglück</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Partei</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The umpire</source>
        <translation>Der Schiedsrichter</translation>
    </message>
    <message>
        <source>Seal My Orders</source>
        <translation>Meine Befehle versiegeln</translation>
    </message>
    <message>
        <source>Has finished</source>
        <translation>Ist fertig</translation>
    </message>
    <message>
        <source>Has orders to give</source>
        <translation>Muss noch befehlen</translation>
    </message>
    <message>
        <source>Has a battle to settle</source>
        <translation>Hat eine Schlacht zu entscheiden</translation>
    </message>
    <message>
        <source>The Umpire</source>
        <translation>Der Schiedsrichter</translation>
    </message>
    <message>
        <source>The umpire sees every faction&apos;s armies and orders. Go on?</source>
        <translation>Der Schiedsrichter sieht die Armeen und Befehle aller Parteien. Fortfahren?</translation>
    </message>
    <message>
        <source>Play to the End</source>
        <translation>Bis zum Ende spielen</translation>
    </message>
    <message>
        <source>Go back to the opening of which season? All that followed is forgotten.</source>
        <translation>Zum Beginn welcher Jahreszeit zurückgehen? Alles Spätere wird vergessen.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
</context>
<context>
    <name>forms::CampaignShelf</name>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>Campaigns and ladders</source>
        <translation>Kampagnen und Leitern</translation>
    </message>
    <message>
        <source>Draw Your Own Campaign…</source>
        <translation>Eigene Kampagne zeichnen…</translation>
    </message>
    <message>
        <source>Link Your Own Ladder…</source>
        <translation>Eigene Leiter verknüpfen…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Einweisung</translation>
    </message>
    <message>
        <source>My campaign</source>
        <translation>Meine Kampagne</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Your campaigns</source>
        <translation>Ihre Kampagnen</translation>
    </message>
    <message>
        <source>Your ladders</source>
        <translation>Ihre Leitern</translation>
    </message>
    <message>
        <source>Start a campaign</source>
        <translation>Eine Kampagne beginnen</translation>
    </message>
    <message>
        <source>Start a ladder of linked scenarios</source>
        <translation>Eine Leiter verknüpfter Szenarien beginnen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete it, with all that has been played?</source>
        <translation>Mit allem, was gespielt wurde, löschen?</translation>
    </message>
</context>
<context>
    <name>forms::CampaignWorkspace</name>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>&amp;All Campaigns</source>
        <translation>&amp;Alle Kampagnen</translation>
    </message>
    <message>
        <source>I&amp;mport a Campaign or Ladder…</source>
        <translation>Kampagne oder Leiter i&amp;mportieren…</translation>
    </message>
    <message>
        <source>&amp;Export the Campaign&apos;s Plan…</source>
        <translation>Plan der Kampagne &amp;exportieren…</translation>
    </message>
    <message>
        <source>Save Map as &amp;Picture…</source>
        <translation>Karte als &amp;Bild speichern…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole Map</source>
        <translation>Ganze Kar&amp;te</translation>
    </message>
    <message>
        <source>End the &amp;Season</source>
        <translation>&amp;Jahreszeit beenden</translation>
    </message>
    <message>
        <source>Suggest &amp;Orders</source>
        <translation>Befehle &amp;vorschlagen</translation>
    </message>
    <message>
        <source>Let the Computer &amp;Play to the End</source>
        <translation>Den &amp;Computer bis zum Ende spielen lassen</translation>
    </message>
    <message>
        <source>&amp;Rewind…</source>
        <translation>&amp;Zurückspulen…</translation>
    </message>
    <message>
        <source>Umpire&apos;s &amp;Correction…</source>
        <translation>&amp;Korrektur des Schiedsrichters…</translation>
    </message>
    <message>
        <source>&amp;Edit the Campaign</source>
        <translation>Kampagne &amp;bearbeiten</translation>
    </message>
    <message>
        <source>New Ladder</source>
        <translation>Neue Leiter</translation>
    </message>
    <message>
        <source>The Result Is Recorded</source>
        <translation>Das Ergebnis ist eingetragen</translation>
    </message>
    <message>
        <source>&amp;Back to the Campaign</source>
        <translation>&amp;Zurück zur Kampagne</translation>
    </message>
    <message>
        <source>&amp;Look at the Field</source>
        <translation>Das &amp;Feld ansehen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Campaigns and ladders (*.toml);;All files (*)</source>
        <translation>Kampagnen und Leitern (*.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Export the Plan</source>
        <translation>Plan exportieren</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>Karte speichern</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>forms::CaseBox</name>
    <message>
        <source>The attacker shoots</source>
        <translation>Der Angreifer schießt</translation>
    </message>
</context>
<context>
    <name>forms::ChroniclePage</name>
    <message>
        <source>Search the chronicle</source>
        <translation>In der Chronik suchen</translation>
    </message>
    <message>
        <source>Headlines &amp;only</source>
        <translation>&amp;Nur das Wichtigste</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Give your orders and end the season.</source>
        <translation>Noch ist nichts geschehen. Geben Sie Ihre Befehle und beenden Sie die Jahreszeit.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts passt.</translation>
    </message>
</context>
<context>
    <name>forms::ClassBox</name>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
</context>
<context>
    <name>forms::CollectionWorkspace</name>
    <message>
        <source>&amp;Add Batch</source>
        <translation>&amp;Neuer Posten</translation>
    </message>
    <message>
        <source>New batch</source>
        <translation>Neuer Posten</translation>
    </message>
    <message>
        <source>Muster your figures</source>
        <translation>Mustern Sie Ihre Figuren</translation>
    </message>
    <message>
        <source>Import the spreadsheet that you keep already (CSV, xlsx or ods), or copy its rows and paste them here. Your own headings and words will do.</source>
        <translation>Importieren Sie die Tabelle, die Sie schon führen (CSV, xlsx oder ods), oder kopieren Sie ihre Zeilen und fügen Sie sie hier ein. Ihre eigenen Überschriften und Wörter genügen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln batch(es). Figures: %1</source>
        <translation>
            <numerusform>%Ln Posten. Figuren: %1</numerusform>
            <numerusform>%Ln Posten. Figuren: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>&amp;Split…</source>
        <translation>&amp;Teilen…</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Vereinen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>How many of the %1 go into a new batch?</source>
        <translation>Wie viele der %1 kommen in einen neuen Posten?</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>The photo is missing, or is not a picture.</source>
        <translation>Das Foto fehlt oder ist kein Bild.</translation>
    </message>
</context>
<context>
    <name>forms::ComparePage</name>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Mit</translation>
    </message>
    <message>
        <source>&amp;Under every ancient rule set</source>
        <translation>&amp;Nach jedem antiken Regelwerk</translation>
    </message>
    <message>
        <source>Who wins the game, with 95% intervals</source>
        <translation>Wer das Spiel gewinnt, mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>% of battles</source>
        <translation>% der Schlachten</translation>
    </message>
    <message>
        <source>Choose another version of the battle, or other house rules, and press Compare. Both are fought on the same seeds.</source>
        <translation>Wählen Sie eine andere Fassung der Schlacht oder andere Hausregeln und dann „Vergleichen“. Beide werden mit denselben Startwerten ausgetragen.</translation>
    </message>
    <message>
        <source>As above</source>
        <translation>Wie oben</translation>
    </message>
    <message>
        <source>The other version</source>
        <translation>Die andere Fassung</translation>
    </message>
    <message>
        <source>%1: the game to %2 in %3 and the field in %4, after %5 turns on average.</source>
        <translation>%1: das Spiel an %2 in %3 und das Feld in %4, nach im Mittel %5 Runden.</translation>
    </message>
    <message>
        <source>That is a change of %1 (%2 to %3).</source>
        <translation>Das ist eine Änderung um %1 (%2 bis %3).</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1 wird ausgelassen. %2</translation>
    </message>
</context>
<context>
    <name>forms::CorrectionDialog</name>
    <message>
        <source>Umpire&apos;s Correction</source>
        <translation>Korrektur des Schiedsrichters</translation>
    </message>
    <message>
        <source>&amp;Correction:</source>
        <translation>&amp;Korrektur:</translation>
    </message>
    <message>
        <source>&amp;Faction:</source>
        <translation>&amp;Partei:</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>&amp;Mit:</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>&amp;Einheit:</translation>
    </message>
    <message>
        <source>&amp;Army:</source>
        <translation>&amp;Armee:</translation>
    </message>
    <message>
        <source>&amp;Province:</source>
        <translation>Pro&amp;vinz:</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>&amp;Besitzer:</translation>
    </message>
    <message>
        <source>A&amp;mount:</source>
        <translation>Be&amp;trag:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>C&amp;lass:</source>
        <translation>K&amp;lasse:</translation>
    </message>
    <message>
        <source>&amp;Grade:</source>
        <translation>&amp;Güte:</translation>
    </message>
    <message>
        <source>&amp;Half strength:</source>
        <translation>&amp;Halbe Stärke:</translation>
    </message>
    <message>
        <source>&amp;Reason:</source>
        <translation>G&amp;rund:</translation>
    </message>
    <message>
        <source>The chronicle will record it, with your reason.</source>
        <translation>Die Chronik vermerkt sie mit Ihrem Grund.</translation>
    </message>
    <message>
        <source>No one</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (lost)</source>
        <translation>%1: %2 (verloren)</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Aufgebot</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnittlich</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>Give a province to a faction</source>
        <translation>Eine Provinz einer Partei geben</translation>
    </message>
    <message>
        <source>Set a treasury</source>
        <translation>Eine Kasse festlegen</translation>
    </message>
    <message>
        <source>Set a faction&apos;s prestige</source>
        <translation>Das Ansehen einer Partei festlegen</translation>
    </message>
    <message>
        <source>Make an alliance</source>
        <translation>Ein Bündnis schließen</translation>
    </message>
    <message>
        <source>End an alliance</source>
        <translation>Ein Bündnis beenden</translation>
    </message>
    <message>
        <source>Move an army</source>
        <translation>Eine Armee verlegen</translation>
    </message>
    <message>
        <source>Rename an army</source>
        <translation>Eine Armee umbenennen</translation>
    </message>
    <message>
        <source>Remove an army</source>
        <translation>Eine Armee entfernen</translation>
    </message>
    <message>
        <source>Raise a new army of one unit</source>
        <translation>Eine neue Armee aus einer Einheit aufstellen</translation>
    </message>
    <message>
        <source>Add a unit or a general</source>
        <translation>Eine Einheit oder einen General hinzufügen</translation>
    </message>
    <message>
        <source>Change a unit</source>
        <translation>Eine Einheit ändern</translation>
    </message>
    <message>
        <source>Put a unit in an army, even a lost one</source>
        <translation>Eine Einheit, auch eine verlorene, in eine Armee stellen</translation>
    </message>
    <message>
        <source>Remove a unit or a general</source>
        <translation>Eine Einheit oder einen General entfernen</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Korrektur</translation>
    </message>
</context>
<context>
    <name>forms::CourseCharts</name>
    <message>
        <source>Losses by turn</source>
        <translation>Verluste je Runde</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Units, on average</source>
        <translation>Einheiten, im Mittel</translation>
    </message>
    <message>
        <source>When each command first sees action; nine battles in ten fall within the line</source>
        <translation>Wann jedes Kommando erstmals kämpft; neun von zehn Schlachten liegen auf der Linie</translation>
    </message>
    <message>
        <source>never in %1</source>
        <translation>nie in %1</translation>
    </message>
</context>
<context>
    <name>forms::DesignDesk</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Form a Line</source>
        <translation>Linie bilden</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
</context>
<context>
    <name>forms::DesignMap</name>
    <message>
        <source>Move Terrain</source>
        <translation>Gelände verschieben</translation>
    </message>
    <message>
        <source>Move Objective</source>
        <translation>Ziel verschieben</translation>
    </message>
    <message>
        <source>Lay Terrain</source>
        <translation>Gelände legen</translation>
    </message>
</context>
<context>
    <name>forms::DesignerWorkspace</name>
    <message>
        <source>&amp;New Scenario…</source>
        <translation>&amp;Neues Szenario…</translation>
    </message>
    <message>
        <source>&amp;Import Scenario…</source>
        <translation>Szenario &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export Scenario…</source>
        <translation>Szenario &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;All Scenarios</source>
        <translation>&amp;Alle Szenarien</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole Table</source>
        <translation>Ganzer &amp;Tisch</translation>
    </message>
    <message>
        <source>&amp;Deploy Both Armies</source>
        <translation>&amp;Beide Armeen aufstellen</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>&amp;Convert To</source>
        <translation>&amp;Umwandeln in</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>&amp;Kämpfen</translation>
    </message>
    <message>
        <source>Select the &amp;Whole Side</source>
        <translation>&amp;Ganze Seite wählen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Form a &amp;Line</source>
        <translation>&amp;Linie bilden</translation>
    </message>
    <message>
        <source>Turn Le&amp;ft</source>
        <translation>Nach l&amp;inks drehen</translation>
    </message>
    <message>
        <source>Turn Ri&amp;ght</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Copy Scenario</source>
        <translation>Szenario kopieren</translation>
    </message>
    <message>
        <source>Delete Scenario</source>
        <translation>Szenario löschen</translation>
    </message>
    <message>
        <source>Deleted. Undo brings it back.</source>
        <translation>Gelöscht. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Amend Scenario</source>
        <translation>Szenario anpassen</translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>Import Scenario</source>
        <translation>Szenario importieren</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Export Scenario</source>
        <translation>Szenario exportieren</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportiert nach %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Convert Scenario</source>
        <translation>Szenario umwandeln</translation>
    </message>
    <message>
        <source>This is a copy under %1, with these differences:</source>
        <translation>Dies ist eine Kopie nach %1, mit diesen Unterschieden:</translation>
    </message>
    <message>
        <source>Bring In an Army</source>
        <translation>Eine Armee holen</translation>
    </message>
    <message>
        <source>This scenario cannot be fought yet.</source>
        <translation>Dieses Szenario lässt sich noch nicht austragen.</translation>
    </message>
    <message>
        <source>Convention Pac&amp;k…</source>
        <translation>Spiel&amp;mappe…</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Mappe</translation>
    </message>
</context>
<context>
    <name>forms::DicePanel</name>
    <message>
        <source>The dice that you threw</source>
        <translation>Ihre gewürfelten Augen</translation>
    </message>
    <message>
        <source>E&amp;nter</source>
        <translation>Ei&amp;ngeben</translation>
    </message>
    <message>
        <source>&amp;Roll for me</source>
        <translation>Für mich &amp;würfeln</translation>
    </message>
    <message>
        <source>%1: roll one die</source>
        <translation>%1: einen Würfel werfen</translation>
    </message>
    <message>
        <source>%1: roll %2 dice</source>
        <translation>%1: %2 Würfel werfen</translation>
    </message>
    <message>
        <source>The faces, each 1 to %1</source>
        <translation>Die Augen, je 1 bis %1</translation>
    </message>
    <message>
        <source>Your roll</source>
        <translation>Ihr Wurf</translation>
    </message>
</context>
<context>
    <name>forms::DrawPanel</name>
    <message>
        <source>The card that you drew</source>
        <translation>Ihre gezogene Karte</translation>
    </message>
    <message>
        <source>E&amp;nter</source>
        <translation>Ei&amp;ngeben</translation>
    </message>
    <message>
        <source>D&amp;raw for me</source>
        <translation>Für mich &amp;ziehen</translation>
    </message>
    <message>
        <source>%1: draw a card</source>
        <translation>%1: eine Karte ziehen</translation>
    </message>
    <message>
        <source>No copy of that card is left in the deck.</source>
        <translation>Von dieser Karte ist kein Exemplar mehr im Stapel.</translation>
    </message>
</context>
<context>
    <name>forms::EncounterPanel</name>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s) to settle</source>
        <translation>
            <numerusform>%n Schlacht zu entscheiden</numerusform>
            <numerusform>%n Schlachten zu entscheiden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 attacks with %2 units against the %3 of %4.</source>
        <translation>%1 greift mit %2 Einheiten die %3 von %4 an.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has a handicap of %n point(s) in its favour.</source>
        <translation>
            <numerusform>%1 hat ein Handicap von %n Punkt zu eigenen Gunsten.</numerusform>
            <numerusform>%1 hat ein Handicap von %n Punkten zu eigenen Gunsten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Settle Battle</source>
        <translation>Schlacht entscheiden</translation>
    </message>
    <message>
        <source>The battle is settled.</source>
        <translation>Die Schlacht ist entschieden.</translation>
    </message>
</context>
<context>
    <name>forms::EntryForm</name>
    <message>
        <source>Na&amp;me:</source>
        <translation>Na&amp;me:</translation>
    </message>
    <message>
        <source>&amp;Troops:</source>
        <translation>&amp;Truppen:</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Güte</translation>
    </message>
    <message>
        <source> figures</source>
        <translation> Figuren</translation>
    </message>
    <message>
        <source>No figures</source>
        <translation>Keine Figuren</translation>
    </message>
    <message>
        <source>Cate&amp;gory:</source>
        <translation>Kate&amp;gorie:</translation>
    </message>
    <message>
        <source>Num&amp;ber:</source>
        <translation>An&amp;zahl:</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>Share of &amp;points:</source>
        <translation>Anteil der &amp;Punkte:</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Years:</source>
        <translation>Jahre:</translation>
    </message>
    <message>
        <source>C&amp;ost:</source>
        <translation>K&amp;osten:</translation>
    </message>
    <message>
        <source>Changes that depend on the rest of the army</source>
        <translation>Änderungen, die vom Rest der Armee abhängen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>(as it is)</source>
        <translation>(unverändert)</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Aufgebot</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnittlich</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>Add to cost</source>
        <translation>Kosten erhöhen</translation>
    </message>
    <message>
        <source>Add to least</source>
        <translation>Minimum erhöhen</translation>
    </message>
    <message>
        <source>Add to most</source>
        <translation>Maximum erhöhen</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Verbieten</translation>
    </message>
    <message>
        <source>with at least</source>
        <translation>bei mindestens</translation>
    </message>
    <message>
        <source>with fewer than</source>
        <translation>bei weniger als</translation>
    </message>
    <message>
        <source>for every</source>
        <translation>für je</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Je Stück</translation>
    </message>
    <message>
        <source>For each figure</source>
        <translation>Je Figur</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>A rule from the imported list</source>
        <translation>Eine Regel aus der importierten Liste</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1, %2 %3 × %4</source>
        <translation>%1, %2 %3 × %4</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Maximum percentage</source>
        <translation>Höchster Prozentsatz</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>forms::EventsWorkspace</name>
    <message>
        <source>Events</source>
        <translation>Termine</translation>
    </message>
    <message>
        <source>Running a game at a convention or a club?</source>
        <translation>Leiten Sie ein Spiel auf einer Convention oder im Club?</translation>
    </message>
    <message>
        <source>Add the event with its tables and times, then your games. Muster checks that they fit,
writes the listing, prints the packs and ranks the players.</source>
        <translation>Legen Sie die Veranstaltung mit Tischen und Zeiten an, dann Ihre Spiele. Muster prüft, ob sie passen,
schreibt die Ankündigung, druckt die Mappen und erstellt die Rangliste.</translation>
    </message>
    <message>
        <source>&amp;New Event…</source>
        <translation>&amp;Neue Veranstaltung…</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>Das Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>Even&amp;t:</source>
        <translation>&amp;Veranstaltung:</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Spiele</translation>
    </message>
    <message>
        <source>&amp;Listing</source>
        <translation>An&amp;kündigung</translation>
    </message>
    <message>
        <source>Listing for the organisers</source>
        <translation>Ankündigung für die Veranstalter</translation>
    </message>
    <message>
        <source>Add a game, and its listing for the organisers will be written here.</source>
        <translation>Fügen Sie ein Spiel hinzu, dann steht hier seine Ankündigung für die Veranstalter.</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Times and Tables…</source>
        <translation>&amp;Zeiten und Tische…</translation>
    </message>
    <message>
        <source>Delete E&amp;vent</source>
        <translation>Veranstaltung lösche&amp;n</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>Veranstaltung löschen</translation>
    </message>
    <message>
        <source>Save as &amp;Calendar…</source>
        <translation>Als &amp;Kalender speichern…</translation>
    </message>
    <message>
        <source>Copy &amp;Listing</source>
        <translation>Ankündigung k&amp;opieren</translation>
    </message>
    <message>
        <source>The listing has been copied as text.</source>
        <translation>Die Ankündigung wurde als Text kopiert.</translation>
    </message>
    <message>
        <source>&amp;Add Game…</source>
        <translation>Neues &amp;Spiel…</translation>
    </message>
    <message>
        <source>&amp;Edit Game…</source>
        <translation>Spiel ä&amp;ndern…</translation>
    </message>
    <message>
        <source>Run A&amp;gain…</source>
        <translation>Noch &amp;einmal…</translation>
    </message>
    <message>
        <source>&amp;Swap Sides…</source>
        <translation>Seiten &amp;tauschen…</translation>
    </message>
    <message>
        <source>Add the second game of a match, with the sides swapped</source>
        <translation>Das zweite Spiel eines Matches mit getauschten Seiten hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Delete Game</source>
        <translation>Spiel &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Spiel löschen</translation>
    </message>
    <message>
        <source>&amp;Print Pack…</source>
        <translation>&amp;Mappe drucken…</translation>
    </message>
    <message>
        <source>Enter &amp;Result…</source>
        <translation>E&amp;rgebnis…</translation>
    </message>
    <message>
        <source>&amp;Clear Result</source>
        <translation>Ergebnis &amp;verwerfen</translation>
    </message>
    <message>
        <source>Clear Result</source>
        <translation>Ergebnis verwerfen</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>New Event</source>
        <translation>Neue Veranstaltung</translation>
    </message>
    <message>
        <source>Change Event</source>
        <translation>Veranstaltung ändern</translation>
    </message>
    <message>
        <source>Playtesting…</source>
        <translation>Testspiel läuft…</translation>
    </message>
    <message>
        <source>Add Game</source>
        <translation>Spiel hinzufügen</translation>
    </message>
    <message>
        <source>Change Game</source>
        <translation>Spiel ändern</translation>
    </message>
    <message>
        <source>Enter Result</source>
        <translation>Ergebnis eintragen</translation>
    </message>
    <message>
        <source>Save as Calendar</source>
        <translation>Als Kalender speichern</translation>
    </message>
    <message>
        <source>iCalendar files</source>
        <translation>iCalendar-Dateien</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>forms::FactionPanel</name>
    <message>
        <source>Factions</source>
        <translation>Parteien</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Run by:</source>
        <translation>&amp;Geführt von:</translation>
    </message>
    <message>
        <source>Ca&amp;pital:</source>
        <translation>Hau&amp;ptstadt:</translation>
    </message>
    <message>
        <source>&amp;Treasury:</source>
        <translation>&amp;Kasse:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>&amp;Farbe:</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Recruits fro&amp;m:</source>
        <translation>&amp;Rekrutiert aus:</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Partei</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Geführt von</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Add Faction</source>
        <translation>Partei hinzufügen</translation>
    </message>
    <message>
        <source>Remove Faction</source>
        <translation>Partei entfernen</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Farbe ändern</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>From which list does it recruit?</source>
        <translation>Aus welcher Liste rekrutiert sie?</translation>
    </message>
    <message>
        <source>Pricing the list…</source>
        <translation>Die Liste wird berechnet…</translation>
    </message>
    <message>
        <source>Change List</source>
        <translation>Liste ändern</translation>
    </message>
</context>
<context>
    <name>forms::FieldingDialog</name>
    <message>
        <source>&amp;Scale:</source>
        <translation>&amp;Maßstab:</translation>
    </message>
    <message>
        <source>Use only &amp;painted figures</source>
        <translation>Nur &amp;bemalte Figuren verwenden</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Ersatzfiguren</translation>
    </message>
    <message>
        <source>Any &amp;nation or period will do</source>
        <translation>Jede &amp;Nation oder Epoche genügt</translation>
    </message>
    <message>
        <source>&amp;Let</source>
        <translation>&amp;Verwende</translation>
    </message>
    <message>
        <source>serve &amp;for</source>
        <translation>als Ersatz &amp;für</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>&amp;Zulassen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>The best army from what I own</source>
        <translation>Die beste Armee aus meinem Besitz</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>&amp;Build It</source>
        <translation>B&amp;auen</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Can I Field It?</source>
        <translation>Habe ich die Figuren?</translation>
    </message>
    <message>
        <source>What Can I Put On Tonight?</source>
        <translation>Was kann ich heute Abend aufbauen?</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Whichever serves best</source>
        <translation>Der am besten passende</translation>
    </message>
    <message>
        <source>Class or nation</source>
        <translation>Klasse oder Nation</translation>
    </message>
    <message>
        <source>Looking through your figures…</source>
        <translation>Ihre Figuren werden durchgesehen…</translation>
    </message>
    <message>
        <source>Change Stand-ins</source>
        <translation>Ersatzfiguren ändern</translation>
    </message>
    <message>
        <source>Trying armies…</source>
        <translation>Armeen werden ausprobiert…</translation>
    </message>
    <message>
        <source>Export the Pick List</source>
        <translation>Entnahmeliste exportieren</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Muster found no legal army from this list that your figures can make. Allow some stand-ins, or change the points or the year.</source>
        <translation>Muster hat keine zulässige Armee dieser Liste gefunden, die sich aus Ihren Figuren bilden lässt. Lassen Sie Ersatzfiguren zu oder ändern Sie die Punkte oder das Jahr.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Figures to take</source>
        <translation>Zu nehmende Figuren</translation>
    </message>
</context>
<context>
    <name>forms::ForecastChart</name>
    <message>
        <source>Real margins (dots) and the playtest&apos;s</source>
        <translation>Echte Vorsprünge (Punkte) und die des Testspiels</translation>
    </message>
    <message>
        <source>A box holds half of the playtest&apos;s battles, and its whiskers nine in ten.</source>
        <translation>Ein Kasten umfasst die Hälfte der Testschlachten, seine Antennen neun von zehn.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>First side&apos;s lead</source>
        <translation>Vorsprung der ersten Seite</translation>
    </message>
</context>
<context>
    <name>forms::FortunesPage</name>
    <message>
        <source>Provinces</source>
        <translation>Provinzen</translation>
    </message>
    <message>
        <source>Strength in units</source>
        <translation>Stärke in Einheiten</translation>
    </message>
    <message>
        <source>Prestige</source>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>forms::HindsightDialog</name>
    <message>
        <source>How the Battle Went</source>
        <translation>Rückblick auf die Schlacht</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>The chance of the game for %1</source>
        <translation>Die Chance auf das Spiel für %1</translation>
    </message>
    <message>
        <source>After turn</source>
        <translation>Nach Runde</translation>
    </message>
    <message>
        <source>Each chance comes from refighting the rest of the battle between standard commanders. Click a bar to see that position.</source>
        <translation>Jede Chance stammt daher, dass normale Feldherren den Rest der Schlacht erneut austragen. Klicken Sie auf einen Balken, um die Stellung zu sehen.</translation>
    </message>
</context>
<context>
    <name>forms::HomeWorkspace</name>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>forms::HostPanel</name>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>Add an Army…</source>
        <translation>Neue Armee…</translation>
    </message>
    <message>
        <source>Remove Army</source>
        <translation>Armee entfernen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>F&amp;action:</source>
        <translation>&amp;Partei:</translation>
    </message>
    <message>
        <source>&amp;Starts in:</source>
        <translation>Be&amp;ginnt in:</translation>
    </message>
    <message>
        <source>Generals and units</source>
        <translation>Generäle und Einheiten</translation>
    </message>
    <message>
        <source>Add General…</source>
        <translation>Neuer General…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Partei</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>An army needs somewhere to stand. Add a province first.</source>
        <translation>Eine Armee braucht einen Standort. Fügen Sie zuerst eine Provinz hinzu.</translation>
    </message>
    <message>
        <source>Which army takes the field for %1?</source>
        <translation>Welche Armee zieht für %1 ins Feld?</translation>
    </message>
    <message>
        <source>Mustering the army…</source>
        <translation>Die Armee wird gemustert…</translation>
    </message>
    <message>
        <source>Add Army</source>
        <translation>Armee hinzufügen</translation>
    </message>
    <message>
        <source>New General</source>
        <translation>Neuer General</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Add General</source>
        <translation>Neuer General</translation>
    </message>
    <message>
        <source>Remove from Army</source>
        <translation>Aus der Armee entfernen</translation>
    </message>
</context>
<context>
    <name>forms::HouseRulesBox</name>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>House rules are made on the Rules page</source>
        <translation>Hausregeln entstehen auf der Seite „Regeln“</translation>
    </message>
    <message>
        <source>No house rules</source>
        <translation>Keine Hausregeln</translation>
    </message>
</context>
<context>
    <name>forms::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Check what each column holds. A column that matches nothing is kept in the notes.</source>
        <translation>Prüfen Sie, was jede Spalte enthält. Eine Spalte, die zu nichts passt, kommt in die Notizen.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The table has &amp;headings</source>
        <translation>Die Tabelle hat Ü&amp;berschriften</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>(add to notes)</source>
        <translation>(zu den Notizen)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Say which column holds the %1.</source>
        <translation>Geben Sie die Spalte an für: %1.</translation>
    </message>
</context>
<context>
    <name>forms::Invitation</name>
    <message>
        <source>Fight Pharsalus, 48 BC</source>
        <translation>Pharsalos, 48 v. Chr., austragen</translation>
    </message>
    <message>
        <source>&amp;Watch the battle</source>
        <translation>&amp;Zuschauen</translation>
    </message>
    <message>
        <source>Play as &amp;Caesar</source>
        <translation>Als &amp;Caesar spielen</translation>
    </message>
    <message>
        <source>Play as &amp;Pompey</source>
        <translation>Als &amp;Pompeius spielen</translation>
    </message>
    <message>
        <source>Who should win? Fight it &amp;10,000 times</source>
        <translation>Wer müsste gewinnen? &amp;10.000-mal austragen</translation>
    </message>
</context>
<context>
    <name>forms::LadderDialog</name>
    <message>
        <source>New Ladder</source>
        <translation>Neue Leiter</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;First side:</source>
        <translation>&amp;Erste Seite:</translation>
    </message>
    <message>
        <source>S&amp;econd side:</source>
        <translation>&amp;Zweite Seite:</translation>
    </message>
    <message>
        <source>&amp;Battles at most:</source>
        <translation>&amp;Schlachten höchstens:</translation>
    </message>
    <message>
        <source>&amp;Replacements after each:</source>
        <translation>E&amp;rsatz nach jeder:</translation>
    </message>
    <message>
        <source>The units that each side gets back. The loser gets one more.</source>
        <translation>Die Einheiten, die jede Seite zurückerhält. Der Verlierer erhält eine mehr.</translation>
    </message>
    <message>
        <source>&amp;Scenario:</source>
        <translation>&amp;Szenario:</translation>
    </message>
    <message>
        <source>&amp;Add as a Rung</source>
        <translation>&amp;Als Sprosse hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;move the Rung</source>
        <translation>Sprosse ent&amp;fernen</translation>
    </message>
    <message>
        <source>Rungs</source>
        <translation>Sprossen</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>The first side plays</source>
        <translation>Die erste Seite spielt</translation>
    </message>
    <message>
        <source>If the first wins</source>
        <translation>Siegt die erste</translation>
    </message>
    <message>
        <source>If the second wins</source>
        <translation>Siegt die zweite</translation>
    </message>
    <message>
        <source>If it is drawn</source>
        <translation>Bei Unentschieden</translation>
    </message>
    <message>
        <source>Add the scenarios in the order in which they are to be fought. Units lost in one are missing from the next.</source>
        <translation>Fügen Sie die Szenarien in der Reihenfolge hinzu, in der sie gespielt werden. In einem verlorene Einheiten fehlen im nächsten.</translation>
    </message>
    <message>
        <source>My ladder</source>
        <translation>Meine Leiter</translation>
    </message>
    <message>
        <source>Rung %1</source>
        <translation>Sprosse %1</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
</context>
<context>
    <name>forms::LadderPage</name>
    <message>
        <source>All Campaigns</source>
        <translation>Alle Kampagnen</translation>
    </message>
    <message>
        <source>Take Back the Last Game</source>
        <translation>Letztes Spiel zurücknehmen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Take Back Game</source>
        <translation>Spiel zurücknehmen</translation>
    </message>
    <message>
        <source>Resolve Game</source>
        <translation>Spiel entscheiden</translation>
    </message>
    <message>
        <source>Record Game</source>
        <translation>Spiel eintragen</translation>
    </message>
    <message>
        <source>Export the Ladder</source>
        <translation>Leiter exportieren</translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation>Leitern</translation>
    </message>
    <message>
        <source>Standings as PDF</source>
        <translation>Stand als PDF</translation>
    </message>
</context>
<context>
    <name>forms::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language will change when Muster next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Muster.</translation>
    </message>
    <message>
        <source>The &amp;System&apos;s</source>
        <translation>Die des &amp;Systems</translation>
    </message>
</context>
<context>
    <name>forms::ListEditor</name>
    <message>
        <source>Army List</source>
        <translation>Armeeliste</translation>
    </message>
    <message>
        <source>&amp;List:</source>
        <translation>&amp;Liste:</translation>
    </message>
    <message>
        <source>Rule boo&amp;k:</source>
        <translation>Regel&amp;buch:</translation>
    </message>
    <message>
        <source>&amp;Nation:</source>
        <translation>&amp;Nation:</translation>
    </message>
    <message>
        <source>&amp;Currencies:</source>
        <translation>&amp;Währungen:</translation>
    </message>
    <message>
        <source>With commas between them, the main one first.</source>
        <translation>Durch Kommas getrennt, die wichtigste zuerst.</translation>
    </message>
    <message>
        <source>Usual si&amp;ze:</source>
        <translation>Übliche G&amp;röße:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>&amp;Years:</source>
        <translation>&amp;Jahre:</translation>
    </message>
    <message>
        <source>Add &amp;Unit</source>
        <translation>Neue &amp;Einheit</translation>
    </message>
    <message>
        <source>Add Opt&amp;ion</source>
        <translation>Neue Opt&amp;ion</translation>
    </message>
    <message>
        <source>Add Ot&amp;her</source>
        <translation>&amp;Anderes</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>&amp;Category, with limits of its own</source>
        <translation>&amp;Kategorie mit eigenen Grenzen</translation>
    </message>
    <message>
        <source>New category</source>
        <translation>Neue Kategorie</translation>
    </message>
    <message>
        <source>C&amp;hoice among options</source>
        <translation>&amp;Auswahl unter Optionen</translation>
    </message>
    <message>
        <source>New choice</source>
        <translation>Neue Auswahl</translation>
    </message>
    <message>
        <source>&amp;Allies</source>
        <translation>&amp;Verbündete</translation>
    </message>
    <message>
        <source>New allies</source>
        <translation>Neue Verbündete</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>Neue Einheit</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Neue Option</translation>
    </message>
    <message>
        <source>Discard your changes to this list?</source>
        <translation>Ihre Änderungen an dieser Liste verwerfen?</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Streitmacht</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
</context>
<context>
    <name>forms::LogView</name>
    <message>
        <source>Log of the battle</source>
        <translation>Protokoll der Schlacht</translation>
    </message>
    <message>
        <source>Every move and every die will be written here. Click a line to see it on the map.</source>
        <translation>Jeder Zug und jeder Würfel wird hier notiert. Klicken Sie auf eine Zeile, um sie auf der Karte zu sehen.</translation>
    </message>
</context>
<context>
    <name>forms::ManualWindow</name>
    <message>
        <source>Muster Manual</source>
        <translation>Muster-Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>forms::MapView</name>
    <message>
        <source>Map of the battle</source>
        <translation>Karte der Schlacht</translation>
    </message>
</context>
<context>
    <name>forms::MarchPanel</name>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>&amp;Order:</source>
        <translation>Be&amp;fehl:</translation>
    </message>
    <message>
        <source>The army&apos;s units</source>
        <translation>Die Einheiten der Armee</translation>
    </message>
    <message>
        <source>Regroup…</source>
        <translation>Umgliedern…</translation>
    </message>
    <message>
        <source>Move the selected units to another army here, or to a new one</source>
        <translation>Die gewählten Einheiten in eine andere Armee hier oder in eine neue verlegen</translation>
    </message>
    <message>
        <source>Recruit…</source>
        <translation>Ausheben…</translation>
    </message>
    <message>
        <source>Troops are raised in winter</source>
        <translation>Truppen werden im Winter ausgehoben</translation>
    </message>
    <message>
        <source>Alliances…</source>
        <translation>Bündnisse…</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>The campaign is over. The other tabs tell how it went.</source>
        <translation>Die Kampagne ist vorbei. Die anderen Reiter zeigen ihren Verlauf.</translation>
    </message>
    <message>
        <source>Others have battles to settle. Hand them the screen.</source>
        <translation>Andere haben Schlachten zu entscheiden. Übergeben Sie ihnen den Bildschirm.</translation>
    </message>
    <message>
        <source>The umpire sees every army and every order.</source>
        <translation>Der Schiedsrichter sieht jede Armee und jeden Befehl.</translation>
    </message>
    <message>
        <source>Drag a banner to a province, or choose its order below. Then end the season.</source>
        <translation>Ziehen Sie ein Banner auf eine Provinz oder wählen Sie unten seinen Befehl. Beenden Sie dann die Jahreszeit.</translation>
    </message>
    <message numerus="yes">
        <source>It is winter, the time to recruit. You have %1 to spend, and have ordered %n unit(s).</source>
        <translation>
            <numerusform>Es ist Winter, Zeit zum Ausheben. Sie können %1 ausgeben und haben %n Einheit bestellt.</numerusform>
            <numerusform>Es ist Winter, Zeit zum Ausheben. Sie können %1 ausgeben und haben %n Einheiten bestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation>%1: %2 in %3</translation>
    </message>
    <message>
        <source>%1: %2 in %3, out of supply</source>
        <translation>%1: %2 in %3, ohne Nachschub</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>First select the units and generals to be moved.</source>
        <translation>Wählen Sie zuerst die zu verlegenden Einheiten und Generäle.</translation>
    </message>
    <message>
        <source>A new army</source>
        <translation>Eine neue Armee</translation>
    </message>
    <message>
        <source>Which army are they to join?</source>
        <translation>Zu welcher Armee sollen sie stoßen?</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>Umgliedern</translation>
    </message>
</context>
<context>
    <name>forms::NewBattlePage</name>
    <message>
        <source>Fight a battle</source>
        <translation>Eine Schlacht austragen</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>Start&amp;wert</translation>
    </message>
    <message>
        <source>We will throw &amp;real dice and type them in</source>
        <translation>Wir werfen &amp;echte Würfel und geben sie ein</translation>
    </message>
    <message>
        <source>We will draw real &amp;cards and name them</source>
        <translation>Wir ziehen echte &amp;Karten und nennen sie</translation>
    </message>
    <message>
        <source>&amp;Start the battle</source>
        <translation>&amp;Schlacht beginnen</translation>
    </message>
    <message>
        <source>Open a sa&amp;ved battle…</source>
        <translation>&amp;Gespeicherte Schlacht öffnen…</translation>
    </message>
    <message>
        <source>Bac&amp;k to the battle in hand</source>
        <translation>&amp;Zurück zur laufenden Schlacht</translation>
    </message>
</context>
<context>
    <name>forms::NewCampaignDialog</name>
    <message>
        <source>New Campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Battles &amp;under:</source>
        <translation>Schlachten na&amp;ch:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Startwert:</translation>
    </message>
    <message>
        <source>Who runs each faction</source>
        <translation>Wer jede Partei führt</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>&amp;House rules:</source>
        <translation>&amp;Hausregeln:</translation>
    </message>
</context>
<context>
    <name>forms::NewScenarioDialog</name>
    <message>
        <source>New Scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>My battle</source>
        <translation>Meine Schlacht</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Side at the to&amp;p</source>
        <translation>Seite &amp;oben</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Side at the &amp;bottom</source>
        <translation>Seite &amp;unten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>C&amp;ountry</source>
        <translation>&amp;Landschaft</translation>
    </message>
</context>
<context>
    <name>forms::NewSheetPage</name>
    <message>
        <source>Who won the game?</source>
        <translation>Wer hat das Spiel gewonnen?</translation>
    </message>
    <message>
        <source>Start a sheet, then click each piece to say what became of it. Every sheet is kept in your archive as you go.</source>
        <translation>Beginnen Sie einen Bogen und klicken Sie dann auf jeden Spielstein, um sein Schicksal anzugeben. Jeder Bogen wird laufend in Ihrem Archiv gespeichert.</translation>
    </message>
    <message>
        <source>From a scenario</source>
        <translation>Aus einem Szenario</translation>
    </message>
    <message>
        <source>Score This &amp;Battle</source>
        <translation>Diese &amp;Schlacht werten</translation>
    </message>
    <message>
        <source>V, A or L, then HI, HO, PH, LE, AR, LI, HC, CA, LC or CH; or IEL, AEL, SCH. Generals: T, U, A, I or B, then C or L. Names may be spelt out.</source>
        <translation>V, A oder L, dann HI, HO, PH, LE, AR, LI, HC, CA, LC oder CH; oder IEL, AEL, SCH. Generäle: T, U, A, I oder B, dann C oder L. Namen dürfen ausgeschrieben werden.</translation>
    </message>
    <message>
        <source>Score These &amp;Armies</source>
        <translation>Diese Armeen &amp;werten</translation>
    </message>
    <message>
        <source>From a table</source>
        <translation>Aus einer Tabelle</translation>
    </message>
    <message>
        <source>A CSV, xlsx or ods file with the columns side, unit, count and state.</source>
        <translation>Eine CSV-, xlsx- oder ods-Datei mit den Spalten side, unit, count und state.</translation>
    </message>
    <message>
        <source>Open a &amp;Table…</source>
        <translation>&amp;Tabelle öffnen…</translation>
    </message>
    <message>
        <source>First army</source>
        <translation>Erste Armee</translation>
    </message>
    <message>
        <source>3 x VLE, 9 ALE, 2 AHC, BC (Scipio)</source>
        <translation>3 x VLE, 9 ALE, 2 AHC, BC (Scipio)</translation>
    </message>
    <message>
        <source>Second army</source>
        <translation>Zweite Armee</translation>
    </message>
    <message>
        <source>8 APH, 2 veteran heavy cavalry, IEL, AL</source>
        <translation>8 APH, 2 VHC, IEL, AL</translation>
    </message>
    <message>
        <source>Open a Table</source>
        <translation>Tabelle öffnen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.xlsx *.ods);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>From two Lost Battles armies, typed or pasted</source>
        <translation>Aus zwei Lost-Battles-Armeen, getippt oder eingefügt</translation>
    </message>
    <message>
        <source>Rules of the table</source>
        <translation>Regeln der Tabelle</translation>
    </message>
</context>
<context>
    <name>forms::ObjectiveList</name>
    <message>
        <source>Objectives</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s)</source>
        <translation>
            <numerusform>%1, %n Punkt</numerusform>
            <numerusform>%1, %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Who holds %1</source>
        <translation>Wer hält %1</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keine Seite</translation>
    </message>
</context>
<context>
    <name>forms::OddsGridView</name>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>Attackers are down the side, under the conditions of case A. Double-click a cell for its full odds.</source>
        <translation>Die Angreifer stehen links, unter den Umständen von Fall A. Ein Doppelklick auf eine Zelle zeigt alle Chancen.</translation>
    </message>
    <message>
        <source>All troops against all</source>
        <translation>Alle Truppen gegen alle</translation>
    </message>
    <message>
        <source>Reckoning the odds…</source>
        <translation>Die Chancen werden berechnet…</translation>
    </message>
</context>
<context>
    <name>forms::OddsResults</name>
    <message>
        <source>The chance of each outcome</source>
        <translation>Die Chance jedes Ausgangs</translation>
    </message>
    <message>
        <source>Defender&apos;s losses</source>
        <translation>Verluste des Verteidigers</translation>
    </message>
    <message>
        <source>Defender&apos;s fate</source>
        <translation>Schicksal des Verteidigers</translation>
    </message>
    <message>
        <source>Attacker&apos;s losses</source>
        <translation>Verluste des Angreifers</translation>
    </message>
    <message>
        <source>Attacker&apos;s fate</source>
        <translation>Schicksal des Angreifers</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>%1: mean loss</source>
        <translation>%1: mittlerer Verlust</translation>
    </message>
</context>
<context>
    <name>forms::OddsView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>forms::OddsWorkspace</name>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Case A</source>
        <translation>Fall A</translation>
    </message>
    <message>
        <source>&amp;Compare with case B</source>
        <translation>Mit Fall B &amp;vergleichen</translation>
    </message>
    <message>
        <source>&amp;This combat</source>
        <translation>Dieser &amp;Kampf</translation>
    </message>
    <message>
        <source>&amp;All troops</source>
        <translation>Alle &amp;Truppen</translation>
    </message>
    <message>
        <source>Case B</source>
        <translation>Fall B</translation>
    </message>
    <message>
        <source>Troops and conditions</source>
        <translation>Truppen und Umstände</translation>
    </message>
</context>
<context>
    <name>forms::OrdersPanel</name>
    <message>
        <source>Ne&amp;xt piece</source>
        <translation>Nä&amp;chster Stein</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Möglichkeiten</translation>
    </message>
    <message>
        <source>D&amp;o it</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>End phase</source>
        <translation>Phase beenden</translation>
    </message>
    <message>
        <source>&amp;Leave to computer</source>
        <translation>Dem C&amp;omputer überlassen</translation>
    </message>
    <message>
        <source>The computer plays the rest of this phase for you</source>
        <translation>Der Computer spielt den Rest dieser Phase für Sie</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Genaue Chancen</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) together</source>
        <translation>
            <numerusform>%n Spielstein</numerusform>
            <numerusform>%n Spielsteine gemeinsam</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>Der Verteidiger</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>T&amp;ipp</translation>
    </message>
    <message>
        <source>Show what the strong commander would do</source>
        <translation>Zeigen, was der starke Feldherr täte</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Tipp: %1.</translation>
    </message>
    <message>
        <source>Hint: %1. The other choices should score about as well.</source>
        <translation>Tipp: %1. Die anderen Möglichkeiten dürften etwa ebenso gut abschneiden.</translation>
    </message>
    <message>
        <source>Hint: %1. It should gain about %2 victory points over an average choice.</source>
        <translation>Tipp: %1. Das dürfte etwa %2 Siegpunkte mehr bringen als eine durchschnittliche Wahl.</translation>
    </message>
</context>
<context>
    <name>forms::PackDialog</name>
    <message>
        <source>Pa&amp;rts:</source>
        <translation>Tei&amp;le:</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>&amp;Papier:</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>&amp;Label width:</source>
        <translation>&amp;Etikettenbreite:</translation>
    </message>
    <message>
        <source>As the bases</source>
        <translation>Wie die Basen</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Con&amp;vention:</source>
        <translation>&amp;Veranstaltung:</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Tisch:</translation>
    </message>
    <message>
        <source>Game &amp;master:</source>
        <translation>Sp&amp;ielleiter:</translation>
    </message>
    <message>
        <source>St&amp;arts at:</source>
        <translation>&amp;Beginn:</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Uhrzeit des Beginns</translation>
    </message>
    <message>
        <source>&amp;Hours:</source>
        <translation>St&amp;unden:</translation>
    </message>
    <message>
        <source>Min&amp;utes a turn:</source>
        <translation>&amp;Minuten je Runde:</translation>
    </message>
    <message>
        <source>To fit the time</source>
        <translation>Passend zur Zeit</translation>
    </message>
    <message>
        <source>Pa&amp;ge:</source>
        <translation>Bl&amp;att:</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Convention Pack: %1</source>
        <translation>Spielmappe: %1</translation>
    </message>
    <message>
        <source>Playtesting the battle and laying out the pages…</source>
        <translation>Die Schlacht wird getestet und die Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Tick the parts that you want to print.</source>
        <translation>Kreuzen Sie die Teile an, die Sie drucken möchten.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Pack</source>
        <translation>Die Mappe speichern</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>Saving the pack…</source>
        <translation>Die Mappe wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
</context>
<context>
    <name>forms::PieceGrid</name>
    <message numerus="yes">
        <source>%1, %2: %n point(s) to the enemy</source>
        <translation>
            <numerusform>%1, %2: %n Punkt für den Feind</numerusform>
            <numerusform>%1, %2: %n Punkte für den Feind</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Value of This Piece…</source>
        <translation>&amp;Wert dieses Spielsteins…</translation>
    </message>
</context>
<context>
    <name>forms::PlanPanel</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Edit Campaign</source>
        <translation>Kampagne bearbeiten</translation>
    </message>
</context>
<context>
    <name>forms::PlayerBox</name>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>Who commands %1</source>
        <translation>Wer führt %1</translation>
    </message>
</context>
<context>
    <name>forms::PlaytestCharts</name>
    <message>
        <source>Margin of victory</source>
        <translation>Höhe des Siegs</translation>
    </message>
    <message>
        <source>% of battles</source>
        <translation>% der Schlachten</translation>
    </message>
    <message>
        <source>Length of battle</source>
        <translation>Dauer der Schlacht</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Verlorene Einheiten</translation>
    </message>
    <message>
        <source>Who wins, with 95% intervals</source>
        <translation>Wer gewinnt, mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keine Seite</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>Das Feld</translation>
    </message>
    <message>
        <source>Points by which %1 leads</source>
        <translation>Punktevorsprung von %1</translation>
    </message>
    <message>
        <source>a plot&apos;s name must end in .png.</source>
        <translation>der Name eines Diagramms muss auf .png enden.</translation>
    </message>
</context>
<context>
    <name>forms::PlaytestWorkspace</name>
    <message>
        <source>Playtest</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>&amp;Szenario</translation>
    </message>
    <message>
        <source>&amp;Battles</source>
        <translation>S&amp;chlachten</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>Start&amp;wert</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Course of the battle</source>
        <translation>Verlauf der Schlacht</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>A unit matters by how much more often its side wins when it survives than when it is lost. That shows which losses go with defeat, not that they cause it.</source>
        <translation>Eine Einheit zählt um so viel, wie ihre Seite öfter gewinnt, wenn sie überlebt, als wenn sie verloren geht. Das zeigt, welche Verluste mit der Niederlage einhergehen, nicht dass sie sie verursachen.</translation>
    </message>
    <message>
        <source>Where they fight</source>
        <translation>Wo gekämpft wird</translation>
    </message>
    <message>
        <source>The armies as they start. The darker the ground, the more blows and shots fell on it.</source>
        <translation>Die Armeen zu Beginn. Je dunkler der Boden, desto mehr Hiebe und Schüsse fielen dort.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Ausgleich</translation>
    </message>
    <message>
        <source>Battles fought</source>
        <translation>Ausgetragene Schlachten</translation>
    </message>
    <message>
        <source>Click any bar to watch a battle from it.</source>
        <translation>Klicken Sie auf einen Balken, um eine seiner Schlachten anzusehen.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>S&amp;tarten</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Abb&amp;rechen</translation>
    </message>
    <message>
        <source>&amp;Save Charts as Picture…</source>
        <translation>Diagramme als Bild &amp;speichern…</translation>
    </message>
    <message>
        <source>Who should win?</source>
        <translation>Wer müsste gewinnen?</translation>
    </message>
    <message>
        <source>Press Run, and the computer will fight this battle thousands of times, to show how often each side wins, how long it takes and what it costs.</source>
        <translation>Wählen Sie „Starten“, und der Computer trägt diese Schlacht tausende Male aus, um zu zeigen, wie oft jede Seite gewinnt, wie lange es dauert und was es kostet.</translation>
    </message>
    <message>
        <source>Com&amp;pare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Find Ba&amp;lance</source>
        <translation>Ausgleich &amp;finden</translation>
    </message>
    <message>
        <source>Save Charts</source>
        <translation>Diagramme speichern</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Convention Pac&amp;k…</source>
        <translation>Spiel&amp;mappe…</translation>
    </message>
    <message>
        <source>Th&amp;ought</source>
        <translation>Bedenk&amp;zeit</translation>
    </message>
    <message>
        <source>How much the strong commander tries out in a turn. Less is quicker and weaker.</source>
        <translation>Wie viel der starke Feldherr je Runde erprobt. Weniger ist schneller und schwächer.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>A quarter</source>
        <translation>Ein Viertel</translation>
    </message>
    <message>
        <source>A tenth</source>
        <translation>Ein Zehntel</translation>
    </message>
    <message>
        <source>%v of %m</source>
        <translation>%v von %m</translation>
    </message>
    <message numerus="yes">
        <source>%v of %m, about %n minute(s) to go</source>
        <translation>
            <numerusform>%v von %m, noch etwa %n Minute</numerusform>
            <numerusform>%v von %m, noch etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%v of %m, about %n hour(s) to go</source>
        <translation>
            <numerusform>%v von %m, noch etwa %n Stunde</numerusform>
            <numerusform>%v von %m, noch etwa %n Stunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::ProjectorView</name>
    <message>
        <source>Projector</source>
        <translation>Projektor</translation>
    </message>
    <message>
        <source>Press Esc to close this view.</source>
        <translation>Esc schließt diese Ansicht.</translation>
    </message>
    <message>
        <source>A battle from another version cannot be shown here.</source>
        <translation>Eine Schlacht aus einer anderen Version lässt sich hier nicht zeigen.</translation>
    </message>
</context>
<context>
    <name>forms::ProvincePanel</name>
    <message>
        <source>Province</source>
        <translation>Provinz</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Ground:</source>
        <translation>&amp;Gelände:</translation>
    </message>
    <message>
        <source>&amp;Worth:</source>
        <translation>W&amp;ert:</translation>
    </message>
    <message>
        <source>What it yields in taxes and forage</source>
        <translation>Was sie an Steuern und Verpflegung abwirft</translation>
    </message>
    <message>
        <source>Wa&amp;lls:</source>
        <translation>&amp;Mauern:</translation>
    </message>
    <message>
        <source>With none it falls at once</source>
        <translation>Ohne Mauern fällt sie sofort</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>&amp;Besitzer:</translation>
    </message>
    <message>
        <source>&amp;Place:</source>
        <translation>&amp;Lage:</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>New route to</source>
        <translation>Neuer Weg nach</translation>
    </message>
    <message>
        <source>Kind of route</source>
        <translation>Art des Wegs</translation>
    </message>
    <message>
        <source>Add This Route</source>
        <translation>Diesen Weg anlegen</translation>
    </message>
    <message>
        <source>Remove Route</source>
        <translation>Weg entfernen</translation>
    </message>
    <message>
        <source>Route to</source>
        <translation>Weg nach</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Remove Province</source>
        <translation>Provinz entfernen</translation>
    </message>
    <message>
        <source>Add Province</source>
        <translation>Provinz hinzufügen</translation>
    </message>
    <message>
        <source>Move Province</source>
        <translation>Provinz verschieben</translation>
    </message>
    <message>
        <source>Add Route</source>
        <translation>Weg hinzufügen</translation>
    </message>
    <message>
        <source>No one</source>
        <translation>Niemand</translation>
    </message>
</context>
<context>
    <name>forms::RecordTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Row(s)</source>
        <translation>
            <numerusform>%n Zeile löschen</numerusform>
            <numerusform>%n Zeilen löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose C&amp;olumns…</source>
        <translation>&amp;Spalten wählen…</translation>
    </message>
</context>
<context>
    <name>forms::RecordsWorkspace</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Open the E&amp;xample Archive</source>
        <translation>Das Beis&amp;pielarchiv öffnen</translation>
    </message>
    <message>
        <source>Nothing matches. Clear the search, or choose another view.</source>
        <translation>Nichts passt. Leeren Sie die Suche oder wählen Sie eine andere Ansicht.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Tables and lists (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)</source>
        <translation>Tabellen und Listen (*.csv *.tsv *.txt *.xlsx *.ods);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Export the Rows Shown…</source>
        <translation>Gezeigte Zeilen &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Paste Rows…</source>
        <translation>Zeilen ein&amp;fügen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Not grouped</source>
        <translation>Nicht gruppiert</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Die Tabelle wird gelesen</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Excel workbooks</source>
        <translation>Excel-Arbeitsmappen</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV-Tabellen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln Zeile nach %1 geschrieben.</numerusform>
            <numerusform>%Ln Zeilen nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Ohne Angabe</translation>
    </message>
</context>
<context>
    <name>forms::RecruitDialog</name>
    <message>
        <source>Recruit</source>
        <translation>Ausheben</translation>
    </message>
    <message>
        <source>Raise them &amp;in:</source>
        <translation>Ausheben &amp;in:</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>&amp;Vorschlagen</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Raise here</source>
        <translation>Hier ausheben</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>This faction has no list to recruit from. Give it one in the editor.</source>
        <translation>Diese Partei hat keine Liste zum Ausheben. Geben Sie ihr im Editor eine.</translation>
    </message>
    <message>
        <source>They cost %1, of the %2 in your treasury.</source>
        <translation>Sie kosten %1 von den %2 in Ihrer Kasse.</translation>
    </message>
</context>
<context>
    <name>forms::ReportPage</name>
    <message>
        <source>&amp;Report for:</source>
        <translation>Be&amp;richt für:</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save for Mailing…</source>
        <translation>Zum Versenden speichern…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>The umpire</source>
        <translation>Der Schiedsrichter</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
</context>
<context>
    <name>forms::ResultDialog</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>T&amp;urns played:</source>
        <translation>Gespielte R&amp;unden:</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Nicht gezählt</translation>
    </message>
</context>
<context>
    <name>forms::ResultsPage</name>
    <message>
        <source>No game has a result yet.

Choose one under Games, and press Enter Result.</source>
        <translation>Noch hat kein Spiel ein Ergebnis.

Wählen Sie eines unter „Spiele“ und dann „Ergebnis“.</translation>
    </message>
    <message>
        <source>Players, by margin with the handicap</source>
        <translation>Spieler nach Vorsprung mit Handicap</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Two-game matches, with sides swapped</source>
        <translation>Matches aus zwei Spielen mit getauschten Seiten</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matches</translation>
    </message>
    <message>
        <source>Results against the playtest</source>
        <translation>Ergebnisse im Vergleich zum Testspiel</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Edit a game to say who played it.</source>
        <translation>Ändern Sie ein Spiel, um anzugeben, wer es gespielt hat.</translation>
    </message>
</context>
<context>
    <name>forms::RulesWorkspace</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>Find a figure</source>
        <translation>Wert suchen</translation>
    </message>
    <message>
        <source>Find a figure, or a mark</source>
        <translation>Wert oder Herkunft suchen</translation>
    </message>
    <message>
        <source>Double-click a value to change it, which makes it a house rule. If you own the book and have typed in its figure, set &quot;Comes from&quot; to source.</source>
        <translation>Ein Doppelklick ändert einen Wert und macht ihn zur Hausregel. Wenn Sie das Buch besitzen und seinen Wert eingetragen haben, setzen Sie „Herkunft“ auf Quelle.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;New House Rules…</source>
        <translation>&amp;Neue Hausregeln…</translation>
    </message>
    <message>
        <source>My house rules</source>
        <translation>Meine Hausregeln</translation>
    </message>
    <message>
        <source>New House Rules</source>
        <translation>Neue Hausregeln</translation>
    </message>
    <message>
        <source>&amp;Rename House Rules…</source>
        <translation>Hausregeln &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Rename House Rules</source>
        <translation>Hausregeln umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete House Rules</source>
        <translation>Hausregeln &amp;löschen</translation>
    </message>
    <message>
        <source>Delete House Rules</source>
        <translation>Hausregeln löschen</translation>
    </message>
    <message>
        <source>&amp;Import House Rules…</source>
        <translation>Hausregeln &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export House Rules…</source>
        <translation>Hausregeln &amp;exportieren…</translation>
    </message>
    <message>
        <source>Restore the &amp;Published Figure</source>
        <translation>&amp;Ursprünglichen Wert wiederherstellen</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Change Figure</source>
        <translation>Wert ändern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Import House Rules</source>
        <translation>Hausregeln importieren</translation>
    </message>
    <message>
        <source>House rules (*.toml)</source>
        <translation>Hausregeln (*.toml)</translation>
    </message>
    <message>
        <source>Export House Rules</source>
        <translation>Hausregeln exportieren</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
</context>
<context>
    <name>forms::RunDialog</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>&amp;Scenario:</source>
        <translation>&amp;Szenario:</translation>
    </message>
    <message>
        <source>&amp;House rules:</source>
        <translation>&amp;Hausregeln:</translation>
    </message>
    <message>
        <source>&amp;When:</source>
        <translation>&amp;Wann:</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Tisch:</translation>
    </message>
    <message>
        <source>&amp;Minutes a turn:</source>
        <translation>&amp;Minuten je Runde:</translation>
    </message>
    <message>
        <source>&amp;Fewest players:</source>
        <translation>Spieler m&amp;indestens:</translation>
    </message>
    <message>
        <source>Most pla&amp;yers:</source>
        <translation>Spieler hö&amp;chstens:</translation>
    </message>
    <message>
        <source>Pe&amp;riod:</source>
        <translation>E&amp;poche:</translation>
    </message>
    <message>
        <source>Sca&amp;le:</source>
        <translation>M&amp;aßstab:</translation>
    </message>
    <message>
        <source>15 mm</source>
        <translation>15 mm</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Beschreibung:</translation>
    </message>
    <message>
        <source>&amp;Players, with commas between any who share a command:</source>
        <translation>Spie&amp;ler, mit Kommas zwischen denen, die ein Kommando teilen:</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>A game that has a result keeps its scenario.</source>
        <translation>Ein Spiel mit Ergebnis behält sein Szenario.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation>Noch kein Tisch</translation>
    </message>
    <message>
        <source>Players of %1, %2</source>
        <translation>Spieler von %1, %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>forms::SavedBattlesDialog</name>
    <message>
        <source>Saved Battles</source>
        <translation>Gespeicherte Schlachten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Saved battles</source>
        <translation>Gespeicherte Schlachten</translation>
    </message>
    <message>
        <source>No battles to show. Save Battle keeps the one in hand here.</source>
        <translation>Keine Schlachten vorhanden. „Schlacht speichern“ legt die laufende hier ab.</translation>
    </message>
    <message>
        <source>F2 changes a name or remarks, and Delete removes a battle.</source>
        <translation>F2 ändert Name oder Bemerkungen, Entf löscht eine Schlacht.</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>Löschen &amp;rückgängig</translation>
    </message>
</context>
<context>
    <name>forms::ScenarioBox</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>forms::ScenarioEditor</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n unit(s))</source>
        <translation>
            <numerusform>%1 (%n Einheit)</numerusform>
            <numerusform>%1 (%n Einheiten)</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to fight: %1 against %2. Every change is saved in your archive.</source>
        <translation>Kampfbereit: %1 gegen %2. Jede Änderung wird in Ihrem Archiv gespeichert.</translation>
    </message>
</context>
<context>
    <name>forms::ScenarioPreview</name>
    <message>
        <source>Briefing</source>
        <translation>Einweisung</translation>
    </message>
</context>
<context>
    <name>forms::ScenarioShelf</name>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>New Scenario…</source>
        <translation>Neues Szenario…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Einweisung</translation>
    </message>
    <message>
        <source>Your scenarios</source>
        <translation>Ihre Szenarien</translation>
    </message>
    <message>
        <source>None yet. Start one, or copy one below.</source>
        <translation>Noch keine. Beginnen Sie eines oder kopieren Sie unten eines.</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Convention Pack…</source>
        <translation>Spielmappe…</translation>
    </message>
</context>
<context>
    <name>forms::SchedulePage</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>No game clashes with another, or outgrows its table or its time.</source>
        <translation>Kein Spiel kollidiert mit einem anderen oder sprengt seinen Tisch oder seine Zeit.</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>This event has no games yet. Press Add Game to choose one.</source>
        <translation>Diese Veranstaltung hat noch keine Spiele. Wählen Sie „Neues Spiel“.</translation>
    </message>
</context>
<context>
    <name>forms::ScoreWorkspace</name>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Wertungsbogen</translation>
    </message>
    <message>
        <source>New sheet</source>
        <translation>Neuer Bogen</translation>
    </message>
    <message>
        <source>Army calculator</source>
        <translation>Armeerechner</translation>
    </message>
    <message>
        <source>&amp;New Score Sheet</source>
        <translation>&amp;Neuer Wertungsbogen</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Delete Sheet</source>
        <translation>Bogen &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Score Sheet</source>
        <translation>Wertungsbogen löschen</translation>
    </message>
    <message>
        <source>New Score Sheet</source>
        <translation>Neuer Wertungsbogen</translation>
    </message>
    <message>
        <source>The score has been copied as text.</source>
        <translation>Die Wertung wurde als Text kopiert.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>forms::SeedEdit</name>
    <message>
        <source>a fresh one</source>
        <translation>ein neuer</translation>
    </message>
    <message>
        <source>The same seed gives the same dice</source>
        <translation>Derselbe Startwert ergibt dieselben Würfel</translation>
    </message>
</context>
<context>
    <name>forms::SettingsForm</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>forms::SheetPage</name>
    <message>
        <source>S&amp;heet:</source>
        <translation>Bo&amp;gen:</translation>
    </message>
    <message>
        <source>Values and &amp;Grades…</source>
        <translation>Werte und &amp;Stufen…</translation>
    </message>
    <message>
        <source>A click sets:</source>
        <translation>Ein Klick setzt:</translation>
    </message>
    <message>
        <source>Who held the f&amp;ield:</source>
        <translation>Das &amp;Feld behauptete:</translation>
    </message>
    <message>
        <source>the next state</source>
        <translation>den nächsten Zustand</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1, fighting value %2</source>
        <translation>%1, Kampfwert %2</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keine Seite</translation>
    </message>
    <message>
        <source>Mark Piece</source>
        <translation>Spielstein markieren</translation>
    </message>
    <message>
        <source>Record Field</source>
        <translation>Feld vermerken</translation>
    </message>
    <message>
        <source>Value of a Piece</source>
        <translation>Wert eines Spielsteins</translation>
    </message>
    <message>
        <source>Its fighting value, which is also what it scores:</source>
        <translation>Sein Kampfwert, der auch in der Wertung zählt:</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Wert ändern</translation>
    </message>
    <message>
        <source>Change Values and Grades</source>
        <translation>Werte und Stufen ändern</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nicht vermerkt</translation>
    </message>
    <message>
        <source>Record Objective</source>
        <translation>Ziel vermerken</translation>
    </message>
    <message>
        <source>Throw away the marks on this sheet?</source>
        <translation>Die Markierungen auf diesem Bogen verwerfen?</translation>
    </message>
</context>
<context>
    <name>forms::Shell</name>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Muster</source>
        <translation>Ü&amp;ber Muster</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>About Muster</source>
        <translation>Über Muster</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Muster %1&lt;/h3&gt;&lt;p&gt;Rule books, armies and battles for historical wargamers.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;&lt;p&gt;The German and French texts are machine-translated.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Muster %1&lt;/h3&gt;&lt;p&gt;Regelbücher, Armeen und Schlachten für historische Tabletop-Spieler.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3 oder später. Ohne jede Gewährleistung.&lt;/p&gt;&lt;p&gt;Die deutschen und französischen Texte sind maschinell übersetzt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Measure in &amp;Centimetres</source>
        <translation>In &amp;Zentimetern messen</translation>
    </message>
    <message>
        <source>&amp;Next Workspace</source>
        <translation>&amp;Nächster Arbeitsbereich</translation>
    </message>
    <message>
        <source>&amp;Previous Workspace</source>
        <translation>&amp;Voriger Arbeitsbereich</translation>
    </message>
</context>
<context>
    <name>forms::ShowDialog</name>
    <message>
        <source>Event</source>
        <translation>Veranstaltung</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Venue:</source>
        <translation>&amp;Ort:</translation>
    </message>
    <message>
        <source>&amp;Game master:</source>
        <translation>Sp&amp;ielleiter:</translation>
    </message>
    <message>
        <source>&amp;Club:</source>
        <translation>&amp;Club:</translation>
    </message>
    <message>
        <source>&amp;Ages:</source>
        <translation>&amp;Alter:</translation>
    </message>
    <message>
        <source>Days and time slots</source>
        <translation>Tage und Zeitfenster</translation>
    </message>
    <message>
        <source>Time slots</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Add &amp;Slot</source>
        <translation>Neues &amp;Zeitfenster</translation>
    </message>
    <message>
        <source>Add &amp;Day</source>
        <translation>Neuer Ta&amp;g</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tische</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Add &amp;Table</source>
        <translation>Neuer &amp;Tisch</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source> ft</source>
        <translation> Fuß</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>ddd d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>forms::SideBox</name>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>%1 (top)</source>
        <translation>%1 (oben)</translation>
    </message>
    <message>
        <source>%1 (bottom)</source>
        <translation>%1 (unten)</translation>
    </message>
</context>
<context>
    <name>forms::SidesPanel</name>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Kommandos</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Aufteilen</translation>
    </message>
    <message>
        <source>Share this side among so many players, from left to right.</source>
        <translation>Diese Seite von links nach rechts auf so viele Spieler verteilen.</translation>
    </message>
    <message>
        <source>From Selected Units</source>
        <translation>Aus gewählten Einheiten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Divide into Commands</source>
        <translation>In Kommandos aufteilen</translation>
    </message>
    <message>
        <source>Remove Command</source>
        <translation>Kommando entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Briefing for this side alone</source>
        <translation>Einweisung nur für diese Seite</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Briefing for its player alone</source>
        <translation>Einweisung nur für seinen Spieler</translation>
    </message>
    <message>
        <source>Form a Command</source>
        <translation>Kommando bilden</translation>
    </message>
    <message>
        <source>Detachment</source>
        <translation>Abteilung</translation>
    </message>
</context>
<context>
    <name>forms::TableResultDialog</name>
    <message>
        <source>Result from the Table</source>
        <translation>Ergebnis vom Tisch</translation>
    </message>
    <message>
        <source>Mark each piece as it ended the game, and say who holds the field.</source>
        <translation>Markieren Sie jeden Spielstein, wie er das Spiel beendete, und geben Sie an, wer das Feld behauptet.</translation>
    </message>
    <message>
        <source>&amp;Record the Result</source>
        <translation>&amp;Ergebnis eintragen</translation>
    </message>
</context>
<context>
    <name>forms::TermsDialog</name>
    <message>
        <source>Values and Grades</source>
        <translation>Werte und Stufen</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;First side:</source>
        <translation>&amp;Erste Seite:</translation>
    </message>
    <message>
        <source>&amp;Second side:</source>
        <translation>&amp;Zweite Seite:</translation>
    </message>
    <message>
        <source>Set the &amp;handicap by number, not by formula</source>
        <translation>Das &amp;Handicap als Zahl statt nach Formel festlegen</translation>
    </message>
    <message>
        <source>&amp;Goes to:</source>
        <translation>&amp;Geht an:</translation>
    </message>
    <message>
        <source>&amp;Points:</source>
        <translation>&amp;Punkte:</translation>
    </message>
    <message>
        <source>Least margin for a victory</source>
        <translation>Mindestvorsprung für einen Sieg</translation>
    </message>
    <message>
        <source>&amp;Narrow:</source>
        <translation>&amp;Knapp:</translation>
    </message>
    <message>
        <source>C&amp;lear:</source>
        <translation>K&amp;lar:</translation>
    </message>
    <message>
        <source>&amp;Major:</source>
        <translation>G&amp;roß:</translation>
    </message>
    <message>
        <source>St&amp;unning:</source>
        <translation>Über&amp;wältigend:</translation>
    </message>
    <message>
        <source>Values of the pieces</source>
        <translation>Werte der Spielsteine</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Spielstein</translation>
    </message>
    <message>
        <source>Fighting value</source>
        <translation>Kampfwert</translation>
    </message>
    <message>
        <source>Scored as</source>
        <translation>Gewertet als</translation>
    </message>
</context>
<context>
    <name>forms::TerrainPanel</name>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Kind of country</source>
        <translation>Art der Landschaft</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Lay fresh terrain of this kind, in place of all that there is.</source>
        <translation>Neues Gelände dieser Art anstelle des gesamten bisherigen legen.</translation>
    </message>
    <message>
        <source>Kind of terrain</source>
        <translation>Geländeart</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Terrain features</source>
        <translation>Geländestücke</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Oval</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Freihand</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>These rules are played on open ground.</source>
        <translation>Diese Regeln werden auf offenem Gelände gespielt.</translation>
    </message>
    <message>
        <source>Press Draw and drag on the map. With Draw off, drag a feature to move it.</source>
        <translation>Wählen Sie „Zeichnen“ und ziehen Sie über die Karte. Ohne „Zeichnen“ verschiebt Ziehen ein Geländestück.</translation>
    </message>
    <message>
        <source>Press Draw, then click or drag across the map. Open ground rubs out.</source>
        <translation>Wählen Sie „Zeichnen“ und klicken oder ziehen Sie dann über die Karte. Offenes Gelände radiert.</translation>
    </message>
    <message>
        <source>Table width (%1)</source>
        <translation>Tischbreite (%1)</translation>
    </message>
    <message>
        <source>Table depth (%1)</source>
        <translation>Tischtiefe (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Generate Terrain</source>
        <translation>Gelände erzeugen</translation>
    </message>
</context>
<context>
    <name>forms::TheatrePage</name>
    <message>
        <source>News</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>News comes when a season ends.</source>
        <translation>Nachrichten kommen am Ende einer Jahreszeit.</translation>
    </message>
</context>
<context>
    <name>forms::TroopsPanel</name>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Number of units</source>
        <translation>Anzahl der Einheiten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add General</source>
        <translation>Neuer General</translation>
    </message>
    <message>
        <source>He joins the selected unit, or the best placed.</source>
        <translation>Er schließt sich der gewählten oder der am besten stehenden Einheit an.</translation>
    </message>
    <message>
        <source>Army…</source>
        <translation>Armee…</translation>
    </message>
    <message>
        <source>Bring in one of your armies, or one from a list, in place of this side&apos;s troops.</source>
        <translation>Eine Ihrer Armeen oder eine aus einer Liste anstelle der Truppen dieser Seite holen.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Draw this side up: skirmishers in front, foot in the centre, horse on the wings.</source>
        <translation>Diese Seite aufstellen: Plänkler vorn, Fußvolk im Zentrum, Reiter auf den Flügeln.</translation>
    </message>
    <message>
        <source>Units and generals</source>
        <translation>Einheiten und Generäle</translation>
    </message>
    <message>
        <source>Drag a unit to move it, or a box round several. The knob turns them. Drop a general on the unit that he is to lead.</source>
        <translation>Ziehen Sie eine Einheit, um sie zu bewegen, oder rahmen Sie mehrere ein. Der Griff dreht sie. Legen Sie einen General auf die Einheit, die er führen soll.</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>in ambush</source>
        <translation>im Hinterhalt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Arrives on turn</source>
        <translation>Trifft ein in Runde</translation>
    </message>
    <message>
        <source>There at the start</source>
        <translation>Von Beginn an da</translation>
    </message>
    <message>
        <source>In ambush, unknown to the enemy</source>
        <translation>Im Hinterhalt, dem Feind unbekannt</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>Add Troops</source>
        <translation>Truppen hinzufügen</translation>
    </message>
</context>
<context>
    <name>forms::UnitBox</name>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1: </translation>
    </message>
    <message>
        <source>%1: usual</source>
        <translation>%1: üblich</translation>
    </message>
</context>
<context>
    <name>forms::UnitPane</name>
    <message>
        <source>Double-click a unit in the list to add it.

Select one in the army to choose its options and its command.</source>
        <translation>Ein Doppelklick auf eine Einheit der Liste fügt sie hinzu.

Wählen Sie eine in der Armee, um ihre Optionen und ihr Kommando festzulegen.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>&amp;Kommando:</translation>
    </message>
    <message>
        <source>Fi&amp;gures:</source>
        <translation>Fi&amp;guren:</translation>
    </message>
    <message>
        <source>What goes on the table for one such unit. It does not change the cost.</source>
        <translation>Was für eine solche Einheit auf den Tisch kommt. Die Kosten ändert das nicht.</translation>
    </message>
    <message>
        <source>Troop class</source>
        <translation>Truppenklasse</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Anz.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Name a command</source>
        <translation>Kommando benennen</translation>
    </message>
    <message>
        <source>Rename Unit</source>
        <translation>Einheit umbenennen</translation>
    </message>
    <message>
        <source>Set Troop Class</source>
        <translation>Truppenklasse setzen</translation>
    </message>
    <message>
        <source>Set Figures</source>
        <translation>Figuren setzen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Change Unit</source>
        <translation>Einheit ändern</translation>
    </message>
    <message>
        <source>Set Command</source>
        <translation>Kommando setzen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
</context>
<context>
    <name>forms::UnitPicker</name>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
</context>
<context>
    <name>forms::UnitsPage</name>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>The unit&apos;s history</source>
        <translation>Die Geschichte der Einheit</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Straggling</source>
        <translation>Versprengt</translation>
    </message>
    <message>
        <source>Nothing has befallen it yet.</source>
        <translation>Noch ist ihr nichts widerfahren.</translation>
    </message>
</context>
<context>
    <name>forms::VerdictPanel</name>
    <message>
        <source>What would have changed the verdict</source>
        <translation>Was das Urteil geändert hätte</translation>
    </message>
    <message>
        <source>Where the points came from</source>
        <translation>Woher die Punkte kamen</translation>
    </message>
    <message>
        <source>Points for</source>
        <translation>Punkte für</translation>
    </message>
</context>
<context>
    <name>forms::WarPanel</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Batt&amp;les under:</source>
        <translation>Sch&amp;lachten nach:</translation>
    </message>
    <message>
        <source>First &amp;year:</source>
        <translation>Erstes &amp;Jahr:</translation>
    </message>
    <message>
        <source>Years BC are negative</source>
        <translation>Jahre v. Chr. sind negativ</translation>
    </message>
    <message>
        <source>Yea&amp;rs:</source>
        <translation>Jah&amp;re:</translation>
    </message>
    <message>
        <source>&amp;Briefing:</source>
        <translation>&amp;Einweisung:</translation>
    </message>
    <message>
        <source>Picture Under the Map…</source>
        <translation>Bild unter der Karte…</translation>
    </message>
    <message>
        <source>No Picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>The campaign&apos;s figures. Double-click one to change it.</source>
        <translation>Die Werte der Kampagne. Ein Doppelklick ändert einen.</translation>
    </message>
    <message>
        <source>The campaign&apos;s figures</source>
        <translation>Die Werte der Kampagne</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Change Figure</source>
        <translation>Wert ändern</translation>
    </message>
    <message>
        <source>Edit Briefing</source>
        <translation>Einweisung bearbeiten</translation>
    </message>
    <message>
        <source>Picture Under the Map</source>
        <translation>Bild unter der Karte</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>this cannot be read as a picture. Save it as PNG or JPEG.</source>
        <translation>dies lässt sich nicht als Bild lesen. Speichern Sie es als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Das Bild wird gelesen…</translation>
    </message>
    <message>
        <source>Set Picture</source>
        <translation>Bild festlegen</translation>
    </message>
    <message>
        <source>&amp;House rules:</source>
        <translation>&amp;Hausregeln:</translation>
    </message>
</context>
<context>
    <name>forms::Workspace</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>forms::YearsField</name>
    <message>
        <source>Only from</source>
        <translation>Nur von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Years BC are negative.</source>
        <translation>Jahre v. Chr. sind negativ.</translation>
    </message>
    <message>
        <source>First year</source>
        <translation>Erstes Jahr</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letztes Jahr</translation>
    </message>
</context>
<context>
    <name>model::Archive</name>
    <message>
        <source>another copy of Muster has this archive open, so it can be read but not changed. Close the other copy first.</source>
        <translation>ein anderes Muster hat dieses Archiv geöffnet; es lässt sich lesen, aber nicht ändern. Schließen Sie zuerst das andere.</translation>
    </message>
    <message>
        <source>the archive cannot be changed, because its folder is read-only or the disk is full.</source>
        <translation>das Archiv lässt sich nicht ändern, weil sein Ordner schreibgeschützt oder der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>the backup cannot be put back (%1).</source>
        <translation>die Sicherung lässt sich nicht zurückspielen (%1).</translation>
    </message>
    <message>
        <source>No archive is open. Open or restore one from the File menu.</source>
        <translation>Kein Archiv ist geöffnet. Öffnen Sie eines im Menü „Datei“ oder stellen Sie eines wieder her.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>this backup is damaged. Try an earlier one.</source>
        <translation>diese Sicherung ist beschädigt. Versuchen Sie eine ältere.</translation>
    </message>
</context>
<context>
    <name>model::FiguresModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Key in files</source>
        <translation>Schlüssel in Dateien</translation>
    </message>
    <message>
        <source>%1 is not a length.</source>
        <translation>%1 ist keine Länge.</translation>
    </message>
</context>
<context>
    <name>model::OpenScenario</name>
    <message>
        <source>That scenario is no longer in the archive.</source>
        <translation>Dieses Szenario ist nicht mehr im Archiv.</translation>
    </message>
</context>
<context>
    <name>model::RecordModel</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>model::SurveyModel</name>
    <message>
        <source>%1 of %2 mm</source>
        <translation>%1 zu %2 mm</translation>
    </message>
    <message>
        <source>%1 of any size</source>
        <translation>%1 beliebiger Größe</translation>
    </message>
    <message>
        <source>Units with no rebasing: %1. Units once all are based to suit: %2.</source>
        <translation>Einheiten ohne Umbasieren: %1. Einheiten, wenn alle passend basiert sind: %2.</translation>
    </message>
    <message>
        <source>No bases to buy.</source>
        <translation>Keine Basen zu kaufen.</translation>
    </message>
    <message>
        <source>Bases to buy: %1.</source>
        <translation>Zu kaufende Basen: %1.</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basiert auf</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Bases to buy</source>
        <translation>Zu kaufende Basen</translation>
    </message>
</context>
<context>
    <name>model::UnitRecordsModel</name>
    <message>
        <source>too few to say</source>
        <translation>zu wenige Fälle</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Fights in</source>
        <translation>Kämpft in</translation>
    </message>
    <message>
        <source>Lost in</source>
        <translation>Verloren in</translation>
    </message>
    <message>
        <source>Matters by</source>
        <translation>Zählt um</translation>
    </message>
</context>
<context>
    <name>model::campaign::OpenCampaign</name>
    <message>
        <source>New Campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>Delete Campaign</source>
        <translation>Kampagne löschen</translation>
    </message>
</context>
</TS>
