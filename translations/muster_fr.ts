<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>there is nothing to undo.</source>
        <translation>il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>there is nothing to redo.</source>
        <translation>il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undo the last edit of the archive, such as an import.</source>
        <translation>Annuler la dernière modification de l’archive, par exemple un import.</translation>
    </message>
    <message>
        <source>Redo the edit that was last undone.</source>
        <translation>Rétablir la dernière modification annulée.</translation>
    </message>
    <message>
        <source>This command does not take %1. %2</source>
        <translation>Cette commande n’accepte pas %1. %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Coûts</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>Cost an army, and check it against its list.</source>
        <translation>Chiffrer une armée et la contrôler d’après sa liste.</translation>
    </message>
    <message>
        <source>An army in the archive.</source>
        <translation>Une armée de l’archive.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not %4.</source>
        <translation>--%1 attend un nombre entier de %2 à %3, et non %4.</translation>
    </message>
    <message>
        <source>this is another kind of file, so it has not been replaced. Choose a name that ends in %1.</source>
        <translation>ce fichier est d’un autre type&#xa0;; il n’a donc pas été remplacé. Choisissez un nom finissant par %1.</translation>
    </message>
    <message>
        <source>Write books or figures as a table that imports again unchanged.</source>
        <translation>Écrire les livres ou les figurines dans un tableau réimportable tel quel.</translation>
    </message>
    <message>
        <source>A .csv or .xlsx file.</source>
        <translation>Un fichier .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>there is no such archive, so %1 has been left as it is.</source>
        <translation>cette archive n’existe pas&#xa0;; %1 reste donc inchangé.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>%n ligne écrite dans %1.</numerusform>
            <numerusform>%n lignes écrites dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring a file into the archive, all of it or none.</source>
        <translation>Faire entrer un fichier dans l’archive, en entier ou pas du tout.</translation>
    </message>
    <message>
        <source>What to read.</source>
        <translation>Ce qu’il faut lire.</translation>
    </message>
    <message>
        <source>List what the archive holds.</source>
        <translation>Lister le contenu de l’archive.</translation>
    </message>
    <message>
        <source>Only those with all of these words.</source>
        <translation>Seulement ce qui contient tous ces mots.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTE</translation>
    </message>
    <message>
        <source>--scale takes a scale such as 15mm or 1/72, not %1.</source>
        <translation>--scale attend une échelle comme 15mm ou 1/72, et non %1.</translation>
    </message>
    <message>
        <source>Say which figures to take from which box, and what is missing.</source>
        <translation>Indiquer quelles figurines prendre dans quelle boîte, et ce qui manque.</translation>
    </message>
    <message>
        <source>Left out, it says which scenarios you could put on.</source>
        <translation>Sans cet argument, indique les scénarios que vous pourriez monter.</translation>
    </message>
    <message>
        <source>Use this scale, not the one that serves best.</source>
        <translation>Utiliser cette échelle plutôt que la mieux adaptée.</translation>
    </message>
    <message>
        <source>SCALE</source>
        <translation>ÉCHELLE</translation>
    </message>
    <message>
        <source>Use only painted figures.</source>
        <translation>N’utiliser que des figurines peintes.</translation>
    </message>
    <message>
        <source>Let figures of any nation or period serve.</source>
        <translation>Accepter des figurines de toute nation ou période.</translation>
    </message>
    <message>
        <source>Also allow these, as in pikes=heavy-foot,Gallic=Spanish.</source>
        <translation>Accepter aussi ceci, par exemple pikes=heavy-foot,Gallic=Spanish.</translation>
    </message>
    <message>
        <source>USED=NEEDED</source>
        <translation>UTILISÉ=REQUIS</translation>
    </message>
    <message>
        <source>The campaign has no faction %1. %2</source>
        <translation>La campagne n’a pas de faction %1. %2</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Provinces</source>
        <translation>Provinces</translation>
    </message>
    <message>
        <source>Prestige</source>
        <translation>Prestige</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>%1. %2. Seed %3.</source>
        <translation>%1. %2. Graine %3.</translation>
    </message>
    <message>
        <source>Give a template and then a name for the campaign.</source>
        <translation>Indiquez un modèle, puis un nom pour la campagne.</translation>
    </message>
    <message>
        <source>Give one name, in quotation marks if it has spaces.</source>
        <translation>Indiquez un seul nom, entre guillemets s’il contient des espaces.</translation>
    </message>
    <message>
        <source>Play Season</source>
        <translation>Jouer la saison</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Start a campaign, let the computer play it, or show how it stands.</source>
        <translation>Commencer une campagne, la faire jouer par l’ordinateur, ou montrer où elle en est.</translation>
    </message>
    <message>
        <source>A campaign in the archive. For a new one, its template: %1, or a TOML file.</source>
        <translation>Une campagne de l’archive. Pour une nouvelle, son modèle&#xa0;: %1, ou un fichier TOML.</translation>
    </message>
    <message>
        <source>What to call a new campaign.</source>
        <translation>Le nom d’une nouvelle campagne.</translation>
    </message>
    <message>
        <source>Play so many seasons, and not to the end.</source>
        <translation>Jouer tant de saisons, et non jusqu’à la fin.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Fight a new campaign&apos;s battles under these rules.</source>
        <translation>Livrer les batailles d’une nouvelle campagne avec ces règles.</translation>
    </message>
    <message>
        <source>SET</source>
        <translation>JEU</translation>
    </message>
    <message>
        <source>Tell only what this faction knows.</source>
        <translation>Ne dire que ce que sait cette faction.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>Say which event. &quot;muster event&quot; lists them.</source>
        <translation>Indiquez l’événement. &quot;muster event&quot; les liste.</translation>
    </message>
    <message>
        <source>Show an event&apos;s games, warnings and results.</source>
        <translation>Montrer les parties, les avertissements et les résultats d’un événement.</translation>
    </message>
    <message>
        <source>Its name in the archive. Left out, it lists them.</source>
        <translation>Son nom dans l’archive. À défaut, ils sont listés.</translation>
    </message>
    <message>
        <source>Print the listing for the organisers instead.</source>
        <translation>Afficher plutôt l’annonce pour les organisateurs.</translation>
    </message>
    <message>
        <source>Also write its games as an iCalendar file.</source>
        <translation>Écrire aussi ses parties dans un fichier iCalendar.</translation>
    </message>
    <message>
        <source>FILE.ics</source>
        <translation>FICHIER.ics</translation>
    </message>
    <message>
        <source>Only a new campaign takes --%1.</source>
        <translation>Seule une nouvelle campagne accepte --%1.</translation>
    </message>
</context>
<context>
    <name>ArmyBattle</name>
    <message>
        <source>give %1 a troop class first.</source>
        <translation>donnez d’abord une classe de troupe à %1.</translation>
    </message>
    <message>
        <source>it is over the limit of %1 units.</source>
        <translation>la limite de %1 unités est dépassée.</translation>
    </message>
    <message>
        <source>the army has no units to fight with.</source>
        <translation>l’armée n’a aucune unité pour combattre.</translation>
    </message>
</context>
<context>
    <name>ArmyCheck</name>
    <message>
        <source>%1 is not in the list.</source>
        <translation>%1 ne figure pas dans la liste.</translation>
    </message>
    <message>
        <source>The army costs %1, which is %2 over its limit of %3.</source>
        <translation>L’armée coûte %1, soit %2 de plus que sa limite de %3.</translation>
    </message>
    <message>
        <source>Not checked for %1: %2</source>
        <translation>Non contrôlé pour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 cannot be taken in %2.</source>
        <translation>%1 ne peut pas être pris en %2.</translation>
    </message>
    <message>
        <source>%1 cannot be taken with the army&apos;s other choices.</source>
        <translation>%1 ne peut pas être pris avec les autres choix de l’armée.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%1 % de %2</translation>
    </message>
    <message>
        <source>%1: %2 has %3, but may have at most %4.</source>
        <translation>%1&#xa0;: %2 en a %3, mais le maximum est %4.</translation>
    </message>
    <message>
        <source>%1: %2 has %3, but needs at least %4.</source>
        <translation>%1&#xa0;: %2 en a %3, mais le minimum est %4.</translation>
    </message>
    <message>
        <source>the army</source>
        <translation>l’armée</translation>
    </message>
    <message>
        <source>%1 has no general.</source>
        <translation>%1 n’a pas de général.</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Conforme</translation>
    </message>
    <message>
        <source>Not fully checked</source>
        <translation>Contrôle incomplet</translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>Non conforme</translation>
    </message>
</context>
<context>
    <name>ArmyChoice</name>
    <message>
        <source>%1 — your army</source>
        <translation>%1 — votre armée</translation>
    </message>
    <message>
        <source>%1 — a usual army from the list (%2)</source>
        <translation>%1 — une armée type de la liste (%2)</translation>
    </message>
    <message>
        <source>Which army is to take the place of this side&apos;s troops?</source>
        <translation>Quelle armée doit remplacer les troupes de ce camp&#xa0;?</translation>
    </message>
    <message>
        <source>Mustering the army…</source>
        <translation>Levée de l’armée…</translation>
    </message>
</context>
<context>
    <name>ArmyEdits</name>
    <message>
        <source>An army is limited to %1 units.</source>
        <translation>Une armée est limitée à %1 unités.</translation>
    </message>
    <message>
        <source>%1 is no longer in the list.</source>
        <translation>%1 ne figure plus dans la liste.</translation>
    </message>
    <message>
        <source>%1 now costs %2, not %3.</source>
        <translation>%1 coûte maintenant %2 au lieu de %3.</translation>
    </message>
</context>
<context>
    <name>ArmyJson</name>
    <message>
        <source>the army or list is damaged.</source>
        <translation>l’armée ou la liste est endommagée.</translation>
    </message>
    <message>
        <source>this was saved by a newer version of Muster.</source>
        <translation>ceci a été enregistré par une version plus récente de Muster.</translation>
    </message>
    <message>
        <source>the links from %1 lead back to it, in a cycle.</source>
        <translation>les liens partant de %1 y ramènent, en boucle.</translation>
    </message>
    <message>
        <source>the nesting is over the limit of %1 levels.</source>
        <translation>l’imbrication dépasse la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 options.</source>
        <translation>%1 dépasse la limite de %2 options.</translation>
    </message>
</context>
<context>
    <name>ArmyList</name>
    <message>
        <source>%1 BC</source>
        <translation>%1 av. J.-C.</translation>
    </message>
    <message>
        <source>AD %1</source>
        <translation>%1 apr. J.-C.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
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
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Classe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
</context>
<context>
    <name>ArmyStore</name>
    <message>
        <source>Import Lists</source>
        <translation>Importer des listes</translation>
    </message>
    <message>
        <source>Import Armies</source>
        <translation>Importer des armées</translation>
    </message>
    <message>
        <source>There is no army called %1: the archive has none.</source>
        <translation>Aucune armée ne s’appelle %1&#xa0;: l’archive n’en contient pas.</translation>
    </message>
    <message>
        <source>There is no army called %1. %2</source>
        <translation>Aucune armée ne s’appelle %1. %2</translation>
    </message>
    <message>
        <source>That army is no longer in the archive.</source>
        <translation>Cette armée n’est plus dans l’archive.</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The archive</source>
        <translation>L’archive</translation>
    </message>
</context>
<context>
    <name>ArmyText</name>
    <message>
        <source>the number in %1 must be whole, and from 0 to 999,999,999.</source>
        <translation>le nombre dans %1 doit être un entier de 0 à 999 999 999.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 units a side.</source>
        <translation>La limite de %1 unités par camp est dépassée.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s), fighting value %1, commands %2 + D6</source>
        <translation>
            <numerusform>%n unité, valeur de combat %1, ordres %2 + D6</numerusform>
            <numerusform>%n unités, valeur de combat %1, ordres %2 + D6</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Arrangement</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Terrain changed: %1 to %2.</source>
        <translation>Terrain modifié&#xa0;: %1 devient %2.</translation>
    </message>
    <message>
        <source>Terrain left out: %1.</source>
        <translation>Terrain omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Generals left out: %1.</source>
        <translation>Généraux omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 fight as %2.</source>
        <translation>%1 combattent comme %2.</translation>
    </message>
    <message>
        <source>Under these rules weakened units start at full strength.</source>
        <translation>Avec ces règles, les unités affaiblies commencent à pleine force.</translation>
    </message>
</context>
<context>
    <name>Arrivals</name>
    <message>
        <source>an ambush needs the turn on which it arrives.</source>
        <translation>une embuscade doit indiquer son tour d’arrivée.</translation>
    </message>
    <message>
        <source>a side needs at least one unit on the table at the start.</source>
        <translation>un camp doit avoir au moins une unité sur la table au départ.</translation>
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
        <translation>indépendante</translation>
    </message>
    <message>
        <source>%1; worth %2; walls %3</source>
        <translation>%1&#xa0;; valeur %2&#xa0;; murs %3</translation>
    </message>
    <message>
        <source>Besieged by %1</source>
        <translation>Assiégée par %1</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>Out of sight: there may be armies here.</source>
        <translation>Hors de vue&#xa0;: il peut y avoir des armées ici.</translation>
    </message>
    <message>
        <source>%1: out</source>
        <translation>%1&#xa0;: hors jeu</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n province(s), prestige %2</source>
        <translation>
            <numerusform>%1&#xa0;: %n province, prestige %2</numerusform>
            <numerusform>%1&#xa0;: %n provinces, prestige %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Daily</source>
        <translation>Quotidienne</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Avant une mise à niveau</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Avant une restauration</translation>
    </message>
    <message>
        <source>a backup could not be made. The disk may be full, or the folder read-only.</source>
        <translation>la sauvegarde a échoué. Le disque est peut-être plein, ou le dossier en lecture seule.</translation>
    </message>
</context>
<context>
    <name>BalanceCommand</name>
    <message>
        <source>Find the handicap that makes a scenario&apos;s game even.</source>
        <translation>Trouver le handicap qui équilibre un scénario.</translation>
    </message>
    <message>
        <source>How many to confirm it with; 10,000 unless given.</source>
        <translation>Nombre de batailles pour le confirmer&#xa0;; 10 000 par défaut.</translation>
    </message>
    <message>
        <source>Also look for small changes of forces that even the field.</source>
        <translation>Chercher aussi de petits changements de forces qui équilibrent le terrain.</translation>
    </message>
    <message>
        <source>Save the scenario with that handicap.</source>
        <translation>Enregistrer le scénario avec ce handicap.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Combat en cours…</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, graine %2</translation>
    </message>
</context>
<context>
    <name>BalanceReport</name>
    <message>
        <source>The game is evenest with no handicap.</source>
        <translation>La partie est au plus équilibré sans handicap.</translation>
    </message>
    <message numerus="yes">
        <source>A handicap of %n point(s) to %1 makes the game evenest.</source>
        <translation>
            <numerusform>Un handicap de %n point pour %1 équilibre le mieux la partie.</numerusform>
            <numerusform>Un handicap de %n points pour %1 équilibre le mieux la partie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With it, over %Ln fresh battle(s), the game went to %1 in %2 and to %3 in %4. The field went to %1 in %5 and to %3 in %6.</source>
        <translation>
            <numerusform>Ainsi, sur %Ln nouvelle bataille, la partie est allée à %1 dans %2 des cas et à %3 dans %4. Le terrain est resté à %1 dans %5 et à %3 dans %6.</numerusform>
            <numerusform>Ainsi, sur %Ln nouvelles batailles, la partie est allée à %1 dans %2 des cas et à %3 dans %4. Le terrain est resté à %1 dans %5 et à %3 dans %6.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the field then goes to %2 in %3 and to %4 in %5.</source>
        <translation>%1&#xa0;: le terrain reste alors à %2 dans %3 des cas et à %4 dans %5.</translation>
    </message>
</context>
<context>
    <name>BattleLog</name>
    <message>
        <source>Play was taken back to here after dice or a secret had been seen.</source>
        <translation>Le jeu a été ramené ici après que des dés ou un secret ont été vus.</translation>
    </message>
</context>
<context>
    <name>BattleOptions</name>
    <message>
        <source>SCENARIO</source>
        <translation>SCÉNARIO</translation>
    </message>
    <message>
        <source>A built-in id, such as die-is-cast/pharsalus, or a TOML file.</source>
        <translation>Un identifiant intégré, comme die-is-cast/pharsalus, ou un fichier TOML.</translation>
    </message>
    <message>
        <source>Decides the dice. Without it a fresh one is drawn and printed.</source>
        <translation>Détermine les dés. À défaut, une nouvelle graine est tirée et affichée.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>The commanders, in the scenario&apos;s order of sides: %1.</source>
        <translation>Les commandants, dans l’ordre des camps du scénario&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A,B</source>
        <translation>A,B</translation>
    </message>
    <message>
        <source>A TOML file of house rules that change the figures.</source>
        <translation>Un fichier TOML de règles maison qui modifient les valeurs.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Give a side so many victory points, in place of any other handicap.</source>
        <translation>Donner tant de points de victoire à un camp, à la place de tout autre handicap.</translation>
    </message>
    <message>
        <source>SIDE=N</source>
        <translation>CAMP=N</translation>
    </message>
    <message>
        <source>Save the final position as a .png or .svg picture.</source>
        <translation>Enregistrer la position finale en image .png ou .svg.</translation>
    </message>
    <message>
        <source>Add the chances turn by turn, the turning point and each side&apos;s luck.</source>
        <translation>Ajouter les chances tour par tour, le tournant et la chance aux dés de chaque camp.</translation>
    </message>
    <message>
        <source>At most this many at once. It never changes the result.</source>
        <translation>Au plus tant à la fois. Le résultat n’en dépend jamais.</translation>
    </message>
    <message>
        <source>--handicap takes SIDE=N, with N from 0 to %1, as in %2=10.</source>
        <translation>--handicap attend CAMP=N, avec N de 0 à %1, par exemple %2=10.</translation>
    </message>
    <message>
        <source>there is no side %1. %2</source>
        <translation>il n’y a pas de camp %1. %2</translation>
    </message>
    <message>
        <source>--players takes two commanders with a comma between, as in standard,random.</source>
        <translation>--players attend deux commandants séparés par une virgule, par exemple standard,random.</translation>
    </message>
    <message>
        <source>Unknown commander %1. %2</source>
        <translation>Commandant inconnu&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, graine %2</translation>
    </message>
    <message>
        <source>The battle is not over.</source>
        <translation>La bataille n’est pas finie.</translation>
    </message>
    <message>
        <source>How many steps the strong commander may try out in a turn. Fewer is quicker and weaker. The default is %1.</source>
        <translation>Nombre de pas que le commandant fort peut essayer par tour. Moins, c’est plus rapide et plus faible. Par défaut, %1.</translation>
    </message>
</context>
<context>
    <name>BattleScribe</name>
    <message>
        <source>neither it nor its game system has a force.</source>
        <translation>ni lui ni son système de jeu ne contient de force.</translation>
    </message>
    <message>
        <source>the catalogue puts it within another force.</source>
        <translation>le catalogue la place dans une autre force.</translation>
    </message>
    <message>
        <source>the links are over the limit of %1 levels.</source>
        <translation>les liens dépassent la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>it links to an entry that is in none of the files.</source>
        <translation>le lien mène à une entrée absente de tous les fichiers.</translation>
    </message>
    <message>
        <source>it links back to the unit that it is part of.</source>
        <translation>le lien ramène à l’unité dont il fait partie.</translation>
    </message>
    <message>
        <source>its cost in %1 is in no currency of the game.</source>
        <translation>son coût en %1 n’est dans aucune monnaie du jeu.</translation>
    </message>
    <message>
        <source>the catalogue&apos;s game system is missing. Put its .gst or .gstz file in the same folder.</source>
        <translation>le système de jeu du catalogue manque. Placez son fichier .gst ou .gstz dans le même dossier.</translation>
    </message>
    <message>
        <source>the catalogue %1, which it links to, is missing. Put it in the same folder.</source>
        <translation>le catalogue lié %1 manque. Placez-le dans le même dossier.</translation>
    </message>
</context>
<context>
    <name>BattleScribeRules</name>
    <message>
        <source>Muster cannot evaluate a constraint that uses %1.</source>
        <translation>Muster ne sait pas évaluer une contrainte qui utilise %1.</translation>
    </message>
    <message>
        <source>Muster cannot evaluate a modifier that uses %1.</source>
        <translation>Muster ne sait pas évaluer un modificateur qui utilise %1.</translation>
    </message>
</context>
<context>
    <name>Books</name>
    <message>
        <source>Gift</source>
        <translation>Cadeau</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>Enchères</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Acheté</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Possédé</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Recherché</translation>
    </message>
    <message>
        <source>Not owned</source>
        <translation>Non possédé</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Unplayed because</source>
        <translation>Non joué parce que</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>Year published</source>
        <translation>Année de parution</translation>
    </message>
    <message>
        <source>Basing</source>
        <translation>Soclage</translation>
    </message>
    <message>
        <source>How acquired</source>
        <translation>Provenance</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Unlogged plays</source>
        <translation>Parties non notées</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Supplement</source>
        <translation>Supplément</translation>
    </message>
    <message>
        <source>Errata</source>
        <translation>Errata</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Rattaché à</translation>
    </message>
    <message>
        <source>Fought in Muster as</source>
        <translation>Joué dans Muster comme</translation>
    </message>
    <message>
        <source>PDF or link</source>
        <translation>PDF ou lien</translation>
    </message>
    <message>
        <source>BoardGameGeek entry</source>
        <translation>Fiche BoardGameGeek</translation>
    </message>
    <message>
        <source>Play log</source>
        <translation>Journal des parties</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Never played</source>
        <translation>Jamais joués</translation>
    </message>
    <message>
        <source>Playable with my figures</source>
        <translation>Jouables avec mes figurines</translation>
    </message>
    <message>
        <source>Fought in Muster</source>
        <translation>Jouables dans Muster</translation>
    </message>
    <message>
        <source>Supplements and errata</source>
        <translation>Suppléments et errata</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>New supplement</source>
        <translation>Nouveau supplément</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Livres</translation>
    </message>
</context>
<context>
    <name>Briefings</name>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Sur la carte</translation>
    </message>
    <message>
        <source>What they can do</source>
        <translation>Ce qu’elles savent faire</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The other commands on your side: %1.</source>
        <translation>Les autres corps de votre camp&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The enemy expects %n more unit(s) on turn %1.</source>
        <translation>
            <numerusform>L’ennemi attend %n unité de plus au tour %1.</numerusform>
            <numerusform>L’ennemi attend %n unités de plus au tour %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Briefing for this player only</source>
        <translation>Briefing pour ce joueur seul</translation>
    </message>
    <message>
        <source>Briefing for %1 only</source>
        <translation>Briefing réservé à %1</translation>
    </message>
    <message>
        <source>Your side&apos;s position</source>
        <translation>La situation de votre camp</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Vos ordres</translation>
    </message>
    <message>
        <source>Your troops</source>
        <translation>Vos troupes</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Bon à savoir</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>Provinces and factions cannot be added or removed once play has begun. Rewind to the first season first.</source>
        <translation>On ne peut ni ajouter ni retirer de provinces ou de factions une fois le jeu commencé. Revenez d’abord à la première saison.</translation>
    </message>
    <message>
        <source>Settle this season&apos;s battles before you change the rules under which they are fought.</source>
        <translation>Réglez les batailles de cette saison avant de changer leurs règles.</translation>
    </message>
    <message>
        <source>The campaign has not reached that season.</source>
        <translation>La campagne n’a pas atteint cette saison.</translation>
    </message>
</context>
<context>
    <name>CampaignStore</name>
    <message>
        <source>A campaign needs a name of up to %1 letters.</source>
        <translation>Une campagne doit avoir un nom de %1 lettres au plus.</translation>
    </message>
    <message>
        <source>There is a campaign called %1 already. Choose another name.</source>
        <translation>Une campagne s’appelle déjà %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>There is no campaign called %1: the archive has none.</source>
        <translation>Aucune campagne ne s’appelle %1&#xa0;: l’archive n’en contient pas.</translation>
    </message>
    <message>
        <source>There is no campaign called %1. %2</source>
        <translation>Aucune campagne ne s’appelle %1. %2</translation>
    </message>
    <message>
        <source>That campaign is no longer in the archive.</source>
        <translation>Cette campagne n’est plus dans l’archive.</translation>
    </message>
    <message>
        <source>seasons are missing. Restore a backup of the archive.</source>
        <translation>il manque des saisons. Restaurez une sauvegarde de l’archive.</translation>
    </message>
</context>
<context>
    <name>Chronicle</name>
    <message>
        <source>%1 marched to %2.</source>
        <translation>%1 a marché vers %2.</translation>
    </message>
    <message>
        <source>%1 sailed to %2.</source>
        <translation>%1 a fait voile vers %2.</translation>
    </message>
    <message>
        <source>%1 was caught in %2 before it could leave.</source>
        <translation>%1 a été surprise (%2) avant de pouvoir partir.</translation>
    </message>
    <message>
        <source>A storm struck %1 off %2.</source>
        <translation>Une tempête a frappé %1 au large de %2.</translation>
    </message>
    <message>
        <source>%1 sheltered behind the walls of %2.</source>
        <translation>%1 s’est abritée derrière les murs de %2.</translation>
    </message>
    <message>
        <source>%1 beat %2 in %3 and held the field.</source>
        <translation>%1 a battu %2 (%3) et gardé le terrain.</translation>
    </message>
    <message>
        <source>%1 attacked %2 in %3, and could not take the field.</source>
        <translation>%1 a attaqué %2 (%3) sans pouvoir prendre le terrain.</translation>
    </message>
    <message numerus="yes">
        <source>%1 won the game in %2, and %n point(s) of prestige.</source>
        <translation>
            <numerusform>%1 a gagné la partie (%2) et %n point de prestige.</numerusform>
            <numerusform>%1 a gagné la partie (%2) et %n points de prestige.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 retreated to %2.</source>
        <translation>%1 a battu en retraite vers %2.</translation>
    </message>
    <message>
        <source>%1 drove %2 from %3 without a battle.</source>
        <translation>%1 a chassé %2 de %3 sans bataille.</translation>
    </message>
    <message>
        <source>%1 laid siege to %2.</source>
        <translation>%1 a mis le siège devant %2.</translation>
    </message>
    <message>
        <source>%1 gave up the siege of %2.</source>
        <translation>%1 a levé le siège de %2.</translation>
    </message>
    <message>
        <source>%1 took %2.</source>
        <translation>%1 a pris %2.</translation>
    </message>
    <message>
        <source>%1 took %2 from %3.</source>
        <translation>%1 a pris %2 à %3.</translation>
    </message>
    <message>
        <source>%1 lost its capital and submitted to %2.</source>
        <translation>%1 a perdu sa capitale et fait sa soumission à %2.</translation>
    </message>
    <message>
        <source>%1 offered %2 an alliance.</source>
        <translation>%1 a offert une alliance à %2.</translation>
    </message>
    <message>
        <source>%1 and %2 became allies.</source>
        <translation>%1 et %2 ont conclu une alliance.</translation>
    </message>
    <message>
        <source>%1 broke its alliance with %2.</source>
        <translation>%1 a rompu son alliance avec %2.</translation>
    </message>
    <message>
        <source>The taxes of %2, less upkeep, came to %L1.</source>
        <translation>Les impôts de %2, entretien déduit, ont rapporté %L1.</translation>
    </message>
    <message>
        <source>%1 fought in %2.</source>
        <translation>%1 a combattu (%2).</translation>
    </message>
    <message>
        <source>%1 had no way out of %2, and surrendered.</source>
        <translation>%1, sans issue hors de %2, a capitulé.</translation>
    </message>
    <message>
        <source>The armies of %1 laid down their arms.</source>
        <translation>Les armées de %1 ont déposé les armes.</translation>
    </message>
    <message>
        <source>%1, a general of %2, fell in %3.</source>
        <translation>%1, général de %2, est tombé (%3).</translation>
    </message>
    <message>
        <source>The umpire made a correction.</source>
        <translation>L’arbitre a fait une correction.</translation>
    </message>
    <message>
        <source>%1 won the campaign.</source>
        <translation>%1 a gagné la campagne.</translation>
    </message>
    <message>
        <source>The campaign ended with no winner.</source>
        <translation>La campagne s’est achevée sans vainqueur.</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <extracomment>An army, its units, and what befell them: &quot;Army of Italy (Equites): Refitted.&quot;</extracomment>
        <translation>%1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>Joined %1 in %2.</source>
        <translation>A rejoint %1 (%2).</translation>
    </message>
    <message>
        <source>Surrendered in %1.</source>
        <translation>A capitulé (%1).</translation>
    </message>
    <message>
        <source>Raised in %1.</source>
        <translation>Levée (%1).</translation>
    </message>
    <message>
        <source>Took command in %1.</source>
        <translation>A pris le commandement (%1).</translation>
    </message>
    <message>
        <source>Fought in %1.</source>
        <translation>A combattu (%1).</translation>
    </message>
    <message>
        <source>Worn by the battle.</source>
        <translation>Éprouvée par la bataille.</translation>
    </message>
    <message>
        <source>Scattered in the battle.</source>
        <translation>Dispersée dans la bataille.</translation>
    </message>
    <message>
        <source>Destroyed in the battle.</source>
        <translation>Détruite dans la bataille.</translation>
    </message>
    <message>
        <source>Fell in the battle.</source>
        <translation>Tombé dans la bataille.</translation>
    </message>
    <message>
        <source>Rose a grade by experience.</source>
        <translation>A gagné un rang par l’expérience.</translation>
    </message>
    <message>
        <source>Came back to the standards in %1.</source>
        <translation>A rejoint les enseignes (%1).</translation>
    </message>
    <message>
        <source>Brought up to strength in winter quarters.</source>
        <translation>Recomplétée dans les quartiers d’hiver.</translation>
    </message>
    <message>
        <source>Disbanded.</source>
        <translation>Dissoute.</translation>
    </message>
    <message>
        <source>The umpire made a correction: %1</source>
        <translation>L’arbitre a fait une correction&#xa0;: %1</translation>
    </message>
    <message>
        <source>Worn by the storm off %1.</source>
        <translation>Éprouvée par la tempête au large de %1.</translation>
    </message>
    <message>
        <source>Worn by want of supply in %1.</source>
        <translation>Éprouvée par le manque de ravitaillement (%1).</translation>
    </message>
    <message>
        <source>Worn by hunger in %1, which cannot feed so many.</source>
        <translation>Éprouvée par la faim&#xa0;: %1 ne peut nourrir tant d’hommes.</translation>
    </message>
    <message>
        <source>Worn by wintering among enemies in %1.</source>
        <translation>Éprouvée par un hiver en pays ennemi (%1).</translation>
    </message>
    <message>
        <source>Worn by the pursuit from %1.</source>
        <translation>Éprouvée par la poursuite depuis %1.</translation>
    </message>
    <message>
        <source>Lost in the storm off %1.</source>
        <translation>Perdue dans la tempête au large de %1.</translation>
    </message>
    <message>
        <source>Lost for want of supply in %1.</source>
        <translation>Perdue faute de ravitaillement (%1).</translation>
    </message>
    <message>
        <source>Lost to hunger in %1, which cannot feed so many.</source>
        <translation>Perdue par la faim&#xa0;: %1 ne peut nourrir tant d’hommes.</translation>
    </message>
    <message>
        <source>Lost by wintering among enemies in %1.</source>
        <translation>Perdue pendant un hiver en pays ennemi (%1).</translation>
    </message>
    <message>
        <source>Lost in the pursuit from %1.</source>
        <translation>Perdue dans la poursuite depuis %1.</translation>
    </message>
    <message>
        <source>%1 fell in %2.</source>
        <translation>%1 est tombé (%2).</translation>
    </message>
    <message>
        <source>Worn by the hard road to %1.</source>
        <translation>Éprouvée par la rude route de %1.</translation>
    </message>
    <message>
        <source>Lost on the hard road to %1.</source>
        <translation>Perdue sur la rude route de %1.</translation>
    </message>
</context>
<context>
    <name>Collection</name>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>Troop type</source>
        <translation>Type de troupe</translation>
    </message>
    <message>
        <source>Troop class</source>
        <translation>Classe de troupe</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stade</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Base size</source>
        <translation>Taille du socle</translation>
    </message>
    <message>
        <source>Figures a base</source>
        <translation>Figurines par socle</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>Fabricant</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Bought on</source>
        <translation>Acheté le</translation>
    </message>
    <message>
        <source>Painted on</source>
        <translation>Peint le</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Mat</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Other kit</source>
        <translation>Autre matériel</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Peint</translation>
    </message>
    <message>
        <source>Still to paint</source>
        <translation>Reste à peindre</translation>
    </message>
    <message>
        <source>No troop class</source>
        <translation>Sans classe de troupe</translation>
    </message>
    <message>
        <source>Terrain and kit</source>
        <translation>Terrain et matériel</translation>
    </message>
    <message>
        <source>Each part of a split batch needs at least one figure.</source>
        <translation>Chaque partie d’un lot scindé doit compter au moins une figurine.</translation>
    </message>
    <message>
        <source>A batch can hold at most %1 figures.</source>
        <translation>Un lot contient au plus %1 figurines.</translation>
    </message>
    <message>
        <source>base frontage</source>
        <translation>front du socle</translation>
    </message>
    <message>
        <source>base depth</source>
        <translation>profondeur du socle</translation>
    </message>
    <message>
        <source>number of bases</source>
        <translation>nombre de socles</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Non précisé</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Autres</translation>
    </message>
</context>
<context>
    <name>CombatOdds</name>
    <message>
        <source>%1 has one kind of attack, so leave out --shoot.</source>
        <translation>%1 n’a qu’un type d’attaque&#xa0;; omettez --shoot.</translation>
    </message>
    <message>
        <source>Dice, roll %1</source>
        <translation>Dés, jet %1</translation>
    </message>
    <message>
        <source>the combat is over before this roll.</source>
        <translation>le combat est fini avant ce jet.</translation>
    </message>
    <message>
        <source>no loss, %1</source>
        <translation>aucune perte, %1</translation>
    </message>
    <message>
        <source>loses %1, %2</source>
        <translation>perd %1, %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The archive to use, if the command needs one.</source>
        <translation>L’archive à utiliser, si la commande en a besoin.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Print one JSON document in place of text.</source>
        <translation>Afficher un document JSON au lieu de texte.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>%1 See: muster %2 --help</source>
        <translation>%1 Voir&#xa0;: muster %2 --help</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Usage&#xa0;: %1 [options]</translation>
    </message>
    <message>
        <source>%1 is one argument too many.</source>
        <translation>%1 est un argument de trop.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 manque.</translation>
    </message>
    <message>
        <source>Usage: muster [FILE]     opens the window
       muster COMMAND    needs no display; each takes --help and --json

</source>
        <translation>Usage&#xa0;: muster [FICHIER]   ouvre la fenêtre
        muster COMMANDE    sans écran&#xa0;; chacune accepte --help et --json

</translation>
    </message>
    <message>
        <source>%1 is neither a command nor a file. %2</source>
        <translation>%1 n’est ni une commande ni un fichier. %2</translation>
    </message>
    <message>
        <source>Give lengths in centimetres, and not in inches.</source>
        <translation>Donner les longueurs en centimètres, et non en pouces.</translation>
    </message>
</context>
<context>
    <name>Commanders</name>
    <message>
        <source>random</source>
        <translation>aléatoire</translation>
    </message>
    <message>
        <source>reckless</source>
        <translation>téméraire</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>standard</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>fort</translation>
    </message>
</context>
<context>
    <name>CommandsColors</name>
    <message>
        <source>a unit stands on only one kind of ground.</source>
        <translation>une unité ne se tient que sur un type de terrain.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Soutenue</translation>
    </message>
    <message>
        <source>With a leader</source>
        <translation>Avec un chef</translation>
    </message>
    <message>
        <source>Picked troops</source>
        <translation>Troupes d’élite</translation>
    </message>
    <message>
        <source>Moved, if shooting</source>
        <translation>A bougé, si elle tire</translation>
    </message>
    <message>
        <source>Evades</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>Count its rampage</source>
        <translation>Compter sa panique</translation>
    </message>
    <message>
        <source>On a hill</source>
        <translation>Sur une colline</translation>
    </message>
    <message>
        <source>In a forest</source>
        <translation>En forêt</translation>
    </message>
    <message>
        <source>On broken ground</source>
        <translation>En terrain accidenté</translation>
    </message>
    <message>
        <source>In a ford</source>
        <translation>Dans un gué</translation>
    </message>
    <message>
        <source>In a camp</source>
        <translation>Dans un camp</translation>
    </message>
    <message>
        <source>these troops cannot shoot.</source>
        <translation>ces troupes ne peuvent pas tirer.</translation>
    </message>
    <message>
        <source>these troops cannot evade that attack.</source>
        <translation>ces troupes ne peuvent pas esquiver cette attaque.</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>tient</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>recule</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>éliminée</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>activée</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>soutenue</translation>
    </message>
    <message>
        <source>picked troops</source>
        <translation>troupes d’élite</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloc</numerusform>
            <numerusform>%n blocs</numerusform>
        </translation>
    </message>
    <message>
        <source>A leader in that section, his hex and %1 more linked to it; or any one unit.</source>
        <translation>Un chef de cette section, son hexagone et %1 autres qui y sont reliés&#xa0;; ou une unité au choix.</translation>
    </message>
    <message>
        <source>Any leader, his hex and %1 more linked to it; or any one unit.</source>
        <translation>N’importe quel chef, son hexagone et %1 autres qui y sont reliés&#xa0;; ou une unité au choix.</translation>
    </message>
    <message>
        <source>Two pieces on each wing.</source>
        <translation>Deux pièces sur chaque aile.</translation>
    </message>
    <message>
        <source>One piece in each section.</source>
        <translation>Une pièce dans chaque section.</translation>
    </message>
    <message>
        <source>As many light units as you hold cards. Light foot may pass through friends.</source>
        <translation>Autant d’unités légères que de cartes en main. L’infanterie légère peut traverser ses amis.</translation>
    </message>
    <message>
        <source>As many medium units as you hold cards.</source>
        <translation>Autant d’unités moyennes que de cartes en main.</translation>
    </message>
    <message>
        <source>As many heavy units as you hold cards.</source>
        <translation>Autant d’unités lourdes que de cartes en main.</translation>
    </message>
    <message>
        <source>As many mounted units or leaders as you hold cards.</source>
        <translation>Autant d’unités montées ou de chefs que de cartes en main.</translation>
    </message>
    <message>
        <source>Every unit next to an enemy fights where it stands, with %1 more dice.</source>
        <translation>Chaque unité adjacente à un ennemi combat sur place, avec %1 dés de plus.</translation>
    </message>
    <message>
        <source>Repeats the enemy&apos;s last card, on the same part of the board.</source>
        <translation>Répète la dernière carte de l’ennemi, sur la même partie du plateau.</translation>
    </message>
    <message>
        <source>Every missile unit stands and shoots twice.</source>
        <translation>Chaque unité de tir reste sur place et tire deux fois.</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n linked foot unit(s) move two hexes and may still attack; warriors three. No shooting.</source>
        <translation>
            <numerusform>Jusqu’à %n unité à pied avance de deux hexagones et peut encore attaquer&#xa0;; les guerriers, de trois. Pas de tir.</numerusform>
            <numerusform>Jusqu’à %n unités à pied reliées avancent de deux hexagones et peuvent encore attaquer&#xa0;; les guerriers, de trois. Pas de tir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep it until you are attacked: your unit throws first.</source>
        <translation>Gardez-la jusqu’à être attaqué&#xa0;: votre unité lance les dés la première.</translation>
    </message>
    <message>
        <source>Throw a die for each card you hold. A colour orders such a unit and a helmet any piece, at +%1 in combat.</source>
        <translation>Lancez un dé par carte en main. Une couleur active une telle unité et un casque n’importe quelle pièce, à +%1 au combat.</translation>
    </message>
    <message>
        <source>A whole group of linked foot units moves one hex and fights.</source>
        <translation>Tout un groupe d’unités à pied reliées avance d’un hexagone et combat.</translation>
    </message>
    <message>
        <source>As many mounted units as you hold cards attack at +%1. Heavy ones move three hexes. No shooting.</source>
        <translation>Autant d’unités montées que de cartes en main attaquent à +%1. Les lourdes avancent de trois hexagones. Pas de tir.</translation>
    </message>
    <message>
        <source>As many light units as you hold cards move, shoot and move again.</source>
        <translation>Autant d’unités légères que de cartes en main bougent, tirent et bougent encore.</translation>
    </message>
    <message>
        <source>Throw a die for each card you hold. Its colour, or a helmet, gives a block back to a unit near a leader, and orders it.</source>
        <translation>Lancez un dé par carte en main. Sa couleur, ou un casque, rend un bloc à une unité proche d’un chef et l’active.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) in that section.</source>
        <translation>
            <numerusform>%n pièce dans cette section.</numerusform>
            <numerusform>%n pièces dans cette section.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards in hand</source>
        <translation>Cartes en main</translation>
    </message>
    <message>
        <source>Banners to win</source>
        <translation>Étendards pour gagner</translation>
    </message>
    <message>
        <source>the deck has too few cards to deal both hands and draw.</source>
        <translation>le paquet a trop peu de cartes pour distribuer les deux mains et piocher.</translation>
    </message>
    <message>
        <source>%1 has terrain already.</source>
        <translation>%1 a déjà un terrain.</translation>
    </message>
    <message numerus="yes">
        <source>the board has room for %n unit(s) a side.</source>
        <translation>
            <numerusform>le plateau peut accueillir %n unité par camp.</numerusform>
            <numerusform>le plateau peut accueillir %n unités par camp.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a side may have %n leader(s) at most.</source>
        <translation>
            <numerusform>un camp peut avoir au plus %n chef.</numerusform>
            <numerusform>un camp peut avoir au plus %n chefs.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 %2 de %3</translation>
    </message>
    <message>
        <source>%1 is taken by another piece.</source>
        <translation>%1 est occupé par une autre pièce.</translation>
    </message>
    <message>
        <source>%1 is impassable.</source>
        <translation>%1 est infranchissable.</translation>
    </message>
</context>
<context>
    <name>CommandsColorsGuide</name>
    <message>
        <source>Play a card, and name the pieces that it orders.</source>
        <translation>Jouez une carte et désignez les pièces qu’elle active.</translation>
    </message>
    <message>
        <source>Make all their moves.</source>
        <translation>Faites tous leurs mouvements.</translation>
    </message>
    <message>
        <source>Shoot or attack with one unit at a time.</source>
        <translation>Tirez ou attaquez avec une unité à la fois.</translation>
    </message>
    <message>
        <source>Draw a card.</source>
        <translation>Piochez une carte.</translation>
    </message>
    <message>
        <source>Moving and shooting</source>
        <translation>Mouvement et tir</translation>
    </message>
    <message>
        <source>One unit to a hex, and none passes through another. A lone leader moves %1.</source>
        <translation>Une unité par hexagone, et aucune n’en traverse une autre. Un chef seul bouge de %1.</translation>
    </message>
    <message>
        <source>A shot needs a clear line and no enemy adjacent. Dice: %1 standing, %2 after moving. Only the target&apos;s colour hits.</source>
        <translation>Un tir demande une vue dégagée et aucun ennemi adjacent. Dés&#xa0;: %1 à l’arrêt, %2 après mouvement. Seule la couleur de la cible touche.</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Corps à corps</translation>
    </message>
    <message>
        <source>The target&apos;s colour hits; so do swords if the troop&apos;s do, and helmets with a leader in or next to the attacker&apos;s hex. Each hit removes a block.</source>
        <translation>La couleur de la cible touche&#xa0;; les épées aussi si la troupe y a droit, et les casques avec un chef dans l’hexagone de l’attaquant ou à côté. Chaque touche retire un bloc.</translation>
    </message>
    <message>
        <source>A defender who may evade is hit only by his colour, and goes back two hexes. One who stands, and is still there, battles back.</source>
        <translation>Un défenseur qui esquive n’est touché que par sa couleur et recule de deux hexagones. Celui qui fait face, s’il est encore là, riposte.</translation>
    </message>
    <message>
        <source>The winner may advance into the empty hex. With a leader, foot may then fight again.</source>
        <translation>Le vainqueur peut avancer dans l’hexagone vide. Avec un chef, des piétons peuvent alors combattre de nouveau.</translation>
    </message>
    <message>
        <source>A leader dies on two helmets from two dice if his unit loses blocks, or on one die&apos;s helmet if it is destroyed.</source>
        <translation>Un chef meurt sur deux casques avec deux dés si son unité perd des blocs, ou sur un casque avec un dé si elle est détruite.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Forest, fords and marsh stop a move. Most dice uphill or in bad ground: %1. From a hill: %2 for foot, %3 for mounted. Shooting into forest or out of a ford: %4.</source>
        <translation>Forêts, gués et marais arrêtent un mouvement. Dés au plus en montée ou en mauvais terrain&#xa0;: %1. Depuis une colline&#xa0;: %2 à pied, %3 monté. Tir vers une forêt ou depuis un gué&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Foot in a camp or behind a rampart ignore a sword and a flag.</source>
        <translation>Des piétons dans un camp ou derrière un rempart ignorent une épée et un drapeau.</translation>
    </message>
    <message>
        <source>Elephants throw their enemy&apos;s usual dice, throw their swords again, and ignore his. Before retreating they throw %1 dice at every neighbour.</source>
        <translation>Les éléphants lancent les dés habituels de leur ennemi, relancent leurs épées et ignorent les siennes. Avant de reculer, ils lancent %1 dés contre chaque voisin.</translation>
    </message>
    <message>
        <source>A phalanx never retreats: a flag that it cannot ignore is a hit. It ignores one from light troops. If supported, it throws at once with its attacker, and their hits and flags cancel.</source>
        <translation>Une phalange ne recule jamais&#xa0;: un drapeau qu’elle ne peut ignorer est une touche. Elle en ignore un des troupes légères. Soutenue, elle lance en même temps que son attaquant, et leurs touches et drapeaux s’annulent.</translation>
    </message>
    <message>
        <source>An unsupported phalanx battles back with %1 dice against heavy or medium infantry.</source>
        <translation>Une phalange sans soutien riposte avec %1 dés contre l’infanterie lourde ou moyenne.</translation>
    </message>
    <message>
        <source>Special troops</source>
        <translation>Troupes spéciales</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Le paquet</translation>
    </message>
    <message>
        <source>%1 plays first. Each enemy unit destroyed or leader killed is a banner.</source>
        <translation>%1 joue en premier. Chaque unité ennemie détruite ou chef tué vaut un étendard.</translation>
    </message>
    <message>
        <source>The battle ends as soon as a side has enough: %1 for %2, and %3 for %4.</source>
        <translation>La bataille finit dès qu’un camp en a assez&#xa0;: %1 pour %2, et %3 pour %4.</translation>
    </message>
    <message numerus="yes">
        <source>Your side holds %n card(s). A card&apos;s left and right are as you see the board from your own edge.</source>
        <translation>
            <numerusform>Votre camp tient %n carte. Gauche et droite s’entendent depuis votre bord du plateau.</numerusform>
            <numerusform>Votre camp tient %n cartes. Gauche et droite s’entendent depuis votre bord du plateau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of these hexes is a banner while a unit of yours stands there: %1.</source>
        <translation>Chacun de ces hexagones vaut un étendard tant qu’une de vos unités s’y tient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A side has one hand of cards. The chief holds it, and may show it to his own players.</source>
        <translation>Un camp n’a qu’une main de cartes. Le général en chef la tient et peut la montrer à ses joueurs.</translation>
    </message>
    <message>
        <source>He plays one card a turn. If it could order pieces of several commands, he says how many orders each player gets.</source>
        <translation>Il joue une carte par tour. Si elle peut activer des pièces de plusieurs corps, il dit combien d’ordres reçoit chaque joueur.</translation>
    </message>
    <message>
        <source>Each player chooses which of his own pieces to order, moves them and throws for them. Finish all moves before the first fight.</source>
        <translation>Chaque joueur choisit lesquelles de ses pièces activer, les déplace et lance leurs dés. Finissez tous les mouvements avant le premier combat.</translation>
    </message>
    <message>
        <source>The owner of a unit decides whether it evades or ignores a flag, and may ask the chief for First Strike.</source>
        <translation>Le propriétaire d’une unité décide si elle esquive ou ignore un drapeau, et peut demander Première frappe au général en chef.</translation>
    </message>
    <message>
        <source>So that nobody sits idle, a player who has had no order for two turns chooses the next card.</source>
        <translation>Pour que nul ne reste oisif, un joueur sans ordre depuis deux tours choisit la prochaine carte.</translation>
    </message>
    <message>
        <source>Banners belong to the side.</source>
        <translation>Les étendards appartiennent au camp.</translation>
    </message>
    <message>
        <source>Seven battle dice. On ordinary dice, read 1 to 6 as green, blue, red, helmet, sword and flag</source>
        <translation>Sept dés de bataille. Sur des dés ordinaires, lisez 1 à 6 comme vert, bleu, rouge, casque, épée et drapeau</translation>
    </message>
    <message numerus="yes">
        <source>The deck of %n command card(s)</source>
        <translation>
            <numerusform>Le paquet de %n carte de commandement</numerusform>
            <numerusform>Le paquet de %n cartes de commandement</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n banner(s)</source>
        <translation>
            <numerusform>%n étendard</numerusform>
            <numerusform>%n étendards</numerusform>
        </translation>
    </message>
    <message>
        <source>A length of string, for lines of sight. No ruler is needed</source>
        <translation>Un bout de ficelle, pour les lignes de vue. Aucun mètre n’est nécessaire</translation>
    </message>
    <message>
        <source>Leader. Moves %1 alone.</source>
        <translation>Chef. Seul, bouge de %1.</translation>
    </message>
    <message>
        <source>Light (green)</source>
        <translation>Léger (vert)</translation>
    </message>
    <message>
        <source>Medium (blue)</source>
        <translation>Moyen (bleu)</translation>
    </message>
    <message>
        <source>Heavy (red)</source>
        <translation>Lourd (rouge)</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n block(s). Move %2, dice %3, retreat %4.</source>
        <translation>
            <numerusform>%1, %n bloc. Mouvement %2, dés %3, recul %4.</numerusform>
            <numerusform>%1, %n blocs. Mouvement %2, dés %3, recul %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Range %1.</source>
        <translation>Portée %1.</translation>
    </message>
    <message>
        <source>Picked: helmets always hit, and it ignores one more flag.</source>
        <translation>Élite&#xa0;: les casques touchent toujours, et elle ignore un drapeau de plus.</translation>
    </message>
    <message>
        <source>Tick a box for each block lost. A unit&apos;s last box, or a leader&apos;s, is a banner for the enemy.</source>
        <translation>Cochez une case par bloc perdu. La dernière case d’une unité, ou celle d’un chef, vaut un étendard à l’ennemi.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Banners: %1</source>
        <translation>Étendards&#xa0;: %1</translation>
    </message>
    <message>
        <source>Each flag forces a retreat, and each hex not made costs a block. Ignore one for a leader, one for %1 adjacent friends, and one for warriors at full strength, who also throw %2 more.</source>
        <translation>Chaque drapeau impose un recul, et chaque hexagone manquant coûte un bloc. On en ignore un pour un chef, un pour %1 amis adjacents, et un pour des guerriers à pleine force, qui lancent aussi %2 de plus.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Broken ground</source>
        <translation>Terrain accidenté</translation>
    </message>
    <message>
        <source>Rampart</source>
        <translation>Rempart</translation>
    </message>
</context>
<context>
    <name>CommandsColorsWording</name>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>casque</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>épée</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 at full strength</source>
        <translation>%1 à pleine force</translation>
    </message>
    <message>
        <source>%1 for the ground</source>
        <translation>%1 pour le terrain</translation>
    </message>
    <message>
        <source>%1 for the card</source>
        <translation>%1 pour la carte</translation>
    </message>
    <message>
        <source>%1 for moving</source>
        <translation>%1 pour le mouvement</translation>
    </message>
    <message>
        <source>%1 unsupported against legionaries</source>
        <translation>%1 sans soutien contre des légionnaires</translation>
    </message>
    <message>
        <source>helmets hit</source>
        <translation>les casques touchent</translation>
    </message>
    <message>
        <source>one sword does not count</source>
        <translation>une épée ne compte pas</translation>
    </message>
    <message>
        <source>one hit of its colour does not count</source>
        <translation>une touche de sa couleur ne compte pas</translation>
    </message>
    <message>
        <source>%1 shoots at %2</source>
        <translation>%1 tire sur %2</translation>
    </message>
    <message>
        <source>%1 attacks %2</source>
        <translation>%1 attaque %2</translation>
    </message>
    <message>
        <source>%1 presses on and attacks %2</source>
        <translation>%1 poursuit et attaque %2</translation>
    </message>
    <message>
        <source>%1 battles back against %2</source>
        <translation>%1 riposte contre %2</translation>
    </message>
    <message>
        <source>%1 strikes first at %2</source>
        <translation>%1 frappe en premier %2</translation>
    </message>
    <message>
        <source>%1 strikes at %2 as it evades</source>
        <translation>%1 frappe %2 qui esquive</translation>
    </message>
    <message>
        <source>%1 throws its swords again</source>
        <translation>%1 relance ses épées</translation>
    </message>
    <message>
        <source>%1 rampages into %2</source>
        <translation>%1 piétine %2</translation>
    </message>
    <message>
        <source>%2 tries to escape through %1</source>
        <translation>%2 tente de s’échapper à travers %1</translation>
    </message>
    <message>
        <source>%1 is at risk</source>
        <translation>%1 est en danger</translation>
    </message>
    <message>
        <source>%1 wades into the marsh</source>
        <translation>%1 s’enfonce dans le marais</translation>
    </message>
    <message>
        <source>The dice give the orders of %1</source>
        <translation>Les dés donnent les ordres de %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>No hits</source>
        <translation>Aucune touche</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. %3.</source>
        <translation>%1&#xa0;: %2. %3.</translation>
    </message>
    <message>
        <source>Card drawn by %1: %2.</source>
        <translation>Carte piochée par %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The discards are shuffled into the deck.</source>
        <translation>La défausse est mélangée au paquet.</translation>
    </message>
    <message>
        <source>Card played by %1: %2.</source>
        <translation>Carte jouée par %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It counts as %1.</source>
        <translation>Elle compte comme %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is ordered.</source>
        <translation>%1 reçoit un ordre.</translation>
    </message>
    <message>
        <source>%1 rallies, and regains a block.</source>
        <translation>%1 se rallie et regagne un bloc.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 se déplace en %2.</translation>
    </message>
    <message>
        <source>%1 advances to %2.</source>
        <translation>%1 avance en %2.</translation>
    </message>
    <message>
        <source>%1 evades.</source>
        <translation>%1 esquive.</translation>
    </message>
    <message>
        <source>%1 is a supported phalanx, so both sides throw together.</source>
        <translation>%1 est une phalange soutenue&#xa0;: les deux camps lancent donc ensemble.</translation>
    </message>
    <message numerus="yes">
        <source>Each throw cancels %n result(s) of the other.</source>
        <translation>
            <numerusform>Chaque jet annule %n résultat de l’autre.</numerusform>
            <numerusform>Chaque jet annule %n résultats de l’autre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ignores %n flag(s).</source>
        <translation>
            <numerusform>%1 ignore %n drapeau.</numerusform>
            <numerusform>%1 ignore %n drapeaux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 never retreats, and takes %n hit(s) for flags.</source>
        <translation>
            <numerusform>%1 ne recule jamais et subit %n touche pour les drapeaux.</numerusform>
            <numerusform>%1 ne recule jamais et subit %n touches pour les drapeaux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n block(s).</source>
        <translation>
            <numerusform>%1 perd %n bloc.</numerusform>
            <numerusform>%1 perd %n blocs.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is eliminated.</source>
        <translation>%1 est hors de combat.</translation>
    </message>
    <message>
        <source>%1 falls back to %2.</source>
        <translation>%1 recule en %2.</translation>
    </message>
    <message numerus="yes">
        <source>The retreat of %1 is blocked, %n hex(es) short.</source>
        <translation>
            <numerusform>La retraite de %1 est bloquée&#xa0;; il manque %n hexagone.</numerusform>
            <numerusform>La retraite de %1 est bloquée&#xa0;; il manque %n hexagones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n hex(es) short in its retreat, and tramples those in the way.</source>
        <translation>
            <numerusform>Il manque %n hexagone à la retraite de %1, qui piétine ceux qui gênent.</numerusform>
            <numerusform>Il manque %n hexagones à la retraite de %1, qui piétine ceux qui gênent.</numerusform>
        </translation>
    </message>
    <message>
        <source>The crew of %1 leave the field. It gives no banner.</source>
        <translation>Les servants de %1 quittent le champ de bataille. Cela ne rapporte pas d’étendard.</translation>
    </message>
    <message>
        <source>%1 has no way out, and falls.</source>
        <translation>%1 n’a pas d’issue et tombe.</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1 tombe.</translation>
    </message>
    <message>
        <source>%1 escapes to %2.</source>
        <translation>%1 s’échappe en %2.</translation>
    </message>
    <message>
        <source>%1 leaves the field. He gives no banner.</source>
        <translation>%1 quitte le champ de bataille. Il ne rapporte pas d’étendard.</translation>
    </message>
    <message>
        <source>A banner to %1, making %2.</source>
        <translation>Un étendard pour %1, soit %2.</translation>
    </message>
    <message numerus="yes">
        <source>Night falls after %n turn(s). The side with more banners wins.</source>
        <translation>
            <numerusform>La nuit tombe après %n tour. Le camp qui a le plus d’étendards l’emporte.</numerusform>
            <numerusform>La nuit tombe après %n tours. Le camp qui a le plus d’étendards l’emporte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La donne</translation>
    </message>
    <message>
        <source>Orders by %1</source>
        <translation>Ordres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moves by %1</source>
        <translation>Mouvements&#xa0;: %1</translation>
    </message>
    <message>
        <source>Combat by %1</source>
        <translation>Combats&#xa0;: %1</translation>
    </message>
    <message>
        <source>Second moves by %1</source>
        <translation>Seconds mouvements&#xa0;: %1</translation>
    </message>
    <message>
        <source>Draw by %1</source>
        <translation>Pioche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play a card from your hand.</source>
        <translation>Jouez une carte de votre main.</translation>
    </message>
    <message numerus="yes">
        <source>Click a marked piece to order it. You have %n order(s) at most.</source>
        <translation>
            <numerusform>Cliquez sur une pièce marquée pour l’activer. Vous avez au plus %n ordre.</numerusform>
            <numerusform>Cliquez sur une pièce marquée pour l’activer. Vous avez au plus %n ordres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a marked unit to give it a block.</source>
        <translation>Cliquez sur une unité marquée pour lui rendre un bloc.</translation>
    </message>
    <message>
        <source>Pick an ordered piece, and click a marked hex to move it there.</source>
        <translation>Choisissez une pièce activée, puis cliquez sur un hexagone marqué pour l’y déplacer.</translation>
    </message>
    <message>
        <source>Pick an ordered unit. Point at a target to see the odds, and click it to fight.</source>
        <translation>Choisissez une unité activée. Pointez une cible pour voir les chances, et cliquez pour combattre.</translation>
    </message>
    <message>
        <source>%1 may shoot a second time.</source>
        <translation>%1 peut tirer une seconde fois.</translation>
    </message>
    <message>
        <source>%2 attacks %1. How does it answer?</source>
        <translation>%2 attaque %1. Quelle est la réponse&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%1 may ignore %n flag(s).</source>
        <translation>
            <numerusform>%1 peut ignorer %n drapeau.</numerusform>
            <numerusform>%1 peut ignorer %n drapeaux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es). Click where to.</source>
        <translation>
            <numerusform>%1 doit reculer de %n hexagone. Cliquez sur la destination.</numerusform>
            <numerusform>%1 doit reculer de %n hexagones. Cliquez sur la destination.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 evades. Click where to.</source>
        <translation>%1 esquive. Cliquez sur la destination.</translation>
    </message>
    <message>
        <source>%1 may advance into the hex that it has won.</source>
        <translation>%1 peut avancer dans l’hexagone conquis.</translation>
    </message>
    <message>
        <source>%1 may ride on one more hex.</source>
        <translation>%1 peut chevaucher un hexagone de plus.</translation>
    </message>
    <message>
        <source>%1 may attack once more.</source>
        <translation>%1 peut attaquer encore une fois.</translation>
    </message>
    <message>
        <source>End phase</source>
        <translation>Finir la phase</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer %1</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Activer %1</translation>
    </message>
    <message>
        <source>Rally %1</source>
        <translation>Rallier %1</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Aller en %1</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Tirer sur %1</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attaquer %1</translation>
    </message>
    <message>
        <source>Stand and fight</source>
        <translation>Faire face</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Esquiver</translation>
    </message>
    <message>
        <source>Ignore none</source>
        <translation>N’en ignorer aucun</translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n flag(s)</source>
        <translation>
            <numerusform>Ignorer %n drapeau</numerusform>
            <numerusform>Ignorer %n drapeaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Fall back to %1</source>
        <translation>Reculer en %1</translation>
    </message>
    <message>
        <source>Leave the field</source>
        <translation>Quitter le champ de bataille</translation>
    </message>
    <message>
        <source>Advance to %1</source>
        <translation>Avancer en %1</translation>
    </message>
    <message>
        <source>That card is not in your hand.</source>
        <translation>Cette carte n’est pas dans votre main.</translation>
    </message>
    <message>
        <source>That card is played only when one of your units is attacked.</source>
        <translation>Cette carte ne se joue que lorsqu’une de vos unités est attaquée.</translation>
    </message>
    <message>
        <source>This card cannot order %1 now.</source>
        <translation>Cette carte ne peut pas activer %1 maintenant.</translation>
    </message>
    <message>
        <source>%1 has no order, or has carried it out.</source>
        <translation>%1 n’a pas d’ordre, ou l’a déjà exécuté.</translation>
    </message>
    <message>
        <source>%1 cannot get there.</source>
        <translation>%1 ne peut pas y aller.</translation>
    </message>
    <message>
        <source>%1 cannot fight that piece now.</source>
        <translation>%1 ne peut pas combattre cette pièce maintenant.</translation>
    </message>
    <message>
        <source>%1 has no clear line of sight to it.</source>
        <translation>%1 n’a pas de ligne de vue dégagée.</translation>
    </message>
    <message>
        <source>%1 is next to an enemy, and cannot shoot.</source>
        <translation>%1 est à côté d’un ennemi et ne peut pas tirer.</translation>
    </message>
    <message>
        <source>%1 has charged, and must attack.</source>
        <translation>%1 a chargé et doit attaquer.</translation>
    </message>
    <message>
        <source>%1 cannot evade this attack.</source>
        <translation>%1 ne peut pas esquiver cette attaque.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n banner(s)</source>
        <translation>
            <numerusform>%1 sur %n étendard</numerusform>
            <numerusform>%1 sur %n étendards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Convention</name>
    <message>
        <source>Any</source>
        <translation>Indifférent</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n rank(s)</source>
        <translation>
            <numerusform>%1 sur %n rang</numerusform>
            <numerusform>%1 sur %n rangs</numerusform>
        </translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>Norme</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>All troops</source>
        <translation>Toutes les troupes</translation>
    </message>
    <message>
        <source>All foot</source>
        <translation>Tous les piétons</translation>
    </message>
    <message>
        <source>All horse</source>
        <translation>Tous les cavaliers</translation>
    </message>
    <message>
        <source>Scales up to</source>
        <translation>Échelles jusqu’à</translation>
    </message>
    <message>
        <source>Base size</source>
        <translation>Taille du socle</translation>
    </message>
    <message>
        <source>Figures a base</source>
        <translation>Figurines par socle</translation>
    </message>
    <message>
        <source>Bases a unit</source>
        <translation>Socles par unité</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rangs</translation>
    </message>
</context>
<context>
    <name>Conversion</name>
    <message>
        <source>House rules and the turn limit are not carried over.</source>
        <translation>Les règles maison et la limite de tours ne sont pas reprises.</translation>
    </message>
    <message>
        <source>The handicap is not carried over. Balance the battle again.</source>
        <translation>Le handicap n’est pas repris. Rééquilibrez la bataille.</translation>
    </message>
    <message>
        <source>unknown troop %1.</source>
        <translation>troupe inconnue&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Carry a battle over to other rules, keeping its deployment.</source>
        <translation>Transposer une bataille dans d’autres règles, en gardant son déploiement.</translation>
    </message>
    <message>
        <source>SCENARIO</source>
        <translation>SCÉNARIO</translation>
    </message>
    <message>
        <source>A built-in id, a title in the archive or a TOML file.</source>
        <translation>Un identifiant intégré, un titre de l’archive ou un fichier TOML.</translation>
    </message>
    <message>
        <source>The rule set to convert it to.</source>
        <translation>Les règles vers lesquelles convertir.</translation>
    </message>
    <message>
        <source>RULES</source>
        <translation>RÈGLES</translation>
    </message>
    <message>
        <source>The TOML file to write.</source>
        <translation>Le fichier TOML à écrire.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Give both --to RULES and --out FILE.</source>
        <translation>Indiquez à la fois --to RÈGLES et --out FICHIER.</translation>
    </message>
    <message>
        <source>Wrote %1 under %2 to %3.</source>
        <translation>%1 a été écrit pour %2 dans %3.</translation>
    </message>
</context>
<context>
    <name>Crossfire</name>
    <message>
        <source>a stand cannot be both green and veteran.</source>
        <translation>un socle ne peut pas être à la fois novice et vétéran.</translation>
    </message>
    <message>
        <source>Stands together</source>
        <translation>Socles ensemble</translation>
    </message>
    <message>
        <source>At point-blank range</source>
        <translation>À bout portant</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>À couvert</translation>
    </message>
    <message>
        <source>Hugging the ground</source>
        <translation>Plaqué au sol</translation>
    </message>
    <message>
        <source>In a bunker</source>
        <translation>Dans un bunker</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Cloué</translation>
    </message>
    <message>
        <source>Suppressed</source>
        <translation>Neutralisé</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Vétéran</translation>
    </message>
    <message>
        <source>Commander&apos;s rating</source>
        <translation>Valeur du chef</translation>
    </message>
    <message>
        <source>a suppressed stand can only rally.</source>
        <translation>un socle neutralisé ne peut que se rallier.</translation>
    </message>
    <message>
        <source>a pinned stand cannot move into close combat.</source>
        <translation>un socle cloué ne peut pas aller au corps à corps.</translation>
    </message>
    <message>
        <source>unharmed</source>
        <translation>indemne</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>cloué</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>neutralisé</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>éliminé</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>caché</translation>
    </message>
    <message>
        <source>hugging the ground</source>
        <translation>plaqué au sol</translation>
    </message>
    <message>
        <source>may not fire until its side has the initiative</source>
        <translation>ne peut pas tirer avant que son camp ait l’initiative</translation>
    </message>
    <message>
        <source>in cover</source>
        <translation>à couvert</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>vétéran</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n socle</numerusform>
            <numerusform>%n socles</numerusform>
        </translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pouces</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Platoon</source>
        <translation>Section</translation>
    </message>
    <message>
        <source>Starts hidden</source>
        <translation>Commence caché</translation>
    </message>
    <message>
        <source>Holding it decides the battle</source>
        <translation>Sa possession décide du combat</translation>
    </message>
    <message>
        <source>In season</source>
        <translation>En végétation</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>Stands lost to break</source>
        <translation>Socles perdus pour rompre</translation>
    </message>
    <message>
        <source>Hours on the clock</source>
        <translation>Heures à l’horloge</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Crops in season</source>
        <translation>Cultures sur pied</translation>
    </message>
    <message>
        <source>a %1 cannot be an objective, since no stand is ever in it.</source>
        <translation>%1 ne peut pas être un objectif, car aucun socle ne s’y trouve jamais.</translation>
    </message>
    <message>
        <source>a side needs a squad, a machine gun or a mortar.</source>
        <translation>un camp doit avoir un groupe, une mitrailleuse ou un mortier.</translation>
    </message>
    <message>
        <source>this nation&apos;s squads cannot move without a commander. Add a platoon-commander to the side&apos;s units.</source>
        <translation>les groupes de cette nation ne bougent pas sans chef. Ajoutez un platoon-commander aux unités du camp.</translation>
    </message>
    <message>
        <source>%1 cannot hide in the open. Put its centre in a terrain feature.</source>
        <translation>%1 ne peut pas se cacher à découvert. Placez son centre dans un élément de terrain.</translation>
    </message>
    <message>
        <source>a platoon is known by a number, or by up to %1 letters such as &quot;A&quot;.</source>
        <translation>une section est désignée par un nombre, ou par %1 lettres au plus, comme «&#xa0;A&#xa0;».</translation>
    </message>
    <message>
        <source>FO</source>
        <extracomment>On the map: a forward observer, and a company commander.</extracomment>
        <translation>OA</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>PC</translation>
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
        <translation>Il n’y a pas de tours. Le camp qui a l’initiative enchaîne les actions, avec n’importe quel socle, autant qu’il veut.</translation>
    </message>
    <message>
        <source>The initiative passes when a mover is suppressed or killed, when fire neither suppresses nor kills, when a rally or a recon by fire fails, or by choice.</source>
        <translation>L’initiative passe quand un socle en mouvement est neutralisé ou éliminé, quand un tir ne neutralise ni n’élimine, quand un ralliement ou une reconnaissance par le feu échoue, ou par choix.</translation>
    </message>
    <message>
        <source>When the defender loses it, throw a die: on %1 or more the clock moves on %2 minutes. With no defender, throw after each pair of initiatives.</source>
        <translation>Quand le défenseur la perd, lancez un dé&#xa0;: sur %1 ou plus, l’horloge avance de %2 minutes. Sans défenseur, lancez après chaque paire d’initiatives.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Move any distance in a straight line, but do not both enter and leave a feature. Crossing a hedge or wall is a move of its own.</source>
        <translation>Bougez en ligne droite, sans limite de distance, mais sans à la fois entrer dans un élément de terrain et en sortir. Franchir une haie ou un mur est un mouvement à part.</translation>
    </message>
    <message>
        <source>Stands within %1 stand&apos;s width of a leader may move as a group.</source>
        <translation>Les socles à moins de %1 largeur de socle d’un meneur peuvent bouger en groupe.</translation>
    </message>
    <message>
        <source>Each enemy that sees a mover may fire at it once. One that scores no hit may not fire again until its side has the initiative.</source>
        <translation>Chaque ennemi qui voit un socle bouger peut lui tirer dessus une fois. S’il ne touche pas, il ne tire plus avant que son camp ait l’initiative.</translation>
    </message>
    <message>
        <source>A stand may hug the ground for cover, and must get up to move.</source>
        <translation>Un socle peut se plaquer au sol pour se couvrir, et doit se relever pour bouger.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>There is no range. Each die hits on %1 or more, or %2 against a bunker. Dice lost for cover: %3. Point-blank is within %4 stand&apos;s width.</source>
        <translation>Il n’y a pas de portée. Chaque dé touche sur %1 ou plus, ou %2 contre un bunker. Dés perdus pour le couvert&#xa0;: %3. Le bout portant est à %4 largeur de socle.</translation>
    </message>
    <message>
        <source>Hits from one stand: %1 pins, %2 suppress and %3 kill, as does a second suppression. A pinned stand may not move, and a suppressed one may only rally.</source>
        <translation>Touches d’un même socle&#xa0;: %1 cloue, %2 neutralisent et %3 éliminent, comme une seconde neutralisation. Un socle cloué ne peut pas bouger&#xa0;; neutralisé, il ne peut que se rallier.</translation>
    </message>
    <message>
        <source>A platoon&apos;s stands fire together if within %1 mm of a leader, or if their commander sees them all. Each throws by itself.</source>
        <translation>Les socles d’une section tirent ensemble s’ils sont à moins de %1 mm d’un meneur, ou si leur chef les voit tous. Chacun lance ses propres dés.</translation>
    </message>
    <message>
        <source>Recon by fire: a die for each stand, and %1 shows what is in a feature.</source>
        <translation>Reconnaissance par le feu&#xa0;: un dé par socle, et un %1 révèle ce que contient un élément de terrain.</translation>
    </message>
    <message>
        <source>A mortar fires once an initiative, at what its crew or an observer sees, and never loses the initiative. Its blast reaches %1 stand&apos;s width. Smoke lands on %2 or more, %3 stands wide.</source>
        <translation>Un mortier tire une fois par initiative, sur ce que voient ses servants ou un observateur, et ne perd jamais l’initiative. Son souffle porte à %1 largeur de socle. Un fumigène arrive sur %2 ou plus, large de %3 socles.</translation>
    </message>
    <message>
        <source>Rallying</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>Green troops rally on %1 or more, regulars on %2 and veterans on %3; the die is %4 if suppressed. Add the rating of a commander within %5 stand&apos;s width.</source>
        <translation>Les novices se rallient sur %1 ou plus, les réguliers sur %2 et les vétérans sur %3&#xa0;; le dé est à %4 en cas de neutralisation. Ajoutez la valeur d’un chef à moins de %5 largeur de socle.</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Corps à corps</translation>
    </message>
    <message>
        <source>Squads that reach an enemy unpinned fight it. Each side throws a die, again on a tie, and all the losers fall.</source>
        <translation>Les groupes qui atteignent un ennemi sans être cloués le combattent. Chaque camp lance un dé, relance en cas d’égalité, et tous les perdants tombent.</translation>
    </message>
    <message>
        <source>Add the troop&apos;s factor and a commander&apos;s rating, %1 for each extra squad, %2 if suppressed, %3 if green and %4 if veteran.</source>
        <translation>Ajoutez le facteur de la troupe et la valeur d’un chef, %1 par groupe en plus, %2 si neutralisé, %3 si novice et %4 si vétéran.</translation>
    </message>
    <message>
        <source>Hidden stands</source>
        <translation>Socles cachés</translation>
    </message>
    <message>
        <source>One is shown when it moves or fires, or an enemy stops in its feature or within a stand&apos;s width.</source>
        <translation>Un socle est dévoilé quand il bouge ou tire, ou qu’un ennemi s’arrête dans son élément de terrain ou à une largeur de socle.</translation>
    </message>
    <message>
        <source>%1 will start with the initiative.</source>
        <translation>La première initiative revient à %1.</translation>
    </message>
    <message>
        <source>A side is beaten at once by the loss of so many fighting stands: %1 for %2, and %3 for %4.</source>
        <translation>Un camp est aussitôt battu s’il perd tant de socles combattants&#xa0;: %1 pour %2, et %3 pour %4.</translation>
    </message>
    <message numerus="yes">
        <source>After %n hour(s) on the clock, the side with more objectives wins, or else the one further from being beaten.</source>
        <translation>
            <numerusform>Après %n heure à l’horloge, le camp qui a le plus d’objectifs l’emporte, ou à défaut le plus loin d’être battu.</numerusform>
            <numerusform>Après %n heures à l’horloge, le camp qui a le plus d’objectifs l’emporte, ou à défaut le plus loin d’être battu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n hour(s) on the clock, the side with more objectives wins, or else the defender: %1.</source>
        <translation>
            <numerusform>Après %n heure à l’horloge, le camp qui a le plus d’objectifs l’emporte, ou à défaut le défenseur&#xa0;: %1.</numerusform>
            <numerusform>Après %n heures à l’horloge, le camp qui a le plus d’objectifs l’emporte, ou à défaut le défenseur&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An objective has a dotted border on the map. It belongs to the last side to have had fighting stands alone in it.</source>
        <translation>Un objectif est bordé de pointillés sur la carte. Il appartient au dernier camp à y avoir eu seul des socles combattants.</translation>
    </message>
    <message>
        <source>Each of your squads must start every move in sight of its commander.</source>
        <translation>Chacun de vos groupes doit commencer tout mouvement en vue de son chef.</translation>
    </message>
    <message>
        <source>Keep your hidden stands off the table until they are shown. This map is the proof of where they are.</source>
        <translation>Gardez vos socles cachés hors de la table jusqu’à ce qu’ils soient dévoilés. Cette carte prouve où ils sont.</translation>
    </message>
    <message>
        <source>The initiative belongs to the side, and one player&apos;s failure ends it for all. So act one at a time.</source>
        <translation>L’initiative appartient au camp, et l’échec d’un joueur y met fin pour tous. Agissez donc l’un après l’autre.</translation>
    </message>
    <message>
        <source>Pass a token round the side. Its holder takes up to three actions, or none, and hands it on.</source>
        <translation>Faites circuler un jeton dans le camp. Son détenteur fait jusqu’à trois actions, ou aucune, et le passe.</translation>
    </message>
    <message>
        <source>When the side next has the initiative, the token starts with the player after the one who lost it.</source>
        <translation>Quand le camp retrouve l’initiative, le jeton part du joueur suivant celui qui l’a perdue.</translation>
    </message>
    <message>
        <source>Everyone watches the enemy&apos;s moves. Call out to fire, and the mover stops at once.</source>
        <translation>Tous surveillent les mouvements de l’ennemi. Annoncez votre tir, et le socle s’arrête aussitôt.</translation>
    </message>
    <message>
        <source>Any observer may call any of the side&apos;s mortars. The chief decides if two players want the same one.</source>
        <translation>Tout observateur peut appeler tout mortier du camp. Le général en chef tranche si deux joueurs veulent le même.</translation>
    </message>
    <message>
        <source>A length of string, for lines of sight. No ruler is needed</source>
        <translation>Un bout de ficelle, pour les lignes de vue. Aucun mètre n’est nécessaire</translation>
    </message>
    <message>
        <source>Markers for pinned, suppressed, ground-hugging and no fire</source>
        <translation>Des marqueurs pour cloué, neutralisé, plaqué au sol et tir interdit</translation>
    </message>
    <message>
        <source>Cotton wool for smoke</source>
        <translation>Du coton pour la fumée</translation>
    </message>
    <message>
        <source>A token for each side, to show whose action it is</source>
        <translation>Un jeton par camp, pour montrer qui agit</translation>
    </message>
    <message>
        <source>Adds %1 to a rally or a close combat beside him.</source>
        <translation>Ajoute %1 à un ralliement ou un corps à corps près de lui.</translation>
    </message>
    <message>
        <source>Calls mortar fire on what he sees.</source>
        <translation>Appelle un tir de mortier sur ce qu’il voit.</translation>
    </message>
    <message>
        <source>%1: rallies on %2+.</source>
        <translation>%1&#xa0;: se rallie sur %2+.</translation>
    </message>
    <message>
        <source>%1 dice. Missions: %2.</source>
        <translation>%1 dés. Missions&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 dice, or %2 at point-blank range.</source>
        <translation>%1 dés, ou %2 à bout portant.</translation>
    </message>
    <message>
        <source>Tick a stand&apos;s box when it is killed. A mortar has a box for each mission; strike it out if it is killed.</source>
        <translation>Cochez la case d’un socle quand il est éliminé. Un mortier a une case par mission&#xa0;; rayez-le s’il est éliminé.</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>L’horloge</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Stands lost: %1</source>
        <translation>Socles perdus&#xa0;: %1</translation>
    </message>
    <message>
        <source>A turn here is one initiative for each side.</source>
        <translation>Un tour est ici une initiative pour chaque camp.</translation>
    </message>
    <message>
        <source>%1 dice.</source>
        <translation>%1 dés.</translation>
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
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n heure</numerusform>
            <numerusform>%n heures</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>needing %1</source>
        <translation>il faut %1</translation>
    </message>
    <message>
        <source>needing %1 or more</source>
        <translation>il faut %1 ou plus</translation>
    </message>
    <message>
        <source>dice %1 at point-blank range</source>
        <translation>dés %1 à bout portant</translation>
    </message>
    <message>
        <source>dice %1 for cover</source>
        <translation>dés %1 pour le couvert</translation>
    </message>
    <message>
        <source>dice %1 against a bunker</source>
        <translation>dés %1 contre un bunker</translation>
    </message>
    <message>
        <source>%1 for the commander</source>
        <translation>%1 pour le chef</translation>
    </message>
    <message>
        <source>%1 for quality</source>
        <translation>%1 pour la qualité</translation>
    </message>
    <message>
        <source>%1 for their weapons</source>
        <translation>%1 pour les armes</translation>
    </message>
    <message>
        <source>%1 for being suppressed</source>
        <translation>%1 car neutralisé</translation>
    </message>
    <message>
        <source>%1 for numbers</source>
        <translation>%1 pour le nombre</translation>
    </message>
    <message>
        <source>rolls %1</source>
        <translation>obtient %1</translation>
    </message>
    <message>
        <source>rolls %1 (%2)</source>
        <translation>obtient %1 (%2)</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>aucune touche</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads a group move of %n stand(s).</source>
        <translation>
            <numerusform>%1 mène un mouvement groupé de %n socle.</numerusform>
            <numerusform>%1 mène un mouvement groupé de %n socles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 moves %2.</source>
        <translation>%1 se déplace de %2.</translation>
    </message>
    <message>
        <source>%1 moves %2, onto %3.</source>
        <translation>%1 se déplace de %2 et monte sur&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 moves %2, into %3.</source>
        <translation>%1 se déplace de %2 et entre dans&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 moves %2, up to %3.</source>
        <translation>%1 se déplace de %2 et atteint&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 crosses %2.</source>
        <translation>%1 franchit&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 retreats, safe from fire until it has left %2.</source>
        <translation>%1 se replie, à l’abri des tirs jusqu’à sa sortie (%2).</translation>
    </message>
    <message>
        <source>%1 hugs the ground.</source>
        <translation>%1 se plaque au sol.</translation>
    </message>
    <message>
        <source>%1 stands up.</source>
        <translation>%1 se relève.</translation>
    </message>
    <message>
        <source>%1 closes with %2.</source>
        <translation>%1 va au contact de %2.</translation>
    </message>
    <message>
        <source>%1 is revealed on %2.</source>
        <translation>%1 se dévoile (%2).</translation>
    </message>
    <message>
        <source>%1 is revealed in %2.</source>
        <translation>%1 se dévoile (%2).</translation>
    </message>
    <message numerus="yes">
        <source>%1 leads a fire group of %n stand(s) against %2.</source>
        <translation>
            <numerusform>%1 mène un tir groupé de %n socle contre %2.</numerusform>
            <numerusform>%1 mène un tir groupé de %n socles contre %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 directs a crossfire of %n stand(s) against %2.</source>
        <translation>
            <numerusform>%1 dirige un tir croisé de %n socle contre %2.</numerusform>
            <numerusform>%1 dirige un tir croisé de %n socles contre %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fires at %2 and %3.</source>
        <translation>%1 tire sur %2 et %3.</translation>
    </message>
    <message>
        <source>%1 fires at %2 as it moves, and %3.</source>
        <translation>%1 tire sur %2 en mouvement et %3.</translation>
    </message>
    <message>
        <source>%1 may not fire again until its side has the initiative.</source>
        <translation>%1 ne peut plus tirer avant que son camp ait l’initiative.</translation>
    </message>
    <message>
        <source>%1 calls for %2.</source>
        <translation>%1 fait appel à %2.</translation>
    </message>
    <message>
        <source>%1 bombards %2 and %3.</source>
        <translation>%1 bombarde %2 et %3.</translation>
    </message>
    <message>
        <source>%1 also catches %2, and %3.</source>
        <translation>%1 atteint aussi %2 et %3.</translation>
    </message>
    <message>
        <source>%1 is down to its last mission.</source>
        <translation>%1 n’a plus qu’une mission de tir.</translation>
    </message>
    <message>
        <source>%1 fires smoke at %2 and %3: it lands.</source>
        <translation>%1 tire un fumigène sur %2 et %3&#xa0;: il arrive au but.</translation>
    </message>
    <message>
        <source>%1 fires smoke at %2 and %3: it goes astray.</source>
        <translation>%1 tire un fumigène sur %2 et %3&#xa0;: il se perd.</translation>
    </message>
    <message>
        <source>The smoke laid by %1 lifts.</source>
        <translation>La fumée de %1 se dissipe.</translation>
    </message>
    <message>
        <source>%1 leads a recon by fire on %2 and %3.</source>
        <translation>%1 mène une reconnaissance par le feu (%2) et %3.</translation>
    </message>
    <message>
        <source>Nobody is hiding in %1.</source>
        <translation>Personne ne se cache ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is pinned.</source>
        <translation>%1 est cloué.</translation>
    </message>
    <message>
        <source>%1 is suppressed.</source>
        <translation>%1 est neutralisé.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 est éliminé.</translation>
    </message>
    <message>
        <source>%1 is suppressed again, and so is killed.</source>
        <translation>%1 est de nouveau neutralisé, donc éliminé.</translation>
    </message>
    <message>
        <source>%1 %2 and rallies.</source>
        <translation>%1 %2 et se rallie.</translation>
    </message>
    <message>
        <source>%1 %2 and fails to rally.</source>
        <translation>%1 %2 et ne se rallie pas.</translation>
    </message>
    <message>
        <source>In close combat %1 %2: %3 in all.</source>
        <translation>Au corps à corps, %1 %2&#xa0;: %3 en tout.</translation>
    </message>
    <message>
        <source>The scores are equal, so both roll again.</source>
        <translation>Égalité&#xa0;: les deux relancent.</translation>
    </message>
    <message>
        <source>%1 is killed in close combat.</source>
        <translation>%1 est éliminé au corps à corps.</translation>
    </message>
    <message>
        <source>Control of %2 passes to %1.</source>
        <translation>Le contrôle de %2 passe à %1.</translation>
    </message>
    <message>
        <source>The initiative is given up by %1.</source>
        <translation>Initiative cédée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The initiative is lost by %1.</source>
        <translation>Initiative perdue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The clock %1 and moves on.</source>
        <translation>L’horloge %1 et avance.</translation>
    </message>
    <message>
        <source>The clock %1 and moves on: %2 to go.</source>
        <translation>L’horloge %1 et avance&#xa0;: il reste %2.</translation>
    </message>
    <message>
        <source>The clock %1 and stands still.</source>
        <translation>L’horloge %1 et ne bouge pas.</translation>
    </message>
    <message>
        <source>Time is up, after %1.</source>
        <translation>Le temps est écoulé, après %1.</translation>
    </message>
    <message numerus="yes">
        <source>The force of %1 has lost %n stand(s), and breaks.</source>
        <translation>
            <numerusform>%1&#xa0;: la troupe a perdu %n socle et rompt.</numerusform>
            <numerusform>%1&#xa0;: la troupe a perdu %n socles et rompt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative %1: %2</source>
        <translation>Initiative %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Initiative with %1</source>
        <translation>Initiative&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pick a stand to see what it sees. Drag it to move, click an enemy to fire, or drop it on one to assault. Draw a box round several to act together.</source>
        <translation>Choisissez un socle pour voir ce qu’il voit. Glissez-le pour le déplacer, cliquez sur un ennemi pour tirer, ou déposez-le dessus pour l’assaut. Encadrez-en plusieurs pour agir ensemble.</translation>
    </message>
    <message>
        <source>%1 is on the move and in your sights. Fire now, or wait for a better shot.</source>
        <translation>%1 se déplace dans votre ligne de mire. Tirez maintenant, ou attendez une meilleure occasion.</translation>
    </message>
    <message>
        <source>%1 is ending its move. If any of your stands can fire at it, this is their last chance.</source>
        <translation>%1 termine son mouvement. Si l’un de vos socles peut tirer dessus, c’est sa dernière chance.</translation>
    </message>
    <message>
        <source>north %1</source>
        <translation>%1 au nord</translation>
    </message>
    <message>
        <source>north-east %1</source>
        <translation>%1 au nord-est</translation>
    </message>
    <message>
        <source>east %1</source>
        <translation>%1 à l’est</translation>
    </message>
    <message>
        <source>south-east %1</source>
        <translation>%1 au sud-est</translation>
    </message>
    <message>
        <source>south %1</source>
        <translation>%1 au sud</translation>
    </message>
    <message>
        <source>south-west %1</source>
        <translation>%1 au sud-ouest</translation>
    </message>
    <message>
        <source>west %1</source>
        <translation>%1 à l’ouest</translation>
    </message>
    <message>
        <source>north-west %1</source>
        <translation>%1 au nord-ouest</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Retreat %1</source>
        <translation>Repli&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mouvement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cross %1</source>
        <translation>Franchir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Retreat to %1</source>
        <translation>Repli vers&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Aller en %1</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Tirer sur %1</translation>
    </message>
    <message>
        <source>Crossfire at %1 with %2</source>
        <translation>Tir croisé sur %1 avec %2</translation>
    </message>
    <message>
        <source>Fire at %1 with %2</source>
        <translation>Tirer sur %1 avec %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, %n mission(s) left)</source>
        <translation>
            <numerusform>%1 (%2, reste %n mission)</numerusform>
            <numerusform>%1 (%2, restent %n missions)</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass the initiative</source>
        <translation>Céder l’initiative</translation>
    </message>
    <message>
        <source>Assault %1</source>
        <translation>Assaillir %1</translation>
    </message>
    <message>
        <source>Hug the ground</source>
        <translation>Se plaquer au sol</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>Se relever</translation>
    </message>
    <message numerus="yes">
        <source>Recon by fire with %n stand(s): %1</source>
        <translation>
            <numerusform>Reconnaissance par le feu avec %n socle&#xa0;: %1</numerusform>
            <numerusform>Reconnaissance par le feu avec %n socles&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Rallier</translation>
    </message>
    <message>
        <source>Bombard %1</source>
        <translation>Bombarder %1</translation>
    </message>
    <message>
        <source>Smoke on %1</source>
        <translation>Fumigène sur %1</translation>
    </message>
    <message>
        <source>Wait for a better shot</source>
        <translation>Attendre une meilleure occasion</translation>
    </message>
    <message>
        <source>Let it pass</source>
        <translation>Laisser passer</translation>
    </message>
    <message>
        <source>%1 is pinned. It may fire or rally, but not move.</source>
        <translation>%1 est cloué. Il peut tirer ou se rallier, mais pas bouger.</translation>
    </message>
    <message>
        <source>%1 is suppressed, and may only rally.</source>
        <translation>%1 est neutralisé et ne peut que se rallier.</translation>
    </message>
    <message>
        <source>%1 is hugging the ground, and must stand up first.</source>
        <translation>%1 est plaqué au sol et doit d’abord se relever.</translation>
    </message>
    <message>
        <source>%1 cannot move while it cannot see its commander.</source>
        <translation>%1 ne peut pas bouger sans voir son chef.</translation>
    </message>
    <message>
        <source>A group must be of one platoon, and all within %1 of one of its stands.</source>
        <translation>Un groupe doit être d’une seule section, et tout entier à moins de %1 de l’un de ses socles.</translation>
    </message>
    <message>
        <source>%1 must stop in the %2: it cannot enter and leave it in one move.</source>
        <translation>%1 doit s’y arrêter (%2)&#xa0;: on ne peut pas entrer et sortir en un seul mouvement.</translation>
    </message>
    <message>
        <source>%1 must stop against the %2. Crossing it is a move of its own.</source>
        <translation>%1 doit s’arrêter contre l’obstacle (%2). Le franchir est un mouvement à part.</translation>
    </message>
    <message>
        <source>%1 has already left that place in this initiative.</source>
        <translation>%1 a déjà quitté cet endroit pendant cette initiative.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has made %n move(s), which is all that one initiative allows.</source>
        <translation>
            <numerusform>%1 a fait %n mouvement, le maximum pour une initiative.</numerusform>
            <numerusform>%1 a fait %n mouvements, le maximum pour une initiative.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may touch %2 only by assaulting it.</source>
        <translation>%1 ne peut toucher %2 qu’en l’assaillant.</translation>
    </message>
    <message>
        <source>A retreat must take %1 out of its feature, toward its own edge of the table.</source>
        <translation>Un repli doit faire sortir %1 de son élément de terrain, vers son propre bord de table.</translation>
    </message>
    <message>
        <source>%1 cannot assault. Only squads do, perhaps with a commander.</source>
        <translation>%1 ne peut pas donner l’assaut. Seuls les groupes le font, éventuellement avec un chef.</translation>
    </message>
    <message>
        <source>%1 cannot reach %2 in one straight move.</source>
        <translation>%1 ne peut pas atteindre %2 en un mouvement rectiligne.</translation>
    </message>
    <message>
        <source>%1 is not in open ground.</source>
        <translation>%1 n’est pas en terrain découvert.</translation>
    </message>
    <message>
        <source>%1 is on its feet already.</source>
        <translation>%1 est déjà debout.</translation>
    </message>
    <message>
        <source>%1 has done that already in this initiative.</source>
        <translation>%1 l’a déjà fait pendant cette initiative.</translation>
    </message>
    <message>
        <source>%1 missed, and may not fire until its side has the initiative.</source>
        <translation>%1 a manqué et ne peut pas tirer avant que son camp ait l’initiative.</translation>
    </message>
    <message>
        <source>%1 cannot see into that feature.</source>
        <translation>%1 ne voit pas dans cet élément de terrain.</translation>
    </message>
    <message>
        <source>%1 cannot see %2.</source>
        <translation>%1 ne voit pas %2.</translation>
    </message>
    <message>
        <source>Fire into or out of a depression must come from, or go to, a hill.</source>
        <translation>Un tir vers ou depuis une dépression doit venir d’une colline ou en viser une.</translation>
    </message>
    <message>
        <source>%1 cannot be picked out while he is with his men.</source>
        <translation>%1 ne peut pas être visé tant qu’il est avec ses hommes.</translation>
    </message>
    <message>
        <source>Stands fire together only if all are within %1 of one of them, or are of one platoon and in sight of their commander.</source>
        <translation>Des socles ne tirent ensemble que s’ils sont tous à moins de %1 de l’un d’eux, ou d’une même section et en vue de leur chef.</translation>
    </message>
    <message>
        <source>You may only fire at %1, or hold your fire.</source>
        <translation>Vous ne pouvez que tirer sur %1, ou retenir votre feu.</translation>
    </message>
    <message>
        <source>%1 has fired at %2 already in this move.</source>
        <translation>%1 a déjà tiré sur %2 pendant ce mouvement.</translation>
    </message>
    <message>
        <source>No enemy can be hidden there.</source>
        <translation>Aucun ennemi ne peut y être caché.</translation>
    </message>
    <message>
        <source>%1 is neither pinned nor suppressed.</source>
        <translation>%1 n’est ni cloué ni neutralisé.</translation>
    </message>
    <message>
        <source>%1 is not a mortar.</source>
        <translation>%1 n’est pas un mortier.</translation>
    </message>
    <message>
        <source>%1 has fired all its missions.</source>
        <translation>%1 a épuisé ses missions de tir.</translation>
    </message>
    <message>
        <source>Neither %1 nor an observer can see the target.</source>
        <translation>Ni %1 ni un observateur ne voit la cible.</translation>
    </message>
    <message>
        <source>These stands cannot act together in that way. Pick one of them.</source>
        <translation>Ces socles ne peuvent pas agir ainsi ensemble. Choisissez-en un.</translation>
    </message>
    <message>
        <source>%1 fires at %2.</source>
        <translation>%1 tire sur %2.</translation>
    </message>
    <message>
        <source>%1 bombards %2.</source>
        <translation>%1 bombarde %2.</translation>
    </message>
    <message>
        <source>%1 fires smoke.</source>
        <translation>%1 tire un fumigène.</translation>
    </message>
    <message>
        <source>%1 leads a recon by fire, with a die for each stand.</source>
        <translation>%1 mène une reconnaissance par le feu, avec un dé par socle.</translation>
    </message>
    <message>
        <source>%1 tries to rally.</source>
        <translation>%1 tente de se rallier.</translation>
    </message>
    <message>
        <source>%1 fights %2 in close combat.</source>
        <translation>%1 combat %2 au corps à corps.</translation>
    </message>
    <message>
        <source>The clock may move on.</source>
        <translation>L’horloge peut avancer.</translation>
    </message>
    <message>
        <source>Lost %1 (breaks at %2)</source>
        <translation>Perdus&#xa0;: %1 (rompt à %2)</translation>
    </message>
    <message>
        <source>Objectives %1 of %2</source>
        <translation>Objectifs&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>cachés&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>reste %1</translation>
    </message>
</context>
<context>
    <name>CutoutSheets</name>
    <message>
        <source>Print at actual size, not fitted to the page. This line is then %1 mm long.</source>
        <translation>Imprimez en taille réelle, sans ajuster à la page. Ce trait mesure alors %1 mm.</translation>
    </message>
    <message>
        <source>Each label is as wide as one base of its unit. Cut it out, and stick it to the rear edge.</source>
        <translation>Chaque étiquette a la largeur d’un socle de son unité. Découpez-la et collez-la au bord arrière.</translation>
    </message>
    <message>
        <source>Glue the pages to card, and cut out the counters. Each is a base at true size, with a dark line along its front.</source>
        <translation>Collez les pages sur du carton et découpez les pions. Chacun est un socle en taille réelle, avec un trait sombre à l’avant.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is too large for the paper. Cut %n base(s) of %2 from card.</source>
        <translation>
            <numerusform>%1 est trop grand pour le papier. Découpez %n socle de %2 dans du carton.</numerusform>
            <numerusform>%1 est trop grand pour le papier. Découpez %n socles de %2 dans du carton.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>WRG and DBx</source>
        <translation>WRG et DBx</translation>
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
        <translation>Fronts égaux</translation>
    </message>
    <message>
        <source>Any basing</source>
        <translation>Soclage libre</translation>
    </message>
    <message>
        <source>Caesarian Roman</source>
        <translation>Romains de César</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Fighting value</source>
        <translation>Valeur de combat</translation>
    </message>
    <message>
        <source>Generals</source>
        <translation>Généraux</translation>
    </message>
    <message>
        <source>Line foot</source>
        <translation>Infanterie de ligne</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>Light troops</source>
        <translation>Troupes légères</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Uninspired</source>
        <translation>Médiocre</translation>
    </message>
    <message>
        <source>Inspired</source>
        <translation>Inspiré</translation>
    </message>
    <message>
        <source>Julius Caesar</source>
        <translation>Jules César</translation>
    </message>
    <message>
        <source>Legionaries</source>
        <translation>Légionnaires</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Vétéran</translation>
    </message>
    <message>
        <source>Raw recruits</source>
        <translation>Recrues</translation>
    </message>
    <message>
        <source>Auxiliary foot</source>
        <translation>Infanterie auxiliaire</translation>
    </message>
    <message>
        <source>Cretan archers</source>
        <translation>Archers crétois</translation>
    </message>
    <message>
        <source>Balearic slingers</source>
        <translation>Frondeurs baléares</translation>
    </message>
    <message>
        <source>Javelinmen</source>
        <translation>Javeliniers</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Inexpérimenté</translation>
    </message>
    <message>
        <source>Gallic horse</source>
        <translation>Cavaliers gaulois</translation>
    </message>
    <message>
        <source>German horse</source>
        <translation>Cavaliers germains</translation>
    </message>
    <message>
        <source>Numidian horse</source>
        <translation>Cavaliers numides</translation>
    </message>
    <message>
        <source>Juba&apos;s Numidians</source>
        <translation>Numides de Juba</translation>
    </message>
    <message>
        <source>Numidian light horse</source>
        <translation>Cavalerie légère numide</translation>
    </message>
    <message>
        <source>Numidian javelinmen</source>
        <translation>Javeliniers numides</translation>
    </message>
    <message>
        <source>African elephants</source>
        <translation>Éléphants d’Afrique</translation>
    </message>
    <message>
        <source>Carthaginian</source>
        <translation>Carthaginois</translation>
    </message>
    <message>
        <source>Elephants and chariots</source>
        <translation>Éléphants et chars</translation>
    </message>
    <message>
        <source>Hannibal</source>
        <translation>Hannibal</translation>
    </message>
    <message>
        <source>Libyan spearmen</source>
        <translation>Lanciers libyens</translation>
    </message>
    <message>
        <source>Citizen levy</source>
        <translation>Levée de citoyens</translation>
    </message>
    <message>
        <source>Spanish scutarii</source>
        <translation>Scutarii espagnols</translation>
    </message>
    <message>
        <source>Gallic warriors</source>
        <translation>Guerriers gaulois</translation>
    </message>
    <message>
        <source>Spanish caetrati</source>
        <translation>Caetrati espagnols</translation>
    </message>
    <message>
        <source>Libyan javelinmen</source>
        <translation>Javeliniers libyens</translation>
    </message>
    <message>
        <source>Punic horse</source>
        <translation>Cavaliers puniques</translation>
    </message>
    <message>
        <source>Spanish and Gallic horse</source>
        <translation>Cavaliers espagnols et gaulois</translation>
    </message>
    <message>
        <source>Italian allies</source>
        <translation>Alliés italiens</translation>
    </message>
    <message>
        <source>Bruttian foot</source>
        <translation>Fantassins bruttiens</translation>
    </message>
    <message>
        <source>Campanian horse</source>
        <translation>Cavaliers campaniens</translation>
    </message>
    <message>
        <source>Gallic</source>
        <translation>Gaulois</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Guerriers</translation>
    </message>
    <message>
        <source>Sworn retainers</source>
        <translation>Soldures</translation>
    </message>
    <message>
        <source>Gaesatae</source>
        <translation>Gésates</translation>
    </message>
    <message>
        <source>Slingers</source>
        <translation>Frondeurs</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Archers</translation>
    </message>
    <message>
        <source>Noble horse</source>
        <translation>Cavaliers nobles</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Chars</translation>
    </message>
    <message>
        <source>German allies</source>
        <translation>Alliés germains</translation>
    </message>
    <message>
        <source>German warriors</source>
        <translation>Guerriers germains</translation>
    </message>
    <message>
        <source>German infantry</source>
        <translation>Infanterie allemande</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Commandants</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>Groupes de combat</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Appui</translation>
    </message>
    <message>
        <source>Company commander</source>
        <translation>Commandant de compagnie</translation>
    </message>
    <message>
        <source>Platoon commander</source>
        <translation>Chef de section</translation>
    </message>
    <message>
        <source>Rifle squad</source>
        <translation>Groupe de fusiliers</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Régulier</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Submachine-gun squad</source>
        <translation>Groupe de pistolets-mitrailleurs</translation>
    </message>
    <message>
        <source>Heavy machine gun</source>
        <translation>Mitrailleuse lourde</translation>
    </message>
    <message>
        <source>Light mortar</source>
        <translation>Mortier léger</translation>
    </message>
    <message>
        <source>Medium mortar</source>
        <translation>Mortier moyen</translation>
    </message>
    <message>
        <source>Heavy mortar</source>
        <translation>Mortier lourd</translation>
    </message>
    <message>
        <source>Greek hoplite</source>
        <translation>Armée hoplitique grecque</translation>
    </message>
    <message>
        <source>Epaminondas</source>
        <translation>Épaminondas</translation>
    </message>
    <message>
        <source>Hoplites</source>
        <translation>Hoplites</translation>
    </message>
    <message>
        <source>Spartiates</source>
        <translation>Spartiates</translation>
    </message>
    <message>
        <source>Sacred Band</source>
        <translation>Bataillon sacré</translation>
    </message>
    <message>
        <source>Peltasts</source>
        <translation>Peltastes</translation>
    </message>
    <message>
        <source>Psiloi</source>
        <translation>Psiloï</translation>
    </message>
    <message>
        <source>Citizen horse</source>
        <translation>Cavaliers citoyens</translation>
    </message>
    <message>
        <source>Thessalian allies</source>
        <translation>Alliés thessaliens</translation>
    </message>
    <message>
        <source>Thessalian horse</source>
        <translation>Cavaliers thessaliens</translation>
    </message>
    <message>
        <source>Thessalian light horse</source>
        <translation>Cavalerie légère thessalienne</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>Macédoniens</translation>
    </message>
    <message>
        <source>Alexander</source>
        <translation>Alexandre</translation>
    </message>
    <message>
        <source>Foot companions</source>
        <translation>Compagnons à pied</translation>
    </message>
    <message>
        <source>Hypaspists</source>
        <translation>Hypaspistes</translation>
    </message>
    <message>
        <source>Greek hoplites</source>
        <translation>Hoplites grecs</translation>
    </message>
    <message>
        <source>Agrianians</source>
        <translation>Agrianes</translation>
    </message>
    <message>
        <source>Thracian peltasts</source>
        <translation>Peltastes thraces</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Compagnons</translation>
    </message>
    <message>
        <source>Prodromoi</source>
        <translation>Prodromoï</translation>
    </message>
    <message>
        <source>Horse archers</source>
        <translation>Archers à cheval</translation>
    </message>
    <message>
        <source>Indian elephants</source>
        <translation>Éléphants d’Inde</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Perses</translation>
    </message>
    <message>
        <source>Immortals</source>
        <translation>Immortels</translation>
    </message>
    <message>
        <source>Sparabara</source>
        <translation>Sparabara</translation>
    </message>
    <message>
        <source>Kardakes</source>
        <translation>Cardaces</translation>
    </message>
    <message>
        <source>Greek mercenaries</source>
        <translation>Mercenaires grecs</translation>
    </message>
    <message>
        <source>Subject levies</source>
        <translation>Levées des peuples sujets</translation>
    </message>
    <message>
        <source>Takabara</source>
        <translation>Takabara</translation>
    </message>
    <message>
        <source>Persian horse</source>
        <translation>Cavaliers perses</translation>
    </message>
    <message>
        <source>Armoured Saka horse</source>
        <translation>Cavaliers saces cuirassés</translation>
    </message>
    <message>
        <source>Scythed chariots</source>
        <translation>Chars à faux</translation>
    </message>
    <message>
        <source>Polybian Roman</source>
        <translation>Romains polybiens</translation>
    </message>
    <message>
        <source>Scipio Africanus</source>
        <translation>Scipion l’Africain</translation>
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
        <translation>Triarii</translation>
    </message>
    <message>
        <source>Italian allied foot</source>
        <translation>Infanterie alliée italienne</translation>
    </message>
    <message>
        <source>Velites</source>
        <translation>Vélites</translation>
    </message>
    <message>
        <source>Equites</source>
        <translation>Equites</translation>
    </message>
    <message>
        <source>Italian allied horse</source>
        <translation>Cavalerie alliée italienne</translation>
    </message>
    <message>
        <source>Numidian allies</source>
        <translation>Alliés numides</translation>
    </message>
    <message>
        <source>Successor</source>
        <translation>Diadoques</translation>
    </message>
    <message>
        <source>Phalangites</source>
        <translation>Phalangites</translation>
    </message>
    <message>
        <source>Silver shields</source>
        <translation>Argyraspides</translation>
    </message>
    <message>
        <source>Mercenary hoplites</source>
        <translation>Hoplites mercenaires</translation>
    </message>
    <message>
        <source>Galatians</source>
        <translation>Galates</translation>
    </message>
    <message>
        <source>Thureophoroi</source>
        <translation>Thuréophores</translation>
    </message>
    <message>
        <source>Line horse</source>
        <translation>Cavalerie de ligne</translation>
    </message>
    <message>
        <source>Cataphracts</source>
        <translation>Cataphractaires</translation>
    </message>
    <message>
        <source>Tarentine horse</source>
        <translation>Cavaliers tarentins</translation>
    </message>
    <message>
        <source>US infantry</source>
        <translation>Infanterie américaine</translation>
    </message>
    <message>
        <source>Commands &amp; Colors: Ancients</source>
        <translation>Commands &amp; Colors: Ancients</translation>
    </message>
    <message>
        <source>A card-driven game on 113 hexes. A card orders a few units, dice with symbols decide their fights, and each unit destroyed wins a banner. The base game follows players&apos; accounts of it. The Phalanx follows its author&apos;s text: it never retreats, and while supported it throws at the same time as its attacker.</source>
        <translation>Un jeu à cartes sur 113 hexagones. Une carte active quelques unités, des dés à symboles tranchent leurs combats, et chaque unité détruite rapporte un étendard. Le jeu de base suit les comptes rendus de joueurs. La Phalange suit le texte de son auteur&#xa0;: elle ne recule jamais et, tant qu’elle est soutenue, lance les dés en même temps que son attaquant.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Phalanxes fight by the Phalanx variant</source>
        <translation>Les phalanges combattent selon la variante Phalange</translation>
    </message>
    <message>
        <source>Official rule: an unsupported phalanx battles back weakly against legionaries</source>
        <translation>Règle officielle&#xa0;: une phalange sans soutien riposte faiblement contre des légionnaires</translation>
    </message>
    <message>
        <source>Its dice under the official rule</source>
        <translation>Ses dés selon la règle officielle</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Infanterie légère</translation>
    </message>
    <message>
        <source>Bows</source>
        <translation>Arcs</translation>
    </message>
    <message>
        <source>Slings</source>
        <translation>Frondes</translation>
    </message>
    <message>
        <source>Auxilia</source>
        <translation>Auxiliaires</translation>
    </message>
    <message>
        <source>Medium infantry</source>
        <translation>Infanterie moyenne</translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <translation>Infanterie lourde</translation>
    </message>
    <message>
        <source>Phalanx</source>
        <translation>Phalange</translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <translation>Cavalerie légère</translation>
    </message>
    <message>
        <source>Bow cavalry</source>
        <translation>Archers montés</translation>
    </message>
    <message>
        <source>Medium cavalry</source>
        <translation>Cavalerie moyenne</translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <translation>Cavalerie lourde</translation>
    </message>
    <message>
        <source>Camels</source>
        <translation>Chameaux</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Éléphants</translation>
    </message>
    <message>
        <source>War machines</source>
        <translation>Machines de guerre</translation>
    </message>
    <message>
        <source>Class (1 light, 2 medium, 3 heavy)</source>
        <translation>Classe (1 légère, 2 moyenne, 3 lourde)</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Move, hexes</source>
        <translation>Mouvement, hexagones</translation>
    </message>
    <message>
        <source>Farthest move that allows a fight</source>
        <translation>Plus long mouvement permettant de combattre</translation>
    </message>
    <message>
        <source>Longer move into close combat (0 none)</source>
        <translation>Mouvement allongé vers le corps à corps (0 aucun)</translation>
    </message>
    <message>
        <source>Range, hexes (0 cannot shoot)</source>
        <translation>Portée, hexagones (0 ne tire pas)</translation>
    </message>
    <message>
        <source>Dice in attack</source>
        <translation>Dés en attaque</translation>
    </message>
    <message>
        <source>Dice in battle back or First Strike</source>
        <translation>Dés en riposte ou Première frappe</translation>
    </message>
    <message>
        <source>Swords hit</source>
        <translation>Les épées touchent</translation>
    </message>
    <message>
        <source>Evades (0 nobody, 1 foot and elephants, 2 also heavy mounted, 3 anyone)</source>
        <translation>Esquive (0 personne, 1 piétons et éléphants, 2 aussi les montés lourds, 3 tous)</translation>
    </message>
    <message>
        <source>Hexes retreated for a flag</source>
        <translation>Hexagones de recul par drapeau</translation>
    </message>
    <message>
        <source>After a win (0 nothing, 1 advances, 2 also fights again, 3 also rides on a hex)</source>
        <translation>Après une victoire (0 rien, 1 avance, 2 combat aussi de nouveau, 3 chevauche aussi un hexagone)</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Dice for a shot, standing</source>
        <translation>Dés d’un tir à l’arrêt</translation>
    </message>
    <message>
        <source>Dice for a shot, after moving</source>
        <translation>Dés d’un tir après mouvement</translation>
    </message>
    <message>
        <source>Adjacent friends that give support</source>
        <translation>Amis adjacents qui donnent un soutien</translation>
    </message>
    <message>
        <source>Extra dice for warriors at full strength</source>
        <translation>Dés en plus pour des guerriers à pleine force</translation>
    </message>
    <message>
        <source>Dice at each neighbour in a rampage</source>
        <translation>Dés contre chaque voisin lors d’une panique</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Most dice uphill, or in or out of bad ground</source>
        <translation>Dés au plus en montée, ou dans ou depuis un mauvais terrain</translation>
    </message>
    <message>
        <source>Most dice for foot on a hill</source>
        <translation>Dés au plus pour des piétons sur une colline</translation>
    </message>
    <message>
        <source>Most dice for mounted troops on a hill</source>
        <translation>Dés au plus pour des troupes montées sur une colline</translation>
    </message>
    <message>
        <source>Most dice for a shot into forest, or out of a ford or marsh</source>
        <translation>Dés au plus pour un tir vers une forêt, ou depuis un gué ou un marais</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Hexes that Inspired Leadership links to its leader</source>
        <translation>Hexagones que «&#xa0;Chef inspiré&#xa0;» relie à son chef</translation>
    </message>
    <message>
        <source>Hexes that Leadership links to its leader</source>
        <translation>Hexagones que «&#xa0;Commandement&#xa0;» relie à son chef</translation>
    </message>
    <message>
        <source>Units in Double Time</source>
        <translation>Unités au pas de course</translation>
    </message>
    <message>
        <source>Extra dice for Clash of Shields</source>
        <translation>Dés en plus pour «&#xa0;Choc des boucliers&#xa0;»</translation>
    </message>
    <message>
        <source>Extra dice for Mounted Charge</source>
        <translation>Dés en plus pour «&#xa0;Charge montée&#xa0;»</translation>
    </message>
    <message>
        <source>Extra dice for I Am Spartacus</source>
        <translation>Dés en plus pour «&#xa0;Je suis Spartacus&#xa0;»</translation>
    </message>
    <message>
        <source>Copies in the deck</source>
        <translation>Exemplaires dans le paquet</translation>
    </message>
    <message>
        <source>Order Two Left</source>
        <translation>Deux à gauche</translation>
    </message>
    <message>
        <source>Order Two Centre</source>
        <translation>Deux au centre</translation>
    </message>
    <message>
        <source>Order Two Right</source>
        <translation>Deux à droite</translation>
    </message>
    <message>
        <source>Order Three Left</source>
        <translation>Trois à gauche</translation>
    </message>
    <message>
        <source>Order Three Centre</source>
        <translation>Trois au centre</translation>
    </message>
    <message>
        <source>Order Three Right</source>
        <translation>Trois à droite</translation>
    </message>
    <message>
        <source>Order Four Left</source>
        <translation>Quatre à gauche</translation>
    </message>
    <message>
        <source>Order Four Centre</source>
        <translation>Quatre au centre</translation>
    </message>
    <message>
        <source>Order Four Right</source>
        <translation>Quatre à droite</translation>
    </message>
    <message>
        <source>Inspired Left Leadership</source>
        <translation>Chef inspiré à gauche</translation>
    </message>
    <message>
        <source>Inspired Centre Leadership</source>
        <translation>Chef inspiré au centre</translation>
    </message>
    <message>
        <source>Inspired Right Leadership</source>
        <translation>Chef inspiré à droite</translation>
    </message>
    <message>
        <source>Leadership, Any Section</source>
        <translation>Commandement, toute section</translation>
    </message>
    <message>
        <source>Out Flanked</source>
        <translation>Débordement</translation>
    </message>
    <message>
        <source>Coordinated Attack</source>
        <translation>Attaque coordonnée</translation>
    </message>
    <message>
        <source>Order Light</source>
        <translation>Troupes légères</translation>
    </message>
    <message>
        <source>Order Medium</source>
        <translation>Troupes moyennes</translation>
    </message>
    <message>
        <source>Order Heavy</source>
        <translation>Troupes lourdes</translation>
    </message>
    <message>
        <source>Order Mounted</source>
        <translation>Troupes montées</translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation>Choc des boucliers</translation>
    </message>
    <message>
        <source>Counter Attack</source>
        <translation>Contre-attaque</translation>
    </message>
    <message>
        <source>Darken the Sky</source>
        <translation>Pluie de flèches</translation>
    </message>
    <message>
        <source>Double Time</source>
        <translation>Pas de course</translation>
    </message>
    <message>
        <source>First Strike</source>
        <translation>Première frappe</translation>
    </message>
    <message>
        <source>I Am Spartacus</source>
        <translation>Je suis Spartacus</translation>
    </message>
    <message>
        <source>Line Command</source>
        <translation>Ordre de ligne</translation>
    </message>
    <message>
        <source>Mounted Charge</source>
        <translation>Charge montée</translation>
    </message>
    <message>
        <source>Move-Fire-Move</source>
        <translation>Bouger-tirer-bouger</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Rallier</translation>
    </message>
    <message>
        <source>Basing</source>
        <translation>Soclage</translation>
    </message>
    <message>
        <source>Figures that stand for a block</source>
        <translation>Figurines représentant un bloc</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Turns for each side</source>
        <translation>Tours par camp</translation>
    </message>
    <message>
        <source>Second World War infantry fights with no turns and no ruler. A side acts for as long as its actions succeed, a move runs until the terrain or the enemy&apos;s fire stops it, and the defenders may be hidden. Movement, terrain and direct fire follow a player&apos;s summary of the rules. The figures for rallying, close combat and mortars are Muster&apos;s reconstruction.</source>
        <translation>Combats d’infanterie de la Seconde Guerre mondiale, sans tours ni mètre. Un camp agit tant que ses actions réussissent, un mouvement dure jusqu’à ce que le terrain ou le feu ennemi l’arrête, et les défenseurs peuvent être cachés. Le mouvement, le terrain et le tir direct suivent le résumé d’un joueur. Les valeurs du ralliement, du corps à corps et des mortiers sont reconstituées par Muster.</translation>
    </message>
    <message>
        <source>SMG squad</source>
        <translation>Groupe PM</translation>
    </message>
    <message>
        <source>HMG</source>
        <translation>Mitrailleuse</translation>
    </message>
    <message>
        <source>Forward observer</source>
        <translation>Observateur avancé</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Dice at point-blank range</source>
        <translation>Dés à bout portant</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Corps à corps</translation>
    </message>
    <message>
        <source>Dice against stands near the target</source>
        <translation>Dés contre les socles proches de la cible</translation>
    </message>
    <message>
        <source>Fire missions</source>
        <translation>Missions de tir</translation>
    </message>
    <message>
        <source>Usual rating</source>
        <translation>Valeur habituelle</translation>
    </message>
    <message>
        <source>Rallies on</source>
        <translation>Se rallie sur</translation>
    </message>
    <message>
        <source>Command by nation</source>
        <translation>Commandement par nation</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Allemand</translation>
    </message>
    <message>
        <source>American</source>
        <translation>Américain</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britannique</translation>
    </message>
    <message>
        <source>A squad must see its commander to move</source>
        <translation>Un groupe doit voir son chef pour bouger</translation>
    </message>
    <message>
        <source>Width of a stand (mm)</source>
        <translation>Largeur d’un socle (mm)</translation>
    </message>
    <message>
        <source>Width of a commander or observer (mm)</source>
        <translation>Largeur d’un chef ou d’un observateur (mm)</translation>
    </message>
    <message>
        <source>Figures on a stand</source>
        <translation>Figurines sur un socle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Gap to the leader of a group move (stands)</source>
        <translation>Écart au meneur d’un mouvement groupé (socles)</translation>
    </message>
    <message>
        <source>A commander helps within (stands)</source>
        <translation>Un chef aide dans un rayon de (socles)</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Hits on</source>
        <translation>Touche sur</translation>
    </message>
    <message>
        <source>Hits that pin</source>
        <translation>Touches qui clouent</translation>
    </message>
    <message>
        <source>Hits that suppress</source>
        <translation>Touches qui neutralisent</translation>
    </message>
    <message>
        <source>Hits that kill</source>
        <translation>Touches qui éliminent</translation>
    </message>
    <message>
        <source>Dice lost for cover</source>
        <translation>Dés perdus pour le couvert</translation>
    </message>
    <message>
        <source>Hits a bunker on</source>
        <translation>Touche un bunker sur</translation>
    </message>
    <message>
        <source>Gap to the leader of a fire group (mm)</source>
        <translation>Écart au meneur d’un tir groupé (mm)</translation>
    </message>
    <message>
        <source>Point-blank range (stands)</source>
        <translation>Bout portant (socles)</translation>
    </message>
    <message>
        <source>Recon by fire succeeds on</source>
        <translation>La reconnaissance par le feu réussit sur</translation>
    </message>
    <message>
        <source>Mortars</source>
        <translation>Mortiers</translation>
    </message>
    <message>
        <source>Reach of the blast (stands)</source>
        <translation>Rayon du souffle (socles)</translation>
    </message>
    <message>
        <source>Smoke lands on</source>
        <translation>Le fumigène arrive sur</translation>
    </message>
    <message>
        <source>Width of smoke (stands)</source>
        <translation>Largeur de la fumée (socles)</translation>
    </message>
    <message>
        <source>Suppressed</source>
        <translation>Neutralisé</translation>
    </message>
    <message>
        <source>Each extra squad</source>
        <translation>Chaque groupe en plus</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Orchard in season</source>
        <translation>Verger en feuilles</translation>
    </message>
    <message>
        <source>Orchard out of season</source>
        <translation>Verger dénudé</translation>
    </message>
    <message>
        <source>Field in season</source>
        <translation>Champ sur pied</translation>
    </message>
    <message>
        <source>Field out of season</source>
        <translation>Champ moissonné</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>Terrain accidenté</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>Crête</translation>
    </message>
    <message>
        <source>Depression</source>
        <translation>Dépression</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Haie</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bâtiment</translation>
    </message>
    <message>
        <source>Entrenchment</source>
        <translation>Retranchement</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Bloque la vue</translation>
    </message>
    <message>
        <source>Cover from direct fire</source>
        <translation>Couvert contre le tir direct</translation>
    </message>
    <message>
        <source>Cover from mortars</source>
        <translation>Couvert contre les mortiers</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>L’horloge</translation>
    </message>
    <message>
        <source>Moves on</source>
        <translation>Avance sur</translation>
    </message>
    <message>
        <source>Minutes that it moves</source>
        <translation>Minutes dont elle avance</translation>
    </message>
    <message>
        <source>Hours that a battle lasts</source>
        <translation>Durée d’un combat en heures</translation>
    </message>
    <message>
        <source>Fighting stands lost that break a side (%)</source>
        <translation>Socles combattants perdus qui font rompre un camp (%)</translation>
    </message>
    <message>
        <source>Quick rules that let a class of students refight Pharsalus. Units of six bases move, shoot and charge on a measured table, and roll a die for each base. The rules give figures for infantry, cavalry and skirmishers only, and no way to win: the other troops, the victory conditions and the finer points of movement are Muster&apos;s reconstruction.</source>
        <translation>Des règles rapides pour faire rejouer Pharsale à une classe. Des unités de six socles bougent, tirent et chargent sur une table mesurée, et lancent un dé par socle. Les règles ne chiffrent que l’infanterie, la cavalerie et les tirailleurs, sans condition de victoire&#xa0;: les autres troupes, les conditions de victoire et les détails du mouvement sont reconstitués par Muster.</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Tirailleurs</translation>
    </message>
    <message>
        <source>Bases in a unit</source>
        <translation>Socles dans une unité</translation>
    </message>
    <message>
        <source>Hits in melee on</source>
        <translation>Touche en mêlée sur</translation>
    </message>
    <message>
        <source>Hits when shooting on</source>
        <translation>Touche au tir sur</translation>
    </message>
    <message>
        <source>Counts as skirmishers</source>
        <translation>Compte comme tirailleurs</translation>
    </message>
    <message>
        <source>Exempt from the last stand</source>
        <translation>Exempt de la règle du dernier socle</translation>
    </message>
    <message>
        <source>Bases in a rank</source>
        <translation>Socles par rang</translation>
    </message>
    <message>
        <source>Figures on a base</source>
        <translation>Figurines sur un socle</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Déploiement</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Anyone hits skirmishers on</source>
        <translation>Tous touchent les tirailleurs sur</translation>
    </message>
    <message>
        <source>Bases that fight when taken in flank or rear</source>
        <translation>Socles qui combattent pris de flanc ou à revers</translation>
    </message>
    <message>
        <source>A unit reduced to this many bases is removed</source>
        <translation>Une unité réduite à ce nombre de socles est retirée</translation>
    </message>
    <message>
        <source>Dice that a commander adds</source>
        <translation>Dés ajoutés par un commandant</translation>
    </message>
    <message>
        <source>Dice that Caesar adds</source>
        <translation>Dés ajoutés par César</translation>
    </message>
    <message>
        <source>A commander at risk falls on</source>
        <translation>Un commandant en danger tombe sur</translation>
    </message>
    <message>
        <source>An army breaks on losing this percentage of its units</source>
        <translation>Une armée rompt après avoir perdu ce pourcentage de ses unités</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Lost Battles</source>
        <translation>Lost Battles</translation>
    </message>
    <message>
        <source>A whole ancient battle on twenty zones, with about twenty units a side and a handicap that lets the weaker army win the game while it loses the field. Muster was written without the book. The scoring and the fighting values are well attested by players&apos; reports; most of the combat, rally and morale figures are our reconstruction. If you own the book, enter its figures as house rules.</source>
        <translation>Toute une bataille antique sur vingt zones, avec une vingtaine d’unités par camp et un handicap qui permet à l’armée la plus faible de gagner la partie tout en perdant le terrain. Muster a été écrit sans le livre. Le décompte et les valeurs de combat sont bien attestés par des comptes rendus de joueurs&#xa0;; la plupart des valeurs de combat rapproché, de ralliement et de moral sont reconstituées. Si vous avez le livre, saisissez ses valeurs comme règles maison.</translation>
    </message>
    <message>
        <source>Fighting values</source>
        <translation>Valeurs de combat</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Levée</translation>
    </message>
    <message>
        <source>Average legionaries</source>
        <translation>Légionnaires moyens</translation>
    </message>
    <message>
        <source>Average legionaries, when scored</source>
        <translation>Légionnaires moyens, au décompte</translation>
    </message>
    <message>
        <source>Timid</source>
        <translation>Timoré</translation>
    </message>
    <message>
        <source>Exemptions</source>
        <translation>Exemptions</translation>
    </message>
    <message>
        <source>Rallies on two dice (0 for never)</source>
        <translation>Rallie avec deux dés sur (0 pour jamais)</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Brillant</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Handicap, times the difference in fighting value</source>
        <translation>Handicap, en multiple de l’écart de valeur de combat</translation>
    </message>
    <message>
        <source>For a spent unit</source>
        <translation>Pour une unité épuisée</translation>
    </message>
    <message>
        <source>Times its value</source>
        <translation>Multiple de sa valeur</translation>
    </message>
    <message>
        <source>Points more</source>
        <translation>Points en plus</translation>
    </message>
    <message>
        <source>For a unit or general withdrawn or fled</source>
        <translation>Pour une unité ou un général retiré ou en fuite</translation>
    </message>
    <message>
        <source>For a routed unit</source>
        <translation>Pour une unité en déroute</translation>
    </message>
    <message>
        <source>For a shattered unit</source>
        <translation>Pour une unité anéantie</translation>
    </message>
    <message>
        <source>For a general killed</source>
        <translation>Pour un général tué</translation>
    </message>
    <message>
        <source>Least margin for a victory</source>
        <translation>Écart minimal pour une victoire</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>Courte</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Nette</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Majeure</translation>
    </message>
    <message>
        <source>Stunning</source>
        <translation>Écrasante</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La bataille</translation>
    </message>
    <message>
        <source>Turns, the first for deployment</source>
        <translation>Tours, le premier pour le déploiement</translation>
    </message>
    <message>
        <source>Deploy freely, whatever zones the scenario gives</source>
        <translation>Déploiement libre, quelles que soient les zones du scénario</translation>
    </message>
    <message>
        <source>A brilliant general may once reverse the turn order</source>
        <translation>Un général brillant peut inverser une fois l’ordre du tour</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Fighting value for each command, besides a die</source>
        <translation>Valeur de combat par ordre, en plus d’un dé</translation>
    </message>
    <message>
        <source>Cost of one unit&apos;s move or attack</source>
        <translation>Coût du mouvement ou de l’attaque d’une unité</translation>
    </message>
    <message>
        <source>Cost of a group move or attack</source>
        <translation>Coût du mouvement ou de l’attaque d’un groupe</translation>
    </message>
    <message>
        <source>Cost of one unit&apos;s double move</source>
        <translation>Coût du double mouvement d’une unité</translation>
    </message>
    <message>
        <source>Cost of an attack bonus</source>
        <translation>Coût d’un bonus d’attaque</translation>
    </message>
    <message>
        <source>For veterans</source>
        <translation>Pour des vétérans</translation>
    </message>
    <message>
        <source>Moves for foot, elephants and cataphracts</source>
        <translation>Mouvements des piétons, éléphants et cataphractaires</translation>
    </message>
    <message>
        <source>Moves for other horse and chariots</source>
        <translation>Mouvements des autres cavaliers et des chars</translation>
    </message>
    <message>
        <source>Free turns for light infantry</source>
        <translation>Pivots gratuits de l’infanterie légère</translation>
    </message>
    <message>
        <source>Free turns for light cavalry</source>
        <translation>Pivots gratuits de la cavalerie légère</translation>
    </message>
    <message>
        <source>Extra moves when coming on by the rear zone</source>
        <translation>Mouvements en plus à l’entrée par la zone arrière</translation>
    </message>
    <message>
        <source>Zones that a commander rides</source>
        <translation>Zones parcourues par un commandant</translation>
    </message>
    <message>
        <source>Units in a zone</source>
        <translation>Unités dans une zone</translation>
    </message>
    <message>
        <source>A levy unit counts as</source>
        <translation>Une unité de levée compte pour</translation>
    </message>
    <message>
        <source>First turn for withdrawal</source>
        <translation>Premier tour de retrait</translation>
    </message>
    <message>
        <source>Attack limit</source>
        <translation>Limite d’attaque</translation>
    </message>
    <message>
        <source>Per cent of the limit in river, wood or marsh</source>
        <translation>Pourcentage de la limite en rivière, bois ou marais</translation>
    </message>
    <message>
        <source>An all-out attack makes good a miss by</source>
        <translation>Une attaque à outrance rattrape un échec de</translation>
    </message>
    <message>
        <source>A double hit beats the number by</source>
        <translation>Une double touche dépasse le nombre de</translation>
    </message>
    <message>
        <source>A rallying commander dies on this or less</source>
        <translation>Un commandant qui rallie meurt sur ce score ou moins</translation>
    </message>
    <message>
        <source>A rallying leader dies on this or less</source>
        <translation>Un meneur qui rallie meurt sur ce score ou moins</translation>
    </message>
    <message>
        <source>Weight against the attack limit</source>
        <translation>Poids dans la limite d’attaque</translation>
    </message>
    <message>
        <source>Veteran heavy foot other than legionaries</source>
        <translation>Piétons lourds vétérans, hors légionnaires</translation>
    </message>
    <message>
        <source>Other heavy foot</source>
        <translation>Autres piétons lourds</translation>
    </message>
    <message>
        <source>Veteran light foot or horse</source>
        <translation>Piétons légers ou cavaliers vétérans</translation>
    </message>
    <message>
        <source>Elephants in the lead</source>
        <translation>Éléphants en tête</translation>
    </message>
    <message>
        <source>Fresh light foot in the lead</source>
        <translation>Piétons légers frais en tête</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Tous les autres</translation>
    </message>
    <message>
        <source>To hit on two dice</source>
        <translation>Pour toucher avec deux dés</translation>
    </message>
    <message>
        <source>Against heavy infantry</source>
        <translation>Contre l’infanterie lourde</translation>
    </message>
    <message>
        <source>Against light infantry</source>
        <translation>Contre l’infanterie légère</translation>
    </message>
    <message>
        <source>Against heavy cavalry</source>
        <translation>Contre la cavalerie lourde</translation>
    </message>
    <message>
        <source>Against light cavalry</source>
        <translation>Contre la cavalerie légère</translation>
    </message>
    <message>
        <source>Against elephants</source>
        <translation>Contre les éléphants</translation>
    </message>
    <message>
        <source>Against chariots</source>
        <translation>Contre les chars</translation>
    </message>
    <message>
        <source>Against scythed chariots</source>
        <translation>Contre les chars à faux</translation>
    </message>
    <message>
        <source>Added to an attack</source>
        <translation>Ajouté à une attaque</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>With a leader</source>
        <translation>Avec un chef</translation>
    </message>
    <message>
        <source>In flank</source>
        <translation>De flanc</translation>
    </message>
    <message>
        <source>In rear</source>
        <translation>À revers</translation>
    </message>
    <message>
        <source>Against an encircled zone</source>
        <translation>Contre une zone encerclée</translation>
    </message>
    <message>
        <source>Fresh veterans in the lead</source>
        <translation>Vétérans frais en tête</translation>
    </message>
    <message>
        <source>Hoplites against heavy infantry</source>
        <translation>Hoplites contre infanterie lourde</translation>
    </message>
    <message>
        <source>Against spent phalangites</source>
        <translation>Contre des phalangites épuisés</translation>
    </message>
    <message>
        <source>Against spent archers</source>
        <translation>Contre des archers épuisés</translation>
    </message>
    <message>
        <source>For Indian elephants against African</source>
        <translation>Éléphants d’Inde contre éléphants d’Afrique</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>En montée</translation>
    </message>
    <message>
        <source>Into a stream or river</source>
        <translation>Vers un ruisseau ou une rivière</translation>
    </message>
    <message>
        <source>Horse, chariots or phalangites in wood or marsh</source>
        <translation>Cavaliers, chars ou phalangites en bois ou marais</translation>
    </message>
    <message>
        <source>Against the front of fresh phalangites</source>
        <translation>Contre le front de phalangites frais</translation>
    </message>
    <message>
        <source>Against spent legionaries</source>
        <translation>Contre des légionnaires épuisés</translation>
    </message>
    <message>
        <source>Against cataphracts</source>
        <translation>Contre des cataphractaires</translation>
    </message>
    <message>
        <source>Against fresh veterans</source>
        <translation>Contre des vétérans frais</translation>
    </message>
    <message>
        <source>Levies not in the lead</source>
        <translation>Levées qui ne sont pas en tête</translation>
    </message>
    <message>
        <source>Spent, in a fatigued army</source>
        <translation>Épuisée, dans une armée fatiguée</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>A unit routs on this or less</source>
        <translation>Une unité déroute sur ce score ou moins</translation>
    </message>
    <message>
        <source>Units shattered for each penalty</source>
        <translation>Unités anéanties par malus</translation>
    </message>
    <message>
        <source>Units routed for each penalty</source>
        <translation>Unités en déroute par malus</translation>
    </message>
    <message>
        <source>Added to the morale die</source>
        <translation>Ajouté au dé de moral</translation>
    </message>
    <message>
        <source>Units shattered</source>
        <translation>Unités anéanties</translation>
    </message>
    <message>
        <source>Units routed</source>
        <translation>Unités en déroute</translation>
    </message>
    <message>
        <source>General lost</source>
        <translation>Général perdu</translation>
    </message>
    <message>
        <source>Key zone lost</source>
        <translation>Zone clé perdue</translation>
    </message>
    <message>
        <source>Camp taken</source>
        <translation>Camp pris</translation>
    </message>
    <message>
        <source>Enemy holds more of the centre</source>
        <translation>L’ennemi tient davantage du centre</translation>
    </message>
    <message>
        <source>Enemy on opposite sides</source>
        <translation>Ennemis sur des côtés opposés</translation>
    </message>
    <message>
        <source>In the zone of the loss</source>
        <translation>Dans la zone de la perte</translation>
    </message>
    <message>
        <source>Next zone has fled</source>
        <translation>La zone voisine a fui</translation>
    </message>
    <message>
        <source>Inspired or brilliant general near</source>
        <translation>Général inspiré ou brillant à proximité</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Épuisée</translation>
    </message>
    <message>
        <source>Size of a unit, times the troop multiple</source>
        <translation>Taille d’une unité, multipliée par le facteur de troupes</translation>
    </message>
    <message>
        <source>Men in average infantry</source>
        <translation>Hommes dans l’infanterie moyenne</translation>
    </message>
    <message>
        <source>Per cent of that for veterans</source>
        <translation>Pourcentage pour les vétérans</translation>
    </message>
    <message>
        <source>Per cent of that for levies</source>
        <translation>Pourcentage pour les levées</translation>
    </message>
    <message>
        <source>Per cent of infantry for cavalry</source>
        <translation>Pourcentage de l’infanterie pour la cavalerie</translation>
    </message>
    <message>
        <source>Miniatures in a unit</source>
        <translation>Figurines dans une unité</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Piétons</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cavaliers</translation>
    </message>
    <message>
        <source>Scutarii</source>
        <translation>Scutarii</translation>
    </message>
    <message>
        <source>Ancient battles with ten-sided dice, in which units wear down, deep formations share their hits, Romans relieve their lines, and a rout spreads along the front. Muster knows these rules only from a reviewer&apos;s outline, which gives the mechanisms and the profile of triarii. Every other figure is a reconstruction: if you own the book, enter its factors as house rules.</source>
        <translation>Des batailles antiques aux dés à dix faces, où les unités s’usent, les formations profondes se partagent les touches, les Romains relèvent leurs lignes et une déroute gagne tout le front. Muster ne connaît ces règles que par l’aperçu d’un critique, qui donne les mécanismes et le profil des triarii. Toute autre valeur est reconstituée&#xa0;: si vous avez le livre, saisissez ses facteurs comme règles maison.</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <translation>Lanciers</translation>
    </message>
    <message>
        <source>Pikemen</source>
        <translation>Piquiers</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Bande guerrière</translation>
    </message>
    <message>
        <source>Fanatics</source>
        <translation>Fanatiques</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Move, paces</source>
        <translation>Mouvement, pas</translation>
    </message>
    <message>
        <source>Attack dice</source>
        <translation>Dés d’attaque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Morale factor</source>
        <translation>Facteur de moral</translation>
    </message>
    <message>
        <source>Grade (1 elite, 0 average, -1 poor)</source>
        <translation>Rang (1 élite, 0 moyen, -1 médiocre)</translation>
    </message>
    <message>
        <source>Drilled</source>
        <translation>Entraînés</translation>
    </message>
    <message>
        <source>Roman trained</source>
        <translation>Entraînés à la romaine</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Montés</translation>
    </message>
    <message>
        <source>Deploys in open order</source>
        <translation>Se déploie en ordre lâche</translation>
    </message>
    <message>
        <source>Missile dice</source>
        <translation>Dés de tir</translation>
    </message>
    <message>
        <source>Range, paces</source>
        <translation>Portée, pas</translation>
    </message>
    <message>
        <source>More dice when it charges</source>
        <translation>Dés en plus à la charge</translation>
    </message>
    <message>
        <source>Units in a file that share its hits</source>
        <translation>Unités d’une file qui se partagent ses touches</translation>
    </message>
    <message>
        <source>Terrifies mounted troops</source>
        <translation>Terrifie les troupes montées</translation>
    </message>
    <message>
        <source>Terrifies undrilled foot</source>
        <translation>Terrifie les piétons non entraînés</translation>
    </message>
    <message>
        <source>Depth of a base, mm</source>
        <translation>Profondeur d’un socle, mm</translation>
    </message>
    <message>
        <source>Width of a base, mm</source>
        <translation>Largeur d’un socle, mm</translation>
    </message>
    <message>
        <source>Nearest to an enemy ahead without charging, paces</source>
        <translation>Distance minimale à un ennemi de face sans charger, pas</translation>
    </message>
    <message>
        <source>Least contact that makes a melee, mm</source>
        <translation>Contact minimal pour une mêlée, mm</translation>
    </message>
    <message>
        <source>Furthest that a friend may be, to support or overlap, paces</source>
        <translation>Distance maximale d’un ami pour soutenir ou déborder, pas</translation>
    </message>
    <message>
        <source>Least distance from the enemy to recover order, paces</source>
        <translation>Distance minimale à l’ennemi pour se réorganiser, pas</translation>
    </message>
    <message>
        <source>Added to each melee die of elite troops, and taken from poor</source>
        <translation>Ajouté à chaque dé de mêlée des troupes d’élite, retiré aux médiocres</translation>
    </message>
    <message>
        <source>Dice for each overlap</source>
        <translation>Dés par débordement</translation>
    </message>
    <message>
        <source>Dice for pila</source>
        <translation>Dés pour les pila</translation>
    </message>
    <message>
        <source>Dice for enthusiasm</source>
        <translation>Dés pour l’enthousiasme</translation>
    </message>
    <message>
        <source>Defence when uphill</source>
        <translation>Défense en position haute</translation>
    </message>
    <message>
        <source>Defence against an enemy on the flank or rear</source>
        <translation>Défense contre un ennemi de flanc ou à revers</translation>
    </message>
    <message>
        <source>Defence in open order against close order</source>
        <translation>Défense en ordre lâche contre l’ordre serré</translation>
    </message>
    <message>
        <source>Open order saves a missile hit on</source>
        <translation>L’ordre lâche annule une touche de tir sur</translation>
    </message>
    <message>
        <source>Morale tests</source>
        <translation>Tests de moral</translation>
    </message>
    <message>
        <source>A rout is felt within, paces</source>
        <translation>Une déroute se ressent dans un rayon de, pas</translation>
    </message>
    <message>
        <source>Near routers</source>
        <translation>Près de fuyards</translation>
    </message>
    <message>
        <source>Near a general</source>
        <translation>Près d’un général</translation>
    </message>
    <message>
        <source>A unit routs if it fails by</source>
        <translation>Une unité déroute si elle échoue de</translation>
    </message>
    <message>
        <source>A unit that passes is enthusiastic on up to</source>
        <translation>Une unité qui réussit est enthousiaste jusqu’à</translation>
    </message>
    <message>
        <source>Rallies and steadies troops within, paces</source>
        <translation>Rallie et raffermit les troupes dans un rayon de, pas</translation>
    </message>
    <message>
        <source>Size of a general&apos;s base, mm</source>
        <translation>Taille du socle d’un général, mm</translation>
    </message>
    <message>
        <source>An army leaves with this percentage of its points routed or destroyed</source>
        <translation>Une armée se retire avec ce pourcentage de ses points en déroute ou détruits</translation>
    </message>
    <message>
        <source>Points for each step of grade</source>
        <translation>Points par degré de rang</translation>
    </message>
    <message>
        <source>Stands and Orders</source>
        <translation>Socles et ordres</translation>
    </message>
    <message>
        <source>An untitled set of ancient rules; the name is ours. Orders are written before the battle and changed only by courier, both armies move at once, and every stand fires and fights for itself. Our copy has lost its firing chart and the sizes of its melee modifiers: those, the kinds of order and the victory conditions are Muster&apos;s reconstruction.</source>
        <translation>Des règles antiques sans titre&#xa0;; le nom est de nous. Les ordres sont écrits avant la bataille et ne changent que par courrier, les deux armées bougent en même temps, et chaque socle tire et combat pour lui-même. Notre exemplaire a perdu sa table de tir et la valeur de ses modificateurs de mêlée&#xa0;: ceux-ci, les types d’ordre et les conditions de victoire sont reconstitués par Muster.</translation>
    </message>
    <message>
        <source>Spears</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Lames</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piques</translation>
    </message>
    <message>
        <source>Longbows</source>
        <translation>Arcs longs</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Chevaliers</translation>
    </message>
    <message>
        <source>Camelry</source>
        <translation>Chameliers</translation>
    </message>
    <message>
        <source>Light horse</source>
        <translation>Cavaliers légers</translation>
    </message>
    <message>
        <source>Chariots (4-horse)</source>
        <translation>Chars (4 chevaux)</translation>
    </message>
    <message>
        <source>Chariots (2-horse)</source>
        <translation>Chars (2 chevaux)</translation>
    </message>
    <message>
        <source>Normal move, yards</source>
        <translation>Mouvement normal, yards</translation>
    </message>
    <message>
        <source>Charge, yards</source>
        <translation>Charge, yards</translation>
    </message>
    <message>
        <source>Rout, yards</source>
        <translation>Déroute, yards</translation>
    </message>
    <message>
        <source>Range, yards (0 cannot fire)</source>
        <translation>Portée, yards (0 ne tire pas)</translation>
    </message>
    <message>
        <source>Stands before contact on</source>
        <translation>Tient avant le contact sur</translation>
    </message>
    <message>
        <source>In melee</source>
        <translation>En mêlée</translation>
    </message>
    <message>
        <source>In melee, when charging</source>
        <translation>En mêlée, à la charge</translation>
    </message>
    <message>
        <source>In melee, against cavalry</source>
        <translation>En mêlée, contre la cavalerie</translation>
    </message>
    <message>
        <source>In melee, against infantry</source>
        <translation>En mêlée, contre l’infanterie</translation>
    </message>
    <message>
        <source>Firing, up to middle range</source>
        <translation>Au tir, jusqu’à moyenne portée</translation>
    </message>
    <message>
        <source>Fire at them</source>
        <translation>Tir contre eux</translation>
    </message>
    <message>
        <source>Count as cavalry</source>
        <translation>Comptent comme cavalerie</translation>
    </message>
    <message>
        <source>Give ground when skirmishing</source>
        <translation>Cèdent du terrain en escarmouche</translation>
    </message>
    <message>
        <source>Must pursue</source>
        <translation>Doivent poursuivre</translation>
    </message>
    <message>
        <source>Impetuous</source>
        <translation>Impétueux</translation>
    </message>
    <message>
        <source>Depth of a stand, yards</source>
        <translation>Profondeur d’un socle, yards</translation>
    </message>
    <message>
        <source>Stands in a usual unit</source>
        <translation>Socles dans une unité type</translation>
    </message>
    <message>
        <source>Ranks in a usual unit</source>
        <translation>Rangs dans une unité type</translation>
    </message>
    <message>
        <source>Frontage of a stand, yards</source>
        <translation>Front d’un socle, yards</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>A courier rides, yards</source>
        <translation>Un courrier parcourt, yards</translation>
    </message>
    <message>
        <source>A general rides, yards</source>
        <translation>Un général parcourt, yards</translation>
    </message>
    <message>
        <source>Orders may be changed with an enemy within, yards</source>
        <translation>Les ordres peuvent changer avec un ennemi à moins de, yards</translation>
    </message>
    <message>
        <source>Speed in column, percent</source>
        <translation>Vitesse en colonne, pour cent</translation>
    </message>
    <message>
        <source>Speed through bogs and the like, percent</source>
        <translation>Vitesse dans les fondrières et autres, pour cent</translation>
    </message>
    <message>
        <source>Speed of a change of formation, percent</source>
        <translation>Vitesse d’un changement de formation, pour cent</translation>
    </message>
    <message>
        <source>An attack becomes a charge at so many charge moves</source>
        <translation>Une attaque devient une charge à tant de mouvements de charge</translation>
    </message>
    <message>
        <source>Slices in which both armies make a move</source>
        <translation>Tranches dans lesquelles les deux armées font un mouvement</translation>
    </message>
    <message>
        <source>Firing chart</source>
        <translation>Table de tir</translation>
    </message>
    <message>
        <source>Short range</source>
        <translation>Courte portée</translation>
    </message>
    <message>
        <source>Up to, yards</source>
        <translation>Jusqu’à, yards</translation>
    </message>
    <message>
        <source>Halted on</source>
        <translation>Stoppé sur</translation>
    </message>
    <message>
        <source>Eliminated on (0 never)</source>
        <translation>Éliminé sur (0 jamais)</translation>
    </message>
    <message>
        <source>Middle range</source>
        <translation>Moyenne portée</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Longue portée</translation>
    </message>
    <message>
        <source>Target is cavalry</source>
        <translation>La cible est de la cavalerie</translation>
    </message>
    <message>
        <source>Target is in cover, a wood or rough ground</source>
        <translation>La cible est à couvert, dans un bois ou en terrain accidenté</translation>
    </message>
    <message>
        <source>Firer is halted</source>
        <translation>Le tireur est stoppé</translation>
    </message>
    <message>
        <source>Firer is in the second rank</source>
        <translation>Le tireur est au second rang</translation>
    </message>
    <message>
        <source>A halted stand routs on this or less</source>
        <translation>Un socle stoppé déroute sur ce score ou moins</translation>
    </message>
    <message>
        <source>Attacking flank or rear</source>
        <translation>Attaque de flanc ou à revers</translation>
    </message>
    <message>
        <source>Defending cover</source>
        <translation>Défend un couvert</translation>
    </message>
    <message>
        <source>Pushed back last move</source>
        <translation>Repoussé au mouvement précédent</translation>
    </message>
    <message>
        <source>Contacted while halted</source>
        <translation>Contacté alors qu’il est stoppé</translation>
    </message>
    <message>
        <source>Charged too far, or through a bog</source>
        <translation>A chargé trop loin, ou à travers une fondrière</translation>
    </message>
    <message>
        <source>Too far is more than so many moves</source>
        <translation>Trop loin, c’est plus de tant de mouvements</translation>
    </message>
    <message>
        <source>Pursuing</source>
        <translation>En poursuite</translation>
    </message>
    <message>
        <source>Pushed back when beaten by</source>
        <translation>Repoussé si battu de</translation>
    </message>
    <message>
        <source>Eliminated when beaten by</source>
        <translation>Éliminé si battu de</translation>
    </message>
    <message>
        <source>A push back, yards</source>
        <translation>Un recul, yards</translation>
    </message>
    <message>
        <source>Routs on being pushed back so many times</source>
        <translation>Déroute après avoir été repoussé tant de fois</translation>
    </message>
    <message>
        <source>The attacker falls back after so many moves with no result</source>
        <translation>L’attaquant recule après tant de mouvements sans résultat</translation>
    </message>
    <message>
        <source>Regulars take off the percentage dice</source>
        <translation>Déduit des dés de pourcentage pour les réguliers</translation>
    </message>
    <message>
        <source>Irregulars take off the percentage dice</source>
        <translation>Déduit des dés de pourcentage pour les irréguliers</translation>
    </message>
    <message>
        <source>Dice for the moves of a pursuit</source>
        <translation>Dés pour la durée d’une poursuite</translation>
    </message>
    <message>
        <source>Impetuous troops attack on this or less</source>
        <translation>Les troupes impétueuses attaquent sur ce score ou moins</translation>
    </message>
    <message>
        <source>Stands that a general may try to rally in a move</source>
        <translation>Socles qu’un général peut tenter de rallier par mouvement</translation>
    </message>
    <message>
        <source>A stand rallies on</source>
        <translation>Un socle se rallie sur</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Slows, as a bog does</source>
        <translation>Ralentit, comme une fondrière</translation>
    </message>
    <message>
        <source>Gives cover</source>
        <translation>Donne un couvert</translation>
    </message>
    <message>
        <source>Takes a move to cross</source>
        <translation>Se franchit en un mouvement</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Infranchissable</translation>
    </message>
    <message>
        <source>Ploughed field</source>
        <translation>Champ labouré</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Ruisseau</translation>
    </message>
    <message>
        <source>Ditch or stakes</source>
        <translation>Fossé ou pieux</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Eau profonde</translation>
    </message>
    <message>
        <source>An army breaks with this percentage of its stands eliminated or routing</source>
        <translation>Une armée rompt avec ce pourcentage de ses socles éliminés ou en déroute</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mouvements</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de victoire</translation>
    </message>
    <message>
        <source>Handicap, as a multiple of the difference in value</source>
        <translation>Handicap, en multiple de l’écart de valeur</translation>
    </message>
    <message>
        <source>For winning by the rules, as a percentage of an army&apos;s value</source>
        <translation>Pour la victoire selon les règles, en pourcentage de la valeur d’une armée</translation>
    </message>
    <message>
        <source>For a piece that is shaken or down to half its strength</source>
        <translation>Pour une pièce ébranlée ou réduite à la moitié de sa force</translation>
    </message>
    <message>
        <source>For a piece that has withdrawn</source>
        <translation>Pour une pièce retirée</translation>
    </message>
    <message>
        <source>For a piece that is routing</source>
        <translation>Pour une pièce en déroute</translation>
    </message>
    <message>
        <source>For a piece that is lost</source>
        <translation>Pour une pièce perdue</translation>
    </message>
    <message>
        <source>For a general who is lost</source>
        <translation>Pour un général perdu</translation>
    </message>
    <message>
        <source>And so many more</source>
        <translation>Et tant en plus</translation>
    </message>
    <message>
        <source>The value of a piece</source>
        <translation>La valeur d’une pièce</translation>
    </message>
    <message>
        <source>Heavy foot</source>
        <translation>Piétons lourds</translation>
    </message>
    <message>
        <source>Light foot</source>
        <translation>Piétons légers</translation>
    </message>
    <message>
        <source>Cataphracts and knights</source>
        <translation>Cataphractaires et chevaliers</translation>
    </message>
    <message>
        <source>Heavy horse</source>
        <translation>Cavaliers lourds</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <translation>Fusiliers</translation>
    </message>
    <message>
        <source>Machine guns</source>
        <translation>Mitrailleuses</translation>
    </message>
    <message>
        <source>The least margin for a victory</source>
        <translation>L’écart minimal pour une victoire</translation>
    </message>
    <message>
        <source>Narrow, in points</source>
        <translation>Courte, en points</translation>
    </message>
    <message>
        <source>Clear, as a percentage of an army&apos;s value</source>
        <translation>Nette, en pourcentage de la valeur d’une armée</translation>
    </message>
    <message>
        <source>Major, likewise</source>
        <translation>Majeure, de même</translation>
    </message>
    <message>
        <source>Stunning, likewise</source>
        <translation>Écrasante, de même</translation>
    </message>
    <message>
        <source>Asculum, 279 BC</source>
        <translation>Ausculum, 279 av. J.-C.</translation>
    </message>
    <message>
        <source>On the second day Pyrrhus has brought the Romans out on to level ground, where his pikes and elephants can work. He has mixed Italian allies among his phalanxes and waits behind with his guard. The consuls have four legions, and wagons bristling with spikes and slingers that are meant to stop the elephants.</source>
        <translation>Le second jour, Pyrrhus a attiré les Romains en terrain plat, où ses piques et ses éléphants peuvent agir. Il a mêlé des alliés italiens à ses phalanges et attend derrière avec sa garde. Les consuls ont quatre légions, et des chariots hérissés de pointes et de frondeurs censés arrêter les éléphants.</translation>
    </message>
    <message>
        <source>Our own layout, after Dionysius, Roman Antiquities 20.1, and Plutarch, Pyrrhus 21.</source>
        <translation>Notre propre disposition, d’après Denys, Antiquités romaines 20.1, et Plutarque, Pyrrhus 21.</translation>
    </message>
    <message>
        <source>Epirus</source>
        <translation>Épire</translation>
    </message>
    <message>
        <source>Macedonians</source>
        <translation>Macédoniens</translation>
    </message>
    <message>
        <source>Tarentines</source>
        <translation>Tarentins</translation>
    </message>
    <message>
        <source>Epirotes</source>
        <translation>Épirotes</translation>
    </message>
    <message>
        <source>Samnites</source>
        <translation>Samnites</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Rome</source>
        <translation>Rome</translation>
    </message>
    <message>
        <source>Left wagons</source>
        <translation>Chariots de gauche</translation>
    </message>
    <message>
        <source>Right wagons</source>
        <translation>Chariots de droite</translation>
    </message>
    <message>
        <source>Bibracte, 58 BC</source>
        <translation>Bibracte, 58 av. J.-C.</translation>
    </message>
    <message>
        <source>Caesar has turned aside for corn, and the migrating Helvetii have turned to follow him. He draws up four veteran legions on a hillside and sends away the horses, his own first. The Helvetii come on in a dense mass with their wagons behind them, while the Boii and Tulingi are still marching up towards his flank.</source>
        <translation>César s’est détourné pour chercher du blé, et les Helvètes en migration ont fait demi-tour pour le suivre. Il range quatre légions de vétérans à flanc de colline et renvoie les chevaux, le sien d’abord. Les Helvètes avancent en masse compacte, leurs chariots derrière eux, tandis que Boïens et Tulinges marchent encore vers son flanc.</translation>
    </message>
    <message>
        <source>Our own layout, after Caesar, Gallic War 1.24-26.</source>
        <translation>Notre propre disposition, d’après César, Guerre des Gaules 1.24-26.</translation>
    </message>
    <message>
        <source>Helvetii</source>
        <translation>Helvètes</translation>
    </message>
    <message>
        <source>Boii</source>
        <translation>Boïens</translation>
    </message>
    <message>
        <source>Tulingi</source>
        <translation>Tulinges</translation>
    </message>
    <message>
        <source>Cannae, 216 BC</source>
        <translation>Cannes, 216 av. J.-C.</translation>
    </message>
    <message>
        <source>Rome has raised the largest army in its history and packed it deep beside the Aufidus, meaning to burst through by weight. Hannibal pushes his Celts and Iberians forward as bait, keeps his Libyans back on either side of them, and trusts Hasdrubal&apos;s horse to clear the river bank and come round behind.</source>
        <translation>Rome a levé la plus grande armée de son histoire et l’a massée en profondeur le long de l’Aufide, pour percer par son seul poids. Hannibal avance ses Celtes et ses Ibères comme appât, retient ses Libyens de part et d’autre, et compte sur les cavaliers d’Hasdrubal pour dégager la rive et prendre l’ennemi à revers.</translation>
    </message>
    <message>
        <source>Our own layout, after Polybius 3.107-117.</source>
        <translation>Notre propre disposition, d’après Polybe 3.107-117.</translation>
    </message>
    <message>
        <source>Carthage</source>
        <translation>Carthage</translation>
    </message>
    <message>
        <source>Left Libyans</source>
        <translation>Libyens de gauche</translation>
    </message>
    <message>
        <source>Right Libyans</source>
        <translation>Libyens de droite</translation>
    </message>
    <message>
        <source>Cynoscephalae, 197 BC</source>
        <translation>Cynocéphales, 197 av. J.-C.</translation>
    </message>
    <message>
        <source>Two armies blunder into each other in the mist, on either side of a ridge. Philip has half his phalanx formed on the crest and is ready to bring it down on the Roman left. The other half is still strung out on the march behind the hills, and Flamininus has seen it. His elephants and his right wing are already climbing.</source>
        <translation>Deux armées se heurtent dans la brume, de part et d’autre d’une crête. Philippe a formé la moitié de sa phalange au sommet et peut la lancer sur la gauche romaine. L’autre moitié s’étire encore en marche derrière les collines, et Flamininus l’a vu. Ses éléphants et son aile droite montent déjà.</translation>
    </message>
    <message>
        <source>Our own layout, after Polybius 18.24-27 and Livy 33.4.</source>
        <translation>Notre propre disposition, d’après Polybe 18.24-27 et Tite-Live 33.4.</translation>
    </message>
    <message>
        <source>Macedon</source>
        <translation>Macédoine</translation>
    </message>
    <message>
        <source>Aetolians</source>
        <translation>Étoliens</translation>
    </message>
    <message>
        <source>Hydaspes, 326 BC</source>
        <translation>Hydaspe, 326 av. J.-C.</translation>
    </message>
    <message>
        <source>Alexander has crossed the river by night with a small, fast force. Porus waits behind a wall of elephants that no horse will face, with his cavalry and chariots on the wings. Alexander means to hold his phalanx back, and to wreck the Indian left with horse archers and Companions first.</source>
        <translation>Alexandre a franchi le fleuve de nuit avec une force réduite et rapide. Poros attend derrière un mur d’éléphants qu’aucun cheval n’affrontera, sa cavalerie et ses chars aux ailes. Alexandre compte retenir sa phalange et briser d’abord la gauche indienne avec ses archers à cheval et ses Compagnons.</translation>
    </message>
    <message>
        <source>Our own layout, after Arrian, Anabasis 5.14-18.</source>
        <translation>Notre propre disposition, d’après Arrien, Anabase 5.14-18.</translation>
    </message>
    <message>
        <source>Porus</source>
        <translation>Poros</translation>
    </message>
    <message>
        <source>Marathon, 490 BC</source>
        <translation>Marathon, 490 av. J.-C.</translation>
    </message>
    <message>
        <source>After days of waiting, the Athenians and Plataeans go down to the Persians on the shore. To match the enemy&apos;s front they have thinned their centre and kept their wings deep. They have no horse and no bows, and must cross the open ground quickly. The best of the Persian army stands in its centre.</source>
        <translation>Après des jours d’attente, Athéniens et Platéens descendent vers les Perses sur le rivage. Pour égaler le front ennemi, ils ont aminci leur centre et gardé des ailes profondes. Sans cavaliers ni arcs, ils doivent traverser vite le terrain découvert. L’élite de l’armée perse se tient en son centre.</translation>
    </message>
    <message>
        <source>Our own layout, after Herodotus 6.111-117.</source>
        <translation>Notre propre disposition, d’après Hérodote 6.111-117.</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>Perse</translation>
    </message>
    <message>
        <source>Sacae</source>
        <translation>Saces</translation>
    </message>
    <message>
        <source>Athens</source>
        <translation>Athènes</translation>
    </message>
    <message>
        <source>Plataeans</source>
        <translation>Platéens</translation>
    </message>
    <message>
        <source>Trebia, 218 BC</source>
        <translation>La Trébie, 218 av. J.-C.</translation>
    </message>
    <message>
        <source>Our own layout, after Polybius 3.71-74.</source>
        <translation>Notre propre disposition, d’après Polybe 3.71-74.</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Embuscade</translation>
    </message>
    <message>
        <source>Zama, 202 BC</source>
        <translation>Zama, 202 av. J.-C.</translation>
    </message>
    <message>
        <source>Hannibal has been called home to face Scipio on an open African plain. He has eighty elephants, two doubtful lines of foot and his veterans far behind them, but this time the better horse is Roman. Scipio has left lanes through his legions and filled them with velites to draw the elephants on.</source>
        <translation>Hannibal a été rappelé pour affronter Scipion dans une plaine d’Afrique. Il a quatre-vingts éléphants, deux lignes de fantassins peu sûres et, loin derrière, ses vétérans, mais cette fois la meilleure cavalerie est romaine. Scipion a ménagé des couloirs dans ses légions et les a garnis de vélites pour attirer les éléphants.</translation>
    </message>
    <message>
        <source>Our own layout, after Polybius 15.5-14 and Appian, Punica 40-41.</source>
        <translation>Notre propre disposition, d’après Polybe 15.5-14 et Appien, Punica 40-41.</translation>
    </message>
    <message>
        <source>Veterans of Italy</source>
        <translation>Vétérans d’Italie</translation>
    </message>
    <message>
        <source>The crossroads, 1944</source>
        <translation>Le carrefour, 1944</translation>
    </message>
    <message>
        <source>An invented action.</source>
        <translation>Un combat imaginaire.</translation>
    </message>
    <message>
        <source>the inn</source>
        <translation>l’auberge</translation>
    </message>
    <message>
        <source>the smithy</source>
        <translation>la forge</translation>
    </message>
    <message>
        <source>the cottage</source>
        <translation>la chaumière</translation>
    </message>
    <message>
        <source>the knoll</source>
        <translation>la butte</translation>
    </message>
    <message>
        <source>the hollow</source>
        <translation>la cuvette</translation>
    </message>
    <message>
        <source>Germans</source>
        <translation>Allemands</translation>
    </message>
    <message>
        <source>Americans</source>
        <translation>Américains</translation>
    </message>
    <message>
        <source>The farm, 1944</source>
        <translation>La ferme, 1944</translation>
    </message>
    <message>
        <source>Normandy, July. A few Germans are somewhere in or about the farm that overlooks the battalion&apos;s road, and a reinforced American platoon has three hours to turn them out. The corn is standing and the orchard is in leaf. Whoever holds the farmhouse at the end wins. A short game, for learning the rules.</source>
        <translation>Normandie, juillet. Quelques Allemands sont quelque part dans la ferme qui domine la route du bataillon, ou autour, et une section américaine renforcée a trois heures pour les déloger. Le blé est sur pied et le verger en feuilles. Qui tient le corps de ferme à la fin l’emporte. Une partie courte, pour apprendre les règles.</translation>
    </message>
    <message>
        <source>the farmhouse</source>
        <translation>le corps de ferme</translation>
    </message>
    <message>
        <source>the barn</source>
        <translation>la grange</translation>
    </message>
    <message>
        <source>A meeting engagement, 1944</source>
        <translation>Un combat de rencontre, 1944</translation>
    </message>
    <message>
        <source>Two advance guards, each of two platoons and a mortar, have been sent to seize the same chapel and the hills on either side of it. The ground and the forces are alike for both. The Americans have the first initiative, and the Germans the freer system of command. Whoever holds more of the three after four hours wins.</source>
        <translation>Deux avant-gardes, de deux sections et un mortier chacune, doivent s’emparer de la même chapelle et des collines qui l’encadrent. Le terrain et les forces sont identiques. Les Américains ont la première initiative, les Allemands le commandement le plus souple. Qui tient le plus des trois objectifs après quatre heures l’emporte.</translation>
    </message>
    <message>
        <source>the chapel</source>
        <translation>la chapelle</translation>
    </message>
    <message>
        <source>the west hill</source>
        <translation>la colline ouest</translation>
    </message>
    <message>
        <source>the east hill</source>
        <translation>la colline est</translation>
    </message>
    <message>
        <source>Pharsalus, 48 BC</source>
        <translation>Pharsale, 48 av. J.-C.</translation>
    </message>
    <message>
        <source>Caesar has followed Pompey into Thessaly, short of food and outnumbered. Pompey at last offers battle on the open plain. He has the larger army, and has massed all his horse on his left under Labienus. Caesar has the veterans.</source>
        <translation>César a suivi Pompée en Thessalie, à court de vivres et inférieur en nombre. Pompée offre enfin la bataille en plaine. Il a la plus grande armée et a massé toute sa cavalerie à gauche, sous Labienus. César a les vétérans.</translation>
    </message>
    <message>
        <source>Pompey&apos;s players expect their cavalry to win the battle. Caesar has seen it coming, and his two units of infantry behind the horse are the answer: do not point them out. On the day they routed Labienus and turned Pompey&apos;s flank.</source>
        <translation>Les joueurs de Pompée attendent la victoire de leur cavalerie. César l’a prévu, et ses deux unités d’infanterie derrière les cavaliers sont sa réponse&#xa0;: ne les signalez pas. Ce jour-là, elles mirent Labienus en déroute et tournèrent le flanc de Pompée.</translation>
    </message>
    <message>
        <source>Armies and table: Matt Fritz, The Die is Cast. Positions: ours, after Caesar, Civil War 3.88-89.</source>
        <translation>Armées et table&#xa0;: Matt Fritz, The Die is Cast. Positions&#xa0;: les nôtres, d’après César, Guerre civile 3.88-89.</translation>
    </message>
    <message>
        <source>Caesar</source>
        <translation>César</translation>
    </message>
    <message>
        <source>You cannot feed the army for another week, so you must win today. Their horse will beat yours. Infantry drawn out of the line stands behind your squadrons, to catch the enemy as they come on.</source>
        <translation>Vous ne pouvez pas nourrir l’armée une semaine de plus&#xa0;: il faut vaincre aujourd’hui. Leur cavalerie battra la vôtre. De l’infanterie tirée de la ligne se tient derrière vos escadrons, pour surprendre l’ennemi dans son élan.</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Aile droite</translation>
    </message>
    <message>
        <source>You are Caesar. Draw their cavalry on to your infantry, break it, and turn in on the flank of their line.</source>
        <translation>Vous êtes César. Attirez leur cavalerie sur votre infanterie, brisez-la, et rabattez-vous sur le flanc de leur ligne.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>You are Domitius, with Sulla on your right. You have no second line. Hold their centre until Caesar comes round.</source>
        <translation>Vous êtes Domitius, avec Sylla à votre droite. Vous n’avez pas de seconde ligne. Contenez leur centre jusqu’à ce que César les tourne.</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Aile gauche</translation>
    </message>
    <message>
        <source>You are Mark Antony. Pin the troops in front of you, so that none can march to the other flank.</source>
        <translation>Vous êtes Marc Antoine. Fixez les troupes qui vous font face, pour qu’aucune ne rejoigne l’autre flanc.</translation>
    </message>
    <message>
        <source>Sulla</source>
        <translation>Sylla</translation>
    </message>
    <message>
        <source>Domitius</source>
        <translation>Domitius</translation>
    </message>
    <message>
        <source>Mark Antony</source>
        <translation>Marc Antoine</translation>
    </message>
    <message>
        <source>Pompey</source>
        <translation>Pompée</translation>
    </message>
    <message>
        <source>Your foot are many but raw, and need only stand. The horse are to ride down Caesar&apos;s few squadrons and roll up his legions from the flank.</source>
        <translation>Vos fantassins sont nombreux mais novices, et n’ont qu’à tenir. La cavalerie doit balayer les quelques escadrons de César et prendre ses légions de flanc.</translation>
    </message>
    <message>
        <source>You are Labienus, once Caesar&apos;s best officer. Sweep his cavalry away and fall on the rear of his line.</source>
        <translation>Vous êtes Labienus, jadis le meilleur officier de César. Balayez sa cavalerie et tombez sur ses arrières.</translation>
    </message>
    <message>
        <source>You are Pompey, with Scipio beside you. Let them tire themselves coming to you, and feed in your second line.</source>
        <translation>Vous êtes Pompée, avec Scipion à vos côtés. Laissez-les se fatiguer à venir, puis engagez votre seconde ligne.</translation>
    </message>
    <message>
        <source>You are Afranius. You outnumber Antony. Hold him first, and push when Labienus has won.</source>
        <translation>Vous êtes Afranius. Vous êtes plus nombreux qu’Antoine. Contenez-le d’abord, et poussez quand Labienus aura vaincu.</translation>
    </message>
    <message>
        <source>Labienus</source>
        <translation>Labienus</translation>
    </message>
    <message>
        <source>Scipio</source>
        <translation>Scipion</translation>
    </message>
    <message>
        <source>Afranius</source>
        <translation>Afranius</translation>
    </message>
    <message>
        <source>Hannibal&apos;s Numidians have lured Sempronius across an icy river before breakfast. Rome has twice the foot, and means to go straight through the centre. Hannibal has far more horse, elephants before both wings, and his brother Mago coming out of a watercourse on the Roman flank.</source>
        <translation>Les Numides d’Hannibal ont attiré Sempronius, à jeun, au-delà d’une rivière glacée. Rome a deux fois plus de fantassins et compte percer droit au centre. Hannibal a bien plus de cavaliers, des éléphants devant les deux ailes, et son frère Magon qui sort d’un ravin sur le flanc romain.</translation>
    </message>
    <message>
        <source>Armies and positions: ours, after Polybius 3.71-72. A unit of foot is about 2,500 men. These rules have no terrain, hunger or ambush, so Mago starts in view.</source>
        <translation>Armées et positions&#xa0;: les nôtres, d’après Polybe 3.71-72. Une unité à pied compte environ 2 500 hommes. Ces règles ignorent le terrain, la faim et l’embuscade&#xa0;: Magon commence donc à découvert.</translation>
    </message>
    <message>
        <source>Mago&apos;s horse</source>
        <translation>Cavaliers de Magon</translation>
    </message>
    <message>
        <source>Mago&apos;s foot</source>
        <translation>Fantassins de Magon</translation>
    </message>
    <message>
        <source>Maharbal</source>
        <translation>Maharbal</translation>
    </message>
    <message>
        <source>Mago</source>
        <translation>Magon</translation>
    </message>
    <message>
        <source>Sempronius</source>
        <translation>Sempronius</translation>
    </message>
    <message>
        <source>Prefect</source>
        <translation>Préfet</translation>
    </message>
    <message>
        <source>Hannibal has come home to defend Carthage, with eighty elephants and three lines of foot, the last of them his veterans from Italy. For once he is the weaker in horse. Scipio has left lanes through his legions, with light troops before them, and must hold until Laelius and Masinissa come back.</source>
        <translation>Hannibal est rentré défendre Carthage, avec quatre-vingts éléphants et trois lignes de fantassins, la dernière formée de ses vétérans d’Italie. Pour une fois, il est le plus faible en cavalerie. Scipion a ménagé des couloirs dans ses légions, des troupes légères devant, et doit tenir jusqu’au retour de Laelius et de Massinissa.</translation>
    </message>
    <message>
        <source>Armies and positions: ours, after Polybius 15.5-11 and Appian, Punica 40-41. A unit of Roman foot is about 2,500 men. Hannibal&apos;s second line is given fewer bases, for its lesser worth.</source>
        <translation>Armées et positions&#xa0;: les nôtres, d’après Polybe 15.5-11 et Appien, Punica 40-41. Une unité romaine à pied compte environ 2 500 hommes. La seconde ligne d’Hannibal a moins de socles, pour sa moindre valeur.</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitaine</translation>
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
        <translation>Ausculum, 279 av. J.-C. (déploiement libre)</translation>
    </message>
    <message>
        <source>A year after Heraclea the Romans offer battle again, and have thought hard about elephants. Neither army is on the field yet: each comes on by its middle rear zone, and draws up as its general pleases and his commands allow.</source>
        <translation>Un an après Héraclée, les Romains offrent de nouveau la bataille, et ont beaucoup réfléchi aux éléphants. Aucune armée n’est encore sur le terrain&#xa0;: chacune entre par sa zone arrière centrale et se range au gré de son général, autant que ses ordres le permettent.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 5, and not the book&apos;s. Numbers after Dionysius, Roman Antiquities 20.1, scaled to about 40,000 a side.</source>
        <translation>Armées&#xa0;: les nôtres, au facteur de troupes 5, et non celles du livre. Effectifs d’après Denys, Antiquités romaines 20.1, ramenés à environ 40 000 par camp.</translation>
    </message>
    <message>
        <source>Decius</source>
        <translation>Decius</translation>
    </message>
    <message>
        <source>Pyrrhus</source>
        <translation>Pyrrhus</translation>
    </message>
    <message>
        <source>Rome has raised the largest army in its history and packed it between the Aufidus and the hills, meaning to walk straight through Hannibal&apos;s centre. Hannibal has half as many foot and far better horse. His Celts and Spaniards must hold until Hasdrubal has cleared the river wing and can come round behind the legions.</source>
        <translation>Rome a levé la plus grande armée de son histoire et l’a serrée entre l’Aufide et les collines, pour marcher droit à travers le centre d’Hannibal. Celui-ci a moitié moins de fantassins et une bien meilleure cavalerie. Ses Celtes et ses Espagnols doivent tenir jusqu’à ce qu’Hasdrubal ait dégagé l’aile du fleuve et puisse prendre les légions à revers.</translation>
    </message>
    <message>
        <source>Fighting values: as players report them; the lists that make them up are ours. Positions: ours, after Polybius 3.107-117.</source>
        <translation>Valeurs de combat&#xa0;: d’après les joueurs&#xa0;; les listes qui les composent sont les nôtres. Positions&#xa0;: les nôtres, d’après Polybe 3.107-117.</translation>
    </message>
    <message>
        <source>Varro</source>
        <translation>Varron</translation>
    </message>
    <message>
        <source>Paullus</source>
        <translation>Paul Émile</translation>
    </message>
    <message>
        <source>Hasdrubal</source>
        <translation>Hasdrubal</translation>
    </message>
    <message>
        <source>Two armies have blundered into each other in the mist, on either side of a ridge. Philip has half his phalanx on the crest and can charge downhill now; the other half is still coming up in column. Flamininus must hold his left and throw his right, with the elephants, at the ridge before they form.</source>
        <translation>Deux armées se sont heurtées dans la brume, de part et d’autre d’une crête. Philippe a la moitié de sa phalange au sommet et peut charger aussitôt&#xa0;; l’autre moitié arrive encore en colonne. Flamininus doit tenir à gauche et jeter sa droite, avec les éléphants, sur la crête avant qu’elle ne se forme.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 3, and not the book&apos;s. Numbers and positions after Polybius 18.24-27, Livy 33.4 and Plutarch, Flamininus 7.</source>
        <translation>Armées&#xa0;: les nôtres, au facteur de troupes 3, et non celles du livre. Effectifs et positions d’après Polybe 18.24-27, Tite-Live 33.4 et Plutarque, Flamininus 7.</translation>
    </message>
    <message>
        <source>Philip</source>
        <translation>Philippe</translation>
    </message>
    <message>
        <source>Flamininus</source>
        <translation>Flamininus</translation>
    </message>
    <message>
        <source>Gaugamela, 331 BC</source>
        <translation>Gaugamèles, 331 av. J.-C.</translation>
    </message>
    <message>
        <source>Darius has levelled a plain for his chariots and gathered the horsemen of half Asia to overlap both Macedonian flanks. Alexander edges to the right, looking for a gap to charge through at the king. Parmenion has only to hold the left until he finds it.</source>
        <translation>Darius a nivelé une plaine pour ses chars et réuni les cavaliers de la moitié de l’Asie pour déborder les deux flancs macédoniens. Alexandre glisse vers la droite, cherchant une brèche pour charger le roi. Parménion n’a qu’à tenir la gauche jusqu’à ce qu’il la trouve.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 8, and not the book&apos;s. Numbers and positions after Arrian, Anabasis 3.8-15, with a modern estimate for the Persian foot.</source>
        <translation>Armées&#xa0;: les nôtres, au facteur de troupes 8, et non celles du livre. Effectifs et positions d’après Arrien, Anabase 3.8-15, avec une estimation moderne de l’infanterie perse.</translation>
    </message>
    <message>
        <source>Darius</source>
        <translation>Darius</translation>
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
        <translation>Parménion</translation>
    </message>
    <message>
        <source>Heraclea, 280 BC</source>
        <translation>Héraclée, 280 av. J.-C.</translation>
    </message>
    <message>
        <source>Legion meets phalanx for the first time. Laevinus has forced the river Siris and presses on, with no idea what an elephant is. Pyrrhus leads his guard cavalry in person and keeps the beasts in hand for the moment when the Roman horse is committed.</source>
        <translation>La légion rencontre la phalange pour la première fois. Laevinus a forcé le Siris et pousse en avant, sans savoir ce qu’est un éléphant. Pyrrhus mène en personne la cavalerie de sa garde et réserve ses bêtes pour le moment où les cavaliers romains seront engagés.</translation>
    </message>
    <message>
        <source>Armies: as players report them from the book. Positions: ours. Troop multiple 4.</source>
        <translation>Armées&#xa0;: celles du livre, d’après les joueurs. Positions&#xa0;: les nôtres. Facteur de troupes 4.</translation>
    </message>
    <message>
        <source>Laevinus</source>
        <translation>Laevinus</translation>
    </message>
    <message>
        <source>Alexander has slipped across the river in a storm with the best part of his army. Porus meets him behind a wall of elephants that no horse will face. The Companions must beat the Indian cavalry on the wings before the phalanx goes in against the beasts.</source>
        <translation>Alexandre a passé le fleuve pendant un orage avec le meilleur de son armée. Poros l’attend derrière un mur d’éléphants qu’aucun cheval n’affrontera. Les Compagnons doivent battre la cavalerie indienne aux ailes avant que la phalange n’aborde les bêtes.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 3, and not the book&apos;s. Numbers and positions after Arrian, Anabasis 5.14-18, with Diodorus 17.87 for the elephants.</source>
        <translation>Armées&#xa0;: les nôtres, au facteur de troupes 3, et non celles du livre. Effectifs et positions d’après Arrien, Anabase 5.14-18, et Diodore 17.87 pour les éléphants.</translation>
    </message>
    <message>
        <source>Coenus</source>
        <translation>Coénos</translation>
    </message>
    <message>
        <source>Leuctra, 371 BC</source>
        <translation>Leuctres, 371 av. J.-C.</translation>
    </message>
    <message>
        <source>No one has beaten a full Spartan army in open battle. Epaminondas has massed his Thebans fifty deep on the left, opposite the king himself, and holds back the rest of his line. Sparta&apos;s allies are many and unwilling; if the Spartiates break, they will not stay.</source>
        <translation>Nul n’a jamais battu une armée spartiate complète en bataille rangée. Épaminondas a massé ses Thébains sur cinquante rangs à gauche, face au roi lui-même, et refuse le reste de sa ligne. Les alliés de Sparte sont nombreux et réticents&#xa0;; si les Spartiates rompent, ils ne resteront pas.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 1, and not the book&apos;s. Numbers and positions after Xenophon, Hellenica 6.4; Plutarch, Pelopidas 20-23; Diodorus 15.52.</source>
        <translation>Armées&#xa0;: les nôtres, au facteur de troupes 1, et non celles du livre. Effectifs et positions d’après Xénophon, Helléniques 6.4&#xa0;; Plutarque, Pélopidas 20-23&#xa0;; Diodore 15.52.</translation>
    </message>
    <message>
        <source>Sparta</source>
        <translation>Sparte</translation>
    </message>
    <message>
        <source>Cleombrotus</source>
        <translation>Cléombrote</translation>
    </message>
    <message>
        <source>Thebes</source>
        <translation>Thèbes</translation>
    </message>
    <message>
        <source>Pelopidas</source>
        <translation>Pélopidas</translation>
    </message>
    <message>
        <source>A Persian army has landed a day&apos;s march from Athens. Miltiades has thinned his centre to match its front, and will cross the plain at speed to get under the arrows. The Persians and Sacae in the middle are good troops; the levies on their wings are not.</source>
        <translation>Une armée perse a débarqué à un jour de marche d’Athènes. Miltiade a aminci son centre pour égaler son front, et traversera la plaine au pas de course pour passer sous les flèches. Les Perses et les Saces du centre sont de bonnes troupes&#xa0;; les levées des ailes, non.</translation>
    </message>
    <message>
        <source>Armies: ours, at a troop multiple of 2, and not the book&apos;s. Numbers and positions after Herodotus 6.111-117, with a modern estimate for the Persians.</source>
        <translation>Armées&#xa0;: les nôtres, au facteur de troupes 2, et non celles du livre. Effectifs et positions d’après Hérodote 6.111-117, avec une estimation moderne des Perses.</translation>
    </message>
    <message>
        <source>Datis</source>
        <translation>Datis</translation>
    </message>
    <message>
        <source>Miltiades</source>
        <translation>Miltiade</translation>
    </message>
    <message>
        <source>Callimachus</source>
        <translation>Callimaque</translation>
    </message>
    <message>
        <source>Pompey has twice Caesar&apos;s numbers and a stream to guard his right. He means to stand still with his legions and win with the horse on his left. Caesar&apos;s veterans are fewer and far better, and he has set some of them behind his own few squadrons.</source>
        <translation>Pompée a deux fois les effectifs de César et un ruisseau pour couvrir sa droite. Il compte laisser ses légions immobiles et vaincre avec la cavalerie de sa gauche. Les vétérans de César sont moins nombreux et bien meilleurs, et il en a placé derrière ses rares escadrons.</translation>
    </message>
    <message>
        <source>Armies: as players report them from the book. One unit of Pompey&apos;s levy horse is left out, to meet his reported total. Positions: ours, after Caesar, Civil War 3.88-93. Troop multiple 6.</source>
        <translation>Armées&#xa0;: celles du livre, d’après les joueurs. Une unité de cavalerie de levée de Pompée est omise, pour retrouver le total rapporté. Positions&#xa0;: les nôtres, d’après César, Guerre civile 3.88-93. Facteur de troupes 6.</translation>
    </message>
    <message>
        <source>Antony</source>
        <translation>Antoine</translation>
    </message>
    <message>
        <source>Raphia, 217 BC</source>
        <translation>Raphia, 217 av. J.-C.</translation>
    </message>
    <message>
        <source>Two young kings meet on the coast road to Egypt with the largest armies since Ipsus. Antiochus has the better elephants and leads a strong right wing himself. Ptolemy has the bigger phalanx, much of it newly drilled Egyptians. Each may win a wing; the pikes will settle it.</source>
        <translation>Deux jeunes rois se rencontrent sur la route côtière d’Égypte avec les plus grandes armées depuis Ipsos. Antiochos a les meilleurs éléphants et mène lui-même une forte aile droite. Ptolémée a la plus grosse phalange, en bonne part des Égyptiens fraîchement entraînés. Chacun peut gagner une aile&#xa0;; les piques trancheront.</translation>
    </message>
    <message>
        <source>Armies: as players report them from the book. Positions: ours, after Polybius 5.79-86. Troop multiple 8.</source>
        <translation>Armées&#xa0;: celles du livre, d’après les joueurs. Positions&#xa0;: les nôtres, d’après Polybe 5.79-86. Facteur de troupes 8.</translation>
    </message>
    <message>
        <source>Antiochus</source>
        <translation>Antiochos</translation>
    </message>
    <message>
        <source>Ptolemy</source>
        <translation>Ptolémée</translation>
    </message>
    <message>
        <source>Fighting values: as players report them; the lists that make them up are ours. Positions: ours, after Polybius 3.71-74. Troop multiple 6.</source>
        <translation>Valeurs de combat&#xa0;: d’après les joueurs&#xa0;; les listes qui les composent sont les nôtres. Positions&#xa0;: les nôtres, d’après Polybe 3.71-74. Facteur de troupes 6.</translation>
    </message>
    <message>
        <source>Scipio has carried the war to Africa, and with Masinissa&apos;s Numidians has the better horse. Hannibal opens with his elephants, then mercenaries and citizens, and holds his Italian veterans back for the end. He must break the legions before the Roman cavalry returns.</source>
        <translation>Scipion a porté la guerre en Afrique et, avec les Numides de Massinissa, a la meilleure cavalerie. Hannibal ouvre avec ses éléphants, puis ses mercenaires et ses citoyens, et garde ses vétérans d’Italie pour la fin. Il doit rompre les légions avant le retour de la cavalerie romaine.</translation>
    </message>
    <message>
        <source>Fighting values: as players report them; the lists that make them up are ours. Positions: ours, after Polybius 15.9-14.</source>
        <translation>Valeurs de combat&#xa0;: d’après les joueurs&#xa0;; les listes qui les composent sont les nôtres. Positions&#xa0;: les nôtres, d’après Polybe 15.9-14.</translation>
    </message>
    <message>
        <source>On the second day Pyrrhus has brought the Romans out on level ground, where his pikes and elephants can work. His own phalanxes stand among Italian allies of uneven worth, with the elephants held behind the wings and his guard in reserve. The legions must wear the phalanx down, line after line, before the elephants scatter their horse.</source>
        <translation>Le second jour, Pyrrhus a attiré les Romains en terrain plat, où ses piques et ses éléphants peuvent agir. Ses phalanges se tiennent parmi des alliés italiens de valeur inégale, les éléphants derrière les ailes et sa garde en réserve. Les légions doivent user la phalange, ligne après ligne, avant que les éléphants ne dispersent leur cavalerie.</translation>
    </message>
    <message>
        <source>Armies: ours, after Dionysius, Roman Antiquities 20.1, leaving out the Roman wagons. The ground is our own. A unit of foot is about 2,000 men, taking 40,000 a side.</source>
        <translation>Armées&#xa0;: les nôtres, d’après Denys, Antiquités romaines 20.1, sans les chariots romains. Le terrain est de nous. Une unité à pied compte environ 2 000 hommes, pour 40 000 par camp.</translation>
    </message>
    <message>
        <source>Royal guard</source>
        <translation>Garde royale</translation>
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
        <translation>César s’est détourné pour chercher du blé, et les Helvètes, y voyant de la peur, se sont retournés contre lui. Ses quatre légions de vétérans se tiennent sur trois lignes à mi-pente, deux légions de recrues et les auxiliaires au sommet. Les Helvètes avancent en masse compacte, dont la profondeur absorbera les touches tandis que les Romains devront relever leurs lignes. Boïens et Tulinges marchent sur la droite romaine.</translation>
    </message>
    <message>
        <source>Armies and ground: ours, after Caesar, Gallic War 1.24-26. A Roman unit is about 1,500 men.</source>
        <translation>Armées et terrain&#xa0;: les nôtres, d’après César, Guerre des Gaules 1.24-26. Une unité romaine compte environ 1 500 hommes.</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Chariots</translation>
    </message>
    <message>
        <source>Divico</source>
        <translation>Divico</translation>
    </message>
    <message>
        <source>Chief of the Boii</source>
        <translation>Chef des Boïens</translation>
    </message>
    <message>
        <source>The armies have blundered together in the mist, on either side of a ridge. Philip has his right wing formed deep on the crest, and can bring it down on the Roman left. His left is still climbing in column over broken ground, and the Roman right, with elephants in front, is close enough to catch it. Whoever wins his own wing first can turn on the other.</source>
        <translation>Les armées se sont heurtées dans la brume, de part et d’autre d’une crête. Philippe a formé son aile droite en profondeur au sommet et peut la lancer sur la gauche romaine. Sa gauche monte encore en colonne sur un terrain accidenté, et la droite romaine, éléphants en tête, est assez proche pour la surprendre. Le premier qui gagne son aile pourra se rabattre sur l’autre.</translation>
    </message>
    <message>
        <source>Armies and ground: ours, after Polybius 18.24-27 and Livy 33.4. A unit of foot is about 1,200 men.</source>
        <translation>Armées et terrain&#xa0;: les nôtres, d’après Polybe 18.24-27 et Tite-Live 33.4. Une unité à pied compte environ 1 200 hommes.</translation>
    </message>
    <message>
        <source>Royal peltasts</source>
        <translation>Peltastes royaux</translation>
    </message>
    <message>
        <source>Illyrians</source>
        <translation>Illyriens</translation>
    </message>
    <message>
        <source>Thracians</source>
        <translation>Thraces</translation>
    </message>
    <message>
        <source>Nicanor</source>
        <translation>Nicanor</translation>
    </message>
    <message>
        <source>Tribune</source>
        <translation>Tribun</translation>
    </message>
    <message>
        <source>Rome has raised the largest army in its history and packed it deep between the river Aufidus and the hills, meaning to burst through Hannibal&apos;s centre. Hannibal has half the foot and far better horse. He has pushed his Celts and Spaniards forward in a crescent to take the blow, held his Libyans back on either side, and massed his heavy cavalry by the river.</source>
        <translation>Rome a levé la plus grande armée de son histoire et l’a massée en profondeur entre l’Aufide et les collines, pour percer le centre d’Hannibal. Celui-ci a moitié moins de fantassins et une bien meilleure cavalerie. Il a avancé ses Celtes et ses Espagnols en croissant pour recevoir le choc, retenu ses Libyens de part et d’autre, et massé sa cavalerie lourde près du fleuve.</translation>
    </message>
    <message>
        <source>Order of battle: Polybius 3.113-114. Stands, troop types and positions: ours.</source>
        <translation>Ordre de bataille&#xa0;: Polybe 3.113-114. Socles, types de troupes et positions&#xa0;: les nôtres.</translation>
    </message>
    <message>
        <source>Aufidus</source>
        <translation>Aufide</translation>
    </message>
    <message>
        <source>Right Ala</source>
        <translation>Ala droite</translation>
    </message>
    <message>
        <source>Legion I</source>
        <translation>Légion I</translation>
    </message>
    <message>
        <source>Legion II</source>
        <translation>Légion II</translation>
    </message>
    <message>
        <source>New levy</source>
        <translation>Nouvelle levée</translation>
    </message>
    <message>
        <source>Left Ala</source>
        <translation>Ala gauche</translation>
    </message>
    <message>
        <source>Allied horse</source>
        <translation>Cavalerie alliée</translation>
    </message>
    <message>
        <source>Right screen</source>
        <translation>Écran droit</translation>
    </message>
    <message>
        <source>Left screen</source>
        <translation>Écran gauche</translation>
    </message>
    <message>
        <source>Spanish horse</source>
        <translation>Cavaliers espagnols</translation>
    </message>
    <message>
        <source>Celtic horse</source>
        <translation>Cavaliers celtes</translation>
    </message>
    <message>
        <source>Left Libyan wing</source>
        <translation>Aile libyenne gauche</translation>
    </message>
    <message>
        <source>Left Spanish foot</source>
        <translation>Espagnols de gauche</translation>
    </message>
    <message>
        <source>Celtic centre</source>
        <translation>Centre celte</translation>
    </message>
    <message>
        <source>Right Spanish foot</source>
        <translation>Espagnols de droite</translation>
    </message>
    <message>
        <source>Right Libyan wing</source>
        <translation>Aile libyenne droite</translation>
    </message>
    <message>
        <source>Balearic screen</source>
        <translation>Écran baléare</translation>
    </message>
    <message>
        <source>Crécy, 1346</source>
        <translation>Crécy, 1346</translation>
    </message>
    <message>
        <source>Edward III has stopped retreating and chosen his ground: a ridge with a wood and a marshy stream on its flanks. His men-at-arms stand on foot, with longbowmen on either side behind pits. Philip VI has come up late in the day with his army strung out behind him. His Genoese crossbowmen are in front, and the knights of France, battle behind battle, are in no mood to wait for them.</source>
        <translation>Édouard III a cessé de reculer et choisi son terrain&#xa0;: une crête flanquée d’un bois et d’un ruisseau marécageux. Ses hommes d’armes sont à pied, encadrés d’archers derrière des trous. Philippe VI est arrivé tard dans la journée, son armée étirée derrière lui. Ses arbalétriers génois sont devant, et les chevaliers de France, bataille après bataille, ne sont pas d’humeur à les attendre.</translation>
    </message>
    <message>
        <source>A sketch from the general outline of the battle, not checked against the chronicles. Stands, troop types and positions: ours.</source>
        <translation>Une esquisse d’après les grandes lignes de la bataille, non vérifiée dans les chroniques. Socles, types de troupes et positions&#xa0;: les nôtres.</translation>
    </message>
    <message>
        <source>Forest of Crécy</source>
        <translation>Forêt de Crécy</translation>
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
        <translation>Angleterre</translation>
    </message>
    <message>
        <source>King Edward</source>
        <translation>Le roi Édouard</translation>
    </message>
    <message>
        <source>Right archer wing</source>
        <translation>Archers de l’aile droite</translation>
    </message>
    <message>
        <source>Vanguard</source>
        <translation>Avant-garde</translation>
    </message>
    <message>
        <source>Centre archer wedge</source>
        <translation>Coin d’archers du centre</translation>
    </message>
    <message>
        <source>Second battle</source>
        <translation>Deuxième bataille</translation>
    </message>
    <message>
        <source>Left archer wing</source>
        <translation>Archers de l’aile gauche</translation>
    </message>
    <message>
        <source>Welsh foot</source>
        <translation>Piétons gallois</translation>
    </message>
    <message>
        <source>France</source>
        <translation>France</translation>
    </message>
    <message>
        <source>King Philip</source>
        <translation>Le roi Philippe</translation>
    </message>
    <message>
        <source>Left Genoese company</source>
        <translation>Génois de gauche</translation>
    </message>
    <message>
        <source>Right Genoese company</source>
        <translation>Génois de droite</translation>
    </message>
    <message>
        <source>Alençon battle</source>
        <translation>Bataille d’Alençon</translation>
    </message>
    <message>
        <source>Bohemian battle</source>
        <translation>Bataille de Bohême</translation>
    </message>
    <message>
        <source>Lorraine battle</source>
        <translation>Bataille de Lorraine</translation>
    </message>
    <message>
        <source>Royal battle</source>
        <translation>Bataille royale</translation>
    </message>
    <message>
        <source>Communal levy</source>
        <translation>Milices communales</translation>
    </message>
    <message>
        <source>Alexander has slipped across the swollen Hydaspes by night with the pick of his army. Porus has turned to meet him on firm ground, with his elephants spaced along the front of his foot, and horse and chariots on both wings. Macedonian horses will not face the beasts, so Alexander means to break the Indian left with his cavalry before he lets the phalanx go in.</source>
        <translation>Alexandre a passé de nuit l’Hydaspe en crue avec l’élite de son armée. Poros s’est porté à sa rencontre sur un sol ferme, ses éléphants espacés devant son infanterie, cavaliers et chars aux deux ailes. Les chevaux macédoniens refusent d’approcher les bêtes&#xa0;: Alexandre compte donc rompre la gauche indienne avec sa cavalerie avant d’engager la phalange.</translation>
    </message>
    <message>
        <source>Order of battle: Arrian 5.14-16. Stands, troop types and positions: ours.</source>
        <translation>Ordre de bataille&#xa0;: Arrien 5.14-16. Socles, types de troupes et positions&#xa0;: les nôtres.</translation>
    </message>
    <message>
        <source>Hydaspes</source>
        <translation>Hydaspe</translation>
    </message>
    <message>
        <source>King Porus</source>
        <translation>Le roi Poros</translation>
    </message>
    <message>
        <source>Right wing horse</source>
        <translation>Cavaliers de l’aile droite</translation>
    </message>
    <message>
        <source>Right chariot line</source>
        <translation>Chars de droite</translation>
    </message>
    <message>
        <source>Right archer corps</source>
        <translation>Archers de droite</translation>
    </message>
    <message>
        <source>Right javelin corps</source>
        <translation>Javeliniers de droite</translation>
    </message>
    <message>
        <source>Left javelin corps</source>
        <translation>Javeliniers de gauche</translation>
    </message>
    <message>
        <source>Left archer corps</source>
        <translation>Archers de gauche</translation>
    </message>
    <message>
        <source>Right elephant line</source>
        <translation>Éléphants de droite</translation>
    </message>
    <message>
        <source>Royal elephant line</source>
        <translation>Éléphants royaux</translation>
    </message>
    <message>
        <source>Left elephant line</source>
        <translation>Éléphants de gauche</translation>
    </message>
    <message>
        <source>Left wing horse</source>
        <translation>Cavaliers de l’aile gauche</translation>
    </message>
    <message>
        <source>Left chariot line</source>
        <translation>Chars de gauche</translation>
    </message>
    <message>
        <source>Horse of Coenus</source>
        <translation>Cavaliers de Coénos</translation>
    </message>
    <message>
        <source>Left phalanx</source>
        <translation>Phalange gauche</translation>
    </message>
    <message>
        <source>Right phalanx</source>
        <translation>Phalange droite</translation>
    </message>
    <message>
        <source>Hypaspist corps</source>
        <translation>Corps des hypaspistes</translation>
    </message>
    <message>
        <source>Agrianian screen</source>
        <translation>Écran agriane</translation>
    </message>
    <message>
        <source>Cretan screen</source>
        <translation>Écran crétois</translation>
    </message>
    <message>
        <source>Companion cavalry</source>
        <translation>Cavalerie des Compagnons</translation>
    </message>
    <message>
        <source>Dahae horse</source>
        <translation>Cavaliers dahes</translation>
    </message>
    <message>
        <source>The Second Punic War</source>
        <translation>La deuxième guerre punique</translation>
    </message>
    <message>
        <source>Saguntum has fallen and Rome has declared war. Hannibal stands on the Ebro with the best army of the age; Rome has more men to lose. Take the enemy&apos;s capital, or lead in prestige and provinces when the war has run its course. The armies and the worth of the provinces are Muster&apos;s own estimates.</source>
        <translation>Sagonte est tombée et Rome a déclaré la guerre. Hannibal est sur l’Èbre avec la meilleure armée de son temps&#xa0;; Rome a plus d’hommes à perdre. Prenez la capitale ennemie, ou menez en prestige et en provinces à la fin de la guerre. Les armées et la valeur des provinces sont des estimations de Muster.</translation>
    </message>
    <message>
        <source>Baetica</source>
        <translation>Bétique</translation>
    </message>
    <message>
        <source>New Carthage</source>
        <translation>Carthagène</translation>
    </message>
    <message>
        <source>Lusitania</source>
        <translation>Lusitanie</translation>
    </message>
    <message>
        <source>Celtiberia</source>
        <translation>Celtibérie</translation>
    </message>
    <message>
        <source>Ebro</source>
        <translation>Èbre</translation>
    </message>
    <message>
        <source>Narbo</source>
        <translation>Narbonne</translation>
    </message>
    <message>
        <source>Massilia</source>
        <translation>Massalia</translation>
    </message>
    <message>
        <source>Cisalpine Gaul</source>
        <translation>Gaule cisalpine</translation>
    </message>
    <message>
        <source>Venetia</source>
        <translation>Vénétie</translation>
    </message>
    <message>
        <source>Etruria</source>
        <translation>Étrurie</translation>
    </message>
    <message>
        <source>Umbria</source>
        <translation>Ombrie</translation>
    </message>
    <message>
        <source>Campania</source>
        <translation>Campanie</translation>
    </message>
    <message>
        <source>Apulia</source>
        <translation>Apulie</translation>
    </message>
    <message>
        <source>Bruttium</source>
        <translation>Bruttium</translation>
    </message>
    <message>
        <source>Syracuse</source>
        <translation>Syracuse</translation>
    </message>
    <message>
        <source>Lilybaeum</source>
        <translation>Lilybée</translation>
    </message>
    <message>
        <source>Sardinia</source>
        <translation>Sardaigne</translation>
    </message>
    <message>
        <source>Corsica</source>
        <translation>Corse</translation>
    </message>
    <message>
        <source>Balearics</source>
        <translation>Baléares</translation>
    </message>
    <message>
        <source>Illyria</source>
        <translation>Illyrie</translation>
    </message>
    <message>
        <source>Byzacium</source>
        <translation>Byzacène</translation>
    </message>
    <message>
        <source>Tripolitania</source>
        <translation>Tripolitaine</translation>
    </message>
    <message>
        <source>Numidia</source>
        <translation>Numidie</translation>
    </message>
    <message>
        <source>Masaesylia</source>
        <translation>Massésylie</translation>
    </message>
    <message>
        <source>Mauretania</source>
        <translation>Maurétanie</translation>
    </message>
    <message>
        <source>Mediterranean Sea</source>
        <translation>Mer Méditerranée</translation>
    </message>
    <message>
        <source>Ionian Sea</source>
        <translation>Mer Ionienne</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océan</translation>
    </message>
    <message>
        <source>Hasdrubal Gisco</source>
        <translation>Hasdrubal Giscon</translation>
    </message>
    <message>
        <source>Himilco</source>
        <translation>Himilcon</translation>
    </message>
    <message>
        <source>Bomilcar</source>
        <translation>Bomilcar</translation>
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
        <translation>Armée d’Hannibal</translation>
    </message>
    <message>
        <source>Army of Spain</source>
        <translation>Armée d’Espagne</translation>
    </message>
    <message>
        <source>Hasdrubal Barca</source>
        <translation>Hasdrubal Barca</translation>
    </message>
    <message>
        <source>Army of Africa</source>
        <translation>Armée d’Afrique</translation>
    </message>
    <message>
        <source>Hanno</source>
        <translation>Hannon</translation>
    </message>
    <message>
        <source>Army of the North</source>
        <translation>Armée du Nord</translation>
    </message>
    <message>
        <source>Publius Scipio</source>
        <translation>Publius Scipion</translation>
    </message>
    <message>
        <source>Army of Sicily</source>
        <translation>Armée de Sicile</translation>
    </message>
    <message>
        <source>Sempronius Longus</source>
        <translation>Sempronius Longus</translation>
    </message>
    <message>
        <source>City legions</source>
        <translation>Légions urbaines</translation>
    </message>
    <message>
        <source>Manlius Vulso</source>
        <translation>Manlius Vulso</translation>
    </message>
    <message>
        <source>The Wars of the Successors</source>
        <translation>Les guerres des Diadoques</translation>
    </message>
    <message>
        <source>Alexander is twelve years dead, and five of his officers hold the pieces of his empire. Antigonus is the strongest, and has enemies on every side. Make allies, and choose when to leave them. The armies and the worth of the provinces are Muster&apos;s own estimates.</source>
        <translation>Alexandre est mort depuis douze ans, et cinq de ses officiers tiennent les morceaux de son empire. Antigone est le plus fort, et a des ennemis de tous côtés. Faites-vous des alliés, et choisissez quand les quitter. Les armées et la valeur des provinces sont des estimations de Muster.</translation>
    </message>
    <message>
        <source>Macedonia</source>
        <translation>Macédoine</translation>
    </message>
    <message>
        <source>Thessaly</source>
        <translation>Thessalie</translation>
    </message>
    <message>
        <source>Greece</source>
        <translation>Grèce</translation>
    </message>
    <message>
        <source>Thrace</source>
        <translation>Thrace</translation>
    </message>
    <message>
        <source>Odrysia</source>
        <translation>Odrysie</translation>
    </message>
    <message>
        <source>Getae</source>
        <translation>Pays gète</translation>
    </message>
    <message>
        <source>Crete</source>
        <translation>Crète</translation>
    </message>
    <message>
        <source>Mysia</source>
        <translation>Mysie</translation>
    </message>
    <message>
        <source>Lydia</source>
        <translation>Lydie</translation>
    </message>
    <message>
        <source>Bithynia</source>
        <translation>Bithynie</translation>
    </message>
    <message>
        <source>Phrygia</source>
        <translation>Phrygie</translation>
    </message>
    <message>
        <source>Pontus</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Cappadocia</source>
        <translation>Cappadoce</translation>
    </message>
    <message>
        <source>Cilicia</source>
        <translation>Cilicie</translation>
    </message>
    <message>
        <source>Cyprus</source>
        <translation>Chypre</translation>
    </message>
    <message>
        <source>Syria</source>
        <translation>Syrie</translation>
    </message>
    <message>
        <source>Phoenicia</source>
        <translation>Phénicie</translation>
    </message>
    <message>
        <source>Gaza</source>
        <translation>Gaza</translation>
    </message>
    <message>
        <source>Egypt</source>
        <translation>Égypte</translation>
    </message>
    <message>
        <source>Thebaid</source>
        <translation>Thébaïde</translation>
    </message>
    <message>
        <source>Marmarica</source>
        <translation>Marmarique</translation>
    </message>
    <message>
        <source>Cyrene</source>
        <translation>Cyrène</translation>
    </message>
    <message>
        <source>Nabataea</source>
        <translation>Nabatène</translation>
    </message>
    <message>
        <source>Armenia</source>
        <translation>Arménie</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Mésopotamie</translation>
    </message>
    <message>
        <source>Babylon</source>
        <translation>Babylone</translation>
    </message>
    <message>
        <source>Atropatene</source>
        <translation>Atropatène</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Médie</translation>
    </message>
    <message>
        <source>Susiana</source>
        <translation>Susiane</translation>
    </message>
    <message>
        <source>Persis</source>
        <translation>Perside</translation>
    </message>
    <message>
        <source>Parthia</source>
        <translation>Parthie</translation>
    </message>
    <message>
        <source>Black Sea</source>
        <translation>Mer Noire</translation>
    </message>
    <message>
        <source>Caspian Sea</source>
        <translation>Mer Caspienne</translation>
    </message>
    <message>
        <source>Arabia</source>
        <translation>Arabie</translation>
    </message>
    <message>
        <source>Libya</source>
        <translation>Libye</translation>
    </message>
    <message>
        <source>Antigonus</source>
        <translation>Antigone</translation>
    </message>
    <message>
        <source>Polemaeus</source>
        <translation>Polémée</translation>
    </message>
    <message>
        <source>Nearchus</source>
        <translation>Néarque</translation>
    </message>
    <message>
        <source>Medius</source>
        <translation>Médios</translation>
    </message>
    <message>
        <source>Magas</source>
        <translation>Magas</translation>
    </message>
    <message>
        <source>Leonides</source>
        <translation>Léonidès</translation>
    </message>
    <message>
        <source>Cilles</source>
        <translation>Cillès</translation>
    </message>
    <message>
        <source>Seleucus</source>
        <translation>Séleucos</translation>
    </message>
    <message>
        <source>Demodamas</source>
        <translation>Démodamas</translation>
    </message>
    <message>
        <source>Cassander</source>
        <translation>Cassandre</translation>
    </message>
    <message>
        <source>Pleistarchus</source>
        <translation>Pleistarchos</translation>
    </message>
    <message>
        <source>Eupolemus</source>
        <translation>Eupolémos</translation>
    </message>
    <message>
        <source>Lysimachus</source>
        <translation>Lysimaque</translation>
    </message>
    <message>
        <source>Agathocles</source>
        <translation>Agathoclès</translation>
    </message>
    <message>
        <source>Philetaerus</source>
        <translation>Philétaire</translation>
    </message>
    <message>
        <source>Army of Antigonus</source>
        <translation>Armée d’Antigone</translation>
    </message>
    <message>
        <source>Army of Demetrius</source>
        <translation>Armée de Démétrios</translation>
    </message>
    <message>
        <source>Demetrius</source>
        <translation>Démétrios</translation>
    </message>
    <message>
        <source>Army of Ptolemy</source>
        <translation>Armée de Ptolémée</translation>
    </message>
    <message>
        <source>Army of Cyprus</source>
        <translation>Armée de Chypre</translation>
    </message>
    <message>
        <source>Menelaus</source>
        <translation>Ménélas</translation>
    </message>
    <message>
        <source>Army of Seleucus</source>
        <translation>Armée de Séleucos</translation>
    </message>
    <message>
        <source>Army of the Upper Satrapies</source>
        <translation>Armée des Hautes Satrapies</translation>
    </message>
    <message>
        <source>Patrocles</source>
        <translation>Patroclès</translation>
    </message>
    <message>
        <source>Army of Cassander</source>
        <translation>Armée de Cassandre</translation>
    </message>
    <message>
        <source>Army of Thessaly</source>
        <translation>Armée de Thessalie</translation>
    </message>
    <message>
        <source>Prepelaus</source>
        <translation>Prépélaos</translation>
    </message>
    <message>
        <source>Army of Lysimachus</source>
        <translation>Armée de Lysimaque</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Marches</translation>
    </message>
    <message>
        <source>Land routes in a season, through friendly provinces</source>
        <translation>Routes terrestres par saison, à travers des provinces amies</translation>
    </message>
    <message>
        <source>A fleet meets a storm on this roll or less</source>
        <translation>Une flotte essuie une tempête sur ce score ou moins</translation>
    </message>
    <message>
        <source>Scouts count an enemy to the nearest so many units</source>
        <translation>Les éclaireurs comptent un ennemi à tant d’unités près</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>Units that any province feeds</source>
        <translation>Unités que nourrit toute province</translation>
    </message>
    <message>
        <source>And so many more for each point of its worth</source>
        <translation>Et tant de plus par point de sa valeur</translation>
    </message>
    <message>
        <source>A unit fails a hardship test on this roll or less</source>
        <translation>Une unité rate un test de privation sur ce score ou moins</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Odds at which the weaker side falls back without a battle</source>
        <translation>Rapport de forces auquel le plus faible recule sans bataille</translation>
    </message>
    <message>
        <source>Most units that a side fields</source>
        <translation>Unités au plus qu’un camp aligne</translation>
    </message>
    <message>
        <source>Most generals that a side fields</source>
        <translation>Généraux au plus qu’un camp aligne</translation>
    </message>
    <message>
        <source>Handicap, times the difference in value, if the rules have none</source>
        <translation>Handicap, en multiple de l’écart de valeur, si les règles n’en ont pas</translation>
    </message>
    <message>
        <source>A shattered unit of the side that holds the field only straggles on</source>
        <translation>Une unité anéantie du camp maître du terrain n’est que dispersée sur</translation>
    </message>
    <message>
        <source>Any other shattered unit only straggles on</source>
        <translation>Toute autre unité anéantie n’est que dispersée sur</translation>
    </message>
    <message>
        <source>Stragglers return each season on</source>
        <translation>Les traînards reviennent chaque saison sur</translation>
    </message>
    <message>
        <source>Experience for a unit to rise a grade</source>
        <translation>Expérience pour qu’une unité gagne un rang</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Sièges</translation>
    </message>
    <message>
        <source>A city falls if a die and the seasons of siege come to</source>
        <translation>Une ville tombe si un dé et les saisons de siège atteignent</translation>
    </message>
    <message>
        <source>And so much more for each level of walls</source>
        <translation>Et tant de plus par niveau de murs</translation>
    </message>
    <message>
        <source>Units needed for a siege, for each level of walls</source>
        <translation>Unités nécessaires à un siège, par niveau de murs</translation>
    </message>
    <message>
        <source>Units that can shelter, for each level of walls</source>
        <translation>Unités pouvant s’abriter, par niveau de murs</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Hiver</translation>
    </message>
    <message>
        <source>Tax for each point of worth</source>
        <translation>Impôt par point de valeur</translation>
    </message>
    <message>
        <source>Upkeep of a unit</source>
        <translation>Entretien d’une unité</translation>
    </message>
    <message>
        <source>Units that a province raises, for each point of its worth</source>
        <translation>Unités que lève une province, par point de sa valeur</translation>
    </message>
    <message>
        <source>Prestige</source>
        <translation>Prestige</translation>
    </message>
    <message>
        <source>For winning a game</source>
        <translation>Pour une partie gagnée</translation>
    </message>
    <message>
        <source>And for each grade of victory above narrow</source>
        <translation>Et par degré de victoire au-dessus de courte</translation>
    </message>
    <message>
        <source>For taking a city, for each level of walls</source>
        <translation>Pour la prise d’une ville, par niveau de murs</translation>
    </message>
    <message>
        <source>For taking a capital</source>
        <translation>Pour la prise d’une capitale</translation>
    </message>
    <message>
        <source>Lost for breaking an alliance</source>
        <translation>Perdu pour une alliance rompue</translation>
    </message>
    <message>
        <source>Percentage of the provinces that wins at once</source>
        <translation>Pourcentage des provinces qui fait gagner aussitôt</translation>
    </message>
    <message>
        <source>Prestige that wins at once, or 0 for none</source>
        <translation>Prestige qui fait gagner aussitôt, ou 0 pour aucun</translation>
    </message>
    <message>
        <source>Depth of a base</source>
        <translation>Profondeur d’un socle</translation>
    </message>
    <message>
        <source>Move and charge</source>
        <translation>Mouvement et charge</translation>
    </message>
    <message>
        <source>Range (0 cannot shoot)</source>
        <translation>Portée (0 ne tire pas)</translation>
    </message>
    <message>
        <source>Width of a base</source>
        <translation>Largeur d’un socle</translation>
    </message>
    <message>
        <source>Least gap between the armies</source>
        <translation>Écart minimal entre les armées</translation>
    </message>
    <message>
        <source>Nearest to the enemy without charging</source>
        <translation>Distance minimale à l’ennemi sans charger</translation>
    </message>
    <message>
        <source>Least contact that a charge must make</source>
        <translation>Contact minimal d’une charge</translation>
    </message>
    <message>
        <source>Army of Lydia</source>
        <translation>Armée de Lydie</translation>
    </message>
    <message>
        <source>The road to the inn, 1944</source>
        <translation>La route de l’auberge, 1944</translation>
    </message>
    <message>
        <source>An American company must open a road for the armour, and a German rearguard must keep it shut. An American win at the chapel opens the way to the crossroads; otherwise the farm must be cleared first. Each German win throws the company back a stage. There is time for four fights.</source>
        <translation>Une compagnie américaine doit ouvrir une route aux blindés, et une arrière-garde allemande doit la tenir fermée. Une victoire américaine à la chapelle ouvre la voie du carrefour&#xa0;; sinon, il faut d’abord nettoyer la ferme. Chaque victoire allemande fait reculer la compagnie d’une étape. Il y a le temps pour quatre combats.</translation>
    </message>
    <message>
        <source>Die is Cast points</source>
        <translation>Points pour The Die is Cast</translation>
    </message>
    <message>
        <source>Stands and Orders points</source>
        <translation>Points pour Socles et ordres</translation>
    </message>
    <message>
        <source>Scutarii points</source>
        <translation>Points pour Scutarii</translation>
    </message>
    <message>
        <source>And so much more if an army shelters in it</source>
        <translation>Et tant de plus si une armée s’y abrite</translation>
    </message>
    <message>
        <source>Numidian raiders have lured Sempronius across an icy river before breakfast. His legions are strong but cold, with the water at their backs and few horse on their wings. Hannibal&apos;s men are fed and warm.</source>
        <translation>Des cavaliers numides ont attiré Sempronius, à jeun, au-delà d’une rivière glacée. Ses légions sont fortes mais transies, l’eau dans le dos et peu de cavaliers aux ailes. Les hommes d’Hannibal sont nourris et réchauffés.</translation>
    </message>
    <message>
        <source>Your brother Mago waits in a watercourse beside the Roman line.</source>
        <translation>Votre frère Magon attend dans un ravin près de la ligne romaine.</translation>
    </message>
    <message>
        <source>Late August. A German rearguard has dug in round an inn where two roads meet. An American company must have the inn within five hours, so that the armour can pass. The corn is still standing, except to the right of the main road, where the stubble hides nothing. Smoke will help in crossing it.</source>
        <translation>Fin août. Une arrière-garde allemande s’est retranchée autour d’une auberge à la croisée de deux routes. Une compagnie américaine doit prendre l’auberge en cinq heures, pour que les blindés passent. Le blé est encore sur pied, sauf à droite de la grand-route, où le chaume ne cache rien. La fumée aidera à le traverser.</translation>
    </message>
    <message>
        <source>You have a machine gun in the bunker, and a mortar in the wood behind the inn.</source>
        <translation>Vous avez une mitrailleuse dans le bunker, et un mortier dans le bois derrière l’auberge.</translation>
    </message>
    <message>
        <source>Numidian raiders have drawn Sempronius out before breakfast and across an icy river. His legions are good but cold and hungry, and his horse is badly outnumbered. Hannibal waits, fed and warm.</source>
        <translation>Des cavaliers numides ont fait sortir Sempronius à jeun et lui ont fait passer une rivière glacée. Ses légions sont bonnes mais transies et affamées, et sa cavalerie très inférieure en nombre. Hannibal attend, nourri et réchauffé.</translation>
    </message>
    <message>
        <source>Mago lies in a watercourse behind the Roman centre. Keep his troops off the table until they arrive.</source>
        <translation>Magon est tapi dans un ravin derrière le centre romain. Gardez ses troupes hors de la table jusqu’à leur arrivée.</translation>
    </message>
    <message>
        <source>You have hidden your brother Mago in a watercourse behind the Roman line.</source>
        <translation>Vous avez caché votre frère Magon dans un ravin derrière la ligne romaine.</translation>
    </message>
    <message>
        <source>Also used by Field of Glory and Triumph!. A unit is counted as one element. Loose foot may have three or four figures. The depths for 25 mm are unchecked.</source>
        <translation>Sert aussi à Field of Glory et Triumph!. Une unité compte pour un élément. Les piétons en ordre lâche peuvent avoir trois ou quatre figurines. Les profondeurs en 25 mm ne sont pas vérifiées.</translation>
    </message>
    <message>
        <source>One base is a unit. Four DBx bases make one, and two for skirmishers; the depths and figures follow from that.</source>
        <translation>Un socle est une unité. Quatre socles DBx en font un, ou deux pour les tirailleurs&#xa0;; profondeurs et figurines en découlent.</translation>
    </message>
    <message>
        <source>Three 40 x 20 stands are a unit. In the ancients version, pikes and shock cavalry face the short edge. The figures to a stand are our estimate.</source>
        <translation>Trois socles de 40 x 20 font une unité. Dans la version antique, piques et cavalerie de choc font face au petit côté. Le nombre de figurines par socle est notre estimation.</translation>
    </message>
    <message>
        <source>Single figures. The sizes of units are our estimate.</source>
        <translation>Figurines individuelles. La taille des unités est notre estimation.</translation>
    </message>
    <message>
        <source>Single figures, or any bases that make a standard unit 160 to 200 wide in two ranks.</source>
        <translation>Figurines individuelles, ou tous socles formant une unité standard de 160 à 200 de front sur deux rangs.</translation>
    </message>
    <message>
        <source>A base is a squad or a heavy weapon. The figures to a base are our estimate.</source>
        <translation>Un socle est un groupe ou une arme lourde. Le nombre de figurines par socle est notre estimation.</translation>
    </message>
    <message>
        <source>Two figures a base and six bases a unit. Foot are on 1.5 x 0.75 inches, and horse on 1.5 x 1.5.</source>
        <translation>Deux figurines par socle et six socles par unité. Les piétons sont sur 1,5 x 0,75 pouce, les cavaliers sur 1,5 x 1,5.</translation>
    </message>
    <message>
        <source>For Scutarii and Stands and Orders. Each scale keeps the frontage that most of its figures have. The sizes of units are our estimate.</source>
        <translation>Pour Scutarii et Socles et ordres. Chaque échelle garde le front qu’ont la plupart de ses figurines. La taille des unités est notre estimation.</translation>
    </message>
    <message>
        <source>For Lost Battles and Commands &amp; Colors. The sizes of units are our estimate.</source>
        <translation>Pour Lost Battles et Commands &amp; Colors. La taille des unités est notre estimation.</translation>
    </message>
    <message>
        <source>Roman</source>
        <translation>Romains</translation>
    </message>
    <message>
        <source>The cohorts of the Gallic and civil wars, with foreign horse and light troops.</source>
        <translation>Les cohortes de la guerre des Gaules et des guerres civiles, avec cavaliers et troupes légères étrangers.</translation>
    </message>
    <message>
        <source>These points are Muster&apos;s own estimates. Most rule sets have fairer ones: choose the army&apos;s rules.</source>
        <translation>Ces points sont des estimations de Muster. La plupart des règles en ont de plus justes&#xa0;: choisissez les règles de l’armée.</translation>
    </message>
    <message>
        <source>The values are those of Lost Battles; the limits are Muster&apos;s own.</source>
        <translation>Les valeurs sont celles de Lost Battles&#xa0;; les limites sont de Muster.</translation>
    </message>
    <message>
        <source>These points are from Muster&apos;s simulated fights, and the limits are its own.</source>
        <translation>Ces points viennent des combats simulés de Muster, et les limites sont les siennes.</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grecs</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espagnols</translation>
    </message>
    <message>
        <source>Numidian</source>
        <translation>Numides</translation>
    </message>
    <message>
        <source>Libyans, Spaniards, Gauls and Numidians under Punic officers.</source>
        <translation>Libyens, Espagnols, Gaulois et Numides sous des officiers puniques.</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italiens</translation>
    </message>
    <message>
        <source>The tribes of Gaul and the Po valley, from the Allia to Alesia.</source>
        <translation>Les tribus de la Gaule et de la plaine du Pô, de l’Allia à Alésia.</translation>
    </message>
    <message>
        <source>An infantry company with battalion support.</source>
        <translation>Une compagnie d’infanterie avec l’appui du bataillon.</translation>
    </message>
    <message>
        <source>The citizen armies of Athens, Sparta, Thebes and their neighbours.</source>
        <translation>Les armées de citoyens d’Athènes, de Sparte, de Thèbes et de leurs voisines.</translation>
    </message>
    <message>
        <source>The army of Philip and Alexander.</source>
        <translation>L’armée de Philippe et d’Alexandre.</translation>
    </message>
    <message>
        <source>Thracian</source>
        <translation>Thraces</translation>
    </message>
    <message>
        <source>Scythian</source>
        <translation>Scythes</translation>
    </message>
    <message>
        <source>Indian</source>
        <translation>Indiens</translation>
    </message>
    <message>
        <source>The Achaemenid royal and satrapal armies, from Marathon to Gaugamela.</source>
        <translation>Les armées royales et satrapiques achéménides, de Marathon à Gaugamèles.</translation>
    </message>
    <message>
        <source>The manipular legions of the wars with Pyrrhus, Carthage and Macedon.</source>
        <translation>Les légions manipulaires des guerres contre Pyrrhus, Carthage et la Macédoine.</translation>
    </message>
    <message>
        <source>The kingdoms of Alexander&apos;s marshals and their heirs, and Pyrrhus&apos; Epirus.</source>
        <translation>Les royaumes des maréchaux d’Alexandre et de leurs héritiers, et l’Épire de Pyrrhus.</translation>
    </message>
    <message>
        <source>A rifle company with its weapons platoon.</source>
        <translation>Une compagnie de fusiliers avec sa section d’appui.</translation>
    </message>
    <message>
        <source>german</source>
        <translation>allemand</translation>
    </message>
    <message>
        <source>american</source>
        <translation>américain</translation>
    </message>
    <message>
        <source>solo, grid</source>
        <translation>solo, grille</translation>
    </message>
    <message>
        <source>2026-03-14 | Cannae | Solo | Rome lost the field and won the game
2026-06-20 | Zama | Club night | Scipio, narrowly
2026-10-03 | Raphia | Solo | Ptolemy</source>
        <translation>2026-03-14 | Cannes | Solo | Rome a perdu le terrain et gagné la partie
2026-06-20 | Zama | Soirée du club | Scipion, de peu
2026-10-03 | Raphia | Solo | Ptolémée</translation>
    </message>
    <message>
        <source>The handicap makes a lopsided battle worth playing.</source>
        <translation>Avec le handicap, une bataille inégale vaut d’être jouée.</translation>
    </message>
    <message>
        <source>hexes, cards</source>
        <translation>hexagones, cartes</translation>
    </message>
    <message>
        <source>2026-08-08 | Trebia | Club night | Hannibal</source>
        <translation>2026-08-08 | La Trébie | Soirée du club | Hannibal</translation>
    </message>
    <message>
        <source>On the table in ten minutes.</source>
        <translation>Sur la table en dix minutes.</translation>
    </message>
    <message>
        <source>convention</source>
        <translation>convention</translation>
    </message>
    <message>
        <source>2026-11-21 | Pharsalus | Club night | Caesar</source>
        <translation>2026-11-21 | Pharsale | Soirée du club | César</translation>
    </message>
    <message>
        <source>Six players learn it in one turn.</source>
        <translation>Six joueurs l’apprennent en un tour.</translation>
    </message>
    <message>
        <source>no rulers</source>
        <translation>sans mesures</translation>
    </message>
    <message>
        <source>Needs twice the terrain that you think.</source>
        <translation>Demande deux fois plus de décor qu’on ne croit.</translation>
    </message>
    <message>
        <source>tournament</source>
        <translation>tournoi</translation>
    </message>
    <message>
        <source>club, big table</source>
        <translation>club, grande table</translation>
    </message>
    <message>
        <source>big bases</source>
        <translation>grands socles</translation>
    </message>
    <message>
        <source>Latin allies</source>
        <translation>Alliés latins</translation>
    </message>
    <message>
        <source>Consuls</source>
        <translation>Consuls</translation>
    </message>
    <message>
        <source>Caesar&apos;s legionaries</source>
        <translation>Légionnaires de César</translation>
    </message>
    <message>
        <source>Pompey&apos;s legionaries</source>
        <translation>Légionnaires de Pompée</translation>
    </message>
    <message>
        <source>Lead pile</source>
        <translation>Tas de plomb</translation>
    </message>
    <message>
        <source>Punic cavalry</source>
        <translation>Cavalerie punique</translation>
    </message>
    <message>
        <source>Hannibal and staff</source>
        <translation>Hannibal et son état-major</translation>
    </message>
    <message>
        <source>Caetrati</source>
        <translation>Caetrati</translation>
    </message>
    <message>
        <source>Gaul</source>
        <translation>Gaule</translation>
    </message>
    <message>
        <source>Gaesati</source>
        <translation>Gésates</translation>
    </message>
    <message>
        <source>Noble cavalry</source>
        <translation>Cavalerie noble</translation>
    </message>
    <message>
        <source>Light chariots</source>
        <translation>Chars légers</translation>
    </message>
    <message>
        <source>Rifle company</source>
        <translation>Compagnie de fusiliers</translation>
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
        <translation>Infanterie de ligne française</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>Crusader knights</source>
        <translation>Chevaliers croisés</translation>
    </message>
    <message>
        <source>Frankish</source>
        <translation>Francs</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Collines</translation>
    </message>
    <message>
        <source>Olive trees</source>
        <translation>Oliviers</translation>
    </message>
    <message>
        <source>Grass mat 6 x 4 ft</source>
        <translation>Tapis d’herbe 180 x 120 cm</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Acheté</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Cadeau</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Téléchargement</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>Enchères</translation>
    </message>
    <message>
        <source>No opponent</source>
        <translation>Pas d’adversaire</translation>
    </message>
    <message>
        <source>Odd basing</source>
        <translation>Soclage à part</translation>
    </message>
    <message>
        <source>Army unpainted</source>
        <translation>Armée non peinte</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>the disk is full, so the change was not made. Free some space and try again.</source>
        <translation>le disque est plein&#xa0;; la modification n’a pas été faite. Libérez de la place et réessayez.</translation>
    </message>
    <message>
        <source>the disk failed or is full, so nothing was changed.</source>
        <translation>le disque est défaillant ou plein&#xa0;; rien n’a été modifié.</translation>
    </message>
    <message>
        <source>the archive or its folder is read-only, so it cannot be changed.</source>
        <translation>l’archive ou son dossier est en lecture seule et ne peut pas être modifiée.</translation>
    </message>
    <message>
        <source>another program is using the archive. Try again when it has finished.</source>
        <translation>un autre programme utilise l’archive. Réessayez quand il aura fini.</translation>
    </message>
    <message>
        <source>the archive cannot be opened. Check the path, and that you may write there.</source>
        <translation>impossible d’ouvrir l’archive. Vérifiez le chemin et vos droits d’écriture.</translation>
    </message>
    <message>
        <source>the archive is damaged. Use Restore a Backup, under File &gt; Archive.</source>
        <translation>l’archive est endommagée. Utilisez Fichier &gt; Archive &gt; Restaurer une sauvegarde.</translation>
    </message>
    <message>
        <source>the archive refused this (%1).</source>
        <translation>l’archive a refusé ceci (%1).</translation>
    </message>
    <message>
        <source>this is not a Muster archive. It has been left as it was.</source>
        <translation>ce n’est pas une archive Muster. Le fichier reste inchangé.</translation>
    </message>
    <message>
        <source>another program has changed these rows since that edit.</source>
        <translation>un autre programme a modifié ces lignes depuis.</translation>
    </message>
    <message>
        <source>the archive is from a newer version of Muster, which you need to open it. It has been left as it was.</source>
        <translation>l’archive vient d’une version plus récente de Muster, nécessaire pour l’ouvrir. Elle reste inchangée.</translation>
    </message>
</context>
<context>
    <name>Dba</name>
    <message>
        <source>Topography: %1</source>
        <translation>Topographie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Aggression: %1</source>
        <translation>Agressivité&#xa0;: %1</translation>
    </message>
    <message>
        <source>Enemies: %1</source>
        <translation>Ennemis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Allies: %1</source>
        <translation>Alliés&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>the table gives %n element(s), not 12, so its row is mistyped.</source>
        <translation>
            <numerusform>le tableau donne %n élément au lieu de 12&#xa0;; sa ligne est donc erronée.</numerusform>
            <numerusform>le tableau donne %n éléments au lieu de 12&#xa0;; sa ligne est donc erronée.</numerusform>
        </translation>
    </message>
    <message>
        <source>General: %1</source>
        <translation>Général&#xa0;: %1</translation>
    </message>
    <message>
        <source>General, %1</source>
        <translation>Général, %1</translation>
    </message>
    <message>
        <source>, may dismount as %1</source>
        <translation>, peut démonter en %1</translation>
    </message>
    <message>
        <source>%1 is no type of element.</source>
        <translation>%1 n’est pas un type d’élément.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the row has no army&apos;s name or no general.</source>
        <translation>il manque à la ligne le nom de l’armée ou le général.</translation>
    </message>
</context>
<context>
    <name>DieIsCast</name>
    <message>
        <source>Bases</source>
        <translation>Socles</translation>
    </message>
    <message>
        <source>With a commander</source>
        <translation>Avec un commandant</translation>
    </message>
    <message>
        <source>With Caesar</source>
        <translation>Avec César</translation>
    </message>
    <message>
        <source>Taken in flank or rear</source>
        <translation>Prise de flanc ou à revers</translation>
    </message>
    <message>
        <source>these troops cannot shoot.</source>
        <translation>ces troupes ne peuvent pas tirer.</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>debout</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruite</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>en mêlée</translation>
    </message>
    <message>
        <source>taken in flank or rear</source>
        <translation>prise de flanc ou à revers</translation>
    </message>
    <message numerus="yes">
        <source>%n base(s)</source>
        <translation>
            <numerusform>%n socle</numerusform>
            <numerusform>%n socles</numerusform>
        </translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pouces</translation>
    </message>
    <message>
        <source>Fights as Caesar does</source>
        <translation>Combat comme César</translation>
    </message>
    <message>
        <source>%1 is within %2 of %3. Move it back, or set deployment.gap under [house].</source>
        <translation>%1 est à moins de %2 de %3. Reculez l’unité, ou réglez deployment.gap sous [house].</translation>
    </message>
</context>
<context>
    <name>DieIsCastGuide</name>
    <message>
        <source>%1 moves, and then shoots.</source>
        <translation>%1 bouge, puis tire.</translation>
    </message>
    <message>
        <source>%1 charges, and then %2.</source>
        <translation>%1 charge, puis %2.</translation>
    </message>
    <message>
        <source>Fight every melee.</source>
        <translation>Résolvez toutes les mêlées.</translation>
    </message>
    <message>
        <source>See whether either army breaks.</source>
        <translation>Voyez si une armée rompt.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>A unit turns freely, but no corner may travel further than its move.</source>
        <translation>Une unité tourne librement, mais aucun coin ne peut parcourir plus que son mouvement.</translation>
    </message>
    <message>
        <source>Stay %1 from the enemy unless you charge. Only skirmishers pass through friends.</source>
        <translation>Restez à %1 de l’ennemi, sauf pour charger. Seuls les tirailleurs traversent leurs amis.</translation>
    </message>
    <message>
        <source>A unit stands %1 bases wide. Take its losses from the rear.</source>
        <translation>Une unité a %1 socles de front. Retirez ses pertes par l’arrière.</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>The target must be in range, within 45° of the front, and with no unit in between. Nobody shoots into or out of a melee.</source>
        <translation>La cible doit être à portée, à moins de 45° du front, sans unité entre les deux. Nul ne tire vers ou depuis une mêlée.</translation>
    </message>
    <message>
        <source>Throw a die for each base. Each hit removes an enemy base.</source>
        <translation>Lancez un dé par socle. Chaque touche retire un socle ennemi.</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Charges</translation>
    </message>
    <message>
        <source>Even if it has moved, a unit may charge up to a full move, straight at an enemy in front. It squares up to the edge that it meets, and must touch along %1.</source>
        <translation>Même après avoir bougé, une unité peut charger d’un mouvement entier, droit sur un ennemi de face. Elle s’aligne sur le bord rencontré et doit le toucher sur %1.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Both units throw at once, a die for each base. Each hit removes an enemy base. Share the dice among several enemies as you like.</source>
        <translation>Les deux unités lancent ensemble un dé par socle. Chaque touche retire un socle ennemi. Répartissez les dés entre plusieurs ennemis à votre gré.</translation>
    </message>
    <message>
        <source>Anyone hits skirmishers on %1 or more.</source>
        <translation>Tous touchent les tirailleurs sur %1 ou plus.</translation>
    </message>
    <message>
        <source>In the turn that a unit is charged in flank or rear, only %1 of its bases fight.</source>
        <translation>Au tour où une unité est chargée de flanc ou à revers, seuls %1 de ses socles combattent.</translation>
    </message>
    <message>
        <source>Survivors stay in contact, and fight again next turn.</source>
        <translation>Les survivants restent au contact et combattent de nouveau au tour suivant.</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Commandants</translation>
    </message>
    <message>
        <source>A commander moves %1, alone or with a unit. He cannot leave a melee, and a unit has only one.</source>
        <translation>Un commandant bouge de %1, seul ou avec une unité. Il ne peut pas quitter une mêlée, et une unité n’en a qu’un.</translation>
    </message>
    <message>
        <source>Dice that he adds in melee: %1, or %2 for Caesar. They hit on %3 or more.</source>
        <translation>Dés qu’il ajoute en mêlée&#xa0;: %1, ou %2 pour César. Ils touchent sur %3 ou plus.</translation>
    </message>
    <message>
        <source>Throw for him in each turn that his unit fights, and if shooting destroys it. He falls on %1 or more.</source>
        <translation>Lancez pour lui à chaque tour où son unité combat, et si un tir la détruit. Il tombe sur %1 ou plus.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>An army breaks once it has lost %1% of its units. The battle lasts at most %2 turns.</source>
        <translation>Une armée rompt dès qu’elle a perdu %1 % de ses unités. La bataille dure au plus %2 tours.</translation>
    </message>
    <message>
        <source>An army breaks at the end of a turn in which its losses reach %1% of its units, and the other holds the field.</source>
        <translation>Une armée rompt à la fin du tour où ses pertes atteignent %1 % de ses unités, et l’autre garde le terrain.</translation>
    </message>
    <message>
        <source>There are no command points or cards to share. All of a side&apos;s players move at the same time, and then all shoot.</source>
        <translation>Il n’y a ni points de commandement ni cartes à partager. Tous les joueurs d’un camp bougent en même temps, puis tous tirent.</translation>
    </message>
    <message>
        <source>Say that you are done. When the last of you has, the other side starts.</source>
        <translation>Dites quand vous avez fini. Après le dernier d’entre vous, l’autre camp commence.</translation>
    </message>
    <message>
        <source>If two of you want the same ground or the same target, the chief decides who goes first.</source>
        <translation>Si deux d’entre vous veulent le même terrain ou la même cible, le général en chef dit qui passe d’abord.</translation>
    </message>
    <message>
        <source>Fight each melee with the player opposite, all along the table at once. Wait for everyone before the next turn.</source>
        <translation>Résolvez chaque mêlée avec le joueur d’en face, sur toute la table à la fois. Attendez tout le monde avant le tour suivant.</translation>
    </message>
    <message>
        <source>Losses count against the whole army, whoever suffers them.</source>
        <translation>Les pertes comptent pour toute l’armée, qui que ce soit qui les subisse.</translation>
    </message>
    <message>
        <source>Moves %1. Melee dice: %2, hitting on %3+.</source>
        <translation>Bouge de %1. Dés de mêlée&#xa0;: %2, touchent sur %3+.</translation>
    </message>
    <message numerus="yes">
        <source>%n base(s). Moves %1. Hits in melee on %2+.</source>
        <translation>
            <numerusform>%n socle. Bouge de %1. Touche en mêlée sur %2+.</numerusform>
            <numerusform>%n socles. Bouge de %1. Touche en mêlée sur %2+.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shoots %1, hitting on %2+.</source>
        <translation>Tire à %1, touche sur %2+.</translation>
    </message>
    <message>
        <source>Tick a box for each base lost, and a commander&apos;s if he falls. A unit throws a die for each box left.</source>
        <translation>Cochez une case par socle perdu, et celle d’un commandant s’il tombe. Une unité lance un dé par case restante.</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 bouge</translation>
    </message>
    <message>
        <source>%1 shoots</source>
        <translation>%1 tire</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Charges</translation>
    </message>
    <message>
        <source>Last stand: remove a unit whose bases are down to %1, unless it is exempt.</source>
        <translation>Dernier socle&#xa0;: retirez une unité dont les socles tombent à %1, sauf si elle est exemptée.</translation>
    </message>
    <message>
        <source>%1 six-sided dice: a unit&apos;s worth for each player</source>
        <translation>%1 dés à six faces&#xa0;: de quoi jouer une unité par joueur</translation>
    </message>
    <message>
        <source>A few dice of another colour, for commanders</source>
        <translation>Quelques dés d’une autre couleur, pour les commandants</translation>
    </message>
</context>
<context>
    <name>DieIsCastWording</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>needing %1</source>
        <translation>il faut %1</translation>
    </message>
    <message numerus="yes">
        <source>%n base(s) idle, being taken in flank or rear</source>
        <translation>
            <numerusform>%n socle inactif, pris de flanc ou à revers</numerusform>
            <numerusform>%n socles inactifs, pris de flanc ou à revers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n base(s) fighting another enemy</source>
        <translation>
            <numerusform>%n socle combat un autre ennemi</numerusform>
            <numerusform>%n socles combattent un autre ennemi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 easier against skirmishers</source>
        <translation>plus facile de %1 contre des tirailleurs</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>aucune touche</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>rolls %1 (%2): %3</source>
        <translation>obtient %1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>%1 rides %2.</source>
        <translation>%1 chevauche sur %2.</translation>
    </message>
    <message>
        <source>%1 joins %2.</source>
        <translation>%1 rejoint %2.</translation>
    </message>
    <message>
        <source>%1 shoots at %2 and %3.</source>
        <translation>%1 tire sur %2 et %3.</translation>
    </message>
    <message>
        <source>%1 charges %2.</source>
        <translation>%1 charge %2.</translation>
    </message>
    <message>
        <source>%1 charges %2 in the flank.</source>
        <translation>%1 charge %2 de flanc.</translation>
    </message>
    <message>
        <source>%1 charges %2 in the rear.</source>
        <translation>%1 charge %2 à revers.</translation>
    </message>
    <message>
        <source>%1 also meets %2.</source>
        <translation>%1 rencontre aussi %2.</translation>
    </message>
    <message>
        <source>%1 fights %2 and %3.</source>
        <translation>%1 combat %2 et %3.</translation>
    </message>
    <message>
        <source>%1 himself fights %2 and %3.</source>
        <translation>%1 combat lui-même %2 et %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n base(s).</source>
        <translation>
            <numerusform>%1 perd %n socle.</numerusform>
            <numerusform>%1 perd %n socles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is down to its last stand, which is removed.</source>
        <translation>%1 n’a plus que son dernier socle, qui est retiré.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>%1&#xa0;: l’unité est détruite.</translation>
    </message>
    <message>
        <source>%1 is at risk, rolls %2 (he falls on %3) and is unhurt.</source>
        <translation>%1 est en danger, obtient %2 (il tombe sur %3) et reste indemne.</translation>
    </message>
    <message>
        <source>%1 is at risk, rolls %2 (he falls on %3) and falls.</source>
        <translation>%1 est en danger, obtient %2 (il tombe sur %3) et tombe.</translation>
    </message>
    <message>
        <source>%1 is at risk, rolls %2 (he falls on %3) and is left standing alone.</source>
        <translation>%1 est en danger, obtient %2 (il tombe sur %3) et reste seul.</translation>
    </message>
    <message numerus="yes">
        <source>The army of %1 has lost %n unit(s), and breaks.</source>
        <translation>
            <numerusform>%1&#xa0;: l’armée a perdu %n unité et rompt.</numerusform>
            <numerusform>%1&#xa0;: l’armée a perdu %n unités et rompt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Night falls after %n turn(s). The smaller share of units lost wins.</source>
        <translation>
            <numerusform>La nuit tombe après %n tour. La plus faible part d’unités perdues l’emporte.</numerusform>
            <numerusform>La nuit tombe après %n tours. La plus faible part d’unités perdues l’emporte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves by %1</source>
        <translation>Mouvements&#xa0;: %1</translation>
    </message>
    <message>
        <source>Shooting by %1</source>
        <translation>Tirs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Charges by %1</source>
        <translation>Charges&#xa0;: %1</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>End of the turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>Drag a unit to move it, or its round handle to turn it. Draw a box round several to move them together. Drop a commander on a unit to join it.</source>
        <translation>Glissez une unité pour la déplacer, ou sa poignée ronde pour la tourner. Encadrez-en plusieurs pour les déplacer ensemble. Déposez un commandant sur une unité pour qu’il la rejoigne.</translation>
    </message>
    <message>
        <source>Pick a unit that can shoot. Point at a target to see the odds, and click it to shoot.</source>
        <translation>Choisissez une unité qui peut tirer. Pointez une cible pour voir les chances, et cliquez pour tirer.</translation>
    </message>
    <message>
        <source>Pick a unit that can charge. Point at a target to see the odds of the first turn&apos;s melee, with dice shared evenly, and click it to charge.</source>
        <translation>Choisissez une unité qui peut charger. Pointez une cible pour voir les chances de la première mêlée, dés répartis également, et cliquez pour charger.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has several enemies and %n base(s) still to commit. How many fight %2?</source>
        <translation>
            <numerusform>%1 a plusieurs ennemis et encore %n socle à engager. Combien combattent %2&#xa0;?</numerusform>
            <numerusform>%1 a plusieurs ennemis et encore %n socles à engager. Combien combattent %2&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>End phase</source>
        <translation>Finir la phase</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Rester sur place</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Rejoindre %1</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Tirer sur %1</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Charger %1</translation>
    </message>
    <message numerus="yes">
        <source>%n base(s)</source>
        <translation>
            <numerusform>%n socle</numerusform>
            <numerusform>%n socles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n base(s) to commit.</source>
        <translation>
            <numerusform>%1 n’a que %n socle à engager.</numerusform>
            <numerusform>%1 n’a que %n socles à engager.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shoots at %2.</source>
        <translation>%1 tire sur %2.</translation>
    </message>
    <message>
        <source>%1 fights %2.</source>
        <translation>%1 combat %2.</translation>
    </message>
    <message>
        <source>%1 is at risk.</source>
        <translation>%1 est en danger.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) lost, breaks at %1</source>
        <translation>
            <numerusform>%n unité perdue, rompt à %1</numerusform>
            <numerusform>%n unités perdues, rompt à %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>Add Example Armies</source>
        <translation>Ajouter des armées d’exemple</translation>
    </message>
    <message>
        <source>Add Example Events</source>
        <translation>Ajouter des événements d’exemple</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Example convention</source>
        <translation>Convention d’exemple</translation>
    </message>
    <message>
        <source>Main hall</source>
        <translation>Grande salle</translation>
    </message>
    <message>
        <source>12 and over</source>
        <translation>12 ans et plus</translation>
    </message>
    <message>
        <source>Example club night</source>
        <translation>Soirée de club d’exemple</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>%1 is not a date. Write it as 2024-12-31.</source>
        <translation>%1 n’est pas une date. Écrivez-la sous la forme 2024-12-31.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 n’est pas un nombre.</translation>
    </message>
    <message>
        <source>%3 is not from %1 to %2.</source>
        <translation>%3 n’est pas compris entre %1 et %2.</translation>
    </message>
    <message>
        <source>this cannot be left blank.</source>
        <translation>ceci ne peut pas rester vide.</translation>
    </message>
</context>
<context>
    <name>FieldEditors</name>
    <message>
        <source>%1 is not a web page, document or picture that can be opened.</source>
        <translation>%1 n’est pas une page web, un document ou une image que l’on puisse ouvrir.</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Divers</translation>
    </message>
</context>
<context>
    <name>Fight</name>
    <message>
        <source>The armies are drawn up</source>
        <translation>Les armées sont rangées</translation>
    </message>
</context>
<context>
    <name>FightCommand</name>
    <message>
        <source>Fight one battle between computer commanders and print its log.</source>
        <translation>Livrer une bataille entre commandants de l’ordinateur et afficher son journal.</translation>
    </message>
    <message>
        <source>Save the battle, to replay it or open it in the window.</source>
        <translation>Enregistrer la bataille, pour la rejouer ou l’ouvrir dans la fenêtre.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>source</source>
        <translation>source</translation>
    </message>
    <message>
        <source>reported</source>
        <translation>rapporté</translation>
    </message>
    <message>
        <source>reconstructed</source>
        <translation>reconstitué</translation>
    </message>
    <message>
        <source>house rule</source>
        <translation>règle maison</translation>
    </message>
    <message>
        <source>Stated in our source for these rules.</source>
        <translation>Indiqué dans notre source pour ces règles.</translation>
    </message>
    <message>
        <source>From players&apos; accounts of the rules.</source>
        <translation>D’après les comptes rendus de joueurs.</translation>
    </message>
    <message>
        <source>Muster&apos;s own guess, where the source is silent.</source>
        <translation>Hypothèse de Muster, là où la source est muette.</translation>
    </message>
    <message>
        <source>Changed by you or by the scenario.</source>
        <translation>Modifié par vous ou par le scénario.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>these rules have no figure %1. %2</source>
        <translation>ces règles n’ont pas de valeur %1. %2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the file cannot be read (%1).</source>
        <translation>impossible de lire le fichier (%1).</translation>
    </message>
    <message>
        <source>the file is over the limit of %1 MB.</source>
        <translation>le fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>the file cannot be written (%1).</source>
        <translation>impossible d’écrire le fichier (%1).</translation>
    </message>
</context>
<context>
    <name>Fit</name>
    <message>
        <source>Fit as they are</source>
        <translation>Conviennent telles quelles</translation>
    </message>
    <message>
        <source>Group %1 wide, %2 deep</source>
        <translation>Grouper par %1 de front, %2 de profondeur</translation>
    </message>
    <message>
        <source>Need basing</source>
        <translation>À socler</translation>
    </message>
    <message>
        <source>Need rebasing</source>
        <translation>À resocler</translation>
    </message>
    <message>
        <source>Give them a scale</source>
        <translation>Indiquer une échelle</translation>
    </message>
    <message>
        <source>Give them a troop class</source>
        <translation>Indiquer une classe de troupe</translation>
    </message>
    <message>
        <source>No place in these rules</source>
        <translation>Sans place dans ces règles</translation>
    </message>
</context>
<context>
    <name>ForceChanges</name>
    <message numerus="yes">
        <source>Take %n unit(s) from %1 (%2)</source>
        <translation>
            <numerusform>%1&#xa0;: retirer %n unité (%2)</numerusform>
            <numerusform>%1&#xa0;: retirer %n unités (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n more unit(s) to %1 (%2)</source>
        <translation>
            <numerusform>%1&#xa0;: ajouter %n unité (%2)</numerusform>
            <numerusform>%1&#xa0;: ajouter %n unités (%2)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForceEdits</name>
    <message>
        <source>There is no room on the table for that.</source>
        <translation>Il n’y a pas la place sur la table.</translation>
    </message>
    <message>
        <source>A side is limited to %1 units.</source>
        <translation>Un camp est limité à %1 unités.</translation>
    </message>
    <message numerus="yes">
        <source>Under these rules an army has at most %n general(s).</source>
        <translation>
            <numerusform>Avec ces règles, une armée a au plus %n général.</numerusform>
            <numerusform>Avec ces règles, une armée a au plus %n généraux.</numerusform>
        </translation>
    </message>
    <message>
        <source>A general needs a unit to join. Add one first.</source>
        <translation>Un général doit rejoindre une unité. Ajoutez-en une d’abord.</translation>
    </message>
    <message>
        <source>General of %1</source>
        <translation>Général de %1</translation>
    </message>
</context>
<context>
    <name>GameMastersSheet</name>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Ce qui se passe</translation>
    </message>
    <message>
        <source>Lay out the terrain and the armies</source>
        <translation>Installer le terrain et les armées</translation>
    </message>
    <message>
        <source>Seat the players, hand out the briefings and explain the rules</source>
        <translation>Placer les joueurs, distribuer les briefings et expliquer les règles</translation>
    </message>
    <message>
        <source>Turn %1 begins</source>
        <translation>Début du tour %1</translation>
    </message>
    <message>
        <source>The battle is probably over</source>
        <translation>La bataille est sans doute finie</translation>
    </message>
    <message>
        <source>Stop play, fill in the score sheet and pack up</source>
        <translation>Arrêter le jeu, remplir la feuille de marque et ranger</translation>
    </message>
    <message>
        <source>The slot ends</source>
        <translation>Fin du créneau</translation>
    </message>
    <message numerus="yes">
        <source>Nine battles in ten were over by turn %1. At %n minute(s) a turn there is time for %2.</source>
        <translation>
            <numerusform>Neuf batailles sur dix étaient finies au tour %1. À %n minute par tour, il y a le temps d’en jouer %2.</numerusform>
            <numerusform>Neuf batailles sur dix étaient finies au tour %1. À %n minutes par tour, il y a le temps d’en jouer %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Horaire</translation>
    </message>
    <message>
        <source>The game may overrun. Start the armies nearer, or score it as it stands when time is up.</source>
        <translation>La partie risque de déborder. Rapprochez les armées, ou faites le décompte en l’état à l’heure dite.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Usually in action by turn</source>
        <translation>En action d’ordinaire au tour</translation>
    </message>
    <message>
        <source>Never in action</source>
        <translation>Jamais en action</translation>
    </message>
    <message>
        <source>What the playtest found</source>
        <translation>Ce que le test a montré</translation>
    </message>
    <message>
        <source>If fewer players come</source>
        <translation>S’il vient moins de joueurs</translation>
    </message>
    <message>
        <source>Each side is one command, so there is nothing to merge. If only one player comes, take a side yourself.</source>
        <translation>Chaque camp forme un seul corps&#xa0;: il n’y a rien à fusionner. S’il ne vient qu’un joueur, prenez un camp vous-même.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>One player takes</source>
        <translation>Un joueur prend</translation>
    </message>
    <message>
        <source>The whole army</source>
        <translation>Toute l’armée</translation>
    </message>
    <message>
        <source>Each row keeps the mergers above it. Give the player the briefing of every command that he takes.</source>
        <translation>Chaque ligne conserve les fusions précédentes. Donnez au joueur le briefing de chaque corps qu’il prend.</translation>
    </message>
    <message>
        <source>Told only to %1: %2</source>
        <translation>Dit seulement à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, %2: %3 (%4).</source>
        <translation>%1, %2&#xa0;: %3 (%4).</translation>
    </message>
    <message>
        <source>This scenario has none.</source>
        <translation>Ce scénario n’en a pas.</translation>
    </message>
    <message>
        <source>Secrets and arrivals</source>
        <translation>Secrets et renforts</translation>
    </message>
    <message>
        <source>How the game is won</source>
        <translation>Comment se gagne la partie</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>Sources&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>GeneralsReader</name>
    <message>
        <source>a commander needs either &quot;with&quot; and a unit&apos;s name, or &quot;at&quot; and a place.</source>
        <translation>un commandant doit avoir soit &quot;with&quot; et le nom d’une unité, soit &quot;at&quot; et un emplacement.</translation>
    </message>
    <message>
        <source>this side has no unit %1. %2</source>
        <translation>ce camp n’a pas d’unité %1. %2</translation>
    </message>
    <message>
        <source>two units are called %1. Rename one of them.</source>
        <translation>deux unités s’appellent %1. Renommez l’une d’elles.</translation>
    </message>
    <message>
        <source>%1 already has a commander.</source>
        <translation>%1 a déjà un commandant.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message numerus="yes">
        <source>%n tape measure(s)</source>
        <translation>
            <numerusform>%n mètre ruban</numerusform>
            <numerusform>%n mètres rubans</numerusform>
        </translation>
    </message>
    <message>
        <source>If both break together, or turn %1 ends first, the army that has lost the smaller share wins.</source>
        <translation>Si les deux rompent ensemble, ou si le tour %1 finit avant, l’armée qui a perdu la plus faible part l’emporte.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>%1 six-sided dice</source>
        <translation>%1 dés à six faces</translation>
    </message>
</context>
<context>
    <name>HindsightReport</name>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Il ne s’est encore rien passé.</translation>
    </message>
    <message>
        <source>No one turn decided it: the chance for %1 went from %2 at the start to %3.</source>
        <translation>Aucun tour n’a été décisif à lui seul&#xa0;: les chances de %1 sont passées de %2 au départ à %3.</translation>
    </message>
    <message>
        <source>It turned on turn %1, when the chance for %2 went from %3 to %4.</source>
        <translation>Tout a basculé au tour %1, quand les chances de %2 sont passées de %3 à %4.</translation>
    </message>
    <message>
        <source>The dice gave %1 %2 hits where %3 were to be expected: luckier than in %4 of such battles.</source>
        <translation>Les dés ont donné à %1 %2 touches là où l’on en attendait %3&#xa0;: plus de chance que dans %4 des batailles semblables.</translation>
    </message>
    <message>
        <source>The dice gave %1 %2 hits where %3 were to be expected: unluckier than in %4 of such battles.</source>
        <translation>Les dés ont donné à %1 %2 touches là où l’on en attendait %3&#xa0;: moins de chance que dans %4 des batailles semblables.</translation>
    </message>
</context>
<context>
    <name>HouseRuleSet</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>these house rules are for %1.</source>
        <translation>ces règles maison sont pour %1.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>the %1 is blank.</source>
        <translation>le champ %1 est vide.</translation>
    </message>
    <message numerus="yes">
        <source>%1: Muster cannot use %2 as the %3, so it is kept in the notes (%n row(s) in all).</source>
        <translation>
            <numerusform>%1&#xa0;: Muster ne peut pas utiliser %2 comme %3 et le garde dans les notes (%n ligne en tout).</numerusform>
            <numerusform>%1&#xa0;: Muster ne peut pas utiliser %2 comme %3 et le garde dans les notes (%n lignes en tout).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: left out, as a total or a caption.</source>
        <translation>%1&#xa0;: ignoré, car c’est un total ou un intitulé.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>Cellules collées</translation>
    </message>
    <message>
        <source>%1 has changed both in the file and in Muster. Muster&apos;s is kept.</source>
        <translation>%1 a changé à la fois dans le fichier et dans Muster. La version de Muster est conservée.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>%1 added, %2 updated, %3 skipped.</source>
        <translation>Ajoutés&#xa0;: %1, mis à jour&#xa0;: %2, ignorés&#xa0;: %3.</translation>
    </message>
</context>
<context>
    <name>KeptShows</name>
    <message>
        <source>The archive has no events. Add one under Events in the window.</source>
        <translation>L’archive ne contient aucun événement. Ajoutez-en un sous «&#xa0;Événements&#xa0;» dans la fenêtre.</translation>
    </message>
    <message>
        <source>No event is called %1. %2</source>
        <translation>Aucun événement ne s’appelle %1. %2</translation>
    </message>
    <message>
        <source>An event needs a name.</source>
        <translation>Un événement doit avoir un nom.</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, lieu&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Kindred</name>
    <message>
        <source>These rules have no troops like %1.</source>
        <translation>Ces règles n’ont pas de troupes comme %1.</translation>
    </message>
</context>
<context>
    <name>LadderFile</name>
    <message>
        <source>a ladder and both its sides need names.</source>
        <translation>une série et ses deux camps doivent avoir un nom.</translation>
    </message>
    <message>
        <source>a ladder has from 1 to %1 rungs.</source>
        <translation>une série compte de 1 à %1 échelons.</translation>
    </message>
    <message>
        <source>the ladder had ended before this game. Take it out.</source>
        <translation>la série était finie avant cette partie. Retirez-la.</translation>
    </message>
    <message>
        <source>give a rung&apos;s number without quotation marks, or &quot;end&quot;.</source>
        <translation>indiquez le numéro d’un échelon sans guillemets, ou &quot;end&quot;.</translation>
    </message>
</context>
<context>
    <name>LadderReport</name>
    <message>
        <source>Game %1 of at most %2: %3</source>
        <translation>Partie %1 sur %2 au plus&#xa0;: %3</translation>
    </message>
    <message>
        <source>The ladder is over, and goes to %1.</source>
        <translation>La série est finie et revient à %1.</translation>
    </message>
    <message>
        <source>The ladder is over, and is drawn.</source>
        <translation>La série est finie, sur un résultat nul.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de victoire</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unités perdues</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: at full strength.</source>
        <translation>%1&#xa0;: à pleine force.</translation>
    </message>
    <message>
        <source>%1: short of %2.</source>
        <translation>%1&#xa0;: il manque %2.</translation>
    </message>
    <message>
        <source>the ladder ends</source>
        <translation>la série s’achève</translation>
    </message>
    <message>
        <source>After a win for %1: %2.</source>
        <translation>Après une victoire de %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>After a draw: %1.</source>
        <translation>Après une partie nulle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The next game</source>
        <translation>La prochaine partie</translation>
    </message>
</context>
<context>
    <name>Landscape</name>
    <message>
        <source>Open plain</source>
        <translation>Plaine</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>Campagne cultivée</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Collines</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Marshes</source>
        <translation>Marécages</translation>
    </message>
    <message>
        <source>River bank</source>
        <translation>Rive</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>Army of %1</source>
        <translation>Armée de %1</translation>
    </message>
</context>
<context>
    <name>Lengths</name>
    <message>
        <source>inches</source>
        <translation>pouces</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>centimètres</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 po</translation>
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
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>ListEdits</name>
    <message>
        <source>New list</source>
        <translation>Nouvelle liste</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Main army</source>
        <translation>Armée principale</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1 (ma copie)</translation>
    </message>
</context>
<context>
    <name>ListImport</name>
    <message>
        <source>there is no army list here. %1</source>
        <translation>il n’y a pas de liste d’armée ici. %1</translation>
    </message>
    <message>
        <source>Muster reads BattleScribe and New Recruit catalogues, Meshwesh lists, the DBA table and its own lists.</source>
        <translation>Muster lit les catalogues BattleScribe et New Recruit, les listes Meshwesh, le tableau DBA et ses propres listes.</translation>
    </message>
    <message>
        <source>this is a PDF, which holds a picture of a list but not its rules.</source>
        <translation>c’est un PDF, qui contient l’image d’une liste mais pas ses règles.</translation>
    </message>
    <message>
        <source>this is not an army list.</source>
        <translation>ce n’est pas une liste d’armée.</translation>
    </message>
    <message>
        <source>%1 is here twice. The first was taken.</source>
        <translation>%1 figure deux fois. Le premier a été retenu.</translation>
    </message>
</context>
<context>
    <name>ListToml</name>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Main army</source>
        <translation>Armée principale</translation>
    </message>
    <message>
        <source>the list has no %1. %2</source>
        <translation>la liste ne contient pas %1. %2</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 est indiqué deux fois.</translation>
    </message>
    <message>
        <source>a change needs &quot;with&quot;, &quot;without&quot; or &quot;for-every&quot;.</source>
        <translation>une modification doit avoir &quot;with&quot;, &quot;without&quot; ou &quot;for-every&quot;.</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Day: %1</source>
        <translation>Jour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Début&#xa0;: %1</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>Durée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Joueurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Table size: %1</source>
        <translation>Taille de la table&#xa0;: %1</translation>
    </message>
    <message>
        <source>Game master: %1</source>
        <translation>Maître de jeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Club: %1</source>
        <translation>Club&#xa0;: %1</translation>
    </message>
    <message>
        <source>Period: %1</source>
        <translation>Période&#xa0;: %1</translation>
    </message>
    <message>
        <source>Scale: %1</source>
        <translation>Échelle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ages: %1</source>
        <translation>Âge&#xa0;: %1</translation>
    </message>
    <message>
        <source>a calendar needs a game that has a time. Add one first.</source>
        <translation>un calendrier demande une partie dotée d’un horaire. Ajoutez-en une d’abord.</translation>
    </message>
</context>
<context>
    <name>LostBattles</name>
    <message>
        <source>Spent</source>
        <translation>Épuisée</translation>
    </message>
    <message>
        <source>Buys a bonus</source>
        <translation>Achète un bonus</translation>
    </message>
    <message>
        <source>Attacks a flank</source>
        <translation>Attaque un flanc</translation>
    </message>
    <message>
        <source>Goes all out if it can</source>
        <translation>À outrance si possible</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>these rules have no shooting apart from attacks.</source>
        <translation>ces règles n’ont pas de tir distinct des attaques.</translation>
    </message>
    <message>
        <source>lead unit</source>
        <translation>unité de tête</translation>
    </message>
    <message>
        <source>yet to come on</source>
        <translation>pas encore entrée</translation>
    </message>
    <message>
        <source>encircled</source>
        <translation>encerclée</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n pas</numerusform>
            <numerusform>%n pas</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Key zone</source>
        <translation>Zone clé</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Fatigued</source>
        <translation>Fatiguée</translation>
    </message>
    <message>
        <source>there is no zone %1. Zones run from A1 at the top left to E4.</source>
        <translation>il n’y a pas de zone %1. Les zones vont de A1, en haut à gauche, à E4.</translation>
    </message>
    <message>
        <source>%1 is impassable.</source>
        <translation>%1 est infranchissable.</translation>
    </message>
    <message>
        <source>%1 is given terrain twice.</source>
        <translation>%1 reçoit deux fois un terrain.</translation>
    </message>
    <message>
        <source>these units must come on by their side&apos;s middle rear zone, which is impassable.</source>
        <translation>ces unités doivent entrer par la zone arrière centrale de leur camp, qui est infranchissable.</translation>
    </message>
    <message>
        <source>both sides have units in %1.</source>
        <translation>les deux camps ont des unités en %1.</translation>
    </message>
    <message>
        <source>the units in %1 must all face the same way.</source>
        <translation>les unités en %1 doivent toutes faire face dans la même direction.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is overfull. A zone holds %n unit(s), and levies take more room.</source>
        <translation>
            <numerusform>%1 est trop pleine. Une zone contient %n unité, et les levées prennent plus de place.</numerusform>
            <numerusform>%1 est trop pleine. Une zone contient %n unités, et les levées prennent plus de place.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a general, and belongs under &quot;generals&quot;.</source>
        <translation>%1 est un général et va sous &quot;generals&quot;.</translation>
    </message>
    <message>
        <source>this is over the limit of %1 units a side.</source>
        <translation>la limite de %1 unités par camp est dépassée.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 is a unit, and belongs under &quot;units&quot;.</source>
        <translation>%1 est une unité et va sous &quot;units&quot;.</translation>
    </message>
    <message>
        <source>a general starts with a unit of his side, and none is where and what this one&apos;s &quot;zone&quot; and &quot;with&quot; say.</source>
        <translation>un général commence avec une unité de son camp, et aucune ne correspond à ses &quot;zone&quot; et &quot;with&quot;.</translation>
    </message>
</context>
<context>
    <name>LostBattlesGuide</name>
    <message>
        <source>Take a command for each full %1 of fighting value in play, and a die&apos;s worth more.</source>
        <translation>Prenez un ordre par tranche entière de %1 de valeur de combat en jeu, plus le résultat d’un dé.</translation>
    </message>
    <message>
        <source>Spend them on moves and attacks, in any order. A general&apos;s exemptions pay first for orders in his zone.</source>
        <translation>Dépensez-les en mouvements et attaques, dans n’importe quel ordre. Les exemptions d’un général paient d’abord les ordres de sa zone.</translation>
    </message>
    <message>
        <source>The other side does the same. The battle lasts %1 turns, of which deployment is the first.</source>
        <translation>L’autre camp fait de même. La bataille dure %1 tours, dont le premier est le déploiement.</translation>
    </message>
    <message>
        <source>Once in each enemy turn he may try to cancel a hit in his zone, on two dice. A commander dies on %1 or less, and a leader on %2.</source>
        <translation>Une fois par tour ennemi, il peut tenter avec deux dés d’annuler une touche dans sa zone. Un commandant meurt sur %1 ou moins, et un meneur sur %2.</translation>
    </message>
    <message>
        <source>A brilliant general who faces no other may once reverse the turn order.</source>
        <translation>Un général brillant qui n’en affronte pas un autre peut inverser une fois l’ordre du tour.</translation>
    </message>
    <message>
        <source>What orders cost</source>
        <translation>Coût des ordres</translation>
    </message>
    <message>
        <source>One unit&apos;s move or attack costs %1, a group&apos;s %2, a double move %3 and an attack bonus %4.</source>
        <translation>Le mouvement ou l’attaque d’une unité coûte %1, d’un groupe %2, un double mouvement %3 et un bonus d’attaque %4.</translation>
    </message>
    <message>
        <source>Veterans pay %1 as a group, %2 for a double move and %3 for a bonus.</source>
        <translation>Les vétérans paient %1 en groupe, %2 pour un double mouvement et %3 pour un bonus.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>A zone holds %1 units of one side, all facing one way. A levy unit counts as %2.</source>
        <translation>Une zone contient %1 unités d’un camp, toutes orientées de même. Une unité de levée compte pour %2.</translation>
    </message>
    <message>
        <source>Units coming on by the rear zone have %1 more moves. From turn %2 they may withdraw off their own back row.</source>
        <translation>Les unités qui entrent par la zone arrière ont %1 mouvements de plus. Dès le tour %2, elles peuvent se retirer par leur rangée arrière.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Attack the lead unit of the zone that you face, one unit at a time, on two dice. A hit spends a fresh unit and shatters a spent one; its owner then picks a new lead.</source>
        <translation>Attaquez l’unité de tête de la zone d’en face, une unité à la fois, avec deux dés. Une touche épuise une unité fraîche et anéantit une unité épuisée&#xa0;; son propriétaire choisit alors une nouvelle tête.</translation>
    </message>
    <message>
        <source>Beating the number by %1 hits twice. A fresh unit that misses by %2 may become spent to hit.</source>
        <translation>Dépasser le nombre de %1 touche deux fois. Une unité fraîche qui manque de %2 peut s’épuiser pour toucher.</translation>
    </message>
    <message>
        <source>A zone attacks with a weight of up to %1, or %2% of that in river, wood or marsh.</source>
        <translation>Une zone attaque avec un poids de %1 au plus, ou %2 % de cela en rivière, bois ou marais.</translation>
    </message>
    <message>
        <source>Generals</source>
        <translation>Généraux</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>When a unit is shattered or a general killed, throw one die for the army. Each unit routs if it comes to %1 or less. Losses count once for every %2 shattered and every %3 routed.</source>
        <translation>Quand une unité est anéantie ou un général tué, lancez un dé pour l’armée. Chaque unité déroute si son total est de %1 ou moins. Les pertes comptent une fois par %2 anéanties et par %3 en déroute.</translation>
    </message>
    <message>
        <source>If heavy infantry routs, its whole zone goes: the spent routed, the fresh withdrawn.</source>
        <translation>Si de l’infanterie lourde déroute, toute sa zone part&#xa0;: les épuisées en déroute, les fraîches retirées.</translation>
    </message>
    <message>
        <source>%1 moves first. The last army on the field holds it; after turn %2 nobody does.</source>
        <translation>%1 joue en premier. La dernière armée sur le terrain le garde&#xa0;; après le tour %2, aucune.</translation>
    </message>
    <message>
        <source>The game is won on points, for each enemy piece that is spent, withdrawn, routed or shattered. You can lose the field and still win.</source>
        <translation>La partie se gagne aux points, pour chaque pièce ennemie épuisée, retirée, en déroute ou anéantie. Vous pouvez perdre le terrain et gagner quand même.</translation>
    </message>
    <message numerus="yes">
        <source>Your army&apos;s fighting value is %1. With all of it in play you have %n command(s) a turn, plus a die.</source>
        <translation>
            <numerusform>La valeur de combat de votre armée est de %1. Tout en jeu, vous avez %n ordre par tour, plus un dé.</numerusform>
            <numerusform>La valeur de combat de votre armée est de %1. Tout en jeu, vous avez %n ordres par tour, plus un dé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your key zone is %1. Morale suffers while the enemy is in it.</source>
        <translation>Votre zone clé est %1. Le moral souffre tant que l’ennemi s’y trouve.</translation>
    </message>
    <message>
        <source>Your camp is in %1. Morale suffers once it is taken.</source>
        <translation>Votre camp est en %1. Le moral souffre dès qu’il est pris.</translation>
    </message>
    <message>
        <source>Your army is fatigued, so its spent units attack worse.</source>
        <translation>Votre armée est fatiguée&#xa0;: ses unités épuisées attaquent moins bien.</translation>
    </message>
    <message>
        <source>A side has one pool of commands. The chief throws the die, and deals them out as counters before anyone gives an order.</source>
        <translation>Un camp a une seule réserve d’ordres. Le général en chef lance le dé et les distribue en jetons avant que quiconque n’en donne.</translation>
    </message>
    <message>
        <source>Each player gets at least one if there are enough. He may give any that he does not need to another.</source>
        <translation>Chaque joueur en reçoit au moins un s’il y en a assez. Il peut céder ceux dont il n’a pas besoin.</translation>
    </message>
    <message>
        <source>A general&apos;s exemptions belong to the player who leads him, and are spent in his zone only.</source>
        <translation>Les exemptions d’un général appartiennent au joueur qui le mène, et ne servent que dans sa zone.</translation>
    </message>
    <message>
        <source>Give orders one player at a time, in an order that the chief chooses. In a shared zone, the player with more units picks the lead and the facing.</source>
        <translation>Donnez les ordres un joueur à la fois, dans l’ordre choisi par le général en chef. Dans une zone partagée, le joueur qui a le plus d’unités choisit la tête et l’orientation.</translation>
    </message>
    <message>
        <source>There is one morale die for the whole army. The player who lost the unit throws it.</source>
        <translation>Il y a un seul dé de moral pour toute l’armée. Le joueur qui a perdu l’unité le lance.</translation>
    </message>
    <message numerus="yes">
        <source>%n marker(s) for spent units</source>
        <translation>
            <numerusform>%n marqueur pour les unités épuisées</numerusform>
            <numerusform>%n marqueurs pour les unités épuisées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) for commands, and a few of another colour for exemptions</source>
        <translation>
            <numerusform>%n jeton pour les ordres, et quelques-uns d’une autre couleur pour les exemptions</numerusform>
            <numerusform>%n jetons pour les ordres, et quelques-uns d’une autre couleur pour les exemptions</numerusform>
        </translation>
    </message>
    <message>
        <source>Markers for the corners of the zones. No ruler is needed</source>
        <translation>Des repères pour les coins des zones. Aucun mètre n’est nécessaire</translation>
    </message>
    <message>
        <source>Exemptions: %1.</source>
        <translation>Exemptions&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Moves: %1.</source>
        <translation>Mouvements&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tick a unit&apos;s first box when it is spent, and its second when it is shattered. Write R beside one that routs, and W beside one that withdraws.</source>
        <translation>Cochez la première case d’une unité quand elle est épuisée, la seconde quand elle est anéantie. Écrivez D à côté de celle qui déroute, et R à côté de celle qui se retire.</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Camp actif</translation>
    </message>
    <message>
        <source>Commands left</source>
        <translation>Ordres restants</translation>
    </message>
    <message>
        <source>Zones that a commander rides for free: %1. A leader stays with his unit.</source>
        <translation>Zones qu’un commandant parcourt gratuitement&#xa0;: %1. Un meneur reste avec son unité.</translation>
    </message>
    <message>
        <source>Moves: %1 for foot, elephants and cataphracts, %2 for other horse and chariots. A step forward, a turn or an attack takes one. Free turns: %3 for light foot, %4 for light horse.</source>
        <translation>Mouvements&#xa0;: %1 pour les piétons, éléphants et cataphractaires, %2 pour les autres cavaliers et les chars. Un pas en avant, un pivot ou une attaque en prend un. Pivots gratuits&#xa0;: %3 pour les piétons légers, %4 pour les cavaliers légers.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Ruisseau</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Infranchissable</translation>
    </message>
    <message>
        <source>Fighting value %1.</source>
        <translation>Valeur de combat %1.</translation>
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
        <translation>nord</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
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
        <translation>un échec</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>une touche</translation>
    </message>
    <message>
        <source>a double hit</source>
        <translation>une double touche</translation>
    </message>
    <message>
        <source>%1 attacks %2 in %3 and rolls %4, making %5 against %6: %7.</source>
        <translation>%1 attaque %2 en %3 et obtient %4, soit %5 contre %6&#xa0;: %7.</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n more unit(s),</source>
        <translation>
            <numerusform>%1, avec %n autre unité,</numerusform>
            <numerusform>%1, avec %n autres unités,</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source> (%n command(s))</source>
        <translation>
            <numerusform> (%n ordre)</numerusform>
            <numerusform> (%n ordres)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 comes on to %2%3.</source>
        <translation>%1 entre en %2%3.</translation>
    </message>
    <message>
        <source>%1 makes a double move from %2 to %3%4.</source>
        <translation>%1 fait un double mouvement de %2 à %3%4.</translation>
    </message>
    <message>
        <source>The units in %1 turn to face %2%3.</source>
        <translation>Les unités en %1 pivotent, direction %2%3.</translation>
    </message>
    <message>
        <source>%1 withdraws from the field at %2%3.</source>
        <translation>%1 se retire du champ de bataille en %2%3.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3%4.</source>
        <translation>%1 va de %2 à %3%4.</translation>
    </message>
    <message>
        <source>%1 seizes the moment: his army moves again, and first from now on.</source>
        <translation>%1 saisit l’instant&#xa0;: son armée rejoue, et joue désormais la première.</translation>
    </message>
    <message numerus="yes">
        <source>With a fighting value of %1 and a roll of %2, the army has %n command(s).</source>
        <translation>
            <numerusform>Avec une valeur de combat de %1 et un jet de %2, l’armée a %n ordre.</numerusform>
            <numerusform>Avec une valeur de combat de %1 et un jet de %2, l’armée a %n ordres.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rides to %2.</source>
        <translation>%1 chevauche jusqu’en %2.</translation>
    </message>
    <message>
        <source>%1 joins %2.</source>
        <translation>%1 rejoint %2.</translation>
    </message>
    <message>
        <source>%1 has no troops near, and flees.</source>
        <translation>%1 n’a pas de troupes à proximité et s’enfuit.</translation>
    </message>
    <message>
        <source>%1 takes the lead in %2.</source>
        <translation>%1 prend la tête en %2.</translation>
    </message>
    <message>
        <source>%1 goes all out to make it a hit, and is spent.</source>
        <translation>%1 attaque à outrance pour toucher, et s’épuise.</translation>
    </message>
    <message>
        <source>%1 rolls %3, needing %4, and rallies %2.</source>
        <translation>%1 obtient %3 (il faut %4) et rallie %2.</translation>
    </message>
    <message>
        <source>%1 rolls %3, needing %4 and dying on %5 or less, and fails to rally %2.</source>
        <translation>%1 obtient %3 (il faut %4&#xa0;; il meurt sur %5 ou moins) et ne rallie pas %2.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 est tué.</translation>
    </message>
    <message>
        <source>%1 is spent.</source>
        <translation>%1 s’épuise.</translation>
    </message>
    <message>
        <source>%1 is shattered.</source>
        <translation>%1&#xa0;: l’unité est anéantie.</translation>
    </message>
    <message>
        <source>%1 has run its course, and leaves the field.</source>
        <translation>%1 a fini sa course et quitte le champ de bataille.</translation>
    </message>
    <message>
        <source>The army of %1 tests its morale and rolls %2, making %3.</source>
        <translation>%1&#xa0;: l’armée teste son moral et obtient %2, soit %3.</translation>
    </message>
    <message>
        <source>%1 in %2 has morale %3, making %4, and routs.</source>
        <translation>%1 en %2 a un moral de %3, soit %4, et part en déroute.</translation>
    </message>
    <message>
        <source>%1 is swept away in the rout from %2.</source>
        <translation>La déroute de %2 emporte %1.</translation>
    </message>
    <message>
        <source>%1, still fresh, withdraws with the rout from %2.</source>
        <translation>%1, encore intacte, se retire avec les fuyards de %2.</translation>
    </message>
    <message>
        <source>The camp of %1 in %2 is taken.</source>
        <translation>%1&#xa0;: le camp en %2 est pris.</translation>
    </message>
    <message>
        <source>%1 never came on, and counts as withdrawn.</source>
        <translation>%1 n’est jamais entrée et compte comme retirée.</translation>
    </message>
    <message>
        <source>The army of %1 has left the field.</source>
        <translation>%1&#xa0;: l’armée a quitté le champ de bataille.</translation>
    </message>
    <message>
        <source>Night falls after turn %1, with both armies on the field.</source>
        <translation>La nuit tombe après le tour %1, les deux armées sur le terrain.</translation>
    </message>
    <message>
        <source>Deployment by %1</source>
        <translation>Déploiement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Orders by %1</source>
        <translation>Ordres&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n command(s) left. Pick a unit, or draw a box round several. Click a zone to move there, or the lead unit ahead to attack it. Turns and bonuses are in the list.</source>
        <translation>
            <numerusform>Il reste %n ordre. Choisissez une unité, ou encadrez-en plusieurs. Cliquez sur une zone pour y aller, ou sur l’unité de tête d’en face pour l’attaquer. Pivots et bonus sont dans la liste.</numerusform>
            <numerusform>Il reste %n ordres. Choisissez une unité, ou encadrez-en plusieurs. Cliquez sur une zone pour y aller, ou sur l’unité de tête d’en face pour l’attaquer. Pivots et bonus sont dans la liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which unit takes the lead in %1? The next attack will fall on it.</source>
        <translation>Quelle unité prend la tête en %1&#xa0;? La prochaine attaque tombera sur elle.</translation>
    </message>
    <message>
        <source>%1 has just missed %2. Go all out, and be spent, to make it a hit?</source>
        <translation>%1 a manqué %2 de peu. Attaquer à outrance, et s’épuiser, pour toucher&#xa0;?</translation>
    </message>
    <message>
        <source>%2 is hit. Will %1 risk his life to rally it?</source>
        <translation>%2 subit une touche. %1 risque-t-il sa vie pour rallier l’unité&#xa0;?</translation>
    </message>
    <message>
        <source>%1 may reverse the turn order, once, and so move twice running. Now?</source>
        <translation>%1 peut inverser une fois l’ordre du tour, et jouer ainsi deux fois de suite. Maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message numerus="yes">
        <source>Move %n unit(s) together to %1</source>
        <translation>
            <numerusform>Déplacer %n unité en %1</numerusform>
            <numerusform>Déplacer %n unités ensemble en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Double move to %1</source>
        <translation>Double mouvement en %1</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Aller en %1</translation>
    </message>
    <message>
        <source>Turn the zone to face %1</source>
        <translation>Tourner la zone, direction %1</translation>
    </message>
    <message>
        <source>Attack with a bonus: %1</source>
        <translation>Attaquer avec un bonus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attaquer %1</translation>
    </message>
    <message numerus="yes">
        <source>Withdraw %n unit(s) together</source>
        <translation>
            <numerusform>Retirer %n unité</numerusform>
            <numerusform>Retirer %n unités ensemble</numerusform>
        </translation>
    </message>
    <message>
        <source>Withdraw by a double move</source>
        <translation>Se retirer par un double mouvement</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se retirer</translation>
    </message>
    <message>
        <source>Take the lead</source>
        <translation>Prendre la tête</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>C’est impossible maintenant.</translation>
    </message>
    <message>
        <source>Pick one of your own units or generals.</source>
        <translation>Choisissez une de vos unités ou un de vos généraux.</translation>
    </message>
    <message>
        <source>%1 is not in the same zone as %2.</source>
        <translation>%1 n’est pas dans la même zone que %2.</translation>
    </message>
    <message>
        <source>%1 cannot come on before turn %2.</source>
        <translation>%1 ne peut pas entrer avant le tour %2.</translation>
    </message>
    <message>
        <source>%1 has no move left this turn.</source>
        <translation>%1 n’a plus de mouvement ce tour-ci.</translation>
    </message>
    <message numerus="yes">
        <source>Too far: with its turns, that would take %1 %n move(s).</source>
        <translation>
            <numerusform>Trop loin&#xa0;: avec les pivots, il faudrait à %1 %n mouvement.</numerusform>
            <numerusform>Trop loin&#xa0;: avec les pivots, il faudrait à %1 %n mouvements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a zone on the field.</source>
        <translation>Choisissez une zone du champ de bataille.</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 y est déjà.</translation>
    </message>
    <message>
        <source>The enemy holds that zone. Attack its lead unit instead.</source>
        <translation>L’ennemi tient cette zone. Attaquez plutôt son unité de tête.</translation>
    </message>
    <message>
        <source>%1 has no way there within its move.</source>
        <translation>%1 ne peut pas y aller avec son mouvement.</translation>
    </message>
    <message numerus="yes">
        <source>A zone holds only %n unit(s), and levies take more room.</source>
        <translation>
            <numerusform>Une zone ne contient que %n unité, et les levées prennent plus de place.</numerusform>
            <numerusform>Une zone ne contient que %n unités, et les levées prennent plus de place.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must deploy in its own half of the field.</source>
        <translation>%1 doit se déployer dans sa moitié du champ de bataille.</translation>
    </message>
    <message numerus="yes">
        <source>That costs %n command(s), which is more than you have.</source>
        <translation>
            <numerusform>Cela coûte %n ordre, plus que vous n’en avez.</numerusform>
            <numerusform>Cela coûte %n ordres, plus que vous n’en avez.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a leader, and moves only with %2.</source>
        <translation>%1 est un meneur et ne se déplace qu’avec %2.</translation>
    </message>
    <message>
        <source>%1 can ride only to a zone that his own troops hold.</source>
        <translation>%1 ne peut rejoindre qu’une zone tenue par ses troupes.</translation>
    </message>
    <message>
        <source>%1 faces that way already.</source>
        <translation>%1 fait déjà face dans cette direction.</translation>
    </message>
    <message>
        <source>Nobody attacks on the first turn.</source>
        <translation>Personne n’attaque au premier tour.</translation>
    </message>
    <message>
        <source>Only a unit attacks, and only the lead unit of the zone that it faces.</source>
        <translation>Seule une unité attaque, et seulement l’unité de tête de la zone qui lui fait face.</translation>
    </message>
    <message>
        <source>The attack limit of this zone leaves no room for %1.</source>
        <translation>La limite d’attaque de cette zone ne laisse pas de place à %1.</translation>
    </message>
    <message>
        <source>Nobody may withdraw before turn %1.</source>
        <translation>Personne ne peut se retirer avant le tour %1.</translation>
    </message>
    <message>
        <source>%1 can withdraw only from its own back row.</source>
        <translation>%1 ne peut se retirer que depuis sa rangée arrière.</translation>
    </message>
    <message>
        <source>The lead unit of this zone is settled for this turn.</source>
        <translation>L’unité de tête de cette zone est fixée pour ce tour.</translation>
    </message>
    <message>
        <source>%1 is spent, and cannot take the lead while there are fresh units.</source>
        <translation>%1 est à bout de forces et ne peut pas prendre la tête tant qu’il y a des unités fraîches.</translation>
    </message>
    <message>
        <source>Pick a unit in that zone.</source>
        <translation>Choisissez une unité de cette zone.</translation>
    </message>
    <message>
        <source>Commands for %1.</source>
        <translation>Ordres pour %1.</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 attaque %2.</translation>
    </message>
    <message>
        <source>%1 tries to rally %2.</source>
        <translation>%1 tente de rallier %2.</translation>
    </message>
    <message>
        <source>The army of %1 tests its morale.</source>
        <translation>%1&#xa0;: l’armée teste son moral.</translation>
    </message>
    <message numerus="yes">
        <source>%n command(s) left</source>
        <translation>
            <numerusform>%n ordre restant</numerusform>
            <numerusform>%n ordres restants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n exemption(s)</source>
        <translation>
            <numerusform>%n exemption</numerusform>
            <numerusform>%n exemptions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>morale %1</source>
        <translation>moral %1</translation>
    </message>
</context>
<context>
    <name>ManPage</name>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>rule books, armies and battles for historical wargamers</source>
        <translation>livres de règles, armées et batailles pour le jeu d’histoire</translation>
    </message>
    <message>
        <source>SYNOPSIS</source>
        <translation>SYNOPSIS</translation>
    </message>
    <message>
        <source>muster [--archive FILE] [FILE]</source>
        <translation>muster [--archive FICHIER] [FICHIER]</translation>
    </message>
    <message>
        <source>muster COMMAND [options]</source>
        <translation>muster COMMANDE [options]</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>DESCRIPTION</translation>
    </message>
    <message>
        <source>Without a command Muster opens its window, with the battle, scenario or archive that FILE names. Commands need no display.</source>
        <translation>Sans commande, Muster ouvre sa fenêtre, avec la bataille, le scénario ou l’archive que désigne FICHIER. Les commandes n’ont pas besoin d’écran.</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONS</translation>
    </message>
    <message>
        <source>Every command takes these.</source>
        <translation>Toutes les commandes les acceptent.</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>COMMANDES</translation>
    </message>
    <message>
        <source>EXIT STATUS</source>
        <translation>CODE DE RETOUR</translation>
    </message>
    <message>
        <source>0 for success, 1 for bad input, and 2 for bad usage.</source>
        <translation>0 en cas de succès, 1 pour une entrée incorrecte et 2 pour un mauvais usage.</translation>
    </message>
    <message>
        <source>ENVIRONMENT</source>
        <translation>ENVIRONNEMENT</translation>
    </message>
    <message>
        <source>The archive to use when --archive is not given.</source>
        <translation>L’archive à utiliser en l’absence de --archive.</translation>
    </message>
    <message>
        <source>SEE ALSO</source>
        <translation>VOIR AUSSI</translation>
    </message>
    <message>
        <source>The manual, which is installed in share/doc/muster.</source>
        <translation>Le manuel, installé dans share/doc/muster.</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>a map&apos;s name must end in .png or .svg.</source>
        <translation>le nom d’une carte doit finir par .png ou .svg.</translation>
    </message>
    <message>
        <source>%1 yd</source>
        <translation>%1 yd</translation>
    </message>
    <message>
        <source>Your command</source>
        <translation>Votre corps</translation>
    </message>
    <message>
        <source>Faint units are hidden, or come on later.</source>
        <translation>Les unités pâles sont cachées, ou arrivent plus tard.</translation>
    </message>
</context>
<context>
    <name>MeasuredTable</name>
    <message>
        <source>%1 is partly off the table.</source>
        <translation>%1 dépasse de la table.</translation>
    </message>
    <message>
        <source>%1 overlaps %2. Move one of them.</source>
        <translation>%1 chevauche %2. Déplacez l’un des deux.</translation>
    </message>
</context>
<context>
    <name>Meshwesh</name>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Main army</source>
        <translation>Armée principale</translation>
    </message>
    <message>
        <source>%1: its allies were left out, since the file %2 is missing.</source>
        <translation>%1&#xa0;: ses alliés ont été omis, car le fichier %2 manque.</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alliés</translation>
    </message>
    <message>
        <source>the minimum or maximum of %1 is not a number.</source>
        <translation>le minimum ou le maximum de %1 n’est pas un nombre.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the cost of the troop type %1 is unknown.</source>
        <translation>le coût du type de troupe %1 est inconnu.</translation>
    </message>
    <message>
        <source>Battle cards</source>
        <translation>Cartes de bataille</translation>
    </message>
    <message>
        <source>Meshwesh does not give a battle card&apos;s cost.</source>
        <translation>Meshwesh ne donne pas le coût d’une carte de bataille.</translation>
    </message>
    <message>
        <source>the list says %1.</source>
        <translation>la liste dit %1.</translation>
    </message>
    <message numerus="yes">
        <source>Battle cards, and restrictions in words such as &quot;only in Italy&quot;, cannot be evaluated in %n Meshwesh list(s). The check names each one that an army depends on.</source>
        <translation>
            <numerusform>Les cartes de bataille et les restrictions en toutes lettres, comme «&#xa0;only in Italy&#xa0;», ne peuvent pas être évaluées dans %n liste Meshwesh. Le contrôle nomme celles dont dépend une armée.</numerusform>
            <numerusform>Les cartes de bataille et les restrictions en toutes lettres, comme «&#xa0;only in Italy&#xa0;», ne peuvent pas être évaluées dans %n listes Meshwesh. Le contrôle nomme celles dont dépend une armée.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NamedNumber</name>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 doit être compris entre %2 et %3, et non valoir %4.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 doit être un nombre entier.</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>unknown unit %1. %2</source>
        <translation>unité inconnue&#xa0;: %1. %2</translation>
    </message>
</context>
<context>
    <name>Objectives</name>
    <message>
        <source>the objectives are over the limit of %1.</source>
        <translation>les objectifs dépassent la limite de %1.</translation>
    </message>
    <message>
        <source>the objective is not on the table.</source>
        <translation>l’objectif n’est pas sur la table.</translation>
    </message>
</context>
<context>
    <name>OddsCommand</name>
    <message>
        <source>Give the exact odds of one combat.</source>
        <translation>Donner les chances exactes d’un combat.</translation>
    </message>
    <message>
        <source>RULES</source>
        <translation>RÈGLES</translation>
    </message>
    <message>
        <source>The id of a rule set.</source>
        <translation>L’identifiant d’un jeu de règles.</translation>
    </message>
    <message>
        <source>ATTACKER</source>
        <translation>ATTAQUANT</translation>
    </message>
    <message>
        <source>A troop and its conditions, as in cavalry,bases=4,commander.</source>
        <translation>Une troupe et ses conditions, par exemple cavalry,bases=4,commander.</translation>
    </message>
    <message>
        <source>DEFENDER</source>
        <translation>DÉFENSEUR</translation>
    </message>
    <message>
        <source>The same.</source>
        <translation>De même.</translation>
    </message>
    <message>
        <source>The attacker shoots, in place of fighting hand to hand.</source>
        <translation>L’attaquant tire, au lieu de combattre au corps à corps.</translation>
    </message>
    <message>
        <source>Fix the first rolls, in the order that the rules make them, as in &quot;6 5 1 / 2 2&quot;.</source>
        <translation>Fixer les premiers jets, dans l’ordre des règles, par exemple &quot;6 5 1 / 2 2&quot;.</translation>
    </message>
    <message>
        <source>ROLLS</source>
        <translation>JETS</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>mean loss %1</source>
        <translation>perte moyenne %1</translation>
    </message>
</context>
<context>
    <name>OddsGrid</name>
    <message>
        <source>Defender: %1</source>
        <translation>Défenseur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Attacker: %1</source>
        <translation>Attaquant&#xa0;: %1</translation>
    </message>
    <message>
        <source>mean loss</source>
        <translation>perte moyenne</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Orders</name>
    <message>
        <source>Choose a faction to give orders for.</source>
        <translation>Choisissez une faction pour laquelle donner des ordres.</translation>
    </message>
    <message>
        <source>The campaign is over. Rewind it to play on.</source>
        <translation>La campagne est finie. Revenez en arrière pour continuer.</translation>
    </message>
    <message>
        <source>This season&apos;s orders have been carried out. Settle its battles first.</source>
        <translation>Les ordres de cette saison ont été exécutés. Réglez d’abord ses batailles.</translation>
    </message>
    <message>
        <source>%1 is out of the campaign.</source>
        <translation>%1 n’est plus dans la campagne.</translation>
    </message>
    <message>
        <source>%1 has no such army.</source>
        <translation>%1 n’a pas cette armée.</translation>
    </message>
    <message>
        <source>%1 can have only one order.</source>
        <translation>%1 ne peut avoir qu’un ordre.</translation>
    </message>
    <message>
        <source>Troops are raised only in winter.</source>
        <translation>On ne lève des troupes qu’en hiver.</translation>
    </message>
    <message>
        <source>The faction&apos;s list has no such troops.</source>
        <translation>La liste de la faction n’a pas ces troupes.</translation>
    </message>
    <message>
        <source>Troops are raised only in a province of your own with no enemy in it.</source>
        <translation>On ne lève des troupes que dans une province à soi, libre d’ennemis.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can raise only %n unit(s) in a winter.</source>
        <translation>
            <numerusform>%1 ne peut lever que %n unité par hiver.</numerusform>
            <numerusform>%1 ne peut lever que %n unités par hiver.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list allows only %n unit(s) of %1.</source>
        <translation>
            <numerusform>La liste ne permet que %n unité de %1.</numerusform>
            <numerusform>La liste ne permet que %n unités de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A unit of %1 costs %L2, and the treasury has only %L3 left.</source>
        <translation>Une unité de %1 coûte %L2, et il ne reste que %L3 au trésor.</translation>
    </message>
    <message>
        <source>An alliance needs another faction, named once.</source>
        <translation>Une alliance demande une autre faction, nommée une seule fois.</translation>
    </message>
    <message>
        <source>Armies do not march in winter.</source>
        <translation>Les armées ne marchent pas en hiver.</translation>
    </message>
    <message>
        <source>There is no such province.</source>
        <translation>Cette province n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is in %2 already.</source>
        <translation>%1 y est déjà&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot reach %2 this season. An army takes one route of any kind, or up to %n land route(s) through friendly provinces.</source>
        <translation>
            <numerusform>%1 ne peut pas atteindre %2 cette saison. Une armée prend une route de n’importe quel type, ou jusqu’à %n route terrestre par des provinces amies.</numerusform>
            <numerusform>%1 ne peut pas atteindre %2 cette saison. Une armée prend une route de n’importe quel type, ou jusqu’à %n routes terrestres par des provinces amies.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 will not open its gates to %2.</source>
        <translation>%1 n’ouvrira pas ses portes à %2.</translation>
    </message>
    <message>
        <source>%1 has no walls to shelter behind.</source>
        <translation>%1 n’a pas de murs derrière lesquels s’abriter.</translation>
    </message>
    <message numerus="yes">
        <source>The walls of %1 shelter only %n unit(s).</source>
        <translation>
            <numerusform>Les murs de %1 n’abritent que %n unité.</numerusform>
            <numerusform>Les murs de %1 n’abritent que %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Reste sur place</translation>
    </message>
    <message>
        <source>Shelters behind the walls</source>
        <translation>S’abrite derrière les murs</translation>
    </message>
    <message>
        <source>Marches to %1</source>
        <translation>Marche vers %1</translation>
    </message>
    <message>
        <source>Choose the units to move, all from one army.</source>
        <translation>Choisissez les unités à transférer, toutes d’une même armée.</translation>
    </message>
    <message>
        <source>A new army needs at least one unit besides generals.</source>
        <translation>Une nouvelle armée doit avoir au moins une unité en plus des généraux.</translation>
    </message>
    <message>
        <source>Units can join only another army of their own in the same province.</source>
        <translation>Des unités ne peuvent rejoindre qu’une autre de leurs armées dans la même province.</translation>
    </message>
</context>
<context>
    <name>Pack</name>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>For the game master only</source>
        <translation>Pour le maître de jeu seul</translation>
    </message>
    <message>
        <source>For all players</source>
        <translation>Pour tous les joueurs</translation>
    </message>
    <message>
        <source>Choose at least one part to print.</source>
        <translation>Choisissez au moins une partie à imprimer.</translation>
    </message>
</context>
<context>
    <name>PackBattle</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>off the board</source>
        <translation>hors du plateau</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>arrives on turn %1</source>
        <translation>arrive au tour %1</translation>
    </message>
    <message>
        <source>in ambush</source>
        <translation>en embuscade</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>caché</translation>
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
        <translation>Écrire en un seul PDF tout ce qu’il faut pour une partie de convention.</translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation>Le fichier PDF à écrire.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>a4 or letter. By default, what is usual where you are.</source>
        <translation>a4 ou letter. Par défaut, le format habituel chez vous.</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>FORMAT</translation>
    </message>
    <message>
        <source>all, or some of: %1. By default, all but the counters.</source>
        <translation>all, ou certaines de&#xa0;: %1. Par défaut, tout sauf les pions.</translation>
    </message>
    <message>
        <source>A,B</source>
        <translation>A,B</translation>
    </message>
    <message>
        <source>In millimetres, if not that of your bases.</source>
        <translation>En millimètres, si ce n’est pas celle de vos socles.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>The name of the event.</source>
        <translation>Le nom de l’événement.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>The table&apos;s name or number.</source>
        <translation>Le nom ou le numéro de la table.</translation>
    </message>
    <message>
        <source>Who runs the game.</source>
        <translation>Qui anime la partie.</translation>
    </message>
    <message>
        <source>The time at which the game starts, as in 14:30.</source>
        <translation>L’heure du début de la partie, par exemple 14:30.</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>HEURE</translation>
    </message>
    <message>
        <source>The length of the slot. By default, 4.</source>
        <translation>La durée du créneau. Par défaut, 4.</translation>
    </message>
    <message>
        <source>How long your players take over a turn.</source>
        <translation>Le temps que vos joueurs mettent à jouer un tour.</translation>
    </message>
    <message>
        <source>The players, in the order of the scenario&apos;s commands.</source>
        <translation>Les joueurs, dans l’ordre des corps du scénario.</translation>
    </message>
    <message>
        <source>--%1 does not take %2. %3</source>
        <translation>--%1 n’accepte pas %2. %3</translation>
    </message>
    <message>
        <source>Give the file to write, as in --out pack.pdf.</source>
        <translation>Indiquez le fichier à écrire, par exemple --out pack.pdf.</translation>
    </message>
    <message numerus="yes">
        <source>--names gives more players than the scenario&apos;s %n command(s).</source>
        <translation>
            <numerusform>--names donne plus de joueurs que le scénario n’a de corps (%n).</numerusform>
            <numerusform>--names donne plus de joueurs que le scénario n’a de corps (%n).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote the pack for %1 to %2: %n page(s).</source>
        <translation>
            <numerusform>Le dossier de %1 a été écrit dans %2&#xa0;: %n page.</numerusform>
            <numerusform>Le dossier de %1 a été écrit dans %2&#xa0;: %n pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>--start takes a time such as 9:00 or 14:30, not %1.</source>
        <translation>--start attend une heure comme 9:00 ou 14:30, et non %1.</translation>
    </message>
    <message>
        <source>--hours takes a number from 0.25 to 24, not %1.</source>
        <translation>--hours attend un nombre de 0.25 à 24, et non %1.</translation>
    </message>
</context>
<context>
    <name>PackOptions</name>
    <message>
        <source>Table sign</source>
        <translation>Affiche de table</translation>
    </message>
    <message>
        <source>Game master&apos;s sheet</source>
        <translation>Fiche du maître de jeu</translation>
    </message>
    <message>
        <source>Set-up map</source>
        <translation>Plan de mise en place</translation>
    </message>
    <message>
        <source>Briefings</source>
        <translation>Briefings</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Aide de jeu</translation>
    </message>
    <message>
        <source>Sharing a side</source>
        <translation>Partager un camp</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>Feuilles d’armée</translation>
    </message>
    <message>
        <source>Turn and command track</source>
        <translation>Piste des tours et des ordres</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de marque</translation>
    </message>
    <message>
        <source>Packing list</source>
        <translation>Liste de matériel</translation>
    </message>
    <message>
        <source>Unit labels</source>
        <translation>Étiquettes d’unité</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pions</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>The pages could not be printed. Check the printer, or save them as a PDF.</source>
        <translation>Impossible d’imprimer les pages. Vérifiez l’imprimante, ou enregistrez-les en PDF.</translation>
    </message>
</context>
<context>
    <name>Period</name>
    <message>
        <source>Ancients</source>
        <translation>Antiquité</translation>
    </message>
    <message>
        <source>Medieval</source>
        <translation>Moyen Âge</translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation>Piques et mousquets</translation>
    </message>
    <message>
        <source>Napoleonic</source>
        <translation>Premier Empire</translation>
    </message>
    <message>
        <source>American Civil War</source>
        <translation>Guerre de Sécession</translation>
    </message>
    <message>
        <source>Second World War</source>
        <translation>Seconde Guerre mondiale</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Contemporain</translation>
    </message>
    <message>
        <source>Fantasy</source>
        <translation>Fantastique</translation>
    </message>
</context>
<context>
    <name>PickList</name>
    <message>
        <source>paint</source>
        <translation>peindre</translation>
    </message>
    <message>
        <source>base</source>
        <translation>socler</translation>
    </message>
    <message>
        <source>rebase</source>
        <translation>resocler</translation>
    </message>
    <message>
        <source>stands in</source>
        <translation>en remplacement</translation>
    </message>
    <message>
        <source>%1 to buy</source>
        <translation>%1 à acheter</translation>
    </message>
    <message>
        <source>%1 to paint</source>
        <translation>%1 à peindre</translation>
    </message>
    <message>
        <source>%1 to base</source>
        <translation>%1 à socler</translation>
    </message>
    <message>
        <source>%1 to rebase</source>
        <translation>%1 à resocler</translation>
    </message>
    <message>
        <source>all ready</source>
        <translation>tout est prêt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Socles</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>À faire</translation>
    </message>
    <message>
        <source>(not owned)</source>
        <translation>(non possédé)</translation>
    </message>
    <message>
        <source>buy</source>
        <translation>acheter</translation>
    </message>
    <message>
        <source>give the unit a troop class</source>
        <translation>donner une classe de troupe à l’unité</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n figure(s): %2.</source>
        <translation>
            <numerusform>%1 demande %n figurine&#xa0;: %2.</numerusform>
            <numerusform>%1 demande %n figurines&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scale is %1.</source>
        <translation>L’échelle est %1.</translation>
    </message>
    <message>
        <source>Where the list gives no figures for a unit, a usual number is assumed.</source>
        <translation>Quand la liste ne donne pas de figurines pour une unité, un nombre habituel est supposé.</translation>
    </message>
    <message numerus="yes">
        <source>Left out for want of a troop class: %n batch(es).</source>
        <translation>
            <numerusform>Omis faute de classe de troupe&#xa0;: %n lot.</numerusform>
            <numerusform>Omis faute de classe de troupe&#xa0;: %n lots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PieceCode</name>
    <message>
        <source>heavy infantry</source>
        <translation>Fantassins lourds</translation>
    </message>
    <message>
        <source>hoplites</source>
        <translation>Hoplites</translation>
    </message>
    <message>
        <source>phalangites</source>
        <translation>Phalangites</translation>
    </message>
    <message>
        <source>legionaries</source>
        <translation>Légionnaires</translation>
    </message>
    <message>
        <source>archers</source>
        <translation>Archers</translation>
    </message>
    <message>
        <source>light infantry</source>
        <translation>Fantassins légers</translation>
    </message>
    <message>
        <source>heavy cavalry</source>
        <translation>Cavaliers lourds</translation>
    </message>
    <message>
        <source>cataphracts</source>
        <translation>Cataphractaires</translation>
    </message>
    <message>
        <source>light cavalry</source>
        <translation>Cavaliers légers</translation>
    </message>
    <message>
        <source>chariots</source>
        <translation>Chars</translation>
    </message>
    <message>
        <source>Indian elephants</source>
        <translation>Éléphants d’Inde</translation>
    </message>
    <message>
        <source>African elephants</source>
        <translation>Éléphants d’Afrique</translation>
    </message>
    <message>
        <source>Scythed chariots</source>
        <translation>Chars à faux</translation>
    </message>
    <message>
        <source>Levy %1</source>
        <translation>%1 de levée</translation>
    </message>
    <message>
        <source>Average %1</source>
        <translation>%1 de rang moyen</translation>
    </message>
    <message>
        <source>Veteran %1</source>
        <translation>%1 vétérans</translation>
    </message>
    <message>
        <source>Timid %1</source>
        <translation>%1 timoré</translation>
    </message>
    <message>
        <source>Uninspired %1</source>
        <translation>%1 médiocre</translation>
    </message>
    <message>
        <source>Inspired %1</source>
        <translation>%1 inspiré</translation>
    </message>
    <message>
        <source>Brilliant %1</source>
        <translation>%1 brillant</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>Meneur</translation>
    </message>
    <message>
        <source>commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>%1 needs its quality in front, as in %2 or %3.</source>
        <translation>%1 doit être précédé de sa qualité, comme %2 ou %3.</translation>
    </message>
    <message>
        <source>unknown unit %1. A unit is V, A or L and then HI, HO, PH, LE, AR, LI, HC, CA, LC or CH; or IEL, AEL or SCH. A general is T, U, A, I or B and then C or L.</source>
        <translation>unité inconnue&#xa0;: %1. Une unité s’écrit V, A ou L puis HI, HO, PH, LE, AR, LI, HC, CA, LC ou CH&#xa0;; ou IEL, AEL ou SCH. Un général s’écrit T, U, A, I ou B puis C ou L.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>PlanChecks</name>
    <message>
        <source>A treasury holds from %L1 to %L2.</source>
        <translation>Un trésor contient de %L1 à %L2.</translation>
    </message>
    <message>
        <source>A unit costs from %L1 to %L2.</source>
        <translation>Une unité coûte de %L1 à %L2.</translation>
    </message>
    <message>
        <source>The limit on a kind of unit is from %L1 to %L2.</source>
        <translation>La limite d’un type d’unité va de %L1 à %L2.</translation>
    </message>
    <message>
        <source>Generals are not recruited. Make %1 a successor.</source>
        <translation>Les généraux ne se recrutent pas. Faites de %1 un successeur.</translation>
    </message>
    <message>
        <source>%1 needs a faction and a province.</source>
        <translation>%1 doit avoir une faction et une province.</translation>
    </message>
    <message>
        <source>An army has from %L1 to %L2 units.</source>
        <translation>Une armée compte de %L1 à %L2 unités.</translation>
    </message>
    <message>
        <source>%1 has a general among its units. List him with its generals.</source>
        <translation>%1 a un général parmi ses unités. Inscrivez-le avec ses généraux.</translation>
    </message>
    <message>
        <source>A name needs from 1 to %1 letters.</source>
        <translation>Un nom doit avoir de 1 à %1 lettres.</translation>
    </message>
    <message>
        <source>A campaign lasts from %L1 to %L2 years.</source>
        <translation>Une campagne dure de %L1 à %L2 ans.</translation>
    </message>
    <message>
        <source>The first year is from %1 to %2.</source>
        <translation>La première année va de %1 à %2.</translation>
    </message>
    <message>
        <source>A campaign has from %L1 to %L2 factions.</source>
        <translation>Une campagne compte de %L1 à %L2 factions.</translation>
    </message>
    <message>
        <source>A map has from %L1 to %L2 provinces.</source>
        <translation>Une carte compte de %L1 à %L2 provinces.</translation>
    </message>
    <message>
        <source>A map has from %L1 to %L2 routes.</source>
        <translation>Une carte compte de %L1 à %L2 routes.</translation>
    </message>
    <message>
        <source>A campaign starts with from %L1 to %L2 armies.</source>
        <translation>Une campagne commence avec %L1 à %L2 armées.</translation>
    </message>
    <message>
        <source>Two provinces cannot both be called %1.</source>
        <translation>Deux provinces ne peuvent pas s’appeler %1.</translation>
    </message>
    <message>
        <source>Two factions cannot both be called %1.</source>
        <translation>Deux factions ne peuvent pas s’appeler %1.</translation>
    </message>
    <message>
        <source>A province is worth from %L1 to %L2.</source>
        <translation>Une province vaut de %L1 à %L2.</translation>
    </message>
    <message>
        <source>Walls are from %L1 to %L2.</source>
        <translation>Les murs vont de %L1 à %L2.</translation>
    </message>
    <message>
        <source>Add provinces to the map: each faction needs one.</source>
        <translation>Ajoutez des provinces à la carte&#xa0;: il en faut une à chaque faction.</translation>
    </message>
    <message>
        <source>No routes lead from %1 to %2. Add one.</source>
        <translation>Aucune route ne mène de %1 à %2. Ajoutez-en une.</translation>
    </message>
    <message>
        <source>Give %1 a capital.</source>
        <translation>Donnez une capitale à %1.</translation>
    </message>
    <message>
        <source>%1 must own its capital, %2.</source>
        <translation>%1 doit posséder sa capitale, %2.</translation>
    </message>
    <message>
        <source>Give %1 an army.</source>
        <translation>Donnez une armée à %1.</translation>
    </message>
    <message>
        <source>Give %1 units, or remove it.</source>
        <translation>Donnez des unités à %1, ou supprimez-la.</translation>
    </message>
    <message>
        <source>The house rules are for %1, but the battles are fought under %2.</source>
        <translation>Les règles maison sont pour %1, mais les batailles se livrent avec %2.</translation>
    </message>
</context>
<context>
    <name>PlanEdits</name>
    <message>
        <source>Faction %1</source>
        <translation>Faction %1</translation>
    </message>
    <message>
        <source>A route needs two different provinces.</source>
        <translation>Une route doit relier deux provinces différentes.</translation>
    </message>
    <message>
        <source>The picture is over the limit of %1 MB. Save it smaller.</source>
        <translation>L’image dépasse la limite de %1 Mo. Enregistrez-la en plus petit.</translation>
    </message>
    <message>
        <source>A campaign has at most %1 factions.</source>
        <translation>Une campagne compte au plus %1 factions.</translation>
    </message>
    <message>
        <source>A campaign needs at least %1 factions.</source>
        <translation>Une campagne doit compter au moins %1 factions.</translation>
    </message>
    <message>
        <source>The list %1 has no units with a troop class.</source>
        <translation>La liste %1 n’a pas d’unité dotée d’une classe de troupe.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
</context>
<context>
    <name>PlanFile</name>
    <message>
        <source>this campaign needs a newer version of Muster.</source>
        <translation>cette campagne demande une version plus récente de Muster.</translation>
    </message>
    <message>
        <source>there is no such campaign or file. %1</source>
        <translation>cette campagne ou ce fichier n’existe pas. %1</translation>
    </message>
    <message>
        <source>%1 is over the limit of %L2.</source>
        <translation>%1 dépasse la limite de %L2.</translation>
    </message>
    <message>
        <source>the name %1 is used twice.</source>
        <translation>le nom %1 est utilisé deux fois.</translation>
    </message>
    <message>
        <source>nothing is called %1. %2</source>
        <translation>rien ne s’appelle %1. %2</translation>
    </message>
    <message>
        <source>a picture is the bytes of its file in base64. It is easier to add it in the campaign editor.</source>
        <translation>une image est donnée par les octets de son fichier en base64. Il est plus simple de l’ajouter dans l’éditeur de campagne.</translation>
    </message>
    <message>
        <source>Muster has no list %1, so give the faction&apos;s recruits. %2</source>
        <translation>Muster n’a pas de liste %1&#xa0;; indiquez donc les recrues de la faction. %2</translation>
    </message>
    <message>
        <source>a colour is written as in &quot;#b5352b&quot;.</source>
        <translation>une couleur s’écrit comme &quot;#b5352b&quot;.</translation>
    </message>
    <message>
        <source>the faction&apos;s list has no %1, so give the unit&apos;s class. %2</source>
        <translation>la liste de la faction ne contient pas %1&#xa0;; indiquez donc la classe de l’unité. %2</translation>
    </message>
</context>
<context>
    <name>PlayerCommands</name>
    <message>
        <source>two commands are called %1.</source>
        <translation>deux corps s’appellent %1.</translation>
    </message>
    <message>
        <source>the command %1 has no troops. Give it some, or remove it.</source>
        <translation>le corps %1 n’a pas de troupes. Donnez-lui-en, ou supprimez-le.</translation>
    </message>
</context>
<context>
    <name>PlayerSheets</name>
    <message>
        <source>Roster: %1</source>
        <translation>Feuille d’armée&#xa0;: %1</translation>
    </message>
    <message>
        <source>For this side only</source>
        <translation>Pour ce camp seul</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>What it can do</source>
        <translation>Ce qu’elle sait faire</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Run by %1</source>
        <translation>Animé par %1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Generals</source>
        <translation>Généraux</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Who commands what</source>
        <translation>Qui commande quoi</translation>
    </message>
    <message>
        <source>Several players on a side</source>
        <translation>Plusieurs joueurs dans un camp</translation>
    </message>
    <message>
        <source>These are Muster&apos;s suggestions, and no part of the rules. The first player listed for a side is its chief, unless you agree on another.</source>
        <translation>Ce sont des suggestions de Muster, qui ne font pas partie des règles. Le premier joueur cité d’un camp en est le général en chef, sauf accord contraire.</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Move only your own troops, and throw the dice for them.</source>
        <translation>Ne déplacez que vos propres troupes, et lancez leurs dés.</translation>
    </message>
    <message>
        <source>Keep your briefing to yourself. You may tell your own side what is in it.</source>
        <translation>Gardez votre briefing pour vous. Vous pouvez en dire le contenu à votre camp.</translation>
    </message>
    <message>
        <source>If you must leave, hand your troops and roster to the player beside you.</source>
        <translation>Si vous devez partir, confiez vos troupes et votre feuille à votre voisin.</translation>
    </message>
    <message>
        <source>The game master settles what the reference sheet does not.</source>
        <translation>Le maître de jeu tranche ce que l’aide de jeu ne règle pas.</translation>
    </message>
    <message>
        <source>Move a coin along each track.</source>
        <translation>Faites avancer une pièce de monnaie sur chaque piste.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Tick off each command when it has had its turn, so that nobody is passed over.</source>
        <translation>Cochez chaque corps quand il a joué, pour n’oublier personne.</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n heure</numerusform>
            <numerusform>%n heures</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 heures</translation>
    </message>
</context>
<context>
    <name>PlaytestReport</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 à %3)</translation>
    </message>
    <message numerus="yes">
        <source>Neither side is clearly ahead after %Ln battle(s).</source>
        <translation>
            <numerusform>Aucun camp ne mène nettement après %Ln bataille.</numerusform>
            <numerusform>Aucun camp ne mène nettement après %Ln batailles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won %2 of %Ln battle(s).</source>
        <translation>
            <numerusform>%1 a gagné %2 de %Ln bataille.</numerusform>
            <numerusform>%1 a gagné %2 des %Ln batailles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the game in %2, the field in %3; on average %4 of %5 units lost.</source>
        <translation>%1&#xa0;: la partie dans %2 des cas, le terrain dans %3&#xa0;; en moyenne %4 unités perdues sur %5.</translation>
    </message>
    <message>
        <source>Battles lasted %1 turns on average; %2 reached the turn limit and %3 were drawn.</source>
        <translation>Les batailles ont duré %1 tours en moyenne&#xa0;; %2 ont atteint la limite de tours et %3 ont été nulles.</translation>
    </message>
    <message>
        <source>%1 ended %2 points ahead on average, counting any handicap.</source>
        <translation>%1 a fini avec %2 points d’avance en moyenne, handicap compris.</translation>
    </message>
    <message>
        <source>Intervals are 95%. The computer played both sides, %1 against %2, from seed %3; people will differ.</source>
        <translation>Intervalles à 95 %. L’ordinateur a joué les deux camps, %1 contre %2, depuis la graine %3&#xa0;; des humains joueront autrement.</translation>
    </message>
    <message>
        <source>The strong commander had a thought of %L1, where his usual is %L2.</source>
        <translation>Le commandant fort pouvait essayer %L1 pas par tour, au lieu de %L2.</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>Land</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Col</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>Printemps %1</translation>
    </message>
    <message>
        <source>Summer %1</source>
        <translation>Été %1</translation>
    </message>
    <message>
        <source>Autumn %1</source>
        <translation>Automne %1</translation>
    </message>
    <message>
        <source>Winter %1</source>
        <translation>Hiver %1</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>the record is damaged: %1 cannot be read.</source>
        <translation>l’enregistrement est endommagé&#xa0;: %1 est illisible.</translation>
    </message>
    <message>
        <source>the record has been altered: entry %1 of its tape is against the rules or the dice.</source>
        <translation>l’enregistrement a été altéré&#xa0;: son entrée %1 contredit les règles ou les dés.</translation>
    </message>
    <message>
        <source>the record is damaged at byte %1 (%2).</source>
        <translation>l’enregistrement est endommagé à l’octet %1 (%2).</translation>
    </message>
    <message>
        <source>this is not a battle saved by Muster.</source>
        <translation>ce n’est pas une bataille enregistrée par Muster.</translation>
    </message>
    <message>
        <source>this battle was saved by a newer Muster. Upgrade to open it.</source>
        <translation>cette bataille a été enregistrée par un Muster plus récent. Mettez-le à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>the record has been damaged or altered: it does not match its checksum.</source>
        <translation>l’enregistrement a été endommagé ou altéré&#xa0;: il ne correspond pas à sa somme de contrôle.</translation>
    </message>
    <message>
        <source>%1, figures</source>
        <translation>%1, valeurs</translation>
    </message>
    <message>
        <source>%1, scenario</source>
        <translation>%1, scénario</translation>
    </message>
    <message>
        <source>the record has been altered: its result does not follow from its tape.</source>
        <translation>l’enregistrement a été altéré&#xa0;: son résultat ne découle pas de son déroulement.</translation>
    </message>
</context>
<context>
    <name>ReferenceSheet</name>
    <message>
        <source>%1: %2, in place of %3.</source>
        <translation>%1&#xa0;: %2, au lieu de %3.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Sequence of play</source>
        <translation>Séquence de jeu</translation>
    </message>
    <message>
        <source>Rules: %1. This summary is Muster&apos;s, and includes its rulings where they are silent.</source>
        <translation>Règles&#xa0;: %1. Ce résumé est de Muster et inclut ses arbitrages là où elles sont muettes.</translation>
    </message>
    <message>
        <source>Figures with no sign: %1</source>
        <translation>Valeurs sans signe&#xa0;: %1</translation>
    </message>
    <message>
        <source>A house rule.</source>
        <translation>Une règle maison.</translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>Play a saved battle again and print its log.</source>
        <translation>Rejouer une bataille enregistrée et afficher son journal.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>A battle saved by the window or by fight --record.</source>
        <translation>Une bataille enregistrée par la fenêtre ou par fight --record.</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>%1: the umpire&apos;s report, %2</source>
        <translation>%1&#xa0;: rapport de l’arbitre, %2</translation>
    </message>
    <message>
        <source>%1: report for %2, %3</source>
        <translation>%1&#xa0;: rapport pour %2, %3</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Battles to fight</source>
        <translation>Batailles à livrer</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>Traînards</translation>
    </message>
    <message>
        <source>Other armies in sight</source>
        <translation>Autres armées en vue</translation>
    </message>
    <message>
        <source>Provinces</source>
        <translation>Provinces</translation>
    </message>
    <message>
        <source>%1 is out of the campaign.</source>
        <translation>%1 n’est plus dans la campagne.</translation>
    </message>
    <message numerus="yes">
        <source>%3: %n province(s), prestige %L1, score %L2.</source>
        <translation>
            <numerusform>%3&#xa0;: %n province, prestige %L1, score %L2.</numerusform>
            <numerusform>%3&#xa0;: %n provinces, prestige %L1, score %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasury %L1, income %L2.</source>
        <translation>Trésor %L1, revenu %L2.</translation>
    </message>
    <message>
        <source>Allied with %1.</source>
        <translation>Alliance avec %1.</translation>
    </message>
    <message>
        <source>It offers you an alliance.</source>
        <translation>Cette faction vous offre une alliance.</translation>
    </message>
    <message>
        <source>%1: %2 attacks %3.</source>
        <translation>%1&#xa0;: %2 attaque %3.</translation>
    </message>
    <message>
        <source>News of %1</source>
        <translation>Nouvelles&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (%2) in %3, %4</source>
        <translation>%1 (%2), %3, %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Order: %1</source>
        <translation>Ordre&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is out of supply.</source>
        <translation>Elle n’est plus ravitaillée.</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, sous %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has besieged %2 for %n season(s).</source>
        <translation>
            <numerusform>%1 assiège %2 depuis %n saison.</numerusform>
            <numerusform>%1 assiège %2 depuis %n saisons.</numerusform>
        </translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>vétéran</translation>
    </message>
    <message>
        <source>levy</source>
        <translation>levée</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdue</translation>
    </message>
    <message>
        <source>straggling</source>
        <translation>dispersée</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>éprouvée</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n unit(s)</source>
        <translation>
            <numerusform>environ %n unité</numerusform>
            <numerusform>environ %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Ended with no winner</source>
        <translation>Finie sans vainqueur</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>%1: orders</source>
        <translation>%1&#xa0;: ordres</translation>
    </message>
    <message>
        <source>%1: battles</source>
        <translation>%1&#xa0;: batailles</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>%1 has no troops yet. Add some, or bring in an army.</source>
        <translation>%1 n’a pas encore de troupes. Ajoutez-en, ou faites venir une armée.</translation>
    </message>
    <message>
        <source>%1 has no general.</source>
        <translation>%1 n’a pas de général.</translation>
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
        <translation>%1 (socle %2)</translation>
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
        <translation>la feuille d’armée n’a pas de force.</translation>
    </message>
    <message>
        <source>the roster is over the limit of %1 units.</source>
        <translation>la feuille d’armée dépasse la limite de %1 unités.</translation>
    </message>
    <message>
        <source>its catalogue now gives other costs, so it keeps its own and is unchecked.</source>
        <translation>son catalogue donne maintenant d’autres coûts&#xa0;; elle garde les siens et n’est pas contrôlée.</translation>
    </message>
    <message>
        <source>the roster came without the limits of its catalogue, %1.</source>
        <translation>la feuille d’armée est venue sans les limites de son catalogue, %1.</translation>
    </message>
    <message>
        <source>%1 (%2 in all)</source>
        <translation>%1 (%2 en tout)</translation>
    </message>
    <message>
        <source>Difference from the roster&apos;s own total</source>
        <translation>Écart avec le total de la feuille d’armée</translation>
    </message>
    <message>
        <source>the roster says %1 %2, but its selections add up to %3. Muster shows %1.</source>
        <translation>la feuille d’armée indique %1 %2, mais ses choix totalisent %3. Muster affiche %1.</translation>
    </message>
    <message>
        <source>its catalogue now has other entries, so it keeps its own and is unchecked.</source>
        <translation>son catalogue a maintenant d’autres entrées&#xa0;; elle garde les siennes et n’est pas contrôlée.</translation>
    </message>
    <message>
        <source>this is a PDF, not a roster. Save the roster as a .ros or .rosz file and import that.</source>
        <translation>c’est un PDF, pas une feuille d’armée. Enregistrez-la en fichier .ros ou .rosz et importez celui-ci.</translation>
    </message>
    <message>
        <source>this is an army list, not a roster. Import it as a list.</source>
        <translation>c’est une liste d’armée, pas une feuille d’armée. Importez-la comme liste.</translation>
    </message>
    <message>
        <source>this is not a roster. Muster reads .ros and .rosz files, and armies that it saved.</source>
        <translation>ce n’est pas une feuille d’armée. Muster lit les fichiers .ros et .rosz, et les armées qu’il a enregistrées.</translation>
    </message>
    <message>
        <source>there is no roster here.</source>
        <translation>il n’y a pas de feuille d’armée ici.</translation>
    </message>
</context>
<context>
    <name>RuleSet</name>
    <message>
        <source>Unknown rules %1. %2</source>
        <translation>Règles inconnues&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>these house rules are for %1, not %2.</source>
        <translation>ces règles maison sont pour %1, et non pour %2.</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>List the rule sets, or show one&apos;s figures and where each comes from.</source>
        <translation>Lister les jeux de règles, ou montrer les valeurs de l’un d’eux et leur provenance.</translation>
    </message>
    <message>
        <source>SET</source>
        <translation>JEU</translation>
    </message>
    <message>
        <source>The id of a rule set.</source>
        <translation>L’identifiant d’un jeu de règles.</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
</context>
<context>
    <name>SavedBattles</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Saved on</source>
        <translation>Enregistrée</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>that battle is no longer in the archive.</source>
        <translation>cette bataille n’est plus dans l’archive.</translation>
    </message>
</context>
<context>
    <name>SavedScenarios</name>
    <message>
        <source>there is no such scenario or file. %1</source>
        <translation>ce scénario ou ce fichier n’existe pas. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>A scenario needs a title.</source>
        <translation>Un scénario doit avoir un titre.</translation>
    </message>
    <message>
        <source>You already have a scenario called %1.</source>
        <translation>Vous avez déjà un scénario nommé %1.</translation>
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
        <translation>ce scénario vient d’un Muster plus récent. Mettez Muster à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>there is no such scenario or file. %1</source>
        <translation>ce scénario ou ce fichier n’existe pas. %1</translation>
    </message>
</context>
<context>
    <name>ScenarioDocument</name>
    <message>
        <source>%1 is over the limit of %2 entries.</source>
        <translation>%1 dépasse la limite de %2 entrées.</translation>
    </message>
</context>
<context>
    <name>ScenarioFile</name>
    <message>
        <source>both sides are called %1.</source>
        <translation>les deux camps s’appellent %1.</translation>
    </message>
    <message>
        <source>there is no side %1. %2</source>
        <translation>il n’y a pas de camp %1. %2</translation>
    </message>
    <message>
        <source>a side needs at least one unit.</source>
        <translation>un camp doit avoir au moins une unité.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 a side.</source>
        <translation>%1 dépasse la limite de %2 par camp.</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 characters.</source>
        <translation>%1 doit avoir de 1 à %2 caractères.</translation>
    </message>
</context>
<context>
    <name>ScenarioSheet</name>
    <message>
        <source>the scenario has no side %1. %2</source>
        <translation>le scénario n’a pas de camp %1. %2</translation>
    </message>
    <message>
        <source>%1 has no piece %2. %3</source>
        <translation>%1 n’a pas de pièce %2. %3</translation>
    </message>
    <message>
        <source>this makes too many of %1: the scenario has %2, and other rows leave %3.</source>
        <translation>cela fait trop de %1&#xa0;: le scénario en a %2, et les autres lignes en laissent %3.</translation>
    </message>
</context>
<context>
    <name>ScenariosCommand</name>
    <message>
        <source>List the built-in scenarios.</source>
        <translation>Lister les scénarios intégrés.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n unit(s))</source>
        <translation>
            <numerusform>%1 (%n unité)</numerusform>
            <numerusform>%1 (%n unités)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
</context>
<context>
    <name>ScheduleCheck</name>
    <message>
        <source>%1 needs a time and a table.</source>
        <translation>%1 doit avoir un horaire et une table.</translation>
    </message>
    <message>
        <source>%1 needs %2, and %3 is only %4.</source>
        <translation>%1 demande %2, et %3 ne mesure que %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may overrun. There is time for %n turn(s), and %2 of playtests took more. Allow %3, or stop the game and score it.</source>
        <translation>
            <numerusform>%1 risque de déborder. Il y a le temps pour %n tour, et %2 des tests en ont pris plus. Prévoyez %3, ou arrêtez la partie et faites le décompte.</numerusform>
            <numerusform>%1 risque de déborder. Il y a le temps pour %n tours, et %2 des tests en ont pris plus. Prévoyez %3, ou arrêtez la partie et faites le décompte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 need %3 at once.</source>
        <translation>%1 et %2 ont besoin de %3 en même temps.</translation>
    </message>
    <message>
        <source>%1 and %2 both count on %3.</source>
        <translation>%1 et %2 comptent tous deux sur %3.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n other game(s)</source>
        <translation>
            <numerusform>%n autre partie</numerusform>
            <numerusform>%n autres parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 need the same figures at once, which leaves you %Ln figure(s) short (%2).</source>
        <translation>
            <numerusform>%1 demandent les mêmes figurines en même temps&#xa0;; il vous manque donc %Ln figurine (%2).</numerusform>
            <numerusform>%1 demandent les mêmes figurines en même temps&#xa0;; il vous manque donc %Ln figurines (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are on at once, so each needs its own figures.</source>
        <translation>%1 ont lieu en même temps&#xa0;: il faut des figurines pour chacune.</translation>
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
        <translation>TABLEAU</translation>
    </message>
    <message>
        <source>A CSV, xlsx or ods table with the columns side, unit, count and state, and a row for every piece that began the battle.</source>
        <translation>Un tableau CSV, xlsx ou ods avec les colonnes side, unit, count et state, et une ligne par pièce ayant commencé la bataille.</translation>
    </message>
    <message>
        <source>SIDE</source>
        <translation>CAMP</translation>
    </message>
    <message>
        <source>Score a tabletop game from a table of its pieces.</source>
        <translation>Faire le décompte d’une partie sur table d’après un tableau de ses pièces.</translation>
    </message>
    <message>
        <source>The rule set that was played; lost-battles if left out.</source>
        <translation>Les règles jouées&#xa0;; lost-battles par défaut.</translation>
    </message>
    <message>
        <source>SET</source>
        <translation>JEU</translation>
    </message>
    <message>
        <source>The scenario that was played. Pieces with no row are fresh.</source>
        <translation>Le scénario joué. Les pièces sans ligne sont fraîches.</translation>
    </message>
    <message>
        <source>SCENARIO</source>
        <translation>SCÉNARIO</translation>
    </message>
    <message>
        <source>The side that held the field, and so won by the rule book.</source>
        <translation>Le camp resté maître du terrain, donc vainqueur selon les règles.</translation>
    </message>
    <message>
        <source>The battle was drawn by the rule book.</source>
        <translation>La bataille a été nulle selon les règles.</translation>
    </message>
    <message>
        <source>A side holds an objective of the scenario, or one worth so many points. It may be repeated.</source>
        <translation>Un camp tient un objectif du scénario, ou un objectif valant tant de points. Peut être répété.</translation>
    </message>
    <message>
        <source>SIDE=NAME|POINTS</source>
        <translation>CAMP=NOM|POINTS</translation>
    </message>
    <message>
        <source>--objective takes SIDE=NAME or SIDE=POINTS, as in %1=10.</source>
        <translation>--objective attend CAMP=NOM ou CAMP=POINTS, par exemple %1=10.</translation>
    </message>
    <message>
        <source>Give its points, from 0 to %1.</source>
        <translation>Indiquez ses points, de 0 à %1.</translation>
    </message>
    <message>
        <source>there is no objective %1 still to be held. %2</source>
        <translation>il ne reste pas d’objectif %1 à attribuer. %2</translation>
    </message>
    <message>
        <source>The objectives are over the limit of %1.</source>
        <translation>Les objectifs dépassent la limite de %1.</translation>
    </message>
    <message>
        <source>Give --field or --drawn, and not both.</source>
        <translation>Indiquez --field ou --drawn, mais pas les deux.</translation>
    </message>
    <message>
        <source>Give --scenario or --rules, and not both.</source>
        <translation>Indiquez --scenario ou --rules, mais pas les deux.</translation>
    </message>
</context>
<context>
    <name>ScorePage</name>
    <message>
        <source>Points for %1</source>
        <translation>Points pour %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>The enemy&apos;s losses, from above</source>
        <translation>Les pertes de l’ennemi, ci-dessus</translation>
    </message>
    <message numerus="yes">
        <source>Winning by the rules: %n point(s)</source>
        <translation>
            <numerusform>Victoire selon les règles&#xa0;: %n point</numerusform>
            <numerusform>Victoire selon les règles&#xa0;: %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding %1: %n point(s)</source>
        <translation>
            <numerusform>Tenir %1&#xa0;: %n point</numerusform>
            <numerusform>Tenir %1&#xa0;: %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Holds the field</source>
        <translation>Garde le terrain</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 à partir de %2</translation>
    </message>
    <message>
        <source>The higher total wins the game. By its margin the victory is %1.</source>
        <translation>Le total le plus élevé gagne la partie. Selon l’écart, la victoire est %1.</translation>
    </message>
    <message>
        <source>A unit is spent if it is shaken, suppressed or down to half its strength, and shattered if it is destroyed.</source>
        <translation>Une unité est épuisée si elle est ébranlée, neutralisée ou réduite à la moitié de sa force, et anéantie si elle est détruite.</translation>
    </message>
    <message numerus="yes">
        <source>The score sheet decides the game, and gives %1 a handicap of %n point(s).</source>
        <translation>
            <numerusform>La feuille de marque décide de la partie, et donne à %1 un handicap de %n point.</numerusform>
            <numerusform>La feuille de marque décide de la partie, et donne à %1 un handicap de %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the end, tick the state of each piece that is not fresh. The enemy scores the number beside the box. A general who was killed goes in the last column.</source>
        <translation>À la fin, cochez l’état de chaque pièce qui n’est pas fraîche. L’ennemi marque le nombre voisin de la case. Un général tué va dans la dernière colonne.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>If winning by the rules still leaves a side behind on losses, it gets enough to lead by %n point(s). In a draw, level the two. Then add the rest.</source>
        <translation>
            <numerusform>Si la victoire selon les règles laisse un camp derrière aux pertes, il reçoit de quoi mener de %n point. En cas de partie nulle, égalisez les deux. Ajoutez ensuite le reste.</numerusform>
            <numerusform>Si la victoire selon les règles laisse un camp derrière aux pertes, il reçoit de quoi mener de %n points. En cas de partie nulle, égalisez les deux. Ajoutez ensuite le reste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, at %2, is worth %n point(s) to the side with more units in its ring at the end.</source>
        <translation>
            <numerusform>%1, en %2, vaut %n point au camp qui a le plus d’unités dans son cercle à la fin.</numerusform>
            <numerusform>%1, en %2, vaut %n points au camp qui a le plus d’unités dans son cercle à la fin.</numerusform>
        </translation>
    </message>
    <message>
        <source>The points are for each stand, and a unit has the number in brackets. Write in the boxes how many are in each state.</source>
        <translation>Les points valent par socle, dont le nombre est entre parenthèses. Inscrivez dans les cases combien sont dans chaque état.</translation>
    </message>
</context>
<context>
    <name>ScoreReport</name>
    <message>
        <source>Neither side is recorded as holding the field.</source>
        <translation>Aucun camp n’est noté comme maître du terrain.</translation>
    </message>
    <message>
        <source>no handicap</source>
        <translation>pas de handicap</translation>
    </message>
    <message>
        <source>handicap %1 to %2</source>
        <translation>handicap de %1 pour %2</translation>
    </message>
    <message>
        <source>Margin %1; fighting values %2 and %3; %4.</source>
        <translation>Écart de %1&#xa0;; valeurs de combat %2 et %3&#xa0;; %4.</translation>
    </message>
    <message>
        <source>Enemy shattered</source>
        <translation>Ennemis anéantis</translation>
    </message>
    <message>
        <source>Shattered</source>
        <translation>Anéantie</translation>
    </message>
    <message>
        <source>Enemy routed</source>
        <translation>Ennemis en déroute</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>En déroute</translation>
    </message>
    <message>
        <source>Enemy withdrawn</source>
        <translation>Ennemis retirés</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirée</translation>
    </message>
    <message>
        <source>Enemy spent</source>
        <translation>Ennemis épuisés</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Épuisée</translation>
    </message>
    <message>
        <source>Enemy generals killed</source>
        <translation>Généraux ennemis tués</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Tué</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Holding the field</source>
        <translation>Maîtrise du terrain</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>This would have done it: %1.</source>
        <translation>Ceci aurait suffi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message numerus="yes">
        <source>That would have taken at least %n turn(s) of fortune. The greatest: %1.</source>
        <translation>
            <numerusform>Il aurait fallu au moins %n coup du sort. Le plus grand&#xa0;: %1.</numerusform>
            <numerusform>Il aurait fallu au moins %n coups du sort. Les plus grands&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>One turn of fortune for every piece would not have been enough.</source>
        <translation>Un coup du sort pour chaque pièce n’aurait pas suffi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needed %n more point(s) to win.</source>
        <translation>
            <numerusform>Il manquait %n point à %1 pour gagner.</numerusform>
            <numerusform>Il manquait %n points à %1 pour gagner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n more point(s) for %1 it would be a draw.</source>
        <translation>
            <numerusform>Avec %n point de plus pour %1, la partie serait nulle.</numerusform>
            <numerusform>Avec %n points de plus pour %1, la partie serait nulle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n more point(s) for %1 it would be %2 for %3.</source>
        <translation>
            <numerusform>Avec %n point de plus pour %1, ce serait %2 pour %3.</numerusform>
            <numerusform>Avec %n points de plus pour %1, ce serait %2 pour %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without the handicap it would be %1 for %2, by %3.</source>
        <translation>Sans le handicap, ce serait %1 pour %2, de %3.</translation>
    </message>
    <message>
        <source>Without the handicap it would be a draw.</source>
        <translation>Sans le handicap, la partie serait nulle.</translation>
    </message>
    <message>
        <source>%1 x %2</source>
        <translation>%1 x %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n point(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n point</numerusform>
            <numerusform>%1&#xa0;: %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Own army: %1.</source>
        <translation>Sa propre armée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Points for</source>
        <translation>Points pour</translation>
    </message>
    <message>
        <source>What would have changed the verdict</source>
        <translation>Ce qui aurait changé le verdict</translation>
    </message>
    <message>
        <source>Objectives held</source>
        <translation>Objectifs tenus</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>Holding %1 would have won it for %2.</source>
        <translation>Tenir %1 aurait donné la victoire à %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s), is held by %2.</source>
        <translation>
            <numerusform>%1, %n point, est tenu par %2.</numerusform>
            <numerusform>%1, %n points, est tenu par %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s), is held by neither side.</source>
        <translation>
            <numerusform>%1, %n point, n’est tenu par aucun camp.</numerusform>
            <numerusform>%1, %n points, n’est tenu par aucun camp.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding the field would have won it for %1.</source>
        <translation>Garder le terrain aurait donné la victoire à %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 and not %3, %n point(s)</source>
        <translation>
            <numerusform>%1 %2 et non %3, %n point</numerusform>
            <numerusform>%1 %2 et non %3, %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>%1 v %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Objectif %1</translation>
    </message>
</context>
<context>
    <name>ScoreSheets</name>
    <message>
        <source>Both sides are called %1.</source>
        <translation>Les deux camps s’appellent %1.</translation>
    </message>
    <message>
        <source>the army has no units.</source>
        <translation>l’armée n’a pas d’unités.</translation>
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
        <translation>nulle</translation>
    </message>
    <message>
        <source>narrow</source>
        <translation>courte</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>nette</translation>
    </message>
    <message>
        <source>major</source>
        <translation>majeure</translation>
    </message>
    <message>
        <source>stunning</source>
        <translation>écrasante</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>sauf</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>fraîche</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>épuisée</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>retirée</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>shattered</source>
        <translation>anéantie</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>éliminé</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>une partie nulle</translation>
    </message>
    <message>
        <source>a narrow victory</source>
        <translation>une courte victoire</translation>
    </message>
    <message>
        <source>a clear victory</source>
        <translation>une nette victoire</translation>
    </message>
    <message>
        <source>a major victory</source>
        <translation>une victoire majeure</translation>
    </message>
    <message>
        <source>a stunning victory</source>
        <translation>une victoire écrasante</translation>
    </message>
    <message>
        <source>The game is drawn, %1 to %2.</source>
        <translation>La partie est nulle, %1 à %2.</translation>
    </message>
    <message>
        <source>The game goes to %1, %2 to %3: %4.</source>
        <translation>La partie revient à %1, %2 à %3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>The field is held by %1.</source>
        <translation>Le terrain reste à %1.</translation>
    </message>
    <message>
        <source>Neither army holds the field alone.</source>
        <translation>Aucune armée n’est seule maîtresse du terrain.</translation>
    </message>
</context>
<context>
    <name>Scutarii</name>
    <message>
        <source>a unit cannot be both %1 and %2.</source>
        <translation>une unité ne peut pas être à la fois %1 et %2.</translation>
    </message>
    <message>
        <source>a unit with more hits than its morale is destroyed already.</source>
        <translation>une unité qui a plus de touches que de moral est déjà détruite.</translation>
    </message>
    <message>
        <source>Attack dice</source>
        <translation>Dés d’attaque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Morale factor</source>
        <translation>Facteur de moral</translation>
    </message>
    <message>
        <source>Missile dice</source>
        <translation>Dés de tir</translation>
    </message>
    <message>
        <source>Hits taken already</source>
        <translation>Touches déjà subies</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Socles</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Médiocre</translation>
    </message>
    <message>
        <source>In open order</source>
        <translation>En ordre lâche</translation>
    </message>
    <message>
        <source>In close order</source>
        <translation>En ordre serré</translation>
    </message>
    <message>
        <source>Disorganised</source>
        <translation>Désorganisée</translation>
    </message>
    <message>
        <source>Enthusiastic</source>
        <translation>Enthousiaste</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>À la charge</translation>
    </message>
    <message>
        <source>Throwing pila</source>
        <translation>Lance des pila</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>En position haute</translation>
    </message>
    <message>
        <source>On the enemy&apos;s flank</source>
        <translation>Sur le flanc de l’ennemi</translation>
    </message>
    <message>
        <source>Any other foot</source>
        <translation>Autres piétons</translation>
    </message>
    <message>
        <source>these troops cannot shoot.</source>
        <translation>ces troupes ne peuvent pas tirer.</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>debout</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruite</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>en mêlée</translation>
    </message>
    <message>
        <source>in open order</source>
        <translation>en ordre lâche</translation>
    </message>
    <message>
        <source>disorganised</source>
        <translation>désorganisée</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>ébranlée</translation>
    </message>
    <message>
        <source>routing</source>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>enthusiastic</source>
        <translation>enthousiaste</translation>
    </message>
    <message>
        <source>must test its morale</source>
        <translation>doit tester son moral</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>élite</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>médiocre</translation>
    </message>
    <message>
        <source>%1 morale</source>
        <translation>%1 de moral</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pouces</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Serré</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Lâche</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Starts disorganised</source>
        <translation>Commence désorganisée</translation>
    </message>
    <message>
        <source>Initiative every turn</source>
        <translation>Initiative à chaque tour</translation>
    </message>
    <message>
        <source>give either &quot;first&quot;, for the first turn, or &quot;initiative&quot;, for every turn.</source>
        <translation>indiquez soit &quot;first&quot;, pour le premier tour, soit &quot;initiative&quot;, pour chaque tour.</translation>
    </message>
    <message>
        <source>%1 stands in water. Move it, or lay a ford there.</source>
        <translation>%1 est dans l’eau. Déplacez l’unité, ou placez-y un gué.</translation>
    </message>
</context>
<context>
    <name>ScutariiGuide</name>
    <message>
        <source>The higher d10 has the initiative, and chooses to go first or second.</source>
        <translation>Le d10 le plus élevé a l’initiative et choisit de jouer en premier ou en second.</translation>
    </message>
    <message>
        <source>The first army tests its morale and rallies.</source>
        <translation>La première armée teste son moral et se rallie.</translation>
    </message>
    <message>
        <source>It moves, charges and shoots. The other army then shoots in defence.</source>
        <translation>Elle bouge, charge et tire. L’autre armée tire ensuite en défense.</translation>
    </message>
    <message>
        <source>Both fight every melee.</source>
        <translation>Les deux résolvent toutes les mêlées.</translation>
    </message>
    <message>
        <source>Steps 2 to 4 again, for the second army.</source>
        <translation>Reprenez les étapes 2 à 4 pour la seconde armée.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>50 paces are an inch. No corner may travel further than the move. Stop %1 paces short of an enemy ahead, unless you charge.</source>
        <translation>50 pas font un pouce. Aucun coin ne peut parcourir plus que le mouvement. Arrêtez-vous à %1 pas d’un ennemi de face, sauf pour charger.</translation>
    </message>
    <message>
        <source>A charge goes within 45° of the front, and squares up. Shaken units do not charge. Open order may evade a full move, and is disorganised by it; so is a charger who meets nobody.</source>
        <translation>Une charge part à moins de 45° du front et s’aligne. Les unités ébranlées ne chargent pas. L’ordre lâche peut esquiver d’un mouvement entier, ce qui le désorganise&#xa0;; de même pour un chargeur qui ne rencontre personne.</translation>
    </message>
    <message>
        <source>Drilled units change between open and close order for half a move. Open order passes through friends.</source>
        <translation>Les unités entraînées passent de l’ordre lâche à l’ordre serré, ou l’inverse, pour un demi-mouvement. L’ordre lâche traverse ses amis.</translation>
    </message>
    <message>
        <source>Bad ground disorganises all but open-order foot, and so does an enemy who terrifies. Order returns after a move spent still, %1 paces from the enemy.</source>
        <translation>Le mauvais terrain désorganise tous sauf les piétons en ordre lâche, tout comme un ennemi qui terrifie. L’ordre revient après un mouvement passé immobile, à %1 pas de l’ennemi.</translation>
    </message>
    <message>
        <source>Shooting and melee</source>
        <translation>Tir et mêlée</translation>
    </message>
    <message>
        <source>Throw a d10 for each attack or missile die, or half as many, rounded up, if disorganised. Each die above the enemy&apos;s defence is a hit. A unit with more hits than its morale is destroyed.</source>
        <translation>Lancez un d10 par dé d’attaque ou de tir, ou la moitié, arrondie au-dessus, si l’unité est désorganisée. Chaque dé supérieur à la défense ennemie est une touche. Une unité qui a plus de touches que de moral est détruite.</translation>
    </message>
    <message>
        <source>Shoot to the front, and not into or out of a melee, except at a charger. Open order saves each missile hit on %1 or more.</source>
        <translation>Tirez de face, et jamais vers ou depuis une mêlée, sauf sur un chargeur. L’ordre lâche annule chaque touche de tir sur %1 ou plus.</translation>
    </message>
    <message>
        <source>In melee, elite troops add %1 to each die and poor troops take it off.</source>
        <translation>En mêlée, les troupes d’élite ajoutent %1 à chaque dé et les médiocres le retranchent.</translation>
    </message>
    <message>
        <source>More dice: %1 for each overlap, %2 for pila in the first melee against foot, %3 if enthusiastic.</source>
        <translation>Dés en plus&#xa0;: %1 par débordement, %2 pour les pila à la première mêlée contre des piétons, %3 en cas d’enthousiasme.</translation>
    </message>
    <message>
        <source>Defence: %1 uphill, %2 against the flank or rear, %3 in open order against close.</source>
        <translation>Défense&#xa0;: %1 en position haute, %2 de flanc ou à revers, %3 en ordre lâche contre l’ordre serré.</translation>
    </message>
    <message>
        <source>Deal melee hits evenly down a file of ordered, close units within %1 paces of each other.</source>
        <translation>Répartissez également les touches de mêlée sur une file d’unités serrées et organisées, à moins de %1 pas les unes des autres.</translation>
    </message>
    <message>
        <source>Romans are never overlapped and never share hits. As its move, a Roman unit may relieve the one fighting in front of it.</source>
        <translation>Les Romains ne sont jamais débordés et ne partagent pas les touches. Pour son mouvement, une unité romaine peut relever celle qui combat devant elle.</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Test a unit that has been hit since its last test, or has seen a friend rout within %1 paces.</source>
        <translation>Testez une unité touchée depuis son dernier test, ou qui a vu un ami partir en déroute à moins de %1 pas.</translation>
    </message>
    <message>
        <source>It passes on a d10 no higher than its morale less its hits, %1 near routers and %2 within %3 paces of a general.</source>
        <translation>Elle réussit avec un d10 au plus égal à son moral moins ses touches, %1 près de fuyards et %2 à moins de %3 pas d’un général.</translation>
    </message>
    <message>
        <source>Failure shakes it. It routs if it fails by %1 or was shaken already, and flees a full move at once and in each morale phase.</source>
        <translation>Un échec l’ébranle. Elle déroute si elle échoue de %1 ou était déjà ébranlée, et fuit d’un mouvement entier aussitôt et à chaque phase de moral.</translation>
    </message>
    <message>
        <source>Passing on %1 or less makes it enthusiastic: it must advance until it is next hit.</source>
        <translation>Réussir sur %1 ou moins la rend enthousiaste&#xa0;: elle doit avancer jusqu’à sa prochaine touche.</translation>
    </message>
    <message>
        <source>A general moves %1 paces. A shaken or routing unit near him, and out of melee, rallies by passing a test.</source>
        <translation>Un général bouge de %1 pas. Une unité ébranlée ou en déroute près de lui, hors mêlée, se rallie en réussissant un test.</translation>
    </message>
    <message>
        <source>An army leaves the field when %1% of its points are routing, fled or destroyed.</source>
        <translation>Une armée quitte le champ de bataille quand %1 % de ses points sont en déroute, enfuis ou détruits.</translation>
    </message>
    <message>
        <source>%1 has the initiative in every turn.</source>
        <translation>%1 a l’initiative à chaque tour.</translation>
    </message>
    <message>
        <source>%1 has the initiative in the first turn.</source>
        <translation>%1 a l’initiative au premier tour.</translation>
    </message>
    <message>
        <source>A side has one initiative die. Its players take it in turns to throw, and the chief chooses to go first or second.</source>
        <translation>Un camp a un seul dé d’initiative. Ses joueurs le lancent à tour de rôle, et le général en chef choisit de jouer en premier ou en second.</translation>
    </message>
    <message>
        <source>Take morale tests together, from one flank to the other: a rout spreads from one command to the next.</source>
        <translation>Faites les tests de moral ensemble, d’un flanc à l’autre&#xa0;: une déroute se propage d’un corps au suivant.</translation>
    </message>
    <message>
        <source>All of a side&apos;s players then move and shoot at the same time, and each fights his melees with the player opposite.</source>
        <translation>Tous les joueurs d’un camp bougent et tirent ensuite en même temps, et chacun résout ses mêlées avec le joueur d’en face.</translation>
    </message>
    <message>
        <source>A general steadies and rallies any friendly unit in reach, and units of different commands overlap and support each other.</source>
        <translation>Un général raffermit et rallie toute unité amie à sa portée, et des unités de corps différents débordent et se soutiennent ensemble.</translation>
    </message>
    <message>
        <source>Points lost count against the whole army.</source>
        <translation>Les points perdus comptent pour toute l’armée.</translation>
    </message>
    <message>
        <source>Markers for shaken, routing, disorganised and enthusiastic units</source>
        <translation>Des marqueurs pour les unités ébranlées, en déroute, désorganisées et enthousiastes</translation>
    </message>
    <message>
        <source>Moves %1 paces. Steadies and rallies within %2.</source>
        <translation>Bouge de %1 pas. Raffermit et rallie à moins de %2.</translation>
    </message>
    <message>
        <source>Move %1, attack %2, defence %3, morale %4.</source>
        <translation>Mouvement %1, attaque %2, défense %3, moral %4.</translation>
    </message>
    <message>
        <source>Missiles %1, range %2.</source>
        <translation>Tir %1, portée %2.</translation>
    </message>
    <message>
        <source>Elite.</source>
        <translation>Élite.</translation>
    </message>
    <message>
        <source>Poor.</source>
        <translation>Médiocre.</translation>
    </message>
    <message>
        <source>Open order.</source>
        <translation>Ordre lâche.</translation>
    </message>
    <message>
        <source>Two bases: double the dice, and two hits count as one in tests.</source>
        <translation>Deux socles&#xa0;: dés doublés, et deux touches comptent pour une aux tests.</translation>
    </message>
    <message>
        <source>Tick a box for each hit. A unit tests against the boxes left, and is destroyed by a hit for which it has no box. Distances are in paces.</source>
        <translation>Cochez une case par touche. Une unité teste contre ses cases restantes, et est détruite par une touche pour laquelle elle n’a plus de case. Distances en pas.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Move and shoot</source>
        <translation>Bouger et tirer</translation>
    </message>
    <message>
        <source>Defensive shooting</source>
        <translation>Tir défensif</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Again, for the other army</source>
        <translation>De même pour l’autre armée</translation>
    </message>
    <message>
        <source>%1 ten-sided dice</source>
        <translation>%1 dés à dix faces</translation>
    </message>
</context>
<context>
    <name>ScutariiWording</name>
    <message>
        <source>%1 die</source>
        <translation>%1 dé</translation>
    </message>
    <message>
        <source>%1 dice</source>
        <translation>%1 dés</translation>
    </message>
    <message>
        <source>%1 for overlapping</source>
        <translation>%1 pour le débordement</translation>
    </message>
    <message>
        <source>%1 for pila</source>
        <translation>%1 pour les pila</translation>
    </message>
    <message>
        <source>%1 for charging</source>
        <translation>%1 pour la charge</translation>
    </message>
    <message>
        <source>%1 for enthusiasm</source>
        <translation>%1 pour l’enthousiasme</translation>
    </message>
    <message>
        <source>%1 for being disorganised</source>
        <translation>%1 pour la désorganisation</translation>
    </message>
    <message>
        <source>%1 for fighting others too</source>
        <translation>%1 pour ses autres adversaires</translation>
    </message>
    <message>
        <source>%1 a die for being elite</source>
        <translation>%1 par dé pour l’élite</translation>
    </message>
    <message>
        <source>%1 a die for being poor</source>
        <translation>%1 par dé pour des troupes médiocres</translation>
    </message>
    <message>
        <source>defence %1 uphill</source>
        <translation>défense %1 en position haute</translation>
    </message>
    <message>
        <source>defence %1 in flank or rear</source>
        <translation>défense %1 de flanc ou à revers</translation>
    </message>
    <message>
        <source>defence %1 in open order</source>
        <translation>défense %1 en ordre lâche</translation>
    </message>
    <message>
        <source>%1 for hits</source>
        <translation>%1 pour les touches</translation>
    </message>
    <message>
        <source>%1 near routers</source>
        <translation>%1 près de fuyards</translation>
    </message>
    <message>
        <source>%1 near a general</source>
        <translation>%1 près d’un général</translation>
    </message>
    <message>
        <source>needing %1 or more</source>
        <translation>il faut %1 ou plus</translation>
    </message>
    <message>
        <source>no hits</source>
        <translation>aucune touche</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>rolls %1 (%2): %3</source>
        <translation>obtient %1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>morale %1</source>
        <translation>moral %1</translation>
    </message>
    <message>
        <source>rolls %1 against %2 (%3)</source>
        <translation>obtient %1 contre %2 (%3)</translation>
    </message>
    <message>
        <source>%1 %2 and holds.</source>
        <translation>%1 %2 et tient.</translation>
    </message>
    <message>
        <source>%1 %2 and is enthusiastic.</source>
        <translation>%1 %2 et s’enthousiasme.</translation>
    </message>
    <message>
        <source>%1 %2 and is shaken.</source>
        <translation>%1 %2 et vacille.</translation>
    </message>
    <message>
        <source>%1 %2 and routs.</source>
        <translation>%1 %2 et part en déroute.</translation>
    </message>
    <message>
        <source>%1 flees %2.</source>
        <translation>%1 fuit sur %2.</translation>
    </message>
    <message>
        <source>%1 flees from the field.</source>
        <translation>%1 fuit le champ de bataille.</translation>
    </message>
    <message>
        <source>%1 has nowhere to run, and is destroyed.</source>
        <translation>%1 n’a nulle part où fuir&#xa0;; l’unité est détruite.</translation>
    </message>
    <message>
        <source>%1 %2 and is rallied by %3.</source>
        <translation>%1 %2, et %3 rallie l’unité.</translation>
    </message>
    <message>
        <source>%1 %2, and %3 cannot rally it.</source>
        <translation>%1 %2, et %3 ne peut pas rallier l’unité.</translation>
    </message>
    <message>
        <source>%1 goes into open order.</source>
        <translation>%1 passe en ordre lâche.</translation>
    </message>
    <message>
        <source>%1 goes into close order.</source>
        <translation>%1 passe en ordre serré.</translation>
    </message>
    <message>
        <source>%1 is disorganised by bad ground.</source>
        <translation>Le mauvais terrain désorganise %1.</translation>
    </message>
    <message>
        <source>%1 has kept still, and recovers its order.</source>
        <translation>%1 n’a pas bougé et se réorganise.</translation>
    </message>
    <message>
        <source>%1 relieves %2, which passes to the rear.</source>
        <translation>%1 relève %2, qui passe à l’arrière.</translation>
    </message>
    <message>
        <source>%1 has its blood up, and makes for %2.</source>
        <translation>%1 s’enflamme et marche sur %2.</translation>
    </message>
    <message>
        <source>%1 joins %2.</source>
        <translation>%1 rejoint %2.</translation>
    </message>
    <message>
        <source>%1 escapes to %2.</source>
        <translation>%1 s’échappe en %2.</translation>
    </message>
    <message>
        <source>%1 charges %2.</source>
        <translation>%1 charge %2.</translation>
    </message>
    <message>
        <source>%1 charges %2 in the flank.</source>
        <translation>%1 charge %2 de flanc.</translation>
    </message>
    <message>
        <source>%1 charges %2 in the rear.</source>
        <translation>%1 charge %2 à revers.</translation>
    </message>
    <message>
        <source>%1 also meets %2.</source>
        <translation>%1 rencontre aussi %2.</translation>
    </message>
    <message>
        <source>%1 evades %2, and is disorganised.</source>
        <translation>%1 esquive %2 et se désorganise.</translation>
    </message>
    <message>
        <source>%1 meets nobody, and is disorganised.</source>
        <translation>%1 ne rencontre personne et se désorganise.</translation>
    </message>
    <message>
        <source>%1 is terrified of %2, and is disorganised.</source>
        <translation>%1 prend peur devant %2 et se désorganise.</translation>
    </message>
    <message>
        <source>%1 is cut down as it flees.</source>
        <translation>%1 se fait tailler en pièces dans sa fuite.</translation>
    </message>
    <message>
        <source>The initiative die for %1 shows %2.</source>
        <translation>Le dé d’initiative de %1 donne %2.</translation>
    </message>
    <message>
        <source>The army of %1 has the initiative, and will move first.</source>
        <translation>%1&#xa0;: l’armée a l’initiative et bougera la première.</translation>
    </message>
    <message>
        <source>The army of %1 has the initiative, and will move second.</source>
        <translation>%1&#xa0;: l’armée a l’initiative et bougera la seconde.</translation>
    </message>
    <message>
        <source>%1 shoots at %2 and %3.</source>
        <translation>%1 tire sur %2 et %3.</translation>
    </message>
    <message>
        <source>%1 shoots in defence at %2 and %3.</source>
        <translation>%1 tire en défense sur %2 et %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in open order, rolls %2 (needing %3 or more) and saves %n hit(s).</source>
        <translation>
            <numerusform>%1 est en ordre lâche, obtient %2 (il faut %3 ou plus) et annule %n touche.</numerusform>
            <numerusform>%1 est en ordre lâche, obtient %2 (il faut %3 ou plus) et annule %n touches.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fights %2 and %3.</source>
        <translation>%1 combat %2 et %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s), making %2.</source>
        <translation>
            <numerusform>%1 subit %n touche, soit %2.</numerusform>
            <numerusform>%1 subit %n touches, soit %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s) for %2 in front of it, making %3.</source>
        <translation>
            <numerusform>%1 subit %n touche pour %2 qui est devant, soit %3.</numerusform>
            <numerusform>%1 subit %n touches pour %2 qui est devant, soit %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no longer enthusiastic.</source>
        <translation>%1 n’est plus enthousiaste.</translation>
    </message>
    <message>
        <source>%1 has more hits than its morale, and is destroyed.</source>
        <translation>%1 a plus de touches que de moral&#xa0;; l’unité est détruite.</translation>
    </message>
    <message>
        <source>The army of %1 has %2 of its %3 points routed or destroyed, and leaves the field.</source>
        <translation>%1&#xa0;: l’armée a %2 de ses %3 points en déroute ou détruits, et quitte le champ de bataille.</translation>
    </message>
    <message>
        <source>At nightfall the army of %1 has %2 of its %3 points routed or destroyed.</source>
        <translation>%1&#xa0;: à la nuit, l’armée a %2 de ses %3 points en déroute ou détruits.</translation>
    </message>
    <message numerus="yes">
        <source>%n pace(s)</source>
        <translation>
            <numerusform>%n pas</numerusform>
            <numerusform>%n pas</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Morale of %1</source>
        <translation>Moral&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moves by %1</source>
        <translation>Mouvements&#xa0;: %1</translation>
    </message>
    <message>
        <source>Shooting by %1</source>
        <translation>Tirs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Defensive fire by %1</source>
        <translation>Tir défensif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>End of the turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>You have the initiative. The army that moves first also tests its morale first.</source>
        <translation>Vous avez l’initiative. L’armée qui bouge la première teste aussi son moral la première.</translation>
    </message>
    <message>
        <source>Drag a unit to move it, or click it and then an enemy to charge. Pick Romans who stand behind a melee to relieve the line. Drop a general on a unit to join it.</source>
        <translation>Glissez une unité pour la déplacer, ou cliquez sur elle puis sur un ennemi pour charger. Choisissez des Romains derrière une mêlée pour relever la ligne. Déposez un général sur une unité pour qu’il la rejoigne.</translation>
    </message>
    <message>
        <source>%1 is charged by %2. If it evades, both are disorganised.</source>
        <translation>%2 charge %1. En cas d’esquive, les deux unités sont désorganisées.</translation>
    </message>
    <message>
        <source>Pick a unit that can shoot. Point at a target to see the odds, and click it to shoot.</source>
        <translation>Choisissez une unité qui peut tirer. Pointez une cible pour voir les chances, et cliquez pour tirer.</translation>
    </message>
    <message>
        <source>Come up on the left of %1</source>
        <translation>Venir à gauche de %1</translation>
    </message>
    <message>
        <source>Come up on the right of %1</source>
        <translation>Venir à droite de %1</translation>
    </message>
    <message>
        <source>Close up behind %1</source>
        <translation>Serrer derrière %1</translation>
    </message>
    <message>
        <source>%1, with those behind</source>
        <translation>%1, avec ceux de derrière</translation>
    </message>
    <message>
        <source>End phase</source>
        <translation>Finir la phase</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Rester sur place</translation>
    </message>
    <message>
        <source>Move first</source>
        <translation>Bouger en premier</translation>
    </message>
    <message>
        <source>Move second</source>
        <translation>Bouger en second</translation>
    </message>
    <message>
        <source>Go into close order</source>
        <translation>Passer en ordre serré</translation>
    </message>
    <message>
        <source>Go into open order</source>
        <translation>Passer en ordre lâche</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Charger %1</translation>
    </message>
    <message>
        <source>Relieve %1</source>
        <translation>Relever %1</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Rejoindre %1</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Esquiver</translation>
    </message>
    <message>
        <source>Stand and fight</source>
        <translation>Faire face</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Tirer sur %1</translation>
    </message>
    <message>
        <source>%1 is routing.</source>
        <translation>%1 est en déroute.</translation>
    </message>
    <message>
        <source>%1 is shaken, and will not charge.</source>
        <translation>%1 vacille et ne chargera pas.</translation>
    </message>
    <message>
        <source>%1 has moved, and a charge must be its only move.</source>
        <translation>%1 a bougé, or une charge doit être son seul mouvement.</translation>
    </message>
    <message>
        <source>%1 is enthusiastic, and must advance on %2.</source>
        <translation>%1 est enthousiaste et doit avancer sur %2.</translation>
    </message>
    <message>
        <source>%1 can cross water only at a ford.</source>
        <translation>%1 ne peut franchir l’eau qu’à un gué.</translation>
    </message>
    <message>
        <source>%1 is not drilled, and cannot change its order.</source>
        <translation>%1 n’a pas l’entraînement pour changer d’ordre.</translation>
    </message>
    <message>
        <source>%1 needs %2 of its move to change its order.</source>
        <translation>%1 a besoin de %2 de son mouvement pour changer d’ordre.</translation>
    </message>
    <message>
        <source>%1 can relieve only a friend in melee directly in front of it.</source>
        <translation>%1 ne peut relever qu’un ami en mêlée juste devant.</translation>
    </message>
    <message>
        <source>Only Romans can relieve Romans.</source>
        <translation>Seuls des Romains peuvent relever des Romains.</translation>
    </message>
    <message>
        <source>To relieve %2, %1 must be in close order and not disorganised, and neither may have moved.</source>
        <translation>Pour relever %2, %1 doit être en ordre serré et organisée, et aucune des deux ne doit avoir bougé.</translation>
    </message>
    <message>
        <source>%1 cannot be relieved while it fights %2 to flank or rear.</source>
        <translation>On ne peut pas relever %1 tant que %2 l’attaque de flanc ou à revers.</translation>
    </message>
    <message>
        <source>There is no room for %1 and %2 to change places.</source>
        <translation>%1 et %2 n’ont pas la place de permuter.</translation>
    </message>
    <message>
        <source>The initiative die for %1.</source>
        <translation>Le dé d’initiative de %1.</translation>
    </message>
    <message>
        <source>%1 tests its morale.</source>
        <translation>%1 teste son moral.</translation>
    </message>
    <message>
        <source>%1 tries to rally.</source>
        <translation>%1 tente de se rallier.</translation>
    </message>
    <message>
        <source>%1 shoots at %2.</source>
        <translation>%1 tire sur %2.</translation>
    </message>
    <message>
        <source>%1 saves for open order.</source>
        <translation>%1 lance pour l’ordre lâche.</translation>
    </message>
    <message>
        <source>%1 fights %2.</source>
        <translation>%1 combat %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n morale test(s) due</source>
        <translation>
            <numerusform>%n test de moral à faire</numerusform>
            <numerusform>%n tests de moral à faire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) lost, leaves at %1</source>
        <translation>
            <numerusform>%n point perdu, se retire à %1</numerusform>
            <numerusform>%n points perdus, se retire à %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seasons</name>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>That battle is not waiting to be settled.</source>
        <translation>Cette bataille n’attend pas d’être réglée.</translation>
    </message>
    <message>
        <source>That result is not of the %1: its armies are different.</source>
        <translation>Ce résultat n’est pas celui de «&#xa0;%1&#xa0;»&#xa0;: ses armées diffèrent.</translation>
    </message>
    <message>
        <source>The campaign is over. Rewind it to play on.</source>
        <translation>La campagne est finie. Revenez en arrière pour continuer.</translation>
    </message>
    <message>
        <source>Settle this season&apos;s battles first.</source>
        <translation>Réglez d’abord les batailles de cette saison.</translation>
    </message>
    <message>
        <source>Battle of %1, %2</source>
        <translation>Bataille de %1, %2</translation>
    </message>
    <message>
        <source>%1 attacks %2 in %3. The side that holds the field stays in the province, and the winner of the game earns the prestige.</source>
        <translation>%1 attaque %2 (%3). Le camp qui garde le terrain reste dans la province, et le vainqueur de la partie gagne le prestige.</translation>
    </message>
    <message>
        <source>The battle is not over yet. Fight it to its end first.</source>
        <translation>La bataille n’est pas encore finie. Menez-la d’abord à son terme.</translation>
    </message>
</context>
<context>
    <name>SetUpSheets</name>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>A table of %1</source>
        <translation>Une table de %1</translation>
    </message>
    <message>
        <source>A board of %1, with spaces %2 across, or larger to suit your figures</source>
        <translation>Un plateau de %1, aux cases larges de %2, ou plus selon vos figurines</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Across × down</source>
        <translation>En largeur × en profondeur</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>up</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droite</translation>
    </message>
    <message>
        <source>down</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Places are named as on the set-up map.</source>
        <translation>Les lieux sont nommés comme sur le plan de mise en place.</translation>
    </message>
    <message>
        <source>Measure from the map&apos;s top left corner, across and then down, to the middle of a unit&apos;s front edge. Degrees run clockwise from the top.</source>
        <translation>Mesurez depuis le coin supérieur gauche de la carte, en largeur puis vers le bas, jusqu’au milieu du bord avant d’une unité. Les degrés se comptent depuis le haut, dans le sens horaire.</translation>
    </message>
    <message>
        <source>Measure from the map&apos;s top left corner, across and then down, to the centre of a stand.</source>
        <translation>Mesurez depuis le coin supérieur gauche de la carte, en largeur puis vers le bas, jusqu’au centre d’un socle.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquant</translation>
    </message>
    <message>
        <source>Not in a box</source>
        <translation>Hors boîte</translation>
    </message>
    <message>
        <source>Box: %1</source>
        <translation>Boîte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Set-up measurements</source>
        <translation>Mesures de mise en place</translation>
    </message>
    <message>
        <source>What is missing is not in your collection in Muster. The pack&apos;s counters can stand in for it.</source>
        <translation>Ce qui manque n’est pas dans votre collection dans Muster. Les pions du dossier peuvent le remplacer.</translation>
    </message>
    <message numerus="yes">
        <source>%n pencil(s), and an eraser</source>
        <translation>
            <numerusform>%n crayon et une gomme</numerusform>
            <numerusform>%n crayons et une gomme</numerusform>
        </translation>
    </message>
    <message>
        <source>Coins for the tracks</source>
        <translation>Des pièces de monnaie pour les pistes</translation>
    </message>
    <message>
        <source>This pack, with its labels cut out</source>
        <translation>Ce dossier, étiquettes découpées</translation>
    </message>
    <message>
        <source>The rule book</source>
        <translation>Le livre de règles</translation>
    </message>
    <message>
        <source>Table and terrain</source>
        <translation>Table et terrain</translation>
    </message>
    <message>
        <source>Dice, rulers and markers</source>
        <translation>Dés, mètres et marqueurs</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituel</translation>
    </message>
</context>
<context>
    <name>ShapeReader</name>
    <message>
        <source>this terrain has no shape. Give it an outline, a rectangle, an ellipse or a line.</source>
        <translation>ce terrain n’a pas de forme. Indiquez outline, rectangle, ellipse ou line.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 entries.</source>
        <translation>%1 dépasse la limite de %2 entrées.</translation>
    </message>
    <message>
        <source>this terrain covers no ground. List its corners in order round it.</source>
        <translation>ce terrain ne couvre aucune surface. Donnez ses coins dans l’ordre du pourtour.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 different points.</source>
        <translation>%1 doit avoir au moins %2 points différents.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>a cell begins with a quotation mark but does not end with one. Put the whole cell in quotation marks, and double any inside.</source>
        <translation>une cellule commence par un guillemet sans finir par un autre. Mettez toute la cellule entre guillemets, et doublez ceux de l’intérieur.</translation>
    </message>
    <message>
        <source>the table is over the limit of %1 rows or %2 cells.</source>
        <translation>le tableau dépasse la limite de %1 lignes ou %2 cellules.</translation>
    </message>
    <message>
        <source>the table is over the limit of %1 columns.</source>
        <translation>le tableau dépasse la limite de %1 colonnes.</translation>
    </message>
    <message>
        <source>this is not a table that Muster can read. Save it as CSV, xlsx or ods, with no password.</source>
        <translation>ce n’est pas un tableau que Muster sait lire. Enregistrez-le en CSV, xlsx ou ods, sans mot de passe.</translation>
    </message>
    <message>
        <source>this cannot be written as xlsx (%1). Try CSV.</source>
        <translation>impossible d’écrire ceci en xlsx (%1). Essayez le CSV.</translation>
    </message>
    <message>
        <source>the name must end in .csv or .xlsx.</source>
        <translation>le nom doit finir par .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>the nesting is over the limit of %1 levels.</source>
        <translation>l’imbrication dépasse la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>the file is damaged (%1).</source>
        <translation>le fichier est endommagé (%1).</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1, feuille %2</translation>
    </message>
</context>
<context>
    <name>SheetBuilder</name>
    <message>
        <source>%1 would be a third side, after %2 and %3.</source>
        <translation>%1 serait un troisième camp, après %2 et %3.</translation>
    </message>
    <message>
        <source>this is over the limit of %1 units a side.</source>
        <translation>la limite de %1 unités par camp est dépassée.</translation>
    </message>
    <message>
        <source>the count is given twice, and the two differ.</source>
        <translation>le nombre est donné deux fois, avec deux valeurs.</translation>
    </message>
    <message>
        <source>the sheet ends with only one side, %1. Add a row for every piece of the other army.</source>
        <translation>le tableau se termine avec un seul camp, %1. Ajoutez une ligne par pièce de l’autre armée.</translation>
    </message>
    <message>
        <source>the sheet ends with no units for %1.</source>
        <translation>le tableau se termine sans unités pour %1.</translation>
    </message>
</context>
<context>
    <name>SheetRows</name>
    <message>
        <source>there are no rows to score.</source>
        <translation>il n’y a aucune ligne à compter.</translation>
    </message>
    <message>
        <source>the side is missing.</source>
        <translation>le camp manque.</translation>
    </message>
    <message>
        <source>is over the limit of %1 characters.</source>
        <translation>dépasse la limite de %1 caractères.</translation>
    </message>
    <message>
        <source>the unit is missing.</source>
        <translation>l’unité manque.</translation>
    </message>
    <message>
        <source>the state is missing. Give one of: %1.</source>
        <translation>l’état manque. Choix possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>unknown state %1. %2</source>
        <translation>état inconnu&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>a general cannot be %1. Give one of: %2.</source>
        <translation>un général ne peut pas être %1. Choix possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>a unit cannot be %1. Give one of: %2.</source>
        <translation>une unité ne peut pas être %1. Choix possibles&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>SheetTable</name>
    <message>
        <source>The workbook</source>
        <translation>Le classeur</translation>
    </message>
    <message>
        <source>the table is empty.</source>
        <translation>le tableau est vide.</translation>
    </message>
    <message>
        <source>%1: left out, as its headings differ.</source>
        <translation>%1&#xa0;: ignorée, car ses en-têtes diffèrent.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>no column is headed %1. The headings in row %2 are %3.</source>
        <translation>aucune colonne n’a l’en-tête %1. Les en-têtes de la ligne %2 sont %3.</translation>
    </message>
    <message>
        <source>there are more cells than headings. Put quotation marks round a cell that holds the separator.</source>
        <translation>il y a plus de cellules que d’en-têtes. Mettez entre guillemets une cellule qui contient le séparateur.</translation>
    </message>
    <message>
        <source>These rows have faults too: %1.</source>
        <translation>Ces lignes sont aussi fautives&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the %1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>is not a number.</source>
        <translation>n’est pas un nombre.</translation>
    </message>
    <message>
        <source>could have a decimal mark or a thousands mark. Write it without one, or with two decimals.</source>
        <translation>peut contenir un séparateur de décimales ou de milliers. Écrivez-le sans, ou avec deux décimales.</translation>
    </message>
    <message>
        <source>is not a whole number.</source>
        <translation>n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>must be from %1 to %2.</source>
        <translation>doit être compris entre %1 et %2.</translation>
    </message>
    <message>
        <source>is not a date. Write it as 2024-12-31.</source>
        <translation>n’est pas une date. Écrivez-la sous la forme 2024-12-31.</translation>
    </message>
    <message>
        <source>could have the day or the month first. Write it as 2024-12-31.</source>
        <translation>peut commencer par le jour ou par le mois. Écrivez-la sous la forme 2024-12-31.</translation>
    </message>
    <message>
        <source>is neither yes nor no.</source>
        <translation>n’est ni oui ni non.</translation>
    </message>
</context>
<context>
    <name>Show</name>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>%1 × %2 ft</source>
        <translation>%1 × %2 pieds</translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <translation>%1 × %2 cm</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Pas encore d’horaire</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>A format of QDate, as in &quot;Sat 6 Feb&quot;.</extracomment>
        <translation>ddd d MMM</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, de %2 à %3</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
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
        <translation>Un événement peut avoir au plus %L1 tables. Supprimez-en.</translation>
    </message>
    <message>
        <source>An event can have at most %L1 time slots. Remove some.</source>
        <translation>Un événement peut avoir au plus %L1 créneaux. Supprimez-en.</translation>
    </message>
    <message>
        <source>A game&apos;s description can have at most %L1 characters. Shorten it.</source>
        <translation>La description d’une partie peut compter au plus %L1 caractères. Raccourcissez-la.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 players. Remove some.</source>
        <translation>Une partie peut avoir au plus %L1 joueurs. Retirez-en.</translation>
    </message>
    <message>
        <source>An event can have at most %L1 games. Start another event.</source>
        <translation>Un événement peut avoir au plus %L1 parties. Créez un autre événement.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 characters. Shorten it.</source>
        <translation>%1 dépasse la limite de %2 caractères. Raccourcissez ce texte.</translation>
    </message>
</context>
<context>
    <name>ShowReport</name>
    <message>
        <source>Level</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>%1 did better in %2</source>
        <translation>%1 a fait mieux dans %2</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Devant</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Derrière</translation>
    </message>
    <message>
        <source>First</source>
        <translation>1re partie</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2de partie</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>À jouer</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>In the playtests</source>
        <translation>Dans les tests</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Forecast turns</source>
        <translation>Tours prévus</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Nobody plays %1 yet.</source>
        <translation>Personne ne joue encore %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This game has not been playtested, so its length is not checked.</source>
        <translation>Cette partie n’a pas été testée&#xa0;; sa durée n’est donc pas vérifiée.</translation>
    </message>
    <message numerus="yes">
        <source>In the playtest %1 won %2 and %3 won %4. The usual game took %n turn(s), which at your pace is %5 of play.</source>
        <translation>
            <numerusform>Au test, %1 a gagné %2 des parties et %3 %4. La partie type a duré %n tour, soit %5 de jeu à votre rythme.</numerusform>
            <numerusform>Au test, %1 a gagné %2 des parties et %3 %4. La partie type a duré %n tours, soit %5 de jeu à votre rythme.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SideEdits</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>The name %1 is already in use.</source>
        <translation>Le nom %1 est déjà pris.</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Aile gauche</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Aile droite</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Centre %1</source>
        <translation>Centre %1</translation>
    </message>
    <message>
        <source>Main body</source>
        <translation>Corps principal</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>Playtest a scenario: fight it many times and count who wins.</source>
        <translation>Tester un scénario&#xa0;: le jouer de nombreuses fois et compter les victoires.</translation>
    </message>
    <message>
        <source>How many to fight; 10,000 unless given.</source>
        <translation>Nombre de batailles&#xa0;; 10 000 par défaut.</translation>
    </message>
    <message>
        <source>Save the charts as a .png picture.</source>
        <translation>Enregistrer les graphiques en image .png.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>%L1 of %L2 battles</source>
        <translation>%L1 batailles sur %L2</translation>
    </message>
</context>
<context>
    <name>SourceFiles</name>
    <message>
        <source>the files are over the limit of %1 MB.</source>
        <translation>les fichiers dépassent la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1).</source>
        <translation>ce n’est pas du JSON valide (%1).</translation>
    </message>
</context>
<context>
    <name>Spelling</name>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>Choix possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Bare</source>
        <translation>Brut</translation>
    </message>
    <message>
        <source>Assembled</source>
        <translation>Monté</translation>
    </message>
    <message>
        <source>Primed</source>
        <translation>Sous-couché</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Commencé</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Peint</translation>
    </message>
    <message>
        <source>Based</source>
        <translation>Soclé</translation>
    </message>
</context>
<context>
    <name>StandIns</name>
    <message>
        <source>Any nation for any other</source>
        <translation>Toute nation pour toute autre</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>%1 cannot stand in for %2. Give two troop classes or two nations.</source>
        <translation>%1 ne peut pas remplacer %2. Donnez deux classes de troupe ou deux nations.</translation>
    </message>
</context>
<context>
    <name>Stands</name>
    <message>
        <source>Attacking flank or rear</source>
        <translation>Attaque de flanc ou à revers</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>À la charge</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>À couvert</translation>
    </message>
    <message>
        <source>Pushed back last move</source>
        <translation>Repoussé au mouvement précédent</translation>
    </message>
    <message>
        <source>Halted by fire</source>
        <translation>Stoppé par le tir</translation>
    </message>
    <message>
        <source>Charged too far, or through a bog</source>
        <translation>A chargé trop loin, ou à travers une fondrière</translation>
    </message>
    <message>
        <source>Times pushed back</source>
        <translation>Nombre de reculs</translation>
    </message>
    <message>
        <source>Pursuing routers</source>
        <translation>Poursuit des fuyards</translation>
    </message>
    <message>
        <source>Firing from the second rank</source>
        <translation>Tire du second rang</translation>
    </message>
    <message>
        <source>Range, yards</source>
        <translation>Distance, yards</translation>
    </message>
    <message>
        <source>these troops cannot shoot.</source>
        <translation>ces troupes ne peuvent pas tirer.</translation>
    </message>
    <message>
        <source>that is beyond the range of these troops.</source>
        <translation>c’est hors de portée de ces troupes.</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>tient</translation>
    </message>
    <message>
        <source>pushed back</source>
        <translation>repoussé</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>éliminée</translation>
    </message>
    <message>
        <source>halted by fire</source>
        <translation>stoppé par le tir</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>en mêlée</translation>
    </message>
    <message>
        <source>pushed back twice</source>
        <translation>repoussé deux fois</translation>
    </message>
    <message>
        <source>in column</source>
        <translation>en colonne</translation>
    </message>
    <message>
        <source>must re-form</source>
        <translation>doit se reformer</translation>
    </message>
    <message>
        <source>pursuing</source>
        <translation>en poursuite</translation>
    </message>
    <message>
        <source>attacking without orders</source>
        <translation>attaque sans ordre</translation>
    </message>
    <message>
        <source>rallied into an ad hoc unit</source>
        <translation>rallié en unité de fortune</translation>
    </message>
    <message>
        <source>rallying</source>
        <translation>en ralliement</translation>
    </message>
    <message>
        <source>waiting for its starting move</source>
        <translation>attend son mouvement de départ</translation>
    </message>
    <message>
        <source>ordered to hold</source>
        <translation>ordre&#xa0;: tenir</translation>
    </message>
    <message>
        <source>ordered to advance</source>
        <translation>ordre&#xa0;: avancer</translation>
    </message>
    <message>
        <source>ordered to attack</source>
        <translation>ordre&#xa0;: attaquer</translation>
    </message>
    <message>
        <source>ordered to skirmish</source>
        <translation>ordre&#xa0;: escarmoucher</translation>
    </message>
    <message>
        <source>ordered to follow</source>
        <translation>ordre&#xa0;: suivre</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n socle</numerusform>
            <numerusform>%n socles</numerusform>
        </translation>
    </message>
    <message>
        <source>yards</source>
        <translation>yards</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Socles</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rangs</translation>
    </message>
    <message>
        <source>In column</source>
        <translation>En colonne</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Régulier</translation>
    </message>
    <message>
        <source>A regular army</source>
        <translation>Une armée régulière</translation>
    </message>
    <message>
        <source>this army is over the limit of %1 stands a side.</source>
        <translation>cette armée dépasse la limite de %1 socles par camp.</translation>
    </message>
    <message>
        <source>%1 stands on ground that it cannot enter (%2).</source>
        <translation>%1 se tient sur un terrain qui lui est interdit (%2).</translation>
    </message>
    <message>
        <source>under these rules an army has one general.</source>
        <translation>avec ces règles, une armée a un seul général.</translation>
    </message>
    <message>
        <source>General of %1</source>
        <translation>Général de %1</translation>
    </message>
</context>
<context>
    <name>StandsGuide</name>
    <message>
        <source>Write any new orders in secret, and move the couriers.</source>
        <translation>Écrivez en secret les nouveaux ordres, et déplacez les courriers.</translation>
    </message>
    <message>
        <source>Both armies fire, and then both move, routers first.</source>
        <translation>Les deux armées tirent, puis les deux bougent, fuyards d’abord.</translation>
    </message>
    <message>
        <source>Units that the enemy has reached test to stand.</source>
        <translation>Les unités atteintes par l’ennemi testent pour tenir.</translation>
    </message>
    <message>
        <source>Fight the melees, stand against stand.</source>
        <translation>Résolvez les mêlées, socle contre socle.</translation>
    </message>
    <message>
        <source>Test unit morale.</source>
        <translation>Testez le moral des unités.</translation>
    </message>
    <message>
        <source>Pursue, test impetuous troops, and rally.</source>
        <translation>Poursuivez, testez les troupes impétueuses, et ralliez.</translation>
    </message>
    <message>
        <source>Orders and moving</source>
        <translation>Ordres et mouvement</translation>
    </message>
    <message>
        <source>Each unit starts with a written order: hold, advance to a place, attack a unit, skirmish, or follow a friend.</source>
        <translation>Chaque unité commence avec un ordre écrit&#xa0;: tenir, avancer vers un lieu, attaquer une unité, escarmoucher, ou suivre un ami.</translation>
    </message>
    <message>
        <source>An order may change once it is carried out, an enemy is within %1 yards or any unit breaks. A courier rides %2 yards a move, and it is obeyed the move after he arrives.</source>
        <translation>Un ordre peut changer une fois exécuté, si un ennemi est à moins de %1 yards ou si une unité rompt. Un courrier parcourt %2 yards par mouvement, et l’ordre s’applique au mouvement qui suit son arrivée.</translation>
    </message>
    <message>
        <source>A millimetre is a yard. Speed is %1% in column, %2% in bad going and %3% changing formation. An obstacle takes a move. Charge from %4 charge moves away.</source>
        <translation>Un millimètre vaut un yard. La vitesse est de %1 % en colonne, %2 % en terrain difficile et %3 % en changeant de formation. Un obstacle prend un mouvement. On charge à partir de %4 mouvements de charge.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>A stand that fires does not move. It throws a die on the chart at a stand within 45° of its front: %1 at cavalry, %2 at cover, %3 if halted, %4 from the second rank.</source>
        <translation>Un socle qui tire ne bouge pas. Il lance un dé sur la table contre un socle à moins de 45° de son front&#xa0;: %1 contre la cavalerie, %2 contre un couvert, %3 s’il est stoppé, %4 du second rang.</translation>
    </message>
    <message>
        <source>A halted stand throws again, and routs on %1 or less. Every second stand eliminated goes to the camp as a straggler.</source>
        <translation>Un socle stoppé relance, et déroute sur %1 ou moins. Un socle éliminé sur deux rejoint le camp comme traînard.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Before contact, throw a die, add your stands engaged and take off the enemy&apos;s, counting two ranks. They rout if that is under their number to stand.</source>
        <translation>Avant le contact, lancez un dé, ajoutez vos socles engagés et retranchez ceux de l’ennemi, sur deux rangs. Ils déroutent si le total est inférieur à leur nombre pour tenir.</translation>
    </message>
    <message>
        <source>Each stand throws a die; two on one add their scores. Add the troop&apos;s factors, and %1 on a flank or rear, %2 defending cover, %3 if just pushed back, %4 if halted, %5 after charging through a bog or for over %6 moves.</source>
        <translation>Chaque socle lance un dé&#xa0;; à deux contre un, les scores s’ajoutent. Ajoutez les facteurs de la troupe, et %1 de flanc ou à revers, %2 en défendant un couvert, %3 si le socle vient d’être repoussé, %4 s’il est stoppé, %5 après une charge à travers une fondrière ou de plus de %6 mouvements.</translation>
    </message>
    <message>
        <source>Beaten by %1, a stand goes back %2 yards; by %3, it is eliminated. It routs on push-back number %4. After %5 moves with no result the attacker falls back.</source>
        <translation>Battu de %1, un socle recule de %2 yards&#xa0;; de %3, il est éliminé. Il déroute au recul numéro %4. Après %5 mouvements sans résultat, l’attaquant se replie.</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>A unit that has lost a stand this move throws percentage dice, less %1 for regulars or %2 for irregulars. It routs unless that is under the percentage of its stands left.</source>
        <translation>Une unité qui a perdu un socle pendant ce mouvement lance les dés de pourcentage, moins %1 pour des réguliers ou %2 pour des irréguliers. Elle déroute si le résultat n’est pas inférieur au pourcentage de ses socles restants.</translation>
    </message>
    <message>
        <source>Troops that must pursue do so for %1 dice of moves, at %2 against routers.</source>
        <translation>Les troupes qui doivent poursuivre le font pendant %1 dés de mouvements, à %2 contre des fuyards.</translation>
    </message>
    <message>
        <source>Impetuous troops that stand and suffer fire with no reply attack on %1 or less.</source>
        <translation>Des troupes impétueuses qui subissent un tir à l’arrêt sans riposter attaquent sur %1 ou moins.</translation>
    </message>
    <message>
        <source>The general rides %1 yards. In place of giving orders he may try to rally %2 stands that he has reached, each on %3 or more.</source>
        <translation>Le général parcourt %1 yards. Au lieu de donner des ordres, il peut tenter de rallier %2 socles qu’il a rejoints, chacun sur %3 ou plus.</translation>
    </message>
    <message>
        <source>An army breaks when %1% of its stands are eliminated or routing, and the other holds the field.</source>
        <translation>Une armée rompt quand %1 % de ses socles sont éliminés ou en déroute, et l’autre garde le terrain.</translation>
    </message>
    <message>
        <source>Before the first move, write an order for each of your units on the roster.</source>
        <translation>Avant le premier mouvement, écrivez sur la feuille d’armée un ordre pour chacune de vos unités.</translation>
    </message>
    <message>
        <source>Before the battle a side has five minutes to confer. Each player then writes the first orders for his own units.</source>
        <translation>Avant la bataille, un camp a cinq minutes pour se concerter. Chaque joueur écrit ensuite les premiers ordres de ses unités.</translation>
    </message>
    <message>
        <source>The chief plays the general, and only he sends couriers. To change an order, ask him; he writes it, and it goes by courier like any other.</source>
        <translation>Le général en chef joue le général, et lui seul envoie des courriers. Pour changer un ordre, demandez-le-lui&#xa0;; il l’écrit, et l’ordre part par courrier comme tout autre.</translation>
    </message>
    <message>
        <source>Everyone fires at once and moves at once, by the orders as they are written. The game master reads any that is disputed.</source>
        <translation>Tous tirent en même temps et bougent en même temps, selon les ordres tels qu’ils sont écrits. Le maître de jeu lit ceux qui sont contestés.</translation>
    </message>
    <message>
        <source>Where two units may meet, their players move them together, a sixth of a move at a time.</source>
        <translation>Là où deux unités peuvent se rencontrer, leurs joueurs les déplacent ensemble, par sixièmes de mouvement.</translation>
    </message>
    <message>
        <source>The general rallies stands of any command, but gives no orders in that move.</source>
        <translation>Le général rallie des socles de tout corps, mais ne donne pas d’ordres pendant ce mouvement.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of percentage dice</source>
        <translation>
            <numerusform>%n paire de dés de pourcentage</numerusform>
            <numerusform>%n paires de dés de pourcentage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruler(s) marked in millimetres</source>
        <translation>
            <numerusform>%n règle graduée en millimètres</numerusform>
            <numerusform>%n règles graduées en millimètres</numerusform>
        </translation>
    </message>
    <message>
        <source>Slips for orders, and figures or coins for couriers</source>
        <translation>Des billets pour les ordres, et des figurines ou des pièces pour les courriers</translation>
    </message>
    <message>
        <source>Markers for halted and pushed-back stands</source>
        <translation>Des marqueurs pour les socles stoppés et repoussés</translation>
    </message>
    <message>
        <source>Rides %1 yards. Gives orders, or rallies.</source>
        <translation>Parcourt %1 yards. Donne des ordres, ou rallie.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n stand(s), %2.</source>
        <translation>
            <numerusform>%1, %n socle, %2.</numerusform>
            <numerusform>%1, %n socles, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>regular</source>
        <translation>réguliers</translation>
    </message>
    <message>
        <source>irregular</source>
        <translation>irréguliers</translation>
    </message>
    <message>
        <source>Move %1, charge %2. Stands on %3.</source>
        <translation>Mouvement %1, charge %2. Tient sur %3.</translation>
    </message>
    <message>
        <source>Range %1.</source>
        <translation>Portée %1.</translation>
    </message>
    <message>
        <source>Tick a box for each stand eliminated or routed, and then test the unit&apos;s morale. Distances are in yards, at a millimetre to the yard.</source>
        <translation>Cochez une case par socle éliminé ou en déroute, puis testez le moral de l’unité. Distances en yards, à un millimètre par yard.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Test to stand</source>
        <translation>Test pour tenir</translation>
    </message>
    <message>
        <source>Morale and rallying</source>
        <translation>Moral et ralliement</translation>
    </message>
</context>
<context>
    <name>StandsWording</name>
    <message>
        <source>in column</source>
        <translation>en colonne</translation>
    </message>
    <message>
        <source>target is cavalry</source>
        <translation>cible de cavalerie</translation>
    </message>
    <message>
        <source>longbows</source>
        <translation>arcs longs</translation>
    </message>
    <message>
        <source>target is armoured</source>
        <translation>cible cuirassée</translation>
    </message>
    <message>
        <source>target in cover</source>
        <translation>cible à couvert</translation>
    </message>
    <message>
        <source>halted</source>
        <translation>stoppé</translation>
    </message>
    <message>
        <source>second rank</source>
        <translation>second rang</translation>
    </message>
    <message>
        <source>own stands</source>
        <translation>socles amis</translation>
    </message>
    <message>
        <source>enemy stands</source>
        <translation>socles ennemis</translation>
    </message>
    <message>
        <source>troop type</source>
        <translation>type de troupe</translation>
    </message>
    <message>
        <source>flank or rear</source>
        <translation>flanc ou revers</translation>
    </message>
    <message>
        <source>charging</source>
        <translation>à la charge</translation>
    </message>
    <message>
        <source>against cavalry</source>
        <translation>contre la cavalerie</translation>
    </message>
    <message>
        <source>against infantry</source>
        <translation>contre l’infanterie</translation>
    </message>
    <message>
        <source>defending cover</source>
        <translation>défend un couvert</translation>
    </message>
    <message>
        <source>pushed back last move</source>
        <translation>repoussé au mouvement précédent</translation>
    </message>
    <message>
        <source>contacted while halted</source>
        <translation>contacté à l’arrêt</translation>
    </message>
    <message>
        <source>charged too far or through a bog</source>
        <translation>a chargé trop loin ou à travers une fondrière</translation>
    </message>
    <message>
        <source>pursuing</source>
        <translation>en poursuite</translation>
    </message>
    <message>
        <source>regulars</source>
        <translation>réguliers</translation>
    </message>
    <message>
        <source>irregulars</source>
        <translation>irréguliers</translation>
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
        <translation>une unité disparue</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>tenir</translation>
    </message>
    <message>
        <source>advance %1</source>
        <translation>avancer de %1</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>attaquer %1</translation>
    </message>
    <message>
        <source>skirmish</source>
        <translation>escarmoucher</translation>
    </message>
    <message>
        <source>follow %1</source>
        <translation>suivre %1</translation>
    </message>
    <message>
        <source>starting in move %1</source>
        <translation>à partir du mouvement %1</translation>
    </message>
    <message>
        <source>Order for %1: %2.</source>
        <translation>Ordre pour %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A courier of %1 rides %2.</source>
        <translation>Un courrier de %1 parcourt %2.</translation>
    </message>
    <message>
        <source>%1 receives its order: %2.</source>
        <translation>%1 reçoit son ordre&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 rides %2.</source>
        <translation>%1 chevauche sur %2.</translation>
    </message>
    <message>
        <source>%1 advances %2.</source>
        <translation>%1 avance de %2.</translation>
    </message>
    <message>
        <source>%1 moves %2, wheeling %3°.</source>
        <translation>%1 se déplace de %2 en conversant de %3°.</translation>
    </message>
    <message>
        <source>%1 goes %2 in pursuit.</source>
        <translation>%1 poursuit sur %2.</translation>
    </message>
    <message>
        <source>%1 charges %2 at %3.</source>
        <translation>%1 charge sur %2 contre %3.</translation>
    </message>
    <message>
        <source>%1 gives %2 of ground.</source>
        <translation>%1 cède %2 de terrain.</translation>
    </message>
    <message>
        <source>%1 comes to an obstacle, and takes a move to cross it.</source>
        <translation>%1 atteint un obstacle et met un mouvement à le franchir.</translation>
    </message>
    <message>
        <source>%1 is changing formation.</source>
        <translation>%1 change de formation.</translation>
    </message>
    <message>
        <source>%1 forms line.</source>
        <translation>%1 se forme en ligne.</translation>
    </message>
    <message>
        <source>%1 forms column.</source>
        <translation>%1 se forme en colonne.</translation>
    </message>
    <message>
        <source>The toss, a %1, gives %2 the first slice of the first move.</source>
        <translation>Le tirage, un %1, donne à %2 la première tranche du premier mouvement.</translation>
    </message>
    <message>
        <source>%1 flees %2.</source>
        <translation>%1 fuit sur %2.</translation>
    </message>
    <message>
        <source>%1 flees from the field.</source>
        <translation>%1 fuit le champ de bataille.</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>sans effet</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>éliminée</translation>
    </message>
    <message>
        <source>%1 fires at %2 and rolls %3, needing %4: %5.</source>
        <translation>%1 tire sur %2 et obtient %3 (il faut %4)&#xa0;: %5.</translation>
    </message>
    <message>
        <source>%1 is halted, rolls %2 and does not rout.</source>
        <translation>%1 est stoppé, obtient %2 et ne déroute pas.</translation>
    </message>
    <message>
        <source>%1 is halted, rolls %2 and routs.</source>
        <translation>%1 est stoppé, obtient %2 et part en déroute.</translation>
    </message>
    <message>
        <source>%1 is eliminated, and its men straggle back to the camp.</source>
        <translation>%1 est éliminé, et ses hommes regagnent le camp en traînards.</translation>
    </message>
    <message>
        <source>%1 fights %2 and rolls %3.</source>
        <translation>%1 combat %2 et obtient %3.</translation>
    </message>
    <message numerus="yes">
        <source>No result, for %n move(s) now.</source>
        <translation>
            <numerusform>Pas de résultat, depuis %n mouvement.</numerusform>
            <numerusform>Pas de résultat, depuis %n mouvements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 counts as pushed back, but has no room to go (%n time(s) in all).</source>
        <translation>
            <numerusform>%1 compte comme repoussé, mais n’a pas la place de reculer (%n fois en tout).</numerusform>
            <numerusform>%1 compte comme repoussé, mais n’a pas la place de reculer (%n fois en tout).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is pushed back %2 (%n time(s) in all).</source>
        <translation>
            <numerusform>%1 est repoussé de %2 (%n fois en tout).</numerusform>
            <numerusform>%1 est repoussé de %2 (%n fois en tout).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is pushed back once too often, and routs.</source>
        <translation>%1 est repoussé une fois de trop et part en déroute.</translation>
    </message>
    <message>
        <source>%1 is eliminated.</source>
        <translation>%1 est hors de combat.</translation>
    </message>
    <message>
        <source>%1 is taken prisoner.</source>
        <translation>%1 est fait prisonnier.</translation>
    </message>
    <message>
        <source>%1 gives up its attack and falls back %2.</source>
        <translation>%1 renonce à son attaque et recule de %2.</translation>
    </message>
    <message>
        <source>%1 is met by %2, rolls %3, needing %4, and stands.</source>
        <translation>%1 voit venir %2, obtient %3 (il faut %4) et tient.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is met by %2, rolls %3, needing %4, and loses %n stand(s) in rout.</source>
        <translation>
            <numerusform>%1 voit venir %2, obtient %3 (il faut %4) et perd %n socle en déroute.</numerusform>
            <numerusform>%1 voit venir %2, obtient %3 (il faut %4) et perd %n socles en déroute.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tests its morale, rolls %2, needing less than %3, and holds.</source>
        <translation>%1 teste son moral, obtient %2 (il faut moins de %3) et tient.</translation>
    </message>
    <message>
        <source>%1 tests its morale, rolls %2, needing less than %3, and routs.</source>
        <translation>%1 teste son moral, obtient %2 (il faut moins de %3) et part en déroute.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %2 and will pursue for %n move(s).</source>
        <translation>
            <numerusform>%1 obtient %2 et poursuivra pendant %n mouvement.</numerusform>
            <numerusform>%1 obtient %2 et poursuivra pendant %n mouvements.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ends its pursuit.</source>
        <translation>%1 cesse sa poursuite.</translation>
    </message>
    <message>
        <source>%1 is galled by fire, rolls %2, needing %3, and keeps its place.</source>
        <translation>%1 s’irrite sous le tir, obtient %2 (il faut %3) et reste en place.</translation>
    </message>
    <message>
        <source>%1 is galled by fire, rolls %2, needing %3, and goes for the nearest enemy.</source>
        <translation>%1 s’irrite sous le tir, obtient %2 (il faut %3) et se jette sur l’ennemi le plus proche.</translation>
    </message>
    <message>
        <source>%1 rolls %2, needing %3, and rallies %4.</source>
        <translation>%1 obtient %2 (il faut %3) et rallie %4.</translation>
    </message>
    <message>
        <source>%1 rolls %2, needing %3, and rallies the stragglers of %4.</source>
        <translation>%1 obtient %2 (il faut %3) et rallie les traînards de %4.</translation>
    </message>
    <message>
        <source>%1 rolls %2, needing %3, and fails to rally %4.</source>
        <translation>%1 obtient %2 (il faut %3) et ne rallie pas %4.</translation>
    </message>
    <message numerus="yes">
        <source>The army of %1 has %n stand(s) eliminated or routed, and breaks.</source>
        <translation>
            <numerusform>%1&#xa0;: l’armée a %n socle éliminé ou en déroute, et rompt.</numerusform>
            <numerusform>%1&#xa0;: l’armée a %n socles éliminés ou en déroute, et rompt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Night falls after %n move(s). The smaller share of stands lost wins.</source>
        <translation>
            <numerusform>La nuit tombe après %n mouvement. La plus faible part de socles perdus l’emporte.</numerusform>
            <numerusform>La nuit tombe après %n mouvements. La plus faible part de socles perdus l’emporte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 yd</source>
        <translation>%1 yd</translation>
    </message>
    <message>
        <source>Orders of %1</source>
        <translation>Ordres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Both armies move</source>
        <translation>Les deux armées bougent</translation>
    </message>
    <message>
        <source>Pre-contact morale</source>
        <translation>Moral avant contact</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Unit morale</source>
        <translation>Moral des unités</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>Impetuous troops</source>
        <translation>Troupes impétueuses</translation>
    </message>
    <message>
        <source>Rallying</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>End of the move</source>
        <translation>Fin du mouvement</translation>
    </message>
    <message>
        <source>%1 may fire. Click its target, or let every stand fire at the nearest enemy.</source>
        <translation>%1 peut tirer. Cliquez sur sa cible, ou laissez chaque socle tirer sur l’ennemi le plus proche.</translation>
    </message>
    <message>
        <source>Write your orders. Pick a unit, then click an enemy to attack, drag it to a place, or choose below. A unit with no order holds.</source>
        <translation>Écrivez vos ordres. Choisissez une unité, puis cliquez sur un ennemi à attaquer, glissez-la vers un endroit, ou choisissez ci-dessous. Une unité sans ordre tient sa position.</translation>
    </message>
    <message>
        <source>Pick a unit to send it a new order by courier, or your general to ride or rally. The rest keep their orders.</source>
        <translation>Choisissez une unité pour lui envoyer un nouvel ordre par courrier, ou votre général pour chevaucher ou rallier. Les autres gardent leurs ordres.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attaquer %1</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escarmoucher</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>Suivre %1</translation>
    </message>
    <message>
        <source>Start a move later</source>
        <translation>Commencer un mouvement plus tard</translation>
    </message>
    <message>
        <source>Start a move sooner</source>
        <translation>Commencer un mouvement plus tôt</translation>
    </message>
    <message>
        <source>Do it in column</source>
        <translation>Le faire en colonne</translation>
    </message>
    <message>
        <source>Do it in line</source>
        <translation>Le faire en ligne</translation>
    </message>
    <message>
        <source>Send no new order</source>
        <translation>Ne pas envoyer de nouvel ordre</translation>
    </message>
    <message>
        <source>Rally the stragglers in the camp</source>
        <translation>Rallier les traînards du camp</translation>
    </message>
    <message>
        <source>Rally the routers of %1</source>
        <translation>Rallier les fuyards de %1</translation>
    </message>
    <message>
        <source>Seal orders</source>
        <translation>Sceller les ordres</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Tirer sur %1</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Tir à volonté</translation>
    </message>
    <message>
        <source>%1 must keep its order until it has carried it out, an enemy comes within %2 or a unit breaks.</source>
        <translation>%1 doit garder son ordre jusqu’à l’avoir exécuté, qu’un ennemi vienne à moins de %2 ou qu’une unité rompe.</translation>
    </message>
    <message>
        <source>A courier is already on his way to %1.</source>
        <translation>Un courrier est déjà en route vers %1.</translation>
    </message>
    <message>
        <source>%1 is out of hand, and will take no orders.</source>
        <translation>%1 échappe au commandement et n’acceptera aucun ordre.</translation>
    </message>
    <message>
        <source>%1 is rallying, and can issue no orders in this move.</source>
        <translation>%1 rallie ses troupes et ne peut pas donner d’ordres pendant ce mouvement.</translation>
    </message>
    <message>
        <source>%1 has issued orders in this move, and cannot also rally.</source>
        <translation>%1 a donné des ordres pendant ce mouvement et ne peut pas aussi rallier.</translation>
    </message>
    <message>
        <source>%1 can rally only his own routers and stragglers.</source>
        <translation>%1 ne peut rallier que ses propres fuyards et traînards.</translation>
    </message>
    <message>
        <source>%1 can follow only another unit of its own army.</source>
        <translation>%1 ne peut suivre qu’une autre unité de son armée.</translation>
    </message>
    <message>
        <source>An order must start between this move and move %1.</source>
        <translation>Un ordre doit commencer entre ce mouvement et le mouvement %1.</translation>
    </message>
    <message>
        <source>%1 fires at %2.</source>
        <translation>%1 tire sur %2.</translation>
    </message>
    <message>
        <source>%1 is halted, and may rout.</source>
        <translation>%1 est stoppé et risque la déroute.</translation>
    </message>
    <message>
        <source>%1 tests to stand against %2.</source>
        <translation>%1 teste pour tenir face à %2.</translation>
    </message>
    <message>
        <source>%1 fights %2.</source>
        <translation>%1 combat %2.</translation>
    </message>
    <message>
        <source>%1 tests its morale: the tens die. Enter 10 for a 0.</source>
        <translation>%1 teste son moral&#xa0;: le dé des dizaines. Saisissez 10 pour un 0.</translation>
    </message>
    <message>
        <source>%1 tests its morale: the units die. Enter 10 for a 0.</source>
        <translation>%1 teste son moral&#xa0;: le dé des unités. Saisissez 10 pour un 0.</translation>
    </message>
    <message>
        <source>%1 pursues, for so many moves.</source>
        <translation>%1 poursuit pendant tant de mouvements.</translation>
    </message>
    <message>
        <source>%1 is galled by fire, and may attack without orders.</source>
        <translation>%1 s’irrite sous le tir et peut attaquer sans ordre.</translation>
    </message>
    <message>
        <source>The toss for the first slice of the first move, which %1 wins on 1 to 3.</source>
        <translation>Le tirage pour la première tranche du premier mouvement, que %1 gagne de 1 à 3.</translation>
    </message>
    <message>
        <source>%1 tries to rally %2.</source>
        <translation>%1 tente de rallier %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) lost, breaks at %1</source>
        <translation>
            <numerusform>%n socle perdu, rompt à %1</numerusform>
            <numerusform>%n socles perdus, rompt à %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 straggling</source>
        <translation>traînards&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 captured</source>
        <translation>capturés&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>StoredForms</name>
    <message>
        <source>the campaign is damaged. Restore a backup of the archive.</source>
        <translation>la campagne est endommagée. Restaurez une sauvegarde de l’archive.</translation>
    </message>
</context>
<context>
    <name>Terrain</name>
    <message>
        <source>open ground</source>
        <translation>terrain découvert</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>bois</translation>
    </message>
    <message>
        <source>orchard</source>
        <translation>verger</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>colline</translation>
    </message>
    <message>
        <source>steep hill</source>
        <translation>colline escarpée</translation>
    </message>
    <message>
        <source>depression</source>
        <translation>dépression</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>terrain accidenté</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>marais</translation>
    </message>
    <message>
        <source>field</source>
        <translation>champ</translation>
    </message>
    <message>
        <source>ford</source>
        <translation>gué</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>camp</source>
        <translation>camp</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>mur</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>haie</translation>
    </message>
    <message>
        <source>crest</source>
        <translation>crête</translation>
    </message>
    <message>
        <source>building</source>
        <translation>bâtiment</translation>
    </message>
    <message>
        <source>entrenchment</source>
        <translation>retranchement</translation>
    </message>
    <message>
        <source>bunker</source>
        <translation>bunker</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>stubble</source>
        <translation>chaume</translation>
    </message>
    <message>
        <source>bare orchard</source>
        <translation>verger dénudé</translation>
    </message>
    <message>
        <source>smoke</source>
        <translation>fumée</translation>
    </message>
</context>
<context>
    <name>Toml</name>
    <message>
        <source>the nesting is over the limit of %1 levels.</source>
        <translation>l’imbrication dépasse la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 est indiqué deux fois.</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1).</source>
        <translation>ce n’est pas du TOML valide (%1).</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 manque.</translation>
    </message>
    <message>
        <source>unknown key %1. %2</source>
        <translation>clé inconnue&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>%1 must hold keys and values, as in { key = value }.</source>
        <translation>%1 doit contenir des clés et des valeurs, comme { key = value }.</translation>
    </message>
    <message>
        <source>%1 must be a list in square brackets.</source>
        <translation>%1 doit être une liste entre crochets.</translation>
    </message>
    <message>
        <source>%1 must have %2 entries, not %3.</source>
        <translation>%1 doit avoir %2 entrées, et non %3.</translation>
    </message>
    <message>
        <source>%1 must be text in quotation marks.</source>
        <translation>%1 doit être du texte entre guillemets.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 doit valoir true ou false.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 doit être un nombre.</translation>
    </message>
    <message>
        <source>unknown %1 %2. %3</source>
        <translation>valeur inconnue pour %1&#xa0;: %2. %3</translation>
    </message>
</context>
<context>
    <name>TroopClass</name>
    <message>
        <source>Heavy foot</source>
        <translation>Piétons lourds</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piques</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Bande guerrière</translation>
    </message>
    <message>
        <source>Light foot</source>
        <translation>Piétons légers</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Archers</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Tirailleurs</translation>
    </message>
    <message>
        <source>Cataphracts and knights</source>
        <translation>Cataphractaires et chevaliers</translation>
    </message>
    <message>
        <source>Heavy horse</source>
        <translation>Cavaliers lourds</translation>
    </message>
    <message>
        <source>Light horse</source>
        <translation>Cavaliers légers</translation>
    </message>
    <message>
        <source>Camels</source>
        <translation>Chameaux</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Chars</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Éléphants</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Generals</source>
        <translation>Généraux</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <translation>Fusiliers</translation>
    </message>
    <message>
        <source>Machine guns</source>
        <translation>Mitrailleuses</translation>
    </message>
    <message>
        <source>Mortars</source>
        <translation>Mortiers</translation>
    </message>
</context>
<context>
    <name>TypedDice</name>
    <message>
        <source>these dice have no face %1. %2</source>
        <translation>ces dés n’ont pas de face %1. %2</translation>
    </message>
    <message>
        <source>a die shows 1 to %1, not %2.</source>
        <translation>un dé montre de 1 à %1, et non %2.</translation>
    </message>
    <message>
        <source>the rules call for one die here, not %1.</source>
        <translation>les règles demandent ici un dé, et non %1.</translation>
    </message>
    <message>
        <source>the rules call for %1 dice here, not %2.</source>
        <translation>les règles demandent ici %1 dés, et non %2.</translation>
    </message>
</context>
<context>
    <name>Umpire</name>
    <message>
        <source>%1 has a battle to fight. Settle that first, or rewind.</source>
        <translation>%1 a une bataille à livrer. Réglez-la d’abord, ou revenez en arrière.</translation>
    </message>
    <message>
        <source>That army is no longer in the field.</source>
        <translation>Cette armée n’est plus en campagne.</translation>
    </message>
    <message>
        <source>%1 is independent.</source>
        <translation>%1&#xa0;: la province est indépendante.</translation>
    </message>
    <message>
        <source>%1 is out of the campaign. Give it back its capital first.</source>
        <translation>%1 n’est plus dans la campagne. Rendez-lui d’abord sa capitale.</translation>
    </message>
    <message>
        <source>%1 belongs to %2.</source>
        <translation>%1 appartient à %2.</translation>
    </message>
    <message>
        <source>A treasury holds from 0 to %L1.</source>
        <translation>Un trésor contient de 0 à %L1.</translation>
    </message>
    <message>
        <source>The treasury of %2 holds %L1.</source>
        <translation>Le trésor de %2 contient %L1.</translation>
    </message>
    <message>
        <source>The prestige of %2 is %L1.</source>
        <translation>Le prestige de %2 est de %L1.</translation>
    </message>
    <message>
        <source>An alliance needs two factions that are still in the campaign.</source>
        <translation>Une alliance demande deux factions encore en campagne.</translation>
    </message>
    <message>
        <source>%1 and %2 are allies.</source>
        <translation>%1 et %2 sont alliés.</translation>
    </message>
    <message>
        <source>%1 and %2 are not allies.</source>
        <translation>%1 et %2 ne sont pas alliés.</translation>
    </message>
    <message>
        <source>An army needs at least one unit.</source>
        <translation>Une armée doit avoir au moins une unité.</translation>
    </message>
    <message>
        <source>%1 takes the field in %2.</source>
        <translation>%1 entre en campagne (%2).</translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation>%1 se trouve ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 s’appelle désormais %2.</translation>
    </message>
    <message>
        <source>%1 is struck off.</source>
        <translation>%1&#xa0;: rayé des rôles.</translation>
    </message>
    <message>
        <source>%1 joins %2.</source>
        <translation>%1 rejoint %2.</translation>
    </message>
    <message>
        <source>%1 is now %2 (%3).</source>
        <translation>%1 est désormais %2 (%3).</translation>
    </message>
    <message>
        <source>A unit can join only an army of its own faction.</source>
        <translation>Une unité ne peut rejoindre qu’une armée de sa faction.</translation>
    </message>
</context>
<context>
    <name>UnitWords</name>
    <message>
        <source>unknown troop %1. %2</source>
        <translation>troupe inconnue&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>unknown condition %1. %2</source>
        <translation>condition inconnue&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 est indiqué deux fois.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 n’est pas un nombre.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 arrives.</source>
        <translation>%1 arrive.</translation>
    </message>
    <message>
        <source>%1 springs from ambush.</source>
        <translation>%1 surgit de son embuscade.</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Tour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Turn about</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Turn left %1°</source>
        <translation>Tourner à gauche de %1°</translation>
    </message>
    <message>
        <source>Turn right %1°</source>
        <translation>Tourner à droite de %1°</translation>
    </message>
    <message>
        <source>Wheel left %1° and go %2</source>
        <translation>Converser à gauche de %1° et avancer de %2</translation>
    </message>
    <message>
        <source>Wheel right %1° and go %2</source>
        <translation>Converser à droite de %1° et avancer de %2</translation>
    </message>
    <message>
        <source>Advance %1</source>
        <translation>Avancer de %1</translation>
    </message>
    <message>
        <source>Fall back %1</source>
        <translation>Reculer de %1</translation>
    </message>
    <message>
        <source>%1 turns left %2°.</source>
        <translation>%1 tourne à gauche de %2°.</translation>
    </message>
    <message>
        <source>%1 turns right %2°.</source>
        <translation>%1 tourne à droite de %2°.</translation>
    </message>
    <message>
        <source>%1 moves %2.</source>
        <translation>%1 se déplace de %2.</translation>
    </message>
    <message>
        <source>%1 moves %2, turning %3°.</source>
        <translation>%1 se déplace de %2 en tournant de %3°.</translation>
    </message>
    <message>
        <source>That cannot be done in this phase.</source>
        <translation>C’est impossible dans cette phase.</translation>
    </message>
    <message>
        <source>Pick one of your own units or commanders.</source>
        <translation>Choisissez une de vos unités ou un de vos commandants.</translation>
    </message>
    <message>
        <source>%1 has finished for this phase.</source>
        <translation>%1 a fini pour cette phase.</translation>
    </message>
    <message>
        <source>%1 is in melee.</source>
        <translation>%1 est en mêlée.</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 y est déjà.</translation>
    </message>
    <message>
        <source>Too far: no corner of %1 may travel more than %2.</source>
        <translation>Trop loin&#xa0;: aucun coin de %1 ne peut parcourir plus de %2.</translation>
    </message>
    <message>
        <source>%1 would leave the table.</source>
        <translation>%1 quitterait la table.</translation>
    </message>
    <message>
        <source>%2 is in the way of %1.</source>
        <translation>%2 barre la route à %1.</translation>
    </message>
    <message>
        <source>%1 may not come within %3 of %2, except by charging.</source>
        <translation>%1 ne peut pas venir à moins de %3 de %2, sauf en chargeant.</translation>
    </message>
    <message>
        <source>A commander can join only a unit of his own army.</source>
        <translation>Un commandant ne peut rejoindre qu’une unité de son armée.</translation>
    </message>
    <message>
        <source>%2 is with %1 already.</source>
        <translation>%2 est déjà avec %1.</translation>
    </message>
    <message>
        <source>The target must be an enemy unit.</source>
        <translation>La cible doit être une unité ennemie.</translation>
    </message>
    <message>
        <source>%1 cannot shoot.</source>
        <translation>%1 ne peut pas tirer.</translation>
    </message>
    <message>
        <source>%2 is not in front of %1.</source>
        <translation>%2 n’est pas devant %1.</translation>
    </message>
    <message>
        <source>%1 is beyond the range of %2.</source>
        <translation>%1 est hors de portée de %2.</translation>
    </message>
    <message>
        <source>%1 is beyond the charge move of %2.</source>
        <translation>%1 est hors de distance de charge de %2.</translation>
    </message>
    <message>
        <source>There is no room for %1 to square up to %2.</source>
        <translation>%1 n’a pas la place de s’aligner sur %2.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>La partie est nulle.</translation>
    </message>
    <message>
        <source>The game goes to %1.</source>
        <translation>La partie revient à %1.</translation>
    </message>
</context>
<context>
    <name>XmlElement</name>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 n’est pas un nombre.</translation>
    </message>
</context>
<context>
    <name>Zip</name>
    <message>
        <source>the file unpacks to more than the limit of %1 MB.</source>
        <translation>le fichier décompressé dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>the file is damaged, cut short or locked with a password.</source>
        <translation>le fichier est endommagé, tronqué ou protégé par un mot de passe.</translation>
    </message>
</context>
<context>
    <name>app::MainWindow</name>
    <message>
        <source>&amp;Open Battle or Scenario…</source>
        <translation>&amp;Ouvrir une bataille ou un scénario…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Battles and scenarios (*.muster *.toml);;All files (*)</source>
        <translation>Batailles et scénarios (*.muster *.toml);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>forms::AlliancesDialog</name>
    <message>
        <source>Alliances</source>
        <translation>Alliances</translation>
    </message>
    <message>
        <source>Tick each faction that you would have as an ally. It becomes one at the end of the season if it has ticked you too. Clear a tick to break an alliance.</source>
        <translation>Cochez chaque faction que vous voulez pour alliée. Elle le devient à la fin de la saison si elle vous a coché aussi. Décochez-la pour rompre une alliance.</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Factions</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuellement</translation>
    </message>
    <message>
        <source>Your ally</source>
        <translation>Votre alliée</translation>
    </message>
    <message>
        <source>Offers an alliance</source>
        <translation>Offre une alliance</translation>
    </message>
    <message>
        <source>At war with you</source>
        <translation>En guerre contre vous</translation>
    </message>
</context>
<context>
    <name>forms::ArchiveMenu</name>
    <message>
        <source>Muster archives (*.sqlite);;All files (*)</source>
        <translation>Archives Muster (*.sqlite);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Archive</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouvelle…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;My Own</source>
        <translation>Ouvrir la &amp;mienne</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>Ouvrir l’&amp;exemple</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>%1 cannot be found, so your default archive is opened instead.</source>
        <translation>%1 est introuvable&#xa0;; votre archive par défaut est ouverte à la place.</translation>
    </message>
    <message>
        <source>Making the example</source>
        <translation>Création de l’exemple</translation>
    </message>
    <message>
        <source>Open an Archive</source>
        <translation>Ouvrir une archive</translation>
    </message>
    <message>
        <source>New Archive</source>
        <translation>Nouvelle archive</translation>
    </message>
    <message>
        <source>%1 cannot be made (%2).</source>
        <translation>Impossible de créer %1 (%2).</translation>
    </message>
    <message>
        <source>%1 has no backups yet. One is made on each day that you use it.</source>
        <translation>%1 n’a pas encore de sauvegarde. Il en est fait une chaque jour d’utilisation.</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Put a backup in place of %1.
What it holds now is kept as another backup.</source>
        <translation>Remplacer %1 par une sauvegarde.
Son contenu actuel est gardé comme autre sauvegarde.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>Example archive (File &gt; Archive &gt; Open My Own to leave) - Muster</source>
        <translation>Archive d’exemple (pour sortir&#xa0;: Fichier &gt; Archive &gt; Ouvrir la mienne) - Muster</translation>
    </message>
    <message>
        <source>%1 - Muster</source>
        <translation>%1 - Muster</translation>
    </message>
    <message>
        <source>Bringing the archive up to date…</source>
        <translation>Mise à jour de l’archive…</translation>
    </message>
    <message>
        <source>%1. %2, %3: %4</source>
        <translation>%1. %2, %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restauration de la sauvegarde…</translation>
    </message>
</context>
<context>
    <name>forms::ArchivePlots</name>
    <message>
        <source>Your shelves</source>
        <translation>Vos étagères</translation>
    </message>
    <message>
        <source>Bring in my figures</source>
        <translation>Importer mes figurines</translation>
    </message>
    <message>
        <source>Bring in my books</source>
        <translation>Importer mes livres</translation>
    </message>
    <message>
        <source>Open the example archive</source>
        <translation>Ouvrir l’archive d’exemple</translation>
    </message>
    <message>
        <source>Bring in the lists that you keep already, and see here what you own, what is painted and what you play.</source>
        <translation>Importez les listes que vous tenez déjà, et voyez ici ce que vous possédez, ce qui est peint et ce que vous jouez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln figure(s), %1 of them painted. Books owned: %2. Paid in all: %3.</source>
        <translation>
            <numerusform>%Ln figurine, dont %1 peintes. Livres possédés&#xa0;: %2. Total payé&#xa0;: %3.</numerusform>
            <numerusform>%Ln figurines, dont %1 peintes. Livres possédés&#xa0;: %2. Total payé&#xa0;: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Figures by stage</source>
        <translation>Figurines par stade</translation>
    </message>
    <message>
        <source>Figures painted over time</source>
        <translation>Figurines peintes au fil du temps</translation>
    </message>
    <message>
        <source>Figures by period</source>
        <translation>Figurines par période</translation>
    </message>
    <message>
        <source>Figures by scale</source>
        <translation>Figurines par échelle</translation>
    </message>
    <message>
        <source>Plays by rule set</source>
        <translation>Parties par jeu de règles</translation>
    </message>
    <message>
        <source>Value, at the prices paid</source>
        <translation>Valeur, aux prix payés</translation>
    </message>
</context>
<context>
    <name>forms::ArchiveWorkspace</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>forms::ArmyBuilder</name>
    <message>
        <source>Name of the army</source>
        <translation>Nom de l’armée</translation>
    </message>
    <message>
        <source>&amp;Limit:</source>
        <translation>&amp;Limite&#xa0;:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>&amp;Year:</source>
        <translation>A&amp;nnée&#xa0;:</translation>
    </message>
    <message>
        <source>Years BC are negative.</source>
        <translation>Les années av. J.-C. sont négatives.</translation>
    </message>
    <message>
        <source>Rule&amp;s:</source>
        <translation>Règle&amp;s&#xa0;:</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>This army keeps the list that it was built on, which has since changed.</source>
        <translation>Cette armée garde la liste sur laquelle elle a été bâtie, qui a changé depuis.</translation>
    </message>
    <message>
        <source>See the &amp;Differences…</source>
        <translation>Voir les &amp;différences…</translation>
    </message>
    <message>
        <source>Find a unit</source>
        <translation>Chercher une unité</translation>
    </message>
    <message>
        <source>Add U&amp;nit</source>
        <translation>Ajouter l’&amp;unité</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>Du&amp;pliquer</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>All&amp;ies</source>
        <translation>All&amp;iés</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Rename Army</source>
        <translation>Renommer l’armée</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>Modifier les notes</translation>
    </message>
    <message>
        <source>Set Points Limit</source>
        <translation>Fixer la limite de points</translation>
    </message>
    <message>
        <source>Set Year</source>
        <translation>Fixer l’année</translation>
    </message>
    <message>
        <source>Set Rules</source>
        <translation>Choisir les règles</translation>
    </message>
    <message>
        <source>Duplicate Unit</source>
        <translation>Dupliquer l’unité</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Indifférent</translation>
    </message>
    <message>
        <source>The army is within every limit of its list.</source>
        <translation>L’armée respecte toutes les limites de sa liste.</translation>
    </message>
    <message>
        <source>Add Allies</source>
        <translation>Ajouter des alliés</translation>
    </message>
    <message>
        <source>&amp;Change the Kind of Force</source>
        <translation>&amp;Changer le type de force</translation>
    </message>
    <message>
        <source>Change Force</source>
        <translation>Changer de force</translation>
    </message>
    <message>
        <source>From &amp;Another List…</source>
        <translation>D’une &amp;autre liste…</translation>
    </message>
    <message>
        <source>Add Unit</source>
        <translation>Ajouter une unité</translation>
    </message>
    <message>
        <source>Remove Units</source>
        <translation>Retirer des unités</translation>
    </message>
    <message>
        <source>Update List</source>
        <translation>Mettre la liste à jour</translation>
    </message>
    <message>
        <source>Units to choose from</source>
        <translation>Unités au choix</translation>
    </message>
    <message>
        <source>Search the units</source>
        <translation>Chercher parmi les unités</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Feuille d’armée</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
</context>
<context>
    <name>forms::ArmyEntry</name>
    <message>
        <source>Name of the side</source>
        <translation>Nom du camp</translation>
    </message>
    <message>
        <source>The army</source>
        <translation>L’armée</translation>
    </message>
</context>
<context>
    <name>forms::ArmyQuestions</name>
    <message>
        <source>Take allies from which list?</source>
        <translation>Dans quelle liste prendre les alliés&#xa0;?</translation>
    </message>
    <message>
        <source>That takes two armies. Build or duplicate another first.</source>
        <translation>Il faut deux armées. Bâtissez-en ou dupliquez-en d’abord une autre.</translation>
    </message>
    <message>
        <source>No unit of this army changes in cost. The limits may differ.</source>
        <translation>Aucune unité de cette armée ne change de coût. Les limites peuvent différer.</translation>
    </message>
    <message>
        <source>The list %1 has changed since this army was built. If the army takes the new list, it loses whatever is no longer there.</source>
        <translation>La liste %1 a changé depuis que cette armée a été bâtie. Si l’armée prend la nouvelle liste, elle perd ce qui n’y figure plus.</translation>
    </message>
    <message>
        <source>&amp;Take the New List</source>
        <translation>&amp;Prendre la nouvelle liste</translation>
    </message>
    <message>
        <source>&amp;Keep the Old</source>
        <translation>&amp;Garder l’ancienne</translation>
    </message>
</context>
<context>
    <name>forms::ArmyShelf</name>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Search armies</source>
        <translation>Chercher une armée</translation>
    </message>
    <message>
        <source>You have no armies yet.

Choose a list on the right and press New Army,
or import a roster from BattleScribe or New Recruit.</source>
        <translation>Vous n’avez pas encore d’armée.

Choisissez une liste à droite, puis «&#xa0;Nouvelle armée&#xa0;»,
ou importez depuis BattleScribe ou New Recruit.</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Search lists</source>
        <translation>Chercher une liste</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>No book</source>
        <translation>Sans livre</translation>
    </message>
</context>
<context>
    <name>forms::ArmyWorkspace</name>
    <message>
        <source>Importing…</source>
        <translation>Import en cours…</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>&amp;All Armies</source>
        <translation>&amp;Toutes les armées</translation>
    </message>
    <message>
        <source>D&amp;uplicate Army</source>
        <translation>D&amp;upliquer l’armée</translation>
    </message>
    <message>
        <source>Duplicate Army</source>
        <translation>Dupliquer l’armée</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Delete Army</source>
        <translation>&amp;Supprimer l’armée</translation>
    </message>
    <message>
        <source>Delete Army</source>
        <translation>Supprimer l’armée</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>&amp;Comparer…</translation>
    </message>
    <message>
        <source>Compare it with which army?</source>
        <translation>À quelle armée la comparer&#xa0;?</translation>
    </message>
    <message>
        <source>The two armies side by side</source>
        <translation>Les deux armées côte à côte</translation>
    </message>
    <message>
        <source>&amp;Print Roster…</source>
        <translation>Im&amp;primer la feuille d’armée…</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Copier en texte</translation>
    </message>
    <message>
        <source>The roster is on the clipboard.</source>
        <translation>La feuille d’armée est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>&amp;Export Army…</source>
        <translation>&amp;Exporter l’armée…</translation>
    </message>
    <message>
        <source>Can I &amp;Field It?</source>
        <translation>Ai-je les &amp;figurines&#xa0;?</translation>
    </message>
    <message>
        <source>What Can I Put On &amp;Tonight?</source>
        <translation>Que puis-je monter ce soi&amp;r&#xa0;?</translation>
    </message>
    <message>
        <source>Tonight?</source>
        <translation>Ce soir&#xa0;?</translation>
    </message>
    <message>
        <source>Which scenarios can I put on with the figures that I own?</source>
        <translation>Quels scénarios puis-je monter avec mes figurines&#xa0;?</translation>
    </message>
    <message>
        <source>Fi&amp;ght Another Army…</source>
        <translation>Com&amp;battre une autre armée…</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combattre</translation>
    </message>
    <message>
        <source>Import &amp;Roster…</source>
        <translation>&amp;Importer une feuille d’armée…</translation>
    </message>
    <message>
        <source>Import a Roster</source>
        <translation>Importer une feuille d’armée</translation>
    </message>
    <message>
        <source>Rosters (%1);;All files (*)</source>
        <translation>Feuilles d’armée (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;New Army</source>
        <translation>&amp;Nouvelle armée</translation>
    </message>
    <message>
        <source>New Army</source>
        <translation>Nouvelle armée</translation>
    </message>
    <message>
        <source>New &amp;List…</source>
        <translation>Nouvelle &amp;liste…</translation>
    </message>
    <message>
        <source>&amp;Edit List…</source>
        <translation>&amp;Modifier la liste…</translation>
    </message>
    <message>
        <source>&amp;Delete List</source>
        <translation>&amp;Supprimer la liste</translation>
    </message>
    <message>
        <source>Delete List</source>
        <translation>Supprimer la liste</translation>
    </message>
    <message>
        <source>Export Lis&amp;t…</source>
        <translation>E&amp;xporter la liste…</translation>
    </message>
    <message>
        <source>Import &amp;Lists…</source>
        <translation>Importer des &amp;listes…</translation>
    </message>
    <message>
        <source>Import Army Lists</source>
        <translation>Importer des listes d’armée</translation>
    </message>
    <message>
        <source>Army lists (%1);;All files (*)</source>
        <translation>Listes d’armée (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import a &amp;Folder of Lists…</source>
        <translation>Importer un &amp;dossier de listes…</translation>
    </message>
    <message>
        <source>Import a Folder of Army Lists</source>
        <translation>Importer un dossier de listes d’armée</translation>
    </message>
    <message>
        <source>That list is no longer in the archive.</source>
        <translation>Cette liste n’est plus dans l’archive.</translation>
    </message>
    <message>
        <source>Edit List</source>
        <translation>Modifier la liste</translation>
    </message>
    <message>
        <source>%1, from my figures</source>
        <translation>%1, avec mes figurines</translation>
    </message>
    <message>
        <source>Build Army</source>
        <translation>Bâtir l’armée</translation>
    </message>
    <message>
        <source>Fight which army?</source>
        <translation>Quelle armée combattre&#xa0;?</translation>
    </message>
    <message>
        <source>Under which rules?</source>
        <translation>Avec quelles règles&#xa0;?</translation>
    </message>
    <message>
        <source>Export the Army</source>
        <translation>Exporter l’armée</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Muster army</source>
        <translation>Armée Muster</translation>
    </message>
    <message>
        <source>Export the List</source>
        <translation>Exporter la liste</translation>
    </message>
    <message>
        <source>Muster list</source>
        <translation>Liste Muster</translation>
    </message>
</context>
<context>
    <name>forms::AtlasView</name>
    <message>
        <source>Campaign map</source>
        <translation>Carte de la campagne</translation>
    </message>
</context>
<context>
    <name>forms::BalancePage</name>
    <message>
        <source>&amp;Apply this handicap</source>
        <translation>A&amp;ppliquer ce handicap</translation>
    </message>
    <message>
        <source>Even the field</source>
        <translation>Équilibrer le terrain</translation>
    </message>
    <message>
        <source>Even the game</source>
        <translation>Équilibrer la partie</translation>
    </message>
    <message>
        <source>Press Find Balance, and Muster will find the victory points that give each side the same chance of the game, whoever holds the field.</source>
        <translation>Choisissez «&#xa0;Équilibrer&#xa0;», et Muster trouvera les points de victoire qui donnent à chaque camp les mêmes chances de gagner la partie, quel que soit le maître du terrain.</translation>
    </message>
    <message>
        <source>It will also look for small changes to the armies that give each the same chance of the field.</source>
        <translation>Il cherchera aussi de petits changements aux armées qui leur donnent les mêmes chances de garder le terrain.</translation>
    </message>
    <message>
        <source>No small change to one kind of troops makes the field much more even than it is.</source>
        <translation>Aucun petit changement à un seul type de troupes n’équilibre beaucoup mieux le terrain.</translation>
    </message>
    <message>
        <source>Any one of these comes near to it:</source>
        <translation>Chacun de ceux-ci s’en approche&#xa0;:</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Trying handicaps…</source>
        <translation>Essai de handicaps…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>La recherche a été annulée.</translation>
    </message>
    <message>
        <source>Trying changes to the armies…</source>
        <translation>Essai de changements aux armées…</translation>
    </message>
</context>
<context>
    <name>forms::BasingWorkspace</name>
    <message>
        <source>Basing</source>
        <translation>Soclage</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>Normes</translation>
    </message>
    <message>
        <source>My &amp;figures</source>
        <translation>Mes fi&amp;gurines</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>How my figures fit</source>
        <translation>Comment mes figurines conviennent</translation>
    </message>
    <message>
        <source>Base &amp;sizes</source>
        <translation>&amp;Tailles de socle</translation>
    </message>
    <message>
        <source>Base sizes</source>
        <translation>Tailles de socle</translation>
    </message>
    <message>
        <source>Scales up to</source>
        <translation>Échelles jusqu’à</translation>
    </message>
    <message>
        <source>Base size</source>
        <translation>Taille du socle</translation>
    </message>
    <message>
        <source>Figures a base</source>
        <translation>Figurines par socle</translation>
    </message>
    <message>
        <source>Bases a unit</source>
        <translation>Socles par unité</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Provenance</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>&amp;Change These Sizes</source>
        <translation>&amp;Modifier ces tailles</translation>
    </message>
    <message>
        <source>My c&amp;onventions</source>
        <translation>Mes n&amp;ormes</translation>
    </message>
    <message>
        <source>Each row is a kind of base; double-click a cell to change it. Rows with one name make a convention, which replaces any built-in one of that name. Give ranks only if any bases that cover a unit&apos;s ground will do.</source>
        <translation>Chaque ligne est un type de socle&#xa0;; double-cliquez sur une cellule pour la modifier. Les lignes de même nom forment une norme, qui remplace la norme intégrée de ce nom. N’indiquez des rangs que si tous les socles couvrant la surface d’une unité conviennent.</translation>
    </message>
    <message>
        <source>My conventions</source>
        <translation>Mes normes</translation>
    </message>
    <message>
        <source>&amp;Add Row</source>
        <translation>A&amp;jouter une ligne</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>&amp;Supprimer la ligne</translation>
    </message>
    <message>
        <source>Add a row, or start from a convention&apos;s Base sizes.</source>
        <translation>Ajoutez une ligne, ou partez des tailles de socle d’une norme.</translation>
    </message>
    <message>
        <source>Copy Convention</source>
        <translation>Copier la norme</translation>
    </message>
    <message>
        <source>All periods</source>
        <translation>Toutes les périodes</translation>
    </message>
    <message>
        <source>All scales</source>
        <translation>Toutes les échelles</translation>
    </message>
    <message>
        <source>Your own convention.</source>
        <translation>Votre propre norme.</translation>
    </message>
    <message>
        <source>Add figures to the Collection to see how they suit these rules.</source>
        <translation>Ajoutez des figurines à la collection pour voir si elles conviennent à ces règles.</translation>
    </message>
    <message>
        <source>Add Base</source>
        <translation>Ajouter un socle</translation>
    </message>
    <message>
        <source>My basing</source>
        <translation>Mon soclage</translation>
    </message>
</context>
<context>
    <name>forms::BattleChoices</name>
    <message>
        <source>Play It Here</source>
        <translation>La jouer ici</translation>
    </message>
    <message>
        <source>Fight it on the Battle page. The result comes back when it ends.</source>
        <translation>La livrer à la page «&#xa0;Bataille&#xa0;». Le résultat revient à la fin.</translation>
    </message>
    <message>
        <source>Resolve at Once</source>
        <translation>La régler aussitôt</translation>
    </message>
    <message>
        <source>The computer fights it for both sides</source>
        <translation>L’ordinateur la livre pour les deux camps</translation>
    </message>
    <message>
        <source>Print Its Pack…</source>
        <translation>Imprimer son dossier…</translation>
    </message>
    <message>
        <source>Everything that you need to fight it on the table</source>
        <translation>Tout ce qu’il faut pour la livrer sur table</translation>
    </message>
    <message>
        <source>Enter the Result…</source>
        <translation>Saisir le résultat…</translation>
    </message>
    <message>
        <source>Mark how it went on the table</source>
        <translation>Noter ce qui s’est passé sur la table</translation>
    </message>
</context>
<context>
    <name>forms::BattlePage</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>No&amp;w</source>
        <translation>&amp;Maintenant</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Combat en cours…</translation>
    </message>
    <message>
        <source>Refighting…</source>
        <translation>Nouveau combat…</translation>
    </message>
    <message>
        <source>I command %1: s&amp;how my secrets</source>
        <translation>Je commande %1&#xa0;: &amp;voir mes secrets</translation>
    </message>
    <message>
        <source>This battle was saved under another version of its rules. You can look through it, but not play on.</source>
        <translation>Cette bataille a été enregistrée avec une autre version de ses règles. Vous pouvez la parcourir, mais pas la continuer.</translation>
    </message>
    <message>
        <source>You are looking back. Press Now to return to the battle.</source>
        <translation>Vous regardez en arrière. «&#xa0;Maintenant&#xa0;» vous ramène à la bataille.</translation>
    </message>
    <message>
        <source>Hand the screen to the player of %1, and look away.</source>
        <translation>Passez l’écran au joueur de %1, et détournez les yeux.</translation>
    </message>
    <message>
        <source>The battle is over. Drag the timeline, or click a line of the log, to look back.</source>
        <translation>La bataille est finie. Glissez la chronologie, ou cliquez sur une ligne du journal, pour revenir en arrière.</translation>
    </message>
    <message>
        <source>The computer is playing.</source>
        <translation>L’ordinateur joue.</translation>
    </message>
    <message>
        <source>Press Play to watch, or Step to go one move at a time.</source>
        <translation>«&#xa0;Jouer&#xa0;» pour regarder, ou «&#xa0;Pas&#xa0;» pour avancer coup par coup.</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The computer is thinking.</source>
        <translation>L’ordinateur réfléchit.</translation>
    </message>
</context>
<context>
    <name>forms::BattlePanel</name>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Put an objective in the middle of the table. Drag it to its place.</source>
        <translation>Place un objectif au milieu de la table. Glissez-le à sa place.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Joue en premier</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Limite de tours</translation>
    </message>
    <message>
        <source>Handicap for</source>
        <translation>Handicap pour</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>Selon les règles</translation>
    </message>
    <message>
        <source>Handicap points</source>
        <translation>Points de handicap</translation>
    </message>
    <message>
        <source>Briefing for everyone</source>
        <translation>Briefing pour tous</translation>
    </message>
    <message>
        <source>The game master&apos;s secrets</source>
        <translation>Les secrets du maître de jeu</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de victoire</translation>
    </message>
    <message>
        <source>Radius (%1)</source>
        <translation>Rayon (%1)</translation>
    </message>
    <message>
        <source>Add Objective</source>
        <translation>Ajouter un objectif</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Objectif %1</translation>
    </message>
</context>
<context>
    <name>forms::BattleWorkspace</name>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>&amp;New Battle…</source>
        <translation>&amp;Nouvelle bataille…</translation>
    </message>
    <message>
        <source>Saved &amp;Battles…</source>
        <translation>&amp;Batailles enregistrées…</translation>
    </message>
    <message>
        <source>&amp;Save Battle</source>
        <translation>&amp;Enregistrer la bataille</translation>
    </message>
    <message>
        <source>Save Battle as a &amp;File…</source>
        <translation>Enregistrer dans un &amp;fichier…</translation>
    </message>
    <message>
        <source>Save &amp;Map as Picture…</source>
        <translation>Enregistrer la &amp;carte en image…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Select &amp;Next Piece</source>
        <translation>Pièce &amp;suivante</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Whole Table</source>
        <translation>&amp;Toute la table</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Pas</translation>
    </message>
    <message>
        <source>&amp;Next Phase</source>
        <translation>Phase &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Terminer</translation>
    </message>
    <message>
        <source>Real &amp;Dice</source>
        <translation>Vrais &amp;dés</translation>
    </message>
    <message>
        <source>Throw the dice on the table and type in what they show</source>
        <translation>Lancer les dés sur la table et saisir le résultat</translation>
    </message>
    <message>
        <source>Real &amp;Cards</source>
        <translation>Vraies &amp;cartes</translation>
    </message>
    <message>
        <source>Draw from a real deck and say which card came up</source>
        <translation>Piocher dans un vrai paquet et indiquer la carte</translation>
    </message>
    <message>
        <source>&amp;How It Went…</source>
        <translation>Bi&amp;lan…</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Lente</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normale</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Rapide</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, graine %2</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Save Battle</source>
        <translation>Enregistrer la bataille</translation>
    </message>
    <message>
        <source>Saved in the archive</source>
        <translation>Enregistré dans l’archive</translation>
    </message>
    <message>
        <source>Muster battles</source>
        <translation>Batailles Muster</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>Enregistrer la carte</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>Dessins SVG</translation>
    </message>
    <message>
        <source>Unsaved Battle</source>
        <translation>Bataille non enregistrée</translation>
    </message>
    <message>
        <source>Save the battle that you have been playing?</source>
        <translation>Enregistrer la bataille que vous jouiez&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>C&amp;onseil</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>P&amp;rojecteur</translation>
    </message>
</context>
<context>
    <name>forms::BookPanel</name>
    <message>
        <source>Plays</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Supplements</source>
        <translation>Suppléments</translation>
    </message>
    <message>
        <source>Supplements and errata</source>
        <translation>Suppléments et errata</translation>
    </message>
    <message>
        <source>Muster Fights These &amp;Rules: See Their Page</source>
        <translation>Muster joue ces &amp;règles&#xa0;: voir leur page</translation>
    </message>
</context>
<context>
    <name>forms::BooksWorkspace</name>
    <message>
        <source>&amp;Add Book</source>
        <translation>&amp;Nouveau livre</translation>
    </message>
    <message>
        <source>New book</source>
        <translation>Nouveau livre</translation>
    </message>
    <message>
        <source>Shelve your rule books</source>
        <translation>Rangez vos livres de règles</translation>
    </message>
    <message>
        <source>Import or paste lines of &quot;Title - remarks&quot;, a BoardGameGeek collection, or any table of books (CSV, xlsx or ods).</source>
        <translation>Importez ou collez des lignes «&#xa0;Titre - remarques&#xa0;», une collection BoardGameGeek, ou tout tableau de livres (CSV, xlsx ou ods).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln book(s). Plays: %1</source>
        <translation>
            <numerusform>%Ln livre. Parties&#xa0;: %1</numerusform>
            <numerusform>%Ln livres. Parties&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Livres</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Choose a book, and then Log a Play.</source>
        <translation>Choisissez un livre, puis «&#xa0;Noter une partie&#xa0;».</translation>
    </message>
    <message>
        <source>Choose a book, and then Add Supplement.</source>
        <translation>Choisissez un livre, puis «&#xa0;Nouveau supplément&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;Log a Play</source>
        <translation>Noter une &amp;partie</translation>
    </message>
    <message>
        <source>Add &amp;Supplement</source>
        <translation>Nouveau &amp;supplément</translation>
    </message>
    <message>
        <source>Add Supplement</source>
        <translation>Ajouter un supplément</translation>
    </message>
    <message>
        <source>Plays (%1)</source>
        <translation>Parties (%1)</translation>
    </message>
    <message>
        <source>Supplements (%1)</source>
        <translation>Suppléments (%1)</translation>
    </message>
    <message>
        <source>Log a Play</source>
        <translation>Noter une partie</translation>
    </message>
</context>
<context>
    <name>forms::CalculatorPage</name>
    <message>
        <source>From the historians to the table</source>
        <translation>Des historiens à la table</translation>
    </message>
    <message>
        <source>List each army with its numbers of men, elephants or chariots and their quality, and its generals.</source>
        <translation>Donnez pour chaque armée ses effectifs en hommes, éléphants ou chars, leur qualité, et ses généraux.</translation>
    </message>
    <message>
        <source>Troop &amp;multiple:</source>
        <translation>Fac&amp;teur de troupes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Suggest one that gives about 20 units a side</source>
        <translation>En &amp;proposer un qui donne environ 20 unités par camp</translation>
    </message>
    <message>
        <source>&amp;Copy Armies</source>
        <translation>&amp;Copier les armées</translation>
    </message>
    <message>
        <source>Score These &amp;Armies</source>
        <translation>&amp;Décompter ces armées</translation>
    </message>
    <message>
        <source>First army</source>
        <translation>Première armée</translation>
    </message>
    <message>
        <source>32,000 average legionaries, 8,000 LLI, 5,000 AHC, UC</source>
        <translation>32000 ALE, 8000 LLI, 5000 AHC, UC</translation>
    </message>
    <message>
        <source>Second army</source>
        <translation>Seconde armée</translation>
    </message>
    <message>
        <source>20,000 APH, 2,000 VHC, 40 Indian elephants, IL</source>
        <translation>20000 APH, 2000 VHC, 40 IEL, IL</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>In a unit</source>
        <translation>Par unité</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>trop peu</translation>
    </message>
    <message>
        <source>The armies are equal, so there is no handicap.</source>
        <translation>Les armées sont égales&#xa0;: il n’y a pas de handicap.</translation>
    </message>
    <message numerus="yes">
        <source>Handicap: %n point(s) to %1.</source>
        <translation>
            <numerusform>Handicap&#xa0;: %n point pour %1.</numerusform>
            <numerusform>Handicap&#xa0;: %n points pour %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>First army&apos;s units</source>
        <translation>Unités de la première armée</translation>
    </message>
    <message>
        <source>Second army&apos;s units</source>
        <translation>Unités de la seconde armée</translation>
    </message>
</context>
<context>
    <name>forms::CampaignDesk</name>
    <message>
        <source>Give Orders</source>
        <translation>Donner des ordres</translation>
    </message>
</context>
<context>
    <name>forms::CampaignEditor</name>
    <message>
        <source>All Campaigns</source>
        <translation>Toutes les campagnes</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Double-click to add a province. Drag one to move it, or onto another to make a route.</source>
        <translation>Double-cliquez pour ajouter une province. Glissez-la pour la déplacer, ou sur une autre pour créer une route.</translation>
    </message>
    <message>
        <source>New ro&amp;utes:</source>
        <translation>Nouvelles ro&amp;utes&#xa0;:</translation>
    </message>
    <message>
        <source>Provinces</source>
        <translation>Provinces</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Factions</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>The War</source>
        <translation>La guerre</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>Modification de %1</translation>
    </message>
    <message>
        <source>Play has begun, and this is how it stood at the start. To change how it stands now, make a correction as the umpire.</source>
        <translation>Le jeu a commencé&#xa0;; voici la situation de départ. Pour changer la situation actuelle, faites une correction en tant qu’arbitre.</translation>
    </message>
</context>
<context>
    <name>forms::CampaignPage</name>
    <message>
        <source>All Campaigns</source>
        <translation>Toutes les campagnes</translation>
    </message>
    <message>
        <source>&amp;Seen by:</source>
        <translation>&amp;Vu par&#xa0;:</translation>
    </message>
    <message>
        <source>End the Season</source>
        <translation>Finir la saison</translation>
    </message>
    <message>
        <source>Hand over the screen</source>
        <translation>Passez l’écran</translation>
    </message>
    <message>
        <source>Armies and orders are hidden. When the others have looked away, choose your faction.</source>
        <translation>Les armées et les ordres sont cachés. Quand les autres ont détourné les yeux, choisissez votre faction.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Show My Faction</source>
        <translation>Montrer ma faction</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronique</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Fortunes</source>
        <translation>Fortunes</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuellement</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>The umpire</source>
        <translation>L’arbitre</translation>
    </message>
    <message>
        <source>Seal My Orders</source>
        <translation>Sceller mes ordres</translation>
    </message>
    <message>
        <source>Has finished</source>
        <translation>A fini</translation>
    </message>
    <message>
        <source>Has orders to give</source>
        <translation>A des ordres à donner</translation>
    </message>
    <message>
        <source>Has a battle to settle</source>
        <translation>A une bataille à régler</translation>
    </message>
    <message>
        <source>The Umpire</source>
        <translation>L’arbitre</translation>
    </message>
    <message>
        <source>The umpire sees every faction&apos;s armies and orders. Go on?</source>
        <translation>L’arbitre voit les armées et les ordres de toutes les factions. Continuer&#xa0;?</translation>
    </message>
    <message>
        <source>Play to the End</source>
        <translation>Jouer jusqu’à la fin</translation>
    </message>
    <message>
        <source>Go back to the opening of which season? All that followed is forgotten.</source>
        <translation>Revenir au début de quelle saison&#xa0;? Toute la suite est oubliée.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Revenir en arrière</translation>
    </message>
</context>
<context>
    <name>forms::CampaignShelf</name>
    <message>
        <source>Campaigns</source>
        <translation>Campagnes</translation>
    </message>
    <message>
        <source>Campaigns and ladders</source>
        <translation>Campagnes et séries</translation>
    </message>
    <message>
        <source>Draw Your Own Campaign…</source>
        <translation>Dessiner votre campagne…</translation>
    </message>
    <message>
        <source>Link Your Own Ladder…</source>
        <translation>Composer votre série…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>My campaign</source>
        <translation>Ma campagne</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Your campaigns</source>
        <translation>Vos campagnes</translation>
    </message>
    <message>
        <source>Your ladders</source>
        <translation>Vos séries</translation>
    </message>
    <message>
        <source>Start a campaign</source>
        <translation>Commencer une campagne</translation>
    </message>
    <message>
        <source>Start a ladder of linked scenarios</source>
        <translation>Commencer une série de scénarios liés</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete it, with all that has been played?</source>
        <translation>La supprimer, avec tout ce qui a été joué&#xa0;?</translation>
    </message>
</context>
<context>
    <name>forms::CampaignWorkspace</name>
    <message>
        <source>Campaigns</source>
        <translation>Campagnes</translation>
    </message>
    <message>
        <source>&amp;All Campaigns</source>
        <translation>&amp;Toutes les campagnes</translation>
    </message>
    <message>
        <source>I&amp;mport a Campaign or Ladder…</source>
        <translation>I&amp;mporter une campagne ou une série…</translation>
    </message>
    <message>
        <source>&amp;Export the Campaign&apos;s Plan…</source>
        <translation>&amp;Exporter le plan de la campagne…</translation>
    </message>
    <message>
        <source>Save Map as &amp;Picture…</source>
        <translation>Enregistrer la &amp;carte en image…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Whole Map</source>
        <translation>&amp;Toute la carte</translation>
    </message>
    <message>
        <source>End the &amp;Season</source>
        <translation>Finir la &amp;saison</translation>
    </message>
    <message>
        <source>Suggest &amp;Orders</source>
        <translation>Suggérer des &amp;ordres</translation>
    </message>
    <message>
        <source>Let the Computer &amp;Play to the End</source>
        <translation>Laisser l’ordinateur &amp;jouer jusqu’à la fin</translation>
    </message>
    <message>
        <source>&amp;Rewind…</source>
        <translation>&amp;Revenir en arrière…</translation>
    </message>
    <message>
        <source>Umpire&apos;s &amp;Correction…</source>
        <translation>&amp;Correction de l’arbitre…</translation>
    </message>
    <message>
        <source>&amp;Edit the Campaign</source>
        <translation>&amp;Modifier la campagne</translation>
    </message>
    <message>
        <source>New Ladder</source>
        <translation>Nouvelle série</translation>
    </message>
    <message>
        <source>The Result Is Recorded</source>
        <translation>Le résultat est enregistré</translation>
    </message>
    <message>
        <source>&amp;Back to the Campaign</source>
        <translation>&amp;Retour à la campagne</translation>
    </message>
    <message>
        <source>&amp;Look at the Field</source>
        <translation>&amp;Voir le champ de bataille</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Campaigns and ladders (*.toml);;All files (*)</source>
        <translation>Campagnes et séries (*.toml);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Export the Plan</source>
        <translation>Exporter le plan</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>Enregistrer la carte</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
</context>
<context>
    <name>forms::CaseBox</name>
    <message>
        <source>The attacker shoots</source>
        <translation>L’attaquant tire</translation>
    </message>
</context>
<context>
    <name>forms::ChroniclePage</name>
    <message>
        <source>Search the chronicle</source>
        <translation>Chercher dans la chronique</translation>
    </message>
    <message>
        <source>Headlines &amp;only</source>
        <translation>L’essentiel &amp;seulement</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronique</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Give your orders and end the season.</source>
        <translation>Il ne s’est encore rien passé. Donnez vos ordres et finissez la saison.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Rien ne correspond.</translation>
    </message>
</context>
<context>
    <name>forms::ClassBox</name>
    <message>
        <source>(none)</source>
        <translation>(aucune)</translation>
    </message>
</context>
<context>
    <name>forms::CollectionWorkspace</name>
    <message>
        <source>&amp;Add Batch</source>
        <translation>&amp;Nouveau lot</translation>
    </message>
    <message>
        <source>New batch</source>
        <translation>Nouveau lot</translation>
    </message>
    <message>
        <source>Muster your figures</source>
        <translation>Passez vos figurines en revue</translation>
    </message>
    <message>
        <source>Import the spreadsheet that you keep already (CSV, xlsx or ods), or copy its rows and paste them here. Your own headings and words will do.</source>
        <translation>Importez le tableau que vous tenez déjà (CSV, xlsx ou ods), ou copiez ses lignes et collez-les ici. Vos propres en-têtes et vos mots conviennent.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln batch(es). Figures: %1</source>
        <translation>
            <numerusform>%Ln lot. Figurines&#xa0;: %1</numerusform>
            <numerusform>%Ln lots. Figurines&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>&amp;Split…</source>
        <translation>&amp;Scinder…</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>F&amp;usionner</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>How many of the %1 go into a new batch?</source>
        <translation>Combien des %1 vont dans un nouveau lot&#xa0;?</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>The photo is missing, or is not a picture.</source>
        <translation>La photo manque, ou n’est pas une image.</translation>
    </message>
</context>
<context>
    <name>forms::ComparePage</name>
    <message>
        <source>&amp;With</source>
        <translation>A&amp;vec</translation>
    </message>
    <message>
        <source>&amp;Under every ancient rule set</source>
        <translation>Avec &amp;toutes les règles antiques</translation>
    </message>
    <message>
        <source>Who wins the game, with 95% intervals</source>
        <translation>Qui gagne la partie, avec intervalles à 95 %</translation>
    </message>
    <message>
        <source>% of battles</source>
        <translation>% des batailles</translation>
    </message>
    <message>
        <source>Choose another version of the battle, or other house rules, and press Compare. Both are fought on the same seeds.</source>
        <translation>Choisissez une autre version de la bataille, ou d’autres règles maison, puis «&#xa0;Comparer&#xa0;». Les deux sont jouées avec les mêmes graines.</translation>
    </message>
    <message>
        <source>As above</source>
        <translation>Comme ci-dessus</translation>
    </message>
    <message>
        <source>The other version</source>
        <translation>L’autre version</translation>
    </message>
    <message>
        <source>%1: the game to %2 in %3 and the field in %4, after %5 turns on average.</source>
        <translation>%1&#xa0;: la partie à %2 dans %3 des cas et le terrain dans %4, après %5 tours en moyenne.</translation>
    </message>
    <message>
        <source>That is a change of %1 (%2 to %3).</source>
        <translation>Soit un changement de %1 (de %2 à %3).</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1 est omis. %2</translation>
    </message>
</context>
<context>
    <name>forms::CorrectionDialog</name>
    <message>
        <source>Umpire&apos;s Correction</source>
        <translation>Correction de l’arbitre</translation>
    </message>
    <message>
        <source>&amp;Correction:</source>
        <translation>&amp;Correction&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Faction:</source>
        <translation>&amp;Faction&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>A&amp;vec&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>&amp;Unité&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Army:</source>
        <translation>&amp;Armée&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Province:</source>
        <translation>&amp;Province&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>P&amp;ossesseur&#xa0;:</translation>
    </message>
    <message>
        <source>A&amp;mount:</source>
        <translation>&amp;Montant&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>C&amp;lass:</source>
        <translation>C&amp;lasse&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Grade:</source>
        <translation>Ran&amp;g&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Half strength:</source>
        <translation>&amp;Demi-force&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Reason:</source>
        <translation>&amp;Raison&#xa0;:</translation>
    </message>
    <message>
        <source>The chronicle will record it, with your reason.</source>
        <translation>La chronique la notera, avec votre raison.</translation>
    </message>
    <message>
        <source>No one</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2 (lost)</source>
        <translation>%1&#xa0;: %2 (perdue)</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Levée</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Vétéran</translation>
    </message>
    <message>
        <source>Give a province to a faction</source>
        <translation>Donner une province à une faction</translation>
    </message>
    <message>
        <source>Set a treasury</source>
        <translation>Fixer un trésor</translation>
    </message>
    <message>
        <source>Set a faction&apos;s prestige</source>
        <translation>Fixer le prestige d’une faction</translation>
    </message>
    <message>
        <source>Make an alliance</source>
        <translation>Conclure une alliance</translation>
    </message>
    <message>
        <source>End an alliance</source>
        <translation>Mettre fin à une alliance</translation>
    </message>
    <message>
        <source>Move an army</source>
        <translation>Déplacer une armée</translation>
    </message>
    <message>
        <source>Rename an army</source>
        <translation>Renommer une armée</translation>
    </message>
    <message>
        <source>Remove an army</source>
        <translation>Supprimer une armée</translation>
    </message>
    <message>
        <source>Raise a new army of one unit</source>
        <translation>Lever une nouvelle armée d’une unité</translation>
    </message>
    <message>
        <source>Add a unit or a general</source>
        <translation>Ajouter une unité ou un général</translation>
    </message>
    <message>
        <source>Change a unit</source>
        <translation>Modifier une unité</translation>
    </message>
    <message>
        <source>Put a unit in an army, even a lost one</source>
        <translation>Placer une unité dans une armée, même perdue</translation>
    </message>
    <message>
        <source>Remove a unit or a general</source>
        <translation>Retirer une unité ou un général</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Correction</translation>
    </message>
</context>
<context>
    <name>forms::CourseCharts</name>
    <message>
        <source>Losses by turn</source>
        <translation>Pertes par tour</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Units, on average</source>
        <translation>Unités, en moyenne</translation>
    </message>
    <message>
        <source>When each command first sees action; nine battles in ten fall within the line</source>
        <translation>Quand chaque corps entre en action&#xa0;; neuf batailles sur dix tombent sur le trait</translation>
    </message>
    <message>
        <source>never in %1</source>
        <translation>jamais dans %1</translation>
    </message>
</context>
<context>
    <name>forms::DesignDesk</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Form a Line</source>
        <translation>Former une ligne</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Pivoter</translation>
    </message>
</context>
<context>
    <name>forms::DesignMap</name>
    <message>
        <source>Move Terrain</source>
        <translation>Déplacer le terrain</translation>
    </message>
    <message>
        <source>Move Objective</source>
        <translation>Déplacer l’objectif</translation>
    </message>
    <message>
        <source>Lay Terrain</source>
        <translation>Poser du terrain</translation>
    </message>
</context>
<context>
    <name>forms::DesignerWorkspace</name>
    <message>
        <source>&amp;New Scenario…</source>
        <translation>&amp;Nouveau scénario…</translation>
    </message>
    <message>
        <source>&amp;Import Scenario…</source>
        <translation>&amp;Importer un scénario…</translation>
    </message>
    <message>
        <source>&amp;Export Scenario…</source>
        <translation>&amp;Exporter le scénario…</translation>
    </message>
    <message>
        <source>&amp;All Scenarios</source>
        <translation>Tous les &amp;scénarios</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Whole Table</source>
        <translation>&amp;Toute la table</translation>
    </message>
    <message>
        <source>&amp;Deploy Both Armies</source>
        <translation>&amp;Déployer les deux armées</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Déployer</translation>
    </message>
    <message>
        <source>&amp;Convert To</source>
        <translation>Con&amp;vertir en</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Tester</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>&amp;Combattre</translation>
    </message>
    <message>
        <source>Select the &amp;Whole Side</source>
        <translation>Sélectionner tout le &amp;camp</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Re&amp;tirer</translation>
    </message>
    <message>
        <source>Form a &amp;Line</source>
        <translation>Former une &amp;ligne</translation>
    </message>
    <message>
        <source>Turn Le&amp;ft</source>
        <translation>Tourner à &amp;gauche</translation>
    </message>
    <message>
        <source>Turn Ri&amp;ght</source>
        <translation>Tourner à dr&amp;oite</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Copy Scenario</source>
        <translation>Copier le scénario</translation>
    </message>
    <message>
        <source>Delete Scenario</source>
        <translation>Supprimer le scénario</translation>
    </message>
    <message>
        <source>Deleted. Undo brings it back.</source>
        <translation>Supprimé. «&#xa0;Annuler&#xa0;» le rétablit.</translation>
    </message>
    <message>
        <source>Amend Scenario</source>
        <translation>Amender le scénario</translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation>Nouveau scénario</translation>
    </message>
    <message>
        <source>Import Scenario</source>
        <translation>Importer un scénario</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Scénarios (*.toml)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Export Scenario</source>
        <translation>Exporter le scénario</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté dans %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Convert Scenario</source>
        <translation>Convertir le scénario</translation>
    </message>
    <message>
        <source>This is a copy under %1, with these differences:</source>
        <translation>Ceci est une copie pour %1, avec ces différences&#xa0;:</translation>
    </message>
    <message>
        <source>Bring In an Army</source>
        <translation>Faire venir une armée</translation>
    </message>
    <message>
        <source>This scenario cannot be fought yet.</source>
        <translation>Ce scénario ne peut pas encore être joué.</translation>
    </message>
    <message>
        <source>Convention Pac&amp;k…</source>
        <translation>D&amp;ossier de convention…</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Dossier</translation>
    </message>
</context>
<context>
    <name>forms::DicePanel</name>
    <message>
        <source>The dice that you threw</source>
        <translation>Les dés que vous avez lancés</translation>
    </message>
    <message>
        <source>E&amp;nter</source>
        <translation>&amp;Valider</translation>
    </message>
    <message>
        <source>&amp;Roll for me</source>
        <translation>&amp;Lancer pour moi</translation>
    </message>
    <message>
        <source>%1: roll one die</source>
        <translation>%1&#xa0;: lancez un dé</translation>
    </message>
    <message>
        <source>%1: roll %2 dice</source>
        <translation>%1&#xa0;: lancez %2 dés</translation>
    </message>
    <message>
        <source>The faces, each 1 to %1</source>
        <translation>Les faces, de 1 à %1 chacune</translation>
    </message>
    <message>
        <source>Your roll</source>
        <translation>Votre jet</translation>
    </message>
</context>
<context>
    <name>forms::DrawPanel</name>
    <message>
        <source>The card that you drew</source>
        <translation>La carte que vous avez piochée</translation>
    </message>
    <message>
        <source>E&amp;nter</source>
        <translation>&amp;Valider</translation>
    </message>
    <message>
        <source>D&amp;raw for me</source>
        <translation>P&amp;iocher pour moi</translation>
    </message>
    <message>
        <source>%1: draw a card</source>
        <translation>%1&#xa0;: piochez une carte</translation>
    </message>
    <message>
        <source>No copy of that card is left in the deck.</source>
        <translation>Il ne reste aucun exemplaire de cette carte dans le paquet.</translation>
    </message>
</context>
<context>
    <name>forms::EncounterPanel</name>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s) to settle</source>
        <translation>
            <numerusform>%n bataille à régler</numerusform>
            <numerusform>%n batailles à régler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 attacks with %2 units against the %3 of %4.</source>
        <translation>%1 attaque avec %2 unités les %3 de %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has a handicap of %n point(s) in its favour.</source>
        <translation>
            <numerusform>%1 a un handicap de %n point en sa faveur.</numerusform>
            <numerusform>%1 a un handicap de %n points en sa faveur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Settle Battle</source>
        <translation>Régler la bataille</translation>
    </message>
    <message>
        <source>The battle is settled.</source>
        <translation>La bataille est réglée.</translation>
    </message>
</context>
<context>
    <name>forms::EntryForm</name>
    <message>
        <source>Na&amp;me:</source>
        <translation>No&amp;m&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Troops:</source>
        <translation>&amp;Troupes&#xa0;:</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source> figures</source>
        <translation> figurines</translation>
    </message>
    <message>
        <source>No figures</source>
        <translation>Pas de figurines</translation>
    </message>
    <message>
        <source>Cate&amp;gory:</source>
        <translation>Caté&amp;gorie&#xa0;:</translation>
    </message>
    <message>
        <source>Num&amp;ber:</source>
        <translation>Nom&amp;bre&#xa0;:</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>au moins</translation>
    </message>
    <message>
        <source>any</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>au plus</translation>
    </message>
    <message>
        <source>Share of &amp;points:</source>
        <translation>Part des &amp;points&#xa0;:</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Years:</source>
        <translation>Années&#xa0;:</translation>
    </message>
    <message>
        <source>C&amp;ost:</source>
        <translation>C&amp;oût&#xa0;:</translation>
    </message>
    <message>
        <source>Changes that depend on the rest of the army</source>
        <translation>Modifications qui dépendent du reste de l’armée</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>(as it is)</source>
        <translation>(tel quel)</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Levée</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Vétéran</translation>
    </message>
    <message>
        <source>Add to cost</source>
        <translation>Ajouter au coût</translation>
    </message>
    <message>
        <source>Add to least</source>
        <translation>Ajouter au minimum</translation>
    </message>
    <message>
        <source>Add to most</source>
        <translation>Ajouter au maximum</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Interdire</translation>
    </message>
    <message>
        <source>with at least</source>
        <translation>avec au moins</translation>
    </message>
    <message>
        <source>with fewer than</source>
        <translation>avec moins de</translation>
    </message>
    <message>
        <source>for every</source>
        <translation>par tranche de</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Chacune</translation>
    </message>
    <message>
        <source>For each figure</source>
        <translation>Par figurine</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(aucune)</translation>
    </message>
    <message>
        <source>A rule from the imported list</source>
        <translation>Une règle de la liste importée</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1&#xa0;: %2 %3</translation>
    </message>
    <message>
        <source>%1, %2 %3 × %4</source>
        <translation>%1, %2 %3 × %4</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Maximum percentage</source>
        <translation>Pourcentage maximal</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Coûts</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Ce qui est compté</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
</context>
<context>
    <name>forms::EventsWorkspace</name>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Running a game at a convention or a club?</source>
        <translation>Vous animez une partie en convention ou au club&#xa0;?</translation>
    </message>
    <message>
        <source>Add the event with its tables and times, then your games. Muster checks that they fit,
writes the listing, prints the packs and ranks the players.</source>
        <translation>Ajoutez l’événement avec ses tables et ses horaires, puis vos parties. Muster vérifie qu’elles tiennent,
rédige l’annonce, imprime les dossiers et classe les joueurs.</translation>
    </message>
    <message>
        <source>&amp;New Event…</source>
        <translation>&amp;Nouvel événement…</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>Ouvrir l’e&amp;xemple</translation>
    </message>
    <message>
        <source>Even&amp;t:</source>
        <translation>É&amp;vénement&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Parties</translation>
    </message>
    <message>
        <source>&amp;Listing</source>
        <translation>Ann&amp;once</translation>
    </message>
    <message>
        <source>Listing for the organisers</source>
        <translation>Annonce pour les organisateurs</translation>
    </message>
    <message>
        <source>Add a game, and its listing for the organisers will be written here.</source>
        <translation>Ajoutez une partie, et son annonce pour les organisateurs s’écrira ici.</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Résultats</translation>
    </message>
    <message>
        <source>&amp;Times and Tables…</source>
        <translation>Horaires et &amp;tables…</translation>
    </message>
    <message>
        <source>Delete E&amp;vent</source>
        <translation>Supprimer l’é&amp;vénement</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>Supprimer l’événement</translation>
    </message>
    <message>
        <source>Save as &amp;Calendar…</source>
        <translation>Enregistrer en &amp;calendrier…</translation>
    </message>
    <message>
        <source>Copy &amp;Listing</source>
        <translation>Copier l’&amp;annonce</translation>
    </message>
    <message>
        <source>The listing has been copied as text.</source>
        <translation>L’annonce a été copiée en texte.</translation>
    </message>
    <message>
        <source>&amp;Add Game…</source>
        <translation>Nouvelle &amp;partie…</translation>
    </message>
    <message>
        <source>&amp;Edit Game…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>Run A&amp;gain…</source>
        <translation>Re&amp;jouer…</translation>
    </message>
    <message>
        <source>&amp;Swap Sides…</source>
        <translation>&amp;Inverser les camps…</translation>
    </message>
    <message>
        <source>Add the second game of a match, with the sides swapped</source>
        <translation>Ajouter la seconde partie d’un match, camps inversés</translation>
    </message>
    <message>
        <source>&amp;Delete Game</source>
        <translation>&amp;Supprimer la partie</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Supprimer la partie</translation>
    </message>
    <message>
        <source>&amp;Print Pack…</source>
        <translation>Imprimer le &amp;dossier…</translation>
    </message>
    <message>
        <source>Enter &amp;Result…</source>
        <translation>&amp;Résultat…</translation>
    </message>
    <message>
        <source>&amp;Clear Result</source>
        <translation>&amp;Effacer le résultat</translation>
    </message>
    <message>
        <source>Clear Result</source>
        <translation>Effacer le résultat</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>New Event</source>
        <translation>Nouvel événement</translation>
    </message>
    <message>
        <source>Change Event</source>
        <translation>Modifier l’événement</translation>
    </message>
    <message>
        <source>Playtesting…</source>
        <translation>Test en cours…</translation>
    </message>
    <message>
        <source>Add Game</source>
        <translation>Ajouter une partie</translation>
    </message>
    <message>
        <source>Change Game</source>
        <translation>Modifier la partie</translation>
    </message>
    <message>
        <source>Enter Result</source>
        <translation>Saisir le résultat</translation>
    </message>
    <message>
        <source>Save as Calendar</source>
        <translation>Enregistrer en calendrier</translation>
    </message>
    <message>
        <source>iCalendar files</source>
        <translation>Fichiers iCalendar</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
</context>
<context>
    <name>forms::FactionPanel</name>
    <message>
        <source>Factions</source>
        <translation>Factions</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Run by:</source>
        <translation>&amp;Menée par&#xa0;:</translation>
    </message>
    <message>
        <source>Ca&amp;pital:</source>
        <translation>Ca&amp;pitale&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Treasury:</source>
        <translation>&amp;Trésor&#xa0;:</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>Cou&amp;leur&#xa0;:</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Changer…</translation>
    </message>
    <message>
        <source>Recruits fro&amp;m:</source>
        <translation>&amp;Recrute dans&#xa0;:</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Menée par</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Un humain</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Add Faction</source>
        <translation>Ajouter une faction</translation>
    </message>
    <message>
        <source>Remove Faction</source>
        <translation>Retirer la faction</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucune pour l’instant</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Changer la couleur</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>From which list does it recruit?</source>
        <translation>Dans quelle liste recrute-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Pricing the list…</source>
        <translation>Chiffrage de la liste…</translation>
    </message>
    <message>
        <source>Change List</source>
        <translation>Changer de liste</translation>
    </message>
</context>
<context>
    <name>forms::FieldingDialog</name>
    <message>
        <source>&amp;Scale:</source>
        <translation>É&amp;chelle&#xa0;:</translation>
    </message>
    <message>
        <source>Use only &amp;painted figures</source>
        <translation>Seulement les figurines &amp;peintes</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Remplaçants</translation>
    </message>
    <message>
        <source>Any &amp;nation or period will do</source>
        <translation>Toute &amp;nation ou période convient</translation>
    </message>
    <message>
        <source>&amp;Let</source>
        <translation>&amp;Utiliser</translation>
    </message>
    <message>
        <source>serve &amp;for</source>
        <translation>à la place &amp;de</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>&amp;Autoriser</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>The best army from what I own</source>
        <translation>La meilleure armée avec ce que je possède</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>&amp;Build It</source>
        <translation>La &amp;bâtir</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Can I Field It?</source>
        <translation>Ai-je les figurines&#xa0;?</translation>
    </message>
    <message>
        <source>What Can I Put On Tonight?</source>
        <translation>Que puis-je monter ce soir&#xa0;?</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Whichever serves best</source>
        <translation>La mieux adaptée</translation>
    </message>
    <message>
        <source>Class or nation</source>
        <translation>Classe ou nation</translation>
    </message>
    <message>
        <source>Looking through your figures…</source>
        <translation>Examen de vos figurines…</translation>
    </message>
    <message>
        <source>Change Stand-ins</source>
        <translation>Modifier les remplaçants</translation>
    </message>
    <message>
        <source>Trying armies…</source>
        <translation>Essai d’armées…</translation>
    </message>
    <message>
        <source>Export the Pick List</source>
        <translation>Exporter la liste de prélèvement</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>Muster found no legal army from this list that your figures can make. Allow some stand-ins, or change the points or the year.</source>
        <translation>Muster n’a trouvé dans cette liste aucune armée conforme réalisable avec vos figurines. Autorisez des remplaçants, ou changez les points ou l’année.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Figures to take</source>
        <translation>Figurines à prendre</translation>
    </message>
</context>
<context>
    <name>forms::ForecastChart</name>
    <message>
        <source>Real margins (dots) and the playtest&apos;s</source>
        <translation>Écarts réels (points) et ceux du test</translation>
    </message>
    <message>
        <source>A box holds half of the playtest&apos;s battles, and its whiskers nine in ten.</source>
        <translation>Une boîte contient la moitié des batailles du test, et ses moustaches neuf sur dix.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>First side&apos;s lead</source>
        <translation>Avance du premier camp</translation>
    </message>
</context>
<context>
    <name>forms::FortunesPage</name>
    <message>
        <source>Provinces</source>
        <translation>Provinces</translation>
    </message>
    <message>
        <source>Strength in units</source>
        <translation>Force en unités</translation>
    </message>
    <message>
        <source>Prestige</source>
        <translation>Prestige</translation>
    </message>
</context>
<context>
    <name>forms::HindsightDialog</name>
    <message>
        <source>How the Battle Went</source>
        <translation>Bilan de la bataille</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>The chance of the game for %1</source>
        <translation>Les chances de %1 de gagner la partie</translation>
    </message>
    <message>
        <source>After turn</source>
        <translation>Après le tour</translation>
    </message>
    <message>
        <source>Each chance comes from refighting the rest of the battle between standard commanders. Click a bar to see that position.</source>
        <translation>Chaque probabilité vient de la fin de la bataille rejouée entre commandants standard. Cliquez sur une barre pour voir la position.</translation>
    </message>
</context>
<context>
    <name>forms::HomeWorkspace</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>forms::HostPanel</name>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Add an Army…</source>
        <translation>Ajouter une armée…</translation>
    </message>
    <message>
        <source>Remove Army</source>
        <translation>Retirer l’armée</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>F&amp;action:</source>
        <translation>F&amp;action&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Starts in:</source>
        <translation>&amp;Commence en&#xa0;:</translation>
    </message>
    <message>
        <source>Generals and units</source>
        <translation>Généraux et unités</translation>
    </message>
    <message>
        <source>Add General…</source>
        <translation>Nouveau général…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>An army needs somewhere to stand. Add a province first.</source>
        <translation>Une armée doit se tenir quelque part. Ajoutez d’abord une province.</translation>
    </message>
    <message>
        <source>Which army takes the field for %1?</source>
        <translation>Quelle armée entre en campagne pour %1&#xa0;?</translation>
    </message>
    <message>
        <source>Mustering the army…</source>
        <translation>Levée de l’armée…</translation>
    </message>
    <message>
        <source>Add Army</source>
        <translation>Ajouter une armée</translation>
    </message>
    <message>
        <source>New General</source>
        <translation>Nouveau général</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Add General</source>
        <translation>Nouveau général</translation>
    </message>
    <message>
        <source>Remove from Army</source>
        <translation>Retirer de l’armée</translation>
    </message>
</context>
<context>
    <name>forms::HouseRulesBox</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>House rules are made on the Rules page</source>
        <translation>Les règles maison se créent à la page «&#xa0;Règles&#xa0;»</translation>
    </message>
    <message>
        <source>No house rules</source>
        <translation>Sans règles maison</translation>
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
        <translation>Vérifiez ce que contient chaque colonne. Une colonne qui ne correspond à rien va dans les notes.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>The table has &amp;headings</source>
        <translation>Le tableau a des &amp;en-têtes</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>(add to notes)</source>
        <translation>(ajouter aux notes)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Say which column holds the %1.</source>
        <translation>Indiquez la colonne pour&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>forms::Invitation</name>
    <message>
        <source>Fight Pharsalus, 48 BC</source>
        <translation>Livrer Pharsale, 48 av. J.-C.</translation>
    </message>
    <message>
        <source>&amp;Watch the battle</source>
        <translation>&amp;Regarder la bataille</translation>
    </message>
    <message>
        <source>Play as &amp;Caesar</source>
        <translation>Jouer &amp;César</translation>
    </message>
    <message>
        <source>Play as &amp;Pompey</source>
        <translation>Jouer &amp;Pompée</translation>
    </message>
    <message>
        <source>Who should win? Fight it &amp;10,000 times</source>
        <translation>Qui devrait gagner&#xa0;? La livrer &amp;10 000 fois</translation>
    </message>
</context>
<context>
    <name>forms::LadderDialog</name>
    <message>
        <source>New Ladder</source>
        <translation>Nouvelle série</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;First side:</source>
        <translation>&amp;Premier camp&#xa0;:</translation>
    </message>
    <message>
        <source>S&amp;econd side:</source>
        <translation>S&amp;econd camp&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Battles at most:</source>
        <translation>&amp;Batailles au plus&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Replacements after each:</source>
        <translation>&amp;Remplacements après chacune&#xa0;:</translation>
    </message>
    <message>
        <source>The units that each side gets back. The loser gets one more.</source>
        <translation>Les unités que récupère chaque camp. Le perdant en reçoit une de plus.</translation>
    </message>
    <message>
        <source>&amp;Scenario:</source>
        <translation>&amp;Scénario&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Add as a Rung</source>
        <translation>&amp;Ajouter comme échelon</translation>
    </message>
    <message>
        <source>Re&amp;move the Rung</source>
        <translation>Re&amp;tirer l’échelon</translation>
    </message>
    <message>
        <source>Rungs</source>
        <translation>Échelons</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>The first side plays</source>
        <translation>Le premier camp joue</translation>
    </message>
    <message>
        <source>If the first wins</source>
        <translation>Si le premier gagne</translation>
    </message>
    <message>
        <source>If the second wins</source>
        <translation>Si le second gagne</translation>
    </message>
    <message>
        <source>If it is drawn</source>
        <translation>En cas de nul</translation>
    </message>
    <message>
        <source>Add the scenarios in the order in which they are to be fought. Units lost in one are missing from the next.</source>
        <translation>Ajoutez les scénarios dans l’ordre où ils seront joués. Les unités perdues dans l’un manquent au suivant.</translation>
    </message>
    <message>
        <source>My ladder</source>
        <translation>Ma série</translation>
    </message>
    <message>
        <source>Rung %1</source>
        <translation>Échelon %1</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
</context>
<context>
    <name>forms::LadderPage</name>
    <message>
        <source>All Campaigns</source>
        <translation>Toutes les campagnes</translation>
    </message>
    <message>
        <source>Take Back the Last Game</source>
        <translation>Reprendre la dernière partie</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Take Back Game</source>
        <translation>Reprendre la partie</translation>
    </message>
    <message>
        <source>Resolve Game</source>
        <translation>Régler la partie</translation>
    </message>
    <message>
        <source>Record Game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Export the Ladder</source>
        <translation>Exporter la série</translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>Standings as PDF</source>
        <translation>Classement en PDF</translation>
    </message>
</context>
<context>
    <name>forms::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language will change when Muster next starts.</source>
        <translation>La langue changera au prochain démarrage de Muster.</translation>
    </message>
    <message>
        <source>The &amp;System&apos;s</source>
        <translation>Celle du &amp;système</translation>
    </message>
</context>
<context>
    <name>forms::ListEditor</name>
    <message>
        <source>Army List</source>
        <translation>Liste d’armée</translation>
    </message>
    <message>
        <source>&amp;List:</source>
        <translation>&amp;Liste&#xa0;:</translation>
    </message>
    <message>
        <source>Rule boo&amp;k:</source>
        <translation>Li&amp;vre de règles&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Nation:</source>
        <translation>&amp;Nation&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Currencies:</source>
        <translation>Monna&amp;ies&#xa0;:</translation>
    </message>
    <message>
        <source>With commas between them, the main one first.</source>
        <translation>Séparées par des virgules, la principale d’abord.</translation>
    </message>
    <message>
        <source>Usual si&amp;ze:</source>
        <translation>Taille &amp;habituelle&#xa0;:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>&amp;Years:</source>
        <translation>Année&amp;s&#xa0;:</translation>
    </message>
    <message>
        <source>Add &amp;Unit</source>
        <translation>Nouvelle &amp;unité</translation>
    </message>
    <message>
        <source>Add Opt&amp;ion</source>
        <translation>Nouvelle opt&amp;ion</translation>
    </message>
    <message>
        <source>Add Ot&amp;her</source>
        <translation>&amp;Autre</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>&amp;Category, with limits of its own</source>
        <translation>&amp;Catégorie, avec ses propres limites</translation>
    </message>
    <message>
        <source>New category</source>
        <translation>Nouvelle catégorie</translation>
    </message>
    <message>
        <source>C&amp;hoice among options</source>
        <translation>C&amp;hoix entre options</translation>
    </message>
    <message>
        <source>New choice</source>
        <translation>Nouveau choix</translation>
    </message>
    <message>
        <source>&amp;Allies</source>
        <translation>&amp;Alliés</translation>
    </message>
    <message>
        <source>New allies</source>
        <translation>Nouveaux alliés</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>Nouvelle unité</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Nouvelle option</translation>
    </message>
    <message>
        <source>Discard your changes to this list?</source>
        <translation>Abandonner vos modifications de cette liste&#xa0;?</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figurine</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
</context>
<context>
    <name>forms::LogView</name>
    <message>
        <source>Log of the battle</source>
        <translation>Journal de la bataille</translation>
    </message>
    <message>
        <source>Every move and every die will be written here. Click a line to see it on the map.</source>
        <translation>Chaque mouvement et chaque dé sera noté ici. Cliquez sur une ligne pour la voir sur la carte.</translation>
    </message>
</context>
<context>
    <name>forms::ManualWindow</name>
    <message>
        <source>Muster Manual</source>
        <translation>Manuel de Muster (en anglais)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Page du manuel</translation>
    </message>
</context>
<context>
    <name>forms::MapView</name>
    <message>
        <source>Map of the battle</source>
        <translation>Carte de la bataille</translation>
    </message>
</context>
<context>
    <name>forms::MarchPanel</name>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>&amp;Order:</source>
        <translation>&amp;Ordre&#xa0;:</translation>
    </message>
    <message>
        <source>The army&apos;s units</source>
        <translation>Les unités de l’armée</translation>
    </message>
    <message>
        <source>Regroup…</source>
        <translation>Regrouper…</translation>
    </message>
    <message>
        <source>Move the selected units to another army here, or to a new one</source>
        <translation>Transférer les unités sélectionnées à une autre armée sur place, ou à une nouvelle</translation>
    </message>
    <message>
        <source>Recruit…</source>
        <translation>Recruter…</translation>
    </message>
    <message>
        <source>Troops are raised in winter</source>
        <translation>Les troupes se lèvent en hiver</translation>
    </message>
    <message>
        <source>Alliances…</source>
        <translation>Alliances…</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>The campaign is over. The other tabs tell how it went.</source>
        <translation>La campagne est finie. Les autres onglets racontent son déroulement.</translation>
    </message>
    <message>
        <source>Others have battles to settle. Hand them the screen.</source>
        <translation>D’autres ont des batailles à régler. Passez-leur l’écran.</translation>
    </message>
    <message>
        <source>The umpire sees every army and every order.</source>
        <translation>L’arbitre voit chaque armée et chaque ordre.</translation>
    </message>
    <message>
        <source>Drag a banner to a province, or choose its order below. Then end the season.</source>
        <translation>Glissez un étendard vers une province, ou choisissez son ordre ci-dessous. Puis finissez la saison.</translation>
    </message>
    <message numerus="yes">
        <source>It is winter, the time to recruit. You have %1 to spend, and have ordered %n unit(s).</source>
        <translation>
            <numerusform>C’est l’hiver, le temps de recruter. Vous avez %1 à dépenser et avez commandé %n unité.</numerusform>
            <numerusform>C’est l’hiver, le temps de recruter. Vous avez %1 à dépenser et avez commandé %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation>%1&#xa0;: %2, %3</translation>
    </message>
    <message>
        <source>%1: %2 in %3, out of supply</source>
        <translation>%1&#xa0;: %2, %3, sans ravitaillement</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>First select the units and generals to be moved.</source>
        <translation>Sélectionnez d’abord les unités et les généraux à transférer.</translation>
    </message>
    <message>
        <source>A new army</source>
        <translation>Une nouvelle armée</translation>
    </message>
    <message>
        <source>Which army are they to join?</source>
        <translation>Quelle armée doivent-ils rejoindre&#xa0;?</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>Regrouper</translation>
    </message>
</context>
<context>
    <name>forms::NewBattlePage</name>
    <message>
        <source>Fight a battle</source>
        <translation>Livrer une bataille</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>We will throw &amp;real dice and type them in</source>
        <translation>Nous lancerons de vrais &amp;dés et les saisirons</translation>
    </message>
    <message>
        <source>We will draw real &amp;cards and name them</source>
        <translation>Nous piocherons de vraies &amp;cartes et les nommerons</translation>
    </message>
    <message>
        <source>&amp;Start the battle</source>
        <translation>Co&amp;mmencer la bataille</translation>
    </message>
    <message>
        <source>Open a sa&amp;ved battle…</source>
        <translation>&amp;Ouvrir une bataille enregistrée…</translation>
    </message>
    <message>
        <source>Bac&amp;k to the battle in hand</source>
        <translation>&amp;Retour à la bataille en cours</translation>
    </message>
</context>
<context>
    <name>forms::NewCampaignDialog</name>
    <message>
        <source>New Campaign</source>
        <translation>Nouvelle campagne</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Battles &amp;under:</source>
        <translation>&amp;Batailles selon&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>Who runs each faction</source>
        <translation>Qui mène chaque faction</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Un humain</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;House rules:</source>
        <translation>Règles &amp;maison&#xa0;:</translation>
    </message>
</context>
<context>
    <name>forms::NewScenarioDialog</name>
    <message>
        <source>New Scenario</source>
        <translation>Nouveau scénario</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>My battle</source>
        <translation>Ma bataille</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Side at the to&amp;p</source>
        <translation>Camp du &amp;haut</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Side at the &amp;bottom</source>
        <translation>Camp du &amp;bas</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>C&amp;ountry</source>
        <translation>&amp;Paysage</translation>
    </message>
</context>
<context>
    <name>forms::NewSheetPage</name>
    <message>
        <source>Who won the game?</source>
        <translation>Qui a gagné la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Start a sheet, then click each piece to say what became of it. Every sheet is kept in your archive as you go.</source>
        <translation>Commencez une feuille, puis cliquez sur chaque pièce pour dire ce qu’elle est devenue. Chaque feuille est gardée au fur et à mesure dans votre archive.</translation>
    </message>
    <message>
        <source>From a scenario</source>
        <translation>D’après un scénario</translation>
    </message>
    <message>
        <source>Score This &amp;Battle</source>
        <translation>Décompter cette &amp;bataille</translation>
    </message>
    <message>
        <source>V, A or L, then HI, HO, PH, LE, AR, LI, HC, CA, LC or CH; or IEL, AEL, SCH. Generals: T, U, A, I or B, then C or L. Names may be spelt out.</source>
        <translation>V, A ou L, puis HI, HO, PH, LE, AR, LI, HC, CA, LC ou CH&#xa0;; ou IEL, AEL, SCH. Généraux&#xa0;: T, U, A, I ou B, puis C ou L. Les noms peuvent s’écrire en toutes lettres.</translation>
    </message>
    <message>
        <source>Score These &amp;Armies</source>
        <translation>&amp;Décompter ces armées</translation>
    </message>
    <message>
        <source>From a table</source>
        <translation>D’après un tableau</translation>
    </message>
    <message>
        <source>A CSV, xlsx or ods file with the columns side, unit, count and state.</source>
        <translation>Un fichier CSV, xlsx ou ods avec les colonnes side, unit, count et state.</translation>
    </message>
    <message>
        <source>Open a &amp;Table…</source>
        <translation>Ouvrir un &amp;tableau…</translation>
    </message>
    <message>
        <source>First army</source>
        <translation>Première armée</translation>
    </message>
    <message>
        <source>3 x VLE, 9 ALE, 2 AHC, BC (Scipio)</source>
        <translation>3 x VLE, 9 ALE, 2 AHC, BC (Scipion)</translation>
    </message>
    <message>
        <source>Second army</source>
        <translation>Seconde armée</translation>
    </message>
    <message>
        <source>8 APH, 2 veteran heavy cavalry, IEL, AL</source>
        <translation>8 APH, 2 VHC, IEL, AL</translation>
    </message>
    <message>
        <source>Open a Table</source>
        <translation>Ouvrir un tableau</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)</source>
        <translation>Tableaux (*.csv *.tsv *.txt *.xlsx *.ods);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>From two Lost Battles armies, typed or pasted</source>
        <translation>D’après deux armées de Lost Battles, saisies ou collées</translation>
    </message>
    <message>
        <source>Rules of the table</source>
        <translation>Règles du tableau</translation>
    </message>
</context>
<context>
    <name>forms::ObjectiveList</name>
    <message>
        <source>Objectives</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Tenu par</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s)</source>
        <translation>
            <numerusform>%1, %n point</numerusform>
            <numerusform>%1, %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Who holds %1</source>
        <translation>Qui tient %1</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>forms::OddsGridView</name>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Montrer</translation>
    </message>
    <message>
        <source>Attackers are down the side, under the conditions of case A. Double-click a cell for its full odds.</source>
        <translation>Les attaquants sont à gauche, dans les conditions du cas A. Double-cliquez sur une cellule pour le détail des chances.</translation>
    </message>
    <message>
        <source>All troops against all</source>
        <translation>Toutes les troupes contre toutes</translation>
    </message>
    <message>
        <source>Reckoning the odds…</source>
        <translation>Calcul des chances…</translation>
    </message>
</context>
<context>
    <name>forms::OddsResults</name>
    <message>
        <source>The chance of each outcome</source>
        <translation>La probabilité de chaque issue</translation>
    </message>
    <message>
        <source>Defender&apos;s losses</source>
        <translation>Pertes du défenseur</translation>
    </message>
    <message>
        <source>Defender&apos;s fate</source>
        <translation>Sort du défenseur</translation>
    </message>
    <message>
        <source>Attacker&apos;s losses</source>
        <translation>Pertes de l’attaquant</translation>
    </message>
    <message>
        <source>Attacker&apos;s fate</source>
        <translation>Sort de l’attaquant</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>%1: mean loss</source>
        <translation>%1&#xa0;: perte moyenne</translation>
    </message>
</context>
<context>
    <name>forms::OddsView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>forms::OddsWorkspace</name>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Case A</source>
        <translation>Cas A</translation>
    </message>
    <message>
        <source>&amp;Compare with case B</source>
        <translation>Com&amp;parer au cas B</translation>
    </message>
    <message>
        <source>&amp;This combat</source>
        <translation>Ce c&amp;ombat</translation>
    </message>
    <message>
        <source>&amp;All troops</source>
        <translation>&amp;Toutes les troupes</translation>
    </message>
    <message>
        <source>Case B</source>
        <translation>Cas B</translation>
    </message>
    <message>
        <source>Troops and conditions</source>
        <translation>Troupes et conditions</translation>
    </message>
</context>
<context>
    <name>forms::OrdersPanel</name>
    <message>
        <source>Ne&amp;xt piece</source>
        <translation>Pièce sui&amp;vante</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix possibles</translation>
    </message>
    <message>
        <source>D&amp;o it</source>
        <translation>E&amp;xécuter</translation>
    </message>
    <message>
        <source>End phase</source>
        <translation>Finir la phase</translation>
    </message>
    <message>
        <source>&amp;Leave to computer</source>
        <translation>Laisser à l’&amp;ordinateur</translation>
    </message>
    <message>
        <source>The computer plays the rest of this phase for you</source>
        <translation>L’ordinateur joue pour vous le reste de cette phase</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Chances exactes</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) together</source>
        <translation>
            <numerusform>%n pièce</numerusform>
            <numerusform>%n pièces ensemble</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>Le défenseur</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>Conse&amp;il</translation>
    </message>
    <message>
        <source>Show what the strong commander would do</source>
        <translation>Montrer ce que ferait le commandant fort</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Conseil&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Hint: %1. The other choices should score about as well.</source>
        <translation>Conseil&#xa0;: %1. Les autres choix devraient rapporter à peu près autant.</translation>
    </message>
    <message>
        <source>Hint: %1. It should gain about %2 victory points over an average choice.</source>
        <translation>Conseil&#xa0;: %1. Cela devrait rapporter environ %2 points de victoire de plus qu’un choix moyen.</translation>
    </message>
</context>
<context>
    <name>forms::PackDialog</name>
    <message>
        <source>Pa&amp;rts:</source>
        <translation>Pa&amp;rties&#xa0;:</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>Pap&amp;ier&#xa0;:</translation>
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
        <translation>&amp;Largeur des étiquettes&#xa0;:</translation>
    </message>
    <message>
        <source>As the bases</source>
        <translation>Celle des socles</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Con&amp;vention:</source>
        <translation>Con&amp;vention&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Table&#xa0;:</translation>
    </message>
    <message>
        <source>Game &amp;master:</source>
        <translation>&amp;Maître de jeu&#xa0;:</translation>
    </message>
    <message>
        <source>St&amp;arts at:</source>
        <translation>&amp;Début&#xa0;:</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Heure de début</translation>
    </message>
    <message>
        <source>&amp;Hours:</source>
        <translation>&amp;Heures&#xa0;:</translation>
    </message>
    <message>
        <source>Min&amp;utes a turn:</source>
        <translation>Min&amp;utes par tour&#xa0;:</translation>
    </message>
    <message>
        <source>To fit the time</source>
        <translation>Selon le temps</translation>
    </message>
    <message>
        <source>Pa&amp;ge:</source>
        <translation>Pa&amp;ge&#xa0;:</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Convention Pack: %1</source>
        <translation>Dossier de convention&#xa0;: %1</translation>
    </message>
    <message>
        <source>Playtesting the battle and laying out the pages…</source>
        <translation>Test de la bataille et mise en pages…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Tick the parts that you want to print.</source>
        <translation>Cochez les parties à imprimer.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Pack</source>
        <translation>Enregistrer le dossier</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documents PDF</translation>
    </message>
    <message>
        <source>Saving the pack…</source>
        <translation>Enregistrement du dossier…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Parties</translation>
    </message>
</context>
<context>
    <name>forms::PieceGrid</name>
    <message numerus="yes">
        <source>%1, %2: %n point(s) to the enemy</source>
        <translation>
            <numerusform>%1, %2&#xa0;: %n point pour l’ennemi</numerusform>
            <numerusform>%1, %2&#xa0;: %n points pour l’ennemi</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Value of This Piece…</source>
        <translation>&amp;Valeur de cette pièce…</translation>
    </message>
</context>
<context>
    <name>forms::PlanPanel</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Edit Campaign</source>
        <translation>Modifier la campagne</translation>
    </message>
</context>
<context>
    <name>forms::PlayerBox</name>
    <message>
        <source>A person</source>
        <translation>Un humain</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordinateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who commands %1</source>
        <translation>Qui commande %1</translation>
    </message>
</context>
<context>
    <name>forms::PlaytestCharts</name>
    <message>
        <source>Margin of victory</source>
        <translation>Écart de la victoire</translation>
    </message>
    <message>
        <source>% of battles</source>
        <translation>% des batailles</translation>
    </message>
    <message>
        <source>Length of battle</source>
        <translation>Durée de la bataille</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unités perdues</translation>
    </message>
    <message>
        <source>Who wins, with 95% intervals</source>
        <translation>Qui gagne, avec intervalles à 95 %</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>La partie</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>Le terrain</translation>
    </message>
    <message>
        <source>Points by which %1 leads</source>
        <translation>Points d’avance de %1</translation>
    </message>
    <message>
        <source>a plot&apos;s name must end in .png.</source>
        <translation>le nom d’un graphique doit finir par .png.</translation>
    </message>
</context>
<context>
    <name>forms::PlaytestWorkspace</name>
    <message>
        <source>Playtest</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>&amp;Scénario</translation>
    </message>
    <message>
        <source>&amp;Battles</source>
        <translation>&amp;Batailles</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Course of the battle</source>
        <translation>Cours de la bataille</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>A unit matters by how much more often its side wins when it survives than when it is lost. That shows which losses go with defeat, not that they cause it.</source>
        <translation>Une unité pèse par le surcroît de victoires de son camp quand elle survit plutôt que quand elle est perdue. Cela montre quelles pertes accompagnent la défaite, non qu’elles la causent.</translation>
    </message>
    <message>
        <source>Where they fight</source>
        <translation>Où l’on se bat</translation>
    </message>
    <message>
        <source>The armies as they start. The darker the ground, the more blows and shots fell on it.</source>
        <translation>Les armées au départ. Plus le sol est sombre, plus il y est tombé de coups et de tirs.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Équilibre</translation>
    </message>
    <message>
        <source>Battles fought</source>
        <translation>Batailles livrées</translation>
    </message>
    <message>
        <source>Click any bar to watch a battle from it.</source>
        <translation>Cliquez sur une barre pour regarder une de ses batailles.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>&amp;Save Charts as Picture…</source>
        <translation>&amp;Enregistrer les graphiques en image…</translation>
    </message>
    <message>
        <source>Who should win?</source>
        <translation>Qui devrait gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Press Run, and the computer will fight this battle thousands of times, to show how often each side wins, how long it takes and what it costs.</source>
        <translation>Choisissez «&#xa0;Lancer&#xa0;», et l’ordinateur livrera cette bataille des milliers de fois, pour montrer combien de fois chaque camp gagne, en combien de temps et à quel prix.</translation>
    </message>
    <message>
        <source>Com&amp;pare</source>
        <translation>Com&amp;parer</translation>
    </message>
    <message>
        <source>Find Ba&amp;lance</source>
        <translation>É&amp;quilibrer</translation>
    </message>
    <message>
        <source>Save Charts</source>
        <translation>Enregistrer les graphiques</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Convention Pac&amp;k…</source>
        <translation>D&amp;ossier de convention…</translation>
    </message>
    <message>
        <source>Th&amp;ought</source>
        <translation>Réfle&amp;xion</translation>
    </message>
    <message>
        <source>How much the strong commander tries out in a turn. Less is quicker and weaker.</source>
        <translation>Ce que le commandant fort essaie par tour. Moins, c’est plus rapide et plus faible.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Entière</translation>
    </message>
    <message>
        <source>A quarter</source>
        <translation>Un quart</translation>
    </message>
    <message>
        <source>A tenth</source>
        <translation>Un dixième</translation>
    </message>
    <message>
        <source>%v of %m</source>
        <translation>%v sur %m</translation>
    </message>
    <message numerus="yes">
        <source>%v of %m, about %n minute(s) to go</source>
        <translation>
            <numerusform>%v sur %m, encore %n minute environ</numerusform>
            <numerusform>%v sur %m, encore %n minutes environ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%v of %m, about %n hour(s) to go</source>
        <translation>
            <numerusform>%v sur %m, encore %n heure environ</numerusform>
            <numerusform>%v sur %m, encore %n heures environ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::ProjectorView</name>
    <message>
        <source>Projector</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Press Esc to close this view.</source>
        <translation>Échap ferme cette vue.</translation>
    </message>
    <message>
        <source>A battle from another version cannot be shown here.</source>
        <translation>Une bataille d’une autre version ne peut pas être montrée ici.</translation>
    </message>
</context>
<context>
    <name>forms::ProvincePanel</name>
    <message>
        <source>Province</source>
        <translation>Province</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Ground:</source>
        <translation>&amp;Terrain&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Worth:</source>
        <translation>&amp;Valeur&#xa0;:</translation>
    </message>
    <message>
        <source>What it yields in taxes and forage</source>
        <translation>Ce qu’elle rapporte en impôts et en vivres</translation>
    </message>
    <message>
        <source>Wa&amp;lls:</source>
        <translation>&amp;Murs&#xa0;:</translation>
    </message>
    <message>
        <source>With none it falls at once</source>
        <translation>Sans murs, elle tombe aussitôt</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>P&amp;ossesseur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Place:</source>
        <translation>&amp;Position&#xa0;:</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>En largeur</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>En hauteur</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routes</translation>
    </message>
    <message>
        <source>New route to</source>
        <translation>Nouvelle route vers</translation>
    </message>
    <message>
        <source>Kind of route</source>
        <translation>Type de route</translation>
    </message>
    <message>
        <source>Add This Route</source>
        <translation>Ajouter cette route</translation>
    </message>
    <message>
        <source>Remove Route</source>
        <translation>Retirer la route</translation>
    </message>
    <message>
        <source>Route to</source>
        <translation>Route vers</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Remove Province</source>
        <translation>Retirer la province</translation>
    </message>
    <message>
        <source>Add Province</source>
        <translation>Ajouter une province</translation>
    </message>
    <message>
        <source>Move Province</source>
        <translation>Déplacer la province</translation>
    </message>
    <message>
        <source>Add Route</source>
        <translation>Ajouter une route</translation>
    </message>
    <message>
        <source>No one</source>
        <translation>Personne</translation>
    </message>
</context>
<context>
    <name>forms::RecordTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copie en cours</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Row(s)</source>
        <translation>
            <numerusform>Supprimer %n ligne</numerusform>
            <numerusform>Supprimer %n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose C&amp;olumns…</source>
        <translation>Choisir les colo&amp;nnes…</translation>
    </message>
</context>
<context>
    <name>forms::RecordsWorkspace</name>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Regroupement</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Open the E&amp;xample Archive</source>
        <translation>Ouvrir l’archive d’e&amp;xemple</translation>
    </message>
    <message>
        <source>Nothing matches. Clear the search, or choose another view.</source>
        <translation>Rien ne correspond. Effacez la recherche, ou choisissez une autre vue.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Tables and lists (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)</source>
        <translation>Tableaux et listes (*.csv *.tsv *.txt *.xlsx *.ods);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Export the Rows Shown…</source>
        <translation>&amp;Exporter les lignes affichées…</translation>
    </message>
    <message>
        <source>&amp;Paste Rows…</source>
        <translation>C&amp;oller des lignes…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;upliquer</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>C&amp;hercher</translation>
    </message>
    <message>
        <source>Not grouped</source>
        <translation>Sans regroupement</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Lecture du tableau</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import en cours</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Excel workbooks</source>
        <translation>Classeurs Excel</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>Tableaux CSV</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export en cours</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln ligne écrite dans %1.</numerusform>
            <numerusform>%Ln lignes écrites dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Non précisé</translation>
    </message>
</context>
<context>
    <name>forms::RecruitDialog</name>
    <message>
        <source>Recruit</source>
        <translation>Recruter</translation>
    </message>
    <message>
        <source>Raise them &amp;in:</source>
        <translation>&amp;Lieu de levée&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>&amp;Suggérer</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Raise here</source>
        <translation>Lever ici</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En tout</translation>
    </message>
    <message>
        <source>This faction has no list to recruit from. Give it one in the editor.</source>
        <translation>Cette faction n’a pas de liste où recruter. Donnez-lui-en une dans l’éditeur.</translation>
    </message>
    <message>
        <source>They cost %1, of the %2 in your treasury.</source>
        <translation>Elles coûtent %1, sur les %2 de votre trésor.</translation>
    </message>
</context>
<context>
    <name>forms::ReportPage</name>
    <message>
        <source>&amp;Report for:</source>
        <translation>&amp;Rapport pour&#xa0;:</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save for Mailing…</source>
        <translation>Enregistrer pour envoi…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>The umpire</source>
        <translation>L’arbitre</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Enregistrer le rapport</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documents PDF</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
    </message>
</context>
<context>
    <name>forms::ResultDialog</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>T&amp;urns played:</source>
        <translation>To&amp;urs joués&#xa0;:</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Non comptés</translation>
    </message>
</context>
<context>
    <name>forms::ResultsPage</name>
    <message>
        <source>No game has a result yet.

Choose one under Games, and press Enter Result.</source>
        <translation>Aucune partie n’a encore de résultat.

Choisissez-en une sous «&#xa0;Parties&#xa0;», puis «&#xa0;Résultat&#xa0;».</translation>
    </message>
    <message>
        <source>Players, by margin with the handicap</source>
        <translation>Joueurs, par écart handicap compris</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Two-game matches, with sides swapped</source>
        <translation>Matchs en deux parties, camps inversés</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Results against the playtest</source>
        <translation>Résultats comparés au test</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Edit a game to say who played it.</source>
        <translation>Modifiez une partie pour dire qui l’a jouée.</translation>
    </message>
</context>
<context>
    <name>forms::RulesWorkspace</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Jeu de règles</translation>
    </message>
    <message>
        <source>Find a figure</source>
        <translation>Chercher une valeur</translation>
    </message>
    <message>
        <source>Find a figure, or a mark</source>
        <translation>Chercher une valeur ou une provenance</translation>
    </message>
    <message>
        <source>Double-click a value to change it, which makes it a house rule. If you own the book and have typed in its figure, set &quot;Comes from&quot; to source.</source>
        <translation>Double-cliquez sur une valeur pour la changer, ce qui en fait une règle maison. Si vous avez le livre et avez saisi sa valeur, réglez «&#xa0;Provenance&#xa0;» sur source.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&amp;New House Rules…</source>
        <translation>&amp;Nouvelles règles maison…</translation>
    </message>
    <message>
        <source>My house rules</source>
        <translation>Mes règles maison</translation>
    </message>
    <message>
        <source>New House Rules</source>
        <translation>Nouvelles règles maison</translation>
    </message>
    <message>
        <source>&amp;Rename House Rules…</source>
        <translation>&amp;Renommer les règles maison…</translation>
    </message>
    <message>
        <source>Rename House Rules</source>
        <translation>Renommer les règles maison</translation>
    </message>
    <message>
        <source>&amp;Delete House Rules</source>
        <translation>&amp;Supprimer les règles maison</translation>
    </message>
    <message>
        <source>Delete House Rules</source>
        <translation>Supprimer les règles maison</translation>
    </message>
    <message>
        <source>&amp;Import House Rules…</source>
        <translation>&amp;Importer des règles maison…</translation>
    </message>
    <message>
        <source>&amp;Export House Rules…</source>
        <translation>&amp;Exporter les règles maison…</translation>
    </message>
    <message>
        <source>Restore the &amp;Published Figure</source>
        <translation>Rétablir la valeur d’&amp;origine</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Change Figure</source>
        <translation>Modifier la valeur</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Import House Rules</source>
        <translation>Importer des règles maison</translation>
    </message>
    <message>
        <source>House rules (*.toml)</source>
        <translation>Règles maison (*.toml)</translation>
    </message>
    <message>
        <source>Export House Rules</source>
        <translation>Exporter les règles maison</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
</context>
<context>
    <name>forms::RunDialog</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>&amp;Scenario:</source>
        <translation>&amp;Scénario&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;House rules:</source>
        <translation>Règles &amp;maison&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;When:</source>
        <translation>&amp;Quand&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Table&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Minutes a turn:</source>
        <translation>Min&amp;utes par tour&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Fewest players:</source>
        <translation>Joueurs au mo&amp;ins&#xa0;:</translation>
    </message>
    <message>
        <source>Most pla&amp;yers:</source>
        <translation>&amp;Joueurs au plus&#xa0;:</translation>
    </message>
    <message>
        <source>Pe&amp;riod:</source>
        <translation>Pé&amp;riode&#xa0;:</translation>
    </message>
    <message>
        <source>Sca&amp;le:</source>
        <translation>Éche&amp;lle&#xa0;:</translation>
    </message>
    <message>
        <source>15 mm</source>
        <translation>15 mm</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Description&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Players, with commas between any who share a command:</source>
        <translation>J&amp;oueurs, séparés par des virgules s’ils partagent un corps&#xa0;:</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>A game that has a result keeps its scenario.</source>
        <translation>Une partie qui a un résultat garde son scénario.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation>Pas encore de table</translation>
    </message>
    <message>
        <source>Players of %1, %2</source>
        <translation>Joueurs de %1, %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
</context>
<context>
    <name>forms::SavedBattlesDialog</name>
    <message>
        <source>Saved Battles</source>
        <translation>Batailles enregistrées</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Saved battles</source>
        <translation>Batailles enregistrées</translation>
    </message>
    <message>
        <source>No battles to show. Save Battle keeps the one in hand here.</source>
        <translation>Aucune bataille à afficher. «&#xa0;Enregistrer la bataille&#xa0;» garde ici celle en cours.</translation>
    </message>
    <message>
        <source>F2 changes a name or remarks, and Delete removes a battle.</source>
        <translation>F2 modifie un nom ou des remarques, et Suppr supprime une bataille.</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>&amp;Annuler la suppression</translation>
    </message>
</context>
<context>
    <name>forms::ScenarioBox</name>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D’un fichier…</translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation>Ouvrir un scénario</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Scénarios (*.toml)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
</context>
<context>
    <name>forms::ScenarioEditor</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n unit(s))</source>
        <translation>
            <numerusform>%1 (%n unité)</numerusform>
            <numerusform>%1 (%n unités)</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to fight: %1 against %2. Every change is saved in your archive.</source>
        <translation>Prêt au combat&#xa0;: %1 contre %2. Chaque modification est enregistrée dans votre archive.</translation>
    </message>
</context>
<context>
    <name>forms::ScenarioPreview</name>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
</context>
<context>
    <name>forms::ScenarioShelf</name>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>New Scenario…</source>
        <translation>Nouveau scénario…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>Your scenarios</source>
        <translation>Vos scénarios</translation>
    </message>
    <message>
        <source>None yet. Start one, or copy one below.</source>
        <translation>Aucun pour l’instant. Créez-en un, ou copiez-en un ci-dessous.</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Convention Pack…</source>
        <translation>Dossier de convention…</translation>
    </message>
</context>
<context>
    <name>forms::SchedulePage</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>No game clashes with another, or outgrows its table or its time.</source>
        <translation>Aucune partie n’en gêne une autre, ni ne dépasse sa table ou son créneau.</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message>
        <source>This event has no games yet. Press Add Game to choose one.</source>
        <translation>Cet événement n’a pas encore de parties. Choisissez «&#xa0;Nouvelle partie&#xa0;».</translation>
    </message>
</context>
<context>
    <name>forms::ScoreWorkspace</name>
    <message>
        <source>Score</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de marque</translation>
    </message>
    <message>
        <source>New sheet</source>
        <translation>Nouvelle feuille</translation>
    </message>
    <message>
        <source>Army calculator</source>
        <translation>Calcul d’armée</translation>
    </message>
    <message>
        <source>&amp;New Score Sheet</source>
        <translation>&amp;Nouvelle feuille de marque</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Copier en texte</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>&amp;Delete Sheet</source>
        <translation>&amp;Supprimer la feuille</translation>
    </message>
    <message>
        <source>Delete Score Sheet</source>
        <translation>Supprimer la feuille de marque</translation>
    </message>
    <message>
        <source>New Score Sheet</source>
        <translation>Nouvelle feuille de marque</translation>
    </message>
    <message>
        <source>The score has been copied as text.</source>
        <translation>Le décompte a été copié en texte.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
</context>
<context>
    <name>forms::SeedEdit</name>
    <message>
        <source>a fresh one</source>
        <translation>une nouvelle</translation>
    </message>
    <message>
        <source>The same seed gives the same dice</source>
        <translation>La même graine donne les mêmes dés</translation>
    </message>
</context>
<context>
    <name>forms::SettingsForm</name>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
</context>
<context>
    <name>forms::SheetPage</name>
    <message>
        <source>S&amp;heet:</source>
        <translation>Fe&amp;uille&#xa0;:</translation>
    </message>
    <message>
        <source>Values and &amp;Grades…</source>
        <translation>Valeurs et de&amp;grés…</translation>
    </message>
    <message>
        <source>A click sets:</source>
        <translation>Un clic donne&#xa0;:</translation>
    </message>
    <message>
        <source>Who held the f&amp;ield:</source>
        <translation>Maître du &amp;terrain&#xa0;:</translation>
    </message>
    <message>
        <source>the next state</source>
        <translation>l’état suivant</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>%1, fighting value %2</source>
        <translation>%1, valeur de combat %2</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Mark Piece</source>
        <translation>Marquer la pièce</translation>
    </message>
    <message>
        <source>Record Field</source>
        <translation>Noter le maître du terrain</translation>
    </message>
    <message>
        <source>Value of a Piece</source>
        <translation>Valeur d’une pièce</translation>
    </message>
    <message>
        <source>Its fighting value, which is also what it scores:</source>
        <translation>Sa valeur de combat, qui est aussi ce qu’elle rapporte&#xa0;:</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Modifier la valeur</translation>
    </message>
    <message>
        <source>Change Values and Grades</source>
        <translation>Modifier les valeurs et les degrés</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Non noté</translation>
    </message>
    <message>
        <source>Record Objective</source>
        <translation>Noter l’objectif</translation>
    </message>
    <message>
        <source>Throw away the marks on this sheet?</source>
        <translation>Abandonner les marques de cette feuille&#xa0;?</translation>
    </message>
</context>
<context>
    <name>forms::Shell</name>
    <message>
        <source>Workspaces</source>
        <translation>Espaces de travail</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;About Muster</source>
        <translation>À &amp;propos de Muster</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Thème s&amp;ombre</translation>
    </message>
    <message>
        <source>About Muster</source>
        <translation>À propos de Muster</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Muster %1&lt;/h3&gt;&lt;p&gt;Rule books, armies and battles for historical wargamers.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;&lt;p&gt;The German and French texts are machine-translated.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Muster %1&lt;/h3&gt;&lt;p&gt;Livres de règles, armées et batailles pour le jeu d’histoire avec figurines.&lt;/p&gt;&lt;p&gt;Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure. Il est fourni sans garantie.&lt;/p&gt;&lt;p&gt;Les textes allemands et français sont traduits automatiquement.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Measure in &amp;Centimetres</source>
        <translation>Mesurer en &amp;centimètres</translation>
    </message>
    <message>
        <source>&amp;Next Workspace</source>
        <translation>Espace de travail &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Workspace</source>
        <translation>Espace de travail &amp;précédent</translation>
    </message>
</context>
<context>
    <name>forms::ShowDialog</name>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Venue:</source>
        <translation>&amp;Lieu&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Game master:</source>
        <translation>&amp;Maître de jeu&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Club:</source>
        <translation>&amp;Club&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Ages:</source>
        <translation>Â&amp;ge&#xa0;:</translation>
    </message>
    <message>
        <source>Days and time slots</source>
        <translation>Jours et créneaux</translation>
    </message>
    <message>
        <source>Time slots</source>
        <translation>Créneaux</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Add &amp;Slot</source>
        <translation>Nouveau c&amp;réneau</translation>
    </message>
    <message>
        <source>Add &amp;Day</source>
        <translation>Nouveau &amp;jour</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Add &amp;Table</source>
        <translation>Nouvelle &amp;table</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source> ft</source>
        <translation> pieds</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>ddd d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>forms::SideBox</name>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>%1 (top)</source>
        <translation>%1 (en haut)</translation>
    </message>
    <message>
        <source>%1 (bottom)</source>
        <translation>%1 (en bas)</translation>
    </message>
</context>
<context>
    <name>forms::SidesPanel</name>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Répartir</translation>
    </message>
    <message>
        <source>Share this side among so many players, from left to right.</source>
        <translation>Partager ce camp entre tant de joueurs, de gauche à droite.</translation>
    </message>
    <message>
        <source>From Selected Units</source>
        <translation>D’après la sélection</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Divide into Commands</source>
        <translation>Répartir en corps</translation>
    </message>
    <message>
        <source>Remove Command</source>
        <translation>Supprimer le corps</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Briefing for this side alone</source>
        <translation>Briefing pour ce camp seul</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Briefing for its player alone</source>
        <translation>Briefing pour son joueur seul</translation>
    </message>
    <message>
        <source>Form a Command</source>
        <translation>Former un corps</translation>
    </message>
    <message>
        <source>Detachment</source>
        <translation>Détachement</translation>
    </message>
</context>
<context>
    <name>forms::TableResultDialog</name>
    <message>
        <source>Result from the Table</source>
        <translation>Résultat de la table</translation>
    </message>
    <message>
        <source>Mark each piece as it ended the game, and say who holds the field.</source>
        <translation>Marquez chaque pièce telle qu’elle a fini la partie, et dites qui garde le terrain.</translation>
    </message>
    <message>
        <source>&amp;Record the Result</source>
        <translation>&amp;Enregistrer le résultat</translation>
    </message>
</context>
<context>
    <name>forms::TermsDialog</name>
    <message>
        <source>Values and Grades</source>
        <translation>Valeurs et degrés</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;First side:</source>
        <translation>&amp;Premier camp&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Second side:</source>
        <translation>&amp;Second camp&#xa0;:</translation>
    </message>
    <message>
        <source>Set the &amp;handicap by number, not by formula</source>
        <translation>Fixer le &amp;handicap par un nombre, et non par formule</translation>
    </message>
    <message>
        <source>&amp;Goes to:</source>
        <translation>&amp;Revient à&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Points:</source>
        <translation>P&amp;oints&#xa0;:</translation>
    </message>
    <message>
        <source>Least margin for a victory</source>
        <translation>Écart minimal pour une victoire</translation>
    </message>
    <message>
        <source>&amp;Narrow:</source>
        <translation>&amp;Courte&#xa0;:</translation>
    </message>
    <message>
        <source>C&amp;lear:</source>
        <translation>&amp;Nette&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Major:</source>
        <translation>&amp;Majeure&#xa0;:</translation>
    </message>
    <message>
        <source>St&amp;unning:</source>
        <translation>Écr&amp;asante&#xa0;:</translation>
    </message>
    <message>
        <source>Values of the pieces</source>
        <translation>Valeurs des pièces</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Fighting value</source>
        <translation>Valeur de combat</translation>
    </message>
    <message>
        <source>Scored as</source>
        <translation>Comptée pour</translation>
    </message>
</context>
<context>
    <name>forms::TerrainPanel</name>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Kind of country</source>
        <translation>Type de paysage</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Générer</translation>
    </message>
    <message>
        <source>Lay fresh terrain of this kind, in place of all that there is.</source>
        <translation>Poser un nouveau terrain de ce type, à la place de tout l’existant.</translation>
    </message>
    <message>
        <source>Kind of terrain</source>
        <translation>Type de terrain</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dessiner</translation>
    </message>
    <message>
        <source>Terrain features</source>
        <translation>Éléments de terrain</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Ovale</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>À main levée</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>These rules are played on open ground.</source>
        <translation>Ces règles se jouent en terrain découvert.</translation>
    </message>
    <message>
        <source>Press Draw and drag on the map. With Draw off, drag a feature to move it.</source>
        <translation>Choisissez «&#xa0;Dessiner&#xa0;» et glissez sur la carte. Sinon, glissez un élément pour le déplacer.</translation>
    </message>
    <message>
        <source>Press Draw, then click or drag across the map. Open ground rubs out.</source>
        <translation>Choisissez «&#xa0;Dessiner&#xa0;», puis cliquez ou glissez sur la carte. Le terrain découvert efface.</translation>
    </message>
    <message>
        <source>Table width (%1)</source>
        <translation>Largeur de la table (%1)</translation>
    </message>
    <message>
        <source>Table depth (%1)</source>
        <translation>Profondeur de la table (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Generate Terrain</source>
        <translation>Générer le terrain</translation>
    </message>
</context>
<context>
    <name>forms::TheatrePage</name>
    <message>
        <source>News</source>
        <translation>Nouvelles</translation>
    </message>
    <message>
        <source>News comes when a season ends.</source>
        <translation>Les nouvelles arrivent à la fin d’une saison.</translation>
    </message>
</context>
<context>
    <name>forms::TroopsPanel</name>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Number of units</source>
        <translation>Nombre d’unités</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add General</source>
        <translation>Nouveau général</translation>
    </message>
    <message>
        <source>He joins the selected unit, or the best placed.</source>
        <translation>Il rejoint l’unité sélectionnée, ou la mieux placée.</translation>
    </message>
    <message>
        <source>Army…</source>
        <translation>Armée…</translation>
    </message>
    <message>
        <source>Bring in one of your armies, or one from a list, in place of this side&apos;s troops.</source>
        <translation>Faire venir une de vos armées, ou une armée d’une liste, à la place des troupes de ce camp.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Déployer</translation>
    </message>
    <message>
        <source>Draw this side up: skirmishers in front, foot in the centre, horse on the wings.</source>
        <translation>Ranger ce camp&#xa0;: tirailleurs devant, piétons au centre, cavaliers aux ailes.</translation>
    </message>
    <message>
        <source>Units and generals</source>
        <translation>Unités et généraux</translation>
    </message>
    <message>
        <source>Drag a unit to move it, or a box round several. The knob turns them. Drop a general on the unit that he is to lead.</source>
        <translation>Glissez une unité pour la déplacer, ou encadrez-en plusieurs. La poignée les tourne. Déposez un général sur l’unité qu’il doit mener.</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>tour %1</translation>
    </message>
    <message>
        <source>in ambush</source>
        <translation>en embuscade</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Arrives on turn</source>
        <translation>Arrive au tour</translation>
    </message>
    <message>
        <source>There at the start</source>
        <translation>Présente au départ</translation>
    </message>
    <message>
        <source>In ambush, unknown to the enemy</source>
        <translation>En embuscade, à l’insu de l’ennemi</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>Add Troops</source>
        <translation>Ajouter des troupes</translation>
    </message>
</context>
<context>
    <name>forms::UnitBox</name>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1&#xa0;: </translation>
    </message>
    <message>
        <source>%1: usual</source>
        <translation>%1&#xa0;: habituel</translation>
    </message>
</context>
<context>
    <name>forms::UnitPane</name>
    <message>
        <source>Double-click a unit in the list to add it.

Select one in the army to choose its options and its command.</source>
        <translation>Double-cliquez sur une unité de la liste pour l’ajouter.

Sélectionnez-en une dans l’armée pour choisir ses options et son corps.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>&amp;Corps&#xa0;:</translation>
    </message>
    <message>
        <source>Fi&amp;gures:</source>
        <translation>Fi&amp;gurines&#xa0;:</translation>
    </message>
    <message>
        <source>What goes on the table for one such unit. It does not change the cost.</source>
        <translation>Ce qui va sur la table pour une telle unité. Le coût n’en dépend pas.</translation>
    </message>
    <message>
        <source>Troop class</source>
        <translation>Classe de troupe</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nb</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Name a command</source>
        <translation>Nommer un corps</translation>
    </message>
    <message>
        <source>Rename Unit</source>
        <translation>Renommer l’unité</translation>
    </message>
    <message>
        <source>Set Troop Class</source>
        <translation>Fixer la classe de troupe</translation>
    </message>
    <message>
        <source>Set Figures</source>
        <translation>Fixer les figurines</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Change Unit</source>
        <translation>Modifier l’unité</translation>
    </message>
    <message>
        <source>Set Command</source>
        <translation>Fixer le corps</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profils</translation>
    </message>
</context>
<context>
    <name>forms::UnitPicker</name>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
</context>
<context>
    <name>forms::UnitsPage</name>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>The unit&apos;s history</source>
        <translation>L’histoire de l’unité</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Straggling</source>
        <translation>Dispersée</translation>
    </message>
    <message>
        <source>Nothing has befallen it yet.</source>
        <translation>Il ne lui est encore rien arrivé.</translation>
    </message>
</context>
<context>
    <name>forms::VerdictPanel</name>
    <message>
        <source>What would have changed the verdict</source>
        <translation>Ce qui aurait changé le verdict</translation>
    </message>
    <message>
        <source>Where the points came from</source>
        <translation>D’où viennent les points</translation>
    </message>
    <message>
        <source>Points for</source>
        <translation>Points pour</translation>
    </message>
</context>
<context>
    <name>forms::WarPanel</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Batt&amp;les under:</source>
        <translation>Batai&amp;lles selon&#xa0;:</translation>
    </message>
    <message>
        <source>First &amp;year:</source>
        <translation>&amp;Première année&#xa0;:</translation>
    </message>
    <message>
        <source>Years BC are negative</source>
        <translation>Les années av. J.-C. sont négatives</translation>
    </message>
    <message>
        <source>Yea&amp;rs:</source>
        <translation>A&amp;nnées&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Briefing:</source>
        <translation>&amp;Briefing&#xa0;:</translation>
    </message>
    <message>
        <source>Picture Under the Map…</source>
        <translation>Image sous la carte…</translation>
    </message>
    <message>
        <source>No Picture</source>
        <translation>Pas d’image</translation>
    </message>
    <message>
        <source>The campaign&apos;s figures. Double-click one to change it.</source>
        <translation>Les valeurs de la campagne. Double-cliquez pour en changer une.</translation>
    </message>
    <message>
        <source>The campaign&apos;s figures</source>
        <translation>Les valeurs de la campagne</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Changer de règles</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Change Figure</source>
        <translation>Modifier la valeur</translation>
    </message>
    <message>
        <source>Edit Briefing</source>
        <translation>Modifier le briefing</translation>
    </message>
    <message>
        <source>Picture Under the Map</source>
        <translation>Image sous la carte</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;All files (*)</source>
        <translation>Images (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>this cannot be read as a picture. Save it as PNG or JPEG.</source>
        <translation>impossible de lire ceci comme image. Enregistrez-le en PNG ou JPEG.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Lecture de l’image…</translation>
    </message>
    <message>
        <source>Set Picture</source>
        <translation>Choisir l’image</translation>
    </message>
    <message>
        <source>&amp;House rules:</source>
        <translation>Règles &amp;maison&#xa0;:</translation>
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
        <translation>Seulement de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Years BC are negative.</source>
        <translation>Les années av. J.-C. sont négatives.</translation>
    </message>
    <message>
        <source>First year</source>
        <translation>Première année</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Dernière année</translation>
    </message>
</context>
<context>
    <name>model::Archive</name>
    <message>
        <source>another copy of Muster has this archive open, so it can be read but not changed. Close the other copy first.</source>
        <translation>un autre Muster a ouvert cette archive&#xa0;; elle peut être lue, mais pas modifiée. Fermez d’abord l’autre.</translation>
    </message>
    <message>
        <source>the archive cannot be changed, because its folder is read-only or the disk is full.</source>
        <translation>l’archive ne peut pas être modifiée, car son dossier est en lecture seule ou le disque est plein.</translation>
    </message>
    <message>
        <source>the backup cannot be put back (%1).</source>
        <translation>impossible de remettre la sauvegarde en place (%1).</translation>
    </message>
    <message>
        <source>No archive is open. Open or restore one from the File menu.</source>
        <translation>Aucune archive n’est ouverte. Ouvrez-en ou restaurez-en une depuis le menu Fichier.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>this backup is damaged. Try an earlier one.</source>
        <translation>cette sauvegarde est endommagée. Essayez-en une plus ancienne.</translation>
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
        <translation>%1 n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Donnée</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Provenance</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Key in files</source>
        <translation>Clé dans les fichiers</translation>
    </message>
    <message>
        <source>%1 is not a length.</source>
        <translation>%1 n’est pas une longueur.</translation>
    </message>
</context>
<context>
    <name>model::OpenScenario</name>
    <message>
        <source>That scenario is no longer in the archive.</source>
        <translation>Ce scénario n’est plus dans l’archive.</translation>
    </message>
</context>
<context>
    <name>model::RecordModel</name>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
</context>
<context>
    <name>model::SurveyModel</name>
    <message>
        <source>%1 of %2 mm</source>
        <translation>%1 de %2 mm</translation>
    </message>
    <message>
        <source>%1 of any size</source>
        <translation>%1 de toute taille</translation>
    </message>
    <message>
        <source>Units with no rebasing: %1. Units once all are based to suit: %2.</source>
        <translation>Unités sans resoclage&#xa0;: %1. Unités une fois tout soclé comme il faut&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No bases to buy.</source>
        <translation>Aucun socle à acheter.</translation>
    </message>
    <message>
        <source>Bases to buy: %1.</source>
        <translation>Socles à acheter&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Soclé sur</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Bases to buy</source>
        <translation>Socles à acheter</translation>
    </message>
</context>
<context>
    <name>model::UnitRecordsModel</name>
    <message>
        <source>too few to say</source>
        <translation>trop peu de cas</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Fights in</source>
        <translation>Combat dans</translation>
    </message>
    <message>
        <source>Lost in</source>
        <translation>Perdue dans</translation>
    </message>
    <message>
        <source>Matters by</source>
        <translation>Pèse de</translation>
    </message>
</context>
<context>
    <name>model::campaign::OpenCampaign</name>
    <message>
        <source>New Campaign</source>
        <translation>Nouvelle campagne</translation>
    </message>
    <message>
        <source>Delete Campaign</source>
        <translation>Supprimer la campagne</translation>
    </message>
</context>
</TS>
