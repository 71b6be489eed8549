<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Arguments</name>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n row to %1.</numerusform>
            <numerusform>Wrote %n rows to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ArmyText</name>
    <message numerus="yes">
        <source>%n unit(s), fighting value %1, commands %2 + D6</source>
        <translation>
            <numerusform>%n unit, fighting value %1, commands %2 + D6</numerusform>
            <numerusform>%n units, fighting value %1, commands %2 + D6</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Atlas</name>
    <message numerus="yes">
        <source>%1: %n province(s), prestige %2</source>
        <translation>
            <numerusform>%1: %n province, prestige %2</numerusform>
            <numerusform>%1: %n provinces, prestige %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BalanceReport</name>
    <message numerus="yes">
        <source>A handicap of %n point(s) to %1 makes the game evenest.</source>
        <translation>
            <numerusform>A handicap of %n point to %1 makes the game evenest.</numerusform>
            <numerusform>A handicap of %n points to %1 makes the game evenest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With it, over %Ln fresh battle(s), the game went to %1 in %2 and to %3 in %4. The field went to %1 in %5 and to %3 in %6.</source>
        <translation>
            <numerusform>With it, over %Ln fresh battle, the game went to %1 in %2 and to %3 in %4. The field went to %1 in %5 and to %3 in %6.</numerusform>
            <numerusform>With it, over %Ln fresh battles, the game went to %1 in %2 and to %3 in %4. The field went to %1 in %5 and to %3 in %6.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Briefings</name>
    <message numerus="yes">
        <source>The enemy expects %n more unit(s) on turn %1.</source>
        <translation>
            <numerusform>The enemy expects %n more unit on turn %1.</numerusform>
            <numerusform>The enemy expects %n more units on turn %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chronicle</name>
    <message numerus="yes">
        <source>%1 won the game in %2, and %n point(s) of prestige.</source>
        <translation>
            <numerusform>%1 won the game in %2, and %n point of prestige.</numerusform>
            <numerusform>%1 won the game in %2, and %n points of prestige.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandsColors</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %n linked foot unit(s) move two hexes and may still attack; warriors three. No shooting.</source>
        <translation>
            <numerusform>Up to %n linked foot unit move two hexes and may still attack; warriors three. No shooting.</numerusform>
            <numerusform>Up to %n linked foot units move two hexes and may still attack; warriors three. No shooting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) in that section.</source>
        <translation>
            <numerusform>%n piece in that section.</numerusform>
            <numerusform>%n pieces in that section.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the board has room for %n unit(s) a side.</source>
        <translation>
            <numerusform>the board has room for %n unit a side.</numerusform>
            <numerusform>the board has room for %n units a side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a side may have %n leader(s) at most.</source>
        <translation>
            <numerusform>a side may have %n leader at most.</numerusform>
            <numerusform>a side may have %n leaders at most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandsColorsGuide</name>
    <message numerus="yes">
        <source>Your side holds %n card(s). A card&apos;s left and right are as you see the board from your own edge.</source>
        <translation>
            <numerusform>Your side holds %n card. A card&apos;s left and right are as you see the board from your own edge.</numerusform>
            <numerusform>Your side holds %n cards. A card&apos;s left and right are as you see the board from your own edge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck of %n command card(s)</source>
        <translation>
            <numerusform>The deck of %n command card</numerusform>
            <numerusform>The deck of %n command cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n banner(s)</source>
        <translation>
            <numerusform>%n banner</numerusform>
            <numerusform>%n banners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n block(s). Move %2, dice %3, retreat %4.</source>
        <translation>
            <numerusform>%1, %n block. Move %2, dice %3, retreat %4.</numerusform>
            <numerusform>%1, %n blocks. Move %2, dice %3, retreat %4.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandsColorsWording</name>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each throw cancels %n result(s) of the other.</source>
        <translation>
            <numerusform>Each throw cancels %n result of the other.</numerusform>
            <numerusform>Each throw cancels %n results of the other.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ignores %n flag(s).</source>
        <translation>
            <numerusform>%1 ignores %n flag.</numerusform>
            <numerusform>%1 ignores %n flags.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 never retreats, and takes %n hit(s) for flags.</source>
        <translation>
            <numerusform>%1 never retreats, and takes %n hit for flags.</numerusform>
            <numerusform>%1 never retreats, and takes %n hits for flags.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n block(s).</source>
        <translation>
            <numerusform>%1 loses %n block.</numerusform>
            <numerusform>%1 loses %n blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The retreat of %1 is blocked, %n hex(es) short.</source>
        <translation>
            <numerusform>The retreat of %1 is blocked, %n hex short.</numerusform>
            <numerusform>The retreat of %1 is blocked, %n hexes short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n hex(es) short in its retreat, and tramples those in the way.</source>
        <translation>
            <numerusform>%1 is %n hex short in its retreat, and tramples those in the way.</numerusform>
            <numerusform>%1 is %n hexes short in its retreat, and tramples those in the way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Night falls after %n turn(s). The side with more banners wins.</source>
        <translation>
            <numerusform>Night falls after %n turn. The side with more banners wins.</numerusform>
            <numerusform>Night falls after %n turns. The side with more banners wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click a marked piece to order it. You have %n order(s) at most.</source>
        <translation>
            <numerusform>Click a marked piece to order it. You have %n order at most.</numerusform>
            <numerusform>Click a marked piece to order it. You have %n orders at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may ignore %n flag(s).</source>
        <translation>
            <numerusform>%1 may ignore %n flag.</numerusform>
            <numerusform>%1 may ignore %n flags.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es). Click where to.</source>
        <translation>
            <numerusform>%1 must retreat %n hex. Click where to.</numerusform>
            <numerusform>%1 must retreat %n hexes. Click where to.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n flag(s)</source>
        <translation>
            <numerusform>Ignore %n flag</numerusform>
            <numerusform>Ignore %n flags</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n banner(s)</source>
        <translation>
            <numerusform>%1 of %n banner</numerusform>
            <numerusform>%1 of %n banners</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Convention</name>
    <message numerus="yes">
        <source>%1 in %n rank(s)</source>
        <translation>
            <numerusform>%1 in %n rank</numerusform>
            <numerusform>%1 in %n ranks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Crossfire</name>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n stand</numerusform>
            <numerusform>%n stands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CrossfireGuide</name>
    <message numerus="yes">
        <source>After %n hour(s) on the clock, the side with more objectives wins, or else the one further from being beaten.</source>
        <translation>
            <numerusform>After %n hour on the clock, the side with more objectives wins, or else the one further from being beaten.</numerusform>
            <numerusform>After %n hours on the clock, the side with more objectives wins, or else the one further from being beaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n hour(s) on the clock, the side with more objectives wins, or else the defender: %1.</source>
        <translation>
            <numerusform>After %n hour on the clock, the side with more objectives wins, or else the defender: %1.</numerusform>
            <numerusform>After %n hours on the clock, the side with more objectives wins, or else the defender: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CrossfireWording</name>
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
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads a group move of %n stand(s).</source>
        <translation>
            <numerusform>%1 leads a group move of %n stand.</numerusform>
            <numerusform>%1 leads a group move of %n stands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads a fire group of %n stand(s) against %2.</source>
        <translation>
            <numerusform>%1 leads a fire group of %n stand against %2.</numerusform>
            <numerusform>%1 leads a fire group of %n stands against %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 directs a crossfire of %n stand(s) against %2.</source>
        <translation>
            <numerusform>%1 directs a crossfire of %n stand against %2.</numerusform>
            <numerusform>%1 directs a crossfire of %n stands against %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The force of %1 has lost %n stand(s), and breaks.</source>
        <translation>
            <numerusform>The force of %1 has lost %n stand, and breaks.</numerusform>
            <numerusform>The force of %1 has lost %n stands, and breaks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2, %n mission(s) left)</source>
        <translation>
            <numerusform>%1 (%2, %n mission left)</numerusform>
            <numerusform>%1 (%2, %n missions left)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recon by fire with %n stand(s): %1</source>
        <translation>
            <numerusform>Recon by fire with %n stand: %1</numerusform>
            <numerusform>Recon by fire with %n stands: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has made %n move(s), which is all that one initiative allows.</source>
        <translation>
            <numerusform>%1 has made %n move, which is all that one initiative allows.</numerusform>
            <numerusform>%1 has made %n moves, which is all that one initiative allows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CutoutSheets</name>
    <message numerus="yes">
        <source>%1 is too large for the paper. Cut %n base(s) of %2 from card.</source>
        <translation>
            <numerusform>%1 is too large for the paper. Cut %n base of %2 from card.</numerusform>
            <numerusform>%1 is too large for the paper. Cut %n bases of %2 from card.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dba</name>
    <message numerus="yes">
        <source>the table gives %n element(s), not 12, so its row is mistyped.</source>
        <translation>
            <numerusform>the table gives %n element, not 12, so its row is mistyped.</numerusform>
            <numerusform>the table gives %n elements, not 12, so its row is mistyped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DieIsCast</name>
    <message numerus="yes">
        <source>%n base(s)</source>
        <translation>
            <numerusform>%n base</numerusform>
            <numerusform>%n bases</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DieIsCastGuide</name>
    <message numerus="yes">
        <source>%n base(s). Moves %1. Hits in melee on %2+.</source>
        <translation>
            <numerusform>%n base. Moves %1. Hits in melee on %2+.</numerusform>
            <numerusform>%n bases. Moves %1. Hits in melee on %2+.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DieIsCastWording</name>
    <message numerus="yes">
        <source>%n base(s) idle, being taken in flank or rear</source>
        <translation>
            <numerusform>%n base idle, being taken in flank or rear</numerusform>
            <numerusform>%n bases idle, being taken in flank or rear</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n base(s) fighting another enemy</source>
        <translation>
            <numerusform>%n base fighting another enemy</numerusform>
            <numerusform>%n bases fighting another enemy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n base(s).</source>
        <translation>
            <numerusform>%1 loses %n base.</numerusform>
            <numerusform>%1 loses %n bases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The army of %1 has lost %n unit(s), and breaks.</source>
        <translation>
            <numerusform>The army of %1 has lost %n unit, and breaks.</numerusform>
            <numerusform>The army of %1 has lost %n units, and breaks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Night falls after %n turn(s). The smaller share of units lost wins.</source>
        <translation>
            <numerusform>Night falls after %n turn. The smaller share of units lost wins.</numerusform>
            <numerusform>Night falls after %n turns. The smaller share of units lost wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has several enemies and %n base(s) still to commit. How many fight %2?</source>
        <translation>
            <numerusform>%1 has several enemies and %n base still to commit. How many fight %2?</numerusform>
            <numerusform>%1 has several enemies and %n bases still to commit. How many fight %2?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n base(s)</source>
        <translation>
            <numerusform>%n base</numerusform>
            <numerusform>%n bases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n base(s) to commit.</source>
        <translation>
            <numerusform>%1 has only %n base to commit.</numerusform>
            <numerusform>%1 has only %n bases to commit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) lost, breaks at %1</source>
        <translation>
            <numerusform>%n unit lost, breaks at %1</numerusform>
            <numerusform>%n units lost, breaks at %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForceChanges</name>
    <message numerus="yes">
        <source>Take %n unit(s) from %1 (%2)</source>
        <translation>
            <numerusform>Take %n unit from %1 (%2)</numerusform>
            <numerusform>Take %n units from %1 (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n more unit(s) to %1 (%2)</source>
        <translation>
            <numerusform>Give %n more unit to %1 (%2)</numerusform>
            <numerusform>Give %n more units to %1 (%2)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForceEdits</name>
    <message numerus="yes">
        <source>Under these rules an army has at most %n general(s).</source>
        <translation>
            <numerusform>Under these rules an army has at most %n general.</numerusform>
            <numerusform>Under these rules an army has at most %n generals.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMastersSheet</name>
    <message numerus="yes">
        <source>Nine battles in ten were over by turn %1. At %n minute(s) a turn there is time for %2.</source>
        <translation>
            <numerusform>Nine battles in ten were over by turn %1. At %n minute a turn there is time for %2.</numerusform>
            <numerusform>Nine battles in ten were over by turn %1. At %n minutes a turn there is time for %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message numerus="yes">
        <source>%n tape measure(s)</source>
        <translation>
            <numerusform>%n tape measure</numerusform>
            <numerusform>%n tape measures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%1: Muster cannot use %2 as the %3, so it is kept in the notes (%n row(s) in all).</source>
        <translation>
            <numerusform>%1: Muster cannot use %2 as the %3, so it is kept in the notes (%n row in all).</numerusform>
            <numerusform>%1: Muster cannot use %2 as the %3, so it is kept in the notes (%n rows in all).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LostBattles</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is overfull. A zone holds %n unit(s), and levies take more room.</source>
        <translation>
            <numerusform>%1 is overfull. A zone holds %n unit, and levies take more room.</numerusform>
            <numerusform>%1 is overfull. A zone holds %n units, and levies take more room.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LostBattlesGuide</name>
    <message numerus="yes">
        <source>Your army&apos;s fighting value is %1. With all of it in play you have %n command(s) a turn, plus a die.</source>
        <translation>
            <numerusform>Your army&apos;s fighting value is %1. With all of it in play you have %n command a turn, plus a die.</numerusform>
            <numerusform>Your army&apos;s fighting value is %1. With all of it in play you have %n commands a turn, plus a die.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n marker(s) for spent units</source>
        <translation>
            <numerusform>%n marker for spent units</numerusform>
            <numerusform>%n markers for spent units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) for commands, and a few of another colour for exemptions</source>
        <translation>
            <numerusform>%n counter for commands, and a few of another colour for exemptions</numerusform>
            <numerusform>%n counters for commands, and a few of another colour for exemptions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LostBattlesWording</name>
    <message numerus="yes">
        <source>%1, with %n more unit(s),</source>
        <translation>
            <numerusform>%1, with %n more unit,</numerusform>
            <numerusform>%1, with %n more units,</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source> (%n command(s))</source>
        <translation>
            <numerusform> (%n command)</numerusform>
            <numerusform> (%n commands)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With a fighting value of %1 and a roll of %2, the army has %n command(s).</source>
        <translation>
            <numerusform>With a fighting value of %1 and a roll of %2, the army has %n command.</numerusform>
            <numerusform>With a fighting value of %1 and a roll of %2, the army has %n commands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n command(s) left. Pick a unit, or draw a box round several. Click a zone to move there, or the lead unit ahead to attack it. Turns and bonuses are in the list.</source>
        <translation>
            <numerusform>%n command left. Pick a unit, or draw a box round several. Click a zone to move there, or the lead unit ahead to attack it. Turns and bonuses are in the list.</numerusform>
            <numerusform>%n commands left. Pick a unit, or draw a box round several. Click a zone to move there, or the lead unit ahead to attack it. Turns and bonuses are in the list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n unit(s) together to %1</source>
        <translation>
            <numerusform>Move %n unit together to %1</numerusform>
            <numerusform>Move %n units together to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Withdraw %n unit(s) together</source>
        <translation>
            <numerusform>Withdraw %n unit together</numerusform>
            <numerusform>Withdraw %n units together</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too far: with its turns, that would take %1 %n move(s).</source>
        <translation>
            <numerusform>Too far: with its turns, that would take %1 %n move.</numerusform>
            <numerusform>Too far: with its turns, that would take %1 %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A zone holds only %n unit(s), and levies take more room.</source>
        <translation>
            <numerusform>A zone holds only %n unit, and levies take more room.</numerusform>
            <numerusform>A zone holds only %n units, and levies take more room.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That costs %n command(s), which is more than you have.</source>
        <translation>
            <numerusform>That costs %n command, which is more than you have.</numerusform>
            <numerusform>That costs %n commands, which is more than you have.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n command(s) left</source>
        <translation>
            <numerusform>%n command left</numerusform>
            <numerusform>%n commands left</numerusform>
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
</context>
<context>
    <name>Meshwesh</name>
    <message numerus="yes">
        <source>Battle cards, and restrictions in words such as &quot;only in Italy&quot;, cannot be evaluated in %n Meshwesh list(s). The check names each one that an army depends on.</source>
        <translation>
            <numerusform>Battle cards, and restrictions in words such as &quot;only in Italy&quot;, cannot be evaluated in %n Meshwesh list. The check names each one that an army depends on.</numerusform>
            <numerusform>Battle cards, and restrictions in words such as &quot;only in Italy&quot;, cannot be evaluated in %n Meshwesh lists. The check names each one that an army depends on.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Orders</name>
    <message numerus="yes">
        <source>%1 can raise only %n unit(s) in a winter.</source>
        <translation>
            <numerusform>%1 can raise only %n unit in a winter.</numerusform>
            <numerusform>%1 can raise only %n units in a winter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list allows only %n unit(s) of %1.</source>
        <translation>
            <numerusform>The list allows only %n unit of %1.</numerusform>
            <numerusform>The list allows only %n units of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot reach %2 this season. An army takes one route of any kind, or up to %n land route(s) through friendly provinces.</source>
        <translation>
            <numerusform>%1 cannot reach %2 this season. An army takes one route of any kind, or up to %n land route through friendly provinces.</numerusform>
            <numerusform>%1 cannot reach %2 this season. An army takes one route of any kind, or up to %n land routes through friendly provinces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The walls of %1 shelter only %n unit(s).</source>
        <translation>
            <numerusform>The walls of %1 shelter only %n unit.</numerusform>
            <numerusform>The walls of %1 shelter only %n units.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackCommand</name>
    <message numerus="yes">
        <source>--names gives more players than the scenario&apos;s %n command(s).</source>
        <translation>
            <numerusform>--names gives more players than the scenario&apos;s %n command.</numerusform>
            <numerusform>--names gives more players than the scenario&apos;s %n commands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote the pack for %1 to %2: %n page(s).</source>
        <translation>
            <numerusform>Wrote the pack for %1 to %2: %n page.</numerusform>
            <numerusform>Wrote the pack for %1 to %2: %n pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickList</name>
    <message numerus="yes">
        <source>%1 needs %n figure(s): %2.</source>
        <translation>
            <numerusform>%1 needs %n figure: %2.</numerusform>
            <numerusform>%1 needs %n figures: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out for want of a troop class: %n batch(es).</source>
        <translation>
            <numerusform>Left out for want of a troop class: %n batch.</numerusform>
            <numerusform>Left out for want of a troop class: %n batches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerSheets</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaytestReport</name>
    <message numerus="yes">
        <source>Neither side is clearly ahead after %Ln battle(s).</source>
        <translation>
            <numerusform>Neither side is clearly ahead after %Ln battle.</numerusform>
            <numerusform>Neither side is clearly ahead after %Ln battles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won %2 of %Ln battle(s).</source>
        <translation>
            <numerusform>%1 won %2 of %Ln battle.</numerusform>
            <numerusform>%1 won %2 of %Ln battles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message numerus="yes">
        <source>%3: %n province(s), prestige %L1, score %L2.</source>
        <translation>
            <numerusform>%3: %n province, prestige %L1, score %L2.</numerusform>
            <numerusform>%3: %n provinces, prestige %L1, score %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has besieged %2 for %n season(s).</source>
        <translation>
            <numerusform>%1 has besieged %2 for %n season.</numerusform>
            <numerusform>%1 has besieged %2 for %n seasons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n unit(s)</source>
        <translation>
            <numerusform>about %n unit</numerusform>
            <numerusform>about %n units</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScenariosCommand</name>
    <message numerus="yes">
        <source>%1 (%n unit(s))</source>
        <translation>
            <numerusform>%1 (%n unit)</numerusform>
            <numerusform>%1 (%n units)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScheduleCheck</name>
    <message numerus="yes">
        <source>%1 may overrun. There is time for %n turn(s), and %2 of playtests took more. Allow %3, or stop the game and score it.</source>
        <translation>
            <numerusform>%1 may overrun. There is time for %n turn, and %2 of playtests took more. Allow %3, or stop the game and score it.</numerusform>
            <numerusform>%1 may overrun. There is time for %n turns, and %2 of playtests took more. Allow %3, or stop the game and score it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other game(s)</source>
        <translation>
            <numerusform>%n other game</numerusform>
            <numerusform>%n other games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 need the same figures at once, which leaves you %Ln figure(s) short (%2).</source>
        <translation>
            <numerusform>%1 need the same figures at once, which leaves you %Ln figure short (%2).</numerusform>
            <numerusform>%1 need the same figures at once, which leaves you %Ln figures short (%2).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScorePage</name>
    <message numerus="yes">
        <source>Winning by the rules: %n point(s)</source>
        <translation>
            <numerusform>Winning by the rules: %n point</numerusform>
            <numerusform>Winning by the rules: %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding %1: %n point(s)</source>
        <translation>
            <numerusform>Holding %1: %n point</numerusform>
            <numerusform>Holding %1: %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The score sheet decides the game, and gives %1 a handicap of %n point(s).</source>
        <translation>
            <numerusform>The score sheet decides the game, and gives %1 a handicap of %n point.</numerusform>
            <numerusform>The score sheet decides the game, and gives %1 a handicap of %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If winning by the rules still leaves a side behind on losses, it gets enough to lead by %n point(s). In a draw, level the two. Then add the rest.</source>
        <translation>
            <numerusform>If winning by the rules still leaves a side behind on losses, it gets enough to lead by %n point. In a draw, level the two. Then add the rest.</numerusform>
            <numerusform>If winning by the rules still leaves a side behind on losses, it gets enough to lead by %n points. In a draw, level the two. Then add the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, at %2, is worth %n point(s) to the side with more units in its ring at the end.</source>
        <translation>
            <numerusform>%1, at %2, is worth %n point to the side with more units in its ring at the end.</numerusform>
            <numerusform>%1, at %2, is worth %n points to the side with more units in its ring at the end.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreReport</name>
    <message numerus="yes">
        <source>That would have taken at least %n turn(s) of fortune. The greatest: %1.</source>
        <translation>
            <numerusform>That would have taken at least %n turn of fortune. The greatest: %1.</numerusform>
            <numerusform>That would have taken at least %n turns of fortune. The greatest: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needed %n more point(s) to win.</source>
        <translation>
            <numerusform>%1 needed %n more point to win.</numerusform>
            <numerusform>%1 needed %n more points to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n point(s)</source>
        <translation>
            <numerusform>%1: %n point</numerusform>
            <numerusform>%1: %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n more point(s) for %1 it would be a draw.</source>
        <translation>
            <numerusform>With %n more point for %1 it would be a draw.</numerusform>
            <numerusform>With %n more points for %1 it would be a draw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n more point(s) for %1 it would be %2 for %3.</source>
        <translation>
            <numerusform>With %n more point for %1 it would be %2 for %3.</numerusform>
            <numerusform>With %n more points for %1 it would be %2 for %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s), is held by %2.</source>
        <translation>
            <numerusform>%1, %n point, is held by %2.</numerusform>
            <numerusform>%1, %n points, is held by %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n point(s), is held by neither side.</source>
        <translation>
            <numerusform>%1, %n point, is held by neither side.</numerusform>
            <numerusform>%1, %n points, is held by neither side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 and not %3, %n point(s)</source>
        <translation>
            <numerusform>%1 %2 and not %3, %n point</numerusform>
            <numerusform>%1 %2 and not %3, %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScutariiWording</name>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in open order, rolls %2 (needing %3 or more) and saves %n hit(s).</source>
        <translation>
            <numerusform>%1 is in open order, rolls %2 (needing %3 or more) and saves %n hit.</numerusform>
            <numerusform>%1 is in open order, rolls %2 (needing %3 or more) and saves %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s), making %2.</source>
        <translation>
            <numerusform>%1 takes %n hit, making %2.</numerusform>
            <numerusform>%1 takes %n hits, making %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hit(s) for %2 in front of it, making %3.</source>
        <translation>
            <numerusform>%1 takes %n hit for %2 in front of it, making %3.</numerusform>
            <numerusform>%1 takes %n hits for %2 in front of it, making %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pace(s)</source>
        <translation>
            <numerusform>%n pace</numerusform>
            <numerusform>%n paces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n morale test(s) due</source>
        <translation>
            <numerusform>%n morale test due</numerusform>
            <numerusform>%n morale tests due</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) lost, leaves at %1</source>
        <translation>
            <numerusform>%n point lost, leaves at %1</numerusform>
            <numerusform>%n points lost, leaves at %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetUpSheets</name>
    <message numerus="yes">
        <source>%n pencil(s), and an eraser</source>
        <translation>
            <numerusform>%n pencil, and an eraser</numerusform>
            <numerusform>%n pencils, and an eraser</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShowReport</name>
    <message numerus="yes">
        <source>In the playtest %1 won %2 and %3 won %4. The usual game took %n turn(s), which at your pace is %5 of play.</source>
        <translation>
            <numerusform>In the playtest %1 won %2 and %3 won %4. The usual game took %n turn, which at your pace is %5 of play.</numerusform>
            <numerusform>In the playtest %1 won %2 and %3 won %4. The usual game took %n turns, which at your pace is %5 of play.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stands</name>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n stand</numerusform>
            <numerusform>%n stands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StandsGuide</name>
    <message numerus="yes">
        <source>%n pair(s) of percentage dice</source>
        <translation>
            <numerusform>%n pair of percentage dice</numerusform>
            <numerusform>%n pairs of percentage dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ruler(s) marked in millimetres</source>
        <translation>
            <numerusform>%n ruler marked in millimetres</numerusform>
            <numerusform>%n rulers marked in millimetres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n stand(s), %2.</source>
        <translation>
            <numerusform>%1, %n stand, %2.</numerusform>
            <numerusform>%1, %n stands, %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StandsWording</name>
    <message numerus="yes">
        <source>No result, for %n move(s) now.</source>
        <translation>
            <numerusform>No result, for %n move now.</numerusform>
            <numerusform>No result, for %n moves now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 counts as pushed back, but has no room to go (%n time(s) in all).</source>
        <translation>
            <numerusform>%1 counts as pushed back, but has no room to go (%n time in all).</numerusform>
            <numerusform>%1 counts as pushed back, but has no room to go (%n times in all).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is pushed back %2 (%n time(s) in all).</source>
        <translation>
            <numerusform>%1 is pushed back %2 (%n time in all).</numerusform>
            <numerusform>%1 is pushed back %2 (%n times in all).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is met by %2, rolls %3, needing %4, and loses %n stand(s) in rout.</source>
        <translation>
            <numerusform>%1 is met by %2, rolls %3, needing %4, and loses %n stand in rout.</numerusform>
            <numerusform>%1 is met by %2, rolls %3, needing %4, and loses %n stands in rout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %2 and will pursue for %n move(s).</source>
        <translation>
            <numerusform>%1 rolls %2 and will pursue for %n move.</numerusform>
            <numerusform>%1 rolls %2 and will pursue for %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The army of %1 has %n stand(s) eliminated or routed, and breaks.</source>
        <translation>
            <numerusform>The army of %1 has %n stand eliminated or routed, and breaks.</numerusform>
            <numerusform>The army of %1 has %n stands eliminated or routed, and breaks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Night falls after %n move(s). The smaller share of stands lost wins.</source>
        <translation>
            <numerusform>Night falls after %n move. The smaller share of stands lost wins.</numerusform>
            <numerusform>Night falls after %n moves. The smaller share of stands lost wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) lost, breaks at %1</source>
        <translation>
            <numerusform>%n stand lost, breaks at %1</numerusform>
            <numerusform>%n stands lost, breaks at %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::ArchivePlots</name>
    <message numerus="yes">
        <source>%Ln figure(s), %1 of them painted. Books owned: %2. Paid in all: %3.</source>
        <translation>
            <numerusform>%Ln figure, %1 of them painted. Books owned: %2. Paid in all: %3.</numerusform>
            <numerusform>%Ln figures, %1 of them painted. Books owned: %2. Paid in all: %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::BattlePanel</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::BooksWorkspace</name>
    <message numerus="yes">
        <source>%Ln book(s). Plays: %1</source>
        <translation>
            <numerusform>%Ln book. Plays: %1</numerusform>
            <numerusform>%Ln books. Plays: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::CalculatorPage</name>
    <message numerus="yes">
        <source>Handicap: %n point(s) to %1.</source>
        <translation>
            <numerusform>Handicap: %n point to %1.</numerusform>
            <numerusform>Handicap: %n points to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::CollectionWorkspace</name>
    <message numerus="yes">
        <source>%Ln batch(es). Figures: %1</source>
        <translation>
            <numerusform>%Ln batch. Figures: %1</numerusform>
            <numerusform>%Ln batches. Figures: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::EncounterPanel</name>
    <message numerus="yes">
        <source>%n battle(s) to settle</source>
        <translation>
            <numerusform>%n battle to settle</numerusform>
            <numerusform>%n battles to settle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has a handicap of %n point(s) in its favour.</source>
        <translation>
            <numerusform>%1 has a handicap of %n point in its favour.</numerusform>
            <numerusform>%1 has a handicap of %n points in its favour.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::MarchPanel</name>
    <message numerus="yes">
        <source>It is winter, the time to recruit. You have %1 to spend, and have ordered %n unit(s).</source>
        <translation>
            <numerusform>It is winter, the time to recruit. You have %1 to spend, and have ordered %n unit.</numerusform>
            <numerusform>It is winter, the time to recruit. You have %1 to spend, and have ordered %n units.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::ObjectiveList</name>
    <message numerus="yes">
        <source>%1, %n point(s)</source>
        <translation>
            <numerusform>%1, %n point</numerusform>
            <numerusform>%1, %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::OrdersPanel</name>
    <message numerus="yes">
        <source>%n piece(s) together</source>
        <translation>
            <numerusform>%n piece together</numerusform>
            <numerusform>%n pieces together</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::PackDialog</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::PieceGrid</name>
    <message numerus="yes">
        <source>%1, %2: %n point(s) to the enemy</source>
        <translation>
            <numerusform>%1, %2: %n point to the enemy</numerusform>
            <numerusform>%1, %2: %n points to the enemy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::PlaytestWorkspace</name>
    <message numerus="yes">
        <source>%v of %m, about %n minute(s) to go</source>
        <translation>
            <numerusform>%v of %m, about %n minute to go</numerusform>
            <numerusform>%v of %m, about %n minutes to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%v of %m, about %n hour(s) to go</source>
        <translation>
            <numerusform>%v of %m, about %n hour to go</numerusform>
            <numerusform>%v of %m, about %n hours to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::RecordTable</name>
    <message numerus="yes">
        <source>Delete %n Row(s)</source>
        <translation>
            <numerusform>Delete %n Row</numerusform>
            <numerusform>Delete %n Rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::RecordsWorkspace</name>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln row to %1.</numerusform>
            <numerusform>Wrote %Ln rows to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::ScenarioEditor</name>
    <message numerus="yes">
        <source>%1 (%n unit(s))</source>
        <translation>
            <numerusform>%1 (%n unit)</numerusform>
            <numerusform>%1 (%n units)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::SchedulePage</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forms::SidesPanel</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
</context>
</TS>
